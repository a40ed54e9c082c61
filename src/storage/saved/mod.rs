//! The save formats. Their types are apart from the live ones, but for settings and for what players also write in
//! files of their own. The spellings of those are part of every format, and a test pins them.
//!
//! [`v2`] is the format that is written. [`v1`] is frozen, and turns into `v2` as it is read, so values are checked in
//! one place. [`common`] holds what is the same in both. A released type may gain a field with a default, and no more.

mod common;
mod damage;
mod formats;
mod v1;
mod v2;

pub use damage::Damage;
pub use formats::{
    LINE_STARTS, Snapshot, newer_format, read_line, read_snapshot, upgraded_part, version_of,
    write_line, write_snapshot,
};
pub use v2::VERSION;
