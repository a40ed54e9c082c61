//! Where the bankroll went: to the game, to mistakes, or to luck.

use std::collections::VecDeque;

use super::GradedAttempt;
use crate::blackjack::{CardCounts, Money, Rules};

/// A bet, and the shoe that it was made on.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Stake {
    pub rules: Rules,
    pub shoe: CardCounts,
    pub bet: Money,
    /// How much more the ramp would have bet, where bets are graded.
    pub short_by: Money,
}

/// The account of what the bets were worth and what mistakes cost, in chips.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Ledger {
    /// What the bets were worth to a player who makes no mistakes by their standard.
    pub expected: f64,
    pub mistakes: f64,
    /// Bets whose shoes are still to be valued. Oldest first.
    pub unvalued: VecDeque<Stake>,
}

/// Three parts that add up to `net` exactly.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Breakdown {
    pub expected: Money,
    pub mistakes: Money,
    pub luck: Money,
    pub net: Money,
}

impl Ledger {
    /// Enters the waiting bets, for as long as `edge` knows their shoes.
    pub fn value_stakes(&mut self, mut edge: impl FnMut(&Stake) -> Option<f64>) {
        while let Some(worth) = self
            .unvalued
            .front()
            .and_then(|stake| Some(edge(stake)? * stake.bet.as_chips()))
        {
            self.expected += worth;
            self.unvalued.pop_front();
        }
    }

    pub fn enter(&mut self, grade: &GradedAttempt) {
        let bet = grade.attempt.bet.as_chips();
        self.expected += bet * grade.allowance;
        self.mistakes += bet * grade.verdict.cost;
    }

    pub fn breakdown(&self, net: Money) -> Breakdown {
        let [expected, mistakes] = [self.expected, -self.mistakes].map(Money::nearest);
        Breakdown {
            expected,
            mistakes,
            luck: net - expected - mistakes,
            net,
        }
    }
}
