//! A hand's equity against three or more ranges at once.
//!
//! Each range is as strong as some number of [random hands](super::random_hands). Those numbers cannot
//! simply be added, because ranges overlap: opponents who all hold high cards share their outs, which
//! helps 76s and hurts AK. The three-way table says by what factor two ranges together differ from their
//! sum, and that factor is applied once for each doubling of the opponents. The result is usually within
//! a point of dealing the ranges out.

use super::random_hands::{equity_against_random_hands, equivalent_random_hands};
use super::three_way::covariance;
use crate::poker::Seat;
use crate::poker::game::BySeat;
use crate::poker::solver::ranges::{PerClass, TableRanges};

/// Keeps an estimated equity away from 0 and 1, where no number of random hands would match it.
const MIN_EQUITY: f32 = 0.01;

/// How many random hands the ranges in a pot are as strong as, against each class.
pub struct RangeStrengths {
    alone: BySeat<PerClass>,
    in_pairs: Vec<([Seat; 2], PerClass)>,
}

impl RangeStrengths {
    pub fn new(seats: &[Seat], ranges: &TableRanges<'_>) -> Self {
        let mut alone = [PerClass::ZERO; _];
        let mut in_pairs = Vec::new();
        for (index, &seat) in seats.iter().enumerate() {
            let range = ranges.range(seat);
            alone[seat.index()] = equivalent_random_hands(range.equity());

            for &other in &seats[..index] {
                let other_range = ranges.range(other);
                let mut equity = covariance(range, other_range);
                equity.add_product(range.equity(), other_range.equity());
                let equity = equity.map(|equity| equity.clamp(MIN_EQUITY, 1.0 - MIN_EQUITY));
                in_pairs.push(([seat, other], equivalent_random_hands(&equity)));
            }
        }
        Self { alone, in_pairs }
    }

    /// Each class's equity against some of the seats.
    pub fn equity_against(&self, opponents: &[Seat]) -> PerClass {
        let mut sum = PerClass::ZERO;
        for opponent in opponents {
            sum.add_scaled(1.0, &self.alone[opponent.index()]);
        }
        if opponents.len() < 2 {
            return equity_against_random_hands(&sum);
        }

        // Each opponent is in a pair with every other, so the pairs count each one that many times.
        let count = opponents.len() as f32;
        let mut sum_in_pairs = PerClass::ZERO;
        for (pair, strength) in &self.in_pairs {
            if pair.iter().all(|seat| opponents.contains(seat)) {
                sum_in_pairs.add_scaled(1.0 / (count - 1.0), strength);
            }
        }

        let doublings = libm::log2f(count);
        let together = sum.zip_with(&sum_in_pairs, |sum, sum_in_pairs| {
            sum * libm::powf(sum_in_pairs / sum, doublings)
        });
        equity_against_random_hands(&together)
    }
}
