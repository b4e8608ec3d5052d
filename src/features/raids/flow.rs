//! Opens a raid, fights it when its time comes, and tells its story.

use std::time::Duration;

use anyhow::Result;

use super::raid::{Home, LOBBY, Raid, Raider, STORY, Stage, games};
use super::rules::{Attack, Force, MAX_RAIDERS, Siege};
use super::{prizes, store};
use crate::calendar::Time;
use crate::db::Json;
use crate::dice::{ChaCha, Dice, Seed};
use crate::engine::{Tx, jobs, outbox};
use crate::features::raids::last_call;
use crate::features::raids::raid::{SCHEDULE, USUAL_WAIT};
use crate::features::raids::rules::SMALLEST_PARTY;
use crate::features::shared::contests::fronts::Front;
use crate::features::shared::species;
use crate::ids::{PlayerId, ServerId};
use crate::records::servers::scheduled_posts::{Progress, ScheduledPost, Timing};
use crate::records::servers::settings::ChannelChanged;
use crate::records::servers::{activity, scheduled_posts};
use crate::schedule::{Schedule, Weekdays};
use crate::words::t;

pub const ATTACK: &str = "raid.attack";
pub const SCOUT: &str = "raid.scout";
pub const TELL: &str = "raid.tell";
pub const ALL_FRONTS: usize = 3;
const STORY_IS_NEWS_FOR: Duration = Duration::from_hours(24);
/// The story's result is added once its animation should have ended.
const SUSPENSE: Duration = Duration::from_secs(9);

pub const INVITATION: ScheduledPost = ScheduledPost {
    kind: SCHEDULE,
    name: || t!("raids-name"),
    about: || t!("raids-about"),
    usual: Schedule::new(Weekdays::only(2).and(6), 19),
    timing: Timing::DayAhead,
    choices: |_| Vec::new(),
    work: |tx, server, due| Box::pin(invite(tx, server, due)),
};

pub async fn open(tx: &mut Tx, home: Home, opener: Option<PlayerId>, due: Time) -> Result<Raid> {
    let (campaign, last_day) = store::campaign(tx, home).await?;
    let guess = guess_the_turnout(tx, home).await?;
    // Where several members play, a raid expects enough of them that nobody can start it early alone.
    let turnout = campaign.usual_turnout().unwrap_or(guess).max(guess.min(SMALLEST_PARTY));
    // The foes follow from the campaign, so that nobody can draw another beast.
    let foes = Seed::from_number(home.stored().cast_unsigned()).derive(&campaign.wins.to_string());
    let games = games(tx.registry)?;
    let siege = Siege::draw(games, &campaign, turnout, species::table(), &mut ChaCha::new(foes))?;
    let calendar = home.calendar(tx).await?;
    let not_before = last_day.covers(calendar.today(tx.now)).then(|| calendar.end_of(last_day));
    let due = due.max(not_before.unwrap_or(due));
    let raid = Raid {
        id: tx.new_id(),
        home,
        opener,
        venue: tx.venue,
        stage: Stage::Open,
        opened_at: tx.now,
        due,
        latest_start: if opener.is_some() { due.max(tx.now.plus(USUAL_WAIT)) } else { due },
        not_before,
        seed: tx.dice.seed(),
        siege,
        attack: None,
        fronts_told: None,
    };
    store::save_campaign(tx, home, &campaign, last_day);
    store::save(tx, &raid);
    jobs::schedule(tx, ATTACK, raid.id, due);
    jobs::schedule(tx, SCOUT, raid.id, raid.halfway());
    last_call::plan(tx, &raid);
    Ok(raid)
}

/// A server's first raid expects three in five of those who played on its busiest day of the last week.
async fn guess_the_turnout(tx: &mut Tx, home: Home) -> Result<usize> {
    let Home::Server(server) = home else { return Ok(1) };
    let a_week_ago = tx.server_day().plus(-7);
    let days = activity::since(tx, server, a_week_ago).await?;
    let busiest = days.iter().map(|day| day.members).max().unwrap_or(0);
    Ok((3 * busiest as usize).div_ceil(5).clamp(1, MAX_RAIDERS))
}

/// A raid that is open already keeps the time that it has announced. If a member has opened it for that
/// day or later, it becomes the scheduled one.
async fn invite(tx: &mut Tx, server: ServerId, due: Time) -> Result<Progress> {
    let home = Home::Server(server);
    let registry = tx.registry;
    let raid = match store::open_at(tx, registry, home).await? {
        Some(raid) if tx.calendar.date_at(raid.due) < tx.calendar.date_at(due) => {
            return Ok(Progress::HeldUp);
        }
        Some(raid) if raid.opener.is_none() => return Ok(Progress::Done),
        Some(raid) => Raid { venue: tx.venue, opener: None, ..raid },
        None => open(tx, home, None, due).await?,
    };
    store::save(tx, &raid);
    outbox::announce(tx, raid.venue, raid.subject(LOBBY), raid.due).await?;
    Ok(Progress::Done)
}

/// A raid that the bot has opened follows the server's channel.
pub async fn hear_new_channel(
    tx: &mut Tx,
    &ChannelChanged { server, channel }: &ChannelChanged,
) -> Result<()> {
    let registry = tx.registry;
    let open = store::open_at(tx, registry, Home::Server(server)).await?;
    let Some(mut raid) = open.filter(|raid| raid.opener.is_none()) else { return Ok(()) };
    raid.venue.channel_id = channel;
    store::save(tx, &raid);
    outbox::announce_again(tx, raid.venue, raid.subject(LOBBY), raid.due).await
}

