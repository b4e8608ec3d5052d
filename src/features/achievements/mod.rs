//! `/achievements`: titles for what a player has done. They follow from the counts of deeds, so
//! nothing is stored but the title that is worn.

mod list;

use anyhow::Result;

use crate::chat::{Action, Audience, Button, MenuItem, Screen, Tone, actions};
use crate::db::Reader;
use crate::engine::parts::{DailyNote, Note, ProfileNote, profile_button};
use crate::engine::{Account, Feature, Outcome, Tx, Visit};
use crate::records::progress::deeds::Did;
use crate::records::progress::scores::Scores;
use crate::words::{Text, t};
use list::{ALL, Achievement};

const GOALS_SHOWN: usize = 5;
const TITLES_A_MENU: usize = 20;

actions! {
    pub struct Wear = "title.wear" { title: String = arg }
}

pub fn feature() -> Feature {
    Feature::new("achievements")
        .command("achievements", Audience::You, open)
        .action(wear)
        .listener(hear)
        .with(ProfileNote(|_, _, account| Box::pin(async { Ok(worn(account)) })))
        .with(DailyNote(|_, _| {
            Box::pin(async {
                Ok(Note::button(Button::run("🎖️", t!("achievements-button"), "achievements")))
            })
        }))
}

fn title(achievement: &Achievement) -> Text {
    t!("achievement-title", title = achievement.word)
}

fn task(achievement: &Achievement) -> Text {
    t!("achievement-task", deed = achievement.deed.name())
}

fn worn(account: &Account) -> Text {
    ALL.iter()
        .find(|one| Some(one.word) == account.title.as_deref())
        .map(|one| t!("title-worn", title = title(one)))
        .into()
}

/// A first title is put on at once.
async fn hear(tx: &mut Tx, did: &Did) -> Result<()> {
    let Some(earned) = ALL.iter().find(|one| (one.deed, one.times) == (did.deed, did.times)) else {
        return Ok(());
    };
    tx.change_account(did.player, |account| {
        account.title = account.title.take().or(Some(earned.word.to_owned()))
    })
    .await?;
    let name = &tx.account(did.player).await?.name;
    let news = t!(
        "achievement-earned",
        name,
        title = title(earned),
        task = task(earned),
        times = earned.times
    );
    tx.notify(did.player, news);
    Ok(())
}

async fn open(db: &mut Reader, me: &Visit, (): ()) -> Outcome {
    Ok(screen(&me.account, &Scores::of(db, me.id()).await?).post())
}

async fn wear(tx: &mut Tx, me: &Visit, Wear { title }: Wear) -> Outcome {
    let scores = Scores::of(tx, me.id()).await?;
    if ALL.iter().any(|one| one.word == title && one.deed.times(&scores) >= one.times) {
        tx.change_account(me.id(), |account| account.title = Some(title)).await?;
    }
    Ok(screen(&tx.account(me.id()).await?, &scores).in_place())
}

fn screen(account: &Account, scores: &Scores) -> Screen {
    let (earned, mut open): (Vec<&Achievement>, Vec<&Achievement>) =
        ALL.iter().partition(|one| one.deed.times(scores) >= one.times);
    open.dedup_by_key(|one| one.deed);
    open.sort_by_key(|one| (-100 * one.deed.times(scores) / one.times, one.times));
    let goal = |one: &&Achievement| {
        t!(
            "achievement-goal",
            title = title(one),
            task = task(one),
            done = one.deed.times(scores),
            goal = one.times
        )
    };
    let item = |one: &&Achievement| {
        MenuItem::new(title(one), Wear { title: one.word.to_owned() }.for_anyone())
    };
    let screen =
        Screen::new(Tone::HALL, t!("achievements-title", earned = earned.len(), all = ALL.len()))
            .block(worn(account))
            .lines(open.iter().take(GOALS_SHOWN).map(goal))
            .buttons([profile_button()])
            .private();
    let menus = earned.chunks(TITLES_A_MENU).zip(["first", "second"]);
    menus.fold(screen, |screen, (titles, tag)| {
        screen.menu(tag, t!("achievements-wear"), titles.iter().map(item))
    })
}
