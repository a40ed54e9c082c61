//! `upcard icm`: each player's expected prize in a tournament, by the Independent Chip Model.

use clap::Args;
use serde_json::{Value, json};

use crate::cli::failure::Failure;
use crate::cli::output::{Output, Report, Rows, paragraphs};
use crate::poker::{Field, Payouts};
use crate::setting::SettingError;
use crate::text::{counted, percent};

/// Prizes are printed with enough decimals to show this many digits of the average one.
const PRIZE_DIGITS: f64 = 4.0;
const MIN_DECIMALS: f64 = 2.0;
const MAX_DECIMALS: f64 = 12.0;

#[derive(Debug, Args)]
pub struct Icm {
    /// The chips of each player who is left, in any unit, for up to 1,000. 31x24 is 31 players of
    /// 24
    #[arg(long, value_name = "CHIPS,CHIPS", allow_hyphen_values = true)]
    stacks: Field,
    /// The prizes from first place down, such as 50,30,20. 9x15 is nine prizes of 15
    #[arg(long, value_name = "PRIZES", allow_hyphen_values = true)]
    payouts: Payouts,
    #[command(flatten)]
    output: Output,
}

impl Icm {
    pub fn run(self) -> Result<(), Failure> {
        let stacks = &self.stacks.stacks();
        if stacks.len() < 2 {
            let allowed = "at least 2 numbers, such as 40,25,10";
            return Err(SettingError::new("the stacks", allowed, self.stacks).into());
        }

        self.output.print(&IcmReport {
            stacks,
            prizes: self.stacks.icm_equities(self.payouts),
            pool: self.payouts.pool(stacks.len()),
            places_paid: self.payouts.places().min(stacks.len()),
        })
    }
}

struct IcmReport<'a> {
    stacks: &'a [f64],
    /// Each player's expected prize.
    prizes: Vec<f64>,
    /// The sum of the prizes that these players are still to be paid.
    pool: f64,
    places_paid: usize,
}

impl IcmReport<'_> {
    fn decimals(&self) -> usize {
        let average_prize = self.pool / self.stacks.len() as f64;
        let whole_digits = average_prize.log10().floor() + 1.0;
        (PRIZE_DIGITS - whole_digits).clamp(MIN_DECIMALS, MAX_DECIMALS) as usize
    }
}

impl Report for IcmReport<'_> {
    fn text(&self) -> Vec<String> {
        let decimals = self.decimals();
        let heading = format!(
            "{} · {} paid · {:.decimals$} in prizes",
            counted(self.stacks.len() as u64, "player"),
            counted(self.places_paid as u64, "place"),
            self.pool,
        );

        let chips: f64 = self.stacks.iter().sum();
        let mut rows = Rows::new([
            "Player",
            "Stack",
            "Of the chips",
            "Expected prize",
            "Of the prizes",
        ]);
        for (index, (stack, prize)) in self.stacks.iter().zip(&self.prizes).enumerate() {
            rows.push([
                (index + 1).to_string(),
                stack.to_string(),
                percent(stack / chips, 2),
                format!("{prize:.decimals$}"),
                percent(prize / self.pool, 2),
            ]);
        }
        paragraphs([vec![heading], rows.align_with_text_columns(1)])
    }

    fn json(&self) -> Value {
        json!({
            "stacks": self.stacks,
            "prizes": self.prizes,
            "pool": self.pool,
        })
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::new(["player", "stack", "prize"]);
        for (index, (stack, prize)) in self.stacks.iter().zip(&self.prizes).enumerate() {
            rows.push_named(index + 1, [stack, prize]);
        }
        rows
    }
}
