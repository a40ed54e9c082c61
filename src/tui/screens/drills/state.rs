//! What the drills' screen remembers for itself. The drill in progress belongs to the session's practice.

use std::time::Instant;

use crate::training::coach::Hands;

#[derive(Debug)]
pub struct DrillsScreen {
    /// The chosen row of the menu.
    pub row: usize,
    pub hands: Hands,
    /// When the next card of a running count is turned, while they come by themselves.
    pub next_card_at: Option<Instant>,
}

impl Default for DrillsScreen {
    fn default() -> Self {
        Self { row: 0, hands: Hands::All, next_card_at: None }
    }
}
