//! The data folder, which holds everything that upcard saves for a player.
//!
//! | Path               | Contents                                   |
//! |--------------------|--------------------------------------------|
//! | `sessions/`        | A folder for each training session         |
//! | `deleted/`         | The folders of deleted sessions            |
//! | `exports/`         | Exported decisions and ranges              |
//! | `locks/`           | A lock file for each session               |
//! | `last-session.txt` | The name of the session that was used last |

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use super::lock::Lock;
use super::{snapshot, store};
use crate::sorting::SharedSort;
use crate::storage::export::{Export, Format};
use crate::storage::files::{MEBIBYTE, text_file};
use crate::storage::journal::DuplicateFilter;
use crate::storage::repair::{repair, salvage};
use crate::storage::{DamageReport, RepairReport, SessionName, SessionStore, StorageError};
use crate::training::{Decision, Session};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DataFolder {
    root: PathBuf,
}

/// One row of a list of sessions.
#[derive(Debug)]
pub struct SessionListing {
    pub name: SessionName,
    /// The session, or why its snapshot cannot be read.
    pub session: Result<Session, StorageError>,
}

impl DataFolder {
    /// Where the player may keep their own classifier of opponents.
    pub(super) fn classifier_path(&self) -> PathBuf {
        self.root.join("styles.fis")
    }

    /// Uses `folder` if one is given, and otherwise the platform's data folder, if there is one.
    pub fn new(folder: Option<PathBuf>) -> Result<Self, StorageError> {
        if let Some(root) = folder {
            return Ok(Self { root });
        }

        let platform = ProjectDirs::from("", "", "upcard").ok_or(StorageError::NoDataFolder)?;
        Ok(Self {
            root: platform.data_dir().to_owned(),
        })
    }

    /// Returns every session, in alphabetical order.
    pub fn list(&self) -> Result<Vec<SessionListing>, StorageError> {
        let mut listings = Vec::new();
        for name in self.session_names()? {
            let snapshot = snapshot::read(&self.session_folder(&name));
            let session = snapshot.map(|snapshot| snapshot.session);
            listings.push(SessionListing { name, session });
        }
        Ok(listings)
    }

    /// Returns the name of the session that was used last. Failing that, it is the first session in
    /// alphabetical order, or the default name if there are none.
    pub fn current(&self) -> Result<SessionName, StorageError> {
        let last_used = self.read_last_used();
        let names = self.session_names()?;

        if let Some(name) = last_used
            && names.contains(&name)
        {
            return Ok(name);
        }
        Ok(names.into_iter().next().unwrap_or_default())
    }

    /// Records an existing session as the one that was used last.
    pub fn make_current(&self, name: &SessionName) -> Result<(), StorageError> {
        let name = self.find_existing(name)?;
        text_file::replace(&self.last_used_path(), &format!("{name}\n"))
    }

    /// Locks a session and loads it. The session is `None` if nothing is saved under the name yet.
    pub fn open(
        &self,
        name: &SessionName,
    ) -> Result<(SessionStore, Option<Session>), StorageError> {
        let name = self.find(name)?.unwrap_or_else(|| name.clone());
        let lock = match self.lock(&name) {
            Ok(lock) => lock,
            // The player can play even if the disk cannot be written. Each save tries the lock
            // again.
            Err(StorageError::Write { .. }) => Lock::new(&self.root, &name),
            Err(error) => return Err(error),
        };

        let folder = self.session_folder(&name);
        SessionStore::open(name, folder, lock)
    }

    /// Saves a new session. Fails if the name is taken.
    pub fn create(
        &self,
        name: &SessionName,
        session: &Session,
    ) -> Result<SessionStore, StorageError> {
        if let Some(taken) = self.find(name)? {
            return Err(StorageError::NameTaken(taken));
        }

        let (mut store, _) = self.open(name)?;
        store.save(session)?;
        Ok(store)
    }

