//! A summary of the play in one shoe, or in a checkout (a card counter's final test).

use crate::blackjack::Money;
use crate::setting::{Choice, keywords};
use crate::training::Decision;

keywords! {
    /// The kinds of question that a summary tallies separately.
    QuestionKind as "the kind of question" {
        Plays = "plays",
        Bets = "bets",
        Insurance = "insurance",
        Count = "count",
    }
}

/// The answers to one kind of question.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Tally {
    pub asked: u16,
    pub right: u16,
    /// The total EV that the mistakes gave up, in chips.
    pub ev_lost: f64,
}

impl Tally {
    fn add(&mut self, is_right: bool, ev_lost: f64) {
        self.asked = self.asked.saturating_add(1);
        if is_right {
            self.right = self.right.saturating_add(1);
        }
        self.ev_lost += ev_lost;
    }
}

/// How a run of rounds at the table was played.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct PlaySummary {
    pub rounds: u16,
    /// The player's winnings at the table before the first of these rounds.
    pub winnings_before: Money,
    /// A tally for each [`QuestionKind`], in the order of its variants.
    pub tallies: [Tally; 4],
}

impl PlaySummary {
    pub const fn tally(&self, kind: QuestionKind) -> Tally {
        self.tallies[kind as usize]
    }

    const fn tally_mut(&mut self, kind: QuestionKind) -> &mut Tally {
        &mut self.tallies[kind as usize]
    }

    /// Tallies a blackjack decision. The caller says whether it counts as right.
    pub fn add(&mut self, decision: &Decision, is_right: bool) {
        match decision {
            Decision::Blackjack(attempt, verdict) => {
                let kind = if attempt.is_about_insurance() {
                    QuestionKind::Insurance
                } else {
                    QuestionKind::Plays
                };
                let ev_lost = verdict.cost * attempt.bet.as_chips();
                self.tally_mut(kind).add(is_right, ev_lost);
            }
            Decision::Bet(_) => self.tally_mut(QuestionKind::Bets).add(is_right, 0.0),
            Decision::Count(_) => self.tally_mut(QuestionKind::Count).add(is_right, 0.0),
            Decision::Poker(_) => {}
        }
    }

    /// Adds the EV that a wrong bet gave up, which is known only once its shoe's edge is. A wrong
    /// bet that gained EV earns no credit.
    pub fn add_bet_cost(&mut self, ev_lost: f64) {
        self.tally_mut(QuestionKind::Bets).ev_lost += ev_lost.max(0.0);
    }

    /// Each kind of question that was asked, with its tally.
    pub fn tallies_by_kind(&self) -> impl Iterator<Item = (QuestionKind, Tally)> {
        QuestionKind::all()
            .zip(self.tallies)
            .filter(|(_, tally)| tally.asked > 0)
    }

    /// The total EV that mistakes of all kinds gave up.
    pub fn ev_lost(&self) -> Money {
        Money::nearest(self.tallies.iter().map(|tally| tally.ev_lost).sum())
    }
}
