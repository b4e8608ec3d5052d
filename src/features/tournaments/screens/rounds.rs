//! These screens show the draw, each round's results, and the champion.

use super::bets::by_chance;
use super::{again_button, catch_up_button, forecast, titled};
use crate::cards::Picture;
use crate::chat::{Action, Button, MenuItem, Screen};
use crate::engine::buttons::play_button;
use crate::features::shared::contests::fair_play;
use crate::features::shared::contests::fights::{PickLog, log_button};
use crate::features::shared::hall::highlighting_the_first;
use crate::features::shared::looks::Character;
use crate::features::shared::spending::stakes::{DAILY_WINNINGS, Net};
use crate::features::tournaments::actions::{Advance, Back, Details, Join};
use crate::features::tournaments::bracket::Bout;
use crate::features::tournaments::pictures::{self, Standing};
use crate::features::tournaments::prizes::CHAMPIONS_SHARE;
use crate::features::tournaments::tournament::{DRAW, Stage, Tournament};
use crate::ids::PlayerId;
use crate::words::{Text, percent, t};

/// A public page shows at most this many lines. The private details page shows them all.
const LINES_SHOWN: usize = 4;
const LINES_A_PARAGRAPH: usize = 8;
const LOGS_A_MENU: usize = 16;
/// A win counts as an upset if the winner's chance was below this.
const UPSET: f64 = 0.35;

/// Returns the name of the round that is played after the given number of rounds.
fn round_name(tournament: &Tournament, after: usize) -> Text {
    let rounds_left = tournament.bracket.length().saturating_sub(after);
    t!("tournament-round", players = 1_usize << rounds_left)
}

fn page_name(tournament: &Tournament, page: usize) -> Text {
    if page == DRAW { t!("tournament-draw") } else { round_name(tournament, page - DRAW - 1) }
}

fn bouts(tournament: &Tournament, page: usize) -> &[Bout] {
    page.checked_sub(DRAW + 1)
        .and_then(|round| tournament.bracket.rounds.get(round))
        .map_or(&[], Vec::as_slice)
}

/// Returns a round's fights with the greatest upset first. Fights without a member come last.
pub fn best_first(tournament: &Tournament, page: usize) -> Vec<&Bout> {
    let dullness = |bout: &Bout| {
        let computers =
            bout.sides.iter().filter(|&&side| tournament.entrants[side].is_the_computers());
        computers.count() as f64 + tournament.chance(bout.winner(), bout.loser()).unwrap_or(0.5)
    };
    let mut bouts: Vec<&Bout> = bouts(tournament, page).iter().collect();
    bouts.sort_by(|a, b| dullness(a).total_cmp(&dullness(b)));
    bouts
}

fn result_lines(tournament: &Tournament, page: usize) -> Vec<Text> {
    let line = |bout: &Bout| {
        let [winner, loser] =
            [bout.winner(), bout.loser()].map(|place| tournament.entrants[place].called());
        match tournament.chance(bout.winner(), bout.loser()) {
            _ if bout.by_lot => t!("tournament-by-lot", winner, loser),
            Some(chance) if chance < UPSET => {
                t!("tournament-upset", winner, loser, chance = percent(chance))
            }
            _ => t!("tournament-result", winner, loser),
        }
    };
    best_first(tournament, page).into_iter().map(line).collect()
}

/// Lists each entrant's chance of the title or, if builds are secret, the first pairings.
fn draw_lines(tournament: &Tournament, with_builds: bool) -> Vec<Text> {
    let name = |place: usize| tournament.entrants[place].called();
    let Some((odds, chances)) = tournament.sport.odds.zip(tournament.title_chances(0)) else {
        let pairing =
            |[first, second]: [usize; 2]| t!("versus", first = name(first), second = name(second));
        return tournament.bracket.pairings(0).into_iter().map(pairing).collect();
    };
    let line = |place: usize| {
        let chance = t!("tournament-chance", name = name(place), chance = percent(chances[place]));
        let build = (odds.describe)(&tournament.entrants[place].build);
        Text::join([chance, build.only_if(with_builds)], " · ")
    };
    by_chance(&chances).into_iter().map(line).collect()
}

