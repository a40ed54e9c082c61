//! Chooses which of the player's indices a cell of the strategy chart shows. A cell may have
//! several, but has room for only one.

use crate::blackjack::chart::{Cell, Row};
use crate::blackjack::counting::{ChartEntry, Index};
use crate::blackjack::rules::Surrender;
use crate::blackjack::{Action, Rules, Value};
use crate::sorting::SharedSort;

/// Which indices are shown on the chart.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Overlay {
    Off,
    /// The indices for a hand as it is dealt, which may surrender.
    InitialHand,
    /// The indices for a hand that cannot surrender, such as one of three cards.
    NoSurrender,
}

impl Overlay {
    /// The next overlay in the cycle. [`Self::NoSurrender`] is skipped if the rules have no
    /// surrender.
    pub fn next(self, rules: &Rules) -> Self {
        match self {
            Self::Off => Self::InitialHand,
            Self::InitialHand if rules.surrender != Surrender::None => Self::NoSurrender,
            Self::InitialHand | Self::NoSurrender => Self::Off,
        }
    }

    pub fn is_on(self) -> bool {
        self != Self::Off
    }

    fn allows(self, action: Action) -> bool {
        self != Self::NoSurrender || action != Action::Surrender
    }

    /// The index that a cell shows. A player considers the actions in a fixed order, and this is
    /// the first index that they would consult on the way to the chart's play.
    pub fn shown_index(
        self,
        indices: &[Index],
        row: Row,
        up_card: Value,
        cell: &Cell,
    ) -> Option<Index> {
        let play = *cell.plays.iter().find(|&&action| self.allows(action))?;
        for index in cell_indices(indices, row, up_card) {
            let is_allowed = index.question().is_some_and(|action| self.allows(action));
            if is_allowed && index.is_reached_for(play) {
                return Some(index);
            }
        }
        None
    }
}

/// All of a cell's indices, in the order in which a player consults them.
pub fn cell_indices(indices: &[Index], row: Row, up_card: Value) -> Vec<Index> {
    let entry = ChartEntry::Hand(row, up_card);
    let mut found: Vec<Index> = indices
        .iter()
        .copied()
        .filter(|index| index.subject == entry)
        .collect();
    found.order_by_key(Index::precedence);
    found
}
