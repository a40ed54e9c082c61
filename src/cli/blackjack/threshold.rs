//! `upcard threshold`: the results of the Pmax/Nmax strategies, simulated or exact.

use clap::Args;
use serde_json::{Value, json};

use crate::blackjack::threshold::{
    Ending, ExactResults, Measure, Model, Nmax, Pmax, Shares, Simulator, Study, Tally, Thresholds,
};
use crate::cli::common::{CommonFlags, count_parser};
use crate::cli::failure::Failure;
use crate::cli::output::{Output, Report, Rows, json_object, paragraphs};
use crate::cli::progress::Progress;
use crate::random::Seed;
use crate::setting::Choice;
use crate::text::{capitalised, counted, percent};

/// How many batches are played between updates of the progress bar.
const BATCHES_PER_UPDATE: u64 = 1024;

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
    #[arg(
        long,
        value_name = "N",
        default_value_t = 1_000_000,
        allow_negative_numbers = true,
        value_parser = count_parser(1..=1_000_000_000_000)
    )]
    rounds: u64,
    #[command(flatten)]
    output: Output,
}

impl Threshold {
    pub fn run(self, common: &CommonFlags) -> Result<(), Failure> {
        let model = self.model;
        let strategies = self.strategies();

        let report = if self.exact || self.five_card {
            ThresholdReport {
                model,
                seed: None,
                results: compute_exactly(&strategies, model),
            }
        } else {
            let seed = common.seed().unwrap_or_else(Seed::fresh);
            ThresholdReport {
                model,
                seed: Some(seed),
                results: simulate(&strategies, self.rounds, seed),
            }
        };
        self.output.print(&report)
    }

    fn strategies(&self) -> Vec<Thresholds> {
        if self.sweep {
            Thresholds::sweep(self.model).collect()
        } else if self.five_card {
            vec![Thresholds::five_card_challenge(self.model)]
        } else {
            vec![Thresholds {
                model: self.model,
                pmax: self.pmax,
                nmax: self.nmax,
            }]
        }
    }
}

fn compute_exactly(strategies: &[Thresholds], model: Model) -> Vec<StrategyResult> {
    let study = Study::compute(model);
    strategies
        .iter()
        .map(|&thresholds| StrategyResult {
            thresholds,
            outcomes: Outcomes::Exact(*study.results(thresholds)),
        })
        .collect()
}

/// Plays `rounds` with each strategy, with a progress bar.
fn simulate(strategies: &[Thresholds], rounds: u64, seed: Seed) -> Vec<StrategyResult> {
    let progress = Progress::new("Simulating");
    let batch_count = rounds.div_ceil(Simulator::ROUNDS_PER_BATCH);

    let mut results = Vec::new();
    for (index, &thresholds) in strategies.iter().enumerate() {
        let simulator = Simulator::new(thresholds, seed);
        let mut tally = Tally::default();
        for start in (0..batch_count).step_by(BATCHES_PER_UPDATE as usize) {
            let strategies_done = index as f64 + start as f64 / batch_count as f64;
            progress.set_fraction(strategies_done / strategies.len() as f64);

            let end = batch_count.min(start + BATCHES_PER_UPDATE);
            tally = tally + simulator.run_batches(start..end, rounds);
        }
        results.push(StrategyResult {
            thresholds,
            outcomes: Outcomes::Simulated(tally),
        });
    }
    results
}

/// How a strategy's rounds end.
enum Outcomes {
    Simulated(Tally),
    Exact(ExactResults),
}

struct StrategyResult {
    thresholds: Thresholds,
    outcomes: Outcomes,
}

impl StrategyResult {
    fn shares(&self) -> Shares {
        match &self.outcomes {
            Outcomes::Simulated(tally) => tally.shares(),
            Outcomes::Exact(exact) => exact.shares,
        }
    }

    /// The tally, if the strategy was simulated.
    const fn tally(&self) -> Option<&Tally> {
        match &self.outcomes {
            Outcomes::Simulated(tally) => Some(tally),
            Outcomes::Exact(_) => None,
        }
    }

    /// Every value, with its name in JSON and CSV.
    fn fields(&self) -> Vec<(&'static str, Value)> {
        let mut fields = vec![
            ("pmax", json!(self.thresholds.pmax)),
            ("nmax", json!(self.thresholds.nmax)),
        ];

        let shares = self.shares();
        for ending in Ending::all() {
            fields.push((ending.word(), json!(shares[ending])));
        }

        match &self.outcomes {
            Outcomes::Simulated(tally) => fields.extend([
                ("rounds", json!(tally.rounds())),
                ("margin", json!(tally.margin())),
            ]),
            Outcomes::Exact(exact) => fields.extend([
                ("stopped_by_cards", json!(exact.stop_reasons.cards)),
                ("stopped_by_total", json!(exact.stop_reasons.total)),
                ("stopped_by_both", json!(exact.stop_reasons.both)),
                ("holds_nmax", json!(exact.holds_nmax)),
                ("wins_with_nmax", json!(exact.wins_with_nmax)),
            ]),
        }
        fields
    }

