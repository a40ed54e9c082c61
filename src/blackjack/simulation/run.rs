//! A run of shoes, in batches that are merged in order, so that threads cannot change the result.

use std::cell::Cell;
use std::ops::Range;
use std::str::FromStr;
use std::sync::OnceLock;

use rayon::prelude::*;

use super::approximate_values::ApproximateValues;
use super::dealer::Dealer;
use super::full_round::{FullRound, Played};
use super::lookup::Lookup;
use super::luck::Meter;
use super::payoffs::Payoffs;
use super::player::{ByRule, Perfect, cannot_bust};
use super::results::ShoeTotals;
use super::round::{self, FastHand, Player};
use super::shoe::FastShoe;
use super::slipping::{Misplays, Slipping};
use super::{Method, Results, Strategy};
use crate::blackjack::Rules;
use crate::blackjack::chart::Chart;
use crate::blackjack::counting::Units;
use crate::blackjack::exact::{Unplayable, edge};
use crate::blackjack::rules::options::Shuffle;
use crate::random::{Purpose, Seed};
use crate::setting::BadSetting;

/// The fewest shoes whose scatter can be trusted to give a standard error.
const FEWEST_SHOES: u64 = 50;

/// A standard error to be reached, in units a round.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Precision(f64);

impl FromStr for Precision {
    type Err = BadSetting;

    fn from_str(text: &str) -> Result<Self, BadSetting> {
        let error = text
            .trim()
            .parse()
            .ok()
            .filter(|error| (1e-6..=1.0).contains(error));
        error.map(Self).ok_or_else(|| {
            BadSetting::new(
                "the precision",
                "a standard error from 0.000001 to 1, such as 0.0001",
                text,
            )
        })
    }
}

/// What becomes of the luck of the cards in a run's average. The deviation always has it in.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Luck {
    LeftIn,
    TakenOut,
    /// It is taken out, and the run ends as soon as every method is known this well.
    TakenOutUntil(Precision),
}

/// Where a run has got to.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Standings {
    batches: u64,
    /// The results of each method, or none before the first batch.
    pub results: Vec<Results>,
}

impl Standings {
    /// The rounds that the first method has played. The others play the same shoes, and so about as many.
    pub fn rounds(&self) -> u64 {
        self.results.first().map_or(0, Results::rounds)
    }
}

#[derive(Debug)]
pub struct Simulation {
    rules: Rules,
    methods: Vec<Method>,
    strategy: Strategy,
    seed: Seed,
    luck: Luck,
    payoffs: Payoffs,
    dealer: Dealer,
    basic: Lookup,
    with_indices: Lookup,
    misplays: Misplays,
    /// A lone player on one box, with the luck left in, has no need of it.
    rough: OnceLock<ApproximateValues>,
    usual_edge: f64,
}

impl Simulation {
    pub fn new(
        rules: Rules,
        methods: Vec<Method>,
        strategy: Strategy,
        seed: Seed,
        luck: Luck,
    ) -> Result<Self, Unplayable> {
        let (chart, has_perfect) = (
            Chart::solve(&rules, rules.full_shoe())?,
            methods.contains(&Method::Perfect),
        );
        let usual_edge = if has_perfect {
            edge(&rules, rules.full_shoe())?
        } else {
            chart.value
        };
        // So few rounds can be played perfectly that their luck would drown the figure.
        let luck = if has_perfect && luck == Luck::LeftIn {
            Luck::TakenOut
        } else {
            luck
        };
        let [basic, with_indices] =
            [&[], strategy.indices.as_slice()].map(|indices| Lookup::new(&rules, &chart, indices));
        let (payoffs, dealer, misplays) = (
            Payoffs::new(&rules),
            Dealer::new(rules.soft17),
            Misplays::new(&rules, &chart, &strategy.slips),
        );
        let rough = OnceLock::new();
        Ok(Self {
            rules,
            methods,
            strategy,
            seed,
            luck,
            payoffs,
            dealer,
            basic,
            with_indices,
            misplays,
            rough,
            usual_edge,
        })
    }

