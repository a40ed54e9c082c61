//! An import of real hands: finding the decisions that a session has not graded yet, and grading them.

use std::collections::{BTreeMap, VecDeque};

use jiff::Timestamp;
use rayon::prelude::*;

use super::real_decision::RealDecision;
use super::{KnownHands, ObservedHand};
use crate::poker::HoleCards;
use crate::poker::history::{HandResult, PlayedHand, Prizes, SkipReason, SkippedHand, Ungradable};
use crate::poker::solver::RealSpotSolver;
use crate::text::{counted, joined, with_thousands};
use crate::training::decision::name_with_cards;
use crate::training::{Decision, DecisionId};

/// How many decisions are graded between two saves. Small batches show results soon. Larger ones keep all
/// cores busy, so a batch grows by one for every [`HANDS_PER_BATCH_GROWTH`] hands that are new.
const MIN_BATCH_SIZE: usize = 96;
const MAX_BATCH_SIZE: usize = 768;
const HANDS_PER_BATCH_GROWTH: usize = 10;

const NOT_VALUED: &str = "a decision that the solver cannot value";

/// A file or a folder from which no hand could be read.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize)]
pub struct UnreadFile {
    pub file: String,
    pub why: String,
}

/// What an import has found so far.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct ImportSummary {
    /// How many hands are usable.
    pub read: u64,
    /// How many of those the session did not have.
    pub new: u64,
    /// How many of the usable hands have a grade.
    pub graded: u64,
    /// How many hands got a new grade in place of an earlier one.
    pub regraded: u64,
    /// How many hands lost their grade, because it turned out to be unfair.
    pub withdrawn: u64,
    /// How many hands cannot be used, by reason.
    pub skipped: BTreeMap<String, u64>,
    /// How many usable hands get no grade, by reason.
    pub ungraded: BTreeMap<String, u64>,
    /// How many decisions this import has graded, by the kind of table.
    pub tables: BTreeMap<String, u64>,
    /// The files and folders that held no readable hand.
    pub unread_files: Vec<UnreadFile>,
    has_tournaments: bool,
    /// What tournament hands are valued by, unless it is chips.
    prizes: Option<Prizes>,
}

/// An import under way. It holds only the decisions of about one batch.
#[derive(Debug)]
pub struct Import {
    pub summary: ImportSummary,
    /// The names of the new hands that get no grade, until they are saved.
    pub ungraded_names: Vec<String>,
    /// The name and cards of each hand whose grades are withdrawn, until they are saved.
    pub withdrawn_names: Vec<String>,
    /// What the opponents did in the hands that are new, until that is saved.
    pub observed_hands: Vec<ObservedHand>,
    known: KnownHands,
    waiting: VecDeque<RealDecision>,
    solver: RealSpotSolver,
}

impl Import {
    /// An import that values tournament hands by these prizes, or else in chips.
    pub fn new(known: KnownHands, prizes: Option<Prizes>) -> Self {
        Self {
            summary: ImportSummary {
                prizes,
                ..ImportSummary::default()
            },
            ungraded_names: Vec::new(),
            withdrawn_names: Vec::new(),
            observed_hands: Vec::new(),
            known,
            waiting: VecDeque::new(),
            solver: RealSpotSolver::default(),
        }
    }

    /// Counts a hand from a history file, and keeps any of its decisions that need grading.
    pub fn add(&mut self, hand: HandResult) {
        match hand {
            Ok(hand) => self.add_usable(&hand),
            Err(skipped) => self.add_skipped(&skipped),
        }
    }

    /// Adds the decisions that version 0.1 graded in a nearby game, and that no file has brought again.
    pub fn add_outdated(&mut self) {
        for decision in self.known.take_outdated() {
            self.summary.regraded += u64::from(decision.origin.turn == 0);
            self.waiting.push_back(decision);
        }
    }

    pub fn has_full_batch(&self) -> bool {
        self.waiting.len() >= self.batch_size()
    }

