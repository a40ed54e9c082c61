//! The past hands that can be reviewed: a bounded few of a history of any length.

use std::collections::VecDeque;

use crate::setting::keywords;
use crate::training::Decision;

keywords!(ReviewList as "the hands" {
    Latest = "all hands",
    Mistakes = "mistakes",
    Costliest = "costliest mistakes",
    /// The costliest of those imported, which are kept apart.
    Real = "real hands",
});

#[derive(Debug, Clone, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Archive([VecDeque<Decision>; 4]);

/// Puts a mistake in its place among the `most` costliest. Of equals, the newer comes first.
pub fn rank_by_cost(costliest: &mut VecDeque<Decision>, mistake: &Decision, most: usize) {
    let place = costliest.partition_point(|known| known.cost() > mistake.cost());
    if place < most {
        costliest.truncate(most - 1);
        costliest.insert(place, mistake.clone());
    }
}

impl Archive {
    /// The most hands that are kept on each shelf.
    const MOST: usize = 2000;

    pub fn add(&mut self, decision: &Decision) {
        let [latest, mistakes, costliest, _] = &mut self.0;
        let shelve = |shelf: &mut VecDeque<Decision>| {
            shelf.truncate(Self::MOST - 1);
            shelf.push_front(decision.clone());
        };
        shelve(latest);
        if !decision.is_right() {
            shelve(mistakes);
            rank_by_cost(costliest, decision, Self::MOST);
        }
    }

    pub const fn shelf(&self, shelf: ReviewList) -> &VecDeque<Decision> {
        &self.0[shelf as usize]
    }
}