    /// How many shoes make a batch: enough for a few milliseconds, or one shoe of perfect play.
    fn shoes_per_batch(&self) -> u64 {
        let rounds_per_shoe = if self.rules.shuffle == Shuffle::Continuous {
            1
        } else {
            8 * u64::from(self.rules.decks.get())
        };
        if self.methods.contains(&Method::Perfect) {
            1
        } else {
            100_000 / rounds_per_shoe
        }
    }

    /// How much of a run is done, which is all of it at `most_rounds` or at its precision.
    pub fn share_done(&self, standings: &Standings, most_rounds: u64) -> f64 {
        let by_rounds = standings.rounds() as f64 / most_rounds as f64;
        let Luck::TakenOutUntil(Precision(wanted)) = self.luck else {
            return by_rounds;
        };
        let by_shoes = (standings.batches * self.shoes_per_batch()) as f64 / FEWEST_SHOES as f64;
        let by_errors = standings
            .results
            .iter()
            .map(|results| (wanted / results.win().error).powi(2));
        by_errors.fold(by_shoes, f64::min).max(by_rounds)
    }

    /// The results of each method after a whole run.
    pub fn run(&self, most_rounds: u64) -> Vec<Results> {
        let mut standings = Standings::default();
        while self.share_done(&standings, most_rounds) < 1.0 {
            self.advance(&mut standings, most_rounds);
        }
        standings.results
    }

    /// Plays a little further on all cores, but never past the end of the run.
    pub fn advance(&self, standings: &mut Standings, most_rounds: u64) {
        let (per_batch, done) = (
            self.shoes_per_batch(),
            self.share_done(standings, most_rounds),
        );
        let shoes = |batch: u64| batch * per_batch..(batch + 1) * per_batch;
        let (wanted, threads) = (
            most_rounds - standings.rounds(),
            rayon::current_num_threads() as u64,
        );
        if done >= 1.0 {
            return;
        }
        let to_come = match self.luck {
            Luck::TakenOutUntil(_) => (standings.rounds() as f64 * (1.0 / done - 1.0)) as u64,
            _ => wanted,
        };
        let wave = threads
            * if per_batch == 1 || to_come < 1_000_000 * threads {
                1
            } else {
                8
            };
        let numbers = standings.batches..standings.batches + wave;
        let batches: Vec<_> = numbers
            .into_par_iter()
            .map(|batch| self.batch(shoes(batch), wanted))
            .collect();

        standings
            .results
            .resize(self.methods.len(), Results::new(self.strategy.counter.by));
        for mut batch in batches {
            let wanted = most_rounds - standings.rounds();
            if batch[0].rounds() > wanted {
                batch = self.batch(shoes(standings.batches), wanted);
            }
            standings
                .results
                .iter_mut()
                .zip(&batch)
                .for_each(|(results, more)| results.merge(more));
            standings.batches += 1;
            if self.share_done(standings, most_rounds) >= 1.0 {
                break;
            }
        }
    }

    fn batch(&self, shoes: Range<u64>, most_rounds: u64) -> Vec<Results> {
        let mut all = vec![Results::new(self.strategy.counter.by); self.methods.len()];
        let mut shoe = FastShoe::new(&self.rules, &self.strategy.counter);
        let is_plain = self.luck == Luck::LeftIn
            && self.strategy.others.get() == 0
            && (self.strategy.ramp.is_always_one_box()
                || !self.methods.iter().any(|method| method.uses_ramp()));
        let (mut full, cards) = (
            (!is_plain).then(|| self.full_round()),
            self.rules.full_shoe(),
        );
        for number in shoes {
            let (most_rounds, mut first_won) = (most_rounds - all[0].rounds(), None);
            if most_rounds == 0 {
                break;
            }
            for (&method, results) in self.methods.iter().zip(&mut all) {
                shoe.load(self.seed, number);
                full.iter_mut().for_each(|full| full.meter.refill(cards));
                let (won_before, rounds_before) = (results.won(), results.rounds());
                let mut seat = Seat {
                    simulation: self,
                    shoe: &mut shoe,
                    full: full.as_mut(),
                    most_rounds,
                    results,
                };
                let foreseen = seat.play_by(method, number);
                let (won, rounds) = (
                    results.won() - won_before,
                    (results.rounds() - rounds_before) as f64,
                );
                let steady = (self.luck != Luck::LeftIn).then_some(won);
                results.end_shoe(ShoeTotals {
                    rounds,
                    steady,
                    foreseen,
                    lead: won - *first_won.get_or_insert(won),
                });
            }
        }
        all
    }

