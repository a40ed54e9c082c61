//! Makes the table of solved pots in `assets/flops.txt`.
//!
//! The pre-flop ranges depend on the premiums, and the premiums on the ranges. So the two are
//! solved in turn, in a damped fixed-point iteration.

use std::ops::Range;

use rayon::prelude::*;

use super::batch::Batch;
use super::boards::{PASSES_PER_CYCLE, boards_for_pass, distinct_flops};
use super::lanes::LANE_COUNT;
use super::pots::{GameLines, cash_lines, tournament_lines};
use super::runout::Runout;
use crate::poker::solver::{EquityRealisation, Flop, SolvedPlayer, SolvedPot, Solver};
use crate::poker::{Bet, Game, Line, Move, Seat};
use crate::sorting::SharedSort;

/// The comment at the top of the table's file.
pub const HEADING: &str = "\
    # Made by `upcard flop-table`. Each paragraph is a pot that was played out: its game and line, \
    its ratio of stack to\n\
    # pot, and which player raised last, from 0 for the first to act. Each player then has lines \
    over the 169 classes, in\n\
    # thousandths: the range, what a hand makes beyond its equity, in pots, and for some pots what \
    that changes by for each\n\
    # unit of each player's risk aversion, and then of everyone's.\n";

/// One pre-flop solve, and the passes over all flops that follow it.
struct Round {
    /// How far the ranges move towards the new pre-flop solution, from 0 to 1.
    step: f32,
    passes: usize,
    /// Whether the tournament pots are played with prizes too.
    with_prizes: bool,
}

impl Round {
    const fn new(step: f32, passes: usize) -> Self {
        Self {
            step,
            passes,
            with_prizes: false,
        }
    }

    const fn with_prizes(self) -> Self {
        Self {
            with_prizes: true,
            ..self
        }
    }
}

/// The steps shrink and the rounds lengthen as the ranges settle. The premiums are measured over the
/// last round, which gives each flop every turn card, and the effects of risk aversion over the round
/// before. The schedule was chosen by judgement.
const ROUNDS: [Round; 7] = [
    Round::new(1.0, 1),
    Round::new(0.8, 2),
    Round::new(0.7, 2),
    Round::new(0.6, 3),
    Round::new(0.5, 3).with_prizes(),
    Round::new(0.4, 8).with_prizes(),
    Round::new(0.35, PASSES_PER_CYCLE),
];

/// Solves all of the table's pots, starting from no premiums. It calls `progress` with the fraction
/// that is done.
pub fn solve_pots(progress: impl Fn(f64)) -> Vec<SolvedPot> {
    let no_premiums = EquityRealisation::default();
    let mut batches = in_batches(&unsolved_pots(&cash_lines(), &no_premiums));
    let cash_batches = batches.len();
    batches.extend(in_batches(&unsolved_pots(
        &tournament_lines(),
        &no_premiums,
    )));

    let total_passes: usize = ROUNDS.iter().map(|round| round.passes).sum();
    let report = |passes_done: usize| progress(passes_done as f64 / total_passes as f64);

    let mut passes_done = 0;
    for round in ROUNDS {
        if passes_done > 0 {
            let realisation = EquityRealisation::new(&pots_of(&batches));
            let mut latest = unsolved_pots(&cash_lines(), &realisation);
            latest.extend(unsolved_pots(&tournament_lines(), &realisation));
            move_ranges_towards(&mut batches, &latest, round.step);
        }

        for batch in &mut batches[cash_batches..] {
            batch.play_with_prizes(round.with_prizes);
        }
        run_passes(
            &mut batches,
            passes_done..passes_done + round.passes,
            &report,
        );
        passes_done += round.passes;
    }
    pots_of(&batches)
}

fn in_batches(pots: &[SolvedPot]) -> Vec<Batch> {
    pots.chunk_by(|a, b| a.players.len() == b.players.len())
        .flat_map(|same_size| same_size.chunks(LANE_COUNT))
        .map(Batch::new)
        .collect()
}

