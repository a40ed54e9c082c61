//! The player's reviews of one item: its lapses, its memory state, and when it is due.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::item::{CurrentGames, Item};
use super::memory::{Memory, Rating, days_between};
use crate::blackjack::{HandInPlay, Move};
use crate::training::blackjack::Attempt;
use crate::training::{Activity, Decision};

/// The retrievability assumed for an item that has never been reviewed: as likely known as not.
const UNREVIEWED_RETRIEVABILITY: f64 = 0.5;

/// How far an item has been relearnt since its last lapse.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum LeakState {
    /// It has not been answered correctly since.
    Leaking,
    /// It has been answered correctly since, but not yet recalled on a later day.
    Improving,
    /// It has been recalled, quickly and as taught, on a later day.
    Fixed,
}

/// A review at which the item was forgotten.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Lapse {
    at: Timestamp,
    /// The blackjack hand that was misplayed, if the item is about one.
    hand: Option<HandInPlay>,
    state: LeakState,
}

impl Lapse {
    fn new(decision: &Decision) -> Self {
        let hand = match decision {
            Decision::Blackjack(attempt, _) if matches!(attempt.chosen, Move::Play(_)) => {
                Some(attempt.question.position.hand)
            }
            _ => None,
        };
        Self {
            at: decision.circumstances().at,
            hand,
            state: LeakState::Leaking,
        }
    }

    /// Records a later review that was answered correctly.
    fn relearn(&mut self, rating: Rating, now: Timestamp) {
        // If the clock has gone back since the lapse, the wait for a later day starts again.
        self.at = self.at.min(now);

        let is_later_day = days_between(self.at, now) > 0.0;
        let reached = if is_later_day && rating >= Rating::Good {
            LeakState::Fixed
        } else {
            LeakState::Improving
        };
        self.state = self.state.max(reached);
    }
}

/// On which sides of its count an index has been recalled since its last lapse.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct IndexSides {
    pub below: bool,
    pub at_or_above: bool,
}

impl IndexSides {
    /// Records a correct and quick answer.
    fn add(&mut self, attempt: &Attempt) {
        let Some(advice) = attempt.question.count else {
            return;
        };
        let Some(index) = advice.index else {
            return;
        };
        // A move that is right only by another estimate of the decks left proves neither side.
        if attempt.chosen != index.play(advice.count) {
            return;
        }

        if advice.count >= index.count.into() {
            self.at_or_above = true;
        } else {
            self.below = true;
        }
    }

    const fn both(self) -> bool {
        self.below && self.at_or_above
    }
}

/// All that is kept of the player's answers to one item.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct ItemHistory {
    /// The number of answers, aided or not.
    pub answers: u32,
    /// The number of lapses.
    pub lapses: u32,
    /// What the lapses cost, in bets or big blinds.
    pub ev_lost: f64,
    last_lapse: Option<Lapse>,
    pub sides_recalled: IndexSides,
    memory: Option<Memory>,
    /// Whether the item ever falls due. One that has only been recalled easily in play does not.
    is_scheduled: bool,
    /// Whether the item was misplayed in an imported hand.
    pub is_from_real_hand: bool,
}

impl ItemHistory {
    /// Records an answer to the item.
    pub fn add(&mut self, item: Item, decision: &Decision) {
        let circumstances = decision.circumstances();
        self.answers += 1;
        if circumstances.activity == Activity::History {
            self.is_from_real_hand = true;
        }

        let Some(rating) = self.rate(item, decision) else {
            return;
        };
        self.memory = Memory::after_review(self.memory, rating, circumstances.at);
        if circumstances.activity == Activity::Drill || rating < Rating::Good {
            self.is_scheduled = true;
        }

        if rating == Rating::Again {
            self.add_lapse(decision);
            return;
        }
        if let Some(lapse) = &mut self.last_lapse {
            lapse.relearn(rating, circumstances.at);
        }
        if rating >= Rating::Good
            && let Decision::Blackjack(attempt, _) = decision
        {
            self.sides_recalled.add(attempt);
        }
    }

    fn add_lapse(&mut self, decision: &Decision) {
        self.lapses += 1;
        self.ev_lost += decision.cost().unwrap_or(0.0);
        self.last_lapse = Some(Lapse::new(decision));
        self.sides_recalled = IndexSides::default();
    }

    /// The rating that an answer earns. A right answer given with help is no review, and has none.
    fn rate(&self, item: Item, decision: &Decision) -> Option<Rating> {
        if !decision.is_right() {
            return Some(Rating::Again);
        }
        let circumstances = decision.circumstances();
        if circumstances.aided {
            return None;
        }

        let took_at_most = |limit| circumstances.took.is_some_and(|took| took <= limit);
        let rating = if !decision.is_as_taught() || !took_at_most(item.time_limit()) {
            Rating::Hard
        } else if self.lapses == 0 && took_at_most(item.time_limit() / 2) {
            Rating::Easy
        } else {
            Rating::Good
        };
        Some(rating)
    }

    /// Whether the player can be trusted with the item at a table: its last review was quick and as
    /// taught, any lapse is fixed, and an index has been recalled on both sides of its count.
    ///
    /// If `as_of` is given, the last review must not have faded by then.
    pub fn is_known(&self, item: Item, as_of: Option<Timestamp>) -> bool {
        let Some(memory) = self.memory else {
            return false;
        };

        let has_faded = as_of.is_some_and(|now| memory.has_faded(now));
        let lacks_a_side = matches!(item, Item::Index(..)) && !self.sides_recalled.both();
        memory.last_rating >= Rating::Good
            && !has_faded
            && !self.has_unfixed_lapse()
            && !lacks_a_side
    }

    /// Whether a lapse was corrected on the day that it happened, and it is still that day. No more
    /// reviews today can fix it.
    pub fn is_waiting_for_later_day(&self, now: Timestamp) -> bool {
        self.last_lapse.is_some_and(|lapse| {
            lapse.state == LeakState::Improving && days_between(lapse.at, now) == 0.0
        })
    }

    /// Whether the item belongs to one of the player's games, in the trainer or at a real table.
    pub fn is_in_use(&self, item: Item, games: &CurrentGames<'_>) -> bool {
        self.is_from_real_hand || games.contains(item)
    }

    /// How far the last lapse has been fixed, or `None` if there has been no lapse.
    pub fn leak_state(&self) -> Option<LeakState> {
        self.last_lapse.map(|lapse| lapse.state)
    }

    pub fn has_unfixed_lapse(&self) -> bool {
        self.leak_state()
            .is_some_and(|state| state != LeakState::Fixed)
    }

    /// The blackjack hand that was misplayed at the last lapse.
    pub fn missed_hand(&self) -> Option<HandInPlay> {
        self.last_lapse?.hand
    }

    /// The days until the item is due: 0 if it is due now, and `None` if it is not scheduled.
    pub fn days_until_due(&self, now: Timestamp) -> Option<u32> {
        if !self.is_scheduled {
            return None;
        }
        self.memory.map(|memory| memory.days_until_due(now))
    }

    /// The chance that the player would recall the item now.
    pub fn retrievability(&self, now: Timestamp) -> f64 {
        match self.memory {
            Some(memory) => memory.retrievability(now),
            None => UNREVIEWED_RETRIEVABILITY,
        }
    }

    /// The average cost of a lapse, or `None` if no lapse has cost anything.
    pub fn mean_lapse_cost(&self) -> Option<f64> {
        if self.ev_lost > 0.0 {
            Some(self.ev_lost / f64::from(self.lapses))
        } else {
            None
        }
    }
}
