//! The arena and battles. Everyone sees these, so they show no strength.

use super::{TONE, action, arena_button, lines, war_button};
use crate::books::challenges::Challenge;
use crate::books::stakes::coins;
use crate::chat::{
    Button, ButtonId, MenuItem, Name, PlayerId, Screen, Span, Text, code, text, typed,
};
use crate::games::warriors::rules::{Battle, Challenger, Verdict, Warrior};
use crate::games::warriors::store::{Armory, Member};

const WARRIOR_BUTTONS: usize = 3;

fn armed(warrior: &Warrior) -> Text {
    text![&warrior.name, " with ", typed(warrior.weapon_name())]
}

pub fn hint(challenger: &Challenger) -> Text {
    let [least, most] = challenger.hint;
    text![
        "🛡️ In the arena waits ",
        armed(&challenger.warrior),
        ". His strength is between ",
        least,
        " and ",
        most,
        "."
    ]
}

fn items<'a>(verb: &str, members: impl Iterator<Item = &'a Member>) -> Vec<MenuItem> {
    members
        .map(|member| MenuItem::new(format!("{verb} {}", member.warrior.name), member.id))
        .collect()
}

/// Adds the waiting challenger, and the ways to fight him.
pub fn with_arena(screen: Screen, me: PlayerId, armory: &Armory, has_steel: bool) -> Screen {
    let id = ButtonId::new(action::ARENA).owner(me).step(armory.arena_step);
    let send = |member: &Member| {
        Button::new("⚔️", format!("Send {}", member.warrior.name), id.clone().arg(member.id))
    };
    let forge = has_steel.then(|| {
        Button::new("⚒️", "Forge a warrior and fight", id.clone().arg(action::FORGE)).next()
    });
    let buttons: Vec<Button> =
        forge.into_iter().chain(armory.living().take(WARRIOR_BUTTONS).map(send)).collect();
    let idle = buttons
        .is_empty()
        .then(|| "You have no warrior alive, and no steel until midnight UTC.".into());
    let elsewhere = if buttons.is_empty() {
        Button::run("🧭", "What next?", "help").next()
    } else {
        war_button()
    };
    screen
        .lines([hint(&armory.challenger), Text::from(idle)])
        .buttons(buttons.into_iter().chain([elsewhere]))
        .menu(
            id.clone().arg("menu"),
            "Send another warrior",
            items("Send", armory.living().skip(WARRIOR_BUTTONS)),
        )
}

pub fn arena() -> Screen {
    Screen::new(TONE, "⚔️ The arena").block("The stronger weapon wins, and wears down by the loser's strength. Beat the challenger for about his strength in coins.")
}

pub fn arena_moved_on() -> Screen {
    Screen::notice("That challenger has been fought, or that warrior has fallen.")
        .buttons([arena_button()])
}

pub fn result(battle: &Battle) -> Screen {
    let [first, second] = &battle.warriors;
    let [opening, outcome] =
        lines::battle(&[(&first.name).into(), (&second.name).into()], battle.verdict);
    let mark = if matches!(battle.verdict, Verdict::Defeat { .. }) { "🏅 " } else { "💀 " };
    Screen::new(TONE, text!["⚔️ ", first.weapon_name(), " against ", second.weapon_name()])
        .lines([text!["⚔️ ", opening], text![mark, outcome]])
}

pub fn prize(amount: i64) -> Text {
    text!["🪙 The crowd throws ", coins(amount), "."]
}

pub fn challenge(
    challenge: &Challenge,
    challenger: &Name,
    warrior: &Warrior,
    theirs: Option<&Armory>,
) -> Screen {
    let opponent = Text::from(Span::Member(challenge.opponent));
    let mut living = theirs.into_iter().flat_map(Armory::living);
    let (arg, answer) = match living.next() {
        Some(first) => {
            (first.id.to_string(), text!["Accepting sends ", armed(&first.warrior), "."])
        }
        None => (action::FORGE.to_owned(), "Accepting forges a warrior on the spot.".into()),
    };
    let id = challenge.answer(action::ACCEPT);
    Screen::new(TONE, "⚔️ A challenge!")
        .block(text![
            challenger,
            " sends ",
            armed(warrior),
            " against ",
            opponent,
            ". At least one warrior will die."
        ])
        .lines([answer, text!["⏳ Expires ", challenge.expires_at, "."]])
        .buttons(challenge.buttons(id.clone().arg(arg)))
        .menu(id.arg("menu"), "Accept with another warrior", items("Fight with", living))
        .ping(challenge.opponent)
}

pub fn needs_a_warrior(me: PlayerId, opponent: PlayerId, armory: &Armory) -> Screen {
    let id = ButtonId::new(action::CHALLENGE)
        .owner(me)
        .thing(opponent.0)
        .step(armory.step)
        .arg(action::FORGE);
    Screen::new(TONE, "⚒️ First, a warrior")
        .block(text![
            "You have nobody alive to send. Let the smith choose, or make your own with ",
            code("/warrior create"),
            "."
        ])
        .buttons([Button::new("⚒️", "Forge a warrior and challenge", id).next()])
}

pub fn recruited(warrior: &Warrior) -> Screen {
    Screen::new(TONE, "⚒️ Fresh from the forge").block(text![armed(warrior), " steps forward."])
}

pub fn already_forged() -> Screen {
    Screen::notice(text![
        "You have forged since then. Challenge again with ",
        code("/battle opponent:"),
        "."
    ])
}

pub fn is_dead(name: &Name) -> Screen {
    Screen::notice(text![name, " is dead, and the dead battle only your own warriors."])
        .buttons([arena_button()])
}

pub fn challenger_fell(name: &Name) -> Screen {
    Screen::notice(text![
        name,
        " has fallen since this challenge was made, so there is nobody to fight. Decline it to clear it away."
    ])
}

pub fn mine_fell() -> Screen {
    Screen::notice(
        "That warrior of yours has fallen since. Pick another from the menu, or decline.",
    )
}

pub fn opponent_and_against() -> Screen {
    Screen::notice(text![
        "Give ",
        code("opponent"),
        " for a member or ",
        code("against"),
        " for a warrior of your own, not both."
    ])
}

pub fn needs_two() -> Screen {
    Screen::notice(text![
        "That takes two different warriors of yours. Name the other as ",
        code("warrior"),
        ", or forge one with ",
        code("/warrior create"),
        "."
    ])
}
