//! All that sets one table apart from another with the same rules: who sits there, and for what stakes.

use std::ops::Range;

use crate::blackjack::{Boxes, Limits, Money};
use crate::setting::{bounded, keywords};

bounded!(OtherSeats as "other seats" in 0..=6);
bounded! {
    /// The player's place in the order of play. At a table with fewer players, they are the last.
    SeatNumber as "your seat" in 1..=7
}
keywords! {
    /// How the other players play.
    OtherPlayers as "the other players" { Chart = "by the chart", Ordinary = "with mistakes" }
}

pub const MOST_BOXES: usize = 7;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Setup {
    pub others: OtherSeats,
    pub seat: SeatNumber,
    pub company: OtherPlayers,
    pub limits: Limits,
    /// The chips that the player starts with, and buys again when they are gone.
    pub buy_in: Money,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            others: OtherSeats::clamped(0),
            seat: SeatNumber::clamped(1),
            company: OtherPlayers::Chart,
            limits: Limits::USUAL,
            buy_in: Money::chips(1000),
        }
    }
}

impl OtherSeats {
    /// How many others play beside the player's boxes. A stand-in plays a round that would otherwise have no one.
    pub fn beside(self, boxes: Boxes) -> usize {
        usize::from(self.get()).clamp(
            usize::from(boxes == Boxes::NONE),
            MOST_BOXES - usize::from(boxes.get()),
        )
    }
}

impl Setup {
    /// How many boxes are in a round, and which of them are the player's.
    pub fn seating(&self, boxes: Boxes) -> (usize, Range<usize>) {
        let (others, own) = (self.others.beside(boxes), usize::from(boxes.get()));
        let before = others.min(usize::from(self.seat.get()) - 1);
        (others + own, before..before + own)
    }

    /// What another player bets. It has no bearing on anything, so it only varies from seat to seat.
    pub(super) fn bet_at(&self, seat: usize) -> Money {
        self.limits
            .allowed(self.limits.least() * [2, 1, 5, 2, 3, 10, 1][seat % MOST_BOXES])
    }
}
