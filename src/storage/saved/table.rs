//! The saved blackjack table.

use serde::{Deserialize, Serialize};

use super::{Damage, parse};
use crate::blackjack::{Money, OtherSeats, Rules, ShoeState, Table, TableState};
use crate::cards::TypedCards;
use crate::random::Seed;
use crate::text::joined;

/// Money is in hundredths of a chip.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedTable {
    rules: Rules,
    /// Before the round below.
    bankroll: i64,
    bought_in: i64,
    next_bet: i64,
    other_seats: OtherSeats,
    shoe: SavedShoe,
    round: Option<SavedRound>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedShoe {
    cards: String,
    burnt: usize,
    discarded: usize,
    ran_dry: bool,
    seed: u64,
    shuffles: u64,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedRound {
    bet: i64,
    other_seats: OtherSeats,
    moves: Vec<String>,
}

impl From<&Table> for SavedTable {
    fn from(table: &Table) -> Self {
        let TableState { rules, shoe, funds, bought_in, next_bet, other_seats, round } = table.state();
        let ShoeState { order, burnt, discarded, ran_dry, seed, shuffles } = shoe;
        Self {
            rules,
            bankroll: funds.0,
            bought_in: bought_in.0,
            next_bet: next_bet.0,
            other_seats,
            shoe: SavedShoe { cards: joined(order, " "), burnt, discarded, ran_dry, seed: seed.0, shuffles },
            round: round.map(|(bet, other_seats, moves)| SavedRound {
                other_seats,
                bet: bet.0,
                moves: moves.iter().map(|made| made.word().into()).collect(),
            }),
        }
    }
}

impl TryFrom<SavedTable> for Table {
    type Error = Damage;

    fn try_from(saved: SavedTable) -> Result<Self, Damage> {
        let SavedShoe { cards, burnt, discarded, ran_dry, seed, shuffles } = saved.shoe;
        let order = parse::<TypedCards>("the shoe's cards", &cards)?.with_suits()?;
        let round = |SavedRound { bet, other_seats, moves }| -> Result<_, Damage> {
            Ok((Money(bet), other_seats, moves.iter().map(|word| parse("moves", word)).collect::<Result<_, _>>()?))
        };
        Ok(Self::restore(TableState {
            rules: saved.rules,
            shoe: ShoeState { order, burnt, discarded, ran_dry, seed: Seed(seed), shuffles },
            funds: Money(saved.bankroll),
            bought_in: Money(saved.bought_in),
            next_bet: Money(saved.next_bet),
            other_seats: saved.other_seats,
            round: saved.round.map(round).transpose()?,
        })?)
    }
}
