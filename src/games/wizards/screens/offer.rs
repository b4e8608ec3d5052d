//! Screens before a duel: odds, prices, challenges and bets.

use super::{TONE, action, duel_button, emoji, marks, stats, versus};
use crate::books::challenges::Challenge;
use crate::books::stakes::{Wager, coins};
use crate::chat::{
    Button, ButtonId, Name, PlayerId, Screen, Span, Text, bold, code, count, own, text,
};
use crate::dice::Seed;
use crate::games::wizards::rules::{Unpriced, Wizard, bank_win, opponent_stake};
use crate::games::wizards::store::{Roster, Terms};

const BAR_CELLS: usize = 10;
const SAMPLE_STAKE: i64 = 100;

fn percent(chance: f64) -> String {
    format!("{:.2}%", chance * 100.0)
}

fn chances(wizards: &[Wizard; 2], chance: f64) -> [Text; 2] {
    [(0, chance), (1, 1.0 - chance)].map(|(side, chance)| {
        let filled = ((chance * BAR_CELLS as f64).round() as usize).min(BAR_CELLS);
        let bar = "▰".repeat(filled) + &"▱".repeat(BAR_CELLS - filled);
        text![
            stats(marks(wizards)[side], &wizards[side]),
            "\n",
            own(bar),
            " ",
            bold(percent(chance))
        ]
    })
}

fn seal(seed: Seed) -> String {
    format!("The result is already sealed. SHA-256 of its seed: {}", seed.hash())
}

pub fn odds(wizards: &[Wizard; 2], chance: f64) -> Screen {
    let price = match opponent_stake(SAMPLE_STAKE, chance) {
        Ok(other) => text![
            "⚖️ Fair price: ",
            coins(SAMPLE_STAKE),
            " on ",
            &wizards[0].name,
            " against ",
            other,
            " on ",
            &wizards[1].name,
            "."
        ],
        Err(_) => "⚖️ Too one-sided for stakes, which need a chance from 5% to 95%.".into(),
    };
    Screen::new(TONE, "🔮 The odds")
        .blocks(chances(wizards, chance))
        .block(price)
        .footer("Exact: every way that the duel can go is counted.")
}

pub fn club_button(me: PlayerId, wizard: i64, roster: &Roster, label: &str) -> Button {
    Button::new("🪄", label, ButtonId::new(action::CLUB).owner(me).thing(wizard).step(roster.step))
        .next()
}

pub fn club_price(
    wizards: &[Wizard; 2],
    chance: f64,
    wager: &Wager,
    seed: Seed,
    free: Button,
) -> Screen {
    let staked = Button::new(
        "💰",
        format!("Stake {}", count(wager.stake, "coin")),
        free.id.clone().arg(wager.stake),
    );
    Screen::new(TONE, versus(wizards))
        .blocks(chances(wizards, chance))
        .block(text!["💰 You risk ", coins(wager.stake), " to win ", wager.win, " from the bank."])
        .footer(seal(seed))
        .buttons([staked.next(), free.style(crate::chat::Style::Plain)])
}

pub fn club_moved_on(roster: &Roster, again: Button) -> Screen {
    Screen::notice(text![
        "That duel has been fought. Next at the club:\n",
        stats(emoji(&roster.club.wizard), &roster.club.wizard)
    ])
    .buttons([again])
}

