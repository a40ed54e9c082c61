//! One board, with the hands that are alike on every street gathered into groups.

use rustc_hash::FxHashMap;

use super::buckets::{DRAW_GRADES, Draws, board_type};
use crate::cards::Card;
use crate::poker::cards::{Holding, Strength};
use crate::poker::solver::PerClass;
use crate::poker::{HandClass, HoleCards};

pub const RIVER: usize = 2;
/// How many levels of strength a player tells apart on the flop and the turn, and on the river.
const EARLY_LEVELS: usize = 16;
pub const RIVER_LEVELS: usize = 36;
pub const BUCKETS: [usize; 3] = [
    EARLY_LEVELS * DRAW_GRADES,
    EARLY_LEVELS * DRAW_GRADES,
    RIVER_LEVELS,
];

#[derive(Debug, Clone, Copy)]
struct Seen {
    hand: u16,
    class: u8,
    draw: u8,
    strength: Strength,
}

/// A board with every hand ranked on each street, which is the same for all pots.
#[derive(Debug)]
pub struct Runout {
    pub types: [usize; 3],
    pub weight: f32,
    /// The hands from the strongest down.
    streets: [Vec<Seen>; 3],
}

impl Runout {
    pub fn new(board: [Card; 5], weight: f32) -> Self {
        let rank = |cards: &[Card]| {
            let (holding, draws) = (
                cards.iter().copied().collect::<Holding>(),
                Draws::new(cards),
            );
            let gone = cards.iter().fold(0, |bits, card| bits | card.bit());
            let see = |hand: HoleCards| Seen {
                hand: hand.index() as u16,
                class: hand.class().index() as u8,
                draw: if cards.len() < 5 {
                    draws.grade(hand) as u8
                } else {
                    0
                },
                strength: (holding + hand).strength(),
            };
            let mut hands: Vec<Seen> = HoleCards::all()
                .filter(|hand| hand.bits() & gone == 0)
                .map(see)
                .collect();
            hands.sort_by_key(|seen| std::cmp::Reverse(seen.strength));
            hands
        };
        let streets = [3, 4, 5].map(|cards| &board[..cards]);
        Self {
            types: streets.map(board_type),
            weight,
            streets: streets.map(rank),
        }
    }

    /// Each hand's bucket on a street. Its level goes by the share of `usual` hands that beat it, and is finest at the
    /// top, where the big pots are played.
    fn buckets(&self, street: usize, usual: &PerClass) -> [u8; HoleCards::COMBINATIONS as usize] {
        let (levels, grades) = if street == RIVER {
            (RIVER_LEVELS, 1)
        } else {
            (EARLY_LEVELS, DRAW_GRADES)
        };
        let weight = |hands: &[Seen]| {
            hands
                .iter()
                .map(|seen| usual.0[usize::from(seen.class)])
                .sum::<f32>()
        };
        let (mut buckets, mut above, whole) = ([0; _], 0.0, weight(&self.streets[street]));
        for equals in self.streets[street].chunk_by(|a, b| a.strength == b.strength) {
            let beaten = (above + weight(equals) / 2.0) / whole;
            let level = ((beaten.sqrt() * levels as f32) as usize).min(levels - 1);
            equals.iter().for_each(|seen| {
                buckets[usize::from(seen.hand)] = (level * grades) as u8 + seen.draw
            });
            above += weight(equals);
        }
        buckets
    }

    pub fn deal(&self, usual: &PerClass) -> Deal {
        let buckets = [0, 1, RIVER].map(|street| self.buckets(street, usual));
        let (mut deal, mut known) = (Deal::default(), FxHashMap::default());
        for seen in &self.streets[RIVER] {
            let path = buckets
                .each_ref()
                .map(|buckets| buckets[usize::from(seen.hand)]);
            let group = *known.entry(path).or_insert_with(|| {
                deal.groups
                    .iter_mut()
                    .zip(path)
                    .for_each(|(groups, bucket)| groups.push(bucket.into()));
                deal.groups[RIVER].len() - 1
            });
            deal.hands
                .push((usize::from(seen.class) % HandClass::COUNT, group));
        }
        deal
    }
}

#[derive(Debug, Default)]
pub struct Deal {
    /// On each street, each group's bucket.
    pub groups: [Vec<usize>; 3],
    /// The class and the group of each hand that the board leaves possible.
    pub hands: Vec<(usize, usize)>,
}
