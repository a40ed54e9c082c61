//! The saved blackjack table. Money is in hundredths of a chip.

use serde::{Deserialize, Serialize};

use crate::blackjack::side_bets::PayTable;
use crate::blackjack::{
    Bet, Boxes, Limits, Money, Move, OtherPlayers, OtherSeats, Rules, SeatNumber, Setup, Table,
    TableState,
};
use crate::storage::saved::Damage;
use crate::storage::saved::common::SavedShoe;
use crate::storage::saved::damage::parse;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedTable {
    pub rules: Rules,
    /// The bankroll before `round` began.
    pub bankroll: i64,
    pub bought_in: i64,
    pub next_bet: i64,
    #[serde(default = "one_box")]
    pub next_boxes: Boxes,
    pub other_seats: OtherSeats,
    #[serde(default)]
    pub setup: SavedSetup,
    pub shoe: SavedShoe,
    pub round: Option<SavedRound>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedRound {
    /// The bet on each of the player's boxes.
    pub bets: Vec<i64>,
    pub other_seats: OtherSeats,
    #[serde(default)]
    pub setup: SavedSetup,
    /// The player's moves in the order made, whichever box they were for.
    pub moves: Vec<String>,
}

const fn one_box() -> Boxes {
    Boxes::ONE
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedSetup {
    seat: SeatNumber,
    company: OtherPlayers,
    /// The smallest and the largest bet.
    limits: (i64, i64),
    buy_in: i64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    side_bet: Option<PayTable>,
}

/// The one setup that there was in format 1.
impl Default for SavedSetup {
    fn default() -> Self {
        Self {
            seat: SeatNumber::clamped(1),
            company: OtherPlayers::Chart,
            limits: (500, 100_000),
            buy_in: 100_000,
            side_bet: None,
        }
    }
}

impl From<Setup> for SavedSetup {
    fn from(setup: Setup) -> Self {
        Self {
            seat: setup.seat,
            company: setup.other_players,
            limits: (setup.limits.min().0, setup.limits.max().0),
            buy_in: setup.buy_in.0,
            side_bet: setup.side_bet,
        }
    }
}

impl SavedSetup {
    /// The live setup, which also holds the other seats. The format keeps those in their own field.
    fn restore(self, other_seats: OtherSeats) -> Result<Setup, Damage> {
        let (min_bet, max_bet) = self.limits;
        Ok(Setup {
            other_seats,
            seat: self.seat,
            other_players: self.company,
            limits: Limits::new(Money(min_bet), Money(max_bet))?,
            buy_in: Money(self.buy_in),
            side_bet: self.side_bet,
        })
    }
}

impl SavedRound {
    fn new(bet: Bet, setup: Setup, moves: &[Move]) -> Self {
        Self {
            bets: vec![bet.amount.0; bet.boxes.get().into()],
            other_seats: setup.other_seats,
            setup: setup.into(),
            moves: moves.iter().map(|made| made.word().into()).collect(),
        }
    }

    /// The bet, the setup and the moves from which the table replays the round.
    fn restore(self) -> Result<(Bet, Setup, Vec<Move>), Damage> {
        let setup = self.setup.restore(self.other_seats)?;
        let bet = match self.bets[..] {
            // The player sat the round out.
            [] => Bet {
                amount: setup.limits.min(),
                boxes: Boxes::NONE,
            },
            [only] => Bet::on_one_box(Money(only)),
            [first, second] if first == second => Bet {
                amount: Money(first),
                boxes: Boxes::TWO,
            },
            _ => {
                return Err(Damage(
                    "bets: the player has at most two boxes, with the same bet on each".into(),
                ));
            }
        };
        let moves = self
            .moves
            .iter()
            .map(|word| parse("moves", word))
            .collect::<Result<_, _>>()?;
        Ok((bet, setup, moves))
    }
}

impl From<&Table> for SavedTable {
    fn from(table: &Table) -> Self {
        let TableState {
            rules,
            setup,
            shoe,
            funds,
            bought_in,
            next_bet,
            round,
        } = table.state();
        Self {
            rules,
            bankroll: funds.0,
            bought_in: bought_in.0,
            next_bet: next_bet.amount.0,
            next_boxes: next_bet.boxes,
            other_seats: setup.other_seats,
            setup: setup.into(),
            shoe: shoe.into(),
            round: round.map(|(bet, setup, moves)| SavedRound::new(bet, setup, &moves)),
        }
    }
}

impl TryFrom<SavedTable> for Table {
    type Error = Damage;

    fn try_from(saved: SavedTable) -> Result<Self, Damage> {
        let state = TableState {
            rules: saved.rules,
            setup: saved.setup.restore(saved.other_seats)?,
            shoe: saved.shoe.try_into()?,
            funds: Money(saved.bankroll),
            bought_in: Money(saved.bought_in),
            next_bet: Bet {
                amount: Money(saved.next_bet),
                boxes: saved.next_boxes,
            },
            round: saved.round.map(SavedRound::restore).transpose()?,
        };
        Ok(Self::restore(state)?)
    }
}
