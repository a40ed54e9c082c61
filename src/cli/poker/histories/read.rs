//! `upcard histories read`: how each hand is understood, or why it cannot be used.
//!
//! There may be very many hands, so each is printed as it is read and none is kept. That is why
//! this command writes its own output, and does not build a `Report`.

use std::io::{self, BufWriter, Write};

use serde_json::{Value, json};

use crate::cli::failure::{Failure, print_to_stderr};
use crate::cli::output::{Output, aligned_row, json_object};
use crate::poker::history::{HandResult, PlayedHand, SkippedHand};
use crate::poker::{Bet, Chips};
use crate::storage::HistoryFiles;
use crate::storage::export::{io_error, safe_in_csv};
use crate::text::{counted, joined, printable, short_decimal};
use crate::training::poker::UnreadFile;

/// The names of a hand's fields, in both JSON and CSV.
const FIELD_NAMES: [&str; 11] = [
    "file",
    "hand_id",
    "players",
    "big_blind",
    "ante",
    "hero_seat",
    "hero_cards",
    "hero_stack_bb",
    "hero_actions",
    "raises_before",
    // What is irregular about the hand, such as a straddle.
    "marks",
];

/// The widths of a hand's number, cards, seat, stack and actions in the text. They are fixed,
/// because a line is printed before the later ones are known.
const TEXT_WIDTHS: [usize; 5] = [14, 4, 9, 9, 0];

pub fn run(files: &HistoryFiles, output: &Output) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    if output.json {
        write_json(files, &mut out)?;
    } else if output.csv {
        write_csv(files, &mut out)?;
    } else {
        write_text(files, &mut out)?;
    }
    Ok(out.flush()?)
}

/// Names the files that gave no hand on standard error, for output that has no room for them.
pub fn warn_of_unread_files(files: &[UnreadFile]) {
    for UnreadFile { file, why } in files {
        print_to_stderr(format_args!("{file}: {why}"));
    }
}

/// Calls `on_hand` with each hand and the name of its file. Returns the files that gave no hand.
fn for_each_hand(
    files: &HistoryFiles,
    mut on_hand: impl FnMut(&str, HandResult) -> io::Result<()>,
) -> io::Result<Vec<UnreadFile>> {
    files.read(|path, hand| {
        let file = printable(&path.display().to_string());
        on_hand(&file, hand)
    })
}

fn hero_actions(hand: &PlayedHand) -> impl Iterator<Item = &'static str> {
    hand.hero_turns.iter().map(|turn| match turn.bet {
        Bet::Fold => "fold",
        Bet::Call if turn.betting.to_call(hand.hero) == Chips::ZERO => "check",
        Bet::Call => "call",
        Bet::RaiseTo(_) => "raise",
    })
}

/// A hand's fields, in the order of [`FIELD_NAMES`].
fn field_values(file: &str, hand: &PlayedHand) -> [Value; FIELD_NAMES.len()] {
    [
        json!(file),
        json!(hand.id.number),
        json!(hand.hero.players().get()),
        json!(hand.big_blind),
        json!(hand.ante),
        json!(hand.position_name),
        json!(joined(hand.cards, "")),
        json!(hand.stack),
        json!(hero_actions(hand).collect::<Vec<_>>()),
        json!(hand.hero_turns.first().map(|turn| turn.betting.raises)),
        json!(
            hand.irregularity
                .map(|irregularity| irregularity.to_string())
        ),
    ]
}

/// The files are read once for the usable hands and again for the skipped ones, so that neither
/// list has to be held in memory.
fn write_json(files: &HistoryFiles, out: &mut impl Write) -> io::Result<()> {
    write!(out, "{{\"hands\": ")?;
    write_json_array(files, out, |file, hand| match hand {
        Ok(hand) => Some(hand_json(file, &hand)),
        Err(_) => None,
    })?;

    write!(out, ", \"skipped\": ")?;
    let unread = write_json_array(files, out, |file, hand| match hand {
        Ok(_) => None,
        Err(skipped) => Some(skipped_json(file, &skipped)),
    })?;

    writeln!(out, ", \"unread\": {}}}", json!(unread))
}

