//! Each player has three quests a day, and one a week. Quests begin with the player's
//! first move, and pay as soon as they are done.

mod rules;
mod store;

use anyhow::Result;

use crate::calendar::Time;
use crate::chat::Button;
use crate::db::Reader;
use crate::engine::extensions::{Advice, DailyNote, Rank, Table, Waiting};
use crate::engine::{Account, Caller, Feature, Registry, Tx};
use crate::features::shared::progress::path;
use crate::features::shared::progress::rewards::Quest;
use crate::features::shared::progress::stats::StatEvent;
use crate::ids::PlayerId;
use crate::records::ledger::{self, Reason};
use crate::words::{Text, t};
use rules::{QUEST_PRIZE, QuestLog, WEEKLY_GOAL, WEEKLY_PRIZE};

pub fn feature() -> Feature {
    Feature::new("quests")
        .listener(hear)
        .with(Waiting { rank: Rank::FirstSteps, find: |db, me| Box::pin(first_step(db, me)) })
        .with(Waiting { rank: Rank::Quest, find: |db, me| Box::pin(next_quest(db, me)) })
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
    let may_be_unsaved = log.progress == [0; 3];
    let mut has_changed = may_be_unsaved;
    for (place, quest) in log.quests(&all_quests(tx.registry)).into_iter().enumerate() {
        let times = quest.stats.iter().map(|&stat| event.times(stat)).max().unwrap_or(0);
        if times == 0 || log.progress[place] >= quest.times {
            continue;
        }
        has_changed = true;
        log.progress[place] = quest.times.min(log.progress[place] + times as u32);
        if log.progress[place] == quest.times {
            log.done_this_week += 1;
            // A newcomer has yet to hear of quests.
            let news = if log.round == 0 {
                t!("quest-first-done", name = &account.name, coins = QUEST_PRIZE)
            } else {
                t!("quest-done", name = &account.name, coins = QUEST_PRIZE)
            };
            tx.notify(event.player, news);
            path::note_a_step(tx, event.player).await?;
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

fn with_progress(task: Text, done: u32, goal: u32) -> Text {
    if done == 0 || done >= goal { task } else { t!("quest-progress", task, done, goal) }
}

/// Returns the first quest that is still open, and how often it has been done.
fn open_quest(log: &QuestLog, registry: &Registry) -> Option<(Quest, u32)> {
    let mut quests = log.quests(&all_quests(registry)).into_iter().zip(log.progress);
    quests.find(|(quest, done)| *done < quest.times)
}

fn button(quest: &Quest) -> Button {
    Button::run("▶️", (quest.task)(), quest.command)
}

/// A player's first three quests are their path through the three games.
async fn first_step(db: &mut Reader, me: &Caller) -> Result<Option<Advice>> {
    let log = todays_log(db, &me.account, me.now()).await?.filter(|log| log.round == 0);
    let open = log.and_then(|log| open_quest(&log, me.registry));
    Ok(open.map(|(quest, _)| (t!("quest-first-step", command = quest.command), button(&quest))))
}

async fn next_quest(db: &mut Reader, me: &Caller) -> Result<Option<Advice>> {
    let log = todays_log(db, &me.account, me.now()).await?;
    let Some((quest, done)) = log.and_then(|log| open_quest(&log, me.registry)) else {
        return Ok(None);
    };
    let task = with_progress((quest.task)(), done, quest.times);
    Ok(Some((t!("quest-next", task, coins = QUEST_PRIZE), button(&quest))))
}

async fn list(db: &mut Reader, me: &Caller) -> Result<Text> {
    let Some(log) = todays_log(db, &me.account, me.now()).await? else {
        return Ok(Text::default());
    };
    let line = |task: Text, done: u32, goal: u32| {
        with_progress(task, done, goal).marked(if done >= goal { "✅" } else { "⬜" })
    };
    let mut lines = vec![t!("quest-heading", coins = QUEST_PRIZE)];
    for (quest, done) in log.quests(&all_quests(me.registry)).into_iter().zip(log.progress) {
        lines.push(line((quest.task)(), done, quest.times));
    }
    if log.round > 0 {
        let weekly_task = t!("quest-weekly", goal = WEEKLY_GOAL, coins = WEEKLY_PRIZE);
        lines.push(line(weekly_task, log.done_this_week, WEEKLY_GOAL));
    }
    Ok(Text::lines(lines))
}
