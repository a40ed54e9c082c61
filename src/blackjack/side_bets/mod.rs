//! Side bets, which are settled on the first cards of a round: what they pay, and what they are worth.

mod lines;
mod pay_table;
mod pay_table_file;
#[cfg(test)]
mod tests;
mod value;

pub use lines::{Opening, SideBet};
pub use pay_table::{PayTable, PayTables};
pub use pay_table_file::PayTableFile;
