//! Up to eight pots with the same number of players, played on the same boards.

use super::deal::{RIVER, RIVER_LEVELS, Runout};
use super::lanes::{Lanes, POTS_AT_ONCE};
use super::play::{Ranges, Rows, play};
use super::tree::{ByPlayer, Node};
use crate::poker::HandClass;
use crate::poker::solver::{PerClass, PlayedPot};

/// The weight that every hand has in learning, beside an average of 1, so that hands outside a range get played well.
const OUTSIDERS: f32 = 0.02;
/// Room for the figures of the longest line of play.
const SPARE_ROWS: usize = 200_000;

/// The sums for one class of one player, over the boards so far.
#[derive(Debug, Clone, Copy, Default)]
struct Tally {
    met: Lanes,
    /// The pots won by playing on, less those that a showdown would have won.
    premium: Lanes,
    equity: Lanes,
}

#[derive(Debug)]
pub struct Batch {
    /// The pots, with their premiums as last measured.
    pub pots: Vec<PlayedPot>,
    players: usize,
    tree: Node,
    /// A tree with no betting, which gives showdown equity.
    no_bets: Node,
    passes: f32,
    tallies: Vec<[Tally; HandClass::COUNT]>,
}

impl Batch {
    pub fn new(pots: &[PlayedPot]) -> Self {
        let players = pots[0].sides.len();
        let stacks = Lanes(std::array::from_fn(|lane| {
            pots[lane % pots.len()].stack_to_pot
        }));
        Self {
            pots: pots.to_vec(),
            players,
            tree: Node::root(players, stacks),
            no_bets: Node::River(
                Node::Showdown {
                    is_in: [true, true, players > 2],
                    pot: Lanes::ONE,
                    stake: Lanes::ZERO,
                }
                .into(),
            ),
            passes: 0.0,
            tallies: vec![[Tally::default(); _]; players],
        }
    }

    /// Plays each board once.
    pub fn pass(&mut self, runouts: &[Runout]) {
        let scaled = |pot: &PlayedPot, player: usize| {
            let range = &pot.sides[player].range;
            range.map({
                let mean = range.mean();
                move |weight| weight / mean
            })
        };
        // Hands are ranked against the usual ones in these pots, so that a narrow range still spreads over the levels.
        let mut usual = PerClass::all(0.1);
        let ranges: Vec<[Lanes; HandClass::COUNT]> = (0..self.players)
            .map(|player| {
                let ranges: [PerClass; POTS_AT_ONCE] =
                    std::array::from_fn(|lane| scaled(&self.pots[lane % self.pots.len()], player));
                ranges.iter().for_each(|range| {
                    usual.add_scaled(1.0 / (POTS_AT_ONCE * self.players) as f32, range)
                });
                std::array::from_fn(|class| {
                    Lanes(ranges.each_ref().map(|range| range.0[class] / 1e3))
                })
            })
            .collect();
        let mut spare = vec![Lanes::ZERO; SPARE_ROWS];
        runouts
            .iter()
            .for_each(|runout| self.play_board(runout, &ranges, &usual, &mut spare));
        self.passes += 1.0;
        self.tree.discount(self.passes / (self.passes + 2.0));
    }

    fn play_board(
        &mut self,
        runout: &Runout,
        ranges: &[[Lanes; HandClass::COUNT]],
        usual: &PerClass,
        spare: &mut [Lanes],
    ) {
        let (deal, board_weight) = (runout.deal(usual), Lanes::all(runout.weight));
        let levels = &deal.groups[RIVER];
        let empty = |rows: usize| -> ByPlayer<Vec<Lanes>> {
            std::array::from_fn(|player| {
                vec![Lanes::ZERO; if player < self.players { rows } else { 0 }]
            })
        };
        let (mut held, mut weights, mut river_weights) = (
            empty(levels.len()),
            empty(levels.len()),
            empty(RIVER_LEVELS),
        );
        let mut totals = [Lanes::ONE; 3];
        for (player, range) in ranges.iter().enumerate() {
            for &(class, group) in &deal.hands {
                held[player][group] += range[class];
                weights[player][group] +=
                    board_weight * (range[class] + Lanes::all(OUTSIDERS / 1e3));
            }
            levels
                .iter()
                .zip(&weights[player])
                .for_each(|(&level, &weight)| river_weights[player][level] += weight);
            totals[player] = held[player]
                .iter()
                .fold(Lanes::ZERO, |total, &weight| total + weight);
        }

        let each_level: [usize; RIVER_LEVELS] = std::array::from_fn(|level| level);
        fn slices(rows: &ByPlayer<Vec<Lanes>>) -> ByPlayer<&[Lanes]> {
            rows.each_ref().map(Vec::as_slice)
        }
        let river = Rows {
            board_types: runout.types,
            buckets: [&each_level; 3],
            weights: slices(&river_weights),
            river: None,
        };
        let rows = Rows {
            buckets: deal.groups.each_ref().map(Vec::as_slice),
            weights: slices(&weights),
            river: Some(&river),
            ..river
        };
        let ranges = Ranges {
            rows: slices(&held),
            totals,
        };
        let (mut played, mut shown) = (empty(levels.len()), empty(levels.len()));
        play(
            &mut self.tree,
            &rows,
            &ranges,
            played.each_mut().map(Vec::as_mut_slice),
            spare,
        );
        play(
            &mut self.no_bets,
            &rows,
            &ranges,
            shown.each_mut().map(Vec::as_mut_slice),
            spare,
        );

        for (player, tallies) in self.tallies.iter_mut().enumerate() {
            let met = board_weight * ranges.others(player);
            for &(class, group) in &deal.hands {
                tallies[class].met += met;
                tallies[class].premium +=
                    board_weight * (played[player][group] - shown[player][group]);
                tallies[class].equity += board_weight * shown[player][group];
            }
        }
    }

    /// Takes the pots' premiums from the passes since they were last taken.
    pub fn measure(&mut self) {
        for (player, tallies) in self.tallies.iter_mut().enumerate() {
            for (lane, pot) in self.pots.iter_mut().enumerate() {
                let average = |part: fn(&Tally) -> Lanes| {
                    PerClass::from_fn(|class| {
                        (part(&tallies[class.index()]) / tallies[class.index()].met).0[lane]
                    })
                };
                (pot.sides[player].premium, pot.sides[player].equity) = (
                    average(|tally| tally.premium),
                    average(|tally| tally.equity),
                );
            }
            tallies.fill(Tally::default());
        }
    }
}
