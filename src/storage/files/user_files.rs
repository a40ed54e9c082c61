//! The files that players write themselves.

use std::fmt::Display;
use std::path::{self, Path};

use ron::Value;

use super::file_kind::FileKind;
use super::text_file::{self, MEBIBYTE, parse_ron};
use crate::blackjack::Rules;
use crate::blackjack::counting::{Index, System};
use crate::fuzzy::fis;
use crate::poker::advisor::Advisor;
use crate::poker::{Game, GameFormat, Range, RangeChart, RangePack};
use crate::storage::{StorageError, read_pack};
use crate::training::poker::SystemChoice;

const LARGEST_FIS: u64 = 4 * MEBIBYTE;

/// The most indices that a file may hold. Every cell of a chart can have three.
const MOST_INDICES: usize = 1200;
/// The most spots that one file may ask about. Each answer takes half a megabyte until it is printed.
const MOST_SPOTS: usize = 2000;

/// Reads a file of the `wanted` kind. If it fails because it is plainly of another, the error says that instead.
fn read_as<T, E: Display>(
    wanted: FileKind,
    path: &Path,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T, StorageError> {
    let text = text_file::read(
        path,
        if wanted == FileKind::FuzzySystem {
            LARGEST_FIS
        } else {
            MEBIBYTE
        },
    )?;
    if text.trim().is_empty() {
        return Err(StorageError::invalid(path, "it is empty"));
    }
    parse(&text).map_err(|problem| match FileKind::of(&text) {
        Some(found) if found != wanted => wrong_kind(path, found, wanted.description()),
        _ => StorageError::invalid(path, problem),
    })
}

fn wrong_kind(path: &Path, found: FileKind, wanted: &str) -> StorageError {
    StorageError::invalid(
        path,
        format!(
            "it holds {}, and not {wanted}: {}",
            found.description(),
            found.use_for_it()
        ),
    )
}

pub fn read_rules(path: &Path) -> Result<Rules, StorageError> {
    read_as(FileKind::Rules, path, parse_ron)
}

pub fn read_counting_system(path: &Path) -> Result<System, StorageError> {
    read_as(FileKind::CountingSystem, path, parse_ron)
}

pub fn read_indices(path: &Path) -> Result<Vec<Index>, StorageError> {
    let indices: Vec<Index> = read_as(FileKind::Indices, path, parse_ron)?;
    let too_many = || {
        StorageError::invalid(
            path,
            format!("it has more than {MOST_INDICES} indices: keep one for each choice"),
        )
    };
    (indices.len() <= MOST_INDICES)
        .then_some(indices)
        .ok_or_else(too_many)
}

pub fn read_game(path: &Path) -> Result<GameFormat, StorageError> {
    read_as(FileKind::PokerGame, path, parse_ron)
}

/// Reads each line of a file of poker spots, but for blank lines and comments.
pub fn read_spots<T, E: Display>(
    path: &Path,
    read: impl Fn(&str) -> Result<T, E>,
) -> Result<Vec<T>, StorageError> {
    let text = text_file::read(path, MEBIBYTE)?;
    let lines = (1..).zip(
        text.lines()
            .map(|line| line.split('#').next().unwrap_or_default().trim()),
    );
    let spot = |(number, line)| {
        read(line)
            .map_err(|problem| StorageError::invalid(path, format!("line {number}: {problem}")))
    };
    let spots = lines
        .filter(|(_, line)| !line.is_empty())
        .map(spot)
        .collect::<Result<Vec<T>, _>>()?;
    match spots.len() {
        1..=MOST_SPOTS => Ok(spots),
        _ => Err(StorageError::invalid(
            path,
            format!("it must name 1 to {MOST_SPOTS} spots, such as 'co:r btn:c bb'"),
        )),
    }
}

pub fn read_fis(path: &Path) -> Result<fis::ParsedSystem, StorageError> {
    read_as(FileKind::FuzzySystem, path, fis::read)
}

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

/// A player's ranges, from a folder of them or from one file.
pub fn read_own_ranges(path: &Path, game: &Game) -> Result<RangePack, StorageError> {
    if path.is_dir() {
        return read_pack(path, game);
    }
    read_as(FileKind::Ranges, path, RangeChart::read).map(|playbook| RangePack {
        spots: playbook.spots(),
        playbook,
        unread: Vec::new(),
    })
}

/// The one range in a file, with the notes on how it was read.
pub fn read_range(path: &Path) -> Result<(Range, Vec<String>), StorageError> {
    read_as(FileKind::Range, path, Range::read_file_text)
}

/// The choice with its path made absolute, so that it is the same whichever folder the trainer is started in next.
pub fn with_absolute_path(choice: SystemChoice) -> SystemChoice {
    match choice {
        SystemChoice::File(path) => SystemChoice::File(path::absolute(&path).unwrap_or(path)),
        built_in @ SystemChoice::BuiltIn(_) => built_in,
    }
}

/// Any file that the trainer's options can take.
#[derive(Debug, Clone)]
pub enum UserFile {
    Rules(Rules),
    CountingSystem(System),
    Indices(Vec<Index>),
    FuzzySystem(SystemChoice),
    PokerGame(GameFormat),
    /// A folder of ranges.
    Pack(RangePack),
    /// Ranges, with the notes on how they were read.
    Ranges((RangeChart, Vec<String>)),
    Range((Range, Vec<String>)),
}

/// Reads a file as what it holds. Where that cannot be told, its name says which reader is to name the fault.
pub fn read_user_file(path: &Path) -> Result<UserFile, StorageError> {
    let text = text_file::read(path, LARGEST_FIS)?;
    let is_named = |extension| {
        path.extension()
            .is_some_and(|own| own.eq_ignore_ascii_case(extension))
    };
    let kind = FileKind::of(&text).unwrap_or_else(|| match parse_ron(&text) {
        _ if is_named("fis") => FileKind::FuzzySystem,
        _ if !is_named("ron") => FileKind::Ranges,
        Ok(Value::Seq(_)) => FileKind::Indices,
        Ok(Value::Map(fields)) if fields.get(&"name".into()).is_some() => FileKind::CountingSystem,
        _ => FileKind::Rules,
    });
    match kind {
        FileKind::Rules => read_rules(path).map(UserFile::Rules),
        FileKind::CountingSystem => read_counting_system(path).map(UserFile::CountingSystem),
        FileKind::Indices => read_indices(path).map(UserFile::Indices),
        FileKind::FuzzySystem => {
            let choice = with_absolute_path(SystemChoice::File(path.into()));
            read_advisor(&choice).map(|_| UserFile::FuzzySystem(choice))
        }
        FileKind::Ranges => match read_as(kind, path, RangeChart::read_with_notes)? {
            (ranges, _) if ranges == RangeChart::default() => {
                Err(StorageError::invalid(path, "it holds no ranges"))
            }
            ranges => Ok(UserFile::Ranges(ranges)),
        },
        FileKind::PokerGame => read_game(path).map(UserFile::PokerGame),
        FileKind::Range => read_range(path).map(UserFile::Range),
        FileKind::IndexTable
        | FileKind::Chart
        | FileKind::Save
        | FileKind::HandHistory
        | FileKind::Json
        | FileKind::NotText => Err(wrong_kind(path, kind, "anything that the options take")),
    }
}
