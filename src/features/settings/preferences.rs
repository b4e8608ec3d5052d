//! `/preferences` shows and changes a member's own settings.

use super::languages;
use crate::chat::{Action, Button, ButtonId, Lookup, Screen, Tone, actions, choice_name, options};
use crate::db::Reader;
use crate::engine::buttons::play_button;
use crate::engine::{Account, Caller, Outcome, Tx};
use crate::features::shared::alerts::Alert;
use crate::features::shared::{alerts, zones};
use crate::records::members::preferences::Preferences;
use crate::words::t;

options! {
    pub struct Changes {
        challenges: Option<bool>,
        public_profile: Option<bool>,
        language: Option<String> = languages::choices(),
        timezone: Option<Lookup>,
    }
}

actions! {
    pub struct AskMyTime = "preferences.time" {}
    pub struct ChooseHome = "preferences.zone" { zone: String = arg }
}

fn choosing(zone: String) -> ButtonId {
    ChooseHome { zone }.for_anyone()
}

pub async fn ask_the_time(_: &mut Reader, me: &Caller, _: AskMyTime) -> Outcome {
    let screen = Screen::new(Tone::HALL, t!("zone-question")).block(t!("preferences-why-the-time"));
    let back = Button::run("↩️", t!("setup-back"), "preferences");
    Ok(zones::with_menus(screen, me.now(), choosing).buttons([back]).private().in_place())
}

pub async fn choose_home(tx: &mut Tx, me: &Caller, ChooseHome { zone }: ChooseHome) -> Outcome {
    move_home(tx, me, &zone).await?;
    Ok(overview(tx, me).await?.in_place())
}

async fn move_home(tx: &mut Tx, me: &Caller, wanted: &str) -> Outcome<()> {
    let calendar =
        me.account.calendar.moved_to(zones::require(wanted, me.now(), choosing)?, me.now());
    Ok(tx.change_account(me.id(), |account| account.calendar = calendar).await?)
}

pub async fn configure(tx: &mut Tx, me: &Caller, changes: Changes) -> Outcome {
    let old = Preferences::of(tx, me.id()).await?;
    let new = Preferences {
        challenges: changes.challenges.unwrap_or(old.challenges),
        public_profile: changes.public_profile.unwrap_or(old.public_profile),
    };
    let language = languages::after(me.account.language, changes.language);
    tx.change_account(me.id(), |account| account.language = language).await?;
    new.save(tx, me.id());
    if let Some(Lookup(wanted)) = changes.timezone {
        move_home(tx, me, &wanted).await?;
    }
    Ok(overview(tx, me).await?.post())
}

async fn overview(tx: &mut Tx, me: &Caller) -> Outcome<Screen> {
    let Account { language, calendar, .. } = tx.account(me.id()).await?;
    let Preferences { challenges, public_profile } = Preferences::of(tx, me.id()).await?;
    let time = t!("setup-time", time = zones::local_time(&calendar, me.now()), is_known = true);
    let lines = [
        t!("preferences-challenges", on = challenges),
        t!("preferences-profile", on = public_profile),
        match language {
            Some(language) => t!("preferences-language", language = choice_name(language.tag())),
            None => t!("preferences-no-language"),
        },
        time.only_if(calendar.zone_name.is_some()),
        t!("preferences-next-day", when = calendar.end_of(calendar.today(me.now()))),
    ];
    let screen = Screen::new(Tone::HALL, t!("preferences-title"))
        .lines(lines)
        .footer(t!("preferences-footer"));
    let zone = Button::new("🕘", t!("setup-choose-zone"), AskMyTime {}.for_anyone());
    let alerts = alerts::of_member(tx, me).await?.into_iter().map(Alert::stop_button);
    Ok(screen.buttons([play_button().next(), zone].into_iter().chain(alerts)).private())
}
