//! What a player is worth who knows only some of the ideas, and so the order to learn them in.

use rayon::prelude::*;

use super::ChartSection;
use crate::blackjack::chart::{Chart, Column, Row};
use crate::blackjack::exact::{HandValues, Unplayable, UpCardContext};
use crate::blackjack::odds::HandId;
use crate::blackjack::{Action, CardCounts, Rules, Value};
use crate::setting::Choice;

#[derive(Debug, Clone, PartialEq)]
pub struct RuleOfThumb {
    pub idea: ChartSection,
    pub text: String,
    pub cells: Vec<(Row, Value)>,
    /// The value of a round played by this rule and those known before it, and otherwise like the dealer.
    pub value: f64,
    /// How much of that it adds.
    pub gain: f64,
}

/// A chart, with all that it takes to value any part of it exactly.
#[derive(Debug)]
pub struct LessonRanker {
    pub chart: Chart,
    shoe: CardCounts,
    by_up_card: Vec<HandValues>,
}

impl LessonRanker {
    pub fn new(rules: &Rules, shoe: CardCounts) -> Result<Self, Unplayable> {
        let solve = |showing| HandValues::solve(showing, HandId::EMPTY, rules.most_cards(None));
        Ok(Self {
            chart: Chart::solve(rules, shoe)?,
            shoe,
            by_up_card: UpCardContext::each_up_card(rules, shoe, solve)?,
        })
    }

    /// The value of a round to one who plays by the `known` ideas, and otherwise like the dealer.
    pub fn value(&self, known: &[ChartSection]) -> Result<f64, Unplayable> {
        let against = |(solved, column): (&HandValues, &Column)| {
            let knows = |row| known.contains(&ChartSection::of_cell(row, column.up, &self.chart));
            let played = column.partly_known(knows, known.contains(&ChartSection::Charlie));
            Ok(self.shoe.chance(column.up) * played.value_with(solved)?)
        };
        let values: Result<Vec<f64>, _> = self
            .by_up_card
            .par_iter()
            .zip(&self.chart.columns)
            .map(against)
            .collect();
        Ok(values?.into_iter().sum())
    }

    /// The rules that are not `known`, each valued as the next to be learnt.
    pub fn next_steps(&self, known: &[ChartSection]) -> Result<Vec<RuleOfThumb>, Unplayable> {
        let unknown = ChartSection::all()
            .filter(|idea| !known.contains(idea))
            .map(|idea| (idea, idea.cells(&self.chart)));
        let before = self.value(known)?;
        let rule = |(idea, cells): (ChartSection, _)| {
            let value = self.value(&[known, &[idea]].concat())?;
            Ok(RuleOfThumb {
                idea,
                text: idea.in_words(&self.chart),
                cells,
                value,
                gain: value - before,
            })
        };
        unknown
            .filter(|(_, cells)| !cells.is_empty())
            .map(rule)
            .collect()
    }

    /// Every rule, each being the one that earns most after those before it.
    pub fn in_order(&self) -> Result<Vec<RuleOfThumb>, Unplayable> {
        let mut rules: Vec<RuleOfThumb> = Vec::new();
        loop {
            let steps = self.next_steps(&Vec::from_iter(rules.iter().map(|rule| rule.idea)))?;
            let Some((best, _)) = Action::best_of(steps.iter().map(|rule| (rule, rule.value)))
            else {
                return Ok(rules);
            };
            rules.push(best.clone());
        }
    }
}
