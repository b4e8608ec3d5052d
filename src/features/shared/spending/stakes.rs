//! Coins at risk: who may stake them, and how a pot is paid out.

use anyhow::Result;
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::chat::Screen;
use crate::db::{Reader, Upsert, cells, rows, sql};
use crate::engine::allowances::Allowance;
use crate::engine::{Caller, Outcome, Tx, refusal};
use crate::features::shared::hall::daily_button;
use crate::ids::PlayerId;
use crate::keyword::Keyword;
use crate::records::ledger;
use crate::records::ledger::{CoinsEarned, Reason, Transfer};
use crate::records::members::accounts;
use crate::records::servers::settings::ServerSettings;
use crate::side::Side;
use crate::words::{Name, Text, t};

/// This is the most that one player may win from other members in a day, after losses.
pub const DAILY_WINNINGS: i64 = 200;

pub const WINNINGS: Allowance = Allowance::daily("winnings", DAILY_WINNINGS)
    .with_promises("SELECT win FROM stakes WHERE player_id = $1 AND payer = 'member'");

static STAKES: Upsert = Upsert::new("stakes", "", "pot, player_id, payer, pick, stake, win");

/// Says who pays if a wager wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Payer {
    Bank,
    Member,
}

impl Keyword for Payer {}

rows! {
    #[derive(Clone, Copy, Debug)]
    pub struct Wager {
        /// This is the id of the challenge or other thing that the wager is on.
        pub pot: i64,
        pub player_id: PlayerId,
        pub payer: Payer,
        /// This says which contender must win for the wager to win.
        pub pick: i64,
        pub stake: i64,
        /// The player gains this much on a win, and also gets the stake back.
        pub win: i64,
    }

    /// What a player gained or lost in a settled pot.
    pub struct Net { pub id: PlayerId, pub name: Name, username: Option<Name>, pub net: i64 }
}

/// Refuses a stake that this server does not allow, whoever makes it. Returns the server's cap.
pub async fn check_allowed(db: &mut Reader, me: &Caller, stake: i64) -> Outcome<i64> {
    let settings = ServerSettings::of(db, me.server()).await?;
    if !settings.betting {
        return Err(refusal(t!("stakes-off")));
    }
    let cap = settings.stake_cap;
    if stake > cap {
        return Err(refusal(t!("stakes-over-cap", coins = stake, cap)));
    }
    Ok(cap)
}

/// Refuses a wager that the acting player may not make.
pub async fn check(db: &mut Reader, me: &Caller, wager: &Wager) -> Outcome<()> {
    check_allowed(db, me, wager.stake).await?;
    if wager.stake > me.account.coins {
        let short = t!("stakes-too-poor", coins = wager.stake, purse = me.account.coins);
        return Err(Screen::notice(short).buttons([daily_button()]).into());
    }
    if wager.payer == Payer::Bank {
        return Ok(());
    }
    if me.account.has_forfeited(me.now()) {
        return Err(refusal(t!("stakes-back-today")));
    }

    let room = WINNINGS.unpromised(db, &me.account, me.now()).await?;
    if wager.win > room {
        let cause =
            t!("stakes-no-room", coins = DAILY_WINNINGS, win = wager.win, room = room.max(0));
        return Err(refusal(cause));
    }
    Ok(())
}

/// Refuses a spectator who already has a bet in this pot, or for whom the pot has no room. `on`
/// tells the refusal what the bet is on.
pub async fn check_first_bet(
    db: &mut Reader,
    me: &Caller,
    pot: i64,
    on: &'static str,
    limit: usize,
) -> Outcome<()> {
    let wagers: Vec<Wager> = db.all(sql!("SELECT * FROM stakes WHERE pot = $1", pot)).await?;
    if let Some(mine) = wagers.iter().find(|wager| wager.player_id == me.id()) {
        return Err(refusal(t!("bet-already", on, coins = mine.stake)));
    }
    if wagers.iter().filter(|wager| wager.payer == Payer::Bank).count() >= limit {
        return Err(refusal(t!("bet-full", on, limit)));
    }
    Ok(())
}

