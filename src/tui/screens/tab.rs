//! A screen, with its title.

use crate::tui::pane::{Pane, Screen};

#[derive(Debug)]
pub struct Tab {
    pub title: Screen,

    pub screen: Box<dyn Pane>,
}
