//! What the stacks at one table are worth by the Independent Chip Model (ICM).
//!
//! The chances of each finishing order are those of Harville (1973): the chance that a player takes
//! the next place is their share of the chips of those who have no place yet.

use super::finishing_times::OtherTables;
use super::{BySeat, Field, MAX_SEATS, Payouts};

/// Values the stacks that one hand may end with.
#[derive(Debug)]
pub struct Icm {
    payouts: Payouts,
    starting_stacks: Vec<f64>,
    /// How many players are at the other tables.
    others: usize,
    other_tables: Option<OtherTables>,
}

impl Icm {
    pub fn new(payouts: Payouts, starting_stacks: Vec<f64>, field: Option<Field>) -> Self {
        let table_chips = starting_stacks.iter().sum();
        let other_tables =
            field.map(|field| OtherTables::new(&field.stacks(), &payouts.prizes(), table_chips));
        Self {
            payouts,
            starting_stacks,
            others: field.map_or(0, Field::players),
            other_tables,
        }
    }

    /// Each seat's ICM equity, or expected prize, when the hand ends with these `stacks`. Of those who
    /// are knocked out, whoever had the larger starting stack places higher.
    pub fn equities(&self, stacks: &[f64]) -> BySeat<f64> {
        let seats = 0..self.starting_stacks.len();
        let (survivors, knocked_out): (Vec<usize>, Vec<usize>) =
            seats.partition(|&seat| stacks[seat] > 0.0);

        let surviving_stacks: Vec<f64> = survivors.iter().map(|&seat| stacks[seat]).collect();
        let prizes = match &self.other_tables {
            Some(other_tables) => other_tables.expected_prizes(&surviving_stacks),
            None => exact_prizes(&surviving_stacks, self.payouts),
        };

        let mut equities = [0.0; MAX_SEATS];
        for (&seat, prize) in survivors.iter().zip(prizes) {
            equities[seat] = prize;
        }
        for &seat in &knocked_out {
            let own_stack = self.starting_stacks[seat];
            let rivals = knocked_out.iter().map(|&other| self.starting_stacks[other]);
            let larger = rivals.clone().filter(|&stack| stack > own_stack).count();
            let tied = rivals.filter(|&stack| stack == own_stack).count();

            // Players who started level share the prizes of their places.
            let best_place = self.others + survivors.len() + larger;
            let places = best_place..best_place + tied;
            let shared_prizes: f64 = places.map(|place| self.payouts.prize(place)).sum();
            equities[seat] = shared_prizes / tied as f64;
        }
        equities
    }
}

/// The expected prizes of the last few players, by dynamic programming over the sets of players who
/// may fill the top places. A set is a bit mask.
fn exact_prizes(stacks: &[f64], payouts: Payouts) -> Vec<f64> {
    let mut equities = vec![0.0; stacks.len()];
    // The chance that each set fills the top places, in any order.
    let mut chances = vec![0.0; 1 << stacks.len()];
    chances[0] = 1.0;

    for placed in 0..chances.len() {
        let next_place = placed.count_ones() as usize;
        if next_place >= payouts.places() {
            continue;
        }

        let prize = payouts.prize(next_place);
        let unplaced = (0..stacks.len()).filter(|player| placed & (1 << player) == 0);
        let chips: f64 = unplaced.clone().map(|player| stacks[player]).sum();
        let chance_per_chip = chances[placed] / chips;
        for player in unplaced {
            let chance = chance_per_chip * stacks[player];
            chances[placed | (1 << player)] += chance;
            equities[player] += chance * prize;
        }
    }
    equities
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::assert_near;

    fn assert_icm(payouts: &str, stacks: &[f64], before: &[f64], expected: &[f64]) {
        let equities = Icm::new(payouts.parse().unwrap(), before.into(), None).equities(stacks);
        for (&equity, &expected) in equities.iter().zip(expected) {
            assert_near(equity, expected, 1e-9);
        }
    }

    #[test]
    fn three_stacks_are_worth_what_the_sums_by_hand_give() {
        let chance_of_second = [
            0.3 * 5.0 / 7.0 + 0.2 * 5.0 / 8.0,
            0.5 * 0.6 + 0.2 * 3.0 / 8.0,
            0.5 * 0.4 + 0.3 * 2.0 / 7.0,
        ];
        let stacks = [0.5, 0.3, 0.2];
        let expected =
            [0, 1, 2].map(|player| 20.0 + 30.0 * stacks[player] + 10.0 * chance_of_second[player]);
        assert_icm("50,30,20", &stacks, &stacks, &expected);
    }

    #[test]
    fn one_prize_makes_chips_worth_their_share() {
        assert_icm(
            "100",
            &[1.0, 2.0, 3.0, 4.0],
            &[2.5; 4],
            &[10.0, 20.0, 30.0, 40.0],
        );
    }

    #[test]
    fn of_two_knocked_out_the_larger_stack_places_higher_and_equals_share() {
        assert_icm(
            "50,30,20",
            &[0.0, 30.0, 0.0, 30.0],
            &[5.0, 30.0, 8.0, 17.0],
            &[0.0, 40.0, 20.0, 40.0],
        );
        assert_icm(
            "50,30,20",
            &[0.0, 0.0, 30.0],
            &[10.0; 3],
            &[25.0, 25.0, 50.0],
        );
    }

    #[test]
    fn a_table_in_a_field_is_worth_what_the_whole_tournament_gives_it() {
        let stacks = [41.0, 0.5, 12.0, 0.0, 26.5];
        let fields = [
            ("30", "5x1"),
            ("80,20x15,9x4", "50,30,20,5x8"),
            ("995x24", "900,149x20"),
        ];
        for (field, payouts) in fields {
            let payouts: Payouts = payouts.parse().unwrap();
            let ours = Icm::new(payouts, vec![16.0; 5], field.parse().ok()).equities(&stacks);

            let everyone: Field = format!("41,0.5,12,26.5,{field}").parse().unwrap();
            for (seat, expected) in [0, 1, 2, 4].into_iter().zip(everyone.icm_equities(payouts)) {
                assert_near(ours[seat], expected, 1e-3 * expected);
            }
            assert_eq!(ours[3], 0.0);
        }
    }
}
