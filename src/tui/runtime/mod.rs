//! Carries out the app's tasks, and saves the session after every change.

mod console;
mod sessions;
mod terminal;

pub use console::Console;
pub use terminal::RawTerminal;

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::app::App;
use super::canvas::Canvas;
use super::clock::Moment;
use super::context::{Context, RunLengths};
use super::input::Event;
use super::jobs::{PlanImport, ReadHistory, Results};
use super::notice::Notice;
use super::task::Task;
use super::{TerminalLimits, frame};
use crate::storage::{DataFolder, SessionStore, SolutionCache, StorageError, read_advisor};
use crate::training::coach::RunSummary;
use crate::training::poker::SystemChoice;
use crate::training::{Practice, Session};

/// How long after a failed save it is tried again.
const RETRY: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub struct Runtime {
    pub app: App,
    library: DataFolder,
    store: SessionStore,
    /// The session as the files have it.
    saved: Option<Session>,
}

fn new_app(
    library: &DataFolder,
    store: &SessionStore,
    practice: Practice,
    shelf: SolutionCache,
    run_lengths: RunLengths,
    now: Moment,
) -> App {
    let cx = Context {
        session_name: store.name().clone(),
        practice,
        results: Results::new(shelf),
        run_lengths,
        now,
    };
    App::new(cx, history_job(library, store))
}

fn history_job(library: &DataFolder, store: &SessionStore) -> ReadHistory {
    ReadHistory(library.clone(), store.name().clone(), store.history())
}

impl Runtime {
    pub fn new(
        library: DataFolder,
        store: SessionStore,
        session: Session,
        shelf: SolutionCache,
        run_lengths: RunLengths,
        now: Moment,
    ) -> Self {
        let practice = Practice::new(session, RunSummary::default());
        let app = new_app(&library, &store, practice, shelf, run_lengths, now);
        let mut runtime = Self {
            app,
            library,
            store,
            saved: None,
        };
        runtime.begin_session();
        runtime
    }

    fn begin_session(&mut self) {
        self.use_system(self.app.cx.session().settings.quiz.system.clone());
        self.app
            .cx
            .practice
            .catch_up(&self.app.cx.results, self.app.cx.now.date);
        self.autosave();
        // Only the choice of session at the next start depends on this, and a failed save is shown already.
        let _best_effort = self.library.make_current(self.store.name());
    }

    /// Takes an event. Saving comes before drawing, so whatever the screen shows is already on disk.
    pub fn handle(&mut self, event: Event, now: Moment) -> ControlFlow<()> {
        let tasks = self.app.update(event, now);
        let is_leaving = tasks.iter().any(|task| matches!(task, Task::Quit));
        if let Err(problem) = tasks.into_iter().try_for_each(|task| self.carry_out(task)) {
            self.app.notice = Some(Notice::problem(problem));
        }
        while let Some(job) = self.app.overdue_job() {
            self.app.update(Event::Finished(job.run()), now);
        }
        self.autosave();
        if is_leaving {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    /// Draws a frame. That it holds help for a question is saved before the player can see it.
    pub fn frame(&mut self, limits: TerminalLimits, window: Rect, now: Moment) -> Canvas {
        let mut canvas = frame::draw(&self.app, limits, window);
        self.app.note_frame(&mut canvas, now);
        if self.app.save_problem.is_none() {
            self.autosave();
        }
        canvas
    }

    /// When it must next have an event.
    pub fn deadline(&self) -> Option<Instant> {
        let retry = self
            .app
            .save_problem
            .as_ref()
            .map(|_| self.app.cx.now.instant + RETRY);
        self.app.deadline().into_iter().chain(retry).min()
    }

    pub fn grade_and_save(&mut self) -> Result<(), StorageError> {
        self.app.cx.practice.grade_moves_now();
        self.save()
    }

    fn carry_out(&mut self, task: Task) -> Result<(), StorageError> {
        match task {
            Task::Quit => {}
            Task::RunNow(job) => self.app.tell_dialog(&job.run()),
            Task::UseSystem(choice) => self.use_system(choice),
            Task::ListSessions => self.show_sessions(&self.store.name().clone())?,
            Task::CreateSession(name) => self.create(&name)?,
            Task::SwitchSession(name) => self.switch(&name)?,
            Task::RepairSession(name) => self.repair(&name)?,
            Task::RenameSession(from, to) => self.rename(&from, &to)?,
            Task::DeleteSession(name) => self.delete(&name)?,
            Task::Export(name, format) => self.export(name, format),
            Task::Import(path) => {
                self.app
                    .file_jobs
                    .push(PlanImport(self.library.clone(), self.store.name().clone(), path).into());
                self.app.notice = Some(Notice::news("Reading your hands…"));
            }
            Task::ReadHistoryAgain => {
                self.store.extend_history();
                self.app.history_job = history_job(&self.library, &self.store);
                self.app.cx.practice.discard_record();
            }
            Task::ExportRanges(ranges) => {
                let path = self.library.export_ranges(self.store.name(), &ranges)?;
                self.app.notice = Some(Notice::news(format!("Exported to {}", path.display())));
            }
        }
        Ok(())
    }

    fn autosave(&mut self) {
        let problem = self.save().err();
        if let Some(problem) = problem.as_ref().filter(|_| self.app.save_problem.is_none()) {
            self.app.notice = Some(Notice::problem(format!(
                "Play goes on, and will be saved when it can be: {problem}"
            )));
        }
        self.app.save_problem = problem.as_ref().map(Notice::unsaved);
    }

    fn save(&mut self) -> Result<(), StorageError> {
        let practice = &mut self.app.cx.practice;
        if self.saved.as_ref() != Some(practice.session()) {
            self.store.save(practice.session())?;
            practice.mark_recorded();
            self.saved = Some(practice.session().clone());
        }
        Ok(())
    }

    /// Chooses a fuzzy system, and reads it.
    /// A file that cannot be read stays chosen, since it may be back at the next start.
    fn use_system(&mut self, choice: SystemChoice) {
        let practice = &mut self.app.cx.practice;
        let problem = match read_advisor(&choice) {
            Ok(advisor) => {
                practice.advisor = advisor;
                practice
                    .advisor
                    .warnings()
                    .first()
                    .map(|warning| format!("{choice}: {warning}"))
            }
            Err(problem) => Some(format!(
                "{problem}. The quiz uses '{}' for now.",
                practice.advisor.name()
            )),
        };
        if let Some(problem) = problem {
            self.app.notice = Some(Notice::problem(problem));
        }
        let mut settings = practice.session().settings.clone();
        settings.quiz.choose_system(choice);
        practice.change(settings);
        practice.catch_up(&self.app.cx.results, self.app.cx.now.date);
    }
}
