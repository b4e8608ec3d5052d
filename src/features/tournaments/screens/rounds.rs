//! These screens show the draw, each round's results, and the champion.

use super::bets::by_chance;
use super::lobby::cancel_button;
use super::{again_button, catch_up_button, forecast, titled};
use crate::cards::Picture;
use crate::chat::{Action, Button, MenuItem, Screen, Style};
use crate::features::shared::contests::fair_play;
use crate::features::shared::contests::fights::{PickLog, log_button};
use crate::features::shared::looks::Character;
use crate::features::shared::spending::stakes::{DAILY_WINNINGS, Net};
use crate::features::tournaments::actions::{Advance, Back, Details, Join};
use crate::features::tournaments::bracket::Bout;
use crate::features::tournaments::night_prizes;
use crate::features::tournaments::pictures::{self, Standing};
use crate::features::tournaments::prizes::CHAMPIONS_SHARE;
use crate::features::tournaments::tournament::{DRAW, Occasion, Stage, Tournament};
use crate::ids::PlayerId;
use crate::words::{Text, percent, t, unbolded};

/// A public page shows at most this many lines. The private details page shows them all.
const LINES_SHOWN: usize = 8;
const FAVORITES_SHOWN: usize = 3;
const LOGS_A_MENU: usize = 16;
/// A win counts as an upset if the winner's chance was below this.
const UPSET: f64 = 0.35;
/// The least likely win of a round already counts as an upset below this chance.
const GREATEST_UPSET: f64 = 0.45;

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

fn lines(tournament: &Tournament, page: usize) -> Vec<Text> {
    if page > DRAW { result_lines(tournament, page) } else { draw_lines(tournament) }
}

/// Lists a round's results, with the greatest upset first.
fn result_lines(tournament: &Tournament, page: usize) -> Vec<Text> {
    let mut results: Vec<(Option<f64>, &Bout)> = bouts(tournament, page)
        .iter()
        .map(|bout| (tournament.chance(bout.winner(), bout.loser()), bout))
        .collect();
    results.sort_by(|a, b| a.0.unwrap_or(1.0).total_cmp(&b.0.unwrap_or(1.0)));

    let line = |(rank, (chance, bout)): (usize, (Option<f64>, &Bout))| {
        let winner = &tournament.entrants[bout.winner()].name;
        let loser = unbolded(&tournament.entrants[bout.loser()].name);
        if bout.by_lot {
            return t!("tournament-by-lot", winner, loser);
        }
        match chance {
            Some(chance) if chance < UPSET || (rank == 0 && chance < GREATEST_UPSET) => {
                t!("tournament-upset", winner, loser, chance = percent(chance))
            }
            _ => t!("tournament-result", winner, loser),
        }
    };
    results.into_iter().enumerate().map(line).collect()
}

