//! Carries out what the app asks for, and saves the session after every change.

use std::ops::ControlFlow;
use std::path::{self, Path};

use jiff::Timestamp;

use super::app::{App, Notice};
use super::dialogs::Dialog;
use super::event::{Effect, Event, SessionTask};
use super::jobs::Job;
use crate::random::Seed;
use crate::storage::{Library, StorageError, Store, read_advisor, read_blackjack_file, read_playbook};
use crate::training::coach::Sitting;
use crate::training::{Session, SystemChoice};

/// A file's path is saved, so it must not depend on the folder that the trainer started in.
pub fn anchored(choice: SystemChoice) -> SystemChoice {
    match choice {
        SystemChoice::File(path) => SystemChoice::File(path::absolute(&path).unwrap_or(path)),
        built_in @ SystemChoice::BuiltIn(_) => built_in,
    }
}

#[derive(Debug)]
pub struct Runtime {
    pub app: App,
    library: Library,
    store: Store,
    /// The session as the files have it.
    saved: Option<Session>,
    /// How many of the session's unrecorded decisions the coach has been told of.
    noted: usize,
    pub sitting: Sitting,
}

impl Runtime {
    pub fn new(library: Library, store: Store, session: Session, now: Timestamp) -> Self {
        let app = App::new(store.name().clone(), session, store.history(), now);
        let mut runtime = Self { app, library, store, saved: None, noted: 0, sitting: Sitting::default() };
        runtime.settle_in();
        runtime
    }

    fn settle_in(&mut self) {
        self.noted = self.app.session.unrecorded.len();
        self.use_system(self.app.session.settings.quiz.system.clone());
        self.autosave();
        // Only the choice of session at the next start depends on this, and a failed save is shown already.
        let _best_effort = self.library.make_current(self.store.name());
    }

    /// Saving comes before drawing, so whatever the screen shows is already on disk.
    pub fn handle(&mut self, event: Event, now: Timestamp) -> ControlFlow<()> {
        let outcome = match self.app.update(event, now) {
            None => Ok(()),
            Some(Effect::Quit) => return ControlFlow::Break(()),
            Some(Effect::UseSystem(choice)) => {
                self.use_system(choice);
                Ok(())
            }
            Some(Effect::LoadFile(path)) => self.load_file(&path),
            Some(Effect::ListSessions) => {
                self.library.list().map(|sessions| self.app.show_sessions(sessions, self.store.name()))
            }
            Some(Effect::Manage(task)) => self.manage(task),
        };
        if let Err(problem) = outcome {
            self.app.notice = Some(Notice::problem(problem));
        }
        while let Some(job) = self.app.overdue_job() {
            self.app.update(Event::Finished(job.clone().into(), job.run().into()), now);
        }
        self.autosave();
        ControlFlow::Continue(())
    }

    pub fn close(&mut self) -> Result<(), StorageError> {
        self.app.session.grade_now();
        self.save()
    }

    fn autosave(&mut self) {
        let problem = self.save().err();
        if let Some(problem) = problem.as_ref().filter(|_| self.app.save_problem.is_none()) {
            self.app.notice =
                Some(Notice::problem(format!("Play goes on, and will be saved when it can be: {problem}")));
        }
        self.app.save_problem = problem.as_ref().map(Notice::unsaved);
    }

    fn save(&mut self) -> Result<(), StorageError> {
        while let Some(decision) = self.app.session.unrecorded.get(self.noted).cloned() {
            self.app.learn_from(&decision);
            self.sitting.add(&decision);
            self.noted += 1;
        }
        if self.saved.as_ref() != Some(&self.app.session) {
            self.store.save(&mut self.app.session)?;
            self.noted = 0;
            self.saved = Some(self.app.session.clone());
        }
        Ok(())
    }

    /// A file that cannot be read stays chosen, since it may be back at the next start.
    fn use_system(&mut self, choice: SystemChoice) {
        match read_advisor(&choice) {
            Ok(advisor) => {
                self.app.notice =
                    advisor.warnings().first().map(|warning| Notice::problem(format!("{choice}: {warning}")));
                self.app.advisor = advisor;
            }
            Err(problem) => {
                self.app.notice =
                    Some(Notice::problem(format!("{problem}. The quiz uses '{}' for now.", self.app.advisor.name())));
            }
        }
        self.app.session.settings.quiz.choose_system(choice);
    }

    fn load_file(&mut self, typed: &Path) -> Result<(), StorageError> {
        let Some(Dialog::Settings(dialog)) = &mut self.app.dialog else { return Ok(()) };
        // No shell has seen this path.
        let in_home = typed.strip_prefix("~").ok().zip(std::env::home_dir()).map(|(rest, home)| home.join(rest));
        let path = in_home.unwrap_or_else(|| typed.to_owned());
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("ron") => dialog.take_file(read_blackjack_file(&path)?),
            Some("fis") => {
                let choice = anchored(SystemChoice::File(path));
                read_advisor(&choice)?;
                dialog.take_system(choice);
            }
            _ => dialog.take_ranges(read_playbook(&path)?),
        }
        Ok(())
    }

    fn manage(&mut self, task: SessionTask) -> Result<(), StorageError> {
        let (selected, news) = match task {
            SessionTask::Create(name) => {
                self.close()?;
                let mut session = Session::new(self.app.session.chosen_rules(), Seed::fresh());
                session.settings = self.app.session.settings.clone();
                session.next_question();
                session.table.other_seats = self.app.session.table.other_seats;
                let store = self.library.create(&name, &mut session)?;
                self.enter(store, session);
                return Ok(());
            }
            SessionTask::Switch(name) => {
                self.close()?;
                let (store, session) = self.library.open(&name)?;
                self.enter(store, session.ok_or(StorageError::Missing(name))?);
                return Ok(());
            }
            SessionTask::Rename(from, to) => {
                self.library.rename(&from, &to, Some(&mut self.store))?;
                self.app.name = self.store.name().clone();
                self.app.coach.journal_moved(&self.store.history());
                (to.clone(), format!("'{from}' is now '{to}'."))
            }
            SessionTask::Delete(name) => {
                let place = self.library.delete(&name)?;
                (self.app.name.clone(), format!("Moved '{name}' to {}", place.display()))
            }
            SessionTask::Export(name, format) => {
                self.app.exports.push(Job::Export(self.library.clone(), name.clone(), format));
                (name, "Exporting…".into())
            }
        };
        self.app.show_sessions(self.library.list()?, &selected);
        self.app.notice = Some(Notice::news(news));
        Ok(())
    }

    fn enter(&mut self, store: Store, session: Session) {
        let exports = std::mem::take(&mut self.app.exports);
        self.app = App::new(store.name().clone(), session, store.history(), self.app.now);
        self.app.exports = exports;
        (self.store, self.saved) = (store, None);
        self.settle_in();
    }
}
