//! Plays a batch of shoes on one thread, each shoe once with every method.

use std::ops::Range;
use std::sync::OnceLock;

use super::engine::{
    DealerTable, FastHand, FastShoe, HitOrStandPlayer, Payoffs, PerfectPlayer, Player,
    StrategyTable, never_bust_hits, play_simple_round,
};
use super::luck::{ApproximateValues, FullRound, LuckMeter};
use super::mistakes::{FalliblePlayer, Misplays};
use super::perfect::PerfectBetting;
use super::results::ShoeTotals;
use super::{Method, Results, Strategy};
use crate::blackjack::Rules;
use crate::blackjack::chart::Chart;
use crate::blackjack::counting::Units;
use crate::blackjack::exact::UnplayableError;
use crate::random::{Purpose, Seed};

/// The settings of a run, and the look-up tables that all its batches share.
#[derive(Debug)]
pub struct BatchRunner {
    rules: Rules,
    methods: Vec<Method>,
    strategy: Strategy,
    seed: Seed,
    removes_luck: bool,
    payoffs: Payoffs,
    dealer: DealerTable,
    basic: StrategyTable,
    with_indices: StrategyTable,
    other_players: StrategyTable,
    misplays: Misplays,
    /// These are built on first use, since only a [`FullRound`] needs them.
    approximate_values: OnceLock<ApproximateValues>,
    /// It is present if perfect play is among the methods.
    perfect_betting: Option<PerfectBetting>,
}

impl BatchRunner {
    /// Fails if the exact engine cannot solve the game.
    pub fn new(
        rules: Rules,
        methods: Vec<Method>,
        strategy: Strategy,
        seed: Seed,
        removes_luck: bool,
    ) -> Result<Self, UnplayableError> {
        let chart = Chart::solve(&rules, rules.full_shoe())?;
        let mut perfect_betting = None;
        if methods.contains(&Method::Perfect) {
            perfect_betting = Some(PerfectBetting::new(rules, strategy.ramp.clone())?);
        }

        Ok(Self {
            payoffs: Payoffs::new(&rules),
            dealer: DealerTable::new(rules.soft17),
            basic: StrategyTable::new(&rules, &chart, &[]),
            with_indices: StrategyTable::new(&rules, &chart, &strategy.indices),
            other_players: StrategyTable::new(&rules, &chart.for_other_players(), &[]),
            misplays: Misplays::new(&rules, &chart, &strategy.mistakes),
            approximate_values: OnceLock::new(),
            perfect_betting,
            rules,
            methods,
            strategy,
            seed,
            removes_luck,
        })
    }

    /// Results of no rounds, for each method.
    pub fn empty_results(&self) -> Vec<Results> {
        vec![Results::new(self.strategy.counter.by); self.methods.len()]
    }

    /// Plays the shoes with these numbers, and returns the results of each method. It stops early
    /// once the first method has played `max_rounds`.
    pub fn play(&self, shoe_numbers: Range<u64>, max_rounds: u64) -> Vec<Results> {
        let mut all_results = self.empty_results();
        let mut shoe = FastShoe::new(&self.rules, &self.strategy.counter);
        let full_shoe = self.rules.full_shoe();
        let mut full_round = None;
        if self.needs_full_round() {
            full_round = Some(self.full_round());
        }

        for shoe_number in shoe_numbers {
            let rounds_left = max_rounds - all_results[0].rounds();
            if rounds_left == 0 {
                break;
            }

            let mut first_method_worth = None;
            for (&method, results) in self.methods.iter().zip(&mut all_results) {
                shoe.load(self.seed, shoe_number);
                if let Some(full_round) = &mut full_round {
                    full_round.meter.refill(full_shoe);
                }

                let won_before = results.won();
                let rounds_before = results.rounds();
                let mut pass = ShoePass {
                    runner: self,
                    shoe: &mut shoe,
                    full_round: full_round.as_mut(),
                    max_rounds: rounds_left,
                    results,
                };
                let exact_ev = pass.play_method(method, shoe_number);

                let won = results.won() - won_before;
                let worth = exact_ev.unwrap_or(won);
                results.end_shoe(ShoeTotals {
                    rounds: (results.rounds() - rounds_before) as f64,
                    won_without_luck: if self.removes_luck { Some(won) } else { None },
                    exact_ev,
                    lead: worth - *first_method_worth.get_or_insert(worth),
                });
            }
        }
        all_results
    }

    /// Whether the faster [`play_simple_round`] will not do. That serves only a lone player on one
    /// box, with the luck left in.
    fn needs_full_round(&self) -> bool {
        let uses_ramp = self.methods.iter().any(|method| method.uses_ramp());
        let varies_boxes = uses_ramp && !self.strategy.ramp.is_always_one_box();
        self.removes_luck || self.strategy.others.get() > 0 || varies_boxes
    }

