use super::TONE;
use crate::chat::{Action, Button, MAX_MENU_ITEMS, MenuItem, Screen};
use crate::engine::Account;
use crate::features::shared::spending::stakes::Wager;
use crate::features::tournaments::actions::{Back, Bet, Price};
use crate::features::tournaments::tournament::{Entrant, Tournament};
use crate::ids::PlayerId;
use crate::words::{percent, t};

/// Returns the entrants' places, sorted so that the likeliest champion comes first.
pub fn by_chance(chances: &[f64]) -> Vec<usize> {
    let mut places: Vec<usize> = (0..chances.len()).collect();
    places.sort_by(|&a, &b| chances[b].total_cmp(&chances[a]));
    places
}

pub fn choice(me: PlayerId, tournament: &Tournament, chances: &[f64]) -> Screen {
    let item = |&place: &usize| {
        let name = &tournament.entrants[place].name;
        let label = t!("tournament-chance", name, chance = percent(chances[place]));
        let price = Price { tournament: tournament.id, entrant: place as i64 };
        MenuItem::new(label, price.for_only(me))
    };
    let hopefuls: Vec<usize> =
        by_chance(chances).into_iter().filter(|&place| chances[place] > 0.0).collect();

    let mut screen = Screen::new(TONE, t!("tournament-back").marked("💰"))
        .block(t!("tournament-back-whom"))
        .private();
    for (menu, places) in hopefuls.chunks(MAX_MENU_ITEMS).enumerate() {
        let placeholder = t!("tournament-back-menu", menu);
        screen = screen.menu(&menu.to_string(), placeholder, places.iter().map(item));
    }
    screen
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
        let bet = Bet { tournament, entrant: place as i64, stake };
        Button::new("", t!("bet-price", coins = stake, win), bet.for_only(bettor.id))
    };
    let back = Back { tournament }.for_anyone();
    let another = Button::new("↩️", t!("tournament-back-another"), back);

    Screen::new(TONE, t!("bet-back", name).marked("💰"))
        .block(t!("tournament-bet-choice", name, chance = percent(chance), coins = bettor.coins))
        .buttons(offers.iter().map(offer))
        .buttons([another])
        .private()
}

pub fn placed(backed: &Entrant, wager: &Wager) -> Screen {
    let placed =
        t!("tournament-bet-placed", coins = wager.stake, name = &backed.name, win = wager.win);
    Screen::new(TONE, t!("bet-placed-title")).block(placed).private()
}
