//! The format of a cache file.
//!
//! A file holds the id of the build that wrote it, then the contents, both encoded by postcard, and
//! then a CRC-32 of all that. It is used only if it is intact and this same build wrote it.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::time::SystemTime;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::storage::files::MEBIBYTE;

/// The most bytes that are read, which is more than any cache file takes.
const MAX_FILE_BYTES: u64 = 512 * MEBIBYTE;

/// Identifies a build by its executable file. Any other build may have a different coach, or a
/// different model of poker.
#[derive(PartialEq, Serialize, Deserialize)]
struct BuildId {
    size: u64,
    modified: SystemTime,
}

impl BuildId {
    fn current() -> Option<Self> {
        let executable = std::env::current_exe().ok()?;
        let metadata = fs::metadata(executable).ok()?;
        Some(Self {
            size: metadata.len(),
            modified: metadata.modified().ok()?,
        })
    }
}

/// Returns the contents of a cache file, or `None` if it is missing, damaged or from another build.
pub fn read<T: DeserializeOwned>(path: &Path) -> Option<T> {
    let file = File::open(path).ok()?;
    let mut bytes = Vec::new();
    file.take(MAX_FILE_BYTES).read_to_end(&mut bytes).ok()?;

    let (body, stored_checksum) = bytes.split_last_chunk()?;
    if checksum(body) != *stored_checksum {
        return None;
    }

    let (written_by, contents) = postcard::take_from_bytes::<BuildId>(body).ok()?;
    if written_by != BuildId::current()? {
        return None;
    }
    postcard::from_bytes(contents).ok()
}

/// Writes a cache file, and returns `None` if that fails.
///
/// The write need not be atomic, since a file that is cut short fails its checksum.
pub fn write(path: &Path, contents: &impl Serialize) -> Option<()> {
    let mut bytes = postcard::to_stdvec(&(BuildId::current()?, contents)).ok()?;
    bytes.extend(checksum(&bytes));
    fs::write(path, bytes).ok()
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    crc32fast::hash(bytes).to_le_bytes()
}
