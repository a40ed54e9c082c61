//! A column as someone plays it who has learnt only some of its rows.

use super::{Cell, Column, Row};
use crate::blackjack::exact::{HandValues, Policy, SplitHand, Unplayable};
use crate::blackjack::odds::HANDS;
use crate::blackjack::{Action, HandInPlay, PlayerFinish};

impl Column {
    /// The column with the dealer's play in each row that is not known. A pair that is not known plays as its total.
    pub fn partly_known(&self, knows: impl Fn(Row) -> bool, knows_charlie: bool) -> Self {
        let known = |row| self.cell(row).filter(|_| knows(row));
        let entry = |(&row, cell): (&Row, &Cell)| {
            let plays = known(row)
                .or_else(|| known(row.by_total()))
                .map_or(vec![row.dealers_play()], |cell| cell.plays.clone());
            (
                row,
                Cell {
                    plays,
                    one_short: cell.one_short.filter(|_| knows_charlie),
                    ..cell.clone()
                },
            )
        };
        Self {
            cells: self.cells.iter().map(entry).collect(),
            ..*self
        }
    }

    /// The exact value of a round played by these entries, whether or not they are the best.
    pub(in crate::blackjack) fn value_with(&self, solved: &HandValues) -> Result<f64, Unplayable> {
        let (showing, mut later) = (solved.showing, solved.stand.clone());
        for &hand in solved
            .hands
            .iter()
            .rev()
            .filter(|&&hand| HANDS[hand].total.can_draw() && self.hits(hand))
        {
            later[hand] = solved.after_a_card(hand, &later);
        }
        let opening = |hand| {
            let turn = HandInPlay::unsplit(HANDS[hand].cards);
            Ok(match (self.play(turn), SplitHand::new(showing, turn)) {
                _ if turn.is_blackjack() => {
                    showing.unplayed(PlayerFinish::Blackjack, showing.unseen(hand))
                }
                (Action::Split, Some(split)) => split.value(self)?,
                (Action::Hit, _) => solved.after_a_card(hand, &later),
                (action, _) => solved.value(hand, action).unwrap_or_default(),
            })
        };
        showing
            .openings()
            .map(|(hand, chance)| Ok(chance * opening(hand)?))
            .sum()
    }
}
