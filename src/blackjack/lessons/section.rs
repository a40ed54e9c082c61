//! The sections that a chart is learnt in, and which cells belong to each.

use crate::blackjack::chart::{Chart, Row};
use crate::blackjack::rules::DoubleOn;
use crate::blackjack::{Action, Rules, Value};
use crate::setting::keywords;

keywords! {
    /// A group of cells that players think of together, and that one rule of thumb covers.
    ChartSection as "the idea" {
        Stiffs = "stiff hands",
        TenAndEleven = "ten and eleven",
        SmallTotals = "small totals",
        AcesAndEights = "aces and eights",
        SmallPairs = "small pairs",
        SixesAndSevens = "sixes and sevens",
        NinesAndTens = "nines and tens",
        BigSoft = "big soft hands",
        SmallSoft = "small soft hands",
        Surrender = "surrender",
        Charlie = "the Charlie",
    }
}

impl ChartSection {
    /// The section that a row belongs to.
    ///
    /// Small totals that may not double are always hit, which is not worth a lesson, so they join
    /// the section above them.
    pub fn from_row(row: Row, rules: &Rules) -> Self {
        match row {
            Row::Hard(12..) => Self::Stiffs,
            Row::Hard(..=9) if matches!(rules.double, DoubleOn::Any | DoubleOn::NineToEleven) => {
                Self::SmallTotals
            }
            Row::Hard(_) => Self::TenAndEleven,
            Row::Soft(..=16) if rules.double == DoubleOn::Any => Self::SmallSoft,
            Row::Soft(_) => Self::BigSoft,
            Row::Pair(card) if allows_splitting(rules) => Self::of_pair(card),
            Row::Pair(_) => Self::from_row(row.total_row(), rules),
        }
    }

    fn of_pair(card: Value) -> Self {
        match card.points() {
            1 | 8 => Self::AcesAndEights,
            2..=4 => Self::SmallPairs,
            // Two fives are played as a hard ten.
            5 => Self::TenAndEleven,
            6 | 7 => Self::SixesAndSevens,
            _ => Self::NinesAndTens,
        }
    }

    /// The section that teaches a cell's play. It is the row's section, unless the cell surrenders.
    pub fn from_cell(row: Row, up: Value, chart: &Chart) -> Self {
        match chart.cell(row, up) {
            Some(cell) if cell.play() == Action::Surrender => Self::Surrender,
            _ => Self::from_row(row, &chart.rules),
        }
    }

    /// The cells that this section teaches, row by row.
    ///
    /// The Charlie's cells belong to other sections too, since it changes the play of only their
    /// longest hands.
    pub fn cells(self, chart: &Chart) -> Vec<(Row, Value)> {
        let mut cells = Vec::new();
        for (row, up, cell) in chart.cells() {
            let is_taught = match self {
                Self::Charlie => cell.hits_for_charlie_from.is_some(),
                _ => Self::from_cell(row, up, chart) == self,
            };
            if is_taught {
                cells.push((row, up));
            }
        }
        cells
    }
}

pub(super) fn allows_splitting(rules: &Rules) -> bool {
    rules.max_hands.get() > 1
}
