//! `upcard plan`.

use clap::Args;
use serde_json::json;

use super::counting_flags::CounterFlags;
use super::rule_flags::{RuleFlags, named_rules};
use crate::blackjack::counting::{Ramp, Units};
use crate::blackjack::simulation::{
    Bankroll, EdgeByCount, Forecast, Hours, RampConstraints, Risk, RoundsAnHour, Trip,
};
use crate::blackjack::{Limits, Money, Rules};
use crate::cli::common::Common;
use crate::cli::failure::Failure;
use crate::cli::output::{Output, Report, Rows, paragraphs};
use crate::random::Seed;
use crate::text::{joined, signed_percent};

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
    #[arg(long, value_name = "N", default_value_t = Trip::USUAL.rounds_an_hour, allow_negative_numbers = true)]
    rounds_per_hour: RoundsAnHour,
    /// The length of the trip
    #[arg(long, value_name = "N", default_value_t = Trip::USUAL.hours, allow_negative_numbers = true)]
    hours: Hours,
    /// The chance of ever going broke that a proposed ramp may run; with --ramp, yours is priced instead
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
    /// Another game, to set beside this one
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
    pub fn run(mut self, common: &Common) -> Result<(), Failure> {
        let limits = Limits::new(
            self.min_bet,
            self.max_bet
                .unwrap_or_else(|| Limits::WIDEST.allowed(self.min_bet * 20)),
        )?;
        if self.bankroll.get() < self.min_bet.as_chips() {
            return Err(Failure::input(format!(
                "a bankroll of {} cannot make the smallest bet of {}",
                self.bankroll, self.min_bet
            )));
        }
        if self.counter.counting.ramp_from.is_some() && self.counter.counting.ramp.is_none() {
            return Err(Failure::input(
                "--ramp-from is the count of the first bet of --ramp: add that, or leave both out",
            ));
        }
        // The indices are ranked without this ramp, so that every ramp is priced with the same ones.
        let own_ramp = self.counter.counting.take_ramp();
        let wish = RampConstraints {
            bankroll: self.bankroll,
            limits,
            risk: self.risk,
            sits_out: self.sit_out,
        };
        let trip = Trip {
            bankroll: self.bankroll,
            rounds_an_hour: self.rounds_per_hour,
            hours: self.hours,
        };
        let games = [self.rules.whole_shoes()?]
            .into_iter()
            .chain(self.versus.as_deref().map(named_rules).transpose()?);
        let plan = |rules: Rules| {
            let strategy = self.counter.strategy(&rules, None, true)?;
            let count = format!(
                "{} by the {}",
                strategy.counter.system.name(),
                strategy.counter.by.name()
            );
            let profile = EdgeByCount::measure(
                rules,
                &strategy,
                common.seed().unwrap_or(Seed(1)),
                EdgeByCount::USUAL_ROUNDS,
            )?;
            let (ramp, remark) = if let Some(ramp) = &own_ramp {
                (ramp.clone(), remark_on_limits(ramp, limits))
            } else if let Some(ramp) = profile.propose(wish) {
                let remark = profile.remark(&ramp, wish);
                (ramp, remark)
            } else {
                (
                    Ramp::flat(Units::ONE),
                    Some(EdgeByCount::UNBEATABLE.to_owned()),
                )
            };
            let forecast = profile
                .price_ramp(&ramp, limits.least(), limits)
                .forecast(trip);
            Ok(Planned {
                rules,
                count,
                profile,
                ramp,
                remark,
                forecast,
            })
        };
        self.output.print(&Answer {
            trip,
            limits,
            games: games.map(plan).collect::<Result<_, Failure>>()?,
        })
    }
}

/// What to say of the player's own ramp, if the table does not allow all of its bets.
fn remark_on_limits(ramp: &Ramp, limits: Limits) -> Option<String> {
    for units in ramp.bets() {
        let bet = units.in_chips(limits.least());
        if !limits.fit(bet).is_alike(bet) {
            return Some(
                "Some of the ramp's bets are outside the limits, and are made at the nearest."
                    .to_owned(),
            );
        }
    }
    None
}

