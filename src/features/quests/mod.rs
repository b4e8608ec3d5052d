//! Three quests a day and one a week. They begin with a player's first move, and pay by themselves.

mod rules;
mod store;

use anyhow::Result;

use crate::calendar::Day;
use crate::chat::Button;
use crate::db::Reader;
use crate::engine::parts::{DailyNote, Note, Table};
use crate::engine::{Account, Feature, Tx, Visit};
use crate::records::economy::ledger::{self, Reason};
use crate::records::progress::deeds::{Deed, Did};
use crate::words::{Text, t};
use rules::{Log, QUEST_PRIZE, Quest, WEEKLY_GOAL, WEEKLY_PRIZE};

pub fn feature() -> Feature {
    Feature::new("quests")
        .listener(hear)
        .with(DailyNote(|db, me| Box::pin(list(db, me))))
        .with(Table::personal("quests"))
}

fn task(quest: Quest) -> Text {
    t!("quest", deed = quest.deed.name(), times = quest.times)
}

/// Whoever has erased an account today has no quests.
async fn todays_log(db: &mut Reader, account: &Account, today: Day) -> Result<Option<Log>> {
    if account.has_forfeited(today) {
        return Ok(None);
    }
    let stored = store::load(db, account.id).await?;
    Ok(Some(stored.map_or(Log::first(today), |log| log.on(today))))
}

/// Collecting `/daily` counts for no quest, but makes the day one on which the player had quests.
async fn hear(tx: &mut Tx, &Did { player, deed, .. }: &Did) -> Result<()> {
    if deed != Deed::Daily && !rules::is_ever_wanted(deed) {
        return Ok(());
    }
    let today = tx.today();
    let account = tx.account(player).await?;
    let Some(mut log) = todays_log(tx, &account, today).await? else { return Ok(()) };
    let Some(place) = log.wanting(deed) else {
        if deed == Deed::Daily {
            store::save(tx, player, &log);
        }
        return Ok(());
    };
    log.progress[place] += 1;
    let quest = log.quests()[place];
    if log.progress[place] == quest.times {
        log.done_this_week += 1;
        let name = &account.name;
        tx.notify(player, t!("quest-done", name, task = task(quest), coins = QUEST_PRIZE));
        let mut prize = QUEST_PRIZE;
        if log.done_this_week == WEEKLY_GOAL {
            tx.notify(player, t!("quest-week-done", coins = WEEKLY_PRIZE));
            prize += WEEKLY_PRIZE;
        }
        ledger::earn(tx, player, prize, Reason("quest")).await?;
    }
    store::save(tx, player, &log);
    Ok(())
}

async fn list(db: &mut Reader, me: &Visit) -> Result<Note> {
    let Some(log) = todays_log(db, &me.account, me.today()).await? else {
        return Ok(Note::default());
    };
    let line = |task: Text, done: u32, goal: u32| match done {
        _ if done >= goal => task.marked("✅"),
        0 => task.marked("⬜"),
        _ => t!("quest-progress", task, done, goal).marked("⬜"),
    };
    let quests = || log.quests().into_iter().zip(log.progress);
    let daily = quests().map(|(quest, done)| line(task(quest), done, quest.times));
    let weekly = line(
        t!("quest-weekly", goal = WEEKLY_GOAL, coins = WEEKLY_PRIZE),
        log.done_this_week,
        WEEKLY_GOAL,
    );
    let open = quests()
        .filter(|(quest, done)| *done < quest.times)
        .map(|(quest, _)| Button::run("📜", task(quest), quest.command));
    Ok(Note {
        text: Text::lines(
            [t!("quest-heading", coins = QUEST_PRIZE)].into_iter().chain(daily).chain([weekly]),
        ),
        buttons: open.collect(),
    })
}
