use anyhow::Result;

use super::actions::{
    Back, CUP, ChooseRole, ChooseZone, DropRole, Inspect, PostHere, ROLE, Reschedule, SetupOptions,
    ShowActivity, Switch, TurnItAllOn,
};
use super::activity;
use super::screens::{self, State};
use crate::chat::{Action, Lookup, Screen};
use crate::db::Reader;
use crate::engine::buttons::unknown_button;
use crate::engine::extensions::Advice;
use crate::engine::{Caller, Outcome, Tx, outbox, refusal};
use crate::features::setup::actions::{AskTheTime, Choose, EVERY_POST};
use crate::features::setup::schedules;
use crate::features::setup::screens::PostState;
use crate::features::shared::troubles::{missing_bot, posting_troubles};
use crate::features::shared::zones;
use crate::ids::{ChannelId, ServerId};
use crate::records::servers::champions::{self, Champion};
use crate::records::servers::days;
use crate::records::servers::scheduled_posts::{self, ScheduledPost, SetUp};
use crate::records::servers::settings::{ServerSettings, managed_server};
use crate::schedule::{Schedule, Weekdays};
use crate::words::t;

async fn state(db: &mut Reader, me: &Caller) -> Outcome<State> {
    let server = managed_server(me)?;
    let mut scheduled_posts = Vec::new();
    for post in me.registry.all::<ScheduledPost>() {
        scheduled_posts.push(PostState {
            post,
            schedule: post.schedule_in(db, server).await?,
            next: post.next_in(db, server, me.now()).await?,
            choice: post.choice_in(db, server).await?,
        });
    }
    Ok(State {
        settings: ServerSettings::of(db, Some(server)).await?,
        scheduled_posts,
        champion: Champion::of(db, server).await?,
        troubles: posting_troubles(db, me).await?,
        closed: outbox::closed_channels(db, server).await?,
    })
}

async fn overview(tx: &mut Tx, me: &Caller) -> Outcome<Screen> {
    Ok(screens::overview(me, &state(tx, me).await?))
}

async fn page(db: &mut Reader, me: &Caller, post: &str) -> Outcome {
    let state = state(db, me).await?;
    let screen = match post {
        CUP => screens::cup(&state),
        ROLE => screens::role(me, &state),
        _ => {
            let found = state.scheduled_posts.iter().find(|state| state.post.kind == post);
            screens::scheduled_post(me, &state, found.ok_or_else(unknown_button)?)
        }
    };
    Ok(screen.in_place())
}

fn channel_here(me: &Caller) -> Outcome<ChannelId> {
    managed_server(me)?;
    let cannot_post = || refusal(missing_bot(me).unwrap_or_else(|| t!("setup-cannot-post-here")));
    me.place().open_channel.ok_or_else(cannot_post)
}

async fn use_this_channel(tx: &mut Tx, me: &Caller) -> Outcome<ServerId> {
    let (server, channel) = (managed_server(me)?, channel_here(me)?);
    ServerSettings::change(tx, me, |settings| {
        settings.channel_id = Some(channel);
        settings.setup_language = Some(me.languages.own);
    })
    .await?;
    Ok(server)
}

async fn set_zone(tx: &mut Tx, me: &Caller, wanted: &str) -> Outcome<()> {
    let zone =
        zones::require(wanted, me.now(), |zone| ChooseZone { turns_on: None, zone }.for_anyone())?;
    days::change_zone(tx, me, zone).await
}

pub async fn open(tx: &mut Tx, me: &Caller, SetupOptions { timezone }: SetupOptions) -> Outcome {
    if let Some(Lookup(wanted)) = timezone {
        set_zone(tx, me, &wanted).await?;
    }
    Ok(overview(tx, me).await?.post())
}

pub async fn ask_the_time(_: &mut Reader, me: &Caller, _: AskTheTime) -> Outcome {
    managed_server(me)?;
    Ok(screens::what_time_is_it(me, None).in_place())
}

pub async fn choose_zone(
    tx: &mut Tx,
    me: &Caller,
    ChooseZone { turns_on, zone }: ChooseZone,
) -> Outcome {
    set_zone(tx, me, &zone).await?;
    if turns_on == Some(EVERY_POST) {
        return turn_it_all_on(tx, me, TurnItAllOn {}).await;
    }
    if let Some((post, _)) = numbered_posts(me).find(|&(_, number)| Some(number) == turns_on) {
        return switch(tx, me, Switch { is_on: true, post: post.kind.to_owned() }).await;
    }
    Ok(overview(tx, me).await?.in_place())
}

pub async fn back(tx: &mut Tx, me: &Caller, _: Back) -> Outcome {
    Ok(overview(tx, me).await?.in_place())
}

pub async fn turn_it_all_on(tx: &mut Tx, me: &Caller, _: TurnItAllOn) -> Outcome {
    if tx.calendar.zone_name.is_none() {
        channel_here(me)?;
        return Ok(screens::what_time_is_it(me, Some(EVERY_POST)).in_place());
    }
    let server = use_this_channel(tx, me).await?;
    ServerSettings::change(tx, me, |settings| settings.cup_post = true).await?;
    for scheduled_post in me.registry.all::<ScheduledPost>() {
        if scheduled_post.schedule_in(tx, server).await?.is_none() {
            scheduled_post.turn_on(tx, server, scheduled_post.usual).await?;
        }
    }
    let screen = overview(tx, me).await?;
    tx.emit(SetUp { server }).await?;
    Ok(screen.lead(t!("setup-done")).in_place())
}

