//! The running score of one game.

use crate::text::grouped;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Score {
    pub decisions: u32,
    pub right: u32,
    pub streak: u32,
    pub best_streak: u32,
    /// What the mistakes cost, in bets or big blinds.
    pub lost: f64,
}

impl Score {
    pub fn record(&mut self, is_right: bool, cost: f64) {
        self.decisions = self.decisions.saturating_add(1);
        self.right = self.right.saturating_add(is_right.into());
        self.streak = if is_right {
            self.streak.saturating_add(1)
        } else {
            0
        };
        self.best_streak = self.best_streak.max(self.streak);
        self.lost += cost;
    }
}

/// Writes how many were right: `41 of 44`.
impl std::fmt::Display for Score {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} of {}", grouped(self.right), grouped(self.decisions))
    }
}
