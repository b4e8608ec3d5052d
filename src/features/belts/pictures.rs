//! Draws the holders of belts, each wearing theirs.

use super::belt::Belt;
use crate::cards::color::{BORDER, GOLD};
use crate::cards::{FLOOR, Label, Look, MIDDLE, Picture, Place, Pose, STANDS};
use crate::engine::Account;
use crate::features::shared::looks::Character;
use crate::words::{Text, t};

fn member(account: &Account) -> (Label, Look) {
    (account.label(t!("role-member")), Character::of(account).as_a_wizard())
}

fn holder(belt: &Belt) -> (Label, Look) {
    let name = belt.holders_name();
    let guest = || (Label::new(&name, t!("role-defender")), Character::named(&name).as_a_wizard());
    belt.holder.as_ref().map_or_else(guest, member)
}

/// Each belt comes with its name.
pub fn holders(alt: Text, belts: Vec<(&Belt, Text)>) -> Picture {
    let holders: Vec<_> = belts.into_iter().map(|(belt, name)| (holder(belt), name)).collect();
    Picture::new(alt, move |canvas| {
        canvas.backdrop("stage");
        for (((name, look), belt), column) in
            holders.iter().zip(canvas.area().cells(holders.len(), 1))
        {
            let x = column.center().0;
            canvas.person_with_a_belt(look, Pose::Ready, Place::at((x - 8.0, FLOOR)).scaled(0.85));
            canvas.name_tag((x, 44.0), column.width - 12.0, GOLD, &Label::of(belt.clone()));
            canvas.name_tag((x, 374.0), column.width - 12.0, BORDER, name);
        }
    })
}

/// `belt` is as it was before the fight.
pub fn after_a_fight(
    alt: Text,
    title: Text,
    challenger: &Account,
    belt: &Belt,
    is_taken: bool,
) -> Picture {
    let (winner, loser) = if is_taken {
        (member(challenger), holder(belt))
    } else {
        (holder(belt), member(challenger))
    };
    Picture::new(alt, move |canvas| {
        canvas.backdrop("stage");
        canvas.person(
            &loser.1,
            Pose::Fallen,
            Place::at((STANDS[1] + 20.0, FLOOR)).scaled(0.7).mirrored_if(true),
        );
        canvas.person_with_a_belt(&winner.1, Pose::Cheering, Place::at((MIDDLE - 40.0, FLOOR)));
        canvas.shout((MIDDLE, 48.0), 38.0, GOLD, &title);
        canvas.winners_plate(&winner.0);
    })
}
