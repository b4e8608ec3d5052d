//! `/battle`: in the arena, against a member, or between a player's own warriors.

use anyhow::Result;

use super::roster;
use crate::books::cup::{self, Feat};
use crate::books::fights::Fight;
use crate::books::ledger::{self, Reason};
use crate::books::players::{self, Tally};
use crate::books::{Game, challenges};
use crate::chat::{Args, ButtonId, PlayerId, Screen, Text};
use crate::context::{Ctx, Outcome};
use crate::games::warriors::RULES;
use crate::games::warriors::rules::{Battle, Challenger};
use crate::games::warriors::screens::{self, action, battle as screen};
use crate::games::warriors::store::{self, Armory, BattleTerms, Member};

pub async fn battle(ctx: &mut Ctx<'_>, args: &Args) -> Outcome {
    let opponent =
        args.member("opponent").map(|person| challenges::check_opponent(ctx, Game::Battle, person));
    let opponent = opponent.transpose()?;
    let armory = roster::open(ctx).await?;
    let mine = args.text("warrior").map(|name| roster::named(&armory, name)).transpose()?;
    match (opponent, args.text("against"), mine) {
        (Some(_), Some(_), _) => Err(screen::opponent_and_against().into()),
        (None, Some(against), mine) => {
            spar(ctx, &armory, mine, roster::named(&armory, against)?).await
        }
        (_, None, Some(mine)) if !mine.warrior.is_alive() => {
            Err(screen::is_dead(&mine.warrior.name).into())
        }
        (None, None, Some(mine)) => in_the_arena(ctx, armory, mine).await,
        (None, None, None) => Ok(with_arena(ctx, screen::arena(), &armory).post()),
        (Some(opponent), None, mine) => match mine.as_ref().or(armory.living().next()) {
            Some(mine) => Ok(challenge(ctx, mine, opponent).await?.post()),
            None => Ok(screen::needs_a_warrior(ctx.me(), opponent, &armory).post()),
        },
    }
}

fn with_arena(ctx: &Ctx<'_>, screen: Screen, armory: &Armory) -> Screen {
    screen::with_arena(screen, ctx.me(), armory, armory.steel.on(ctx.today()) > 0)
}

fn record(ctx: &Ctx<'_>, battle: &Battle) -> Result<Fight> {
    Fight::new(
        ctx,
        (Game::Battle, RULES),
        battle.warriors.each_ref().map(|warrior| &warrior.name),
        battle,
    )
}

/// Returns the line for any cup points.
async fn credit_win(ctx: &mut Ctx<'_>, winner: PlayerId) -> Result<Text> {
    players::tally(ctx.db, winner, Tally { battle_wins: 1, ..Tally::default() }).await?;
    cup::score(ctx, winner, Feat::Battle).await
}

async fn spar(
    ctx: &mut Ctx<'_>,
    armory: &Armory,
    first: Option<Member>,
    mut second: Member,
) -> Outcome {
    let stand_in =
        || armory.living().chain(&armory.roster).find(|member| member.id != second.id).cloned();
    let mut first = first
        .or_else(stand_in)
        .filter(|first| first.id != second.id)
        .ok_or_else(screen::needs_two)?;
    let battle = Battle::fight(&mut first.warrior, &mut second.warrior);
    for member in [&first, &second] {
        store::save_member(ctx.db, ctx.me(), member).await?;
    }
    record(ctx, &battle)?.save(ctx.db).await?;
    Ok(screen::result(&battle).buttons([screens::arena_button(), screens::status_button()]).post())
}

pub async fn enter_arena(ctx: &mut Ctx<'_>, id: &ButtonId) -> Outcome {
    let mut armory = roster::look(ctx).await?;
    if armory.arena_step != id.step {
        return Err(screen::arena_moved_on().into());
    }
    let mine = match id.arg.parse() {
        Ok(warrior) => armory.living_by_id(warrior).ok_or_else(screen::arena_moved_on)?.clone(),
        Err(_) => roster::forge_recruit(ctx, &mut armory).await?,
    };
    in_the_arena(ctx, armory, mine).await
}

