//! The ranges with which players are taken to limp and to cold-call.
//!
//! The solution makes these calls with few hands, and never with the strongest, since our values of the
//! flop make slow play a small loss. Against such a range the players behind would go all-in for 100 big
//! blinds to win 3. So it is made more like a real player's. The constants were chosen by judgement.

use std::sync::LazyLock;

use crate::cards::Rank;
use crate::poker::solver::ranges::PerClass;
use crate::poker::solver::results::{HandStrategy, Strategy};
use crate::poker::{Action, Bet, Betting, HandClass, Move, Seat};

/// Aces and kings are slow-played this many times as often as the whole range calls, up to a limit.
/// The limit is below the frequency at which a move counts as right.
const SLOW_PLAY_MULTIPLE: f32 = 3.0;
const MAX_SLOW_PLAY: f32 = 0.04;

/// A player who has limped is taken to do so with this share of the hands that should raise.
const LIMPED_SHARE_OF_RAISES: f32 = 0.25;

/// That player also limps the best of the hands that should fold, up to this share of all hands.
const LIMPED_SHARE_OF_HANDS: f32 = 0.15;

static SLOW_PLAYED: LazyLock<PerClass> = LazyLock::new(|| {
    PerClass::from_fn(|class| f32::from(class.is_pair() && class.high() >= Rank::KING))
});

/// Whether a call would be a seat's first move, in place of a raise, and would leave others to act.
///
/// A blind who completes does not count, because the solution does that with a wide and balanced range.
pub fn is_limp_or_cold_call(betting: &Betting, seat: Seat) -> bool {
    let is_first_move = betting.player(seat).matched.is_none();
    let can_raise = betting.min_raise(seat).is_some();
    let completes = betting.raises == 0 && seat.is_blind();
    is_first_move && can_raise && !completes && betting.after(Bet::Call).actor.is_some()
}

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

    if choice != Move::Call || !is_limp_or_cold_call(&betting, seat) {
        frequency
    } else if betting.raises == 0 {
        widen_limp(frequency, strategy)
    } else {
        with_slow_play(&frequency)
    }
}

/// Widens the solution's limps to the range of a player who limps out of habit.
///
/// The table's solution cannot assume this range. If it did, it would limp its best hands to profit
/// from the others' mistaken belief.
fn widen_limp(mut frequency: PerClass, strategy: &Strategy) -> PerClass {
    let mut hands: Vec<_> = HandClass::all()
        .map(|class| (class, strategy.for_hand(class)))
        .collect();
    for (class, hand) in &hands {
        frequency[*class] += LIMPED_SHARE_OF_RAISES * hand.frequency(Action::Raise) as f32;
    }

    let limp_value = |hand: &HandStrategy| hand.value(Action::Call).unwrap_or(0.0);
    hands.sort_by(|(_, a), (_, b)| limp_value(b).total_cmp(&limp_value(a)));
    for (class, hand) in &hands {
        if frequency.mean() < LIMPED_SHARE_OF_HANDS {
            frequency[*class] += hand.frequency(Action::Fold) as f32;
        }
    }
    frequency
}
