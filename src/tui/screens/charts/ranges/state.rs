//! The range browser's state: the spot that it is at, its view of that spot, and its cursor.

use crate::poker::{DecisionPoint, Spot};
use crate::tui::context::Context;
use crate::tui::widgets::hand_grid::Cursor;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum View {
    /// How the seat to act plays each hand.
    #[default]
    Strategy,
    /// The hands that the main opponent of that seat holds.
    OpponentRange,
    /// The list of spots where the player's own ranges lose most.
    Losses { selected: usize },
}

#[derive(Debug, Default)]
pub struct Browser {
    /// The spot that the player has moved to, or `None` for the start of a hand.
    spot: Option<Spot>,
    pub cursor: Cursor,
    pub view: View,
}

impl Browser {
    /// The decision that the browser is at. It is the first of the hand if the player has chosen
    /// another game since they last moved.
    pub fn decision_point(&self, cx: &Context) -> DecisionPoint {
        let game = cx.session().chosen_poker_game();
        let spot = match self.spot {
            Some(spot) if spot.game() == game => spot,
            _ => Spot::first(&game),
        };
        DecisionPoint::new(spot)
    }

    /// Shows the strategy in a spot, or at the start of a hand if `spot` is `None`.
    pub fn go_to(&mut self, spot: Option<Spot>) {
        self.spot = spot;
        self.view = View::Strategy;
    }
}
