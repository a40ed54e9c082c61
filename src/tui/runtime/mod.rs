//! Carries out the app's tasks, and saves the session after every change.

mod console;
mod sessions;
mod terminal;

pub use console::Console;
#[cfg(test)]
pub use terminal::RawTerminal;

use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::app::App;
use super::canvas::Canvas;
use super::clock::Moment;
use super::context::{Context, RunLengths};
use super::input::Event;
use super::jobs::{Imports, JobResults, ReadHistory};
use super::notice::Notice;
use super::task::Task;
use super::{TerminalLimits, frame};
use crate::storage::{
    DataFolder, ImportRequest, SessionStore, SolutionCache, StorageError, read_advisor,
    site_folders,
};
use crate::training::coach::RunSummary;
use crate::training::poker::SystemChoice;
use crate::training::{Practice, Session};

/// How long to wait before a failed save is tried again.
const SAVE_RETRY_DELAY: Duration = Duration::from_secs(1);

/// The app together with its files. It knows nothing of the terminal, so tests can drive it.
#[derive(Debug)]
pub struct Runtime {
    pub app: App,
    data_folder: DataFolder,
    store: SessionStore,
    /// The session as it was last saved, so that an unchanged one is not written again.
    saved: Option<Session>,
}

fn new_app(
    data_folder: &DataFolder,
    store: &SessionStore,
    practice: Practice,
    cache: SolutionCache,
    run_lengths: RunLengths,
    now: Moment,
) -> App {
    let cx = Context {
        data_folder: data_folder.clone(),
        session_name: store.name().clone(),
        imports: Imports::default(),
        practice,
        results: JobResults::new(cache),
        run_lengths,
        now,
    };
    App::new(cx, history_job(data_folder, store))
}

fn history_job(data_folder: &DataFolder, store: &SessionStore) -> ReadHistory {
    ReadHistory(data_folder.clone(), store.name().clone(), store.history())
}

impl Runtime {
    pub fn new(
        data_folder: DataFolder,
        store: SessionStore,
        session: Session,
        cache: SolutionCache,
        run_lengths: RunLengths,
        now: Moment,
    ) -> Self {
        let practice = Practice::new(session, RunSummary::default());
        let app = new_app(&data_folder, &store, practice, cache, run_lengths, now);
        let mut runtime = Self {
            app,
            data_folder,
            store,
            saved: None,
        };
        runtime.begin_session();
        runtime
    }

    fn begin_session(&mut self) {
        let system = self.app.cx.session().settings.quiz.system.clone();
        self.use_fuzzy_system(system);
        self.catch_up();
        self.autosave();
        self.import_watched_folders();

        // A failure here only affects which session opens at the next start, and `autosave` has
        // already told the player if the disk cannot be written.
        let _ = self.data_folder.make_current(self.store.name());
    }

