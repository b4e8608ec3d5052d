//! These tests let servers in four zones live through a change of daylight saving, and an upgrade.

use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::speaking_first::{catch_up, next_event, set_up};
use crate::support::{Bot, Clock, Database, Discord, Event, duelhall};
use crate::{DAY, HOUR, call, scene};

const SERVERS: [(u64, &str); 4] = [
    (11, "America/Los_Angeles"),
    (12, "Europe/Berlin"),
    (13, "Asia/Kolkata"),
    (14, "Pacific/Auckland"),
];
const FIRST_DATE: Date = Date::constant(2060, 3, 9);
const DAYS: u64 = 30;

fn member(server: u64, first_day: u64) -> u64 {
    1000 * server + first_day
}

/// Each day a new member begins a streak of three days, so a morning has exactly one of them to name. Each
/// asks for their coins at 0:10 and at 23:50, except that every other member sleeps through 0:10.
#[tokio::test]
#[ignore = "takes long"]
async fn for_a_month_each_morning_tells_of_that_servers_yesterday_and_each_day_pays_once() {
    let (discord, _bot, folder) = scene(&[("PICTURES", "off")]).await;
    let (database, clock) = (Database::in_folder(folder.path()), Clock::of(folder.path()));
    let mut visits: Vec<(i64, u64, u64, bool)> = Vec::new();
    for (server, zone) in SERVERS {
        for (day, date) in (0..DAYS).zip(FIRST_DATE.series(jiff::Span::new().days(1))) {
            let at = |hour, minute| {
                date.at(hour, minute, 0, 0).in_tz(zone).unwrap().timestamp().as_second()
            };
            visits.extend([(at(0, 10), server, day, true), (at(23, 50), server, day, false)]);
        }
    }
    visits.sort_unstable();
    clock.set(visits[0].0 - DAY / 2);
    for (server, zone) in SERVERS {
        set_up(&discord, server, zone).await;
    }

    let mut mornings = 0;
    for (time, server, day, is_early) in visits {
        while clock.now() < time {
            catch_up(&database, &clock).await;
            for (channel, post) in std::mem::take(&mut discord.state().posts) {
                let zone = TimeZone::get(SERVERS[channel as usize - 11].1).unwrap();
                let local = zone.to_datetime(jiff::Timestamp::from_second(clock.now()).unwrap());
                let day = (local.date() - FIRST_DATE).get_days();
                if post.text().contains("day in Duelhall") && (3..DAYS as i32).contains(&day) {
                    assert_eq!(local.hour(), 9);
                    post.shows(&local.strftime("%A in").to_string());
                    post.shows(&format!(
                        "3-day streak: **user{}**",
                        member(channel, day as u64 - 3)
                    ));
                    mornings += 1;
                }
            }
            clock.set(next_event(&database).await.clamp(clock.now(), time));
        }
        for first_day in day.saturating_sub(2)..=day {
            let is_an_early_bird = first_day % 2 == 0;
            if is_an_early_bird || !is_early {
                let answer = discord
                    .ask(Event::command(member(server, first_day), "daily").at_home_in(server))
                    .await;
                answer.shows(if is_early == is_an_early_bird {
                    "You collect"
                } else {
                    "already collected"
                });
            }
        }
    }
    assert_eq!(mornings, 4 * (DAYS - 3));
    call(folder.path(), &["audit"]).await.ends(0, "all is in order");
}

/// The release was recorded at noon UTC on a Monday, when it is Tuesday in Auckland.
#[tokio::test]
async fn on_the_day_of_the_upgrade_nobody_loses_a_streak_a_quest_or_a_cup_week_or_is_paid_twice() {
    for (zone, hours_to_the_next_day) in [("America/Los_Angeles", 20), ("Pacific/Auckland", 12)] {
        let folder = crate::released::unpack(20).await;
        let (database, clock) = (Database::in_folder(folder.path()), Clock::of(folder.path()));
        database.run(&format!("UPDATE servers SET timezone = '{zone}'")).await;
        let discord = Discord::start().await;
        let _bot = Bot::start(&discord, duelhall(folder.path()).env("PICTURES", "off")).await;
        let daily = async |who: u64| discord.ask(Event::command(who, "daily")).await;
        daily(2).await.shows("✅ Fight a duel");
        for hours in [hours_to_the_next_day - 1, 1] {
            daily(60).await.shows("already collected");
            clock.skip(hours * HOUR);
        }
        daily(60).await.shows("You collect").shows("Day 2 of");
        discord.ask(Event::command(2, "leaderboard")).await.shows("user101");

        clock.skip(7 * DAY);
        catch_up(&database, &clock).await;
        assert_eq!(
            database
                .number("SELECT COUNT(*) FROM cup_weeks WHERE gryffindor > 0 AND week = 4697")
                .await,
            1
        );
        let most_prizes = "SELECT MAX(prizes) FROM
            (SELECT COUNT(*) AS prizes FROM ledger WHERE reason = 'cup' GROUP BY player_id) AS paid";
        assert_eq!(database.number(most_prizes).await, 1);
        call(folder.path(), &["audit"]).await.ends(0, "all is in order");
    }
}
