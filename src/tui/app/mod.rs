//! The trainer's state, and how an event changes it.
//!
//! Nothing here touches a file, the clock or the terminal. That is left to the runtime.

mod background;
mod input;
mod tabs;

use std::time::Instant;

use super::canvas::Canvas;
use super::clock::Moment;
use super::context::Context;
use super::input::{AnswerGuard, ClickTargets, Event};
use super::jobs::{Job, ReadHistory};
use super::notice::Notice;
use super::pane::{Pane, Request};
use super::task::Task;
use super::widgets::TextField;
use crate::setting::Choice;
use crate::training::coach::{LearningPath, Mastery, Stage};
use tabs::Tabs;

/// The whole state of the interface.
#[derive(Debug)]
pub struct App {
    pub cx: Context,
    pub tabs: Tabs,
    /// The dialog that is open over the current screen, if any.
    pub dialog: Option<Box<dyn Pane>>,
    /// The job that builds the player's record from the session's history.
    pub history_job: ReadHistory,
    /// The exports that have been requested and have not finished.
    pub file_jobs: Vec<Job>,
    /// A message, shown until the next key.
    pub notice: Option<Notice>,
    /// Why the last key did nothing. It takes the footer's place until the next key.
    pub refusal: Option<&'static str>,
    /// Why the last save failed, shown until a save succeeds.
    pub save_error: Option<Notice>,
    /// What can be clicked in the frame on screen.
    targets: ClickTargets,
    answer_guard: AnswerGuard,
    /// The tasks for the runtime that the current event has produced.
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
            refusal: None,
            save_error: None,
            targets: ClickTargets::default(),
            answer_guard: AnswerGuard::default(),
            tasks: Vec::new(),
            cx,
        }
    }

    /// Handles one event, and returns the tasks that the runtime must carry out.
    pub fn update(&mut self, event: Event, now: Moment) -> Vec<Task> {
        self.cx.now = now;
        let decisions_before = self.cx.practice.run_summary().decisions();
        let path_before = self.cx.learning_path();

        self.release_answer(None);
        self.dispatch(event);
        self.cx.practice.note_screen(self.tabs.current().title);
        self.cx.practice.catch_up(&self.cx.results, now.date);
        self.tick();

        let has_new_decision = self.cx.practice.run_summary().decisions() > decisions_before;
        if has_new_decision && let Some(path_before) = path_before {
            self.announce_mastery(&path_before);
        }

        std::mem::take(&mut self.tasks)
    }

    /// Returns when the app next needs an event. With `None`, it has nothing to do until the player
    /// acts or a job finishes.
    pub fn deadline(&self) -> Option<Instant> {
        let deadlines = [self.front_pane().deadline(), self.answer_guard.deadline()];
        deadlines.into_iter().flatten().min()
    }

    /// Records a frame's question, help and click targets, before the player sees it.
    pub fn note_frame(&mut self, frame: &mut Canvas, now: Moment) {
        self.cx
            .practice
            .note_frame(frame.question.as_ref(), &frame.help, now.date);
        self.answer_guard
            .note_question(frame.question.clone(), now.instant);
        self.targets = std::mem::take(&mut frame.targets);
    }

    /// Returns the pane that receives keys: the open dialog, or else the current screen.
    pub fn front_pane(&self) -> &dyn Pane {
        match &self.dialog {
            Some(dialog) => dialog.as_ref(),
            None => self.tabs.current().pane.as_ref(),
        }
    }

    /// Returns the front pane together with the context, which its methods need to borrow.
    fn front_mut(&mut self) -> (&mut dyn Pane, &Context) {
        let pane = match &mut self.dialog {
            Some(dialog) => dialog.as_mut(),
            None => self.tabs.current_mut().pane.as_mut(),
        };
        (pane, &self.cx)
    }

    fn focused_field(&mut self) -> Option<&mut TextField> {
        let (front, _) = self.front_mut();
        front.field()
    }

    fn open_dialog(&mut self, dialog: impl Pane + 'static) {
        self.dialog = Some(Box::new(dialog));
    }

    fn dispatch(&mut self, event: Event) {
        match event {
            Event::Key(key) => self.handle_key(key),
            Event::Edit(edit) => {
                if let Some(field) = self.focused_field() {
                    field.apply(edit);
                }
            }
            Event::Paste(text) => {
                if let Some(field) = self.focused_field() {
                    field.paste(&text);
                }
            }
            Event::Click(position) => self.handle_click(position),
            Event::Finished(finished) => self.handle_finished_job(finished),
            Event::Quit | Event::Crashed => self.tasks.push(Task::Quit),
            // No question is on screen while the trainer is suspended, so none is timed.
            Event::Suspend => self.cx.practice.note_frame(None, &[], self.cx.now.date),
            Event::Resize | Event::Resume | Event::Deadline => {}
        }
    }

    /// Lets the front pane do its timed work, and pauses the others.
    fn tick(&mut self) {
        self.tabs.pause_hidden(self.dialog.is_some());

        let (front, cx) = self.front_mut();
        let requests = front.tick(cx);
        self.handle_requests(requests);
    }

    fn handle_requests(&mut self, requests: Vec<Request>) {
        for request in requests {
            self.handle_request(request);
        }
    }

    fn handle_request(&mut self, request: Request) {
        let replaces_question = !matches!(
            request,
            Request::Change(_) | Request::Notify(_) | Request::Task(_)
        );
        let quiz_number_before = self.cx.session().poker.quiz.number;

        let cx = &mut self.cx;
        match request {
            Request::Answer(answer) => cx.practice.answer(answer, &cx.results, cx.now.date),
            Request::Change(change) => cx.practice.change(change),
            Request::Notify(notice) => self.notice = Some(notice),
            Request::Open(dialog) => self.dialog = Some(dialog),
            Request::CloseDialog => self.dialog = None,
            Request::Show(screen) => self.tabs.show(screen),
            Request::GoBack => self.tabs.go_back(),
            Request::Task(task) => self.tasks.push(task),
        }

        let has_new_quiz = self.cx.session().poker.quiz.number != quiz_number_before;
        if replaces_question || has_new_quiz {
            self.answer_guard.forget_question();
        }
    }

    /// Shows a notice if the player has mastered a stage that they had not in `path_before`.
    fn announce_mastery(&mut self, path_before: &LearningPath) {
        let Some(path) = self.cx.learning_path() else {
            return;
        };

        let is_newly_mastered = |&stage: &Stage| {
            path.mastery(stage) == Mastery::Mastered
                && path_before.mastery(stage) != Mastery::Mastered
        };
        let Some(mastered) = Stage::all().find(is_newly_mastered) else {
            return;
        };

        let mut text = format!("✓ You have mastered {mastered}.");
        if let Some(next) = path.next_stage() {
            text += &format!(" Next comes {next}, which you can practise on the Drills screen.");
        }
        self.notice = Some(Notice::info(text));
    }
}
