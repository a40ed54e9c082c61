//! Which of the player's indices each cell of the chart shows. A cell has room for one, and may have several.

use crate::blackjack::chart::{Cell, Row};
use crate::blackjack::counting::{ChartEntry, Index};
use crate::blackjack::rules::options::Surrender;
use crate::blackjack::{Action, Rules, Value};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Overlay {
    Off,
    /// The indices for a hand as it is dealt, which may surrender.
    FirstCards,
    /// The indices for a hand that cannot surrender, such as one of three cards.
    NoSurrender,
}

impl Overlay {
    pub fn next(self, rules: &Rules) -> Self {
        match self {
            Self::Off => Self::FirstCards,
            Self::FirstCards if rules.surrender != Surrender::None => Self::NoSurrender,
            Self::FirstCards | Self::NoSurrender => Self::Off,
        }
    }

    pub fn is_on(self) -> bool {
        self != Self::Off
    }

    fn allows(self, action: Action) -> bool {
        self != Self::NoSurrender || action != Action::Surrender
    }

    /// The index that a cell shows: the first that the player comes to on the way to the chart's play.
    pub fn index(self, indices: &[Index], row: Row, up: Value, cell: &Cell) -> Option<Index> {
        let play = cell
            .plays
            .iter()
            .copied()
            .find(|&action| self.allows(action))?;
        let is_allowed = |index: &Index| {
            index
                .question()
                .is_some_and(|question| self.allows(question))
        };
        cell_indices(indices, row, up)
            .into_iter()
            .find(|index| is_allowed(index) && index.is_reached_for(play))
    }
}

/// All of a cell's indices, in the order in which the player comes to them.
pub fn cell_indices(indices: &[Index], row: Row, up: Value) -> Vec<Index> {
    let subject = ChartEntry::Hand(row, up);
    let mut found: Vec<Index> = indices
        .iter()
        .copied()
        .filter(|index| index.subject == subject)
        .collect();
    found.sort_by_key(Index::precedence);
    found
}
