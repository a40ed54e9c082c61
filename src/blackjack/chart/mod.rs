//! Basic strategy: one entry for each total and up-card, computed for the rules and shoe given.

mod cell;
mod column;
mod partial;
mod row;
#[cfg(test)]
mod tests;

pub use cell::Cell;
pub use column::Column;
pub use row::Row;

use super::exact::{Unplayable, UpCardContext};
use super::{Action, CardCounts, Rules, Value};

#[derive(Debug, Clone, PartialEq)]
pub struct Chart {
    pub rules: Rules,
    /// A column for each up-card that the shoe holds.
    pub(super) columns: Vec<Column>,
    /// The exact average result of a round played by this chart, in bets.
    pub value: f64,
}

impl Chart {
    pub fn solve(rules: &Rules, shoe: CardCounts) -> Result<Self, Unplayable> {
        let columns = UpCardContext::each_up_card(rules, shoe, Column::solve)?;
        let value = columns
            .iter()
            .map(|column| shoe.chance(column.up) * column.value)
            .sum();
        Ok(Self {
            rules: *rules,
            columns,
            value,
        })
    }

    /// The entry, unless the shoe cannot deal that hand and up-card.
    pub fn cell(&self, row: Row, up: Value) -> Option<&Cell> {
        self.column(up)?.cell(row)
    }

    /// The cells that are played another way one card short of a Charlie, with that play.
    pub fn one_short(&self) -> impl Iterator<Item = (Row, Value, Action)> {
        let cells = Row::all().flat_map(|row| Value::UP_CARDS.map(|up| (row, up)));
        cells.filter_map(|(row, up)| Some((row, up, self.cell(row, up)?.one_short?)))
    }

    pub fn column(&self, up: Value) -> Option<&Column> {
        self.columns.iter().find(|column| column.up == up)
    }
}
