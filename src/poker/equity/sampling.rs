//! The equity of three players or more, by sampling.
//!
//! Each player in turn gets one of the hands still possible, and the deal counts by how much of each
//! range was still possible. That weighs deals fairly, and never searches for one that fits.

use rayon::prelude::*;

use super::{Board, Equity, MOST_PLAYERS};
use crate::poker::cards::Strength;
use crate::poker::{HoleCards, Range};
use crate::random::{Purpose, Seed, Stream};

const BATCHES: u64 = 64;

struct Player {
    hands: Vec<(HoleCards, f64)>,
    /// The running total of their weights.
    cumulative: Vec<f64>,
    /// The weight of each pair of cards, and on the diagonal that of every hand with the card.
    by_cards: Vec<[f64; 52]>,
}

impl Player {
    /// The number of random tries before looking through the whole range.
    const TRIES: usize = 8;

    fn new(range: &Range) -> Self {
        let hands: Vec<_> = range.hands().collect();
        let cumulative = hands
            .iter()
            .scan(0.0, |sum, (_, weight)| {
                Some(*sum + weight).inspect(|total| *sum = *total)
            })
            .collect();
        let mut by_cards = vec![[0.0; 52]; 52];
        for &(hand, weight) in &hands {
            let [high, low] = hand.cards().map(|card| card.index());
            [(high, low), (low, high), (high, high), (low, low)]
                .into_iter()
                .for_each(|(a, b)| by_cards[a][b] += weight);
        }
        Self {
            hands,
            cumulative,
            by_cards,
        }
    }

    /// A hand that uses no card of `dealt`, and the weight of all such hands.
    fn deal(&self, dealt: &[usize], bits: u64, stream: &mut Stream) -> Option<(HoleCards, f64)> {
        let total = *self.cumulative.last()?;
        let blocked_by = |(place, &card): (usize, &usize)| {
            self.by_cards[card][card]
                - dealt[..place]
                    .iter()
                    .map(|&other| self.by_cards[card][other])
                    .sum::<f64>()
        };
        let possible = total - dealt.iter().enumerate().map(blocked_by).sum::<f64>();
        let any = |stream: &mut Stream| {
            let point = stream.unit() * total;
            self.hands
                .get(self.cumulative.partition_point(|&sum| sum <= point))
                .map(|&(hand, _)| hand)
        };
        let lucky = (0..Self::TRIES)
            .filter_map(|_| any(stream))
            .find(|hand| hand.bits() & bits == 0);
        let hand = lucky.or_else(|| {
            stream.pick(
                self.hands
                    .iter()
                    .copied()
                    .filter(|(hand, _)| hand.bits() & bits == 0),
            )
        })?;
        Some((hand, possible))
    }
}

/// The weighted pots of each player, and the weight of all the deals.
#[derive(Debug, Clone, Copy, Default)]
struct Batch {
    pots: [f64; MOST_PLAYERS],
    weight: f64,
}

/// The sampled shares, or none if no deal fitted.
pub fn estimate(ranges: &[Range], board: &Board, samples: u64, seed: Seed) -> Option<Equity> {
    let players: Vec<Player> = ranges.iter().map(Player::new).collect();
    let batch = |index| {
        let (mut batch, mut stream) = (Batch::default(), seed.stream(Purpose::Equity, index));
        (index..samples)
            .step_by(BATCHES as usize)
            .for_each(|_| play(&players, board, &mut stream, &mut batch).unwrap_or(()));
        batch
    };
    // Ranges that never fit show it in the first batch.
    let first = Some(batch(0)).filter(|first| first.weight > 0.0)?;
    let batches: Vec<Batch> = [first]
        .into_par_iter()
        .chain((1..BATCHES).into_par_iter().map(batch))
        .collect();

    let weight: f64 = batches.iter().map(|batch| batch.weight).sum();
    let figures = |player: usize| {
        let share = batches.iter().map(|batch| batch.pots[player]).sum::<f64>() / weight;
        let squares: f64 = batches
            .iter()
            .map(|batch| (batch.pots[player] - share * batch.weight).powi(2))
            .sum();
        (
            share,
            (squares * BATCHES as f64 / (BATCHES - 1) as f64).sqrt() / weight,
        )
    };
    let (shares, errors) = (0..players.len()).map(figures).unzip();
    Some(Equity {
        shares,
        errors: Some(errors),
    })
}

fn play(players: &[Player], board: &Board, stream: &mut Stream, batch: &mut Batch) -> Option<()> {
    let (mut hands, mut dealt) = ([None; MOST_PLAYERS], [0; 2 * MOST_PLAYERS]);
    let (mut bits, mut weight) = (board.bits(), 1.0);
    for (place, player) in players.iter().enumerate() {
        let (hand, possible) = player.deal(&dealt[..2 * place], bits, stream)?;
        dealt[2 * place..][..2].copy_from_slice(&hand.cards().map(|card| card.index()));
        (hands[place], bits, weight) = (Some(hand), bits | hand.bits(), weight * possible);
    }

    let mut holding = board.holding();
    for _ in board.cards().len()..5 {
        let card =
            std::iter::repeat_with(|| stream.below(52)).find(|card| bits & (1 << card) == 0)?;
        (holding, bits) = (holding.with(card), bits | (1 << card));
    }
    let strengths: [Option<Strength>; MOST_PLAYERS] =
        hands.map(|hand| Some((holding + hand?).strength()));
    let best = strengths.iter().max()?;
    let winners = strengths
        .iter()
        .filter(|&strength| strength == best)
        .count();
    for (pot, _) in batch
        .pots
        .iter_mut()
        .zip(&strengths)
        .filter(|&(_, strength)| strength == best)
    {
        *pot += weight / winners as f64;
    }
    batch.weight += weight;
    Some(())
}
