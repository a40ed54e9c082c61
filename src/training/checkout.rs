//! The checkout: whole shoes as a casino deals them, with no help until the report at the end.

use super::{CountDisplay, Decision, Hints, Pace, Part, Settings, Standard, Stint};

/// The options that a checkout sets for itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Conditions {
    pub hints: Hints,
    pub standard: Standard,
    pub display: CountDisplay,
    pub pace: Pace,
}

impl Conditions {
    /// Puts these in effect, and gives those that were.
    pub(super) const fn impose(self, settings: &mut Settings) -> Self {
        let Settings { hints, standard, counting, pace, .. } = settings;
        let before = Self { hints: *hints, standard: *standard, display: counting.display, pace: *pace };
        (*hints, *standard, counting.display, *pace) = (self.hints, self.standard, self.display, self.pace);
        before
    }
}

/// An answer about the count: in which shoe, after how many rounds in all, and how far above the truth.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct CountCheck {
    pub shoe: u8,
    pub round: u16,
    pub error: f64,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Checkout {
    /// The options to go back to.
    pub before: Conditions,
    pub shoes_begun: u8,
    pub stint: Stint,
    pub checks: Vec<CountCheck>,
}

impl Checkout {
    pub const SHOES: u8 = 2;

    pub(super) fn begin(settings: &mut Settings, stint: Stint) -> Self {
        let pace = if settings.pace == Pace::Instant { Pace::Instant } else { Pace::Casino };
        let own = Conditions { hints: Hints::Off, standard: Standard::Counting, display: CountDisplay::Hidden, pace };
        Self { before: own.impose(settings), shoes_begun: 0, stint, checks: Vec::new() }
    }

    pub(super) fn add(&mut self, decision: &Decision) {
        self.stint.add(decision, decision.is_right() && !decision.circumstances().aided);
        if let Decision::Count(answer) = decision {
            self.checks.push(CountCheck {
                shoe: self.shoes_begun,
                round: self.stint.rounds,
                error: answer.given - answer.truth,
            });
        }
    }

    /// Each time that the count slipped: the question that showed it, the round of the one before, and by how much.
    /// An error that is carried on is no new slip, and one that goes back to nothing is none either.
    pub fn slips(&self) -> impl Iterator<Item = (CountCheck, Option<u16>, f64)> {
        let earlier = [None].into_iter().chain(self.checks.iter().map(Some));
        self.checks.iter().zip(earlier).filter_map(|(&check, earlier)| {
            let earlier = earlier.filter(|earlier| earlier.shoe == check.shoe);
            let by = check.error - earlier.map_or(0.0, |earlier| earlier.error);
            (by != 0.0 && check.error != 0.0).then(|| (check, earlier.map(|earlier| earlier.round), by))
        })
    }

    /// The percentage of answers that must be right in a part.
    pub const fn pass_mark(part: Part) -> u32 {
        match part {
            Part::Plays => 97,
            Part::Bets | Part::Count => 90,
            Part::Insurance => 80,
        }
    }

    pub fn is_passed(&self) -> bool {
        let is_counted = self.stint.tallies[Part::Count as usize].asked > 0;
        let mut parts = self.stint.parts();
        is_counted
            && parts.all(|(part, tally)| 100 * u32::from(tally.right) >= Self::pass_mark(part) * u32::from(tally.asked))
    }
}
