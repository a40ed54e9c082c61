//! The few bets that the solver weighs at each turn, out of all that the rules allow.

use crate::poker::game::Player;
use crate::poker::{Action, Bet, Betting, Chips, Game, OpenSize, Seat};

/// The most players who see a flop or a showdown.
pub const MOST_IN_A_POT: usize = 3;

const USUAL_OPEN: f64 = 2.5;
const SMALL_BLIND_OPEN: f64 = 3.0;
/// The share of the stack past which a raise might as well be all of it.
const COMMITTED: f64 = 0.35;

/// A bet on the menu.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    serde::Serialize,
    serde::Deserialize,
)]
pub enum Move {
    #[default]
    Fold,
    Call,
    /// The usual raise, which for a short stack is all-in.
    Raise,
    /// All-in, where the usual raise is less.
    Shove,
}

impl Move {
    pub const ALL: [Self; 4] = [Self::Fold, Self::Call, Self::Raise, Self::Shove];

    pub const fn word(self) -> &'static str {
        ["fold", "call", "raise", "all-in"][self as usize]
    }

    pub const fn action(self) -> Action {
        match self {
            Self::Fold => Action::Fold,
            Self::Call => Action::Call,
            Self::Raise | Self::Shove => Action::Raise,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Menu {
    pub moves: Vec<(Move, Bet)>,
    /// Whether nothing is left off to limit the players in the pot. Only such a turn is asked about.
    pub is_whole: bool,
}

impl Menu {
    pub fn new(game: &Game, betting: &Betting, seat: Seat) -> Self {
        let (is_free, all_in) = (
            betting.to_call(seat) == Chips::NONE,
            betting.player(seat).all_in(),
        );
        let raise = usual_raise(game, betting, seat);
        let calls = is_free
            || raise.is_none()
            || (!game.house.push_fold && (betting.raises > 0 || game.house.limps));
        let unlimited = [
            (!is_free).then_some((Move::Fold, Bet::Fold)),
            calls.then_some((Move::Call, Bet::Call)),
            raise.map(|size| (Move::Raise, Bet::RaiseTo(size))),
            raise
                .filter(|&size| size < all_in)
                .map(|_| (Move::Shove, Bet::RaiseTo(all_in))),
        ];
        let unlimited = unlimited.into_iter().flatten();
        let moves: Vec<_> = unlimited
            .clone()
            .filter(|&(choice, _)| has_room(game, betting, seat, choice))
            .collect();
        Self {
            is_whole: moves.len() == unlimited.count(),
            moves,
        }
    }

    pub fn bet(&self, choice: Move) -> Option<Bet> {
        self.moves
            .iter()
            .find(|&&(offered, _)| offered == choice)
            .map(|&(_, bet)| bet)
    }
}

/// Whether a move keeps the pot to three players. The big blind may still squeeze as a fourth, or a second caller
/// would have nothing to fear.
fn has_room(game: &Game, betting: &Betting, seat: Seat, choice: Move) -> bool {
    let count = |is_counted: &dyn Fn(&Player) -> bool| {
        betting
            .opponents(seat)
            .filter(|&place| is_counted(place))
            .count()
    };
    let entrants = betting
        .seats()
        .filter(|&seat| betting.player(seat).matched.is_some())
        .count();
    let may_enter = entrants < MOST_IN_A_POT || betting.player(seat).matched.is_some();
    let may_squeeze = seat.players_behind() == 0
        && betting.raises == 1
        && !game.house.limps
        && choice == Move::Raise;
    match choice.action() {
        Action::Fold => true,
        Action::Call => {
            may_enter
                && count(&|place| place.is_all_in() || place.bet == betting.to_match)
                    < MOST_IN_A_POT
        }
        Action::Raise => (may_enter || may_squeeze) && count(&Player::is_all_in) < MOST_IN_A_POT,
    }
}

/// What a seat raises to, if it may raise.
pub fn usual_raise(game: &Game, betting: &Betting, seat: Seat) -> Option<Chips> {
    let (least, place, stack) = (
        betting.min_raise(seat)?,
        betting.player(seat),
        betting.effective_stack(seat),
    );
    let is_short =
        game.house.open.is_none() && (stack + place.ante).big_blinds() <= Game::SHORT_STACK;
    let size = planned_size(game, betting, seat).map(|size| Chips::of(size).max(least));
    let leaves_play = |size: &Chips| {
        !game.house.push_fold && !is_short && size.big_blinds() <= COMMITTED * stack.big_blinds()
    };
    Some(size.filter(leaves_play).unwrap_or_else(|| place.all_in()))
}

/// The size of a raise where stacks are no object. A 5-bet has none, and is all-in.
fn planned_size(game: &Game, betting: &Betting, seat: Seat) -> Option<f64> {
    let matching = betting
        .opponents(seat)
        .filter(|place| place.matched == Some(betting.to_match))
        .count();
    let callers = matching.saturating_sub(betting.raises.min(1)) as f64;
    let (open, bet) = (
        game.house.open.map_or(USUAL_OPEN, OpenSize::get),
        betting.to_match.big_blinds(),
    );
    let is_blind = |seat: Seat| seat.blind() > 0.0;
    let times = match betting.raises {
        0 if callers > 0.0 => return Some(open + 1.0 + callers),
        0 if game.house.open.is_none() && is_blind(seat) && !seat.is_button() => {
            return Some(SMALL_BLIND_OPEN);
        }
        0 => return Some(open),
        1 if game.players().get() == 2 => 3.6,
        1 if betting.raiser.is_some_and(is_blind) => 3.0 + callers,
        1 if is_blind(seat) => 4.4 + callers,
        1 => 3.4 + callers,
        2 => (9.2 * open / bet).max(2.1) + callers / 2.0,
        _ => return None,
    };
    Some((2.0 * times * bet).round() / 2.0)
}
