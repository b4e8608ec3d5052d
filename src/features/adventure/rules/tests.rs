//! These tests cover the rules of the adventure as a whole.

use super::simulation::{MONDAY, TABLE};
use super::*;
use crate::dice::{ChaCha, Dice, Scripted, Seed};
use crate::features::shared::pokemon::rules::Direction::{East, North, South, West};
use crate::features::shared::pokemon::rules::{
    Choice, End, Fight, Item, Move, Pokemon, Scene, Tile, Trainer,
};
use crate::features::shared::species::Element::{Fire, Water};

fn dice() -> ChaCha {
    ChaCha::new(Seed::from_number(1))
}

/// Returns a trainer on the start tile, with a wild tile to the east, an item to the north and a
/// person to the south.
fn trainer() -> Trainer {
    let [charmander, ..] = TABLE.starters.clone();
    let fresh = Trainer::new(charmander, &TABLE, &mut dice());
    Trainer { map: "eeeecieeeeSweefpeeeeceeee".parse().unwrap(), ..fresh }
}

fn choose(trainer: &mut Trainer, choice: Choice, coins: i64, dice: &mut impl Dice) -> Report {
    assert!(trainer.choices(coins, &TABLE).contains(&choice), "{choice} is not offered");
    trainer.apply(
        choice,
        Circumstances {
            table: &TABLE,
            dice,
            coins,
            allowance: 22,
            has_a_lure: false,
            today: MONDAY,
        },
    )
}

fn play(trainer: &mut Trainer, choices: &[Choice]) -> Report {
    let mut dice = dice();
    let mut last_report = None;
    for &choice in choices {
        last_report = Some(choose(trainer, choice, 25, &mut dice));
    }
    last_report.unwrap()
}

fn fight(trainer: &mut Trainer) -> &mut Fight {
    match &mut trainer.scene {
        Scene::Fight(fight) => fight,
        other => panic!("{other:?}"),
    }
}

fn at_the_gym(mut trainer: Trainer) -> Trainer {
    trainer.map.visit(trainer.map.nearest(Tile::Finish, trainer.spot));
    play(&mut trainer, &[Choice::Gym]);
    trainer
}

fn catch_one(trainer: &mut Trainer) {
    play(trainer, &[Choice::Search]);
    fight(trainer).foe = Pokemon::of("Seel", Water, 1, 1_000_000);
    play(trainer, &[Choice::Ball]);
}

#[test]
fn a_trainer_starts_with_25_hp_a_potion_five_balls_and_a_starter() {
    let Trainer { level, hp, team, .. } = trainer();
    assert_eq!((level, hp, team.potions, team.balls, team.party.len()), (1, 25, 1, 5, 1));
}

#[test]
fn there_is_no_way_off_the_edge_or_to_what_is_not_found() {
    let choices = trainer().choices(25, &TABLE);
    for choice in [Choice::Walk(West), Choice::Gym, Choice::City, Choice::Hospital] {
        assert!(!choices.contains(&choice));
    }
}

#[test]
fn an_item_is_picked_up_once() {
    let mut trainer = trainer();
    choose(&mut trainer, Choice::Walk(North), 0, &mut Scripted::new(&[1]));
    assert_eq!((trainer.team.balls, trainer.tile()), (6, Tile::Empty));
}

#[test]
fn a_person_gives_coins_a_potion_a_ball_or_3_damage() {
    let met = |rolls: &[u32]| {
        let mut trainer = trainer();
        let report = choose(&mut trainer, Choice::Walk(South), 0, &mut Scripted::new(rolls));
        assert_eq!(trainer.tile(), Tile::Empty);
        (report.earned, trainer.team.potions, trainer.team.balls, trainer.hp)
    };
    assert_eq!([met(&[0, 0, 10]), met(&[0, 1])], [(10, 1, 5, 25), (0, 2, 5, 25)]);
    assert_eq!([met(&[0, 2]), met(&[0, 3])], [(0, 1, 6, 25), (0, 1, 5, 22)]);
}

#[test]
fn a_wild_win_pays_and_clears_the_tile() {
    let mut trainer = trainer();
    play(&mut trainer, &[Choice::Walk(East)]);
    fight(&mut trainer).foe.hp = 1;
    let report = play(&mut trainer, &[Choice::Attack(Move::Tackle)]);
    assert_eq!((report.earned, trainer.tile()), (3, Tile::Empty));
}

#[test]
fn running_steps_to_a_neighbor_triggers_nothing_and_leaves_the_wild_tile() {
    let mut trainer = trainer();
    play(&mut trainer, &[Choice::Walk(East)]);
    let wild = trainer.spot;
    choose(&mut trainer, Choice::Run, 0, &mut Scripted::new(&[3]));
    assert_eq!((Some(trainer.spot), trainer.map.at(wild)), (wild.toward(East), Tile::Wild));
}

