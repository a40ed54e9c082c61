//! How a stretch at the table went: one shoe, or a checkout.

use crate::blackjack::{Money, Move};
use crate::setting::{Choice, keywords};
use crate::training::Decision;

keywords!(Part as "the part" { Plays = "plays", Bets = "bets", Insurance = "insurance", Count = "count" });

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Tally {
    pub asked: u16,
    pub right: u16,
    /// What the mistakes gave up in all, in chips, with luck aside.
    pub lost: f64,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct PlaySummary {
    pub rounds: u16,
    /// The table's winnings when it began.
    pub winnings_before: Money,
    pub tallies: [Tally; 4],
}

impl PlaySummary {
    pub fn add(&mut self, decision: &Decision, is_right: bool) {
        let (part, lost) = match decision {
            Decision::Blackjack(attempt, verdict) => {
                let part = if matches!(attempt.chosen, Move::Play(_)) {
                    Part::Plays
                } else {
                    Part::Insurance
                };
                (part, verdict.cost * attempt.bet.as_chips())
            }
            Decision::Bet(_) => (Part::Bets, 0.0),
            Decision::Count(_) => (Part::Count, 0.0),
            Decision::Poker(_) => return,
        };
        let tally = &mut self.tallies[part as usize];
        (tally.asked, tally.right) = (
            tally.asked.saturating_add(1),
            tally.right.saturating_add(is_right.into()),
        );
        tally.lost += lost;
    }

    /// Enters what a wrong bet gave up, which is known only once its shoe has been valued.
    pub fn charge_bet(&mut self, lost: f64) {
        self.tallies[Part::Bets as usize].lost += lost.max(0.0);
    }

    /// The parts in which anything was asked.
    pub fn parts(&self) -> impl Iterator<Item = (Part, Tally)> {
        Part::all()
            .zip(self.tallies)
            .filter(|(_, tally)| tally.asked > 0)
    }

    pub fn lost(&self) -> Money {
        Money::nearest(self.tallies.iter().map(|tally| tally.lost).sum())
    }
}
