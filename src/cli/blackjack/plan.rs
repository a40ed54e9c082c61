//! `upcard plan`: a counter's bets for a chosen risk of ruin, and what they make on a trip.

use clap::Args;
use serde_json::{Value, json};

use super::counting_flags::CounterFlags;
use super::rule_flags::{RuleFlags, load_rules};
use crate::blackjack::counting::{Ramp, Units};
use crate::blackjack::simulation::{
    Bankroll, EdgeByCount, Forecast, Hours, RampConstraints, Risk, RoundsAnHour, Trip,
};
use crate::blackjack::{Limits, Money, Rules};
use crate::cli::common::CommonFlags;
use crate::cli::failure::Failure;
use crate::cli::output::{Output, Report, Rows, paragraphs};
use crate::random::Seed;
use crate::text::{joined, signed_percent};

/// The largest bet without `--max-bet`, as a multiple of the smallest.
const DEFAULT_SPREAD: i64 = 20;

/// The seed without `--seed`. It is fixed so that the same flags always give the same plan.
const DEFAULT_SEED: Seed = Seed(1);

/// The keys of a game's JSON object that are also CSV columns. Each holds a number or null.
const NUMERIC_COLUMNS: [&str; 6] = [
    "per_hour",
    "sd_per_hour",
    "trip_ruin",
    "risk_of_ruin",
    "hours_to_long_run",
    "ramp_from",
];

#[derive(Debug, Args)]
pub struct Plan {
    /// The money that you can afford to lose
    #[arg(
        long,
        value_name = "MONEY",
        default_value = "10000",
        allow_negative_numbers = true
    )]
    bankroll: Bankroll,
    /// The table's smallest bet, which is one unit of the ramp
    #[arg(
        long,
        value_name = "MONEY",
        default_value = "10",
        allow_negative_numbers = true
    )]
    min_bet: Money,
    /// The most that you can bet on a box [default: 20 of the smallest]
    #[arg(long, value_name = "MONEY", allow_negative_numbers = true)]
    max_bet: Option<Money>,
    /// How fast the table deals
    #[arg(
        long,
        value_name = "N",
        default_value_t = Trip::DEFAULT.rounds_per_hour,
        allow_negative_numbers = true
    )]
    rounds_per_hour: RoundsAnHour,
    /// The length of the trip
    #[arg(
        long,
        value_name = "N",
        default_value_t = Trip::DEFAULT.hours,
        allow_negative_numbers = true
    )]
    hours: Hours,
    /// The risk of ruin that you accept in the proposed ramp. With --ramp, your own ramp is valued instead
    #[arg(
        long,
        value_name = "PERCENT",
        default_value = "10",
        conflicts_with = "ramp",
        allow_negative_numbers = true
    )]
    risk: Risk,
    /// Let a proposed ramp sit out the counts that are not worth a bet
    #[arg(long, conflicts_with = "ramp")]
    sit_out: bool,
    /// Another game to compare with this one
    #[arg(long, value_name = "NAME|FILE")]
    versus: Option<String>,
    #[command(flatten)]
    counter: CounterFlags,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    output: Output,
}

impl Plan {
    pub fn run(mut self, common: &CommonFlags) -> Result<(), Failure> {
        let limits = self.limits()?;
        self.check_flags()?;

        // The indices are ranked without this ramp, so that every ramp is evaluated with the same
        // indices.
        let own_ramp = self.counter.counting.take_ramp();

        let mut games = vec![self.rules.full_shoe_rules()?];
        if let Some(name) = &self.versus {
            games.push(load_rules(name)?);
        }

        let seed = common.seed().unwrap_or(DEFAULT_SEED);
        let mut plans = Vec::new();
        for rules in games {
            plans.push(self.plan_game(rules, own_ramp.as_ref(), limits, seed)?);
        }

        self.output.print(&PlanReport {
            trip: self.trip(),
            limits,
            plans,
        })
    }

