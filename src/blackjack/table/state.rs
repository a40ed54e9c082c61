//! A table as it is saved, and the checks on one that is read.

use super::Table;
use crate::blackjack::{Bet, Limits, Money, Move, Round, Rules, Setup, Shoe, ShoeError, ShoeState};

/// The most money that a saved table may hold: beyond any winnings, and far from overflow.
const MAX_MONEY: Money = Money::chips(1_000_000_000_000);

/// A table as it stood before its last deal, and what has happened since.
#[derive(Debug, Clone, PartialEq)]
pub struct TableState {
    pub rules: Rules,
    pub setup: Setup,
    pub shoe: ShoeState,
    /// The bankroll before the round was dealt.
    pub funds: Money,
    /// The chips bought, less those cashed.
    pub bought_in: Money,
    pub next_bet: Bet,
    /// The round that was dealt, if any: its bet, its setup and its moves.
    pub round: Option<(Bet, Setup, Vec<Move>)>,
}

/// Why a saved table cannot be restored.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum TableError {
    #[error(transparent)]
    Shoe(#[from] ShoeError),
    #[error("the {0} is out of range")]
    Amount(&'static str),
    #[error("the move '{0}' is not possible in the saved round")]
    Move(&'static str),
}

fn check_buy_in(setup: Setup) -> Result<(), TableError> {
    if (Money::chips(1)..=MAX_MONEY).contains(&setup.buy_in) {
        Ok(())
    } else {
        Err(TableError::Amount("buy-in"))
    }
}

impl Table {
    /// The table in the form in which it is saved.
    pub fn state(&self) -> TableState {
        let round = self
            .round()
            .map(|round| (round.bet(), round.setup(), round.moves().collect()));
        TableState {
            rules: self.rules,
            setup: self.setup,
            shoe: self.shoe.state().clone(),
            funds: self.funds,
            bought_in: self.bought_in,
            next_bet: self.next_bet,
            round,
        }
    }

    /// Restores a table by playing its round again, so that only a state that the rules can reach
    /// is accepted.
    pub fn restore(state: TableState) -> Result<Self, TableError> {
        if !(Money::ZERO..=MAX_MONEY).contains(&state.funds) {
            return Err(TableError::Amount("bankroll"));
        }
        if !(-MAX_MONEY..=MAX_MONEY).contains(&state.bought_in) {
            return Err(TableError::Amount("buy-in"));
        }
        if !Limits::WIDEST.allows(state.next_bet.amount) {
            return Err(TableError::Amount("next bet"));
        }
        check_buy_in(state.setup)?;

        let mut table = Self {
            rules: state.rules,
            setup: state.setup,
            shoe: Shoe::restore(state.shoe, state.rules.decks)?,
            funds: state.funds,
            bought_in: state.bought_in,
            next_bet: state.next_bet,
            round: None,
        };
        if let Some((bet, setup, moves)) = state.round {
            table.replay_round(bet, setup, &moves)?;
        }
        Ok(table)
    }

    fn replay_round(&mut self, bet: Bet, setup: Setup, moves: &[Move]) -> Result<(), TableError> {
        check_buy_in(setup)?;
        if !setup.limits.allows(bet.amount) || bet.total() > self.funds {
            return Err(TableError::Amount("bet"));
        }

        let mut round = Round::deal(self.rules, setup, self.funds, bet, &mut self.shoe);
        for &player_move in moves {
            if !round.make_move(player_move, &mut self.shoe) {
                return Err(TableError::Move(player_move.word()));
            }
        }
        self.round = Some(round);
        Ok(())
    }
}
