//! The tasks that open, mend and manage training sessions.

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
    pub(super) fn show_sessions(&mut self, selected: &SessionName) -> Result<(), StorageError> {
        self.app.dialog = Some(Box::new(SessionList::new(self.library.list()?, selected)));
        Ok(())
    }

    pub(super) fn create(&mut self, name: &SessionName) -> Result<(), StorageError> {
        self.grade_and_save()?;
        let session = self.app.cx.session().with_same_options(Seed::fresh());
        self.store = self.library.create(name, &session)?;
        self.take_up_session(session);
        Ok(())
    }

    pub(super) fn switch(&mut self, name: &SessionName) -> Result<(), StorageError> {
        self.grade_and_save()?;
        match self.library.open(name) {
            Ok((store, Some(session))) => {
                self.store = store;
                self.take_up_session(session);
            }
            Ok((_, None)) => return Err(StorageError::Missing(name.clone())),
            Err(StorageError::Damaged { .. }) => {
                self.app.dialog = Some(Box::new(RepairOffer::new(
                    name.clone(),
                    self.library.examine(name)?,
                )));
            }
            Err(problem) => return Err(problem),
        }
        Ok(())
    }

    pub(super) fn repair(&mut self, name: &SessionName) -> Result<(), StorageError> {
        self.grade_and_save()?;
        let repair = if name == self.store.name() {
            let (repair, session) = self.library.repair_open(&mut self.store)?;
            self.take_up_session(session);
            repair
        } else {
            let repair = self.library.repair(name)?;
            self.switch(name)?;
            repair
        };
        let kept = counted(repair.findings.kept as u64, "decision");
        self.app
            .notice
            .get_or_insert(Notice::news(format!("'{name}' is mended, with {kept}.")));
        Ok(())
    }

    pub(super) fn rename(
        &mut self,
        from: &SessionName,
        to: &SessionName,
    ) -> Result<(), StorageError> {
        self.library.rename(from, to, Some(&mut self.store))?;
        self.app.cx.session_name = self.store.name().clone();
        self.app.history_job = history_job(&self.library, &self.store);
        self.app.notice = Some(Notice::news(format!("'{from}' is now '{to}'.")));
        self.show_sessions(to)
    }

    pub(super) fn delete(&mut self, name: &SessionName) -> Result<(), StorageError> {
        let place = self.library.delete(name)?;
        self.app.notice = Some(Notice::news(format!(
            "Moved '{name}' to {}",
            place.display()
        )));
        self.show_sessions(&self.store.name().clone())
    }

    pub(super) fn export(&mut self, name: SessionName, format: Format) {
        self.app
            .file_jobs
            .push(ExportHistory(self.library.clone(), name, format).into());
        self.app.notice = Some(Notice::news("Exporting…"));
    }

    /// Goes on in the session that the store now holds.
    fn take_up_session(&mut self, session: Session) {
        let was_importing = self.app.cx.practice.grading_queue().next_game().is_some();
        let old_name = self.app.cx.session_name.clone();
        let practice = Practice::new(session, self.app.cx.practice.run_summary().clone());
        let exports = std::mem::take(&mut self.app.file_jobs);
        let shelf = self.app.cx.results.cache().clone();
        self.app = new_app(
            &self.library,
            &self.store,
            practice,
            shelf,
            self.app.cx.run_lengths,
            self.app.cx.now,
        );
        (self.app.file_jobs, self.saved) = (exports, None);
        self.begin_session();
        if was_importing {
            self.app.notice = Some(Notice::import_stopped(&old_name));
        }
    }
}
