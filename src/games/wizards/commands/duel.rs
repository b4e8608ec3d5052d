//! `/duel` and `/odds`, and the duels that need nobody's consent.

use anyhow::Result;

use super::{challenge, roster, solve};
use crate::books::cup::{self, Feat};
use crate::books::fights::Fight;
use crate::books::players::{self, Tally};
use crate::books::stakes::{self, Payer, Wager};
use crate::books::{Game, challenges};
use crate::chat::{Args, Button, ButtonId, Placement, PlayerId, Reply, Screen, Text};
use crate::context::{Ctx, Outcome};
use crate::dice::{ChaCha, Dice, Seed};
use crate::games::wizards::RULES;
use crate::games::wizards::rules::{Duel, Wizard, bank_win};
use crate::games::wizards::screens::{self, offer};
use crate::games::wizards::store::{self, Club, Owned, Roster};

pub async fn duel(ctx: &mut Ctx<'_>, args: &Args) -> Outcome {
    let stake = args.number("stake");
    let opponent =
        args.member("opponent").map(|person| challenges::check_opponent(ctx, Game::Duel, person));
    let opponent = opponent.transpose()?;
    let Some(roster) = roster::staffed(ctx).await? else {
        if args.text("wizard").or(args.text("against")).is_some() {
            return Err(screens::roster::none_yet().into());
        }
        return Ok(screens::roster::sorting(ctx.me(), opponent, stake).post());
    };
    match cast(&roster, args)? {
        (_, Some(_)) if stake.is_some() => Err(offer::no_stake_on_own().into()),
        (first, Some(second)) => {
            let seed = ctx.dice.seed();
            let (duel, fight) = play(ctx, [first.wizard, second.wizard], seed)?;
            fight.save(ctx.db).await?;
            Ok(screens::duel::result(&duel).buttons([screens::duel_button()]).post())
        }
        (mine, None) => Ok(begin(ctx, roster, &mine, opponent, stake).await?.post()),
    }
}

pub async fn odds(ctx: &mut Ctx<'_>, args: &Args) -> Outcome {
    let roster = roster::staffed(ctx).await?.ok_or_else(screens::roster::none_yet)?;
    let (mine, own_rival) = cast(&roster, args)?;
    let (rival, next) = match (own_rival, args.member("opponent")) {
        (Some(rival), _) => (rival.wizard, screens::duel_button()),
        (None, Some(member)) => {
            (challenge::champion_of(ctx, member.id, &roster).await?.0, screens::duel_button())
        }
        (None, None) => {
            (roster.club.wizard.clone(), offer::club_button(ctx.me(), mine.id, &roster, "Duel now"))
        }
    };
    let wizards = [mine.wizard, rival];
    Ok(offer::odds(&wizards, solve(ctx, &wizards)?.at_start()).buttons([next]).post())
}

/// The player's wizard, and their second one if `against` names it.
fn cast(roster: &Roster, args: &Args) -> Outcome<(Owned, Option<Owned>)> {
    let mine = roster::choose(roster, args.text("wizard"))?;
    let Some(against) = args.text("against") else { return Ok((mine, None)) };
    if args.member("opponent").is_some() {
        return Err(offer::opponent_and_against().into());
    }
    let rival = roster::choose(roster, Some(against))?;
    // If `against` names the active wizard, the newest of the others steps in.
    let stand_ins = roster.wizards.iter().rev().filter(|_| args.text("wizard").is_none());
    let mine = [&mine].into_iter().chain(stand_ins).find(|owned| owned.id != rival.id);
    Ok((mine.ok_or_else(screens::roster::needs_two)?.clone(), Some(rival)))
}

/// A newcomer's choice of house, after which the duel that they asked for goes ahead.
pub async fn sort(ctx: &mut Ctx<'_>, id: &ButtonId) -> Outcome {
    if let Some(roster) = roster::staffed(ctx).await? {
        return Ok(screens::roster::list(ctx.me(), &roster).post());
    }
    let house = id.arg.parse()?;
    let wizard = Wizard::roll(ctx.player.name.clone(), house, &mut ctx.dice);
    let roster = roster::enroll(ctx, ctx.request.id, &wizard, Some(house)).await?;
    let mine = roster::choose(&roster, None)?;
    let opponent = (id.thing != 0).then_some(PlayerId(id.thing));
    let screen = begin(ctx, roster, &mine, opponent, (id.step > 0).then_some(id.step)).await?;
    // An edit pings nobody, so a challenge is a message of its own.
    Ok(match opponent {
        Some(_) => screens::roster::created(&wizard).in_place().aside(screen),
        None => screen.in_place(),
    })
}