/// Lists each entrant's build and chance of the title or, if builds are secret, the first pairings.
fn draw_lines(tournament: &Tournament) -> Vec<Text> {
    let name = |place: usize| &tournament.entrants[place].name;
    let Some((odds, chances)) = tournament.sport.odds.zip(tournament.title_chances(0)) else {
        let pairings = tournament.bracket.pairings(0);
        return pairings
            .into_iter()
            .map(|[first, second]| t!("versus", first = name(first), second = name(second)))
            .collect();
    };

    let line = |place: usize| {
        let build = (odds.describe)(&tournament.entrants[place].build);
        t!("tournament-build", name = name(place), chance = percent(chances[place]), build)
    };
    by_chance(&chances).into_iter().map(line).collect()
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

fn picture(tournament: &Tournament, page: usize, characters: &[Character]) -> Picture {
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
pub fn page(tournament: &Tournament, page: usize, characters: &[Character]) -> Screen {
    let played = page - DRAW;
    let mut lines = lines(tournament, page);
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

    let screen = titled(tournament, page_name(tournament, page))
        .block(t!("tournament-title-chances").only_if(page == DRAW && has_odds))
        .lines(lines)
        .lines([favorites(tournament, played), next.into()])
        .picture(picture(tournament, page, characters))
        .buttons(page_buttons(tournament, page));
    with_logs(screen, tournament, page)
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
    buttons.extend(tournament.sport.live.map(|live| (live.button)().style(Style::Confirm)));
    // Only its host may hurry a tournament, but anybody may predict.
    buttons.extend([forecast::button(tournament).next(), next_round]);
    if has_odds && page == DRAW {
        let back = Back { tournament: id }.for_anyone();
        buttons.push(Button::new("💰", t!("tournament-back"), back));
    }
    if !has_odds && tournament.sport.live.is_none() {
        buttons.push(my_build_button(tournament));
    }
    buttons.extend([details, cancel_button(tournament)]);
    buttons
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

/// Names the likeliest champions, and shows how the latest round has changed their chances.
fn favorites(tournament: &Tournament, played: usize) -> Text {
    let before = played.checked_sub(1).and_then(|before| tournament.title_chances(before));
    let Some((before, now)) = before.zip(tournament.title_chances(played)) else {
        return Text::default();
    };
    let field = tournament.bracket.field(played);
    let favorite = |place: usize| {
        t!(
            "tournament-chance-moved",
            name = &tournament.entrants[place].name,
            before = percent(before[place]),
            chance = percent(now[place])
        )
    };
    let still_in = by_chance(&now).into_iter().filter(|&place| field.contains(&Some(place)));
    let favorites = Text::join(still_in.take(FAVORITES_SHOWN).map(favorite), " · ");
    t!("tournament-favorites", favorites)
}

/// Shows all the lines of a page, with buttons that lead to the other pages.
pub fn details(tournament: &Tournament, page: usize) -> Screen {
    let tab = |other: usize| {
        details_button(tournament, page_name(tournament, other), other).enabled(other != page)
    };
    let lines = lines(tournament, page);
    let proof = if tournament.stage == Stage::Over {
        fair_play::opened_button
    } else {
        fair_play::sealed_button
    };
    let screen = titled(tournament, page_name(tournament, page))
        .blocks(lines.chunks(LINES_SHOWN).map(|lines| Text::lines(lines.to_vec())))
        .buttons((DRAW..=tournament.page()).map(tab).chain([proof(tournament.seed)]));
    with_logs(screen, tournament, page)
}

/// Shows some moments of the final, without giving away its result.
pub fn moment(tournament: &Tournament, moments: &[Text]) -> Screen {
    let finalists = tournament
        .bracket
        .final_bout()
        .map(|bout| bout.sides.map(|side| &tournament.entrants[side].name));
    let title = finalists.map(|[first, second]| t!("tournament-final", first, second));
    titled(tournament, title.into())
        .blocks(moments.to_vec())
        .footer(t!("tournament-final-under-way"))
}

pub fn champion(
    tournament: &Tournament,
    ending: Text,
    nets: &[Net],
    forecaster: Text,
    characters: &[Character],
) -> Screen {
    let page = tournament.page();
    let Some(last) = tournament.bracket.final_bout() else {
        return titled(tournament, Text::default());
    };
    let [name, loser] = [last.winner(), last.loser()].map(|place| &tournament.entrants[place].name);
    let odds = tournament
        .title_chances(0)
        .map(|chances| t!("tournament-champion-began", chance = percent(chances[last.winner()])));
    let finalist = |place: usize| (&tournament.entrants[place], characters[place].as_a_wizard());
    let finalists = [last.winner(), last.loser()].map(finalist);
    let lot = t!("tournament-by-lot", winner = name, loser).only_if(last.by_lot);

    titled(tournament, t!("tournament-champion-title", name))
        .block(Text::join([t!("tournament-champion", name, loser), odds.into()], " "))
        .lines([ending, lot])
        .lines(prize_lines(tournament, last, nets))
        .lines(night_prize_lines(tournament, last))
        .block(forecaster)
        .lines(nets.iter().filter(|net| tournament.place_of(net.id).is_none()).map(Net::line))
        .picture(pictures::podium(t!("tournament-champion", name, loser), finalists))
        .buttons([
            again_button().next(),
            log_button(last.fight),
            fair_play::opened_button(tournament.seed),
            details_button(tournament, t!("tournament-details"), page),
        ])
}

fn night_prize_lines(tournament: &Tournament, last: &Bout) -> Vec<Text> {
    if tournament.occasion != Occasion::GameNight {
        return Vec::new();
    }
    let mut lines = Vec::new();
    for (place, medal, coins) in [
        (last.winner(), "🥇", night_prizes::CHAMPION),
        (last.loser(), "🥈", night_prizes::RUNNER_UP),
    ] {
        let entrant = &tournament.entrants[place];
        if entrant.shown_player().is_some() {
            lines.push(t!("tournament-prize", name = &entrant.name, coins).marked(medal));
        }
    }
    let members =
        tournament.entrants.iter().filter(|entrant| entrant.shown_player().is_some()).count();
    if members > lines.len() {
        lines.push(t!("night-others-get", coins = night_prizes::ENTRANT));
    }
    lines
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
