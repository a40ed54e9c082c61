//! The data folder, and the files of each training session in it.

mod data_folder;
mod hand_list;
mod importing;
mod lock;
mod name;
mod pool;
pub mod snapshot;
mod store;
mod watched_folders;

pub use data_folder::{DataFolder, SessionListing};
pub use hand_list::HandList;
pub use importing::{ImportRequest, Importer};
pub use name::SessionName;
pub use store::SessionStore;
pub use watched_folders::WatchedFolder;
