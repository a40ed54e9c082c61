//! The Monte Carlo simulator.
//!
//! A plain loop spends its time on branches that no processor can predict. Here the rules are
//! compiled to a state machine, and a round is a walk through it with no branch at all.
//!
//! The deck is one bit for each card, which is set once the card is dealt. Six random bits name a
//! card. If that card is already dealt, or is past the 52nd, the state stays as it is, which is
//! rejection sampling without a branch.

use std::ops::Range;
use std::{array, hint};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::rules::{HandSummary, showdown};
use super::{Ending, Tally, Thresholds};
use crate::blackjack::Value;
use crate::cards::Card;
use crate::random::{Purpose, Seed, Stream};

/// How many rounds are played side by side, so that each step need not wait for the one before.
const LANES: usize = 4;

/// How many random bits name a card, and how many cards they can name.
const BITS_PER_CARD: u32 = 6;
const CARD_NUMBERS: usize = 1 << BITS_PER_CARD;
/// How many steps one random number is enough for.
const STEPS_PER_NUMBER: u64 = (u64::BITS / BITS_PER_CARD) as u64;
/// The dealt cards of a fresh deck. The 12 bits that name no card always count as dealt.
const FRESH_DECK: u64 = !0 << 52;

/// The width of a state's row of transitions. A card's column is its points.
const COLUMNS: usize = 11;
/// The column for a card that is already dealt.
const REJECTED_COLUMN: usize = 0;
/// Where the row of a new round's state starts.
const START_ROW: u32 = 0;

/// A burst is a run of steps whose endings are counted in one `u64`, with this many bits for each.
const BITS_PER_ENDING: usize = 12;
/// The most random numbers that a lane uses in one burst. It keeps the counts within their bits.
const MAX_NUMBERS_PER_BURST: u64 = 100;
const MIN_STEPS_PER_ROUND: u64 = 2;

/// Whose turn it is to draw, and all that matters of the cards so far.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum State {
    Player(HandSummary),
    Dealer { player_score: u8, hand: HandSummary },
}

/// What one card does in one state.
#[derive(Debug, Clone, Copy)]
struct Transition {
    /// The dealt cards that stay dealt: all of them, or none at the end of a round.
    deck_mask: u64,
    /// What to add to the packed counts: one for the ending at the end of a round, or else 0.
    packed_ending: u64,
    /// 1 if a ten is taken out of the dealer's deck here, or else 0.
    withheld_tens: u32,
    /// Where the next state's row starts.
    next_row: u32,
}

/// A round in progress.
#[derive(Debug, Clone, Copy)]
struct Lane {
    dealt: u64,
    /// Where the current state's row starts.
    row: u32,
}

#[derive(Debug)]
pub struct Simulator {
    thresholds: Thresholds,
    seed: Seed,
    transitions: Vec<Transition>,
    /// Each card's column. Tens come first, so that a ten is withheld by dealing the first card
    /// that is left.
    columns: [u8; CARD_NUMBERS],
}

impl Simulator {
    /// The number of rounds in a batch.
    pub const ROUNDS_PER_BATCH: u64 = 1 << 15;

    pub fn new(thresholds: Thresholds, seed: Seed) -> Self {
        let mut deck: Vec<Value> = Card::deck().map(Value::from).collect();
        deck.sort_unstable_by(|a, b| b.cmp(a));
        let mut columns = [0; CARD_NUMBERS];
        for (column, card) in columns.iter_mut().zip(deck) {
            *column = card.points();
        }

        Self {
            thresholds,
            seed,
            transitions: compile(thresholds),
            columns,
        }
    }

    /// Plays `rounds` rounds on all cores.
    pub fn run(&self, rounds: u64) -> Tally {
        self.run_batches(0..rounds.div_ceil(Self::ROUNDS_PER_BATCH), rounds)
    }

