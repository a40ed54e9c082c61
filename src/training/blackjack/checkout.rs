//! The checkout, which is a card counter's final test: whole shoes as a casino deals them, with no
//! help until the report at the end.

use super::{
    CountDisplay, CountSettings, GradedAttempt, GradedBet, PlaySummary, Pressure, QuestionKind,
    Skill, Standard,
};
use crate::blackjack::Limits;
use crate::training::{Decision, Hints, Pace, Settings};

/// The settings that a checkout overrides.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct CheckoutSettings {
    pub hints: Hints,
    pub standard: Standard,
    pub display: CountDisplay,
    pub pace: Pace,
    pub pressure: Pressure,
}

impl CheckoutSettings {
    const fn from_settings(settings: &Settings) -> Self {
        Self {
            hints: settings.hints,
            standard: settings.standard,
            display: settings.counting.display,
            pace: settings.pace,
            pressure: settings.pressure,
        }
    }

    pub const fn apply_to(self, settings: &mut Settings) {
        settings.hints = self.hints;
        settings.standard = self.standard;
        settings.counting.display = self.display;
        settings.pace = self.pace;
        settings.pressure = self.pressure;
    }
}

/// One answer about the running count during a checkout.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct CountCheck {
    /// The number of the shoe, from 1.
    pub shoe: u8,
    /// How many rounds the checkout had dealt, over all its shoes.
    pub round: u16,
    /// The player's count minus the right one.
    pub error: f64,
}

/// The answers to a kind of question that comes up only when the count moves. A cold shoe may bring
/// none.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct AnswerCount {
    pub asked: u16,
    pub right: u16,
}

impl AnswerCount {
    /// The percentage that must be right.
    pub const PASS_MARK: u32 = 80;

    fn add(&mut self, is_right: bool) {
        self.asked = self.asked.saturating_add(1);
        if is_right {
            self.right = self.right.saturating_add(1);
        }
    }

    fn reach_pass_mark(self) -> bool {
        reaches_percentage(self.right, self.asked, Self::PASS_MARK)
    }
}

/// Whether at least `percentage` of the answers were right. It is true if none was asked for.
fn reaches_percentage(right: u16, asked: u16, percentage: u32) -> bool {
    100 * u32::from(right) >= percentage * u32::from(asked)
}

/// The result of a checkout that was dealt to its end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CheckoutResult {
    Passed,
    Failed,
    /// Every pass mark was reached, but too few raised bets or index plays came up.
    Inconclusive,
}

/// A checkout that is under way.
#[derive(Debug, Clone, PartialEq)]
pub struct Checkout {
    /// The player's own settings, which are restored afterwards.
    pub player_settings: CheckoutSettings,
    pub shoes_begun: u8,
    pub summary: PlaySummary,
    pub count_checks: Vec<CountCheck>,
    /// The answers about the side count.
    pub ace_checks: AnswerCount,
    /// The bets where every fair estimate of the decks left calls for a raise.
    pub raised_bets: AnswerCount,
    /// The plays and offers of insurance where every fair estimate departs from the chart.
    pub index_plays: AnswerCount,
    /// How many decisions the dealer made because the player's time ran out.
    pub timeouts: u16,
}

impl Checkout {
    pub const MIN_SHOES: u8 = 2;
    /// How many raised bets must come up for a pass.
    pub const MIN_RAISED_BETS: u16 = 5;
    /// How many index plays must come up for a pass.
    pub const MIN_INDEX_PLAYS: u16 = 3;
    /// No shoe is begun after this many rounds, however cold the others were.
    pub const MAX_ROUNDS: u16 = 250;

    /// Begins a checkout, and overrides `settings` for it.
    pub fn begin(settings: &mut Settings, summary: PlaySummary) -> Self {
        let player_settings = CheckoutSettings::from_settings(settings);
        let pace = if settings.pace == Pace::Instant {
            Pace::Instant
        } else {
            Pace::Casino
        };
        let overrides = CheckoutSettings {
            hints: Hints::Off,
            standard: Standard::Counting,
            display: CountDisplay::Hidden,
            pace,
            pressure: settings.pressure.for_checkout(),
        };
        overrides.apply_to(settings);

        Self {
            player_settings,
            shoes_begun: 0,
            summary,
            count_checks: Vec::new(),
            ace_checks: AnswerCount::default(),
            raised_bets: AnswerCount::default(),
            index_plays: AnswerCount::default(),
            timeouts: 0,
        }
    }

