//! One entry of the tab bar.

use crate::training::Screen;
use crate::tui::pane::Pane;

/// One of the screens that the tab bar switches between.
#[derive(Debug)]
pub struct Tab {
    /// Which screen this is. Its keyword is the title that the tab bar shows.
    pub title: Screen,
    /// The screen's state, keys and drawing.
    pub pane: Box<dyn Pane>,
}
