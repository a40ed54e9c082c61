//! Where a fixed way of playing leads: the hands that it hits, and those that it stops on.

use super::dealer::Showdown;
use super::{Unplayable, UpCardContext};
use crate::blackjack::Action;
use crate::blackjack::odds::{HANDS, HandId, PerHand};

/// A hand and its first action.
#[derive(Debug, Clone, Copy)]
pub struct Start {
    pub hand: HandId,
    pub action: Action,
}

/// Both lists go by rising hard total, and leave out busts.
#[derive(Debug, Default)]
pub struct Route {
    /// The hands that are hit again after the first action.
    pub hits: Vec<HandId>,
    pub stops: Vec<HandId>,
    /// How many orders of cards lead to each stop.
    orders: Vec<f64>,
}

impl Route {
    /// Plays each start on from `root`, the part of it that is already dealt, hitting where `hits` says.
    pub fn follow(
        showing: &UpCardContext,
        root: HandId,
        starts: &[Start],
        hits: impl Fn(HandId) -> bool,
    ) -> Self {
        // The orders that arrive at each hand: free to go on, and bound to stop.
        let mut free = PerHand::filled(0_u32);
        let mut bound = PerHand::filled(0_u32);
        for &Start { hand, action } in starts {
            match action {
                Action::Stand => bound[hand] += 1,
                Action::Hit => HANDS[hand].next.iter().for_each(|&next| free[next] += 1),
                Action::Double => HANDS[hand].next.iter().for_each(|&next| bound[next] += 1),
                Action::Split | Action::Surrender => {}
            }
        }

        let mut route = Self::default();
        for (id, hand) in HANDS.starting_at(root) {
            let (arriving, mut stopping) = (free[id], bound[id]);
            if arriving + stopping == 0 || !showing.pool.contains(hand.cards) {
                continue;
            }
            if arriving > 0 && hits(id) {
                hand.next.iter().for_each(|&next| free[next] += arriving);
                route.hits.push(id);
            } else {
                stopping += arriving;
            }
            if stopping > 0 {
                route.stops.push(id);
                route.orders.push(stopping.into());
            }
        }
        route
    }

    /// The chances that a hand which sets out from `root` wins and pushes.
    pub fn showdown(&self, showing: &UpCardContext, root: HandId) -> Result<Showdown, Unplayable> {
        let unseen = showing.unseen(root);
        let mut sum = Showdown {
            win: 0.0,
            push: 0.0,
        };
        for ((&stop, orders), there) in self
            .stops
            .iter()
            .zip(&self.orders)
            .zip(showing.showdowns(&self.stops)?)
        {
            let chance = orders * unseen.chance_of_run(HANDS[stop].cards - HANDS[root].cards);
            sum.win += chance * there.win;
            sum.push += chance * there.push;
        }
        Ok(sum)
    }
}
