//! The cards and chips on the table in a round, and the events that put them there.
//!
//! A [`Felt`] is the result of applying the round's events in order, so applying only the first few
//! gives the table as it stood then. Neither a felt nor an event reveals the dealer's hole card.
//! The face-down cards of a pitch game are in both, until [`Felt::hide_face_down_cards`].

use crate::blackjack::{
    Action, DealerFinish, HandInPlay, Money, Outcome, PlayerFinish, Rules, Total, Value,
};
use crate::cards::Card;

/// Identifies one hand at the table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct HandIndex {
    /// The index of the hand's betting box, in the order of play.
    pub seat: usize,
    /// The index of the hand within its box, which is above 0 only after a split.
    pub hand: usize,
}

impl HandIndex {
    /// The first hand of the box at `seat`.
    pub const fn first_at(seat: usize) -> Self {
        Self { seat, hand: 0 }
    }
}

/// One thing that a player would see happen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    /// A bet is put on the next box, by the player (`is_own`) or by someone else.
    BetPlaced {
        bet: Money,
        is_own: bool,
    },
    /// The box at this seat makes a side bet, with this stake.
    SideBetPlaced(usize, Money),
    /// That bet is settled. A loss is a negative amount.
    SideBetPaid(usize, Money),
    Dealt(HandIndex, Card),
    /// One of another player's first two cards, in a pitch game.
    DealtFaceDown(HandIndex, Card),
    /// Those two cards are shown.
    TurnedOver(HandIndex, [Card; 2]),
    DealerDrew(Card),
    HoleCardDealt,
    HoleCardTurned(Card),
    /// The box at this seat takes insurance.
    Insured(usize),
    InsuranceDeclined(usize),
    Played(HandIndex, Action),
    /// The player chose this action but never got to make it. The dealer's peek had waited for the
    /// chance of early surrender, and then found a blackjack.
    PreemptedByBlackjack(HandIndex, Action),
    /// The insurance of the box at this seat is settled. A loss is a negative amount.
    InsurancePaid(usize, Money),
    /// A hand is settled. A loss is a negative amount.
    Paid(HandIndex, Outcome, Money),
}

impl Event {
    /// The cards that the event shows.
    pub const fn cards_shown(&self) -> &[Card] {
        match self {
            Self::Dealt(_, card) | Self::DealerDrew(card) | Self::HoleCardTurned(card) => {
                std::slice::from_ref(card)
            }
            Self::TurnedOver(_, cards) => cards,
            _ => &[],
        }
    }

    /// Whether the event takes a card out of the shoe.
    pub const fn draws_card(self) -> bool {
        matches!(
            self,
            Self::Dealt(..) | Self::DealtFaceDown(..) | Self::DealerDrew(_) | Self::HoleCardDealt
        )
    }

    /// The hand that it happens to.
    pub const fn hand_index(self) -> Option<HandIndex> {
        match self {
            Self::Dealt(index, _)
            | Self::DealtFaceDown(index, _)
            | Self::TurnedOver(index, _)
            | Self::Played(index, _)
            | Self::PreemptedByBlackjack(index, _)
            | Self::Paid(index, ..) => Some(index),
            Self::Insured(seat) | Self::InsuranceDeclined(seat) | Self::InsurancePaid(seat, _) => {
                Some(HandIndex::first_at(seat))
            }
            _ => None,
        }
    }
}

/// A player's hand on the table, with its stake.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hand {
    pub cards: Vec<Card>,
    /// How many of its first cards are face down.
    pub face_down: usize,
    pub stake: Money,
    /// The last action on the hand, other than a split.
    pub last_action: Option<Action>,
    /// The outcome and the amount won, once the hand is settled.
    pub result: Option<(Outcome, Money)>,
}

impl Hand {
    const fn new(cards: Vec<Card>, stake: Money) -> Self {
        Self {
            cards,
            face_down: 0,
            stake,
            last_action: None,
            result: None,
        }
    }

    pub fn total(&self) -> Total {
        self.cards.iter().copied().collect()
    }
}

/// A betting box with a bet on it. It holds one hand, or several after a split.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BettingBox {
    /// Whether the box is the player's, rather than someone else's.
    pub is_own: bool,
    /// The original bet, before any double or split.
    pub bet: Money,
    pub hands: Vec<Hand>,
    /// The stake on insurance, or zero.
    pub insurance: Money,
    /// What the insurance won, once it is settled.
    pub insurance_result: Option<Money>,
    /// The stake on a side bet, or zero.
    pub side_bet: Money,
    /// What the side bet won, once it is settled.
    pub side_bet_result: Option<Money>,
}

impl BettingBox {
    /// The hand at `index`, in the form in which the rules and the engines take it. `spare_bets`
    /// is how many more bets the bankroll can put up for doubles and splits.
    pub(super) fn hand_in_play(&self, index: usize, spare_bets: u8) -> HandInPlay {
        let cards = &self.hands[index].cards;
        let was_split = self.hands.len() > 1;
        let split_from = if was_split {
            Some(cards[0].into())
        } else {
            None
        };
        HandInPlay {
            cards: cards.iter().copied().collect(),
            split_from,
            hands_in_play: self.hands.len() as u8,
            spare_bets,
            waiting_after_busts: None,
        }
    }

    /// The index of the first hand that has not bust.
    pub(super) fn first_unbusted_hand(&self) -> Option<usize> {
        self.hands.iter().position(|hand| !hand.total().is_bust())
    }

