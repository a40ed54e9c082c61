//! What sets one table apart from another with the same rules: the players and the stakes.

use std::ops::Range;

use crate::blackjack::side_bets::PayTable;
use crate::blackjack::{Boxes, Limits, Money};
use crate::setting::{bounded, keywords};

bounded! {
    /// How many other players sit at the table.
    OtherSeats as "other seats" in 0..=6
}
bounded! {
    /// The player's seat in the order of play. At a table with fewer players, they play last.
    SeatNumber as "your seat" in 1..=7
}
keywords! {
    /// How the other players play.
    OtherPlayers as "the other players" { Chart = "by the chart", Ordinary = "with mistakes" }
}

/// The number of betting boxes on a table.
pub const MAX_BOXES: usize = 7;

/// The settings of a table, other than its rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Setup {
    pub other_seats: OtherSeats,
    pub seat: SeatNumber,
    /// How the other players play.
    pub other_players: OtherPlayers,
    pub limits: Limits,
    /// The chips that the player starts with, and buys again when they are gone.
    pub buy_in: Money,
    /// The side bet that the player makes on their first box, for the table's smallest bet.
    pub side_bet: Option<PayTable>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            other_seats: OtherSeats::clamped(0),
            seat: SeatNumber::clamped(1),
            other_players: OtherPlayers::Chart,
            limits: Limits::DEFAULT,
            buy_in: Money::chips(1000),
            side_bet: None,
        }
    }
}

impl OtherSeats {
    /// How many others play when the player bets on `own_boxes`. Some give way if the table is
    /// full, and a stand-in plays a round that would otherwise have no one.
    pub fn count_beside(self, own_boxes: Boxes) -> usize {
        let min_others = if own_boxes == Boxes::NONE { 1 } else { 0 };
        let max_others = MAX_BOXES - usize::from(own_boxes.get());
        usize::from(self.get()).clamp(min_others, max_others)
    }
}

/// The boxes that are played in one round.
pub(super) struct Seating {
    pub box_count: usize,
    /// The indices of the player's boxes.
    pub own_seats: Range<usize>,
}

impl Setup {
    /// The seating of a round in which the player bets on `own_boxes`.
    pub(super) fn seating(&self, own_boxes: Boxes) -> Seating {
        let other_count = self.other_seats.count_beside(own_boxes);
        let own_count = usize::from(own_boxes.get());
        let first_own = other_count.min(usize::from(self.seat.get()) - 1);
        Seating {
            box_count: other_count + own_count,
            own_seats: first_own..first_own + own_count,
        }
    }

    /// What the other player at `seat` bets. It is only for show, so it is fixed for each seat.
    pub(super) fn other_player_bet(&self, seat: usize) -> Money {
        const TIMES_MINIMUM: [i64; MAX_BOXES] = [2, 1, 5, 2, 3, 10, 1];

        let amount = self.limits.min() * TIMES_MINIMUM[seat % MAX_BOXES];
        self.limits.clamp_amount(amount)
    }
}
