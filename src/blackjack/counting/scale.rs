//! Converting a ramp from one way of counting to another, so that it makes the same bet at the same
//! edge.

use super::{CountBy, Counter, Ramp, Rounding, Units};
use crate::blackjack::{CardCounts, Decks, Value};

/// The effects of removal from one deck, in percent, from the ace to the ten. They are those of the
/// first game in `tests/data/removal.csv`. Only the ratio between two systems is used, and that
/// hardly depends on the rules.
const REMOVAL_EFFECTS: [f64; 10] = [
    -0.570, 0.393, 0.453, 0.593, 0.763, 0.452, 0.301, 0.017, -0.153, -0.479,
];
/// The share of the shoe that is assumed to be left when a running count is read as a true count.
const TYPICAL_SHARE_LEFT: f64 = 0.5;
/// How far a converted ramp extends each way from the neutral count. A ramp has at most 127 steps.
const HALF_SPAN: i32 = 63;

/// A way of counting in a shoe of some size, which together fix what each count says of the edge.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CountScale {
    pub counter: Counter,
    pub decks: Decks,
}

impl CountScale {
    /// The scale that the built-in ramps are written for: the Hi-Lo true count.
    pub fn hi_lo(decks: Decks) -> Self {
        Self {
            counter: Counter::default(),
            decks,
        }
    }

    /// Whether one ramp and one set of indices serve both scales. A running count means something
    /// else in another size of shoe, or from another start.
    pub fn is_equivalent(&self, other: &Self) -> bool {
        self.counter.system.tags() == other.counter.system.tags()
            && self.counter.by == other.counter.by
            && (self.counter.by == CountBy::True || self.starts_like(other))
    }

    /// How much higher every count is than on the `old` scale, if the two differ only in where they start.
    pub fn shift_from(&self, old: &Self) -> Option<i8> {
        let mut from_old_start = self.clone();
        from_old_start.counter.start_offset = old.counter.start_offset;
        if !from_old_start.is_equivalent(old) {
            return None;
        }
        i8::try_from(self.counter.pivot() - old.counter.pivot()).ok()
    }

    fn starts_like(&self, other: &Self) -> bool {
        self.decks == other.decks && self.counter.pivot() == other.counter.pivot()
    }

    /// The ramp on this scale that bets what `ramp` does on the `old` scale at the same edge.
    pub fn convert_ramp(&self, ramp: &Ramp, old: &Self) -> Ramp {
        if self.is_equivalent(old) {
            return ramp.clone();
        }

        let neutral = self.count_at(0.0);
        let first = (neutral - HALF_SPAN).clamp(i8::MIN.into(), i32::from(i8::MAX) - 2 * HALF_SPAN);

        let mut bets = Vec::new();
        for count in first..=first + 2 * HALF_SPAN {
            let old_count = old.count_at(self.gain_at(count));
            bets.push(ramp.bet(old_count));
        }

        // A count that says nothing of the edge may never reach a bet, and a ramp has to make one.
        Ramp::trimmed(first, &bets).unwrap_or_else(|| Ramp::flat(Units::ONE))
    }

    /// What a point of true count adds to the edge: the regression slope of the effects of removal
    /// on the tags.
    fn gain_per_point(&self) -> f64 {
        let system = self.counter.side_count.betting_system(&self.counter.system);
        let deck = CardCounts::decks(self.decks);
        let mut covariance = 0.0;
        for (card, effect) in Value::ALL.into_iter().zip(REMOVAL_EFFECTS) {
            covariance += deck.chance(card) * system.centred_tag(card) * effect;
        }
        covariance / system.variance()
    }

    fn typical_decks_left(&self) -> f64 {
        TYPICAL_SHARE_LEFT * f64::from(self.decks.get())
    }

    /// How far the edge at a count is above that of a full shoe, in percent.
    fn gain_at(&self, count: i32) -> f64 {
        let imbalance = f64::from(self.counter.system.imbalance());
        let true_count = match self.counter.by {
            CountBy::True => self.counter.rounding.midpoint(count),
            CountBy::Running => {
                f64::from(count - self.counter.pivot()) / self.typical_decks_left() + imbalance
            }
        };
        true_count * self.gain_per_point()
    }

    /// The count at which the edge is `gain` above that of a full shoe.
    fn count_at(&self, gain: f64) -> i32 {
        // This keeps a floating-point error from rounding down a count that is exactly whole.
        const ROUNDING_ERROR: f64 = 1e-9;
        let imbalance = f64::from(self.counter.system.imbalance());
        let true_count = gain / self.gain_per_point();

        let count = match (self.counter.by, self.counter.rounding) {
            (CountBy::Running, _) => {
                let pivot = f64::from(self.counter.pivot());
                ((true_count - imbalance) * self.typical_decks_left() + pivot).round()
            }
            (CountBy::True, Rounding::Floor) => (true_count + ROUNDING_ERROR).floor(),
            (CountBy::True, Rounding::Truncate) => {
                (true_count + ROUNDING_ERROR.copysign(true_count)).trunc()
            }
            (CountBy::True, Rounding::Round) => (true_count + 0.5 + ROUNDING_ERROR).floor(),
        };
        // The cast saturates, so a system that says nothing of the edge cannot overflow a ramp's
        // arithmetic.
        i32::from(count as i16)
    }
}