    /// Handles an event, and returns `Break` if the player has quit. It saves before the next frame
    /// is drawn, so whatever the screen shows is already on disk.
    pub fn handle(&mut self, event: Event, now: Moment) -> ControlFlow<()> {
        let tasks = self.app.update(event, now);
        let is_quitting = tasks.iter().any(|task| matches!(task, Task::Quit));

        for task in tasks {
            if let Err(error) = self.run_task(task) {
                self.app.notice = Some(Notice::error(error));
                break;
            }
        }

        while let Some(job) = self.app.overdue_job() {
            self.app.update(Event::Finished(job.run()), now);
        }
        self.autosave();

        if is_quitting {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    /// Draws a frame. If it shows help for a question, that fact is saved before the player can see
    /// the help.
    pub fn frame(&mut self, limits: TerminalLimits, window: Rect, now: Moment) -> Canvas {
        let mut canvas = frame::draw(&self.app, limits, window);
        self.app.note_frame(&mut canvas, now);

        if self.app.save_error.is_none() {
            self.autosave();
        }
        canvas
    }

    /// Returns when an event is next needed, by the app or to try a failed save again.
    pub fn deadline(&self) -> Option<Instant> {
        let app_deadline = self.app.deadline();
        if self.app.save_error.is_none() {
            return app_deadline;
        }

        let retry = self.app.cx.now.instant + SAVE_RETRY_DELAY;
        Some(app_deadline.map_or(retry, |deadline| deadline.min(retry)))
    }

    /// Grades the moves that are still waiting for a worker, and saves the session.
    pub fn grade_and_save(&mut self) -> Result<(), StorageError> {
        self.app.cx.practice.grade_moves_now();
        self.save()
    }

    fn run_task(&mut self, task: Task) -> Result<(), StorageError> {
        match task {
            Task::Quit => {}
            Task::RunNow(job) => self.app.pass_to_dialog(&job.run()),
            Task::UseFuzzySystem(choice) => self.use_fuzzy_system(choice),
            Task::ListSessions => self.show_sessions(&self.store.name().clone())?,
            Task::CreateSession(name) => self.create_session(&name)?,
            Task::SwitchSession(name) => self.switch_session(&name)?,
            Task::RepairSession(name) => self.repair_session(&name)?,
            Task::RenameSession(from, to) => self.rename_session(&from, &to)?,
            Task::DeleteSession(name) => self.delete_session(&name)?,
            Task::Export(name, format) => self.start_export(name, format),
            Task::ExportRanges(ranges) => self.export_ranges(&ranges)?,
            Task::FindSiteFolders => self.app.cx.imports.site_folders = site_folders(),
            Task::Import(request) => self.start_import(request)?,
            Task::ForgetFolder(path) => self.forget_folder(&path)?,
            Task::RebuildRecord => self.rebuild_record(),
        }
        Ok(())
    }

    fn export_ranges(&mut self, ranges: &str) -> Result<(), StorageError> {
        let path = self.data_folder.export_ranges(self.store.name(), ranges)?;
        self.app.notice = Some(Notice::info(format!("Exported to {}", path.display())));
        Ok(())
    }

    fn start_import(&mut self, request: ImportRequest) -> Result<(), StorageError> {
        self.app.cx.imports.add(request.clone());
        self.app.notice = Some(Notice::info("Reading your hands…"));
        self.data_folder
            .watch_folders(self.store.name(), &request)?;
        self.read_watched_folders();
        Ok(())
    }

    fn forget_folder(&mut self, path: &Path) -> Result<(), StorageError> {
        self.data_folder.forget_folder(self.store.name(), path)?;
        self.read_watched_folders();
        Ok(())
    }

    fn read_watched_folders(&mut self) {
        self.app.cx.imports.watched_folders = self.data_folder.watched_folders(self.store.name());
    }

    /// Looks for new hands in the folders that the player has imported before.
    fn import_watched_folders(&mut self) {
        self.read_watched_folders();
        let imports = &mut self.app.cx.imports;
        for folder in imports.watched_folders.clone() {
            if let Some(request) = folder.request() {
                imports.add_automatic(request);
            }
        }
    }

    /// Discards the player's record, which makes the app ask for the history to be read again.
    fn rebuild_record(&mut self) {
        self.store.extend_history();
        self.app.history_job = history_job(&self.data_folder, &self.store);
        self.app.cx.practice.discard_player_record();
    }

    /// Saves the session. A failure is shown in the header until a save succeeds, and the first of
    /// a run of failures is explained in a notice.
    fn autosave(&mut self) {
        let Err(error) = self.save() else {
            self.app.save_error = None;
            return;
        };

        if self.app.save_error.is_none() {
            let text = format!(
                "Your session could not be saved: {error}. You can play on, and upcard will keep trying."
            );
            self.app.notice = Some(Notice::error(text));
        }
        self.app.save_error = Some(Notice::unsaved(&error));
    }

    fn save(&mut self) -> Result<(), StorageError> {
        let practice = &mut self.app.cx.practice;
        if self.saved.as_ref() == Some(practice.session()) {
            return Ok(());
        }

        self.store.save(practice.session())?;
        practice.mark_recorded();
        self.saved = Some(practice.session().clone());
        Ok(())
    }

    /// Reads a fuzzy system, and makes it the quiz's advisor. A file that cannot be read stays
    /// chosen in the settings, since it may be back at the next start.
    fn use_fuzzy_system(&mut self, choice: SystemChoice) {
        let practice = &mut self.app.cx.practice;

        match read_advisor(&choice) {
            Ok(advisor) => {
                if let Some(warning) = advisor.warnings().first() {
                    self.app.notice = Some(Notice::error(format!("{choice}: {warning}")));
                }
                practice.advisor = advisor;
            }
            Err(error) => {
                let fallback = practice.advisor.name();
                let text = format!("{error}. The quiz uses '{fallback}' for now.");
                self.app.notice = Some(Notice::error(text));
            }
        }

        let mut settings = practice.session().settings.clone();
        settings.quiz.choose_system(choice);
        practice.change(settings);
        self.catch_up();
    }

    fn catch_up(&mut self) {
        let cx = &mut self.app.cx;
        cx.practice.catch_up(&cx.results, cx.now.date);
    }
}
