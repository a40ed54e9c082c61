//! The ranges with which players are taken to limp and to cold-call.
//!
//! The solution makes these calls with few hands, and never with the strongest, since our values of the
//! flop make slow play a small loss. Against such a range the players behind would go all-in for 100 big
//! blinds to win 3. So it is made more like a real player's. The constants were chosen by judgement.

use std::sync::LazyLock;

use crate::poker::solver::ranges::PerClass;
use crate::poker::solver::results::{HandStrategy, Strategy};
use crate::poker::{Action, HandClass, Move};
use crate::sorting::SharedSort;

/// Aces and kings are slow-played this many times as often as the whole range calls, up to a limit.
/// The limit is below the frequency at which a move counts as right.
const SLOW_PLAY_MULTIPLE: f32 = 3.0;
const MAX_SLOW_PLAY: f32 = 0.04;

/// A player who has limped or called is taken to do so with this share of the hands that should raise.
const CALLED_SHARE_OF_RAISES: f32 = 0.25;

/// The same for a cold call. More would take the replies to it further from those of full solvers.
const COLD_CALLED_SHARE_OF_RAISES: f32 = 0.1;

/// A limper also limps the best of the hands that should fold, up to this share of all hands.
const LIMPED_SHARE_OF_HANDS: f32 = 0.15;

/// The least share of all hands with which a real player is taken to cold-call an open.
const COLD_CALLED_SHARE_OF_HANDS: f32 = 0.06;

static SLOW_PLAYED: LazyLock<PerClass> =
    LazyLock::new(|| PerClass::from_fn(|class| f32::from(class.is_kings_or_better())));

/// How often each class limps or cold-calls, once some slow play is added.
#[inline(always)]
pub fn with_slow_play(frequency: &PerClass) -> PerClass {
    let slow_play = (SLOW_PLAY_MULTIPLE * frequency.mean()).min(MAX_SLOW_PLAY);
    frequency.zip_with(&SLOW_PLAYED, |frequency, is_slow_played| {
        frequency.max(slow_play * is_slow_played)
    })
}

/// How often each class is taken to make a move, once a player is known to have made it.
pub fn past_frequency(strategy: &Strategy, choice: Move) -> PerClass {
    let frequency = PerClass::from_fn(|hand| strategy.likelihood(hand, choice).min(1.0) as f32);
    let seat = strategy.spot.seat();
    let betting = strategy.spot.line().betting;

    if choice != Move::Call || betting.can_check(seat) {
        return frequency;
    }

    // The table's solution cannot assume these ranges. If it did, it would call with its best hands, to
    // profit from the others' mistaken belief.
    let with_raises = |share| add_share_of_raises(frequency, strategy, share);
    match (betting.is_limp_or_cold_call(seat), betting.raises) {
        (true, 0) => {
            let limps = with_raises(CALLED_SHARE_OF_RAISES);
            add_best_folds(limps, strategy, LIMPED_SHARE_OF_HANDS)
        }
        (true, 1) => {
            let cold_calls = with_raises(COLD_CALLED_SHARE_OF_RAISES);
            add_best_folds(cold_calls, strategy, COLD_CALLED_SHARE_OF_HANDS)
        }
        (true, _) => with_raises(COLD_CALLED_SHARE_OF_RAISES),
        (false, _) => with_raises(CALLED_SHARE_OF_RAISES),
    }
}

/// Adds a share of the hands that should raise, with which real players often just call.
fn add_share_of_raises(mut frequency: PerClass, strategy: &Strategy, share: f32) -> PerClass {
    for class in HandClass::all() {
        let raises = strategy.for_hand(class).frequency(Action::Raise);
        frequency[class] += share * raises as f32;
    }
    frequency
}

/// Adds the folding hands that lose least by calling, until the range has a share of all hands.
fn add_best_folds(mut frequency: PerClass, strategy: &Strategy, share: f32) -> PerClass {
    let mut hands: Vec<_> = HandClass::all()
        .map(|class| (class, strategy.for_hand(class)))
        .collect();
    let call_value = |hand: &HandStrategy| hand.value(Action::Call).unwrap_or(0.0);
    hands.order_by(|(_, a), (_, b)| call_value(b).total_cmp(&call_value(a)));

    for (class, hand) in &hands {
        if frequency.mean() < share {
            frequency[*class] += hand.frequency(Action::Fold) as f32;
        }
    }
    frequency
}