async fn in_the_arena(ctx: &mut Ctx<'_>, mut armory: Armory, mut mine: Member) -> Outcome {
    let mut challenger = std::mem::replace(&mut armory.challenger, Challenger::roll(&mut ctx.dice));
    let battle = Battle::fight(&mut mine.warrior, &mut challenger.warrior);
    armory.arena_step = ctx.request.id;
    armory
        .roster
        .iter_mut()
        .filter(|member| member.id == mine.id)
        .for_each(|member| *member = mine.clone());
    store::save(ctx.db, ctx.me(), &armory).await?;
    store::save_member(ctx.db, ctx.me(), &mine).await?;
    record(ctx, &battle)?.save(ctx.db).await?;
    let mut result = screen::result(&battle);
    if battle.verdict.winner() == Some(0) {
        ledger::pay(ctx, challenger.prize.into(), Reason::Arena).await?;
        result = result
            .lines([screen::prize(challenger.prize.into()), credit_win(ctx, ctx.me()).await?]);
    }
    let secret = screens::roster::after_battle(&mine.warrior, armory.steel.on(ctx.today()));
    Ok(with_arena(ctx, result, &armory).post().aside(secret))
}

async fn challenge(ctx: &mut Ctx<'_>, mine: &Member, opponent: PlayerId) -> Outcome<Screen> {
    let terms = BattleTerms { warrior_id: mine.id, warrior: mine.warrior.name.clone() };
    let challenge = challenges::open(ctx, Game::Battle, opponent, &terms).await?;
    let theirs = store::load(ctx.db, opponent).await?;
    Ok(screen::challenge(&challenge, &ctx.player.name, &mine.warrior, theirs.as_ref()))
}

pub async fn forge_and_challenge(ctx: &mut Ctx<'_>, id: &ButtonId) -> Outcome {
    let mut armory = roster::look(ctx).await?;
    if armory.step != id.step {
        return Err(screen::already_forged().into());
    }
    let mine = roster::forge_recruit(ctx, &mut armory).await?;
    let challenge = challenge(ctx, &mine, PlayerId(id.thing)).await?;
    // An edit pings nobody, so the challenge is a message of its own.
    Ok(screen::recruited(&mine.warrior).in_place().aside(challenge))
}

pub async fn accept(ctx: &mut Ctx<'_>, id: &ButtonId) -> Outcome {
    let challenge = challenges::addressed_to_me(ctx, Game::Battle, id.thing).await?;
    let terms: BattleTerms = challenge.terms()?;
    let theirs = store::load(ctx.db, challenge.challenger).await?;
    let theirs = theirs.and_then(|armory| armory.living_by_id(terms.warrior_id).cloned());
    let mut theirs = theirs.ok_or_else(|| screen::challenger_fell(&terms.warrior))?;
    let mut armory = roster::look(ctx).await?;
    let mut mine = if id.arg == action::FORGE {
        roster::forge_recruit(ctx, &mut armory).await?
    } else {
        id.arg
            .parse()
            .ok()
            .and_then(|id| armory.living_by_id(id))
            .ok_or_else(screen::mine_fell)?
            .clone()
    };
    let battle = Battle::fight(&mut theirs.warrior, &mut mine.warrior);
    store::save_member(ctx.db, challenge.challenger, &theirs).await?;
    store::save_member(ctx.db, ctx.me(), &mine).await?;
    challenges::close(ctx.db, &challenge).await?;
    record(ctx, &battle)?.answering(&challenge).save(ctx.db).await?;
    let mut result = screen::result(&battle);
    if let Some(side) = battle.verdict.winner() {
        result = result.block(credit_win(ctx, challenge.players()[side]).await?);
    }
    let secret = screens::roster::after_battle(&mine.warrior, armory.steel.on(ctx.today()));
    Ok(result.buttons([screens::arena_button(), screens::status_button()]).in_place().aside(secret))
}
