//! `upcard histories`: reads the hand histories that poker sites write, and grades them.

mod import;
mod pool;
mod read;
mod statistics;

use std::path::PathBuf;

use clap::{Args, Subcommand};
use jiff::civil::Date;

use crate::cli::common::CommonFlags;
use crate::cli::failure::Failure;
use crate::cli::output::Output;
use crate::poker::history::Prizes;
use crate::poker::{Bounties, Field, Payouts};
use crate::storage::{DataFolder, HistoryFiles, ImportRequest, SessionName};
use crate::training::coach::{Games, HandFilter};
use crate::training::poker::Stake;
use statistics::Statistics;

pub use pool::load_pool;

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
        /// Files of hand histories, zip files of them, or folders
        #[arg(required = true)]
        paths: Vec<PathBuf>,
        /// Your name at the table, for files that do not say which player you are
        #[arg(long, value_name = "NAME")]
        hero: Option<String>,
    },
    /// Grade your pre-flop decisions, and add those that are new to a training session
    Import {
        /// Files of hand histories, zip files of them, or folders
        #[arg(required = true)]
        paths: Vec<PathBuf>,
        /// Your name at the table, for files that do not say which player you are
        #[arg(long, value_name = "NAME")]
        hero: Option<String>,
        /// The session to add them to, which is made if need be [default: the one used last]
        #[arg(long, value_name = "NAME")]
        session: Option<SessionName>,
        #[command(flatten)]
        prizes: PrizeFlags,
    },
    /// Print what your mistakes cost in the hands that a session has imported, your leaks, and how your opponents play
    Report {
        /// [default: the one used last]
        #[arg(long, value_name = "NAME")]
        session: Option<SessionName>,
        #[command(flatten)]
        filter: FilterFlags,
    },
}

#[derive(Debug, Args)]
struct PrizeFlags {
    /// Value tournament hands by these prizes, from first place down [default: in chips]
    #[arg(long, value_name = "PRIZES")]
    payouts: Option<Payouts>,
    /// The stacks at the tournament's other tables, in big blinds. 31x24 is 31 players of 24
    #[arg(long, value_name = "BB,BB")]
    field: Option<Field>,
    /// What is paid at once for knocking out a player, in the payouts' units
    #[arg(long, value_name = "AMOUNT")]
    bounties: Option<Bounties>,
}

#[derive(Debug, Args)]
struct FilterFlags {
    /// Only the hands played on or after this day, such as 2026-03-01
    #[arg(long, value_name = "DATE")]
    since: Option<Date>,
    /// Only the hands played on or before this day
    #[arg(long, value_name = "DATE")]
    until: Option<Date>,
    /// Only cash games
    #[arg(long, group = "games")]
    cash: bool,
    /// Only tournaments
    #[arg(long, group = "games")]
    tournaments: bool,
    /// Only cash games with this big blind, such as 0.25
    #[arg(long, value_name = "AMOUNT", group = "games")]
    stake: Option<f64>,
}

impl FilterFlags {
    fn filter(&self) -> HandFilter {
        let games = match self.stake {
            Some(big_blind) => Games::Only(Stake::cash(big_blind)),
            None if self.tournaments => Games::Only(Stake::Tournament),
            None if self.cash => Games::Cash,
            None => Games::All,
        };
        HandFilter {
            games,
            since: self.since,
            until: self.until,
        }
    }
}

impl Histories {
    pub fn run(self, common: &CommonFlags) -> Result<(), Failure> {
        match self.command {
            Command::Read { paths, hero } => {
                read::run(&HistoryFiles::find(&paths, hero)?, &self.output)
            }
            Command::Import {
                paths,
                hero,
                session,
                prizes,
            } => {
                let request = ImportRequest {
                    paths,
                    hero_name: hero,
                    prizes: Prizes::new(prizes.payouts, prizes.field, prizes.bounties)?,
                };
                let (data_folder, name) = find_session(session, common)?;
                import::run(&request, &data_folder, &name, common, &self.output)
            }
            Command::Report { session, filter } => {
                let (data_folder, name) = find_session(session, common)?;
                self.output
                    .print(&Statistics::read(&data_folder, &name, filter.filter())?)
            }
        }
    }
}

/// The data folder, and the name of the session that is given or else was used last.
pub fn find_session(
    name: Option<SessionName>,
    common: &CommonFlags,
) -> Result<(DataFolder, SessionName), Failure> {
    let data_folder = DataFolder::new(common.data_dir.clone())?;
    let name = match name {
        Some(name) => name,
        None => data_folder.current()?,
    };
    Ok((data_folder, name))
}
