//! This module handles the adventure's commands and button presses.

use anyhow::Result;

use super::actions::{Choose, Goal, Show, ShowFightLog, Start, Tend};
use super::kinds::{GYM, LURE, WILD};
use super::rules::{Circumstances, DAILY_EARNINGS, Report};
use super::screens::{self, View};
use super::{scores, stats};
use crate::chat::Screen;
use crate::db::Reader;
use crate::engine::allowances::Allowance;
use crate::engine::{Caller, Outcome, Tx, refusal};
use crate::features::adventure::actions::ShareScene;
use crate::features::shared::contests::ending::Ending;
use crate::features::shared::contests::fights::FightRecord;
use crate::features::shared::pokemon::rules::regions::GYMS_A_REGION;
use crate::features::shared::pokemon::rules::wild::Today;
use crate::features::shared::pokemon::rules::{Choice, End, Fight, News, Scene, Trainer, regions};
use crate::features::shared::pokemon::stats::{CAUGHT, SHINY};
use crate::features::shared::pokemon::store::Saved;
use crate::features::shared::pokemon::{catches, ranch, sightings, store};
use crate::features::shared::progress::stats::StatEvent;
use crate::features::shared::progress::{path, standings};
use crate::features::shared::spending::supplies::Stock;
use crate::features::shared::{news, sharing, species};
use crate::ids::PlayerId;
use crate::records::ledger::{self, Reason};
use crate::words::t;

const EARNINGS: Allowance = Allowance::daily("adventure", DAILY_EARNINGS);

pub async fn look(db: &mut Reader, me: &Caller, goal: Goal) -> Outcome {
    Ok(match store::load(db, me.id()).await? {
        Some(saved) => screens::toward(&View::new(me, me.account.coins, &saved), goal).post(),
        None => screens::starter_choice(me.id(), goal).post(),
    })
}

pub async fn show(db: &mut Reader, me: &Caller, Show { goal }: Show) -> Outcome {
    Ok(look(db, me, goal).await?.screen.in_place())
}

pub async fn show_log(db: &mut Reader, me: &Caller, _: ShowFightLog) -> Outcome {
    match store::load(db, me.id()).await?.map(|saved| saved.trainer.scene) {
        Some(Scene::After(fight, _) | Scene::Release(fight)) => {
            Ok(screens::log::replay(&fight).private().post())
        }
        _ => Err(refusal(t!("poke-log-is-older"))),
    }
}

pub async fn share(tx: &mut Tx, me: &Caller, ShareScene { step }: ShareScene) -> Outcome {
    let saved = store::load(tx, me.id()).await?.filter(|saved| saved.step == step);
    let saved = saved.ok_or_else(|| refusal(t!("share-moved-on")))?;
    let Screen { tone, title, picture, .. } =
        screens::current(&View::new(me, me.account.coins, &saved));
    let description = picture.as_ref().map(|picture| picture.alt.clone());
    let scene =
        Screen { picture, ..Screen::new(tone, title) }.instead_of_the_picture(description.into());
    sharing::share(tx, me, &step.to_string(), scene).await
}

pub async fn go(tx: &mut Tx, me: &Caller, goal: Goal) -> Outcome {
    Ok(match store::load(tx, me.id()).await? {
        Some(saved) => pursue(tx, me, saved, goal).await?.post(),
        None => screens::starter_choice(me.id(), goal).post(),
    })
}

/// Does what a command asks for if that is legal, and then shows the trainer's situation.
async fn pursue(tx: &mut Tx, me: &Caller, mut saved: Saved, goal: Goal) -> Outcome<Screen> {
    let wanted = match goal {
        Goal::Catch => Some(Choice::Search),
        Goal::Gym => Some(Choice::Gym),
        Goal::Map | Goal::Party => None,
    };
    if let Some(choice) = wanted
        && saved.trainer.choices(me.account.coins, species::table()).contains(&choice)
    {
        apply(tx, me, &mut saved, choice).await?;
    }
    Ok(screens::toward(&view(tx, me, &saved).await?, goal))
}

pub async fn start(tx: &mut Tx, me: &Caller, Start { pick }: Start) -> Outcome {
    if let Some(saved) = store::load(tx, me.id()).await? {
        return Ok(screens::current(&view(tx, me, &saved).await?).in_place());
    }
    let starter = species::table().starter(pick.element);
    let mut saved =
        Saved::new(Trainer::new(starter.clone(), species::table(), &mut tx.dice), me.new_step());
    store::save(tx, me.id(), &mut saved).await?;
    sightings::note(tx, me.id(), &starter.name, true).await?;
    Ok(pursue(tx, me, saved, pick.goal).await?.in_place())
}

pub async fn choose(tx: &mut Tx, me: &Caller, Choose { step, choice }: Choose) -> Outcome {
    decide(tx, me, step, &choice, screens::current).await
}

