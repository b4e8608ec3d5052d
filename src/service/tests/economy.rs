//! These tests simulate months of play. To print the figures, run
//! `cargo test ninety_days -- --ignored --nocapture`.

use super::rewards::do_the_quests;
use super::*;

/// This adds up the most coins that a day can bring from the adventure, a full store of steel,
/// the free war, the quests, the puzzle, a rival, the cup and one full region.
const MOST_IN_A_DAY: i64 = 100 + 200 + 30 + 100 + 15 + 10 + 30 + 200;
/// This is the price of all themes and titles together.
const THE_WHOLE_SHOP: i64 = 23_350;

const STAKES_PLACED: &str = "SELECT COUNT(*) FROM ledger WHERE reason = 'stake'";

async fn fight_in_the_wild(hall: &Hall, who: &str) {
    let mut seen = hall.say(who, "/catch").await;
    while let Some(id) = sensible_choice(&seen) {
        seen = hall.press_id(who, &id).await;
    }
    if let Some(hospital) = seen.offer("Hospital") {
        let city = hall.press_id(who, &hospital).await;
        if let Some(ball) = city.offer("Buy Poké Ball") {
            hall.press_id(who, &ball).await;
        }
    }
}

/// Reads the challenger's look, as a player who thinks would.
async fn enter_the_arena(hall: &Hall, who: &str) {
    let arena = hall.say(who, "/battle").await;
    let readings =
        [("look nervous", "(bold)"), ("look calm", "(careful)"), ("look fierce", "(can't lose)")];
    let (_, label) = readings.into_iter().find(|(look, _)| arena.text().contains(look)).unwrap();
    if let Some(forge) = arena.offer(label) {
        hall.press_id(who, &forge).await;
    }
}

/// Fights the day's rival with another attack than yesterday, and challenges for every belt.
async fn go_for_glory(hall: &Hall, who: &str) {
    let attack = format!("{} attack", 3 + hall.now.get().utc_day().0 % 9);
    hall.play(who, "/wizard champion", &["Rivals", &attack, "Fight"]).await;
    for _ in 0..3 {
        let belts = hall.say(who, "/belt").await;
        hall.press(who, &belts, "Challenge").await;
    }
}

async fn journey_on(hall: &Hall, who: &str, presses: usize) {
    let mut seen = hall.say(who, "/explore").await;
    for _ in 0..presses {
        let answer = travel_on(hall, who, &seen).await;
        seen = if answer.is_refusal { make_room(hall, who, &answer).await } else { answer };
    }
}

/// Asserts that the player still has a choice to make and a goal to reach in every game.
async fn assert_there_is_more(hall: &Hall, who: &str) {
    let id = Hall::id(who).0;
    let species =
        hall.number(&format!("SELECT SUM(caught) FROM pokedex WHERE player_id = {id}")).await;
    let stars = hall
        .number(&format!(
            "SELECT MAX(score) FROM standings WHERE board = 'stars' AND player_id = {id}"
        ))
        .await;
    let rivals = hall.stats(who, "rival_beaten").await;
    let close_calls = hall.stats(who, "close_call").await;
    let goals = hall.say(who, "/achievements").await;
    println!(
        "{who}: {species} species, {stars} stars, {rivals} rivals, {close_calls} close wins. {}",
        goals.reply.screen.title
    );
    assert!(species < 303 && stars < 216 && rivals < 72);
    hall.play(who, "/wizard champion", &["Rivals"]).await.button("Fight");
    hall.say(who, "/battle").await.button("(bold)");
    hall.say(who, "/war").await.shows("is free");
    assert!(hall.stats(who, "war_won").await < 100 && hall.stats(who, "belt_defended").await > 0);
}

async fn grinder(hall: &Hall) {
    do_the_quests(hall, "Grinder").await;
    journey_on(hall, "Grinder", 60).await;
    for _ in 0..30 {
        fight_in_the_wild(hall, "Grinder").await;
    }
    for _ in 0..10 {
        enter_the_arena(hall, "Grinder").await;
    }
}

async fn bettor(hall: &Hall) {
    for _ in 0..5 {
        let stake = (hall.coins("Bettor").await / 2).clamp(1, 100);
        match hall.say("Bettor", &format!("/duel stake:{stake}")).await.offer("Bet") {
            Some(staked) => hall.press_id("Bettor", &staked).await,
            None => hall.say("Bettor", "/duel").await,
        };
    }
}

