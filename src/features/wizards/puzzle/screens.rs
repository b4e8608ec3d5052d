use std::cmp::Ordering;

use super::actions::{Draft, Share, Try};
use super::rules::{Puzzle, TRIES};
use super::store::Sheet;
use crate::calendar::Day;
use crate::chat::{Action, Button, Screen};
use crate::engine::Caller;
use crate::engine::buttons::play_button;
use crate::features::shared::looks::Character;
use crate::features::wizards::pictures::{Duelist, face_off};
use crate::features::wizards::rules::regulation::{Build, Style};
use crate::features::wizards::screens::{TONE, regulation};
use crate::words::{Name, Text, exact_percent, own, percent, t};

pub fn button() -> Button {
    Button::run("🧩", t!("puzzle-button"), "puzzle")
}

fn square(puzzle: &Puzzle, build: Build) -> &'static str {
    ["⬛", "🟨", "🟩"][puzzle.stars(build) as usize - 1]
}

fn squares(puzzle: &Puzzle, sheet: &Sheet) -> Text {
    own(sheet.tries.iter().map(|&build| square(puzzle, build)).collect::<String>())
}

fn introduction(puzzle: &Puzzle) -> Text {
    let champion = &puzzle.champion;
    let powers: Vec<String> = champion.spells.iter().map(|spell| spell.power.to_string()).collect();
    t!(
        "puzzle-champion",
        name = &champion.name,
        attack = champion.attack,
        health = champion.max_health,
        powers = own(powers.join(", "))
    )
}

fn board(me: &Caller, puzzle: &Puzzle, build: Build) -> Screen {
    let mine = Duelist::new(&build.wizard(me.name()), &Character::of(&me.account));
    let picture = face_off(t!("puzzle-title"), [mine, Duelist::stranger(&puzzle.champion)], None);
    Screen::new(TONE, t!("puzzle-title")).picture(picture).private()
}

fn try_line(puzzle: &Puzzle, build: Build) -> Text {
    let hint = match puzzle.hint(build) {
        _ if build == puzzle.best() => "best",
        Ordering::Greater => "higher",
        Ordering::Less => "lower",
        Ordering::Equal => "same",
    };
    let chance = percent(puzzle.chance(build));
    let line = t!(
        "puzzle-try",
        build = t!("puzzle-build", attack = build.attack, style = build.style),
        chance,
        hint
    );
    line.marked(square(puzzle, build))
}

pub fn working(me: &Caller, puzzle: &Puzzle, sheet: &Sheet, day: Day, draft: Build) -> Screen {
    let attempt = Try { day: day.0, tried: sheet.tries.len() as i64, build: draft.to_string() };
    let label = t!("puzzle-try-it", left = TRIES - sheet.tries.len());
    let is_untried = !sheet.tries.contains(&draft);
    let try_button = Button::new("🧩", label, attempt.for_anyone()).next().enabled(is_untried);

    let screen = board(me, puzzle, draft)
        .lines([introduction(puzzle), t!("puzzle-task").only_if(sheet.tries.is_empty())])
        .lines(sheet.tries.iter().map(|&build| try_line(puzzle, build)))
        .block(t!(
            "puzzle-draft",
            points = regulation::points(draft),
            spells = regulation::spells(draft.style)
        ));
    regulation::with_menus(screen, draft, Style::common(), &|build| {
        Draft { day: day.0, build }.for_anyone()
    })
    .buttons([try_button])
}

pub fn finished(me: &Caller, puzzle: &Puzzle, sheet: &Sheet, day: Day) -> Screen {
    let best = puzzle.best();
    let stars = own("⭐".repeat(puzzle.best_stars(&sheet.tries) as usize));
    let share = Button::new("📣", t!("button-share"), Share { day: day.0 }.for_anyone())
        .enabled(!sheet.is_shared);
    let chance = exact_percent(puzzle.chance(best));
    let result = t!("puzzle-result", stars, build = regulation::describe(best), chance);
    board(me, puzzle, best)
        .lines([result, squares(puzzle, sheet)])
        .block(t!(
            "puzzle-streak",
            days = sheet.streak.days,
            when = me.account.calendar.end_of(day)
        ))
        .buttons([play_button().next(), share])
}

/// The shared result shows no build, so it cannot spoil the puzzle for other players.
pub fn shared(name: &Name, puzzle: &Puzzle, sheet: &Sheet, day: Day) -> Screen {
    let line =
        t!("puzzle-shared", name, day, squares = squares(puzzle, sheet), days = sheet.streak.days);
    Screen::untitled(TONE).block(line).buttons([button().next()]).for_everyone()
}
