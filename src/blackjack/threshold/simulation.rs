//! The Monte Carlo simulator.
//!
//! A plain loop spends its time on branches that no processor can predict. Here the rules are compiled
//! to a table of states, and a round is a walk through it with no branch at all. The deck is a bit for
//! each card: six random bits name a card, and naming one that is gone or past 52 is a step in place.

use std::ops::Range;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::thresholds::{Held, showdown};
use super::{Ending, Tally, Thresholds};
use crate::blackjack::Value;
use crate::cards::Card;
use crate::random::{Purpose, Seed, Stream};

/// How many rounds are played side by side, so that each step need not wait for the one before.
const LANES: usize = 4;
/// How many cards are drawn from one random number, which is as many as fit in it.
const STEPS_PER_NUMBER: u64 = 10;
/// A full deck, as bits for the cards that are gone. The 12 bits that name no card are always "gone".
const FRESH_DECK: u64 = !0 << 52;
/// The width of a row of steps: a column for each value, and one for a step in place.
const COLUMNS: usize = 11;
/// Bits for each ending in a packed count: enough for a burst, not for a batch.
const COUNT_BITS: usize = 12;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum State {
    Player(Held),
    Dealer { player: u8, hand: Held },
}

#[derive(Debug, Clone, Copy)]
struct Step {
    /// The bits of the deck that stay gone: all of them, or none at the end of a round.
    keep: u64,
    /// What the step adds to the packed count: one in the ending's place, at the end of a round.
    count: u64,
    /// Whether the dealer's deck loses a ten here, as 1 or 0.
    withhold: u32,
    /// The first step of the next state's row.
    next: u32,
}

#[derive(Debug, Clone, Copy)]
struct Lane {
    gone: u64,
    row: u32,
}

#[derive(Debug)]
pub struct Simulator {
    thresholds: Thresholds,
    seed: Seed,
    steps: Vec<Step>,
    /// Each card's column. Tens come first, so that the lowest card left is always one of them.
    columns: [u8; 64],
}

impl Simulator {
    pub const BATCH: u64 = 1 << 15;

    pub fn new(thresholds: Thresholds, seed: Seed) -> Self {
        let mut columns = [0; 64];
        let mut values: Vec<Value> = Card::deck().map(Value::from).collect();
        values.sort_unstable_by(|a, b| b.cmp(a));
        columns
            .iter_mut()
            .zip(values)
            .for_each(|(column, value)| *column = value.points());
        Self {
            thresholds,
            seed,
            steps: compile(thresholds),
            columns,
        }
    }

    /// Plays `rounds` rounds on all cores.
    pub fn run(&self, rounds: u64) -> Tally {
        self.run_part(0..rounds.div_ceil(Self::BATCH), rounds)
    }

    /// Plays some batches of a run of `rounds`. Each has its own stream, so threads cannot change the result.
    pub fn run_part(&self, batches: Range<u64>, rounds: u64) -> Tally {
        let batch = |index: u64| {
            self.batch(
                index,
                rounds.saturating_sub(index * Self::BATCH).min(Self::BATCH),
            )
        };
        batches
            .into_par_iter()
            .map(batch)
            .reduce(Tally::default, |a, b| a + b)
    }

    pub fn batch(&self, index: u64, rounds: u64) -> Tally {
        let mut stream = self.seed.stream(
            Purpose::Threshold,
            (index << 8) | self.thresholds.place() as u64,
        );
        let mut lanes = [Lane {
            gone: FRESH_DECK,
            row: 0,
        }; LANES];
        let mut tally = Tally::default();
        // A round takes two steps or more, so a burst of this length cannot pass the number wanted.
        let burst = |done: u64| {
            ((rounds - done).saturating_sub(2 * LANES as u64)
                / (LANES as u64 * STEPS_PER_NUMBER / 2))
                .min(100)
        };
        while let numbers @ 1.. = burst(tally.rounds()) {
            tally = tally + unpack(self.burst(&mut lanes, &mut stream, numbers));
        }
        // Dropping the rounds under way would favour short ones, so each is played out.
        for lane in (0..LANES).cycle().take((rounds - tally.rounds()) as usize) {
            let ending = std::iter::repeat_with(|| self.step(&mut lanes[lane], stream.bits()))
                .find(|&count| count != 0);
            tally = tally + unpack(ending.unwrap_or(0));
        }
        tally
    }

