//! Basic strategy: one entry for each total and up-card, computed for the given rules and shoe.

mod cell;
mod column;
mod partial;
mod policy_iteration;
mod row;
#[cfg(test)]
mod tests;
mod weighted_sums;

pub use cell::Cell;
pub use column::Column;
pub use row::Row;

use super::exact::{UnplayableError, UpCardContext};
use super::{CardCounts, Rules, Value};

/// A strategy chart.
#[derive(Debug, Clone, PartialEq)]
pub struct Chart {
    pub rules: Rules,
    /// A column for each up-card that the shoe holds.
    pub(super) columns: Vec<Column>,
    /// The exact EV of a round played by this chart, in bets.
    pub ev: f64,
}

impl Chart {
    /// Computes the chart for `shoe`. Fails if a line of play could run out of cards.
    pub fn solve(rules: &Rules, shoe: CardCounts) -> Result<Self, UnplayableError> {
        let columns = UpCardContext::map_up_cards(rules, shoe, Column::solve)?;
        let ev = columns
            .iter()
            .map(|column| shoe.chance(column.up) * column.ev)
            .sum();
        Ok(Self {
            rules: *rules,
            columns,
            ev,
        })
    }

    /// See [`Column::for_other_players`].
    #[must_use]
    pub fn for_other_players(&self) -> Self {
        let columns = self.columns.iter().cloned();
        Self {
            columns: columns.map(Column::for_other_players).collect(),
            ..*self
        }
    }

    /// The column for `up`, unless the shoe holds no such card.
    pub fn column(&self, up: Value) -> Option<&Column> {
        self.columns.iter().find(|column| column.up == up)
    }

    /// The cell for `row` against `up`, unless the shoe cannot deal that hand and up-card.
    pub fn cell(&self, row: Row, up: Value) -> Option<&Cell> {
        self.column(up)?.cell(row)
    }

    /// Every cell with its row and up-card, row by row.
    pub(super) fn cells(&self) -> impl Iterator<Item = (Row, Value, &Cell)> {
        Row::all()
            .flat_map(|row| Value::UP_CARDS.map(|up| (row, up)))
            .filter_map(|(row, up)| Some((row, up, self.cell(row, up)?)))
    }

    /// The cells that hit for a Charlie, each with the number of cards from which it does.
    pub fn charlie_hits(&self) -> impl Iterator<Item = (Row, Value, u8)> {
        self.cells()
            .filter_map(|(row, up, cell)| Some((row, up, cell.hits_for_charlie_from?)))
    }
}
