//! `/war`: two sealed splits over three lanes.

use anyhow::{Context, Result};

use super::roster;
use crate::books::cup::{self, Feat};
use crate::books::fights::Fight;
use crate::books::ledger::{self, Reason};
use crate::books::players::{self, Tally};
use crate::books::stakes::{self, Payer, Wager};
use crate::books::{Game, challenges};
use crate::chat::{Args, ButtonId, PlayerId, Screen, Text};
use crate::context::{Ctx, Outcome, Player};
use crate::games::warriors::RULES;
use crate::games::warriors::rules::{CAPTAIN_PRIZE, Captain, Split, WAR_STEEL, War, rate};
use crate::games::warriors::screens::war::{self as screen, Foe, Plan};
use crate::games::warriors::screens::{self, action};
use crate::games::warriors::store::{self, Armory, WarTerms};

pub async fn war(ctx: &mut Ctx<'_>, args: &Args) -> Outcome {
    let foe = match (args.member("opponent"), args.number("stake")) {
        (Some(person), stake) => {
            Foe::Member { id: challenges::check_opponent(ctx, Game::War, person)?, stake }
        }
        (None, None) => Foe::Captain,
        (None, Some(_)) => return Err(screen::no_stake_on_captains().into()),
    };
    let mut armory = roster::open(ctx).await?;
    let plan = Plan { foe, step: armory.war_step, split: None };
    prepare(ctx, &mut armory, plan).await?;
    Ok(screen::muster(ctx.me(), &ctx.player.name, plan, armory.captain).post())
}

/// Refuses a plan that could not be sealed now. Takes the steel from `armory`, without saving it,
/// and returns the player's wager.
async fn prepare(ctx: &mut Ctx<'_>, armory: &mut Armory, plan: Plan) -> Outcome<Option<Wager>> {
    let (side, stake) = match plan.foe {
        Foe::Challenge(id) => {
            let challenge = challenges::addressed_to_me(ctx, Game::War, id).await?;
            (1, challenge.terms::<WarTerms>()?.stake)
        }
        _ if plan.step != armory.war_step => return Err(screen::already_sealed().into()),
        Foe::Member { stake, .. } => (0, stake),
        Foe::Captain => (0, None),
    };
    roster::spend(ctx, armory, WAR_STEEL)?;
    let wager = stake.map(|stake| Wager {
        player: ctx.me(),
        side,
        stake,
        win: stake,
        payer: Payer::Member,
    });
    if let Some(wager) = &wager {
        stakes::check(ctx, wager).await?;
    }
    Ok(wager)
}

pub async fn plan(ctx: &mut Ctx<'_>, id: &ButtonId) -> Outcome {
    let plan = Plan::read(id).ok_or_else(screen::already_sealed)?;
    let mut armory = roster::look(ctx).await?;
    let wager = prepare(ctx, &mut armory, plan).await?;
    // A fixed suggestion would be a split that everyone knows.
    let split = plan.split.unwrap_or_else(|| Split::random(&mut ctx.dice));
    let picker = screen::picker(ctx.me(), plan, split, wager.map(|wager| wager.stake));
    Ok(if id.action == action::ADJUST { picker.in_place() } else { picker.post() })
}

pub async fn seal(ctx: &mut Ctx<'_>, id: &ButtonId) -> Outcome {
    let plan = Plan::read(id).ok_or_else(screen::already_sealed)?;
    let split = plan.split.ok_or_else(screen::already_sealed)?;
    let mut armory = roster::look(ctx).await?;
    let wager = prepare(ctx, &mut armory, plan).await?;
    let public = match plan.foe {
        Foe::Captain => {
            let captain = std::mem::replace(&mut armory.captain, Captain::random(&mut ctx.dice));
            against_captain(ctx, captain, split).await?
        }
        Foe::Member { id, .. } => declare(ctx, id, split, wager).await?,
        Foe::Challenge(id) => answer(ctx, id, split, wager).await?,
    };
    armory.war_step = ctx.request.id;
    store::save(ctx.db, ctx.me(), &armory).await?;
    Ok(screen::sealed(split, armory.steel.on(ctx.today())).in_place().aside(public))
}

async fn against_captain(ctx: &mut Ctx<'_>, captain: Captain, split: Split) -> Result<Screen> {
    let war = War::fight([split, captain.split(&mut ctx.dice)]);
    let names = [ctx.player.name.clone(), screen::captain_name(captain)];
    Fight::new(ctx, (Game::War, RULES), names.each_ref(), &war)?.save(ctx.db).await?;
    let mut result = screen::result(&names, &war);
    if war.winner() == Some(0) {
        ledger::pay(ctx, CAPTAIN_PRIZE, Reason::Captain).await?;
        let scored = credit(ctx, ctx.me(), true, None).await?;
        result = result.lines([screen::ransom(), scored]);
    }
    Ok(result.buttons([screens::war_button().next(), screens::arena_button()]))
}

async fn declare(
    ctx: &mut Ctx<'_>,
    opponent: PlayerId,
    split: Split,
    wager: Option<Wager>,
) -> Outcome<Screen> {
    let terms = WarTerms { split, stake: wager.map(|wager| wager.stake) };
    let challenge = challenges::open(ctx, Game::War, opponent, &terms).await?;
    if let Some(wager) = &wager {
        stakes::hold(ctx, challenge.id, wager).await?;
    }
    Ok(screen::declaration(&challenge, &ctx.player.name, terms.stake))
}

async fn answer(ctx: &mut Ctx<'_>, id: i64, split: Split, wager: Option<Wager>) -> Outcome<Screen> {
    let challenge = challenges::addressed_to_me(ctx, Game::War, id).await?;
    if let Some(wager) = &wager {
        stakes::check_challenger(ctx, challenge.challenger).await?;
        stakes::hold(ctx, id, wager).await?;
    }
    let war = War::fight([challenge.terms::<WarTerms>()?.split, split]);
    stakes::settle(ctx.db, ctx.now(), id, war.winner()).await?;
    challenges::close(ctx.db, &challenge).await?;
    let challenger =
        Player::find(ctx.db, challenge.challenger).await?.context("a challenger is missing")?;
    let names = [challenger.name, ctx.player.name.clone()];
    Fight::new(ctx, (Game::War, RULES), names.each_ref(), &war)?
        .answering(&challenge)
        .save(ctx.db)
        .await?;
    let ratings = rate([challenger.elo, ctx.player.elo], war.winner());
    let mut aftermath =
        vec![stakes::payout_lines(ctx.db, id).await?, screen::ratings(&names, ratings)];
    for (side, player) in challenge.players().into_iter().enumerate() {
        aftermath.push(credit(ctx, player, war.winner() == Some(side), Some(ratings[side])).await?);
    }
    Ok(screen::result(&names, &war).lines(aftermath).buttons([screens::war_button().next()]))
}

/// Returns the line for any cup points.
async fn credit(ctx: &mut Ctx<'_>, player: PlayerId, won: bool, elo: Option<i64>) -> Result<Text> {
    players::tally(ctx.db, player, Tally { war_wins: won.into(), elo, ..Tally::default() }).await?;
    if won { cup::score(ctx, player, Feat::Battle).await } else { Ok(Text::default()) }
}
