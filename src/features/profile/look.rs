//! Lets a member change their character's face, hair and skin, which is free.

use super::pictures;
use crate::chat::{Action, Button, MenuItem, Screen, Tone, actions};
use crate::db::Reader;
use crate::engine::buttons::unknown_button;
use crate::engine::{Account, Caller, Outcome, Tx};
use crate::features::shared::hall::profile_button;
use crate::features::shared::looks::{Character, FEATURES, SKINS};
use crate::words::t;

actions! {
    pub struct OpenMirror = "look.open" {}
    /// A choice is a slot, a dash and a word.
    pub struct ChangeLook = "look.change" { choice: String = arg }
}

pub fn button() -> Button {
    Button::new("🪞", t!("look-button"), OpenMirror {}.for_anyone())
}

pub async fn open(_: &mut Reader, me: &Caller, OpenMirror {}: OpenMirror) -> Outcome {
    Ok(mirror(&me.account).post())
}

pub async fn change(tx: &mut Tx, me: &Caller, ChangeLook { choice }: ChangeLook) -> Outcome {
    let (slot, word) = choice.split_once('-').ok_or_else(unknown_button)?;
    let mut free = FEATURES.into_iter().chain([("skin", &SKINS[..])]);
    if !free.any(|(known, words)| known == slot && words.contains(&word)) {
        return Err(unknown_button().into());
    }
    let choose = |account: &mut Account| {
        account.look.insert(slot.to_owned(), word.to_owned());
    };
    tx.change_account(me.id(), choose).await?;
    Ok(mirror(&tx.account(me.id()).await?).in_place())
}

fn mirror(account: &Account) -> Screen {
    let character = Character::of(account);
    let choosing =
        |slot: &str, word: &str| ChangeLook { choice: format!("{slot}-{word}") }.for_anyone();
    let mut screen = Screen::new(Tone::HALL, t!("look-button").marked("🪞"));
    for (slot, words) in FEATURES {
        let name = |word: &'static str| t!("look-choice", word);
        let current =
            words.iter().copied().find(|&word| word == character.word(slot)).unwrap_or(words[0]);
        let items = words.iter().map(|&word| MenuItem::new(name(word), choosing(slot, word)));
        screen = screen.menu(slot, t!("look-slot", slot, current = name(current)), items);
    }
    let next_skin = SKINS.into_iter().skip_while(|&skin| skin != character.word("skin")).nth(1);
    screen
        .block(t!("look-explained"))
        .picture(pictures::mirror(character.as_a_wizard()))
        .buttons([
            profile_button().next(),
            Button::new("🎨", t!("look-skin"), choosing("skin", next_skin.unwrap_or(SKINS[0]))),
            Button::run("🛍️", t!("shop-button"), "shop"),
        ])
        .private()
}
