//! Plays raids with servers that think and servers that do not. `--nocapture` prints the figures.

use super::plan::Fighter;
use super::tests::{best_build, siege};
use super::{Campaign, Outlook, Party, Siege, VILLAINS};
use crate::dice::{ChaCha, Dice, Seed};
use crate::features::shared::contests::fronts::{Front, average};

const SIZES: [usize; 5] = [1, 3, 8, 30, 200];

/// A member's own fighter for each front, where they have one that is better than the lent one.
type Member = [Option<Fighter>; 3];
type Strategy = fn(&Siege, usize, &mut ChaCha) -> Outlook;

fn against(villain: usize, size: usize) -> Siege {
    siege(&Campaign { wins: villain, ..Campaign::default() }, size)
}

fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let values: Vec<f64> = values.into_iter().collect();
    values.iter().sum::<f64>() / values.len() as f64
}

fn any_front(siege: &Siege, dice: &mut ChaCha) -> Front {
    let open: Vec<Front> = siege.plan.rule.open_fronts().collect();
    open[dice.index(open.len())]
}

fn at_random(siege: &Siege, size: usize, dice: &mut ChaCha) -> Outlook {
    let mut counts = [0; 3];
    for _ in 0..size {
        counts[any_front(siege, dice)] += 1;
    }
    spread(siege, &vec![Member::default(); size], counts).outlook(siege)
}

/// Half of the members press the highlighted button, and the others any front. All borrow.
fn casually(siege: &Siege, size: usize, dice: &mut ChaCha) -> Outlook {
    let mut party = Party::default();
    for _ in 0..size {
        let front =
            if dice.chance(1, 2) { party.best_front(siege) } else { any_front(siege, dice) };
        party.add(siege, front, siege.lent_fighter(front), 1);
    }
    party.outlook(siege)
}

/// Two members in three find a good wizard, half own a Pokémon of the right type, and one in three
/// spares a warrior of strength 45.
fn members_who_think(siege: &Siege, size: usize, dice: &mut ChaCha) -> Vec<Member> {
    let own = Front::ALL.map(|front| siege.fighter(front, &best_build(siege, front)).unwrap());
    let member =
        |_| Front::ALL.map(|front| dice.chance([2, 3, 4][front], 6).then(|| own[front].clone()));
    (0..size).map(member).collect()
}

/// Sends so many members to each front. Each front first takes those who have a fighter for it.
fn spread(siege: &Siege, members: &[Member], counts: [usize; 3]) -> Party {
    let mut party = Party::default();
    let mut waiting: Vec<&Member> = members.iter().collect();
    for front in Front::ALL {
        waiting.sort_by_key(|member| member[front].is_none());
        let own: Vec<Fighter> =
            waiting.drain(..counts[front]).filter_map(|member| member[front].clone()).collect();
        party.add(siege, front, siege.lent_fighter(front), counts[front] - own.len());
        if let Some(fighter) = own.first() {
            party.add(siege, front, fighter.clone(), own.len());
        }
    }
    party
}

/// A plan says how many go to each front. Those who are planned for a closed front do not help.
fn plans(siege: &Siege, members: &[Member]) -> Vec<Party> {
    let (size, steps) = (members.len(), members.len().min(10));
    let mut parties = Vec::new();
    for gate in 0..=steps {
        for beast in 0..=steps - gate {
            let [gate, beast] = [gate, beast].map(|steps_taken| size * steps_taken / steps);
            parties.push(spread(siege, members, [gate, beast, size - gate - beast]));
        }
    }
    parties
}

fn best(siege: &Siege, plans: &[Party]) -> (usize, Outlook) {
    let outlooks = plans.iter().map(|party| party.outlook(siege)).enumerate();
    outlooks.max_by(|a, b| a.1.win().total_cmp(&b.1.win())).unwrap()
}

fn coordinating(siege: &Siege, size: usize, dice: &mut ChaCha) -> Outlook {
    best(siege, &plans(siege, &members_who_think(siege, size, dice))).1
}

fn chance_over_the_villains(size: usize, strategy: Strategy) -> f64 {
    let dice = &mut ChaCha::new(Seed::from_number(size as u64));
    mean((0..VILLAINS.len()).map(|villain| {
        let siege = against(villain, size);
        mean((0..(90 / size).clamp(1, 30)).map(|_| strategy(&siege, size, dice).win()))
    }))
}

