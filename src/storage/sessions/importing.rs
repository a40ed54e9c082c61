//! Importing hand histories into a session, a batch at a time.
//!
//! A graded decision is recognised by its line in the journal, so running an interrupted import
//! again repeats nothing.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};

use jiff::Timestamp;

use super::hand_list::HandList;
use super::pool::{add_observed_hands, observed_hands};
use crate::poker::history::{HandResult, Prizes};
use crate::storage::{DataFolder, HistoryFiles, SessionName, StorageError};
use crate::training::Decision;
use crate::training::coach::{HandFilter, RealHands};
use crate::training::poker::{Import, ImportSummary, KnownHands, UnreadFile};

/// How many hands the reading may get ahead of the grading.
const READ_AHEAD: usize = 256;

/// What to import. With no paths, only the grades by version 0.1 are brought up to date.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct ImportRequest {
    pub paths: Vec<PathBuf>,
    /// The player's name, for the files that do not say whose they are.
    pub hero_name: Option<String>,
    pub prizes: Option<Prizes>,
}

/// An import under way. Its files are read on a thread of their own, which ends when this is dropped.
#[derive(Debug)]
pub struct Importer {
    import: Import,
    hands: Receiver<HandResult>,
    /// The thread gives the files that had no usable hand. It is `None` once it has ended.
    reading: Option<JoinHandle<Vec<UnreadFile>>>,
    hands_in_all: u64,
    hands_taken: u64,
}

impl Importer {
    pub const fn summary(&self) -> &ImportSummary {
        &self.import.summary
    }

    /// The fraction of the files' hands that have been dealt with.
    pub fn progress(&self) -> f64 {
        (self.hands_taken as f64 / self.hands_in_all.max(1) as f64).min(1.0)
    }

    /// Takes hands until there is a batch of decisions to grade, or the files end.
    fn fill_batch(&mut self) {
        while !self.import.has_full_batch() {
            let Ok(hand) = self.hands.recv() else {
                return self.finish_reading();
            };
            self.hands_taken += 1;
            self.import.add(hand);
        }
    }

    fn finish_reading(&mut self) {
        if let Some(reading) = self.reading.take() {
            let unread = reading.join();
            self.import.summary.unread_files =
                unread.unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            self.import.add_outdated();
        }
    }
}

impl DataFolder {
    /// Starts an import into a session. Fails if one of its paths cannot be found.
    pub fn begin_import(
        &self,
        name: &SessionName,
        request: &ImportRequest,
    ) -> Result<Importer, StorageError> {
        let files = HistoryFiles::find(&request.paths, request.hero_name.clone())?;
        let folder = self.existing_session_folder(name)?;

        let mut known_hands = KnownHands::new(HandList::ungraded(&folder).read());
        for hand in observed_hands(&folder) {
            known_hands.add_observed(&hand);
        }
        self.for_each_decision(name, |decision| {
            known_hands.add(decision);
            Ok::<_, StorageError>(())
        })?;

        // Reading is so much quicker than grading that the hands can be counted first.
        let mut hands_in_all = 0;
        files.read(|_, _| {
            hands_in_all += 1;
            Ok::<_, StorageError>(())
        })?;

        let (sender, hands) = mpsc::sync_channel(READ_AHEAD);
        let read = move || {
            files
                .read(|_, hand| sender.send(hand).map_err(drop))
                .unwrap_or_default()
        };
        Ok(Importer {
            import: Import::new(known_hands, request.prizes),
            hands,
            reading: Some(thread::spawn(read)),
            hands_in_all,
            hands_taken: 0,
        })
    }

    /// Grades an import's next decisions, which the caller must add to the session. Returns `None` once
    /// there are no more.
    ///
    /// It also adds to the session's lists of ungraded, withdrawn and observed hands.
    pub fn import_batch(
        &self,
        name: &SessionName,
        importer: &mut Importer,
        now: Timestamp,
    ) -> Result<Option<Vec<Decision>>, StorageError> {
        importer.fill_batch();

        let import = &mut importer.import;
        let folder = self.existing_session_folder(name)?;
        HandList::ungraded(&folder).append(&std::mem::take(&mut import.ungraded_names))?;
        HandList::withdrawn(&folder).append(&std::mem::take(&mut import.withdrawn_names))?;
        add_observed_hands(&folder, &std::mem::take(&mut import.observed_hands))?;
        Ok(import.grade_batch(now))
    }

    /// The statistics of a session's imported hands that pass a filter.
    pub fn real_hands(
        &self,
        name: &SessionName,
        filter: HandFilter,
    ) -> Result<RealHands, StorageError> {
        let mut real_hands = RealHands::default();
        self.for_each_decision(name, |decision| {
            real_hands.add_if_matching(decision, filter);
            Ok::<_, StorageError>(())
        })?;
        Ok(real_hands)
    }
}
