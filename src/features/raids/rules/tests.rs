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
    LazyLock::new(|| crate::features::shared::species::built_in().unwrap());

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
        party.add(*front, &siege.odds(*front, build).unwrap());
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
    let siege = siege(&Campaign::default(), 3);
    let sent = [(Gate, "25".to_owned()), (Tower, siege.lent[Tower].build.clone())];
    let reachable = siege.plan.possible_needs(Gate).filter(|&need| need <= 25).count();
    let gate = reachable as f64 / 161.0;
    let outlook = outlook(&siege, &sent);
    assert_eq!(siege.plan.range_of_needs(Tower), [1, 1]);
    for (found, expected) in outlook.chances.into_iter().zip([gate, 0.0, 0.5]) {
        assert!((found - expected).abs() < 1e-9, "{outlook:?}");
    }
    assert!((outlook.win() - gate / 2.0).abs() < 1e-9 && outlook.all_three() == 0.0);
}

#[test]
fn a_win_moves_on_a_loss_weakens_and_the_next_campaign_is_harder() {
    let most_needed = |campaign: &Campaign| siege(campaign, 30).plan.range_of_needs(Gate)[1];
    let mut campaign = Campaign::default();
    let at_first = most_needed(&campaign);
    campaign.note_raid(4, 1);
    assert!(campaign.wins == 0 && most_needed(&campaign) < at_first);
    for raiders in 1..=12 {
        campaign.note_raid(raiders, 2 + raiders % 2);
    }
    let record = (campaign.losses, campaign.all_three, campaign.fewest_raids);
    assert_eq!((record, campaign.usual_turnout()), ((1, 6, Some(13)), Some(11)));
    assert!(siege(&campaign, 30).plan.villain_number() == 0 && most_needed(&campaign) > at_first);
}

#[test]
fn the_two_hundredth_raider_still_moves_the_chance_at_every_front() {
    let siege = siege(&Campaign::default(), 200);
    let mut party = Party::default();
    for front in Front::ALL.into_iter().cycle().take(199) {
        party.add(front, &siege.lent_odds[front]);
    }
    for front in Front::ALL {
        let gain = party.with(front, &siege.lent_odds[front]).outlook(&siege).win()
            - party.outlook(&siege).win();
        assert!(gain > 0.002, "{front:?}: {gain}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 8, ..crate::testing::seeded() })]

    #[test]
    fn the_shown_chance_agrees_with_fighting_it_out((campaign, turnout, sent) in any_raid()) {
        let siege = siege(&campaign, turnout);
        let shown = outlook(&siege, &sent);
        let raids = 500;
        let mut taken = [0; 4];
        for seed in 0..raids {
            let attack = Attack::fight(&siege, sent.clone(), Seed::from_number(seed)).unwrap();
            for front in Front::ALL {
                taken[front as usize] += u32::from(attack.has_taken(front));
            }
            taken[3] += u32::from(attack.is_won());
        }
        let chances = shown.chances.into_iter().chain([shown.win()]);
        for (times, chance) in taken.into_iter().zip(chances) {
            let four_deviations = 4.0 * (chance * (1.0 - chance) / raids as f64).abs().sqrt();
            let error = (f64::from(times) / raids as f64 - chance).abs();
            prop_assert!(error <= four_deviations + 0.002, "{:?} {:?}", taken, shown);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..crate::testing::seeded() })]

    #[test]
    fn one_more_raider_never_lowers_the_chance((campaign, turnout, sent) in any_raid()) {
        let siege = siege(&campaign, turnout);
        for joined in 0..sent.len() {
            let before = outlook(&siege, &sent[..joined]).win();
            let after = outlook(&siege, &sent[..=joined]).win();
            prop_assert!(after >= before - 1e-9);
        }
    }

    /// The told lines come from each game's own rules, which their own tests hold to the rulebooks.
    #[test]
    fn every_turn_goes_as_its_game_tells_it((campaign, turnout, sent) in any_raid(), seed: u64) {
        let siege = siege(&campaign, turnout);
        let seed = Seed::from_number(seed);
        let attack = Attack::fight(&siege, sent.clone(), seed).unwrap();
        prop_assert_eq!(attack.turns.len(), sent.len() + 3_usize.saturating_sub(turnout));
        let mut left = attack.needs;
        for turn in &attack.turns {
            prop_assert_eq!(turn.left, left[turn.front]);
            left[turn.front] = turn.left.saturating_sub(turn.amount);
            let tell = siege.games[turn.front].tell;
            let blocks = tell(turn.bout(&siege, seed), &Name::stored("Ann"));
            let told = blocks.unwrap()[0].to_string();
            let foe = siege.plan.foes[turn.front].name();
            match turn.front {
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
                    prop_assert_eq!((hits.len(), hits.iter().sum()), (2, turn.amount));
                }
                Tower => prop_assert_eq!(told.contains("Ann"), turn.amount == 1),
            }
        }

        prop_assert!(attack.plays_the_same(&siege, seed).unwrap());
        let mut forged = attack;
        forged.turns[0].amount += 1;
        prop_assert!(!forged.plays_the_same(&siege, seed).unwrap());
    }
}
