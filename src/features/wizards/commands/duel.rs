//! Handles `/duel` and `/odds`, and plays the duels that no other member has to accept.

use super::{challenge, play, roster};
use crate::chat::{Button, Screen};
use crate::db::Reader;
use crate::dice::Dice;
use crate::engine::buttons::play_button;
use crate::engine::{Caller, Outcome, Stop, Tx, refusal};
use crate::features::shared::contests::challenges::Opponent;
use crate::features::shared::contests::ending::Ending;
use crate::features::shared::contests::fights::ShareFight;
use crate::features::shared::contests::{challenges, fair_play, fights};
use crate::features::shared::looks::Character;
use crate::features::shared::progress::path;
use crate::features::shared::spending::stakes;
use crate::features::wizards::actions::{AtTheClub, Sort};
use crate::features::wizards::kinds::{CHALLENGE, record_of};
use crate::features::wizards::options::{DuelOptions, Matchup};
use crate::features::wizards::pictures::Duelist;
use crate::features::wizards::rules::Wizard;
use crate::features::wizards::screens::{self, duel_button, offer};
use crate::features::wizards::store::{self, Club, Owned, Roster};
use crate::side::Side;
use crate::words::{Text, t};

pub async fn duel(tx: &mut Tx, me: &Caller, options: DuelOptions) -> Outcome {
    let DuelOptions { opponent, wizard, against, stake, anyone } = options;
    let matchup = Matchup { opponent, wizard, against };
    let opponent =
        challenges::opponent(tx, me, &CHALLENGE, matchup.opponent.as_ref(), anyone).await?;
    let Some(roster) = store::with_wizards(tx, me.id()).await? else {
        if matchup.wizard.is_some() || matchup.against.is_some() {
            return Err(screens::roster::none_yet().into());
        }
        return Ok(screens::roster::sorting(&me.account, opponent, stake).post());
    };

    match cast(&roster, &matchup)? {
        (_, Some(_)) if opponent.is_some() => Err(refusal(t!("duel-opponent-and-against"))),
        (_, Some(_)) if stake.is_some() => Err(refusal(t!("duel-no-stake-on-own"))),
        (first, Some(second)) => {
            let seed = tx.dice.seed();
            let duel = play::fight(me, [first.wizard, second.wizard], seed)?;
            let fight = record_of(tx, &duel, [Some(me.id()), None])?.sparring().sealed(seed, false);
            let log = fights::log_button(fight.id);
            Ending::default().finish(tx, fight).await?;
            Ok(screens::duel::fought(
                &duel,
                Duelist::pair(&duel.wizards, &owners(me, &duel.wizards)),
            )
            .buttons([duel_button(), log])
            .post())
        }
        (mine, None) => Ok(begin(tx, me, roster, &mine, opponent, stake).await?.post()),
    }
}

pub async fn odds(db: &mut Reader, me: &Caller, matchup: Matchup) -> Outcome {
    let roster = roster::required(db, me).await?;
    let (mine, own_rival) = cast(&roster, &matchup)?;
    let opponent = matchup.opponent.map(|member| member.id);
    let (rival, next) = match (own_rival, opponent) {
        (Some(rival), _) => (rival.wizard, duel_button()),
        (None, Some(member)) => {
            let (wizard, _) = challenge::wizard_of(db, member, &roster.club.wizard).await?;
            (wizard, duel_button())
        }
        (None, None) => {
            let button = offer::club_button(t!("duel-now"), me.id(), &mine, &roster, None);
            (roster.club.wizard.clone(), button)
        }
    };

    let mut wizards = [mine.wizard, rival];
    if let Some(opponent) = opponent {
        challenge::tell_apart(db, [me.id(), opponent], &mut wizards).await?;
    }
    let chance = play::solve(me, &wizards)?.at_start();
    let picture = offer::face_off(&wizards, &owners(me, &wizards), chance);
    Ok(offer::odds(&wizards, chance).picture(picture).buttons([next]).post())
}

/// Returns the player's wizard, and a second wizard of theirs if the `against` option names one.
fn cast(roster: &Roster, matchup: &Matchup) -> Outcome<(Owned, Option<Owned>)> {
    let mine = roster::choose(roster, matchup.wizard.as_ref())?;
    let Some(against) = &matchup.against else { return Ok((mine, None)) };
    if matchup.opponent.is_some() {
        return Err(refusal(t!("duel-opponent-and-against")));
    }
    let rival = roster::choose(roster, Some(against))?;
    if mine.id != rival.id {
        return Ok((mine, Some(rival)));
    }

    // If `against` names the active wizard, the newest of the other wizards steps in.
    if matchup.wizard.is_none()
        && let Some(stand_in) = roster.wizards.iter().rev().find(|owned| owned.id != rival.id)
    {
        return Ok((stand_in.clone(), Some(rival)));
    }
    Err(refusal(t!("duel-needs-two")))
}

