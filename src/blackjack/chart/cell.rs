//! One cell of a chart: its plays, and the numbers behind them.

use super::Row;
use crate::blackjack::Action;

/// How one row is played against one up-card, and why.
#[derive(Debug, Clone, PartialEq)]
pub struct Cell {
    /// The plays in order of preference. The player makes the first that is allowed.
    pub plays: Vec<Action>,
    /// Where the usual play is to stand, the number of cards from which a hand hits for a Charlie instead.
    pub hits_for_charlie_from: Option<u8>,
    /// Each action's average EV over the hands of two cards, when play goes on by the chart.
    pub two_card_evs: Vec<(Action, f64)>,
    /// The same over the hands of three cards or more. It is empty if the chart leads to none.
    pub more_card_evs: Vec<(Action, f64)>,
    /// The next best action, and the EV that it gives up on the hands that may choose either.
    pub runner_up: (Action, f64),
    /// How often a round against this up-card reaches the cell: with two cards, and with more.
    pub frequency: [f64; 2],
    /// The average number of cards of each value in a hand here: with two cards, and with more.
    pub average_hands: [[f64; 10]; 2],
}

impl Cell {
    /// The preferred play.
    pub fn play(&self) -> Action {
        self.plays[0]
    }

    /// Whether a hand of so many cards departs from the usual play, to hit for a Charlie.
    pub fn hits_for_charlie(&self, cards: u8) -> bool {
        self.hits_for_charlie_from.is_some_and(|from| cards >= from)
    }

    /// The entry as a printed chart spells it, such as `DH` for "double, or else hit". A pair has
    /// one letter, because it falls back on the row of its total.
    pub fn letters(&self, row: Row) -> String {
        let max_letters = if row.is_pair() { 1 } else { 2 };
        self.plays
            .iter()
            .take(max_letters)
            .map(|action| action.letter())
            .collect()
    }
}