    /// Plays some of the batches of a run of `total_rounds`, on all cores.
    pub fn run_batches(&self, batches: Range<u64>, total_rounds: u64) -> Tally {
        let play_batch = |index: u64| {
            let rounds_left = total_rounds.saturating_sub(index * Self::ROUNDS_PER_BATCH);
            self.run_batch(index, rounds_left.min(Self::ROUNDS_PER_BATCH))
        };
        batches
            .into_par_iter()
            .map(play_batch)
            .reduce(Tally::default, |a, b| a + b)
    }

    /// Plays one batch. Each batch of each strategy has its own random stream, so the number of
    /// threads cannot change the result.
    pub fn run_batch(&self, index: u64, rounds: u64) -> Tally {
        let stream_number = (index << 8) | self.thresholds.index() as u64;
        let mut stream = self.seed.stream(Purpose::Threshold, stream_number);
        let mut lanes = [Lane {
            dealt: FRESH_DECK,
            row: START_ROW,
        }; LANES];

        let mut tally = Tally::default();
        loop {
            let numbers = burst_length(rounds - tally.rounds());
            if numbers == 0 {
                break;
            }
            tally = tally + unpack(self.burst(&mut lanes, &mut stream, numbers));
        }

        // Dropping the rounds under way would favour short ones, so the lanes take turns to finish.
        let rounds_left = (rounds - tally.rounds()) as usize;
        for round in 0..rounds_left {
            tally = tally + self.finish_round(&mut lanes[round % LANES], &mut stream);
        }
        tally
    }

    /// Steps every lane through `numbers` random numbers, and returns the packed counts of endings.
    fn burst(&self, lanes: &mut [Lane; LANES], stream: &mut Stream, numbers: u64) -> u64 {
        // A local copy can stay in registers.
        let mut local_lanes = *lanes;
        let mut packed_counts = 0;
        for _ in 0..numbers {
            let mut random: [u64; LANES] = array::from_fn(|_| stream.bits());
            for _ in 0..STEPS_PER_NUMBER {
                for (lane, bits) in local_lanes.iter_mut().zip(&mut random) {
                    packed_counts += self.step(lane, *bits);
                    *bits >>= BITS_PER_CARD;
                }
            }
        }
        *lanes = local_lanes;
        packed_counts
    }

    /// Steps one lane to the end of its round, and returns a tally of that round.
    fn finish_round(&self, lane: &mut Lane, stream: &mut Stream) -> Tally {
        loop {
            let packed_ending = self.step(lane, stream.bits());
            if packed_ending != 0 {
                return unpack(packed_ending);
            }
        }
    }

    /// Tries to deal the card that the low bits name. Returns the packed ending, or 0 if the round
    /// goes on.
    #[inline(always)]
    fn step(&self, lane: &mut Lane, bits: u64) -> u64 {
        let card = bits as usize % CARD_NUMBERS;
        let is_dealt = (lane.dealt >> card) & 1 == 1;
        let column =
            hint::select_unpredictable(is_dealt, REJECTED_COLUMN, usize::from(self.columns[card]));
        let transition = &self.transitions[lane.row as usize + column];

        let mut dealt = lane.dealt | (1 << card);
        // `x | (x + 1)` sets the lowest clear bit, which is a ten's. `x | (x + 0)` changes nothing.
        dealt |= dealt.wrapping_add(transition.withheld_tens.into());

        *lane = Lane {
            dealt: dealt & transition.deck_mask,
            row: transition.next_row,
        };
        transition.packed_ending
    }
}

/// How many random numbers each lane can use without any risk of passing `rounds_left`.
fn burst_length(rounds_left: u64) -> u64 {
    // Some rounds are kept back, so that every round still under way after the burst is finished.
    let reserved_rounds = 2 * LANES as u64;
    let max_rounds_per_number = LANES as u64 * STEPS_PER_NUMBER / MIN_STEPS_PER_ROUND;
    let numbers = rounds_left.saturating_sub(reserved_rounds) / max_rounds_per_number;
    numbers.min(MAX_NUMBERS_PER_BURST)
}

