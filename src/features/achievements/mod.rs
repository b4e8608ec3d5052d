//! `/achievements` shows the titles that a player has earned. Titles follow from the counts of the
//! player's stats, so only the title that the player wears is stored.

use anyhow::Result;

use crate::chat::{Action, Audience, Button, MenuItem, Screen, Tone, actions};
use crate::db::Reader;
use crate::engine::extensions::{ProfileNote, Shortcut};
use crate::engine::{Account, Caller, Feature, Outcome, Registry, Tx};
use crate::features::shared::hall::profile_button;
use crate::features::shared::progress::rewards::Title;
use crate::features::shared::progress::stats::{StatCounts, StatEvent};
use crate::ids::PlayerId;
use crate::words::{Text, t};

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
        .with(ProfileNote(|_, me, account| Box::pin(async { Ok(worn(me.registry, account)) })))
        .with(Shortcut(|| Button::run("🎖️", t!("achievements-button"), "achievements")))
}

fn name(title: &Title) -> Text {
    Text::message(title.name_key(), Vec::new())
}

fn task(title: &Title) -> Text {
    Text::message(title.stat_key(), Vec::new())
}

fn worn(registry: &Registry, account: &Account) -> Text {
    let worn = registry.all::<Title>().find(|title| Some(title.word) == account.title.as_deref());
    worn.map(|title| t!("title-worn", title = name(title))).into()
}

/// Awards every title whose goal the stat has just reached.
async fn hear(tx: &mut Tx, event: &StatEvent) -> Result<()> {
    let candidates: Vec<&Title> =
        tx.registry.all::<Title>().filter(|title| event.has(title.stat)).collect();
    if candidates.is_empty() {
        return Ok(());
    }
    let counts = StatCounts::of(tx, event.player).await?;
    for title in candidates {
        let before = counts.get(title.stat);
        let now = before + event.times(title.stat);
        if before < title.times() && title.times() <= now {
            award(tx, event.player, title).await?;
        }
    }
    Ok(())
}

/// Tells the player about a new title. A player who wears no title starts wearing this one.
async fn award(tx: &mut Tx, player: PlayerId, title: &Title) -> Result<()> {
    let account = tx.account(player).await?;
    if account.title.is_none() {
        tx.change_account(player, |account| account.title = Some(title.word.to_owned())).await?;
    }
    let news = t!(
        "achievement-earned",
        name = &account.name,
        title = name(title),
        task = task(title),
        times = title.times()
    );
    tx.notify(player, news);
    Ok(())
}

async fn open(db: &mut Reader, me: &Caller, (): ()) -> Outcome {
    let counts = StatCounts::of(db, me.id()).await?;
    Ok(screen(me.registry, &me.account, &counts).post())
}

async fn wear(tx: &mut Tx, me: &Caller, Wear { title: word }: Wear) -> Outcome {
    let counts = StatCounts::of(tx, me.id()).await?;
    if me.registry.all::<Title>().any(|title| title.word == word && is_earned(title, &counts)) {
        tx.change_account(me.id(), |account| account.title = Some(word)).await?;
    }
    let account = tx.account(me.id()).await?;
    Ok(screen(me.registry, &account, &counts).in_place())
}

fn is_earned(title: &Title, counts: &StatCounts) -> bool {
    counts.get(title.stat) >= title.times()
}

fn screen(registry: &Registry, account: &Account, counts: &StatCounts) -> Screen {
    let (earned, mut open): (Vec<&Title>, Vec<&Title>) =
        registry.all::<Title>().partition(|title| is_earned(title, counts));
    let heading = t!("achievements-title", earned = earned.len(), all = earned.len() + open.len());
    // Only the next title for each stat is a goal, and the goals that are most nearly done lead.
    open.dedup_by_key(|title| title.stat);
    open.sort_by_key(|title| (-100 * counts.get(title.stat) / title.times(), title.times()));
    let goal = |title: &&Title| {
        t!(
            "achievement-goal",
            title = name(title),
            task = task(title),
            done = counts.get(title.stat),
            goal = title.times()
        )
    };
    let item = |title: &&Title| {
        MenuItem::new(name(title), Wear { title: title.word.to_owned() }.for_anyone())
    };

    let mut screen = Screen::new(Tone::HALL, heading)
        .block(worn(registry, account))
        .lines(open.iter().take(GOALS_SHOWN).map(goal))
        .buttons([profile_button()])
        .private();
    for (titles, tag) in earned.chunks(TITLES_A_MENU).zip(["first", "second", "third"]) {
        screen = screen.menu(tag, t!("achievements-wear"), titles.iter().map(item));
    }
    screen
}