pub async fn post_here(tx: &mut Tx, me: &Caller, _: PostHere) -> Outcome {
    use_this_channel(tx, me).await?;
    Ok(overview(tx, me).await?.in_place())
}

pub async fn inspect(db: &mut Reader, me: &Caller, Inspect { post }: Inspect) -> Outcome {
    page(db, me, &post).await
}

fn numbered_posts(me: &Caller) -> impl Iterator<Item = (&'static ScheduledPost, i64)> {
    me.registry.all::<ScheduledPost>().zip(1..)
}

fn post_named(me: &Caller, kind: &str) -> Outcome<&'static ScheduledPost> {
    let found =
        me.registry.all::<ScheduledPost>().find(|scheduled_post| scheduled_post.kind == kind);
    Ok(found.ok_or_else(unknown_button)?)
}

/// Turns one scheduled post on. A server that has no channel yet gets this one.
async fn turn_on(
    tx: &mut Tx,
    me: &Caller,
    scheduled_post: &ScheduledPost,
    schedule: Schedule,
) -> Outcome<()> {
    let server = managed_server(me)?;
    if ServerSettings::of(tx, Some(server)).await?.channel_id.is_none() {
        use_this_channel(tx, me).await?;
    }
    if scheduled_post.schedule_in(tx, server).await? != Some(schedule) {
        scheduled_post.turn_on(tx, server, schedule).await?;
    }
    Ok(())
}

pub async fn switch(tx: &mut Tx, me: &Caller, Switch { is_on, post }: Switch) -> Outcome {
    if post == CUP {
        ServerSettings::change(tx, me, |settings| settings.cup_post = is_on).await?;
    } else if is_on && tx.calendar.zone_name.is_none() {
        let wanted = numbered_posts(me).find(|(numbered, _)| numbered.kind == post);
        return Ok(screens::what_time_is_it(me, wanted.map(|(_, number)| number)).in_place());
    } else if is_on {
        let scheduled_post = post_named(me, &post)?;
        turn_on(tx, me, scheduled_post, scheduled_post.usual).await?;
    } else {
        post_named(me, &post)?.turn_off(tx, managed_server(me)?).await?;
    }
    page(tx, me, &post).await
}

pub async fn reschedule(tx: &mut Tx, me: &Caller, Reschedule { when }: Reschedule) -> Outcome {
    let parts: Vec<&str> = when.split('/').collect();
    let [kind, weekdays, hours] = parts[..] else { return Err(unknown_button().into()) };
    let post = post_named(me, kind)?;
    let parsed = weekdays.parse().ok().zip(hours.parse().ok());
    let schedule = parsed.map(|(weekdays, hours)| Schedule { weekdays: Weekdays(weekdays), hours });
    let schedule = schedule.filter(|&schedule| schedules::is_allowed(post, schedule));
    turn_on(tx, me, post, schedule.ok_or_else(unknown_button)?).await?;
    page(tx, me, kind).await
}

pub async fn choose(tx: &mut Tx, me: &Caller, Choose { post }: Choose) -> Outcome {
    let (kind, choice) = post.split_once('/').ok_or_else(unknown_button)?;
    let post = post_named(me, kind)?;
    if (post.choices)(me.registry).iter().all(|(word, _)| *word != choice) {
        return Err(unknown_button().into());
    }
    post.choose(tx, managed_server(me)?, choice).await?;
    page(tx, me, kind).await
}

fn with_power_over_roles(me: &Caller) -> Outcome<ServerId> {
    let server = managed_server(me)?;
    if me.place().player_manages_roles {
        Ok(server)
    } else {
        Err(refusal(t!("setup-role-needs-power")))
    }
}

pub async fn choose_role(tx: &mut Tx, me: &Caller, ChooseRole { role }: ChooseRole) -> Outcome {
    let server = with_power_over_roles(me)?;
    if !role.is_harmless {
        return Err(refusal(t!("setup-role-has-power")));
    }
    // A server is reviewed for forgetting only if it has a row of settings.
    ServerSettings::change(tx, me, |_| {}).await?;
    champions::choose_role(tx, server, Some(role.id));
    page(tx, me, ROLE).await
}

pub async fn drop_role(tx: &mut Tx, me: &Caller, _: DropRole) -> Outcome {
    champions::choose_role(tx, with_power_over_roles(me)?, None);
    page(tx, me, ROLE).await
}

pub async fn show_activity(db: &mut Reader, me: &Caller, _: ShowActivity) -> Outcome {
    let screen = activity::screen(db, me, managed_server(me)?).await?;
    Ok(screen.buttons([screens::back_button()]).private().in_place())
}

/// Offers `/setup` to a manager whose server has no scheduled post yet.
pub async fn invitation(db: &mut Reader, me: &Caller) -> Result<Option<Advice>> {
    let Ok(server) = managed_server(me) else { return Ok(None) };
    let is_needed =
        me.place().open_channel.is_some() && !scheduled_posts::is_any_on(db, server).await?;
    if !is_needed {
        return Ok(None);
    }
    Ok(Some((t!("setup-invitation"), screens::button())))
}
