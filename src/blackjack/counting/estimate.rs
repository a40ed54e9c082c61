//! The true count of a player who judges the decks left by eye.

use std::fmt;
use std::ops::RangeInclusive;

use super::counter::{DECK, HALF_DECK, QUARTER_DECK};
use super::{CountBy, Counter, RunningCount};
use crate::blackjack::{CardCounts, Decks};
use crate::text::short_decimal;

/// The most decks in a pitch game, which is dealt from the hand and judged more finely than a shoe.
const MAX_PITCH_DECKS: u8 = 2;

/// The terms of a true count, and the range of counts that a fair estimate of the decks left gives.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct CountEstimate {
    pub running: RunningCount,
    /// What a whole deck counts to in the player's system.
    pub imbalance: i32,
    /// The number of unseen cards, rounded as the player rounds it.
    pub cards_left: u16,
    pub lowest_fair: i32,
    pub highest_fair: i32,
}

impl CountEstimate {
    /// Returns `None` where there is nothing to estimate: for a running count, and for a full shoe.
    ///
    /// The discard tray lacks the cards on the felt, so the cards `left_by_tray` can be more than
    /// those `unseen`. An estimate that is near either number is fair.
    pub fn new(
        counter: &Counter,
        decks: Decks,
        unseen: CardCounts,
        left_by_tray: u16,
    ) -> Option<Self> {
        let full_shoe = CardCounts::decks(decks).len();
        if counter.by == CountBy::Running || unseen.len() == full_shoe {
            return None;
        }
        let tolerance = if decks.get() <= MAX_PITCH_DECKS {
            QUARTER_DECK
        } else {
            HALF_DECK
        };
        let running = counter.running_count(unseen);
        let imbalance = counter.system.imbalance();

        let mut fair_counts = Vec::new();
        for cards in [unseen.len(), left_by_tray] {
            let min_cards = cards.saturating_sub(tolerance).max(QUARTER_DECK);
            let max_cards = (cards + tolerance).min(full_shoe);
            // Rounding to whole decks may exceed the tolerance, and is still fair.
            let rounded = counter.estimate.cards(cards);
            for estimate in [min_cards, rounded, max_cards] {
                fair_counts.push(counter.convert(running, estimate, imbalance));
            }
        }
        Some(Self {
            running,
            imbalance,
            cards_left: counter.estimate.cards(unseen.len()),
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
        let running = self.running;
        let noun = if self.cards_left == DECK {
            "deck"
        } else {
            "decks"
        };
        let decks = short_decimal(f64::from(self.cards_left) / f64::from(DECK));
        let size = self.imbalance.unsigned_abs();
        match self.imbalance {
            0 => write!(f, "{running} over {decks} {noun}"),
            1.. => write!(f, "{running} less {size}, over {decks} {noun}, plus {size}"),
            _ => write!(f, "{running} plus {size}, over {decks} {noun}, less {size}"),
        }
    }
}
