//! What a hand wins after the flop from the mistakes of loose players, who call down too much.
//!
//! The constants are for each unit of [`Looseness`], and were chosen by judgement.

use super::flop::Flop;
use crate::poker::HandClass;
use crate::poker::solver::ranges::PerClass;

/// What a hand wins from each opponent's mistakes, as a share of its equity.
const BONUS_PER_OPPONENT: f32 = 0.27;

/// The equity with which a caller wins all of that. The last raiser needs only an average share of the pot.
const CALLERS_EQUITY_FOR_FULL_BONUS: f32 = 0.5;

/// What a pocket pair also wins when it has called a raise, in pots. Its sets are paid off by strong hands.
const IMPLIED_ODDS_OF_PAIRS: f32 = 0.06;

/// The same for the last raiser's suited hands, whose flushes are paid off.
const IMPLIED_ODDS_OF_SUITED_HANDS: f32 = 0.025;

/// With a lower SPR than this there is less left to win, and implied odds are smaller in proportion.
const SPR_FOR_FULL_IMPLIED_ODDS: f32 = 10.0;

/// What the last raiser also wins, in pots for each unit of edge. The raiser does most of the betting, so their
/// strong hands are paid off and their bluffs are called.
const RAISERS_BONUS_PER_EDGE: f32 = 0.55;

/// The SPR at which that has half of its effect. It is low, since calling down matters even with one bet left.
const RAISERS_HALF_EFFECT_SPR: f32 = 1.0;

/// The logarithm of how many times the equilibrium's odds the opponents have of entering a pot.
#[derive(Debug, Clone, Copy)]
pub struct Looseness(f32);

impl Looseness {
    /// Returns `None` unless the opponents are loose.
    pub fn from_odds_ratio(odds_ratio: f64) -> Option<Self> {
        (odds_ratio > 1.0).then(|| Self(libm::logf(odds_ratio as f32)))
    }

    /// What each of a player's classes wins, in pots, if the player is not the last raiser.
    pub fn callers_bonus(self, flop: &Flop<'_>, player: usize) -> PerClass {
        let mut bonus = self.value_bets(flop, player, CALLERS_EQUITY_FOR_FULL_BONUS);

        if flop.raiser.is_some() {
            let pairs = self.implied_odds(flop, HandClass::is_pair);
            bonus.add_scaled(IMPLIED_ODDS_OF_PAIRS, &pairs);
        }
        bonus
    }

    /// The same if the player is the last raiser.
    pub fn raisers_bonus(self, flop: &Flop<'_>, player: usize) -> PerClass {
        let average_equity = 1.0 / flop.ranges.len() as f32;
        let mut bonus = self.value_bets(flop, player, average_equity);

        let suited_hands = self.implied_odds(flop, HandClass::is_suited);
        bonus.add_scaled(IMPLIED_ODDS_OF_SUITED_HANDS, &suited_hands);

        let effect = flop.spr / (flop.spr + RAISERS_HALF_EFFECT_SPR);
        bonus.add_scaled(RAISERS_BONUS_PER_EDGE * self.0 * effect, &flop.edge(player));
        bonus
    }

    /// The factor on the implied odds of one kind of hand. It is zero for every other class.
    fn implied_odds(self, flop: &Flop<'_>, is_of_kind: fn(HandClass) -> bool) -> PerClass {
        let scale = self.0 * (flop.spr / SPR_FOR_FULL_IMPLIED_ODDS).min(1.0);
        PerClass::from_fn(|class| if is_of_kind(class) { scale } else { 0.0 })
    }

    /// What each class wins by betting for value. A hand with less than `enough_equity` seldom gets to,
    /// and wins less in proportion.
    fn value_bets(self, flop: &Flop<'_>, player: usize, enough_equity: f32) -> PerClass {
        let opponents = (flop.ranges.len() - 1) as f32;
        let rate = BONUS_PER_OPPONENT * opponents * self.0 * flop.depth();
        flop.equity(player).map(|equity| {
            let share_won = (equity / enough_equity).min(1.0);
            rate * equity * share_won
        })
    }
}
