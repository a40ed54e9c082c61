//! A pre-flop answer, and the verdict on it.

use serde::{Deserialize, Serialize};

use super::{Origin, Question, Standard};
use crate::poker::solver::{Grade, HandStrategy};
use crate::poker::{Action, Bet, Chips, DecisionPoint, Move, Spot, Style};
use crate::training::Circumstances;

/// A question, the player's answer to it, and the verdict.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct GradedAttempt {
    pub circumstances: Circumstances,
    pub question: Question,
    pub chosen: RecordedBet,
    pub verdict: Verdict,
    /// The real hand, if the decision was imported.
    pub origin: Option<Box<Origin>>,
}

/// The bet that a player chose.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum RecordedBet {
    Known(Bet),
    /// A raise that version 0.1 saved, which kept no sizes.
    RaiseOfUnknownSize,
}

impl RecordedBet {
    pub const fn action(self) -> Action {
        match self {
            Self::Known(bet) => bet.action(),
            Self::RaiseOfUnknownSize => Action::Raise,
        }
    }

    /// The move that the bet was in a spot. Any all-in raise is a shove.
    pub fn as_move(self, spot: Spot) -> Move {
        let all_in = spot.line().betting.player(spot.seat()).all_in();
        if self.raise_size() == Some(all_in) {
            Move::Shove
        } else {
            self.action().into()
        }
    }

    /// What a raise was to, if that is known.
    pub const fn raise_size(self) -> Option<Chips> {
        match self {
            Self::Known(bet) => bet.raise_size(),
            Self::RaiseOfUnknownSize => None,
        }
    }
}

/// Who gave a verdict.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum GradedBy {
    Equilibrium,
    /// The safe response to opponents of this style, which accepts the equilibrium's play too.
    Response(Style),
    /// The plain best response to a style. Only version 0.1 graded by that.
    Exploit(Style),
    OwnRanges,
    /// The fuzzy system with this name.
    Fuzzy(String),
}

impl GradedBy {
    /// The solver, at a table of opponents who may have a style.
    pub fn solver(opponents: Option<Style>) -> Self {
        opponents.map_or(Self::Equilibrium, Self::Response)
    }

    /// The style that the solver responded to, if it did.
    pub const fn opponents(&self) -> Option<Style> {
        match self {
            Self::Response(style) => Some(*style),
            _ => None,
        }
    }

    /// The name that verdicts, saves and exports give it.
    pub fn name(&self) -> &str {
        match self {
            Self::Equilibrium | Self::Response(_) | Self::Exploit(_) => Standard::Solver.word(),
            Self::OwnRanges => Standard::Own.word(),
            Self::Fuzzy(name) => name,
        }
    }

    /// Whether its verdicts are fit to be drilled. A weak fuzzy system, or an exploit that trusts
    /// its opponents completely, would have sound play drilled out of the player.
    pub const fn is_drilled(&self) -> bool {
        matches!(
            self,
            Self::Equilibrium | Self::Response(_) | Self::OwnRanges
        )
    }
}

/// The move that was graded and the best one, [as they are played](DecisionPoint::as_played).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct GradedMoves {
    pub chosen: Move,
    pub best: Move,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub graded_by: GradedBy,
    pub best: Action,
    pub is_right: bool,
    /// What the answer gave up in big blinds, which only the solver can say. It is 0 for any right
    /// answer.
    pub cost: Option<f64>,
    /// Only the solver grades in steps, and its older verdicts have none.
    pub grade: Option<Grade>,
    /// It is `None` if the size of a raise was not graded, as in older verdicts.
    pub moves: Option<GradedMoves>,
}

impl Verdict {
    /// The solver's verdict on a move at a point of its tree, if the tree offers the move.
    pub fn by_solver(strategy: &HandStrategy, point: &DecisionPoint, chosen: Move) -> Option<Self> {
        let chosen = point.on_menu(chosen);
        let ev_loss = strategy.ev_loss_of_move(chosen)?;
        let grade = strategy.grade(chosen)?;
        let is_right = grade == Grade::Right;
        let best = strategy.main_move();
        Some(Self {
            graded_by: GradedBy::Equilibrium,
            best: best.action(),
            is_right,
            cost: Some(if is_right { 0.0 } else { ev_loss }),
            grade: Some(grade),
            moves: Some(GradedMoves {
                chosen: point.as_played(chosen),
                best: point.as_played(best),
            }),
        })
    }

    pub fn is_slightly_off(&self) -> bool {
        self.grade == Some(Grade::SlightlyOff)
    }
}
