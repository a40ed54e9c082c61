//! The checkout: whole shoes as a casino deals them, with no help until the report at the end.

use super::{CountDisplay, CountSettings, GradedAttempt, GradedBet, Part, PlaySummary, Standard};
use crate::blackjack::Limits;
use crate::training::{Decision, Hints, Pace, Settings};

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
    pub const fn impose(self, settings: &mut Settings) -> Self {
        let Settings {
            hints,
            standard,
            counting,
            pace,
            ..
        } = settings;
        let before = Self {
            hints: *hints,
            standard: *standard,
            display: counting.display,
            pace: *pace,
        };
        (*hints, *standard, counting.display, *pace) =
            (self.hints, self.standard, self.display, self.pace);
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

/// The answers to one kind of question that comes only when the count moves. A cold shoe may bring none.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Answers {
    pub asked: u16,
    pub right: u16,
}

impl Answers {
    /// The percentage that must be right.
    pub const PASS_MARK: u32 = 80;

    fn add(&mut self, is_right: bool) {
        self.asked = self.asked.saturating_add(1);
        if is_right {
            self.right = self.right.saturating_add(1);
        }
    }

    fn reach_pass_mark(self) -> bool {
        100 * u32::from(self.right) >= Self::PASS_MARK * u32::from(self.asked)
    }
}

/// How a checkout that was dealt to its end came out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CheckoutResult {
    Passed,
    Failed,
    /// Every pass mark was reached, but too few raised bets or index plays came up.
    Inconclusive,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Checkout {
    /// The options to go back to.
    pub before: Conditions,
    pub shoes_begun: u8,
    pub stint: PlaySummary,
    pub checks: Vec<CountCheck>,
    /// The bets that every fair estimate of the decks would raise.
    pub raised_bets: Answers,
    /// The plays and offers of insurance where every fair estimate departs from the chart.
    pub index_plays: Answers,
}

impl Checkout {
    pub const FEWEST_SHOES: u8 = 2;
    /// How many raised bets, and how many index plays, must come up for a pass.
    pub const FEWEST_RAISED_BETS: u16 = 5;
    pub const FEWEST_INDEX_PLAYS: u16 = 3;
    /// No shoe is begun after this many rounds, however cold the others were.
    pub const MOST_ROUNDS: u16 = 250;

    pub fn begin(settings: &mut Settings, stint: PlaySummary) -> Self {
        let pace = if settings.pace == Pace::Instant {
            Pace::Instant
        } else {
            Pace::Casino
        };
        let own = Conditions {
            hints: Hints::Off,
            standard: Standard::Counting,
            display: CountDisplay::Hidden,
            pace,
        };
        Self {
            before: own.impose(settings),
            shoes_begun: 0,
            stint,
            checks: Vec::new(),
            raised_bets: Answers::default(),
            index_plays: Answers::default(),
        }
    }

    pub fn add_raised_bet(&mut self, wager: &GradedBet) {
        self.raised_bets
            .add(wager.is_right() && !wager.circumstances.aided);
    }

    pub fn add_index_play(&mut self, grade: &GradedAttempt) {
        self.index_plays
            .add(grade.verdict.is_right() && !grade.attempt.circumstances.aided);
    }

    pub const fn lacks_raised_bets(&self) -> bool {
        self.raised_bets.asked < Self::FEWEST_RAISED_BETS
    }

    pub const fn lacks_index_plays(&self) -> bool {
        self.index_plays.asked < Self::FEWEST_INDEX_PLAYS
    }

    /// Whether another shoe follows this one. None is dealt in wait for what the player's ramp or indices never call for.
    pub fn needs_another_shoe(&self, counting: &CountSettings, limits: Limits) -> bool {
        if self.shoes_begun < Self::FEWEST_SHOES {
            return true;
        }
        let awaits_bets = self.lacks_raised_bets() && counting.ever_raises(limits);
        let awaits_plays = self.lacks_index_plays() && counting.has_indices();
        (awaits_bets || awaits_plays) && self.stint.rounds < Self::MOST_ROUNDS
    }

    pub fn add(&mut self, decision: &Decision) {
        self.stint.add(
            decision,
            decision.is_right() && !decision.circumstances().aided,
        );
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
        self.checks
            .iter()
            .zip(earlier)
            .filter_map(|(&check, earlier)| {
                let earlier = earlier.filter(|earlier| earlier.shoe == check.shoe);
                let by = check.error - earlier.map_or(0.0, |earlier| earlier.error);
                (by != 0.0 && check.error != 0.0)
                    .then(|| (check, earlier.map(|earlier| earlier.round), by))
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

    pub fn result(&self) -> CheckoutResult {
        if !(self.reaches_pass_marks()
            && self.raised_bets.reach_pass_mark()
            && self.index_plays.reach_pass_mark())
        {
            CheckoutResult::Failed
        } else if self.lacks_raised_bets() || self.lacks_index_plays() {
            CheckoutResult::Inconclusive
        } else {
            CheckoutResult::Passed
        }
    }

    fn reaches_pass_marks(&self) -> bool {
        let is_counted = self.stint.tallies[Part::Count as usize].asked > 0;
        let mut parts = self.stint.parts();
        is_counted
            && parts.all(|(part, tally)| {
                100 * u32::from(tally.right) >= Self::pass_mark(part) * u32::from(tally.asked)
            })
    }
}
