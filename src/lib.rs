//! A terminal trainer for blackjack and Texas Hold'em pre-flop play.
//!
//! The stable interface is the `upcard` command and its JSON. This library holds the program behind
//! it.

mod blackjack;
mod cards;
mod cli;
mod fuzzy;
mod poker;
mod random;
mod setting;
mod sorting;
mod storage;
#[cfg(test)]
mod testing;
mod text;
mod training;
mod tui;

use std::ffi::OsString;
use std::process::ExitCode;

/// Runs `upcard` with these arguments, the first of which is the program's name.
///
/// It writes to this process's standard output and error, and returns the exit code. `--threads`
/// takes effect only until the process first does bulk work.
///
/// ```
/// use std::process::ExitCode;
///
/// assert_eq!(upcard::run(["upcard", "advise", "T6", "T", "--json"]), ExitCode::SUCCESS);
/// // This hand is bust.
/// assert_eq!(upcard::run(["upcard", "advise", "TT5", "T"]), ExitCode::from(2));
/// ```
#[must_use]
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    cli::main(arguments.into_iter().map(Into::into))
}
