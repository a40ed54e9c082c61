//! `upcard simulate`.

mod answer;

use super::RuleFlags;
use super::counting_flags::CounterFlags;
use crate::blackjack::Money;
use crate::blackjack::counting::Units;
use crate::blackjack::simulation::{
    Bankroll, Hours, Luck, Method, MistakeCosts, MistakeRates, Precision, RoundsAnHour, Simulation,
    Standings, Strategy, Trip,
};
use crate::blackjack::threshold::{Nmax, Pmax, Thresholds};
use crate::cli::common::Common;
use crate::cli::failure::{Failure, note};
use crate::cli::output::Output;
use crate::cli::progress::Progress;
use crate::random::Seed;
use crate::storage::{DataFolder, SessionName};
use crate::training::Session;
use crate::training::coach::PlayerRecord;
use answer::{Answer, Stakes};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use clap::Args;

const MOST_ROUNDS: u64 = 100_000_000_000;

#[derive(Debug, Args)]
pub struct Simulate {
    /// never-bust, threshold, basic, indices, count, perfect or you. Several, with commas, play the same shoes
    #[arg(
        long,
        value_name = "NAMES",
        value_delimiter = ',',
        default_value = "basic"
    )]
    strategy: Vec<Method>,
    /// Ctrl-C stops sooner, with the results so far [default: 10,000,000, or 1,000 with perfect]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = crate::cli::common::count_in(1..=MOST_ROUNDS))]
    rounds: Option<u64>,
    /// Take the luck of each card out, and stop at this standard error a round, such as 0.0001
    #[arg(
        long,
        value_name = "ERROR",
        conflicts_with = "rounds",
        allow_negative_numbers = true
    )]
    precision: Option<Precision>,
    /// For the threshold strategy, 12 to 21
    #[arg(long, default_value_t = Thresholds::default().pmax, allow_negative_numbers = true)]
    pmax: Pmax,
    /// For the threshold strategy, 2 to 11
    #[arg(long, default_value_t = Thresholds::default().nmax, allow_negative_numbers = true)]
    nmax: Nmax,
    /// For the strategy 'you', the session whose game, bets and rates of error are played [default: the one used last]
    #[arg(long, value_name = "NAME")]
    session: Option<SessionName>,
    /// Those rates by hand, such as strategy=0.02,indices=0.1,count=0.05,bets=0.05
    #[arg(long, value_name = "RATES", conflicts_with = "session")]
    slips: Option<MistakeRates>,
    /// In minimum bets, for the risks of ruin and the suggested ramp
    #[arg(long, value_name = "BETS", default_value_t = Bankroll::USUAL, allow_negative_numbers = true)]
    bankroll: Bankroll,
    /// The largest bet of the suggested ramp [default: that of --ramp]
    #[arg(long, value_name = "BETS", value_parser = clap::value_parser!(u8).range(1..=i64::from(Units::MOST)))]
    spread: Option<u8>,
    /// The money in a minimum bet, for the win an hour [default: 1]
    #[arg(long, value_name = "MONEY", allow_negative_numbers = true)]
    unit: Option<Money>,
    /// For the win an hour, and the trip
    #[arg(long, value_name = "N", default_value_t = Trip::USUAL.rounds_an_hour, allow_negative_numbers = true)]
    rounds_per_hour: RoundsAnHour,
    /// The length of the trip
    #[arg(long, value_name = "N", default_value_t = Trip::USUAL.hours, allow_negative_numbers = true)]
    hours: Hours,
    #[command(flatten)]
    counter: CounterFlags,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    output: Output,
}

impl Simulate {
    pub fn run(self, common: &Common) -> Result<(), Failure> {
        let (is_you, uses_indices) = (
            self.strategy.contains(&Method::You),
            self.strategy.iter().any(|method| method.uses_indices()),
        );
        let (slips, player) = match &self.slips {
            _ if !is_you && (self.slips.is_some() || self.session.is_some()) => {
                return Err(Failure::input(
                    "--slips and --session are for your own play: add --strategy you",
                ));
            }
            None if is_you => self.own_play(common)?,
            slips => (slips.clone().unwrap_or_default(), None),
        };
        let rules = self.rules.whole_shoes_like(
            player
                .as_ref()
                .map(|session| session.blackjack.chosen_rules())
                .unwrap_or_default(),
        )?;
        let unit = self
            .unit
            .or(player.as_ref().map(|player| player.settings.counting.unit))
            .unwrap_or(Money::chips(1));
        let seed = common.seed().unwrap_or_else(Seed::fresh);
        let strategy = Strategy {
            pmax: self.pmax,
            nmax: self.nmax,
            slips,
            ..self
                .counter
                .strategy(&rules, player.as_ref(), uses_indices)?
        };
        let luck = self.precision.map_or(
            if is_you { Luck::TakenOut } else { Luck::LeftIn },
            Luck::TakenOutUntil,
        );
        let simulation =
            Simulation::new(rules, self.strategy.clone(), strategy.clone(), seed, luck)?;
        let usual = if self.strategy.contains(&Method::Perfect) {
            1000
        } else {
            10_000_000
        };
        let rounds = self
            .rounds
            .or(self.precision.map(|_| MOST_ROUNDS))
            .unwrap_or(usual);

        let is_stopped = Arc::new(AtomicBool::new(false));
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::clone(&is_stopped))
            .map_err(Failure::other)?;
        let (mut standings, progress) = (
            Standings::default(),
            Progress::new("Simulating; Ctrl-C stops"),
        );
        while standings.rounds() == 0
            || (simulation.share_done(&standings, rounds) < 1.0
                && !is_stopped.load(Ordering::Relaxed))
        {
            simulation.advance(&mut standings, rounds);
            progress.reach(simulation.share_done(&standings, rounds).min(1.0));
        }
        let slips = (is_you && !is_stopped.load(Ordering::Relaxed))
            .then(|| MistakeCosts::measure(rules, &strategy, seed, MistakeCosts::USUAL_ROUNDS))
            .transpose()?;
        drop(progress);

        let trip = Trip {
            bankroll: self.bankroll,
            rounds_an_hour: self.rounds_per_hour,
            hours: self.hours,
        };
        let stakes = Stakes {
            trip,
            unit,
            spread: self.spread.unwrap_or_else(|| strategy.ramp.largest() as u8),
        };
        let results = self.strategy.into_iter().zip(standings.results).collect();
        self.output.print(&Answer {
            rules,
            strategy,
            seed,
            stakes,
            results,
            slips,
        })
    }

    /// The rates of error in a session's history, and the session.
    fn own_play(&self, common: &Common) -> Result<(MistakeRates, Option<Session>), Failure> {
        let (library, mut record) = (
            DataFolder::at(common.data_dir.clone())?,
            PlayerRecord::default(),
        );
        let (name, listings) = (
            self.session.clone().map_or_else(|| library.current(), Ok)?,
            library.list()?,
        );
        if self.session.is_some() || !listings.is_empty() {
            library.each_decision(&name, |decision| {
                record.add(decision);
                Ok::<_, Failure>(())
            })?;
        }
        let (slips, caveat) = record.slips().map_err(|lack| {
            Failure::input(format!("{lack}: play on, or set the rates with --slips"))
        })?;
        caveat.into_iter().for_each(note);
        let listing = listings
            .into_iter()
            .find(|listing| listing.name.is_same_as(&name));
        Ok((slips, listing.map(|listing| listing.session).transpose()?))
    }
}
