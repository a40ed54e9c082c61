//! The oracle: blackjack's recursion written as plainly as possible, one card at a time.
//!
//! It shares no method with the engine. It conditions on the peek card by card, and it plays every
//! split hand in turn from the cards that the one before left.

use std::cmp::Ordering;
use std::collections::HashMap;

use crate::blackjack::rules::{DoubleOn, HoleCard, Soft17, Surrender};
use crate::blackjack::{Action, CardCounts, Rules, Total, Value};

/// The state of a split, apart from the cards.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Split {
    card: Value,
    waiting: u8,
    spare_hands: u8,
    /// Each hand is played as is best for this shoe. With `None`, the hands are played jointly.
    policy_shoe: Option<CardCounts>,
    another_stands: bool,
}

/// The recursion against one up-card, with its results remembered.
pub struct Plain {
    rules: Rules,
    up: Value,
    dealers: HashMap<(Total, CardCounts), [f64; 6]>,
    hits: HashMap<(CardCounts, CardCounts, bool), f64>,
    splits: HashMap<(Split, CardCounts, CardCounts), f64>,
}

impl Plain {
    pub fn new(rules: Rules, up: Value) -> Self {
        Self {
            rules,
            up,
            dealers: HashMap::new(),
            hits: HashMap::new(),
            splits: HashMap::new(),
        }
    }

    /// Whether a dealer blackjack takes one bet whatever is played, so that play can be valued
    /// without it.
    fn as_if_peeking(&self) -> bool {
        matches!(
            self.rules.hole_card,
            HoleCard::Peek | HoleCard::OriginalBets
        )
    }

    fn surrenders_early(&self) -> bool {
        self.rules.surrender == Surrender::Early
            || (self.rules.surrender == Surrender::EarlyTen && self.up != Value::ACE)
    }

    /// Whether a hand of so many cards is played before anything is known of a dealer blackjack.
    pub fn is_before_peek(&self, cards: u16) -> bool {
        self.rules.hole_card != HoleCard::Peek || (cards == 2 && self.surrenders_early())
    }

    fn is_charlie(&self, hand: CardCounts) -> bool {
        hand.len() >= self.rules.charlie.cards().into()
    }

    fn is_blackjack(&self, hole: Value) -> bool {
        Total::from_iter([self.up, hole]).best() == 21
    }

    pub fn dealer_blackjack(&self, shoe: CardCounts) -> f64 {
        shoe.values()
            .filter(|&hole| self.is_blackjack(hole))
            .map(|hole| shoe.chance(hole))
            .sum()
    }

    /// What the dealer's second card may be.
    fn hole_cards(&self, shoe: CardCounts) -> Vec<(Value, f64)> {
        let possible: Vec<Value> = shoe
            .values()
            .filter(|&hole| !(self.as_if_peeking() && self.is_blackjack(hole)))
            .collect();
        let cards: f64 = possible.iter().map(|&hole| f64::from(shoe[hole])).sum();
        possible
            .into_iter()
            .map(|hole| (hole, f64::from(shoe[hole]) / cards))
            .collect()
    }

    /// What the player's next card may be, once the dealer's second is set aside.
    fn draws(&self, shoe: CardCounts) -> Vec<(Value, f64)> {
        let holes = self.hole_cards(shoe);
        let chance = |card| {
            holes
                .iter()
                .map(|&(hole, chance)| chance * (shoe - hole).chance(card))
                .sum()
        };
        shoe.values()
            .map(|card| (card, chance(card)))
            .filter(|&(_, chance)| chance > 0.0)
            .collect()
    }

    /// The chances of 17 to 21 and of a bust.
    fn dealer(&mut self, total: Total, shoe: CardCounts) -> [f64; 6] {
        let hits_soft_17 = self.rules.soft17 == Soft17::Hit && total.is_soft();
        if total.best() > 17 || (total.best() == 17 && !hits_soft_17) {
            let mut chances = [0.0; 6];
            chances[usize::from(total.best().min(22)) - 17] = 1.0;
            return chances;
        }
        if let Some(&known) = self.dealers.get(&(total, shoe)) {
            return known;
        }
        assert!(shoe.len() > 0, "the test's shoe is too thin");
        let mut chances = [0.0; 6];
        for card in shoe.values() {
            let after_card = self.dealer(total.plus(card), shoe - card);
            for (sum, chance) in chances.iter_mut().zip(after_card) {
                *sum += shoe.chance(card) * chance;
            }
        }
        self.dealers.insert((total, shoe), chances);
        chances
    }

