//! What can be told of everyone's cards from the moves so far.

use super::PerClass;
use super::opponent_range::OpponentRange;
use crate::poker::game::BySeat;
use crate::poker::{Move, Seat};

/// What each seat may be holding, if it has acted.
pub type RangesBySeat<'a> = BySeat<Option<&'a OpponentRange>>;

#[derive(Debug, Clone, Copy)]
pub struct TableRanges<'a> {
    beliefs: RangesBySeat<'a>,
    /// What a seat that has not acted may be holding.
    unseen: &'a OpponentRange,
    /// How much likelier each class's cards are to be in the deck, now that some hands have been folded.
    pub deck: &'a PerClass,
    pub chance: f64,
}

impl<'a> TableRanges<'a> {
    pub const fn new(any_hand: &'a OpponentRange) -> Self {
        Self {
            beliefs: [None; _],
            unseen: any_hand,
            deck: &PerClass::ONE,
            chance: 1.0,
        }
    }

    pub fn held_by(&self, seat: Seat) -> &'a OpponentRange {
        self.beliefs[seat.index()].unwrap_or(self.unseen)
    }

    /// Goes on to the reading after a seat's move, and gives the move's chance as well.
    pub fn after<T>(
        &self,
        seat: Seat,
        choice: Move,
        frequency: &PerClass,
        go_on: impl FnOnce(&TableRanges<'_>) -> T,
    ) -> (f64, T) {
        let before = self.held_by(seat);
        let (belief, share) = OpponentRange::new(&before.range.times(frequency));
        let (unseen, _) = OpponentRange::new(
            &self
                .unseen
                .range
                .times(&belief.presence)
                .over(&before.presence),
        );
        let thinned = (choice == Move::Fold).then(|| {
            self.deck
                .zip(&belief.presence, |deck, left| deck * left / 1225.0)
        });
        let mut beliefs = self.beliefs;
        beliefs[seat.index()] = Some(&belief);
        let (deck, chance) = (
            thinned.as_ref().unwrap_or(self.deck),
            self.chance * f64::from(share),
        );
        (
            share.into(),
            go_on(&TableRanges {
                beliefs,
                unseen: &unseen,
                deck,
                chance,
            }),
        )
    }
}
