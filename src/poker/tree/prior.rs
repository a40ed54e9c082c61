//! How likely a move is taken to be before anything has been solved.
//!
//! These priors only decide which lines the tree has room for, and never how a hand is played. They
//! are rough figures, chosen by judgement.

use crate::poker::{Betting, Chips, Move, Seat};

/// The deepest effective stack, in pots, at which an all-in is about as usual as a smaller raise.
const SHOVING_STACK_IN_POTS: f64 = 10.0;

/// How many times rarer an all-in is than a smaller raise, when the stacks are deeper than that.
const DEEP_SHOVE_RARITY: f32 = 8.0;

/// The priors of calling and of raising, for one kind of turn.
struct Priors {
    call: f32,
    raise: f32,
}

/// The prior of a move. That of a fold is 1, so that a late seat gets as much of the tree as an early
/// one.
pub fn prior(betting: &Betting, seat: Seat, choice: Move) -> f32 {
    let priors = priors(betting, seat);
    match choice {
        Move::Fold => 1.0,
        Move::Call => priors.call,
        Move::Shove if is_deep(betting, seat) => priors.raise / DEEP_SHOVE_RARITY,
        Move::Raise | Move::Shove => priors.raise,
    }
}

fn priors(betting: &Betting, seat: Seat) -> Priors {
    let player = betting.player(seat);
    if player.matched.is_some() {
        return priors_after_entering(betting, seat);
    }

    let (call, raise) = match betting.raises {
        0 if player.bet > Chips::ZERO => (0.7, 0.3),
        0 if betting.callers(seat) > 0 => (0.3, 0.2),
        0 => (0.06, 0.3),
        1 if player.bet >= Chips::BIG_BLIND => (0.4, 0.15),
        1 => (0.12, 0.1),
        _ => (0.03, 0.04),
    };
    Priors { call, raise }
}

/// The priors for a player who has already called or raised. They fall with the number of others who
/// have, since each of those multiplies the lines. A fight between two has so few that it is left whole.
fn priors_after_entering(betting: &Betting, seat: Seat) -> Priors {
    if betting.live().count() == 2 {
        return Priors {
            call: 1.0,
            raise: 1.0,
        };
    }
    let entrants = betting
        .opponents(seat)
        .filter(|other| other.matched.is_some());
    let others = entrants.count().max(2) as f32;
    Priors {
        call: 1.2 / others,
        raise: 0.8 / others,
    }
}

fn is_deep(betting: &Betting, seat: Seat) -> bool {
    let stack = betting.stack_against_raiser(seat).big_blinds();
    stack > SHOVING_STACK_IN_POTS * betting.pot().big_blinds()
}