struct Planned {
    rules: Rules,
    /// The system, and the count that bets go by.
    count: String,
    profile: EdgeByCount,
    ramp: Ramp,
    remark: Option<String>,
    forecast: Forecast,
}

struct Answer {
    trip: Trip,
    limits: Limits,
    games: Vec<Planned>,
}

impl Answer {
    fn ramp(&self, name: char, game: &Planned) -> Vec<String> {
        let mut rows = Rows::new(["Count", "Edge", "Bet"]);
        for count in game.ramp.counts() {
            let bet = game.ramp.in_chips(count, self.limits.least(), self.limits);
            rows.push([
                format!("{count:+}"),
                game.profile
                    .edge(count)
                    .map(|edge| signed_percent(edge, 2))
                    .unwrap_or_default(),
                bet.to_string(),
            ]);
        }
        let flags = format!(
            "--ramp-from {} --ramp {}",
            game.ramp.counts().start(),
            joined(game.ramp.bets(), ",")
        );
        let heading =
            format!("Game {name}, with the first and last bets holding beyond them: {flags}");
        [heading]
            .into_iter()
            .chain(rows.aligned(0))
            .chain(game.remark.clone())
            .collect()
    }

    fn entry(game: &Planned) -> serde_json::Value {
        let mut entry = json!(game.forecast);
        (entry["rules"], entry["remark"]) = (json!(game.rules), json!(game.remark));
        (entry["ramp"], entry["ramp_from"]) = (
            json!(joined(game.ramp.bets(), ",")),
            json!(game.ramp.counts().start()),
        );
        entry
    }
}

impl Report for Answer {
    fn text(&self) -> Vec<String> {
        let (
            games,
            Trip {
                bankroll,
                rounds_an_hour,
                hours,
            },
        ) = (('A'..).zip(&self.games), self.trip);
        let terms = format!(
            "A bankroll of {}, bets of {}, and {hours} hours at {rounds_an_hour} rounds an hour",
            Money::nearest(bankroll.get()),
            self.limits
        );
        let heading = games
            .clone()
            .map(|(name, game)| format!("Game {name}: {}", game.rules.in_full()))
            .chain([self.games[0].count.clone(), terms])
            .collect();
        let mut rows = Rows::default();
        rows.push_named("", games.clone().map(|(name, _)| format!("Game {name}")));
        for (row, (name, _)) in self.games[0].forecast.in_words().into_iter().enumerate() {
            rows.push_named(
                name,
                self.games
                    .iter()
                    .map(|game| game.forecast.in_words()[row].1.clone()),
            );
        }
        let mut figures = rows.aligned(1);
        figures.push(
            "A trip ends early if the bankroll is lost, and its figures allow for that.".into(),
        );
        paragraphs(
            [heading, figures]
                .into_iter()
                .chain(games.map(|(name, game)| self.ramp(name, game))),
        )
    }

    fn json(&self) -> serde_json::Value {
        let mut answer = Self::entry(&self.games[0]);
        answer["versus"] = json!(self.games.get(1).map(Self::entry));
        answer
    }

    fn rows(&self) -> Rows {
        let keys = [
            "per_hour",
            "sd_per_hour",
            "trip_ruin",
            "risk_of_ruin",
            "hours_to_long_run",
            "ramp_from",
        ];
        let mut rows = Rows::new(
            ["game"]
                .into_iter()
                .chain(keys)
                .chain(["ramp", "trip_average"]),
        );
        for game in &self.games {
            let figures = keys.map(|key| {
                Self::entry(game)[key]
                    .as_number()
                    .map(ToString::to_string)
                    .unwrap_or_default()
            });
            let ramp = joined(game.ramp.bets(), ",");
            let trip_average = game.forecast.trip_average.to_string();
            rows.push_named(
                game.rules.in_full(),
                figures.into_iter().chain([ramp, trip_average]),
            );
        }
        rows
    }
}
