//! The Lab's own state.

use super::comparison::Comparison;
use super::plan::Plan;
use crate::blackjack::Decks;
use crate::blackjack::threshold::{Measure, Model, Tally, Thresholds};
use crate::setting::keywords;
use crate::tui::context::Context;
use crate::tui::jobs::SlicedSimulation;

/// The 95% margin of error at which the sweep stops: 0.1 percentage points.
pub const TARGET_MARGIN: f64 = 0.001;

keywords!(Page as "the page" {
    Planner = "Planner",
    OwnPlay = "You",
    Earnings = "Earnings",
    HeatMap = "Heat map",
    Outcomes = "Outcomes",
    ScoreCounts = "Score counts",
    Bands = "Bands",
});

#[derive(Debug)]
pub struct LabScreen {
    pub page: Page,
    /// The selected threshold strategy.
    pub thresholds: Thresholds,
    /// What the heat map shows of each strategy.
    pub measure: Measure,
    /// Whether the heat map shows exact results rather than simulated ones.
    pub shows_exact: bool,
    /// The shoe that the pages on scores are for.
    pub decks: Decks,
    /// The simulation of all the threshold strategies so far.
    pub sweep: SlicedSimulation<Model>,
    pub comparison: Comparison,
    /// The plan, once the player has used any of the planner's keys.
    pub edited_plan: Option<Plan>,
}

impl LabScreen {
    pub fn new(thresholds: Thresholds) -> Self {
        Self {
            page: Page::Planner,
            thresholds,
            measure: Measure::Win,
            shows_exact: false,
            decks: Decks::clamped(1),
            sweep: SlicedSimulation::default(),
            comparison: Comparison::default(),
            edited_plan: None,
        }
    }

    /// Returns the plan, brought up to date with the table.
    pub fn plan(&self, cx: &Context) -> Plan {
        match &self.edited_plan {
            Some(plan) => plan.clone().synced_with(cx.session()),
            None => Plan::new(cx.session()),
        }
    }

    /// Returns each strategy's simulated results in the selected model.
    pub fn sweep_tallies(&self) -> &[Tally] {
        self.sweep.tallies(self.thresholds.model)
    }

    /// Returns the widest margin of error of any value that the heat map can show, which is always
    /// that of a net result. It is 1 before the first slice is in.
    pub fn sweep_margin(&self) -> f64 {
        self.sweep_tallies()
            .iter()
            .map(Tally::net_margin)
            .reduce(f64::max)
            .unwrap_or(1.0)
    }
}
