//! The true count of a player who judges the decks left by eye.

use std::fmt;
use std::ops::RangeInclusive;

use super::arithmetic::{DECK, HALF_DECK, QUARTER_DECK};
use super::{CountBy, Counter, RunningCount, SideCount};
use crate::blackjack::{CardCounts, Decks, SuitedCounts, Value};
use crate::text::short_decimal;

/// The terms of a true count, and the range of counts that a fair estimate of the decks left gives.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct CountEstimate {
    pub by: CountBy,
    pub running: RunningCount,
    /// What a side count of aces adds to that for a bet, to the nearest half.
    pub for_aces: RunningCount,
    /// The running count on which every shoe ends.
    pub pivot: i32,
    /// What a whole deck counts to in the player's system.
    pub imbalance: i32,
    /// The number of unseen cards, rounded as the player rounds it.
    pub cards_left: u16,
    pub lowest_fair: i32,
    pub highest_fair: i32,
}

impl CountEstimate {
    /// The estimate of the count that a hand is played by. See [`Self::for_bet`].
    pub fn for_play(
        counter: &Counter,
        decks: Decks,
        unseen: &SuitedCounts,
        left_by_tray: u16,
    ) -> Option<Self> {
        let without_side_count = Counter {
            side_count: SideCount::None,
            ..counter.clone()
        };
        Self::for_bet(&without_side_count, decks, unseen, left_by_tray)
    }

    /// Returns `None` where there is nothing to estimate: for a full shoe, and for a running count
    /// with no side count.
    ///
    /// The discard tray lacks the cards on the felt, so the cards `left_by_tray` can be more than
    /// those `unseen`. An estimate that is near either number is fair.
    pub fn for_bet(
        counter: &Counter,
        decks: Decks,
        unseen: &SuitedCounts,
        left_by_tray: u16,
    ) -> Option<Self> {
        let full_shoe = CardCounts::decks(decks).len();
        let needs_decks = counter.by == CountBy::True || counter.counts_aces();
        if !needs_decks || unseen.len() == full_shoe {
            return None;
        }
        let mut tolerance = if decks.is_pitched() {
            QUARTER_DECK
        } else {
            HALF_DECK
        };
        // With a side count, an error in the decks also changes the aces that are expected.
        if counter.counts_aces() {
            tolerance /= 2;
        }
        let running = counter.running_count(unseen);
        let formula = counter.formula();
        let aces_left = unseen.values()[Value::ACE];

        let mut fair_counts = Vec::new();
        for cards in [unseen.len(), left_by_tray] {
            let min_cards = cards.saturating_sub(tolerance).max(QUARTER_DECK);
            let max_cards = (cards + tolerance).min(full_shoe);
            // Rounding to whole decks may exceed the tolerance, and is still fair.
            let rounded = counter.estimate.cards(cards);
            for estimate in [min_cards, rounded, max_cards] {
                fair_counts.push(formula.betting_count(running, estimate, aces_left));
            }
        }

        let cards_left = counter.cards_left(unseen);
        let points_for_aces = formula.points_for_aces(cards_left, aces_left);
        Some(Self {
            by: counter.by,
            running,
            for_aces: RunningCount((2.0 * points_for_aces).round() as i32),
            pivot: formula.pivot,
            imbalance: formula.imbalance,
            cards_left,
            lowest_fair: *fair_counts.iter().min()?,
            highest_fair: *fair_counts.iter().max()?,
        })
    }

    pub const fn fair_counts(&self) -> RangeInclusive<i32> {
        self.lowest_fair..=self.highest_fair
    }
}

/// Writes the calculation: `+18 over 4.5 decks`, or for an unbalanced system `-2 less 4, over 3
/// decks, plus 4`.
impl fmt::Display for CountEstimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.by == CountBy::Running {
            return write!(f, "{} and {} for aces", self.running, self.for_aces);
        }

        let noun = if self.cards_left == DECK {
            "deck"
        } else {
            "decks"
        };
        let decks = short_decimal(f64::from(self.cards_left) / f64::from(DECK));
        let term = |points: i32| match points {
            1.. => format!("plus {points}"),
            _ => format!("less {}", points.unsigned_abs()),
        };

        let mut dividend = self.running.to_string();
        if self.pivot != 0 {
            dividend += &format!(" {}", term(self.pivot.saturating_neg()));
        }
        if self.for_aces.0 != 0 {
            dividend += &format!(" and {} for aces", self.for_aces);
        }
        if self.pivot != 0 || self.for_aces.0 != 0 {
            dividend.push(',');
        }

        write!(f, "{dividend} over {decks} {noun}")?;
        if self.imbalance != 0 {
            write!(f, ", {}", term(self.imbalance))?;
        }
        Ok(())
    }
}
