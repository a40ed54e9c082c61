//! What was posted at a real table, where the blinds are not always a half and a whole big blind.

use serde::{Deserialize, Serialize};

use super::{Chips, Seat};

/// The forced bets of a real hand, apart from its antes and its straddle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Posts {
    /// It is zero if the small blind's seat is empty.
    pub small_blind: Chips,
    /// A bit for each seat that has posted a big blind to join the game, by the number of players who
    /// act after it.
    pub extra_blinds: u16,
    /// Chips in the pot that are part of nobody's bet or ante, such as a missed small blind or a gift
    /// from the site.
    pub dead_money: Chips,
}

impl Posts {
    /// In big blinds.
    pub const MAX_DEAD_MONEY: f64 = 10_000.0;

    pub const USUAL: Self = Self {
        small_blind: Chips::HALF_BIG_BLIND,
        extra_blinds: 0,
        dead_money: Chips::ZERO,
    };

    pub fn add_extra_blind(&mut self, seat: Seat) {
        self.extra_blinds |= 1 << seat.players_behind();
    }

    /// The blind that a seat posts.
    pub fn blind(&self, seat: Seat) -> Chips {
        match seat.players_behind() {
            0 => Chips::BIG_BLIND,
            1 => self.small_blind,
            behind if self.extra_blinds & (1 << behind) != 0 => Chips::BIG_BLIND,
            _ => Chips::ZERO,
        }
    }

    /// Whether nobody is dealt in at a seat.
    pub fn is_empty(&self, seat: Seat) -> bool {
        seat.players_behind() == 1 && self.small_blind == Chips::ZERO
    }
}