/// Refuses to go on with a challenge whose maker has won too much since posting it.
pub async fn check_challenger(tx: &mut Tx, me: &Caller, challenger: PlayerId) -> Outcome<()> {
    let account = tx.account(challenger).await?;
    if WINNINGS.unpromised(tx, &account, me.now()).await? >= 0 {
        return Ok(());
    }
    let name = accounts::called(tx, challenger).await?;
    Err(refusal(t!(
        "stakes-challenger-no-room",
        name,
        coins = DAILY_WINNINGS,
        button = t!("button-decline").always_in(me.languages.public)
    )))
}

/// Moves the acting player's stake into a pot that this same request settles.
pub async fn take(tx: &mut Tx, me: &Caller, wager: &Wager) -> Outcome<()> {
    check(tx, me, wager).await?;
    let purse = Some(wager.player_id);
    let pot = Some(wager.pot);
    let transfer = Transfer { purse, pot, amount: -wager.stake, reason: Reason("stake") };
    ledger::post(tx, transfer).await?;
    Ok(())
}

/// Takes the acting player's stake, and keeps it until the pot is settled.
pub async fn hold(tx: &mut Tx, me: &Caller, wager: &Wager) -> Outcome<()> {
    take(tx, me, wager).await?;
    let Wager { pot, player_id, payer, pick, stake, win } = *wager;
    tx.put(&STAKES, cells![pot, player_id, payer, pick, stake, win]);
    Ok(())
}

/// Holds the acting player's stake for a challenge in which both sides stake the same.
pub async fn offer_even(tx: &mut Tx, me: &Caller, pot: i64, stake: i64) -> Outcome<()> {
    hold(tx, me, &Wager::even(pot, me.id(), Side::First, stake)).await
}

/// Holds the acting player's stake against the one that a challenger offered with [`offer_even`].
pub async fn accept_even(
    tx: &mut Tx,
    me: &Caller,
    pot: i64,
    challenger: PlayerId,
    stake: i64,
) -> Outcome<()> {
    check_challenger(tx, me, challenger).await?;
    hold(tx, me, &Wager::even(pot, me.id(), Side::Second, stake)).await
}

/// Pays out all that a pot holds. Without a winner, every stake goes back.
pub async fn settle(tx: &mut Tx, pot: i64, winner: Option<impl Into<i64>>) -> Result<Vec<Wager>> {
    let wagers = release(tx, pot).await?;
    let winner = winner.map(Into::into);
    for wager in &wagers {
        pay_out(tx, wager, wager.net(winner)).await?;
    }
    Ok(wagers)
}

/// Settles the bets with the bank on a contender who is out. The rest of the pot stays open.
pub async fn settle_bets_against(tx: &mut Tx, pot: i64, loser: i64) -> Result<()> {
    let lost = "DELETE FROM stakes WHERE pot = $1 AND pick = $2 AND payer = 'bank' RETURNING *";
    for bet in tx.returning::<Wager>(sql!(lost, pot, loser)).await? {
        pay_out(tx, &bet, -bet.stake).await?;
    }
    Ok(())
}

pub async fn refund(tx: &mut Tx, pot: i64) -> Result<Vec<Wager>> {
    settle(tx, pot, None::<i64>).await
}

/// Deletes a pot's wagers and returns them. The caller must then pay each wager out.
pub async fn release(tx: &mut Tx, pot: i64) -> Result<Vec<Wager>> {
    tx.returning(sql!("DELETE FROM stakes WHERE pot = $1 RETURNING *", pot)).await
}

/// Pays a player their stake plus `net`. Among members, the nets of a pot must add up to zero.
pub async fn pay_out(tx: &mut Tx, wager: &Wager, net: i64) -> Result<()> {
    let player = wager.player_id;
    let pot = Some(wager.pot);
    match wager.payer {
        Payer::Bank => cover(tx, wager.pot, net).await?,
        Payer::Member => WINNINGS.count(tx, player, None, net).await?,
    }
    let reason = Reason(if net == 0 { "refund" } else { "payout" });
    ledger::post(tx, Transfer { purse: Some(player), pot, amount: wager.stake + net, reason })
        .await?;
    if net != 0 {
        tx.emit(CoinsEarned { player, coins: net }).await?;
    }
    Ok(())
}