    /// Tallies a decision. Throughout a checkout, an answer that was aided counts as wrong.
    pub fn add(&mut self, decision: &Decision) {
        let is_right = decision.is_right() && !decision.circumstances().aided;
        self.summary.add(decision, is_right);

        let Decision::Count(answer) = decision else {
            return;
        };
        if answer.skill == Skill::Aces {
            self.ace_checks.add(is_right);
        } else if answer.skill == Skill::Table {
            self.count_checks.push(CountCheck {
                shoe: self.shoes_begun,
                round: self.summary.rounds,
                error: answer.given - answer.correct,
            });
        }
    }

    pub fn add_raised_bet(&mut self, bet: &GradedBet) {
        let is_right = bet.is_right() && !bet.circumstances.aided;
        self.raised_bets.add(is_right);
    }

    pub fn add_index_play(&mut self, graded: &GradedAttempt) {
        let is_right = graded.verdict.is_right() && !graded.attempt.circumstances.aided;
        self.index_plays.add(is_right);
    }

    pub const fn lacks_raised_bets(&self) -> bool {
        self.raised_bets.asked < Self::MIN_RAISED_BETS
    }

    pub const fn lacks_index_plays(&self) -> bool {
        self.index_plays.asked < Self::MIN_INDEX_PLAYS
    }

    /// Whether another shoe follows this one. The checkout does not wait for raised bets if the
    /// player's ramp is flat, nor for index plays if they use no indices.
    pub fn needs_another_shoe(&self, counting: &CountSettings, limits: Limits) -> bool {
        if self.shoes_begun < Self::MIN_SHOES {
            return true;
        }
        let awaits_bets = self.lacks_raised_bets() && counting.ever_raises(limits);
        let awaits_plays = self.lacks_index_plays() && counting.has_indices();
        (awaits_bets || awaits_plays) && self.summary.rounds < Self::MAX_ROUNDS
    }

    /// Each time that the player miscounted: the check that showed it, the round of the previous
    /// check in the same shoe, and how much the error had changed since then.
    ///
    /// An error that is only carried on is not a new mistake, and neither is a return to the right
    /// count.
    pub fn count_mistakes(&self) -> impl Iterator<Item = (CountCheck, Option<u16>, f64)> {
        let mut mistakes = Vec::new();
        for checks_in_shoe in self.count_checks.chunk_by(|a, b| a.shoe == b.shoe) {
            let mut previous_round = None;
            let mut previous_error = 0.0;
            for &check in checks_in_shoe {
                let change = check.error - previous_error;
                if change != 0.0 && check.error != 0.0 {
                    mistakes.push((check, previous_round, change));
                }
                previous_round = Some(check.round);
                previous_error = check.error;
            }
        }
        mistakes.into_iter()
    }

    /// The percentage of the answers of one kind that must be right.
    pub const fn pass_mark(kind: QuestionKind) -> u32 {
        match kind {
            QuestionKind::Plays => 97,
            QuestionKind::Bets | QuestionKind::Count => 90,
            QuestionKind::Insurance => 80,
        }
    }

    pub fn result(&self) -> CheckoutResult {
        if !self.reaches_pass_marks() {
            CheckoutResult::Failed
        } else if self.lacks_raised_bets() || self.lacks_index_plays() {
            CheckoutResult::Inconclusive
        } else {
            CheckoutResult::Passed
        }
    }

    fn reaches_pass_marks(&self) -> bool {
        let gave_a_count = self.summary.tally(QuestionKind::Count).asked > 0;
        let passes_each_kind = self.summary.tallies_by_kind().all(|(kind, tally)| {
            reaches_percentage(tally.right, tally.asked, Self::pass_mark(kind))
        });
        gave_a_count
            && passes_each_kind
            && self.raised_bets.reach_pass_mark()
            && self.index_plays.reach_pass_mark()
    }
}
