//! One entry of a chart, with the figures behind it.

use super::Row;
use crate::blackjack::Action;

#[derive(Debug, Clone, PartialEq)]
pub struct Cell {
    /// The cell's plays, by preference: make the first that is allowed.
    pub plays: Vec<Action>,
    /// The play one card short of a Charlie, where that is another.
    pub one_short: Option<Action>,
    /// Each action's average value over the two-card hands, playing on by the chart.
    pub two_cards: Vec<(Action, f64)>,
    /// Each action's average value over the longer hands, if the chart leads to any.
    pub more_cards: Vec<(Action, f64)>,
    /// The next best action, and how far behind it is on the hands that may choose between the two.
    pub runner_up: (Action, f64),
    /// How often a round against this up-card comes here with two cards, and with more.
    pub frequency: [f64; 2],
    /// How many of each value those two kinds of hand hold, on average.
    pub average_hands: [[f64; 10]; 2],
}

impl Cell {
    pub fn play(&self) -> Action {
        self.plays[0]
    }

    /// The entry as a chart spells it: `DH` for "double, or else hit".
    /// A pair has one letter, as its total's row is the fallback.
    pub fn letters(&self, row: Row) -> String {
        let shown = if matches!(row, Row::Pair(_)) { 1 } else { 2 };
        self.plays
            .iter()
            .take(shown)
            .map(|action| action.letter())
            .collect()
    }
}
