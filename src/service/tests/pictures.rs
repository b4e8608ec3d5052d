use super::*;

#[tokio::test(flavor = "local")]
async fn seven_in_ten_of_a_newcomers_first_thirty_screens_have_a_picture() {
    for (seed, command) in (0..).zip(["/play", "/duel", "/catch", "/battle"]) {
        let hall = Hall::new().await;
        hall.skip_requests(100 * seed);
        hall.let_manage(false);
        let mut seen = hall.say("Ann", command).await;
        let mut bare: Vec<String> = Vec::new();
        for _ in 0..30 {
            if seen.screens().all(|screen| screen.picture.is_none()) {
                bare.push(seen.reply.screen.title.to_string());
            }
            let next = seen
                .find_highlighted()
                .or(seen.offer("Lock in"))
                .or(seen.offers().first().map(|(_, id)| id.clone()));
            seen = hall.press_id("Ann", &next.unwrap()).await;
        }
        assert!(bare.len() <= 9, "{command}: {bare:?}");
    }
}

#[tokio::test(flavor = "local")]
async fn a_look_is_paid_for_once_exported_and_erased() {
    let hall = Hall::new().await;
    hall.play("Ann", "/daily", &[]).await;
    let forged = hall.play("Ann", "/profile", &["Change look"]).await.button("Skin tone");
    assert!(hall.press_id("Ann", &forged.with_arg("hat-dragon")).await.is_refusal);

    hall.grant("Ann", 100).await;
    let purse = hall.coins("Ann").await;
    hall.play("Ann", "/shop", &["Goose Nest", "Buy", "Moon Hat", "Goose Nest"]).await;
    assert_eq!(hall.coins("Ann").await, purse - 60);
    let wearers = "SELECT COUNT(*) FROM players WHERE look LIKE '%nest%'";
    assert_eq!(hall.number(wearers).await, 1);

    let export = hall.say("Ann", "/privacy export").await.reply.screen.file.unwrap();
    let export = String::from_utf8(export.bytes).unwrap();
    assert!(export.matches("nest").count() >= 2, "{export}");
    hall.play("Ann", "/privacy delete", &["Delete"]).await;
    assert_eq!(hall.number(wearers).await + hall.number("SELECT COUNT(*) FROM purchases").await, 0);
}

fn moments(seen: &Seen) -> Vec<Vec<String>> {
    let picture = seen.reply.screen.picture.as_ref().unwrap();
    picture.sketch(Language::ENGLISH, true).unwrap().assert_changes_are_whole();
    picture.texts_by_moment(Language::ENGLISH)
}

#[tokio::test(flavor = "local")]
async fn a_wars_animation_reveals_the_steel_and_the_winner_of_its_log() {
    let hall = Hall::new().await;
    for who in ["Ann", "Bob", "Cat", "Dev", "Eli"] {
        let war = hall.play(who, "/war", &["Split", "Lock in"]).await;
        let moments = moments(&war);
        let figures = |texts: &[String]| -> Vec<u32> {
            texts.iter().filter_map(|text| text.parse().ok()).collect()
        };
        assert!(figures(&moments[0]).is_empty());
        let last = moments.last().unwrap();
        let steel = figures(last);
        assert_eq!(steel.len(), 6);
        for lane in steel.chunks(2) {
            war.shows(&format!("{} vs {} steel", lane[0], lane[1]));
        }
        if war.text().contains("wins the war") {
            war.shows(&format!("{} wins the war", last.last().unwrap()));
        }
    }
}

#[tokio::test(flavor = "local")]
async fn a_raids_animation_ends_with_the_verdict_and_the_figures_of_its_story() {
    for seed in 0..8 {
        let hall = Hall::new().await;
        hall.skip_requests(100 * seed);
        let lobby = hall.say("Ann", "/raid").await;
        hall.press("Ann", &lobby, "Gate").await;
        let story = super::attack_now(&hall, "Ann").await;
        let moments = moments(&story);
        let says_victory = |texts: &[String]| texts.iter().any(|text| text.contains("Victory"));
        let last = moments.last().unwrap();
        assert!(!says_victory(&moments[0]));
        assert_eq!(says_victory(last), story.text().matches('✅').count() >= 1);
        let needed: Vec<&str> =
            last.iter().filter_map(|text| Some(text.split_once('/')?.1)).collect();
        hall.say("Ann", "/replay").await.shows(&format!("strength {}", needed[0]));
    }
}

#[tokio::test(flavor = "local")]
async fn a_match_that_is_under_way_crowns_nobody() {
    let hall = Hall::new().await;
    let field = hall.play("Ann", "/match", &["Challenge", "Attack"]).await;
    let texts = moments(&field).concat();
    for trainer in ["Ann", "Sprout"] {
        assert_eq!(texts.iter().filter(|text| *text == trainer).count(), 1, "{texts:?}");
    }
}

#[tokio::test(flavor = "local")]
async fn a_battles_animation_crowns_the_winner_of_its_log_and_shows_no_strength() {
    let hall = Hall::new().await;
    let mut victories = 0;
    for who in ["Ann", "Bob", "Cat", "Dev", "Eli"] {
        let battle = hall.play(who, "/battle", &["Forge"]).await;
        let moments = moments(&battle);
        assert!(!moments.concat().concat().contains(|c: char| c.is_ascii_digit()));
        if let [winner] = &moments.last().unwrap()[moments[0].len()..] {
            battle.shows(&format!("{winner} defeats"));
            victories += 1;
        } else {
            battle.lacks(" defeats ");
        }
    }
    assert!(victories > 0);
}
