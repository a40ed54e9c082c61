//! The trainer's state, and how an event changes it. Nothing here touches a file, the clock or the terminal.

mod background;
mod input;
mod requests;
mod tabs;

use std::time::Instant;

use super::canvas::Canvas;
use super::clock::Moment;
use super::context::Context;
use super::input::{AnswerGuard, Event, Targets};
use super::jobs::{Job, ReadHistory};
use super::notice::Notice;
use super::pane::Pane;
use super::task::Task;
use crate::setting::Choice;
use crate::training::Engines;
use crate::training::coach::{LearningPath, Mastery, Stage};
use tabs::Tabs;

#[derive(Debug)]
pub struct App {
    pub cx: Context,
    pub tabs: Tabs,
    pub dialog: Option<Box<dyn Pane>>,
    /// The job that gives the coach its record.
    pub history_job: ReadHistory,
    /// The exports and imports that have been asked for, and not yet written or read.
    pub file_jobs: Vec<Job>,
    /// A message, shown until the next key.
    pub notice: Option<Notice>,
    /// Why the session is not saved, shown until it is.
    pub save_problem: Option<Notice>,
    /// What can be clicked in the frame on screen.
    targets: Targets,
    guard: AnswerGuard,
    /// What has been asked of the runtime during this event.
    tasks: Vec<Task>,
}

impl App {
    pub fn new(cx: Context, history_job: ReadHistory) -> Self {
        Self {
            tabs: Tabs::new(cx.session()),
            dialog: None,
            history_job,
            file_jobs: Vec::new(),
            notice: None,
            save_problem: None,
            targets: Targets::default(),
            guard: AnswerGuard::default(),
            tasks: Vec::new(),
            cx,
        }
    }

    pub fn update(&mut self, event: Event, now: Moment) -> Vec<Task> {
        self.cx.now = now;
        let (decisions, path) = (self.cx.practice.run_summary().decisions(), self.cx.path());
        self.release_answer(None);
        match event {
            Event::Key(key) => self.take_key(key),
            Event::Edit(edit) => self
                .front_mut()
                .0
                .field()
                .into_iter()
                .for_each(|field| field.apply(edit)),
            Event::Paste(text) => self
                .front_mut()
                .0
                .field()
                .into_iter()
                .for_each(|field| field.paste(&text)),
            Event::Click(position) => self.click(position),
            Event::Finished(finished) => self.take_result(finished),
            Event::Quit | Event::Crashed => self.tasks.push(Task::Quit),
            Event::Resize | Event::Deadline => {}
        }
        self.cx.practice.catch_up(&self.cx.results, now.date);
        self.tabs.pause_hidden(self.dialog.is_some());
        let (front, cx) = self.front_mut();
        let requests = front.tick(cx);
        self.carry_out(requests);
        if let Some(before) =
            path.filter(|_| self.cx.practice.run_summary().decisions() > decisions)
        {
            self.announce_mastery(&before);
        }
        std::mem::take(&mut self.tasks)
    }

    /// When it must next have an event. With none to come, it has no work until the player acts or a job ends.
    pub fn deadline(&self) -> Option<Instant> {
        // Real hands are graded a batch to an event.
        let can_grade = self
            .game_to_grade()
            .is_some_and(|game| self.cx.results.solution(&game).is_some());
        let next_batch = (can_grade && self.save_problem.is_none()).then_some(self.cx.now.instant);
        self.front()
            .deadline()
            .into_iter()
            .chain(self.guard.deadline())
            .chain(next_batch)
            .min()
    }

    /// Takes note of what a frame shows, before the player sees it.
    pub fn note_frame(&mut self, frame: &mut Canvas, now: Moment) {
        self.cx
            .practice
            .note_frame(frame.question.as_ref(), &frame.help, now.date);
        self.guard
            .note_question(frame.question.clone(), now.instant);
        self.targets = std::mem::take(&mut frame.targets);
    }

    /// The pane that has the keys: the open dialog, or else the screen.
    pub fn front(&self) -> &dyn Pane {
        self.dialog
            .as_deref()
            .unwrap_or(&*self.tabs.current().screen)
    }

    fn front_mut(&mut self) -> (&mut dyn Pane, &Context) {
        (
            self.dialog
                .as_deref_mut()
                .unwrap_or(&mut *self.tabs.current_mut().screen),
            &self.cx,
        )
    }

    fn announce_mastery(&mut self, before: &LearningPath) {
        let Some(path) = self.cx.path() else { return };
        let is_new = |&stage: &Stage| {
            path.mastery(stage) == Mastery::Mastered && before.mastery(stage) != Mastery::Mastered
        };
        if let Some(mastered) = Stage::all().find(is_new) {
            let next = path
                .next_stage()
                .map(|next| format!(" Next comes {next}: see Drills."))
                .unwrap_or_default();
            self.notice = Some(Notice::news(format!(
                "✓ You have mastered {mastered}.{next}"
            )));
        }
    }
}
