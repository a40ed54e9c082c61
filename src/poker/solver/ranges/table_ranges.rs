//! Every seat's range at one node of the tree, as the moves so far have narrowed it.

use super::{OpponentRange, PerClass};
use crate::poker::game::BySeat;
use crate::poker::{Move, Seat};

/// How many combos any one hand leaves unblocked: 50 choose 2.
const UNBLOCKED_COMBOS: f32 = 1225.0;

/// The range of each seat that has acted.
pub type RangesBySeat<'a> = BySeat<Option<&'a OpponentRange>>;

#[derive(Debug, Clone, Copy)]
pub struct TableRanges<'a> {
    by_seat: RangesBySeat<'a>,
    /// The range of a seat that has not acted: any two cards, allowing for the others' blockers.
    yet_to_act: &'a OpponentRange,
    /// How many times likelier each class's cards are to be in the deck, given the folds so far.
    /// This is known as the bunching effect.
    pub bunching: &'a PerClass,
    /// The probability that a hand reaches this node.
    pub reach: f64,
}

impl<'a> TableRanges<'a> {
    /// The ranges before anyone has acted.
    pub const fn new(any_hand: &'a OpponentRange) -> Self {
        Self {
            by_seat: [None; _],
            yet_to_act: any_hand,
            bunching: &PerClass::ONE,
            reach: 1.0,
        }
    }

    pub fn range(&self, seat: Seat) -> &'a OpponentRange {
        self.by_seat[seat.index()].unwrap_or(self.yet_to_act)
    }

    /// The same ranges, but for one seat's.
    pub fn with_range(mut self, seat: Seat, range: &'a OpponentRange) -> Self {
        self.by_seat[seat.index()] = Some(range);
        self
    }

    /// Calls `visit` with the ranges after a seat makes a move, which each class does with some
    /// frequency. Returns the probability of the move, and the result of `visit`.
    ///
    /// It takes a callback so that the new ranges can live on the stack.
    pub fn with_move<T>(
        &self,
        seat: Seat,
        choice: Move,
        frequency: &PerClass,
        visit: impl FnOnce(&TableRanges<'_>) -> T,
    ) -> (f64, T) {
        let before = self.range(seat);
        let (after, probability) = before.after_move(frequency);
        let probability = f64::from(probability);

        let mut by_seat = self.by_seat;
        by_seat[seat.index()] = Some(&after);

        let weights = self.yet_to_act.weights.times(&after.unblocked);
        let yet_to_act = OpponentRange::new(&weights.divided_by(&before.unblocked));

        let bunching = if choice == Move::Fold {
            &self
                .bunching
                .zip_with(&after.unblocked, |bunching, unblocked| {
                    bunching * unblocked / UNBLOCKED_COMBOS
                })
        } else {
            self.bunching
        };

        let ranges = TableRanges {
            by_seat,
            yet_to_act: &yet_to_act,
            bunching,
            reach: self.reach * probability,
        };
        (probability, visit(&ranges))
    }
}
