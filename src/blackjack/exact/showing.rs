//! The card that the dealer is showing, with all else that stays fixed while a hand is played against it.

use super::dealer::Showdown;
use super::{PeekCondition, Unplayable};
use crate::blackjack::odds::{HANDS, HandId};
use crate::blackjack::rules::BET;
use crate::blackjack::{CardCounts, DealerFinish, PlayerFinish, Position, Rules, Value};

#[derive(Debug, Clone, Copy)]
pub struct UpCardContext {
    pub rules: Rules,
    pub up: Value,
    /// The unseen cards together with the hand's own, so that it does not change as the hand grows.
    pub pool: CardCounts,
}

impl UpCardContext {
    pub fn unseen(&self, hand: HandId) -> CardCounts {
        self.pool - HANDS[hand].cards
    }

    #[must_use]
    pub fn without(self, card: Value) -> Self {
        Self {
            pool: self.pool - card,
            ..self
        }
    }

    pub(super) fn showdowns(&self, hands: &[HandId]) -> Result<Vec<Showdown>, Unplayable> {
        let listed = &*HANDS;
        let shoes: Vec<CardCounts> = hands
            .iter()
            .map(|&id| self.pool - listed[id].cards)
            .collect();
        let finishes: Vec<_> = hands
            .iter()
            .map(|&id| self.rules.finish(listed[id].total, listed[id].len))
            .collect();
        Showdown::of_each(self.rules.soft17, self.up, &shoes, &finishes)
    }

    pub fn dealer_blackjack(&self, unseen: CardCounts) -> f64 {
        self.up
            .blackjack_partner()
            .map_or(0.0, |card| unseen.chance(card))
    }

    /// What an added stake gets back. The engine lets a dealer blackjack take every stake, which the rules may not.
    pub fn refund(&self, unseen: CardCounts) -> f64 {
        if self.rules.blackjack_takes_added_stakes() {
            0.0
        } else {
            self.dealer_blackjack(unseen)
        }
    }

    /// The value of a blackjack or a surrender before any peek. Only a dealer blackjack can change it.
    pub fn unplayed(&self, hand: PlayerFinish, unseen: CardCounts) -> f64 {
        self.unplayed_against(hand, self.dealer_blackjack(unseen))
    }

    pub(super) fn unplayed_against(&self, hand: PlayerFinish, dealer_blackjack: f64) -> f64 {
        let [usual, against_blackjack] = [DealerFinish::Total(21), DealerFinish::Blackjack]
            .map(|dealer| f64::from(self.rules.pays(hand, dealer)) / f64::from(BET));
        usual + (against_blackjack - usual) * dealer_blackjack
    }

    pub(super) fn basis(&self, position: &Position) -> Result<PeekCondition, Unplayable> {
        if position.is_after_peek() {
            PeekCondition::without_blackjack(self.dealer_blackjack(position.unseen))
        } else {
            Ok(PeekCondition::BEFORE_PEEK)
        }
    }

    /// Each two-card hand that the pool can deal, with its chance.
    pub fn openings(&self) -> impl Iterator<Item = (HandId, f64)> {
        let pool = self.pool;
        let pairs = pool
            .values()
            .flat_map(move |low| (pool - low).values().map(move |high| (low, high)));
        pairs
            .filter(|(low, high)| low <= high)
            .map(move |(low, high)| {
                let orders = if low == high { 1.0 } else { 2.0 };
                (
                    HANDS.find([low, high]),
                    orders * pool.chance(low) * (pool - low).chance(high),
                )
            })
    }
}
