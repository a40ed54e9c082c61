//! The engines' answers that training needs. They are slow, so they are worked out elsewhere and only looked up here.

use super::blackjack::{CountSettings, Hint};
use super::poker::Quiz;
use crate::blackjack::chart::Chart;
use crate::blackjack::counting::{Index, RankedIndex};
use crate::blackjack::exact::Unplayable;
use crate::blackjack::lessons::RuleOfThumb;
use crate::blackjack::{CardCounts, Position, Rules};
use crate::poker::solver::{Opponents, Solution, Strategy};
use crate::poker::{Game, Style};

/// The engines' answers. Each method gives none until its answer has been worked out.
pub trait Engines {
    fn hint(&self, position: Position) -> Option<&Result<Hint, Unplayable>>;
    fn edge(&self, rules: Rules, shoe: CardCounts) -> Option<Result<f64, Unplayable>>;
    /// The chart for a full shoe.
    fn basic_chart(&self, rules: Rules) -> Option<&Chart>;
    /// The chart as rules of thumb, in teaching order.
    fn rules_of_thumb(&self, rules: Rules) -> Option<&[RuleOfThumb]>;
    fn ranked_indices(&self, rules: Rules, counting: &CountSettings) -> Option<&[RankedIndex]>;
    /// The game's equilibrium, which is what answers are graded against.
    fn solution(&self, game: &Game) -> Option<&Solution>;
    /// How the other seats play the game: by a style, or without one by the equilibrium.
    fn opponents(&self, game: &Game, style: Option<Style>) -> Option<Opponents<'_>>;

    /// The indices that the player uses.
    fn indices(&self, rules: Rules, counting: &CountSettings) -> Option<Vec<Index>> {
        counting.indices(self.ranked_indices(rules, counting))
    }

    fn strategy(&self, quiz: &Quiz) -> Option<&Strategy> {
        self.solution(&quiz.game())?.at(quiz.tree_spot())
    }
}