#[test]
fn a_wild_pokemon_hurts_a_trainer_with_no_party_standing_and_leaves() {
    let mut trainer = trainer();
    trainer.team.party[0].hp = 0;
    choose(&mut trainer, Choice::Walk(East), 0, &mut Scripted::new(&[0, 20, 100, 5]));
    assert_eq!((trainer.hp, trainer.is_busy()), (20, false));
    assert!(!trainer.choices(0, &TABLE).contains(&Choice::Search));
    play(&mut trainer, &[Choice::Hospital]);
    assert_eq!((trainer.hp, trainer.tile(), trainer.team.has_fainted()), (25, Tile::City, false));
}

#[test]
fn at_0_hp_the_trainer_wakes_healed_at_the_start_less_a_tenth() {
    let mut trainer = Trainer { hp: 3, ..trainer() };
    trainer.team.party[0].hp = 0;
    let report = choose(&mut trainer, Choice::Walk(South), 59, &mut Scripted::new(&[0, 3]));
    assert_eq!((report.lost, trainer.hp, trainer.tile()), (5, 25, Tile::Start));
    assert!(!trainer.team.has_fainted());
}

#[test]
fn the_store_charges_and_the_hospital_helps_the_penniless() {
    let mut trainer = trainer();
    play(&mut trainer, &[Choice::Walk(South), Choice::Walk(South)]);
    assert_eq!(Item::ALL.map(|item| play(&mut trainer, &[Choice::Buy(item)]).spent), [5, 3]);
    assert!(!trainer.choices(4, &TABLE).contains(&Choice::Buy(Item::Potion)));
    trainer.team.balls = 0;
    for (coins, balls) in [(3, 0), (2, 1), (2, 1)] {
        choose(&mut trainer, Choice::Hospital, coins, &mut dice());
        assert_eq!(trainer.team.balls, balls);
    }
}

#[test]
fn the_hospital_retrains_a_party_only_when_debuffs_have_worn_all_of_it_out() {
    let worn = |max_hp, bonus| Pokemon { bonus, ..Pokemon::of("Worn", Fire, max_hp, max_hp) };
    for (party, after) in [
        ([worn(2, -31), worn(12, 4)], [(20, 0), (20, 4)]),
        ([worn(25, -2), worn(1, -9)], [(25, 0), (20, 0)]),
        ([worn(2, -31), worn(13, -1)], [(2, -31), (13, -1)]),
    ] {
        let mut trainer = trainer();
        trainer.team.party = party.to_vec();
        assert_eq!(trainer.choices(0, &TABLE).contains(&Choice::Hospital), after[0].1 == 0);
        play(&mut trainer, &[Choice::Walk(South), Choice::Walk(South), Choice::Hospital]);
        let stats: Vec<_> = trainer.team.party.iter().map(|p| (p.max_hp, p.bonus)).collect();
        assert_eq!(stats, after);
    }
}

#[test]
fn a_seventh_catch_waits_for_a_choice_among_all_seven() {
    let mut trainer = trainer();
    trainer.team.balls = 6;
    for _ in 0..6 {
        catch_one(&mut trainer);
    }
    assert_eq!(trainer.team.party.len(), 6);
    assert_eq!(trainer.choices(99, &TABLE), (0..7).map(Choice::Release).collect::<Vec<_>>());

    let mut keeps = trainer.clone();
    let party = trainer.team.party.clone();
    play(&mut keeps, &[Choice::Release(6)]);
    assert_eq!(keeps.team.party, party);
    play(&mut trainer, &[Choice::Release(0)]);
    for pokemon in &trainer.team.party {
        assert_eq!((pokemon.species.name.as_str(), pokemon.hp), ("Seel", 1));
    }
}

#[test]
fn the_gym_has_one_pokemon_two_levels_up_and_no_ball_or_run() {
    let mut trainer = at_the_gym(trainer());
    assert_eq!(fight(&mut trainer).foe.tags.to_string().split_whitespace().count(), 2);
    let choices = trainer.choices(25, &TABLE);
    for choice in [Choice::Ball, Choice::Run, Choice::Walk(West)] {
        assert!(!choices.contains(&choice));
    }
}

#[test]
fn a_lost_gym_can_be_tried_again_against_the_same_pokemon() {
    let mut trainer = at_the_gym(trainer());
    let first = fight(&mut trainer).foe.clone();
    trainer.team.party[0].hp = 1;
    play(&mut trainer, &[Choice::Auto]);
    assert_eq!((trainer.level, trainer.hp, trainer.team.has_fainted()), (1, 25, true));
    play(&mut trainer, &[Choice::Hospital, Choice::Gym]);
    assert_eq!(fight(&mut trainer).foe, first);
}

