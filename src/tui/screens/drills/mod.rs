//! Flash cards: choosing a drill, and answering it.

mod answering;
mod counting;
mod felt;
mod menu;
mod side;
mod state;
mod words;

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use self::state::DrillsScreen;
use super::Tab;
use crate::training::Change;
use crate::training::coach::{Drill, Hands, Topic};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::jobs::Job;
use crate::tui::keys::{Binding, wrapped};
use crate::tui::notice::Notice;
use crate::tui::pane::{Controls, Pane, Request, Screen};
use crate::tui::widgets;

pub fn tab() -> Tab {
    Tab { title: Screen::Drills, words: words::WORDS, screen: Box::<DrillsScreen>::default() }
}

fn leave() -> Vec<Request> {
    vec![Request::Change(Change::StopDrill), Request::GoBack]
}

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Menu(menu::Command),
    Card(answering::Command),
    Leave,
}

impl Controls for DrillsScreen {
    type Command = Command;

    fn bindings(&self, cx: &Context) -> Vec<Binding<Command>> {
        let stop = Binding::new(KeyCode::Esc, Command::Leave, "stop", "Stop; every answer is kept");
        match cx.practice.drill() {
            None if cx.practice.drill_in_preparation().is_some() => vec![stop],
            None => wrapped(menu::bindings(self), Command::Menu),
            Some(drill) if drill.cards().is_empty() => {
                let done = Binding::new(KeyCode::Enter, Command::Leave, "done", "Leave the summary");
                vec![done.or(KeyCode::Esc, Command::Leave)]
            }
            Some(drill) => wrapped(answering::bindings(cx, drill), Command::Card).into_iter().chain([stop]).collect(),
        }
    }

    fn perform(&mut self, command: Command, cx: &Context) -> Vec<Request> {
        match command {
            Command::Menu(command) => menu::perform(self, command, cx),
            Command::Card(answering::Command::GoOn) if cx.practice.drill().is_some_and(Drill::is_retry) => leave(),
            Command::Card(command) => vec![command.request()],
            Command::Leave => leave(),
        }
    }
}

impl Pane for DrillsScreen {
    fn jobs(&self, cx: &Context) -> Vec<Job> {
        match (cx.practice.drill(), cx.practice.drill_in_preparation()) {
            (Some(drill), _) => answering::jobs(drill, cx).chain(cx.coaching_job()).collect(),
            (None, Some(topic)) => jobs_to_plan(topic, cx),
            (None, None) => Vec::from_iter(cx.coaching_job()),
        }
    }

    fn deadline(&self) -> Option<Instant> {
        self.next_card_at
    }

    fn tick(&mut self, cx: &Context) -> Vec<Request> {
        let drill = cx.practice.drill();
        if let Some(topic) = drill.filter(|drill| drill.is_empty()).and_then(Drill::topic) {
            return leave().into_iter().chain([Request::Notify(nothing_to_drill(topic))]).collect();
        }
        let (now, speed) = (cx.now.instant, cx.session().settings.count_speed);
        let at_once = drill.and_then(Drill::dealing).and_then(|(skill, _)| skill.cards_at_once()).unwrap_or(1);
        // Cards that are seen together are counted faster.
        let next = now + Duration::from_secs_f64((at_once + 1) as f64 / 2.0 / speed.cards_a_second());
        let due = drill.is_some_and(answering::is_dealing_itself).then(|| self.next_card_at.unwrap_or(next));
        let is_due = due.is_some_and(|due| due <= now);
        self.next_card_at = if is_due { Some(next) } else { due };
        Vec::from_iter(is_due.then_some(Request::Change(Change::TurnCard)))
    }

    fn pause(&mut self) {
        self.next_card_at = None;
    }

    fn draw(&self, cx: &Context, area: Rect, canvas: &mut Canvas) {
        match cx.practice.drill() {
            None => menu::draw(self, cx, area, canvas),
            Some(drill) if drill.cards().is_empty() => felt::summary(cx, drill, area, canvas),
            Some(drill) => {
                let [left, right] = widgets::beside_panel(area);
                felt::draw(cx, drill, left, canvas);
                side::draw(cx, drill, right, canvas);
            }
        }
    }
}

/// The slow answers that a drill's cards are chosen by, besides the chart.
fn jobs_to_plan(topic: Topic, cx: &Context) -> Vec<Job> {
    let Some(needs) = cx.practice.record().map(|record| topic.needs(record)) else { return Vec::new() };
    let solving = needs.solution.then(|| cx.results.solve(topic.game(cx.session())));
    needs.indices.then(|| cx.indices_job(cx.session().chosen_rules())).into_iter().chain(solving).collect()
}

fn nothing_to_drill(topic: Topic) -> Notice {
    let cause = match topic {
        Topic::Chart(Hands::Surrender) => "your rules have no surrender",
        Topic::Chart(_) => "your rules allow no splitting",
        _ => "you use no indices",
    };
    Notice::problem(format!("There is nothing to drill: {cause}. Press o to change that."))
}
