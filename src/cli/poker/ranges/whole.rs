//! A whole table's ranges, as a file that the quiz can be graded against.

use serde_json::json;

use super::answer::{ranges, shares};
use super::solved::SolvedGame;
use crate::cli::output::{Report, Rows, object, paragraphs};
use crate::poker::RangeChart;
use crate::poker::solver::Strategy;

/// How many spots are listed besides the plain ones, which keeps the file within what the trainer loads.
const OTHER_SPOTS: usize = 200;

pub struct Whole<'a>(pub &'a SolvedGame);

impl Whole<'_> {
    /// Every spot that is first in or between two players, and the commonest of the rest.
    fn strategies(&self) -> impl Iterator<Item = &Strategy> {
        let others = self
            .0
            .printed()
            .strategies()
            .iter()
            .filter(|strategy| !strategy.spot.sequence().is_plain() && !strategy.is_rare());
        let mut chances: Vec<f64> = others.map(|strategy| strategy.chance).collect();
        chances.sort_by(|a, b| b.total_cmp(a));
        let least = chances
            .into_iter()
            .take(OTHER_SPOTS)
            .next_back()
            .unwrap_or(f64::MAX);
        self.0
            .printed()
            .strategies()
            .iter()
            .filter(move |strategy| strategy.spot.sequence().is_plain() || strategy.chance >= least)
    }
}

impl Report for Whole<'_> {
    fn text(&self) -> Vec<String> {
        let ranges = RangeChart::from_iter(self.strategies())
            .to_string()
            .lines()
            .map(String::from)
            .collect();
        paragraphs([
            vec![
                format!("# {}", self.0.title()),
                format!("# {}", self.0.standing()),
            ],
            ranges,
        ])
    }

    fn json(&self) -> serde_json::Value {
        let spot = |strategy: &Strategy| {
            let (share, reach, chance) =
                (object(shares(strategy)), strategy.reach(), strategy.chance);
            (
                strategy.spot,
                json!({ "share": share, "reach": reach, "chance": chance, "ranges": ranges(strategy) }),
            )
        };
        json!({ "gap": self.0.equilibrium.gap, "opponents": self.0.opponents_json(), "exact": self.0.is_exact(), "spots": object(self.strategies().map(spot)) })
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::new(["spot", "fold", "call", "raise"]);
        self.strategies().for_each(|strategy| {
            rows.push_named(strategy.spot, shares(strategy).map(|(_, share)| share))
        });
        rows
    }
}
