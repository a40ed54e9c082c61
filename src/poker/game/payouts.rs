//! A tournament's prizes, and what stacks are worth by the Independent Chip Model (ICM).
//!
//! The chances of each finishing order are those of Harville (1973): the chance that a player takes
//! the next place is their share of the chips of those who have no place yet.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use super::amounts::read_list;
use super::{BySeat, MAX_SEATS};
use crate::setting::SettingError;
use crate::text::{joined, parse_number};

/// Far above any real prize, and small enough that sums of prizes stay finite.
const MAX_PRIZE: f32 = 1e12;

/// The prizes from first place down. Each is kept as the bits of an `f32`, so that a game can be
/// hashed and used as a key.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Payouts(ArrayVec<BySeat<u32>>);

impl Payouts {
    /// Takes the prizes from first place down. Fails unless there are one to nine, the first is
    /// positive, and none is negative or larger than the one before.
    pub fn new(prizes: &[f32]) -> Result<Self, SettingError> {
        let is_valid = (1..=MAX_SEATS).contains(&prizes.len())
            && prizes[0] > 0.0
            && prizes.iter().all(|prize| (0.0..=MAX_PRIZE).contains(prize))
            && prizes.is_sorted_by(|higher, lower| higher >= lower);
        if !is_valid {
            return Err(invalid_payouts(&joined(prizes, ",")));
        }

        // `abs` turns -0 into 0, so that equal prizes have equal bits.
        let bits = prizes.iter().map(|prize| prize.abs().to_bits());
        Ok(Self(bits.collect()))
    }

    /// The prize for a finishing place, counted from 0.
    pub fn prize(&self, place: usize) -> f64 {
        match self.0.get(place) {
            Some(&bits) => f32::from_bits(bits).into(),
            None => 0.0,
        }
    }

    /// What is still played for: the prizes above the last place's, which everyone is sure of.
    pub fn at_stake(&self, players: usize) -> f64 {
        (0..players)
            .map(|place| self.prize(place) - self.prize(players - 1))
            .sum()
    }

    /// Each player's ICM equity, or expected prize, when a hand ends with these `stacks`. Of those
    /// who are knocked out, whoever had the larger starting stack places higher.
    pub fn icm_equities(&self, stacks: &[f64], starting_stacks: &[f64]) -> BySeat<f64> {
        let (survivors, knocked_out): (Vec<usize>, Vec<usize>) =
            (0..stacks.len()).partition(|&player| stacks[player] > 0.0);

        let mut equities = self.survivors_equities(&survivors, stacks);
        for &player in &knocked_out {
            let own_stack = starting_stacks[player];
            let rivals = knocked_out.iter().map(|&other| starting_stacks[other]);
            let larger = rivals.clone().filter(|&stack| stack > own_stack).count();
            let tied = rivals.filter(|&stack| stack == own_stack).count();

            // Players who started level share the prizes of their places.
            let best_place = survivors.len() + larger;
            let places = best_place..best_place + tied;
            let shared_prizes: f64 = places.map(|place| self.prize(place)).sum();
            equities[player] = shared_prizes / tied as f64;
        }
        equities
    }

    /// The ICM equities of the players who still have chips, by dynamic programming over the sets
    /// of players who may fill the top places. A set is a bit mask over `survivors`.
    fn survivors_equities(&self, survivors: &[usize], stacks: &[f64]) -> BySeat<f64> {
        let mut equities = [0.0; MAX_SEATS];
        // The chance that each set fills the top places, in any order.
        let mut chances = vec![0.0; 1 << survivors.len()];
        chances[0] = 1.0;

        for placed in 0..chances.len() {
            let next_place = placed.count_ones() as usize;
            if next_place >= self.0.len() {
                continue;
            }

            let unplaced = survivors
                .iter()
                .enumerate()
                .filter(|&(bit, _)| placed & (1 << bit) == 0);
            let chips: f64 = unplaced.clone().map(|(_, &player)| stacks[player]).sum();
            for (bit, &player) in unplaced {
                let chance = chances[placed] * stacks[player] / chips;
                chances[placed | (1 << bit)] += chance;
                equities[player] += chance * self.prize(next_place);
            }
        }
        equities
    }
}

fn invalid_payouts(found: &str) -> SettingError {
    SettingError::new(
        "the payouts",
        "up to 9 prizes from first place down, such as 50,30,20 or 2,500/1,500/900",
        found,
    )
}

fn read_prizes(items: &[String]) -> Option<Payouts> {
    let mut prizes = Vec::new();
    for item in items {
        prizes.push(parse_number(item.trim_end_matches('%'))? as f32);
    }
    Payouts::new(&prizes).ok()
}

/// A comma may separate two prizes, as in `500,300`, or mark thousands, as in `5,000 2,500`.
impl FromStr for Payouts {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        read_list(text, read_prizes).ok_or_else(|| invalid_payouts(text))
    }
}

impl TryFrom<String> for Payouts {
    type Error = SettingError;

    fn try_from(text: String) -> Result<Self, SettingError> {
        text.parse()
    }
}

impl From<Payouts> for String {
    fn from(payouts: Payouts) -> Self {
        payouts.to_string()
    }
}

impl fmt::Display for Payouts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&joined(self.0.into_iter().map(f32::from_bits), ","))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::assert_near;

    fn assert_icm(payouts: &str, stacks: &[f64], before: &[f64], expected: &[f64]) {
        let equities = payouts
            .parse::<Payouts>()
            .unwrap()
            .icm_equities(stacks, before);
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
    fn thousands_are_told_from_the_commas_between_prizes() {
        let lists = [
            ("5,000", "5000"),
            ("1,500", "1500"),
            ("500,300", "500,300"),
            ("500,300,200", "500,300,200"),
            ("5,000,3,000,500", "5000,3000,500"),
            ("$2,500, $1,500, $900", "2500,1500,900"),
            ("2,500/1,500/900", "2500,1500,900"),
            ("50,30 20", "50,30,20"),
            ("0.5,0.3,0", "0.5,0.3,0"),
        ];
        for (typed, plain) in lists {
            assert_eq!(typed.parse::<Payouts>().unwrap().to_string(), plain);
        }
        assert!(
            "5,000,2,500"
                .parse::<Payouts>()
                .unwrap_err()
                .to_string()
                .contains("2,500/1,500/900")
        );
    }

    #[test]
    fn prizes_must_fall_from_first_place() {
        assert_eq!(
            "50%, 30% 20%".parse::<Payouts>().unwrap().to_string(),
            "50,30,20"
        );
        for text in [
            "",
            "0",
            "20,30",
            "50,-1",
            "nan",
            "inf",
            "a",
            "9,8,7,6,5,4,3,2,1,1",
        ] {
            assert!(text.parse::<Payouts>().is_err(), "{text}");
        }
    }
}
