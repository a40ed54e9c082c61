//! The stacks of up to a thousand players in a tournament.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Payouts;
use super::amounts::{Amounts, has_ambiguous_commas, read_list, read_repeated_amounts};
use super::finishing_times::expected_prizes;
use crate::setting::SettingError;

/// Wide enough for any unit of chips. The time that ICM takes grows with the logarithm of the ratio
/// between the stacks.
const STACK_RANGE: RangeInclusive<f64> = 1e-6..=1e15;

/// The stack of each of one or more players. In a game they are those at the other tables.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Field(Amounts);

impl Field {
    pub fn stacks(self) -> Vec<f64> {
        self.0.iter().collect()
    }

    pub fn players(self) -> usize {
        self.0.count()
    }

    pub fn chips(self) -> f64 {
        self.0.iter().sum()
    }

    /// Each player's expected prize by the Independent Chip Model, if these are all who are left.
    pub fn icm_equities(self, payouts: Payouts) -> Vec<f64> {
        expected_prizes(&self.stacks(), &payouts.prizes())
    }
}

impl FromStr for Field {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        let invalid = |allowed: &str| SettingError::new("the stacks", allowed, text);
        if has_ambiguous_commas(text) {
            return Err(invalid(
                "separated by slashes if they have commas of their own, as in 12,500/8,000",
            ));
        }

        let read = |items: &[String]| Amounts::new(&read_repeated_amounts(items)?);
        let Some(stacks) = read_list(text, read) else {
            return Err(invalid(
                "up to 1,000 numbers, such as 40,25,10 or 40,31x24 for one of 40 and 31 of 24",
            ));
        };
        if !stacks.iter().all(|stack| STACK_RANGE.contains(&stack)) {
            return Err(invalid(
                "from 0.000001 to 1e15 each, without the players who have no chips",
            ));
        }
        Ok(Self(stacks))
    }
}

impl TryFrom<String> for Field {
    type Error = SettingError;

    fn try_from(text: String) -> Result<Self, SettingError> {
        text.parse()
    }
}

impl From<Field> for String {
    fn from(field: Field) -> Self {
        field.to_string()
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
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
            let field: Field = typed.parse().unwrap();
            assert_eq!(field.stacks(), stacks);
            assert_eq!(field.to_string().parse(), Ok(field));
        }
    }

    #[test]
    fn wrong_stacks_are_refused_with_the_cause() {
        let refusals = [
            ("", "numbers"),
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
            let message = typed.parse::<Field>().unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
    }
}
