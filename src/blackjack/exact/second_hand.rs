//! The EV of the second hand of an optimal split, for each set of cards that the first may take.
//!
//! Solving the second hand afresh after each first hand would repeat a great deal of work. Its EV
//! depends only on its own total and on the set of cards that the two hands have drawn between
//! them, whichever hand drew which. So each such set is solved once:
//!
//! 1. A forward pass, from the smallest sets up, finds the sets that can arise and the totals that
//!    the second hand can have with each. The sets of one size make a *layer*.
//! 2. A backward pass solves each layer from the layer that is one card larger. The EVs of only
//!    two layers are in memory at once.

use std::array;
use std::collections::BTreeMap;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::second_hand_states::{DrawnCards, HandState, ReachableStates, TOTAL_COUNT, total_index};
use super::{DealerOdds, SplitHand, UnplayableError};
use crate::blackjack::odds::HANDS;
use crate::blackjack::{Action, CardCounts, Total, Value};

/// How many shoes one parallel task finds the dealer's odds for. It was chosen by judgement: larger
/// tasks have less overhead, and smaller ones share the work more evenly.
const SHOES_PER_TASK: usize = 1024;

/// The sets of drawn cards of one size, each with the states that can arise with it.
type Layer<const SIZES: usize> = Vec<(DrawnCards, ReachableStates<SIZES>)>;

/// The second hand's EVs with one set of cards drawn. Only those of reachable states are filled in.
#[derive(Debug)]
struct SetEvs<const SIZES: usize> {
    dealer: DealerOdds,
    /// What BB+1 returns to a doubled hand that ends here, for each of its bets.
    double_refund: f64,
    /// The EV when it may only hit or stand, by its extra cards and then by its total.
    hit_or_stand: [[f64; TOTAL_COUNT]; SIZES],
    /// The EV of two cards, which may be allowed to double, by the second card.
    two_cards: [f64; 10],
    /// The EV before the second card.
    one_card: f64,
}

impl<const SIZES: usize> SetEvs<SIZES> {
    fn hit_or_stand_ev(&self, hand: HandState) -> f64 {
        self.hit_or_stand[hand.extra_cards][total_index(hand.total)]
    }
}

/// The EVs for every set of a layer.
#[derive(Default)]
struct SolvedLayer<const SIZES: usize> {
    evs: Vec<SetEvs<SIZES>>,
    /// Where each set is in `evs`.
    indices: FxHashMap<DrawnCards, usize>,
}

impl<const SIZES: usize> SolvedLayer<SIZES> {
    fn get(&self, drawn: DrawnCards) -> Option<&SetEvs<SIZES>> {
        let index = *self.indices.get(&drawn)?;
        Some(&self.evs[index])
    }
}

/// The next card to be drawn. Both arrays are indexed by its value.
struct NextCard<'a, const SIZES: usize> {
    chances: [f64; 10],
    /// The EVs once it is drawn. They are there for every card that can come without a bust.
    evs_after: [Option<&'a SetEvs<SIZES>>; 10],
}

impl<const SIZES: usize> NextCard<'_, SIZES> {
    /// The average of `ev` over the card that a hand of `total` draws. A bust counts as -1.
    fn average(&self, total: Total, ev: impl Fn(&SetEvs<SIZES>, Value) -> f64) -> f64 {
        // Measuring each EV from -1 makes the busts add nothing, so they can be skipped.
        let mut gain_over_bust = 0.0;
        for &card in safe_cards(total.hard) {
            if let Some(evs) = self.evs_after[card.index()] {
                gain_over_bust += self.chances[card.index()] * (1.0 + ev(evs, card));
            }
        }
        gain_over_bust - 1.0
    }
}

/// The cards that do not bust a hand of this hard total.
#[inline]
fn safe_cards(hard_total: u8) -> &'static [Value] {
    let count = usize::from(21 - hard_total).min(Value::ALL.len());
    &Value::ALL[..count]
}

/// The solver for the second hand. It tells `SIZES` sizes of hand apart, from two cards up. Only a
/// Charlie needs more than one.
pub struct SecondHand<'a, const SIZES: usize> {
    split: &'a SplitHand,
    /// The cards that are unseen at the moment of the split.
    unseen: CardCounts,
    /// The total of the pair card alone.
    start: Total,
    /// Whether the hand may double, by its second card.
    may_double: [bool; 10],
}

