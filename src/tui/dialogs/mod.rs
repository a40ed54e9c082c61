//! The dialogs that can open over any screen, and receive all keys until they close.
//!
//! A dialog that belongs to one screen is in that screen's folder.

mod calculator;
pub mod help;
mod interest;
mod options;
mod repair;
mod sessions;

pub use calculator::Calculator;
pub use help::HelpPages;
pub use interest::start_today;
pub use options::Options;
pub use repair::{RepairOffer, RepairReply};
pub use sessions::SessionList;
