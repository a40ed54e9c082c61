//! One full board, with every hand put into a bucket on each street.
//!
//! A bucket is a level of strength and, before the river, a grade of draw. Hands that share a
//! bucket on all three streets play alike, so they are gathered into a *group* and solved as one.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::abstraction::{DRAW_GRADES, DrawGrader, board_type};
use super::boards::WeightedBoard;
use crate::cards::Card;
use crate::poker::HoleCards;
use crate::poker::cards::{CardSet, Strength};
use crate::poker::solver::PerClass;

pub const FLOP: usize = 0;
pub const TURN: usize = 1;
pub const RIVER: usize = 2;

/// Something for each street, indexed by [`FLOP`], [`TURN`] and [`RIVER`].
pub type ByStreet<T> = [T; 3];

/// How many levels of strength a player tells apart on the flop and the turn, and on the river.
/// Level 0 is the strongest. They trade accuracy against time, and were chosen by judgement.
const EARLY_LEVELS: usize = 16;
pub const RIVER_LEVELS: usize = 36;

pub const BUCKET_COUNTS: ByStreet<usize> = [
    EARLY_LEVELS * DRAW_GRADES,
    EARLY_LEVELS * DRAW_GRADES,
    RIVER_LEVELS,
];

/// One combo on one street. The fields are small, since a pass holds millions of these.
#[derive(Debug, Clone, Copy)]
struct RankedHand {
    cards: HoleCards,
    class_index: u8,
    draw_grade: u8,
    strength: Strength,
}

/// A board with every hand ranked on each street. It is the same for all pots, so they share it.
#[derive(Debug)]
pub struct Runout {
    pub board_types: ByStreet<usize>,
    /// How many flops the board stands for.
    pub weight: f32,
    /// The card whose effect as a blocker is measured on this board.
    pub blocker: Card,
    /// The hands that the board does not block, from the strongest down.
    rankings: ByStreet<Vec<RankedHand>>,
}

/// The hands on one board, in groups.
#[derive(Debug, Default)]
pub struct HandGroups {
    /// On each street, the bucket of each group.
    pub buckets: ByStreet<Vec<usize>>,
    /// Every combo that the board does not block.
    pub hands: Vec<GroupedHand>,
}

/// A combo, with the indices of its class and of its group.
#[derive(Debug, Clone, Copy)]
pub struct GroupedHand {
    pub cards: HoleCards,
    pub class: usize,
    pub group: usize,
}

impl Runout {
    /// Takes the five cards of the board, and then the blocker.
    pub fn new(board: WeightedBoard<6>) -> Self {
        let streets = [&board.cards[..3], &board.cards[..4], &board.cards[..5]];
        Self {
            board_types: streets.map(board_type),
            weight: board.weight,
            blocker: board.cards[5],
            rankings: streets.map(rank_hands),
        }
    }

    /// Groups the hands, with their strength measured against a reference range.
    pub fn group_hands(&self, reference_range: &PerClass) -> HandGroups {
        let buckets = [FLOP, TURN, RIVER].map(|street| self.buckets(street, reference_range));

        let mut groups = HandGroups::default();
        let mut group_by_buckets = FxHashMap::default();
        for hand in &self.rankings[RIVER] {
            let combo = hand.cards.index();
            let own_buckets = buckets.each_ref().map(|by_combo| by_combo[combo]);
            let group = *group_by_buckets
                .entry(own_buckets)
                .or_insert_with(|| groups.add_group(own_buckets));

            let class = usize::from(hand.class_index);
            groups.hands.push(GroupedHand {
                cards: hand.cards,
                class,
                group,
            });
        }
        groups
    }

    /// Each combo's bucket on a street.
    ///
    /// Its level follows the square root of the share of the reference range that beats it. So the
    /// levels are finest at the top, where the big pots are played.
    fn buckets(
        &self,
        street: usize,
        reference_range: &PerClass,
    ) -> [u8; HoleCards::COUNT as usize] {
        let levels = if street == RIVER {
            RIVER_LEVELS
        } else {
            EARLY_LEVELS
        };
        let grades = if street == RIVER { 1 } else { DRAW_GRADES };

        let weight_of = |hands: &[RankedHand]| -> f32 {
            let classes = hands.iter().map(|hand| usize::from(hand.class_index));
            classes.map(|class| reference_range.0[class]).sum()
        };
        let ranking = &self.rankings[street];
        let total_weight = weight_of(ranking);

        let mut buckets = [0; _];
        let mut stronger_weight = 0.0;
        for tied in ranking.chunk_by(|a, b| a.strength == b.strength) {
            let tied_weight = weight_of(tied);
            let share_above = (stronger_weight + tied_weight / 2.0) / total_weight;
            let level = ((share_above.sqrt() * levels as f32) as usize).min(levels - 1);

            for hand in tied {
                buckets[hand.cards.index()] = (level * grades) as u8 + hand.draw_grade;
            }
            stronger_weight += tied_weight;
        }
        buckets
    }
}

impl HandGroups {
    pub fn group_count(&self) -> usize {
        self.buckets[RIVER].len()
    }

    /// Adds a group with these buckets, and returns its index.
    fn add_group(&mut self, buckets: ByStreet<u8>) -> usize {
        for (by_group, bucket) in self.buckets.iter_mut().zip(buckets) {
            by_group.push(bucket.into());
        }
        self.group_count() - 1
    }
}

/// The hands that a board does not block, from the strongest down.
fn rank_hands(board: &[Card]) -> Vec<RankedHand> {
    let board_cards: CardSet = board.iter().copied().collect();
    let board_mask = board.iter().fold(0, |mask, card| mask | card.bit());
    let grader = DrawGrader::new(board);
    let is_river = board.len() == 5;

    let mut hands: Vec<RankedHand> = HoleCards::all()
        .filter(|hand| hand.mask() & board_mask == 0)
        .map(|hand| RankedHand {
            cards: hand,
            class_index: hand.class().index() as u8,
            draw_grade: if is_river {
                0
            } else {
                grader.grade(hand) as u8
            },
            strength: (board_cards + hand).strength(),
        })
        .collect();
    hands.sort_by_key(|hand| Reverse(hand.strength));
    hands
}
