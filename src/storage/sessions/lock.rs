//! Keeping a second copy of the program out of a session.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use crate::storage::{SessionName, StorageError};

/// The lock on a session. Its file is outside the session's folder, so that it can be held while the folder moves.
#[derive(Debug)]
pub struct Lock {
    name: SessionName,
    folder: PathBuf,
    held: Option<File>,
}

impl Lock {
    /// A lock that is not yet held.
    pub fn new(root: &Path, name: &SessionName) -> Self {
        Self {
            name: name.clone(),
            folder: root.join("locks"),
            held: None,
        }
    }

    pub fn held(root: &Path, name: &SessionName) -> Result<Self, StorageError> {
        let mut lock = Self::new(root, name);
        lock.hold().map(|()| lock)
    }

    pub const fn is_held(&self) -> bool {
        self.held.is_some()
    }

    pub fn hold(&mut self) -> Result<(), StorageError> {
        let path = self
            .folder
            .join(self.name.folder().to_lowercase() + ".lock");
        // NFS grants an exclusive lock only on a file that is open for writing.
        let open = |()| {
            File::options()
                .write(true)
                .create(true)
                .truncate(false)
                .open(&path)
        };
        let file = fs::create_dir_all(&self.folder).and_then(open);
        let file = file.map_err(StorageError::writing(&path))?;
        match file.try_lock() {
            Ok(()) => self.held = Some(file),
            Err(TryLockError::WouldBlock) => return Err(StorageError::InUse(self.name.clone())),
            Err(TryLockError::Error(cause)) => return Err(StorageError::Write { path, cause }),
        }
        Ok(())
    }

    pub fn release(&mut self) {
        self.held = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lock_file_that_is_there_already_is_opened_for_writing_too() {
        let root = tempfile::TempDir::new().unwrap();
        for _ in 0..2 {
            let lock = Lock::held(root.path(), &SessionName::default()).unwrap();
            lock.held
                .unwrap()
                .set_len(0)
                .expect("it is read-only, which NFS would not lock");
        }
    }
}
