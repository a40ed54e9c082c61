//! The save formats.
//!
//! A save has its own types, so that the rest of the program can change without changing the files.
//! Their names, and those of their fields and variants, are the format, and some are older than the
//! names used elsewhere. The exceptions are settings and whatever players also write in files of
//! their own. Those are saved as they are, so their spellings belong to every format, and a test
//! pins them.
//!
//! [`v3`] is the format that is written. It is format 2 with more optional fields, so its types read
//! both. [`v1`] is frozen, and turns into `v3` as it is read, so values are checked in one place.
//! [`common`] holds what is the same in all three.
//!
//! A type that has been released may gain a field with a default, and may change in no other way. A
//! release that adds fields takes a new version number, so that the release before it says that a
//! save is newer, and does not offer to repair it.

mod common;
mod damage;
mod formats;
mod v1;
mod v3;
mod writing;

pub use damage::Damage;
pub use formats::{
    LINE_STARTS, Snapshot, newer_line_version, read_line, read_snapshot, snapshot_version,
    upgraded_part, write_line, write_snapshot,
};
pub use v3::{VERSION, observed_hand_from_line, observed_hand_to_line};
