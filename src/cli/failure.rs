//! How a command fails: with one line on standard error, and an exit code that tells bad input from
//! other errors.

use std::error::Error;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::error::ContextKind;

use crate::blackjack::exact::UnplayableError;
use crate::blackjack::{MissingCards, PositionError};
use crate::cards::CardError;
use crate::poker::LineError;
use crate::setting::SettingError;
use crate::storage::StorageError;
use crate::text::{joined, printable};

const EXIT_ERROR: u8 = 1;
const EXIT_BAD_INPUT: u8 = 2;

/// Why a command did not finish.
#[derive(Debug)]
pub enum Failure {
    /// Clap rejected the arguments, or wants the help or the version to be shown.
    Usage(clap::Error),
    /// The arguments parsed, but they or a file that they name cannot be used.
    Input(String),
    /// Standard output cannot be written.
    Output(io::Error),
    Other(String),
}

impl Failure {
    pub fn input(cause: impl Display) -> Self {
        Self::Input(cause.to_string())
    }

    pub fn other(cause: impl Display) -> Self {
        Self::Other(cause.to_string())
    }

    /// Tells the user what went wrong, and returns the exit code.
    pub fn report(self) -> ExitCode {
        let (code, message) = match self {
            Self::Usage(help_or_version) if !help_or_version.use_stderr() => {
                return match help_or_version.print() {
                    Ok(()) => ExitCode::SUCCESS,
                    Err(cause) => Self::Output(cause).report(),
                };
            }
            // The reader has stopped early, as `head` does, which is no error.
            Self::Output(cause) if cause.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Usage(error) => (EXIT_BAD_INPUT, usage_message(&error)),
            Self::Input(message) => (EXIT_BAD_INPUT, message),
            Self::Output(cause) => (EXIT_ERROR, format!("cannot write the output: {cause}")),
            Self::Other(message) => (EXIT_ERROR, message),
        };

        print_to_stderr(message);
        ExitCode::from(code)
    }
}

/// Writes a line to standard error. A failure is ignored, since there is nowhere to report it.
pub fn print_to_stderr(message: impl Display) {
    let _ = writeln!(io::stderr(), "upcard: {}", printable(&message.to_string()));
}

/// Returns clap's message and tips on one line, without its usage block.
fn usage_message(error: &clap::Error) -> String {
    // The errors of our own parsers already name the setting, the bad value and what is allowed.
    if let Some(cause) = error.source()
        && (cause.is::<SettingError>() || cause.is::<CardError>())
    {
        return match error.get(ContextKind::InvalidArg) {
            Some(flag) => format!("{flag}: {cause}"),
            None => cause.to_string(),
        };
    }

    let text = error.render().to_string();
    let mut parts = Vec::new();
    for paragraph in text.trim_start_matches("error: ").split("\n\n") {
        if paragraph.starts_with("Usage:") || paragraph.starts_with("For more") {
            break;
        }
        parts.push(joined(paragraph.split_whitespace(), " "));
    }
    format!("{} (see --help)", parts.join("; "))
}

impl From<io::Error> for Failure {
    fn from(cause: io::Error) -> Self {
        Self::Output(cause)
    }
}

impl From<StorageError> for Failure {
    fn from(error: StorageError) -> Self {
        if error.is_bad_input() {
            Self::input(error)
        } else {
            Self::other(error)
        }
    }
}

/// Lets `?` convert each of these errors to [`Failure::Input`].
macro_rules! impl_from_input_errors {
    ($($error:ty),+) => {$(
        impl From<$error> for Failure {
            fn from(error: $error) -> Self {
                Self::input(error)
            }
        }
    )+};
}

impl_from_input_errors!(
    LineError,
    PositionError,
    SettingError,
    MissingCards,
    UnplayableError
);
