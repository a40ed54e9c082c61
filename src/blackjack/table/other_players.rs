//! How the other players play their hands.

use crate::blackjack::chart::{Column, Row};
use crate::blackjack::{Action, HandInPlay, OtherPlayers, Rules};
use crate::cards::Card;
use crate::random::{Purpose, Seed};

/// How often an ordinary player makes the second-best move, where it is a tempting one.
const SLIPS: f64 = 0.3;
/// The most that a tempting move gives up, in bets.
const TEMPTING: f64 = 0.15;

impl OtherPlayers {
    /// The move of a player who holds these `cards`. Any whim comes from the cards, so a saved round plays the same again.
    pub(super) fn play(
        self,
        chart: &Column,
        rules: &Rules,
        turn: HandInPlay,
        cards: &[Card],
    ) -> Action {
        let key = cards
            .iter()
            .fold(u64::from(chart.up.points()), |key, card| {
                key.wrapping_mul(61)
                    .wrapping_add(u64::from(card.rank.number()) * 4 + card.suit as u64)
            });
        let slips = self == Self::Ordinary && Seed(key).stream(Purpose::Slips, 0).unit() < SLIPS;
        match chart
            .cell(Row::of_turn(turn, rules))
            .map(|cell| cell.runner_up)
        {
            Some((other, cost))
                if slips && cost < TEMPTING && turn.allows(other, rules, chart.up) =>
            {
                other
            }
            _ => chart.play(turn),
        }
    }
}
