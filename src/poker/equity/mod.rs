//! All-in equity: each player's expected share of the pot if all the cards are dealt.

mod board;
pub mod many_way;
mod matchup;
mod postflop;
mod preflop;
mod sampling;
mod shares;
mod table;
#[cfg(test)]
mod tests;
pub mod three_way;

pub use board::Board;
pub use matchup::head_to_head;
pub use shares::{Equity, MAX_PLAYERS};
pub use table::{EQUITIES, HeadsUpTable, TIES};

use super::Range;
use crate::random::Seed;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum EquityError {
    #[error("equity takes 2 to {MAX_PLAYERS} ranges, not {0}")]
    PlayerCount(usize),
    /// Holds the range's number, from 1.
    #[error("range {0} has no hand that the board leaves possible: give it another")]
    EmptyRange(usize),
    #[error("these ranges need the same cards, so they cannot be dealt together: change one")]
    CardConflict,
}

/// Each range's share of the pot. It is exact for two players, and estimated from `samples` deals
/// for more. Every set of hands that share no card counts by the product of their weights.
pub fn equity(
    ranges: &[Range],
    board: &Board,
    samples: u64,
    seed: Seed,
) -> Result<Equity, EquityError> {
    let mut live_ranges = Vec::with_capacity(ranges.len());
    for (index, range) in ranges.iter().enumerate() {
        let live = without_blocked_combos(range, board);
        if live.combo_count() == 0.0 {
            return Err(EquityError::EmptyRange(index + 1));
        }
        live_ranges.push(normalised(&live));
    }

    match live_ranges.len() {
        2 => heads_up(&live_ranges[0], &live_ranges[1], board),
        3..=MAX_PLAYERS => {
            sampling::estimate(&live_ranges, board, samples, seed).ok_or(EquityError::CardConflict)
        }
        count => Err(EquityError::PlayerCount(count)),
    }
}

fn without_blocked_combos(range: &Range, board: &Board) -> Range {
    let board_mask = board.mask();
    Range::from_fn(|hand| {
        if hand.mask() & board_mask == 0 {
            range.weight(hand)
        } else {
            0.0
        }
    })
}

/// Scales a range so that its largest weight is 1. Only proportions matter, and tiny weights would
/// underflow when multiplied.
fn normalised(range: &Range) -> Range {
    let max_weight = range.combos().map(|(_, weight)| weight).fold(0.0, f64::max);
    Range::from_fn(|hand| range.weight(hand) / max_weight)
}

fn heads_up(hero: &Range, villain: &Range, board: &Board) -> Result<Equity, EquityError> {
    let can_be_dealt = hero
        .combos()
        .any(|(ours, _)| villain.combos().any(|(theirs, _)| !ours.overlaps(theirs)));
    if !can_be_dealt {
        return Err(EquityError::CardConflict);
    }

    let share = if board.cards().is_empty() {
        preflop::hero_equity(hero, villain)
    } else {
        postflop::hero_equity(hero, villain, board)
    };
    Ok(Equity {
        shares: vec![share, 1.0 - share],
        standard_errors: None,
    })
}
