//! A tournament's prizes, and what chips are worth of them by the Independent Chip Model (Harville, 1973).

use std::fmt;
use std::str::FromStr;

use tinyvec::ArrayVec;

use super::seat::{BySeat, MOST_SEATS};
use crate::setting::BadSetting;
use crate::text::{joined, listed};

/// The prizes from first place down. They are kept as the bits of an `f32`, so that a game can be a key.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Payouts(ArrayVec<BySeat<u32>>);

impl Payouts {
    /// The prize for a place, counted from 0.
    pub fn prize(&self, place: usize) -> f64 {
        self.0.get(place).map_or(0.0, |&bits| f32::from_bits(bits).into())
    }

    /// What is still played for: the prizes above the last place's, which everyone is sure of.
    pub fn at_stake(&self, players: usize) -> f64 {
        (0..players).map(|place| self.prize(place) - self.prize(players - 1)).sum()
    }

    /// Each player's expected prize with `stacks`. Of those knocked out, whoever had more `before` places higher.
    pub fn worth(&self, stacks: &[f64], before: &[f64]) -> BySeat<f64> {
        let (left, out): (Vec<usize>, Vec<usize>) = (0..stacks.len()).partition(|&player| stacks[player] > 0.0);
        let mut worth = [0.0; MOST_SEATS];
        for &player in &out {
            let above = out.iter().filter(|&&other| before[other] > before[player]).count();
            let level = out.iter().filter(|&&other| before[other] == before[player]).count();
            worth[player] = (0..level).map(|tied| self.prize(left.len() + above + tied)).sum::<f64>() / level as f64;
        }

        // The chance that a set of players, as bits, fills the top places in any order.
        let mut chances = vec![0.0; 1 << left.len()];
        chances[0] = 1.0;
        for placed in (0..chances.len()).filter(|placed| (placed.count_ones() as usize) < self.0.len()) {
            let rest = left.iter().enumerate().filter(|&(bit, _)| placed & (1 << bit) == 0);
            let chips: f64 = rest.clone().map(|(_, &player)| stacks[player]).sum();
            for (bit, &player) in rest {
                let comes_next = chances[placed] * stacks[player] / chips;
                chances[placed | (1 << bit)] += comes_next;
                worth[player] += comes_next * self.prize(placed.count_ones() as usize);
            }
        }
        worth
    }
}

impl FromStr for Payouts {
    type Err = BadSetting;

    fn from_str(text: &str) -> Result<Self, BadSetting> {
        let prize = |word: &str| word.trim_end_matches('%').parse().ok().filter(|prize| (0.0..=1e12).contains(prize));
        let is_sound = |prizes: &Vec<f32>| {
            prizes.len() <= MOST_SEATS && prizes.first() > Some(&0.0) && prizes.is_sorted_by(|a, b| a >= b)
        };
        let prizes = listed(text).map(prize).collect::<Option<Vec<f32>>>().filter(is_sound);
        prizes.map(|prizes| Self(prizes.into_iter().map(|prize| prize.abs().to_bits()).collect())).ok_or_else(|| {
            BadSetting::new("the payouts", "up to 9 prizes from first place down, such as 50,30,20", text)
        })
    }
}

impl TryFrom<String> for Payouts {
    type Error = BadSetting;

    fn try_from(text: String) -> Result<Self, BadSetting> {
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

    fn assert_worth(payouts: &str, stacks: &[f64], before: &[f64], expected: &[f64]) {
        let worth = payouts.parse::<Payouts>().unwrap().worth(stacks, before);
        worth.iter().zip(expected).for_each(|(&got, &expected)| assert_near(got, expected, 1e-9));
    }

    #[test]
    fn three_stacks_are_worth_what_the_sums_by_hand_give() {
        let second = [0.3 * 5.0 / 7.0 + 0.2 * 5.0 / 8.0, 0.5 * 0.6 + 0.2 * 3.0 / 8.0, 0.5 * 0.4 + 0.3 * 2.0 / 7.0];
        let stacks = [0.5, 0.3, 0.2];
        let expected = [0, 1, 2].map(|player| 20.0 + 30.0 * stacks[player] + 10.0 * second[player]);
        assert_worth("50,30,20", &stacks, &stacks, &expected);
    }

    #[test]
    fn one_prize_makes_chips_worth_their_share() {
        assert_worth("100", &[1.0, 2.0, 3.0, 4.0], &[2.5; 4], &[10.0, 20.0, 30.0, 40.0]);
    }

    #[test]
    fn of_two_knocked_out_the_larger_stack_places_higher_and_equals_share() {
        assert_worth("50,30,20", &[0.0, 30.0, 0.0, 30.0], &[5.0, 30.0, 8.0, 17.0], &[0.0, 40.0, 20.0, 40.0]);
        assert_worth("50,30,20", &[0.0, 0.0, 30.0], &[10.0; 3], &[25.0, 25.0, 50.0]);
    }

    #[test]
    fn prizes_must_fall_from_first_place() {
        assert_eq!("50%, 30% 20%".parse::<Payouts>().unwrap().to_string(), "50,30,20");
        for text in ["", "0", "20,30", "50,-1", "nan", "inf", "a", "9,8,7,6,5,4,3,2,1,1"] {
            assert!(text.parse::<Payouts>().is_err(), "{text}");
        }
    }
}