/// Gives a player back what they have in a pot. This is fair only while nothing is known about the
/// result.
pub async fn withdraw(tx: &mut Tx, pot: i64, player: PlayerId) -> Result<()> {
    for wager in release_one(tx, pot, player).await? {
        pay_out(tx, &wager, 0).await?;
    }
    Ok(())
}

/// Hands what a player has in a pot to the bank, and returns those wagers. If other members win
/// such a stake later, [`cover`] brings it back.
pub async fn forfeit(tx: &mut Tx, pot: i64, player: PlayerId) -> Result<Vec<Wager>> {
    let wagers = release_one(tx, pot, player).await?;
    for wager in &wagers {
        cover(tx, pot, -wager.stake).await?;
    }
    Ok(wagers)
}

/// Moves coins from the bank into a pot, or out of it if the amount is negative.
pub async fn cover(tx: &mut Tx, pot: i64, coins: i64) -> Result<()> {
    let transfer = Transfer { purse: None, pot: Some(pot), amount: -coins, reason: Reason("bank") };
    ledger::post(tx, transfer).await
}

async fn release_one(tx: &mut Tx, pot: i64, player: PlayerId) -> Result<Vec<Wager>> {
    let theirs = "DELETE FROM stakes WHERE pot = $1 AND player_id = $2 RETURNING *";
    tx.returning(sql!(theirs, pot, player)).await
}

pub async fn holds_any(db: &mut Reader, pot: i64) -> Result<bool> {
    db.exists(sql!("SELECT pot FROM stakes WHERE pot = $1 LIMIT 1", pot)).await
}

/// Updates the win of a stake that was held before its odds were known.
pub async fn reprice(tx: &mut Tx, wager: &Wager) -> Result<()> {
    let update = "UPDATE stakes SET win = $3 WHERE pot = $1 AND player_id = $2";
    tx.execute(sql!(update, wager.pot, wager.player_id, wager.win)).await?;
    Ok(())
}

/// Returns what each player gained or lost in a pot, with the greatest gain first.
pub async fn nets(db: &mut Reader, pot: i64) -> Result<Vec<Net>> {
    let nets = "SELECT id, name, username, CAST(SUM(amount) AS BIGINT) AS net
        FROM ledger JOIN players ON id = player_id
        WHERE pot = $1 GROUP BY id, name, username ORDER BY net DESC, id";
    let mut nets: Vec<Net> = db.all(sql!(nets, pot)).await?;
    let people: Vec<(&Name, Option<&Name>)> =
        nets.iter().map(|net| (&net.name, net.username.as_ref())).collect();
    for (name, net) in Name::told_apart(&people).into_iter().zip(&mut nets) {
        net.name = name;
    }
    Ok(nets)
}

pub async fn payout_lines(db: &mut Reader, pot: i64) -> Result<Text> {
    Ok(Text::lines(nets(db, pot).await?.iter().map(Net::line)))
}

impl Net {
    pub fn line(&self) -> Text {
        let name = &self.name;
        match self.net {
            0 => t!("stakes-returned", name),
            coins @ 1.. => t!("stakes-won", name, coins),
            net => t!("stakes-lost", name, coins = -net),
        }
    }
}

impl Wager {
    /// Makes one member's wager in a fight where both sides stake the same.
    pub fn even(pot: i64, player_id: PlayerId, side: Side, stake: i64) -> Self {
        Self { pot, player_id, payer: Payer::Member, pick: side.into(), stake, win: stake }
    }

    /// Returns what the wager's maker gains or loses, which is nothing if there is no winner.
    pub fn net(&self, winner: Option<i64>) -> i64 {
        match winner {
            None => 0,
            Some(winner) if winner == self.pick => self.win,
            Some(_) => -self.stake,
        }
    }
}
