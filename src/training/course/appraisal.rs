//! The figures that lessons are argued from. They are slow, so the trainer works them out in the background.

use crate::blackjack::counting::{Counter, Ramp};
use crate::blackjack::exact::{Unplayable, edge, removal_effects};
use crate::blackjack::lessons::{ChartSection, LessonRanker};
use crate::blackjack::{Rules, Value};

/// What a round is worth, in bets, to a player who knows some ideas and plays the rest like the dealer.
#[derive(Debug, Clone, PartialEq)]
pub struct GameWorth {
    pub now: f64,
    pub by_the_chart: f64,
    /// What it would be worth with each of the other ideas too.
    with: Vec<(ChartSection, f64)>,
}

impl GameWorth {
    pub fn new(rules: &Rules, known: &[ChartSection]) -> Result<Self, Unplayable> {
        let primer = LessonRanker::new(rules, rules.full_shoe())?;
        let with = primer
            .next_steps(known)?
            .into_iter()
            .map(|rule| (rule.idea, rule.value))
            .collect();
        Ok(Self {
            now: primer.value(known)?,
            by_the_chart: primer.chart.value,
            with,
        })
    }

    /// Its worth once an idea is learnt, unless that is known already.
    pub fn with(&self, idea: ChartSection) -> Option<f64> {
        self.with
            .iter()
            .find(|(other, _)| *other == idea)
            .map(|&(_, value)| value)
    }
}

/// Why counting works, in the player's game.
#[derive(Debug, Clone, PartialEq)]
pub struct CountFigures {
    /// What the edge gains when one card of each value leaves a full shoe.
    pub removals: Vec<(Value, f64)>,
    /// The edge of a typical half-dealt shoe, at the counts around where the ramp begins to rise.
    pub edges: Vec<(i32, f64)>,
}

impl CountFigures {
    const COUNTS: usize = 7;

    pub fn new(rules: &Rules, counter: &Counter, ramp: &Ramp) -> Result<Self, Unplayable> {
        let shoe = rules.full_shoe();
        let edge_at = |count| {
            Ok((
                count,
                edge(rules, counter.shoe_at(count, shoe, shoe.len() / 2))?,
            ))
        };
        let first_raise = ramp
            .counts()
            .find(|&count| ramp.bet(count).total() > 1.0)
            .unwrap_or(1);
        let edges = (first_raise - 2..)
            .take(Self::COUNTS)
            .map(edge_at)
            .collect::<Result<_, _>>()?;
        Ok(Self {
            removals: removal_effects(rules, shoe)?,
            edges,
        })
    }

    /// Whether the ramp begins to rise near where the player's edge begins.
    pub fn suit_the_ramp(&self) -> bool {
        const LEEWAY: f64 = 0.006;
        self.edges[1].1 < LEEWAY && self.edges[2].1 > -LEEWAY
    }
}
