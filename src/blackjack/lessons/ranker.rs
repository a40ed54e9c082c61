//! The EV of a player who knows only some sections of the chart, and so the order to learn them in.
//!
//! Such a player mimics the dealer in every section that is not yet learnt.

use rayon::prelude::*;

use super::ChartSection;
use crate::blackjack::chart::{Chart, Column, Row};
use crate::blackjack::exact::{HandValues, UnplayableError, UpCardContext};
use crate::blackjack::{Action, CardCounts, Rules, Value};
use crate::setting::Choice;

/// One section of the chart in words, with what it is worth to learn.
#[derive(Debug, Clone, PartialEq)]
pub struct RuleOfThumb {
    pub section: ChartSection,
    pub text: String,
    /// The row and up-card of each cell that it teaches.
    pub cells: Vec<(Row, Value)>,
    /// The EV of a round for a player who knows this rule and those learnt before it.
    pub ev: f64,
    /// How much of that EV this rule adds.
    pub gain: f64,
}

/// A chart, with what is needed to find the exact EV of knowing any of its sections.
#[derive(Debug)]
pub struct LessonRanker {
    pub chart: Chart,
    shoe: CardCounts,
    /// The EVs of all hands against each up-card, in the order of the chart's columns.
    hand_values: Vec<HandValues>,
}

impl LessonRanker {
    /// Fails if a line of play could run out of cards.
    pub fn new(rules: &Rules, shoe: CardCounts) -> Result<Self, UnplayableError> {
        Ok(Self {
            chart: Chart::solve(rules, shoe)?,
            shoe,
            hand_values: UpCardContext::map_up_cards(rules, shoe, HandValues::solve_all)?,
        })
    }

    /// The EV of a round for a player who knows just the `known` sections.
    pub fn ev_knowing(&self, known: &[ChartSection]) -> Result<f64, UnplayableError> {
        let weighted_ev = |(values, column): (&HandValues, &Column)| {
            let ev = self.column_as_played(column, known).evaluate(values)?;
            Ok(self.shoe.chance(column.up) * ev)
        };
        // Collecting first keeps the order of the additions the same on every run.
        let weighted_evs = self
            .hand_values
            .par_iter()
            .zip(&self.chart.columns)
            .map(weighted_ev)
            .collect::<Result<Vec<f64>, _>>()?;
        Ok(weighted_evs.into_iter().sum())
    }

    fn column_as_played(&self, column: &Column, known: &[ChartSection]) -> Column {
        let knows_row = |row| known.contains(&ChartSection::from_cell(row, column.up, &self.chart));
        let knows_charlie = known.contains(&ChartSection::Charlie);
        column.partly_known(knows_row, knows_charlie)
    }

    /// A rule for each section that has cells and is not `known`, valued as the next to be learnt.
    fn candidate_rules(&self, known: &[ChartSection]) -> Result<Vec<RuleOfThumb>, UnplayableError> {
        let ev_before = self.ev_knowing(known)?;

        let mut rules = Vec::new();
        for section in ChartSection::all().filter(|section| !known.contains(section)) {
            let cells = section.cells(&self.chart);
            if cells.is_empty() {
                continue;
            }
            let known_after = [known, &[section]].concat();
            let ev_after = self.ev_knowing(&known_after)?;
            rules.push(RuleOfThumb {
                section,
                text: section.describe(&self.chart),
                cells,
                ev: ev_after,
                gain: ev_after - ev_before,
            });
        }
        Ok(rules)
    }

    /// Every rule, in greedy order: each is the one that earns most after those before it.
    pub fn ranked_rules(&self) -> Result<Vec<RuleOfThumb>, UnplayableError> {
        let mut known = Vec::new();
        let mut rules = Vec::new();
        loop {
            let candidates = self.candidate_rules(&known)?;
            let evs = candidates.iter().map(|rule| (rule, rule.ev));
            let Some((best, _)) = Action::best_of(evs) else {
                return Ok(rules);
            };
            known.push(best.section);
            rules.push(best.clone());
        }
    }
}
