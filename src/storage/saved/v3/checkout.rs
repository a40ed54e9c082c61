//! The saved state of a checkout, the test of a player's counting, while one is being taken.

use serde::{Deserialize, Serialize};

use crate::blackjack::Money;
use crate::setting::is_default;
use crate::storage::saved::Damage;
use crate::storage::saved::damage::{finite, non_negative};
use crate::training::blackjack::{
    AnswerCount, Checkout, CheckoutSettings, CountCheck, CountDisplay, PlaySummary, Pressure,
    Standard, Tally,
};
use crate::training::{Hints, Pace};

/// Saved winnings are kept within this range, so that subtracting them cannot overflow.
const MIN_WINNINGS: i64 = i64::MIN / 2;
const MAX_WINNINGS: i64 = i64::MAX / 2;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedCheckout {
    /// The options to go back to.
    before: (Hints, Standard, CountDisplay, Pace),
    #[serde(default)]
    pressure_before: Pressure,
    shoes_begun: u8,
    rounds: u16,
    /// The winnings before it began, in hundredths of a chip.
    winnings_before: i64,
    /// For plays, bets, insurance and the count: how many were asked, how many were right, and the
    /// chips lost.
    tallies: [(u16, u16, f64); 4],
    /// Each question about the count: its shoe, the round before it, and the error in the answer.
    checks: Vec<(u8, u16, f64)>,
    /// How many raised bets were called for, and how many of those were right.
    #[serde(default)]
    raised_bets: (u16, u16),
    /// The same for index plays.
    #[serde(default)]
    index_plays: (u16, u16),
    /// The same for questions about the side count.
    #[serde(default, skip_serializing_if = "is_default")]
    ace_checks: (u16, u16),
    /// How many decisions ran out of time.
    #[serde(default, skip_serializing_if = "is_default")]
    timeouts: u16,
}

impl From<Checkout> for SavedCheckout {
    fn from(checkout: Checkout) -> Self {
        let Checkout {
            player_settings,
            shoes_begun,
            summary,
            count_checks,
            ace_checks,
            raised_bets,
            index_plays,
            timeouts,
        } = checkout;
        Self {
            before: (
                player_settings.hints,
                player_settings.standard,
                player_settings.display,
                player_settings.pace,
            ),
            pressure_before: player_settings.pressure,
            shoes_begun,
            rounds: summary.rounds,
            winnings_before: summary.winnings_before.0,
            tallies: summary
                .tallies
                .map(|tally| (tally.asked, tally.right, tally.ev_lost)),
            checks: count_checks
                .into_iter()
                .map(|CountCheck { shoe, round, error }| (shoe, round, error))
                .collect(),
            raised_bets: (raised_bets.asked, raised_bets.right),
            index_plays: (index_plays.asked, index_plays.right),
            ace_checks: (ace_checks.asked, ace_checks.right),
            timeouts,
        }
    }
}

impl TryFrom<SavedCheckout> for Checkout {
    type Error = Damage;

    fn try_from(saved: SavedCheckout) -> Result<Self, Damage> {
        for (_, _, ev_lost) in saved.tallies {
            non_negative("lost", ev_lost)?;
        }
        let tallies = saved.tallies.map(|(asked, right, ev_lost)| Tally {
            asked,
            right: right.min(asked),
            ev_lost,
        });

        let mut count_checks = Vec::new();
        for (shoe, round, error) in saved.checks {
            let error = finite("checks", error)?;
            count_checks.push(CountCheck { shoe, round, error });
        }

        let (hints, standard, display, pace) = saved.before;
        Ok(Self {
            player_settings: CheckoutSettings {
                hints,
                standard,
                display,
                pace,
                pressure: saved.pressure_before,
            },
            shoes_begun: saved.shoes_begun,
            summary: PlaySummary {
                rounds: saved.rounds,
                winnings_before: Money(saved.winnings_before.clamp(MIN_WINNINGS, MAX_WINNINGS)),
                tallies,
            },
            count_checks,
            raised_bets: restore_answers(saved.raised_bets),
            index_plays: restore_answers(saved.index_plays),
            ace_checks: restore_answers(saved.ace_checks),
            timeouts: saved.timeouts,
        })
    }
}

fn restore_answers((asked, right): (u16, u16)) -> AnswerCount {
    AnswerCount {
        asked,
        right: right.min(asked),
    }
}
