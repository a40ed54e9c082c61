//! What the charts' screen remembers for itself.

use super::overlay::Overlay;
use super::ranges::Browser;
use crate::blackjack::chart::Row;
use crate::blackjack::{CardCounts, Rules, Value};
use crate::setting::{Step, keywords};
use crate::tui::context::Context;
use crate::tui::widgets;

keywords!(Page as "the page" { Strategy = "Strategy", Figures = "Rules and dealer", Counting = "Counting", Poker = "Poker ranges" });

#[derive(Debug)]
pub struct ChartsScreen {
    pub page: Page,
    pub row: Row,
    pub up: Value,
    /// Whether the charts are for the shoe as it stands, rather than a full one.
    pub is_live: bool,
    pub overlay: Overlay,
    pub browser: Browser,
}

impl Default for ChartsScreen {
    fn default() -> Self {
        Self {
            page: Page::Strategy,
            row: Row::Hard(16),
            up: Value::TEN,
            is_live: false,
            overlay: Overlay::Off,
            browser: Browser::default(),
        }
    }
}

impl ChartsScreen {
    /// The rules, and the shoe that the screen is about.
    pub fn subject(&self, cx: &Context) -> (Rules, CardCounts) {
        let (session, table) = (cx.session(), &cx.session().blackjack.table);
        match (self.is_live, table.is_between_rounds()) {
            (false, _) => (
                session.blackjack.chosen_rules(),
                session.blackjack.chosen_rules().full_shoe(),
            ),
            (true, true) => (
                session.blackjack.chosen_rules(),
                session.blackjack.next_shoe(),
            ),
            (true, false) => (*table.rules(), table.unseen()),
        }
    }

    /// Moves the cursor a column. Past the edge of one chart lies the next.
    pub fn move_across(&mut self, step: Step) {
        if step
            .neighbour(Value::UP_CARDS.into_iter(), &self.up)
            .is_none()
        {
            let blocks = widgets::chart::blocks().map(|(_, rows)| rows);
            let here = blocks
                .iter()
                .find_map(|rows| Some((rows, rows.iter().position(|&row| row == self.row)?)));
            if let Some((rows, line)) =
                here.and_then(|(rows, line)| Some((step.cycle(blocks.iter(), &rows)?, line)))
            {
                self.row = rows[line.min(rows.len() - 1)];
            }
        }
        self.up = step
            .cycle(Value::UP_CARDS.into_iter(), &self.up)
            .unwrap_or(self.up);
    }
}