async fn begin(
    ctx: &mut Ctx<'_>,
    roster: Roster,
    mine: &Owned,
    opponent: Option<PlayerId>,
    stake: Option<i64>,
) -> Outcome<Screen> {
    match (opponent, stake) {
        (Some(opponent), _) => challenge::post(ctx, &roster, mine, opponent, stake).await,
        (None, None) => at_the_club(ctx, roster, mine, None).await,
        (None, Some(stake)) => {
            let wizards = [mine.wizard.clone(), roster.club.wizard.clone()];
            let chance = solve(ctx, &wizards)?.at_start();
            let wager = against_the_bank(ctx.me(), 0, stake, chance)?;
            stakes::check(ctx, &wager).await?;
            let free = offer::club_button(ctx.me(), mine.id, &roster, "Duel without a stake");
            Ok(offer::club_price(&wizards, chance, &wager, roster.club.seed, free))
        }
    }
}

pub fn against_the_bank(player: PlayerId, side: usize, stake: i64, chance: f64) -> Outcome<Wager> {
    let win = bank_win(stake, chance).map_err(|why| offer::unpriced(&why, chance))?;
    Ok(Wager { player, side, stake, win, payer: Payer::Bank })
}

pub async fn club(ctx: &mut Ctx<'_>, id: &ButtonId) -> Outcome {
    let roster = roster::staffed(ctx).await?.ok_or_else(screens::roster::none_yet)?;
    let mine = roster.by_id(id.thing).ok_or_else(screens::roster::gone)?.clone();
    if roster.step != id.step {
        let again = offer::club_button(ctx.me(), mine.id, &roster, "Duel");
        return Err(offer::club_moved_on(&roster, again).into());
    }
    let stake: Option<i64> = id.arg.parse().ok();
    let placement = if stake.is_some() { Placement::InPlace } else { Placement::New };
    Ok(Reply { placement, ..at_the_club(ctx, roster, &mine, stake).await?.post() })
}

async fn at_the_club(
    ctx: &mut Ctx<'_>,
    mut roster: Roster,
    mine: &Owned,
    stake: Option<i64>,
) -> Outcome<Screen> {
    let Club { wizard, seed } = std::mem::replace(&mut roster.club, Club::roll(&mut ctx.dice));
    let wizards = [mine.wizard.clone(), wizard];
    let wager =
        stake.map(|stake| against_the_bank(ctx.me(), 0, stake, solve(ctx, &wizards)?.at_start()));
    let (duel, fight) = play(ctx, wizards, seed)?;
    let mut payouts = Text::default();
    if let Some(wager) = wager.transpose()? {
        stakes::take(ctx, fight.id, &wager).await?;
        stakes::pay_out(ctx.db, fight.at, fight.id, &[wager], Some(duel.winner())).await?;
        payouts = stakes::payout_lines(ctx.db, fight.id).await?;
    }
    roster.step = ctx.request.id;
    store::save(ctx.db, ctx.me(), &roster).await?;
    fight.save(ctx.db).await?;
    roster::note_use(ctx, mine).await?;
    let scored = credit(ctx, &duel, 0, ctx.me(), Some(mine.id)).await?;
    let again = offer::club_button(ctx.me(), mine.id, &roster, "Duel again");
    let more = [Button::run("🔮", "Next odds", "odds"), Button::run("🧭", "What next?", "help")];
    Ok(screens::duel::result(&duel)
        .lines([payouts, scored])
        .buttons([again].into_iter().chain(more)))
}

pub fn play(ctx: &Ctx<'_>, wizards: [Wizard; 2], seed: Seed) -> Outcome<(Duel, Fight)> {
    let odds = solve(ctx, &wizards)?;
    let duel = Duel::play(wizards, &odds, &mut ChaCha::new(seed));
    let fight = Fight::new(ctx, RULES, duel.wizards.each_ref().map(|wizard| &wizard.name), &duel)?;
    Ok((duel, fight.sealed(seed)))
}

/// Puts the duel on one side's record, and returns the line for any cup points.
pub async fn credit(
    ctx: &mut Ctx<'_>,
    duel: &Duel,
    side: usize,
    player: PlayerId,
    wizard: Option<i64>,
) -> Result<Text> {
    let won = duel.winner() == side;
    if let Some(wizard) = wizard {
        store::count_duel(ctx.db, player, wizard, won).await?;
    }
    let tally = Tally { duel_wins: won.into(), duel_losses: (!won).into(), ..Tally::default() };
    players::tally(ctx.db, player, tally).await?;
    cup::score(ctx, player, Feat::Duel { won, chance: duel.opening_chance(side) }).await
}
