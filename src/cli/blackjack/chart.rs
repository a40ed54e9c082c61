//! `upcard chart`.

use clap::Args;
use serde_json::json;

use super::{RuleFlags, RulesAndShoe};
use crate::blackjack::Value;
use crate::blackjack::chart::{self, Row};
use crate::cli::failure::Failure;
use crate::cli::output::{Output, Report, Rows, object, paragraphs};
use crate::text::{joined, signed_percent};

#[derive(Debug, Args)]
pub struct Chart {
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    output: Output,
}

impl Chart {
    pub fn run(self) -> Result<(), Failure> {
        let game = self.rules.game()?;
        self.output.print(&Answer {
            game,
            chart: chart::Chart::solve(&game.rules, game.shoe)?,
        })
    }
}

struct Answer {
    game: RulesAndShoe,
    chart: chart::Chart,
}

impl Answer {
    /// A row's entry against each up-card, or none where the shoe cannot deal the hand.
    fn letters(&self, row: Row) -> [Option<String>; 10] {
        Value::UP_CARDS.map(|up| self.chart.cell(row, up).map(|cell| cell.letters(row)))
    }

    fn one_short(&self) -> Vec<String> {
        let plays: Vec<_> = self.chart.one_short().collect();
        let rows = plays.chunk_by(|a, b| (a.0, a.2) == (b.0, b.2)).map(|same| {
            format!(
                "  {} {} against {}",
                same[0].2,
                same[0].0,
                joined(same.iter().map(|(_, up, _)| up.face()), " ")
            )
        });
        (!plays.is_empty())
            .then(|| "One card short of a Charlie:".into())
            .into_iter()
            .chain(rows)
            .collect()
    }

    fn block(&self, rows: impl Iterator<Item = Row>) -> Vec<String> {
        let mut block = Rows::default();
        block.push_named(
            " ".repeat(7),
            Value::UP_CARDS.map(|up| format!("{:2}", up.face())),
        );
        for row in rows {
            block.push_named(
                row,
                self.letters(row)
                    .map(|letters| letters.unwrap_or_else(|| "-".into())),
            );
        }
        block.aligned(usize::MAX)
    }
}

impl Report for Answer {
    fn text(&self) -> Vec<String> {
        let notes = vec![
            "H hit, S stand, D double, P split, R surrender. A second letter is the move when the first is not allowed.".to_owned(),
            format!("Playing this chart is worth {} of the bet a round.", signed_percent(self.chart.value, 4)),
        ];
        paragraphs([
            self.game.heading(),
            self.block(Row::hard()),
            self.block(Row::soft()),
            self.block(Row::pairs()),
            self.one_short(),
            notes,
        ])
    }

    fn json(&self) -> serde_json::Value {
        let cells = Row::all().map(|row| {
            (
                row.key(),
                object(Value::UP_CARDS.into_iter().zip(self.letters(row))),
            )
        });
        let play = |(row, up, action): (Row, Value, _)| json!({ "hand": row.key(), "up": up.to_string(), "play": action });
        let one_short: Vec<_> = self.chart.one_short().map(play).collect();
        json!({ "ev": self.chart.value, "cells": object(cells), "one_short": one_short })
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::default();
        rows.push_named("hand", Value::UP_CARDS);
        Row::all().for_each(|row| {
            rows.push_named(row.key(), self.letters(row).map(Option::unwrap_or_default))
        });
        rows
    }
}
