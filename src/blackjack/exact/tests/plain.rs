//! The oracle: blackjack's recursion written as plainly as possible, one card at a time.
//!
//! It shares no method with the engine. It conditions on the peek card by card, and it plays every
//! split hand in turn from the cards that the one before left.

use std::collections::HashMap;

use crate::blackjack::rules::options::{DoubleOn, HoleCard, Soft17, Surrender};
use crate::blackjack::{Action, CardCounts, Rules, Total, Value};

/// Where a split stands, apart from the cards.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Split {
    card: Value,
    waiting: u8,
    spare_hands: u8,
    /// The shoe for which each hand's play is best; none to play both hands for their joint best.
    policy_shoe: Option<CardCounts>,
}

pub struct Plain {
    rules: Rules,
    up: Value,
    dealers: HashMap<(Total, CardCounts), [f64; 6]>,
    hits: HashMap<(CardCounts, CardCounts), f64>,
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

    /// Whether a dealer blackjack takes one bet whatever is played, so that play can be valued without it.
    fn as_if_peeking(&self) -> bool {
        self.rules.hole_card != HoleCard::None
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
    fn holes(&self, shoe: CardCounts) -> Vec<(Value, f64)> {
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
        let holes = self.holes(shoe);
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
            return std::array::from_fn(|index| {
                f64::from(index + 17 == usize::from(total.best().min(22)))
            });
        }
        if let Some(&known) = self.dealers.get(&(total, shoe)) {
            return known;
        }
        assert!(shoe.len() > 0, "the test's shoe is too thin");
        let mut chances = [0.0; 6];
        for card in shoe.values() {
            for (sum, chance) in chances
                .iter_mut()
                .zip(self.dealer(total.plus(card), shoe - card))
            {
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
        let holes = self.holes(shoe);
        let against = |(hole, chance): (Value, f64)| {
            if self.is_blackjack(hole) {
                return -chance;
            }
            if self.is_charlie(hand) {
                return chance;
            }
            let result = |dealer: u8| {
                if dealer > 21 {
                    1.0
                } else {
                    f64::from(total.best().cmp(&dealer) as i8)
                }
            };
            chance
                * (17..)
                    .zip(self.dealer(Total::from_iter([self.up, hole]), shoe - hole))
                    .map(|(dealer, chance)| chance * result(dealer))
                    .sum::<f64>()
        };
        holes.into_iter().map(against).sum()
    }

    fn hit(&mut self, hand: CardCounts, shoe: CardCounts) -> f64 {
        if let Some(&known) = self.hits.get(&(hand, shoe)) {
            return known;
        }
        let mut value = 0.0;
        for (card, chance) in self.draws(shoe) {
            let (hand, shoe) = (hand + card, shoe - card);
            let (stand, is_done) = (
                self.stand(hand, shoe),
                hand.total().best() >= 21 || self.is_charlie(hand),
            );
            value += chance
                * if is_done {
                    stand
                } else {
                    stand.max(self.hit(hand, shoe))
                };
        }
        self.hits.insert((hand, shoe), value);
        value
    }

    fn double(&mut self, hand: CardCounts, shoe: CardCounts) -> f64 {
        self.draws(shoe)
            .into_iter()
            .map(|(card, chance)| 2.0 * chance * self.stand(hand + card, shoe - card))
            .sum()
    }

    /// The values of standing, hitting and doubling, where allowed.
    fn simple(
        &mut self,
        hand: CardCounts,
        shoe: CardCounts,
        split: Option<Value>,
    ) -> Vec<(Action, f64)> {
        let total = hand.total();
        let mut values = vec![(Action::Stand, self.stand(hand, shoe))];
        if total.best() < 21
            && !self.is_charlie(hand)
            && (split != Some(Value::ACE) || self.rules.hit_split_aces)
        {
            values.push((Action::Hit, self.hit(hand, shoe)));
            let lowest = match self.rules.double {
                DoubleOn::Any => None,
                DoubleOn::NineToEleven => Some(9),
                DoubleOn::TenToEleven => Some(10),
            };
            let is_allowed =
                lowest.is_none_or(|lowest| !total.has_ace && (lowest..=11).contains(&total.hard));
            if hand.len() == 2 && is_allowed && (split.is_none() || self.rules.das) {
                values.push((Action::Double, self.double(hand, shoe)));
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
            let values = self.simple(hand, policy_shoe - (hand - split.card), Some(split.card));
            self.split_move(split, hand, shoe, Action::best_of(values).unwrap().0)
        } else {
            let values = self.simple(hand, shoe, Some(split.card));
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
            let next = split
                .waiting
                .checked_sub(1)
                .map(|waiting| Split { waiting, ..split });
            stake * plain.stand(hand, shoe)
                + next.map_or(0.0, |next| plain.split_hands(next, split.card.into(), shoe))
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
            },
            card.into(),
            shoe,
        )
    }

    /// The value of each legal action, given that any peek has found nothing.
    fn after_peek(&mut self, hand: CardCounts, shoe: CardCounts) -> Vec<(Action, f64)> {
        let mut values = self.simple(hand, shoe, None);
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
        let values = self.after_peek(hand, shoe);
        let is_early = self.is_before_peek(hand.len());
        let known = |(action, value)| {
            (
                action,
                if is_early {
                    self.before_peek(value, shoe)
                } else {
                    value
                },
            )
        };
        let surrender =
            (hand.len() == 2 && self.surrenders_early()).then_some((Action::Surrender, -0.5));
        values.into_iter().map(known).chain(surrender).collect()
    }

    pub fn edge(rules: Rules, shoe: CardCounts) -> f64 {
        let mut edge = 0.0;
        for up in shoe.values() {
            let mut plain = Self::new(rules, up);
            for (first, second) in (shoe - up).values().flat_map(|first| {
                (shoe - up - first)
                    .values()
                    .map(move |second| (first, second))
            }) {
                let (hand, rest) = (
                    CardCounts::from_iter([first, second]),
                    shoe - up - first - second,
                );
                let value = if hand.total().best() == 21 {
                    f64::from(rules.payout.tenths()) / 10.0 * (1.0 - plain.dealer_blackjack(rest))
                } else {
                    let best = Action::best_of(plain.values(hand, rest)).unwrap().1;
                    if plain.is_before_peek(2) {
                        best
                    } else {
                        plain.before_peek(best, rest)
                    }
                };
                edge += shoe.chance(up)
                    * (shoe - up).chance(first)
                    * (shoe - up - first).chance(second)
                    * value;
            }
        }
        edge
    }
}