    /// Renames a session. `open_store` is the session that this process has open, if any, which may
    /// be the one that is renamed.
    pub fn rename(
        &self,
        from: &SessionName,
        to: &SessionName,
        open_store: Option<&mut SessionStore>,
    ) -> Result<(), StorageError> {
        let from = self.find_existing(from)?;
        if let Some(taken) = self.find(to)?
            && taken != from
        {
            return Err(StorageError::NameTaken(taken));
        }
        let was_current = self.current()? == from;
        let renamed_store = open_store.filter(|store| *store.name() == from);

        // Both names are locked during the move. Names that differ only in case share one lock.
        let holds_old_lock = renamed_store
            .as_ref()
            .is_some_and(|store| store.is_locked());
        let _old_lock = if holds_old_lock {
            None
        } else {
            Some(self.lock(&from)?)
        };
        let new_lock = if to.eq_ignore_case(&from) {
            None
        } else {
            Some(self.lock(to)?)
        };

        let new_folder = self.session_folder(to);
        fs::rename(self.session_folder(&from), &new_folder)
            .map_err(StorageError::writing(&new_folder))?;

        if let Some(store) = renamed_store {
            store.follow_rename(to.clone(), new_folder, new_lock);
        }
        if was_current {
            self.make_current(to)?;
        }
        Ok(())
    }

    /// Moves a session into the `deleted` folder, from where it can be restored, and returns its
    /// new path.
    pub fn delete(&self, name: &SessionName) -> Result<PathBuf, StorageError> {
        let name = self.find_existing(name)?;
        let _lock = self.lock(&name)?;

        let destination = unused_path(&self.root.join("deleted"), &name, "")?;
        fs::rename(self.session_folder(&name), &destination)
            .map_err(StorageError::writing(&destination))?;
        Ok(destination)
    }

    /// Visits every readable decision that has not been replaced or withdrawn, oldest first.
    /// Returns a report of what could not be read.
    ///
    /// It takes no lock and writes nothing, so the session may be open in the trainer.
    pub fn for_each_decision<E: From<StorageError>>(
        &self,
        name: &SessionName,
        mut visit: impl FnMut(&Decision) -> Result<(), E>,
    ) -> Result<DamageReport, E> {
        let folder = self.existing_session_folder(name)?;

        let mut duplicates = DuplicateFilter::new(&folder);
        for_each_stored_decision(&folder, &mut |decision| {
            duplicates.register(decision);
            Ok::<_, E>(())
        })?;

        for_each_stored_decision(&folder, &mut |decision| {
            if duplicates.should_keep(decision) {
                visit(decision)?;
            }
            Ok(())
        })
    }

    #[cfg(test)]
    pub fn decisions(&self, name: &SessionName) -> Vec<Decision> {
        let mut decisions = Vec::new();
        self.for_each_decision(name, |decision| {
            decisions.push(decision.clone());
            Ok::<_, StorageError>(())
        })
        .unwrap();
        decisions
    }

    /// Reads a whole session, and reports any damage in it.
    pub fn check_for_damage(&self, name: &SessionName) -> Result<DamageReport, StorageError> {
        let folder = self.existing_session_folder(name)?;
        let (_, mut damage) = salvage(&folder, |_| Ok::<_, StorageError>(()))?;

        // Every decision in a journal may be readable, and yet the file may not be fit to append
        // to.
        if damage.problems.is_empty()
            && let Err(StorageError::Damaged { reason, .. }) = store::load(&folder)
        {
            let sentence = format!("journal.ron must be written again: {reason}.");
            damage.problems.push(sentence);
        }
        Ok(damage)
    }

    /// Repairs a session. Fails if any process has it open.
    pub fn repair(&self, name: &SessionName) -> Result<RepairReport, StorageError> {
        let name = self.find_existing(name)?;
        let _lock = self.lock(&name)?;

        let damage = self.check_for_damage(&name)?;
        repair(&self.session_folder(&name), damage)
    }

    /// Repairs the session that this process has open and has just saved, and loads it again.
    pub fn repair_open(
        &self,
        store: &mut SessionStore,
    ) -> Result<(RepairReport, Session), StorageError> {
        let damage = self.check_for_damage(store.name())?;
        let report = repair(&self.session_folder(store.name()), damage)?;
        let session = store.reload()?;
        Ok((report, session))
    }

