use std::sync::LazyLock;

use proptest::prelude::*;

use super::*;
use crate::dice::{ChaCha, Seed};
use crate::features::REGISTRY;
use crate::features::raids::raid::games;
use crate::features::shared::contests::fronts::Front::{Beast, Gate, Tower};
use crate::features::shared::contests::fronts::{Front, average};
use crate::features::shared::species::SpeciesTable;
use crate::words::Name;

static SPECIES: LazyLock<SpeciesTable> =
    LazyLock::new(|| crate::features::shared::species::SpeciesTable::classic().unwrap());

type Sent = Vec<(Front, String)>;

pub fn siege(campaign: &Campaign, turnout: usize) -> Siege {
    let dice = &mut ChaCha::new(Seed::from_number(1));
    Siege::draw(games(&REGISTRY).unwrap(), campaign, turnout, &SPECIES, dice).unwrap()
}

/// These are builds that a member can have without beating any rival.
fn builds(front: Front) -> Vec<String> {
    match front {
        Gate => ["25", "31", "45"].map(String::from).into(),
        Beast => ["Fire.even", "Water.even", "Grass.even", "Fire.sturdy"].map(String::from).into(),
        Tower => {
            let styles = ["steady", "mixed", "split", "wild"];
            (2..=12).flat_map(|attack| styles.map(|style| format!("{attack}.{style}"))).collect()
        }
    }
}

pub fn best_build(siege: &Siege, front: Front) -> String {
    let worth = |build: &String| average(&siege.odds(front, build).unwrap());
    builds(front).into_iter().max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap()
}

fn outlook(siege: &Siege, sent: &[(Front, String)]) -> Outlook {
    let mut party = Party::default();
    for (front, build) in sent {
        party.add(siege, *front, siege.fighter(*front, build).unwrap(), 1);
    }
    party.outlook(siege)
}

fn any_raid() -> impl Strategy<Value = (Campaign, usize, Sent)> {
    let raider = (0..3_usize, 0..132_usize).prop_map(|(front, build)| {
        let builds = builds(Front::ALL[front]);
        (Front::ALL[front], builds[build % builds.len()].clone())
    });
    let campaign = (0..24_usize, 0..3_u32).prop_map(|(wins, setbacks)| Campaign {
        wins,
        setbacks,
        ..Campaign::default()
    });
    (campaign, 1..10_usize, prop::collection::vec(raider, 1..10))
}

#[test]
fn the_chances_of_a_small_raid_are_those_worked_out_on_paper() {
    let mut siege = siege(&Campaign::default(), 3);
    siege.plan.scouted = Some((Tower, 1));
    let sent = [(Gate, "25".to_owned()), (Tower, siege.lent[Tower].build.clone())];
    let reachable =
        siege.plan.possible_needs(Gate, 1).into_iter().filter(|&need| need <= 25).count();
    let gate = reachable as f64 / 321.0;
    let outlook = outlook(&siege, &sent);
    for (found, expected) in outlook.chances.into_iter().zip([gate, 0.0, 0.5]) {
        assert!((found - expected).abs() < 1e-9, "{outlook:?}");
    }
    assert!((outlook.win() - (0.5 + gate / 2.0)).abs() < 1e-9 && outlook.all_three() == 0.0);
}

#[test]
fn a_win_moves_on_a_loss_weakens_and_the_next_campaign_is_harder() {
    let most_needed =
        |campaign: &Campaign| siege(campaign, 30).plan.possible_needs(Gate, 0).pop().unwrap();
    let mut campaign = Campaign::default();
    let at_first = most_needed(&campaign);
    campaign.note_loss();
    assert!(campaign.wins == 0 && most_needed(&campaign) < at_first);
    for raiders in 1..=12 {
        campaign.note_turnout(raiders);
        campaign.note_win(raiders % 2 == 1);
    }
    let record = (campaign.losses, campaign.all_three, campaign.fewest_raids);
    assert_eq!((record, campaign.usual_turnout()), ((1, 6, Some(13)), Some(10)));
    assert!(siege(&campaign, 30).plan.villain_number() == 0 && most_needed(&campaign) > at_first);
}

#[test]
fn a_crowd_that_only_presses_join_does_as_well_as_one_that_spreads_evenly() {
    for wins in 0..12 {
        let siege = siege(&Campaign { wins, ..Campaign::default() }, 30);
        let open: Vec<Front> = siege.plan.rule.open_fronts().collect();
        let [mut led, mut even] = [Party::default(), Party::default()];
        for &front in open.iter().cycle().take(30) {
            even.add(&siege, front, siege.lent_fighter(front), 1);
            let front = led.best_front(&siege);
            led.add(&siege, front, siege.lent_fighter(front), 1);
        }
        assert!(led.outlook(&siege).win() > even.outlook(&siege).win() - 0.01, "{wins}");
    }
}

