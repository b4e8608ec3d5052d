//! A character starts with a look that is dealt from their id. Only a member's own choices are stored.

use std::collections::BTreeMap;

use anyhow::Result;

use crate::cards::{Look, Ramp};
use crate::db::{Json, Reader, Statement, rows};
use crate::dice::{ChaCha, Dice, Seed};
use crate::engine::Account;
use crate::features::shared::house::House;
use crate::ids::PlayerId;
use crate::words::Name;

/// These are free to choose. The lists' order decides every dealt look, so it must not change.
pub const FEATURES: [(&str, &[&str]); 4] = [
    (
        "head",
        &[
            "mane", "beard", "bob", "crest", "curls", "spikes", "cropped", "braids", "locs",
            "ponytail", "scarf", "sleek", "swept",
        ],
    ),
    (
        "hair",
        &[
            "orange", "gold", "wood", "dark", "coal", "snow", "red", "pink", "blue", "teal",
            "violet", "green",
        ],
    ),
    ("face", &["ready", "bright", "sly", "mild", "grim", "wink", "calm", "fierce", "shy"]),
    ("extra", &["none", "glasses", "moustache", "patch", "freckles", "scar", "stars"]),
];
pub const SKINS: [&str; 4] = ["skin", "cream", "tan", "umber"];
const FIRST_HATS: [&str; 3] = ["crook", "moon", "plume"];
const FIRST_SPELLS: [&str; 3] = ["fire", "frost", "bolt"];
const ROBES: [&str; 5] = ["blue", "violet", "teal", "orange", "pink"];
const GEMS: [&str; 4] = ["teal", "blue", "green", "gold"];
/// A weapon is drawn as the first kind that its name has a word for, or else as its name happens to
/// fall. So its look says nothing about its strength.
const WEAPONS: [(&str, &[&str]); 6] = [
    ("axe", &["axe", "axt", "hach", "machado"]),
    ("hammer", &["hammer", "mart", "maul"]),
    ("spear", &["spear", "speer", "lanc", "lanz", "lanç", "pike", "halberd", "fork"]),
    ("mace", &["mace", "flail", "maza", "masse"]),
    ("club", &["club", "keule", "stick", "cudgel"]),
    ("sword", &["sword", "blade", "schwert", "espada", "épée", "saber", "excalibur"]),
];

/// Holds the word for each of a person's features and clothes, by its slot.
#[derive(Clone, Debug)]
pub struct Character {
    slots: BTreeMap<String, String>,
}

rows! {
    struct Stored { id: PlayerId, house: Option<String>, look: Option<Json<BTreeMap<String, String>>> }
}

impl Character {
    pub fn of(account: &Account) -> Self {
        Self::dealt_to(account.id).choosing(account.look.clone()).in_house(House::of(account))
    }

    fn in_house(self, house: Option<House>) -> Self {
        match house {
            Some(house) => self.wearing("robe", Ramp::robe_for(house.color())),
            None => self,
        }
    }

    /// Returns the look of one of the game's own people, or of a member who must not be recognized.
    pub fn named(name: &Name) -> Self {
        Self::dealt(name.as_str())
    }

    pub fn dealt_to(player: PlayerId) -> Self {
        Self::dealt(&player.0.to_string())
    }

    fn dealt(key: &str) -> Self {
        let dice = &mut ChaCha::new(Seed::default().derive(key));
        let [(_, heads), (_, hair), (_, faces), _] = FEATURES;
        let choices: [(&str, &[&str]); 8] = [
            ("head", heads),
            // The later hair colors are dyed, and are left for members to choose.
            ("hair", &hair[..6]),
            ("face", faces),
            ("skin", &SKINS),
            ("hat", &FIRST_HATS),
            ("spell", &FIRST_SPELLS),
            ("robe", &ROBES),
            ("gem", &GEMS),
        ];
        let dealt = choices.map(|(slot, words)| (slot, words[dice.index(words.len())]));
        let plain = [("extra", "none"), ("staff", "plain"), ("cape", "plain"), ("shield", "star")];
        Self {
            slots: dealt
                .into_iter()
                .chain(plain)
                .map(|(slot, word)| (slot.into(), word.into()))
                .collect(),
        }
    }

    fn choosing(mut self, choices: BTreeMap<String, String>) -> Self {
        self.slots.extend(choices);
        self
    }

    pub fn wearing(self, slot: &str, word: &str) -> Self {
        self.choosing([(slot.to_owned(), word.to_owned())].into())
    }

    pub fn word(&self, slot: &str) -> &str {
        self.slots.get(slot).map_or("", String::as_str)
    }

    fn drawing(&self, slot: &str) -> String {
        format!("{slot}/{}", self.word(slot))
    }

    pub fn as_a_wizard(&self) -> Look {
        Look {
            head: self.drawing("head"),
            face: self.drawing("face"),
            extra: Some(self.drawing("extra")).filter(|_| self.word("extra") != "none"),
            hat: Some(self.drawing("hat")),
            cape: Some(self.drawing("cape")),
            item: self.drawing("staff"),
            shield: None,
            spell: self.drawing("spell"),
            robe: self.word("robe").to_owned(),
            hair: self.word("hair").to_owned(),
            skin: self.word("skin").to_owned(),
            gem: self.word("gem").to_owned(),
        }
    }

    pub fn as_a_warrior(&self, weapon: &str) -> Look {
        let name = weapon.to_lowercase();
        let by_chance = WEAPONS[name.bytes().map(usize::from).sum::<usize>() % WEAPONS.len()];
        let is_named = |(_, words): &(&str, &[&str])| words.iter().any(|word| name.contains(word));
        let (kind, _) = WEAPONS.into_iter().find(is_named).unwrap_or(by_chance);
        Look {
            hat: Some("hat/helm".to_owned()),
            item: format!("weapon/{kind}"),
            shield: Some(self.drawing("shield")),
            ..self.as_a_wizard()
        }
    }
}

/// Returns the character for each name. A member who goes by no name of their own gets a stranger's.
pub async fn characters(
    db: &mut Reader,
    people: &[(Option<PlayerId>, &Name)],
) -> Result<Vec<Character>> {
    let member =
        |&(player, name): &(Option<PlayerId>, &Name)| player.filter(|_| *name != Name::departed());
    let members: Vec<PlayerId> = people.iter().filter_map(member).collect();
    let mut stored: Vec<Stored> = Vec::new();
    if !members.is_empty() {
        stored = db
            .all(Statement::for_players(
                "SELECT id, house, look FROM players WHERE id",
                &members,
                "",
            ))
            .await?;
    }
    let character = |person: &(Option<PlayerId>, &Name)| {
        let Some(player) = member(person) else { return Character::named(person.1) };
        let row = stored.iter().find(|row| row.id == player);
        let choices = row.and_then(|row| Some(row.look.as_ref()?.0.clone())).unwrap_or_default();
        let house = row.and_then(|row| row.house.as_ref()?.parse().ok());
        Character::dealt_to(player).choosing(choices).in_house(house)
    };
    Ok(people.iter().map(character).collect())
}

impl Character {
    pub async fn pair(
        db: &mut Reader,
        players: [Option<PlayerId>; 2],
        names: [&Name; 2],
    ) -> Result<[Self; 2]> {
        let found = characters(db, &[(players[0], names[0]), (players[1], names[1])]).await?;
        Ok([found[0].clone(), found[1].clone()])
    }
}
