//! Coins at risk: who may stake them, and how a pot is paid out.

use anyhow::Result;

use super::ledger::{self, Entry, Reason};
use super::players;
use super::settings::{self, Settings};
use crate::calendar::Time;
use crate::chat::{Button, PlayerId, Screen, Text, count, own, text};
use crate::context::{Ctx, Outcome, refusal};
use crate::db::{Conn, Row, sql};
use crate::word_enum::word_enum;

/// The most that one player may win from other members in a day, net.
pub const DAILY_WINNINGS: i64 = 200;

word_enum! {
    pub enum Payer { Bank = "bank", Member = "member" }
}

#[derive(Clone, Copy, Debug)]
pub struct Wager {
    pub player: PlayerId,
    /// The side that must win.
    pub side: usize,
    pub stake: i64,
    /// The gain, on top of the stake coming back.
    pub win: i64,
    pub payer: Payer,
}

impl Wager {
    /// What its maker gains or loses. Without a winner, nothing.
    pub fn net(&self, winner: Option<usize>) -> i64 {
        winner.map_or(0, |side| if side == self.side { self.win } else { -self.stake })
    }

    fn read(row: &Row) -> Result<Self> {
        Ok(Self {
            player: row.get("player_id")?,
            side: row.get("side")?,
            stake: row.get("stake")?,
            win: row.get("win")?,
            payer: row.parse("payer")?,
        })
    }
}

pub fn coins(amount: i64) -> Text {
    own(count(amount, "coin"))
}

/// Refuses a stake that this server does not allow, whoever makes it.
pub async fn check_allowed(ctx: &mut Ctx<'_>, stake: i64) -> Outcome<Settings> {
    let settings = settings::of(ctx.db, ctx.request.place.server).await?;
    if !settings.betting {
        return Err(refusal(
            "Stakes and bets are turned off in this server. You can still play without.",
        ));
    }
    if stake > settings.stake_cap {
        return Err(refusal(text![
            "That needs a stake of ",
            coins(stake),
            ", and the cap here is ",
            settings.stake_cap,
            ". Stake less."
        ]));
    }
    Ok(settings)
}

/// Refuses an offer whose other side would have to stake more than the cap.
pub async fn check_answerable(ctx: &mut Ctx<'_>, their_stake: i64) -> Outcome<()> {
    let cap = check_allowed(ctx, 0).await?.stake_cap;
    if their_stake <= cap {
        return Ok(());
    }
    Err(refusal(text![
        "At these odds your opponent would stake ",
        coins(their_stake),
        ", and the cap here is ",
        cap,
        ". Stake less."
    ]))
}

/// Refuses a wager that the acting player may not make.
pub async fn check(ctx: &mut Ctx<'_>, wager: &Wager) -> Outcome<()> {
    check_allowed(ctx, wager.stake).await?;
    if wager.stake > ctx.player.coins {
        let short =
            text!["That stakes ", coins(wager.stake), ", and you have ", ctx.player.coins, "."];
        return Err(Screen::notice(short)
            .buttons([Button::run("🎁", "Daily coins", "daily")])
            .into());
    }
    if wager.payer == Payer::Member {
        if ctx.is_back_today() {
            return Err(refusal(
                "You deleted your account today, so stakes between members reopen tomorrow.",
            ));
        }
        let room = room_for_winnings(ctx, wager.player).await?;
        if wager.win > room {
            return Err(refusal(text![
                "Nobody may win more than ",
                coins(DAILY_WINNINGS),
                " a day from other members. This could win you ",
                wager.win,
                ", and with your open offers you have room for ",
                room.max(0),
                "."
            ]));
        }
    }
    Ok(())
}

/// Refuses to go on with a challenge whose maker has won too much since posting it.
pub async fn check_challenger(ctx: &mut Ctx<'_>, challenger: PlayerId) -> Outcome<()> {
    if room_for_winnings(ctx, challenger).await? >= 0 {
        return Ok(());
    }
    Err(refusal(text![
        players::called(ctx.db, challenger).await?,
        " could now win more than ",
        coins(DAILY_WINNINGS),
        " from other members in one day. Decline, and play without a stake."
    ]))
}

async fn room_for_winnings(ctx: &mut Ctx<'_>, player: PlayerId) -> Result<i64> {
    let exposure = sql!(
        "SELECT CASE WHEN winnings_day = $2 THEN winnings ELSE 0 END AS won,
             (SELECT CAST(COALESCE(SUM(win), 0) AS BIGINT) FROM wagers
              WHERE player_id = $1 AND payer = 'member') AS offered
         FROM players WHERE id = $1",
        player,
        ctx.today()
    );
    let used = |row: &Row| Ok(row.get::<i64>("won")? + row.get::<i64>("offered")?);
    Ok(DAILY_WINNINGS - ctx.db.first(exposure, used).await?.unwrap_or(0))
}

