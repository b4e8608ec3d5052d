use serde_json::Value;

use super::*;

/// Returns a game in which Zelda has a row in every table, and something at stake with everyone.
async fn entangled() -> Hall {
    let hall = Hall::new().await;
    with_wizards(&hall, &["Zelda", "Bob", "Cat"]).await;
    hall.grant("Zelda", 100).await;
    hall.play("Zelda", "/warrior create name:Old weapon:Axe strength:26", &["Fight challenger"])
        .await;
    hall.wait(7 * DAY).await;
    hall.grant("Zelda", 100).await;
    hall.play("Zelda", "/shop", &["Buy for"]).await;
    hall.play("Zelda", "/puzzle", &["Try it"]).await;
    hall.say("Zelda", "/preferences").await;
    for (table, values) in
        [("supplies", "'lure', 3"), ("full_regions", "1"), ("rivals", "1, '5.tide'")]
    {
        let insert =
            format!("INSERT INTO {table} SELECT id, {values} FROM players WHERE name = 'Zelda'");
        hall.tamper(&insert).await;
    }
    stock_the_ranch(&hall, "Zelda", 2).await;
    hall.say("Zelda", "/wizard champion name:Zelda's").await;
    belts::crown(&hall, "Zelda").await;
    hall.tamper(
        "INSERT INTO reigns SELECT 1, 'duel', 0, id, 5, 0 FROM players WHERE name = 'Zelda'",
    )
    .await;
    hall.play("Zelda", "/tournament", &["Join"]).await;
    hall.grant("Zelda", 250).await;
    hall.play("Zelda", "/shop", &["Supplies", "Rare visitor", "Buy", "Throw"]).await;
    for (table, values) in [
        ("forecasts", "host, id, '[]' FROM tournaments"),
        ("alerts", "host, 1, 'night', 0 FROM tournaments"),
        ("season_winners", "1, 1, 'coins', host, 5 FROM tournaments"),
        ("champions (server_id, champion)", "1, host FROM tournaments"),
    ] {
        hall.tamper(&format!(
            "INSERT INTO {table} SELECT {values} WHERE host = {} LIMIT 1",
            Hall::id("Zelda").0
        ))
        .await;
    }
    hall.go_to(Some(2));
    hall.say("Bob", "/moderate block member:Zelda").await;
    hall.go_to(None);
    hall.play("Zelda", "/raid", &["Tower"]).await;
    hall.go_to(Some(1));
    let raid = hall.play("Zelda", "/raid", &[]).await;
    hall.press("Zelda", &raid, "Gate").await;
    hall.tamper("UPDATE raids SET plan = REPLACE(plan, '\"turnout\":2', '\"turnout\":1')").await;
    attack_now(&hall, "Zelda").await;
    hall.say("Zelda", "/belt game:match").await;
    let war = hall.play("Zelda", "/war opponent:Cat", &["Split", "Lock in"]).await;
    let picker = hall.press("Cat", &war, "Accept").await;
    hall.press("Cat", &picker, "Lock in").await;
    hall.say("Zelda", "/daily").await;
    hall.play("Zelda", "/catch", &["Squirtle", "Run"]).await;
    let forge = "/warrior create name:Zelda's weapon:Zelda's strength:50";
    hall.play("Zelda", forge, &["Fight challenger"]).await;

    let challenge = hall.say("Zelda", "/match opponent:Bob stake:5").await;
    hall.press("Bob", &challenge, "Accept").await;
    hall.play("Zelda", "/match opponent:Cat", &["My team", "2. 💧"]).await;
    hall.say("Zelda", "/warrior bury warrior:Old").await;
    hall.play("Bob", "/warrior create name:Kay weapon:Axe strength:13", &[]).await;
    for line in ["/duel opponent:Bob", "/battle opponent:Bob"] {
        let challenge = hall.say("Zelda", line).await;
        hall.press("Bob", &challenge, "Accept").await;
    }
    for (challenger, opponent, bettor) in
        [("Zelda", "Bob", "Cat"), ("Bob", "Zelda", "Cat"), ("Bob", "Cat", "Zelda")]
    {
        let duel = format!("/duel opponent:{opponent} stake:5");
        let challenge = hall.play(challenger, &duel, &[]).await;
        let amounts = hall.press(bettor, &challenge, "Bet on").await;
        hall.press(bettor, &amounts, "5 coins").await;
    }
    hall.play("Cat", "/war opponent:Zelda stake:5", &["Split", "Lock in"]).await;
    hall
}

