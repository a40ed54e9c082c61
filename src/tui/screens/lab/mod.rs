//! The Lab: what a counter makes and risks, and the whole Pmax/Nmax study.

mod comparison;
mod controls;
mod earnings;
mod heat_map;
mod outcomes;
mod planner;
mod scores;
mod state;
mod trip;

mod you;

use ratatui::layout::Rect;
use ratatui::text::Line;
use rayon::prelude::*;

use super::Tab;
use crate::blackjack::threshold::{Model, Simulator, Tally, Thresholds};
use crate::setting::Choice;
use crate::text::counted;
use crate::training::Session;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::jobs::{ComputeStudy, Finished, Job, Slice, work};
use crate::tui::notice::Notice;
use crate::tui::pane::{Pane, Request, Screen};
use crate::tui::style::theme;
use crate::tui::widgets;
use comparison::PlayOn;
use state::{LabScreen, MARGIN, Page};

const LARGEST_SLICE: u64 = 100_000;

work!(
    /// Simulates a slice of all 100 strategies.
    Slice Sweep(model: Model, slice: Slice) -> Vec<Tally> {
        let simulate = |thresholds| Simulator::new(thresholds, slice.seed).batch(slice.number, slice.rounds);
        Vec::from_iter(Thresholds::sweep(model)).into_par_iter().map(simulate).collect()
    }
);

pub fn tab(session: &Session) -> Tab {
    Tab {
        title: Screen::Lab,
        screen: Box::new(LabScreen::new(session.settings.simulated)),
    }
}

impl Pane for LabScreen {
    fn jobs(&self, cx: &Context) -> Vec<Job> {
        match self.page {
            Page::Planner => return self.plan(cx).jobs(cx),
            Page::You => return you::jobs(cx),
            Page::Earnings => {
                let slice = self.earnings.next_slice(self.chosen, cx).map(Job::from);
                return [cx.indices_job(cx.session().blackjack.chosen_rules())]
                    .into_iter()
                    .chain(slice)
                    .collect();
            }
            _ => {}
        }
        let model = self.chosen.model;
        let is_sampling = self.page == Page::HeatMap && !self.is_exact && self.margin() > MARGIN;
        let sweep = is_sampling.then(|| {
            Sweep(
                model,
                self.sweep
                    .next_slice(model, cx.session().seed, LARGEST_SLICE),
            )
        });
        Model::all()
            .map(|model| ComputeStudy(model).into())
            .chain(sweep.map(Job::from))
            .collect()
    }

    fn receive(&mut self, finished: &Finished, _: &Context) -> Vec<Request> {
        if let Some((&Sweep(model, _), tallies)) = finished.of() {
            self.sweep.add(model, tallies.clone());
        }
        match finished.of() {
            Some((PlayOn(entrants, _), Ok(standings))) => {
                self.earnings.run = Some((entrants.clone(), standings.clone()))
            }
            Some((_, Err(problem))) => {
                self.earnings.is_running = false;
                return vec![Request::Notify(Notice::problem(format!(
                    "The run has stopped: {problem}."
                )))];
            }
            None => {}
        }
        Vec::new()
    }

    fn draw(&self, cx: &Context, area: Rect, canvas: &mut Canvas) {
        let subject = match self.page {
            Page::HeatMap | Page::Outcomes => format!("{} model", self.chosen.model),
            Page::Counts | Page::Bands => counted(self.decks.get(), "deck"),
            Page::Planner | Page::You | Page::Earnings => {
                cx.session().blackjack.chosen_rules().headline()
            }
        };
        let frame = widgets::paged(self.page, area, canvas)
            .title_bottom(Line::styled(format!(" {subject} "), theme::ACCENT).right_aligned());
        let inner = widgets::inside(frame, area, canvas);
        match self.page {
            Page::Planner => trip::draw(&self.plan(cx), cx, inner, canvas),
            Page::You => you::draw(self.plan(cx).trip.rounds_an_hour, cx, inner, canvas),
            Page::HeatMap => heat_map::draw(self, cx, inner, canvas),
            Page::Outcomes => outcomes::draw(self, cx, inner, canvas),
            Page::Counts => scores::table(self.decks, inner, canvas),
            Page::Earnings => earnings::draw(self, cx, inner, canvas),
            Page::Bands => scores::bands(self.decks, inner, canvas),
        }
    }
}
