//! The simulation behind the Earnings page, which compares methods of play.

use crate::blackjack::Rules;
use crate::blackjack::exact::UnplayableError;
use crate::blackjack::simulation::{
    Bankroll, Luck, Method, Results, RunProgress, Simulation, Strategy,
};
use crate::blackjack::threshold::Thresholds;
use crate::random::Seed;
use crate::setting::{Choice, Step};
use crate::tui::context::Context;
use crate::tui::jobs::{Job, work};

/// The rounds after which a run ends by itself.
const MAX_ROUNDS: u64 = 10_000_000;
/// The same for a run that includes perfect play, which is far slower.
const MAX_PERFECT_PLAY_ROUNDS: u64 = 10_000;
/// The bankrolls that the risk of ruin can be shown for, in minimum bets.
const BANKROLLS: [f64; 7] = [100.0, 200.0, 400.0, 600.0, 1000.0, 2000.0, 5000.0];
/// How many steps of the simulation one job makes. It is more than one, since setting the
/// simulation up takes a while.
const STEPS_PER_SLICE: usize = 2;

/// All that a run's results depend on. If any of it changes, the run starts again.
#[derive(Debug, Clone, PartialEq)]
pub struct RunConfig {
    rules: Rules,
    methods: Vec<Method>,
    strategy: Strategy,
    seed: Seed,
    max_rounds: u64,
}

/// A simulation's results so far.
#[derive(Debug)]
pub struct Run {
    pub config: RunConfig,
    pub progress: RunProgress,
}

work!(
    /// Plays the next slice of a run, and returns its progress after it.
    Slice PlayOn(config: RunConfig, progress: RunProgress)
        -> Result<RunProgress, UnplayableError> {
        play_slice(config, progress)
    }
);

fn play_slice(
    config: RunConfig,
    mut progress: RunProgress,
) -> Result<RunProgress, UnplayableError> {
    let RunConfig {
        rules,
        methods,
        strategy,
        seed,
        max_rounds,
    } = config;
    let simulation = Simulation::new(rules, methods, strategy, seed, Luck::TakenOut)?;

    for _ in 0..STEPS_PER_SLICE {
        simulation.advance(&mut progress, max_rounds);
    }
    Ok(progress)
}

/// The state of the Earnings page.
#[derive(Debug)]
pub struct Comparison {
    /// Whether the run may go on. It stays true when the run reaches its end.
    pub is_running: bool,
    pub includes_perfect_play: bool,
    /// The method whose details are shown.
    pub selected_method: Method,
    pub bankroll: Bankroll,
    pub run: Option<Run>,
}

impl Default for Comparison {
    fn default() -> Self {
        Self {
            is_running: true,
            includes_perfect_play: false,
            selected_method: Method::Count,
            bankroll: Bankroll::DEFAULT,
            run: None,
        }
    }
}

impl Comparison {
    /// Returns the methods to compare. Basic strategy is first, as the baseline for the others.
    pub fn methods(&self) -> Vec<Method> {
        let mut methods = vec![Method::Basic];
        methods.extend(Method::all().filter(|method| match method {
            Method::Basic | Method::You => false,
            Method::Perfect => self.includes_perfect_play,
            _ => true,
        }));
        methods
    }

    pub fn select_method(&mut self, step: Step) {
        if let Some(method) = step.cycle(self.methods().into_iter(), &self.selected_method) {
            self.selected_method = method;
        }
    }

    pub fn step_bankroll(&mut self, step: Step) {
        let choices = BANKROLLS.into_iter().map(Bankroll::clamped);
        if let Some(bankroll) = step.neighbour(choices, &self.bankroll) {
            self.bankroll = bankroll;
        }
    }

    pub const fn max_rounds(&self) -> u64 {
        if self.includes_perfect_play {
            MAX_PERFECT_PLAY_ROUNDS
        } else {
            MAX_ROUNDS
        }
    }

    /// Returns what should be simulated now, once the player's indices have been derived.
    fn config(&self, thresholds: Thresholds, cx: &Context) -> Option<RunConfig> {
        let rules = cx.session().blackjack.chosen_rules();
        let strategy = Strategy {
            pmax: thresholds.pmax,
            nmax: thresholds.nmax,
            ..cx.strategy(rules)?
        };

        Some(RunConfig {
            rules,
            methods: self.methods(),
            strategy,
            seed: cx.session().seed,
            max_rounds: self.max_rounds(),
        })
    }

    /// Returns the results so far, unless what is compared has changed since they came in.
    pub fn progress(&self, thresholds: Thresholds, cx: &Context) -> Option<&RunProgress> {
        let run = self.run.as_ref()?;
        let config = self.config(thresholds, cx)?;

        if run.config == config {
            Some(&run.progress)
        } else {
            None
        }
    }

    /// Returns the selected method's results, unless that method is no longer being compared.
    pub fn selected_results<'a>(&self, progress: &'a RunProgress) -> Option<&'a Results> {
        let index = self
            .methods()
            .iter()
            .position(|&method| method == self.selected_method)?;
        progress.results.get(index)
    }

    /// Returns the job that continues the run, unless it is stopped, over, or awaits indices.
    pub fn next_slice(&self, thresholds: Thresholds, cx: &Context) -> Option<PlayOn> {
        let progress = self.progress(thresholds, cx).cloned().unwrap_or_default();
        let config = self.config(thresholds, cx)?;

        if self.is_running && progress.rounds() < config.max_rounds {
            Some(PlayOn(config, progress))
        } else {
            None
        }
    }

    pub fn jobs(&self, thresholds: Thresholds, cx: &Context) -> Vec<Job> {
        let mut jobs = vec![cx.indices_job(cx.session().blackjack.chosen_rules())];
        if let Some(slice) = self.next_slice(thresholds, cx) {
            jobs.push(slice.into());
        }
        jobs
    }
}
