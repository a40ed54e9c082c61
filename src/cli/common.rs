//! The flags that any command takes.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::Args;

use crate::random::Seed;
use crate::text::{parse_number, with_thousands};

#[derive(Debug, Args)]
#[command(next_help_heading = "For any command")]
pub struct CommonFlags {
    /// Makes shuffles and simulations repeatable, on any machine
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// How many threads bulk work uses; results do not depend on it [default: all cores]
    #[arg(
        long,
        global = true,
        value_name = "N",
        value_parser = clap::value_parser!(u16).range(1..=256),
        allow_negative_numbers = true
    )]
    pub threads: Option<u16>,
    /// Where sessions are kept [default: the platform's data folder]
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
}

impl CommonFlags {
    pub fn seed(&self) -> Option<Seed> {
        self.seed.map(Seed)
    }
}

/// Returns a parser for a flag that takes a large count, written as in `1,000,000` or `1e6`.
pub fn count_parser(allowed: RangeInclusive<u64>) -> impl Fn(&str) -> Result<u64, String> + Clone {
    move |text| match parse_number(text) {
        Some(number) if number.fract() == 0.0 && allowed.contains(&(number as u64)) => {
            Ok(number as u64)
        }
        _ => Err(format!(
            "it must be a whole number from {} to {}",
            with_thousands(*allowed.start()),
            with_thousands(*allowed.end())
        )),
    }
}
