//! The windows that open over any screen, and take the keys until they close. A screen's own are in its folder.

mod calculator;
pub mod help;
mod options;
mod repair;
mod sessions;

pub use calculator::Calculator;
pub use help::HelpPages;
pub use options::Options;
pub use repair::RepairOffer;
pub use sessions::SessionList;
