//! Shows a ware on the customer's own character, before they buy it.

use super::wares::{Kind, Ware};
use crate::cards::color::{BORDER, GOLD, WHITE};
use crate::cards::{Area, FLOOR, MIDDLE, Picture, Place, Pose};
use crate::features::shared::looks::{Character, wardrobe};
use crate::words::{number, t};

pub fn fitting(customer: Character, ware: Ware, is_owned: bool) -> Picture {
    let picture = Picture::new(t!("picture-fitting", ware = ware.name()), move |canvas| {
        match ware.kind {
            Kind::Theme(_) => canvas.own_backdrop(),
            _ => canvas.backdrop("shop"),
        }
        let feet = Place::at((MIDDLE - 20.0, FLOOR)).scaled(1.1);
        let aside = Place::at((220.0, FLOOR)).scaled(1.1);
        match (ware.kind, wardrobe::split(ware.word)) {
            (Kind::Garment, ("shield", word)) => {
                canvas.person(
                    &customer.clone().wearing("shield", word).as_a_warrior("sword"),
                    Pose::Ready,
                    feet,
                );
            }
            (Kind::Garment, ("spell", word)) => {
                let look = customer.clone().wearing("spell", word).as_a_wizard();
                canvas.person(&look, Pose::Casting, aside);
                canvas.spell(&look, Place::at((570.0, 225.0)).scaled(1.3));
            }
            (Kind::Garment, (slot, word)) => {
                canvas.person(
                    &customer.clone().wearing(slot, word).as_a_wizard(),
                    Pose::Ready,
                    feet,
                );
            }
            (Kind::Theme(_), _) => canvas.person(&customer.as_a_wizard(), Pose::Ready, feet),
            (kind, _) => {
                canvas.person(&customer.as_a_wizard(), Pose::Ready, aside);
                let prop = if matches!(kind, Kind::Title) { "prop/medal" } else { "prop/gift" };
                canvas.art(prop, Place::at((500.0, 230.0)).scaled(1.4));
            }
        }
        canvas.caption(WHITE, &ware.name());
        if !is_owned {
            canvas.plate(Area::new(556.0, 10.0, 154.0, 54.0), BORDER);
            canvas.art("prop/coin", Place::at((586.0, 37.0)).scaled(0.33));
            canvas.shout((656.0, 47.0), 28.0, GOLD, &number(ware.price));
        }
    });
    match ware.kind {
        Kind::Theme(theme) => picture.or_in(theme),
        _ => picture,
    }
}
