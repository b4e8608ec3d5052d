//! No work grows with the size of a server or of the database.

use std::sync::atomic::Ordering;

use super::*;
use crate::dice::{ChaCha, Seed};
use crate::engine::extensions::Audit;
use crate::engine::jobs::ClockRepair;
use crate::features::REGISTRY;
use crate::testing::source;

/// Receipts are read in the order of their key, and only up to a limit.
const MAY_BE_SCANNED: [&str; 1] = ["receipts"];

/// Returns the steps of a statement's plan that read a whole table. SQLite's plan calls a table by
/// its alias, so every scan counts unless it is of something that the statement itself has made.
async fn scans_of(hall: &Hall, sql: &str) -> Vec<String> {
    let plan = hall.service.db.plan(sql).await.expect(sql);
    let is_made_here = |name: &str| {
        ["CO-ROUTINE", "MATERIALIZE"].iter().any(|way| plan.contains(&format!("{way} {name}")))
    };
    let is_a_scan = |step: &&String| {
        let scanned = step.strip_prefix("SCAN ").filter(|rest| !rest.contains("CONSTANT ROW"));
        let name = scanned.and_then(|rest| rest.split(' ').next());
        name.is_some_and(|name| !is_made_here(name) && !MAY_BE_SCANNED.contains(&name))
            || step.contains("AUTOMATIC")
    };
    plan.iter().filter(is_a_scan).cloned().collect()
}

#[tokio::test(flavor = "local")]
async fn a_scan_is_found_whatever_its_table_is_called() {
    let hall = Hall::on_sqlite().await;
    for (sql, scans) in [
        ("SELECT * FROM players WHERE name = $1", 1),
        ("SELECT * FROM players AS p WHERE p.name = $1", 1),
        ("SELECT * FROM (SELECT * FROM players WHERE id > $1 LIMIT 5) AS few ORDER BY name", 0),
    ] {
        assert_eq!(scans_of(&hall, sql).await.len(), scans, "{sql}");
    }
}

#[tokio::test(flavor = "local")]
async fn no_statement_outside_the_audit_scans_a_table() {
    let hall = Hall::on_sqlite().await;
    let is_rare = |sql: &str| {
        REGISTRY
            .all::<Audit>()
            .any(|audit| matches!(audit, Audit::Query(_, query) if *query == sql))
            || REGISTRY.all().any(|ClockRepair(update)| *update == sql)
    };
    let mut checked = 0;
    let mut scans = Vec::new();
    for (module, tokens) in source::modules() {
        if ["db", "host", "service::audit"].iter().any(|tool| module.starts_with(tool)) {
            continue;
        }
        for sql in source::string_literals(tokens) {
            let is_a_statement = ["SELECT ", "UPDATE ", "DELETE ", "INSERT "]
                .iter()
                .any(|verb| sql.starts_with(verb));
            if !is_a_statement || !sql.contains('$') || sql.contains('{') || is_rare(&sql) {
                continue;
            }
            checked += 1;
            for step in scans_of(&hall, &sql).await {
                scans.push(format!("{module}: {step}: {sql}"));
            }
        }
    }
    assert!(checked > 60, "{checked}");
    assert!(scans.is_empty(), "{}", scans.join("\n"));
}

/// Counts the database's steps for each thing that happens around the end of a cup, in a server
/// with this many members.
async fn steps_among(members: i64) -> Vec<(&'static str, u64)> {
    let hall = Hall::on_sqlite().await;
    hall.play("Ann", "/warrior create name:A weapon:B strength:50", &["Fight challenger"]).await;
    let today = hall.now.get().utc_day();
    let crowd = format!(
        "WITH RECURSIVE n (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n WHERE id < {members})"
    );
    for rows in [
        "players (id, name) SELECT id, 'P' || id".to_owned(),
        format!("memberships (player_id, server_id, last_day) SELECT id, 1, {}", today.0),
        format!("standings SELECT id, 1, 'coins', {}, 100 + id", today.season().0),
        format!(
            "cup_points (player_id, server_id, week, house, points)
            SELECT id, 1, {}, IIF(id % 2 = 0, 'gryffindor', 'slytherin'), 100 + id",
            today.week().0
        ),
    ] {
        hall.tamper(&format!("{crowd} INSERT INTO {rows} FROM n")).await;
    }

    let posts = "outbox (id, kind, thing, step, channel_id, due, expires_at)
        SELECT id, 'challenge.taken', id, 0, id, 0, 9999999999";
    hall.tamper(&format!("{crowd} INSERT INTO {posts} FROM n")).await;

    let counter = hall.service.db.count_steps().await;
    let mut steps = Vec::new();
    let mut note = |what| steps.push((what, counter.swap(0, Ordering::Relaxed)));
    for line in ["/leaderboard", "/leaderboard board:coins"] {
        let board = hall.say("Ann", line).await;
        board.shows(&format!("P{members} · ")).shows("isn't in the top");
        note(line);
    }
    hall.tamper(&format!("UPDATE outbox SET due = {}", hall.now.get().0)).await;
    counter.store(0, Ordering::Relaxed);
    assert_eq!(hall.service.posts.take(hall.now.get(), 0..=i64::MAX, 5).await.unwrap().len(), 5);
    note("taking a few posts of many");
    for line in ["/profile", "/tournament"] {
        hall.say("Ann", line).await;
        note(line);
    }
    hall.now.set(hall.now.get().next_utc_monday());
    hall.say("Ann", "/daily").await.shows("wins the cup");
    note("the first move of the week");

    let dice = &mut ChaCha::new(Seed::from_number(1));
    // The first round of a process also repairs stored times, which reads whole tables.
    hall.service.jobs.run_some(hall.now.get(), dice).await.unwrap();
    counter.store(0, Ordering::Relaxed);
    let mut heaviest = 0;
    while hall.service.jobs.run_some(hall.now.get(), dice).await.unwrap() {
        heaviest = heaviest.max(counter.swap(0, Ordering::Relaxed));
    }
    let prize_winners = "SELECT COUNT(*) FROM cup_points WHERE prize = 30";
    assert!(hall.number(prize_winners).await >= members / 2);
    counter.store(heaviest, Ordering::Relaxed);
    note("the heaviest batch of jobs");
    hall.play("Ann", "/privacy delete", &["Delete everything"]).await;
    note("an erasure");
    steps
}

#[tokio::test(flavor = "local")]
async fn a_server_four_times_the_size_costs_no_more_for_a_move_a_board_or_a_job() {
    let small = steps_among(1200).await;
    let large = steps_among(4800).await;
    for ((what, small), (_, large)) in small.into_iter().zip(large) {
        assert!(small > 0, "{what}: no steps were counted");
        assert!(large <= small + small / 10, "{what}: {small} and {large} steps");
    }
}
