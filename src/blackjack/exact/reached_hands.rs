//! The hands that a fixed policy reaches: those that it hits, and those that it stands on.
//!
//! Following a policy takes no EVs, and it reaches far fewer hands than exist. So it is the cheap
//! way to find a play's chances of winning, and to value the same play in a slightly different
//! shoe.

use super::dealer::Showdown;
use super::{UnplayableError, UpCardContext};
use crate::blackjack::Action;
use crate::blackjack::odds::{HANDS, HandId, PerHand};

/// A hand and the first action taken on it.
#[derive(Debug, Clone, Copy)]
pub struct FirstMove {
    pub hand: HandId,
    pub action: Action,
}

/// The hands that a policy reaches. The lists are sorted by hard total, and leave out busts.
#[derive(Debug, Default)]
pub struct ReachedHands {
    /// The hands that are hit again after the first move.
    pub hit: Vec<HandId>,
    /// The hands on which play ends, by standing or after doubling.
    pub stood: Vec<HandId>,
    /// For each hand in `stood`, the number of orders of cards that end on it.
    orderings: Vec<f64>,
}

impl ReachedHands {
    /// Makes each of `first_moves`, and then hits for as long as `hits` says to.
    ///
    /// `root` is the cards that are already dealt, which the hand of every first move includes.
    pub fn follow(
        context: &UpCardContext,
        root: HandId,
        first_moves: &[FirstMove],
        hits: impl Fn(HandId) -> bool,
    ) -> Self {
        // These count the orders of cards that arrive at each hand with a choice, and without one.
        let mut may_hit = PerHand::filled(0_u32);
        let mut must_stand = PerHand::filled(0_u32);
        for &FirstMove { hand, action } in first_moves {
            match action {
                Action::Stand => must_stand[hand] += 1,
                Action::Hit => add_to_next_hands(&mut may_hit, &HANDS[hand].next, 1),
                Action::Double => add_to_next_hands(&mut must_stand, &HANDS[hand].next, 1),
                Action::Split | Action::Surrender => {}
            }
        }

        // A hand comes after all that lead to it, so its counts are complete when it is visited.
        let mut reached = Self::default();
        for (id, hand) in HANDS.starting_at(root) {
            let choosing = may_hit[id];
            let mut standing = must_stand[id];
            if choosing + standing == 0 || !context.pool.contains(hand.cards) {
                continue;
            }

            if choosing > 0 && hits(id) {
                add_to_next_hands(&mut may_hit, &hand.next, choosing);
                reached.hit.push(id);
            } else {
                standing += choosing;
            }
            if standing > 0 {
                reached.stood.push(id);
                reached.orderings.push(standing.into());
            }
        }
        reached
    }

    /// The chances of winning and pushing, for a hand that is played this way from `root`.
    pub fn showdown(
        &self,
        context: &UpCardContext,
        root: HandId,
    ) -> Result<Showdown, UnplayableError> {
        let showdowns = context.showdowns(&self.stood)?;

        let mut win = 0.0;
        let mut push = 0.0;
        for (chance, showdown) in self.standing_chances(context, root).zip(showdowns) {
            win += chance * showdown.win;
            push += chance * showdown.push;
        }
        Ok(Showdown { win, push })
    }

    /// The chance of ending on each hand of [`Self::stood`].
    pub fn standing_chances(
        &self,
        context: &UpCardContext,
        root: HandId,
    ) -> impl Iterator<Item = f64> {
        let unseen = context.unseen(root);
        let hands = self.stood.iter().zip(&self.orderings);
        hands.map(move |(&hand, orderings)| {
            let drawn = HANDS[hand].cards - HANDS[root].cards;
            orderings * unseen.chance_of_sequence(drawn)
        })
    }
}

fn add_to_next_hands(counts: &mut PerHand<u32>, next_hands: &[HandId; 10], orderings: u32) {
    for &next in next_hands {
        counts[next] += orderings;
    }
}