pub async fn tend(tx: &mut Tx, me: &Caller, Tend { step, choice }: Tend) -> Outcome {
    let party_or_fight = |view: &View<'_>| match view.trainer.scene {
        Scene::Roaming(ref news) if !matches!(news[..], [News::Evolved { .. }]) => {
            view.party().lead(view.news())
        }
        _ => screens::current(view),
    };
    decide(tx, me, step, &choice, party_or_fight).await
}

/// Makes a choice and draws the result. An outdated or illegal choice changes nothing, and the
/// current state is drawn again.
async fn decide(
    tx: &mut Tx,
    me: &Caller,
    step: i64,
    word: &str,
    draw: fn(&View<'_>) -> Screen,
) -> Outcome {
    let Some(mut saved) = store::load(tx, me.id()).await? else {
        return Ok(screens::starter_choice(me.id(), Goal::Map).in_place());
    };
    let legal = saved.trainer.choices(me.account.coins, species::table());
    let chosen = legal.into_iter().find(|choice| choice.to_string() == word);
    if saved.step == step
        && let Some(choice) = chosen
    {
        apply(tx, me, &mut saved, choice).await?;
    }
    let mut screen = draw(&view(tx, me, &saved).await?);
    if !saved.trainer.is_busy() {
        screen = path::lead_on(tx, me, screen).await?;
    }
    Ok(screen.in_place())
}

async fn apply(tx: &mut Tx, me: &Caller, saved: &mut Saved, choice: Choice) -> Outcome<()> {
    let player = me.id();
    let coins = me.account.coins;
    let allowance = EARNINGS.left(&me.account, me.now(), None);
    let may_meet_a_wild = matches!(choice, Choice::Search | Choice::Walk(_) | Choice::Signpost);
    let has_a_lure = may_meet_a_wild && Stock::of(tx, player).await?.left(&LURE) > 0;
    let stars_before = saved.trainer.best_stars.total();
    let today = Today { day: me.today(), player };
    let circumstances = Circumstances {
        table: species::table(),
        dice: &mut tx.dice,
        coins,
        allowance,
        has_a_lure,
        today,
    };
    let Report { earned, spent, lost, sighting, finished, used_a_lure, leaver } =
        saved.trainer.apply(choice, circumstances);
    if let Some(leaver) = leaver {
        ranch::take_in(tx, player, vec![leaver]).await?;
    }
    if let Some((species, false)) = &sighting
        && may_meet_a_wild
        && !store::has_caught(tx, player, species).await?
    {
        saved.trainer.mark_the_foe_as_new();
    }

    saved.step = me.new_step();
    EARNINGS.count(tx, player, None, earned).await?;
    store::save(tx, player, saved).await?;
    ledger::earn(tx, player, earned, Reason("adventure")).await?;
    ledger::spend(tx, player, spent, Reason("store")).await?;
    ledger::spend(tx, player, lost, Reason("blackout")).await?;

    if let Some((species, caught)) = sighting {
        sightings::note(tx, player, &species, caught).await?;
    }
    if used_a_lure {
        LURE.add(tx, player, -1);
    }
    what_was_done(player, choice, finished.as_ref()).tell(tx).await?;

    if let Some(fight) = finished {
        if fight.gym.is_some() && fight.end == Some(End::Won) {
            let stars = saved.trainer.best_stars.total();
            standings::improve(tx, scores::BOARD.word, player, stars_before.into(), stars.into());
            news::report(tx, scores::BADGE.kind, player, "", fight.stars().into());
        }
        if fight.end == Some(End::Caught) {
            catches::report(tx, player, &fight.foe).await?;
        }
        let kind = if fight.gym.is_some() { &GYM } else { &WILD };
        let names = [me.name(), &fight.foe.species.name];
        let record = FightRecord::new(tx, kind, [Some(player), None], names, &fight)?;
        Ending::default().finish(tx, record.sealed(fight.seed, false)).await?;
    }
    Ok(())
}

fn what_was_done(player: PlayerId, choice: Choice, finished: Option<&Fight>) -> StatEvent {
    let event =
        StatEvent::by(player).count_if(stats::EVOLVED, matches!(choice, Choice::Evolve(..)));
    let Some(fight) = finished else { return event };
    let event = event.count_if(stats::FOUGHT, fight.end != Some(End::Ran));
    match fight.end {
        Some(End::Won) if fight.gym.is_some() => event
            .count(stats::GYM_WON)
            .count_if(stats::JOURNEY, fight.gym.map(regions::badge_of) == Some(GYMS_A_REGION))
            .count_if(stats::PERFECT_GYM, fight.stars() == 3),
        Some(End::Won) => event.count(stats::WILD_BEATEN),
        Some(End::Caught) => {
            event.count(stats::WILD_BEATEN).count(CAUGHT).count_if(SHINY, fight.foe.is_shiny)
        }
        _ => event,
    }
}

async fn view<'a>(tx: &mut Tx, me: &'a Caller, saved: &'a Saved) -> Result<View<'a>> {
    Ok(View::new(me, tx.account(me.id()).await?.coins, saved))
}
