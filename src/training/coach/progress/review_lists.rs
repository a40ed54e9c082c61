//! The lists of past hands that the player can look through. Their length is bounded, however long
//! the journal is.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::setting::keywords;
use crate::training::Decision;

/// The most hands that are kept in each list.
const MAX_HANDS: usize = 2000;

keywords! {
    /// One of the lists of past hands.
    ReviewList as "the hands" {
        Latest = "all hands",
        Mistakes = "mistakes",
        Costliest = "costliest mistakes",
        /// The costliest mistakes in hands imported from real play. They are kept with the other
        /// records of those hands, and not in [`ReviewLists`].
        Real = "real hands",
    }
}

/// The past hands of one game that were played in the trainer.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ReviewLists {
    /// The latest hands, newest first.
    pub latest: VecDeque<Decision>,
    /// The latest mistakes, newest first.
    pub mistakes: VecDeque<Decision>,
    /// The costliest mistakes, worst first.
    pub costliest: VecDeque<Decision>,
}

impl ReviewLists {
    pub fn add(&mut self, decision: &Decision) {
        push_newest(&mut self.latest, decision);
        if !decision.is_right() {
            push_newest(&mut self.mistakes, decision);
            insert_by_cost(&mut self.costliest, decision, MAX_HANDS);
        }
    }
}

fn push_newest(list: &mut VecDeque<Decision>, decision: &Decision) {
    list.truncate(MAX_HANDS - 1);
    list.push_front(decision.clone());
}

/// Inserts a mistake into a list of the `max_len` costliest, if it belongs there. Of two that cost
/// the same, the newer comes first.
pub fn insert_by_cost(costliest: &mut VecDeque<Decision>, mistake: &Decision, max_len: usize) {
    let index = costliest.partition_point(|other| other.cost() > mistake.cost());
    if index < max_len {
        costliest.truncate(max_len - 1);
        costliest.insert(index, mistake.clone());
    }
}
