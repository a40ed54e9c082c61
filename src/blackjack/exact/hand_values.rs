//! The values of standing and hitting, for every hand that one hand can become.

use super::route::Route;
use super::{Unplayable, UpCardContext};
use crate::blackjack::odds::{HANDS, HandId, PerHand};
use crate::blackjack::{Action, PlayerFinish, Value};

#[derive(Debug)]
pub struct HandValues {
    pub showing: UpCardContext,
    /// The hands whose value of standing is known, by rising hard total.
    pub hands: Vec<HandId>,
    pub stand: PerHand<f64>,
    /// The value of playing on: the better of standing and hitting, or what a fixed route does.
    best: PerHand<f64>,
}

impl HandValues {
    /// Solves the hands that `root` can reach with at most `most_cards` in the hand.
    pub fn solve(showing: UpCardContext, root: HandId, most_cards: u8) -> Result<Self, Unplayable> {
        let hands = reachable(&showing, root, most_cards);
        let stand = standing(&showing, &hands)?;
        let mut best = stand.clone();
        for &id in hands.iter().rev() {
            if HANDS[id].total.can_draw() && HANDS[id].len < most_cards {
                best[id] = stand[id].max(after_a_card(&showing, id, &best));
            }
        }
        Ok(Self {
            showing,
            hands,
            stand,
            best,
        })
    }

    /// The values along `route` alone, played as it says whether or not that is best.
    pub(super) fn along(showing: UpCardContext, route: &Route) -> Result<Self, Unplayable> {
        let possible = |&id: &HandId| showing.pool.contains(HANDS[id].cards);
        let hands: Vec<HandId> = route.stops.iter().copied().filter(possible).collect();
        let stand = standing(&showing, &hands)?;
        let mut best = stand.clone();
        for id in route.hits.iter().rev().copied().filter(possible) {
            best[id] = after_a_card(&showing, id, &best);
        }
        Ok(Self {
            showing,
            hands,
            stand,
            best,
        })
    }

    /// The average of `values` over the hands that `hand` becomes with one more card.
    pub fn after_a_card(&self, hand: HandId, values: &PerHand<f64>) -> f64 {
        after_a_card(&self.showing, hand, values)
    }

    pub fn hits(&self, hand: HandId) -> bool {
        self.best[hand] > self.stand[hand] + Action::TIE
    }

    /// The value of an action that keeps the hand in one piece; a split has none here.
    pub fn value(&self, hand: HandId, action: Action) -> Option<f64> {
        match action {
            Action::Stand => Some(self.stand[hand]),
            Action::Hit => Some(self.after_a_card(hand, &self.best)),
            Action::Double => Some(
                2.0 * self.after_a_card(hand, &self.stand)
                    + self.showing.refund(self.showing.unseen(hand)),
            ),
            Action::Surrender => Some(
                self.showing
                    .unplayed(PlayerFinish::Surrendered, self.showing.unseen(hand)),
            ),
            Action::Split => None,
        }
    }
}

/// The value of standing on each of `hands`. Any other hand loses its bet, as a bust does.
fn standing(showing: &UpCardContext, hands: &[HandId]) -> Result<PerHand<f64>, Unplayable> {
    let mut stand = PerHand::filled(-1.0);
    for (&id, showdown) in hands.iter().zip(showing.showdowns(hands)?) {
        stand[id] = showdown.value();
    }
    Ok(stand)
}

fn after_a_card(showing: &UpCardContext, id: HandId, values: &PerHand<f64>) -> f64 {
    let hand = &HANDS[id];
    let unseen = showing.pool - hand.cards;
    let sum: f64 = Value::ALL
        .iter()
        .map(|&card| f64::from(unseen[card]) * values[hand.after(card)])
        .sum();
    sum / f64::from(unseen.len())
}

fn reachable(showing: &UpCardContext, root: HandId, most_cards: u8) -> Vec<HandId> {
    let mut hands = Vec::new();
    let mut is_reached = PerHand::filled(false);
    is_reached[root] = true;
    for (id, hand) in HANDS.starting_at(root) {
        if is_reached[id] && showing.pool.contains(hand.cards) {
            hands.push(id);
            if hand.total.can_draw() && hand.len < most_cards {
                hand.next.iter().for_each(|&next| is_reached[next] = true);
            }
        }
    }
    hands
}
