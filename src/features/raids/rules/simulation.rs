//! Plays raids with servers that think and servers that do not. `--nocapture` prints the figures.

use super::tests::{best_build, siege};
use super::*;
use crate::dice::{ChaCha, Dice, Seed};
use crate::features::shared::contests::fronts::Front::{Beast, Gate, Tower};
use crate::features::shared::contests::fronts::{Front, Odds, average};

const SIZES: [usize; 5] = [1, 3, 8, 30, 200];
const SAFE_PLANS: [&[Front]; 3] = [&[Gate, Beast], &[Gate, Tower], &[Beast, Tower]];

fn against(villain: usize, size: usize) -> Siege {
    siege(&Campaign { wins: villain, ..Campaign::default() }, size)
}

fn at_random(siege: &Siege, size: usize, dice: &mut ChaCha) -> Outlook {
    let mut party = Party::default();
    for _ in 0..size {
        let front = dice.pick(&Front::ALL);
        party.add(front, &siege.lent_odds[front]);
    }
    party.outlook(siege)
}

/// Half of the members press the highlighted front, and the others any front. All borrow.
fn casually(siege: &Siege, size: usize, dice: &mut ChaCha) -> Outlook {
    let mut party = Party::default();
    for _ in 0..size {
        let front =
            if dice.chance(1, 2) { party.best_front(siege) } else { dice.pick(&Front::ALL) };
        party.add(front, &siege.lent_odds[front]);
    }
    party.outlook(siege)
}

/// Two members in three find a good wizard, half own a Pokémon of the right type, and one in three
/// spares a warrior of strength 45.
fn members_who_think(siege: &Siege, size: usize, dice: &mut ChaCha) -> Vec<[Odds; 3]> {
    let own = Front::ALL.map(|front| siege.odds(front, &best_build(siege, front)).unwrap());
    let mut member = |_| {
        Front::ALL.map(|front| {
            let has_one = dice.chance([2, 3, 4][front], 6);
            if has_one { own[front].clone() } else { siege.lent_odds[front].clone() }
        })
    };
    (0..size).map(&mut member).collect()
}

/// Each member joins the front of the plan where they add the most, compared with what is there.
/// Once the plan's fronts have all that they can need, the rest go anywhere.
fn following(plan: &[Front], siege: &Siege, members: &[[Odds; 3]]) -> Outlook {
    let mut party = Party::default();
    let mut filled = [0.0; 3];
    for fighters in members {
        let adds = Front::ALL.map(|front| {
            average(&fighters[front]) / f64::from(siege.plan.range_of_needs(front)[1])
        });
        let urgency = |&front: &Front| {
            let is_wanted = plan.contains(&front) && filled[front] < 0.9;
            f64::from(u8::from(is_wanted)) * 100.0 + adds[front] / (filled[front] + 0.1)
        };
        let front =
            Front::ALL.into_iter().max_by(|a, b| urgency(a).total_cmp(&urgency(b))).unwrap();
        filled[front] += adds[front];
        party.add(front, &fighters[front]);
    }
    party.outlook(siege)
}

fn safe_and_bold(siege: &Siege, members: &[[Odds; 3]]) -> [Outlook; 2] {
    let safe = SAFE_PLANS.iter().map(|plan| following(plan, siege, members));
    [
        safe.max_by(|a, b| a.win().total_cmp(&b.win())).unwrap(),
        following(&Front::ALL, siege, members),
    ]
}

fn coordinating(siege: &Siege, size: usize, dice: &mut ChaCha) -> Outlook {
    let [safe, bold] = safe_and_bold(siege, &members_who_think(siege, size, dice));
    if safe.win() > bold.win() { safe } else { bold }
}

type Strategy = fn(&Siege, usize, &mut ChaCha) -> Outlook;

