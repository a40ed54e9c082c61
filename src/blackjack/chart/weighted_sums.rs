//! Averages over the hands that share a cell, and the cell that is made from them.

use super::Cell;
use crate::blackjack::exact::{PeekCondition, UpCardContext};
use crate::blackjack::odds::{HANDS, HandId};
use crate::blackjack::{Action, Value};

/// The factor by which a hand's weight shrinks when the chart steers play away from it.
///
/// It is not zero, so that such hands still decide the cells that no other hand reaches. Its size
/// was chosen by judgement, to be too small to sway any other cell.
pub const NEGLIGIBLE_WEIGHT: f64 = 1e-9;

/// Sums over some hands, with each hand weighted by how often it comes up.
#[derive(Debug, Default)]
pub struct WeightedSums {
    /// The sum of the weights themselves.
    pub weight: f64,
    dealer_blackjack_chance: f64,
    card_counts: [f64; 10],
    /// The EV of each action before any peek.
    pub evs: Vec<(Action, f64)>,
}

impl WeightedSums {
    /// Adds a hand, given the EV of each action that it may take.
    pub fn add(
        &mut self,
        context: &UpCardContext,
        id: HandId,
        weight: f64,
        evs: impl Iterator<Item = (Action, f64)>,
    ) {
        self.weight += weight;
        self.dealer_blackjack_chance +=
            weight * context.dealer_blackjack_chance(context.unseen(id));

        let cards = HANDS[id].cards;
        for card in Value::ALL {
            self.card_counts[card.index()] += weight * f64::from(cards[card]);
        }

        for (action, ev) in evs {
            match self.evs.iter_mut().find(|(known, _)| *known == action) {
                Some((_, sum)) => *sum += weight * ev,
                None => self.evs.push((action, weight * ev)),
            }
        }
    }

    /// The weighted sum of the EVs of `action`, which is 0 if no hand may take it.
    pub fn ev_sum(&self, action: Action) -> f64 {
        ev_or_zero(&self.evs, action)
    }

    /// The average EV of each action. If `is_after_peek`, it is given that the dealer has no
    /// blackjack, unless a blackjack is certain.
    pub fn average_evs(&self, is_after_peek: bool) -> Vec<(Action, f64)> {
        let peek = if is_after_peek {
            let blackjack_chance = self.dealer_blackjack_chance / self.weight;
            PeekCondition::after_peek(blackjack_chance).unwrap_or(PeekCondition::BEFORE_PEEK)
        } else {
            PeekCondition::BEFORE_PEEK
        };
        self.evs
            .iter()
            .map(|&(action, sum)| (action, peek.ev(sum / self.weight)))
            .collect()
    }

    /// The average number of cards of each value. All are zero if there are no hands.
    fn average_hand(&self) -> [f64; 10] {
        let weight = self.weight.max(f64::MIN_POSITIVE);
        self.card_counts.map(|count| count / weight)
    }
}

fn ev_or_zero(evs: &[(Action, f64)], action: Action) -> f64 {
    evs.iter()
        .find(|&&(known, _)| known == action)
        .map_or(0.0, |&(_, ev)| ev)
}

/// Whether `action` is one of the two that a hand of three cards or more may take.
pub fn is_hit_or_stand(action: Action) -> bool {
    matches!(action, Action::Stand | Action::Hit)
}

/// The sums for the hands of one cell. Hands of two cards are kept apart, since only they may
/// double, split or surrender.
#[derive(Debug, Default)]
pub struct CellSums {
    pub two_cards: WeightedSums,
    pub more_cards: WeightedSums,
}

impl CellSums {
    pub fn total_weight(&self) -> f64 {
        self.two_cards.weight + self.more_cards.weight
    }

    /// The cell that makes `plays` on these hands.
    pub fn to_cell(&self, context: &UpCardContext, plays: Vec<Action>) -> Cell {
        let rules = &context.rules;
        let peeks_first = rules.peeks_before_first_move(context.up);
        let two_card_evs = self.two_cards.average_evs(peeks_first);
        let mut more_card_evs = self.more_cards.average_evs(rules.peeks());
        let runner_up = self.runner_up(plays[0], &two_card_evs, &more_card_evs);

        // Leave out longer hands that the chart never leads to, unless the cell has no others.
        if self.more_cards.weight < NEGLIGIBLE_WEIGHT && !two_card_evs.is_empty() {
            more_card_evs.clear();
        }

        Cell {
            plays,
            hits_for_charlie_from: None,
            two_card_evs,
            more_card_evs,
            runner_up,
            frequency: [self.two_cards.weight, self.more_cards.weight],
            average_hands: [
                self.two_cards.average_hand(),
                self.more_cards.average_hand(),
            ],
        }
    }

    /// The action that comes closest to `best`, and the EV that it gives up. If there is no other
    /// action, it is `best` itself.
    fn runner_up(
        &self,
        best: Action,
        two_card_evs: &[(Action, f64)],
        more_card_evs: &[(Action, f64)],
    ) -> (Action, f64) {
        let lead_over = |other: Action| {
            let lead_in = |evs| ev_or_zero(evs, best) - ev_or_zero(evs, other);
            // Longer hands count only where they can choose between the two actions.
            let both_are_open = is_hit_or_stand(best) && is_hit_or_stand(other);
            let longer_share = if both_are_open || two_card_evs.is_empty() {
                self.more_cards.weight / self.total_weight()
            } else {
                0.0
            };
            (1.0 - longer_share) * lead_in(two_card_evs) + longer_share * lead_in(more_card_evs)
        };

        let relative_evs = two_card_evs
            .iter()
            .chain(more_card_evs)
            .filter(|&&(action, _)| action != best)
            .map(|&(action, _)| (action, -lead_over(action)));
        match Action::best_of(relative_evs) {
            Some((action, relative_ev)) => (action, (-relative_ev).max(0.0)),
            None => (best, 0.0),
        }
    }
}