#[test]
fn the_two_hundredth_raider_still_moves_the_chance_at_every_front() {
    let siege = siege(&Campaign::default(), 200);
    let mut party = Party::default();
    for front in Front::ALL.into_iter().cycle().take(199) {
        party.add(&siege, front, siege.lent_fighter(front), 1);
    }
    for front in Front::ALL {
        let gain = party.with(&siege, front, siege.lent_fighter(front)).outlook(&siege).win()
            - party.outlook(&siege).win();
        assert!(gain > 0.001, "{front:?}: {gain}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2, ..crate::testing::seeded() })]

    #[test]
    #[ignore = "takes long"]
    fn the_shown_chance_agrees_with_fighting_it_out((campaign, turnout, sent) in any_raid()) {
        for (wins, is_scouted) in (0..12).flat_map(|wins| [(wins, false), (wins, true)]) {
            let mut siege = siege(&Campaign { wins, ..campaign.clone() }, turnout);
            let raids = 300;
            let (mut expected, mut happened) = ([0.0; 4], [0.0; 4]);
            for seed in (0..raids).map(Seed::from_number) {
                if is_scouted {
                    siege.plan.scout(sent[0].0, seed);
                }
                let attack = Attack::fight(&siege, sent.clone(), seed).unwrap();
                let shown = attack.outlook();
                for front in Front::ALL {
                    expected[front as usize] += shown.chances[front];
                    happened[front as usize] += f64::from(attack.has_taken(front));
                }
                expected[3] += shown.win();
                happened[3] += f64::from(attack.is_won());
            }
            for (expected, happened) in expected.into_iter().zip(happened) {
                let deviation = (expected * (1.0 - expected / raids as f64)).abs().sqrt();
                prop_assert!((happened - expected).abs() <= 4.0 * deviation + 1.0, "{}", wins);
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..crate::testing::seeded() })]

    #[test]
    fn one_more_raider_never_lowers_the_chance((campaign, turnout, sent) in any_raid(), seed: u64) {
        let mut siege = siege(&campaign, turnout);
        if seed.is_multiple_of(2) {
            siege.plan.scout(sent[0].0, Seed::from_number(seed));
        }
        for joined in 0..sent.len() {
            let before = outlook(&siege, &sent[..joined]).win();
            let after = outlook(&siege, &sent[..=joined]).win();
            prop_assert!(after >= before - 1e-9);
        }
    }

    /// The told lines come from each game's own rules, which their own tests hold to the rulebooks.
    #[test]
    fn every_turn_goes_as_its_game_tells_it((campaign, turnout, sent) in any_raid(), seed: u64) {
        let mut siege = siege(&campaign, turnout);
        let seed = Seed::from_number(seed);
        siege.plan.scout(sent[0].0, seed);
        let attack = Attack::fight(&siege, sent.clone(), seed).unwrap();
        prop_assert_eq!(attack.turns.len(), sent.len() + 3_usize.saturating_sub(turnout));
        let mut left = attack.needs;
        for turn in &attack.turns {
            prop_assert_eq!(turn.left, left[turn.front]);
            left[turn.front] = turn.left.saturating_sub(turn.amount);
            let tell = siege.games[turn.front].tell;
            let blocks = tell(turn.front_fight(&siege, seed), &Name::stored("Ann"));
            let told = blocks.unwrap()[0].to_string();
            let foe = siege.plan.foes[turn.front].name();
            match turn.front {
                _ if turn.force == Force::ShutOut => prop_assert_eq!(turn.amount, 0),
                Gate if turn.left == 0 => {
                    prop_assert!(turn.amount == 0 && told.contains("already fallen"));
                }
                Gate => {
                    let line = match turn.build.parse::<u32>().unwrap().cmp(&turn.left) {
                        std::cmp::Ordering::Less => format!("{foe} defeats Ann"),
                        std::cmp::Ordering::Equal => "Mutual Annihilation".to_owned(),
                        std::cmp::Ordering::Greater => format!("Ann defeats {foe}"),
                    };
                    prop_assert!(told.contains(&line) && turn.amount.to_string() == turn.build);
                }
                Beast => {
                    let hits: Vec<u32> = told.split(' ').flat_map(str::parse).collect();
                    prop_assert_eq!((hits.len(), turn.force.of(hits.iter().sum())), (2, turn.amount));
                }
                Tower => prop_assert_eq!(told.contains("Ann"), turn.amount == 1),
            }
        }

        prop_assert!(attack.plays_the_same(&siege, seed).unwrap());
        let mut forged = attack.clone();
        forged.turns[0].amount += 1;
        prop_assert!(!forged.plays_the_same(&siege, seed).unwrap());
        siege.plan.scouted = siege.plan.scouted.map(|(front, need)| (front, need + 1));
        prop_assert!(!attack.plays_the_same(&siege, seed).unwrap());
    }
}