fn average_over_the_villains(size: usize, strategy: Strategy) -> [f64; 2] {
    let dice = &mut ChaCha::new(Seed::from_number(size as u64));
    let mut outlooks = Vec::new();
    for villain in 0..VILLAINS.len() {
        let siege = against(villain, size);
        outlooks.extend((0..(120 / size).max(1)).map(|_| strategy(&siege, size, dice)));
    }
    [Outlook::win, Outlook::all_three]
        .map(|chance| outlooks.iter().map(chance).sum::<f64>() / outlooks.len() as f64)
}

#[test]
fn choosing_at_random_wins_about_half_and_coordinating_nearly_all() {
    let figures = SIZES.map(|size| {
        let [random, thinking] =
            [at_random as Strategy, coordinating].map(|how| average_over_the_villains(size, how));
        println!("{size} raiders: at random {random:.2?}, coordinating {thinking:.2?}");
        (random[0], thinking[0])
    });
    for (random, thinking) in figures {
        assert!((0.45..=0.65).contains(&random) && thinking >= 0.85, "{figures:?}");
    }
}

#[test]
fn neither_safe_nor_bold_play_always_pays_more() {
    let dice = &mut ChaCha::new(Seed::from_number(1));
    for size in [3, 8, 30] {
        let mut pays_more = [0; 2];
        for villain in 0..5 * VILLAINS.len() {
            let siege = against(villain % VILLAINS.len(), size);
            let mut members = members_who_think(&siege, size, dice);
            // Anything from none to all of them have thought about their fighters.
            members[dice.index(size + 1)..].fill(siege.lent_odds.clone());
            let [safe, bold] =
                safe_and_bold(&siege, &members).map(|outlook| outlook.expected_prize());
            if (safe - bold).abs() > 0.2 {
                pays_more[usize::from(bold > safe)] += 1;
            }
        }
        println!("{size} raiders: of 60 raids, safe and bold play pay more in {pays_more:?}");
        assert!(pays_more.iter().all(|&raids| raids >= 6), "{size}: {pays_more:?}");
    }
}

/// The turnout varies by a third around its usual size.
fn weeks_for_a_campaign(size: usize, strategy: Strategy) -> f64 {
    let dice = &mut ChaCha::new(Seed::from_number(size as u64));
    let mut campaign = Campaign::default();
    let mut raids = 0;
    let campaigns = 12;
    for _ in 0..campaigns {
        campaign.wins = 0;
        while campaign.wins < VILLAINS.len() {
            let siege = siege(&campaign, campaign.usual_turnout().unwrap_or(size));
            let raiders = size - size / 3 + dice.index(2 * (size / 3) + 1);
            let chances = strategy(&siege, raiders, dice).chances;
            let taken =
                chances.iter().filter(|&&chance| dice.chance((chance * 1e4) as u32, 10_000));
            campaign.note_raid(raiders, taken.count());
            raids += 1;
        }
    }
    f64::from(raids) / f64::from(campaigns) / 2.0
}

#[test]
fn a_server_that_raids_twice_a_week_ends_a_campaign_in_two_to_three_months() {
    for size in [1, 3, 8, 30] {
        let weeks = [at_random as Strategy, casually, coordinating]
            .map(|how| weeks_for_a_campaign(size, how));
        println!("{size} raiders: weeks at random, casually and coordinating: {weeks:.1?}");
        assert!(weeks[..2].iter().all(|weeks| (8.5..=13.0).contains(weeks)), "{size}: {weeks:?}");
    }
}

#[test]
fn a_well_chosen_fighter_is_worth_up_to_about_two_lent_ones() {
    for villain in 0..VILLAINS.len() {
        let siege = against(villain, 8);
        for front in Front::ALL {
            let own = siege.odds(front, &best_build(&siege, front)).unwrap();
            let worth = average(&own) / average(&siege.lent_odds[front]);
            assert!((1.5..=2.1).contains(&worth), "{villain} {front:?}: {worth}");
        }
    }
}
