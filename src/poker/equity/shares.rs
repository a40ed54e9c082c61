//! The result of an equity calculation.

/// The largest number of ranges that one calculation takes.
pub const MAX_PLAYERS: usize = 9;

#[derive(Debug, Clone, PartialEq)]
pub struct Equity {
    /// Each player's expected share of the pot, from 0 to 1.
    pub shares: Vec<f64>,
    /// The standard error of each share, or `None` if the shares are exact.
    pub standard_errors: Option<Vec<f64>>,
}
