//! Between the draw and the first round, members can bet on who will be champion.

use super::actions::{Back, Bet, Price};
use super::screens::bets as screen;
use super::store;
use super::tournament::{DRAW, Tournament};
use crate::db::Reader;
use crate::engine::{Caller, Outcome, Tx, refusal};
use crate::features::shared::spending::prices::LONGEST_ODDS;
use crate::features::shared::spending::stakes::{Payer, Wager};
use crate::features::shared::spending::{prices, stakes};
use crate::words::t;

const MAX_BETS: usize = 200;

/// Holds what is needed to price a bet on one tournament.
struct Book {
    tournament: Tournament,
    chances: Vec<f64>,
    stake_cap: i64,
}

/// Loads the tournament's book, and refuses a member who may not bet on the tournament.
async fn book(db: &mut Reader, me: &Caller, id: i64) -> Outcome<Book> {
    let tournament = store::require(db, me, id).await?;
    let closed = || refusal(t!("tournament-bets-closed"));
    if !tournament.waits_on(DRAW, me.now()) {
        return Err(closed());
    }
    let chances = tournament.title_chances(0).ok_or_else(closed)?;
    if tournament.place_of(me.id()).is_some() {
        return Err(refusal(t!("tournament-entrants-cannot-bet")));
    }
    stakes::check_first_bet(db, me, id, "tournament", MAX_BETS).await?;
    let stake_cap = stakes::check_allowed(db, me, 0).await?;
    Ok(Book { tournament, chances, stake_cap })
}

impl Book {
    fn place(&self, entrant: i64) -> Outcome<usize> {
        let place = usize::try_from(entrant).ok().filter(|&place| place < self.chances.len());
        place.ok_or_else(|| refusal(t!("tournament-gone")))
    }

    /// Returns what the stake would win, or `None` if that bet is not offered. A bet on an outsider
    /// may not win more than the largest bet at a duel's longest odds could.
    fn win(&self, place: usize, stake: i64) -> Option<i64> {
        let win = prices::fair_win(stake, self.chances[place]);
        let largest_win = LONGEST_ODDS * self.stake_cap;
        (1..=largest_win).contains(&win).then_some(win)
    }
}

pub async fn back(db: &mut Reader, me: &Caller, Back { tournament }: Back) -> Outcome {
    let book = book(db, me, tournament).await?;
    Ok(screen::choice(me.id(), &book.tournament, &book.chances).in_place())
}

pub async fn price(db: &mut Reader, me: &Caller, Price { tournament, entrant }: Price) -> Outcome {
    let book = book(db, me, tournament).await?;
    let place = book.place(entrant)?;
    let usual_stakes = prices::usual_stakes(book.stake_cap.min(me.account.coins));
    let stakes = [1].into_iter().chain(usual_stakes.into_iter().filter(|&stake| stake > 1));
    let offers: Vec<(i64, i64)> = stakes
        .filter(|&stake| stake <= me.account.coins)
        .filter_map(|stake| Some((stake, book.win(place, stake)?)))
        .collect();
    if offers.is_empty() {
        return Err(prices::none_fits(me.account.coins).into());
    }
    let chance = book.chances[place];
    Ok(screen::prices(&me.account, &book.tournament, place, chance, &offers).in_place())
}

pub async fn bet(tx: &mut Tx, me: &Caller, Bet { tournament, entrant, stake }: Bet) -> Outcome {
    let book = book(tx, me, tournament).await?;
    let place = book.place(entrant)?;
    let win = book.win(place, stake).ok_or_else(|| prices::none_fits(me.account.coins))?;
    let backed = &book.tournament.entrants[place];
    let wager = Wager {
        pot: tournament,
        player_id: me.id(),
        payer: Payer::Bank,
        pick: backed.number,
        stake,
        win,
    };
    stakes::hold(tx, me, &wager).await?;
    Ok(screen::placed(backed, &wager).in_place())
}
