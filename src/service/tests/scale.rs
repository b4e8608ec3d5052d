//! No work grows with the size of a server or of the database.

use std::sync::atomic::Ordering;

use super::*;
use crate::dice::{ChaCha, Seed};
use crate::engine::parts::Audit;
use crate::features::REGISTRY;
use crate::testing::source;

/// Receipts are read in the order of their key, and only up to a limit.
const MAY_BE_SCANNED: [&str; 1] = ["receipts"];

#[tokio::test(flavor = "local")]
async fn no_statement_outside_the_audit_scans_a_table() {
    let hall = Hall::on_sqlite().await;
    let tables = hall.service.db.table_names().await.unwrap();
    let is_an_audit = |sql: &str| {
        REGISTRY
            .all::<Audit>()
            .any(|audit| matches!(audit, Audit::Query(_, query) if *query == sql))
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
            if !is_a_statement || !sql.contains('$') || sql.contains('{') || is_an_audit(&sql) {
                continue;
            }
            checked += 1;
            for step in hall.service.db.plan(&sql).await.expect(&sql) {
                let scanned = step.strip_prefix("SCAN ").and_then(|rest| rest.split(' ').next());
                let is_a_table = |name: &str| {
                    tables.iter().any(|table| table == name) && !MAY_BE_SCANNED.contains(&name)
                };
                if scanned.is_some_and(is_a_table) || step.contains("AUTOMATIC") {
                    scans.push(format!("{module}: {step}: {sql}"));
                }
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
    let today = hall.now.get().day();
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
    hall.now.set(today.week().end());
    hall.say("Ann", "/daily").await.shows("wins the cup");
    note("the first move of the week");

    let dice = &mut ChaCha::new(Seed::from_number(1));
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
