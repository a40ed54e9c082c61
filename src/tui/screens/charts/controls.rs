//! The charts' keys.

use super::overlay::{Overlay, cell_indices};
use super::ranges;
use super::state::{ChartsScreen, Page};
use crate::blackjack::chart::Row;
use crate::setting::{Choice, Step};
use crate::training::blackjack::IndexSet;
use crate::tui::context::Context;
use crate::tui::input::{Binding, LEFT_RIGHT, UP_DOWN, Verb, wrapped};
use crate::tui::jobs::SolveChart;
use crate::tui::notice::Notice;
use crate::tui::pane::{Controls, Request};

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Row(Step),
    Column(Step),
    Live,
    Indices,
    MoveIndex(Step),
    Page,
    Browse(ranges::Command),
}

impl Controls for ChartsScreen {
    type Command = Command;

    fn bindings(&self, cx: &Context) -> Vec<Binding<Command>> {
        let next_overlay = self.overlay.next(&self.subject(cx).0);
        let overlay_label = if next_overlay == Overlay::NoSurrender {
            "no surrender"
        } else {
            "indices"
        };
        let next_page = Binding::new(Verb::Page, Command::Page, "page", "Next page");
        if self.page == Page::Poker {
            return wrapped(self.browser.bindings(cx), Command::Browse)
                .into_iter()
                .chain([next_page])
                .collect();
        }
        vec![
            Binding::pair(UP_DOWN, Command::Row, "hand", "Choose a hand")
                .when(self.page == Page::Strategy)
                .help_only(),
            Binding::pair(LEFT_RIGHT, Command::Column, "card", "Choose an up-card")
                .when(self.page == Page::Strategy)
                .help_only(),
            Binding::new(
                Verb::Show,
                Command::Live,
                if self.is_live {
                    "full shoe"
                } else {
                    "shoe now"
                },
                "The shoe now, or a full one",
            ),
            Binding::new(
                Verb::Count,
                Command::Indices,
                overlay_label,
                "Show your count's indices",
            )
            .when(self.page == Page::Strategy),
            Binding::pair(
                Verb::LESS_MORE,
                Command::MoveIndex,
                "index",
                "Edit this cell's index",
            )
            .or(Verb::MoreUnshifted, Command::MoveIndex(Step::Forward))
            .when(self.page == Page::Strategy && self.overlay.is_on()),
            next_page,
        ]
    }

    fn perform(&mut self, command: Command, cx: &Context) -> Vec<Request> {
        match command {
            Command::Row(step) => self.row = step.cycle(Row::all(), &self.row).unwrap_or(self.row),
            Command::Column(step) => self.move_across(step),
            Command::Indices => self.overlay = self.overlay.next(&self.subject(cx).0),
            Command::MoveIndex(step) => return Vec::from_iter(self.move_index(step, cx)),
            Command::Live => self.is_live = !self.is_live,
            Command::Browse(command) => return self.browser.perform(command, cx),
            Command::Page => self.page = self.page.cycled(Step::Forward),
        }
        Vec::new()
    }
}

impl ChartsScreen {
    /// Changes the index under the cursor, which makes the set the player's own.
    fn move_index(&self, step: Step, cx: &Context) -> Option<Request> {
        let counting = &cx.session().settings.counting;
        if counting.index_set != IndexSet::Own && !counting.own_indices.is_empty() {
            return Some(Request::Notify(Notice::problem(
                "An edit would replace your own indices. Choose 'own' in the options, to edit those.",
            )));
        }
        let (rules, shoe) = self.subject(cx);
        let mut indices = cx.indices(rules)?;
        let chart = cx.results.get(&SolveChart(rules, shoe))?.as_ref().ok()?;
        let shown = self
            .overlay
            .index(&indices, self.row, self.up, chart.cell(self.row, self.up)?);
        // Where the cell shows no index, the keys edit the first that is listed under the chart.
        let edited =
            shown.or_else(|| cell_indices(&indices, self.row, self.up).first().copied())?;
        let index = indices.iter_mut().find(|index| **index == edited)?;
        index.count = index
            .count
            .saturating_add(if step == Step::Forward { 1 } else { -1 });
        Some(Request::settings(cx, |new| {
            (new.counting.own_indices, new.counting.index_set) = (indices, IndexSet::Own)
        }))
    }
}
