//! A terminal trainer for blackjack and Texas Hold'em pre-flop play.
//!
//! The stable interface is the `upcard` command and its JSON. This library holds the program behind it.

mod blackjack;
mod cards;
mod cli;
mod fuzzy;
mod poker;
mod random;
mod setting;
mod storage;
#[cfg(test)]
mod testing;
mod text;
mod training;
mod tui;

/// Runs `upcard` with this process's arguments, and gives its exit code.
///
/// ```no_run
/// let code: std::process::ExitCode = upcard::run();
/// ```
#[must_use]
pub fn run() -> std::process::ExitCode {
    cli::main()
}
