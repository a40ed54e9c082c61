//! The full recursion of Peytaví Machado (2018) for a split into two hands, played for their joint
//! best. The second hand is played knowing the first one's cards.
//!
//! The dealer draws only after both hands. But on average the second hand's cards do not change the
//! dealer's odds, so the first hand can be valued against the shoe at the moment that it stops.
//! That leaves three steps:
//!
//! 1. List every set of cards that the first hand can end with.
//! 2. Find the EV of the second hand with each of those sets gone (see `second_hand`).
//! 3. Solve the first hand, counting the second hand's EV wherever the first one stops.

use rustc_hash::FxHashMap;

use super::second_hand::SecondHand;
use super::second_hand_states::DrawnCards;
use super::{HandValues, SplitHand, UnplayableError, UpCardContext};
use crate::blackjack::odds::{HANDS, HandId, PerHand};
use crate::blackjack::rules::Charlie;
use crate::blackjack::{Action, CardCounts, Position, Value};

/// Without a Charlie, a hand's number of cards makes no difference to its EV.
const SIZES_WITHOUT_CHARLIE: usize = 1;
/// With a Charlie, a hand may have any size from two cards up to the largest Charlie.
const SIZES_WITH_CHARLIE: usize = Charlie::Seven.cards() as usize - 1;

/// The EV of splitting once and playing both hands for their joint best, or `None` if no split is
/// allowed. Fails if the two hands could leave the dealer too few cards, or if the position follows
/// a peek that had to find a blackjack.
pub fn optimal_split(position: &Position) -> Result<Option<f64>, UnplayableError> {
    let context = UpCardContext::from_position(position)?;
    let Some(split) = SplitHand::new(context, position.hand) else {
        return Ok(None);
    };

    let values = split.best_policy()?;
    let after_standing = second_hand_evs(&split, &values)?;
    let mut after_bust = None;
    if position.rules.blackjack_takes_busted_bets_plus_one() {
        let mut last_hand = split;
        last_hand.context.others_bust = split.rest_of_box_busts;
        after_bust = Some(second_hand_evs(&last_hand, &values)?);
    }
    let first_hand = FirstHand {
        split: &split,
        values: &values,
        after_standing: &after_standing,
        after_bust: after_bust.as_ref().unwrap_or(&after_standing),
        joint_evs: PerHand::filled(0.0),
    };

    // Both hands were refunded, but a dealer blackjack does take the original bet.
    let ev = first_hand.solve() - split.context.refund(position.unseen);
    let peek = split.context.peek_condition(position)?;
    Ok(Some(peek.ev(ev)))
}

/// The EV of the second hand, by the cards that the first has drawn.
fn second_hand_evs(
    split: &SplitHand,
    values: &HandValues,
) -> Result<FxHashMap<DrawnCards, f64>, UnplayableError> {
    let ends = first_hand_ends(split, values);
    match split.context.rules.charlie {
        Charlie::None => SecondHand::<SIZES_WITHOUT_CHARLIE>::new(split).evs_after(ends),
        _ => SecondHand::<SIZES_WITH_CHARLIE>::new(split).evs_after(ends),
    }
}

/// Every set of cards that the first hand can have drawn when it ends, busts included. A set may
/// come more than once.
fn first_hand_ends(split: &SplitHand, values: &HandValues) -> impl Iterator<Item = DrawnCards> {
    let may_draw = |&id: &HandId| HANDS[id].len == 1 || split.allows(id, Action::Hit);
    let drawing_hands = values.hands.iter().copied().filter(may_draw);
    drawing_hands.flat_map(move |id| {
        let drawn = DrawnCards::from_hand(split, id);
        let next_cards = split.context.unseen(id).values();
        next_cards.map(move |card| drawn.plus(card))
    })
}

/// The solver for the first hand. Its EVs are joint: they are those of both hands together.
struct FirstHand<'a> {
    split: &'a SplitHand,
    /// The EVs of the first hand on its own.
    values: &'a HandValues,
    /// The EVs of the second hand. Only under BB+1 does it matter whether the first has bust.
    after_standing: &'a FxHashMap<DrawnCards, f64>,
    after_bust: &'a FxHashMap<DrawnCards, f64>,
    /// The EV under best play, for each first hand that has been solved so far.
    joint_evs: PerHand<f64>,
}

/// A first hand, which may be bust, with what it has taken from the shoe and what it has left.
#[derive(Clone, Copy)]
struct FirstHandState {
    id: HandId,
    drawn: DrawnCards,
    unseen: CardCounts,
}

impl FirstHandState {
    fn after(self, card: Value) -> Self {
        Self {
            id: HANDS[self.id].after(card),
            drawn: self.drawn.plus(card),
            unseen: self.unseen - card,
        }
    }

    /// The average of `ev` over the states that one more card leads to.
    fn average_after_draw(self, ev: impl Fn(Self) -> f64) -> f64 {
        self.unseen
            .values()
            .map(|card| self.unseen.chance(card) * ev(self.after(card)))
            .sum()
    }
}

impl FirstHand<'_> {
    /// Solves the hands from the highest total down, and returns the EV of the split.
    fn solve(mut self) -> f64 {
        for &id in self.values.hands.iter().rev() {
            self.joint_evs[id] = self.best_ev(id);
        }
        self.joint_evs[self.split.root()]
    }

    fn best_ev(&self, id: HandId) -> f64 {
        let context = &self.split.context;
        let state = FirstHandState {
            id,
            drawn: DrawnCards::from_hand(self.split, id),
            unseen: context.unseen(id),
        };
        if id == self.split.root() {
            // The pair card has to take a second card.
            return self.hit_ev(state);
        }

        self.split
            .hand_in_play(id)
            .actions(&context.rules, context.up)
            .filter_map(|action| self.action_ev(state, action))
            .fold(f64::MIN, f64::max)
    }

    fn action_ev(&self, state: FirstHandState, action: Action) -> Option<f64> {
        match action {
            Action::Stand => Some(self.stop_ev(state, 1.0)),
            Action::Hit => Some(self.hit_ev(state)),
            Action::Double => Some(state.average_after_draw(|next| self.stop_ev(next, 2.0))),
            Action::Split | Action::Surrender => None,
        }
    }

    fn hit_ev(&self, state: FirstHandState) -> f64 {
        state.average_after_draw(|next| {
            if next.id == HandId::BUST {
                self.stop_ev(next, 1.0)
            } else {
                self.joint_evs[next.id]
            }
        })
    }

    /// The EV when the first hand ends in `state` with `stake` bets on it.
    fn stop_ev(&self, state: FirstHandState, stake: f64) -> f64 {
        let context = &self.split.context;
        let ev = stake * (self.values.stand_evs[state.id] + context.refund(state.unseen));
        if state.id == HandId::BUST {
            return ev + self.after_bust[&state.drawn];
        }

        // Under BB+1, this is the hand that loses the one bet.
        let one_bet = self.split.rest_of_box_busts * context.standing_refund(state.unseen, 1.0);
        ev - one_bet + self.after_standing[&state.drawn]
    }
}
