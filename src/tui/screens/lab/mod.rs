//! The Lab: what a card counter earns and risks, and the study of Pmax/Nmax threshold strategies.

mod bankroll_chart;
mod comparison;
mod controls;
mod earnings;
mod frontier_chart;
mod heat_map;
mod outcomes;
mod own_play;
mod plan;
mod plan_controls;
mod planner;
mod scores;
mod state;

use ratatui::layout::Rect;
use ratatui::text::Line;
use rayon::prelude::*;

use super::Tab;
use crate::blackjack::threshold::{Model, Simulator, Tally, Thresholds};
use crate::setting::Choice;
use crate::text::counted;
use crate::training::{Screen, Session};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::jobs::{ComputeStudy, FinishedJob, Job, Slice, work};
use crate::tui::notice::Notice;
use crate::tui::pane::{Pane, Request};
use crate::tui::style::theme;
use crate::tui::widgets;
pub use comparison::PlayOn;
use comparison::Run;
use state::{LabScreen, Page, TARGET_MARGIN};
#[cfg(test)]
pub use {own_play::PriceSlips, plan::MeasureGame};

/// The most rounds for each strategy in one job of the sweep. Larger jobs have less overhead, but
/// update the heat map less often.
const MAX_SLICE_ROUNDS: u64 = 100_000;

work!(
    /// Simulates one slice of each of the 100 threshold strategies.
    Slice Sweep(model: Model, slice: Slice) -> Vec<Tally> {
        simulate_all_strategies(model, slice)
    }
);

fn simulate_all_strategies(model: Model, slice: Slice) -> Vec<Tally> {
    let strategies: Vec<Thresholds> = Thresholds::sweep(model).collect();
    strategies
        .into_par_iter()
        .map(|thresholds| {
            Simulator::new(thresholds, slice.seed).run_batch(slice.number, slice.rounds)
        })
        .collect()
}

pub fn tab(session: &Session) -> Tab {
    Tab {
        title: Screen::Lab,
        pane: Box::new(LabScreen::new(session.settings.simulated_thresholds)),
    }
}

impl Pane for LabScreen {
    fn jobs(&self, cx: &Context) -> Vec<Job> {
        match self.page {
            Page::Planner => self.plan(cx).jobs(cx),
            Page::OwnPlay => own_play::jobs(cx),
            Page::Earnings => self.comparison.jobs(self.thresholds, cx),
            Page::HeatMap | Page::Outcomes | Page::ScoreCounts | Page::Bands => self.study_jobs(cx),
        }
    }

    fn receive(&mut self, finished: &FinishedJob, _: &Context) -> Vec<Request> {
        if let Some((&Sweep(model, _), tallies)) = finished.downcast() {
            self.sweep.add(model, tallies.clone());
        }

        if let Some((PlayOn(config, _), result)) = finished.downcast() {
            match result {
                Ok(progress) => {
                    self.comparison.run = Some(Run {
                        config: config.clone(),
                        progress: progress.clone(),
                    });
                }
                Err(error) => {
                    self.comparison.is_running = false;
                    let notice = Notice::error(format!("The run has stopped: {error}."));
                    return vec![Request::Notify(notice)];
                }
            }
        }
        Vec::new()
    }

    fn draw(&self, cx: &Context, area: Rect, canvas: &mut Canvas) {
        let footnote = Line::styled(format!(" {} ", self.subject(cx)), theme::ACCENT);
        let frame =
            widgets::tabbed_frame(self.page, area, canvas).title_bottom(footnote.right_aligned());
        let inner = widgets::draw_block(frame, area, canvas);

        match self.page {
            Page::Planner => planner::draw(&self.plan(cx), cx, inner, canvas),
            Page::OwnPlay => own_play::draw(self.plan(cx).trip.rounds_per_hour, cx, inner, canvas),
            Page::Earnings => earnings::draw(self, cx, inner, canvas),
            Page::HeatMap => heat_map::draw(self, cx, inner, canvas),
            Page::Outcomes => outcomes::draw(self.thresholds, cx, inner, canvas),
            Page::ScoreCounts => scores::draw_table(self.decks, inner, canvas),
            Page::Bands => scores::draw_bands(self.decks, inner, canvas),
        }
    }
}

impl LabScreen {
    /// Returns the jobs for the exact study of each model, and the sweep's next slice while the
    /// heat map needs more rounds.
    fn study_jobs(&self, cx: &Context) -> Vec<Job> {
        let mut jobs: Vec<Job> = Model::all()
            .map(|model| ComputeStudy(model).into())
            .collect();

        if self.page == Page::HeatMap && !self.shows_exact && self.sweep_margin() > TARGET_MARGIN {
            let model = self.thresholds.model;
            let slice = self
                .sweep
                .next_slice(model, cx.session().seed, MAX_SLICE_ROUNDS);
            jobs.push(Sweep(model, slice).into());
        }
        jobs
    }

    /// Names the model, the shoe or the rules that the page's numbers are for.
    fn subject(&self, cx: &Context) -> String {
        match self.page {
            Page::HeatMap | Page::Outcomes => format!("{} model", self.thresholds.model),
            Page::ScoreCounts | Page::Bands => counted(self.decks.get(), "deck"),
            Page::Planner | Page::OwnPlay | Page::Earnings => {
                cx.session().blackjack.chosen_rules().headline()
            }
        }
    }
}
