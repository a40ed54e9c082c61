//! The engines' work, as jobs.

use super::work;
use crate::blackjack::chart::Chart;
use crate::blackjack::counting::{Counter, Ramp, RankedIndex};
use crate::blackjack::exact::{DealerTable, Unplayable, edge};
use crate::blackjack::lessons::{LessonRanker, RuleOfThumb};
use crate::blackjack::threshold::{Model, Study};
use crate::blackjack::{CardCounts, Position, Rules};
use crate::storage::SolutionCache;
use crate::training::blackjack::{CountSettings, Hint};

work!(Quick Advise(position: Position) -> Result<Hint, Unplayable> { Hint::new(position) });
work!(Quick Edge(rules: Rules, shoe: CardCounts) -> Result<f64, Unplayable> { edge(&rules, shoe) });
work!(Quick SolveChart(rules: Rules, shoe: CardCounts) -> Result<Chart, Unplayable> { Chart::solve(&rules, shoe) });
work!(Quick ComputeStudy(model: Model) -> Study { Study::compute(model) });
work!(Quick DealerOddsFor(rules: Rules, shoe: CardCounts) -> Result<DealerTable, Unplayable> {
    DealerTable::new(&rules, shoe)
});
work!(Slow DeriveIndices(rules: Rules, counter: Counter, ramp: Ramp, shelf: SolutionCache) -> Result<Vec<RankedIndex>, Unplayable> {
    shelf.indices(&rules, &counter, &ramp, |_| ())
});

work!(Slow OrderLessons(rules: Rules) -> Result<Vec<RuleOfThumb>, Unplayable> {
    LessonRanker::new(&rules, rules.full_shoe())?.in_order()
});

impl SolveChart {
    pub fn basic(rules: Rules) -> Self {
        Self(rules, rules.full_shoe())
    }
}

impl DeriveIndices {
    pub fn new(rules: Rules, counting: &CountSettings, shelf: &SolutionCache) -> Self {
        Self(
            rules,
            counting.counter.clone(),
            counting.ramp.clone(),
            shelf.clone(),
        )
    }
}
