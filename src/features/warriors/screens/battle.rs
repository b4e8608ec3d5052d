//! The screens of battles between warriors. Everyone sees them, so they never show a strength.

use super::{TONE, arena_button, lines, name_of, weapon_of};
use crate::chat::{Action, Button, MenuItem, Screen};
use crate::features::shared::contests::challenges::{Opponent, Posted};
use crate::features::shared::looks::Character;
use crate::features::warriors::actions::{Accept, Consider, Fighter, ForgeAndChallenge};
use crate::features::warriors::pictures;
use crate::features::warriors::rules::{Battle, Verdict, Warrior};
use crate::features::warriors::store::{Armory, Owned};
use crate::ids::PlayerId;
use crate::words::{Name, Text, t};

pub fn armed(warrior: &Warrior) -> Text {
    t!("warrior-armed", name = name_of(warrior), weapon = weapon_of(warrior))
}

pub fn result(battle: &Battle, owners: &[Character; 2]) -> Screen {
    let [first, second] = &battle.warriors;
    let [opening, outcome] = lines::battle(&[name_of(first), name_of(second)], battle.verdict);
    let mark = if matches!(battle.verdict, Verdict::Defeat { .. }) { "🏅" } else { "💀" };
    Screen::new(TONE, t!("versus", first = name_of(first), second = name_of(second)).marked("⚔️"))
        .lines([opening.marked("⚔️"), outcome.marked(mark)])
        .picture(pictures::battle(battle, owners))
}

/// The ways in which a member can accept a challenge. `first` is their oldest living warrior, or a
/// recruit if they have none. `others` offers the rest of their living warriors.
struct Answers {
    first: Fighter,
    price: Text,
    others: Vec<MenuItem>,
}

fn answers(challenge: i64, member: PlayerId, armory: Option<&Armory>) -> Answers {
    let mut living = armory.into_iter().flat_map(Armory::living);
    let (first, price) = match living.next() {
        Some(oldest) => {
            let price = t!("battle-accepting-sends", warrior = armed(&oldest.warrior));
            (Fighter::Owned(oldest.id), price)
        }
        None => (Fighter::Recruit, t!("battle-accepting-forges")),
    };
    let item = |owned: &Owned| {
        let accept = Accept { challenge, fighter: Fighter::Owned(owned.id) };
        MenuItem::new(t!("battle-fight-with", name = &owned.warrior.name), accept.for_only(member))
    };
    Answers { first, price, others: living.map(item).collect() }
}

pub fn challenge(posted: &Posted, warrior: &Warrior, theirs: Option<&Armory>) -> Screen {
    let screen = Screen::new(TONE, t!("battle-challenge-title"));
    let challenge = posted.challenge.id;
    let challenger = &posted.challenger;
    let warrior = armed(warrior);
    let member = posted.challenge.opponent().member();
    let Some((member, opponent)) = member.zip(posted.opponent.as_ref()) else {
        let screen = screen.block(t!("battle-open-challenge", challenger, warrior));
        return posted.finish(screen, [], &Consider { challenge });
    };

    let Answers { first, price, others } = answers(challenge, member, theirs);
    let screen = screen.block(t!("battle-challenge", challenger, warrior, opponent));
    let screen = posted.finish(screen, [price], &Accept { challenge, fighter: first });
    screen.menu("menu", t!("battle-accept-with"), others)
}

pub fn takers_price(challenge: i64, me: PlayerId, armory: Option<&Armory>) -> Screen {
    let Answers { first, price, others } = answers(challenge, me, armory);
    let accept = Accept { challenge, fighter: first }.for_only(me);
    Screen::new(TONE, t!("battle-challenge-title"))
        .block(price)
        .buttons([Button::new("⚔️", t!("battle-take"), accept).next()])
        .menu("menu", t!("battle-accept-with"), others)
        .private()
}

pub fn needs_a_warrior(me: PlayerId, opponent: Opponent, armory: &Armory) -> Screen {
    let id = ForgeAndChallenge { opponent: Some(opponent), step: armory.step }.for_only(me);
    Screen::new(TONE, t!("battle-needs-a-warrior-title"))
        .block(t!("battle-needs-a-warrior"))
        .buttons([Button::new("⚒️", t!("battle-forge-and-challenge"), id).next()])
}

pub fn recruited(warrior: &Warrior) -> Screen {
    Screen::new(TONE, t!("warrior-forged-title"))
        .block(t!("warrior-steps-forward", warrior = armed(warrior)))
}

pub fn is_dead(name: &Name) -> Screen {
    Screen::notice(t!("warrior-is-dead", name)).buttons([arena_button()])
}
