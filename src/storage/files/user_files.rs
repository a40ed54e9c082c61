//! Reading the files that players write themselves.

use std::fmt::Display;
use std::path::{self, Path};

use ron::Value;

use super::file_kind::FileKind;
use super::index_file::parse_indices;
use super::text_file::{self, MEBIBYTE, parse_ron};
use crate::blackjack::Rules;
use crate::blackjack::counting::{Index, System};
use crate::blackjack::side_bets::{PayTableFile, PayTables};
use crate::fuzzy::fis;
use crate::poker::advisor::Advisor;
use crate::poker::opponents::Classifier;
use crate::poker::{Game, GameFormat, Range, RangeChart, RangePack};
use crate::storage::{StorageError, read_range_pack};
use crate::training::poker::SystemChoice;

/// The largest fuzzy system (`.fis` file) that is read.
const MAX_FIS_BYTES: u64 = 4 * MEBIBYTE;

/// The largest file of any other kind that is read.
const MAX_FILE_BYTES: u64 = MEBIBYTE;

/// The most spots that one file may ask about. Each answer takes half a megabyte until it is
/// printed.
const MAX_SPOTS: usize = 2000;

pub fn read_rules(path: &Path) -> Result<Rules, StorageError> {
    read_as(FileKind::Rules, path, parse_ron)
}

pub fn read_counting_system(path: &Path) -> Result<System, StorageError> {
    read_as(FileKind::CountingSystem, path, parse_ron)
}

pub fn read_indices(path: &Path) -> Result<Vec<Index>, StorageError> {
    read_as(FileKind::Indices, path, parse_indices)
}

pub fn read_pay_tables(path: &Path) -> Result<PayTables, StorageError> {
    let PayTableFile(tables) = read_as(FileKind::PayTables, path, parse_ron)?;
    Ok(tables)
}

pub fn read_game(path: &Path) -> Result<GameFormat, StorageError> {
    read_as(FileKind::PokerGame, path, parse_ron)
}

/// Reads a file with one poker spot on each line. Blank lines and `#` comments are skipped.
///
/// Fails at the first line that `parse_spot` rejects, or if there are no spots or too many.
pub fn read_spots<T, E: Display>(
    path: &Path,
    parse_spot: impl Fn(&str) -> Result<T, E>,
) -> Result<Vec<T>, StorageError> {
    let text = text_file::read(path, MAX_FILE_BYTES)?;

    let mut spots = Vec::new();
    for (index, line) in text.lines().enumerate() {
        let content = line.split('#').next().unwrap_or_default().trim();
        if content.is_empty() {
            continue;
        }
        match parse_spot(content) {
            Ok(spot) => spots.push(spot),
            Err(error) => {
                let reason = format!("line {}: {error}", index + 1);
                return Err(StorageError::invalid(path, reason));
            }
        }
    }

    if spots.is_empty() || spots.len() > MAX_SPOTS {
        let reason = format!("it must name 1 to {MAX_SPOTS} spots, such as 'co:r btn:c bb'");
        return Err(StorageError::invalid(path, reason));
    }
    Ok(spots)
}

pub fn read_fis(path: &Path) -> Result<fis::ParsedSystem, StorageError> {
    read_as(FileKind::FuzzySystem, path, fis::read)
}

/// Returns the advisor for a fuzzy system, reading its file unless it is built in.
pub fn read_advisor(choice: &SystemChoice) -> Result<Advisor, StorageError> {
    match choice {
        SystemChoice::BuiltIn(system) => Ok(system.advisor()),
        SystemChoice::File(path) => {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            read_as(FileKind::FuzzySystem, path, |text| {
                Advisor::read(&name, text)
            })
        }
    }
}

pub fn read_classifier(path: &Path) -> Result<Classifier, StorageError> {
    read_as(FileKind::FuzzySystem, path, Classifier::read)
}

/// Reads a player's ranges, from a folder of them or from one file.
pub fn read_own_ranges(path: &Path, game: &Game) -> Result<RangePack, StorageError> {
    if path.is_dir() {
        return read_range_pack(path, game);
    }

    if let Some(pack) = ranges_in_other_layout(&text_file::read(path, MAX_FILE_BYTES)?) {
        return Ok(pack);
    }

    let chart = read_as(FileKind::RangeChart, path, RangeChart::read)?;
    Ok(RangePack {
        spot_count: chart.spot_count(),
        chart,
        unread: Vec::new(),
    })
}

/// The ranges in a file that is not laid out as upcard writes them, if it has any.
fn ranges_in_other_layout(text: &str) -> Option<RangePack> {
    match RangeChart::read(text) {
        Ok(_) => None,
        Err(_) => RangePack::from_layout(text),
    }
}

