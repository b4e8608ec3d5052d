//! Draws a week of the cup: both houses' scores, and the best three members on a podium.

use super::rules::leader;
use super::store::WeekTable;
use crate::cards::color::WHITE;
use crate::cards::{Gauge, Label, MIDDLE, Picture, Ramp};
use crate::features::shared::house::House;
use crate::features::shared::looks::Character;
use crate::side::Side;
use crate::words::{Text, number, own, t};

/// `characters` are those of the table's first scorers.
pub fn standings(
    lead: Text,
    table: WeekTable,
    characters: Vec<Character>,
    is_final: bool,
) -> Picture {
    let WeekTable { scores, scorers, .. } = table;
    let winner = leader(scores).filter(|_| is_final);
    Picture::new(t!("cup-alt", lead), move |canvas| {
        canvas.backdrop("stage");
        let best = scores[0].max(scores[1]).max(1) as f64;
        for (side, house) in Side::BOTH.into_iter().zip(House::ALL) {
            let row =
                canvas.fighter_plate(side, &Label::of(house.into()), &number(scores[side]), None);
            let ramp = Ramp::named(Ramp::robe_for(house.color()));
            canvas.bar_from(side, row, Gauge::new(scores[side] as f64 / best, ramp));
        }
        let placed = scorers.iter().zip(&characters).map(|(scorer, character)| {
            let robe = Ramp::robe_for(scorer.house.color());
            let name = Label::new(&scorer.name, t!("role-member")).or(scorer.username.as_ref());
            (name, character.clone().wearing("robe", robe).as_a_wizard(), own(scorer.points))
        });
        canvas.podium(&placed.collect::<Vec<_>>());
        if let Some(house) = winner {
            canvas.shout(
                (MIDDLE, 110.0),
                26.0,
                WHITE,
                &t!("cup-picture-won", house = Text::from(house)),
            );
        }
    })
}
