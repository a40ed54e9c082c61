//! The report of a simulation.

use serde_json::{Value, json};

use crate::blackjack::simulation::{
    Estimate, Method, MistakeCosts, MistakeKind, Results, Strategy, Trip,
};
use crate::blackjack::{Money, Rules};
use crate::cli::output::{Report, Rows, json_object, paragraphs};
use crate::random::Seed;
use crate::setting::Choice;
use crate::text::{
    capitalised, counted, joined, percent, risk_percent, signed_integer, with_thousands,
};
use crate::training::coach::Topic;

/// The numbers of rounds after which the percentiles of the winnings are given.
const HORIZONS: [u32; 4] = [100, 1000, 10_000, 100_000];

/// The text leaves out counts that have less than this share of the rounds, to keep its table
/// short. The share was chosen by judgement.
const MIN_SHARE_SHOWN: f64 = 0.001;

/// The keys of a method's JSON object that are also CSV columns. Each holds a number or null.
const NUMERIC_COLUMNS: [&str; 10] = [
    "rounds",
    "ev",
    "standard_error",
    "sd",
    "n0",
    "score",
    "risk_of_ruin",
    "played",
    "per_hour",
    "trip_ruin",
];

/// What is needed to turn results in minimum bets into money, risks and a suggested ramp.
pub struct Stakes {
    /// The trip, whose bankroll is in minimum bets.
    pub trip: Trip,
    /// The money in a minimum bet.
    pub unit: Money,
    /// The largest bet of the suggested ramp, in minimum bets.
    pub spread: u8,
}

impl Stakes {
    /// Converts minimum bets a round to money an hour.
    fn per_hour(&self, per_round: Estimate) -> Estimate {
        let convert = |bets: f64| bets * self.unit.as_chips() * self.trip.rounds_per_hour.get();
        Estimate {
            mean: convert(per_round.mean),
            standard_error: convert(per_round.standard_error),
        }
    }
}

/// The results of one method of play, which the command line and the JSON call a strategy.
pub struct MethodResults {
    pub method: Method,
    pub results: Results,
}

pub struct SimulationReport {
    pub rules: Rules,
    /// The player's settings, such as the counting system and the ramp, which the methods share.
    pub strategy: Strategy,
    pub seed: Seed,
    pub stakes: Stakes,
    /// The results of each method, in the order of `--strategy`. There is at least one.
    pub methods: Vec<MethodResults>,
    /// What the player's mistakes cost, if the strategy `you` was run to its end.
    pub mistake_costs: Option<MistakeCosts>,
}

impl SimulationReport {
    /// The results that the others are compared with.
    fn first_results(&self) -> &Results {
        &self.methods[0].results
    }

    fn heading(&self) -> Vec<String> {
        let strategy = &self.strategy;
        let mut lines = vec![self.rules.full_description()];

        if self.methods.iter().any(|entry| entry.method.uses_indices()) {
            let count = strategy.indices.len();
            let noun = if count == 1 { "index" } else { "indices" };
            lines.push(format!(
                "{} with {count} {noun}, ramp {}",
                strategy.counter.system.name(),
                strategy.ramp
            ));
        }

        let other_players = strategy.others.get();
        if other_players > 0 {
            lines.push(format!("With {}", counted(other_players, "other player")));
        }

        let rounds = counted(self.first_results().rounds(), "round");
        let Seed(seed) = self.seed;
        lines.push(format!(
            "{rounds} with seed {seed}, in minimum bets, ± one standard error"
        ));
        lines
    }

    /// The main table, with a column for each method.
    fn summary(&self) -> Vec<String> {
        let mut rows = Rows::default();
        rows.push_named("", self.methods.iter().map(|entry| entry.method));
        self.push_win_rows(&mut rows);
        self.push_risk_rows(&mut rows);

        let label = format!("An hour, betting {} up", self.stakes.unit);
        self.push_summary_row(&mut rows, &label, |results| {
            Some(format!("{:+.2}", self.stakes.per_hour(results.ev()).mean))
        });
        rows.align_with_text_columns(1)
    }

    fn push_win_rows(&self, rows: &mut Rows) {
        self.push_summary_row(rows, "Win per 100 rounds", |results| {
            Some(per_hundred(results.ev()))
        });
        self.push_summary_row(rows, "  over the first", |results| {
            // The addresses are compared, because a later method may have equal results.
            let first = self.first_results();
            if std::ptr::eq(results, first) {
                None
            } else {
                Some(per_hundred(results.lead_over(first)))
            }
        });
        self.push_summary_row(rows, "Rounds played", |results| {
            if results.share_played() < 1.0 {
                Some(percent(results.share_played(), 1))
            } else {
                None
            }
        });
    }

