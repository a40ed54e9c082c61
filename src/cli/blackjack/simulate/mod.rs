//! `upcard simulate`: what ways of playing and betting earn over whole shoes.

mod report;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use clap::Args;

use super::counting_flags::CounterFlags;
use super::rule_flags::RuleFlags;
use super::trip_flags::TripFlags;
use crate::blackjack::Money;
use crate::blackjack::counting::Units;
use crate::blackjack::simulation::{
    Bankroll, Luck, Method, MistakeCosts, MistakeRates, Precision, Results, RunProgress,
    Simulation, Strategy,
};
use crate::blackjack::threshold::{Nmax, Pmax, Thresholds};
use crate::cli::common::{CommonFlags, count_parser};
use crate::cli::failure::{Failure, print_to_stderr};
use crate::cli::output::Output;
use crate::cli::progress::Progress;
use crate::random::Seed;
use crate::storage::{DataFolder, SessionName};
use crate::training::Session;
use crate::training::coach::PlayerRecord;
use report::{MethodResults, SimulationReport, Stakes};

const MAX_ROUNDS: u64 = 100_000_000_000;
const DEFAULT_ROUNDS: u64 = 10_000_000;
/// Perfect play computes exact EVs as it goes, so by default it gets far fewer rounds.
const DEFAULT_PERFECT_ROUNDS: u64 = 1000;

#[derive(Debug, Args)]
pub struct Simulate {
    /// never-bust, threshold, basic, indices, count, perfect or you. Several, with commas, play the
    /// same shoes
    #[arg(
        long,
        value_name = "NAMES",
        value_delimiter = ',',
        default_value = "basic"
    )]
    strategy: Vec<Method>,
    /// Ctrl-C stops sooner, with the results so far [default: 10,000,000, or 1,000 with perfect]
    #[arg(
        long,
        value_name = "N",
        allow_negative_numbers = true,
        value_parser = count_parser(1..=MAX_ROUNDS)
    )]
    rounds: Option<u64>,
    /// Stop once the standard error per round is this small, such as 0.0001. Variance reduction makes that quick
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
    /// For the strategy 'you', the session whose game, bets and rates of error are played [default:
    /// the one used last]
    #[arg(long, value_name = "NAME")]
    session: Option<SessionName>,
    /// Your rates of mistakes, in place of a session's, such as strategy=0.02,indices=0.1,count=0.05,bets=0.05
    #[arg(long, value_name = "RATES", conflicts_with = "session")]
    slips: Option<MistakeRates>,
    /// In minimum bets, for the risks of ruin and the suggested ramp
    #[arg(
        long,
        value_name = "BETS",
        default_value_t = Bankroll::DEFAULT,
        allow_negative_numbers = true
    )]
    bankroll: Bankroll,
    /// The largest bet of the suggested ramp [default: that of --ramp]
    #[arg(
        long,
        value_name = "BETS",
        value_parser = clap::value_parser!(u8).range(1..=i64::from(Units::MAX_PER_BOX))
    )]
    spread: Option<u8>,
    /// The money in a minimum bet, for the win an hour [default: 1]
    #[arg(long, value_name = "MONEY", allow_negative_numbers = true)]
    unit: Option<Money>,
    #[command(flatten)]
    trip: TripFlags,
    #[command(flatten)]
    counter: CounterFlags,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    output: Output,
}

impl Simulate {
    pub fn run(self, common: &CommonFlags) -> Result<(), Failure> {
        let (mistake_rates, session) = self.mistake_rates_and_session(common)?;
        let session = session.as_ref();
        let session_rules = session.map(|session| session.blackjack.chosen_rules());
        let rules = self
            .rules
            .full_shoe_rules_or(session_rules.unwrap_or_default())?;

        let seed = common.seed().unwrap_or_else(Seed::fresh);
        let uses_indices = self.strategy.iter().any(|method| method.uses_indices());
        let strategy = Strategy {
            pmax: self.pmax,
            nmax: self.nmax,
            mistakes: mistake_rates,
            ..self.counter.strategy(&rules, session, uses_indices)?
        };
        let methods = self.strategy.clone();
        let simulation = Simulation::new(rules, methods, strategy.clone(), seed, self.luck())?;

        let interrupted = interrupt_flag()?;
        let progress = Progress::new("Simulating; Ctrl-C stops");
        let results = play(&simulation, self.round_limit(), &interrupted, &progress);
        let mistake_costs = if self.simulates_player() && !interrupted.load(Ordering::Relaxed) {
            let rounds = MistakeCosts::DEFAULT_ROUNDS;
            Some(MistakeCosts::measure(rules, &strategy, seed, rounds)?)
        } else {
            None
        };
        drop(progress);

        let stakes = self.stakes(&strategy, session);
        let methods = self
            .strategy
            .into_iter()
            .zip(results)
            .map(|(method, results)| MethodResults { method, results })
            .collect();
        self.output.print(&SimulationReport {
            rules,
            strategy,
            seed,
            stakes,
            methods,
            mistake_costs,
        })
    }