/// Moves the acting player's stake into a pot that this same request settles.
pub async fn take(ctx: &mut Ctx<'_>, pot: i64, wager: &Wager) -> Outcome<()> {
    check(ctx, wager).await?;
    ctx.player.coins -= wager.stake;
    let purse = Some(wager.player);
    let entry = Entry { purse, pot: Some(pot), amount: -wager.stake, reason: Reason::Stake };
    Ok(ledger::post(ctx.db, ctx.request.now, &[entry]).await?)
}

/// Takes the acting player's stake, and keeps it with the challenge.
pub async fn hold(ctx: &mut Ctx<'_>, challenge: i64, wager: &Wager) -> Outcome<()> {
    take(ctx, challenge, wager).await?;
    let Wager { player, side, stake, win, payer } = *wager;
    ctx.db
        .execute(sql!(
            "INSERT INTO wagers (challenge_id, player_id, side, stake, win, payer)
             VALUES ($1, $2, $3, $4, $5, $6)",
            challenge,
            player,
            side,
            stake,
            win,
            payer.word()
        ))
        .await?;
    Ok(())
}

pub async fn held_by(db: &mut Conn, challenge: i64) -> Result<Vec<Wager>> {
    let held = sql!(
        "SELECT * FROM wagers WHERE challenge_id = $1 ORDER BY payer DESC, side, player_id",
        challenge
    );
    db.all(held, Wager::read).await
}

/// Pays out all that a challenge holds. Without a winner, every stake goes back.
pub async fn settle(
    db: &mut Conn,
    at: Time,
    challenge: i64,
    winner: Option<usize>,
) -> Result<Vec<Wager>> {
    let wagers = held_by(db, challenge).await?;
    if !wagers.is_empty() {
        pay_out(db, at, challenge, &wagers, winner).await?;
        db.execute(sql!("DELETE FROM wagers WHERE challenge_id = $1", challenge)).await?;
    }
    Ok(wagers)
}

pub async fn pay_out(
    db: &mut Conn,
    at: Time,
    pot: i64,
    wagers: &[Wager],
    winner: Option<usize>,
) -> Result<()> {
    let reason = if winner.is_some() { Reason::Payout } else { Reason::Refund };
    for wager in wagers {
        let (pot, net) = (Some(pot), wager.net(winner));
        let from_bank = if wager.payer == Payer::Bank { net } else { 0 };
        let entries = [
            Entry { purse: None, pot, amount: -from_bank, reason: Reason::Bank },
            Entry { purse: Some(wager.player), pot, amount: wager.stake + net, reason },
        ];
        ledger::post(db, at, &entries).await?;
        if wager.payer == Payer::Member && net != 0 {
            db.execute(sql!(
                "UPDATE players SET winnings_day = $2,
                     winnings = CASE WHEN winnings_day = $2 THEN winnings ELSE 0 END + $3
                 WHERE id = $1",
                wager.player,
                at.day(),
                net
            ))
            .await?;
        }
    }
    Ok(())
}

/// Returns a player's bets on other people's challenges.
pub async fn withdraw_bets(db: &mut Conn, at: Time, player: PlayerId) -> Result<()> {
    let bets =
        sql!("DELETE FROM wagers WHERE player_id = $1 AND payer = 'bank' RETURNING *", player);
    for row in db.rows(bets).await? {
        pay_out(db, at, row.get("challenge_id")?, &[Wager::read(&row)?], None).await?;
    }
    Ok(())
}

/// A line for each player who gained or lost from a settled pot.
pub async fn payout_lines(db: &mut Conn, pot: i64) -> Result<Text> {
    let nets = sql!(
        "SELECT name, CAST(SUM(amount) AS BIGINT) AS net FROM ledger
         JOIN players ON id = player_id WHERE pot = $1 GROUP BY id, name ORDER BY net DESC, id",
        pot
    );
    let line = |row: &Row| {
        let name: crate::chat::Name = row.get("name")?;
        Ok(match row.get::<i64>("net")? {
            0 => text!["↩️ ", &name, " gets the stake back."],
            net @ 1.. => text!["💰 ", &name, " wins ", coins(net), "."],
            net => text!["💸 ", &name, " loses ", coins(-net), "."],
        })
    };
    Ok(Text::lines(db.all(nets, line).await?))
}
