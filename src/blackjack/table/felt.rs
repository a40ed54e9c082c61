//! What lies on the table in a round, and the events that put it there.
//!
//! A felt is nothing but its events applied in order, so the first few of them give the table as it stood then.
//! Neither holds a card that is face down.

use crate::blackjack::{
    Action, DealerFinish, HandInPlay, Money, Outcome, PlayerFinish, Rules, Total, Value,
};
use crate::cards::Card;

/// One hand at the table: the number of its box, and its place among the hands that splits have made there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct HandIndex {
    pub seat: usize,
    pub hand: usize,
}

impl HandIndex {
    pub const fn first_at(seat: usize) -> Self {
        Self { seat, hand: 0 }
    }
}

/// One thing that a player would see happen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    /// The next box is taken, by the player or by another.
    BetPlaced {
        bet: Money,
        is_own: bool,
    },
    Dealt(HandIndex, Card),
    DealerDrew(Card),
    HoleCardDealt,
    HoleCardTurned(Card),
    /// The answer of this box to an offer of insurance.
    Insured(usize),
    InsuranceDeclined(usize),
    Played(HandIndex, Action),
    /// A move that the player chose but never made: a peek that had waited for the chance to surrender ended the round.
    Forestalled(HandIndex, Action),
    InsurancePaid(usize, Money),
    Paid(HandIndex, Outcome, Money),
}

impl Event {
    /// The card that it shows.
    pub const fn card(self) -> Option<Card> {
        match self {
            Self::Dealt(_, card) | Self::DealerDrew(card) | Self::HoleCardTurned(card) => {
                Some(card)
            }
            _ => None,
        }
    }

    pub const fn takes_a_card(self) -> bool {
        matches!(
            self,
            Self::Dealt(..) | Self::DealerDrew(_) | Self::HoleCardDealt
        )
    }

    /// The hand that it happens to.
    pub const fn place(self) -> Option<HandIndex> {
        match self {
            Self::Dealt(place, _)
            | Self::Played(place, _)
            | Self::Forestalled(place, _)
            | Self::Paid(place, ..) => Some(place),
            Self::Insured(seat) | Self::InsuranceDeclined(seat) | Self::InsurancePaid(seat, _) => {
                Some(HandIndex::first_at(seat))
            }
            _ => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hand {
    pub cards: Vec<Card>,
    pub stake: Money,
    pub last_move: Option<Action>,
    /// How the hand did and what it won, once it has been paid or taken.
    pub result: Option<(Outcome, Money)>,
}

impl Hand {
    const fn new(cards: Vec<Card>, stake: Money) -> Self {
        Self {
            cards,
            stake,
            last_move: None,
            result: None,
        }
    }

    pub fn total(&self) -> Total {
        self.cards.iter().copied().collect()
    }
}

/// A place with a bet on it: one hand, or several after a split.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BettingBox {
    pub is_own: bool,
    pub bet: Money,
    pub hands: Vec<Hand>,
    /// The stake on insurance, and what it won once it has been paid or taken.
    pub insurance: Money,
    pub insurance_result: Option<Money>,
}

impl BettingBox {
    pub(super) fn turn(&self, hand: usize, spare_bets: u8) -> HandInPlay {
        let cards = &self.hands[hand].cards;
        HandInPlay {
            cards: cards.iter().copied().collect(),
            split_from: (self.hands.len() > 1).then(|| cards[0].into()),
            hands_in_play: self.hands.len() as u8,
            spare_bets,
        }
    }

    pub fn has_blackjack(&self) -> bool {
        self.turn(0, 0).is_blackjack()
    }

    /// How a hand ends, if it takes no more cards.
    pub(super) fn finish(&self, hand: usize, rules: &Rules) -> PlayerFinish {
        match &self.hands[hand] {
            Hand {
                last_move: Some(Action::Surrender),
                ..
            } => PlayerFinish::Surrendered,
            _ if self.has_blackjack() => PlayerFinish::Blackjack,
            hand => rules.finish(hand.total(), hand.cards.len() as u8),
        }
    }

    /// What is on its hands, which is more than the bet after a double or a split.
    pub fn stakes(&self) -> Money {
        self.hands.iter().map(|hand| hand.stake).sum()
    }

    /// What has been won so far, less what is still at stake.
    pub fn balance(&self) -> Money {
        let hands = self
            .hands
            .iter()
            .map(|hand| hand.result.map_or(-hand.stake, |(_, won)| won));
        hands.sum::<Money>() + self.insurance_result.unwrap_or(-self.insurance)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Felt {
    /// The boxes in the order of play.
    pub boxes: Vec<BettingBox>,
    /// The dealer's cards that are face up.
    pub dealer: Vec<Card>,
    pub has_hole_card: bool,
}

impl Felt {
    pub fn apply(&mut self, event: Event) {
        match event {
            Event::BetPlaced { bet, is_own } => {
                let hands = vec![Hand::new(Vec::new(), bet)];
                self.boxes.push(BettingBox {
                    is_own,
                    bet,
                    hands,
                    insurance: Money::ZERO,
                    insurance_result: None,
                });
            }
            Event::Dealt(place, card) => self.hand_mut(place).cards.push(card),
            Event::DealerDrew(card) => self.dealer.push(card),
            Event::HoleCardDealt => self.has_hole_card = true,
            Event::HoleCardTurned(card) => {
                self.has_hole_card = false;
                self.dealer.push(card);
            }
            Event::Insured(seat) => self.boxes[seat].insurance = self.boxes[seat].bet.half(),
            Event::Played(place, Action::Split) => {
                let first = self.hand_mut(place);
                let second = Hand::new(first.cards.split_off(1), first.stake);
                self.boxes[place.seat].hands.insert(place.hand + 1, second);
            }
            Event::Played(place, action) => {
                let hand = self.hand_mut(place);
                (hand.last_move, hand.stake) = (
                    Some(action),
                    hand.stake * if action == Action::Double { 2 } else { 1 },
                );
            }
            Event::InsurancePaid(seat, won) => self.boxes[seat].insurance_result = Some(won),
            Event::Paid(place, outcome, won) => self.hand_mut(place).result = Some((outcome, won)),
            Event::InsuranceDeclined(_) | Event::Forestalled(..) => {}
        }
    }

    pub fn hand(&self, place: HandIndex) -> &Hand {
        &self.boxes[place.seat].hands[place.hand]
    }

    fn hand_mut(&mut self, place: HandIndex) -> &mut Hand {
        &mut self.boxes[place.seat].hands[place.hand]
    }

    /// Every hand's place, in the order of play.
    pub fn places(&self) -> impl DoubleEndedIterator<Item = HandIndex> {
        let boxes = self.boxes.iter().enumerate();
        boxes.flat_map(|(seat, own)| (0..own.hands.len()).map(move |hand| HandIndex { seat, hand }))
    }

    /// The player's boxes.
    pub fn own(&self) -> impl Iterator<Item = &BettingBox> {
        self.boxes.iter().filter(|seat| seat.is_own)
    }

    /// What the player has won so far, less what they still have at stake.
    pub fn balance(&self) -> Money {
        self.own().map(BettingBox::balance).sum()
    }

    pub fn up(&self) -> Value {
        self.dealer[0].into()
    }

    pub fn dealer_total(&self) -> Total {
        self.dealer.iter().copied().collect()
    }

    pub fn dealer_finish(&self) -> DealerFinish {
        DealerFinish::of(self.dealer_total(), self.dealer.len())
    }
}
