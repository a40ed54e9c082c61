//! The stacks and the prizes of a whole tournament, which may have many tables.

use std::iter;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::amounts::{has_ambiguous_commas, read_list};
use super::finishing_times::expected_prizes;
use crate::setting::SettingError;
use crate::text::parse_number;

/// The most players in a tournament, and the most prizes.
const MAX_FIELD: usize = 1000;

/// Wide enough for any unit of chips. The time that ICM takes grows with the logarithm of the ratio
/// between the stacks.
const STACK_RANGE: RangeInclusive<f64> = 1e-6..=1e15;

const PRIZE_RANGE: RangeInclusive<f64> = 0.0..=1e12;

/// The stack of each player who is left, in any unit.
#[derive(Debug, Clone, PartialEq)]
pub struct FieldStacks(Vec<f64>);

impl FieldStacks {
    pub fn as_slice(&self) -> &[f64] {
        &self.0
    }

    /// Each player's expected prize by the Independent Chip Model.
    pub fn icm_equities(&self, payouts: &FieldPayouts) -> Vec<f64> {
        expected_prizes(&self.0, &payouts.0)
    }
}

impl FromStr for FieldStacks {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        let invalid = |allowed: &str| SettingError::new("the stacks", allowed, text);
        if has_ambiguous_commas(text) {
            return Err(invalid(
                "separated by slashes if they have commas of their own, as in 12,500/8,000",
            ));
        }

        let Some(stacks) = read_list(text, read_repeated_amounts) else {
            return Err(invalid(
                "up to 1,000 numbers, such as 40,25,10 or 40,31x24 for one of 40 and 31 of 24",
            ));
        };
        if stacks.len() < 2 {
            return Err(invalid("at least 2 numbers, such as 40,25,10"));
        }
        if !stacks.iter().all(|stack| STACK_RANGE.contains(stack)) {
            return Err(invalid(
                "from 0.000001 to 1e15 each, without the players who have no chips",
            ));
        }
        Ok(Self(stacks))
    }
}

/// The prizes from first place down.
#[derive(Debug, Clone, PartialEq)]
pub struct FieldPayouts(Vec<f64>);

impl FieldPayouts {
    /// The sum of the prizes that this many players are still to be paid.
    pub fn pool(&self, players: usize) -> f64 {
        self.0.iter().take(players).sum()
    }

    pub const fn places(&self) -> usize {
        self.0.len()
    }

    fn read(items: &[String]) -> Option<Self> {
        let prizes = read_repeated_amounts(items)?;
        let is_valid = *prizes.first()? > 0.0
            && prizes.iter().all(|prize| PRIZE_RANGE.contains(prize))
            && prizes.is_sorted_by(|higher, lower| higher >= lower);
        is_valid.then_some(Self(prizes))
    }
}

impl FromStr for FieldPayouts {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        read_list(text, Self::read).ok_or_else(|| {
            SettingError::new(
                "the payouts",
                "up to 1,000 prizes from first place down, such as 50,30,20 or 2,500/1,500/6x900",
                text,
            )
        })
    }
}

/// Reads amounts, where `31x24` stands for 31 amounts of 24. Returns `None` if one is unreadable,
/// or if there are more than [`MAX_FIELD`].
fn read_repeated_amounts(items: &[String]) -> Option<Vec<f64>> {
    let mut amounts = Vec::new();
    for item in items {
        let (count, amount) = item.split_once(['x', 'X', '×']).unwrap_or(("1", item));
        let count: usize = count.parse().ok()?;
        if count == 0 || count > MAX_FIELD - amounts.len() {
            return None;
        }
        let amount = parse_number(amount.trim_end_matches('%'))?;
        amounts.extend(iter::repeat_n(amount, count));
    }
    Some(amounts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stacks_may_repeat_and_have_thousands() {
        let lists: [(&str, &[f64]); 5] = [
            ("40,3x24,0.5", &[40.0, 24.0, 24.0, 24.0, 0.5]),
            ("500,300", &[500.0, 300.0]),
            ("10,000,2x5,000", &[10_000.0, 5000.0, 5000.0]),
            ("12,500/8,000", &[12_500.0, 8000.0]),
            ("150,000, 98,750", &[150_000.0, 98_750.0]),
        ];
        for (typed, stacks) in lists {
            assert_eq!(typed.parse::<FieldStacks>().unwrap().as_slice(), stacks);
        }
    }

    #[test]
    fn wrong_stacks_are_refused_with_the_cause() {
        let refusals = [
            ("", "at least 2"),
            ("40", "at least 2"),
            ("40,0", "no chips"),
            ("40,-1", "each"),
            ("40,nan", "each"),
            ("40,inf", "each"),
            ("40,a", "numbers"),
            ("40,30,0x5", "numbers"),
            ("40,1000x5", "up to 1,000"),
            ("99999999999999999999999x5", "up to 1,000"),
            ("12,500,8,000", "slashes"),
        ];
        for (typed, cause) in refusals {
            let message = typed.parse::<FieldStacks>().unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
    }

    #[test]
    fn prizes_may_repeat_and_must_fall() {
        let payouts: FieldPayouts = "2,500/1,500/6x900".parse().unwrap();
        assert_eq!(payouts.places(), 8);
        assert_eq!(payouts.pool(3), 4900.0);
        for typed in ["", "0", "20,30", "50,-1", "nan", "1001x5"] {
            assert!(typed.parse::<FieldPayouts>().is_err(), "{typed}");
        }
    }
}
