use super::regulation::with_editor;
use super::{TONE, rivals_button};
use crate::chat::{Action, Button, Screen};
use crate::engine::Caller;
use crate::features::shared::looks::Character;
use crate::features::wizards::actions::{RebuildChampion, Use};
use crate::features::wizards::pictures::{self, Duelist};
use crate::features::wizards::rules::regulation::{Build, Style};
use crate::features::wizards::store::Owned;
use crate::words::t;

pub fn editor(me: &Caller, champion: &Owned, build: Build, known: &[Style]) -> Screen {
    let duelist = Duelist::new(&champion.wizard, &Character::of(&me.account));
    let screen = Screen::new(TONE, t!("champion-title", name = &champion.wizard.name))
        .picture(pictures::alone(&champion.wizard, duelist))
        .block(t!("champion-explained"))
        .footer(t!("champion-footer", known = known.len(), all = Style::ALL.len()));
    let duel_with_it =
        Button::new("🪄", t!("champion-use"), Use { wizard: champion.id }.for_only(me.id()));
    with_editor(screen, build, known, &|build| RebuildChampion { build }.for_anyone())
        .buttons([rivals_button().next(), duel_with_it])
        .private()
}
