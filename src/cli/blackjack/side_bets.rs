//! `upcard side-bets`: the exact EV of each side bet for the unseen cards.

use std::path::PathBuf;

use clap::Args;
use serde_json::{Value, json};

use super::counting_flags::load_system;
use crate::blackjack::counting::System;
use crate::blackjack::side_bets::{PayTables, SideBet};
use crate::blackjack::{Decks, SuitedCounts};
use crate::cards::TypedCards;
use crate::cli::failure::Failure;
use crate::cli::output::{Output, Report, Rows, json_object, paragraphs};
use crate::storage::read_pay_tables;
use crate::text::{counted, signed_percent};

#[derive(Debug, Args)]
pub struct SideBets {
    /// 1 to 8
    #[arg(
        long,
        value_name = "N",
        default_value = "6",
        allow_negative_numbers = true
    )]
    decks: Decks,
    /// The cards that have been dealt, with their suits, such as "Qh 7c"
    #[arg(long, value_name = "CARDS")]
    seen: Option<TypedCards>,
    /// Your casino's pay tables; `upcard show side-bets` prints a file to start from
    #[arg(long, value_name = "FILE")]
    pay_tables: Option<PathBuf>,
    /// The counting system that the true counts are for
    #[arg(long, value_name = "NAME|FILE", default_value = "hi-lo")]
    system: String,
    #[command(flatten)]
    output: Output,
}

impl SideBets {
    pub fn run(self) -> Result<(), Failure> {
        let unseen = self.unseen()?;
        let system = load_system(&self.system)?;
        let pay_tables = match &self.pay_tables {
            Some(path) => read_pay_tables(path)?,
            None => PayTables::default(),
        };

        let mut bets = Vec::new();
        for table in pay_tables.all() {
            let too_few = || Failure::input("too few cards are left to deal a round: name fewer");
            bets.push(ValuedBet {
                bet: table.bet,
                ev: table.ev(&unseen).ok_or_else(too_few)?,
                turning_count: table.turning_count(&system, self.decks),
            });
        }
        self.output.print(&SideBetsReport {
            decks: self.decks,
            cards_left: unseen.len(),
            system,
            bets,
        })
    }

    fn unseen(&self) -> Result<SuitedCounts, Failure> {
        let mut unseen = SuitedCounts::decks(self.decks);
        let Some(seen) = &self.seen else {
            return Ok(unseen);
        };
        for card in seen.with_suits().map_err(Failure::input)? {
            unseen = unseen.without(card).ok_or_else(|| {
                Failure::input(format!(
                    "the shoe holds only {} of {card}: name fewer, or use more --decks",
                    self.decks
                ))
            })?;
        }
        Ok(unseen)
    }
}

struct ValuedBet {
    bet: SideBet,
    ev: f64,
    turning_count: Option<i32>,
}

struct SideBetsReport {
    decks: Decks,
    cards_left: u16,
    system: System,
    bets: Vec<ValuedBet>,
}

impl Report for SideBetsReport {
    fn text(&self) -> Vec<String> {
        let mut rows = Rows::new(["Side bet", "Worth now", "Turns good at"]);
        for valued in &self.bets {
            let count = match valued.turning_count {
                Some(count) => format!("{count:+}"),
                None => "no count".into(),
            };
            rows.push_named(valued.bet.title(), [signed_percent(valued.ev, 2), count]);
        }

        let decks = counted(self.decks.get(), "deck");
        paragraphs([
            vec![format!("{decks}, with {} cards unseen", self.cards_left)],
            rows.align_with_text_columns(1),
            vec![
                "Worth is the average result, as a share of the stake.".to_owned(),
                format!(
                    "A bet turns good at that {} true count in an average shoe.",
                    self.system.name()
                ),
            ],
        ])
    }

    fn json(&self) -> Value {
        let bets = self.bets.iter().map(|valued| {
            let entry = json!({ "ev": valued.ev, "good_at": valued.turning_count });
            (valued.bet, entry)
        });
        json!({ "bets": json_object(bets) })
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::new(["bet", "ev", "good_at"]);
        for valued in &self.bets {
            let count = valued.turning_count.map(|count| count.to_string());
            rows.push_named(
                valued.bet,
                [valued.ev.to_string(), count.unwrap_or_default()],
            );
        }
        rows
    }
}