#[test]
#[ignore = "takes long"]
fn choosing_at_random_wins_about_half_and_coordinating_wins_most() {
    let figures = SIZES.map(|size| {
        [at_random as Strategy, coordinating].map(|how| chance_over_the_villains(size, how))
    });
    println!("for {SIZES:?} raiders, at random and coordinating: {figures:.2?}");
    for [random, thinking] in figures {
        assert!((0.45..=0.65).contains(&random) && (0.80..=0.92).contains(&thinking));
    }
}

#[test]
fn the_best_plan_against_one_villain_loses_15_points_against_most_others() {
    let figures = [8, 30].map(|size| {
        let chances: Vec<Vec<f64>> = (0..VILLAINS.len())
            .map(|villain| {
                let siege = against(villain, size);
                let members =
                    members_who_think(&siege, size, &mut ChaCha::new(Seed::from_number(1)));
                plans(&siege, &members).iter().map(|party| party.outlook(&siege).win()).collect()
            })
            .collect();
        let best_plan =
            |of: &[f64]| (0..of.len()).max_by(|&a, &b| of[a].total_cmp(&of[b])).unwrap();
        let fails_against = |own: &Vec<f64>| {
            let loss = |other: &&Vec<f64>| other[best_plan(other)] - other[best_plan(own)];
            chances.iter().filter(|other| loss(other) >= 0.15).count()
        };
        chances.iter().map(fails_against).collect::<Vec<usize>>()
    });
    println!(
        "with 8 and 30 raiders, each villain's plan fails against so many others: {figures:?}"
    );
    assert!(figures.iter().flatten().all(|&others| others >= 6));
}

#[test]
#[ignore = "takes long"]
fn raiders_who_act_on_the_scouts_report_gain_10_points() {
    let gains = [3, 8, 30].map(|size| {
        let dice = &mut ChaCha::new(Seed::from_number(size as u64));
        mean((0..3 * VILLAINS.len()).map(|villain| {
            let mut siege = against(villain % VILLAINS.len(), size);
            let plans = plans(&siege, &members_who_think(&siege, size, dice));
            let (plan, before) = best(&siege, &plans);
            let front = plans[plan].front_to_scout(&siege);
            let needs = siege.plan.possible_needs(front, 0);
            let after = mean(needs.into_iter().skip(16).step_by(32).map(|need| {
                siege.plan.scouted = Some((front, need));
                best(&siege, &plans).1.win()
            }));
            after - before.win()
        }))
    });
    println!("with 3, 8 and 30 raiders, the scout's report gains {gains:.3?}");
    // Three raiders who coordinate already win nine raids in ten, which leaves less to gain.
    assert!(gains[0] >= 0.03 && gains[1..].iter().all(|&gain| gain >= 0.10));
}

/// The turnout varies by a third around its usual size.
fn weeks_for_a_campaign(size: usize, strategy: Strategy) -> f64 {
    let dice = &mut ChaCha::new(Seed::from_number(size as u64));
    let mut campaign = Campaign::default();
    let mut raids = 0;
    let campaigns = 8;
    for _ in 0..campaigns {
        campaign.wins = 0;
        while campaign.wins < VILLAINS.len() {
            let siege = siege(&campaign, campaign.usual_turnout().unwrap_or(size));
            let raiders = size - size / 3 + dice.index(2 * (size / 3) + 1);
            let chance = strategy(&siege, raiders, dice).win();
            campaign.note_turnout(raiders);
            if dice.chance((chance * 1e4) as u32, 10_000) {
                campaign.note_win(false);
            } else {
                campaign.note_loss();
            }
            raids += 1;
        }
    }
    f64::from(raids) / f64::from(campaigns) / 2.0
}

#[test]
#[ignore = "takes long"]
fn a_server_that_raids_twice_a_week_ends_a_campaign_in_about_two_to_three_months() {
    let weeks = [1, 3, 8, 30]
        .map(|size| [at_random as Strategy, casually].map(|how| weeks_for_a_campaign(size, how)));
    println!("with 1, 3, 8 and 30 raiders, weeks at random and casually: {weeks:.1?}");
    // Three raiders who choose at random seldom cover the fronts that a villain's rule asks for.
    assert!(weeks.as_flattened().iter().all(|weeks| (8.5..=14.0).contains(weeks)));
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
