//! The imports that the player has asked for, and the job that grades their hands a batch at a time.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use jiff::Timestamp;

use super::{JobKind, Work};
use crate::storage::{
    DataFolder, ImportRequest, Importer, SessionName, StorageError, WatchedFolder,
};
use crate::training::Decision;
use crate::training::poker::ImportSummary;

/// A session's imports. They run one after the other, so each knows what those before it have added.
#[derive(Debug, Default)]
pub struct Imports {
    queue: VecDeque<QueuedImport>,
    /// The fraction of the first in the queue that is done.
    progress: f64,
    /// How many have ended since the trainer started.
    pub ended: u32,
    /// What the latest import that the player was told of has found.
    pub last_summary: Option<ImportSummary>,
    pub watched_folders: Vec<WatchedFolder>,
    /// The sites' folders on this machine.
    pub site_folders: Vec<PathBuf>,
}

#[derive(Debug, Clone)]
struct QueuedImport {
    request: ImportRequest,
    /// Whether it was started without being asked for, so that it is mentioned only if it finds something.
    is_automatic: bool,
    /// It is `None` until the first batch.
    importer: Arc<Mutex<Option<Importer>>>,
    batches_done: u64,
}

impl Imports {
    pub fn add(&mut self, request: ImportRequest) {
        self.push(request, false);
    }

    pub fn add_automatic(&mut self, request: ImportRequest) {
        self.push(request, true);
    }

    fn push(&mut self, request: ImportRequest, is_automatic: bool) {
        self.queue.push_back(QueuedImport {
            request,
            is_automatic,
            importer: Arc::default(),
            batches_done: 0,
        });
    }

    /// The fraction that is done of the import under way, if there is one.
    pub fn progress(&self) -> Option<f64> {
        self.queue.front().map(|_| self.progress)
    }

    /// Whether an import that the player asked for has not finished.
    pub fn has_unfinished_request(&self) -> bool {
        self.queue.iter().any(|import| !import.is_automatic)
    }

    pub fn next_job(
        &self,
        data_folder: &DataFolder,
        name: &SessionName,
        now: Timestamp,
    ) -> Option<GradeBatch> {
        Some(GradeBatch {
            import: self.queue.front()?.clone(),
            data_folder: data_folder.clone(),
            name: name.clone(),
            now,
        })
    }

    pub fn finish_batch(&mut self, progress: f64) {
        self.progress = progress;
        if let Some(import) = self.queue.front_mut() {
            import.batches_done += 1;
        }
    }

    /// Ends the import under way. Returns whether the player asked for it.
    pub fn finish_import(&mut self) -> bool {
        self.progress = 0.0;
        self.ended += 1;
        self.queue
            .pop_front()
            .is_some_and(|import| !import.is_automatic)
    }
}

/// Grades the next hands of an import.
#[derive(Debug, Clone)]
pub struct GradeBatch {
    import: QueuedImport,
    data_folder: DataFolder,
    name: SessionName,
    now: Timestamp,
}

#[derive(Debug)]
pub enum ImportStep {
    Graded {
        decisions: Vec<Decision>,
        progress: f64,
    },
    Finished(ImportSummary),
}

impl PartialEq for GradeBatch {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.import.importer, &other.import.importer)
            && self.import.batches_done == other.import.batches_done
    }
}

impl Work for GradeBatch {
    type Output = Result<ImportStep, StorageError>;
    const KIND: JobKind = JobKind::OneOff;

    fn run(&self) -> Self::Output {
        let mut slot = self
            .import
            .importer
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let importer = match &mut *slot {
            Some(importer) => importer,
            None => slot.insert(
                self.data_folder
                    .begin_import(&self.name, &self.import.request)?,
            ),
        };

        let batch = self
            .data_folder
            .import_batch(&self.name, importer, self.now)?;
        Ok(match batch {
            Some(decisions) => ImportStep::Graded {
                decisions,
                progress: importer.progress(),
            },
            None => ImportStep::Finished(importer.summary().clone()),
        })
    }
}
