//! The blackjack table, with the advisor and the simulator beside it.

mod advisor;
mod bet_builder;
mod controls;
mod count;
mod count_question;
mod felt;
mod hands;
mod keys;
mod large_window;
mod playback;
mod pressure;
mod prompt;
mod report;
mod scene;
mod seats;
mod side_bets;
mod simulator;
mod state;

use std::time::Instant;

use ratatui::layout::{Constraint, Layout, Rect};

use super::Tab;
use crate::training::{OpenQuestion, Screen};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::jobs::{Advise, Edge, FinishedJob, Job, SolveChart};
use crate::tui::pane::{Pane, Request};
use crate::tui::widgets::take_last_rows;
use playback::Playback;
pub use simulator::Simulate;
use state::{Sweep, TableScreen};

pub fn tab() -> Tab {
    Tab {
        title: Screen::Table,
        pane: Box::<TableScreen>::default(),
    }
}

impl Pane for TableScreen {
    fn jobs(&self, cx: &Context) -> Vec<Job> {
        let blackjack = &cx.session().blackjack;
        let advice = match blackjack.table.view() {
            Some(view) if view.asks_insurance => advisor::odds_before_peek(view.position).into(),
            Some(view) => Advise(view.position).into(),
            None => Edge(blackjack.chosen_rules(), blackjack.next_shoe()).into(),
        };
        let chart = SolveChart::basic(*blackjack.table.rules()).into();

        let mut jobs = vec![advice, chart];
        jobs.extend(simulator::jobs(self, cx));
        jobs
    }

    fn receive(&mut self, finished: &FinishedJob, _: &Context) -> Vec<Request> {
        if let Some((&Simulate(thresholds, _), &tally)) = finished.downcast() {
            self.simulation.add(thresholds, vec![tally]);
        }
        Vec::new()
    }

    fn deadline(&self) -> Option<Instant> {
        self.playback.deadline().or(self.pressure_deadline())
    }

    fn tick(&mut self, cx: &Context) -> Vec<Request> {
        self.playback.tick(cx);
        self.tick_sweep(cx);

        let session = cx.session();
        if self.is_idle() && session.is_checkout_dealt() && session.blackjack.is_all_graded() {
            controls::end_checkout(cx)
        } else {
            self.tick_clock(cx)
        }
    }

    /// Skips the rest of the playback, since other screens show the table's real state anyway.
    fn pause(&mut self) {
        self.playback = Playback::Idle;
        self.bet_builder = None;
        self.next_look_at_clock = None;
        if matches!(self.sweep, Sweep::DueAt(_)) {
            self.sweep = Sweep::Done;
        }
    }

    fn draw(&self, cx: &Context, area: Rect, canvas: &mut Canvas) {
        canvas.question = self.open_question(cx);

        let is_large = large_window::fits(area);
        let side_width = if is_large {
            large_window::WIDTH
        } else {
            advisor::WIDTH
        };
        let [felt_area, mut side_area] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(side_width)]).areas(area);

        felt::draw(self, cx, felt_area, canvas);
        if is_large {
            side_area = large_window::draw(self, cx, side_area, canvas);
        }
        let simulator_area = take_last_rows(&mut side_area, simulator::HEIGHT);
        if cx.session().settings.offers_side_bets && self.is_betting(cx) {
            side_bets::draw(cx.session(), simulator_area, canvas);
        } else {
            simulator::draw(self, cx, simulator_area, canvas);
        }
        advisor::draw(self, cx, side_area, canvas);
    }
}

impl TableScreen {
    /// Returns what the table is asking the player. It asks nothing during playback.
    fn open_question(&self, cx: &Context) -> Option<OpenQuestion> {
        if !self.is_idle() {
            None
        } else if self.is_betting(cx) {
            Some(OpenQuestion::Bet)
        } else {
            Some(OpenQuestion::Move)
        }
    }
}