/// The mule throws a war, which is the surest way to hand coins over.
async fn feed(hall: &Hall, mule: &str) {
    let stake = hall.coins(mule).await.min(100);
    let muster = hall.say(mule, &format!("/war opponent:Fed stake:{stake}")).await;
    let Some(split) = muster.offer("Split") else { return };
    let mut seen = hall.press_id(mule, &split).await;
    for label in ["Left 25", "Middle 2", "Lock in"] {
        seen = hall.press(mule, &seen, label).await;
    }
    let picker = hall.press("Fed", &seen, "Accept").await;
    if picker.is_refusal {
        hall.press(mule, &seen, "Cancel").await;
    } else {
        let picker = hall.press("Fed", &picker, "Left 1").await;
        let picker = hall.press("Fed", &picker, "Middle 14").await;
        hall.press("Fed", &picker, "Lock in").await;
    }
    // With its steel gone, the fed account takes fair duels and stops while it is ahead.
    let stake = hall.coins(mule).await.clamp(1, 100);
    let challenge = hall.say(mule, &format!("/duel opponent:Fed stake:{stake}")).await;
    if let Some(accept) = challenge.offer("Accept") {
        hall.press_id("Fed", &accept).await;
    }
}

#[tokio::test(flavor = "local")]
#[ignore = "takes long"]
async fn two_weeks_of_play_keep_income_bounded_and_feeding_capped() {
    simulate(14, async |_| {}).await;
}

#[tokio::test(flavor = "local")]
#[ignore = "takes minutes"]
async fn ninety_days_leave_everyone_something_to_want() {
    let hall = simulate(90, async |hall| {
        journey_on(hall, "Casual", 15).await;
        for who in ["Casual", "Grinder"] {
            go_for_glory(hall, who).await;
        }
    })
    .await;
    for who in ["Casual", "Grinder"] {
        assert_there_is_more(&hall, who).await;
    }
}

async fn simulate(days: i64, also_each_day: impl AsyncFn(&Hall)) -> Hall {
    let hall = Hall::new().await;
    let mules: Vec<String> = (1..=10).map(|number| format!("Mule{number}")).collect();
    let mules: Vec<&str> = mules.iter().map(String::as_str).collect();
    let players = ["Casual", "Grinder", "Bettor", "Fed"];
    with_wizards(&hall, &[&mules[..], &["Fed"]].concat()).await;
    for who in ["Casual", "Bettor"] {
        hall.say(who, "/wizard create name:W house:gryffindor").await;
    }
    let mut best_days = [0; 4];
    let mut presses = Vec::new();
    for _ in 0..days {
        let mut mornings = Vec::new();
        for who in players.iter().chain(&mules) {
            let before = hall.coins(who).await;
            hall.say(who, "/daily").await;
            mornings.push(hall.coins(who).await);
            assert!(hall.coins(who).await >= before + 20, "{who} gets no daily coins");
        }
        presses.push(do_the_quests(&hall, "Casual").await);
        grinder(&hall).await;
        also_each_day(&hall).await;
        let stakes = hall.number(STAKES_PLACED).await;
        bettor(&hall).await;
        let has_staked = hall.number(STAKES_PLACED).await > stakes;
        assert!(has_staked, "the bettor is ruined, and can stake nothing");
        for mule in &mules {
            feed(&hall, mule).await;
        }
        hall.wait(DAY).await;
        for (index, who) in players.iter().enumerate() {
            best_days[index] = best_days[index].max(hall.coins(who).await - mornings[index]);
        }
    }
    for (who, best) in players.iter().zip(best_days) {
        let average = (hall.coins(who).await - 25) / days;
        println!("{who}: {average} coins a day, and {best} on the best day besides /daily");
    }
    assert!(best_days[0].max(best_days[1]) <= MOST_IN_A_DAY, "{best_days:?}");
    presses.sort_unstable();
    let median = presses[presses.len() / 2];
    println!("a day's quests: a median of {median} presses, and at most {:?}", presses.last());
    // On nine days out of ten, the quests take at most five minutes at five seconds a press.
    assert!(presses[presses.len() * 9 / 10] <= 60);
    let earned_in_ninety_days = hall.coins("Grinder").await * 90 / days;
    assert!(earned_in_ninety_days < THE_WHOLE_SHOP, "{earned_in_ninety_days}");
    // The fed account gets at most the daily limit on winnings, the daily and weekly quests, and on
    // a Monday the cup's prize.
    assert!((150..=200 + 90 + 30).contains(&best_days[3]), "{best_days:?}");
    hall.assert_sound().await;
    hall
}
