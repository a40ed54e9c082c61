//! One column of a chart, and how to play a hand by it.

use std::collections::BTreeMap;

use super::{Cell, Row};
use crate::blackjack::exact::Policy;
use crate::blackjack::odds::{HANDS, HandId};
use crate::blackjack::{Action, HandInPlay, Rules, Value};

/// The cells of a chart against one up-card.
#[derive(Debug, Clone, PartialEq)]
pub struct Column {
    pub up: Value,
    pub(super) rules: Rules,
    pub(super) cells: BTreeMap<Row, Cell>,
    /// The EV of a round against this up-card, before any peek.
    pub(super) ev: f64,
}

impl Column {
    /// A column without cells, which stands on every hand.
    pub(super) fn empty(rules: Rules, up: Value) -> Self {
        Self {
            up,
            rules,
            cells: BTreeMap::new(),
            ev: 0.0,
        }
    }

    /// The column as the other players know it: they hit for a Charlie only when one card short. A saved
    /// round is restored by playing their hands again, so their play must not change.
    #[must_use]
    pub fn for_other_players(mut self) -> Self {
        for cell in self.cells.values_mut() {
            if cell.hits_for_charlie_from.is_some() {
                cell.hits_for_charlie_from = Some(self.rules.charlie.cards() - 1);
            }
        }
        self
    }

    /// The cell for `row`, unless the shoe cannot deal such a hand.
    pub fn cell(&self, row: Row) -> Option<&Cell> {
        self.cells.get(&row)
    }

    /// The chart's plays that are legal for `hand`, in order of preference.
    pub fn preferences(&self, hand: HandInPlay) -> impl Iterator<Item = Action> {
        let mut charlie_plays: &[Action] = &[];
        let mut usual_plays: &[Action] = &[];
        if let Some(cell) = self.cell(Row::from_hand(hand, &self.rules)) {
            usual_plays = &cell.plays;
            if cell.hits_for_charlie(hand.cards.len() as u8) {
                charlie_plays = &[Action::Hit];
            }
        }

        let plays = charlie_plays.iter().chain(usual_plays).copied();
        plays.filter(move |&action| hand.allows(action, &self.rules, self.up))
    }

    /// The chart's play for `hand`. It stands if the chart has no legal play.
    pub fn play(&self, hand: HandInPlay) -> Action {
        self.preferences(hand).next().unwrap_or(Action::Stand)
    }
}

impl Policy for Column {
    fn first_action(&self, _: HandId, hand: HandInPlay) -> Action {
        self.play(hand)
    }

    fn hits(&self, id: HandId) -> bool {
        let hand = &HANDS[id];
        let charlie_cards = self.rules.charlie.cards();
        if hand.len >= charlie_cards {
            return false;
        }
        let Some(cell) = self.cell(Row::from_total(hand.total)) else {
            return false;
        };

        // The last play in a total's row is always to hit or to stand.
        cell.hits_for_charlie(hand.len) || cell.plays.last() == Some(&Action::Hit)
    }
}