    fn burst(&self, lanes: &mut [Lane; LANES], stream: &mut Stream, numbers: u64) -> u64 {
        let (mut current, mut counts) = (*lanes, 0);
        for _ in 0..numbers {
            let mut bits = [(); LANES].map(|()| stream.bits());
            for _ in 0..STEPS_PER_NUMBER {
                for (lane, bits) in current.iter_mut().zip(&mut bits) {
                    counts += self.step(lane, *bits);
                    *bits >>= 6;
                }
            }
        }
        *lanes = current;
        counts
    }

    #[inline(always)]
    fn step(&self, lane: &mut Lane, bits: u64) -> u64 {
        let card = (bits & 63) as usize;
        let is_gone = (lane.gone >> card) & 1 == 1;
        let column = std::hint::select_unpredictable(is_gone, 0, usize::from(self.columns[card]));
        let step = &self.steps[lane.row as usize + column];
        let gone = lane.gone | (1 << card);
        // Adding one sets the lowest clear bit.
        *lane = Lane {
            gone: (gone | gone.wrapping_add(step.withhold.into())) & step.keep,
            row: step.next,
        };
        step.count
    }
}

fn unpack(counts: u64) -> Tally {
    Tally(std::array::from_fn(|ending| {
        (counts >> (COUNT_BITS * ending)) & ((1 << COUNT_BITS) - 1)
    }))
}

fn compile(thresholds: Thresholds) -> Vec<Step> {
    let mut states = vec![State::Player(Held::default())];
    let mut rows = FxHashMap::default();
    let mut steps = Vec::new();
    while let Some(&state) = states.get(steps.len() / COLUMNS) {
        let in_place = Step {
            keep: !0,
            count: 0,
            withhold: 0,
            next: steps.len() as u32,
        };
        steps.push(in_place);
        steps.extend(
            Value::ALL.map(|card| match advance(thresholds, state, card) {
                Ok(next) => {
                    let dealer_starts =
                        matches!((state, next), (State::Player(_), State::Dealer { .. }));
                    let row = *rows.entry(next).or_insert_with(|| {
                        states.push(next);
                        (states.len() - 1) * COLUMNS
                    });
                    Step {
                        next: row as u32,
                        withhold: (dealer_starts && thresholds.model.withholds_a_ten()).into(),
                        ..in_place
                    }
                }
                Err(ending) => Step {
                    keep: FRESH_DECK,
                    count: 1 << (COUNT_BITS * ending as usize),
                    withhold: 0,
                    next: 0,
                },
            }),
        );
    }
    steps
}

/// The state after a card, or how the round ends with it.
fn advance(thresholds: Thresholds, state: State, card: Value) -> Result<State, Ending> {
    match state {
        State::Player(hand) => match (hand.plus(card), thresholds.model.score(hand.plus(card))) {
            (hand, _) if thresholds.player_draws(hand) => Ok(State::Player(hand)),
            (_, 22..) => Err(Ending::LossBust),
            (_, player) => Ok(State::Dealer {
                player,
                hand: Held::default(),
            }),
        },
        State::Dealer { player, hand } => match hand.plus(card) {
            hand if thresholds.model.dealer_draws(hand) => Ok(State::Dealer {
                player,
                hand: thresholds.model.forget_details(hand),
            }),
            hand => Err(showdown(player, thresholds.model.score(hand))),
        },
    }
}

/// Simulates in the paper's way, with the deck rebuilt for each round: the yardstick for speed, and a check on the
/// table.
pub fn simulate_plainly(thresholds: Thresholds, rounds: u64, seed: Seed) -> Tally {
    let fresh: Vec<Value> = Card::deck().map(Value::from).collect();
    let (mut deck, mut tally) = (Vec::new(), Tally::default());
    let mut stream = seed.stream(Purpose::Threshold, 0);
    for _ in 0..rounds {
        deck.clone_from(&fresh);
        let (mut player, mut dealer) = (Held::default(), Held::default());
        while thresholds.player_draws(player) {
            player = player.plus(deck.remove(stream.below(deck.len())));
        }
        if let Some(ten) = deck
            .iter()
            .rposition(|&card| card == Value::TEN)
            .filter(|_| thresholds.model.withholds_a_ten())
        {
            deck.remove(ten);
        }
        while thresholds.model.dealer_draws(dealer) {
            dealer = dealer.plus(deck.remove(stream.below(deck.len())));
        }
        tally.0[showdown(
            thresholds.model.score(player),
            thresholds.model.score(dealer),
        ) as usize] += 1;
    }
    tally
}
