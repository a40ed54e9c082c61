//! Where a fixed way of playing leads: the hands that it stops on, and how often.

use super::{DealerOdds, Showing, Unplayable};
use crate::blackjack::odds::{HANDS, HandId, PerHand};
use crate::blackjack::{Action, PlayerFinish};

/// A hand, its first action, and a weight that every line from it carries.
#[derive(Debug, Clone, Copy)]
pub struct Start {
    pub hand: HandId,
    pub action: Action,
    pub weight: f64,
}

/// A hand that play stops on without a bust.
#[derive(Debug, Clone, Copy)]
pub struct Stop {
    pub finish: PlayerFinish,
    /// The chance of stopping here, times the weights of the starts.
    pub weight: f64,
    pub dealer: DealerOdds,
}

/// Plays each start on from `root`, the part of it that is already dealt, hitting where `hits` says.
pub fn follow(
    showing: &Showing,
    root: HandId,
    starts: &[Start],
    hits: impl Fn(HandId) -> bool,
) -> Result<Vec<Stop>, Unplayable> {
    // Weighted numbers of orders that arrive at each hand: free to go on, and bound to stop.
    let mut free = PerHand::filled(0.0);
    let mut bound = PerHand::filled(0.0);
    for &Start { hand, action, weight } in starts {
        match action {
            Action::Stand => bound[hand] += weight,
            Action::Hit => HANDS[hand].next.iter().for_each(|&next| free[next] += weight),
            Action::Double => HANDS[hand].next.iter().for_each(|&next| bound[next] += weight),
            Action::Split | Action::Surrender => {}
        }
    }

    let mut stops = Vec::new();
    for (id, hand) in HANDS.starting_at(root) {
        let (arriving, mut stopping) = (free[id], bound[id]);
        if (arriving == 0.0 && stopping == 0.0) || !showing.pool.contains(hand.cards) {
            continue;
        }
        if hits(id) {
            hand.next.iter().for_each(|&next| free[next] += arriving);
        } else {
            stopping += arriving;
        }
        if stopping != 0.0 {
            stops.push((id, stopping));
        }
    }

    let unseen = showing.unseen(root);
    let odds = showing.dealer_odds(stops.iter().map(|&(id, _)| id))?;
    let stop = |((id, orders), dealer): ((HandId, f64), DealerOdds)| Stop {
        finish: showing.finish(id),
        weight: orders * unseen.chance_of_run(HANDS[id].cards - HANDS[root].cards),
        dealer,
    };
    Ok(stops.into_iter().zip(odds).map(stop).collect())
}
