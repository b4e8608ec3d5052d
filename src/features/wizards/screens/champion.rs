use super::regulation::with_editor;
use super::{TONE, rivals_button};
use crate::chat::{Action, Button, Screen};
use crate::features::wizards::actions::{RebuildChampion, Use};
use crate::features::wizards::rules::regulation::{Build, Style};
use crate::features::wizards::store::Owned;
use crate::ids::PlayerId;
use crate::words::t;

pub fn editor(me: PlayerId, champion: &Owned, build: Build, known: &[Style]) -> Screen {
    let screen = Screen::new(TONE, t!("champion-title", name = &champion.wizard.name))
        .block(t!("champion-explained"))
        .footer(t!("champion-footer", known = known.len(), all = Style::ALL.len()));
    let duel_with_it =
        Button::new("🪄", t!("champion-use"), Use { wizard: champion.id }.for_only(me));
    with_editor(screen, build, known, &|build| RebuildChampion { build }.for_anyone())
        .buttons([rivals_button().next(), duel_with_it])
        .private()
}
