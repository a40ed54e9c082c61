//! Finding what is new to a session in some hand histories.
//!
//! A graded decision is recognised by its line in the journal, so running an interrupted import
//! again repeats nothing.

use super::hand_list::HandList;
use crate::poker::Payouts;
use crate::storage::{DataFolder, HistoryFiles, SessionName, StorageError};
use crate::training::poker::{Import, KnownHands};

impl DataFolder {
    /// Reads the histories, and returns the decisions that the session has yet to grade.
    ///
    /// It also adds to the session's lists of ungraded and withdrawn hands.
    pub fn plan_import(
        &self,
        name: &SessionName,
        files: &HistoryFiles,
        payouts: Option<Payouts>,
    ) -> Result<Import, StorageError> {
        let folder = self.existing_session_folder(name)?;
        let ungraded_hands = HandList::ungraded(&folder);

        let mut known_hands = KnownHands::new(ungraded_hands.read());
        self.for_each_decision(name, |decision| {
            known_hands.add(decision);
            Ok::<_, StorageError>(())
        })?;

        let mut import = Import::new(payouts);
        import.unread_files = files.read(|_, hand| {
            import.add(hand, &mut known_hands);
            Ok::<_, StorageError>(())
        })?;

        ungraded_hands.append(&import.new_ungraded_names)?;
        HandList::withdrawn(&folder).append(&import.withdrawn)?;
        Ok(import)
    }
}
