//! `/battle` starts a battle in the arena, against a member, or between a player's own warriors.

use super::{arena, roster};
use crate::chat::Screen;
use crate::db::Reader;
use crate::engine::buttons::unknown_button;
use crate::engine::{Caller, Outcome, Tx, refusal};
use crate::features::shared::contests::challenges::{Closing, Opponent};
use crate::features::shared::contests::ending::Ending;
use crate::features::shared::contests::{challenges, fights, rivalries};
use crate::features::shared::looks::Character;
use crate::features::shared::progress::stats::StatEvent;
use crate::features::warriors::actions::{Accept, BattleAgain, Consider, ForgeAndChallenge};
use crate::features::warriors::kinds::{BATTLE_CHALLENGE, record_of};
use crate::features::warriors::options::BattleOptions;
use crate::features::warriors::pictures;
use crate::features::warriors::rules::Battle;
use crate::features::warriors::screens::{self, arena_button, battle as screen, status_button};
use crate::features::warriors::stats::{BATTLE_WON, CLASH};
use crate::features::warriors::store::{self, Armory, BattleTerms, Owned};
use crate::records::members::accounts;
use crate::side::Side;
use crate::words::t;

pub async fn battle(tx: &mut Tx, me: &Caller, options: BattleOptions) -> Outcome {
    let opponent =
        challenges::opponent(tx, me, &BATTLE_CHALLENGE, options.opponent.as_ref(), options.anyone)
            .await?;
    let armory = roster::open(tx, me).await?;
    let mine = options.warrior.map(|name| roster::named(&armory, &name)).transpose()?;

    match (opponent, options.against, mine) {
        (Some(_), Some(_), _) => Err(refusal(t!("battle-opponent-and-against"))),
        (None, Some(against), mine) => {
            let second = roster::named(&armory, &against)?;
            spar(tx, me, &armory, mine, second).await
        }
        (_, None, Some(mine)) if !mine.warrior.is_alive() => {
            Err(screen::is_dead(&mine.warrior.name).into())
        }
        (None, None, Some(mine)) => Ok(arena::send(tx, me, armory, mine).await?.post()),
        (None, None, None) => {
            Ok(screens::arena::with_the_challenger(screens::arena::entrance(), me, &armory).post())
        }
        (Some(opponent), None, mine) => match mine.as_ref().or(armory.living().next()) {
            Some(mine) => Ok(challenge(tx, me, mine, opponent).await?.post()),
            None => Ok(screen::needs_a_warrior(me.id(), opponent, &armory).post()),
        },
    }
}

async fn spar(
    tx: &mut Tx,
    me: &Caller,
    armory: &Armory,
    first: Option<Owned>,
    mut second: Owned,
) -> Outcome {
    let stand_in =
        || armory.living().chain(&armory.roster).find(|owned| owned.id != second.id).cloned();
    let first = first.or_else(stand_in).filter(|first| first.id != second.id);
    let mut first = first.ok_or_else(|| refusal(t!("battle-needs-two")))?;

    let battle = Battle::fight(&mut first.warrior, &mut second.warrior);
    store::save_after_a_fight(tx, me.id(), &first).await?;
    store::save_after_a_fight(tx, me.id(), &second).await?;
    let record = record_of(tx, &battle, [Some(me.id()), None])?.sparring();
    Ending::default().finish(tx, record).await?;
    let owners = [Character::of(&me.account), Character::named(&second.warrior.name)];
    Ok(screen::result(&battle, &owners).buttons([arena_button(), status_button()]).post())
}

async fn challenge(tx: &mut Tx, me: &Caller, mine: &Owned, opponent: Opponent) -> Outcome<Screen> {
    let terms = BattleTerms { warrior_id: mine.id, warrior: mine.warrior.name.clone() };
    let posted = challenges::open(tx, me, &BATTLE_CHALLENGE, opponent, &terms).await?;
    let theirs = match opponent {
        Opponent::Member(member) => store::load(tx, member).await?,
        Opponent::Anyone => None,
    };
    let picture = pictures::waiting(&mine.warrior, &Character::of(&me.account), None);
    Ok(screen::challenge(&posted, &mine.warrior, theirs.as_ref()).picture(picture))
}

