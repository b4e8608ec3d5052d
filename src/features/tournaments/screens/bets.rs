use super::{TONE, percent};
use crate::chat::{Action, Button, MenuItem, Screen};
use crate::engine::Account;
use crate::features::tournaments::actions::{Back, Bet, Price};
use crate::features::tournaments::tournament::{Entrant, Tournament};
use crate::ids::PlayerId;
use crate::records::economy::stakes::Wager;
use crate::words::t;

const ITEMS_A_MENU: usize = 25;

/// Places in the list of entrants, the likeliest champion first.
pub fn by_chance(chances: &[f64]) -> Vec<usize> {
    let mut places: Vec<usize> = (0..chances.len()).collect();
    places.sort_by(|&a, &b| chances[b].total_cmp(&chances[a]));
    places
}

pub fn choice(me: PlayerId, tournament: &Tournament, chances: &[f64]) -> Screen {
    let item = |&place: &usize| {
        let label = t!(
            "tournament-chance",
            name = &tournament.entrants[place].name,
            chance = percent(chances[place])
        );
        MenuItem::new(
            label,
            Price { tournament: tournament.id, entrant: place as i64 }.for_only(me),
        )
    };
    let screen = Screen::new(TONE, t!("tournament-back").marked("💰"))
        .block(t!("tournament-back-whom"))
        .private();
    let hopefuls: Vec<usize> =
        by_chance(chances).into_iter().filter(|&place| chances[place] > 0.0).collect();
    hopefuls.chunks(ITEMS_A_MENU).zip(0_usize..).fold(screen, |screen, (places, menu)| {
        screen.menu(&menu.to_string(), t!("tournament-back-menu", menu), places.iter().map(item))
    })
}

/// Each offer is a stake and what it would win.
pub fn prices(
    bettor: &Account,
    tournament: &Tournament,
    place: usize,
    chance: f64,
    offers: &[(i64, i64)],
) -> Screen {
    let name = &tournament.entrants[place].name;
    let tournament = tournament.id;
    let offer = |&(stake, win): &(i64, i64)| {
        Button::new(
            "",
            t!("bet-price", coins = stake, win),
            Bet { tournament, entrant: place as i64, stake }.for_only(bettor.id),
        )
    };
    Screen::new(TONE, t!("bet-back", name).marked("💰"))
        .block(t!("tournament-bet-choice", name, chance = percent(chance), coins = bettor.coins))
        .buttons(offers.iter().map(offer))
        .buttons([Button::new(
            "↩️",
            t!("tournament-back-another"),
            Back { tournament }.for_anyone(),
        )])
        .private()
}

pub fn placed(backed: &Entrant, wager: &Wager) -> Screen {
    let placed =
        t!("tournament-bet-placed", coins = wager.stake, name = &backed.name, win = wager.win);
    Screen::new(TONE, t!("bet-placed-title")).block(placed).private()
}
