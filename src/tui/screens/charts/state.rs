//! The charts screen's own state.

use super::overlay::Overlay;
use super::ranges::Browser;
use crate::blackjack::chart::Row;
use crate::blackjack::{CardCounts, Rules, Value};
use crate::setting::{Step, keywords};
use crate::tui::context::Context;
use crate::tui::widgets;

keywords!(Page as "the page" {
    Strategy = "Strategy",
    RulesAndDealer = "Rules and dealer",
    Counting = "Counting",
    Poker = "Poker ranges",
});

#[derive(Debug)]
pub struct ChartsScreen {
    pub page: Page,
    /// The row of the cursor in the strategy chart.
    pub row: Row,
    /// The column of the cursor in the strategy chart.
    pub up_card: Value,
    /// Whether the charts are for the table's shoe as it stands, rather than a full one.
    pub uses_current_shoe: bool,
    pub overlay: Overlay,
    pub browser: Browser,
}

impl Default for ChartsScreen {
    fn default() -> Self {
        Self {
            page: Page::Strategy,
            row: Row::Hard(16),
            up_card: Value::TEN,
            uses_current_shoe: false,
            overlay: Overlay::Off,
            browser: Browser::default(),
        }
    }
}

impl ChartsScreen {
    /// The rules that the charts are for. A round in progress keeps the rules that it began with,
    /// even if the player has chosen others since.
    pub fn rules(&self, cx: &Context) -> Rules {
        let blackjack = &cx.session().blackjack;
        if self.uses_current_shoe && !blackjack.table.is_between_rounds() {
            *blackjack.table.rules()
        } else {
            blackjack.chosen_rules()
        }
    }

    /// The cards that the charts are for.
    pub fn shoe(&self, cx: &Context) -> CardCounts {
        let blackjack = &cx.session().blackjack;
        if !self.uses_current_shoe {
            blackjack.chosen_rules().full_shoe()
        } else if blackjack.table.is_between_rounds() {
            blackjack.next_shoe()
        } else {
            blackjack.table.unseen()
        }
    }

    /// Moves the cursor by one row. The hard, soft and pair rows follow each other in a cycle.
    pub fn move_row(&mut self, step: Step) {
        if let Some(row) = step.cycle(Row::all(), &self.row) {
            self.row = row;
        }
    }

    /// Moves the cursor by one column. From the edge of a section it moves into the next one.
    pub fn move_column(&mut self, step: Step) {
        let up_cards = Value::UP_CARDS.into_iter();
        let is_at_edge = step.neighbour(up_cards.clone(), &self.up_card).is_none();
        if is_at_edge && let Some(row) = row_in_next_section(self.row, step) {
            self.row = row;
        }
        if let Some(up_card) = step.cycle(up_cards, &self.up_card) {
            self.up_card = up_card;
        }
    }
}

/// The row level with `row` in the next section (hard, soft or pairs), or that section's last row
/// if it is too short.
fn row_in_next_section(row: Row, step: Step) -> Option<Row> {
    let sections = widgets::chart::sections().map(|(_, rows)| rows);
    let current = sections.iter().find(|rows| rows.contains(&row))?;
    let index = current.iter().position(|&other| other == row)?;

    let next = step.cycle(sections.iter(), &current)?;
    Some(next[index.min(next.len() - 1)])
}
