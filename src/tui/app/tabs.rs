//! The screens along the top, and which of them shows.

use crate::setting::Step;
use crate::training::Session;
use crate::tui::pane::Screen;
use crate::tui::screens::{self, Tab};

#[derive(Debug)]
pub struct Tabs {
    all: Vec<Tab>,
    shown: usize,
    /// The screen that last asked for another.
    came_from: Option<usize>,
}

impl Tabs {
    pub fn new(session: &Session) -> Self {
        Self {
            all: screens::all(session),
            shown: 0,
            came_from: None,
        }
    }

    pub fn all(&self) -> &[Tab] {
        &self.all
    }

    pub const fn place(&self) -> usize {
        self.shown
    }

    pub fn current(&self) -> &Tab {
        &self.all[self.shown]
    }

    pub fn current_mut(&mut self) -> &mut Tab {
        &mut self.all[self.shown]
    }

    pub fn step(&mut self, step: Step) {
        self.shown = step.cycle(0..self.all.len(), &self.shown).unwrap_or(0);
    }

    pub fn show(&mut self, title: Screen) {
        self.came_from = Some(self.shown);
        self.shown = self
            .all
            .iter()
            .position(|tab| tab.title == title)
            .unwrap_or(self.shown);
    }

    pub fn go_back(&mut self) {
        self.shown = self.came_from.take().unwrap_or(self.shown);
    }

    pub fn pause_hidden(&mut self, is_covered: bool) {
        let hidden = self
            .all
            .iter_mut()
            .enumerate()
            .filter(|&(place, _)| is_covered || place != self.shown);
        hidden.for_each(|(_, tab)| tab.screen.pause());
    }
}
