//! The exact chances of what the paper sampled, summed over every hand that one deck can deal.

use super::rules::{HandSummary, showdown};
use super::{Ending, Model, Shares, Thresholds};
use crate::blackjack::odds::{self, HANDS, HandId, OutcomeFormula, PerHand};
use crate::blackjack::{CardCounts, Decks, Value};
use crate::setting::Choice;

/// The lowest score that a dealer can finish on, as the paper's does with two aces.
const MIN_DEALER_SCORE: u8 = 12;
/// The number of scores from that one up to 21.
const DEALER_SCORES: usize = 10;

/// The chance of each reason for the player to stop drawing. A bust counts as reaching Pmax.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct StopReasons {
    /// The hand reached Nmax cards, but not Pmax.
    pub cards: f64,
    /// The hand reached Pmax, but not Nmax cards.
    pub total: f64,
    pub both: f64,
}

impl StopReasons {
    pub const fn labelled(&self) -> [(&'static str, f64); 3] {
        [
            ("cards", self.cards),
            ("total", self.total),
            ("both", self.both),
        ]
    }

    /// Adds the chance of stopping on a hand to the reason for that.
    fn add(&mut self, thresholds: Thresholds, hand: HandSummary, chance: f64) {
        match (thresholds.reaches_nmax(hand), thresholds.reaches_pmax(hand)) {
            (true, true) => self.both += chance,
            (true, false) => self.cards += chance,
            (false, _) => self.total += chance,
        }
    }
}

/// The exact results of one strategy.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct ExactResults {
    pub shares: Shares,
    pub stop_reasons: StopReasons,
    /// The chance to hold Nmax cards without a bust.
    pub holds_nmax: f64,
    /// The chance to hold Nmax cards and win.
    pub wins_with_nmax: f64,
}

impl ExactResults {
    /// Follows the chance of reaching each hand forward from the empty hand. In `hands`, each hand
    /// comes before those that it can become.
    fn solve(thresholds: Thresholds, hands: &[PlayerHand]) -> Self {
        let mut results = Self::default();
        let mut reach_chances = PerHand::filled(0.0);
        reach_chances[HandId::EMPTY] = 1.0;

        for hand in hands {
            let reach_chance = reach_chances[hand.id];
            if reach_chance == 0.0 {
                continue;
            }
            if !thresholds.player_draws(hand.summary) {
                results.add_stop(thresholds, hand, reach_chance);
                continue;
            }

            for card in Value::ALL {
                let chance = reach_chance * hand.next_card_chances[card.index()];
                match HANDS[hand.id].after(card) {
                    HandId::BUST => results.add_bust(thresholds, hand.summary.plus(card), chance),
                    next => reach_chances[next] += chance,
                }
            }
        }
        results
    }

    fn add_stop(&mut self, thresholds: Thresholds, hand: &PlayerHand, chance: f64) {
        let endings = &hand.endings_if_stopped;
        for ending in Ending::all() {
            self.shares[ending] += chance * endings[ending];
        }
        self.stop_reasons.add(thresholds, hand.summary, chance);

        if thresholds.reaches_nmax(hand.summary) {
            self.holds_nmax += chance * (1.0 - endings[Ending::LossBust]);
            self.wins_with_nmax += chance * endings.win();
        }
    }

    fn add_bust(&mut self, thresholds: Thresholds, hand: HandSummary, chance: f64) {
        self.shares[Ending::LossBust] += chance;
        self.stop_reasons.add(thresholds, hand, chance);
    }
}

/// The exact results of all 100 strategies under one model.
#[derive(Debug, Clone, PartialEq)]
pub struct Study(Vec<ExactResults>);

impl Study {
    pub fn compute(model: Model) -> Self {
        let hands = player_hands(model);
        let results =
            Thresholds::sweep(model).map(|thresholds| ExactResults::solve(thresholds, &hands));
        Self(results.collect())
    }

    pub fn results(&self, thresholds: Thresholds) -> &ExactResults {
        &self.0[thresholds.index()]
    }
}

/// A hand that the player can hold, with the chances that are the same for every strategy.
struct PlayerHand {
    id: HandId,
    summary: HandSummary,
    next_card_chances: [f64; 10],
    endings_if_stopped: Shares,
}

/// Every hand that one deck can deal.
fn player_hands(model: Model) -> Vec<PlayerHand> {
    let deck = CardCounts::decks(Decks::clamped(1));
    let listed_hands: Vec<_> = HANDS
        .starting_at(HandId::EMPTY)
        .filter(|(_, hand)| deck.contains(hand.cards))
        .collect();

    let dealers_deck = if model.withholds_a_ten() {
        deck - Value::TEN
    } else {
        deck
    };
    let decks_left: Vec<CardCounts> = listed_hands
        .iter()
        .map(|(_, hand)| dealers_deck - hand.cards)
        .collect();
    let dealer = OutcomeFormula::<DEALER_SCORES>::new(HandId::EMPTY, |hand| {
        dealer_ending(model, hand.cards.into())
    });

    let mut hands = Vec::with_capacity(listed_hands.len());
    for ((id, hand), dealer_chances) in listed_hands.into_iter().zip(dealer.chances(&decks_left)) {
        let summary = hand.cards.into();
        let cards_left = deck - hand.cards;
        hands.push(PlayerHand {
            id,
            summary,
            next_card_chances: Value::ALL.map(|card| cards_left.chance(card)),
            endings_if_stopped: ending_chances(model.score(summary), dealer_chances),
        });
    }
    hands
}

/// Whether the dealer draws to a hand, stops on one of the [`DEALER_SCORES`], or does neither.
fn dealer_ending(model: Model, hand: HandSummary) -> odds::DrawDecision {
    if model.dealer_draws(hand) {
        return odds::DrawDecision::Draws;
    }
    match model.score(hand) {
        score @ MIN_DEALER_SCORE..=21 => {
            odds::DrawDecision::Stops(usize::from(score - MIN_DEALER_SCORE))
        }
        _ => odds::DrawDecision::StopsUnlisted,
    }
}

/// The chance of each ending, given the chance of each of the dealer's scores. The rest is a bust.
fn ending_chances(player_score: u8, dealer_chances: [f64; DEALER_SCORES]) -> Shares {
    const BUST_SCORE: u8 = 22;

    let mut endings = Shares::default();
    for (dealer_score, chance) in (MIN_DEALER_SCORE..).zip(dealer_chances) {
        endings[showdown(player_score, dealer_score)] += chance;
    }
    endings[showdown(player_score, BUST_SCORE)] += 1.0 - dealer_chances.iter().sum::<f64>();
    endings
}
