//! A session's decisions, for spreadsheets and scripts.

use std::io::{self, BufWriter, Write};

use jiff::Timestamp;
use serde::Serialize;

use crate::setting::keywords;
use crate::text::{joined, printable};
use crate::training::blackjack::{self, Attempt, Standard};
use crate::training::poker::GradedAttempt;
use crate::training::{Activity, Circumstances, Decision, poker};

keywords!(Format as "the format" { Csv = "csv", Json = "json" });

/// One decision, with the same fields for both games.
#[derive(Debug, Serialize)]
pub struct Entry {
    pub time: Timestamp,
    pub game: &'static str,
    pub situation: String,
    pub cards: String,
    pub chosen: String,
    pub best: String,
    pub right: bool,
    pub cost: Option<f64>,
    /// What it was graded against: `chart`, `counting`, `exact`, `solver`, `own ranges`, or a fuzzy system's name.
    pub standard: String,
    pub hinted: bool,
    pub seconds: Option<f64>,
    pub drill: bool,
    /// For an imported hand: its site and number, and the game that it was graded in.
    pub history: Option<String>,
    pub graded_in: Option<String>,
}

impl Entry {
    const FIELDS: [&str; 14] = [
        "time",
        "game",
        "situation",
        "cards",
        "chosen",
        "best",
        "right",
        "cost",
        "standard",
        "hinted",
        "seconds",
        "drill",
        "history",
        "graded_in",
    ];
}

impl From<&Decision> for Entry {
    fn from(decision: &Decision) -> Self {
        let (situation, cards, standard) = match decision {
            Decision::Blackjack(
                Attempt {
                    question:
                        blackjack::Question {
                            position, standard, ..
                        },
                    ..
                },
                _,
            ) => (
                position.label(),
                joined(position.turn.cards.cards().rev(), " "),
                standard.to_string(),
            ),
            Decision::Bet(_) | Decision::Count(_) => (
                decision.label(),
                String::new(),
                Standard::Counting.to_string(),
            ),
            Decision::Poker(GradedAttempt {
                question: question @ poker::Question { cards, spot, .. },
                verdict: mark,
                ..
            }) => {
                let (hand, seat, stack) = (cards.class(), spot.seat(), question.stack());
                let situation = format!(
                    "{hand} {seat} of {}, {stack} bb, {}",
                    seat.players(),
                    spot.situation()
                );
                (
                    situation,
                    joined(cards.cards(), " "),
                    printable(mark.graded_by.name()),
                )
            }
        };
        let (
            Circumstances {
                at,
                aided,
                took,
                activity: venue,
            },
            [chosen, best],
        ) = (decision.circumstances(), decision.answers());
        let real = match decision {
            Decision::Poker(GradedAttempt {
                origin: Some(origin),
                question,
                ..
            }) => Some((origin, question.game())),
            _ => None,
        };
        // To a script, an all-in is a raise like any other, and a check or a limp is a call.
        let [chosen, best] = [chosen, best].map(|answer| match answer.as_str() {
            "all-in" => "raise".into(),
            "check" | "limp" => "call".into(),
            _ => answer,
        });
        Self {
            time: at,
            game: decision.game_kind().word(),
            situation,
            cards,
            chosen,
            best,
            right: decision.is_right(),
            cost: decision.cost(),
            standard,
            hinted: aided,
            seconds: took.map(|took| took.as_millis() as f64 / 1e3),
            drill: venue == Activity::Drill,
            history: real.map(|(origin, _)| origin.hand.clone()),
            graded_in: real.map(|(_, game)| game.to_string()),
        }
    }
}

/// Users' text for a CSV cell. A spreadsheet would run one that starts like a formula.
pub fn safe_in_csv(text: &str) -> String {
    let text = printable(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{text}")
    } else {
        text
    }
}

/// An export under way. Each decision is written as it comes, so a history of any length takes no memory.
///
/// Nothing is written before the first, so a session that cannot be read leaves no half of a document.
#[derive(Debug)]
pub struct Export<W: Write> {
    out: Writer<W>,
    is_begun: bool,
}

#[derive(Debug)]
enum Writer<W: Write> {
    Json(BufWriter<W>),
    Csv(Box<csv::Writer<W>>),
}

impl<W: Write> Export<W> {
    pub fn new(format: Format, out: W) -> Self {
        let out = match format {
            Format::Json => Writer::Json(BufWriter::new(out)),
            Format::Csv => Writer::Csv(
                csv::WriterBuilder::new()
                    .has_headers(false)
                    .from_writer(out)
                    .into(),
            ),
        };
        Self {
            out,
            is_begun: false,
        }
    }

    fn begin(&mut self) -> io::Result<()> {
        match &mut self.out {
            _ if std::mem::replace(&mut self.is_begun, true) => Ok(()),
            Writer::Json(out) => write!(out, "{{\"decisions\": ["),
            Writer::Csv(table) => table.write_record(Entry::FIELDS).map_err(io_error),
        }
    }

    pub fn add(&mut self, decision: &Decision) -> io::Result<()> {
        let (entry, comma) = (Entry::from(decision), if self.is_begun { "," } else { "" });
        self.begin()?;
        match &mut self.out {
            Writer::Json(out) => write!(out, "{comma}\n  {}", serde_json::to_string(&entry)?),
            Writer::Csv(table) => {
                let standard = safe_in_csv(&entry.standard);
                let history = entry.history.as_deref().map(safe_in_csv);
                table
                    .serialize(Entry {
                        standard,
                        history,
                        ..entry
                    })
                    .map_err(io_error)
            }
        }
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.begin()?;
        match self.out {
            Writer::Json(mut out) => writeln!(out, "\n]}}").and_then(|()| out.flush()),
            Writer::Csv(mut table) => table.flush(),
        }
    }
}

/// Turns a CSV error into an I/O one. It keeps the kind, so that a closed pipe can still be told from a failure.
pub fn io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}