    pub(super) fn full_round(&self) -> FullRound<'_> {
        let rough = self
            .rough
            .get_or_init(|| ApproximateValues::new(&self.rules, &self.payoffs, &self.basic));
        let (others, meter) = (
            (self.strategy.others, &self.basic),
            Meter::new(self.rules.full_shoe()),
        );
        FullRound {
            payoffs: &self.payoffs,
            dealer: &self.dealer,
            rough,
            others,
            meter,
        }
    }
}

/// One method's turn with one shoe.
struct Seat<'a, 'b> {
    simulation: &'b Simulation,
    shoe: &'a mut FastShoe<'b>,
    full: Option<&'a mut FullRound<'b>>,
    most_rounds: u64,
    results: &'a mut Results,
}

impl Seat<'_, '_> {
    /// Plays the shoe, and gives what its bets were known to be worth, if that was known.
    fn play_by(&mut self, method: Method, number: u64) -> Option<f64> {
        let Simulation {
            rules,
            strategy,
            basic,
            with_indices,
            misplays,
            seed,
            usual_edge,
            ..
        } = self.simulation;
        let Strategy {
            ramp,
            pmax,
            nmax,
            slips,
            ..
        } = strategy;
        let flat = |_: &FastShoe<'_>, _| Units::ONE;
        match method {
            Method::NeverBust => self.play(&ByRule(cannot_bust), flat),
            Method::Threshold => self.play(
                &ByRule(|hand: &FastHand| hand.total.best() < pmax.get() && hand.len < nmax.get()),
                flat,
            ),
            Method::Basic => self.play(basic, flat),
            Method::Indices => self.play(with_indices, flat),
            Method::Count => self.play(with_indices, |_, count| ramp.bet(count)),
            Method::You => {
                let (lookups, stream) = (
                    [basic, with_indices],
                    seed.stream(Purpose::Slips, number).into(),
                );
                let player = Slipping {
                    rules,
                    lookups,
                    slips,
                    misplays,
                    stream,
                    error: Cell::new(0),
                };
                self.play(&player, |shoe, _| ramp.bet(player.count_to_bet_by(shoe)));
            }
            Method::Perfect => {
                let player = Perfect {
                    rules: *rules,
                    usual_edge: *usual_edge,
                    insured: Cell::new(0.0),
                };
                let (mut foreseen, mut staked) = (0.0, 0.0);
                self.play(&player, |shoe, _| {
                    let (step, edge) = player.step(shoe);
                    let insured = staked * player.insured.take();
                    staked = ramp.bet(step).total();
                    foreseen += insured + staked * edge;
                    ramp.bet(step)
                });
                return Some(foreseen + staked * player.insured.get());
            }
        }
        None
    }

    fn play(&mut self, player: &impl Player, mut bet: impl FnMut(&FastShoe<'_>, i32) -> Units) {
        let Self {
            simulation,
            shoe,
            full,
            most_rounds,
            results,
        } = self;
        match full {
            None => each_round(shoe, *most_rounds, |shoe, count| {
                let bet = bet(shoe, count);
                results.record(count, bet, round::play(&simulation.payoffs, player, shoe));
            }),
            Some(full) => each_round(shoe, *most_rounds, |shoe, count| {
                let bet = bet(shoe, count);
                let played = full.play(player, bet.boxes(), shoe);
                results.record_full(
                    count,
                    bet,
                    if simulation.luck == Luck::LeftIn {
                        Played {
                            luck: 0.0,
                            ..played
                        }
                    } else {
                        played
                    },
                );
            }),
        }
    }
}

/// Has each round of a shoe played, with the count before it.
#[inline(never)]
fn each_round<'a>(
    shoe: &mut FastShoe<'a>,
    most_rounds: u64,
    mut play: impl FnMut(&mut FastShoe<'a>, i32),
) {
    for _ in 0..most_rounds {
        shoe.start_round();
        play(shoe, shoe.count());
        if shoe.is_spent() {
            break;
        }
    }
}
