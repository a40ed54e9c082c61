//! `upcard sessions`: lists, exports, repairs and manages training sessions.

mod export;

use clap::{Args, Subcommand};
use serde_json::json;

use super::blackjack::RuleFlags;
use super::common::CommonFlags;
use super::failure::Failure;
use super::output::{Output, Report, Rows, paragraphs, print};
use super::trainer::rules_and_discards;
use crate::random::Seed;
use crate::storage::export::safe_in_csv;
use crate::storage::{DataFolder, RepairReport, SessionListing, SessionName};
use crate::text::{counted, joined, printable};
use crate::training::{Score, Session};
use export::export;

#[derive(Debug, Args)]
pub struct Sessions {
    #[command(subcommand)]
    command: Option<SessionCommand>,
    #[command(flatten)]
    output: Output,
}

#[derive(Debug, Subcommand)]
enum SessionCommand {
    /// Show every session (the default)
    List,
    /// Print every graded decision of a session
    Export {
        /// [default: the session used last]
        name: Option<SessionName>,
    },
    /// Repair a damaged session with all that can be read of it, and keep the damaged files
    Repair {
        /// [default: the session used last]
        name: Option<SessionName>,
    },
    /// Start a session, and make it the one that the trainer opens
    New {
        name: SessionName,
        #[command(flatten)]
        rules: RuleFlags,
    },
    /// Choose the session that the trainer opens
    Switch { name: SessionName },
    /// Give a session another name
    Rename {
        name: SessionName,
        new_name: SessionName,
    },
    /// Move a session to the data folder's `deleted` folder
    Delete { name: SessionName },
}

impl Sessions {
    pub fn run(self, common: &CommonFlags) -> Result<(), Failure> {
        let data_folder = DataFolder::new(common.data_dir.clone())?;
        let output = &self.output;

        match self.command.unwrap_or(SessionCommand::List) {
            SessionCommand::List => output.print(&ListReport {
                current: data_folder.current()?,
                sessions: data_folder.list()?,
            }),
            SessionCommand::Export { name } => export(&data_folder, name, output),
            SessionCommand::Repair { name } => {
                let name = match name {
                    Some(name) => name,
                    None => data_folder.current()?,
                };
                let repair = data_folder.repair(&name)?;
                output.print(&RepairOutput { name, repair })
            }
            SessionCommand::New { name, rules } => {
                let session = new_session(&rules, common.seed())?;
                data_folder.create(&name, &session)?;
                data_folder.make_current(&name)?;
                print_done(
                    output,
                    &format!("Started '{name}'. The trainer opens it next."),
                )
            }
            SessionCommand::Switch { name } => {
                data_folder.make_current(&name)?;
                print_done(output, &format!("The trainer opens '{name}' next."))
            }
            SessionCommand::Rename { name, new_name } => {
                data_folder.rename(&name, &new_name, None)?;
                print_done(output, &format!("'{name}' is now '{new_name}'."))
            }
            SessionCommand::Delete { name } => {
                let moved_to = data_folder.delete(&name)?;
                print_done(
                    output,
                    &format!("Moved '{name}' to {}.", moved_to.display()),
                )
            }
        }
    }
}

fn new_session(flags: &RuleFlags, seed: Option<Seed>) -> Result<Session, Failure> {
    let (rules, discards) = rules_and_discards(flags.rules_and_shoe()?)?;

    let mut session = Session::new(rules, seed.unwrap_or_else(Seed::fresh));
    session.change_game(rules, discards, None);
    Ok(session)
}

/// Prints the message that says what a command has done. It has no CSV form.
fn print_done(output: &Output, message: &str) -> Result<(), Failure> {
    if output.json {
        print(json!({ "done": message }))
    } else {
        print(message)
    }
}

struct RepairOutput {
    name: SessionName,
    repair: RepairReport,
}

impl RepairOutput {
    fn outcome(&self) -> String {
        let name = &self.name;
        let kept = counted(self.repair.damage.readable_decisions as u64, "decision");

        if self.repair.backups.is_empty() {
            format!("'{name}' is not damaged, and has {kept}. Nothing was changed.")
        } else {
            format!("'{name}' is repaired, with {kept}.")
        }
    }
}

