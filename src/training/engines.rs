//! The results that training needs from the engines. They are slow to compute, so that is done
//! elsewhere, and training only looks them up.

use super::blackjack::{CountSettings, Hint};
use crate::blackjack::chart::Chart;
use crate::blackjack::counting::{Index, RankedIndex};
use crate::blackjack::exact::UnplayableError;
use crate::blackjack::lessons::RuleOfThumb;
use crate::blackjack::{CardCounts, Position, Rules};
use crate::poker::solver::{Opponents, Solution, Strategy};
use crate::poker::{Game, Spot, Style};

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

    /// The game's equilibrium, which is what answers are graded against.
    fn solution(&self, game: &Game) -> Option<&Solution>;

    /// The equilibrium strategy in this very spot, whether or not its game's tree has it.
    fn strategy(&self, spot: Spot) -> Option<&Strategy>;

    /// How the other seats play the game: by `style`, or by the equilibrium if there is none.
    fn opponents(&self, game: &Game, style: Option<Style>) -> Option<Opponents<'_>>;

    /// The indices that the player uses.
    fn indices(&self, rules: Rules, counting: &CountSettings) -> Option<Vec<Index>> {
        counting.indices(self.ranked_indices(rules, counting))
    }
}
