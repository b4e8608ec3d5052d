//! The draw, each round's results, and the champion.

use super::bets::by_chance;
use super::lobby::cancel_button;
use super::{again_button, percent, seal, titled};
use crate::chat::{Action, Button, MenuItem, Screen, Style};
use crate::features::tournaments::actions::{Advance, Back, Details, Join};
use crate::features::tournaments::bracket::Bout;
use crate::features::tournaments::pictures::{self, Standing};
use crate::features::tournaments::tournament::{DRAW, LOBBY, Tournament};
use crate::ids::PlayerId;
use crate::records::contests::fights::{PickLog, log_button};
use crate::records::economy::stakes::Net;
use crate::words::{Text, own, t, unbolded};

/// A longer list is cut to this, and is whole on its private page.
const LINES_SHOWN: usize = 8;
const FAVORITES_SHOWN: usize = 3;
const LOGS_A_MENU: usize = 16;
/// A winner with a smaller chance has caused an upset.
const UPSET: f64 = 0.35;

/// The name of the round that is played after that many.
fn round_name(tournament: &Tournament, after: usize) -> Text {
    t!("tournament-round", players = 1_usize << tournament.bracket.length().saturating_sub(after))
}

fn page_name(tournament: &Tournament, page: usize) -> Text {
    if page == DRAW { t!("tournament-draw") } else { round_name(tournament, page - DRAW - 1) }
}

fn bouts(tournament: &Tournament, page: usize) -> &[Bout] {
    page.checked_sub(DRAW + 1)
        .and_then(|round| tournament.bracket.rounds.get(round))
        .map_or(&[], Vec::as_slice)
}

/// The draw's lines, or a round's results with the greatest upset first.
fn lines(tournament: &Tournament, page: usize) -> Vec<Text> {
    let name = |place: usize| &tournament.entrants[place].name;
    if page > DRAW {
        let mut results: Vec<(Option<f64>, &Bout)> = bouts(tournament, page)
            .iter()
            .map(|bout| (tournament.chance(bout.winner(), bout.loser()), bout))
            .collect();
        results.sort_by(|a, b| a.0.unwrap_or(1.0).total_cmp(&b.0.unwrap_or(1.0)));
        let line = |(chance, bout): (Option<f64>, &Bout)| match (
            name(bout.winner()),
            unbolded(name(bout.loser())),
            chance,
        ) {
            (winner, loser, _) if bout.by_lot => t!("tournament-by-lot", winner, loser),
            (winner, loser, Some(chance)) if chance < UPSET => {
                t!("tournament-upset", winner, loser, chance = percent(chance))
            }
            (winner, loser, _) => t!("tournament-result", winner, loser),
        };
        return results.into_iter().map(line).collect();
    }
    let Some((odds, chances)) = tournament.sport.odds.zip(tournament.title_chances(0)) else {
        return tournament
            .bracket
            .pairings(0)
            .into_iter()
            .map(|[first, second]| t!("versus", first = name(first), second = name(second)))
            .collect();
    };
    let line = |place: usize| {
        t!(
            "tournament-build",
            name = name(place),
            chance = percent(chances[place]),
            build = (odds.describe)(&tournament.entrants[place].build)
        )
    };
    by_chance(&chances).into_iter().map(line).collect()
}

fn with_logs(screen: Screen, tournament: &Tournament, page: usize) -> Screen {
    let item = |bout: &Bout| {
        let [first, second] = bout.sides.map(|side| &tournament.entrants[side].name);
        MenuItem::new(t!("versus", first, second), PickLog { fight: bout.fight }.for_anyone())
    };
    let menus = bouts(tournament, page).chunks(LOGS_A_MENU).zip(0_usize..);
    menus.fold(screen, |screen, (bouts, menu)| {
        screen.menu(&menu.to_string(), t!("tournament-logs", menu), bouts.iter().map(item))
    })
}

fn details_button(tournament: &Tournament, label: Text, page: usize) -> Button {
    Button::new("", label, Details { tournament: tournament.id, page: page as i64 }.for_anyone())
}

fn picture(tournament: &Tournament, page: usize) -> crate::cards::Picture {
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
        chances,
    })
}

