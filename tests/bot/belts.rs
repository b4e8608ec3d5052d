//! Sealed challenges for a belt are fought exactly once, whenever the bot is killed.

use crate::kills::{Moment, UnderFire};
use crate::support::{Event, eventually};

const CHALLENGERS: u64 = 20;

pub async fn belts_under_fire(mut game: UnderFire) {
    let discord = game.discord.clone();
    for (day, server) in (1..).zip([2, 3, 2]) {
        let page = discord.ask(Event::command(1000, "belt").at_home_in(server)).await;
        let first = 1000 * day;
        for moment in [Moment::BeforeTheCommit, Moment::AfterTheCommit] {
            game.kill_during(&page.press(first, "Challenge").at_home_in(server), moment).await;
        }
        for who in first..first + CHALLENGERS {
            discord.ask(page.press(who, "Challenge").at_home_in(server)).await;
        }

        // The day's first move and the job race each other for the knockout.
        game.clock.skip(24 * 3600);
        for milliseconds in [0, 40, 150] {
            game.kill_during(
                &Event::command(first, "daily").at_home_in(server),
                Moment::After(milliseconds),
            )
            .await;
        }
        game.clock.skip(25);
        let waiting = "SELECT COUNT(*) FROM belt_entries";
        eventually("the knockout", async || game.database.number(waiting).await == 0).await;
        assert_eq!(
            game.database.number("SELECT COUNT(*) FROM fights").await,
            (day * CHALLENGERS) as i64
        );
    }
    game.assert_sound().await;
}

#[tokio::test]
#[ignore = "takes long"]
async fn sealed_challenges_are_fought_once_across_kills() {
    belts_under_fire(UnderFire::on_sqlite().await).await;
}
