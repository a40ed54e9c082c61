//! Reading the files that players supply: rules, ranges, fuzzy systems and hand histories.

mod file_kind;
mod histories;
mod index_file;
mod range_folder;
mod site_folders;
pub mod text_file;
mod user_files;

pub use histories::{HistoryFiles, read_history};
pub use range_folder::read_range_pack;
pub use site_folders::site_folders;
pub use text_file::MEBIBYTE;
pub use user_files::{
    UserFile, read_advisor, read_classifier, read_counting_system, read_fis, read_game,
    read_indices, read_own_ranges, read_pay_tables, read_range, read_rules, read_spots,
    read_user_file, with_absolute_path,
};
