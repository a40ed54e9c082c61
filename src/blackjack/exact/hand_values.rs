//! The EVs of standing, hitting and doubling, for every hand that one hand can become.
//!
//! The EV of standing comes from the dealer's odds with that hand's cards gone. The EV of hitting
//! is an average over the hands that are one card larger. Those all have a higher hard total, so
//! one pass from the highest total down solves every hand.

use super::reached_hands::ReachedHands;
use super::{UnplayableError, UpCardContext};
use crate::blackjack::odds::{HANDS, HandId, ListedHand, PerHand};
use crate::blackjack::{Action, PlayerFinish, Value};

/// The EVs of a set of hands against one up-card, before any peek.
#[derive(Debug)]
pub struct HandValues {
    pub context: UpCardContext,
    /// The hands that have been valued, sorted by hard total.
    pub hands: Vec<HandId>,
    pub stand_evs: PerHand<f64>,
    /// The EV of each hand when it may only hit or stand: the better of the two, or the one that a
    /// fixed policy chooses.
    play_evs: PerHand<f64>,
}

impl HandValues {
    /// Solves every hand that can be dealt and played without a split.
    pub fn solve_all(context: UpCardContext) -> Result<Self, UnplayableError> {
        Self::solve(context, HandId::EMPTY, context.rules.max_cards(None))
    }

    /// Solves the hands that `root` can become, if a hand may hold at most `max_cards`. Fails if
    /// the dealer could run out of cards after any of them.
    pub fn solve(
        context: UpCardContext,
        root: HandId,
        max_cards: u8,
    ) -> Result<Self, UnplayableError> {
        let hands = reachable_hands(&context, root, max_cards);
        let stand_evs = stand_evs(&context, &hands)?;

        let mut play_evs = stand_evs.clone();
        let all_hands = &*HANDS;
        for &id in hands.iter().rev() {
            if may_draw(&all_hands[id], max_cards) {
                let hit_ev = average_after_draw(&context, &all_hands[id], &play_evs);
                play_evs[id] = stand_evs[id].max(hit_ev);
            }
        }

        Ok(Self {
            context,
            hands,
            stand_evs,
            play_evs,
        })
    }

    /// Values only the hands that a policy has `reached`, played its way whether or not that is
    /// best. The pool may be smaller than the one that the policy was followed in.
    pub(super) fn for_policy(
        context: UpCardContext,
        reached: &ReachedHands,
    ) -> Result<Self, UnplayableError> {
        let is_in_pool = |&id: &HandId| context.pool.contains(HANDS[id].cards);
        let hands: Vec<HandId> = reached.stood.iter().copied().filter(is_in_pool).collect();
        let stand_evs = stand_evs(&context, &hands)?;

        let mut play_evs = stand_evs.clone();
        for id in reached.hit.iter().rev().copied().filter(is_in_pool) {
            play_evs[id] = average_after_draw(&context, &HANDS[id], &play_evs);
        }

        Ok(Self {
            context,
            hands,
            stand_evs,
            play_evs,
        })
    }

    /// The average of `evs` over the hands that `hand` becomes with one more card.
    pub fn average_after_draw(&self, hand: HandId, evs: &PerHand<f64>) -> f64 {
        average_after_draw(&self.context, &HANDS[hand], evs)
    }

    /// Whether hitting `hand` is better than standing. A tie goes to standing.
    pub fn prefers_hit(&self, hand: HandId) -> bool {
        self.play_evs[hand] > self.stand_evs[hand] + Action::TIE_TOLERANCE
    }

    /// The EV of `action`, whether or not the rules allow it. A split has none here, since it makes
    /// more than one hand.
    pub fn ev(&self, hand: HandId, action: Action) -> Option<f64> {
        let context = &self.context;
        match action {
            Action::Stand => Some(self.stand_evs[hand]),
            Action::Hit => Some(self.average_after_draw(hand, &self.play_evs)),
            Action::Double => {
                let one_card_ev = self.average_after_draw(hand, &self.stand_evs);
                Some(2.0 * one_card_ev + context.double_refund(hand))
            }
            Action::Surrender => {
                Some(context.unplayed_ev(PlayerFinish::Surrendered, context.unseen(hand)))
            }
            Action::Split => None,
        }
    }
}

fn may_draw(hand: &ListedHand, max_cards: u8) -> bool {
    hand.total.can_draw() && hand.len < max_cards
}

/// `root` and every hand that it can become with cards from the pool, sorted by hard total.
fn reachable_hands(context: &UpCardContext, root: HandId, max_cards: u8) -> Vec<HandId> {
    let mut is_reached = PerHand::filled(false);
    is_reached[root] = true;

    let mut hands = Vec::new();
    for (id, hand) in HANDS.starting_at(root) {
        if !is_reached[id] || !context.pool.contains(hand.cards) {
            continue;
        }
        hands.push(id);
        if may_draw(hand, max_cards) {
            for &next in &hand.next[..usize::from(21 - hand.total.hard).min(hand.next.len())] {
                is_reached[next] = true;
            }
        }
    }
    hands
}

/// The EV of standing on each of `hands`. Every other entry is -1, which is the EV of a bust.
fn stand_evs(context: &UpCardContext, hands: &[HandId]) -> Result<PerHand<f64>, UnplayableError> {
    let mut evs = PerHand::filled(-1.0);
    for (&id, showdown) in hands.iter().zip(context.showdowns(hands)?) {
        evs[id] = showdown.ev();
    }
    if context.rules.blackjack_takes_busted_bets_plus_one() {
        for &id in hands {
            evs[id] += context.standing_refund(context.unseen(id), 1.0);
        }
    }
    Ok(evs)
}

/// `evs` must hold -1 for a bust. Each EV is measured from that, so that the busts add nothing and can be skipped.
#[inline]
fn average_after_draw(context: &UpCardContext, hand: &ListedHand, evs: &PerHand<f64>) -> f64 {
    let safe_cards = usize::from(21 - hand.total.hard);
    let mut gain_over_bust = 0.0;
    for card in Value::ALL.into_iter().take(safe_cards) {
        let unseen = context.pool[card] - hand.cards[card];
        gain_over_bust += f64::from(unseen) * (1.0 + evs[hand.after(card)]);
    }
    gain_over_bust / f64::from(context.pool.len() - u16::from(hand.len)) - 1.0
}
