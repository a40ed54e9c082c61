//! The verdict on a pre-flop answer.

use serde::{Deserialize, Serialize};

use super::Judge;
use crate::poker::solver::Play;
use crate::poker::{Action, Style};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    /// Who judged: `solver`, `own ranges`, or a fuzzy system's name.
    pub standard: String,
    pub best: Action,
    pub is_right: bool,
    /// What the answer gave up in big blinds, where the judge gives values. It is 0 for any right answer.
    pub cost: Option<f64>,
    /// The style whose best response gave this mark. Only answers that version 0.1 saved have one.
    pub exploited: Option<Style>,
}

impl Mark {
    /// The solver's mark for an action, if it is open to the player.
    pub fn by_solver(play: &Play, chosen: Action) -> Option<Self> {
        let (shortfall, is_right) = (play.shortfall(chosen)?, play.accepts(chosen));
        let cost = Some(if is_right { 0.0 } else { shortfall });
        Some(Self {
            standard: Judge::Solver.word().into(),
            best: play.ranked().first()?.0,
            is_right,
            cost,
            exploited: None,
        })
    }

    pub fn is_fuzzy(&self) -> bool {
        self.cost.is_none() && self.standard != Judge::Own.word()
    }
}
