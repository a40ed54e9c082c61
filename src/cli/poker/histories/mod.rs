//! `upcard histories`: reads the hand histories that poker sites write, and grades them.

mod import;
mod read;

use std::path::PathBuf;

use clap::{Args, Subcommand};

use crate::cli::common::CommonFlags;
use crate::cli::failure::Failure;
use crate::cli::output::Output;
use crate::poker::Payouts;
use crate::storage::SessionName;

#[derive(Debug, Args)]
pub struct Histories {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    output: Output,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Print how each hand reads, and why any cannot be used. It writes nothing
    Read {
        /// Files of hand histories, or folders of them
        #[arg(required = true)]
        paths: Vec<PathBuf>,
    },
    /// Grade your pre-flop decisions, and add those that are new to a training session
    Import {
        /// Files of hand histories, or folders of them
        #[arg(required = true)]
        paths: Vec<PathBuf>,
        /// The session to add them to, which is made if need be [default: the one used last]
        #[arg(long, value_name = "NAME")]
        session: Option<SessionName>,
        /// Value tournament hands by these prizes, from first place down, as at a last table
        /// [default: in chips]
        #[arg(long, value_name = "PRIZES")]
        payouts: Option<Payouts>,
    },
}

impl Histories {
    pub fn run(self, common: &CommonFlags) -> Result<(), Failure> {
        match self.command {
            Command::Read { paths } => read::run(&paths, &self.output),
            Command::Import {
                paths,
                session,
                payouts,
            } => import::run(&paths, session, payouts, common, &self.output),
        }
    }
}
