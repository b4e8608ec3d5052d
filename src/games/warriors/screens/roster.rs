//! A player's own warriors, and scripts. Strengths appear only on private screens.

use super::battle::hint;
use super::{TONE, action, arena_button, lines, status_button, war_button};
use crate::chat::picture::{Label, Panel};
use crate::chat::{Button, ButtonId, Name, PlayerId, Screen, Text, code, count, own, text, typed};
use crate::context::Player;
use crate::games::Summary;
use crate::games::warriors::rules::{DAILY_STEEL, MAX_WARRIORS, Warrior};
use crate::games::warriors::script::Transcript;
use crate::games::warriors::store::{Armory, Member};
use crate::text_file::Unreadable;

const LINES_A_BLOCK: usize = 10;
const LINES_OF_A_LONG_SCRIPT: usize = 20;
const COMPLAINTS_SHOWN: usize = 10;

fn status_line(warrior: &Warrior) -> Text {
    let line = lines::status(
        (&warrior.name).into(),
        Some(typed(warrior.weapon_name())),
        warrior.strength(),
    );
    text![if warrior.is_alive() { "⚔️ " } else { "💀 " }, line]
}

fn steel_line(steel: u32) -> Text {
    text!["⚒️ You have ", steel, " steel, and regain ", DAILY_STEEL, " a day."]
}

pub fn forged(me: PlayerId, armory: &Armory, new: &Member, steel: u32) -> Screen {
    let id = ButtonId::new(action::ARENA).owner(me).step(armory.arena_step).arg(new.id);
    Screen::new(TONE, "⚒️ Fresh from the forge")
        .lines([status_line(&new.warrior), steel_line(steel)])
        .block(hint(&armory.challenger))
        .buttons([Button::new("⚔️", "Fight him", id).next()])
        .private()
}

pub fn status(roster: &[Member], steel: u32) -> Screen {
    let has_dead = roster.iter().any(|member| !member.warrior.is_alive());
    let bury = has_dead.then(|| Button::run("🪦", "Bury the dead", "warrior bury"));
    let warriors = roster.iter().map(|member| status_line(&member.warrior));
    Screen::new(TONE, "⚔️ Your warriors")
        .lines([lines::head_count(roster.len())].into_iter().chain(warriors))
        .block(steel_line(steel))
        .buttons([arena_button(), war_button()].into_iter().chain(bury))
        .private()
}

/// What a battle has left of the player's own warrior.
pub fn after_battle(warrior: &Warrior, steel: u32) -> Screen {
    Screen::new(TONE, "")
        .lines([status_line(warrior), steel_line(steel)])
        .footer("Only you can see your strengths.")
        .private()
}

pub fn buried(names: &[&Name]) -> Screen {
    let names = Text::join(names.iter().map(|&name| name.into()), ", ");
    Screen::new(TONE, "")
        .block(text!["🪦 Laid to rest: ", names, "."])
        .buttons([arena_button()])
        .private()
}

pub fn nobody_to_bury() -> Screen {
    Screen::notice("None of your warriors is dead. To bury a living one, name him.")
        .buttons([arena_button()])
}

pub fn unknown(name: &str) -> Screen {
    Screen::notice(text!["You have no warrior called “", typed(Name::fitted(name)), "”."])
        .buttons([status_button(), arena_button()])
}

pub fn name_taken(name: &Name) -> Screen {
    Screen::notice(text![
        "You already have a warrior called ",
        name,
        ". Pick another name, or bury him first."
    ])
}

pub fn full() -> Screen {
    Screen::notice(text![
        "Your roster holds ",
        MAX_WARRIORS,
        " warriors, which is the limit. Make room with ",
        code("/warrior bury"),
        "."
    ])
    .buttons([Button::run("🪦", "Bury the dead", "warrior bury")])
}

pub fn script(transcript: &Transcript) -> Screen {
    let is_whole = transcript.opening.len() == transcript.lines;
    let shown = if is_whole {
        transcript.lines
    } else {
        transcript.opening.len().min(LINES_OF_A_LONG_SCRIPT)
    };
    let blocks =
        transcript.opening[..shown].chunks(LINES_A_BLOCK).map(|lines| Text::lines(lines.to_vec()));
    let complaints =
        transcript.complaints().take(COMPLAINTS_SHOWN).map(|line| text!["⚠️ ", typed(line)]);
    let mut screen = Screen::new(TONE, "📜 A warrior script").blocks(blocks);
    if transcript.lines == 0 {
        screen = screen.block(text![
            "It printed nothing. Only ",
            code("Battle"),
            " and ",
            code("Status"),
            " lines do."
        ]);
    }
    screen = screen.lines(complaints).buttons([arena_button()]);
    if is_whole && transcript.skipped_in_all <= COMPLAINTS_SHOWN {
        return screen;
    }
    let report: String = transcript.complaints().map(|line| line + "\n").collect();
    let (printed, skipped) = (count(transcript.lines as i64, "line"), transcript.skipped_in_all);
    screen
        .footer(format!("{printed} printed and {skipped} skipped. The file has them all."))
        .file("output.txt", [transcript.output.as_bytes(), report.as_bytes()].concat())
}

pub fn unreadable(cause: &Unreadable) -> Screen {
    Screen::notice(text!["I cannot run that file: ", own(cause), "."])
}

pub fn summary(player: &Player, armory: Option<&Armory>) -> Summary {
    let living: Vec<&Member> = armory.into_iter().flat_map(Armory::living).collect();
    let wars = format!("{} won", count(player.war_wins, "war"));
    let rating = player.elo.map_or_else(|| "unrated".to_owned(), |elo| format!("rated {elo}"));
    let veteran = living.first().map(|member| &member.warrior.name);
    Summary {
        text: text![
            "⚔️ Warriors: ",
            own(count(player.battle_wins, "battle")),
            " and ",
            own(&wars),
            ", ",
            own(&rating),
            " · ",
            living.len(),
            " alive",
            veteran.map(|name| text![", led by ", name])
        ],
        panel: Panel {
            title: "Warriors",
            color: TONE.0,
            figure: player.battle_wins.to_string(),
            figure_caption: if player.battle_wins == 1 { "battle won" } else { "battles won" },
            favorite: veteran.map(|name| Label::new(name, "Veteran")),
            facts: vec![wars, rating],
        },
    }
}
