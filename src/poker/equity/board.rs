//! The community cards.

use std::str::FromStr;

use crate::cards::{Card, TypedCards};
use crate::poker::cards::CardSet;
use crate::setting::SettingError;

pub const DECK_SIZE: usize = 52;
/// The number of community cards at a showdown.
pub const FULL_BOARD: usize = 5;

/// The community cards: none, or three to five different ones.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Board(Vec<Card>);

impl Board {
    /// Returns `None` if a card is repeated, or if no board has that many cards.
    fn new(cards: Vec<Card>) -> Option<Self> {
        let count = cards.len();
        let board = Self(cards);
        let has_valid_count = matches!(count, 0 | 3..=FULL_BOARD);
        let has_repeat = board.mask().count_ones() as usize != count;
        if has_valid_count && !has_repeat {
            Some(board)
        } else {
            None
        }
    }

    pub fn cards(&self) -> &[Card] {
        &self.0
    }

    pub(super) fn cards_to_come(&self) -> usize {
        FULL_BOARD - self.0.len()
    }

    /// The bit mask of the cards. See [`Card::bit`].
    pub(super) fn mask(&self) -> u64 {
        self.0.iter().fold(0, |mask, card| mask | card.bit())
    }

    pub(super) fn card_set(&self) -> CardSet {
        self.0.iter().copied().collect()
    }
}

impl FromStr for Board {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        if let Ok(typed) = text.parse::<TypedCards>()
            && let Ok(cards) = typed.with_suits()
            && let Some(board) = Self::new(cards)
        {
            return Ok(board);
        }
        Err(SettingError::new(
            "the board",
            "3 to 5 different cards with their suits, such as Ah7d2c",
            text,
        ))
    }
}
