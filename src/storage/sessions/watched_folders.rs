//! The folders of hand histories that a session looks in for new hands at each start.

use std::fs;
use std::path::{self, PathBuf};

use serde::{Deserialize, Serialize};

use super::ImportRequest;
use crate::storage::{DataFolder, SessionName, StorageError};

const FILE: &str = "folders.ron";

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct WatchedFolder {
    pub path: PathBuf,
    /// The player's own name, if they gave it.
    pub hero_name: Option<String>,
}

impl WatchedFolder {
    /// The import of its hands, unless the folder is not there just now.
    pub fn request(&self) -> Option<ImportRequest> {
        self.path.is_dir().then(|| ImportRequest {
            paths: vec![self.path.clone()],
            hero_name: self.hero_name.clone(),
            prizes: None,
        })
    }
}

impl DataFolder {
    /// A session's folders. An unreadable list counts as empty, and importing a folder adds it again.
    pub fn watched_folders(&self, name: &SessionName) -> Vec<WatchedFolder> {
        let Ok(folder) = self.existing_session_folder(name) else {
            return Vec::new();
        };
        let text = fs::read_to_string(folder.join(FILE)).unwrap_or_default();
        ron::from_str(&text).unwrap_or_default()
    }

    /// Remembers the folders of an import. One with prizes is left out, since they would be wrong for the
    /// next tournament that is saved there.
    pub fn watch_folders(
        &self,
        name: &SessionName,
        request: &ImportRequest,
    ) -> Result<(), StorageError> {
        let mut folders = self.watched_folders(name);
        let folders_before = folders.clone();

        for path in &request.paths {
            if request.prizes.is_none() && path.is_dir() && path.to_str().is_some() {
                let path = path::absolute(path).map_err(StorageError::reading(path))?;
                folders.retain(|folder| folder.path != path);
                folders.push(WatchedFolder {
                    path,
                    hero_name: request.hero_name.clone(),
                });
            }
        }
        if folders == folders_before {
            return Ok(());
        }
        self.write_watched_folders(name, &folders)
    }

    pub fn forget_folder(&self, name: &SessionName, path: &path::Path) -> Result<(), StorageError> {
        let mut folders = self.watched_folders(name);
        folders.retain(|folder| folder.path != path);
        self.write_watched_folders(name, &folders)
    }

    fn write_watched_folders(
        &self,
        name: &SessionName,
        folders: &[WatchedFolder],
    ) -> Result<(), StorageError> {
        let path = self.existing_session_folder(name)?.join(FILE);
        ron::to_string(folders)
            .map_err(std::io::Error::other)
            .and_then(|text| fs::write(&path, text))
            .map_err(StorageError::writing(&path))
    }
}
