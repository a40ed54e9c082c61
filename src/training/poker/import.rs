//! Finding the decisions in real hands that a session has not graded yet.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::Origin;
use super::waiting::Waiting;
use crate::poker::history::{HandId, HandResult, IcmGames, PlayedHand, SkipReason, SkippedHand};
use crate::poker::{HoleCards, Payouts};
use crate::text::{counted, joined, with_thousands};
use crate::training::decision::name_with_cards;
use crate::training::{Decision, DecisionId};

/// The hands that a session has imported before. A hand's name is its site and its number there.
#[derive(Debug, Default)]
pub struct KnownHands {
    /// Each graded decision, with the payouts that it was valued by.
    decisions: HashMap<DecisionId, Option<Payouts>>,
    /// The player's cards in each hand that has a graded decision, by the hand's name. Several
    /// hands may share a name.
    graded: HashMap<String, HashSet<HoleCards>>,
    /// The names of the hands that were read, but could not be graded.
    ungraded: HashSet<String>,
}

impl KnownHands {
    /// Starts from the names of the hands that could not be graded.
    pub fn new(ungraded: HashSet<String>) -> Self {
        Self {
            ungraded,
            ..Self::default()
        }
    }

    /// Adds a decision from the journal, if it was imported.
    pub fn add(&mut self, decision: &Decision) {
        if let Some(id) = DecisionId::from_decision(decision)
            && let Decision::Poker(graded) = decision
        {
            let known_cards = self.graded.entry(id.hand_name.clone()).or_default();
            known_cards.insert(id.cards);
            self.decisions
                .insert(id, graded.question.game().house.payouts);
        }
    }

    /// The key that a decision was graded under before, given the `names` that its hand may have
    /// been stored by.
    fn earlier_id(&self, decision: &Waiting, names: &[String]) -> Option<DecisionId> {
        for name in names {
            let id = DecisionId {
                hand_name: name.clone(),
                ..decision.id()
            };
            if self.decisions.contains_key(&id) {
                return Some(id);
            }
        }
        None
    }
}

/// A file or a folder from which no hand could be read.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize)]
pub struct UnreadFile {
    pub file: String,
    pub why: String,
}

/// What an import has found.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Import {
    /// How many hands are usable.
    pub read: u64,
    /// How many of those the session did not have.
    pub new: u64,
    /// How many of them have a grade, or will get one.
    pub graded: u64,
    /// How many are graded again, because they were valued by other payouts or by none.
    pub regraded: u64,
    /// How many hands cannot be used, by reason.
    pub skipped: BTreeMap<String, u64>,
    /// How many usable hands get no grade, by reason.
    pub ungraded: BTreeMap<String, u64>,
    /// The files and folders that held no readable hand.
    pub unread_files: Vec<UnreadFile>,
    /// The names of the new hands that get no grade.
    pub new_ungraded_names: Vec<String>,
    /// The name and cards of each hand whose earlier grades are withdrawn, because it cannot be
    /// graded fairly.
    pub withdrawn: Vec<String>,
    /// The decisions to grade, grouped by hand.
    pub(super) waiting: Vec<Vec<Waiting>>,
    has_tournaments: bool,
    /// The games that tournament hands are graded in, if they are valued by payouts (ICM).
    prizes: Option<IcmGames>,
}

impl Import {
    /// An import that values tournament hands by these payouts, or else in chips.
    pub fn new(payouts: Option<Payouts>) -> Self {
        Self {
            prizes: payouts.map(IcmGames::new),
            ..Self::default()
        }
    }

    /// Counts a hand from a history file, and keeps any of its decisions that need grading.
    pub fn add(&mut self, hand: HandResult, known: &mut KnownHands) {
        match hand {
            Ok(hand) => self.add_usable(&hand, known),
            Err(skipped) => self.add_skipped(&skipped, known),
        }
    }

    fn add_skipped(&mut self, skipped: &SkippedHand, known: &mut KnownHands) {
        // Any earlier grades of a hand from another game are withdrawn. Its cards are not read, so
        // only its number can identify it.
        if skipped.reason == SkipReason::OtherGame && skipped.id.has_unique_number() {
            let name = skipped.id.to_string();
            for cards in known.graded.remove(&name).unwrap_or_default() {
                self.withdrawn.push(name_with_cards(&name, cards));
            }
        }
        *self.skipped.entry(skipped.reason.category()).or_default() += 1;
    }

    fn add_usable(&mut self, hand: &PlayedHand, known: &mut KnownHands) {
        self.read += 1;
        self.has_tournaments |= hand.is_tournament;
        match gradable_decisions(hand, self.prizes.as_mut()) {
            Ok(decisions) => self.add_gradable(&hand.id, decisions, known),
            Err(reason) => self.add_ungradable(hand, reason, known),
        }
    }