#[test]
fn a_gym_win_buffs_everyone_and_opens_a_map_that_starts_on_the_finish() {
    let mut trainer = trainer();
    trainer.team.party.push(Pokemon::of("Vulpix", Fire, 20, 20));
    let mut trainer = at_the_gym(trainer);
    let finish = trainer.spot;
    fight(&mut trainer).foe.hp = 1;
    let report = play(&mut trainer, &[Choice::Attack(Move::Tackle)]);
    assert_eq!((report.earned, report.finished.unwrap().stars()), (20, 3));
    assert!(trainer.team.party.iter().all(|pokemon| pokemon.tags.to_string().starts_with(" +")));
    assert_eq!((trainer.level, trainer.spot, trainer.tile()), (2, finish, Tile::Start));
}

#[test]
fn auto_pauses_for_a_catch_and_then_fights_to_the_end() {
    let mut trainer = trainer();
    trainer.team.party[0] = Pokemon::of("Tank", Fire, 999, 999);
    play(&mut trainer, &[Choice::Search]);
    fight(&mut trainer).foe = Pokemon::of("Vulpix", Fire, 40, 40);
    play(&mut trainer, &[Choice::Auto]);
    assert!(fight(&mut trainer).foe.catch_percent() >= 60);
    assert_eq!(play(&mut trainer, &[Choice::Auto]).finished.unwrap().end, Some(End::Won));
}

#[test]
fn any_legal_choices_keep_the_party_within_six_and_lead_past_gyms() {
    let mut dice = dice();
    let mut trainer = trainer();
    for _ in 0..20_000 {
        let choices = trainer.choices(10, &TABLE);
        let choice = choices[dice.index(choices.len())];
        let circumstances = Circumstances {
            table: &TABLE,
            dice: &mut dice,
            coins: 10,
            allowance: 2,
            has_a_lure: false,
            today: MONDAY,
        };
        let report = trainer.apply(choice, circumstances);
        assert!(report.earned <= 2 && report.spent <= 10);
        assert!(report.finished.is_none_or(|fight| fight.plays_the_same()));
        assert!((1..=6).contains(&trainer.team.party.len()) && trainer.hp > 0);
        assert!(trainer.lead_pokemon().is_standing() || trainer.team.has_fainted());
    }
    assert!(trainer.level > 5, "{}", trainer.level);
}

#[test]
fn a_gym_in_which_nobody_can_do_damage_is_lost_and_can_be_tried_again() {
    let mut trainer = trainer();
    trainer.team.party[0].bonus = -10;
    trainer.gym.bonus = -10;
    let mut trainer = at_the_gym(trainer);
    let lost = play(&mut trainer, &[Choice::Auto]).finished.unwrap();
    assert!(lost.end == Some(End::Lost) && lost.turns.len() == 2 && lost.plays_the_same());
    assert!(trainer.choices(0, &TABLE).contains(&Choice::Gym));
}

#[test]
fn an_evolution_comes_with_wins_can_be_declined_and_stays_on_offer() {
    let mut trainer = trainer();
    trainer.team.party[0].wins = 5;
    assert!(!trainer.choices(0, &TABLE).contains(&Choice::Evolve(0, 0)));
    play(&mut trainer, &[Choice::Search]);
    fight(&mut trainer).foe.hp = 1;
    play(&mut trainer, &[Choice::Attack(Move::Tackle)]);
    assert_eq!(trainer.advice(0, &TABLE), Choice::Evolve(0, 0));
    play(&mut trainer, &[Choice::Stay(0)]);
    assert_eq!(trainer.advice(0, &TABLE), Choice::Signpost);
    let before = trainer.lead_pokemon().clone();
    let (name, is_caught) = play(&mut trainer, &[Choice::Evolve(0, 0)]).sighting.unwrap();
    assert!(name.is("Charmeleon") && is_caught);
    assert!(
        trainer.lead_pokemon().bonus > before.bonus && trainer.lead_pokemon().hp > before.max_hp
    );
}

#[test]
fn an_earlier_region_can_be_revisited_until_the_next_badge() {
    assert!(!trainer().choices(0, &TABLE).contains(&Choice::Travel(2)));
    let mut trainer = Trainer { level: 9, ..trainer() };
    play(&mut trainer, &[Choice::Travel(1), Choice::Search]);
    assert_eq!(TABLE.find(&fight(&mut trainer).foe.species).unwrap().region, Some(1));
    play(&mut trainer, &[Choice::Run]);
    let mut trainer = at_the_gym(trainer);
    fight(&mut trainer).foe.hp = 1;
    play(&mut trainer, &[Choice::Attack(Move::Tackle)]);
    assert_eq!((trainer.level, trainer.region()), (10, 2));
}