impl<'a, const SIZES: usize> SecondHand<'a, SIZES> {
    pub fn new(split: &'a SplitHand) -> Self {
        let root = &HANDS[split.root()];
        Self {
            split,
            unseen: split.context.unseen(split.root()),
            start: root.total,
            may_double: root.next.map(|id| split.allows(id, Action::Double)),
        }
    }

    /// The second hand's EV after each of `first_hand_ends`, with its bet refunded where the rules
    /// say so. Fails if the dealer could run out of cards.
    pub fn evs_after(
        &self,
        first_hand_ends: impl Iterator<Item = DrawnCards>,
    ) -> Result<FxHashMap<DrawnCards, f64>, UnplayableError> {
        let mut evs_by_end = FxHashMap::default();
        let mut solved = SolvedLayer::default();
        for layer in self.layers(first_hand_ends).into_iter().rev() {
            solved = self.solve_layer(&layer, &solved)?;
            for ((drawn, states), evs) in layer.iter().zip(&solved.evs) {
                if states.ends_first_hand {
                    evs_by_end.insert(*drawn, evs.one_card);
                }
            }
        }
        Ok(evs_by_end)
    }

    fn may_draw(&self, hand: HandState) -> bool {
        let rules = &self.split.context.rules;
        rules.may_draw(hand.total, hand.card_count(), Some(self.split.pair_card))
    }

    fn two_card_hand(&self, second_card: Value) -> HandState {
        HandState {
            total: self.start.plus(second_card),
            extra_cards: 0,
        }
    }

    fn after_hit(hand: HandState, card: Value) -> HandState {
        HandState {
            total: hand.total.plus(card),
            extra_cards: (hand.extra_cards + 1).min(SIZES - 1),
        }
    }

    /// The forward pass: every set of drawn cards that can arise, in layers from the smallest up.
    fn layers(&self, first_hand_ends: impl Iterator<Item = DrawnCards>) -> Vec<Layer<SIZES>> {
        let mut pending_by_size: BTreeMap<u16, FxHashMap<DrawnCards, ReachableStates<SIZES>>> =
            BTreeMap::new();
        for drawn in first_hand_ends {
            let sets = pending_by_size.entry(drawn.counts().len()).or_default();
            sets.entry(drawn).or_default().ends_first_hand = true;
        }

        let mut layers = Vec::new();
        while let Some((size, sets)) = pending_by_size.pop_first() {
            for (&drawn, &states) in &sets {
                let states_by_card = self.states_after_each_card(states);
                let unseen = self.unseen - drawn.counts();
                for card in unseen.values() {
                    let next_states = &states_by_card[card.index()];
                    if next_states.has_hands() {
                        let larger_sets = pending_by_size.entry(size + 1).or_default();
                        let known_states = larger_sets.entry(drawn.plus(card)).or_default();
                        known_states.insert_all(next_states);
                    }
                }
            }

            let mut layer = Vec::from_iter(sets);
            layer.sort_unstable_by_key(|&(drawn, _)| drawn);
            layers.push(layer);
        }
        layers
    }

    /// The states that `states` lead to when the second hand draws each value without a bust.
    fn states_after_each_card(
        &self,
        states: ReachableStates<SIZES>,
    ) -> [ReachableStates<SIZES>; 10] {
        let mut by_card = [ReachableStates::default(); 10];
        for hand in states.hands().filter(|&hand| self.may_draw(hand)) {
            for &card in safe_cards(hand.total.hard) {
                by_card[card.index()].insert(Self::after_hit(hand, card));
            }
        }
        if states.ends_first_hand {
            for &card in safe_cards(self.start.hard) {
                by_card[card.index()].insert(self.two_card_hand(card));
            }
        }
        by_card
    }

