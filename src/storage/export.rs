//! A session's decisions, for spreadsheets and scripts.

use std::io::{self, Write};

use jiff::Timestamp;
use serde::Serialize;

use crate::setting::keywords;
use crate::text::{joined, printable};
use crate::training::{Decision, Question, QuizAnswer, Standard};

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
}

impl Entry {
    const FIELDS: [&str; 10] =
        ["time", "game", "situation", "cards", "chosen", "best", "right", "cost", "standard", "hinted"];
}

impl From<&Decision> for Entry {
    fn from(decision: &Decision) -> Self {
        match decision {
            Decision::Blackjack(attempt, verdict) => Self {
                time: attempt.circumstances.at,
                game: "blackjack",
                situation: attempt.position.label(),
                cards: joined(attempt.position.turn.cards.cards().rev(), " "),
                chosen: attempt.chosen.word().into(),
                best: verdict.best.word().into(),
                right: verdict.is_right(),
                cost: Some(verdict.cost),
                standard: attempt.standard.to_string(),
                hinted: attempt.circumstances.hinted,
            },
            Decision::Bet(wager) => Self {
                time: wager.circumstances.at,
                game: "blackjack",
                situation: format!("true count {:+}", wager.true_count),
                cards: String::new(),
                chosen: format!("bet {}", wager.chosen.as_chips()),
                best: format!("bet {}", wager.advised.as_chips()),
                right: wager.is_right(),
                cost: None,
                standard: Standard::Counting.to_string(),
                hinted: wager.circumstances.hinted,
            },
            Decision::Poker(QuizAnswer { circumstances, question: Question { cards, spot, stack }, chosen, mark }) => {
                Self {
                    time: circumstances.at,
                    game: "poker",
                    situation: format!(
                        "{} {} of {}, {stack} bb, {}",
                        cards.class(),
                        spot.seat(),
                        spot.seat().players(),
                        spot.situation()
                    ),
                    cards: joined(cards.cards(), " "),
                    chosen: spot.word_for(*chosen).into(),
                    best: spot.word_for(mark.best).into(),
                    right: mark.is_right,
                    cost: mark.cost,
                    standard: printable(&mark.standard),
                    hinted: circumstances.hinted,
                }
            }
        }
    }
}

/// Users' text for a CSV cell. A spreadsheet would run one that starts like a formula.
pub fn inert(text: &str) -> String {
    let text = printable(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}

pub fn write(decisions: &[Decision], format: Format, mut out: impl Write) -> io::Result<()> {
    let entries = decisions.iter().map(Entry::from);
    match format {
        Format::Json => {
            write!(out, "{{\"decisions\": [")?;
            for (index, entry) in entries.enumerate() {
                write!(out, "{}\n  {}", if index == 0 { "" } else { "," }, serde_json::to_string(&entry)?)?;
            }
            writeln!(out, "\n]}}")?;
        }
        Format::Csv => {
            let mut table = csv::WriterBuilder::new().has_headers(false).from_writer(&mut out);
            table.write_record(Entry::FIELDS).map_err(io_error)?;
            for entry in entries {
                table.serialize(Entry { standard: inert(&entry.standard), ..entry }).map_err(io_error)?;
            }
            table.flush()?;
        }
    }
    out.flush()
}

/// Keeps the kind of an I/O error, so that a closed pipe can still be told from a failure.
pub fn io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}
