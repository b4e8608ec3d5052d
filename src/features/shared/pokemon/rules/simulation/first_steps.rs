//! These tests check that a newcomer gets through the first fights and gyms.

use super::*;

#[test]
fn every_starter_loses_under_2_percent_of_first_fights_on_auto() {
    for starter in 0..3 {
        let is_lost = |seed: &u64| {
            Player::new(3 * seed + starter).wild_fight(|_| Choice::Auto).end == Some(End::Lost)
        };
        let losses = (0..500).filter(is_lost).count();
        println!("{}: {losses} of 500 first fights lost", starters()[starter as usize].name);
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
    let strong = Pokemon { bonus: 40, wins: 1, ..Pokemon::plain(starters()[0].clone(), 200) };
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
