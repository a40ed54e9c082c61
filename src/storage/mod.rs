//! Files: the saved sessions, their exports, and the rules and fuzzy systems that players write.

mod cache;
mod error;
pub mod export;
mod file_kind;
mod hand_list;
mod histories;
mod importing;
mod journal;
mod library;
mod lock;
mod name;
mod range_folder;
mod repair;
mod saved;
mod shelf;
mod snapshot;
mod store;
#[cfg(test)]
mod tests;
mod text_file;
mod user_files;

pub use error::StorageError;
pub use histories::{HistoryFiles, read_history};
pub use journal::History;
pub use library::{Library, Listing};
pub use name::SessionName;
pub use range_folder::read_pack;
pub use repair::{Findings, Repair};
pub use shelf::Shelf;
pub use store::Store;
pub use user_files::{
    UserFile, read_advisor, read_counting_system, read_fis, read_game, read_indices,
    read_own_ranges, read_range, read_rules, read_spots, read_user_file, with_absolute_path,
};
