//! The equity of three or more players, by sequential importance sampling.
//!
//! Each player in turn is dealt one of the combos that are still possible. The deal is weighted by
//! how much of each range was still possible, which corrects for the order of dealing. Unlike
//! rejecting whole deals, this stays fast when the ranges rarely fit together.

use rayon::prelude::*;

use super::board::DECK_SIZE;
use super::{Board, Equity, MAX_PLAYERS};
use crate::poker::cards::{CardSet, Strength};
use crate::poker::{HoleCards, Range};
use crate::random::{Purpose, Seed, Stream};

/// The samples are split into this many batches, each with its own random stream. The batches run
/// in parallel, and their spread gives the standard error. The number was chosen by judgement.
const BATCHES: u64 = 64;

/// How many combos are drawn from a whole range, in the hope of one that is not blocked, before
/// the range is scanned. A draw is far cheaper than a scan. The number was chosen by judgement.
const MAX_QUICK_DRAWS: usize = 8;

/// The sampled equities, or `None` if no deal was found in which every player has a hand.
pub fn estimate(ranges: &[Range], board: &Board, samples: u64, seed: Seed) -> Option<Equity> {
    let players: Vec<RangeSampler> = ranges.iter().map(RangeSampler::new).collect();
    let run_batch = |index| {
        let mut stream = seed.stream(Purpose::Equity, index);
        let mut batch = Batch::default();
        for _ in (index..samples).step_by(BATCHES as usize) {
            if let Some(showdown) = deal_showdown(&players, board, &mut stream) {
                batch.add(&showdown);
            }
        }
        batch
    };

    // The first batch runs alone, so that ranges that never fit together fail quickly.
    let first = run_batch(0);
    let found_deal = first.weight > 0.0;
    if !found_deal {
        return None;
    }
    let mut batches = vec![first];
    batches.par_extend((1..BATCHES).into_par_iter().map(run_batch));

    Some(summarise(&batches, players.len()))
}

/// Each player's share over all batches, with its standard error by the method of batch means.
fn summarise(batches: &[Batch], player_count: usize) -> Equity {
    let total_weight: f64 = batches.iter().map(|batch| batch.weight).sum();

    let mut shares = Vec::with_capacity(player_count);
    let mut errors = Vec::with_capacity(player_count);
    for player in 0..player_count {
        let pots: f64 = batches.iter().map(|batch| batch.pots[player]).sum();
        let share = pots / total_weight;
        let squared_residuals: f64 = batches
            .iter()
            .map(|batch| (batch.pots[player] - share * batch.weight).powi(2))
            .sum();
        let variance = squared_residuals * BATCHES as f64 / (BATCHES - 1) as f64;

        shares.push(share);
        errors.push(variance.sqrt() / total_weight);
    }

    Equity {
        shares,
        standard_errors: Some(errors),
    }
}

/// One sampled deal.
struct Showdown {
    /// The strength of each player's hand, and `None` beyond the last player.
    strengths: [Option<Strength>; MAX_PLAYERS],
    /// The deal's importance weight.
    weight: f64,
}

/// Deals every player a hand and completes the board. Returns `None` if the earlier hands block
/// all of some player's range.
fn deal_showdown(players: &[RangeSampler], board: &Board, stream: &mut Stream) -> Option<Showdown> {
    let mut hands = [None; MAX_PLAYERS];
    let mut dealt_cards = [0; 2 * MAX_PLAYERS];
    let mut dead_mask = board.mask();
    let mut weight = 1.0;

    for (index, player) in players.iter().enumerate() {
        let dealt_count = 2 * index;
        let hand = player.draw(dead_mask, stream)?;
        weight *= player.unblocked_weight(&dealt_cards[..dealt_count]);

        let [high, low] = hand.cards();
        dealt_cards[dealt_count] = high.index();
        dealt_cards[dealt_count + 1] = low.index();
        dead_mask |= hand.mask();
        hands[index] = Some(hand);
    }

    let full_board = complete_board(
        board.card_set(),
        board.cards_to_come(),
        &mut dead_mask,
        stream,
    );
    let strengths = hands.map(|hand| Some((full_board + hand?).strength()));
    Some(Showdown { strengths, weight })
}

