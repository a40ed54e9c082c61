//! The decision at a table, as the player sees it.

use super::Table;
use crate::blackjack::{HandInPlay, Phase, Position, Round};

/// The most points that a hand can reach: a hit on 20 that brings a ten.
const LARGEST_HAND: u32 = 30;

/// What the player can see of the decision before them.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct View {
    pub position: Position,
    pub asks_insurance: bool,
    /// Whether the discards count among the unseen cards, as they do when the shoe could run out in this round.
    pub includes_discards: bool,
}

impl Table {
    pub fn view(&self) -> Option<View> {
        let round = self.round()?;
        let turn = round.turn()?;
        let asks_insurance = matches!(round.phase(), Phase::Insurance(_));
        // A hole card is already out of the shoe, so the discards have no bearing on insurance.
        let includes_discards =
            !(asks_insurance && round.felt().has_hole_card) && self.could_run_dry(round, turn);
        let unseen = if includes_discards {
            self.unseen() + self.shoe.discards()
        } else {
            self.unseen()
        };
        Some(View {
            position: Position {
                rules: self.rules,
                turn,
                up: round.felt().up(),
                unseen,
            },
            asks_insurance,
            includes_discards,
        })
    }

    /// Whether the hands still to play and the dealer could between them need more than the shoe holds.
    /// It uses nothing that the player cannot see.
    fn could_run_dry(&self, round: &Round, turn: HandInPlay) -> bool {
        let unseen = self.unseen();
        let to_come = round
            .felt()
            .places()
            .skip_while(|&place| Some(place) != round.hand_in_play());
        let open = to_come.map(|place| round.felt().hand(place));
        let free_places = self
            .rules
            .max_hands
            .get()
            .saturating_sub(turn.hands_in_play);
        let pair_cards = turn
            .cards
            .pair()
            .or(turn.split_from)
            .map(|card| unseen[card] + u16::from(turn.cards.pair().is_some()));
        let new_hands = u32::from(pair_cards.unwrap_or(0).min(free_places.into()));
        let players = open
            .map(|hand| LARGEST_HAND - u32::from(hand.total().hard))
            .sum::<u32>()
            + new_hands * LARGEST_HAND;
        let dealer = 16 - u32::from(round.felt().up().points());
        self.points_to_deal() <= players + dealer
    }

    /// The least that the cards to come can add up to, which is if the burnt ones are the highest.
    fn points_to_deal(&self) -> u32 {
        self.unseen()
            .cards()
            .rev()
            .skip(self.shoe.state().burnt)
            .map(|card| u32::from(card.points()))
            .sum()
    }

    /// Whether a split and the dealer could need more than the shoe holds in the next round.
    pub fn is_nearly_dry(&self) -> bool {
        let (boxes, _) = self.setup.seating(self.next_bet.boxes);
        !self.shuffles_next() && self.points_to_deal() <= (1 + boxes as u32) * LARGEST_HAND + 16
    }
}