    fn push_risk_rows(&self, rows: &mut Rows) {
        self.push_summary_row(rows, "Deviation a round", |results| {
            Some(format!("{:.3}", results.round_stats().sd))
        });
        self.push_summary_row(rows, "N0, in rounds", |results| {
            results
                .round_stats()
                .n0()
                .map(|n0| with_thousands(n0.round() as u64))
        });
        self.push_summary_row(rows, "SCORE", |results| {
            results
                .round_stats()
                .score()
                .map(|score| format!("{score:.1}"))
        });

        let trip = self.stakes.trip;
        let ruin_label = format!("Risk of losing {} bets", trip.bankroll);
        self.push_summary_row(rows, &ruin_label, |results| {
            Some(risk_percent(
                results.round_stats().risk_of_ruin(trip.bankroll),
            ))
        });
        let trip_ruin_label = format!("  within {} hours", trip.hours);
        self.push_summary_row(rows, &trip_ruin_label, |results| {
            Some(risk_percent(results.round_stats().trip_ruin(trip)))
        });
    }

    /// Adds a row with a cell for each method, unless no method has a value for it.
    fn push_summary_row(
        &self,
        rows: &mut Rows,
        label: &str,
        cell: impl Fn(&Results) -> Option<String>,
    ) {
        let cells: Vec<Option<String>> = self
            .methods
            .iter()
            .map(|entry| cell(&entry.results))
            .collect();
        if cells.iter().any(Option::is_some) {
            let cells = cells.iter().map(|cell| cell.as_deref().unwrap_or("-"));
            rows.push_named(label, cells);
        }
    }

    /// What each kind of mistake costs an hour, with notes.
    fn mistakes_table(&self, costs: &MistakeCosts) -> Vec<String> {
        let mistakes = &self.strategy.mistakes;
        let mut rows = Rows::new(["Your slips", "Rate", "An hour"]);
        for (label, kind, per_round) in costs.breakdown() {
            let rate = kind.map(|kind| percent(mistakes.chance(kind), 1));
            let per_hour = self.stakes.per_hour(per_round);
            rows.push([
                label,
                rate.unwrap_or_default(),
                format!("{:+.2} ± {:.2}", per_hour.mean, per_hour.standard_error),
            ]);
        }

        let mut lines = rows.align_with_text_columns(1);
        lines.push(
            "These errors include the uncertainty in your rates of mistakes. Those above do not."
                .into(),
        );

        let without_rate =
            MistakeKind::all().filter(|&kind| mistakes.rates[kind as usize].is_none());
        let without_rate = joined(without_rate, ", ");
        if !without_rate.is_empty() {
            lines.push(format!(
                "No rate is known for these, so they are played without mistakes: {without_rate}."
            ));
        }
        if let Some(drill) = best_drill(costs) {
            lines.push(format!("The drill that earns most: {drill}."));
        }
        lines
    }

    /// One method's results by count, the percentiles of its winnings, and any Kelly ramp.
    fn details(&self, MethodResults { method, results }: &MethodResults) -> Vec<String> {
        let mut sections = vec![
            vec![format!("For {method}:")],
            self.count_table(results),
            self.percentile_table(results),
        ];

        let bankroll = self.stakes.trip.bankroll;
        let spread = self.stakes.spread;
        if let Some(bets) = results.kelly_bets(bankroll, spread)
            && bets.len() > 1
        {
            sections.push(vec![format!(
                "Kelly bets for a bankroll of {bankroll} and a spread of {spread}: --ramp {}",
                joined(bets, ",")
            )]);
        }
        paragraphs(sections)
    }

    fn count_table(&self, results: &Results) -> Vec<String> {
        let count_name = capitalised(self.strategy.counter.by.name());
        let mut rows = Rows::new([&count_name, "Rounds", "Win per 100, betting 1"]);

        let common_counts = results
            .by_count()
            .filter(|result| result.share >= MIN_SHARE_SHOWN);
        for result in common_counts {
            let win = if result.is_played {
                per_hundred(result.ev)
            } else {
                "sat out".into()
            };
            rows.push([format!("{:+}", result.count), percent(result.share, 1), win]);
        }
        rows.align_with_text_columns(0)
    }

