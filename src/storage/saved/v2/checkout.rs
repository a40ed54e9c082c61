//! The saved checkout, while one is being taken.

use serde::{Deserialize, Serialize};

use crate::blackjack::Money;
use crate::storage::saved::Damage;
use crate::storage::saved::damage::{amount, finite};
use crate::training::blackjack::{
    Answers, Checkout, Conditions, CountCheck, CountDisplay, PlaySummary, Standard, Tally,
};
use crate::training::{Hints, Pace};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedCheckout {
    /// The options to go back to.
    before: (Hints, Standard, CountDisplay, Pace),
    shoes_begun: u8,
    rounds: u16,
    /// The winnings before it began, in hundredths of a chip.
    winnings_before: i64,
    /// For plays, bets, insurance and the count: how many were asked, how many were right, and the chips lost.
    tallies: [(u16, u16, f64); 4],
    /// Each question about the count: its shoe, the round before it, and how far out the answer was.
    checks: Vec<(u8, u16, f64)>,
    /// How many raised bets were called for, and how many of those were right.
    #[serde(default)]
    raised_bets: (u16, u16),
    /// The same for index plays.
    #[serde(default)]
    index_plays: (u16, u16),
}

impl From<Checkout> for SavedCheckout {
    fn from(
        Checkout {
            before,
            shoes_begun,
            stint,
            checks,
            raised_bets,
            index_plays,
        }: Checkout,
    ) -> Self {
        Self {
            before: (before.hints, before.standard, before.display, before.pace),
            shoes_begun,
            rounds: stint.rounds,
            winnings_before: stint.winnings_before.0,
            tallies: stint
                .tallies
                .map(|Tally { asked, right, lost }| (asked, right, lost)),
            checks: checks
                .into_iter()
                .map(|CountCheck { shoe, round, error }| (shoe, round, error))
                .collect(),
            raised_bets: (raised_bets.asked, raised_bets.right),
            index_plays: (index_plays.asked, index_plays.right),
        }
    }
}

impl TryFrom<SavedCheckout> for Checkout {
    type Error = Damage;

    fn try_from(saved: SavedCheckout) -> Result<Self, Damage> {
        let (hints, standard, display, pace) = saved.before;
        saved
            .tallies
            .iter()
            .try_for_each(|&(.., lost)| amount("lost", lost).map(drop))?;
        let tallies = saved.tallies.map(|(asked, right, lost)| Tally {
            asked,
            right: right.min(asked),
            lost,
        });
        let check = |(shoe, round, error)| {
            Ok(CountCheck {
                shoe,
                round,
                error: finite("checks", error)?,
            })
        };
        let winnings_before = Money(saved.winnings_before.clamp(i64::MIN / 2, i64::MAX / 2));
        let answers = |(asked, right): (u16, u16)| Answers {
            asked,
            right: right.min(asked),
        };
        Ok(Self {
            before: Conditions {
                hints,
                standard,
                display,
                pace,
            },
            shoes_begun: saved.shoes_begun,
            stint: PlaySummary {
                rounds: saved.rounds,
                winnings_before,
                tallies,
            },
            checks: saved
                .checks
                .into_iter()
                .map(check)
                .collect::<Result<_, Damage>>()?,
            raised_bets: answers(saved.raised_bets),
            index_plays: answers(saved.index_plays),
        })
    }
}
