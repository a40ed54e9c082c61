//! Making the table of premiums. Ranges depend on premiums and premiums on ranges, so the two are solved in turn.

use rayon::prelude::*;

use super::batch::Batch;
use super::boards::{FULL_CYCLE, boards, flops};
use super::deal::Runout;
use super::lanes::POTS_AT_ONCE;
use super::pots::chosen;
use crate::poker::solver::{EquityRealisation, PerClass, PlayedPot, Side, Solver};
use crate::poker::{Bet, Line, Move, Seat};

pub const HEADING: &str = "\
# Made by `upcard flop-table`. Each paragraph is a pot that was played out: its game and line, its ratio of stack to
# pot, and which player raised last, from 0 for the first to act. Each player then has three lines over the 169 classes,
# in thousandths: the range, what a hand makes beyond its equity, in pots, and that equity.
";

/// For each round, how far the ranges move towards the latest solution, and how many passes are then played.
const ROUNDS: [(f32, usize); 9] = [
    (1.0, 2),
    (0.8, 2),
    (0.7, 3),
    (0.6, 4),
    (0.5, 6),
    (0.4, 8),
    (0.35, 10),
    (0.3, 14),
    (0.3, FULL_CYCLE),
];

/// Every chosen pot, with the ranges that reach it when flops are valued by `premiums`.
fn arrivals(premiums: &EquityRealisation) -> Vec<PlayedPot> {
    let mut pots = Vec::new();
    for (game, lines) in chosen() {
        let mut solving = Solver::new(&game);
        while solving.advance(premiums) {}
        for text in lines {
            let usual = |(seat, bet): (Seat, Bet)| {
                (
                    seat,
                    if bet == Bet::Call {
                        Move::Call
                    } else {
                        Move::Raise
                    },
                )
            };
            let moves: Vec<_> = Line::read(&text, &game)
                .into_iter()
                .flat_map(|line| line.bets)
                .map(usual)
                .collect();
            pots.extend(solving.flop_after(&moves, |flop| {
                PlayedPot {
                    name: format!("{game}: {text}"),
                    stack_to_pot: flop.stack_to_pot,
                    raiser: flop.raiser,
                    sides: flop
                        .beliefs
                        .iter()
                        .map(|belief| Side {
                            range: belief.range.clone(),
                            premium: PerClass::ZERO,
                            equity: PerClass::ZERO,
                        })
                        .collect(),
                }
            }));
        }
    }
    pots.sort_by(|a, b| {
        b.sides
            .len()
            .cmp(&a.sides.len())
            .then(b.stack_to_pot.total_cmp(&a.stack_to_pot))
    });
    pots
}

/// Plays some passes over all flops, and measures the premiums over them.
pub fn play_passes(
    batches: &mut [Batch],
    passes: std::ops::Range<usize>,
    progress: &impl Fn(usize),
) {
    let flops = flops();
    for pass in passes {
        let runouts: Vec<Runout> = boards(&flops, pass)
            .into_par_iter()
            .map(|(board, weight)| Runout::new(board, weight))
            .collect();
        batches
            .iter_mut()
            .par_bridge()
            .for_each(|batch| batch.pass(&runouts));
        progress(pass + 1);
    }
    batches.iter_mut().for_each(Batch::measure);
}

/// Plays out the chosen pots, starting from no premiums at all, and tells `progress` the share that is done.
pub fn study(progress: impl Fn(f64)) -> Vec<PlayedPot> {
    let mut pots = arrivals(&EquityRealisation::default());
    let alike = pots.chunk_by(|a, b| a.sides.len() == b.sides.len());
    let mut batches: Vec<Batch> = alike
        .flat_map(|pots| pots.chunks(POTS_AT_ONCE))
        .map(Batch::new)
        .collect();
    let (mut done, all) = (0, ROUNDS.iter().map(|&(_, passes)| passes).sum::<usize>());
    for (step, passes) in ROUNDS {
        if done > 0 {
            let latest = arrivals(&EquityRealisation::new(&pots));
            let sides = batches
                .iter_mut()
                .flat_map(|batch| &mut batch.pots)
                .flat_map(|pot| &mut pot.sides);
            for (side, latest) in sides.zip(latest.iter().flat_map(|pot| &pot.sides)) {
                side.range
                    .update(&latest.range, |old, new| old + step * (new - old));
            }
        }
        play_passes(&mut batches, done..done + passes, &|pass| {
            progress(pass as f64 / all as f64)
        });
        pots = batches
            .iter()
            .flat_map(|batch| batch.pots.clone())
            .collect();
        done += passes;
    }
    pots
}

/// The premiums of a few of the stored pots after one pass over some boards, as fixed work to time.
pub fn trial(count: usize) -> Vec<f64> {
    let two_way: Vec<PlayedPot> = PlayedPot::stored()
        .into_iter()
        .filter(|pot| pot.sides.len() == 2)
        .collect();
    let mut batch = Batch::new(&two_way[..POTS_AT_ONCE.min(two_way.len())]);
    let boards = boards(&flops(), 0).into_iter().take(count);
    batch.pass(
        &boards
            .map(|(board, weight)| Runout::new(board, weight))
            .collect::<Vec<_>>(),
    );
    batch.measure();
    batch
        .pots
        .iter()
        .map(|pot| pot.sides[0].premium.mean().into())
        .collect()
}
