//! Finding what is new to a session in some hand histories.
//!
//! A graded decision is known by its line in the journal, so an import that is cut short repeats nothing.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use super::histories::{history_files, read_history_file};
use super::{Library, SessionName, StorageError};
use crate::poker::Payouts;
use crate::training::{Decision, Import, Known, QuizAnswer};

/// The hands that were read but get no grade, one to a line. Without it they only count as new once more.
const PASSED_OVER: &str = "passed-over.txt";

impl Library {
    pub fn plan_import(
        &self,
        name: &SessionName,
        paths: &[PathBuf],
        payouts: Option<Payouts>,
    ) -> Result<Import, StorageError> {
        let list = self.folder(&self.existing(name)?).join(PASSED_OVER);
        let mut known: Known =
            fs::read_to_string(&list).unwrap_or_default().lines().map(|hand| (hand.into(), 0)).collect();
        self.each_decision(name, |decision| {
            if let Decision::Poker(QuizAnswer { origin: Some(origin), .. }) = decision {
                known.insert((origin.hand.clone(), origin.turn));
            }
            Ok::<_, StorageError>(())
        })?;

        let mut import = Import::new(payouts);
        for file in paths.iter().map(|path| history_files(path)).collect::<Result<Vec<_>, _>>()?.concat() {
            read_history_file(&file, |hand| import.add(hand, &mut known))?;
        }
        // Each starts its own line, so that one cut short spoils no other.
        let hands: String = import.passed_over.iter().flat_map(|hand| ["\n", hand]).collect();
        let remember =
            || -> io::Result<()> { File::options().create(true).append(true).open(&list)?.write_all(hands.as_bytes()) };
        (!hands.is_empty()).then(remember).transpose().map_err(StorageError::writing(&list))?;
        Ok(import)
    }
}
