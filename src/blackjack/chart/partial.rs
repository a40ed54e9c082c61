//! A column as it is played by someone who has learnt only some of its rows, and the EV of that.

use std::collections::BTreeMap;

use super::{Column, Row};
use crate::blackjack::exact::{HandValues, Policy, SplitHand, UnplayableError};
use crate::blackjack::odds::{HANDS, HandId, PerHand};
use crate::blackjack::{Action, HandInPlay, PlayerFinish};

impl Column {
    /// The column with the dealer's play in each row that is not known. A pair that is not known is
    /// played by its total.
    ///
    /// Only the plays change. The EVs and frequencies are still those of the full column.
    pub fn partly_known(&self, knows: impl Fn(Row) -> bool, knows_charlie: bool) -> Self {
        let mut cells = BTreeMap::new();
        for (&row, cell) in &self.cells {
            let mut cell = cell.clone();
            if !knows(row) {
                cell.plays = match self.cell(row.total_row()) {
                    Some(total_cell) if knows(row.total_row()) => total_cell.plays.clone(),
                    _ => vec![row.dealers_play()],
                };
            }
            if !knows_charlie {
                cell.hits_for_charlie_from = None;
            }
            cells.insert(row, cell);
        }
        Self { cells, ..*self }
    }

    /// The exact EV of a round played by these cells, whether or not their plays are the best.
    /// `values` must hold every hand against this column's up-card.
    pub(in crate::blackjack) fn evaluate(
        &self,
        values: &HandValues,
    ) -> Result<f64, UnplayableError> {
        // This becomes the EV of each hand when it may only hit or stand.
        let mut play_evs = values.stand_evs.clone();
        for &id in values.hands.iter().rev() {
            if HANDS[id].total.can_draw() && self.hits(id) {
                play_evs[id] = values.average_after_draw(id, &play_evs);
            }
        }

        let starting_hands = values.context.starting_hands();
        starting_hands
            .map(|(id, chance)| Ok(chance * self.starting_hand_ev(id, values, &play_evs)?))
            .sum()
    }

    fn starting_hand_ev(
        &self,
        id: HandId,
        values: &HandValues,
        play_evs: &PerHand<f64>,
    ) -> Result<f64, UnplayableError> {
        let context = values.context;
        let hand = HandInPlay::unsplit(HANDS[id].cards);
        if hand.is_blackjack() {
            return Ok(context.unplayed_ev(PlayerFinish::Blackjack, context.unseen(id)));
        }

        match (self.play(hand), SplitHand::new(context, hand)) {
            (Action::Split, Some(split)) => split.ev(self),
            (Action::Hit, _) => Ok(values.average_after_draw(id, play_evs)),
            (action, _) => Ok(values.ev(id, action).unwrap_or_default()),
        }
    }
}
