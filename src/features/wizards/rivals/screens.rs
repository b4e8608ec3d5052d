//! The rivals' screens are private, because a player may bring their secret build.

use super::rules::{Ladder, PRIZE, RIVALS};
use crate::chat::{Action, Button, ButtonId, Screen};
use crate::engine::Caller;
use crate::engine::buttons::play_button;
use crate::features::shared::contests::fights;
use crate::features::shared::hall::highlighting_the_first;
use crate::features::shared::looks::Character;
use crate::features::wizards::actions::{FightRival, PrepareForRival};
use crate::features::wizards::pictures::{self, Duelist};
use crate::features::wizards::rules::Duel;
use crate::features::wizards::rules::regulation::Build;
use crate::features::wizards::screens::TONE;
use crate::features::wizards::screens::regulation::{points, spells, with_menus};
use crate::side::Side;
use crate::words::{Name, Text, percent, t};

fn title(ladder: Ladder) -> Text {
    t!("rival-title", number = ladder.wins % RIVALS + 1, all = RIVALS, name = &ladder.name())
}

fn trying(build: Build) -> ButtonId {
    PrepareForRival { build: build.to_string() }.for_anyone()
}

/// `hint` is a better build, for a player whose own has a poor chance.
pub fn meeting(
    me: &Caller,
    ladder: Ladder,
    name: &Name,
    build: Build,
    hint: Option<Build>,
) -> Screen {
    let rival = ladder.word();
    let chance = build.chance_against(ladder.build);
    let side = |name: &Name, build: Build, other: Build| {
        t!("rival-side", name, build = points(build), hits = build.hits_to_beat(other))
    };
    let lesson = t!("rival-lesson").only_if(ladder.wins == 0);

    let fight = FightRival { wins: ladder.wins as i64, build: build.to_string() };
    let mut buttons = vec![Button::new("🪄", t!("rival-fight"), fight.for_anyone())];
    if let Some(hint) = hint {
        buttons.insert(0, Button::new("💡", t!("rival-hint", attack = hint.attack), trying(hint)));
    }
    let mine = Duelist::new(&build.wizard(name), &Character::of(&me.account));
    let theirs = Duelist::rival(&ladder.build.wizard(&ladder.name()), rival);
    let screen = Screen::new(TONE, title(ladder))
        .picture(pictures::face_off(title(ladder), [mine, theirs], Some(chance)))
        .block(t!("rival-greeting", rival))
        .lines([side(&ladder.name(), ladder.build, build), side(name, build, ladder.build)])
        .lines([lesson, t!("rival-chance", chance = percent(chance), style = build.style)])
        .buttons(highlighting_the_first(buttons));
    with_menus(screen, build, ladder.styles(), &|build| PrepareForRival { build }.for_anyone())
        .private()
}

pub fn tomorrow(me: &Caller, ladder: Ladder) -> Screen {
    Screen::new(TONE, title(ladder))
        .block(t!("rival-tomorrow", name = &ladder.name(), when = me.end_of_today()))
        .buttons([play_button().next()])
        .private()
}

pub fn result(me: &Caller, ladder: Ladder, build: Build, duel: &Duel, fight: i64) -> Screen {
    let (rival, name) = (ladder.word(), &ladder.name());
    let (outcome, next) = if duel.winner() == Side::First {
        let book = ladder.book_at_stake().map(|style| t!("rival-new-book", book = spells(style)));
        (
            vec![t!("rival-beaten", name, coins = PRIZE), t!("rival-loses", rival), book.into()],
            play_button(),
        )
    } else {
        let again = Button::new("🔁", t!("rival-again"), trying(build));
        (vec![t!("rival-not-beaten", name), t!("rival-wins", rival)], again)
    };

    let mine = Duelist::new(&duel.wizards[Side::First], &Character::of(&me.account));
    let theirs = Duelist::rival(&duel.wizards[Side::Second], rival);
    Screen::new(TONE, title(ladder))
        .lines(outcome)
        .picture(pictures::duel(duel, [mine, theirs]))
        .buttons([next.next(), fights::log_button(fight)])
        .private()
}
