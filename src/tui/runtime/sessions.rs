//! The tasks that open, repair and manage training sessions.

use super::{Runtime, history_job, new_app};
use crate::random::Seed;
use crate::storage::export::Format;
use crate::storage::{SessionName, StorageError};
use crate::text::counted;
use crate::training::{Practice, Session};
use crate::tui::dialogs::{RepairOffer, SessionList};
use crate::tui::jobs::ExportHistory;
use crate::tui::notice::Notice;

impl Runtime {
    /// Opens the list of sessions, with one of them selected.
    pub(super) fn show_sessions(&mut self, selected: &SessionName) -> Result<(), StorageError> {
        let sessions = self.data_folder.list()?;
        self.app.dialog = Some(Box::new(SessionList::new(sessions, selected)));
        Ok(())
    }

    /// Creates a session with the options of the current one, and switches to it.
    pub(super) fn create_session(&mut self, name: &SessionName) -> Result<(), StorageError> {
        self.grade_and_save()?;

        let session = self.app.cx.session().with_same_options(Seed::fresh());
        self.store = self.data_folder.create(name, &session)?;
        self.restart_app(session);
        Ok(())
    }

    /// Switches to another session, or offers to repair it if it is damaged.
    pub(super) fn switch_session(&mut self, name: &SessionName) -> Result<(), StorageError> {
        self.grade_and_save()?;

        match self.data_folder.open(name) {
            Ok((store, Some(session))) => {
                self.store = store;
                self.restart_app(session);
                Ok(())
            }
            Ok((_, None)) => Err(StorageError::NoSuchSession(name.clone())),
            Err(StorageError::Damaged { .. }) => {
                let damage = self.data_folder.check_for_damage(name)?;
                self.app.dialog = Some(Box::new(RepairOffer::new(name.clone(), damage)));
                Ok(())
            }
            Err(error) => Err(error),
        }
    }

    /// Repairs a session, which may be the open one, and continues in it.
    pub(super) fn repair_session(&mut self, name: &SessionName) -> Result<(), StorageError> {
        self.grade_and_save()?;

        let repair = if name == self.store.name() {
            let (repair, session) = self.data_folder.repair_open(&mut self.store)?;
            self.restart_app(session);
            repair
        } else {
            let repair = self.data_folder.repair(name)?;
            self.switch_session(name)?;
            repair
        };

        // A problem that came up while the session was opened matters more than this news.
        if self.app.notice.is_none() {
            let kept = counted(repair.damage.readable_decisions as u64, "decision");
            self.app.notice = Some(Notice::info(format!("'{name}' is repaired, with {kept}.")));
        }
        Ok(())
    }

    pub(super) fn rename_session(
        &mut self,
        from: &SessionName,
        to: &SessionName,
    ) -> Result<(), StorageError> {
        self.data_folder.rename(from, to, Some(&mut self.store))?;

        // The session that was renamed may be the open one.
        self.app.cx.session_name = self.store.name().clone();
        self.app.history_job = history_job(&self.data_folder, &self.store);

        self.app.notice = Some(Notice::info(format!("'{from}' is now '{to}'.")));
        self.show_sessions(to)
    }

    pub(super) fn delete_session(&mut self, name: &SessionName) -> Result<(), StorageError> {
        let moved_to = self.data_folder.delete(name)?;

        let text = format!("Moved '{name}' to {}", moved_to.display());
        self.app.notice = Some(Notice::info(text));
        self.show_sessions(&self.store.name().clone())
    }

    pub(super) fn start_export(&mut self, name: SessionName, format: Format) {
        let work = ExportHistory(self.data_folder.clone(), name, format);
        self.app.file_jobs.push(work.into());
        self.app.notice = Some(Notice::info("Exporting…"));
    }

    /// Replaces the app with a new one for `session`, which must be the one in `self.store`. The
    /// summary of this run and any unfinished file jobs carry over.
    fn restart_app(&mut self, session: Session) {
        let file_jobs = std::mem::take(&mut self.app.file_jobs);
        let old = &self.app.cx;
        let old_name = old.session_name.clone();
        let was_importing = old.imports.has_unfinished_request();

        self.app = new_app(
            &self.data_folder,
            &self.store,
            Practice::new(session, old.practice.run_summary().clone()),
            old.results.cache().clone(),
            old.run_lengths,
            old.now,
        );
        self.app.file_jobs = file_jobs;
        self.saved = None;
        self.begin_session();

        if was_importing {
            self.app.notice = Some(Notice::import_stopped(&old_name));
        }
    }
}
