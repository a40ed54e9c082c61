//! The results that training needs from the engines. They are slow to compute, so that is done
//! elsewhere, and training only looks them up.

use super::blackjack::{CountSettings, Hint};
use crate::blackjack::chart::Chart;
use crate::blackjack::counting::{Index, RankedIndex};
use crate::blackjack::exact::UnplayableError;
use crate::blackjack::lessons::RuleOfThumb;
use crate::blackjack::{CardCounts, Position, Rules};
use crate::poker::solver::{SolvedTable, Strategy};
use crate::poker::{Game, OpponentModel, Spot};

/// The engines' results. Each method returns `None` until its result has been computed.
pub trait Engines {
    /// The exact advice for a blackjack position.
    fn hint(&self, position: Position) -> Option<&Result<Hint, UnplayableError>>;

    /// The EV of a round that is dealt from `shoe`, in bets.
    fn edge(&self, rules: Rules, shoe: CardCounts) -> Option<Result<f64, UnplayableError>>;

    /// The chart for a full shoe.
    fn basic_chart(&self, rules: Rules) -> Option<&Chart>;

    /// The chart as rules of thumb, in teaching order.
    fn rules_of_thumb(&self, rules: Rules) -> Option<&[RuleOfThumb]>;

    /// The computed indices for the player's way of counting, the most valuable first.
    fn ranked_indices(&self, rules: Rules, counting: &CountSettings) -> Option<&[RankedIndex]>;

    /// A game as it is solved against these opponents, who are balanced if they have no model.
    fn table(&self, game: &Game, opponents: Option<&OpponentModel>) -> Option<&SolvedTable>;

    /// The strategy against them in this very spot, whether or not its game's tree has it.
    fn strategy(&self, spot: Spot, opponents: Option<&OpponentModel>) -> Option<&Strategy>;

    /// The indices that the player uses.
    fn indices(&self, rules: Rules, counting: &CountSettings) -> Option<Vec<Index>> {
        counting.indices(self.ranked_indices(rules, counting))
    }
}