    fn limits(&self) -> Result<Limits, Failure> {
        let max_bet = match self.max_bet {
            Some(bet) => bet,
            None => Limits::WIDEST.clamp_amount(self.min_bet * DEFAULT_SPREAD),
        };
        Ok(Limits::new(self.min_bet, max_bet)?)
    }

    /// Fails if flags that are valid alone make no sense together.
    fn check_flags(&self) -> Result<(), Failure> {
        if self.bankroll.get() < self.min_bet.as_chips() {
            return Err(Failure::input(format!(
                "a bankroll of {} cannot make the smallest bet of {}",
                self.bankroll, self.min_bet
            )));
        }

        let counting = &self.counter.counting;
        if counting.ramp_from.is_some() && counting.ramp.is_none() {
            return Err(Failure::input(
                "--ramp-from is the count of the first bet of --ramp: add that, or leave both out",
            ));
        }
        Ok(())
    }

    const fn trip(&self) -> Trip {
        Trip {
            bankroll: self.bankroll,
            rounds_per_hour: self.rounds_per_hour,
            hours: self.hours,
        }
    }

    /// Simulates a game, and forecasts the trip with the player's own ramp or a proposed one.
    fn plan_game(
        &self,
        rules: Rules,
        own_ramp: Option<&Ramp>,
        limits: Limits,
        seed: Seed,
    ) -> Result<GamePlan, Failure> {
        let strategy = self.counter.strategy(&rules, None, true)?;
        let counter = &strategy.counter;
        let count_description = format!("{} by the {}", counter.system.name(), counter.by.name());
        let edges = EdgeByCount::measure(rules, &strategy, seed, EdgeByCount::DEFAULT_ROUNDS)?;

        let (ramp, warning) = match own_ramp {
            Some(ramp) => (ramp.clone(), limits_warning(ramp, limits)),
            None => self.propose_ramp(&edges, limits),
        };
        let forecast = edges
            .evaluate_ramp(&ramp, limits.min(), limits)
            .forecast(self.trip());

        Ok(GamePlan {
            rules,
            count_description,
            edges,
            ramp,
            warning,
            forecast,
        })
    }

    /// A ramp for the chosen risk, with any warning about it. It is flat if no ramp beats the game.
    fn propose_ramp(&self, edges: &EdgeByCount, limits: Limits) -> (Ramp, Option<String>) {
        let constraints = RampConstraints {
            bankroll: self.bankroll,
            limits,
            risk: self.risk,
            may_sit_out: self.sit_out,
        };
        let Some(ramp) = edges.propose_ramp(constraints) else {
            let warning = EdgeByCount::UNBEATABLE.to_owned();
            return (Ramp::flat(Units::ONE), Some(warning));
        };

        let warning = edges.warning(&ramp, constraints);
        (ramp, warning)
    }
}

/// A warning about the player's own ramp, if the table does not allow all of its bets.
fn limits_warning(ramp: &Ramp, limits: Limits) -> Option<String> {
    for units in ramp.bets() {
        let bet = units.in_chips(limits.min());
        if !limits.clamp_bet(bet).is_equivalent(bet) {
            return Some(
                "Some of the ramp's bets are outside the limits, and are made at the nearest."
                    .to_owned(),
            );
        }
    }
    None
}

/// The bets for one game, and what they are expected to make.
struct GamePlan {
    rules: Rules,
    /// The system, and the count that bets go by.
    count_description: String,
    edges: EdgeByCount,
    ramp: Ramp,
    warning: Option<String>,
    forecast: Forecast,
}

impl GamePlan {
    /// The ramp's bets, as `--ramp` takes them.
    fn ramp_argument(&self) -> String {
        joined(self.ramp.bets(), ",")
    }

