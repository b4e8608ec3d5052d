//! Shares out the entry fees as prizes.

/// The champion gets this percentage of the pot, and the runner-up gets the rest.
pub const CHAMPIONS_SHARE: i64 = 70;

/// Describes a finalist who paid the entry fee, and so can win a prize.
#[derive(Clone, Copy)]
pub struct Finalist {
    /// This is the finalist's position among the entrants who paid.
    pub index: usize,
    /// The finalist may still win this many coins from other members today.
    pub room: i64,
}

/// Returns what each entrant who paid gains or loses. The amounts add up to zero.
///
/// `finalists` holds the champion and then the runner-up. If a guest that the game added reached
/// the final, the other finalist takes both shares. Coins that no finalist may take go back evenly
/// to the entrants who lost their fee.
pub fn nets(payers: usize, fee: i64, finalists: &[Finalist]) -> Vec<i64> {
    let pot = fee * payers as i64;
    let runner_up = if finalists.len() > 1 { pot * (100 - CHAMPIONS_SHARE) / 100 } else { 0 };
    let mut paid = vec![0; payers];
    for (finalist, share) in finalists.iter().zip([pot - runner_up, runner_up]) {
        paid[finalist.index] = share.min(fee + finalist.room.max(0));
    }
    let mut left = pot - paid.iter().sum::<i64>();
    let mut short: Vec<&mut i64> = paid.iter_mut().filter(|paid| **paid < fee).collect();
    // The entrants who are short of the fewest coins come first, so the others can share the rest.
    short.sort_by_key(|paid| -**paid);
    let mut waiting = short.len() as i64;
    for paid in short {
        let back = (left / waiting).min(fee - *paid);
        *paid += back;
        left -= back;
        waiting -= 1;
    }
    paid.into_iter().map(|paid| paid - fee).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn finalists(rooms: &[i64]) -> Vec<Finalist> {
        rooms.iter().enumerate().map(|(index, &room)| Finalist { index, room }).collect()
    }

    #[test]
    fn the_pot_goes_70_to_30_as_far_as_the_daily_limit_allows() {
        assert_eq!(nets(4, 10, &finalists(&[200, 200])), [18, 2, -10, -10]);
        assert_eq!(nets(3, 10, &finalists(&[200])), [20, -10, -10]);
        assert_eq!(nets(2, 10, &[]), [0, 0]);
        assert_eq!(nets(4, 100, &finalists(&[100, 200])), [100, 20, -60, -60]);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn no_coin_is_made_or_lost_and_nobody_passes_a_limit(
            payers in 2..=64_usize,
            fee in 1..500_i64,
            rooms in prop::collection::vec(-50..400_i64, 0..=2)
        ) {
            let nets = nets(payers, fee, &finalists(&rooms));
            prop_assert_eq!(nets.iter().sum::<i64>(), 0);
            for (index, net) in nets.into_iter().enumerate() {
                let most = rooms.get(index).map_or(0, |&room| room.max(0));
                prop_assert!((-fee..=most).contains(&net));
            }
        }
    }
}
