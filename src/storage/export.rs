//! A session's decisions, for spreadsheets and scripts.

use std::io::{self, Write};

use jiff::Timestamp;
use serde::Serialize;

use crate::setting::keywords;
use crate::text::{joined, printable};
use crate::training::{Attempt, Circumstances, Decision, Problem, Question, QuizAnswer, Standard};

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
}

impl Entry {
    const FIELDS: [&str; 12] = [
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
    ];
}

impl From<&Decision> for Entry {
    fn from(decision: &Decision) -> Self {
        let (situation, cards, standard) = match decision {
            Decision::Blackjack(Attempt { problem: Problem { position, standard, .. }, .. }, _) => {
                (position.label(), joined(position.turn.cards.cards().rev(), " "), standard.to_string())
            }
            Decision::Bet(_) | Decision::Count(_) => (decision.label(), String::new(), Standard::Counting.to_string()),
            Decision::Poker(QuizAnswer { question: Question { cards, spot, stack }, mark, .. }) => {
                let (hand, seat) = (cards.class(), spot.seat());
                let situation = format!("{hand} {seat} of {}, {stack} bb, {}", seat.players(), spot.situation());
                (situation, joined(cards.cards(), " "), printable(&mark.standard))
            }
        };
        let (Circumstances { at, hinted, took, drilled }, [chosen, best]) =
            (decision.circumstances(), decision.answers());
        // To a script, an all-in is a raise like any other.
        let [chosen, best] = [chosen, best].map(|answer| answer.replace("all-in", "raise"));
        Self {
            time: at,
            game: decision.discipline().word(),
            situation,
            cards,
            chosen,
            best,
            right: decision.is_right(),
            cost: decision.cost(),
            standard,
            hinted,
            seconds: took.map(|took| took.as_millis() as f64 / 1e3),
            drill: drilled,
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
