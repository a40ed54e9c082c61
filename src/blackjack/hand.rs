//! The cards and stakes of one seat, and how a move changes them.

use super::{Action, Money, Rules, Shoe, Total, Turn};
use crate::cards::Card;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hand {
    pub cards: Vec<Card>,
    pub stake: Money,
    pub(super) surrendered: bool,
}

impl Hand {
    pub fn total(&self) -> Total {
        self.cards.iter().copied().collect()
    }
}

/// One hand, or several after a split.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Seat {
    pub hands: Vec<Hand>,
}

impl Seat {
    pub(super) fn new(first: Card, stake: Money) -> Self {
        Self { hands: vec![Hand { cards: vec![first], stake, surrendered: false }] }
    }

    pub(super) fn turn(&self, index: usize, spare_bets: u8) -> Turn {
        let cards = &self.hands[index].cards;
        Turn {
            cards: cards.iter().copied().collect(),
            split_from: (self.hands.len() > 1).then(|| cards[0].into()),
            hands_in_play: self.hands.len() as u8,
            spare_bets,
        }
    }

    pub fn has_blackjack(&self) -> bool {
        self.turn(0, 0).is_blackjack()
    }

    /// Whether the dealer has a total to beat here.
    pub(super) fn is_contested(&self) -> bool {
        !self.has_blackjack() && self.hands.iter().any(|hand| !hand.surrendered && !hand.total().is_bust())
    }

    /// Makes a legal move, and gives the hand from which play goes on.
    pub(super) fn play(&mut self, index: usize, action: Action, shoe: &mut Shoe) -> usize {
        let hand = &mut self.hands[index];
        match action {
            Action::Stand => {}
            Action::Hit => hand.cards.push(shoe.draw()),
            Action::Double => {
                hand.stake += hand.stake;
                hand.cards.push(shoe.draw());
            }
            Action::Split => {
                let second = Hand { cards: hand.cards.split_off(1), ..*hand };
                self.hands.insert(index + 1, second);
            }
            Action::Surrender => hand.surrendered = true,
        }
        index + usize::from(!matches!(action, Action::Hit | Action::Split))
    }

    /// The first hand from `first` on that has a choice to make. A split hand gets its second card on the way.
    pub(super) fn next_choice(
        &mut self,
        first: usize,
        rules: &Rules,
        spare_bets: u8,
        shoe: &mut Shoe,
    ) -> Option<usize> {
        (first..self.hands.len()).find(|&index| {
            if self.hands[index].cards.len() == 1 {
                self.hands[index].cards.push(shoe.draw());
            }
            self.turn(index, spare_bets).actions(rules).any(|action| action != Action::Stand)
        })
    }
}
