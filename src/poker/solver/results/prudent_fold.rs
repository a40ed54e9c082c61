//! A second opinion on calling a deep all-in or a limper's re-raise, for spots where the solver can only guess
//! at the range.
//!
//! The solver's guess may be a few middling hands, against which a weak call looks right. Real players who
//! take such lines mostly hold the best hands, so a fold that is right against those stands.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::cards::Rank;
use crate::poker::solver::ranges::{OpponentRange, PerClass};
use crate::poker::{DecisionPoint, HandClass, Spot};

/// An all-in is deep if it costs this many big blinds to call. It was chosen by judgement.
const MIN_DEEP_CALL: f64 = 40.0;

/// A limper's re-raise is as telling from this price up. It too was chosen by judgement.
const MIN_CALL_OF_LIMPERS_RERAISE: f64 = 10.0;

/// Each class's equity against QQ+ and AK, with which real players go all-in for a deep stack.
static EQUITY_AGAINST_DEEP_SHOVE: LazyLock<PerClass> = LazyLock::new(|| {
    equity_against(|class| class.is_queens_or_better() || class.low() == Rank::KING)
});

/// Each class's equity against QQ+, with which they limp and then re-raise.
static EQUITY_AGAINST_LIMPERS_RERAISE: LazyLock<PerClass> =
    LazyLock::new(|| equity_against(HandClass::is_queens_or_better));

fn equity_against(includes: impl Fn(HandClass) -> bool) -> PerClass {
    let range = PerClass::from_fn(|class| f32::from(includes(class)));
    OpponentRange::new(&range).equity().clone()
}

/// A bet that real players make only with their best hands, and the pot odds of calling it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct StrongBet {
    is_limpers_reraise: bool,
    pot_odds: f64,
}

impl StrongBet {
    /// The bet that a spot faces, if it is such a one. Heads-up, an open never says that much.
    pub fn faced_in(spot: Spot) -> Option<Self> {
        let is_heads_up = spot.game().players().get() == 2;
        if is_heads_up && spot.sequence().raises_made() == 1 {
            return None;
        }
        let is_limpers_reraise = faces_limpers_reraise(spot);
        let min_call = if is_limpers_reraise {
            MIN_CALL_OF_LIMPERS_RERAISE
        } else if spot.is_facing_all_in() {
            MIN_DEEP_CALL
        } else {
            return None;
        };

        let point = DecisionPoint::new(spot);
        (point.to_call().big_blinds() >= min_call).then(|| Self {
            is_limpers_reraise,
            pot_odds: point.pot_odds(),
        })
    }

    /// Whether a call would lose against those hands.
    pub fn beats(self, class: HandClass) -> bool {
        let equity = if self.is_limpers_reraise {
            EQUITY_AGAINST_LIMPERS_RERAISE[class]
        } else {
            EQUITY_AGAINST_DEEP_SHOVE[class]
        };
        f64::from(equity) < self.pot_odds
    }
}

/// The small blind limps with a wide range, and re-raises as a matter of course, so it does not count.
fn faces_limpers_reraise(spot: Spot) -> bool {
    let Some(raiser) = spot.last_raiser() else {
        return false;
    };
    let is_first_limper = spot.is_limped() && spot.first_to_enter() == Some(raiser);
    is_first_limper && raiser.players_behind() > 1
}
