//! How every screen names a Pokémon and shows its health.

use super::rules::{Called, Pokemon, Tag, Tags};
use crate::chat::Tone;
use crate::features::shared::species::Species;
use crate::words::{Text, own, t, typed, unbolded};

pub const TONE: Tone = Tone(0x2E_CC_71);

impl From<Tag> for Text {
    fn from(tag: Tag) -> Self {
        match tag {
            Tag::AttackUp => t!("tag-attack", sign = "+"),
            Tag::AttackDown => t!("tag-attack", sign = "-"),
            Tag::HpUp => t!("tag-hp", sign = "+"),
            Tag::HpDown => t!("tag-hp", sign = "-"),
        }
    }
}

/// Each tag comes with a space before it, so that the text can directly follow a name.
impl From<&Tags> for Text {
    fn from(tags: &Tags) -> Self {
        let counted = |&(tag, count): &(Tag, u32)| {
            [own(" "), tag.into(), (count > 1).then(|| own(format!("×{count}"))).into()]
        };
        Self::join(tags.counts().iter().flat_map(counted), "")
    }
}

/// Shows the tags only if there are few, because many tags would drown the sentence. The party
/// screen shows all of them.
fn few_tags(Called(_, tags): &Called) -> Text {
    if tags.are_few() { Text::from(tags) } else { Text::default() }
}

pub fn named(called: &Called) -> Text {
    Text::join([(&called.0).into(), few_tags(called)], "")
}

pub fn with_marks(species: &Species, is_shiny: bool, words: Text) -> Text {
    words.marked(if is_shiny { "✨" } else { "" }).marked(species.element.emoji())
}

pub fn marked(pokemon: &Pokemon, words: Text) -> Text {
    with_marks(&pokemon.species, pokemon.is_shiny, words)
}

/// Puts the species first, for a screen on which a nickname could deceive another member.
pub fn by_species(pokemon: &Pokemon) -> Text {
    let nickname = pokemon.nickname.as_ref().map(|name| t!("quoted", words = typed(name)));
    Text::join([(&pokemon.species.name).into(), nickname.into()], " ")
}

/// Shows a Pokémon's name with its species and all its tags.
pub fn in_full(pokemon: &Pokemon) -> Text {
    let species = &pokemon.species.name;
    let name = match &pokemon.nickname {
        Some(name) => t!("poke-nicknamed", name, species = unbolded(species)),
        None => Text::from(species),
    };
    marked(pokemon, Text::join([name, Text::from(&pokemon.tags)], ""))
}

pub fn stats(pokemon: &Pokemon) -> Text {
    let health = t!("party-stats", level = pokemon.level(), hp = pokemon.hp, max = pokemon.max_hp);
    Text::join([health, t!("party-bonus", bonus = own(format!("{:+}", pokemon.bonus)))], " · ")
}

/// Shows in one line who a Pokémon is, and its health.
pub fn with_hp(pokemon: &Pokemon) -> Text {
    let name = named(&Called::of(pokemon));
    marked(pokemon, t!("poke-with-hp", name, hp = pokemon.hp, max = pokemon.max_hp))
}
