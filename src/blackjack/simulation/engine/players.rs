//! What the engine asks of a player, and two kinds of player: by a simple rule, and perfect.

use std::cell::Cell;

use super::branchless::BranchlessRound;
use super::hand::FastHand;
use super::shoe::FastShoe;
use crate::blackjack::exact::advise;
use crate::blackjack::{Action, CardCounts, Position, Rules, Value};

/// A way of playing hands.
///
/// It must make only legal moves and stand on 21. It may read the shoe only through its count and
/// its unseen cards.
pub trait Player {
    fn insures(&self, shoe: &FastShoe<'_>) -> bool;
    fn play(&self, hand: &FastHand, up: Value, shoe: &FastShoe<'_>) -> Action;

    /// The fast path for ordinary rounds. Only a player who goes by the hand and the up-card alone,
    /// and never insures, can have one.
    fn branchless_round(&self) -> Option<&BranchlessRound> {
        None
    }
}

/// A player who only hits or stands, and never insures.
pub struct HitOrStandPlayer<F> {
    pub hits: F,
}

impl<F: Fn(&FastHand) -> bool> Player for HitOrStandPlayer<F> {
    fn insures(&self, _: &FastShoe<'_>) -> bool {
        false
    }

    fn play(&self, hand: &FastHand, _: Value, _: &FastShoe<'_>) -> Action {
        if hand.total.can_draw() && (self.hits)(hand) {
            Action::Hit
        } else {
            Action::Stand
        }
    }
}

/// The never-bust rule: hit hard 11 or less, and soft 17 or less.
pub fn never_bust_hits(hand: &FastHand) -> bool {
    hand.total.hard <= 11 && hand.total.best() < 18
}

/// A player who follows the exact advisor, with knowledge of every unseen card.
pub struct PerfectPlayer {
    rules: Rules,
    /// The EV in bets of the insurance last taken, until [`Self::take_insurance_ev`] clears it.
    insurance_ev: Cell<f64>,
}

impl PerfectPlayer {
    pub const fn new(rules: Rules) -> Self {
        Self {
            rules,
            insurance_ev: Cell::new(0.0),
        }
    }

    /// Calls `solve` on the unseen cards. If they are too few to solve, it tries again with the
    /// discards that would be shuffled in.
    pub fn solve_unseen<T, E>(
        shoe: &FastShoe<'_>,
        solve: impl Fn(CardCounts) -> Result<T, E>,
    ) -> Option<T> {
        solve(shoe.unseen())
            .or_else(|_| solve(shoe.unseen() + shoe.discards()))
            .ok()
    }

    /// The EV in bets of any insurance taken since the last call.
    pub fn take_insurance_ev(&self) -> f64 {
        self.insurance_ev.take()
    }
}

impl Player for PerfectPlayer {
    fn insures(&self, shoe: &FastShoe<'_>) -> bool {
        let unseen = shoe.unseen();
        let insures = unseen.favours_insurance();
        let ev = if insures {
            unseen.insurance_ev_per_bet()
        } else {
            0.0
        };
        self.insurance_ev.set(ev);
        insures
    }

    fn play(&self, hand: &FastHand, up: Value, shoe: &FastShoe<'_>) -> Action {
        if !hand.total.can_draw() {
            return Action::Stand;
        }

        let solve = |unseen| {
            advise(&Position {
                rules: self.rules,
                hand: hand.to_hand_in_play(),
                up,
                unseen,
            })
        };
        match Self::solve_unseen(shoe, solve) {
            Some(advice) => advice.best().action,
            None => Action::Stand,
        }
    }
}
