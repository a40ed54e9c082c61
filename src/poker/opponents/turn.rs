//! What a tracker makes of one turn: which statistics it is a chance for, and which actions count.

use super::{Position, Stat};
use crate::poker::{Action, Bet, Line, Seat};

/// The price of a call, in big blinds, at which a habit has half of its force. An all-in puts players off
/// sooner than an ordinary raise does. Both were chosen by judgement.
const HALF_FORCE_PRICE: f64 = 55.0;
const HALF_FORCE_PRICE_OF_ALL_IN: f64 = 25.0;

/// For a player who has made a large bet, that price is this many times the bet. It too is a judgement.
const HALF_FORCE_PRICE_IN_OWN_BETS: f64 = 4.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct TrackedTurn {
    pub position: Position,
    /// Whether it is the player's first turn of the hand.
    pub is_first: bool,
    /// Whether the player has raised earlier in the hand.
    pub has_raised: bool,
    /// Whether they have raised another player's raise.
    pub has_reraised: bool,
    /// How many raises everyone has made.
    pub raises: usize,
    last_raiser: Option<Position>,
    pub is_raiser_all_in: bool,
    /// Whether the first player in limped.
    pub is_limped: bool,
    /// What a call costs, in big blinds.
    to_call: f64,
    /// What the player has bet so far, in big blinds.
    own_bet: f64,
    /// The most that the player can lose, in big blinds.
    pub effective_stack: f64,
    /// The pot once the player has called, in big blinds.
    pub pot: f64,
    may_raise: bool,
}

impl TrackedTurn {
    /// A seat's turn at the end of a line.
    pub fn new(line: &Line, seat: Seat) -> Self {
        let betting = &line.betting;
        let raises = line.bets.iter().filter(|&&(_, bet)| bet != Bet::Call);
        let raisers = raises.map(|&(raiser, _)| raiser);
        Self {
            position: Position::of(seat),
            is_first: betting.player(seat).matched.is_none(),
            has_raised: raisers.clone().any(|raiser| raiser == seat),
            has_reraised: raisers.skip(1).any(|raiser| raiser == seat),
            raises: betting.raises,
            last_raiser: betting.raiser.map(Position::of),
            is_raiser_all_in: betting.is_raiser_all_in(),
            is_limped: matches!(line.bets.first(), Some((_, Bet::Call))),
            to_call: betting.to_call(seat).big_blinds(),
            own_bet: betting.player(seat).bet.big_blinds(),
            effective_stack: betting.effective_stack(seat).big_blinds(),
            pot: betting.pot_after_call(seat).big_blinds(),
            may_raise: betting.min_raise(seat).is_some(),
        }
    }

    /// Whether the player made the first raise, and has been re-raised once.
    pub const fn faces_three_bet(&self) -> bool {
        self.raises == 2 && self.has_raised
    }

    /// Whether the player has not acted yet, and faces a single raise.
    pub const fn faces_open(&self) -> bool {
        self.is_first && self.raises == 1
    }

    /// Whether the player is on the button, and faces the cutoff's steal.
    pub fn is_button_against_cutoff(&self) -> bool {
        self.position == Position::Button && self.last_raiser == Some(Position::Cutoff)
    }

    /// How much a player's statistics say about this turn, from 0 to 1. They come from ordinary bets,
    /// and even a calling station thinks twice before calling a whole stack.
    pub fn habit_weight(&self) -> f64 {
        let usual_price = if self.is_raiser_all_in || !self.may_raise {
            HALF_FORCE_PRICE_OF_ALL_IN
        } else {
            HALF_FORCE_PRICE
        };
        let half_force_price = usual_price.max(HALF_FORCE_PRICE_IN_OWN_BETS * self.own_bet);
        let price = self.to_call / half_force_price;
        1.0 / (1.0 + price * price)
    }

    /// Whether an action counts towards a statistic, or `None` if the turn is no chance for it.
    pub fn counts(&self, stat: Stat, action: Action) -> Option<bool> {
        // A check is a call of nothing, and puts no money in.
        let can_check = self.to_call == 0.0;
        let is_call = action == Action::Call && !can_check;
        let is_raise = action == Action::Raise;

        match stat {
            Stat::Vpip if self.is_first => Some(is_call || is_raise),
            Stat::Pfr if self.is_first => Some(is_raise),
            Stat::Limp if self.raises == 0 && !can_check => Some(is_call),
            Stat::ThreeBet if self.raises == 1 && self.may_raise => Some(is_raise),
            Stat::FoldToThreeBet if self.faces_three_bet() => Some(action == Action::Fold),
            _ => None,
        }
    }
}
