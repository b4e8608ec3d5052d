//! Screens before a duel: odds, prices, challenges and bets.

use super::{TONE, duel_button, emoji, marks, stats, versus};
use crate::cards::Picture;
use crate::chat::{Action, Button, Screen, Style};
use crate::engine::{Account, Caller};
use crate::features::shared::contests::challenges::{Challenge, Posted};
use crate::features::shared::contests::fair_play;
use crate::features::shared::looks::Character;
use crate::features::shared::spending::stakes::Wager;
use crate::features::wizards::actions::{Accept, AtTheClub, Back, Bet, Confirm};
use crate::features::wizards::pictures::{self, Duelist};
use crate::features::wizards::rules::{Unpriced, Wizard, opponent_stake};
use crate::features::wizards::store::{DuelTerms, Owned, Roster};
use crate::ids::PlayerId;
use crate::side::Side;
use crate::words::{Name, Text, bold, exact_percent, percent, t};

const SAMPLE_STAKE: i64 = 100;

fn chances(wizards: &[Wizard; 2], chance: f64, percent: fn(f64) -> Text) -> [Text; 1] {
    let line = |side: Side| {
        Text::join(
            [stats(marks(wizards)[side], &wizards[side]), bold(percent(side.chance(chance)))],
            " · ",
        )
    };
    [Text::lines(Side::BOTH.map(line))]
}

pub fn face_off(wizards: &[Wizard; 2], owners: &[Character; 2], chance: f64) -> Picture {
    pictures::face_off(versus(wizards), Duelist::pair(wizards, owners), Some(chance))
}

pub fn odds(wizards: &[Wizard; 2], chance: f64) -> Screen {
    let price = match opponent_stake(SAMPLE_STAKE, chance) {
        Ok(other) => t!(
            "odds-price",
            coins = SAMPLE_STAKE,
            first = &wizards[0].name,
            other,
            second = &wizards[1].name
        ),
        Err(_) => t!("odds-lopsided"),
    };
    Screen::new(TONE, t!("odds-title"))
        .blocks(chances(wizards, chance, exact_percent))
        .block(price)
        .footer(t!("odds-footer"))
}

pub fn club_button(
    label: Text,
    me: PlayerId,
    mine: &Owned,
    roster: &Roster,
    stake: Option<i64>,
) -> Button {
    let id = AtTheClub { wizard: mine.id, step: roster.step, stake }.for_only(me);
    Button::new(if stake.is_some() { "💰" } else { "🪄" }, label, id).next()
}

pub fn club_price(
    wizards: &[Wizard; 2],
    chance: f64,
    wager: &Wager,
    mine: &Owned,
    roster: &Roster,
) -> Screen {
    let button = |label, stake| club_button(label, wager.player_id, mine, roster, stake);
    Screen::new(TONE, versus(wizards))
        .blocks(chances(wizards, chance, percent))
        .block(t!("duel-club-price", coins = wager.stake, win = wager.win))
        .buttons([
            button(t!("button-stake", coins = wager.stake), Some(wager.stake)),
            button(t!("duel-without-stake"), None).style(Style::Plain),
            fair_play::sealed_button(roster.club.seed),
        ])
}

pub fn club_moved_on(me: PlayerId, mine: &Owned, roster: &Roster) -> Screen {
    let next = stats(emoji(&roster.club.wizard), &roster.club.wizard);
    let button = club_button(t!("duel-button"), me, mine, roster, None);
    Screen::notice(Text::lines([t!("duel-club-moved-on"), next])).buttons([button])
}

pub fn challenge(posted: &Posted, terms: &DuelTerms, takes_bets: bool) -> Screen {
    offer(posted, terms, takes_bets).buttons([fair_play::sealed_button(terms.seed)])
}

fn offer(posted: &Posted, terms: &DuelTerms, takes_bets: bool) -> Screen {
    let challenge = posted.challenge.id;
    let challenger = &posted.challenger;
    let [mine, theirs] = &terms.wizards;
    let screen = Screen::new(TONE, t!("duel-challenge-title"));
    let Some(opponent) = &posted.opponent else {
        let stake = terms.stakes.map(|[coins, _]| t!("duel-open-stake", challenger, coins));
        let screen =
            screen.lines([t!("duel-open-challenge", challenger), stats(emoji(mine), mine)]);
        return posted.finish(screen, stake, &Accept { challenge });
    };

    let mut details = Vec::new();
    if terms.wizard_ids[Side::Second].is_none() {
        details.push(t!("duel-lent", opponent, wizard = &theirs.name));
    }
    if let Some([coins, other]) = terms.stakes {
        details.push(t!("duel-stakes", challenger, coins, opponent, other));
    }
    let screen = screen.block(t!("duel-challenge", challenger, opponent)).blocks(chances(
        &terms.wizards,
        terms.chance,
        percent,
    ));
    let screen = posted.finish(screen, details, &Accept { challenge });
    if !takes_bets {
        return screen;
    }

    let bet_button = |side: Side| {
        let label = t!("bet-back", name = &terms.wizards[side].name);
        Button::new(marks(&terms.wizards)[side], label, Back { challenge, side }.for_anyone())
    };
    screen.buttons(Side::BOTH.map(bet_button))
}

/// Shows what this player would have to stake to take an open challenge.
pub fn takers_price(me: &Caller, challenge: &Challenge, terms: &DuelTerms) -> Screen {
    let [win, coins] = terms.stakes.unwrap_or_default();
    let confirm = Confirm { challenge: challenge.id, wizard: terms.wizard_ids[Side::Second] }
        .for_only(me.id());
    Screen::new(TONE, versus(&terms.wizards))
        .blocks(chances(&terms.wizards, terms.chance, percent))
        .block(t!("duel-takers-price", coins, win, purse = me.account.coins))
        .buttons([Button::new("💰", t!("button-stake", coins), confirm).style(Style::Confirm)])
        .private()
}

/// Each of the `prices` is a stake together with the coins that the stake would win.
pub fn bet_choice(
    bettor: &Account,
    back: &Back,
    wizard: &Wizard,
    chance: f64,
    prices: &[(i64, i64)],
) -> Screen {
    let offer = |&(stake, win): &(i64, i64)| {
        let id = Bet { challenge: back.challenge, side: back.side, stake }.for_only(bettor.id);
        Button::new("", t!("bet-price", coins = stake, win), id)
    };
    let name = &wizard.name;
    Screen::new(TONE, t!("bet-back", name).marked("💰"))
        .block(t!("bet-choice", name, chance = percent(chance), coins = bettor.coins))
        .buttons(prices.iter().map(offer))
        .private()
}

pub fn bet_placed(wizard: &Wizard, wager: &Wager) -> Screen {
    let placed = t!("bet-placed", coins = wager.stake, name = &wizard.name, win = wager.win);
    Screen::new(TONE, t!("bet-placed-title")).block(placed).buttons([duel_button()]).private()
}

pub fn bet_announced(bettor: &Name, wizard: &Wizard, wager: &Wager) -> Screen {
    let announcement = t!("bet-announced", bettor, coins = wager.stake, name = &wizard.name);
    Screen::untitled(TONE).block(announcement).for_everyone()
}

pub fn unpriced(why: &Unpriced, chance: f64) -> Screen {
    Screen::notice(match why {
        Unpriced::Lopsided => t!("bet-lopsided", chance = percent(chance)),
        Unpriced::WinsNothing => t!("bet-wins-nothing", chance = percent(chance)),
    })
}