    /// One step of the backward pass: solves `layer`, given the layer that is one card `larger`.
    fn solve_layer(
        &self,
        layer: &Layer<SIZES>,
        larger: &SolvedLayer<SIZES>,
    ) -> Result<SolvedLayer<SIZES>, UnplayableError> {
        let shoes: Vec<CardCounts> = layer
            .iter()
            .map(|(drawn, _)| self.unseen - drawn.counts())
            .collect();
        let dealer_odds = self.dealer_odds(&shoes)?;

        let evs = (layer, &shoes, dealer_odds)
            .into_par_iter()
            .map(|(&(drawn, states), &unseen, dealer)| {
                let next_card = self.next_card(drawn, states, unseen, larger);
                self.solve_set(states, unseen, dealer, &next_card)
            })
            .collect();
        let indices = layer
            .iter()
            .enumerate()
            .map(|(index, &(drawn, _))| (drawn, index))
            .collect();
        Ok(SolvedLayer { evs, indices })
    }

    fn dealer_odds(&self, shoes: &[CardCounts]) -> Result<Vec<DealerOdds>, UnplayableError> {
        let context = &self.split.context;
        let chunks = shoes
            .par_chunks(SHOES_PER_TASK)
            .map(|chunk| DealerOdds::for_shoes(context.rules.soft17, context.up, chunk))
            .collect::<Result<Vec<_>, _>>()?;
        Ok(chunks.concat())
    }

    /// Looks up the sets that are one card larger than `drawn`, once for all of its states.
    fn next_card<'l>(
        &self,
        drawn: DrawnCards,
        states: ReachableStates<SIZES>,
        unseen: CardCounts,
        larger: &'l SolvedLayer<SIZES>,
    ) -> NextCard<'l, SIZES> {
        // A card that busts the lowest total busts them all, and needs no look-up.
        let mut evs_after = [None; 10];
        for &card in safe_cards(self.min_hard_total(states)) {
            evs_after[card.index()] = larger.get(drawn.plus(card));
        }

        let cards_left = f64::from(unseen.len().max(1));
        NextCard {
            chances: array::from_fn(|index| f64::from(unseen[Value::ALL[index]]) / cards_left),
            evs_after,
        }
    }

    /// The lowest hard total that the second hand can have in `states`.
    fn min_hard_total(&self, states: ReachableStates<SIZES>) -> u8 {
        if states.ends_first_hand {
            // The pair card alone is lower than any hand that it can become.
            return self.start.hard;
        }
        let hard_totals = states.hands().map(|hand| hand.total.hard);
        hard_totals.min().unwrap_or(21)
    }

    /// Values each of the second hand's `states` with one set of cards drawn.
    fn solve_set(
        &self,
        states: ReachableStates<SIZES>,
        unseen: CardCounts,
        dealer: DealerOdds,
        next_card: &NextCard<'_, SIZES>,
    ) -> SetEvs<SIZES> {
        let context = &self.split.context;
        let rules = &context.rules;
        let refund = context.refund(unseen);
        let standing_refund = context.standing_refund(unseen, 1.0);
        let mut evs = SetEvs {
            dealer,
            double_refund: context.standing_refund(unseen, 2.0) / 2.0,
            hit_or_stand: [[0.0; TOTAL_COUNT]; SIZES],
            two_cards: [0.0; 10],
            one_card: 0.0,
        };

        // Every hand may stand, and most may hit.
        for hand in states.hands() {
            let finish = rules.finish(hand.total, hand.card_count());
            let mut ev = dealer.stand_ev(finish) + standing_refund;
            if self.may_draw(hand) {
                let hit_ev = next_card.average(hand.total, |after, card| {
                    after.hit_or_stand_ev(Self::after_hit(hand, card))
                });
                ev = ev.max(hit_ev);
            }
            evs.hit_or_stand[hand.extra_cards][total_index(hand.total)] = ev;
        }

        // A hand of two cards may also be allowed to double, which ends it on three.
        for second_card in Value::ALL {
            let hand = self.two_card_hand(second_card);
            if !states.contains(hand) {
                continue;
            }
            let mut ev = evs.hit_or_stand_ev(hand);
            if self.may_double[second_card.index()] {
                let ev_per_bet = next_card.average(hand.total, |after, card| {
                    let finish = rules.finish(hand.total.plus(card), 3);
                    after.dealer.stand_ev(finish) + after.double_refund
                });
                ev = ev.max(2.0 * ev_per_bet + refund);
            }
            evs.two_cards[second_card.index()] = ev;
        }

        // The pair card alone has to draw.
        if states.ends_first_hand {
            let ev = next_card.average(self.start, |after, card| after.two_cards[card.index()]);
            evs.one_card = ev + refund;
        }
        evs
    }
}
