use super::rules::{ATTACK, HEALTH};
use crate::chat::{Lookup, OptKind, Person, options};
use crate::features::shared::house::House;
use crate::records::servers::settings::MAX_STAKE;
use crate::words::Name;

options! {
    pub struct DuelOptions {
        opponent: Option<Person>,
        wizard: Option<Lookup>,
        against: Option<Lookup>,
        stake: Option<i64> = OptKind::within(1..=MAX_STAKE),
        anyone: Option<bool>,
    }

    pub struct Matchup { opponent: Option<Person>, wizard: Option<Lookup>, against: Option<Lookup> }

    pub struct HouseWizard { name: Name, house: House }

    pub struct CustomWizard {
        name: Name,
        color: Name,
        attack: u32 = OptKind::within(ATTACK),
        health: Option<u32> = OptKind::within(HEALTH),
        spells: Option<String> = OptKind::Text { max_chars: 400 },
    }

    pub struct ChampionOptions { name: Option<Name> }

    pub struct Which { wizard: Lookup }
}
