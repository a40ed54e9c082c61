//! The chance that every hand of a split busts, which under BB+1 spares the box one bet.
//!
//! The hands are taken as independent, since playing them in turn would be far too slow. This is the
//! one figure of the engine that is not exact, and `docs/blackjack.md` gives its error.

use super::UpCardContext;
use super::reached_hands::{FirstMove, ReachedHands};
use crate::blackjack::Value;
use crate::blackjack::odds::{HANDS, HandId};

/// How one hand of a split fares, by whether its second card makes another pair.
#[derive(Debug, Clone, Copy, Default)]
pub struct BustChances {
    pairs: f64,
    pairs_and_busts: f64,
    busts_unpaired: f64,
}

impl BustChances {
    /// The chances when the card that makes the dealer's blackjack is out of the shoe. They are zero if
    /// there is no such card.
    pub fn given_dealer_blackjack(
        context: &UpCardContext,
        root: HandId,
        pair_card: Value,
        moves: &[FirstMove],
        hits: impl Fn(HandId) -> bool,
    ) -> Self {
        let context = match context.up.blackjack_partner() {
            Some(card) if context.unseen(root)[card] > 0 => context.without(card),
            _ => return Self::default(),
        };

        let standing_chance = |moves: &[FirstMove]| -> f64 {
            let reached = ReachedHands::follow(&context, root, moves, &hits);
            reached.standing_chances(&context, root).sum()
        };
        let pair = HANDS[root].after(pair_card);
        let (paired, unpaired): (Vec<_>, Vec<_>) =
            moves.iter().partition(|first_move| first_move.hand == pair);

        let pairs = context.unseen(root).chance(pair_card);
        Self {
            pairs,
            pairs_and_busts: pairs - standing_chance(&paired),
            busts_unpaired: 1.0 - pairs - standing_chance(&unpaired),
        }
    }

    /// The chance that `waiting` hands all bust, along with any that resplitting makes of them.
    pub fn all_bust(self, waiting: u8, resplits_left: u8) -> f64 {
        if waiting == 0 || resplits_left == 0 {
            return (self.pairs_and_busts + self.busts_unpaired).powi(waiting.into());
        }
        self.pairs * self.all_bust(waiting + 1, resplits_left - 1)
            + self.busts_unpaired * self.all_bust(waiting - 1, resplits_left)
    }
}
