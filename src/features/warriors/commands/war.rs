//! In `/war`, each side secretly splits its steel over three lanes, and the splits are compared.

use anyhow::Result;

use super::roster;
use crate::chat::{Cast, Field, Screen, Style};
use crate::db::Reader;
use crate::dice::ChaCha;
use crate::engine::buttons::{play_button, unknown_button};
use crate::engine::{Caller, Outcome, Tx};
use crate::features::shared::contests::challenges::{Closing, Opponent};
use crate::features::shared::contests::ending::Ending;
use crate::features::shared::contests::fights::{FightRecord, ShareFight};
use crate::features::shared::contests::{challenges, fights, rivalries};
use crate::features::shared::looks::Character;
use crate::features::shared::progress::path;
use crate::features::shared::progress::stats::StatEvent;
use crate::features::shared::spending::stakes;
use crate::features::shared::spending::stakes::Wager;
use crate::features::warriors::actions::{
    AdjustPlan, Draft, Foe, OpenPlan, SealPlan, WarAgain, WarPlan,
};
use crate::features::warriors::kinds::{WAR, WAR_CHALLENGE};
use crate::features::warriors::options::WarOptions;
use crate::features::warriors::pictures;
use crate::features::warriors::rules::{CAPTAIN_PRIZE, Captain, Split, WAR_STEEL, War};
use crate::features::warriors::scores::RATING;
use crate::features::warriors::screens::{arena_button, war as screen, war_button};
use crate::features::warriors::stats::{CLASH, WAR_FOUGHT, WAR_WON};
use crate::features::warriors::store::{self, Armory, FREE_WARS, WarTerms};
use crate::records::ledger::{self, Reason};
use crate::records::members::accounts;
use crate::side::Side;
use crate::words::{Name, t};

fn price(me: &Caller) -> u32 {
    if FREE_WARS.left(&me.account, me.now(), None) > 0 { 0 } else { WAR_STEEL }
}

pub async fn war(
    tx: &mut Tx,
    me: &Caller,
    WarOptions { opponent: person, stake, anyone }: WarOptions,
) -> Outcome {
    let opponent = challenges::opponent(tx, me, &WAR_CHALLENGE, person.as_ref(), anyone).await?;
    if opponent.is_none() && stake.is_some() {
        return Err(screen::refused(t!("war-no-stake-on-captains")).into());
    }

    show_scene(tx, me, opponent, person.map(|person| person.name), stake).await
}

/// This only leads to the planning screen, so it does not use up the fight's rematch.
pub async fn rematch(tx: &mut Tx, me: &Caller, WarAgain { fight }: WarAgain) -> Outcome {
    let opponent = rivalries::opponent_in(tx, me, fight).await?;
    let name = tx.account(opponent).await?.name;
    if !challenges::is_available(tx, me, opponent).await? {
        return Err(screen::refused(t!("challenge-unavailable", name = &name)).into());
    }
    show_scene(tx, me, Some(Opponent::Member(opponent)), Some(name), None).await
}

async fn show_scene(
    tx: &mut Tx,
    me: &Caller,
    opponent: Option<Opponent>,
    name: Option<Name>,
    stake: Option<i64>,
) -> Outcome {
    let foe = if opponent.is_some() { Foe::Member } else { Foe::Captain };
    let target = opponent.write();
    let mut armory = roster::open(tx, me).await?;
    let draft = Draft { target, step: armory.war_step, plan: WarPlan { foe, stake, split: None } };
    prepare(tx, me, &mut armory, draft).await?;
    Ok(screen::scene(me, draft, name, &armory, price(me)).post())
}

/// Refuses a plan that could not be sealed at this moment, and otherwise returns the stake. A war
/// against a captain costs steel, which is taken from `armory`. The armory is not saved here.
async fn prepare(
    db: &mut Reader,
    me: &Caller,
    armory: &mut Armory,
    draft: Draft,
) -> Outcome<Option<i64>> {
    let stake = match draft.plan.foe {
        Foe::Answer => {
            let challenge =
                challenges::addressed_to_me(db, me, &WAR_CHALLENGE, draft.target).await?;
            challenge.terms::<WarTerms>()?.stake
        }
        _ if draft.step != armory.war_step => {
            return Err(screen::refused(t!("war-already-sealed")).into());
        }
        Foe::Member => draft.plan.stake,
        Foe::Captain => {
            roster::spend(me, armory, price(me))?;
            None
        }
    };
    if let Some(stake) = stake {
        stakes::check(db, me, &Wager::even(0, me.id(), Side::First, stake)).await?;
    }
    Ok(stake)
}

pub async fn open(
    db: &mut Reader,
    me: &Caller,
    OpenPlan { target, step, plan }: OpenPlan,
) -> Outcome {
    Ok(picker(db, me, Draft { target, step, plan }).await?.post())
}

pub async fn adjust(
    db: &mut Reader,
    me: &Caller,
    AdjustPlan { target, step, plan }: AdjustPlan,
) -> Outcome {
    Ok(picker(db, me, Draft { target, step, plan }).await?.in_place())
}