/// Writes an array with a line for each hand that `to_entry` gives a value for. Returns the files
/// that gave no hand.
fn write_json_array(
    files: &HistoryFiles,
    out: &mut impl Write,
    to_entry: impl Fn(&str, HandResult) -> Option<Value>,
) -> io::Result<Vec<UnreadFile>> {
    write!(out, "[")?;
    let mut separator = "";
    let unread = for_each_hand(files, |file, hand| {
        if let Some(entry) = to_entry(file, hand) {
            write!(out, "{separator}\n  {entry}")?;
            separator = ",";
        }
        Ok(())
    })?;
    write!(out, "\n]")?;
    Ok(unread)
}

fn hand_json(file: &str, hand: &PlayedHand) -> Value {
    let mut entry = json_object(FIELD_NAMES.into_iter().zip(field_values(file, hand)));
    entry["site"] = json!(hand.id.site_name);
    entry["tournament"] = json!(hand.is_tournament);
    entry["played"] = json!(hand.played_at);
    entry
}

fn skipped_json(file: &str, skipped: &SkippedHand) -> Value {
    json!({
        "file": file,
        "hand_id": skipped.id.number,
        "why": skipped.reason.to_string(),
    })
}

fn write_csv(files: &HistoryFiles, out: &mut impl Write) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    let header = FIELD_NAMES.into_iter().chain(["skipped"]);
    writer.write_record(header).map_err(io_error)?;

    let unread = for_each_hand(files, |file, hand| {
        writer.write_record(csv_row(file, hand)).map_err(io_error)
    })?;
    warn_of_unread_files(&unread);
    writer.flush()
}

/// A hand's fields, and then the reason if it is skipped. A skipped hand fills in only its file
/// and its number.
fn csv_row(file: &str, hand: HandResult) -> Vec<String> {
    match hand {
        Ok(hand) => {
            let mut row = Vec::from(field_values(file, &hand).map(csv_cell));
            row.push(String::new());
            row
        }
        Err(skipped) => {
            let mut row = vec![safe_in_csv(file), safe_in_csv(&skipped.id.number)];
            row.resize(FIELD_NAMES.len(), String::new());
            row.push(skipped.reason.to_string());
            row
        }
    }
}

fn csv_cell(value: Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => safe_in_csv(&text),
        Value::Array(words) => joined(words.iter().filter_map(Value::as_str), " "),
        number => number.to_string(),
    }
}

fn write_text(files: &HistoryFiles, out: &mut impl Write) -> io::Result<()> {
    let mut last_file = String::new();
    let mut read_count = 0_u64;
    let mut skipped_count = 0_u64;

    let unread = for_each_hand(files, |file, hand| {
        if last_file != file {
            last_file = file.into();
            writeln!(out, "{file}")?;
        }

        let cells = match hand {
            Ok(hand) => {
                read_count += 1;
                text_cells(hand)
            }
            Err(skipped) => {
                skipped_count += 1;
                vec![skipped.id.number, format!("skipped: {}", skipped.reason)]
            }
        };
        let left_aligned_columns = TEXT_WIDTHS.len();
        let line = aligned_row(&cells, &TEXT_WIDTHS, left_aligned_columns);
        writeln!(out, "  {line}")
    })?;
    warn_of_unread_files(&unread);

    let hands = counted(read_count, "hand");
    writeln!(out, "\nRead {hands}, and skipped {skipped_count}.")
}

/// A hand's cells, in the order of [`TEXT_WIDTHS`].
fn text_cells(hand: PlayedHand) -> Vec<String> {
    let mut actions = if hand.hero_turns.is_empty() {
        "no decision".into()
    } else {
        joined(hero_actions(&hand), ", ")
    };
    if let Some(irregularity) = hand.irregularity {
        actions = format!("{actions} (with {irregularity})");
    }

    let position = hand.position_name.to_uppercase();
    vec![
        hand.id.number,
        joined(hand.cards, ""),
        format!("{position} of {}", hand.hero.players()),
        format!("{} bb", short_decimal(hand.stack)),
        actions,
    ]
}
