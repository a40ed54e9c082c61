//! A tournament's prizes.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::amounts::{Amounts, read_list, read_repeated_amounts};
use crate::setting::SettingError;
use crate::text::joined;

/// Far above any real prize, and small enough that sums of prizes stay finite.
const MAX_PRIZE: f64 = 1e12;

/// The prizes from first place down.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Payouts(Amounts);

impl Payouts {
    /// Takes the prizes from first place down. Fails unless there are one to a thousand, the first is
    /// positive, and none is negative or larger than the one before.
    pub fn new(prizes: &[f64]) -> Result<Self, SettingError> {
        let is_valid = prizes.first().is_some_and(|&first| first > 0.0)
            && prizes.iter().all(|prize| (0.0..=MAX_PRIZE).contains(prize))
            && prizes.is_sorted_by(|higher, lower| higher >= lower);
        if is_valid && let Some(amounts) = Amounts::new(prizes) {
            return Ok(Self(amounts));
        }
        Err(invalid_payouts(&joined(prizes, ",")))
    }

    pub fn prizes(self) -> Vec<f64> {
        self.0.iter().collect()
    }

    pub fn places(self) -> usize {
        self.0.count()
    }

    /// The prize for a finishing place, counted from 0.
    pub fn prize(self, place: usize) -> f64 {
        self.0.get(place).unwrap_or(0.0)
    }

    /// The sum of the prizes that this many players are still to be paid.
    pub fn pool(self, players: usize) -> f64 {
        self.0.iter().take(players).sum()
    }

    /// What is still played for: the prizes above the last place's, which everyone is sure of.
    pub fn at_stake(self, players: usize) -> f64 {
        let last_prize = self.prize(players - 1);
        self.0
            .iter()
            .take(players)
            .map(|prize| prize - last_prize)
            .sum()
    }
}

fn invalid_payouts(found: &str) -> SettingError {
    SettingError::new(
        "the payouts",
        "up to 1,000 prizes from first place down, such as 50,30,20 or 2,500/1,500/6x900",
        found,
    )
}

fn read_prizes(items: &[String]) -> Option<Payouts> {
    Payouts::new(&read_repeated_amounts(items)?).ok()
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
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
            ("2,500/2x1,500/6x900", "2500,1500,1500,6x900"),
        ];
        for (typed, plain) in lists {
            assert_eq!(typed.parse::<Payouts>().unwrap().to_string(), plain);
        }
        assert!(
            "5,000,2,500"
                .parse::<Payouts>()
                .unwrap_err()
                .to_string()
                .contains("2,500/1,500/6x900")
        );
    }

    #[test]
    fn prizes_must_fall_from_first_place() {
        assert_eq!(
            "50%, 30% 20%".parse::<Payouts>().unwrap().to_string(),
            "50,30,20"
        );
        for text in ["", "0", "20,30", "50,-1", "nan", "inf", "a", "1001x5"] {
            assert!(text.parse::<Payouts>().is_err(), "{text}");
        }
    }
}
