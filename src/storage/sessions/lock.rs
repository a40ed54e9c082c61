//! A file lock that keeps a second copy of the program out of a session.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use crate::storage::{SessionName, StorageError};

/// The lock on a session, which is released when it is dropped.
///
/// Its file is outside the session's folder, so that it can be held while the folder is moved.
#[derive(Debug)]
pub struct Lock {
    name: SessionName,
    folder: PathBuf,
    /// The open lock file, while the lock is held.
    file: Option<File>,
}

impl Lock {
    /// Makes a lock that is not yet held, for a session in the data folder at `root`.
    pub fn new(root: &Path, name: &SessionName) -> Self {
        Self {
            name: name.clone(),
            folder: root.join("locks"),
            file: None,
        }
    }

    /// Makes a lock and [acquires](Self::acquire) it.
    pub fn acquired(root: &Path, name: &SessionName) -> Result<Self, StorageError> {
        let mut lock = Self::new(root, name);
        lock.acquire()?;
        Ok(lock)
    }

    pub const fn is_held(&self) -> bool {
        self.file.is_some()
    }

    /// Takes the lock without waiting. Fails if it is held already, or its file cannot be written.
    pub fn acquire(&mut self) -> Result<(), StorageError> {
        let file_name = self.name.folder_name().to_lowercase() + ".lock";
        let path = self.folder.join(file_name);
        fs::create_dir_all(&self.folder).map_err(StorageError::writing(&path))?;

        // NFS grants an exclusive lock only on a file that is open for writing.
        let file = File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .open(&path)
            .map_err(StorageError::writing(&path))?;

        match file.try_lock() {
            Ok(()) => {
                self.file = Some(file);
                Ok(())
            }
            Err(TryLockError::WouldBlock) => Err(StorageError::InUse(self.name.clone())),
            Err(TryLockError::Error(cause)) => Err(StorageError::Write { path, cause }),
        }
    }

    pub fn release(&mut self) {
        self.file = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lock_file_that_is_there_already_is_opened_for_writing_too() {
        let root = tempfile::TempDir::new().unwrap();
        for _ in 0..2 {
            let lock = Lock::acquired(root.path(), &SessionName::default()).unwrap();
            lock.file
                .unwrap()
                .set_len(0)
                .expect("it is read-only, which NFS would not lock");
        }
    }
}
