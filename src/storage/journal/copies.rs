//! Which of a journal's imported decisions count.
//!
//! The journal only grows, so it may hold a decision more than once: a tournament is graded again when its payouts
//! are given. Only the latest copy counts, and finding that takes two passes over the journal.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use crate::storage::sessions::HandList;
use crate::training::{Decision, DecisionId};

#[derive(Debug)]
pub struct Copies {
    /// How many copies of each imported decision the second pass has yet to meet.
    remaining: HashMap<DecisionId, u32>,
    withdrawn: HashSet<String>,
}

impl Copies {
    pub fn new(folder: &Path) -> Self {
        Self {
            remaining: HashMap::new(),
            withdrawn: HandList::withdrawn(folder).read(),
        }
    }

    /// Takes note of a decision, in the first pass.
    pub fn note(&mut self, decision: &Decision) {
        if let Some(id) = DecisionId::of(decision) {
            *self.remaining.entry(id).or_default() += 1;
        }
    }

    /// Whether the first pass met any imported decision.
    pub fn has_imports(&self) -> bool {
        !self.remaining.is_empty()
    }

    /// Whether every decision of the first pass counts.
    pub fn all_count(&self) -> bool {
        self.remaining
            .iter()
            .all(|(id, &copies)| copies == 1 && !self.withdrawn.contains(&id.hand_with_cards()))
    }

    pub fn withdrawn_hands(&self) -> usize {
        self.withdrawn.len()
    }

    /// Whether a decision counts, in the second pass.
    pub fn counts(&mut self, decision: &Decision) -> bool {
        let Some(id) = DecisionId::of(decision) else {
            return true;
        };
        if self.withdrawn.contains(&id.hand_with_cards()) {
            return false;
        }
        match self.remaining.get_mut(&id) {
            Some(copies) if *copies > 1 => {
                *copies -= 1;
                false
            }
            _ => true,
        }
    }
}
