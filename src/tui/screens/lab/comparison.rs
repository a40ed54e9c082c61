//! The comparison of ways to play that runs on the Earnings page.

use crate::blackjack::Rules;
use crate::blackjack::exact::Unplayable;
use crate::blackjack::simulation::{
    Bankroll, Luck, Method, Results, Simulation, Standings, Strategy,
};
use crate::blackjack::threshold::Thresholds;
use crate::random::Seed;
use crate::setting::{Choice, Step};
use crate::tui::context::Context;
use crate::tui::jobs::work;

/// The rounds after which a run ends by itself.
const MOST_ROUNDS: u64 = 10_000_000;
const MOST_PERFECT_ROUNDS: u64 = 10_000;
const BANKROLLS: [f64; 7] = [100.0, 200.0, 400.0, 600.0, 1000.0, 2000.0, 5000.0];
/// How many steps make a slice. It is several, since setting up takes a while.
const STEPS: usize = 2;

/// What a run is a run of.
#[derive(Debug, Clone, PartialEq)]
pub struct Entrants {
    rules: Rules,
    methods: Vec<Method>,
    strategy: Strategy,
    seed: Seed,
    rounds: u64,
}

work!(
    /// Plays the next slice of a run that has got so far.
    Slice PlayOn(entrants: Entrants, so_far: Standings) -> Result<Standings, Unplayable> {
        let Entrants { rules, methods, strategy, seed, rounds } = entrants;
        let (simulation, mut standings) = (Simulation::new(rules, methods, strategy, seed, Luck::TakenOut)?, so_far);
        (0..STEPS).for_each(|_| simulation.advance(&mut standings, rounds));
        Ok(standings)
    }
);

#[derive(Debug)]
pub struct Comparison {
    pub is_running: bool,
    pub with_perfect: bool,
    pub chosen: Method,
    pub bankroll: Bankroll,
    /// The run so far, with what it is a run of.
    pub run: Option<(Entrants, Standings)>,
}

impl Default for Comparison {
    fn default() -> Self {
        Self {
            is_running: true,
            with_perfect: false,
            chosen: Method::Count,
            bankroll: Bankroll::USUAL,
            run: None,
        }
    }
}

impl Comparison {
    /// The ways of playing. Basic strategy comes first, since the others are compared with it.
    pub fn methods(&self) -> Vec<Method> {
        let others = Method::all().filter(|&method| {
            !matches!(method, Method::Basic | Method::You)
                && (self.with_perfect || method != Method::Perfect)
        });
        [Method::Basic].into_iter().chain(others).collect()
    }

    pub fn choose(&mut self, step: Step) {
        self.chosen = step
            .cycle(self.methods().into_iter(), &self.chosen)
            .unwrap_or(self.chosen);
    }

    pub fn change_bankroll(&mut self, step: Step) {
        self.bankroll = step
            .neighbour(BANKROLLS.into_iter().map(Bankroll::clamped), &self.bankroll)
            .unwrap_or(self.bankroll);
    }

    pub const fn most_rounds(&self) -> u64 {
        if self.with_perfect {
            MOST_PERFECT_ROUNDS
        } else {
            MOST_ROUNDS
        }
    }

    /// What is to be compared, once the indices are computed.
    fn entrants(
        &self,
        Thresholds { pmax, nmax, .. }: Thresholds,
        cx: &Context,
    ) -> Option<Entrants> {
        let rules = cx.session().blackjack.chosen_rules();
        let strategy = Strategy {
            pmax,
            nmax,
            ..cx.strategy(rules)?
        };
        Some(Entrants {
            rules,
            methods: self.methods(),
            strategy,
            seed: cx.session().seed,
            rounds: self.most_rounds(),
        })
    }

    /// The run so far, unless what is compared has changed since.
    pub fn standings(&self, thresholds: Thresholds, cx: &Context) -> Option<&Standings> {
        let (entrants, standings) = self.run.as_ref()?;
        (*entrants == self.entrants(thresholds, cx)?).then_some(standings)
    }

    pub fn next_slice(&self, thresholds: Thresholds, cx: &Context) -> Option<PlayOn> {
        let so_far = self.standings(thresholds, cx).cloned().unwrap_or_default();
        let entrants = self.entrants(thresholds, cx)?;
        (self.is_running && so_far.rounds() < entrants.rounds).then_some(PlayOn(entrants, so_far))
    }

    pub fn results_of(
        &self,
        method: Method,
        thresholds: Thresholds,
        cx: &Context,
    ) -> Option<&Results> {
        self.standings(thresholds, cx)?
            .results
            .get(self.methods().iter().position(|&known| known == method)?)
    }
}