pub async fn forge_and_challenge(
    tx: &mut Tx,
    me: &Caller,
    ForgeAndChallenge { opponent, step }: ForgeAndChallenge,
) -> Outcome {
    let mut armory = roster::open(tx, me).await?;
    if armory.step != step {
        return Err(refusal(t!("battle-already-forged")));
    }
    let mine = roster::forge_recruit(tx, me, &mut armory)?;
    let opponent = opponent.ok_or_else(unknown_button)?;
    let challenge = challenge(tx, me, &mine, opponent).await?;
    // Editing a message pings nobody, so the challenge is posted as a new message.
    Ok(screen::recruited(&mine.warrior).in_place().aside(challenge))
}

/// The warrior who fought goes again, if he has survived.
pub async fn rematch(tx: &mut Tx, me: &Caller, BattleAgain { fight }: BattleAgain) -> Outcome {
    let opponent = Opponent::Member(rivalries::opponent_in(tx, me, fight).await?);
    let armory = roster::open(tx, me).await?;
    let survivor =
        rivalries::who_fought(tx, me, fight, armory.living(), |owned| &owned.warrior.name).await?;
    match survivor.or(armory.living().next()) {
        Some(mine) => {
            rivalries::claim_rematch(tx, fight).await?;
            Ok(challenge(tx, me, mine, opponent).await?.post())
        }
        None => Ok(screen::needs_a_warrior(me.id(), opponent, &armory).post()),
    }
}

pub async fn consider(db: &mut Reader, me: &Caller, Consider { challenge }: Consider) -> Outcome {
    challenges::addressed_to_me(db, me, &BATTLE_CHALLENGE, challenge).await?;
    let armory = store::load(db, me.id()).await?;
    Ok(screen::takers_price(challenge, me.id(), armory.as_ref()).post())
}

pub async fn accept(tx: &mut Tx, me: &Caller, Accept { challenge, fighter }: Accept) -> Outcome {
    let challenge = challenges::addressed_to_me(tx, me, &BATTLE_CHALLENGE, challenge).await?;
    let terms: BattleTerms = challenge.terms()?;
    let players = [challenge.challenger, me.id()];

    let decline = t!("button-decline").always_in(me.languages.public);
    let their_armory = store::load(tx, challenge.challenger).await?;
    let Some(mut theirs) = their_armory.and_then(|armory| armory.living_by_id(terms.warrior_id))
    else {
        return Err(refusal(t!("battle-challenger-fell", name = &terms.warrior, button = decline)));
    };
    let mut armory = roster::open(tx, me).await?;
    let Some(mut mine) = roster::muster(tx, me, &mut armory, fighter)? else {
        return Err(refusal(t!("battle-mine-fell", button = decline)));
    };

    let own_names = [theirs.warrior.name.clone(), mine.warrior.name.clone()];
    [theirs.warrior.name, mine.warrior.name] =
        accounts::fighters_apart(tx, players, own_names.each_ref()).await?;
    let battle = Battle::fight(&mut theirs.warrior, &mut mine.warrior);
    [theirs.warrior.name, mine.warrior.name] = own_names;
    store::save_after_a_fight(tx, challenge.challenger, &theirs).await?;
    store::save_after_a_fight(tx, me.id(), &mine).await?;
    challenges::close(tx, &challenge).await?;
    if challenge.is_for_anyone() {
        challenges::show_as(tx, challenge.id, Closing::Taken).await?;
    }
    let winner = battle.verdict.winner();
    let stats = Side::BOTH.map(|side| {
        StatEvent::by(players[side]).count(CLASH).count_if(BATTLE_WON, winner == Some(side))
    });
    let record = record_of(tx, &battle, players.map(Some))?.with_id(challenge.id);
    Ending::won_by(winner).counting(stats).finish(tx, record).await?;

    let secret = screens::roster::secrets(&mine, &armory, me.today());
    let record = rivalries::line(tx, players).await?;
    let rematch = rivalries::rematch_button(&BattleAgain { fight: challenge.id });
    let owners =
        [Character::of(&tx.account(challenge.challenger).await?), Character::of(&me.account)];
    let result = screen::result(&battle, &owners)
        .block(record)
        .notices_here()
        .buttons([rematch, arena_button()]);
    let result = fights::in_suspense(result, challenge.id);
    // An open challenge is taken on a private screen, so its result needs a new public message.
    let reply = if challenge.is_for_anyone() { result.post() } else { result.in_place() };
    Ok(reply.aside(secret))
}
