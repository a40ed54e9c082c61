//! Leaving out the imported decisions that have been replaced or withdrawn.
//!
//! The journal is append-only, so it may hold a decision more than once: a tournament is graded
//! again when its payouts are given. Only the latest copy counts.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use crate::storage::sessions::HandList;
use crate::training::{Decision, DecisionId, Fingerprint};

/// Finds the decisions that count, in two passes over the journal.
///
/// Give every decision to [`register`](Self::register), and then every decision again, in the same
/// order, to [`should_keep`](Self::should_keep).
#[derive(Debug)]
pub struct DuplicateFilter {
    /// How many copies of each imported decision the second pass has yet to meet.
    remaining_copies: HashMap<Fingerprint, u32>,
    /// Whether the first pass has met a decision that does not count.
    drops_any: bool,
    withdrawn_hands: HashSet<String>,
}

impl DuplicateFilter {
    /// Makes a filter for the session in `folder`, and reads its list of withdrawn hands.
    pub fn new(folder: &Path) -> Self {
        Self {
            remaining_copies: HashMap::new(),
            drops_any: false,
            withdrawn_hands: HandList::withdrawn(folder).read(),
        }
    }

    /// Counts a decision, in the first pass.
    pub fn register(&mut self, decision: &Decision) {
        if let Some(id) = DecisionId::from_decision(decision) {
            let is_withdrawn = self.is_withdrawn(decision, &id);
            let copies = self.remaining_copies.entry(id.fingerprint()).or_default();
            *copies += u32::from(!is_withdrawn);
            self.drops_any |= *copies > 1 || is_withdrawn;
        }
    }

    /// Whether the first pass met any imported decision.
    pub fn has_imports(&self) -> bool {
        !self.remaining_copies.is_empty()
    }

    /// Whether every decision of the first pass counts, so that no second pass is needed.
    pub const fn keeps_all(&self) -> bool {
        !self.drops_any
    }

    /// Whether a decision counts, in the second pass.
    pub fn should_keep(&mut self, decision: &Decision) -> bool {
        let Some(id) = DecisionId::from_decision(decision) else {
            return true;
        };
        if self.is_withdrawn(decision, &id) {
            return false;
        }

        if let Some(copies) = self.remaining_copies.get_mut(&id.fingerprint())
            && *copies > 1
        {
            *copies -= 1;
            return false;
        }
        true
    }

    /// Only what version 0.1 read is ever withdrawn. A later grade of the same hand counts.
    fn is_withdrawn(&self, decision: &Decision, id: &DecisionId) -> bool {
        decision.was_read_by_0_1() && self.withdrawn_hands.contains(&id.hand_name_with_cards())
    }
}
