//! These tests walk the screens in English, and hold them to the limits on words and controls.

use std::collections::BTreeMap;

use super::{DAY, HOUR, MINUTE, set_up};
use crate::chat::{ButtonId, ControlRow, Screen};
use crate::dice::{ChaCha, Dice, Seed};
use crate::testing::{Hall, Seen};

const MOST_WORDS: usize = 70;
const MOST_CONTROLS: usize = 7;
/// These commands and actions show help, a log or a list that the member has asked for.
const REFERENCE: &str = "raid.mine help replay fight.log fight.pick fight.verify fair poke.log match.log party \
    ranch pokedex leaderboard board achievements title wizard_list warrior_list privacy tourney.details \
    raid.everyone";
/// A line with one of these is a rulebook's.
const RULEBOOK: [&str; 10] = [
    " casts ",
    "let's be friends",
    "invigoration potion",
    "falls to the ground",
    " and takes ",
    " attack power",
    " battles ",
    " defeats ",
    "Mutual Annihilation",
    "oh, NO!",
];

fn words(screen: &Screen) -> usize {
    let text = Seen::of(screen).text();
    let lines = text.lines().filter(|line| !RULEBOOK.iter().any(|phrase| line.contains(phrase)));
    lines
        .flat_map(str::split_whitespace)
        .filter(|word| word.contains(char::is_alphanumeric))
        .count()
}

#[derive(Default)]
struct Survey {
    words: Vec<usize>,
    controls: Vec<usize>,
    /// This keeps one example for each way to get to a screen that breaks a limit.
    faults: BTreeMap<String, String>,
}

impl Survey {
    fn note(&mut self, source: &str, seen: &Seen) {
        let source = source.replace(' ', "_");
        for screen in seen.screens() {
            let (mut controls, mut highlights) = (0, 0);
            for row in &screen.rows {
                let ControlRow::Buttons(buttons) = row else {
                    controls += 1;
                    continue;
                };
                controls += buttons.len();
                highlights += buttons.iter().filter(|button| button.is_highlighted()).count();
            }
            let is_reference = REFERENCE.split(' ').any(|name| source.starts_with(name))
                || screen.title.to_string().contains("party (");
            let words = if is_reference { 0 } else { words(screen) };
            self.words.extend((!is_reference).then_some(words));
            self.controls.push(controls);
            if words > MOST_WORDS || controls > MOST_CONTROLS || highlights > 1 {
                let text = Seen::of(screen).text();
                let fault =
                    format!("{words} words, {controls} controls, {highlights} highlights:\n{text}");
                self.faults.insert(source.clone(), fault);
            }
        }
    }

    /// Presses up to so many buttons, most of them the highlighted one.
    async fn walk(
        &mut self,
        hall: &Hall,
        who: &str,
        mut seen: Seen,
        presses: usize,
        dice: &mut ChaCha,
    ) {
        for _ in 0..presses {
            let offers = seen.offers();
            let any = offers.get(dice.index(offers.len())).map(|(_, id)| id.clone());
            let Some(id) = seen.find_highlighted().filter(|_| dice.chance(3, 5)).or(any) else {
                return;
            };
            seen = hall.press_id(who, &id).await;
            let pressed = ButtonId::pressed(&id.to_string(), None).unwrap();
            self.note(if pressed.action == "run" { &pressed.arg } else { &pressed.action }, &seen);
        }
    }
}

fn median(mut numbers: Vec<usize>) -> usize {
    numbers.sort_unstable();
    numbers[numbers.len() / 2]
}

