//! What a player can see of a hand besides their cards, in the figures that a fuzzy system is given.

use crate::poker::{Action, Betting, DecisionPoint, Game, Line, Seat, Stack};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Situation {
    pub seat: Seat,
    /// The most that the player can lose.
    pub stack: Stack,
    /// 0 first in, and a half after a limp. Each raise adds 1, and a tenth is added for each seat behind the opener.
    pub pressure: f64,
    /// What a call costs, in percent of the pot that it makes.
    pub price: f64,
    /// How many others have called the last bet.
    pub callers: usize,
    /// Whether the player acts after the last raiser on the flop, or else is the button.
    pub has_position: bool,
    /// The action that stands in for each of fold, call and raise here.
    pub fitted: [Action; 3],
}

impl Situation {
    pub fn unopened(seat: Seat, stack: Stack) -> Self {
        let game = Game::cash(seat.players(), stack);
        let posted = Betting::new(&game);
        let line = Line {
            bets: Vec::new(),
            betting: posted.folded_to(seat).unwrap_or(posted),
        };
        let raises = if seat.players_behind() > 0 {
            [Action::Fold, Action::Raise]
        } else {
            [Action::Call; 2]
        };
        Self {
            stack,
            ..Self::new(&line, seat, [raises[0], raises[1], Action::Raise])
        }
    }

    /// A seat's turn at the end of a line, with the actions of the nearest turn in the tree.
    pub fn at(line: &Line, seat: Seat, nearest: &DecisionPoint) -> Self {
        Self::new(
            line,
            seat,
            [Action::Fold, Action::Call, Action::Raise].map(|action| nearest.fit(action)),
        )
    }

    fn new(line: &Line, seat: Seat, fitted: [Action; 3]) -> Self {
        let betting = &line.betting;
        let matching = betting
            .opponents(seat)
            .filter(|place| place.matched == Some(betting.to_match))
            .count();
        let against = betting
            .raiser
            .map_or(betting.effective_stack(seat), |raiser| {
                betting.player(raiser).all_in()
            });
        Self {
            seat,
            stack: Stack::clamped(
                (against.min(betting.player(seat).all_in()) + betting.player(seat).ante)
                    .big_blinds(),
            ),
            pressure: match (line.bets.first(), betting.raises) {
                (None, _) => 0.0,
                (Some(_), 0) => 0.5,
                (Some((first, _)), raises) => {
                    raises.min(4) as f64 + first.players_behind() as f64 / 10.0
                }
            },
            price: 100.0 * betting.to_call(seat).big_blinds()
                / betting.pot_after_call(seat).big_blinds(),
            callers: matching.saturating_sub(betting.raises.min(1)),
            has_position: betting
                .raiser
                .map_or(seat.is_button(), |raiser| seat.number() > raiser.number()),
            fitted,
        }
    }
}

impl From<&DecisionPoint> for Situation {
    fn from(turn: &DecisionPoint) -> Self {
        Self::at(&turn.line, turn.spot.seat(), turn)
    }
}
