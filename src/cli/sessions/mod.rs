//! `upcard sessions`.

mod export;

use clap::{Args, Subcommand};
use serde_json::json;

use super::blackjack::RuleFlags;
use super::common::Common;
use super::failure::Failure;
use super::output::{Output, Report, Rows, print};
use crate::random::Seed;
use crate::storage::export::safe_in_csv;
use crate::storage::{DataFolder, Listing, Repair, SessionName};
use crate::text::{counted, joined, printable};
use crate::training::{Score, Session};
use export::export;

#[derive(Debug, Args)]
pub struct Sessions {
    #[command(subcommand)]
    task: Option<Task>,
    #[command(flatten)]
    output: Output,
}

#[derive(Debug, Subcommand)]
enum Task {
    /// Show every session (the default)
    List,
    /// Print every graded decision of a session
    Export {
        /// [default: the session used last]
        name: Option<SessionName>,
    },
    /// Mend a damaged session with all that can be read of it, and keep the damaged files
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
    pub fn run(self, common: &Common) -> Result<(), Failure> {
        let library = DataFolder::at(common.data_dir.clone())?;
        let done = match self.task.unwrap_or(Task::List) {
            Task::List => {
                return self.output.print(&List {
                    current: library.current()?,
                    sessions: library.list()?,
                });
            }
            Task::Export { name } => return export(&library, name, &self.output),
            Task::Repair { name } => {
                let name = name.map_or_else(|| library.current(), Ok)?;
                return self.output.print(&Repaired {
                    repair: library.repair(&name)?,
                    name,
                });
            }
            Task::New { name, rules } => {
                let (rules, seen) = super::trainer::table_for(rules.game()?)?;
                let mut session = Session::new(rules, common.seed().unwrap_or_else(Seed::fresh));
                session.change_game(rules, seen, None);
                library.create(&name, &session)?;
                library.make_current(&name)?;
                format!("Started '{name}'. The trainer opens it next.")
            }
            Task::Switch { name } => library
                .make_current(&name)
                .map(|()| format!("The trainer opens '{name}' next."))?,
            Task::Rename { name, new_name } => library
                .rename(&name, &new_name, None)
                .map(|()| format!("'{name}' is now '{new_name}'."))?,
            Task::Delete { name } => {
                format!("Moved '{name}' to {}.", library.delete(&name)?.display())
            }
        };
        if self.output.json {
            print(json!({ "done": done }))
        } else {
            print(done)
        }
    }
}

struct Repaired {
    name: SessionName,
    repair: Repair,
}

impl Repaired {
    fn outcome(&self) -> String {
        let (name, kept) = (
            &self.name,
            counted(self.repair.findings.kept as u64, "decision"),
        );
        if self.repair.originals.is_empty() {
            format!("'{name}' is sound, with {kept}. Nothing was changed.")
        } else {
            format!("'{name}' is mended, with {kept}.")
        }
    }
}

impl Report for Repaired {
    fn text(&self) -> Vec<String> {
        let Repair {
            findings,
            originals,
        } = &self.repair;
        let kept = originals
            .iter()
            .map(|file| format!("Kept as it was: {}", file.display()));
        findings
            .problems
            .iter()
            .cloned()
            .chain([self.outcome()])
            .chain(kept)
            .map(|line| printable(&line))
            .collect()
    }

    fn json(&self) -> serde_json::Value {
        let Repair {
            findings,
            originals,
        } = &self.repair;
        json!({
            "done": self.outcome(),
            "decisions": findings.kept,
            "lines_left_out": findings.unreadable,
            "problems": findings.problems,
            "originals": originals.iter().map(|file| file.display().to_string()).collect::<Vec<_>>(),
        })
    }

    fn rows(&self) -> Rows {
        let findings = &self.repair.findings;
        let mut rows = Rows::new(["name", "decisions", "lines_left_out", "problems"]);
        let figures = [
            findings.kept.to_string(),
            findings.unreadable.to_string(),
            safe_in_csv(&joined(&findings.problems, " ")),
        ];
        rows.push_named(safe_in_csv(&self.name.to_string()), figures);
        rows
    }
}

struct List {
    current: SessionName,
    sessions: Vec<Listing>,
}

impl Report for List {
    fn text(&self) -> Vec<String> {
        if self.sessions.is_empty() {
            return vec!["No sessions yet. Run `upcard` to start one.".into()];
        }
        let mut rows = Rows::new([
            "  Session",
            "Game",
            "Bankroll",
            "Blackjack right",
            "Poker right",
        ]);
        let mut problems = Vec::new();
        let opened = self
            .sessions
            .iter()
            .filter_map(|listing| listing.session.as_ref().ok());
        let games: Vec<_> = opened
            .map(|session| *session.blackjack.table.rules())
            .collect();
        for Listing { name, session } in &self.sessions {
            let name = format!("{} {name}", if *name == self.current { '*' } else { ' ' });
            match session {
                Ok(session) => {
                    let [blackjack, poker] = [session.blackjack.score, session.poker.score]
                        .map(|score| score.to_string());
                    rows.push([
                        name,
                        session.blackjack.table.rules().headline_among(&games),
                        session.blackjack.table.bankroll().to_string(),
                        blackjack,
                        poker,
                    ]);
                }
                Err(problem) => {
                    rows.push([name, "cannot be opened".into()]);
                    problems.push(printable(&problem.to_string()));
                }
            }
        }
        super::output::paragraphs([rows.aligned(2), problems])
    }

    fn json(&self) -> serde_json::Value {
        let score = |score: Score| json!({ "decisions": score.decisions, "right": score.right });
        let entry = |Listing { name, session }: &Listing| {
            let opened = session.as_ref().ok();
            json!({
                "name": name.to_string(),
                "current": *name == self.current,
                "bankroll": opened.map(|session| session.blackjack.table.bankroll().as_chips()),
                "blackjack": opened.map(|session| score(session.blackjack.score)),
                "poker": opened.map(|session| score(session.poker.score)),
                "problem": session.as_ref().err().map(ToString::to_string),
            })
        };
        json!({ "sessions": self.sessions.iter().map(entry).collect::<Vec<_>>() })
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
        for Listing { name, session } in &self.sessions {
            let figures = session.as_ref().map(|session: &Session| {
                let table = &session.blackjack.table;
                let blackjack = session.blackjack.score;
                let poker = session.poker.score;
                let counts = [
                    blackjack.decisions,
                    blackjack.right,
                    poker.decisions,
                    poker.right,
                ]
                .map(f64::from);
                [table.bankroll().as_chips()]
                    .into_iter()
                    .chain(counts)
                    .map(|figure| figure.to_string())
                    .collect()
            });
            rows.push_named(
                safe_in_csv(&name.to_string()),
                figures.unwrap_or_else(|_| vec![String::new(); 5]),
            );
        }
        rows
    }
}