impl Report for RepairOutput {
    fn text(&self) -> Vec<String> {
        let mut lines = self.repair.damage.problems.clone();
        lines.push(self.outcome());
        for path in &self.repair.backups {
            lines.push(format!("Kept as it was: {}", path.display()));
        }

        lines.iter().map(|line| printable(line)).collect()
    }

    fn json(&self) -> serde_json::Value {
        let damage = &self.repair.damage;
        let originals: Vec<String> = self
            .repair
            .backups
            .iter()
            .map(|path| path.display().to_string())
            .collect();

        json!({
            "done": self.outcome(),
            "decisions": damage.readable_decisions,
            "lines_left_out": damage.unreadable_lines,
            "problems": damage.problems,
            "originals": originals,
        })
    }

    fn rows(&self) -> Rows {
        let damage = &self.repair.damage;

        let mut rows = Rows::new(["name", "decisions", "lines_left_out", "problems"]);
        rows.push([
            safe_in_csv(&self.name.to_string()),
            damage.readable_decisions.to_string(),
            damage.unreadable_lines.to_string(),
            safe_in_csv(&joined(&damage.problems, " ")),
        ]);
        rows
    }
}

struct ListReport {
    /// The session that the trainer opens next.
    current: SessionName,
    sessions: Vec<SessionListing>,
}

impl ListReport {
    fn listing_json(&self, listing: &SessionListing) -> serde_json::Value {
        let session = listing.session.as_ref().ok();
        let error = listing.session.as_ref().err();

        json!({
            "name": listing.name.to_string(),
            "current": listing.name == self.current,
            "bankroll": session.map(|session| session.blackjack.table.bankroll().as_chips()),
            "blackjack": session.map(|session| score_json(session.blackjack.score)),
            "poker": session.map(|session| score_json(session.poker.score)),
            "problem": error.map(ToString::to_string),
        })
    }
}

fn score_json(score: Score) -> serde_json::Value {
    json!({ "decisions": score.decisions, "right": score.right })
}

impl Report for ListReport {
    fn text(&self) -> Vec<String> {
        if self.sessions.is_empty() {
            return vec!["No sessions yet. Run `upcard` to start one.".into()];
        }

        let all_rules: Vec<_> = self
            .sessions
            .iter()
            .filter_map(|listing| listing.session.as_ref().ok())
            .map(|session| *session.blackjack.table.rules())
            .collect();

        let mut rows = Rows::new([
            "  Session",
            "Game",
            "Bankroll",
            "Blackjack right",
            "Poker right",
        ]);
        let mut errors = Vec::new();
        for SessionListing { name, session } in &self.sessions {
            let marker = if *name == self.current { '*' } else { ' ' };
            let label = format!("{marker} {name}");

            match session {
                Ok(session) => rows.push([
                    label,
                    session.blackjack.table.rules().headline_among(&all_rules),
                    session.blackjack.table.bankroll().to_string(),
                    session.blackjack.score.to_string(),
                    session.poker.score.to_string(),
                ]),
                Err(error) => {
                    rows.push([label, "cannot be opened".into()]);
                    errors.push(printable(&error.to_string()));
                }
            }
        }

        paragraphs([rows.align_with_text_columns(2), errors])
    }

    fn json(&self) -> serde_json::Value {
        let sessions: Vec<_> = self
            .sessions
            .iter()
            .map(|listing| self.listing_json(listing))
            .collect();
        json!({ "sessions": sessions })
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::new([
            "name",
            "bankroll",
            "blackjack_decisions",
            "blackjack_right",
            "poker_decisions",
            "poker_right",
        ]);

        for SessionListing { name, session } in &self.sessions {
            let values = match session {
                Ok(session) => [
                    session.blackjack.table.bankroll().as_chips().to_string(),
                    session.blackjack.score.decisions.to_string(),
                    session.blackjack.score.right.to_string(),
                    session.poker.score.decisions.to_string(),
                    session.poker.score.right.to_string(),
                ],
                Err(_) => Default::default(),
            };
            rows.push_named(safe_in_csv(&name.to_string()), values);
        }
        rows
    }
}
