//! A screen, with what the frame and the help say of it.

use crate::tui::glossary::Entry;
use crate::tui::pane::{Pane, Screen};

#[derive(Debug)]
pub struct Tab {
    pub title: Screen,
    /// The words that its help explains.
    pub words: &'static [Entry],
    pub screen: Box<dyn Pane>,
}
