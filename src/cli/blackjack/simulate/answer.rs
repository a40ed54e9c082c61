//! What a simulation found.

use serde_json::json;

use crate::blackjack::simulation::{
    Estimate, Method, MistakeCosts, MistakeKind, Results, Strategy, Trip,
};
use crate::blackjack::{Money, Rules};
use crate::cli::output::{Report, Rows, object, paragraphs};
use crate::random::Seed;
use crate::setting::Choice;
use crate::text::{capitalised, counted, grouped, joined, percent, risk, signed_whole};
use crate::training::coach::Topic;

const HORIZONS: [u32; 4] = [100, 1000, 10_000, 100_000];

pub struct Stakes {
    /// Its bankroll is in minimum bets.
    pub trip: Trip,
    pub unit: Money,
    /// The largest bet of the suggested ramp.
    pub spread: u8,
}

pub struct Answer {
    pub rules: Rules,
    pub strategy: Strategy,
    pub seed: Seed,
    pub stakes: Stakes,
    pub results: Vec<(Method, Results)>,
    pub slips: Option<MistakeCosts>,
}

fn per_hundred(Estimate { mean, error }: Estimate) -> String {
    format!("{:+.3} ± {:.3}", 100.0 * mean, 100.0 * error)
}

impl Answer {
    /// A figure for a round, in money an hour.
    fn hourly(&self, Estimate { mean, error }: Estimate) -> [f64; 2] {
        [mean, error].map(|figure| {
            figure * self.stakes.unit.as_chips() * self.stakes.trip.rounds_an_hour.get()
        })
    }

    fn summary(&self) -> Vec<String> {
        let (first, trip) = (&self.results[0].1, self.stakes.trip);
        let mut rows = Rows::default();
        rows.push_named("", self.results.iter().map(|(method, _)| method));
        let mut row = |name: &str, figure: &dyn Fn(&Results) -> Option<String>| {
            let cells: Vec<Option<String>> = self
                .results
                .iter()
                .map(|(_, results)| figure(results))
                .collect();
            if cells.iter().any(Option::is_some) {
                rows.push_named(
                    name,
                    cells
                        .into_iter()
                        .map(|cell| cell.unwrap_or_else(|| "-".into())),
                );
            }
        };
        row("Win per 100 rounds", &|results| {
            Some(per_hundred(results.win()))
        });
        row("  by the exact edges", &|results| {
            results.foreseen().map(per_hundred)
        });
        row("  over the first", &|results| {
            (!std::ptr::eq(results, first)).then(|| per_hundred(results.lead_over(first)))
        });
        row("Rounds played", &|results| {
            (results.played() < 1.0).then(|| percent(results.played(), 1))
        });
        row("Deviation a round", &|results| {
            Some(format!("{:.3}", results.outlook().sd))
        });
        row("N0, in rounds", &|results| {
            results.outlook().n0().map(|n0| grouped(n0.round() as u64))
        });
        row("SCORE", &|results| {
            results.outlook().score().map(|score| format!("{score:.1}"))
        });
        row(&format!("Risk of losing {}", trip.bankroll), &|results| {
            Some(risk(results.outlook().risk_of_ruin(trip.bankroll)))
        });
        row(&format!("  within {} hours", trip.hours), &|results| {
            Some(risk(results.outlook().trip_ruin(trip)))
        });
        row(
            &format!("An hour, betting {} up", self.stakes.unit),
            &|results| Some(format!("{:+.2}", self.hourly(results.win())[0])),
        );
        rows.aligned(1)
    }

    fn slips(&self) -> Vec<String> {
        let Some(costs) = &self.slips else {
            return Vec::new();
        };
        let mut rows = Rows::new(["Your slips", "Rate", "An hour"]);
        for (name, slip, estimate) in costs.account() {
            let ([mean, error], rate) = (
                self.hourly(estimate),
                slip.map(|slip| percent(self.strategy.slips.share(slip), 1)),
            );
            rows.push([
                name,
                rate.unwrap_or_default(),
                format!("{mean:+.2} ± {error:.2}"),
            ]);
        }
        let unknown = joined(
            MistakeKind::all().filter(|&slip| self.strategy.slips.rates[slip as usize].is_none()),
            ", ",
        );
        let unknown = (!unknown.is_empty())
            .then(|| format!("With no rate known, these are played without a slip: {unknown}."));
        let drill = self
            .best_drill()
            .map(|drill| format!("The drill that earns most: {drill}."));
        let doubt =
            "These errors take in the doubt about the rates, which those above do not.".to_owned();
        rows.aligned(1)
            .into_iter()
            .chain([doubt])
            .chain(unknown)
            .chain(drill)
            .collect()
    }

    fn best_drill(&self) -> Option<String> {
        self.slips
            .as_ref()?
            .costliest()
            .map(|slip| Topic::for_slip(slip).title())
    }