    fn batch_size(&self) -> usize {
        let growth = self.summary.new as usize / HANDS_PER_BATCH_GROWTH;
        (MIN_BATCH_SIZE + growth).min(MAX_BATCH_SIZE)
    }

    /// Grades some of the decisions that wait. Returns `None` if there are none.
    pub fn grade_batch(&mut self, now: Timestamp) -> Option<Vec<Decision>> {
        if self.waiting.is_empty() {
            return None;
        }
        let batch_size = self.waiting.len().min(self.batch_size());
        let batch: Vec<RealDecision> = self.waiting.drain(..batch_size).collect();
        let grades: Vec<Option<Decision>> = batch
            .par_iter()
            .with_max_len(1)
            .map(|decision| decision.clone().grade(&self.solver, now))
            .collect();

        let summary = &mut self.summary;
        for (decision, grade) in batch.iter().zip(&grades) {
            if grade.is_some() {
                *summary.tables.entry(describe_table(decision)).or_default() += 1;
            } else {
                *summary.ungraded.entry(NOT_VALUED.into()).or_default() += 1;
                let is_first_turn = decision.origin.turn == 0;
                summary.graded = summary.graded.saturating_sub(is_first_turn.into());
            }
        }
        Some(grades.into_iter().flatten().collect())
    }

    fn add_skipped(&mut self, skipped: &SkippedHand) {
        // The cards of a hand from another game are not read, so only its number can identify it.
        if skipped.reason == SkipReason::OtherGame && skipped.id.has_unique_number() {
            self.withdraw(&skipped.id.to_string(), None);
        }
        *self
            .summary
            .skipped
            .entry(skipped.reason.category())
            .or_default() += 1;
    }

    fn add_usable(&mut self, hand: &PlayedHand) {
        self.summary.read += 1;
        self.summary.has_tournaments |= hand.is_tournament;

        let observed = ObservedHand::new(hand);
        if self.known.add_observed(&observed) {
            self.observed_hands.push(observed);
        }

        let mut is_gradable = false;
        let mut is_known = false;
        let mut reason = Ungradable::NoDecision;
        let waiting_before = self.waiting.len();
        for (turn, _) in (0..=u8::MAX).zip(&hand.hero_turns) {
            match self.add_decision(hand, turn) {
                Ok(was_graded) => {
                    is_gradable = true;
                    is_known |= was_graded;
                }
                Err(why) => reason = why,
            }
        }

        if !is_gradable {
            return self.add_ungradable(hand, reason);
        }
        self.summary.graded += 1;
        if !is_known {
            self.summary.new += 1;
        } else if self.waiting.len() > waiting_before {
            self.summary.regraded += 1;
        }
    }

    /// Keeps a decision if it is new, if it has other prizes than before, or if only version 0.1 has read
    /// it. Returns whether the session had a grade for it.
    fn add_decision(&mut self, hand: &PlayedHand, turn: u8) -> Result<bool, Ungradable> {
        let earlier = self.known.find(&hand.id, turn, hand.hole_cards);
        let earlier_prizes = earlier.as_ref().and_then(|earlier| earlier.prizes);
        let prizes = if hand.is_tournament {
            self.summary.prizes.or(earlier_prizes)
        } else {
            None
        };

        let is_up_to_date = earlier
            .as_ref()
            .is_some_and(|earlier| !earlier.was_read_by_0_1);
        if is_up_to_date && prizes == earlier_prizes {
            return Ok(true);
        }

        let mut decision = RealDecision::new(hand, turn, prizes)?;
        if let Some(earlier) = &earlier {
            if earlier.was_read_by_0_1 && !hand.id.has_unique_number() {
                self.replace_numberless(&earlier.name, &decision);
            } else {
                decision.origin.hand_name.clone_from(&earlier.name);
            }
        }
        self.known.add_waiting(&decision);
        self.waiting.push_back(decision);
        Ok(earlier.is_some())
    }

