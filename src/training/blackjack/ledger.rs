//! Splitting the player's winnings into the game's expected result, mistakes, side bets and luck.

use std::collections::VecDeque;

use super::GradedAttempt;
use crate::blackjack::{CardCounts, Money, Rules};

/// A bet, and the shoe that it was made on.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PendingBet {
    pub rules: Rules,
    pub shoe: CardCounts,
    pub bet: Money,
    /// How much more the ramp would have bet, which is negative for a bet above the ramp. It is
    /// zero unless the bet was graded and wrong.
    pub short_by: Money,
}

/// The running totals of what the bets were worth and what mistakes cost, in chips.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Ledger {
    /// The EV of the bets to a player who always does what their grading standard, such as the
    /// chart, says.
    pub expected: f64,
    /// The EV that mistakes gave up.
    pub mistakes: f64,
    /// The EV of the side bets.
    pub side_bets: f64,
    /// The bets that wait for their shoe's edge to be computed. The oldest is first.
    pub pending_bets: VecDeque<PendingBet>,
}

/// The net winnings, and four parts that add up to them exactly.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Breakdown {
    pub expected: Money,
    pub mistakes: Money,
    pub side_bets: Money,
    pub luck: Money,
    pub net: Money,
}

impl Ledger {
    /// Adds the EV of each pending bet in turn, and stops at the first whose edge is not known yet.
    pub fn value_pending_bets(&mut self, mut edge_of: impl FnMut(&PendingBet) -> Option<f64>) {
        while let Some(pending) = self.pending_bets.front() {
            let Some(edge) = edge_of(pending) else {
                return;
            };
            self.expected += edge * pending.bet.as_chips();
            self.pending_bets.pop_front();
        }
    }

    /// Adds what a graded move changes in the expected result, and what it cost if it was wrong.
    pub fn add_move(&mut self, graded: &GradedAttempt) {
        let bet = graded.attempt.bet.as_chips();
        self.expected += bet * graded.ev_adjustment;
        self.mistakes += bet * graded.verdict.cost;
    }

    /// Splits the `net` winnings. Luck is whatever the other parts leave unexplained.
    pub fn breakdown(&self, net: Money) -> Breakdown {
        let expected = Money::nearest(self.expected);
        let mistakes = Money::nearest(-self.mistakes);
        let side_bets = Money::nearest(self.side_bets);
        Breakdown {
            expected,
            mistakes,
            side_bets,
            luck: net - expected - mistakes - side_bets,
            net,
        }
    }
}
