//! Finding the decisions in some real hands that a session has yet to grade.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::waiting::Waiting;
use super::{GradedAttempt, Origin};
use crate::poker::history::{HandId, PlayedHand, PrizeGames, Read, Unusable};
use crate::poker::{HoleCards, Payouts};
use crate::text::{counted, joined};
use crate::training::decision::name_with_cards;
use crate::training::{Decision, DecisionId};

/// What a session has taken in before.
#[derive(Debug, Default)]
pub struct KnownHands {
    /// Each graded decision, with the payouts that it was valued by.
    decisions: HashMap<DecisionId, Option<Payouts>>,
    /// The names of the hands that have a graded decision, with the player's cards. Hands may share a name.
    graded: HashMap<String, HashSet<HoleCards>>,
    /// The names of the hands that were read, and got no grade.
    passed_over: HashSet<String>,
}

impl KnownHands {
    pub fn new(passed_over: HashSet<String>) -> Self {
        Self {
            passed_over,
            ..Self::default()
        }
    }

    pub fn add(&mut self, decision: &Decision) {
        if let Some(id) = DecisionId::of(decision)
            && let Decision::Poker(GradedAttempt { question, .. }) = decision
        {
            self.graded
                .entry(id.hand.clone())
                .or_default()
                .insert(id.cards);
            self.decisions.insert(id, question.game().house.payouts);
        }
    }
}

/// A file or a folder that gave no hand.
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
    pub unread: Vec<UnreadFile>,
    /// The names of the new hands that get no grade.
    pub passed_over: Vec<String>,
    /// The names and cards of the hands that the session has grades for, although they cannot be graded fairly.
    pub withdrawn: Vec<String>,
    /// The decisions to grade, hand by hand.
    pub(super) waiting: Vec<Vec<Waiting>>,
    has_tournaments: bool,
    prizes: Option<PrizeGames>,
}

impl Import {
    /// An import that values tournament hands by these payouts, or else in chips.
    pub fn new(payouts: Option<Payouts>) -> Self {
        Self {
            prizes: payouts.map(PrizeGames::new),
            ..Self::default()
        }
    }

    pub fn add(&mut self, hand: Read, known: &mut KnownHands) {
        let hand = match hand {
            Ok(hand) => hand,
            Err(skipped) => {
                // The cards of such a hand are not read, so only its number can identify it.
                if skipped.why == Unusable::OtherGame && skipped.id.has_unique_number() {
                    let name = skipped.id.to_string();
                    for cards in known.graded.remove(&name).unwrap_or_default() {
                        self.withdrawn.push(name_with_cards(&name, cards));
                    }
                }
                *self.skipped.entry(skipped.why.in_general()).or_default() += 1;
                return;
            }
        };
        self.read += 1;
        self.has_tournaments |= hand.is_tournament;
        match decisions(&hand, self.prizes.as_mut()) {
            Ok(decisions) => self.add_decisions(&hand.id, decisions, known),
            Err(reason) => {
                *self.ungraded.entry(reason).or_default() += 1;
                self.pass_over(&hand, known);
            }
        }
    }

    fn add_decisions(&mut self, hand: &HandId, decisions: Vec<Waiting>, known: &mut KnownHands) {
        let names = hand.stored_names();
        let mut waiting = Vec::new();
        let mut is_known = false;
        for mut decision in decisions {
            let payouts = decision.solved.game().house.payouts;
            let mut stored_ids = names.iter().map(|name| DecisionId {
                hand: name.clone(),
                ..decision.id()
            });
            if let Some(id) = stored_ids.find(|id| known.decisions.contains_key(id)) {
                is_known = true;
                if payouts.is_none() || payouts == known.decisions[&id] {
                    continue;
                }
                // The new grade replaces the old one by having the same name.
                decision.origin.hand = id.hand;
            }
            known.decisions.insert(decision.id(), payouts);
            waiting.push(decision);
        }

        self.graded += 1;
        if waiting.is_empty() {
            return;
        }
        if is_known && self.prizes.is_some() {
            self.regraded += 1;
        } else {
            self.new += 1;
        }
        self.waiting.push(waiting);
    }

    fn pass_over(&mut self, hand: &PlayedHand, known: &mut KnownHands) {
        let mut is_known = false;
        for name in hand.id.stored_names() {
            is_known |= known.passed_over.contains(&name);
            if let Some(cards) = HoleCards::new(hand.cards[0], hand.cards[1])
                && let Some(graded) = known.graded.get_mut(&name)
                && graded.contains(&cards)
            {
                is_known = true;
                if hand.oddity.is_some() {
                    graded.remove(&cards);
                    self.withdrawn.push(name_with_cards(&name, cards));
                }
            }
        }
        let name = hand.id.to_string();
        if known.passed_over.insert(name.clone()) {
            self.passed_over.push(name);
        }
        self.new += u64::from(!is_known);
    }

    /// What was found, in sentences.
    pub fn in_words(&self) -> Vec<String> {
        let read = counted(self.read, "hand");
        let mut sentences = vec![format!(
            "Read {read}: {} new, and {} graded.",
            self.new, self.graded
        )];
        if !self.unread.is_empty() {
            sentences.push(format!(
                "{} gave no hand.",
                counted(self.unread.len() as u64, "file")
            ));
        }
        for (title, counts) in [("Not graded", &self.ungraded), ("Skipped", &self.skipped)] {
            if !counts.is_empty() {
                let reasons = counts
                    .iter()
                    .map(|(reason, count)| format!("{reason} ({count})"));
                sentences.push(format!("{title}: {}.", joined(reasons, "; ")));
            }
        }
        if !self.withdrawn.is_empty() {
            let hands = counted(self.withdrawn.len() as u64, "hand");
            sentences.push(format!(
                "The earlier grades of {hands} were unfair, and no longer count."
            ));
        }
        if self.has_tournaments && self.prizes.is_some() {
            sentences.push(
                "Tournament hands are valued by the payouts, as if no other table were left."
                    .into(),
            );
        } else if self.has_tournaments {
            sentences.push("New tournament hands are valued in chips.".into());
        }
        if self.regraded > 0 {
            sentences.push(format!(
                "That replaces the earlier grades of {}.",
                counted(self.regraded, "hand")
            ));
        }
        sentences
    }
}

/// The player's decisions in a hand, or why it gets no grade.
fn decisions(
    hand: &PlayedHand,
    mut prizes: Option<&mut PrizeGames>,
) -> Result<Vec<Waiting>, String> {
    if let Some(oddity) = hand.oddity {
        return Err(oddity.to_string());
    }
    if hand.turns.is_empty() {
        return Err("no decision".into());
    }
    let turns = 0..hand.turns.len();
    let decisions: Vec<Waiting> = turns
        .filter_map(|turn| decision(hand, turn, prizes.as_deref_mut()))
        .collect();
    if decisions.is_empty() {
        return Err("stacks unlike any solved game's".into());
    }
    Ok(decisions)
}

fn decision(hand: &PlayedHand, turn: usize, prizes: Option<&mut PrizeGames>) -> Option<Waiting> {
    let cards = HoleCards::new(hand.cards[0], hand.cards[1])?;
    let [real, solved] = hand.spots(turn, prizes)?;
    let origin = Origin {
        hand: hand.id.to_string(),
        turn: turn.try_into().ok()?,
        real,
        usual: [0.0; 3],
    };
    Some(Waiting {
        origin,
        solved,
        cards,
        bet: hand.turns[turn].bet,
    })
}
