//! `upcard histories read`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use serde_json::{Value, json};

use super::unread::note_unread;
use crate::cli::failure::Failure;
use crate::cli::output::{Output, aligned_row};
use crate::poker::history::{PlayedHand, Read, Skipped};
use crate::poker::{Bet, Chips};
use crate::storage::HistoryFiles;
use crate::storage::export::{io_error, safe_in_csv};
use crate::text::{counted, figure, joined, printable};
use crate::training::poker::UnreadFile;

const COLUMNS: [&str; 11] = [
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
    "marks",
];

/// Goes through the files, giving each hand with its file's name. Hands are printed as they come, and never kept.
type EachHand<'a> = &'a mut dyn FnMut(&str, Read) -> io::Result<()>;

pub fn run(paths: &[PathBuf], output: &Output) -> Result<(), Failure> {
    let files = HistoryFiles::find(paths)?;
    let mut out = BufWriter::new(io::stdout().lock());
    match output {
        Output { json: true, .. } => as_json(&files, &mut out)?,
        Output { csv: true, .. } => as_csv(&files, &mut out)?,
        _ => as_text(&files, &mut out)?,
    }
    Ok(out.flush()?)
}

fn read(files: &HistoryFiles, each: EachHand<'_>) -> io::Result<Vec<UnreadFile>> {
    files.read(|path, hand| each(&printable(&path.display().to_string()), hand))
}

fn actions(hand: &PlayedHand) -> impl Iterator<Item = &'static str> {
    hand.turns.iter().map(|turn| match turn.bet {
        Bet::Fold => "fold",
        Bet::Call if turn.betting.to_call(hand.hero) == Chips::NONE => "check",
        Bet::Call => "call",
        Bet::RaiseTo(_) => "raise",
    })
}

/// A hand's figures, in the order of [`COLUMNS`].
fn figures(file: &str, hand: &PlayedHand) -> [Value; 11] {
    [
        json!(file),
        json!(hand.id.number),
        json!(hand.hero.players().get()),
        json!(hand.big_blind),
        json!(hand.ante),
        json!(hand.position),
        json!(joined(hand.cards, "")),
        json!(hand.stack),
        json!(actions(hand).collect::<Vec<_>>()),
        json!(hand.turns.first().map(|turn| turn.betting.raises)),
        json!(hand.oddity.map(|oddity| oddity.to_string())),
    ]
}

/// The files are read once for each list, so that neither has to be held.
fn as_json(files: &HistoryFiles, out: &mut impl Write) -> Result<(), Failure> {
    let mut unread = Vec::new();
    for (opening, lists_hands) in [("{\"hands\": [", true), ("\n], \"skipped\": [", false)] {
        write!(out, "{opening}")?;
        let mut separator = "";
        unread = read(files, &mut |file, hand| {
            let entry = match hand {
                Ok(hand) if lists_hands => {
                    let more = [
                        ("site", json!(hand.id.site)),
                        ("tournament", json!(hand.is_tournament)),
                    ];
                    Value::Object(
                        COLUMNS
                            .into_iter()
                            .zip(figures(file, &hand))
                            .chain(more)
                            .map(|(key, value)| (key.into(), value))
                            .collect(),
                    )
                }
                Err(Skipped { id, why }) if !lists_hands => {
                    json!({ "file": file, "hand_id": id.number, "why": why.to_string() })
                }
                _ => return Ok(()),
            };
            write!(out, "{}\n  {entry}", std::mem::replace(&mut separator, ","))
        })?;
    }
    Ok(writeln!(out, "\n], \"unread\": {}}}", json!(unread))?)
}

fn as_csv(files: &HistoryFiles, out: &mut impl Write) -> Result<(), Failure> {
    let mut table = csv::Writer::from_writer(out);
    table
        .write_record(COLUMNS.into_iter().chain(["skipped"]))
        .map_err(io_error)?;
    let cell = |value: Value| match value {
        Value::Null => String::new(),
        Value::String(text) => safe_in_csv(&text),
        Value::Array(words) => joined(words.iter().filter_map(Value::as_str), " "),
        number => number.to_string(),
    };
    let unread = read(files, &mut |file, hand| {
        let mut row = vec![String::new(); COLUMNS.len() + 1];
        match hand {
            Ok(hand) => row[..COLUMNS.len()].clone_from_slice(&figures(file, &hand).map(cell)),
            Err(Skipped { id, why }) => {
                (row[0], row[1], row[COLUMNS.len()]) =
                    (safe_in_csv(file), safe_in_csv(&id.number), why.to_string())
            }
        }
        table.write_record(row).map_err(io_error)
    })?;
    note_unread(&unread);
    Ok(table.flush()?)
}

fn as_text(files: &HistoryFiles, out: &mut impl Write) -> Result<(), Failure> {
    let (mut last_file, mut counts) = (String::new(), [0_u64; 2]);
    let unread = read(files, &mut |file, hand| {
        if last_file != file {
            last_file = file.into();
            writeln!(out, "{file}")?;
        }
        counts[usize::from(hand.is_err())] += 1;
        let cells = match hand {
            Ok(hand) => {
                let odd = hand
                    .oddity
                    .map(|oddity| format!(" (with {oddity})"))
                    .unwrap_or_default();
                let did = if hand.turns.is_empty() {
                    "no decision".into()
                } else {
                    joined(actions(&hand), ", ")
                };
                let seat = format!(
                    "{} of {}",
                    hand.position.to_uppercase(),
                    hand.hero.players()
                );
                vec![
                    hand.id.number,
                    joined(hand.cards, ""),
                    seat,
                    format!("{} bb", figure(hand.stack)),
                    did + &odd,
                ]
            }
            Err(Skipped { id, why }) => vec![id.number, format!("skipped: {why}")],
        };
        writeln!(out, "  {}", aligned_row(&cells, &[14, 4, 9, 9, 0], 5))
    })?;
    note_unread(&unread);
    Ok(writeln!(
        out,
        "\nRead {}, and skipped {}.",
        counted(counts[0], "hand"),
        counts[1]
    )?)
}
