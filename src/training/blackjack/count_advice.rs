//! What the player's count and indices say about one decision.

use serde::{Deserialize, Serialize};

use crate::blackjack::counting::{CountBy, CountEstimate, Counter, Index, IndexPlays, Tags};
use crate::blackjack::{Move, Position, SuitedCounts};

/// The player's count at one decision, and the indices that apply to the decision.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct CountAdvice {
    pub tags: Tags,
    /// The count that the player goes by.
    pub count: i32,
    /// Whether that is the true or the running count.
    pub by: CountBy,
    /// What the indices say at that count.
    pub index_plays: IndexPlays,
    /// The first of the player's indices that applies.
    pub index: Option<Index>,
    /// The others that apply, in the order in which the player considers them.
    pub later_indices: [Option<Index>; 3],
    /// How the count was reached, if the player had to estimate the decks left.
    pub estimate: Option<CountEstimate>,
}

impl CountAdvice {
    /// The advice for a decision. `unseen` holds the cards that the player has not yet counted.
    pub fn new(
        counter: &Counter,
        indices: &[Index],
        position: &Position,
        asks_insurance: bool,
        unseen: &SuitedCounts,
    ) -> Self {
        let count = counter.playing_count(unseen);
        let sign = counter.sign(unseen);
        let indices: Vec<Index> = indices.iter().map(|index| index.for_sign(sign)).collect();

        let candidates = if asks_insurance {
            [Index::for_insurance(&indices), None, None, None]
        } else {
            Index::for_hand(&indices, &position.rules, position.hand, position.up)
        };
        let mut applicable = candidates.into_iter().flatten().copied();
        let index = applicable.next();
        let later_indices = std::array::from_fn(|_| applicable.next());

        Self {
            tags: counter.system.tags(),
            count,
            by: counter.by,
            index_plays: index_plays_at(count, &indices, position),
            index,
            later_indices,
            estimate: None,
        }
    }

    /// All of the player's indices that apply to the decision.
    pub fn indices(&self) -> impl Iterator<Item = Index> {
        let slots = std::iter::once(self.index).chain(self.later_indices);
        slots.flatten()
    }

    /// The index that chooses between two different moves, or `None` if the chart does.
    pub fn index_between(&self, one: Move, other: Move) -> Option<Index> {
        self.indices()
            .find(|index| index.decides_between(one, other))
    }

    /// What the indices say at each count that a fair estimate of the decks left can give. The list
    /// may have repeats.
    pub fn fair_index_plays(&self, position: &Position) -> Vec<IndexPlays> {
        let mut fair = vec![self.index_plays];
        let Some(estimate) = self.estimate else {
            return fair;
        };

        // From the lowest fair count up, the plays change only at an index.
        let indices: Vec<Index> = self.indices().collect();
        fair.push(index_plays_at(estimate.lowest_fair, &indices, position));
        for index in &indices {
            let count = i32::from(index.count);
            if estimate.fair_counts().contains(&count) {
                fair.push(index_plays_at(count, &indices, position));
            }
        }
        fair
    }
}

fn index_plays_at(count: i32, indices: &[Index], position: &Position) -> IndexPlays {
    IndexPlays::new(indices, &position.rules, position.hand, position.up, count)
}
