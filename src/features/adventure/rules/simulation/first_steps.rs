//! These tests check that a newcomer gets through the first fights and gyms.

use super::*;

#[test]
fn every_starter_loses_under_2_percent_of_first_fights_on_auto() {
    for starter in 0..3 {
        let is_lost = |seed: &u64| {
            Player::new(3 * seed + starter).wild_fight(|_| Choice::Auto).end == Some(End::Lost)
        };
        let losses = (0..500).filter(is_lost).count();
        println!(
            "{}: {losses} of 500 first fights lost",
            TABLE.starters.clone()[starter as usize].name
        );
        assert!(losses < 10);
    }
}

#[test]
fn the_highlighted_button_passes_gym_1_within_three_tries() {
    let tries: Vec<u32> = (0..600).map(|seed| Player::new(seed).pass_a_gym()).collect();
    let within = |most| tries.iter().filter(|&&tries| tries <= most).count();
    println!("gym 1, of 600: {} at once, {} within three tries", within(1), within(3));
    assert!(within(3) >= 570);
}

#[test]
fn a_gym_takes_at_most_ten_presses() {
    for (players, gyms) in [(60, 8), (6, 72)] {
        let mut presses = 0;
        let mut tries = 0;
        for mut player in (0..players).map(Player::new) {
            tries += (0..gyms).map(|_| player.pass_a_gym()).sum::<u32>();
            presses += player.presses;
        }
        let each = |total: u32| f64::from(total) / f64::from(players as u32 * gyms);
        println!(
            "over {gyms} gyms: {:.1} presses and {:.2} tries a gym",
            each(presses),
            each(tries)
        );
        assert!(each(presses) <= 10.0);
    }
}

#[test]
fn a_lone_starter_that_keeps_fighting_grows() {
    let mut worn_out = 0;
    let mut evolved = 0;
    let mut late_wins = 0;
    for mut player in (0..60).map(Player::new) {
        player.trainer.team.balls = 0;
        let mut was_worn_out = false;
        for fight in 0..40 {
            let end = player.wild_fight(|_| Choice::Auto).end;
            if end == Some(End::Won) && fight >= 20 {
                late_wins += 1;
            }
            was_worn_out |= player.trainer.lead_pokemon().is_worn_out();
            if let evolve @ Choice::Evolve(..) = player.trainer.advice(0, &TABLE) {
                player.press(evolve);
            }
            player.press(Choice::Hospital);
            player.trainer.team.balls = 0;
        }
        worn_out += u32::from(was_worn_out);
        evolved +=
            u32::from(TABLE.find(&player.trainer.lead_pokemon().species).unwrap().stage == 2);
    }
    println!(
        "of 60 lone starters in 40 fights: {worn_out} were ever worn out, {evolved} evolved twice; \
        {late_wins} of the last 1200 fights won"
    );
    assert!(worn_out <= 20 && evolved >= 55 && late_wins > 1000);
}

#[test]
fn a_strong_party_catches_what_it_wants_and_one_in_a_hundred_is_shiny() {
    let mut caught = 0;
    let mut shiny = 0;
    let mut player = Player::new(1);
    let strong =
        Pokemon { bonus: 40, wins: 1, ..Pokemon::plain(TABLE.starters.clone()[0].clone(), 200) };
    for _ in 0..2000 {
        player.trainer.team.party = vec![strong.clone()];
        player.trainer.team.balls = 5;
        let fight = player.wild_fight(|trainer| trainer.advice(0, &TABLE));
        caught += u32::from(fight.end == Some(End::Caught));
        shiny += u32::from(fight.foe.is_shiny);
    }
    println!("of 2000: {caught} caught, {shiny} shiny");
    assert!(caught >= 1990 && (10..=32).contains(&shiny));
}

/// The chance is that of Auto against fresh foes, from many tries with other dice.
#[test]
#[ignore = "takes long"]
fn the_advice_enters_no_fight_at_under_25_percent_while_healing_would_help() {
    let chance = |player: &Player, entry: Choice| {
        let wins = (0..100).filter(|&seed| {
            let mut twin = Player { trainer: player.trainer.clone(), ..Player::new(seed) };
            twin.press(entry);
            loop {
                if let Some(fight) = twin.press(Choice::Auto) {
                    return matches!(fight.end, Some(End::Won | End::Caught));
                }
                if matches!(twin.trainer.scene, Scene::Release(_)) {
                    return true;
                }
            }
        });
        wins.count()
    };
    let mut checked = 0;
    for seed in 0..12 {
        let mut player = Player::new(seed);
        for _ in 0..150 {
            let entry = match player.advice() {
                Choice::Signpost | Choice::Search => Some(Choice::Search),
                Choice::Gym => Some(Choice::Gym),
                _ => None,
            };
            let legal = player.trainer.choices(player.coins, &TABLE);
            let cures = [Choice::Hospital, Choice::Potion(player.trainer.lead)];
            let cure = cures.into_iter().find(|cure| legal.contains(cure));
            let is_hurt = player.trainer.team.party.iter().any(|member| member.hp < member.max_hp);
            if let Some((entry, cure)) = entry.zip(cure).filter(|_| is_hurt) {
                checked += 1;
                let as_it_is = chance(&player, entry);
                if as_it_is < 25 {
                    let mut healed =
                        Player { trainer: player.trainer.clone(), ..Player::new(seed) };
                    healed.press(cure);
                    let healed = chance(&healed, entry);
                    assert!(
                        healed < as_it_is + 15,
                        "seed {seed}: {entry:?} at {as_it_is}%, not {healed}%"
                    );
                }
            }
            player.follow_advice();
        }
    }
    assert!(checked > 100, "{checked}");
}