#[tokio::test(flavor = "local")]
async fn no_screen_has_more_than_70_words_7_controls_or_one_highlight() {
    let hall = Hall::new().await;
    let dice = &mut ChaCha::new(Seed::from_number(1));
    let mut survey = Survey::default();
    survey.note("post", &set_up(&hall).await);
    let alone = crate::service::commands().map(|command| command.path.to_owned());
    let together = ["duel stake:5", "battle", "war stake:5", "match"]
        .map(|line| format!("{line} opponent:Bob"));
    let others = [
        "trade member:Bob",
        "tournament game:war",
        "tournament game:match",
        "belt game:war",
        "belt game:match",
    ];
    let mut lines: Vec<String> = alone.chain(together).chain(others.map(str::to_owned)).collect();
    lines.retain(|line| line != "privacy delete");

    for line in lines.iter().cycle().take(5 * lines.len()) {
        for (who, line) in [("Ann", &**line), (dice.pick(&["Bob", "Cat", "Dan", "Eve"]), "play")] {
            hall.let_manage(who == "Ann");
            let seen = hall.say(who, &format!("/{line}")).await;
            survey.note(line, &seen);
            let who = if line.contains("Bob") { "Bob" } else { who };
            survey.walk(&hall, who, seen, 8, dice).await;
        }
        hall.wait(dice.pick(&[2 * MINUTE, HOUR, 2 * HOUR])).await;
        for post in hall.posts().await {
            survey.note(&format!("post {}", post.reply.screen.title), &post);
            survey.walk(&hall, dice.pick(&["Bob", "Cat", "Dan"]), post, 3, dice).await;
        }
    }
    let screens = survey.controls.len();
    let (words, controls) = (median(survey.words), median(survey.controls));
    println!("{screens} screens have a median of {words} words and {controls} controls");
    for (source, fault) in &survey.faults {
        println!("after {source}: {fault}");
    }
    assert!(survey.faults.is_empty() && words <= 35 && controls <= 4);
}

/// Follows the highlighted button from `/play` until the day's coins and quests are done, and returns the
/// number of presses.
async fn follow_the_highlight(hall: &Hall, who: &str) -> usize {
    let player = Hall::id(who).0;
    let paid = format!(
        "SELECT COUNT(*) FROM ledger WHERE player_id = {player} AND reason IN ('quest', 'daily')"
    );
    let goal = hall.number(&paid).await + 4;
    let mut seen = hall.say(who, "/play").await;
    for presses in 0..60 {
        if hall.number(&paid).await == goal {
            return presses;
        }
        seen = hall.press_id(who, &seen.highlighted()).await;
    }
    panic!("{who} is stuck at {}", seen.text());
}

#[tokio::test(flavor = "local")]
#[ignore = "takes long"]
async fn the_highlight_leads_through_all_three_games_in_30_presses_and_through_a_day_in_20() {
    let hall = Hall::new().await;
    hall.let_manage(false);
    let members: Vec<String> = (0..20).map(|number| format!("M{number}")).collect();
    let mut days = Vec::new();
    for _ in 0..14 {
        let mut presses = Vec::new();
        for who in &members {
            presses.push(follow_the_highlight(&hall, who).await);
        }
        days.push((median(presses.clone()), presses.into_iter().max().unwrap()));
        hall.wait(DAY).await;
    }
    println!("median and most presses on each day: {days:?}");
    for stat in ["duel", "caught", "clash"] {
        assert!(hall.stats("M0", stat).await > 0);
    }
    assert!(days[0].1 <= 30 && days[1..].iter().all(|&(_, most)| most <= 20));
}

#[tokio::test(flavor = "local")]
async fn a_newcomer_meets_no_cup_belt_or_quest_on_the_path_and_is_never_offered_more_than_three_things()
 {
    let hall = Hall::new().await;
    hall.let_manage(false);
    let mut seen = hall.say("Ann", "/play").await;
    while hall.stats("Ann", "clash").await == 0 {
        seen = hall.press_id("Ann", &seen.highlighted()).await;
        for idea in ["Cup", "belt", "uest", "rival", "puzzle", " bet "] {
            seen.lacks(idea);
        }
    }
    hall.say("Ann", "/play").await.lacks("puzzle").lacks("belt");
    hall.wait(DAY).await;
    let second_day = hall.say("Ann", "/play").await;
    second_day.shows("daily coins").shows("quest").shows("rival").lacks("belt");
    assert_eq!(second_day.reply.screen.rows[0].offers().len(), 3);
    hall.press("Ann", &second_day, "Belts").await.shows("Holder");
}