    fn stand(&mut self, hand: CardCounts, shoe: CardCounts) -> f64 {
        let total = hand.total();
        if total.is_bust() {
            return -1.0;
        }
        let holes = self.hole_cards(shoe);
        let against = |(hole, chance): (Value, f64)| {
            if self.is_blackjack(hole) {
                return -chance;
            }
            if self.is_charlie(hand) {
                return chance;
            }
            let payoff = |dealer: u8| match total.best().cmp(&dealer) {
                Ordering::Greater => 1.0,
                Ordering::Equal => 0.0,
                Ordering::Less if dealer > 21 => 1.0,
                Ordering::Less => -1.0,
            };
            let odds = self.dealer(Total::from_iter([self.up, hole]), shoe - hole);
            let ev: f64 = (17..)
                .zip(odds)
                .map(|(dealer, chance)| chance * payoff(dealer))
                .sum();
            chance * ev
        };
        holes.into_iter().map(against).sum()
    }

    /// The value of a finished hand with `stake` bets on it.
    fn stop(
        &mut self,
        hand: CardCounts,
        shoe: CardCounts,
        stake: f64,
        another_stands: bool,
    ) -> f64 {
        let mut value = stake * self.stand(hand, shoe);
        if self.rules.hole_card == HoleCard::BustedBetsPlusOne && !hand.total().is_bust() {
            let taken = if another_stands { 0.0 } else { 1.0 };
            value += (stake - taken) * self.dealer_blackjack(shoe);
        }
        value
    }

    pub fn hit(&mut self, hand: CardCounts, shoe: CardCounts, another_stands: bool) -> f64 {
        if let Some(&known) = self.hits.get(&(hand, shoe, another_stands)) {
            return known;
        }
        let mut value = 0.0;
        for (card, chance) in self.draws(shoe) {
            let hand = hand + card;
            let shoe = shoe - card;
            let mut best = self.stop(hand, shoe, 1.0, another_stands);
            if hand.total().best() < 21 && !self.is_charlie(hand) {
                best = best.max(self.hit(hand, shoe, another_stands));
            }
            value += chance * best;
        }
        self.hits.insert((hand, shoe, another_stands), value);
        value
    }

    fn double(&mut self, hand: CardCounts, shoe: CardCounts, another_stands: bool) -> f64 {
        self.draws(shoe)
            .into_iter()
            .map(|(card, chance)| chance * self.stop(hand + card, shoe - card, 2.0, another_stands))
            .sum()
    }

    /// The values of standing, hitting and doubling, where allowed.
    fn unsplit_values(
        &mut self,
        hand: CardCounts,
        shoe: CardCounts,
        split: Option<Value>,
    ) -> Vec<(Action, f64)> {
        let total = hand.total();
        let another_stands = split.is_some();
        let mut values = vec![(Action::Stand, self.stop(hand, shoe, 1.0, another_stands))];
        if total.best() < 21
            && !self.is_charlie(hand)
            && (split != Some(Value::ACE) || self.rules.hit_split_aces)
        {
            values.push((Action::Hit, self.hit(hand, shoe, another_stands)));
            let lowest = match self.rules.double {
                DoubleOn::Any => None,
                DoubleOn::NineToEleven => Some(9),
                DoubleOn::TenToEleven => Some(10),
                DoubleOn::Eleven => Some(11),
            };
            let is_allowed =
                lowest.is_none_or(|lowest| !total.has_ace && (lowest..=11).contains(&total.hard));
            if hand.len() == 2 && is_allowed && (split.is_none() || self.rules.das) {
                values.push((Action::Double, self.double(hand, shoe, another_stands)));
            }
        }
        values
    }

    /// The value of this split hand and of those still waiting.
    fn split_hands(&mut self, split: Split, hand: CardCounts, shoe: CardCounts) -> f64 {
        if let Some(&known) = self.splits.get(&(split, hand, shoe)) {
            return known;
        }
        let value = if hand.len() == 1 {
            self.split_move(split, hand, shoe, Action::Hit)
        } else if hand.pair().is_some() && split.spare_hands > 0 {
            self.split_hands(
                Split {
                    waiting: split.waiting + 1,
                    spare_hands: split.spare_hands - 1,
                    ..split
                },
                split.card.into(),
                shoe,
            )
        } else if let Some(policy_shoe) = split.policy_shoe {
            let values =
                self.unsplit_values(hand, policy_shoe - (hand - split.card), Some(split.card));
            self.split_move(split, hand, shoe, Action::best_of(values).unwrap().0)
        } else {
            let values = self.unsplit_values(hand, shoe, Some(split.card));
            values
                .into_iter()
                .map(|(action, _)| self.split_move(split, hand, shoe, action))
                .fold(f64::MIN, f64::max)
        };
        self.splits.insert((split, hand, shoe), value);
        value
    }

