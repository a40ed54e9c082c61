//! The verdict on a pre-flop answer.

use serde::{Deserialize, Serialize};

use super::{Origin, Question, Standard};
use crate::poker::solver::HandStrategy;
use crate::poker::{Action, Style};
use crate::training::Circumstances;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// Who judged: `solver`, `own ranges`, or a fuzzy system's name.
    pub standard: String,
    pub best: Action,
    pub is_right: bool,
    /// What the answer gave up in big blinds, where the judge gives values. It is 0 for any right answer.
    pub cost: Option<f64>,
    /// The style whose best response gave this mark. Only answers that version 0.1 saved have one.
    pub exploited: Option<Style>,
}

impl Verdict {
    /// The solver's mark for an action, if it is open to the player.
    pub fn by_solver(play: &HandStrategy, chosen: Action) -> Option<Self> {
        let (shortfall, is_right) = (play.ev_loss(chosen)?, play.accepts(chosen));
        let cost = Some(if is_right { 0.0 } else { shortfall });
        Some(Self {
            standard: Standard::Solver.word().into(),
            best: play.ranked().first()?.0,
            is_right,
            cost,
            exploited: None,
        })
    }

    pub fn is_fuzzy(&self) -> bool {
        self.cost.is_none() && self.standard != Standard::Own.word()
    }
}

/// A question, the player's answer to it, and the verdict.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct GradedAttempt {
    pub circumstances: Circumstances,
    pub question: Question,
    pub chosen: Action,
    pub verdict: Verdict,
    /// The real hand, if the decision was imported.
    pub origin: Option<Box<Origin>>,
}
