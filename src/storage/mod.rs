//! Everything on disk: saved sessions, their exports and repair, the cache of solutions, and the
//! files that players write.

mod cache;
mod error;
pub mod export;
mod files;
mod journal;
mod repair;
mod saved;
mod sessions;
#[cfg(test)]
mod tests;

pub use cache::SolutionCache;
pub use error::StorageError;
pub use files::{
    HistoryFiles, UserFile, read_advisor, read_counting_system, read_fis, read_game, read_history,
    read_indices, read_own_ranges, read_pay_tables, read_range, read_range_pack, read_rules,
    read_spots, read_user_file, site_folders, with_absolute_path,
};
pub use journal::JournalView;
pub use repair::{DamageReport, RepairReport};
pub use sessions::{
    DataFolder, ImportRequest, Importer, SessionListing, SessionName, SessionStore, WatchedFolder,
};
