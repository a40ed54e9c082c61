//! The decision at a table, as the player sees it.

use super::Table;
use crate::blackjack::{HandInPlay, Phase, Position, Round};

/// The most points that a hand can reach: a hit on 20 that brings a ten.
const MAX_HAND_POINTS: u32 = 30;
/// The highest hard total on which the dealer draws.
const MAX_DEALER_DRAW_POINTS: u32 = 16;

/// What the player can see of the decision before them.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct View {
    pub position: Position,
    /// Whether the decision is on insurance, rather than on how to play the hand.
    pub asks_insurance: bool,
    /// Whether the discards count among the unseen cards, as they do when the shoe could run out in
    /// this round.
    pub includes_discards: bool,
}

impl Table {
    /// The decision before the player, or `None` between rounds.
    pub fn view(&self) -> Option<View> {
        let round = self.round()?;
        let hand = round.active_hand()?;
        let asks_insurance = matches!(round.phase(), Phase::Insurance(_));

        // A hole card is already out of the shoe, so the discards have no bearing on insurance.
        let depends_on_draws = !(asks_insurance && round.felt().has_hole_card);
        let includes_discards = depends_on_draws && self.could_run_out(round, hand);
        let mut unseen = self.unseen();
        if includes_discards {
            unseen = unseen + self.shoe.discards();
        }

        let position = Position {
            rules: self.rules,
            hand,
            up: round.felt().up_card(),
            unseen,
        };
        Some(View {
            position,
            asks_insurance,
            includes_discards,
        })
    }

    /// Whether the hands still to play and the dealer could between them need more cards than the
    /// shoe holds. It uses nothing that the player cannot see.
    fn could_run_out(&self, round: &Round, hand: HandInPlay) -> bool {
        let mut felt = round.felt().clone();
        felt.hide_face_down_cards();
        let hands_to_play = felt
            .hand_indices()
            .skip_while(|&index| Some(index) != round.active_index());

        let mut player_points = self.max_new_hands(hand) * MAX_HAND_POINTS;
        for index in hands_to_play {
            player_points += MAX_HAND_POINTS - u32::from(felt.hand(index).total().hard);
        }
        let dealer_points = MAX_DEALER_DRAW_POINTS - u32::from(felt.up_card().points());

        self.min_points_in_shoe() <= player_points + dealer_points
    }

    /// The most hands that further splits could add to the box of `hand`.
    fn max_new_hands(&self, hand: HandInPlay) -> u32 {
        let cards_to_split = if let Some(card) = hand.cards.pair() {
            self.unseen()[card] + 1
        } else if let Some(card) = hand.split_from {
            self.unseen()[card]
        } else {
            0
        };
        let hands_to_limit = self
            .rules
            .max_hands
            .get()
            .saturating_sub(hand.hands_in_play);
        u32::from(cards_to_split.min(hands_to_limit.into()))
    }

    /// The least that the cards to come can add up to, which is if those that are burnt, or face down
    /// before another player, are the highest.
    fn min_points_in_shoe(&self) -> u32 {
        let highest_first = self.unseen().cards().rev();
        let boxes = self
            .round()
            .into_iter()
            .flat_map(|round| &round.felt().boxes);
        let face_down: usize = boxes.map(|seat| seat.hands[0].face_down).sum();
        let to_come = highest_first.skip(self.shoe.state().burnt + face_down);
        to_come.map(|card| u32::from(card.points())).sum()
    }

    /// Whether the next round, with one split, could need more cards than the shoe holds.
    pub fn is_shoe_nearly_empty(&self) -> bool {
        let hands = self.setup.seating(self.next_bet.boxes).box_count as u32 + 1;
        let points_needed = hands * MAX_HAND_POINTS + MAX_DEALER_DRAW_POINTS;
        !self.shuffles_next() && self.min_points_in_shoe() <= points_needed
    }
}