    pub fn full_round(&self) -> FullRound<'_> {
        let values = self
            .approximate_values
            .get_or_init(|| ApproximateValues::new(&self.rules, &self.payoffs, &self.basic));
        FullRound {
            payoffs: &self.payoffs,
            dealer: &self.dealer,
            values,
            others: self.strategy.others,
            others_strategy: &self.other_players,
            is_pitch_game: self.rules.is_pitch_game(),
            meter: LuckMeter::new(self.rules.full_shoe()),
        }
    }
}

/// One method's pass through one shoe.
struct ShoePass<'a, 'run> {
    runner: &'run BatchRunner,
    shoe: &'a mut FastShoe<'run>,
    full_round: Option<&'a mut FullRound<'run>>,
    max_rounds: u64,
    results: &'a mut Results,
}

impl ShoePass<'_, '_> {
    /// Plays the shoe. For perfect play, it returns the exact EV of all the bets made.
    fn play_method(&mut self, method: Method, shoe_number: u64) -> Option<f64> {
        let runner = self.runner;
        let strategy = &runner.strategy;
        let flat_bet = |_: &FastShoe<'_>, _| Units::ONE;

        match method {
            Method::NeverBust => {
                let hits = never_bust_hits;
                self.play(&HitOrStandPlayer { hits }, flat_bet);
            }
            Method::Threshold => {
                let hits = |hand: &FastHand| {
                    hand.total.best() < strategy.pmax.get() && hand.len < strategy.nmax.get()
                };
                self.play(&HitOrStandPlayer { hits }, flat_bet);
            }
            Method::Basic => self.play(&runner.basic, flat_bet),
            Method::Indices => self.play(&runner.with_indices, flat_bet),
            Method::Count => self.play(&runner.with_indices, |_, count| strategy.ramp.bet(count)),
            Method::You => self.play_with_mistakes(shoe_number),
            Method::Perfect => return self.play_perfectly(shoe_number),
        }
        None
    }

    fn play_with_mistakes(&mut self, shoe_number: u64) {
        let runner = self.runner;
        let player = FalliblePlayer::new(
            &runner.rules,
            &runner.basic,
            &runner.with_indices,
            &runner.strategy.mistakes,
            &runner.misplays,
            runner.seed.stream(Purpose::Mistakes, shoe_number),
        );
        let ramp = &runner.strategy.ramp;
        self.play(&player, |shoe, _| player.next_bet(ramp, shoe));
    }

    /// Returns an estimate of the EV of all the bets made, insurance included.
    fn play_perfectly(&mut self, shoe_number: u64) -> Option<f64> {
        let runner = self.runner;
        let betting = runner.perfect_betting.as_ref()?;
        let player = PerfectPlayer::new(runner.rules);
        let mut stream = runner.seed.stream(Purpose::SolvedRounds, shoe_number);

        // A round's insurance is known only after its bet, so it is added with the next round's.
        let mut total_ev = 0.0;
        let mut last_stake = 0.0;
        self.play(&player, |shoe, _| {
            let (bet, ev) = betting.next_bet(shoe, &mut stream);
            total_ev += last_stake * player.take_insurance_ev() + ev;
            last_stake = bet.total();
            bet
        });
        total_ev += last_stake * player.take_insurance_ev();

        // The correction is for a whole shoe, so one that the end of the run cuts short has none.
        if self.shoe.is_finished() {
            let which_shoe = (runner.seed, shoe_number);
            let correction = betting.correction(
                self.shoe.clone(),
                &runner.payoffs,
                &runner.basic,
                which_shoe,
            );
            // It is for a player who is alone with the dealer. A shoe has fewer rounds with more hands.
            let hands = 2.0 + f64::from(runner.strategy.others.get());
            total_ev += correction * 2.0 / hands;
        }
        Some(total_ev)
    }

    /// Plays and records each round. `choose_bet` is given the shoe and the count before the round.
    fn play(
        &mut self,
        player: &impl Player,
        mut choose_bet: impl FnMut(&FastShoe<'_>, i32) -> Units,
    ) {
        let Self {
            runner,
            shoe,
            full_round,
            max_rounds,
            results,
        } = self;

        match full_round {
            None => for_each_round(shoe, *max_rounds, |shoe, count| {
                let bet = choose_bet(shoe, count);
                let tenths = play_simple_round(&runner.payoffs, player, shoe);
                results.record(count, bet, tenths);
            }),
            Some(full_round) => for_each_round(shoe, *max_rounds, |shoe, count| {
                let bet = choose_bet(shoe, count);
                let mut result = full_round.play(player, bet.boxes(), shoe);
                if !runner.removes_luck {
                    result.luck = 0.0;
                }
                results.record_full(count, bet, result);
            }),
        }
    }
}

/// Calls `play_round` for each round of a shoe, with the count before that round.
#[inline(never)]
fn for_each_round<'a>(
    shoe: &mut FastShoe<'a>,
    max_rounds: u64,
    mut play_round: impl FnMut(&mut FastShoe<'a>, i32),
) {
    for _ in 0..max_rounds {
        shoe.start_round();
        play_round(shoe, shoe.betting_count(0));
        if shoe.is_finished() {
            break;
        }
    }
}
