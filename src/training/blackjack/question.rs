//! A blackjack decision as it was put to the player, the move that they made, and the verdict on it.

use serde::{Deserialize, Serialize};

use super::CountAdvice;
use crate::blackjack::counting::Index;
use crate::blackjack::{Money, Move, Position};
use crate::cards::Card;
use crate::setting::keywords;
use crate::training::Circumstances;

keywords!(Standard as "the standard" {
    /// Basic strategy, which never insures.
    Chart = "chart",
    /// The player's own indices for plays, and ramp for bets.
    Counting = "counting",
    /// The best play for the cards that are left.
    Exact = "exact",
});

/// The very cards of a decision: the up-card, and the hand in the order that it was dealt.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealtCards {
    pub up: Card,
    /// The hand's cards, with room for 21: no hand that is still to be played has more cards than points.
    hand: [Card; 21],
    len: u8,
}

impl DealtCards {
    pub fn new(up: Card, cards: &[Card]) -> Option<Self> {
        let mut hand = [up; 21];
        hand.get_mut(..cards.len())?.copy_from_slice(cards);
        Some(Self {
            up,
            hand,
            len: cards.len() as u8,
        })
    }

    pub fn hand(&self) -> &[Card] {
        &self.hand[..self.len.into()]
    }
}

/// A blackjack decision, and the standard that it is held to.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub position: Position,
    pub standard: Standard,
    /// What the player's count says, under the counting standard.
    pub count: Option<CountAdvice>,
    /// The cards as they were dealt. Flash cards and hands from save format 1 have values alone.
    pub faces: Option<DealtCards>,
}

impl Question {
    /// A position that was not dealt, held to a standard that needs no count.
    pub const fn new(position: Position, standard: Standard) -> Self {
        Self {
            position,
            standard,
            count: None,
            faces: None,
        }
    }
}

/// A blackjack move, with all that it takes to grade it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub circumstances: Circumstances,
    pub question: Question,
    pub chosen: Move,
    /// The bet on the round, which is nothing in a drill.
    pub bet: Money,
}

impl Attempt {
    /// The player's index that the move goes against, given that `best` is the standard's move.
    pub fn missed_index(&self, best: Move) -> Option<Index> {
        self.question.count?.index_between(self.chosen, best)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// The standard's move. Where fair estimates of the decks give several, it is the player's own if that is one.
    pub best: Move,
    /// What the move gave up, in bets. It is 0 for any move worth as much as the standard's.
    pub cost: f64,
    /// Whether basic strategy would have passed the move, whatever the standard.
    pub suits_chart: bool,
    /// Whether the move went against one of the player's indices. That is a mistake even where it costs nothing.
    pub misses_index: bool,
}

impl Verdict {
    pub fn is_right(&self) -> bool {
        self.cost == 0.0 && !self.misses_index
    }
}