fn pots_of(batches: &[Batch]) -> Vec<SolvedPot> {
    batches
        .iter()
        .flat_map(|batch| batch.pots.clone())
        .collect()
}

/// A fixed piece of work to time: one batch of the built-in two-way pots, on a number of boards.
/// Returns the first player's mean premium in each pot.
pub fn run_benchmark(board_count: usize) -> Vec<f64> {
    let pots: Vec<SolvedPot> = SolvedPot::built_in()
        .into_iter()
        .filter(|pot| pot.players.len() == 2)
        .take(LANE_COUNT)
        .collect();
    let mut batch = Batch::new(&pots);

    let boards = boards_for_pass(&distinct_flops(), 0);
    let runouts: Vec<Runout> = boards
        .into_iter()
        .take(board_count)
        .map(Runout::new)
        .collect();
    batch.run_pass(&runouts);
    batch.measure();

    let mean_premium = |pot: &SolvedPot| f64::from(pot.players[0].premium.mean());
    batch.pots.iter().map(mean_premium).collect()
}

/// Runs some passes over all flops, and measures the premiums over those passes. After each, it
/// calls `progress` with the number of the next.
pub fn run_passes(batches: &mut [Batch], passes: Range<usize>, progress: &impl Fn(usize)) {
    let flops = distinct_flops();
    for pass in passes {
        let boards = boards_for_pass(&flops, pass);
        let runouts: Vec<Runout> = boards.into_par_iter().map(Runout::new).collect();
        batches
            .iter_mut()
            .par_bridge()
            .for_each(|batch| batch.run_pass(&runouts));
        progress(pass + 1);
    }

    for batch in batches {
        batch.measure();
    }
}

fn move_ranges_towards(batches: &mut [Batch], targets: &[SolvedPot], step: f32) {
    let pots = batches.iter_mut().flat_map(|batch| &mut batch.pots);
    for (pot, target) in pots.zip(targets) {
        for (player, target) in pot.players.iter_mut().zip(&target.players) {
            let range = &mut player.range;
            range.update_with(&target.range, |old, new| old + step * (new - old));
        }
    }
}

/// Solves each game pre-flop with some equity realisation, and returns the table's pots with the
/// ranges that reach them.
///
/// They are sorted by the number of players and then by SPR, both descending, so that the pots in
/// a batch are alike.
fn unsolved_pots(games: &[GameLines], realisation: &EquityRealisation) -> Vec<SolvedPot> {
    let mut pots = Vec::new();
    for GameLines { game, lines } in games {
        let mut solver = Solver::new(game);
        while solver.iterate(realisation) {}

        for line in lines {
            let Some(moves) = parse_moves(line, game) else {
                continue;
            };
            let to_pot = |flop: &Flop<'_>| unsolved_pot(format!("{game}: {line}"), flop);
            if let Some(pot) = solver.inspect_flop(&moves, to_pot) {
                pots.push(pot);
            }
        }
    }

    pots.order_by(|a, b| {
        let by_players = b.players.len().cmp(&a.players.len());
        by_players.then(b.spr.total_cmp(&a.spr))
    });
    pots
}

/// The calls and raises of a line, with every raise at the ordinary size.
fn parse_moves(line: &str, game: &Game) -> Option<Vec<(Seat, Move)>> {
    let line = Line::read(line, game).ok()?;
    let moves = line.bets.into_iter().map(|(seat, bet)| match bet {
        Bet::Call => (seat, Move::Call),
        _ => (seat, Move::Raise),
    });
    Some(moves.collect())
}

/// A pot whose premiums and equities are still to be measured.
fn unsolved_pot(name: String, flop: &Flop<'_>) -> SolvedPot {
    let players = flop
        .ranges
        .iter()
        .map(|range| SolvedPlayer::unmeasured(range.weights.clone()));
    SolvedPot {
        name,
        spr: flop.spr,
        raiser: flop.raiser,
        players: players.collect(),
    }
}