    fn percentile_table(&self, results: &Results) -> Vec<String> {
        let bankroll = self.stakes.trip.bankroll;
        let mut rows = Rows::new(["After rounds", "5%", "25%", "median", "75%", "95%"]);
        for rounds in HORIZONS {
            let percentiles = results
                .round_stats()
                .percentiles_after(rounds.into(), bankroll);
            rows.push_named(with_thousands(rounds), percentiles.map(signed_integer));
        }

        let mut lines = rows.align_with_text_columns(0);
        lines.push(format!(
            "A player who loses the bankroll of {bankroll} stops there."
        ));
        lines
    }

    fn method_json(&self, MethodResults { method, results }: &MethodResults) -> Value {
        let stats = results.round_stats();
        let trip = self.stakes.trip;
        let percentiles = HORIZONS.map(|rounds| {
            (
                rounds,
                stats.percentiles_after(rounds.into(), trip.bankroll),
            )
        });

        let mut by_count = Vec::new();
        for result in results.by_count() {
            by_count.push(json!({
                "true_count": result.count,
                "rounds": result.rounds,
                "ev": result.ev.mean,
                "sd": result.sd,
            }));
        }

        json!({
            "strategy": method,
            "rounds": results.rounds(),
            "ev": stats.ev,
            "standard_error": results.ev().standard_error,
            "sd": stats.sd,
            "played": results.share_played(),
            "n0": stats.n0(),
            "score": stats.score(),
            "risk_of_ruin": stats.risk_of_ruin(trip.bankroll),
            "per_hour": self.stakes.per_hour(results.ev()).mean,
            "trip_ruin": stats.trip_ruin(trip),
            "by_exact_edges": results.exact_ev().map(estimate_json),
            "over_first": estimate_json(results.lead_over(self.first_results())),
            "best_ramp": results.kelly_bets(trip.bankroll, self.stakes.spread),
            "spread": json_object(percentiles),
            "by_true_count": by_count,
        })
    }

    fn mistake_json(&self, kind: MistakeKind, cost: Estimate) -> Value {
        let per_hour = self.stakes.per_hour(cost);
        json!({
            "rate": self.strategy.mistakes.chance(kind),
            "cost": cost.mean,
            "per_hour": per_hour.mean,
            "standard_error": per_hour.standard_error,
        })
    }
}

impl Report for SimulationReport {
    fn text(&self) -> Vec<String> {
        let mut sections = vec![self.heading(), self.summary()];
        if let Some(costs) = &self.mistake_costs {
            sections.push(self.mistakes_table(costs));
        }
        if let Some(last) = self.methods.last() {
            sections.push(self.details(last));
        }
        paragraphs(sections)
    }

    /// The first method's values are at the top level, and again under `strategies` with the rest.
    fn json(&self) -> Value {
        let mut report = self.method_json(&self.methods[0]);
        report["seed"] = json!(self.seed.0);
        report["strategies"] = self
            .methods
            .iter()
            .map(|entry| self.method_json(entry))
            .collect();

        if let Some(mistake_costs) = &self.mistake_costs {
            let by_kind = mistake_costs
                .costs
                .iter()
                .map(|&(kind, cost)| (kind, self.mistake_json(kind, cost)));
            report["slips"] = json_object(by_kind);
            report["best_drill"] = json!(best_drill(mistake_costs));
        }
        report
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::default();
        rows.push_named("strategy", NUMERIC_COLUMNS);
        for entry in &self.methods {
            let values = self.method_json(entry);
            let numbers =
                NUMERIC_COLUMNS.map(|key| values[key].as_number().map(ToString::to_string));
            rows.push_named(entry.method, numbers.map(Option::unwrap_or_default));
        }
        rows
    }
}

/// Formats an estimate for one round as the amount for 100 rounds, with its standard error.
fn per_hundred(estimate: Estimate) -> String {
    let mean = 100.0 * estimate.mean;
    let standard_error = 100.0 * estimate.standard_error;
    format!("{mean:+.3} ± {standard_error:.3}")
}

fn estimate_json(estimate: Estimate) -> Value {
    json!({
        "ev": estimate.mean,
        "standard_error": estimate.standard_error,
    })
}

/// The title of the drill for the costliest kind of mistake.
fn best_drill(costs: &MistakeCosts) -> Option<String> {
    let kind = costs.costliest()?;
    Some(Topic::for_mistake_kind(kind).title())
}
