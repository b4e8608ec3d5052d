//! `/profile`: one card, with a panel from each game.

mod pictures;

use crate::chat::{Audience, Person, Screen, Tone, options};
use crate::db::Reader;
use crate::engine::parts::{ProfileNote, ProfilePanel, game_buttons, profile_button};
use crate::engine::{Account, Feature, Outcome, Visit};
use crate::house::House;
use crate::records::members::preferences::Preferences;
use crate::words::{Text, t};

options! {
    pub struct ProfileOptions { member: Option<Person> }
}

pub fn feature() -> Feature {
    Feature::new("profile").command("profile", Audience::All, profile)
}

async fn profile(db: &mut Reader, me: &Visit, options: ProfileOptions) -> Outcome {
    let account = match options.member.filter(|person| person.id != me.id()) {
        Some(person) => shown_here(db, me, &person).await?,
        None => me.account.clone(),
    };
    let is_public = Preferences::of(db, account.id).await?.public_profile;
    if !is_public && account.id != me.id() {
        return Err(Screen::notice(t!("profile-hidden", name = &account.name))
            .buttons([profile_button()])
            .into());
    }
    let mut notes = vec![account.house.map_or_else(|| t!("profile-no-house"), Text::from)];
    for ProfileNote(note) in me.registry.all() {
        notes.push(note(db, me, &account).await?);
    }
    let mut panels = Vec::new();
    for ProfilePanel(panel) in me.registry.all() {
        panels.push(panel(db, &account).await?);
    }
    let caption = Text::join(notes, " · ");
    let screen = Screen::new(
        Tone::HALL,
        Text::from(&account.name).marked(account.house.map_or("🪪", House::emoji)),
    )
    .lines([caption.clone(), t!("profile-coins", coins = account.coins)])
    .picture(pictures::card(account.clone(), caption, panels).or_in(account.theme));
    let screen = screen.buttons(game_buttons(me.registry));
    Ok(if is_public { screen } else { screen.private() }.post())
}

/// Someone who has played only elsewhere looks the same as someone who never has.
async fn shown_here(db: &mut Reader, me: &Visit, person: &Person) -> Outcome<Account> {
    let has_played_here = |account: &Account| account.membership(me.server()).is_some();
    let account = Account::find(db, person.id).await?.filter(has_played_here);
    Ok(account.ok_or_else(|| {
        Screen::notice(t!("profile-stranger", name = &person.name)).buttons([profile_button()])
    })?)
}
