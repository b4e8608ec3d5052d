//! This module posts and plays duels between members.

use anyhow::Result;

use super::{play, roster};
use crate::chat::{Placement, Reply, Screen};
use crate::db::Reader;
use crate::dice::Dice;
use crate::engine::{Caller, Outcome, Tx, refusal};
use crate::features::shared::contests::challenges::{Challenge, Closing, Opponent};
use crate::features::shared::contests::ending::Ending;
use crate::features::shared::contests::{challenges, fair_play, fights, rivalries};
use crate::features::shared::looks::Character;
use crate::features::shared::spending::stakes;
use crate::features::shared::spending::stakes::{Payer, Wager};
use crate::features::wizards::actions::{Accept, Confirm, Rematch};
use crate::features::wizards::kinds::{CHALLENGE, record_of};
use crate::features::wizards::pictures::{self, Duelist};
use crate::features::wizards::rules::{Unpriced, Wizard, bank_win, opponent_stake};
use crate::features::wizards::screens::{self, offer};
use crate::features::wizards::store::{self, DuelTerms, Owned, Roster};
use crate::ids::PlayerId;
use crate::records::members::accounts;
use crate::records::servers::settings::ServerSettings;
use crate::side::Side;
use crate::words::t;

/// Returns the wizard that others meet when they challenge this member, and its id.
/// A member without a wizard gets the `lent` wizard.
pub async fn wizard_of(
    db: &mut Reader,
    member: PlayerId,
    lent: &Wizard,
) -> Result<(Wizard, Option<i64>)> {
    let roster = store::load(db, member).await?;
    match roster.as_ref().and_then(Roster::active) {
        Some(owned) => Ok((owned.wizard.clone(), Some(owned.id))),
        None => Ok((lent.clone(), None)),
    }
}

pub async fn tell_apart(
    db: &mut Reader,
    owners: [PlayerId; 2],
    [first, second]: &mut [Wizard; 2],
) -> Result<()> {
    [first.name, second.name] =
        accounts::fighters_apart(db, owners, [&first.name, &second.name]).await?;
    Ok(())
}

/// Replaces the lent wizard with the member's own, and works out the odds and the member's stake.
async fn against(
    db: &mut Reader,
    me: &Caller,
    players @ [_, member]: [PlayerId; 2],
    mut terms: DuelTerms,
) -> Outcome<DuelTerms> {
    let (wizard, wizard_id) = wizard_of(db, member, &terms.wizards[Side::Second]).await?;
    terms.wizards[Side::Second] = wizard;
    terms.wizard_ids[Side::Second] = wizard_id;
    tell_apart(db, players, &mut terms.wizards).await?;

    terms.chance = play::solve(me, &terms.wizards)?.at_start();
    if let Some([stake, theirs]) = &mut terms.stakes {
        *theirs = opponent_stake(*stake, terms.chance)
            .map_err(|why| offer::unpriced(&why, terms.chance))?;
    }
    Ok(terms)
}

pub async fn post(
    tx: &mut Tx,
    me: &Caller,
    roster: &Roster,
    mine: &Owned,
    opponent: Opponent,
    stake: Option<i64>,
) -> Outcome<Screen> {
    // Until the opponent is known, the terms are those of an even duel with the club's wizard.
    let mut terms = DuelTerms {
        wizards: [mine.wizard.clone(), roster.club.wizard.clone()],
        wizard_ids: [Some(mine.id), None],
        chance: 0.5,
        stakes: stake.map(|stake| [stake; 2]),
        seed: tx.dice.seed(),
    };
    if let Opponent::Member(member) = opponent {
        terms = against(tx, me, [me.id(), member], terms).await?;
    }

    let settings = ServerSettings::of(tx, me.server()).await?;
    if let Some(stakes @ [_, theirs]) = terms.stakes {
        stakes::check(tx, me, &wager(me.id(), 0, Side::First, stakes)).await?;
        if theirs > settings.stake_cap {
            let cause = t!("duel-their-stake-over-cap", coins = theirs, cap = settings.stake_cap);
            return Err(refusal(cause));
        }
    }

    let posted = challenges::open(tx, me, &CHALLENGE, opponent, &terms).await?;
    if let Some(stakes) = terms.stakes {
        stakes::hold(tx, me, &wager(me.id(), posted.challenge.id, Side::First, stakes)).await?;
    }
    roster::note_use(tx, me, mine).await?;
    let takes_bets = settings.betting && bank_win(1, terms.chance) != Err(Unpriced::Lopsided);
    let players = [Some(me.id()), posted.challenge.opponent().member()];
    let owners =
        Character::pair(tx, players, terms.wizards.each_ref().map(|wizard| &wizard.name)).await?;
    let picture = match posted.opponent {
        Some(_) => offer::face_off(&terms.wizards, &owners, terms.chance),
        None => pictures::alone(&terms.wizards[0], Duelist::new(&terms.wizards[0], &owners[0])),
    };
    Ok(offer::challenge(&posted, &terms, takes_bets).picture(picture))
}