pub async fn sort(tx: &mut Tx, me: &Caller, Sort { opponent, stake, house }: Sort) -> Outcome {
    if let Some(roster) = store::with_wizards(tx, me.id()).await? {
        return Ok(screens::roster::list(me.id(), &roster).post());
    }

    let wizard = Wizard::roll(me.name().clone(), house, &mut tx.dice);
    let roster = roster::enroll(tx, me, &wizard, Some(house)).await?;
    let mine = roster::choose(&roster, None)?;

    let writes_before = tx.writes();
    let screen = match begin(tx, me, roster, &mine, opponent, stake).await {
        // The newcomer keeps the new wizard, even though the duel was refused.
        Err(Stop::Refusal(why)) if tx.writes() == writes_before => {
            return Ok(screens::roster::created(&me.account, &wizard).in_place().aside(*why));
        }
        outcome => outcome?,
    };

    // Editing a message pings nobody, so a challenge is posted as a new message.
    Ok(match opponent {
        Some(_) => screens::roster::created(&me.account, &wizard).in_place().aside(screen),
        None => screen.in_place(),
    })
}

async fn begin(
    tx: &mut Tx,
    me: &Caller,
    roster: Roster,
    mine: &Owned,
    opponent: Option<Opponent>,
    stake: Option<i64>,
) -> Outcome<Screen> {
    match (opponent, stake) {
        (Some(opponent), _) => challenge::post(tx, me, &roster, mine, opponent, stake).await,
        (None, None) => at_the_club(tx, me, roster, mine, None).await,
        (None, Some(stake)) => {
            let wizards = [mine.wizard.clone(), roster.club.wizard.clone()];
            let chance = play::solve(me, &wizards)?.at_start();
            let wager = play::against_the_bank(me, 0, Side::First, stake, chance)?;
            stakes::check(tx, me, &wager).await?;
            let picture = offer::face_off(&wizards, &owners(me, &wizards), chance);
            Ok(offer::club_price(&wizards, chance, &wager, mine, &roster).picture(picture))
        }
    }
}

pub async fn club(
    tx: &mut Tx,
    me: &Caller,
    AtTheClub { wizard, step, stake }: AtTheClub,
) -> Outcome {
    let roster = roster::required(tx, me).await?;
    let mine = roster.by_id(wizard).ok_or_else(screens::roster::gone)?.clone();
    if roster.step != step {
        return Err(offer::club_moved_on(me.id(), &mine, &roster).into());
    }
    let screen = at_the_club(tx, me, roster, &mine, stake).await?;
    Ok(screen.in_place())
}

/// Duels the waiting club wizard. A player who stakes coins has already seen the hash of the seed.
async fn at_the_club(
    tx: &mut Tx,
    me: &Caller,
    mut roster: Roster,
    mine: &Owned,
    stake: Option<i64>,
) -> Outcome<Screen> {
    let next_club = Club::roll(&mine.wizard, &mut tx.dice);
    let Club { wizard, seed } = std::mem::replace(&mut roster.club, next_club);
    let duel = play::fight(me, [mine.wizard.clone(), wizard], seed)?;
    let fight = record_of(tx, &duel, [Some(me.id()), None])?.sealed(seed, stake.is_some());

    let screen =
        screens::duel::fought(&duel, Duelist::pair(&duel.wizards, &owners(me, &duel.wizards)))
            .shareable(&ShareFight { fight: fight.id });
    let mut payouts = Text::default();
    if let Some(stake) = stake {
        let chance = play::solve(me, &duel.wizards)?.at_start();
        let wager = play::against_the_bank(me, fight.id, Side::First, stake, chance)?;
        stakes::take(tx, me, &wager).await?;
        stakes::pay_out(tx, &wager, wager.net(Some(duel.winner().into()))).await?;
        payouts = stakes::payout_lines(tx, fight.id).await?;
    }

    roster.step = me.new_step();
    store::save(tx, me.id(), &roster);
    roster::note_use(tx, me, mine).await?;
    let credit = play::credit(tx, &duel, Side::First, me.id(), None, Some(mine.id)).await?;
    Ending::won_by(Some(duel.winner())).counting([credit]).finish(tx, fight).await?;

    let again = offer::club_button(t!("duel-again"), me.id(), mine, &roster, None);
    let mut more = vec![screens::rivals_button(), Button::run("🔮", t!("duel-next-odds"), "odds")];
    more.extend(stake.map(|_| fair_play::opened_button(seed)));
    let screen = screen.block(payouts).buttons([again, play_button()]).more(more);
    Ok(path::lead_on(tx, me, screen).await?)
}

/// The first wizard is the member's own, and the second is drawn as a stranger.
fn owners(me: &Caller, wizards: &[Wizard; 2]) -> [Character; 2] {
    [Character::of(&me.account), Character::named(&wizards[Side::Second].name)]
}
