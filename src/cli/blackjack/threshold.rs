//! `upcard threshold`.

use clap::Args;
use serde_json::json;

use crate::blackjack::threshold::{
    Ending, ExactCell, Measure, Model, Nmax, Pmax, Shares, Simulator, Study, Tally, Thresholds,
};
use crate::cli::common::Common;
use crate::cli::failure::Failure;
use crate::cli::output::{Output, Report, Rows, object, paragraphs};
use crate::cli::progress::Progress;
use crate::random::Seed;
use crate::setting::Choice;
use crate::text::{capitalised, counted, percent};

/// How many batches are played between two looks at the progress line.
const STRIDE: u64 = 1024;

#[derive(Debug, Args)]
pub struct Threshold {
    /// Draw while the total is below this, 12 to 21
    #[arg(long, default_value_t = Thresholds::default().pmax, allow_negative_numbers = true)]
    pmax: Pmax,
    /// Draw while the hand has fewer cards than this, 2 to 11
    #[arg(long, default_value_t = Thresholds::default().nmax, allow_negative_numbers = true)]
    nmax: Nmax,
    /// paper, as the study's program plays; or corrected, with real ace rules
    #[arg(long, default_value_t = Model::Paper)]
    model: Model,
    /// All 100 strategies
    #[arg(long, conflicts_with_all = ["pmax", "nmax"])]
    sweep: bool,
    /// The five-card challenge: Pmax 21 and Nmax 5, computed exactly
    #[arg(long, conflicts_with_all = ["pmax", "nmax", "sweep", "rounds"])]
    five_card: bool,
    /// Compute the chances instead of simulating, and say why the player stops
    #[arg(long, conflicts_with = "rounds")]
    exact: bool,
    /// Rounds to simulate for each strategy
    #[arg(long, value_name = "N", default_value_t = 1_000_000, allow_negative_numbers = true,
          value_parser = crate::cli::common::count_in(1..=1_000_000_000_000))]
    rounds: u64,
    #[command(flatten)]
    output: Output,
}

impl Threshold {
    pub fn run(self, common: &Common) -> Result<(), Failure> {
        let Self {
            model, pmax, nmax, ..
        } = self;
        let games: Vec<Thresholds> = match (self.sweep, self.five_card) {
            (true, _) => Thresholds::sweep(model).collect(),
            (_, true) => vec![Thresholds::five_card_challenge(model)],
            _ => vec![Thresholds { model, pmax, nmax }],
        };
        let answer = if self.exact || self.five_card {
            let study = Study::compute(model);
            Answer {
                model,
                seed: None,
                cells: games
                    .into_iter()
                    .map(|thresholds| (thresholds, Found::Exact(*study.cell(thresholds))))
                    .collect(),
            }
        } else {
            let seed = common.seed().unwrap_or_else(Seed::fresh);
            Answer {
                model,
                seed: Some(seed),
                cells: simulate(&games, self.rounds, seed),
            }
        };
        self.output.print(&answer)
    }
}

fn simulate(games: &[Thresholds], rounds: u64, seed: Seed) -> Vec<(Thresholds, Found)> {
    let progress = Progress::new("Simulating");
    let batches = rounds.div_ceil(Simulator::BATCH);
    let cell = |(done, &thresholds): (usize, &Thresholds)| {
        let simulator = Simulator::new(thresholds, seed);
        let tally = (0..batches)
            .step_by(STRIDE as usize)
            .fold(Tally::default(), |tally, first| {
                progress.reach((done as f64 + first as f64 / batches as f64) / games.len() as f64);
                tally + simulator.run_part(first..batches.min(first + STRIDE), rounds)
            });
        (thresholds, Found::Sampled(tally))
    };
    games.iter().enumerate().map(cell).collect()
}

enum Found {
    Sampled(Tally),
    Exact(ExactCell),
}

impl Found {
    fn shares(&self) -> Shares {
        match self {
            Self::Sampled(tally) => tally.shares(),
            Self::Exact(cell) => cell.shares,
        }
    }