    /// Writes a session's decisions to a new file in the `exports` folder. Returns its path, and a
    /// report of what could not be read.
    pub fn export(
        &self,
        name: &SessionName,
        format: Format,
    ) -> Result<(PathBuf, DamageReport), StorageError> {
        let path = unused_path(&self.root.join("exports"), name, &format!(".{format}"))?;
        let write_error = |cause| StorageError::writing(&path)(cause);

        // A draft is written first, so that quitting half-way leaves no file that looks complete.
        let draft = File::create(text_file::draft_of(&path)).map_err(write_error)?;
        let mut export = Export::new(format, &draft);
        let damage =
            self.for_each_decision(name, |decision| export.add(decision).map_err(write_error))?;
        export.finish().map_err(write_error)?;

        text_file::publish(draft, &path).map_err(write_error)?;
        Ok((path, damage))
    }

    /// Writes poker ranges to a new file in the `exports` folder, and returns its path.
    pub fn export_ranges(&self, name: &SessionName, ranges: &str) -> Result<PathBuf, StorageError> {
        let path = unused_path(&self.root.join("exports"), name, "-ranges.txt")?;
        text_file::replace(&path, ranges)?;
        Ok(path)
    }

    /// Returns the folder of the session with this name, in any letter case. Fails if there is
    /// none.
    pub(super) fn existing_session_folder(
        &self,
        name: &SessionName,
    ) -> Result<PathBuf, StorageError> {
        Ok(self.session_folder(&self.find_existing(name)?))
    }

    fn session_folder(&self, name: &SessionName) -> PathBuf {
        self.root.join("sessions").join(name.folder_name())
    }

    /// Returns the names of all sessions, in alphabetical order.
    fn session_names(&self) -> Result<Vec<SessionName>, StorageError> {
        let path = self.root.join("sessions");
        let entries = match fs::read_dir(&path) {
            Ok(entries) => entries,
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            Err(cause) => return Err(StorageError::Read { path, cause }),
        };

        let mut names: Vec<_> = entries
            .flatten()
            .filter(|entry| store::contains_session(&entry.path()))
            .filter_map(|entry| SessionName::from_folder_name(entry.file_name().to_str()?))
            .collect();
        names.order_by_key(|name| name.to_string().to_lowercase());
        Ok(names)
    }

    /// Looks for a session, ignoring letter case, and returns its name as it is spelt on disk.
    fn find(&self, name: &SessionName) -> Result<Option<SessionName>, StorageError> {
        let names = self.session_names()?;
        Ok(names.into_iter().find(|known| known.eq_ignore_case(name)))
    }

    /// Like [`find`](Self::find), but fails if there is no such session.
    fn find_existing(&self, name: &SessionName) -> Result<SessionName, StorageError> {
        self.find(name)?
            .ok_or_else(|| StorageError::NoSuchSession(name.clone()))
    }

    fn last_used_path(&self) -> PathBuf {
        self.root.join("last-session.txt")
    }

    fn read_last_used(&self) -> Option<SessionName> {
        let text = text_file::read(&self.last_used_path(), MEBIBYTE).ok()?;
        text.parse().ok()
    }

    fn lock(&self, name: &SessionName) -> Result<Lock, StorageError> {
        Lock::acquired(&self.root, name)
    }
}

/// Visits the decisions in the journal, and then those that are still only in the snapshot.
fn for_each_stored_decision<E: From<StorageError>>(
    folder: &Path,
    visit: &mut dyn FnMut(&Decision) -> Result<(), E>,
) -> Result<DamageReport, E> {
    let (session, damage) = salvage(folder, |entry| visit(&entry.decision))?;

    for decision in &session.unrecorded {
        visit(decision)?;
    }
    for attempt in &session.blackjack.ungraded {
        if let Ok(grade) = attempt.grade() {
            visit(&grade.decision())?;
        }
    }
    Ok(damage)
}

/// Creates `folder`, and returns a free path in it: the session's name, then `-2`, `-3` and so on
/// if that is needed, and then `suffix`.
fn unused_path(folder: &Path, name: &SessionName, suffix: &str) -> Result<PathBuf, StorageError> {
    fs::create_dir_all(folder).map_err(StorageError::writing(folder))?;

    let stem = name.folder_name();
    let mut path = folder.join(format!("{stem}{suffix}"));
    let mut number = 1_u32;
    while path.exists() {
        number += 1;
        path = folder.join(format!("{stem}-{number}{suffix}"));
    }
    Ok(path)
}
