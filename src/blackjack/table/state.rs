//! A table as it is saved, and the checks on one that is read.

use super::Table;
use crate::blackjack::{BadShoe, Bet, Limits, Money, Move, Round, Rules, Setup, Shoe, ShoeState};

/// The most money that a saved table may hold: beyond any winnings, and far from overflow.
const MOST_MONEY: Money = Money::chips(1_000_000_000_000);

/// A table as it stood before its last deal, and what has happened since.
#[derive(Debug, Clone, PartialEq)]
pub struct TableState {
    pub rules: Rules,
    pub setup: Setup,
    pub shoe: ShoeState,
    pub funds: Money,
    /// The chips bought, less those cashed.
    pub bought_in: Money,
    pub next_bet: Bet,
    /// The round that was dealt, if any: its bet, its setup and its moves.
    pub round: Option<(Bet, Setup, Vec<Move>)>,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BadTable {
    #[error(transparent)]
    Shoe(#[from] BadShoe),
    #[error("the {0} is out of range")]
    Amount(&'static str),
    #[error("the move '{0}' is not possible in the saved round")]
    Move(&'static str),
}

impl Table {
    pub fn state(&self) -> TableState {
        let Self {
            rules,
            setup,
            funds,
            bought_in,
            next_bet,
            ..
        } = *self;
        let round = self
            .round()
            .map(|round| (round.bet(), round.setup(), round.moves().collect()));
        TableState {
            rules,
            setup,
            shoe: self.shoe.state().clone(),
            funds,
            bought_in,
            next_bet,
            round,
        }
    }

    /// Restores a table by playing its round again, so that only a state that the rules can reach is accepted.
    pub fn restore(state: TableState) -> Result<Self, BadTable> {
        let TableState {
            rules,
            setup,
            shoe,
            funds,
            bought_in,
            next_bet,
            round,
        } = state;
        let check = |name, is_valid: bool| is_valid.then_some(()).ok_or(BadTable::Amount(name));
        let check_buy_in = |setup: Setup| {
            check(
                "buy-in",
                (Money::chips(1)..=MOST_MONEY).contains(&setup.buy_in),
            )
        };
        check("bankroll", (Money::ZERO..=MOST_MONEY).contains(&funds))?;
        check("buy-in", (-MOST_MONEY..=MOST_MONEY).contains(&bought_in))?;
        check("next bet", Limits::WIDEST.allow(next_bet.amount))?;
        check_buy_in(setup)?;
        let mut shoe = Shoe::restore(shoe, rules.decks)?;
        let replay = |(bet, setup, moves): (Bet, Setup, Vec<Move>)| {
            check_buy_in(setup)?;
            check(
                "bet",
                setup.limits.allow(bet.amount) && bet.total() <= funds,
            )?;
            let mut round = Round::deal(rules, setup, funds, bet, &mut shoe);
            let refused = moves
                .into_iter()
                .find(|&answer| !round.make(answer, &mut shoe));
            refused.map_or(Ok(round), |answer| Err(BadTable::Move(answer.word())))
        };
        let round = round.map(replay).transpose()?;
        Ok(Self {
            rules,
            setup,
            shoe,
            funds,
            bought_in,
            next_bet,
            round,
        })
    }
}
