use super::rules::FORGEABLE;
use crate::chat::{Lookup, OptKind, Person, Upload, options};
use crate::records::servers::settings::MAX_STAKE;
use crate::words::Name;

options! {
    pub struct BattleOptions {
        opponent: Option<Person>,
        warrior: Option<Lookup>,
        against: Option<Lookup>,
        anyone: Option<bool>,
    }

    pub struct NewWarrior { name: Name, weapon: Name, strength: u32 = OptKind::within(FORGEABLE) }

    pub struct Burial { warrior: Option<Lookup> }

    pub struct Script { file: Upload }

    pub struct WarOptions {
        opponent: Option<Person>,
        stake: Option<i64> = OptKind::within(1..=MAX_STAKE),
        anyone: Option<bool>,
    }
}
