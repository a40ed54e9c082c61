//! What the paper sampled, computed exactly.

use super::thresholds::{Held, showdown};
use super::{Ending, Model, Shares, Thresholds};
use crate::blackjack::odds::{self, Endings, HANDS, HandId, PerHand};
use crate::blackjack::{CardCounts, Decks, Value};
use crate::setting::Choice;

/// Why the player stopped drawing. A bust counts as reaching the total.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Stops {
    pub cards: f64,
    pub total: f64,
    pub both: f64,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct ExactCell {
    pub shares: Shares,
    pub stops: Stops,
    /// The chance to hold Nmax cards without a bust.
    pub holds_nmax: f64,
    /// The chance to hold Nmax cards and win.
    pub wins_with_nmax: f64,
}

/// All 100 strategies under one model.
#[derive(Debug, Clone, PartialEq)]
pub struct Study(Vec<ExactCell>);

/// The lowest score that a dealer can finish on, as the paper's does with two aces.
const LOWEST_SCORE: u8 = 12;

/// A hand that one deck can deal.
struct Dealt {
    id: HandId,
    held: Held,
    next_card: [f64; 10],
    if_stopped: Shares,
}

impl Study {
    pub fn compute(model: Model) -> Self {
        let hands = hands_of_one_deck(model);
        Self(
            Thresholds::sweep(model)
                .map(|thresholds| play(thresholds, &hands))
                .collect(),
        )
    }

    pub fn cell(&self, thresholds: Thresholds) -> &ExactCell {
        &self.0[thresholds.place()]
    }
}

fn hands_of_one_deck(model: Model) -> Vec<Dealt> {
    let deck = CardCounts::decks(Decks::clamped(1));
    let dealer = Endings::<10>::new(HandId::EMPTY, |hand| {
        match (hand.cards.into(), model.score(hand.cards.into())) {
            (held, _) if model.dealer_draws(held) => odds::Ending::Draws,
            (_, score @ LOWEST_SCORE..=21) => {
                odds::Ending::Stops(usize::from(score - LOWEST_SCORE))
            }
            _ => odds::Ending::Other,
        }
    });
    let hands: Vec<_> = HANDS
        .starting_at(HandId::EMPTY)
        .filter(|(_, hand)| deck.contains(hand.cards))
        .collect();
    let dealers_deck = if model.withholds_a_ten() {
        deck - Value::TEN
    } else {
        deck
    };
    let shoes: Vec<CardCounts> = hands
        .iter()
        .map(|(_, hand)| dealers_deck - hand.cards)
        .collect();

    let dealt = |((id, hand), scores): ((HandId, &odds::ListedHand), [f64; 10])| {
        let held = hand.cards.into();
        let mut if_stopped = Shares::default();
        let bust = 1.0 - scores.iter().sum::<f64>();
        for (dealer, chance) in (LOWEST_SCORE..).zip(scores.into_iter().chain([bust])) {
            if_stopped[showdown(model.score(held), dealer)] += chance;
        }
        let left = deck - hand.cards;
        Dealt {
            id,
            held,
            next_card: Value::ALL.map(|card| left.chance(card)),
            if_stopped,
        }
    };
    hands
        .into_iter()
        .zip(dealer.chances(&shoes))
        .map(dealt)
        .collect()
}

fn play(thresholds: Thresholds, hands: &[Dealt]) -> ExactCell {
    let mut cell = ExactCell::default();
    let mut reach = PerHand::filled(0.0);
    reach[HandId::EMPTY] = 1.0;
    for hand in hands {
        let chance = reach[hand.id];
        if chance == 0.0 {
            continue;
        }
        if !thresholds.player_draws(hand.held) {
            cell.stop(thresholds, hand.held, chance, &hand.if_stopped);
            continue;
        }
        for card in Value::ALL {
            let chance = chance * hand.next_card[card.index()];
            match HANDS[hand.id].after(card) {
                HandId::BUST => {
                    cell.shares[Ending::LossBust] += chance;
                    *cell.stops.reason(thresholds, hand.held.plus(card)) += chance;
                }
                next => reach[next] += chance,
            }
        }
    }
    cell
}

impl ExactCell {
    fn stop(&mut self, thresholds: Thresholds, held: Held, chance: f64, outcomes: &Shares) {
        for ending in Ending::all() {
            self.shares[ending] += chance * outcomes[ending];
        }
        *self.stops.reason(thresholds, held) += chance;
        if thresholds.has_cards(held) {
            self.holds_nmax += chance * (1.0 - outcomes[Ending::LossBust]);
            self.wins_with_nmax += chance * outcomes.win();
        }
    }
}

impl Stops {
    pub const fn labelled(&self) -> [(&'static str, f64); 3] {
        [
            ("cards", self.cards),
            ("total", self.total),
            ("both", self.both),
        ]
    }

    fn reason(&mut self, thresholds: Thresholds, held: Held) -> &mut f64 {
        match (thresholds.has_cards(held), thresholds.has_total(held)) {
            (true, true) => &mut self.both,
            (true, false) => &mut self.cards,
            (false, _) => &mut self.total,
        }
    }
}
