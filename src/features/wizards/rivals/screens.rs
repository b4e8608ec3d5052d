//! The rivals' screens are private, because a champion's build is a secret in tournaments.

use super::rules::{Ladder, PRIZE, RIVALS};
use crate::chat::{Action, Button, Screen};
use crate::engine::Caller;
use crate::engine::extensions::play_button;
use crate::features::shared::contests::fights;
use crate::features::shared::looks::Character;
use crate::features::wizards::actions::{FightRival, PrepareForRival};
use crate::features::wizards::pictures::{self, Duelist};
use crate::features::wizards::rules::Duel;
use crate::features::wizards::rules::regulation::Build;
use crate::features::wizards::screens::regulation::{describe, in_full, spells, with_editor};
use crate::features::wizards::screens::{TONE, rivals_button};
use crate::side::Side;
use crate::words::{Name, Text, percent, t};

fn title(ladder: Ladder) -> Text {
    t!("rival-title", number = ladder.wins % RIVALS + 1, all = RIVALS, name = &ladder.name())
}

pub fn meeting(
    me: &Caller,
    ladder: Ladder,
    champion: &Name,
    build: Build,
    may_fight: bool,
) -> Screen {
    let rival = ladder.word();
    let greeting = if ladder.losses > 0 {
        t!("rival-returns", name = &ladder.name())
    } else {
        t!("rival-greeting", rival)
    };
    let reward = match ladder.book_at_stake() {
        Some(style) => t!("rival-teaches", style, coins = PRIZE),
        None => t!("rival-pays", coins = PRIZE),
    };
    let mine = Duelist::new(&build.wizard(champion), &Character::of(&me.account));
    let theirs = Duelist::rival(&ladder.build.wizard(&ladder.name()), rival);
    let screen = Screen::new(TONE, title(ladder))
        .picture(pictures::face_off(title(ladder), [mine, theirs], None))
        .lines([greeting, in_full(ladder.build)])
        .block(if may_fight { reward } else { t!("rival-tomorrow", when = me.end_of_today()) })
        .block(t!("rival-your-champion", name = champion))
        .footer(t!("rival-advice"));
    let fight = Button::new("🪄", t!("rival-fight"), FightRival {}.for_anyone());
    let buttons = if may_fight {
        vec![fight.next()]
    } else {
        vec![fight.enabled(false), play_button().next()]
    };
    with_editor(screen, build, ladder.styles(), &|build| PrepareForRival { build }.for_anyone())
        .buttons(buttons)
        .private()
}

/// How the player's build compares with the best that they could have made.
pub struct Review {
    pub best: Build,
    pub best_chance: f64,
    pub is_the_best: bool,
}

pub fn result(me: &Caller, ladder: Ladder, duel: &Duel, fight: i64, review: &Review) -> Screen {
    let rival = ladder.word();
    let name = &ladder.name();
    let mut outcome = Vec::new();
    if duel.winner() == Side::First {
        outcome.extend([t!("rival-beaten", name, coins = PRIZE), t!("rival-loses", rival)]);
        outcome
            .extend(ladder.book_at_stake().map(|style| t!("rival-new-book", book = spells(style))));
    } else {
        outcome.extend([t!("rival-not-beaten", name), t!("rival-wins", rival)]);
    }
    let best = if review.is_the_best {
        t!("rival-best-choice")
    } else {
        t!(
            "rival-better-choice",
            build = describe(review.best),
            chance = percent(review.best_chance)
        )
    };
    let mine = Duelist::new(&duel.wizards[Side::First], &Character::of(&me.account));
    let theirs = Duelist::rival(&duel.wizards[Side::Second], rival);
    let next = Button { label: t!("rival-next"), ..rivals_button() };
    Screen::new(TONE, title(ladder))
        .lines(outcome)
        .lines([t!("rival-your-chance", chance = percent(duel.opening_chance(Side::First))), best])
        .picture(pictures::duel(duel, [mine, theirs]))
        .buttons([next.next(), fights::log_button(fight)])
        .private()
}
