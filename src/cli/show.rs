//! `upcard show`.

use clap::Args;

use super::failure::Failure;
use super::output::print;
use crate::blackjack::PRESETS;
use crate::blackjack::counting::SYSTEMS;
use crate::poker::GAMES;
use crate::poker::advisor::BuiltIn;
use crate::setting::{BadSetting, Choice};
use crate::text::either;

#[derive(Debug, Args)]
pub struct Show {
    /// Rules such as european, a counting system such as hi-lo, a poker game such as bubble, or a fuzzy system such as final
    name: String,
}

impl Show {
    pub fn run(self) -> Result<(), Failure> {
        let rules = PRESETS.iter().map(|preset| (preset.name, preset.source));
        let counts = SYSTEMS.iter().map(|&(name, source, _)| (name, source));
        let files: Vec<(&str, &str)> = rules
            .chain(counts)
            .chain(GAMES.iter().map(|named| (named.name, named.source)))
            .chain(BuiltIn::all().map(|system| (system.word(), system.source())))
            .collect();
        let names: Vec<&str> = files.iter().map(|&(name, _)| name).collect();
        let found = files
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(&self.name));
        print(
            found
                .ok_or_else(|| BadSetting::new("the name", either(&names), &self.name))?
                .1
                .trim_end(),
        )
    }
}
