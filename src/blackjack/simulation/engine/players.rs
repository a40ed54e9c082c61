//! What the engine asks of a player, and two kinds of player: by a simple rule, and perfect.

use std::cell::Cell;

use super::branchless::BranchlessRound;
use super::hand::FastHand;
use super::shoe::FastShoe;
use crate::blackjack::exact::{advise, edge};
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
    full_shoe_edge: f64,
    /// The EV in bets of the insurance last taken, until [`Self::take_insurance_ev`] clears it.
    insurance_ev: Cell<f64>,
}

impl PerfectPlayer {
    /// Roughly what a point of Hi-Lo true count adds to the edge. It lets perfect play bet by the
    /// same ramp as a counter.
    const EDGE_PER_TRUE_COUNT: f64 = 0.005;

    pub const fn new(rules: Rules, full_shoe_edge: f64) -> Self {
        Self {
            rules,
            full_shoe_edge,
            insurance_ev: Cell::new(0.0),
        }
    }

    /// The exact edge of the next round, or that of a full shoe if the cards cannot be solved.
    pub fn next_edge(&self, shoe: &FastShoe<'_>) -> f64 {
        let solve = |cards: CardCounts| {
            if cards == self.rules.full_shoe() {
                Ok(self.full_shoe_edge)
            } else {
                edge(&self.rules, cards)
            }
        };
        solve_unseen(shoe, solve).unwrap_or(self.full_shoe_edge)
    }

    /// The true count at which a counter would have about this edge.
    pub fn equivalent_count(&self, edge: f64) -> i32 {
        ((edge - self.full_shoe_edge) / Self::EDGE_PER_TRUE_COUNT).floor() as i32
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
        match solve_unseen(shoe, solve) {
            Some(advice) => advice.best().action,
            None => Action::Stand,
        }
    }
}

/// Calls `solve` on the unseen cards. If they are too few to solve, it tries again with the
/// discards that would be shuffled in.
fn solve_unseen<T, E>(
    shoe: &FastShoe<'_>,
    solve: impl Fn(CardCounts) -> Result<T, E>,
) -> Option<T> {
    solve(shoe.unseen())
        .or_else(|_| solve(shoe.unseen() + shoe.discards()))
        .ok()
}
