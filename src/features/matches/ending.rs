//! This module ends a match: it stores the record, pays out the pot and updates the ratings.

use anyhow::Result;

use super::actions::Rematch;
use super::kinds::MATCH;
use super::live_match::{LiveMatch, Purpose, State};
use super::stats::MATCH_WON;
use super::{league, screens, store};
use crate::chat::Screen;
use crate::engine::Tx;
use crate::features::shared::contests::ending::Ending;
use crate::features::shared::contests::fights::{FightRecord, ShareFight};
use crate::features::shared::contests::{fights, rivalries};
use crate::features::shared::pokemon::stats::MATCH_PLAYED;
use crate::features::shared::progress::ratings::Rating;
use crate::features::shared::progress::standings::{Board, Page};
use crate::features::shared::progress::stats::StatEvent;
use crate::side::Side;
use crate::words::t;

const RATING: Rating = Rating { board: BOARD.word, allowance: "rated_matches" };

pub const BOARD: Board = Board {
    word: "matches",
    order: 5,
    label: || t!("match-board"),
    page: Page::Ranking { title: || t!("match-board-title"), way_in: || t!("match-board-way-in") },
};

pub async fn end(tx: &mut Tx, live: &LiveMatch) -> Result<Screen> {
    let State { names, game, purpose, .. } = &live.state;
    let id = live.id;
    let winner = game.field().winner();
    store::remove(tx, id).await?;
    let is_friendly = matches!(purpose, Purpose::Friendly { .. });
    let rating = is_friendly.then_some(&RATING);
    let mut ending = Ending { winner, has_a_pot: is_friendly, rating, stats: Vec::new() };
    let mut usernames = [None, None];
    for side in Side::BOTH {
        let Some(player) = live.players[side] else { continue };
        let won = winner == Some(side);
        if live.has_missed_it(side) {
            tx.notify_privately(player, t!("match-missed", won));
        }
        if *purpose != Purpose::Unattended {
            let event = StatEvent::by(player).count(MATCH_PLAYED).count_if(MATCH_WON, won);
            ending.stats.push(event);
        }
        usernames[side] = tx.account(player).await?.username;
    }
    let record = FightRecord::new(tx, &MATCH, live.players, names.each_ref(), game)?;
    let consequences = ending.finish(tx, record.with_id(id).sealed(game.seed, false)).await?;

    let (lines, next) = match (*purpose, live.players) {
        (Purpose::League { rung }, [Some(player), _]) => {
            league::after(tx, player, rung, winner == Some(Side::First)).await?
        }
        (Purpose::Friendly { .. }, [Some(first), Some(second)]) => {
            let rivalry = rivalries::line(tx, [first, second]).await?;
            (vec![consequences, rivalry], rivalries::rematch_button(&Rematch { fight: id }))
        }
        _ => (Vec::new(), screens::lineup_button()),
    };

    Ok(screens::result(names, usernames, game)
        .lines(lines)
        .notices_here()
        .shareable(&ShareFight { fight: id })
        .buttons([next, fights::log_button(id)]))
}
