//! What a player can see of a hand besides their cards, as the numbers that a fuzzy system takes.

use super::relative_strength::Opposition;
use super::risk_premium::risk_premiums;
use crate::poker::{Betting, DecisionPoint, Game, Line, Move, Seat, Stack};

/// The pressure of a limped pot, which is half that of a raise.
const LIMP_PRESSURE: f64 = 0.5;
/// Raises after a 5-bet add no pressure.
const MAX_COUNTED_RAISES: usize = 4;

/// For each of [`Move::ALL`], the move that is made when it is advised, and what that is called here. The
/// two differ where the advised move is not on offer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Substitutes([(Move, &'static str); 4]);

impl Substitutes {
    /// The big blind checks rather than folds, and the other seats raise rather than limp.
    fn unopened(seat: Seat) -> Self {
        Self(Move::ALL.map(|advised| match advised {
            Move::Fold | Move::Call if seat.players_behind() == 0 => (Move::Call, "check"),
            Move::Call => (Move::Raise, Move::Raise.word()),
            _ => (advised, advised.word()),
        }))
    }

    fn at(point: &DecisionPoint) -> Self {
        Self(Move::ALL.map(|advised| {
            let action = point.fit(advised.action());
            let is_on_offer = action == advised.action();
            let choice = point.as_played(if is_on_offer { advised } else { action.into() });
            (choice, point.name_of(choice))
        }))
    }

    pub const fn get(self, advised: Move) -> Move {
        self.0[advised as usize].0
    }

    pub const fn name(self, advised: Move) -> &'static str {
        self.0[advised as usize].1
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Situation {
    pub seat: Seat,
    /// The most that the player can lose.
    pub stack: Stack,
    /// How much strength the others have shown. It is 0 first in and 0.5 after a limp. In a raised
    /// pot it is 1 for each raise, plus 0.1 for each seat behind the first player in.
    pub pressure: f64,
    /// The pot odds: what a call costs, in percent of the pot after it.
    pub price: f64,
    /// How many others have called the last bet.
    pub callers: usize,
    /// Whether the player acts after the last raiser on the flop, or with no raise is the button. Nobody
    /// has position where a call ends the betting.
    pub has_position: bool,
    /// The effective stack that is left after a call, in pots.
    pub stack_to_pot: f64,
    /// The larger of the player's and their main opponent's risk premiums, in points.
    pub prize_pressure: f64,
    pub opposition: Opposition,
    pub substitutes: Substitutes,
}

impl Situation {
    /// The situation in a cash game when everyone before a seat has folded.
    pub fn unopened(seat: Seat, stack: Stack) -> Self {
        let game = Game::cash(seat.players(), stack);
        let posted = Betting::new(&game);
        let line = Line {
            bets: Vec::new(),
            betting: posted.folded_to(seat).unwrap_or(posted),
        };

        Self {
            stack,
            ..Self::new(&game, &line, seat, Substitutes::unopened(seat))
        }
    }

    fn new(game: &Game, line: &Line, seat: Seat, substitutes: Substitutes) -> Self {
        let betting = &line.betting;
        let to_call = betting.to_call(seat).big_blinds();
        let pot = betting.pot_after_call(seat).big_blinds();
        let stack = betting.stack_against_raiser(seat).big_blinds();
        let put_in = (betting.to_match + betting.player(seat).ante).big_blinds();
        let stack_to_pot = ((stack - put_in) / pot).max(0.0);

        let last_to_act = betting.live().filter(|&other| other != seat).last();
        let premiums = match betting.raiser.or(last_to_act) {
            Some(opponent) => risk_premiums(game, [seat, opponent]),
            None => [0.0; 2],
        };
        let acts_last = match betting.raiser {
            Some(raiser) => seat.number() > raiser.number(),
            None => seat.is_button(),
        };
        Self {
            seat,
            stack: Stack::clamped(stack),
            pressure: pressure(line),
            price: 100.0 * to_call / pot,
            callers: betting.callers(seat),
            has_position: acts_last && stack_to_pot > 0.0,
            stack_to_pot,
            prize_pressure: premiums[0].max(premiums[1]),
            opposition: Opposition::new(game, line, seat, stack_to_pot, premiums),
            substitutes,
        }
    }
}

fn pressure(line: &Line) -> f64 {
    let Some((first_in, _)) = line.bets.first() else {
        return 0.0;
    };
    if line.betting.raises == 0 {
        return LIMP_PRESSURE;
    }
    let raises = line.betting.raises.min(MAX_COUNTED_RAISES);
    raises as f64 + first_in.players_behind() as f64 / 10.0
}

impl From<&DecisionPoint> for Situation {
    fn from(point: &DecisionPoint) -> Self {
        let spot = point.spot;
        Self::new(
            &spot.game(),
            &point.line,
            spot.seat(),
            Substitutes::at(point),
        )
    }
}
