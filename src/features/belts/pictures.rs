//! Draws a belt on its holder.

use super::belt::Belt;
use crate::cards::color::GOLD;
use crate::cards::{FLOOR, Label, MIDDLE, Picture, Place, Pose};
use crate::features::shared::looks::Character;
use crate::words::{Text, t};

const MOST_SEALS: usize = 6;

/// Each sealed challenge is a question mark beside the holder.
pub fn holder(alt: Text, belt: &Belt, title: Text, challengers: usize) -> Picture {
    let name = belt.holders_name();
    let (label, character) = match &belt.holder {
        Some(account) => (account.label(t!("role-member")), Character::of(account)),
        None => (Label::new(&name, t!("role-defender")), Character::named(&name)),
    };
    let look = character.as_a_wizard();
    Picture::new(alt, move |canvas| {
        canvas.backdrop("stage");
        for number in 0..challengers.min(MOST_SEALS) {
            let distance = 150.0 + 62.0 * (number / 2) as f64;
            let x = if number % 2 == 0 { MIDDLE + distance } else { MIDDLE - distance };
            canvas.art("prop/question", Place::at((x, FLOOR - 50.0)).scaled(0.6));
        }
        canvas.person_with_a_belt(&look, Pose::Ready, Place::at((MIDDLE - 8.0, FLOOR)));
        canvas.shout((MIDDLE, 48.0), 38.0, GOLD, &title);
        canvas.winners_plate(&label);
    })
}