fn unpack(packed_counts: u64) -> Tally {
    let mask = (1 << BITS_PER_ENDING) - 1;
    Tally(array::from_fn(|ending| {
        (packed_counts >> (BITS_PER_ENDING * ending)) & mask
    }))
}

/// Builds the state machine, with a row of transitions for each state that a round can reach.
fn compile(thresholds: Thresholds) -> Vec<Transition> {
    let mut states = vec![State::Player(HandSummary::default())];
    let mut rows = FxHashMap::default();
    let mut transitions = Vec::new();

    // A state joins the list when it is first reached, and gets its row when the loop comes to it.
    while let Some(&state) = states.get(transitions.len() / COLUMNS) {
        let stay = Transition {
            deck_mask: !0,
            packed_ending: 0,
            withheld_tens: 0,
            next_row: transitions.len() as u32,
        };
        transitions.push(stay);

        for card in Value::ALL {
            let transition = match deal(thresholds, state, card) {
                AfterCard::Continues(next) => {
                    let next_row = *rows.entry(next).or_insert_with(|| {
                        states.push(next);
                        (states.len() - 1) * COLUMNS
                    });
                    let dealer_starts =
                        matches!((state, next), (State::Player(_), State::Dealer { .. }));
                    Transition {
                        withheld_tens: u32::from(
                            dealer_starts && thresholds.model.withholds_a_ten(),
                        ),
                        next_row: next_row as u32,
                        ..stay
                    }
                }
                AfterCard::Ends(ending) => Transition {
                    deck_mask: FRESH_DECK,
                    packed_ending: 1 << (BITS_PER_ENDING * ending as usize),
                    withheld_tens: 0,
                    next_row: START_ROW,
                },
            };
            transitions.push(transition);
        }
    }
    transitions
}

enum AfterCard {
    Continues(State),
    Ends(Ending),
}

/// Gives a card to whoever is drawing.
fn deal(thresholds: Thresholds, state: State, card: Value) -> AfterCard {
    let model = thresholds.model;
    match state {
        State::Player(hand) => {
            let hand = hand.plus(card);
            let player_score = model.score(hand);
            if thresholds.player_draws(hand) {
                AfterCard::Continues(State::Player(hand))
            } else if player_score > 21 {
                AfterCard::Ends(Ending::LossBust)
            } else {
                let hand = HandSummary::default();
                AfterCard::Continues(State::Dealer { player_score, hand })
            }
        }
        State::Dealer { player_score, hand } => {
            let hand = hand.plus(card);
            if model.dealer_draws(hand) {
                let hand = model.canonical_dealer_hand(hand);
                AfterCard::Continues(State::Dealer { player_score, hand })
            } else {
                AfterCard::Ends(showdown(player_score, model.score(hand)))
            }
        }
    }
}

/// Simulates as the paper does, with the deck rebuilt for each round. This is the baseline for the
/// speed of [`Simulator`], and a check on its results.
pub fn simulate_naively(thresholds: Thresholds, rounds: u64, seed: Seed) -> Tally {
    let model = thresholds.model;
    let fresh_deck: Vec<Value> = Card::deck().map(Value::from).collect();
    let mut stream = seed.stream(Purpose::Threshold, 0);
    let mut deck = Vec::new();
    let mut tally = Tally::default();

    for _ in 0..rounds {
        deck.clone_from(&fresh_deck);

        let mut player = HandSummary::default();
        while thresholds.player_draws(player) {
            player = player.plus(deck.remove(stream.below(deck.len())));
        }

        if model.withholds_a_ten()
            && let Some(last_ten) = deck.iter().rposition(|&card| card == Value::TEN)
        {
            deck.remove(last_ten);
        }

        let mut dealer = HandSummary::default();
        while model.dealer_draws(dealer) {
            dealer = dealer.plus(deck.remove(stream.below(deck.len())));
        }

        let ending = showdown(model.score(player), model.score(dealer));
        tally.0[ending as usize] += 1;
    }
    tally
}
