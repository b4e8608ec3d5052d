//! This module tells the story of a fight, turn by turn.

use super::stories::{self, Leader};
use crate::chat::Screen;
use crate::features::shared::pokemon::rules::{Called, End, Event, Fight, Team, regions};
use crate::features::shared::pokemon::wording::{TONE, named};
use crate::words::{Text, own, t, unbolded};

/// Shows the whole log of a finished fight.
pub fn replay(fight: &Fight) -> Screen {
    Screen::new(TONE, title(fight))
        .block(opening(fight))
        .blocks(turns(fight, 0))
        .block(verdict(fight))
}

pub fn title(fight: &Fight) -> Text {
    let name = &fight.foe.species.name;
    match (fight.gym, fight.end) {
        (Some(gym), _) => {
            t!(
                "gym-title",
                gym = regions::badge_of(gym),
                leader = Leader::of(gym, fight.foe.species.element).name()
            )
        }
        (None, None) if fight.foe.is_shiny => t!("wild-shiny-appears", name),
        (None, Some(End::Caught)) if fight.foe.is_shiny => t!("wild-shiny-caught", name),
        (None, None) => t!("wild-appears", name),
        (None, Some(End::Won)) => t!("wild-beaten", name),
        (None, Some(End::Caught)) => t!("wild-caught", name),
        (None, Some(End::Ran)) => t!("wild-fled", name),
        (None, Some(End::Lost)) => t!("wild-lost", name),
    }
}

pub fn opening(fight: &Fight) -> Text {
    let Some(gym) = fight.gym else {
        return if fight.end.is_none() { t!("wild-advice") } else { Text::default() };
    };
    let leader = Leader::of(gym, fight.foe.species.element);
    let pokemon = named(&Called::of(&fight.opening.1));
    t!("gym-opening", greeting = leader.greeting(), leader = leader.name(), pokemon)
}

fn verdict(fight: &Fight) -> Text {
    let Some(gym) = fight.gym else { return Text::default() };
    let leader = Leader::of(gym, fight.foe.species.element);
    if fight.end != Some(End::Won) {
        return t!("gym-lost", gloat = leader.gloat());
    }
    let stars = own("⭐".repeat(fight.stars() as usize));
    t!("gym-won", concession = leader.concession(), stars, badge = leader.badge())
}

pub fn turns(fight: &Fight, from: usize) -> impl Iterator<Item = Text> {
    let turn = |(index, (_, events)): (usize, &(_, Vec<Event>))| {
        let mut lines = vec![t!("poke-turn", number = index + 1)];
        lines.extend(events.iter().map(|event| line(event, &fight.opening.0)));
        Text::lines(lines)
    };
    fight.turns.iter().enumerate().skip(from).map(turn)
}

fn line(event: &Event, team: &Team) -> Text {
    match event {
        Event::Struck { target, by, with, damage } => {
            let (target, by) = (&team.recall(&target.0), unbolded(&team.recall(&by.0)));
            t!("poke-struck", target, attack = *with, by, damage = *damage).marked("💥")
        }
        Event::Debuffed(name, tag) => {
            t!("poke-weakened", name = &team.recall(name), tag = Text::from(*tag))
        }
        Event::Fainted(name) => t!("poke-faints", name = &team.recall(name)),
        Event::Healed(name, tag) => stories::potion(&team.recall(name), *tag),
        Event::Threw { at, caught: true } => t!("poke-ball-holds", name = &team.recall(at)),
        Event::Threw { at, caught: false } => t!("poke-ball-fails", name = &team.recall(at)),
        Event::Deadlock => t!("gym-deadlock"),
        Event::Ran => t!("poke-ran"),
    }
}

/// Shows how a fight ended, without the turns that led there.
pub fn ending(fight: &Fight) -> Screen {
    let last_turn = fight.turns.last().map(|(_, events)| &events[..]).unwrap_or_default();
    Screen::new(TONE, title(fight))
        .lines(last_turn.iter().map(|event| line(event, &fight.opening.0)))
        .block(verdict(fight))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::features::shared::pokemon::rules::Move;
    use crate::features::shared::pokemon::rules::Pokemon;
    use crate::features::shared::species::Element;

    #[test]
    fn a_strike_reads_as_the_rulebook_says() {
        let [target, by] = ["Oddish", "Charmander"]
            .map(|name| Called::of(&Pokemon::of(name, Element::Fire, 1, 1)));
        let event = Event::Struck { target, by, with: Move::Slam, damage: 7 };
        let team = Team { party: Vec::new(), potions: 0, balls: 0 };
        let told = line(&event, &team);
        assert_eq!(told.to_string(), "💥 Oddish is SLAMMED by Charmander and takes 7 damage");
    }
}
