use crate::cards::color::{GOLD, GOLDS, INK, WHITE};
use crate::cards::{Area, FLOOR, Look, MIDDLE, Picture, Place, Pose};
use crate::features::shared::pokemon::pictures::{Figure, emblem_of, ramp_of};
use crate::features::shared::pokemon::rules::{End, Event, Fight, Pokemon};
use crate::features::shared::species::{self, Element};
use crate::side::Side;
use crate::words::{Text, own, t};

pub struct Badge {
    pub name: Text,
    pub leader: &'static str,
    pub element: Element,
    pub gym: u32,
    pub stars: u32,
}

/// Shows a fight as it stands. `leader` is the word for a gym's leader.
pub fn fight(fight: &Fight, mine: &Pokemon, region: u32, leader: Option<&'static str>) -> Picture {
    let figures = [Figure::of(mine), Figure::of(&fight.foe)];
    let last_turn = fight.turns.last().map_or(&[][..], |(_, events)| events);
    let hits = last_turn.iter().filter_map(|event| match event {
        Event::Struck { target, damage, .. } => Some((target.0.as_str(), *damage)),
        _ => None,
    });
    // Two Pokémon of one name cannot be told apart in the log, so their hits are not shown.
    let names = [mine.name().as_str(), fight.foe.name().as_str()];
    let hit = |name: &str| hits.clone().find(|(target, _)| *target == name && names[0] != names[1]);
    let damage = names.map(hit).map(|hit| hit.map(|(_, damage)| damage));
    let has_fled = fight.end == Some(End::Ran);
    let alt = t!("picture-fight", first = mine.name(), second = fight.foe.name());
    Picture::new(alt, move |canvas| {
        canvas.backdrop(species::table().landscape(region));
        if let Some(leader) = leader {
            let place = Place::at((405.0, FLOOR - 50.0)).scaled(0.72);
            canvas.shadow(place.at, 100.0);
            canvas.art(&format!("leader/{leader}"), place.mirrored_if(true));
        }
        for (side, figure) in Side::BOTH.into_iter().zip(&figures) {
            if has_fled && side == Side::First {
                figure.stand(canvas, Area::above((70.0, FLOOR - 50.0), 100.0, 100.0), true);
                continue;
            }
            figure.fight(canvas, side);
            if let Some(damage) = damage[side].filter(|&damage| damage > 0) {
                canvas.shout(
                    ([80.0, 640.0][side], 165.0),
                    50.0,
                    GOLDS.light(),
                    &own(format!("−{damage}")),
                );
            }
        }
        canvas.pennant(&Text::default(), &t!("versus-mark"));
    })
}

pub fn badge(trainer: Look, winner: &Pokemon, region: u32, badge: Badge) -> Picture {
    let winner = Figure::of(winner);
    let alt = t!("badge-alt", badge = &badge.name, gym = badge.gym, stars = badge.stars);
    Picture::new(alt, move |canvas| {
        canvas.backdrop(species::table().landscape(region));
        canvas.shadow((610.0, FLOOR), 120.0);
        canvas
            .art(&format!("leader/{}", badge.leader), Place::at((610.0, FLOOR)).mirrored_if(true));
        canvas.person(&trainer, Pose::Cheering, Place::at((105.0, FLOOR)));
        winner.stand(canvas, Area::above((250.0, FLOOR + 6.0), 130.0, 130.0), false);

        let medal = Area::around((MIDDLE + 40.0, 170.0), 150.0, 150.0);
        canvas.rounded(medal.inset(-5.0), 99.0, INK);
        canvas.rounded(medal, 99.0, GOLD);
        canvas.rounded(medal.inset(11.0), 99.0, GOLDS.shadow());
        canvas.rounded(medal.inset(16.0), 99.0, ramp_of(badge.element).light());
        canvas.art(emblem_of(badge.element), Place::at(medal.center()).scaled(0.85));
        canvas.sparkles(medal.inset(-30.0));
        canvas.stars((MIDDLE + 40.0, 50.0), 64.0, badge.stars, 3);
        canvas.caption(WHITE, &badge.name);
    })
}
