//! What stays fixed while a hand is played: the rules, the up-card and the pool of cards.

use rayon::prelude::*;

use super::dealer::Showdown;
use super::{PeekCondition, UnplayableError};
use crate::blackjack::odds::{HANDS, HandId};
use crate::blackjack::rules::BET;
use crate::blackjack::{CardCounts, DealerFinish, PlayerFinish, Position, Rules, Value};

/// A round takes at least two cards for the player and two for the dealer.
const MIN_CARDS_FOR_A_ROUND: u16 = 4;

/// The dealer's up-card, the rules, and the cards that play draws from.
#[derive(Debug, Clone, Copy)]
pub struct UpCardContext {
    pub rules: Rules,
    pub up: Value,
    /// The unseen cards together with the hand's own, so that it does not change as the hand grows.
    pub pool: CardCounts,
    /// The chance that no other hand of the box stands. It is 1 without a split, and matters only under BB+1.
    pub others_bust: f64,
}

impl UpCardContext {
    /// The context of a hand that has its box to itself.
    pub const fn new(rules: Rules, up: Value, pool: CardCounts) -> Self {
        Self {
            rules,
            up,
            pool,
            others_bust: 1.0,
        }
    }

    /// Calls `solve` in parallel for each up-card that `shoe` holds, and returns the results in the
    /// order of [`Value::UP_CARDS`]. Fails if `solve` does, or if the shoe cannot deal a round.
    pub fn map_up_cards<T: Send>(
        rules: &Rules,
        shoe: CardCounts,
        solve: impl Fn(Self) -> Result<T, UnplayableError> + Sync,
    ) -> Result<Vec<T>, UnplayableError> {
        if shoe.len() < MIN_CARDS_FOR_A_ROUND {
            return Err(UnplayableError::Exhausted);
        }
        let context_for = |up| Self::new(*rules, up, shoe - up);
        Value::UP_CARDS
            .into_par_iter()
            .with_max_len(1)
            .filter(|&up| shoe[up] > 0)
            .map(|up| solve(context_for(up)))
            .collect()
    }

    /// The cards that are unseen while the player holds `hand`.
    pub fn unseen(&self, hand: HandId) -> CardCounts {
        self.pool - HANDS[hand].cards
    }

    /// The same context with one `card` taken out of the pool.
    #[must_use]
    pub fn without(self, card: Value) -> Self {
        Self {
            pool: self.pool - card,
            ..self
        }
    }

    /// How each of `hands` fares if it stands. Fails if the dealer could run out of cards.
    pub(super) fn showdowns(&self, hands: &[HandId]) -> Result<Vec<Showdown>, UnplayableError> {
        let all_hands = &*HANDS;
        let finish_and_shoe = |&id: &HandId| {
            let hand = &all_hands[id];
            (
                self.rules.finish(hand.total, hand.len),
                self.pool - hand.cards,
            )
        };
        Showdown::for_hands(
            self.rules.soft17,
            self.up,
            hands.iter().map(finish_and_shoe),
        )
    }

    /// The chance that the dealer's second card, drawn from `unseen`, makes a blackjack.
    pub fn dealer_blackjack_chance(&self, unseen: CardCounts) -> f64 {
        match self.up.blackjack_partner() {
            Some(card) => unseen.chance(card),
            None => 0.0,
        }
    }

    /// The EV to add back for each extra bet staked by doubling or splitting.
    ///
    /// The engine lets a dealer blackjack take every stake, but the rules may let it take only the
    /// original bet.
    pub fn refund(&self, unseen: CardCounts) -> f64 {
        if self.rules.blackjack_takes_original_bet_only() {
            self.dealer_blackjack_chance(unseen)
        } else {
            0.0
        }
    }

    /// The EV to add back under BB+1 for a hand that stands with `stake` bets on it.
    ///
    /// A dealer blackjack returns all of them, except for one if no other hand of the box stands.
    pub fn standing_refund(&self, unseen: CardCounts, stake: f64) -> f64 {
        if self.rules.blackjack_takes_busted_bets_plus_one() {
            self.dealer_blackjack_chance(unseen) * (stake - self.others_bust)
        } else {
            0.0
        }
    }

    /// What doubling `hand` gets back, beyond twice the refund of a hand that stands with one bet.
    pub fn double_refund(&self, hand: HandId) -> f64 {
        let unseen = self.unseen(hand);
        if !self.rules.blackjack_takes_busted_bets_plus_one() {
            return self.refund(unseen);
        }

        let mut refund = 0.0;
        for card in unseen.values() {
            if HANDS[hand].after(card) != HandId::BUST {
                let left = unseen - card;
                let extra = self.standing_refund(left, 2.0) - 2.0 * self.standing_refund(left, 1.0);
                refund += unseen.chance(card) * extra;
            }
        }
        refund
    }

    /// The EV of a blackjack or a surrender, before any peek.
    pub fn unplayed_ev(&self, finish: PlayerFinish, unseen: CardCounts) -> f64 {
        self.unplayed_ev_given(finish, self.dealer_blackjack_chance(unseen))
    }

    /// The EV of a blackjack or a surrender, given the chance of a dealer blackjack. Nothing else
    /// about the dealer's hand changes what these are paid.
    pub(super) fn unplayed_ev_given(&self, finish: PlayerFinish, blackjack_chance: f64) -> f64 {
        let payoff = |dealer| f64::from(self.rules.pays(finish, dealer)) / f64::from(BET);
        let usual = payoff(DealerFinish::Total(21));
        let against_blackjack = payoff(DealerFinish::Blackjack);
        usual + (against_blackjack - usual) * blackjack_chance
    }

    /// What the player at `position` knows from the peek. Fails if it had to find a blackjack.
    pub(super) fn peek_condition(
        &self,
        position: &Position,
    ) -> Result<PeekCondition, UnplayableError> {
        if position.is_after_peek() {
            PeekCondition::after_peek(self.dealer_blackjack_chance(position.unseen))
        } else {
            Ok(PeekCondition::BEFORE_PEEK)
        }
    }

    /// Each two-card hand that the pool can deal, with its chance.
    pub fn starting_hands(&self) -> impl Iterator<Item = (HandId, f64)> {
        let pool = self.pool;
        pool.values().flat_map(move |low| {
            let high_cards = (pool - low).values().filter(move |&high| low <= high);
            high_cards.map(move |high| (HANDS.find([low, high]), deal_chance(pool, low, high)))
        })
    }
}

/// The chance that the first two cards from `pool` are `low` and `high`, in either order.
fn deal_chance(pool: CardCounts, low: Value, high: Value) -> f64 {
    let orderings = if low == high { 1.0 } else { 2.0 };
    orderings * pool.chance(low) * (pool - low).chance(high)
}