#[tokio::test(flavor = "local")]
async fn an_export_has_every_table_and_nothing_unrevealed() {
    let hall = entangled().await;
    let file = hall.say("Zelda", "/privacy export").await.reply.screen.file.unwrap();
    let export: Value = serde_json::from_slice(&file.bytes).unwrap();
    let tables = export.as_object().unwrap();
    let declared = crate::features::REGISTRY.all::<crate::engine::extensions::Table>();
    let personal_tables = declared.filter(|table| table.personal.is_some()).count();
    assert_eq!(tables.len(), personal_tables, "{export}");
    // The tests of worlds export what is put away.
    let mut in_use = tables.iter().filter(|(name, _)| !name.starts_with("away_"));
    assert!(in_use.all(|(_, rows)| !rows.as_array().unwrap().is_empty()), "{export}");
    assert_eq!(export["players"][0]["name"], "Zelda");
    let text = export.to_string();
    assert!(text.contains("Zelda's defeats Kay"));
    for secret in [
        "\"terms\"",
        "\"map\"",
        "\"gym\":",
        "\"scene\"",
        "\"club_wizard\"",
        "\"record\"",
        "hint",
        "chosen",
        r#""split\""#,
    ] {
        assert!(!text.contains(secret), "{secret}");
    }
}

#[tokio::test(flavor = "local")]
async fn a_deletion_leaves_no_trace_and_leaves_the_others_whole() {
    let hall = entangled().await;
    let record = hall.say("Cat", "/profile member:Bob").await.card();
    hall.play("Zelda", "/privacy delete", &["Delete everything"]).await;
    let dump = hall.dump().await;
    assert!(!dump.contains("Zelda"), "{dump}");
    assert!(!dump.contains(&Hall::id("Zelda").0.to_string()), "{dump}");
    // Bob's stake against Cat is held, and his match against Zelda was played out for 5 coins.
    let match_result = hall.say("Bob", "/replay fight:match").await.text();
    let gain = if match_result.contains("Bob wins 5 coins") { 5 } else { -5 };
    assert_eq!(hall.coins_besides_quests("Bob").await, 20 + gain);
    assert_eq!(hall.coins_besides_quests("Cat").await, 25);
    hall.say("Cat", "/warrior status").await.shows("You have 100 steel");
    assert_eq!(hall.say("Bob", "/profile").await.card(), record);
    let replay = hall.say("Bob", "/replay fight:duel").await;
    hall.press("Bob", replay.shows("Someone who left"), "Verify")
        .await
        .shows("exactly the same way");
    hall.assert_sound().await;
}

#[tokio::test(flavor = "local")]
async fn deleting_does_not_start_the_day_over() {
    let hall = Hall::new().await;
    let question = hall.say("Ann", "/privacy delete").await;
    hall.press("Ann", &question, "Delete everything").await;
    hall.say("Ann", "/daily")
        .await
        .shows("already collected today's coins. You have 0")
        .lacks("quests");
    let forge = Hall::command("/warrior create name:A weapon:B strength:1");
    hall.refuses("Ann", forge, "you only have 0").await;
    adventure_until(&hall, "Ann", "unlocked level 2!").await.lacks("coins");
    assert_eq!(hall.coins("Ann").await, 0);
    hall.wait(DAY).await;
    hall.say("Ann", "/daily").await.shows("You collect");
    hall.wait(DAY).await;
    assert_eq!(hall.number("SELECT COUNT(*) FROM departures").await, 0);
    hall.refuses("Ann", question.pressing("Delete everything"), "after 5 minutes").await;
}
