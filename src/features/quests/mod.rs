//! Three quests a day and one a week. They begin with a player's first `/daily`, and pay by themselves.

mod rules;
mod store;

use anyhow::Result;

use crate::chat::Button;
use crate::db::Reader;
use crate::engine::parts::{DailyNote, Note, Table};
use crate::engine::{Feature, Tx, Visit};
use crate::records::deeds::{Deed, Did};
use crate::records::ledger::{self, Reason};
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

/// Whoever has erased an account today cannot collect `/daily`, and so has no quests.
async fn hear(tx: &mut Tx, &Did { player, deed, .. }: &Did) -> Result<()> {
    if deed != Deed::Daily && !rules::is_ever_wanted(deed) {
        return Ok(());
    }
    let today = tx.today();
    let log = store::load(tx, player).await?.or((deed == Deed::Daily).then(|| Log::first(today)));
    let Some(mut log) = log.map(|log| log.on(today)) else { return Ok(()) };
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
        let name = &tx.account(player).await?.name;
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
    let Some(log) = store::load(db, me.id()).await?.map(|log| log.on(me.today())) else {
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
