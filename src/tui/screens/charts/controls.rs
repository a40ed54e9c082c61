//! The charts screen's key bindings, and what they do.

use super::overlay::{Overlay, cell_indices};
use super::ranges;
use super::state::{ChartsScreen, Page};
use crate::blackjack::counting::Index;
use crate::setting::{Choice, Step};
use crate::training::blackjack::IndexSet;
use crate::tui::context::Context;
use crate::tui::input::{Binding, LEFT_RIGHT, Shortcut, UP_DOWN, map_commands};
use crate::tui::jobs::SolveChart;
use crate::tui::notice::Notice;
use crate::tui::pane::{Controls, Request};

#[derive(Debug, Clone, Copy)]
pub enum Command {
    MoveRow(Step),
    MoveColumn(Step),
    /// Switches between a full shoe and the table's shoe as it stands.
    ToggleShoe,
    NextOverlay,
    /// Raises or lowers the index under the cursor.
    AdjustIndex(Step),
    NextPage,
    Browse(ranges::Command),
}

impl Controls for ChartsScreen {
    type Command = Command;

    fn bindings(&self, cx: &Context) -> Vec<Binding<Command>> {
        let mut bindings = if self.page == Page::Poker {
            map_commands(self.browser.bindings(cx), Command::Browse)
        } else {
            self.blackjack_bindings(cx)
        };
        bindings.insert(
            0,
            Binding::new(Shortcut::NextPage, Command::NextPage, "page", "Next page"),
        );
        bindings
    }

    fn perform(&mut self, command: Command, cx: &Context) -> Vec<Request> {
        match command {
            Command::MoveRow(step) => self.move_row(step),
            Command::MoveColumn(step) => self.move_column(step),
            Command::ToggleShoe => self.uses_current_shoe = !self.uses_current_shoe,
            Command::NextOverlay => self.overlay = self.overlay.next(&self.rules(cx)),
            Command::NextPage => self.page = self.page.cycled(Step::Forward),
            Command::AdjustIndex(step) => return self.adjust_index(step, cx),
            Command::Browse(command) => return self.browser.perform(command, cx),
        }
        Vec::new()
    }
}

impl ChartsScreen {
    fn blackjack_bindings(&self, cx: &Context) -> Vec<Binding<Command>> {
        let is_on_strategy = self.page == Page::Strategy;
        let shoe_label = if self.uses_current_shoe {
            "full shoe"
        } else {
            "shoe now"
        };
        let overlay_label = match self.overlay.next(&self.rules(cx)) {
            Overlay::NoSurrender => "no surrender",
            Overlay::Off | Overlay::InitialHand => "indices",
        };

        vec![
            Binding::pair(UP_DOWN, Command::MoveRow, "hand", "Choose a hand")
                .enabled_if(is_on_strategy)
                .low_priority(),
            Binding::pair(LEFT_RIGHT, Command::MoveColumn, "card", "Choose an up-card")
                .enabled_if(is_on_strategy)
                .low_priority(),
            Binding::new(
                Shortcut::ToggleView,
                Command::ToggleShoe,
                shoe_label,
                "The shoe now, or a full one",
            ),
            Binding::new(
                Shortcut::Count,
                Command::NextOverlay,
                overlay_label,
                "Show your count's indices",
            )
            .enabled_if(is_on_strategy)
            .otherwise("This key shows your indices on the Strategy page. Press v to go there."),
            Binding::pair(
                Shortcut::LESS_MORE,
                Command::AdjustIndex,
                "index",
                "Edit this cell's index",
            )
            .or(Shortcut::MoreUnshifted, Command::AdjustIndex(Step::Forward))
            .enabled_if(is_on_strategy && self.overlay.is_on())
            .otherwise("To edit an index, first press k on the Strategy page to show the indices."),
        ]
    }

    /// Changes the index under the cursor by one, and saves the edited set as the player's own.
    fn adjust_index(&self, step: Step, cx: &Context) -> Vec<Request> {
        let counting = &cx.session().settings.counting;
        if counting.index_set != IndexSet::Own && !counting.own_indices.is_empty() {
            let message = "An edit would replace your own indices. \
                Choose 'own' in the options, to edit those.";
            return vec![Request::Notify(Notice::error(message))];
        }
        let Some(indices) = self.adjusted_indices(step, cx) else {
            return Vec::new();
        };

        vec![Request::settings(cx, |new| {
            new.counting.own_indices = indices;
            new.counting.index_set = IndexSet::Own;
        })]
    }

    /// The player's indices, with the one under the cursor changed. Returns `None` if the cell has
    /// no index, or if the chart or the indices are not ready.
    fn adjusted_indices(&self, step: Step, cx: &Context) -> Option<Vec<Index>> {
        let rules = self.rules(cx);
        let mut indices = cx.indices(rules)?;
        let chart = cx.results.get(&SolveChart(rules, self.shoe(cx)))?;
        let cell = chart.as_ref().ok()?.cell(self.row, self.up_card)?;

        // Where the cell shows no index, the keys edit the first that is listed under the chart.
        let selected = match self
            .overlay
            .shown_index(&indices, self.row, self.up_card, cell)
        {
            Some(shown) => shown,
            None => *cell_indices(&indices, self.row, self.up_card).first()?,
        };

        let index = indices.iter_mut().find(|index| **index == selected)?;
        index.zero = None;
        index.count = match step {
            Step::Forward => index.count.saturating_add(1),
            Step::Back => index.count.saturating_sub(1),
        };
        Some(indices)
    }
}