    /// Whether the box has taken insurance that is not yet settled.
    pub(super) fn has_open_insurance(&self) -> bool {
        self.insurance > Money::ZERO && self.insurance_result.is_none()
    }

    pub(super) fn has_open_side_bet(&self) -> bool {
        self.side_bet > Money::ZERO && self.side_bet_result.is_none()
    }

    /// Whether it shows a blackjack.
    pub fn has_blackjack(&self) -> bool {
        // The bankroll has no bearing on this.
        let spare_bets = 0;
        self.hands[0].face_down == 0 && self.hand_in_play(0, spare_bets).is_blackjack()
    }

    /// How the hand at `index` ends, if it takes no more cards.
    pub(super) fn finish(&self, index: usize, rules: &Rules) -> PlayerFinish {
        let hand = &self.hands[index];
        if hand.last_action == Some(Action::Surrender) {
            PlayerFinish::Surrendered
        } else if self.has_blackjack() {
            PlayerFinish::Blackjack
        } else {
            rules.finish(hand.total(), hand.cards.len() as u8)
        }
    }

    /// The total stake on its hands, which is more than the bet after a double or a split.
    pub fn stakes(&self) -> Money {
        self.hands.iter().map(|hand| hand.stake).sum()
    }

    /// What has been won so far, less what is still at stake.
    pub fn balance(&self) -> Money {
        let mut balance = self.insurance_result.unwrap_or(-self.insurance);
        balance += self.side_bet_result.unwrap_or(-self.side_bet);
        for hand in &self.hands {
            balance += match hand.result {
                Some((_, won)) => won,
                None => -hand.stake,
            };
        }
        balance
    }
}

/// Everything that can be seen on the table during a round.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Felt {
    /// The boxes in the order of play.
    pub boxes: Vec<BettingBox>,
    /// The dealer's cards that are face up.
    pub dealer: Vec<Card>,
    /// Whether the dealer has a card that is still face down.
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
                    side_bet: Money::ZERO,
                    side_bet_result: None,
                });
            }
            Event::SideBetPlaced(seat, stake) => self.boxes[seat].side_bet = stake,
            Event::SideBetPaid(seat, won) => self.boxes[seat].side_bet_result = Some(won),
            Event::Dealt(index, card) => self.hand_mut(index).cards.push(card),
            Event::DealtFaceDown(index, card) => {
                let hand = self.hand_mut(index);
                hand.cards.push(card);
                hand.face_down += 1;
            }
            Event::TurnedOver(index, _) => self.hand_mut(index).face_down = 0,
            Event::DealerDrew(card) => self.dealer.push(card),
            Event::HoleCardDealt => self.has_hole_card = true,
            Event::HoleCardTurned(card) => {
                self.has_hole_card = false;
                self.dealer.push(card);
            }
            Event::Insured(seat) => {
                self.boxes[seat].insurance = Rules::insurance_stake(self.boxes[seat].bet)
            }
            Event::Played(index, Action::Split) => {
                let first = self.hand_mut(index);
                let second = Hand::new(first.cards.split_off(1), first.stake);
                self.boxes[index.seat].hands.insert(index.hand + 1, second);
            }
            Event::Played(index, action) => {
                let hand = self.hand_mut(index);
                hand.last_action = Some(action);
                if action == Action::Double {
                    hand.stake = hand.stake * 2;
                }
            }
            Event::InsurancePaid(seat, won) => self.boxes[seat].insurance_result = Some(won),
            Event::Paid(index, outcome, won) => self.hand_mut(index).result = Some((outcome, won)),
            Event::InsuranceDeclined(_) | Event::PreemptedByBlackjack(..) => {}
        }
    }

    /// Takes the face-down cards out of their hands, which then say only how many they have.
    pub fn hide_face_down_cards(&mut self) {
        for hand in self.boxes.iter_mut().flat_map(|seat| &mut seat.hands) {
            hand.cards.drain(..hand.face_down);
        }
    }

    pub fn hand(&self, index: HandIndex) -> &Hand {
        &self.boxes[index.seat].hands[index.hand]
    }

    fn hand_mut(&mut self, index: HandIndex) -> &mut Hand {
        &mut self.boxes[index.seat].hands[index.hand]
    }

    /// The index of every hand, in the order of play.
    pub fn hand_indices(&self) -> impl DoubleEndedIterator<Item = HandIndex> {
        self.boxes
            .iter()
            .enumerate()
            .flat_map(|(seat, betting_box)| {
                (0..betting_box.hands.len()).map(move |hand| HandIndex { seat, hand })
            })
    }

    /// The player's boxes.
    pub fn own_boxes(&self) -> impl Iterator<Item = &BettingBox> {
        self.boxes.iter().filter(|betting_box| betting_box.is_own)
    }

    /// What the player has won so far, less what they still have at stake.
    pub fn balance(&self) -> Money {
        self.own_boxes().map(BettingBox::balance).sum()
    }

    /// The dealer's up-card. Panics before it is dealt.
    pub fn up_card(&self) -> Value {
        self.dealer[0].into()
    }

    pub fn dealer_total(&self) -> Total {
        self.dealer.iter().copied().collect()
    }

    pub fn dealer_finish(&self) -> DealerFinish {
        DealerFinish::from_total(self.dealer_total(), self.dealer.len())
    }
}
