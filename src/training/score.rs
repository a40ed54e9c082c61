//! The running score of one game.

use super::Decision;
use crate::text::with_thousands;

/// How many decisions were right, and what the others cost.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Score {
    pub decisions: u32,
    pub right: u32,
    /// How many decisions have been right since the last mistake. One that is slightly off is
    /// neither.
    pub streak: u32,
    pub best_streak: u32,
    /// What the mistakes cost, in bets or big blinds.
    pub ev_lost: f64,
}

impl Score {
    pub fn record(&mut self, decision: &Decision) {
        self.decisions = self.decisions.saturating_add(1);
        if decision.is_right() {
            self.right = self.right.saturating_add(1);
            self.streak = self.streak.saturating_add(1);
        } else if !decision.is_slightly_off() {
            self.streak = 0;
        }
        self.best_streak = self.best_streak.max(self.streak);
        self.ev_lost += decision.cost().unwrap_or(0.0);
    }
}

/// Writes how many were right: `41 of 44`.
impl std::fmt::Display for Score {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "{} of {}",
            with_thousands(self.right),
            with_thousands(self.decisions)
        )
    }
}
