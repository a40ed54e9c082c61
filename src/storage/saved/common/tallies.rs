//! The saved scores, and the ledger of where the chips went.

use serde::{Deserialize, Serialize};

use crate::blackjack::{CardCounts, Money, Rules};
use crate::storage::saved::Damage;
use crate::storage::saved::damage::{amount, finite};
use crate::training::Score;
use crate::training::blackjack::{Ledger, Stake};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedScore {
    decisions: u32,
    right: u32,
    streak: u32,
    best_streak: u32,
    lost: f64,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedLedger {
    /// What the bets were worth, in chips.
    expected: f64,
    mistakes: f64,
    /// The bets still to be valued, each in hundredths of a chip.
    unvalued: Vec<(Rules, CardCounts, u32)>,
    /// How much more the ramp would have bet on each, if on any.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    short_by: Vec<i32>,
}

impl From<&Ledger> for SavedLedger {
    fn from(
        &Ledger {
            expected,
            mistakes,
            ref unvalued,
        }: &Ledger,
    ) -> Self {
        let is_any_short = unvalued.iter().any(|stake| stake.short_by != Money::ZERO);
        let short_by = unvalued
            .iter()
            .filter(|_| is_any_short)
            .map(|stake| stake.short_by.0 as i32)
            .collect();
        let unvalued = unvalued
            .iter()
            .map(|stake| (stake.rules, stake.shoe, stake.bet.0 as u32))
            .collect();
        Self {
            expected,
            mistakes,
            unvalued,
            short_by,
        }
    }
}

impl TryFrom<SavedLedger> for Ledger {
    type Error = Damage;

    fn try_from(
        SavedLedger {
            expected,
            mistakes,
            unvalued,
            short_by,
        }: SavedLedger,
    ) -> Result<Self, Damage> {
        let short_by = short_by
            .into_iter()
            .chain(std::iter::repeat(0))
            .map(|short| Money(short.into()));
        let stake = |((rules, shoe, bet), short_by): ((_, _, u32), _)| Stake {
            rules,
            shoe,
            bet: Money(bet.into()),
            short_by,
        };
        let unvalued = unvalued.into_iter().zip(short_by).map(stake).collect();
        Ok(Self {
            expected: finite("expected", expected)?,
            mistakes: amount("mistakes", mistakes)?,
            unvalued,
        })
    }
}

impl From<Score> for SavedScore {
    fn from(
        Score {
            decisions,
            right,
            streak,
            best_streak,
            lost,
        }: Score,
    ) -> Self {
        Self {
            decisions,
            right,
            streak,
            best_streak,
            lost,
        }
    }
}

impl TryFrom<SavedScore> for Score {
    type Error = Damage;

    fn try_from(
        SavedScore {
            decisions,
            right,
            streak,
            best_streak,
            lost,
        }: SavedScore,
    ) -> Result<Self, Damage> {
        if ![streak, best_streak, right, decisions].is_sorted() {
            return Err(Damage(
                "a score's streak, best_streak, right and decisions must not fall, in that order"
                    .into(),
            ));
        }
        Ok(Self {
            decisions,
            right,
            streak,
            best_streak,
            lost: amount("lost", lost)?,
        })
    }
}
