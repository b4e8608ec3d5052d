//! A manager who chooses when to cancel, block, erase or fall silent gains nothing by it.

use super::matches::options_of;
use super::*;
use crate::dice::{ChaCha, Dice, Seed};

#[derive(Clone, Copy, Debug)]
enum Trick {
    Cancel,
    Block(&'static str),
    Erase(&'static str),
    Wait,
}

impl Trick {
    async fn play(self, hall: &Hall, page: &Seen) {
        match self {
            Self::Cancel => cancel_the_tournament(hall, "Mod", page).await,
            Self::Block(who) => hall.say("Mod", &format!("/moderate block member:{who}")).await,
            Self::Erase(who) => hall.play(who, "/privacy delete", &["Delete everything"]).await,
            Self::Wait => return,
        };
    }
}

/// Plays a tournament in which `Ann` has paid a fee and `Fan` has backed her. The trick is played
/// after `rounds` rounds. Returns the coins that `Ann` and `Fan` have at the end.
async fn purses_after(seed: u64, trick: Trick, rounds: usize) -> [i64; 2] {
    let hall = Hall::new().await;
    hall.skip_requests(100 * seed as i64);
    let lobby = hall.say("Mod", "/tournament entry:10").await;
    for who in ["Ann", "Bob", "Cat", "Dan", "Eve"] {
        hall.press(who, &lobby, "Join").await;
    }
    let mut page = hall.press("Mod", &lobby, "Start").await;
    let mut bet = page.clone();
    for label in ["Bet on a champion", "Ann", "10"] {
        bet = hall.press("Fan", &bet, label).await;
    }
    for _ in 0..rounds {
        page = hall.press("Mod", &page, "Next round").await;
    }
    trick.play(&hall, &page).await;
    for _ in 0..3 {
        hall.wait(10 * MINUTE).await;
    }
    hall.assert_sound().await;
    assert_eq!(hall.number("SELECT COUNT(*) FROM stakes").await, 0);
    [hall.coins_besides_quests("Ann").await, hall.coins("Fan").await]
}

/// The seed decides a tournament of duels, so no trick may change what anyone gets, no matter when
/// the trick is played.
#[tokio::test(flavor = "local")]
#[ignore = "takes long"]
async fn no_trick_in_any_round_changes_what_a_fee_or_a_bet_brings() {
    let mut losses = 0;
    for seed in 0..6 {
        let honest = purses_after(seed, Trick::Wait, 0).await;
        if honest == [15, 15] {
            losses += 1;
        }
        let dice = &mut ChaCha::new(Seed::from_number(seed));
        for trick in [Trick::Cancel, Trick::Block("Ann"), Trick::Block("Fan")] {
            let rounds = dice.index(3);
            let with_trick = purses_after(seed, trick, rounds).await;
            assert_eq!(with_trick, honest, "{seed} {trick:?} {rounds}");
        }
        let [_, fan] = purses_after(seed, Trick::Erase("Ann"), dice.index(3)).await;
        assert_eq!(fan, honest[1], "{seed}");
    }
    assert!(losses > 0);
}

/// Counts the fainted Pokémon of the first player, and those of the second.
fn fainted(field: &Seen, second: &str) -> [usize; 2] {
    let text = Seen::of(&field.reply.screen.clone().without_its_picture()).text();
    let paragraphs: Vec<&str> = text.split("\n\n").collect();
    let heading = format!("{second}'s");
    let second_team = paragraphs.iter().rposition(|lines| lines.starts_with(&heading));
    let second_team = second_team.unwrap_or_else(|| panic!("{text}"));
    [second_team - 1, second_team].map(|team| paragraphs[team].matches('💤').count())
}

#[tokio::test(flavor = "local")]
#[ignore = "takes long"]
async fn a_cheat_who_breaks_off_every_match_that_goes_badly_gains_nothing_on_average() {
    const MATCHES: i64 = 90;
    let mut gain = 0;
    let mut tricks_played = 0;
    for seed in 0..MATCHES {
        let hall = Hall::new().await;
        hall.skip_requests(100 * seed);
        let dice = &mut ChaCha::new(Seed::from_number(seed as u64));
        let challenge = hall.say("Mod", "/match opponent:Bob stake:10").await;
        let mut field = hall.press("Bob", &challenge, "Accept").await;
        while hall.number("SELECT COUNT(*) FROM fights").await == 0 {
            let [mine, theirs] = fainted(&field, "Bob");
            if mine > theirs {
                let tricks = [Trick::Block("Bob"), Trick::Erase("Bob"), Trick::Wait];
                dice.pick(&tricks).play(&hall, &field).await;
                tricks_played += 1;
                break;
            }
            let who = dice.pick(&["Mod", "Bob"]);
            let options = options_of(&field, who);
            if let Some(id) = options.get(dice.index(options.len())) {
                field = hall.press_id(who, id).await;
            }
        }
        hall.wait(2 * MINUTE).await;
        hall.wait(MINUTE).await;
        assert_eq!(hall.number("SELECT COUNT(*) FROM fights").await, 1);
        gain += hall.coins("Mod").await - 25;
    }
    // Refunds would bring about 3 coins a match. Two standard errors are 2.1 coins a match.
    assert!(tricks_played > MATCHES / 3, "{tricks_played}");
    assert!(gain < 2 * MATCHES, "{gain}");
}
