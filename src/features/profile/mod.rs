//! `/profile` shows a player's card, which has a panel from each game.

mod look;
mod pictures;

use anyhow::Result;

use crate::cards::Picture;
use crate::chat::{Audience, Person, Screen, Tone, actions, options};
use crate::db::Reader;
use crate::engine::buttons::game_buttons;
use crate::engine::extensions::{ProfileNote, ProfilePanel};
use crate::engine::{Account, Caller, Feature, Outcome, Registry, Tx};
use crate::features::shared::hall::profile_button;
use crate::features::shared::house::House;
use crate::features::shared::looks::Company;
use crate::features::shared::sharing;
use crate::records::members::preferences::Preferences;
use crate::words::{Text, t};

options! {
    pub struct ProfileOptions { member: Option<Person> }
}

actions! {
    pub struct ShareProfile = "profile.share" {}
}

pub fn feature() -> Feature {
    Feature::new("profile")
        .command("profile", Audience::All, profile)
        .also_on_members()
        .action(share)
        .action(look::open)
        .action(look::change)
}

async fn profile(db: &mut Reader, me: &Caller, options: ProfileOptions) -> Outcome {
    let account = match options.member.filter(|person| person.id != me.id()) {
        Some(person) => shown_here(db, me, &person).await?,
        None => me.account.clone(),
    };
    let is_public = Preferences::of(db, account.id).await?.public_profile;
    if !is_public && account.id != me.id() {
        let hidden = Screen::notice(t!("profile-hidden", name = &account.name));
        return Err(hidden.buttons([profile_button()]).into());
    }

    let caption = caption(db, me, &account).await?;
    let card = card(db, &account, me.registry, caption.clone()).await?;
    let title = Text::from(&account.name).marked(House::of(&account).map_or("🪪", House::emoji));
    let mut screen = Screen::new(Tone::HALL, title)
        .lines([caption, t!("profile-coins", coins = account.coins)])
        .picture(card)
        .buttons(game_buttons(me.registry).into_iter().chain([look::button()]));
    if !is_public {
        screen = screen.private();
    } else if account.id == me.id() {
        screen = screen.shareable(&ShareProfile {});
    }
    Ok(screen.post())
}

async fn share(tx: &mut Tx, me: &Caller, _: ShareProfile) -> Outcome {
    let own = profile(tx, me, ProfileOptions { member: None }).await?.screen;
    sharing::share(tx, me, "profile", own).await
}

/// Loads another member's account. A member who has played only in other servers gets the same
/// refusal as a member who has never played.
async fn shown_here(db: &mut Reader, me: &Caller, person: &Person) -> Outcome<Account> {
    let has_played_here = |account: &Account| account.membership(me.server()).is_some();
    let account = Account::find(db, person.id).await?.filter(has_played_here);
    let Some(account) = account else {
        let stranger = Screen::notice(t!("profile-stranger", name = &person.name));
        return Err(stranger.buttons([profile_button()]).into());
    };
    Ok(account)
}

async fn caption(db: &mut Reader, me: &Caller, account: &Account) -> Result<Text> {
    let mut notes = vec![House::of(account).map_or(t!("profile-no-house"), Text::from)];
    for ProfileNote(note) in me.registry.all() {
        notes.push(note(db, me, account).await?);
    }
    Ok(Text::join(notes, " · "))
}

async fn card(
    db: &mut Reader,
    account: &Account,
    registry: &Registry,
    caption: Text,
) -> Result<Picture> {
    let mut panels = Vec::new();
    for ProfilePanel(panel) in registry.all() {
        panels.push(panel(db, account).await?);
    }
    Ok(pictures::card(account, Company::of(db, registry, account).await?, caption, panels))
}
