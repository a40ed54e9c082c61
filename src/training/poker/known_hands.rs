//! The hands that a session has imported before. A hand's name is its site and its number there.

use std::collections::{HashMap, HashSet};

use super::ObservedHand;
use super::real_decision::RealDecision;
use crate::poker::HoleCards;
use crate::poker::history::{HandId, Prizes};
use crate::sorting::SharedSort;
use crate::training::{Decision, DecisionId, Fingerprint};

#[derive(Debug, Default)]
pub struct KnownHands {
    grades: HashMap<Fingerprint, KnownGrade>,
    /// The distinct prizes that those grades were made with.
    prizes: Vec<Prizes>,
    /// The player's cards in each hand that only version 0.1 has read, by the hand's name.
    cards_read_by_0_1: HashMap<String, Vec<HoleCards>>,
    /// The decisions that version 0.1 graded in a nearby game, and that have not been graded since.
    outdated: HashMap<Fingerprint, RealDecision>,
    /// The names of the hands that were read, but could not be graded.
    ungraded: HashSet<Fingerprint>,
    /// The names of the hands whose opponents have been counted.
    observed: HashSet<Fingerprint>,
}

#[derive(Debug, Clone, Copy)]
struct KnownGrade {
    /// The index in [`KnownHands::prizes`] of what it was valued by, unless that was chips.
    prizes: Option<u32>,
    /// Whether only version 0.1 has read the hand. That kept no dates, stakes or sizes.
    was_read_by_0_1: bool,
}

/// What a session has of one hand.
#[derive(Debug)]
pub struct EarlierImport {
    /// The name that it is stored under. A new grade replaces the old one by having the same name.
    pub name: String,
    pub prizes: Option<Prizes>,
    pub was_read_by_0_1: bool,
}

impl KnownHands {
    /// Starts from the names of the hands that could not be graded.
    pub fn new(ungraded: HashSet<String>) -> Self {
        Self {
            ungraded: ungraded.iter().map(Fingerprint::of).collect(),
            ..Self::default()
        }
    }

    /// Adds a decision from the journal, if it was imported.
    pub fn add(&mut self, decision: &Decision) {
        let (Some(id), Decision::Poker(attempt)) = (DecisionId::from_decision(decision), decision)
        else {
            return;
        };
        let was_read_by_0_1 = decision.was_read_by_0_1();
        self.insert(
            &id,
            Prizes::of(&attempt.question.game().house),
            was_read_by_0_1,
        );

        if let Some(outdated) = RealDecision::from_outdated(attempt) {
            self.outdated.insert(id.fingerprint(), outdated);
        }
        if was_read_by_0_1 {
            let cards = self.cards_read_by_0_1.entry(id.hand_name).or_default();
            if !cards.contains(&id.cards) {
                cards.push(id.cards);
            }
        }
    }

    /// Notes a hand whose opponents are counted. Returns whether it is new to the list of those.
    pub fn add_observed(&mut self, hand: &ObservedHand) -> bool {
        self.observed.insert(Fingerprint::of(&hand.name))
    }

    /// Notes a decision that is about to be graded from its file.
    pub(super) fn add_waiting(&mut self, decision: &RealDecision) {
        let id = decision.id();
        self.insert(
            &id,
            Prizes::of(&decision.origin.real_spot.game().house),
            false,
        );
        self.outdated.remove(&id.fingerprint());
    }

    fn insert(&mut self, id: &DecisionId, prizes: Option<Prizes>, was_read_by_0_1: bool) {
        let prizes = prizes.map(|prizes| self.index_of(prizes));
        self.grades.insert(
            id.fingerprint(),
            KnownGrade {
                prizes,
                was_read_by_0_1,
            },
        );
    }

    fn index_of(&mut self, prizes: Prizes) -> u32 {
        let index = self.prizes.iter().position(|&known| known == prizes);
        index.unwrap_or_else(|| {
            self.prizes.push(prizes);
            self.prizes.len() - 1
        }) as u32
    }

    /// The earlier import of one turn of a hand, if it has a grade.
    pub(super) fn find(&self, hand: &HandId, turn: u8, cards: HoleCards) -> Option<EarlierImport> {
        for hand_name in hand.stored_keys() {
            let id = DecisionId {
                hand_name,
                turn,
                cards,
            };
            if let Some(grade) = self.grades.get(&id.fingerprint()) {
                return Some(EarlierImport {
                    name: id.hand_name,
                    prizes: grade.prizes.map(|index| self.prizes[index as usize]),
                    was_read_by_0_1: grade.was_read_by_0_1,
                });
            }
        }
        None
    }

    /// Forgets the grade of one turn, so that no other hand is taken for it.
    pub(super) fn forget(&mut self, id: &DecisionId) {
        self.grades.remove(&id.fingerprint());
    }

    /// Notes a hand that gets no grade. Returns whether it is new to the list of those.
    pub(super) fn add_ungraded(&mut self, hand: &HandId) -> bool {
        let was_listed = hand
            .stored_keys()
            .iter()
            .any(|name| self.ungraded.contains(&Fingerprint::of(name)));
        self.ungraded.insert(Fingerprint::of(hand.to_string()));
        !was_listed
    }

    /// Forgets the grades that version 0.1 gave the hands with a name, or only the one with these cards.
    /// Returns the cards of each.
    pub(super) fn withdraw_read_by_0_1(
        &mut self,
        name: &str,
        only: Option<HoleCards>,
    ) -> Vec<HoleCards> {
        let Some(known) = self.cards_read_by_0_1.get_mut(name) else {
            return Vec::new();
        };
        let withdrawn: Vec<HoleCards> = known
            .extract_if(.., |cards| only.is_none_or(|only| only == *cards))
            .collect();
        self.outdated.retain(|_, decision| {
            decision.origin.hand_name != name || !withdrawn.contains(&decision.cards)
        });
        withdrawn
    }

    /// Takes the decisions that still have a grade from a nearby game, in the order of their names.
    pub(super) fn take_outdated(&mut self) -> Vec<RealDecision> {
        let mut decisions: Vec<_> = std::mem::take(&mut self.outdated).into_values().collect();
        decisions
            .order_by_key(|decision| (decision.origin.hand_name.clone(), decision.origin.turn));
        decisions
    }
}
