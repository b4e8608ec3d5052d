//! These tests raid on the real binary.

use futures_util::future::join_all;

use super::kills::{Moment, UnderFire};
use super::*;

const PRIZES: &str = "SELECT COUNT(*) FROM ledger WHERE reason = 'raid'";
const FRONTS: [&str; 3] = ["Gate", "Beast", "Tower"];

/// The first raid is attacked by a press and the second by its timer. Each is killed while it
/// opens, while a member joins, while it is fought, while it pays, and while a raider throws.
pub async fn raids_under_fire(mut game: UnderFire) {
    let discord = game.discord.clone();
    let on_both_sides = [Moment::BeforeTheCommit, Moment::AfterTheCommit];
    for server in [2, 3] {
        let members = 1000 * server..1000 * server + 200;
        let open = Event::command(ANN, "raid").at_home_in(server);
        for moment in on_both_sides {
            game.kill_during(&open, moment).await;
        }
        let lobby = discord.ask(open).await;
        let join = |who: u64| lobby.press(who, FRONTS[who as usize % 3]).at_home_in(server);
        for moment in on_both_sides {
            game.kill_during(&join(members.start), moment).await;
        }
        for answer in join_all(members.clone().map(|who| discord.ask(join(who)))).await {
            answer.shows("Chance to win");
        }

        let attack = lobby.press_action(ANN, "raid.attack").at_home_in(server);
        if server == 2 {
            for moment in on_both_sides {
                game.kill_during(&attack, moment).await;
            }
        } else {
            game.clock.skip(24 * 3600);
        }
        for milliseconds in [0, 30, 100] {
            tokio::time::sleep(std::time::Duration::from_millis(milliseconds)).await;
            game.kill_and_restart().await;
        }
        // A job that was under way at the kill runs once its lease has run out.
        game.clock.skip(25);
        let paid = 200 * (server as i64 - 1);
        eventually("the prizes", async || game.database.number(PRIZES).await >= paid).await;

        let throw = discord.ask(attack).await.press(members.start, "Throw").at_home_in(server);
        for moment in on_both_sides {
            game.kill_during(&throw, moment).await;
        }
        discord.ask(throw).await.shows("no throw left");
        for count in [PRIZES, "SELECT COUNT(*) FROM raiders", "SELECT COUNT(*) FROM fights"] {
            assert_eq!(game.database.number(count).await, paid);
        }
    }
    assert_eq!(game.database.number("SELECT COUNT(*) FROM raids").await, 2);
    game.assert_sound().await;
}

#[tokio::test]
#[ignore = "takes long"]
async fn a_raid_of_200_that_is_killed_at_every_stage_pays_once() {
    raids_under_fire(UnderFire::on_sqlite().await).await;
}
