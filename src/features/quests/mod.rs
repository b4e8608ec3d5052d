//! Each player has three or four quests a day, and one a week. Quests begin with the player's
//! first move, and pay as soon as they are done.

mod rules;
mod store;

use anyhow::Result;

use crate::calendar::Time;
use crate::chat::Button;
use crate::db::Reader;
use crate::engine::extensions::{DailyNote, Note, Table};
use crate::engine::{Account, Caller, Feature, Registry, Tx};
use crate::features::shared::progress::rewards::{Course, Quest};
use crate::features::shared::progress::stats::StatEvent;
use crate::ids::PlayerId;
use crate::records::economy::ledger::{self, Reason};
use crate::words::{Text, t};
use rules::{QUEST_PRIZE, QuestLog, WEEKLY_GOAL, WEEKLY_PRIZE};

pub fn feature() -> Feature {
    Feature::new("quests")
        .listener(hear)
        .with(DailyNote(|db, me| Box::pin(list(db, me))))
        .with(Table::personal("quests"))
}

fn all_quests(registry: &Registry) -> Vec<Quest> {
    registry.all::<Quest>().copied().collect()
}

/// Returns `None` for a player who erased an account today, since they get no quests that day.
async fn todays_log(db: &mut Reader, account: &Account, now: Time) -> Result<Option<QuestLog>> {
    if account.has_forfeited(now) {
        return Ok(None);
    }
    let today = account.today(now);
    let stored = store::load(db, account.id).await?;
    let log = match stored {
        Some(log) => log.on(today),
        None => QuestLog::first(today),
    };
    Ok(Some(log))
}

/// Counts a stat towards today's quests. Even a stat that fits no quest saves today's log, so that
/// the player gets the next quests tomorrow.
async fn hear(tx: &mut Tx, event: &StatEvent) -> Result<()> {
    let now = tx.now;
    let account = tx.account(event.player).await?;
    let Some(mut log) = todays_log(tx, &account, now).await? else { return Ok(()) };
    let may_be_unsaved = log.progress == [0; 4];
    let mut has_changed = may_be_unsaved;
    for (place, quest) in log.quests(&all_quests(tx.registry)).into_iter().enumerate() {
        let lacks_company = quest.course == Course::Together && !event.has_company;
        if !event.has(quest.stat) || lacks_company || log.progress[place] >= quest.times {
            continue;
        }
        has_changed = true;
        log.progress[place] = quest.times.min(log.progress[place] + event.times(quest.stat) as u32);
        if log.progress[place] == quest.times {
            log.done_this_week += 1;
            let task = (quest.task)();
            let news = t!("quest-done", name = &account.name, task, coins = QUEST_PRIZE);
            tx.notify(event.player, news);
            pay(tx, event.player, &log).await?;
        }
    }
    if has_changed {
        store::save(tx, event.player, &log);
    }
    Ok(())
}

async fn pay(tx: &mut Tx, player: PlayerId, log: &QuestLog) -> Result<()> {
    let mut prize = QUEST_PRIZE;
    if log.done_this_week == WEEKLY_GOAL {
        tx.notify(player, t!("quest-week-done", coins = WEEKLY_PRIZE));
        prize += WEEKLY_PRIZE;
    }
    ledger::earn(tx, player, prize, Reason("quest")).await
}

/// A quest that needs another member is only shown where one has played today or yesterday.
async fn has_company(db: &mut Reader, me: &Caller) -> Result<bool> {
    let Some(server) = me.server() else { return Ok(false) };
    store::has_company(db, server, me.id(), me.server_day().plus(-1)).await
}

async fn list(db: &mut Reader, me: &Caller) -> Result<Note> {
    let Some(log) = todays_log(db, &me.account, me.now()).await? else {
        return Ok(Note::default());
    };
    let line = |task: Text, done: u32, goal: u32| {
        if done >= goal {
            task.marked("✅")
        } else if done == 0 {
            task.marked("⬜")
        } else {
            t!("quest-progress", task, done, goal).marked("⬜")
        }
    };

    let mut lines = vec![t!("quest-heading", coins = QUEST_PRIZE)];
    let mut buttons = Vec::new();
    let quests = log.quests(&all_quests(me.registry));
    for (quest, done) in quests.into_iter().zip(log.progress) {
        if quest.course == Course::Together && done == 0 && !has_company(db, me).await? {
            continue;
        }
        lines.push(line((quest.task)(), done, quest.times));
        if done < quest.times {
            buttons.push(Button::run("📜", (quest.task)(), quest.command));
        }
    }

    let weekly_task = t!("quest-weekly", goal = WEEKLY_GOAL, coins = WEEKLY_PRIZE);
    lines.push(line(weekly_task, log.done_this_week, WEEKLY_GOAL));
    Ok(Note { text: Text::lines(lines), buttons })
}