    fn split_move(
        &mut self,
        split: Split,
        hand: CardCounts,
        shoe: CardCounts,
        action: Action,
    ) -> f64 {
        let stop = |plain: &mut Self, hand: CardCounts, shoe: CardCounts, stake: f64| {
            let mut value = plain.stop(hand, shoe, stake, split.another_stands);
            if split.waiting > 0 {
                let next = Split {
                    waiting: split.waiting - 1,
                    another_stands: split.another_stands || !hand.total().is_bust(),
                    ..split
                };
                value += plain.split_hands(next, split.card.into(), shoe);
            }
            value
        };
        if action == Action::Stand {
            return stop(self, hand, shoe, 1.0);
        }
        let draws = self.draws(shoe);
        let value = |(card, chance): (Value, f64)| match action {
            Action::Double => chance * stop(self, hand + card, shoe - card, 2.0),
            _ if (hand + card).total().is_bust() => {
                chance * stop(self, hand + card, shoe - card, 1.0)
            }
            _ => chance * self.split_hands(split, hand + card, shoe - card),
        };
        draws.into_iter().map(value).sum()
    }

    pub fn optimal_split(&mut self, card: Value, shoe: CardCounts) -> f64 {
        self.split_hands(
            Split {
                card,
                waiting: 1,
                spare_hands: 0,
                policy_shoe: None,
                another_stands: false,
            },
            card.into(),
            shoe,
        )
    }

    /// The value of each legal action, given that any peek has found nothing.
    fn after_peek(&mut self, hand: CardCounts, shoe: CardCounts) -> Vec<(Action, f64)> {
        let mut values = self.unsplit_values(hand, shoe, None);
        if let Some(card) = hand.pair().filter(|_| self.rules.max_hands.get() > 1) {
            let spare = if card == Value::ACE && !self.rules.resplit_aces {
                0
            } else {
                self.rules.max_hands.get() - 2
            };
            let mut value = |spare_hands| {
                self.split_hands(
                    Split {
                        card,
                        waiting: 1,
                        spare_hands,
                        policy_shoe: Some(shoe),
                        another_stands: false,
                    },
                    card.into(),
                    shoe,
                )
            };
            values.push((Action::Split, value(0).max(value(spare))));
        }
        if hand.len() == 2 && self.rules.surrender == Surrender::Late {
            let blackjack = if self.as_if_peeking() {
                0.0
            } else {
                self.dealer_blackjack(shoe)
            };
            values.push((Action::Surrender, -0.5 * (1.0 - blackjack) - blackjack));
        }
        values
    }

    pub fn before_peek(&self, value: f64, shoe: CardCounts) -> f64 {
        let blackjack = if self.as_if_peeking() {
            self.dealer_blackjack(shoe)
        } else {
            0.0
        };
        (1.0 - blackjack) * value - blackjack
    }

    /// The value of each legal action when it is chosen. The hand is not a blackjack.
    pub fn values(&mut self, hand: CardCounts, shoe: CardCounts) -> Vec<(Action, f64)> {
        let mut values = self.after_peek(hand, shoe);
        if self.is_before_peek(hand.len()) {
            for (_, value) in &mut values {
                *value = self.before_peek(*value, shoe);
            }
        }
        if hand.len() == 2 && self.surrenders_early() {
            values.push((Action::Surrender, -0.5));
        }
        values
    }

    /// The value of a starting hand before any peek. `shoe` is the cards that are left.
    fn starting_hand(&mut self, hand: CardCounts, shoe: CardCounts) -> f64 {
        if hand.total().best() == 21 {
            let payout = f64::from(self.rules.payout.tenths()) / 10.0;
            return payout * (1.0 - self.dealer_blackjack(shoe));
        }
        let (_, best) = Action::best_of(self.values(hand, shoe)).unwrap();
        if self.is_before_peek(2) {
            best
        } else {
            self.before_peek(best, shoe)
        }
    }

    pub fn edge(rules: Rules, shoe: CardCounts) -> f64 {
        let mut edge = 0.0;
        for up in shoe.values() {
            let mut plain = Self::new(rules, up);
            let after_up = shoe - up;
            for first in after_up.values() {
                let after_first = after_up - first;
                for second in after_first.values() {
                    let chance =
                        shoe.chance(up) * after_up.chance(first) * after_first.chance(second);
                    let hand = CardCounts::from_iter([first, second]);
                    edge += chance * plain.starting_hand(hand, after_first - second);
                }
            }
        }
        edge
    }
}