/// Deals `count` random cards that are not in `dead_mask`, and adds them to `board` and the mask.
#[inline]
pub fn complete_board(
    mut board: CardSet,
    count: usize,
    dead_mask: &mut u64,
    stream: &mut Stream,
) -> CardSet {
    for _ in 0..count {
        let mut card = stream.below(DECK_SIZE);
        while *dead_mask & (1 << card) != 0 {
            card = stream.below(DECK_SIZE);
        }
        board = board.with(card);
        *dead_mask |= 1 << card;
    }
    board
}

/// Sums over some deals, each counted by its importance weight.
#[derive(Debug, Clone, Copy, Default)]
struct Batch {
    /// The pots that each player won.
    pots: [f64; MAX_PLAYERS],
    weight: f64,
}

impl Batch {
    /// Splits a deal's weight among its winners.
    fn add(&mut self, showdown: &Showdown) {
        let Showdown { strengths, weight } = showdown;
        let best = strengths.iter().copied().max().flatten();
        let winners = strengths
            .iter()
            .filter(|&&strength| strength == best)
            .count();

        for (pot, &strength) in self.pots.iter_mut().zip(strengths) {
            if strength == best {
                *pot += weight / winners as f64;
            }
        }
        self.weight += weight;
    }
}

/// A range, prepared for drawing combos in proportion to their weights.
struct RangeSampler {
    combos: Vec<(HoleCards, f64)>,
    /// The running total of the combos' weights.
    cumulative: Vec<f64>,
    total_weight: f64,
    /// At `[a][b]`, the weight of the combo of cards `a` and `b`. At `[a][a]`, the weight of all
    /// combos that hold card `a`.
    by_cards: Vec<[f64; DECK_SIZE]>,
}

impl RangeSampler {
    fn new(range: &Range) -> Self {
        let combos: Vec<_> = range.combos().collect();
        let mut cumulative = Vec::with_capacity(combos.len());
        let mut total_weight = 0.0;
        let mut by_cards = vec![[0.0; DECK_SIZE]; DECK_SIZE];

        for &(hand, weight) in &combos {
            total_weight += weight;
            cumulative.push(total_weight);

            let [high, low] = hand.cards().map(|card| card.index());
            by_cards[high][low] += weight;
            by_cards[low][high] += weight;
            by_cards[high][high] += weight;
            by_cards[low][low] += weight;
        }

        Self {
            combos,
            cumulative,
            total_weight,
            by_cards,
        }
    }

    /// A random combo with no card in `dead_mask`, or `None` if there is none.
    fn draw(&self, dead_mask: u64, stream: &mut Stream) -> Option<HoleCards> {
        let is_live = |hand: HoleCards| hand.mask() & dead_mask == 0;

        for _ in 0..MAX_QUICK_DRAWS {
            let point = stream.fraction() * self.total_weight;
            let index = self.cumulative.partition_point(|&sum| sum <= point);
            if let Some(&(hand, _)) = self.combos.get(index)
                && is_live(hand)
            {
                return Some(hand);
            }
        }

        stream.pick(
            self.combos
                .iter()
                .copied()
                .filter(|&(hand, _)| is_live(hand)),
        )
    }

    /// The weight of the combos that hold none of the cards with these indices, found by
    /// inclusion-exclusion.
    fn unblocked_weight(&self, cards: &[usize]) -> f64 {
        let mut blocked = 0.0;
        for (index, &card) in cards.iter().enumerate() {
            let with_card = &self.by_cards[card];
            let already_blocked: f64 = cards[..index].iter().map(|&other| with_card[other]).sum();
            blocked += with_card[card] - already_blocked;
        }
        self.total_weight - blocked
    }
}