async fn picker(db: &mut Reader, me: &Caller, draft: Draft) -> Outcome<Screen> {
    let mut armory = roster::peek(db, me).await?;
    let stake = prepare(db, me, &mut armory, draft).await?;
    // The suggested split is random, because everyone would soon know a fixed one.
    let split =
        draft.plan.split.unwrap_or_else(|| Split::random(&mut ChaCha::new(me.request.seed)));
    Ok(screen::picker(me, draft, split, stake))
}

pub async fn seal(tx: &mut Tx, me: &Caller, SealPlan { target, step, plan }: SealPlan) -> Outcome {
    let split = plan.split.ok_or_else(|| screen::refused(t!("war-already-sealed")))?;
    let mut armory = roster::open(tx, me).await?;
    let stake = prepare(tx, me, &mut armory, Draft { target, step, plan }).await?;

    let shown = match plan.foe {
        Foe::Captain => {
            FREE_WARS.take_one(tx, me.id(), None).await?;
            let next_captain = Captain::random(&mut tx.dice);
            let captain = std::mem::replace(&mut armory.captain, next_captain);
            let last = armory.last_splits[captain as usize].replace(split);
            let war = War::fight([split, captain.split(last, &mut tx.dice)]);
            against_captain(tx, me, captain, war).await?
        }
        Foe::Member => {
            let opponent =
                Option::<Opponent>::read(&target).flatten().ok_or_else(unknown_button)?;
            declare(tx, me, opponent, WarTerms { split, stake }).await?
        }
        Foe::Answer => answer(tx, me, target, split).await?,
    };

    // An answer closes its challenge, so it needs no step, and leaves the player's other plans valid.
    if plan.foe != Foe::Answer {
        armory.war_step = me.new_step();
    }
    store::save(tx, me.id(), &armory);
    if plan.foe == Foe::Captain {
        let result = shown.footer(t!("war-steel-left", steel = armory.steel.on(me.today())));
        return Ok(path::lead_on(tx, me, result).await?.in_place());
    }
    Ok(screen::sealed(split).in_place().aside(shown))
}

async fn against_captain(tx: &mut Tx, me: &Caller, captain: Captain, war: War) -> Result<Screen> {
    let names = [me.name().clone(), captain.name()];
    let won = war.winner() == Some(Side::First);
    let record = FightRecord::new(tx, &WAR, [Some(me.id()), None], names.each_ref(), &war)?;

    let ending = Ending::won_by(war.winner());
    let owners = [Character::of(&me.account), Character::named(&captain.name())];
    let mut result = screen::result(&names, [me.account.username.as_ref(), None], &owners, war);
    result = result.shareable(&ShareFight { fight: record.id });
    if won {
        ledger::earn(tx, me.id(), CAPTAIN_PRIZE, Reason("captain")).await?;
        result = result.block(t!("war-ransom", coins = CAPTAIN_PRIZE));
    }
    let event = StatEvent::by(me.id()).count(CLASH).count(WAR_FOUGHT).count_if(WAR_WON, won);
    ending.counting([event]).finish(tx, record).await?;
    Ok(result.notices_here().played_by(Cast::One).buttons([
        play_button().next(),
        war_button(),
        arena_button().style(Style::Plain),
    ]))
}

async fn declare(tx: &mut Tx, me: &Caller, opponent: Opponent, terms: WarTerms) -> Outcome<Screen> {
    let posted = challenges::open(tx, me, &WAR_CHALLENGE, opponent, &terms).await?;
    if let Some(stake) = terms.stake {
        stakes::offer_even(tx, me, posted.challenge.id, stake).await?;
    }
    let picture = pictures::line_up(&Character::of(&me.account), None);
    Ok(screen::declaration(&posted, terms.stake).picture(picture))
}

async fn answer(tx: &mut Tx, me: &Caller, id: i64, split: Split) -> Outcome<Screen> {
    let challenge = challenges::addressed_to_me(tx, me, &WAR_CHALLENGE, id).await?;
    let players = [challenge.challenger, me.id()];
    let terms = challenge.terms::<WarTerms>()?;
    if let Some(stake) = terms.stake {
        stakes::accept_even(tx, me, id, challenge.challenger, stake).await?;
    }

    let war = War::fight([terms.split, split]);
    challenges::close(tx, &challenge).await?;
    challenges::show_as(tx, id, Closing::Taken).await?;

    let challenger = tx.account(challenge.challenger).await?;
    let names = accounts::names_apart(tx, players).await?;
    let fight = FightRecord::new(tx, &WAR, players.map(Some), names.each_ref(), &war)?;
    let stats = Side::BOTH.map(|side| {
        let event = StatEvent::by(players[side]).count(CLASH).count(WAR_FOUGHT);
        event.count_if(WAR_WON, war.winner() == Some(side))
    });
    let ending = Ending {
        winner: war.winner(),
        has_a_pot: true,
        rating: Some(&RATING),
        stats: stats.into(),
    };
    let consequences = ending.finish(tx, fight.with_id(id)).await?;

    let rivalry = rivalries::line(tx, players).await?;
    let usernames = [challenger.username.as_ref(), me.account.username.as_ref()];
    let result = fights::in_suspense(
        screen::result(&names, usernames, &[&challenger, &me.account].map(Character::of), war),
        id,
    );
    let rematch = rivalries::rematch_button(&WarAgain { fight: id });
    Ok(result.lines([consequences, rivalry]).notices_here().buttons([rematch, war_button().next()]))
}