fn lines(tournament: &Tournament, page: usize, with_builds: bool) -> Vec<Text> {
    if page > DRAW { result_lines(tournament, page) } else { draw_lines(tournament, with_builds) }
}

fn with_logs(mut screen: Screen, tournament: &Tournament, page: usize) -> Screen {
    let item = |bout: &Bout| {
        let [first, second] = bout.sides.map(|side| &tournament.entrants[side].name);
        MenuItem::new(t!("versus", first, second), PickLog { fight: bout.fight }.for_anyone())
    };
    for (menu, listed) in bouts(tournament, page).chunks(LOGS_A_MENU).enumerate() {
        let placeholder = t!("tournament-logs", menu);
        screen = screen.menu(&menu.to_string(), placeholder, listed.iter().map(item));
    }
    screen
}

fn details_button(tournament: &Tournament, label: Text, page: usize) -> Button {
    Button::new("", label, Details { tournament: tournament.id, page: page as i64 }.for_anyone())
}

fn my_build_button(tournament: &Tournament) -> Button {
    Button::new("⚒️", t!("tournament-my-build"), Join { tournament: tournament.id }.for_anyone())
}

pub fn bracket(tournament: &Tournament, page: usize, characters: &[Character]) -> Picture {
    let played = page - DRAW;
    let entrants = tournament.entrants.clone();
    let chances = tournament
        .title_chances(played)
        .map(|chances| chances.into_iter().map(|chance| (chance, percent(chance))).collect());
    pictures::bracket(Standing {
        title: page_name(tournament, page),
        bracket: tournament.bracket.clone(),
        played,
        entrants,
        looks: characters.iter().map(Character::as_a_wizard).collect(),
        chances,
    })
}

/// Shows the draw, or the results of any round before the final.
pub fn page(tournament: &Tournament, page: usize) -> Screen {
    let played = page - DRAW;
    let mut lines = lines(tournament, page, false);
    if lines.len() > LINES_SHOWN {
        let count = lines.len() - LINES_SHOWN;
        lines.truncate(LINES_SHOWN);
        lines.push(t!("tournament-more", count));
    }

    let is_latest = page == tournament.page();
    let has_odds = tournament.sport.odds.is_some();
    let next = is_latest.then(|| {
        let live = tournament.sport.live;
        let minutes = live.map_or(0, |live| live.time_to_arrive.as_secs() as i64 / 60);
        let round = round_name(tournament, played);
        t!("tournament-next", is_live = live.is_some(), minutes, round, when = tournament.due)
    });

    titled(tournament, page_name(tournament, page))
        .block(t!("tournament-title-chances").only_if(page == DRAW && has_odds))
        .lines(lines)
        .block(next)
        .buttons(page_buttons(tournament, page))
}

fn page_buttons(tournament: &Tournament, page: usize) -> Vec<Button> {
    let id = tournament.id;
    let is_latest = page == tournament.page();
    let has_odds = tournament.sport.odds.is_some();

    let details = details_button(tournament, t!("tournament-details"), page);
    let advance = Advance { tournament: id, page: page as i64 }.for_anyone();
    let next_round = Button::new("▶️", t!("tournament-next-round"), advance);
    if !is_latest || !tournament.is_open() {
        return vec![next_round.next(), details];
    }
    let mut buttons = Vec::new();
    buttons.extend(tournament.sport.live.map(|live| (live.button)()));
    buttons.push(forecast::button(tournament));
    // Anybody may press this once the round is due, which matters where the bot cannot post.
    if !tournament.is_game_night() {
        buttons.push(next_round);
    }
    if has_odds && page == DRAW {
        let back = Back { tournament: id }.for_anyone();
        buttons.push(Button::new("💰", t!("tournament-back"), back));
    }
    if !has_odds && tournament.sport.live.is_none() {
        buttons.push(my_build_button(tournament));
    }
    buttons.push(details);
    highlighting_the_first(buttons)
}

/// Builds a separate message that pings a round's players. A press only edits the page's message,
/// and an edit pings nobody.
pub fn call(tournament: &Tournament, members: Vec<PlayerId>) -> Screen {
    let button = match tournament.sport.live {
        Some(live) => (live.button)(),
        None if tournament.sport.odds.is_none() => my_build_button(tournament),
        None => catch_up_button(tournament),
    };
    let round = round_name(tournament, tournament.bracket.rounds.len());
    titled(tournament, Text::default())
        .block(t!("tournament-call", round))
        .buttons([button.next()])
        .pinging(members)
}