pub fn challenge(
    challenge: &Challenge,
    terms: &Terms,
    challenger: &Name,
    takes_bets: bool,
) -> Screen {
    let opponent = Text::from(Span::Member(challenge.opponent));
    let lent = terms.wizard_ids[1].is_none().then(|| {
        text![
            "🤝 ",
            &opponent,
            " has no wizard yet, so the club lends ",
            &terms.wizards[1].name,
            "."
        ]
    });
    let stakes = terms.stakes.map(|[first, second]| {
        text![
            "💰 ",
            challenger,
            " stakes ",
            coins(first),
            " and ",
            &opponent,
            " stakes ",
            second,
            ". The winner takes both."
        ]
    });
    let back = |side: usize| {
        let wizard = &terms.wizards[side];
        let id = ButtonId::new(action::BACK).thing(challenge.id).step(side as i64);
        Button::new(marks(&terms.wizards)[side], format!("Back {}", wizard.name), id)
    };
    Screen::new(TONE, "🪄 A challenge!")
        .block(text![challenger, " challenges ", &opponent, " to a duel."])
        .blocks(chances(&terms.wizards, terms.chance))
        .lines([lent.into(), stakes.into(), text!["⏳ Expires ", challenge.expires_at, "."]])
        .footer(seal(terms.seed))
        .buttons(challenge.buttons(challenge.answer(action::ACCEPT)))
        .buttons([0, 1].map(back).into_iter().filter(|_| takes_bets))
        .ping(challenge.opponent)
}

/// `id` is that of a bet, without its stake.
pub fn bet_choice(
    wizard: &Wizard,
    chance: f64,
    stakes: &[i64],
    purse: i64,
    id: &ButtonId,
) -> Screen {
    let offer = |&stake: &i64| {
        let label = format!("{} (win {})", count(stake, "coin"), bank_win(stake, chance).ok()?);
        Some(Button::new("", label, id.clone().arg(stake)))
    };
    Screen::new(TONE, text!["💰 Back ", &wizard.name])
        .block(text![
            &wizard.name,
            " wins ",
            bold(percent(chance)),
            " of the time. You have ",
            coins(purse),
            ", and one bet."
        ])
        .buttons(stakes.iter().filter_map(offer))
        .private()
}

pub fn bet_placed(wizard: &Wizard, wager: &Wager) -> Screen {
    let placed = text![
        "You have ",
        coins(wager.stake),
        " on ",
        &wizard.name,
        ", to win ",
        wager.win,
        ". If the duel never starts, they come back."
    ];
    Screen::new(TONE, "💰 Bet placed").block(placed).buttons([duel_button()]).private()
}

pub fn bet_announced(bettor: &Name, wizard: &Wizard, wager: &Wager) -> Screen {
    Screen::new(TONE, "").block(text![
        "💰 ",
        bettor,
        " puts ",
        coins(wager.stake),
        " on ",
        &wizard.name,
        "."
    ])
}

pub fn unpriced(why: &Unpriced, chance: f64) -> Screen {
    Screen::notice(match why {
        Unpriced::Lopsided => text![
            "A chance of ",
            own(percent(chance)),
            " is too one-sided: stakes and bets need 5% to 95%. Play without, or pick another wizard."
        ],
        Unpriced::WinsNothing => text![
            "At a chance of ",
            own(percent(chance)),
            ", that stake would win nothing. Stake more."
        ],
    })
}

pub fn no_bet_fits(purse: i64) -> Screen {
    Screen::notice(text![
        "With ",
        coins(purse),
        " and this server's cap, no bet on that side would win anything."
    ])
    .buttons([Button::run("🎁", "Daily coins", "daily")])
}

pub fn duelists_cannot_bet() -> Screen {
    Screen::notice("Duelists cannot bet on their own duel. Bets are for spectators.")
}

pub fn already_bet(wager: &Wager) -> Screen {
    Screen::notice(text![
        "You already have ",
        coins(wager.stake),
        " on this duel. Spectators bet once each."
    ])
}

pub fn bets_full(limit: usize) -> Screen {
    Screen::notice(text!["This duel has ", limit, " bets, which is the limit."])
}

pub fn opponent_and_against() -> Screen {
    Screen::notice(text![
        "Give ",
        code("opponent"),
        " for a member or ",
        code("against"),
        " for a wizard of your own, not both."
    ])
}

pub fn no_stake_on_own() -> Screen {
    Screen::notice(text![
        "Duels between your own wizards take no stakes. Leave out ",
        code("stake"),
        "."
    ])
}

pub fn rematch_refused(cause: &'static str) -> Screen {
    Screen::notice(text![cause, " You can challenge anyone with ", code("/duel opponent:"), "."])
        .buttons([duel_button()])
}