    /// The text for a strategy that is shown alone.
    fn details(&self) -> Vec<String> {
        let Thresholds { pmax, nmax, .. } = self.thresholds;
        let shares = self.shares();

        let mut rows = Rows::default();
        for measure in Measure::all() {
            rows.push([
                capitalised(measure.word()),
                percent(measure.value(&shares), 3),
            ]);
        }

        rows.push([""]);
        for ending in Ending::all() {
            rows.push([capitalised(ending.label()), percent(shares[ending], 3)]);
        }

        if let Outcomes::Exact(exact) = &self.outcomes {
            rows.push([""]);
            for (reason, chance) in exact.stop_reasons.labelled() {
                rows.push([format!("Stopped by {reason}"), percent(chance, 3)]);
            }
            rows.push([format!("Holds {nmax} cards"), percent(exact.holds_nmax, 3)]);
            rows.push([
                format!("Wins holding {nmax} cards"),
                percent(exact.wins_with_nmax, 3),
            ]);
        }

        let heading = format!("Draw while below {pmax} and holding fewer than {nmax} cards");
        paragraphs([vec![heading], rows.align_with_text_columns(1)])
    }
}

struct ThresholdReport {
    model: Model,
    /// The seed of the simulation, or `None` if the results are exact.
    seed: Option<Seed>,
    results: Vec<StrategyResult>,
}

impl ThresholdReport {
    /// Says how the results were found. For a simulation, it gives the widest margin of error.
    fn heading(&self) -> String {
        let model = self.model;
        let least_precise = self
            .results
            .iter()
            .filter_map(StrategyResult::tally)
            .max_by(|a, b| a.margin().total_cmp(&b.margin()));

        if let Some(tally) = least_precise
            && let Some(Seed(seed)) = self.seed
        {
            let rounds = counted(tally.rounds(), "round");
            let margin = 100.0 * tally.margin();
            format!(
                "The {model} model, {rounds} with seed {seed}: \
                 within {margin:.3} points, 19 times in 20"
            )
        } else {
            format!("The {model} model, computed exactly")
        }
    }

    /// One measure over a sweep, with a row for each Pmax and a column for each Nmax.
    fn grid(&self, measure: Measure) -> Vec<String> {
        let mut rows = Rows::default();
        let title = format!("{} %, by Nmax", capitalised(measure.word()));
        rows.push_named(title, Nmax::all());

        let by_pmax = self
            .results
            .chunk_by(|a, b| a.thresholds.pmax == b.thresholds.pmax);
        for results in by_pmax {
            let cells = results
                .iter()
                .map(|result| format!("{:.1}", 100.0 * measure.value(&result.shares())));
            rows.push_named(format!("Pmax {}", results[0].thresholds.pmax), cells);
        }
        rows.align_with_text_columns(1)
    }
}

impl Report for ThresholdReport {
    fn text(&self) -> Vec<String> {
        if let [result] = &self.results[..] {
            return paragraphs([vec![self.heading()], result.details()]);
        }

        let mut sections = vec![vec![self.heading()]];
        for measure in Measure::all() {
            sections.push(self.grid(measure));
        }

        let candidates = self
            .results
            .iter()
            .map(|result| (result.thresholds, result.shares()));
        if let Some((Thresholds { pmax, nmax, .. }, net)) = Measure::Net.best(candidates) {
            let net = percent(net, 2);
            let best = format!("Best by net: Pmax {pmax}, Nmax {nmax}, at {net}");
            sections.push(vec![best]);
        }
        paragraphs(sections)
    }

    fn json(&self) -> Value {
        let cells: Vec<Value> = self
            .results
            .iter()
            .map(|result| json_object(result.fields()))
            .collect();
        json!({
            "model": self.model,
            "seed": self.seed.map(|Seed(seed)| seed),
            "cells": cells,
        })
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::default();
        for (index, result) in self.results.iter().enumerate() {
            let fields = result.fields();
            if index == 0 {
                rows.push_named("model", fields.iter().map(|(name, _)| name));
            }
            rows.push_named(self.model, fields.iter().map(|(_, value)| value));
        }
        rows
    }
}
