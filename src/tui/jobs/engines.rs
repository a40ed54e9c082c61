//! The jobs that run the blackjack engines.

use super::work;
use crate::blackjack::chart::Chart;
use crate::blackjack::counting::{Counter, Ramp, RankedIndex};
use crate::blackjack::exact::{DealerTable, UnplayableError, edge};
use crate::blackjack::lessons::{LessonRanker, RuleOfThumb};
use crate::blackjack::threshold::{Model, Study};
use crate::blackjack::{CardCounts, Position, Rules};
use crate::storage::SolutionCache;
use crate::training::blackjack::{CountSettings, Hint};

work!(
    /// Finds the exact EV of each move in a position.
    Quick Advise(position: Position) -> Result<Hint, UnplayableError> {
        Hint::new(position)
    }
);

work!(
    /// Finds the exact EV of the next round from a shoe.
    Quick Edge(rules: Rules, shoe: CardCounts) -> Result<f64, UnplayableError> {
        edge(&rules, shoe)
    }
);

work!(
    /// Computes the strategy chart for a shoe.
    Quick SolveChart(rules: Rules, shoe: CardCounts) -> Result<Chart, UnplayableError> {
        Chart::solve(&rules, shoe)
    }
);

work!(
    /// Computes the exact results of every Pmax/Nmax strategy.
    Quick ComputeStudy(model: Model) -> Study {
        Study::compute(model)
    }
);

work!(
    /// Computes how the dealer's hand ends, for each up-card.
    Quick DealerOddsFor(rules: Rules, shoe: CardCounts) -> Result<DealerTable, UnplayableError> {
        DealerTable::new(&rules, shoe)
    }
);

work!(
    /// Computes the index plays for a counting system, or reads them from the cache.
    Slow DeriveIndices(rules: Rules, counter: Counter, ramp: Ramp, cache: SolutionCache)
        -> Result<Vec<RankedIndex>, UnplayableError> {
        cache.get_or_compute_indices(&rules, &counter, &ramp, |_| ())
    }
);

work!(
    /// Puts basic strategy's rules of thumb in the order of what each earns.
    Slow OrderLessons(rules: Rules) -> Result<Vec<RuleOfThumb>, UnplayableError> {
        LessonRanker::new(&rules, rules.full_shoe())?.ranked_rules()
    }
);

impl SolveChart {
    /// Returns the job for basic strategy, which is the chart for a full shoe.
    pub fn basic(rules: Rules) -> Self {
        Self(rules, rules.full_shoe())
    }
}

impl DeriveIndices {
    pub fn new(rules: Rules, counting: &CountSettings, cache: &SolutionCache) -> Self {
        Self(
            rules,
            counting.counter.clone(),
            counting.ramp.clone(),
            cache.clone(),
        )
    }
}
