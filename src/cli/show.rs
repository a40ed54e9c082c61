//! `upcard show`: prints a built-in file, for players to start their own from.

use clap::Args;

use super::failure::Failure;
use super::output::print;
use crate::blackjack::PRESETS;
use crate::blackjack::counting::SYSTEMS;
use crate::blackjack::side_bets::PayTables;
use crate::poker::GAMES;
use crate::poker::advisor::BuiltIn;
use crate::poker::opponents::Classifier;
use crate::setting::{Choice, SettingError};
use crate::text::or_list;

#[derive(Debug, Args)]
pub struct Show {
    /// Rules such as european, a counting system such as hi-lo, a poker game such as bubble, or a
    /// fuzzy system such as final. styles is the one that classifies opponents, and side-bets has the pay tables
    name: String,
}

impl Show {
    pub fn run(self) -> Result<(), Failure> {
        let files = built_in_files();

        for file in &files {
            if file.name.eq_ignore_ascii_case(&self.name) {
                return print(file.source.trim_end());
            }
        }

        let names: Vec<&str> = files.iter().map(|file| file.name).collect();
        Err(SettingError::new("the name", or_list(&names), &self.name).into())
    }
}

struct BuiltInFile {
    name: &'static str,
    source: &'static str,
}

/// Returns the built-in blackjack rules, counting systems, poker games and fuzzy systems.
fn built_in_files() -> Vec<BuiltInFile> {
    let mut files = Vec::new();
    let mut add = |name, source| files.push(BuiltInFile { name, source });

    for preset in PRESETS.iter() {
        add(preset.name, preset.source);
    }
    for system in SYSTEMS.iter() {
        add(system.name, system.source);
    }
    for game in GAMES.iter() {
        add(game.name, game.source);
    }
    for fuzzy_system in BuiltIn::all() {
        add(fuzzy_system.word(), fuzzy_system.source());
    }
    add("side-bets", PayTables::SOURCE);
    add("styles", Classifier::SOURCE);
    files
}
