//! How a command fails: one line on standard error, and an exit code that says whose fault it was.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::blackjack::exact::Unplayable;
use crate::blackjack::{BadPosition, MissingCards};
use crate::poker::BadLine;
use crate::setting::BadSetting;
use crate::storage::StorageError;
use crate::text::{joined, printable};

#[derive(Debug)]
pub enum Failure {
    /// A mistake in the arguments. It is also how clap asks for help or the version to be shown.
    Usage(clap::Error),
    Input(String),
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

    pub fn report(self) -> ExitCode {
        let (code, message) = match self {
            Self::Usage(request) if !request.use_stderr() => {
                return request
                    .print()
                    .map_or_else(|cause| Self::Output(cause).report(), |()| ExitCode::SUCCESS);
            }
            Self::Output(cause) if cause.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Usage(error) => (2, one_line(&error)),
            Self::Input(message) => (2, message),
            Self::Output(cause) => (1, format!("cannot write the output: {cause}")),
            Self::Other(message) => (1, message),
        };
        note(message);
        ExitCode::from(code)
    }
}

/// Writes a line to standard error. If that is closed too, there is no one left to tell.
pub fn note(message: impl Display) {
    let _unheard = writeln!(io::stderr(), "upcard: {}", printable(&message.to_string()));
}

/// Clap's message and tips, without its usage block.
fn one_line(error: &clap::Error) -> String {
    use clap::error::ContextKind;

    // Our own parsers name the setting, the value and the mend already.
    if let Some(cause) = std::error::Error::source(error)
        .filter(|cause| cause.is::<BadSetting>() || cause.is::<crate::cards::CardError>())
    {
        return error
            .get(ContextKind::InvalidArg)
            .map_or_else(|| cause.to_string(), |flag| format!("{flag}: {cause}"));
    }
    let text = error.render().to_string();
    let paragraphs = text.trim_start_matches("error: ").split("\n\n");
    let said = paragraphs.take_while(|paragraph| {
        !paragraph.starts_with("Usage:") && !paragraph.starts_with("For more")
    });
    joined(
        said.map(|paragraph| joined(paragraph.split_whitespace(), " ")),
        "; ",
    ) + " (see --help)"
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

macro_rules! bad_input {
    ($($error:ty),+) => {$(
        impl From<$error> for Failure {
            fn from(error: $error) -> Self {
                Self::input(error)
            }
        }
    )+};
}

bad_input!(BadLine, BadPosition, BadSetting, MissingCards, Unplayable);
