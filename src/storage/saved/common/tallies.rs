//! The saved scores, and the ledger of where the chips went.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::blackjack::{CardCounts, Money, Rules};
use crate::setting::is_default;
use crate::storage::saved::Damage;
use crate::storage::saved::damage::{finite, non_negative};
use crate::training::Score;
use crate::training::blackjack::{Ledger, PendingBet};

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
    /// The EV of the bets, in chips.
    expected: f64,
    /// What the player's mistakes cost.
    mistakes: f64,
    /// The EV of the side bets.
    #[serde(default, skip_serializing_if = "is_default")]
    side_bets: f64,
    /// The bets whose EV is still to be worked out: the rules, the cards in the shoe, and the bet
    /// in hundredths of a chip.
    unvalued: Vec<(Rules, CardCounts, u32)>,
    /// How much more the ramp would have bet on each of those. It is empty if all are zero.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    short_by: Vec<i32>,
}

impl From<&Ledger> for SavedLedger {
    fn from(ledger: &Ledger) -> Self {
        let &Ledger {
            expected,
            mistakes,
            side_bets,
            ref pending_bets,
        } = ledger;

        let mut short_by = Vec::new();
        if pending_bets
            .iter()
            .any(|pending| pending.short_by != Money::ZERO)
        {
            short_by.extend(pending_bets.iter().map(|pending| pending.short_by.0 as i32));
        }
        let unvalued = pending_bets
            .iter()
            .map(|pending| (pending.rules, pending.shoe, pending.bet.0 as u32))
            .collect();
        Self {
            expected,
            mistakes,
            side_bets,
            unvalued,
            short_by,
        }
    }
}

impl TryFrom<SavedLedger> for Ledger {
    type Error = Damage;

    fn try_from(saved: SavedLedger) -> Result<Self, Damage> {
        let mut pending_bets = VecDeque::new();
        for (index, (rules, shoe, bet)) in saved.unvalued.into_iter().enumerate() {
            let short_by = saved.short_by.get(index).copied().unwrap_or(0);
            pending_bets.push_back(PendingBet {
                rules,
                shoe,
                bet: Money(bet.into()),
                short_by: Money(short_by.into()),
            });
        }
        Ok(Self {
            expected: finite("expected", saved.expected)?,
            mistakes: non_negative("mistakes", saved.mistakes)?,
            side_bets: finite("side_bets", saved.side_bets)?,
            pending_bets,
        })
    }
}

impl From<Score> for SavedScore {
    fn from(score: Score) -> Self {
        let Score {
            decisions,
            right,
            streak,
            best_streak,
            ev_lost,
        } = score;
        Self {
            decisions,
            right,
            streak,
            best_streak,
            lost: ev_lost,
        }
    }
}

impl TryFrom<SavedScore> for Score {
    type Error = Damage;

    fn try_from(saved: SavedScore) -> Result<Self, Damage> {
        let SavedScore {
            decisions,
            right,
            streak,
            best_streak,
            lost: ev_lost,
        } = saved;

        let is_consistent = streak <= best_streak && best_streak <= right && right <= decisions;
        if !is_consistent {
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
            ev_lost: non_negative("lost", ev_lost)?,
        })
    }
}