    fn details(&self, method: Method, results: &Results) -> Vec<String> {
        let mut counts = Rows::new([
            &capitalised(self.strategy.counter.by.name()),
            "Rounds",
            "Win per 100, betting 1",
        ]);
        for at in results.by_count().filter(|at| at.share >= 0.001) {
            counts.push([
                format!("{:+}", at.count),
                percent(at.share, 1),
                if at.is_played {
                    per_hundred(at.win)
                } else {
                    "sat out".into()
                },
            ]);
        }
        let mut spread = Rows::new(["After rounds", "5%", "25%", "median", "75%", "95%"]);
        let Stakes {
            trip: Trip { bankroll, .. },
            spread: most,
            ..
        } = self.stakes;
        for rounds in HORIZONS {
            let percentiles = results.outlook().spread_after(rounds.into(), bankroll);
            spread.push_named(grouped(rounds), percentiles.map(signed_whole));
        }
        let mut spread = spread.aligned(0);
        spread.push(format!(
            "A player who loses the bankroll of {bankroll} stops there."
        ));
        let ramp = results
            .kelly_bets(bankroll, most)
            .filter(|bets| bets.len() > 1);
        let ramp = ramp.map(|bets| {
            format!(
                "Kelly bets for a bankroll of {bankroll} and a spread of {most}: --ramp {}",
                joined(bets, ",")
            )
        });
        paragraphs([
            vec![format!("For {method}:")],
            counts.aligned(0),
            spread,
            Vec::from_iter(ramp),
        ])
    }

    fn entry(&self, (method, results): &(Method, Results)) -> serde_json::Value {
        let with_error = |Estimate { mean, error }| json!({ "ev": mean, "standard_error": error });
        let by_count = results
            .by_count()
            .map(|at| json!({ "true_count": at.count, "rounds": at.rounds, "ev": at.win.mean, "sd": at.sd }));
        let (outlook, trip) = (results.outlook(), self.stakes.trip);
        json!({
            "strategy": method,
            "rounds": results.rounds(),
            "ev": outlook.ev,
            "standard_error": results.win().error,
            "sd": outlook.sd,
            "played": results.played(),
            "n0": outlook.n0(),
            "score": outlook.score(),
            "risk_of_ruin": outlook.risk_of_ruin(trip.bankroll),
            "per_hour": self.hourly(results.win())[0],
            "trip_ruin": outlook.trip_ruin(trip),
            "by_exact_edges": results.foreseen().map(with_error),
            "over_first": with_error(results.lead_over(&self.results[0].1)),
            "best_ramp": results.kelly_bets(trip.bankroll, self.stakes.spread),
            "spread": object(HORIZONS.map(|rounds| (rounds, outlook.spread_after(rounds.into(), trip.bankroll)))),
            "by_true_count": by_count.collect::<Vec<_>>(),
        })
    }
}

impl Report for Answer {
    fn text(&self) -> Vec<String> {
        let Strategy {
            counter,
            indices,
            ramp,
            others,
            ..
        } = &self.strategy;
        let ((method, last), Seed(seed)) = (&self.results[self.results.len() - 1], self.seed);
        let counts = self.results.iter().any(|(method, _)| method.uses_indices());
        let counting = counts.then(|| {
            format!(
                "{} with {} indices, ramp {ramp}",
                counter.system.name(),
                indices.len()
            )
        });
        let company =
            (others.get() > 0).then(|| format!("With {}", counted(others.get(), "other player")));
        let run = format!(
            "{} with seed {seed}, in minimum bets, ± one standard error",
            counted(self.results[0].1.rounds(), "round")
        );
        let heading = [self.rules.in_full()]
            .into_iter()
            .chain(counting)
            .chain(company)
            .chain([run])
            .collect();
        paragraphs([
            heading,
            self.summary(),
            self.slips(),
            self.details(*method, last),
        ])
    }

    fn json(&self) -> serde_json::Value {
        let mut answer = self.entry(&self.results[0]);
        answer["seed"] = json!(self.seed.0);
        answer["strategies"] = self
            .results
            .iter()
            .map(|results| self.entry(results))
            .collect();
        if let Some(MistakeCosts { costs, .. }) = &self.slips {
            let cost = |&(slip, cost): &(MistakeKind, Estimate)| {
                let ([mean, error], rate) = (self.hourly(cost), self.strategy.slips.share(slip));
                (
                    slip,
                    json!({ "rate": rate, "cost": cost.mean, "per_hour": mean, "standard_error": error }),
                )
            };
            (answer["slips"], answer["best_drill"]) =
                (object(costs.iter().map(cost)), json!(self.best_drill()));
        }
        answer
    }

    fn rows(&self) -> Rows {
        let keys = [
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
        let mut rows = Rows::default();
        rows.push_named("strategy", keys);
        for results in &self.results {
            let entry = self.entry(results);
            rows.push_named(
                results.0,
                keys.map(|key| {
                    entry[key]
                        .as_number()
                        .map(ToString::to_string)
                        .unwrap_or_default()
                }),
            );
        }
        rows
    }
}
