//! Files that only save time. Each is safe to delete, and is used only if it is whole and this very program made it.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::time::SystemTime;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::storage::files::MEBIBYTE;

/// The most bytes that are read, which is more than any cache takes.
const LARGEST: u64 = 512 * MEBIBYTE;

/// The program's size and date. Any other build may have another coach, or another model of poker.
fn program() -> Option<(u64, SystemTime)> {
    let program = fs::metadata(std::env::current_exe().ok()?).ok()?;
    Some((program.len(), program.modified().ok()?))
}

pub fn read<T: DeserializeOwned>(path: &Path) -> Option<T> {
    let mut bytes = Vec::new();
    File::open(path)
        .ok()?
        .take(LARGEST)
        .read_to_end(&mut bytes)
        .ok()?;
    let (body, _) = bytes
        .split_last_chunk()
        .filter(|(body, sum)| crc32fast::hash(body).to_le_bytes() == **sum)?;
    let (maker, contents) = postcard::take_from_bytes::<(u64, SystemTime)>(body).ok()?;
    (maker == program()?).then(|| postcard::from_bytes(contents).ok())?
}

/// Writes a cache, if it can. A write that is cut short fails its checksum, so it needs no draft.
pub fn write(path: &Path, contents: &impl Serialize) -> Option<()> {
    let mut bytes = postcard::to_stdvec(&(program()?, contents)).ok()?;
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    fs::write(path, bytes).ok()
}
