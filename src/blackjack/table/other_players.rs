//! How the other players play their hands.

use crate::blackjack::chart::{Column, Row};
use crate::blackjack::{Action, HandInPlay, OtherPlayers, Rules, Value};
use crate::cards::Card;
use crate::random::{Purpose, Seed};

/// How often an ordinary player makes the second-best move, where it costs little. This and
/// [`MAX_MISTAKE_COST`] were chosen by judgement, to give mistakes that are seen but plausible.
const MISTAKE_RATE: f64 = 0.3;
/// An ordinary player's mistake gives up less EV than this, in bets.
const MAX_MISTAKE_COST: f64 = 0.15;

impl OtherPlayers {
    /// The action of another player, whose `hand` is made of `cards`.
    pub(super) fn play(
        self,
        chart: &Column,
        rules: &Rules,
        hand: HandInPlay,
        cards: &[Card],
    ) -> Action {
        if self == Self::Ordinary
            && makes_mistake(chart.up, cards)
            && let Some(cell) = chart.cell(Row::from_hand(hand, rules))
        {
            let (second_best, cost) = cell.runner_up;
            if cost < MAX_MISTAKE_COST && hand.allows(second_best, rules, chart.up) {
                return second_best;
            }
        }
        chart.play(hand)
    }
}

/// Whether an ordinary player errs with these cards. The draw is seeded by a hash of the cards, so
/// that a saved round plays the same way again.
fn makes_mistake(up: Value, cards: &[Card]) -> bool {
    /// The base of the polynomial hash: a prime above every card's code.
    const HASH_BASE: u64 = 61;

    let mut hash = u64::from(up.points());
    for card in cards {
        let code = u64::from(card.rank.number()) * 4 + card.suit as u64;
        hash = hash.wrapping_mul(HASH_BASE).wrapping_add(code);
    }
    Seed(hash).stream(Purpose::Mistakes, 0).fraction() < MISTAKE_RATE
}
