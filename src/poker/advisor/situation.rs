//! What a player can see of a hand besides their cards, as the numbers that a fuzzy system takes.

use crate::poker::{Action, Betting, DecisionPoint, Game, Line, Seat, Stack};

/// The pressure of a limped pot, which is half that of a raise.
const LIMP_PRESSURE: f64 = 0.5;
/// Raises after a 5-bet add no pressure.
const MAX_COUNTED_RAISES: usize = 4;

/// For each of fold, call and raise, the action that is taken when it is advised. The two differ
/// where the advised action is not on offer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Substitutes {
    fold: Action,
    call: Action,
    raise: Action,
}

impl Substitutes {
    pub const fn get(self, advised: Action) -> Action {
        match advised {
            Action::Fold => self.fold,
            Action::Call => self.call,
            Action::Raise => self.raise,
        }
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
    /// Whether the player acts after the last raiser on the flop, or with no raise is the button.
    pub has_position: bool,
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

        // The big blind checks rather than folds, and the other seats raise rather than limp.
        let substitutes = if seat.players_behind() == 0 {
            Substitutes {
                fold: Action::Call,
                call: Action::Call,
                raise: Action::Raise,
            }
        } else {
            Substitutes {
                fold: Action::Fold,
                call: Action::Raise,
                raise: Action::Raise,
            }
        };
        Self {
            stack,
            ..Self::new(&line, seat, substitutes)
        }
    }

    fn new(line: &Line, seat: Seat, substitutes: Substitutes) -> Self {
        let betting = &line.betting;
        let to_call = betting.to_call(seat).big_blinds();
        let has_position = match betting.raiser {
            Some(raiser) => seat.number() > raiser.number(),
            None => seat.is_button(),
        };
        Self {
            seat,
            stack: Stack::clamped(betting.stack_against_raiser(seat).big_blinds()),
            pressure: pressure(line),
            price: 100.0 * to_call / betting.pot_after_call(seat).big_blinds(),
            callers: betting.callers(seat),
            has_position,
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
        let substitutes = Substitutes {
            fold: point.fit(Action::Fold),
            call: point.fit(Action::Call),
            raise: point.fit(Action::Raise),
        };
        Self::new(&point.line, point.spot.seat(), substitutes)
    }
}