    fn json(&self) -> Value {
        let mut entry = json!(self.forecast);
        entry["rules"] = json!(self.rules);
        entry["remark"] = json!(self.warning);
        entry["ramp"] = json!(self.ramp_argument());
        entry["ramp_from"] = json!(self.ramp.counts().start());
        entry
    }
}

struct PlanReport {
    trip: Trip,
    limits: Limits,
    /// The plan for the main game, and then any for the game of `--versus`.
    plans: Vec<GamePlan>,
}

impl PlanReport {
    /// Each plan, with the letter that names its game.
    fn lettered_plans(&self) -> impl Iterator<Item = (char, &GamePlan)> {
        ('A'..).zip(&self.plans)
    }

    fn heading(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for (letter, plan) in self.lettered_plans() {
            lines.push(format!("Game {letter}: {}", plan.rules.full_description()));
        }

        lines.push(self.plans[0].count_description.clone());
        lines.push(format!(
            "A bankroll of {}, bets of {}, and {} hours at {} rounds an hour",
            Money::nearest(self.trip.bankroll.get()),
            self.limits,
            self.trip.hours,
            self.trip.rounds_per_hour
        ));
        lines
    }

    /// The forecasts side by side, with a column for each game.
    fn forecast_table(&self) -> Vec<String> {
        let mut rows = Rows::default();
        let headers = self
            .lettered_plans()
            .map(|(letter, _)| format!("Game {letter}"));
        rows.push_named("", headers);

        let columns: Vec<_> = self
            .plans
            .iter()
            .map(|plan| plan.forecast.describe())
            .collect();
        for (index, (label, _)) in columns[0].iter().enumerate() {
            let entries = columns.iter().map(|column| &column[index]);
            rows.push_named(label, entries.map(|(_, value)| value));
        }

        let mut lines = rows.align_with_text_columns(1);
        lines.push(
            "A trip ends early if the bankroll is lost, and its figures allow for that.".into(),
        );
        lines
    }

    /// The edge and the bet at each count, under the flags that give this ramp.
    fn ramp_table(&self, letter: char, plan: &GamePlan) -> Vec<String> {
        let mut rows = Rows::new(["Count", "Edge", "Bet"]);
        for count in plan.ramp.counts() {
            let edge = plan.edges.edge(count).map(|edge| signed_percent(edge, 2));
            let bet = plan.ramp.in_chips(count, self.limits.min(), self.limits);
            rows.push([
                format!("{count:+}"),
                edge.unwrap_or_default(),
                bet.to_string(),
            ]);
        }

        let mut lines = vec![format!(
            "The ramp for game {letter}, whose first and last bets also apply at lower and higher counts: --ramp-from {} --ramp {}",
            plan.ramp.counts().start(),
            plan.ramp_argument()
        )];
        lines.extend(rows.align_with_text_columns(0));
        if let Some(warning) = &plan.warning {
            lines.push(warning.clone());
        }
        lines
    }
}

impl Report for PlanReport {
    fn text(&self) -> Vec<String> {
        let mut sections = vec![self.heading(), self.forecast_table()];
        for (letter, plan) in self.lettered_plans() {
            sections.push(self.ramp_table(letter, plan));
        }
        paragraphs(sections)
    }

    fn json(&self) -> Value {
        let mut report = self.plans[0].json();
        report["versus"] = json!(self.plans.get(1).map(GamePlan::json));
        report
    }

    fn rows(&self) -> Rows {
        let mut header = vec!["game"];
        header.extend(NUMERIC_COLUMNS);
        header.extend(["ramp", "trip_average"]);

        let mut rows = Rows::new(header);
        for plan in &self.plans {
            let entry = plan.json();
            let mut cells = vec![plan.rules.full_description()];
            for key in NUMERIC_COLUMNS {
                let number = entry[key].as_number().map(ToString::to_string);
                cells.push(number.unwrap_or_default());
            }
            cells.push(plan.ramp_argument());
            cells.push(plan.forecast.trip_average.to_string());
            rows.push(cells);
        }
        rows
    }
}
