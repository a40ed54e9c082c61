//! One entry of the tab bar.

use crate::tui::pane::{Pane, Screen};

/// A screen, and the title that the tab bar shows for it.
#[derive(Debug)]
pub struct Tab {
    /// The tab's title. Requests to show a screen also name it by this.
    pub title: Screen,
    /// The screen's state, keys and drawing.
    pub pane: Box<dyn Pane>,
}