/// Shows all the lines of a page, with buttons that lead to the other pages.
pub fn details(tournament: &Tournament, page: usize) -> Screen {
    let tab = |other: usize| {
        details_button(tournament, page_name(tournament, other), other).enabled(other != page)
    };
    let lines = lines(tournament, page, true);
    let proof = if tournament.stage == Stage::Over {
        fair_play::opened_button
    } else {
        fair_play::sealed_button
    };
    let screen = titled(tournament, page_name(tournament, page))
        .blocks(lines.chunks(LINES_A_PARAGRAPH).map(|lines| Text::lines(lines.to_vec())))
        .more((DRAW..=tournament.page()).map(tab).chain([proof(tournament.seed)]));
    with_logs(screen, tournament, page)
}

pub fn final_title(tournament: &Tournament) -> Text {
    let Some(bout) = tournament.bracket.final_bout() else { return Text::default() };
    let [first, second] = bout.sides.map(|side| tournament.entrants[side].called());
    t!("tournament-final", first, second)
}

/// Goes with the final's animation, and does not give its result away.
pub fn final_fight(tournament: &Tournament) -> Screen {
    titled(tournament, final_title(tournament)).block(t!("tournament-final-under-way"))
}

pub fn champion(
    tournament: &Tournament,
    nets: &[Net],
    forecaster: Text,
    characters: &[Character],
) -> Screen {
    let page = tournament.page();
    let Some(last) = tournament.bracket.final_bout() else {
        return titled(tournament, Text::default());
    };
    let called = [last.winner(), last.loser()].map(|place| tournament.entrants[place].called());
    let [name, loser] = &called;
    let odds = tournament
        .title_chances(0)
        .map(|chances| t!("tournament-champion-began", chance = percent(chances[last.winner()])));
    let finalist = |place: usize| (&tournament.entrants[place], characters[place].as_a_wizard());
    let finalists = [last.winner(), last.loser()].map(finalist);
    let lot = t!("tournament-by-lot", winner = name, loser).only_if(last.by_lot);

    titled(tournament, t!("tournament-champion-title", name))
        .block(Text::join([t!("tournament-champion", name, loser), odds.into()], " "))
        .block(lot)
        .lines(prize_lines(tournament, last, nets))
        .block(forecaster)
        .lines(nets.iter().filter(|net| tournament.place_of(net.id).is_none()).map(Net::line))
        .picture(pictures::podium(t!("tournament-champion", name, loser), finalists))
        .buttons([
            if tournament.is_game_night() { play_button() } else { again_button() }.next(),
            log_button(last.fight),
            fair_play::opened_button(tournament.seed),
            details_button(tournament, t!("tournament-details"), page),
        ])
}

/// Shows the whole pot, and what each finalist is paid from it.
fn prize_lines(tournament: &Tournament, last: &Bout, nets: &[Net]) -> Vec<Text> {
    let payers = tournament.entrants.iter().filter(|entrant| entrant.player_id.is_some()).count();
    let pot = tournament.entry * (payers + tournament.forfeits) as i64;
    if pot == 0 {
        return Vec::new();
    }
    let mut lines = vec![t!("tournament-prize-pool", coins = pot)];
    let mut is_cut = false;
    for (place, medal) in [(last.winner(), "🥇"), (last.loser(), "🥈")] {
        let player = tournament.entrants[place].player_id;
        let Some(net) = nets.iter().find(|net| Some(net.id) == player) else { continue };
        let coins = tournament.entry + net.net;
        is_cut |= place == last.winner() && coins < pot * CHAMPIONS_SHARE / 100;
        lines.push(t!("tournament-prize", name = &net.name, coins).marked(medal));
    }
    if is_cut {
        lines.push(t!("tournament-prize-cut", coins = DAILY_WINNINGS));
    } else if lines.len() == 2 {
        lines.push(t!("tournament-one-member-won"));
    } else if lines.len() == 1 {
        lines.push(t!("tournament-no-member-won"));
    }
    lines
}
