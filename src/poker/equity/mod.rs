//! Each player's share of the pot if all the cards are dealt out.

mod board;
mod matchup;
mod preflop;
mod sampling;
mod shares;
mod table;
#[cfg(test)]
mod tests;
pub mod three_way;

pub use board::Board;
pub use matchup::head_to_head;
pub use shares::{Equity, MOST_PLAYERS};
pub use table::{Count, EQUITIES, TIES};

use super::Range;
use crate::random::Seed;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Impossible {
    #[error("equity takes 2 to {MOST_PLAYERS} ranges, not {0}")]
    Players(usize),
    #[error("range {0} has no hand that the board leaves possible: give it another")]
    Empty(usize),
    #[error("these ranges need the same cards, so they cannot be dealt together: change one")]
    Clash,
}

/// Each range's share of the pot: exact for two players, and from `samples` deals for more. Every set of hands that
/// share no card counts by the product of their weights.
pub fn equity(
    ranges: &[Range],
    board: &Board,
    samples: u64,
    seed: Seed,
) -> Result<Equity, Impossible> {
    let possible = |range: &Range| {
        Range::from_fn(|hand| {
            if hand.bits() & board.bits() == 0 {
                range.weight(hand)
            } else {
                0.0
            }
        })
    };
    let ranges: Vec<Range> = ranges.iter().map(possible).collect();
    if let Some(empty) = ranges.iter().position(|range| range.combinations() == 0.0) {
        return Err(Impossible::Empty(empty + 1));
    }
    // Only proportions matter, and tiny weights would underflow when multiplied.
    let scaled = |range: &Range| {
        let heaviest = range.hands().map(|(_, weight)| weight).fold(0.0, f64::max);
        Range::from_fn(|hand| range.weight(hand) / heaviest)
    };
    match &ranges.iter().map(scaled).collect::<Vec<_>>()[..] {
        [hero, villain] => {
            let can_meet = hero.hands().any(|(ours, _)| {
                villain
                    .hands()
                    .any(|(theirs, _)| ours.bits() & theirs.bits() == 0)
            });
            let share = || {
                if board.cards().is_empty() {
                    preflop::share(hero, villain)
                } else {
                    board.share(hero, villain)
                }
            };
            can_meet
                .then(share)
                .map(|share| Equity {
                    shares: vec![share, 1.0 - share],
                    errors: None,
                })
                .ok_or(Impossible::Clash)
        }
        ranges if (3..=MOST_PLAYERS).contains(&ranges.len()) => {
            sampling::estimate(ranges, board, samples, seed).ok_or(Impossible::Clash)
        }
        ranges => Err(Impossible::Players(ranges.len())),
    }
}
