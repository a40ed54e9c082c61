//! `upcard chart`: basic strategy for any rules and shoe.

use clap::Args;
use serde_json::json;

use super::rule_flags::{RuleFlags, RulesAndShoe};
use crate::blackjack::chart::{self, Row};
use crate::blackjack::{Action, Value};
use crate::cli::failure::Failure;
use crate::cli::output::{Output, Report, Rows, json_object, paragraphs};
use crate::sorting::SharedSort;
use crate::text::{joined, signed_percent};

/// The width of the column of hands, which is fixed so that the chart's three tables line up.
const HAND_COLUMN_WIDTH: usize = 7;

const LEGEND: &str = "H hit, S stand, D double, P split, R surrender. \
                      A second letter is the move when the first is not allowed.";

#[derive(Debug, Args)]
pub struct Chart {
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    output: Output,
}

impl Chart {
    pub fn run(self) -> Result<(), Failure> {
        let game = self.rules.rules_and_shoe()?;
        let chart = chart::Chart::solve(&game.rules, game.shoe)?;
        self.output.print(&ChartReport { game, chart })
    }
}

struct ChartReport {
    game: RulesAndShoe,
    chart: chart::Chart,
}

impl ChartReport {
    /// A row's entry against each up-card, or `None` where the shoe cannot deal the hand.
    fn letters(&self, row: Row) -> [Option<String>; 10] {
        Value::UP_CARDS.map(|up| self.chart.cell(row, up).map(|cell| cell.letters(row)))
    }

    /// Some rows of the chart, under a header of up-cards.
    fn table(&self, rows: impl Iterator<Item = Row>) -> Vec<String> {
        let mut table = Rows::default();
        let up_cards = Value::UP_CARDS.map(|up| format!("{:2}", up.face()));
        table.push_named(" ".repeat(HAND_COLUMN_WIDTH), up_cards);

        for row in rows {
            let cells = self
                .letters(row)
                .map(|letters| letters.unwrap_or_else(|| "-".into()));
            table.push_named(row, cells);
        }
        table.align_with_text_columns(usize::MAX)
    }

    /// The hands that hit for a Charlie, by their number of cards. A row's up-cards share a line.
    fn charlie_lines(&self) -> Vec<String> {
        let mut hits: Vec<_> = self.chart.charlie_hits().collect();
        hits.order_by_key(|&(_, _, cards)| cards);

        let mut lines = Vec::new();
        for same_size in hits.chunk_by(|(_, _, cards), (_, _, next)| cards == next) {
            let (_, _, cards) = same_size[0];
            lines.push(format!("With {cards} cards or more, for the Charlie:"));
            for same_row in same_size.chunk_by(|(row, ..), (next, ..)| row == next) {
                let (row, ..) = same_row[0];
                let up_cards = joined(same_row.iter().map(|(_, up, _)| up.face()), " ");
                lines.push(format!("  hit {row} against {up_cards}"));
            }
        }
        lines
    }
}

impl Report for ChartReport {
    fn text(&self) -> Vec<String> {
        let ev = signed_percent(self.chart.ev, 4);
        let notes = vec![
            LEGEND.to_owned(),
            format!("Playing this chart is worth {ev} of the bet a round."),
        ];
        paragraphs([
            self.game.heading(),
            self.table(Row::hard()),
            self.table(Row::soft()),
            self.table(Row::pairs()),
            self.charlie_lines(),
            notes,
        ])
    }

    fn json(&self) -> serde_json::Value {
        let cells = Row::all().map(|row| {
            let by_up_card = Value::UP_CARDS.into_iter().zip(self.letters(row));
            (row.key(), json_object(by_up_card))
        });

        let mut charlie_plays = Vec::new();
        for (row, up, cards) in self.chart.charlie_hits() {
            charlie_plays.push(json!({
                "hand": row.key(),
                "up": up.to_string(),
                "play": Action::Hit,
                "from_cards": cards,
            }));
        }

        json!({
            "ev": self.chart.ev,
            "cells": json_object(cells),
            "one_short": charlie_plays,
        })
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::default();
        rows.push_named("hand", Value::UP_CARDS);
        for row in Row::all() {
            rows.push_named(row.key(), self.letters(row).map(Option::unwrap_or_default));
        }
        rows
    }
}
