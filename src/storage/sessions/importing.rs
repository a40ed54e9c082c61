//! Finding what is new to a session in some hand histories.
//!
//! A graded decision is known by its line in the journal, so an import that is cut short repeats nothing.

use super::hand_list::HandList;
use crate::poker::Payouts;
use crate::storage::{DataFolder, HistoryFiles, SessionName, StorageError};
use crate::training::poker::{Import, KnownHands};

impl DataFolder {
    pub fn plan_import(
        &self,
        name: &SessionName,
        files: &HistoryFiles,
        payouts: Option<Payouts>,
    ) -> Result<Import, StorageError> {
        let folder = self.folder(&self.existing(name)?);
        let passed_over = HandList::passed_over(&folder);
        let mut known = KnownHands::new(passed_over.read());
        self.each_decision(name, |decision| {
            known.add(decision);
            Ok::<_, StorageError>(())
        })?;

        let mut import = Import::new(payouts);
        import.unread = files.read(|_, hand| {
            import.add(hand, &mut known);
            Ok::<_, StorageError>(())
        })?;
        passed_over.append(&import.passed_over)?;
        HandList::withdrawn(&folder).append(&import.withdrawn)?;
        Ok(import)
    }
}
