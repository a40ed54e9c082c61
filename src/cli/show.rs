//! `upcard show`.

use clap::Args;

use super::Failure;
use super::output::print;
use crate::blackjack::{PRESETS, Preset};
use crate::poker::advisor::BuiltIn;
use crate::setting::{BadSetting, Choice};
use crate::text::either;

#[derive(Debug, Args)]
#[command(after_help = "Example:\n  upcard show final > mine.fis")]
pub struct Show {
    /// Rules such as european, or a fuzzy system such as final
    name: String,
}

impl Show {
    pub fn run(self) -> Result<(), Failure> {
        let source = Preset::named(&self.name)
            .map(|preset| preset.source)
            .or_else(|| self.name.parse().ok().map(BuiltIn::source));
        let known: Vec<&str> =
            PRESETS.iter().map(|preset| preset.name).chain(BuiltIn::all().map(BuiltIn::word)).collect();
        print(source.ok_or_else(|| BadSetting::new("the name", either(&known), &self.name))?.trim_end())
    }
}
