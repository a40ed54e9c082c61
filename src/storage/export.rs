//! Exports a session's decisions as CSV or JSON, for spreadsheets and scripts.

use std::io::{self, BufWriter, Write};

use jiff::Timestamp;
use jiff::civil::DateTime;
use serde::Serialize;

use crate::poker::solver::Grade;
use crate::poker::{Action, Chips, DecisionPoint};
use crate::setting::keywords;
use crate::text::{joined, printable};
use crate::training::blackjack::Standard;
use crate::training::poker::{GradedAttempt, Question};
use crate::training::{Activity, Decision};

keywords!(Format as "the format" { Csv = "csv", Json = "json" });

/// One decision, with the same fields for both games. Their names are the JSON keys.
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
    /// What it was graded against: `chart`, `counting`, `exact`, `solver`, `own ranges`, or a fuzzy
    /// system's name.
    pub standard: String,
    pub hinted: bool,
    pub seconds: Option<f64>,
    pub drill: bool,
    /// For an imported hand, its site and number.
    pub history: Option<String>,
    /// For an imported hand, the game that it was graded in.
    pub graded_in: Option<String>,
    /// The poker solver's grade.
    pub grade: Option<Grade>,
    /// What the player raised to, in big blinds.
    pub raise_to: Option<f64>,
    /// `chosen` and `best` with `all-in` told from `raise`, where sizes were graded.
    pub chosen_move: Option<&'static str>,
    pub best_move: Option<&'static str>,
    /// For an imported hand, when it was played, by the site's clock.
    pub played: Option<DateTime>,
}

impl Entry {
    /// The CSV header. It is spelt out, so that an export with no decisions has one too.
    const FIELDS: [&str; 19] = [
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
        "grade",
        "raise_to",
        "chosen_move",
        "best_move",
        "played",
    ];
}

impl From<&Decision> for Entry {
    fn from(decision: &Decision) -> Self {
        let circumstances = decision.circumstances();
        let [chosen, best] = answers(decision);

        let mut history = None;
        let mut graded_in = None;
        let mut played = None;
        if let Decision::Poker(attempt) = decision
            && let Some(origin) = &attempt.origin
        {
            history = Some(origin.hand_name.clone());
            played = origin.played_at;
            graded_in = Some(attempt.question.game().to_string());
        }

        let (grade, raise_to, moves) = match decision {
            Decision::Poker(attempt) => {
                let verdict = &attempt.verdict;
                (verdict.grade, attempt.chosen.raise_size(), verdict.moves)
            }
            Decision::Blackjack(..) | Decision::Bet(_) | Decision::Count(_) => (None, None, None),
        };

        Self {
            time: circumstances.at,
            game: decision.game_kind().word(),
            situation: situation(decision),
            cards: cards(decision),
            chosen,
            best,
            right: decision.is_right(),
            cost: decision.cost(),
            standard: standard(decision),
            hinted: circumstances.aided,
            seconds: circumstances.took.map(|took| took.as_millis() as f64 / 1e3),
            drill: circumstances.activity == Activity::Drill,
            history,
            graded_in,
            grade,
            raise_to: raise_to.map(Chips::big_blinds),
            chosen_move: moves.map(|moves| moves.chosen.word()),
            best_move: moves.map(|moves| moves.best.word()),
            played,
        }
    }
}

fn situation(decision: &Decision) -> String {
    match decision {
        Decision::Blackjack(attempt, _) => attempt.question.position.label(),
        Decision::Bet(_) | Decision::Count(_) => decision.label(),
        Decision::Poker(attempt) => poker_situation(&attempt.question),
    }
}

/// For example, `AJo BB of 6, 100 bb, facing an open from BTN`.
fn poker_situation(question: &Question) -> String {
    let hand = question.cards.class();
    let seat = question.spot.seat();
    let players = seat.players();
    let stack = question.stack();
    let action = question.spot.situation();
    format!("{hand} {seat} of {players}, {stack} bb, {action}")
}

fn cards(decision: &Decision) -> String {
    match decision {
        Decision::Blackjack(attempt, _) => {
            joined(attempt.question.position.hand.cards.cards().rev(), " ")
        }
        Decision::Bet(_) | Decision::Count(_) => String::new(),
        Decision::Poker(attempt) => joined(attempt.question.cards.cards(), " "),
    }
}

fn standard(decision: &Decision) -> String {
    match decision {
        Decision::Blackjack(attempt, _) => attempt.question.standard.to_string(),
        Decision::Bet(_) | Decision::Count(_) => Standard::Counting.to_string(),
        Decision::Poker(attempt) => printable(attempt.verdict.graded_by.name()),
    }
}

/// The player's answer, and then the best one.
fn answers(decision: &Decision) -> [String; 2] {
    match decision {
        Decision::Poker(attempt) => poker_answers(attempt),
        Decision::Blackjack(..) | Decision::Bet(_) | Decision::Count(_) => {
            decision.chosen_and_best()
        }
    }
}

/// To a script, an all-in is a raise like any other, and a check or a limp is a call. But where the
/// tree has no limps, only a fuzzy system advises one, and it keeps the system's word, "play".
fn poker_answers(attempt: &GradedAttempt) -> [String; 2] {
    let point = DecisionPoint::new(attempt.question.spot);
    let is_limp_off_the_menu = point.spot.is_first_in() && !point.offers(Action::Call);
    let word = |action: Action| match action {
        Action::Call if is_limp_off_the_menu => action.word(),
        _ => action.table_word(),
    };
    [
        word(attempt.chosen.action()).into(),
        word(attempt.verdict.best).into(),
    ]
}

/// Makes a user's text safe for a CSV cell. A spreadsheet would run a cell that starts like a
/// formula, so such a cell gets a leading apostrophe.
pub fn safe_in_csv(text: &str) -> String {
    let text = printable(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{text}")
    } else {
        text
    }
}

/// An export under way. Each decision is written as it comes, so a long history takes no more
/// memory than a short one.
///
/// Nothing is written before the first decision, so a session that cannot be read does not leave
/// half a document.
#[derive(Debug)]
pub struct Export<W: Write> {
    out: Writer<W>,
    has_header: bool,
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
            has_header: false,
        }
    }

    fn write_header_once(&mut self) -> io::Result<()> {
        if self.has_header {
            return Ok(());
        }
        self.has_header = true;
        match &mut self.out {
            Writer::Json(out) => write!(out, "{{\"decisions\": ["),
            Writer::Csv(table) => table.write_record(Entry::FIELDS).map_err(io_error),
        }
    }

    pub fn add(&mut self, decision: &Decision) -> io::Result<()> {
        let mut entry = Entry::from(decision);
        let is_first = !self.has_header;
        self.write_header_once()?;

        match &mut self.out {
            Writer::Json(out) => {
                let separator = if is_first { "" } else { "," };
                write!(out, "{separator}\n  {}", serde_json::to_string(&entry)?)
            }
            Writer::Csv(table) => {
                // Only these two fields can hold text from a user's file.
                entry.standard = safe_in_csv(&entry.standard);
                entry.history = entry.history.as_deref().map(safe_in_csv);
                table.serialize(entry).map_err(io_error)
            }
        }
    }

    /// Ends the document, and flushes it.
    pub fn finish(mut self) -> io::Result<()> {
        self.write_header_once()?;
        match self.out {
            Writer::Json(mut out) => {
                writeln!(out, "\n]}}")?;
                out.flush()
            }
            Writer::Csv(mut table) => table.flush(),
        }
    }
}

/// Turns a CSV error into an I/O one. It keeps the kind, so that a closed pipe can still be told
/// from a failure.
pub fn io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}
