//! What the Lab remembers for itself.

use super::comparison::Comparison;
use super::planner::Plan;
use crate::blackjack::Decks;
use crate::blackjack::threshold::{Measure, Model, Tally, Thresholds};
use crate::setting::keywords;
use crate::tui::context::Context;
use crate::tui::jobs::Sampling;

/// The margin at which the sweep stops: 0.1 points.
pub const MARGIN: f64 = 0.001;

keywords!(Page as "the page" {
    Planner = "Planner",
    You = "You",
    Earnings = "Earnings",
    HeatMap = "Heat map",
    Outcomes = "Outcomes",
    Counts = "Score counts",
    Bands = "Bands",
});

#[derive(Debug)]
pub struct LabScreen {
    pub page: Page,
    pub chosen: Thresholds,
    pub measure: Measure,
    pub is_exact: bool,
    pub decks: Decks,
    pub sweep: Sampling<Model>,
    pub earnings: Comparison,
    /// The plan, once it has been touched.
    pub plan: Option<Plan>,
}

impl LabScreen {
    pub fn new(chosen: Thresholds) -> Self {
        Self {
            page: Page::Planner,
            chosen,
            measure: Measure::Win,
            is_exact: false,
            decks: Decks::clamped(1),
            sweep: Sampling::default(),
            earnings: Comparison::default(),
            plan: None,
        }
    }

    pub fn plan(&self, cx: &Context) -> Plan {
        self.plan.clone().map_or_else(
            || Plan::of(cx.session()),
            |plan| plan.following(cx.session()),
        )
    }

    pub fn tallies(&self) -> &[Tally] {
        self.sweep.tallies(self.chosen.model)
    }

    /// The widest margin of any figure that the map can show; the net has it.
    pub fn margin(&self) -> f64 {
        self.tallies()
            .iter()
            .map(Tally::net_margin)
            .reduce(f64::max)
            .unwrap_or(1.0)
    }

    pub const fn is_about_strategies(&self) -> bool {
        matches!(self.page, Page::HeatMap | Page::Outcomes)
    }
}