    /// Version 0.1 gave all hands without a number one name. A new grade cannot take that name over, or the
    /// next hand with the same cards would pass for this one.
    fn replace_numberless(&mut self, old_name: &str, decision: &RealDecision) {
        self.known.forget(&DecisionId {
            hand_name: old_name.to_owned(),
            ..decision.id()
        });
        for cards in self
            .known
            .withdraw_read_by_0_1(old_name, Some(decision.cards))
        {
            self.withdrawn_names.push(name_with_cards(old_name, cards));
        }
    }

    fn add_ungradable(&mut self, hand: &PlayedHand, reason: Ungradable) {
        *self.summary.ungraded.entry(reason.to_string()).or_default() += 1;

        let earlier = self.known.find(&hand.id, 0, hand.hole_cards);
        if let Some(earlier) = &earlier {
            self.withdraw(&earlier.name, Some(hand.hole_cards));
        }
        if self.known.add_ungraded(&hand.id) {
            self.ungraded_names.push(hand.id.to_string());
            self.summary.new += u64::from(earlier.is_none());
        }
    }

    /// Withdraws the grades that version 0.1 gave a hand that cannot be valued fairly.
    fn withdraw(&mut self, name: &str, cards: Option<HoleCards>) {
        for cards in self.known.withdraw_read_by_0_1(name, cards) {
            self.withdrawn_names.push(name_with_cards(name, cards));
            self.summary.withdrawn += 1;
        }
    }
}

/// The kind of table that a decision was made at: `6 players · cash`.
fn describe_table(decision: &RealDecision) -> String {
    let game = decision.origin.real_spot.game();
    let kind = match game.house.payouts {
        Some(payouts) => format!("payouts {payouts}"),
        None if game.house.is_raked() => "cash".into(),
        None => "tournament chips".into(),
    };
    format!("{} players · {kind}", game.players())
}

impl ImportSummary {
    /// Whether the import has changed the session.
    pub const fn has_changes(&self) -> bool {
        self.new > 0 || self.replaces_grades()
    }

    /// Whether some of the session's earlier grades no longer count.
    pub const fn replaces_grades(&self) -> bool {
        self.regraded > 0 || self.withdrawn > 0
    }

    /// What was found, in sentences.
    pub fn describe(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        if self.read > 0 || self.regraded == 0 {
            sentences.push(format!(
                "Read {}: {} new, and {} graded.",
                counted(self.read, "hand"),
                with_thousands(self.new),
                with_thousands(self.graded)
            ));
        }

        if !self.unread_files.is_empty() {
            let files = counted(self.unread_files.len() as u64, "file");
            sentences.push(format!("No hand could be read from {files}."));
        }
        if !self.ungraded.is_empty() {
            sentences.push(format!("Not graded: {}.", list_reasons(&self.ungraded)));
        }
        if !self.skipped.is_empty() {
            sentences.push(format!("Skipped: {}.", list_reasons(&self.skipped)));
        }
        if self.withdrawn > 0 {
            let hands = counted(self.withdrawn, "hand");
            sentences.push(format!(
                "The earlier grades of {hands} were unfair, and no longer count."
            ));
        }
        if self.has_tournaments {
            let valuation = match self.prizes {
                Some(prizes) if prizes.has_other_tables() => {
                    "Tournament hands are valued by the prizes."
                }
                Some(_) => {
                    "Tournament hands are valued by the prizes, as if this were the final table."
                }
                None => "New tournament hands are valued in chips.",
            };
            sentences.push(valuation.into());
        }
        if self.regraded > 0 {
            sentences.push(format!(
                "Graded {} again.",
                counted(self.regraded, "earlier hand")
            ));
        }
        sentences
    }
}

/// Each reason with its number of hands in brackets, separated by semicolons.
fn list_reasons(counts: &BTreeMap<String, u64>) -> String {
    let reasons = counts
        .iter()
        .map(|(reason, count)| format!("{reason} ({count})"));
    joined(reasons, "; ")
}