/// Any page from the draw to the one before the final.
pub fn page(tournament: &Tournament, page: usize) -> Screen {
    let id = tournament.id;
    let played = page - DRAW;
    let mut lines = lines(tournament, page);
    let more = lines.split_off(lines.len().min(LINES_SHOWN)).len();
    lines.extend((more > 0).then(|| t!("tournament-more", count = more)));
    let is_latest = page == tournament.page();
    let has_odds = tournament.sport.odds.is_some();
    let next = is_latest.then(|| {
        t!(
            "tournament-next",
            is_live = tournament.sport.live.is_some(),
            minutes =
                tournament.sport.live.map_or(0, |live| live.time_to_arrive.as_secs() as i64 / 60),
            round = round_name(tournament, played),
            when = tournament.due
        )
    });
    let takes_bets = is_latest && has_odds && page == DRAW;
    let live = tournament.sport.live.filter(|_| is_latest);
    let buttons = [
        live.map(|live| (live.button)().style(Style::Confirm)),
        Some(
            Button::new(
                "▶️",
                t!("tournament-next-round"),
                Advance { tournament: id, page: page as i64 }.for_anyone(),
            )
            .next(),
        ),
        takes_bets.then(|| {
            Button::new("💰", t!("tournament-back"), Back { tournament: id }.for_anyone())
        }),
        (is_latest && !has_odds && live.is_none()).then(|| {
            Button::new("⚒️", t!("tournament-my-build"), Join { tournament: id }.for_anyone())
        }),
        Some(details_button(tournament, t!("tournament-details"), page)),
        is_latest.then(|| cancel_button(tournament)),
    ];
    let screen = titled(tournament, page_name(tournament, page))
        .block((page == DRAW && has_odds).then(|| t!("tournament-title-chances")))
        .lines(lines)
        .lines([favorites(tournament, played), next.into()])
        .picture(picture(tournament, page))
        .footer(seal(tournament))
        .buttons(buttons.into_iter().flatten());
    with_logs(screen, tournament, page)
}

/// An edit pings nobody, so a page that was reached by a press calls its players in a message of its own.
pub fn call(tournament: &Tournament, members: Vec<PlayerId>) -> Screen {
    let id = tournament.id;
    let button = match tournament.sport.live {
        Some(live) => (live.button)(),
        None if tournament.sport.odds.is_none() => {
            Button::new("⚒️", t!("tournament-my-build"), Join { tournament: id }.for_anyone())
        }
        None => Button::new(
            "👀",
            t!("tournament-look"),
            Advance { tournament: id, page: LOBBY as i64 }.for_anyone(),
        ),
    };
    let round = round_name(tournament, tournament.bracket.rounds.len());
    let screen = titled(tournament, Text::default())
        .block(t!("tournament-call", round))
        .buttons([button.next()]);
    members.into_iter().fold(screen, Screen::ping)
}

/// The likeliest champions, and how the last round has moved them.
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
    t!(
        "tournament-favorites",
        favorites = Text::join(
            by_chance(&now)
                .into_iter()
                .filter(|&place| field.contains(&Some(place)))
                .take(FAVORITES_SHOWN)
                .map(favorite),
            " · "
        )
    )
}

/// All of a page's lines, and the way to the other pages.
pub fn details(tournament: &Tournament, page: usize) -> Screen {
    let tab = |other: usize| {
        details_button(tournament, page_name(tournament, other), other).enabled(other != page)
    };
    let lines = lines(tournament, page);
    let screen = titled(tournament, page_name(tournament, page))
        .blocks(lines.chunks(LINES_SHOWN).map(|lines| Text::lines(lines.to_vec())))
        .buttons((DRAW..=tournament.page()).map(tab));
    with_logs(screen, tournament, page)
}

/// The final, as it unfolds.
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

pub fn champion(tournament: &Tournament, ending: Text, winners: &[Net]) -> Screen {
    let (page, Some(last)) = (tournament.page(), tournament.bracket.final_bout()) else {
        return titled(tournament, Text::default());
    };
    let [name, loser] = [last.winner(), last.loser()].map(|place| &tournament.entrants[place].name);
    let odds = tournament
        .title_chances(0)
        .map(|chances| t!("tournament-champion-began", chance = percent(chances[last.winner()])));
    let lot = last.by_lot.then(|| t!("tournament-by-lot", winner = name, loser));
    titled(tournament, t!("tournament-champion-title", name))
        .block(Text::join([t!("tournament-champion", name, loser), odds.into()], " "))
        .lines([ending, lot.into()])
        .lines(winners.iter().map(Net::line))
        .picture(picture(tournament, page))
        .footer(t!(
            "tournament-seed",
            seed = own(tournament.seed),
            hash = own(tournament.seed.hash())
        ))
        .buttons([
            again_button().next(),
            log_button(last.fight),
            details_button(tournament, t!("tournament-details"), page),
        ])
}
