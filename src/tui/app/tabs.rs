//! The screens, and which of them is shown.

use crate::setting::Step;
use crate::training::{Screen, Session};
use crate::tui::screens::{self, Tab};

#[derive(Debug)]
pub struct Tabs {
    all: Vec<Tab>,
    current_index: usize,
    /// The index that [`Self::go_back`] returns to.
    previous_index: Option<usize>,
}

impl Tabs {
    pub fn new(session: &Session) -> Self {
        let all = screens::all_tabs(session);
        let current_index = all.iter().position(|tab| tab.title == session.screen);
        Self {
            all,
            current_index: current_index.unwrap_or(0),
            previous_index: None,
        }
    }

    pub fn all(&self) -> &[Tab] {
        &self.all
    }

    pub const fn current_index(&self) -> usize {
        self.current_index
    }

    pub fn current(&self) -> &Tab {
        &self.all[self.current_index]
    }

    pub fn current_mut(&mut self) -> &mut Tab {
        &mut self.all[self.current_index]
    }

    /// Shows the next or the previous screen, wrapping around at the ends.
    pub fn step(&mut self, step: Step) {
        if let Some(index) = step.cycle(0..self.all.len(), &self.current_index) {
            self.current_index = index;
        }
    }

    /// Shows a screen, and remembers the current one for [`Self::go_back`].
    pub fn show(&mut self, screen: Screen) {
        self.previous_index = Some(self.current_index);

        if let Some(index) = self.all.iter().position(|tab| tab.title == screen) {
            self.current_index = index;
        }
    }

    pub fn go_back(&mut self) {
        if let Some(index) = self.previous_index.take() {
            self.current_index = index;
        }
    }

    /// Pauses every screen that the player cannot see. An open dialog hides the current one too.
    pub fn pause_hidden(&mut self, is_dialog_open: bool) {
        for (index, tab) in self.all.iter_mut().enumerate() {
            if is_dialog_open || index != self.current_index {
                tab.pane.pause();
            }
        }
    }
}