/// Does whatever has fallen due: the scout's report, and then the attack or a longer wait.
pub async fn catch_up(tx: &mut Tx, raid: &mut Raid) -> Result<()> {
    let mut is_scout_due = raid.siege.plan.scouted.is_none() && raid.halfway() <= tx.now;
    if raid.stage != Stage::Open || !(is_scout_due || raid.is_overdue(tx.now)) {
        return Ok(());
    }
    let party = store::party(tx, raid, None).await?;
    let is_ready = party.is_ready(&raid.siege);
    // A raid that is likely to wait keeps its scout until the middle of that longer wait.
    let later = Time(raid.opened_at.0.midpoint(raid.latest_start.0));
    if is_scout_due && !is_ready && tx.now < later {
        is_scout_due = false;
        jobs::schedule(tx, SCOUT, raid.id, later);
    }
    if is_scout_due {
        raid.siege.plan.scout(party.front_to_scout(&raid.siege), raid.seed);
    }
    if raid.is_overdue(tx.now) {
        if is_ready || raid.latest_start <= tx.now {
            return attack(tx, raid).await;
        }
        raid.due = raid.latest_start;
        jobs::schedule(tx, ATTACK, raid.id, raid.due);
        last_call::plan(tx, raid);
    }
    store::save(tx, raid);
    raid.refresh_the_lobby(tx, None).await
}

/// Fights the raid, and pays the first of its raiders.
pub async fn attack(tx: &mut Tx, raid: &mut Raid) -> Result<()> {
    jobs::cancel(tx, ATTACK, raid.id).await?;
    jobs::cancel(tx, SCOUT, raid.id).await?;
    raid.refresh_the_lobby(tx, None).await?;
    last_call::close(tx, raid).await?;
    raid.due = raid.due.min(tx.now);
    let mut raiders = store::unpaid(tx, raid.id, MAX_RAIDERS).await?;
    if raiders.is_empty() {
        raid.stage = Stage::Deserted;
        store::save(tx, raid);
        return Ok(());
    }

    let sent = raiders.iter().map(|raider| (raider.front, raider.fighter.0.build.clone()));
    let attack = Attack::fight(&raid.siege, sent.collect(), raid.seed)?;
    raid.stage = Stage::Fought;
    note_the_turns(tx, raid, &attack, &mut raiders).await?;
    note_in_the_campaign(tx, raid, &attack).await?;
    raid.attack = Some(attack);
    store::save(tx, raid);
    prizes::pay_some(tx, raid).await
}

/// Neither an early attack nor a lone raider makes the next keep smaller than the server's players call for.
async fn note_in_the_campaign(tx: &mut Tx, raid: &Raid, attack: &Attack) -> Result<()> {
    let (mut campaign, mut last_day) = store::campaign(tx, raid.home).await?;
    let plan = &raid.siege.plan;
    let at_least = if raid.due < raid.latest_start {
        plan.turnout
    } else if attack.members == 1 {
        plan.turnout.min(guess_the_turnout(tx, raid.home).await?)
    } else {
        0
    };
    campaign.note_turnout(attack.members.max(at_least));

    if attack.counts(plan) {
        last_day = raid.home.calendar(tx).await?.today(raid.due);
        if attack.is_won() {
            campaign.note_win(attack.fronts_taken() == Front::ALL.len());
        } else {
            campaign.note_loss();
        }
    }
    store::save_campaign(tx, raid.home, &campaign, last_day);
    Ok(())
}

/// Stores each raider's place, and wears their own warriors down.
async fn note_the_turns(
    tx: &mut Tx,
    raid: &Raid,
    attack: &Attack,
    raiders: &mut [Raider],
) -> Result<()> {
    for (place, raider) in raiders.iter_mut().enumerate() {
        raider.place = Some(place);
        store::save_raider(tx, raider);
    }
    for turn in attack.turns.iter().filter(|turn| turn.force != Force::ShutOut) {
        if let Some(Raider { player_id, fighter: Json(fighter), .. }) = raiders.get(turn.place)
            && let Some(earnest) = raid.siege.in_earnest(turn.front, fighter)
        {
            (earnest.wear)(tx, *player_id, fighter, turn.left).await?;
        }
    }
    Ok(())
}

/// The story gets a new message only where a manager has turned raids on. Elsewhere, the lobby's
/// message turns into the story.
pub async fn keep_time(tx: &mut Tx, id: i64) -> Result<()> {
    let registry = tx.registry;
    let found = store::load(tx, registry, id).await?;
    let Some(mut raid) = found.filter(|raid| raid.stage == Stage::Open) else { return Ok(()) };
    catch_up(tx, &mut raid).await?;
    if let Home::Server(server) = raid.home
        && raid.stage == Stage::Fought
        && raid.venue.channel_id.is_some()
        && scheduled_posts::is_on(tx, server, SCHEDULE).await?
    {
        outbox::announce(tx, raid.venue, raid.subject(STORY), raid.due.plus(STORY_IS_NEWS_FOR))
            .await?;
        let end = tx.now.plus(SUSPENSE);
        jobs::schedule(tx, TELL, raid.id, end);
        store::save(tx, &Raid { fronts_told: Some(0), ..raid });
    }
    Ok(())
}

pub async fn tell_the_result(tx: &mut Tx, id: i64) -> Result<()> {
    let registry = tx.registry;
    let Some(raid) = store::load(tx, registry, id).await? else { return Ok(()) };
    outbox::refresh(tx, raid.subject(STORY)).await?;
    store::save(tx, &Raid { fronts_told: Some(ALL_FRONTS), ..raid });
    Ok(())
}
