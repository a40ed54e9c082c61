//! The data folder: a folder for each training session.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use super::lock::Lock;
use super::{snapshot, store};
use crate::storage::export::{Export, Format};
use crate::storage::files::{MEBIBYTE, text_file};
use crate::storage::journal::Copies;
use crate::storage::repair::{repair, salvage};
use crate::storage::{Findings, Repair, SessionName, SessionStore, StorageError};
use crate::training::{Decision, Session};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DataFolder {
    root: PathBuf,
}

/// A session as a list shows it.
#[derive(Debug)]
pub struct Listing {
    pub name: SessionName,
    pub session: Result<Session, StorageError>,
}

impl DataFolder {
    /// The library in `folder`, or else in the platform's data folder.
    pub fn at(folder: Option<PathBuf>) -> Result<Self, StorageError> {
        let usual = || Some(ProjectDirs::from("", "", "upcard")?.data_dir().to_owned());
        folder
            .or_else(usual)
            .map(|root| Self { root })
            .ok_or(StorageError::NoDataFolder)
    }

    pub(super) fn folder(&self, name: &SessionName) -> PathBuf {
        self.root.join("sessions").join(name.folder())
    }

    fn last_used_file(&self) -> PathBuf {
        self.root.join("last-session.txt")
    }

    fn names(&self) -> Result<Vec<SessionName>, StorageError> {
        let path = self.root.join("sessions");
        let entries = match fs::read_dir(&path) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.map_err(StorageError::reading(&path))?,
        };
        let folders = entries
            .flatten()
            .filter(|entry| store::holds_a_session(&entry.path()));
        let mut names: Vec<_> = folders
            .filter_map(|entry| SessionName::from_folder(entry.file_name().to_str()?))
            .collect();
        names.sort_by_key(|name| name.to_string().to_lowercase());
        Ok(names)
    }

    /// The session of this name, as it is spelt on disk.
    fn find(&self, name: &SessionName) -> Result<Option<SessionName>, StorageError> {
        Ok(self
            .names()?
            .into_iter()
            .find(|known| known.is_same_as(name)))
    }

    pub(super) fn existing(&self, name: &SessionName) -> Result<SessionName, StorageError> {
        self.find(name)?
            .ok_or_else(|| StorageError::Missing(name.clone()))
    }

    pub fn list(&self) -> Result<Vec<Listing>, StorageError> {
        let listing = |name| Listing {
            session: snapshot::read(&self.folder(&name)).map(|snapshot| snapshot.session),
            name,
        };
        Ok(self.names()?.into_iter().map(listing).collect())
    }

    /// The session used last, or else any there is, or else the name for a first one.
    pub fn current(&self) -> Result<SessionName, StorageError> {
        let last = text_file::read(&self.last_used_file(), MEBIBYTE)
            .ok()
            .and_then(|text| text.parse().ok());
        let mut names = self.names()?.into_iter();
        Ok(names
            .clone()
            .find(|name| Some(name) == last.as_ref())
            .or_else(|| names.next())
            .unwrap_or_default())
    }

    pub fn make_current(&self, name: &SessionName) -> Result<(), StorageError> {
        text_file::replace(
            &self.last_used_file(),
            &format!("{}\n", self.existing(name)?),
        )
    }

    fn lock(&self, name: &SessionName) -> Result<Lock, StorageError> {
        Lock::held(&self.root, name)
    }

    /// Takes the session for this program alone. There is no session yet under a new name.
    pub fn open(
        &self,
        name: &SessionName,
    ) -> Result<(SessionStore, Option<Session>), StorageError> {
        let name = self.find(name)?.unwrap_or_else(|| name.clone());
        let lock = match self.lock(&name) {
            // A disk that cannot be written is no reason not to play. Each save will try again.
            Err(StorageError::Write { .. }) => Lock::new(&self.root, &name),
            lock => lock?,
        };
        let folder = self.folder(&name);
        SessionStore::open(name, folder, lock)
    }

    pub fn create(
        &self,
        name: &SessionName,
        session: &Session,
    ) -> Result<SessionStore, StorageError> {
        if let Some(taken) = self.find(name)? {
            return Err(StorageError::Taken(taken));
        }
        let (mut store, _) = self.open(name)?;
        store.save(session)?;
        Ok(store)
    }

    /// Renames a session. `open` is the session that this program holds, which may be the one renamed.
    pub fn rename(
        &self,
        from: &SessionName,
        to: &SessionName,
        open: Option<&mut SessionStore>,
    ) -> Result<(), StorageError> {
        let from = self.existing(from)?;
        if let Some(taken) = self.find(to)?.filter(|taken| *taken != from) {
            return Err(StorageError::Taken(taken));
        }
        let was_current = self.current()? == from;
        let open = open.filter(|store| *store.name() == from);
        let _old_lock = open
            .as_ref()
            .is_none_or(|store| !store.is_locked())
            .then(|| self.lock(&from))
            .transpose()?;
        let new_lock = (!to.is_same_as(&from)).then(|| self.lock(to)).transpose()?;
        fs::rename(self.folder(&from), self.folder(to))
            .map_err(StorageError::writing(&self.folder(to)))?;
        if let Some(store) = open {
            store.moved(to.clone(), self.folder(to), new_lock);
        }
        if was_current {
            self.make_current(to)
        } else {
            Ok(())
        }
    }

    /// Moves the session to the `deleted` folder, where it can be fetched back, and says where.
    pub fn delete(&self, name: &SessionName) -> Result<PathBuf, StorageError> {
        let name = self.existing(name)?;
        let _lock = self.lock(&name)?;
        let place = unused_path(&self.root.join("deleted"), &name, "")?;
        fs::rename(self.folder(&name), &place).map_err(StorageError::writing(&place))?;
        Ok(place)
    }

    /// Visits every decision that counts and can be read, oldest first, and says what cannot be read.
    ///
    /// It takes no lock and writes nothing, so the trainer may be open.
    pub fn each_decision<E: From<StorageError>>(
        &self,
        name: &SessionName,
        mut visit: impl FnMut(&Decision) -> Result<(), E>,
    ) -> Result<Findings, E> {
        let folder = self.folder(&self.existing(name)?);
        let mut copies = Copies::new(&folder);
        each_stored_decision(&folder, &mut |decision| {
            copies.note(decision);
            Ok::<_, E>(())
        })?;
        each_stored_decision(&folder, &mut |decision| {
            if copies.counts(decision) {
                visit(decision)
            } else {
                Ok(())
            }
        })
    }

    #[cfg(test)]
    pub fn history(&self, name: &SessionName) -> Vec<Decision> {
        let mut decisions = Vec::new();
        self.each_decision(name, |decision| {
            decisions.push(decision.clone());
            Ok::<_, StorageError>(())
        })
        .unwrap();
        decisions
    }

    /// Reads a session through, and says what is damaged in it.
    pub fn examine(&self, name: &SessionName) -> Result<Findings, StorageError> {
        let folder = self.folder(&self.existing(name)?);
        let (_, mut findings) = salvage(&folder, |_| Ok::<_, StorageError>(()))?;
        // All of a journal may be readable, and yet not in a form that can be added to.
        if findings.problems.is_empty()
            && let Err(StorageError::Damaged { problem, .. }) = store::load(&folder)
        {
            findings
                .problems
                .push(format!("journal.ron must be written again: {problem}."));
        }
        Ok(findings)
    }

    /// Mends a session that no one has open.
    pub fn repair(&self, name: &SessionName) -> Result<Repair, StorageError> {
        let name = self.existing(name)?;
        let _lock = self.lock(&name)?;
        repair(&self.folder(&name), self.examine(&name)?)
    }

    /// Mends the session that this program holds and has just saved, and gives it as it then is.
    pub fn repair_open(&self, store: &mut SessionStore) -> Result<(Repair, Session), StorageError> {
        Ok((
            repair(&self.folder(store.name()), self.examine(store.name())?)?,
            store.reload()?,
        ))
    }

    /// Writes the history to a new file in the `exports` folder. It says where, and what could not be read.
    pub fn export(
        &self,
        name: &SessionName,
        format: Format,
    ) -> Result<(PathBuf, Findings), StorageError> {
        let path = unused_path(&self.root.join("exports"), name, &format!(".{format}"))?;
        let failed = || StorageError::writing(&path);
        // Quitting half-way must not leave a file that looks whole.
        let draft = File::create(text_file::draft_of(&path)).map_err(failed())?;
        let mut export = Export::new(format, &draft);
        let findings =
            self.each_decision(name, |decision| export.add(decision).map_err(failed()))?;
        export.finish().map_err(failed())?;
        text_file::publish(draft, &path).map_err(failed())?;
        Ok((path, findings))
    }

    /// Writes poker ranges to a new file among the exports.
    pub fn export_ranges(&self, name: &SessionName, ranges: &str) -> Result<PathBuf, StorageError> {
        let path = unused_path(&self.root.join("exports"), name, "-ranges.txt")?;
        text_file::replace(&path, ranges).map(|()| path)
    }
}

/// Visits the decisions in the journal, and then those that still wait in the snapshot.
fn each_stored_decision<E: From<StorageError>>(
    folder: &Path,
    visit: &mut dyn FnMut(&Decision) -> Result<(), E>,
) -> Result<Findings, E> {
    let (session, findings) = salvage(folder, |entry| visit(&entry.decision))?;
    for decision in &session.unrecorded {
        visit(decision)?;
    }
    for attempt in &session.blackjack.ungraded {
        if let Ok(grade) = attempt.grade() {
            visit(&grade.decision())?;
        }
    }
    Ok(findings)
}

fn unused_path(folder: &Path, name: &SessionName, suffix: &str) -> Result<PathBuf, StorageError> {
    fs::create_dir_all(folder).map_err(StorageError::writing(folder))?;
    let mut path = folder.join(name.folder() + suffix);
    for copy in 2_u32.. {
        if !path.exists() {
            break;
        }
        path = folder.join(format!("{}-{copy}{suffix}", name.folder()));
    }
    Ok(path)
}