fn wager(player_id: PlayerId, pot: i64, side: Side, stakes: [i64; 2]) -> Wager {
    Wager {
        pot,
        player_id,
        payer: Payer::Member,
        pick: side.into(),
        stake: stakes[side],
        win: stakes[side.other()],
    }
}

async fn my_terms(db: &mut Reader, me: &Caller, id: i64) -> Outcome<(Challenge, DuelTerms)> {
    let challenge = challenges::addressed_to_me(db, me, &CHALLENGE, id).await?;
    let posted: DuelTerms = challenge.terms()?;
    let terms = if challenge.is_for_anyone() {
        against(db, me, [challenge.challenger, me.id()], posted).await?
    } else {
        posted
    };
    Ok((challenge, terms))
}

pub async fn accept(tx: &mut Tx, me: &Caller, Accept { challenge }: Accept) -> Outcome {
    let (challenge, terms) = my_terms(tx, me, challenge).await?;
    if challenge.is_for_anyone() && terms.stakes.is_some() {
        return Ok(offer::takers_price(me, &challenge, &terms).post());
    }
    fight(tx, me, &challenge, terms).await
}

pub async fn confirm(tx: &mut Tx, me: &Caller, Confirm { challenge, wizard }: Confirm) -> Outcome {
    let (challenge, terms) = my_terms(tx, me, challenge).await?;
    if terms.wizard_ids[Side::Second] != wizard {
        return Ok(offer::takers_price(me, &challenge, &terms).in_place());
    }
    challenges::show_as(tx, challenge.id, Closing::Taken).await?;
    let reply = fight(tx, me, &challenge, terms).await?;
    Ok(Reply { placement: Placement::New, ..reply })
}

async fn fight(tx: &mut Tx, me: &Caller, challenge: &Challenge, terms: DuelTerms) -> Outcome {
    let id = challenge.id;
    let players = [challenge.challenger, me.id()];
    let duel = play::fight(me, terms.wizards, terms.seed)?;

    if let Some(stakes) = terms.stakes {
        stakes::reprice(tx, &wager(challenge.challenger, id, Side::First, stakes)).await?;
        stakes::check_challenger(tx, me, challenge.challenger).await?;
        stakes::hold(tx, me, &wager(me.id(), id, Side::Second, stakes)).await?;
    }
    challenges::close(tx, challenge).await?;

    let mut ending = Ending { has_a_pot: true, ..Ending::won_by(Some(duel.winner())) };
    for side in Side::BOTH {
        let opponent = Some(players[side.other()]);
        let wizard = terms.wizard_ids[side];
        ending.stats.push(play::credit(tx, &duel, side, players[side], opponent, wizard).await?);
    }
    let record = record_of(tx, &duel, players.map(Some))?.with_id(id).sealed(terms.seed, true);
    let payouts = ending.finish(tx, record).await?;
    let rivalry = rivalries::line(tx, players).await?;
    let mut buttons = vec![
        rivalries::rematch_button(&Rematch { fight: id }),
        screens::duel_button(),
        fights::log_button(id),
        fair_play::opened_button(terms.seed),
    ];
    let was_lent = terms.wizard_ids[Side::Second].is_none();
    if was_lent {
        buttons.push(screens::duel::keep_button(&duel, id, me.id()));
    }
    let owners =
        [Character::of(&tx.account(challenge.challenger).await?), Character::of(&me.account)];
    let result = screens::duel::fought(&duel, Duelist::pair(&duel.wizards, &owners));
    Ok(fights::in_suspense(result.lines([payouts, rivalry]).notices_here().buttons(buttons), id)
        .in_place())
}

/// Posts a new challenge without a stake. Whichever duelist asks first is the challenger.
pub async fn rematch(tx: &mut Tx, me: &Caller, Rematch { fight }: Rematch) -> Outcome {
    let opponent = Opponent::Member(rivalries::opponent_in(tx, me, fight).await?);
    let Some(roster) = store::with_wizards(tx, me.id()).await? else {
        return Ok(screens::roster::sorting(&me.account, Some(opponent), None).post());
    };
    rivalries::claim_rematch(tx, fight).await?;
    let duelist =
        rivalries::who_fought(tx, me, fight, &roster.wizards, |owned| &owned.wizard.name).await?;
    let mine = duelist.cloned().map_or_else(|| roster::choose(&roster, None), Ok)?;
    let screen = post(tx, me, &roster, &mine, opponent, None).await?;
    Ok(screen.post())
}
