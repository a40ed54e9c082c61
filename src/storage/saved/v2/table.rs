//! The saved blackjack table. Money is in hundredths of a chip.

use serde::{Deserialize, Serialize};

use crate::blackjack::{
    Bet, Boxes, Limits, Money, OtherPlayers, OtherSeats, Rules, SeatNumber, Setup, Table,
    TableState,
};
use crate::storage::saved::Damage;
use crate::storage::saved::common::SavedShoe;
use crate::storage::saved::damage::parse;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedTable {
    pub rules: Rules,
    /// The bankroll before the round below.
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

pub const fn one_box() -> Boxes {
    Boxes::ONE
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedSetup {
    seat: SeatNumber,
    company: OtherPlayers,
    limits: (i64, i64),
    buy_in: i64,
}

/// The one setup that there was in format 1.
impl Default for SavedSetup {
    fn default() -> Self {
        Self {
            seat: SeatNumber::clamped(1),
            company: OtherPlayers::Chart,
            limits: (500, 100_000),
            buy_in: 100_000,
        }
    }
}

impl From<Setup> for SavedSetup {
    fn from(
        Setup {
            seat,
            company,
            limits,
            buy_in,
            ..
        }: Setup,
    ) -> Self {
        Self {
            seat,
            company,
            limits: (limits.least().0, limits.most().0),
            buy_in: buy_in.0,
        }
    }
}

impl SavedSetup {
    fn with(self, others: OtherSeats) -> Result<Setup, Damage> {
        let Self {
            seat,
            company,
            limits: (least, most),
            buy_in,
        } = self;
        Ok(Setup {
            others,
            seat,
            company,
            limits: Limits::new(Money(least), Money(most))?,
            buy_in: Money(buy_in),
        })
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
            other_seats: setup.others,
            setup: setup.into(),
            shoe: shoe.into(),
            round: round.map(|(bet, setup, moves)| SavedRound {
                bets: vec![bet.amount.0; bet.boxes.get().into()],
                other_seats: setup.others,
                setup: setup.into(),
                moves: moves.iter().map(|made| made.word().into()).collect(),
            }),
        }
    }
}

impl TryFrom<SavedTable> for Table {
    type Error = Damage;

    fn try_from(saved: SavedTable) -> Result<Self, Damage> {
        let round = |SavedRound {
                         bets,
                         other_seats,
                         setup,
                         moves,
                     }| {
            let setup = setup.with(other_seats)?;
            let bet = match bets[..] {
                [] => Bet {
                    amount: setup.limits.least(),
                    boxes: Boxes::NONE,
                },
                [only] => Bet::of(Money(only)),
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
            Ok((
                bet,
                setup,
                moves
                    .iter()
                    .map(|word| parse("moves", word))
                    .collect::<Result<_, _>>()?,
            ))
        };
        Ok(Self::restore(TableState {
            rules: saved.rules,
            setup: saved.setup.with(saved.other_seats)?,
            shoe: saved.shoe.try_into()?,
            funds: Money(saved.bankroll),
            bought_in: Money(saved.bought_in),
            next_bet: Bet {
                amount: Money(saved.next_bet),
                boxes: saved.next_boxes,
            },
            round: saved.round.map(round).transpose()?,
        })?)
    }
}