    /// Every figure, by its name in JSON and CSV.
    fn fields(&self, thresholds: Thresholds) -> Vec<(&'static str, serde_json::Value)> {
        let mut fields = vec![
            ("pmax", json!(thresholds.pmax)),
            ("nmax", json!(thresholds.nmax)),
        ];
        fields.extend(Ending::all().map(|ending| (ending.word(), json!(self.shares()[ending]))));
        match self {
            Self::Sampled(tally) => fields.extend([
                ("rounds", json!(tally.rounds())),
                ("margin", json!(tally.margin())),
            ]),
            Self::Exact(cell) => fields.extend(
                [
                    ("stopped_by_cards", cell.stops.cards),
                    ("stopped_by_total", cell.stops.total),
                    ("stopped_by_both", cell.stops.both),
                    ("holds_nmax", cell.holds_nmax),
                    ("wins_with_nmax", cell.wins_with_nmax),
                ]
                .map(|(name, chance)| (name, json!(chance))),
            ),
        }
        fields
    }
}

struct Answer {
    model: Model,
    seed: Option<Seed>,
    cells: Vec<(Thresholds, Found)>,
}

impl Answer {
    fn method(&self) -> String {
        let tallies = self.cells.iter().filter_map(|(_, found)| {
            if let Found::Sampled(tally) = found {
                Some(tally)
            } else {
                None
            }
        });
        match (
            tallies.max_by(|a, b| a.margin().total_cmp(&b.margin())),
            self.seed,
        ) {
            (Some(tally), Some(Seed(seed))) => {
                let (rounds, margin) = (counted(tally.rounds(), "round"), 100.0 * tally.margin());
                format!(
                    "The {} model, {rounds} with seed {seed}: within {margin:.3} points, 19 times in 20",
                    self.model
                )
            }
            _ => format!("The {} model, computed exactly", self.model),
        }
    }

    fn grid(&self, measure: Measure) -> Vec<String> {
        let mut rows = Rows::default();
        rows.push_named(
            format!("{} %, by Nmax", capitalised(measure.word())),
            Nmax::all(),
        );
        for line in self.cells.chunk_by(|a, b| a.0.pmax == b.0.pmax) {
            let figures = line
                .iter()
                .map(|(_, found)| format!("{:.1}", 100.0 * measure.of(&found.shares())));
            rows.push_named(format!("Pmax {}", line[0].0.pmax), figures);
        }
        rows.aligned(1)
    }
}

fn one_strategy(thresholds: Thresholds, found: &Found) -> Vec<String> {
    let (shares, mut rows) = (found.shares(), Rows::default());
    Measure::all().for_each(|measure| {
        rows.push([capitalised(measure.word()), percent(measure.of(&shares), 3)])
    });
    rows.push([""]);
    Ending::all()
        .for_each(|ending| rows.push([capitalised(ending.label()), percent(shares[ending], 3)]));
    if let Found::Exact(cell) = found {
        rows.push([""]);
        cell.stops.labelled().iter().for_each(|(reason, chance)| {
            rows.push([format!("Stopped by {reason}"), percent(*chance, 3)])
        });
        rows.push([
            format!("Holds {} cards", thresholds.nmax),
            percent(cell.holds_nmax, 3),
        ]);
        rows.push([
            format!("Wins holding {} cards", thresholds.nmax),
            percent(cell.wins_with_nmax, 3),
        ]);
    }
    paragraphs([
        vec![format!(
            "Draw while below {} and holding fewer than {} cards",
            thresholds.pmax, thresholds.nmax
        )],
        rows.aligned(1),
    ])
}

impl Report for Answer {
    fn text(&self) -> Vec<String> {
        if let [(thresholds, found)] = &self.cells[..] {
            return paragraphs([vec![self.method()], one_strategy(*thresholds, found)]);
        }
        let best = Measure::Net.best(
            self.cells
                .iter()
                .map(|(thresholds, found)| (*thresholds, found.shares())),
        );
        let best = best.map(|(thresholds, net)| {
            format!(
                "Best by net: Pmax {}, Nmax {}, at {}",
                thresholds.pmax,
                thresholds.nmax,
                percent(net, 2)
            )
        });
        paragraphs(
            [vec![self.method()]]
                .into_iter()
                .chain(Measure::all().map(|measure| self.grid(measure)))
                .chain([Vec::from_iter(best)]),
        )
    }

    fn json(&self) -> serde_json::Value {
        let cells: Vec<_> = self
            .cells
            .iter()
            .map(|(thresholds, found)| object(found.fields(*thresholds)))
            .collect();
        json!({ "model": self.model, "seed": self.seed.map(|seed| seed.0), "cells": cells })
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::default();
        for (index, (thresholds, found)) in self.cells.iter().enumerate() {
            let (names, values): (Vec<_>, Vec<_>) = found.fields(*thresholds).into_iter().unzip();
            if index == 0 {
                rows.push_named("model", names);
            }
            rows.push_named(self.model, values);
        }
        rows
    }
}