    /// Whether one of the strategies is `you`, which plays with the player's own mistakes.
    fn simulates_player(&self) -> bool {
        self.strategy.contains(&Method::You)
    }

    /// The mistake rates for the strategy `you`, with the session if they were measured in one.
    fn mistake_rates_and_session(
        &self,
        common: &CommonFlags,
    ) -> Result<(MistakeRates, Option<Session>), Failure> {
        if !self.simulates_player() {
            if self.slips.is_some() || self.session.is_some() {
                return Err(Failure::input(
                    "--slips and --session are for your own play: add --strategy you",
                ));
            }
            return Ok((MistakeRates::default(), None));
        }

        match &self.slips {
            Some(rates) => Ok((rates.clone(), None)),
            None => self.read_session(common),
        }
    }

    /// The mistake rates in a session's history, and the session. Fails if it cannot be read, or
    /// has too little play to give any rates.
    fn read_session(
        &self,
        common: &CommonFlags,
    ) -> Result<(MistakeRates, Option<Session>), Failure> {
        let data_folder = DataFolder::new(common.data_dir.clone())?;
        let name = match &self.session {
            Some(name) => name.clone(),
            None => data_folder.current()?,
        };
        let listings = data_folder.list()?;

        // A player with no sessions is told to play on, and not that a session is missing.
        let mut record = PlayerRecord::default();
        if self.session.is_some() || !listings.is_empty() {
            data_folder.for_each_decision(&name, |decision| {
                record.add(decision);
                Ok::<_, Failure>(())
            })?;
        }

        let (rates, caveat) = record.mistake_rates().map_err(|reason| {
            Failure::input(format!("{reason}: play on, or set the rates with --slips"))
        })?;
        if let Some(caveat) = caveat {
            print_to_stderr(caveat);
        }

        let listing = listings
            .into_iter()
            .find(|listing| listing.name.eq_ignore_case(&name));
        let session = listing.map(|listing| listing.session).transpose()?;
        Ok((rates, session))
    }

    fn luck(&self) -> Luck {
        if let Some(precision) = self.precision {
            Luck::TakenOutUntil(precision)
        } else if self.simulates_player() {
            Luck::TakenOut
        } else {
            Luck::LeftIn
        }
    }

    /// How many rounds to play, unless Ctrl-C or `--precision` ends the run sooner.
    fn round_limit(&self) -> u64 {
        if let Some(rounds) = self.rounds {
            rounds
        } else if self.precision.is_some() {
            MAX_ROUNDS
        } else if self.strategy.contains(&Method::Perfect) {
            DEFAULT_PERFECT_ROUNDS
        } else {
            DEFAULT_ROUNDS
        }
    }

    fn stakes(&self, strategy: &Strategy, session: Option<&Session>) -> Stakes {
        let session_unit = session.map(|session| session.settings.counting.unit);
        Stakes {
            trip: self.trip.with_bankroll(self.bankroll),
            unit: self.unit.or(session_unit).unwrap_or(Money::chips(1)),
            spread: self
                .spread
                .unwrap_or_else(|| strategy.ramp.max_per_box() as u8),
        }
    }
}

/// A flag that Ctrl-C sets, in place of ending the program. Only Unix ever sets it.
fn interrupt_flag() -> Result<Arc<AtomicBool>, Failure> {
    let flag = Arc::new(AtomicBool::new(false));
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::clone(&flag))
        .map_err(Failure::other)?;
    Ok(flag)
}

/// Plays until the run is done or interrupted, and returns the results of each method. It always
/// plays some rounds, so that there is something to report.
fn play(
    simulation: &Simulation,
    round_limit: u64,
    interrupted: &AtomicBool,
    progress: &Progress,
) -> Vec<Results> {
    let mut run = RunProgress::default();
    loop {
        simulation.advance(&mut run, round_limit);
        let share_done = simulation.share_done(&run, round_limit);
        progress.set_fraction(share_done.min(1.0));

        let should_continue = share_done < 1.0 && !interrupted.load(Ordering::Relaxed);
        if run.rounds() > 0 && !should_continue {
            return run.results;
        }
    }
}
