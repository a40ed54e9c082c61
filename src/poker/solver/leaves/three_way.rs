//! A hand's equity against two ranges at once.
//!
//! That is more than the product of its equities against each, because a board that helps it
//! against one helps it against the other. The difference comes from the built-in three-way table,
//! in which the opponents' hands are grouped into buckets.

use std::sync::LazyLock;

use multiversion::multiversion;

use crate::poker::equity::EQUITIES;
use crate::poker::equity::three_way::{BUCKETS, bucket_of, bucket_pairs, read_equities};
use crate::poker::solver::ranges::{OpponentRange, PerClass};
use crate::poker::{HandClass, HoleCards};

const BUCKET_COUNT: usize = BUCKETS.len();
const DECK_SIZE: usize = 52;

/// Added to every bucket's weight, so that none is empty.
const MIN_BUCKET_WEIGHT: f32 = 1e-4;

/// A pair of buckets with no more weight than this is skipped. It trades accuracy for speed, and
/// was chosen by judgement.
const NEGLIGIBLE_PAIR_WEIGHT: f32 = 5e-3;

/// The bucket of each class, by [`HandClass::index`].
static MEMBERSHIPS: LazyLock<Vec<Membership>> = LazyLock::new(memberships);

/// A row for each bucket.
static AGAINST_ONE: LazyLock<EquityRows> = LazyLock::new(EquityRows::against_one_bucket);

/// A row for each unordered pair of buckets.
static AGAINST_TWO: LazyLock<EquityRows> = LazyLock::new(EquityRows::against_two_buckets);

/// What to add to the product of each class's equities against two ranges, to get its equity
/// against both.
///
/// Both terms of the difference are computed by buckets, so that most of their coarseness cancels.
#[multiversion(targets("x86_64+avx2"))]
pub fn covariance(first: &OpponentRange, second: &OpponentRange) -> PerClass {
    let first = bucket_weights(first);
    let second = bucket_weights(second);

    let mut pair_weights = Vec::new();
    for (row, [a, b]) in bucket_pairs().enumerate() {
        let mut weight = first[a].1 * second[b].1;
        if a != b {
            weight += first[b].1 * second[a].1;
        }
        if weight > NEGLIGIBLE_PAIR_WEIGHT {
            pair_weights.push((row, weight));
        }
    }

    let against_both = AGAINST_TWO.equity(&pair_weights);
    let product = AGAINST_ONE
        .equity(&first)
        .times(&AGAINST_ONE.equity(&second));
    against_both.zip_with(&product, |joint, product| joint - product)
}

/// Each bucket's index, and the mean weight of its combos in a range.
#[inline(always)]
fn bucket_weights(range: &OpponentRange) -> [(usize, f32); BUCKET_COUNT] {
    let mut weights = std::array::from_fn(|bucket| (bucket, MIN_BUCKET_WEIGHT));
    for (membership, weight) in MEMBERSHIPS.iter().zip(range.weights.as_slice()) {
        weights[membership.bucket].1 += membership.share * weight;
    }
    weights
}

/// The bucket that a class is in.
struct Membership {
    bucket: usize,
    /// The share of the bucket's combos that are of this class.
    share: f32,
}

fn memberships() -> Vec<Membership> {
    let mut bucket_sizes = [0.0; BUCKET_COUNT];
    for hand in HoleCards::all() {
        bucket_sizes[bucket_of(hand.class())] += 1.0;
    }

    let membership = |class: HandClass| {
        let bucket = bucket_of(class);
        let share = f32::from(class.combo_count()) / bucket_sizes[bucket];
        Membership { bucket, share }
    };
    HandClass::all().map(membership).collect()
}

/// How each of our classes fares against some kinds of opposition, one kind to a row.
#[derive(Debug, Default)]
struct EquityRows {
    /// The number of ways to deal the opposition's cards.
    deals: Vec<PerClass>,
    /// The pots that we win over all those deals.
    pots_won: Vec<PerClass>,
}

impl EquityRows {
    fn against_one_bucket() -> Self {
        let mut rows = Self::default();
        for bucket in 0..BUCKET_COUNT {
            let is_member = |class: usize| MEMBERSHIPS[class].bucket == bucket;
            let range = std::array::from_fn(|class| if is_member(class) { 1.0 } else { 0.0 });

            let mut deals = PerClass::ZERO;
            let mut pots_won = PerClass::ZERO;
            for ours in HandClass::all() {
                let (combos, pots) = EQUITIES.against_range(ours, &range);
                deals[ours] = combos as f32;
                pots_won[ours] = pots as f32;
            }
            rows.deals.push(deals);
            rows.pots_won.push(pots_won);
        }
        rows
    }

    fn against_two_buckets() -> Self {
        let deal_counts: Vec<_> = HandClass::all().map(count_two_opponent_deals).collect();

        let mut rows = Self::default();
        for ([a, b], equities) in bucket_pairs().zip(read_equities()) {
            let deals = PerClass::from_fn(|ours| deal_counts[ours.index()][a][b]);
            let pots_won = PerClass::from_fn(|ours| deals[ours] * equities[ours.index()] as f32);
            rows.deals.push(deals);
            rows.pots_won.push(pots_won);
        }
        rows
    }

    /// Each class's equity against a mix of rows. Each term is the index of a row, and its weight.
    #[inline(always)]
    fn equity(&self, terms: &[(usize, f32)]) -> PerClass {
        let pots_won = PerClass::weighted_sum(&self.pots_won, terms);
        let deals = PerClass::weighted_sum(&self.deals, terms);
        pots_won.divided_by(&deals)
    }
}

/// For each two buckets, the number of ways to deal two opponents a hand from each, when we hold a
/// combo of `ours`.
fn count_two_opponent_deals(ours: HandClass) -> [[f32; BUCKET_COUNT]; BUCKET_COUNT] {
    let our_cards = ours.example().mask();

    let mut combos = [0.0; BUCKET_COUNT];
    let mut combos_by_card = [[0.0; BUCKET_COUNT]; DECK_SIZE];
    for hand in HoleCards::all().filter(|hand| hand.mask() & our_cards == 0) {
        let bucket = MEMBERSHIPS[hand.class().index()].bucket;
        combos[bucket] += 1.0;
        for card in hand.cards() {
            combos_by_card[card.index()][bucket] += 1.0;
        }
    }

    let count = |a: usize, b: usize| {
        let sharing_a_card: f32 = combos_by_card.iter().map(|with| with[a] * with[b]).sum();
        // The same combo in both hands shares two cards, so it is subtracted twice.
        let identical = if a == b { combos[a] } else { 0.0 };
        combos[a] * combos[b] - sharing_a_card + identical
    };
    std::array::from_fn(|a| std::array::from_fn(|b| count(a, b)))
}