/// Reads a file that holds one range. Returns it with notes on how the text was interpreted.
pub fn read_range(path: &Path) -> Result<(Range, Vec<String>), StorageError> {
    read_as(FileKind::Range, path, Range::read_file_text)
}

/// Makes the choice's path absolute, so that it works whichever folder the trainer next starts in.
pub fn with_absolute_path(choice: SystemChoice) -> SystemChoice {
    match choice {
        SystemChoice::File(path) => SystemChoice::File(path::absolute(&path).unwrap_or(path)),
        SystemChoice::BuiltIn(_) => choice,
    }
}

/// The contents of any file that can be loaded in the trainer's options.
#[derive(Debug, Clone)]
pub enum UserFile {
    Rules(Rules),
    CountingSystem(System),
    Indices(Vec<Index>),
    PayTables(PayTables),
    FuzzySystem(SystemChoice),
    PokerGame(GameFormat),
    /// A folder of ranges, or a file of them in another program's layout.
    RangePack(RangePack),
    /// Ranges for several spots, with notes on how the text was interpreted.
    RangeChart {
        chart: RangeChart,
        notes: Vec<String>,
    },
    /// One range, with such notes.
    Range {
        range: Range,
        notes: Vec<String>,
    },
}

/// Reads a file as whichever kind it appears to be. Fails if the options cannot load that kind.
pub fn read_user_file(path: &Path) -> Result<UserFile, StorageError> {
    // The kind is not known yet, so the largest limit of any kind applies.
    let text = text_file::read(path, MAX_FIS_BYTES)?;
    let detected = FileKind::detect(&text);
    if matches!(detected, None | Some(FileKind::Json))
        && let Some(pack) = ranges_in_other_layout(&text)
    {
        return Ok(UserFile::RangePack(pack));
    }

    let kind = detected.unwrap_or_else(|| fallback_kind(path, &text));

    match kind {
        FileKind::Rules => read_rules(path).map(UserFile::Rules),
        FileKind::CountingSystem => read_counting_system(path).map(UserFile::CountingSystem),
        FileKind::Indices => read_indices(path).map(UserFile::Indices),
        FileKind::PayTables => read_pay_tables(path).map(UserFile::PayTables),
        FileKind::FuzzySystem => {
            let choice = with_absolute_path(SystemChoice::File(path.into()));
            // Only the path is kept, but the file must be valid.
            read_advisor(&choice)?;
            Ok(UserFile::FuzzySystem(choice))
        }
        FileKind::RangeChart => {
            let (chart, notes) = read_as(kind, path, RangeChart::read_with_notes)?;
            if chart == RangeChart::default() {
                return Err(StorageError::invalid(path, "it holds no ranges"));
            }
            Ok(UserFile::RangeChart { chart, notes })
        }
        FileKind::PokerGame => read_game(path).map(UserFile::PokerGame),
        FileKind::Range => {
            let (range, notes) = read_range(path)?;
            Ok(UserFile::Range { range, notes })
        }
        FileKind::Chart
        | FileKind::Save
        | FileKind::HandHistory
        | FileKind::Json
        | FileKind::NotText => Err(wrong_kind_error(
            path,
            kind,
            "anything that the options take",
        )),
    }
}

/// Guesses the kind of an unrecognised file from its extension and its outline, so that the most
/// likely parser gets to say what is wrong with it.
fn fallback_kind(path: &Path, text: &str) -> FileKind {
    let extension = path.extension().unwrap_or_default();
    if extension.eq_ignore_ascii_case("fis") {
        return FileKind::FuzzySystem;
    }
    if !extension.eq_ignore_ascii_case("ron") {
        return FileKind::RangeChart;
    }

    match parse_ron(text) {
        Ok(Value::Seq(_)) => FileKind::Indices,
        Ok(Value::Map(fields)) if fields.get(&"name".into()).is_some() => FileKind::CountingSystem,
        _ => FileKind::Rules,
    }
}

/// Reads and parses a file of the `expected` kind.
///
/// If it does not parse and is plainly of another kind, the error says that instead.
fn read_as<T, E: Display>(
    expected: FileKind,
    path: &Path,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T, StorageError> {
    let max_bytes = match expected {
        FileKind::FuzzySystem => MAX_FIS_BYTES,
        _ => MAX_FILE_BYTES,
    };
    let text = text_file::read(path, max_bytes)?;
    if text.trim().is_empty() {
        return Err(StorageError::invalid(path, "it is empty"));
    }

    parse(&text).map_err(|error| match FileKind::detect(&text) {
        Some(found) if found != expected => wrong_kind_error(path, found, expected.description()),
        _ => StorageError::invalid(path, error),
    })
}

fn wrong_kind_error(path: &Path, found: FileKind, expected: &str) -> StorageError {
    let description = found.description();
    let hint = found.usage_hint();
    StorageError::invalid(
        path,
        format!("it holds {description}, and not {expected}: {hint}"),
    )
}