    /// Keeps the decisions that are new, and those that are now valued by other payouts.
    fn add_gradable(&mut self, hand_id: &HandId, decisions: Vec<Waiting>, known: &mut KnownHands) {
        let names = hand_id.stored_keys();
        let mut to_grade = Vec::new();
        let mut is_known = false;
        for mut decision in decisions {
            let payouts = decision.solved.game().house.payouts;
            if let Some(earlier_id) = known.earlier_id(&decision, &names) {
                is_known = true;
                if payouts.is_none() || payouts == known.decisions[&earlier_id] {
                    continue;
                }
                // The new grade replaces the old one by having the same name.
                decision.origin.hand_name = earlier_id.hand_name;
            }
            known.decisions.insert(decision.id(), payouts);
            to_grade.push(decision);
        }

        self.graded += 1;
        if to_grade.is_empty() {
            return;
        }
        if is_known && self.prizes.is_some() {
            self.regraded += 1;
        } else {
            self.new += 1;
        }
        self.waiting.push(to_grade);
    }

    /// Counts a hand that gets no grade. If it is irregular, its earlier grades are withdrawn.
    fn add_ungradable(&mut self, hand: &PlayedHand, reason: String, known: &mut KnownHands) {
        *self.ungraded.entry(reason).or_default() += 1;

        let mut is_known = false;
        for name in hand.id.stored_keys() {
            if known.ungraded.contains(&name) {
                is_known = true;
            }
            if let Some(cards) = hole_cards(hand)
                && let Some(graded_cards) = known.graded.get_mut(&name)
                && graded_cards.contains(&cards)
            {
                is_known = true;
                if hand.irregularity.is_some() {
                    graded_cards.remove(&cards);
                    self.withdrawn.push(name_with_cards(&name, cards));
                }
            }
        }
        if !is_known {
            self.new += 1;
        }

        let name = hand.id.to_string();
        if known.ungraded.insert(name.clone()) {
            self.new_ungraded_names.push(name);
        }
    }

    /// What was found, in sentences.
    pub fn describe(&self) -> Vec<String> {
        let read = counted(self.read, "hand");
        let mut sentences = vec![format!(
            "Read {read}: {} new, and {} graded.",
            with_thousands(self.new),
            with_thousands(self.graded)
        )];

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
        if !self.withdrawn.is_empty() {
            let hands = counted(self.withdrawn.len() as u64, "hand");
            sentences.push(format!(
                "The earlier grades of {hands} were unfair, and no longer count."
            ));
        }
        if self.has_tournaments {
            let valuation = if self.prizes.is_some() {
                "Tournament hands are valued by the payouts, as if this were the final table."
            } else {
                "New tournament hands are valued in chips."
            };
            sentences.push(valuation.into());
        }
        if self.regraded > 0 {
            let hands = counted(self.regraded, "hand");
            sentences.push(format!("That replaces the earlier grades of {hands}."));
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

/// The player's decisions in a hand that can be graded, or the reason why none can.
fn gradable_decisions(
    hand: &PlayedHand,
    mut prizes: Option<&mut IcmGames>,
) -> Result<Vec<Waiting>, String> {
    if let Some(irregularity) = hand.irregularity {
        return Err(irregularity.to_string());
    }
    if hand.hero_turns.is_empty() {
        return Err("no decision".into());
    }

    let decisions: Vec<Waiting> = (0..hand.hero_turns.len())
        .filter_map(|turn| decision_at(hand, turn, prizes.as_deref_mut()))
        .collect();
    if decisions.is_empty() {
        return Err("stacks unlike any solved game's".into());
    }
    Ok(decisions)
}

/// The decision at the player's turn with this index, or `None` if it fits no solved game.
fn decision_at(hand: &PlayedHand, turn: usize, prizes: Option<&mut IcmGames>) -> Option<Waiting> {
    let cards = hole_cards(hand)?;
    let [real_spot, solved] = hand.spots(turn, prizes)?;
    let origin = Origin {
        hand_name: hand.id.to_string(),
        turn: turn.try_into().ok()?,
        real_spot,
        // The solver's frequencies are filled in when the decision is graded.
        solver_frequencies: [0.0; 3],
    };
    Some(Waiting {
        origin,
        solved,
        cards,
        bet: hand.hero_turns[turn].bet,
    })
}

fn hole_cards(hand: &PlayedHand) -> Option<HoleCards> {
    HoleCards::new(hand.cards[0], hand.cards[1])
}
