//! Leaving out the imported decisions that have been replaced or withdrawn.
//!
//! The journal is append-only, so it may hold a decision more than once: a tournament is graded
//! again when its payouts are given. Only the latest copy counts.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use crate::storage::sessions::HandList;
use crate::training::{Decision, DecisionId};

/// Finds the decisions that count, in two passes over the journal.
///
/// Give every decision to [`register`](Self::register), and then every decision again, in the same
/// order, to [`should_keep`](Self::should_keep).
#[derive(Debug)]
pub struct DuplicateFilter {
    /// How many copies of each imported decision the second pass has yet to meet.
    remaining_copies: HashMap<DecisionId, u32>,
    withdrawn_hands: HashSet<String>,
}

impl DuplicateFilter {
    /// Makes a filter for the session in `folder`, and reads its list of withdrawn hands.
    pub fn new(folder: &Path) -> Self {
        Self {
            remaining_copies: HashMap::new(),
            withdrawn_hands: HandList::withdrawn(folder).read(),
        }
    }

    /// Counts a decision, in the first pass.
    pub fn register(&mut self, decision: &Decision) {
        if let Some(id) = DecisionId::from_decision(decision) {
            *self.remaining_copies.entry(id).or_default() += 1;
        }
    }

    /// Whether the first pass met any imported decision.
    pub fn has_imports(&self) -> bool {
        !self.remaining_copies.is_empty()
    }

    /// Whether every decision of the first pass counts, so that no second pass is needed.
    pub fn keeps_all(&self) -> bool {
        self.remaining_copies
            .iter()
            .all(|(id, &copies)| copies == 1 && !self.is_withdrawn(id))
    }

    /// Whether a decision counts, in the second pass.
    pub fn should_keep(&mut self, decision: &Decision) -> bool {
        let Some(id) = DecisionId::from_decision(decision) else {
            return true;
        };
        if self.is_withdrawn(&id) {
            return false;
        }

        if let Some(copies) = self.remaining_copies.get_mut(&id)
            && *copies > 1
        {
            *copies -= 1;
            return false;
        }
        true
    }

    fn is_withdrawn(&self, id: &DecisionId) -> bool {
        self.withdrawn_hands.contains(&id.hand_name_with_cards())
    }
}
