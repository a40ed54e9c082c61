//! The probability of each of the six orders in which three hands can finish.
//!
//! Everything is seen from one player, who has a first and a second opponent. In a two-way pot the
//! second opponent is a dummy who always finishes last.

use std::ops::Sub;

/// The probabilities that a player beats the first opponent, the second, and both.
#[derive(Debug, Clone, Copy)]
pub struct WinProbabilities {
    pub first: f32,
    pub second: f32,
    pub both: f32,
}

impl WinProbabilities {
    /// How much more often the player beats both than if the two wins were independent.
    pub fn covariance(self) -> f32 {
        self.both - self.first * self.second
    }
}

/// A linear function of [`WinProbabilities`]: a constant, and a coefficient for each probability.
#[derive(Debug, Clone, Copy)]
pub struct Linear {
    pub constant: f32,
    pub first: f32,
    pub second: f32,
    pub both: f32,
}

impl Linear {
    pub const ZERO: Self = Self::new(0.0, 0.0, 0.0, 0.0);

    const fn new(constant: f32, first: f32, second: f32, both: f32) -> Self {
        Self {
            constant,
            first,
            second,
            both,
        }
    }

    pub fn evaluate(self, wins: WinProbabilities) -> f32 {
        self.constant + wins.first * self.first + wins.second * self.second + wins.both * self.both
    }

    pub fn add_scaled(&mut self, weight: f32, other: Self) {
        self.constant += other.constant * weight;
        self.first += other.first * weight;
        self.second += other.second * weight;
        self.both += other.both * weight;
    }

    fn halved(self) -> Self {
        Self {
            constant: self.constant / 2.0,
            first: self.first / 2.0,
            second: self.second / 2.0,
            both: self.both / 2.0,
        }
    }
}

impl Sub for Linear {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self {
            constant: self.constant - other.constant,
            first: self.first - other.first,
            second: self.second - other.second,
            both: self.both - other.both,
        }
    }
}

/// How a player's two opponents fare against each other.
#[derive(Debug, Clone, Copy)]
pub struct OpponentMatchup {
    pub first_beats_second: f32,
    /// Each opponent's own [`WinProbabilities::covariance`].
    pub covariances: [f32; 2],
}

impl OpponentMatchup {
    /// The matchup of a single opponent with the dummy.
    pub const TWO_WAY: Self = Self {
        first_beats_second: 1.0,
        covariances: [0.0; 2],
    };

    /// The probability of each finishing order. If the player is P and the opponents are A and B,
    /// the orders are PAB, PBA, APB, BPA, ABP and BAP.
    ///
    /// Either opponent's probability of finishing first would determine all six, so the two
    /// estimates are averaged.
    pub fn order_probabilities(self) -> [Linear; 6] {
        let a_beats_b = self.first_beats_second;
        let b_beats_a = 1.0 - a_beats_b;
        let difference = self.covariances[0] - self.covariances[1];

        let beats_both = Linear::new(0.0, 0.0, 0.0, 1.0);
        let pab = Linear::new(-difference, a_beats_b, -b_beats_a, 1.0).halved();
        let pba = beats_both - pab;

        let apb = Linear::new(0.0, 0.0, 1.0, -1.0);
        let bpa = Linear::new(0.0, 1.0, 0.0, -1.0);

        let beats_neither = Linear::new(1.0, -1.0, -1.0, 1.0);
        let constant = 2.0 * a_beats_b + difference;
        let abp = Linear::new(constant, -a_beats_b, -1.0 - a_beats_b, 1.0).halved();
        let bap = beats_neither - abp;

        [pab, pba, apb, bpa, abp, bap]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::assert_near;

    #[test]
    fn the_six_orders_follow_from_who_beats_whom_and_who_comes_first() {
        // The player is P and the opponents are A and B.
        let expected = [0.1, 0.25, 0.05, 0.2, 0.12, 0.28];
        let [pab, pba, apb, bpa, abp, bap] = expected;
        let wins = WinProbabilities {
            first: pab + pba + bpa,
            second: pab + pba + apb,
            both: pab + pba,
        };
        let a_beats_b = pab + apb + abp;
        let matchup = OpponentMatchup {
            first_beats_second: a_beats_b,
            covariances: [
                apb + abp - (1.0 - wins.first) * a_beats_b,
                bpa + bap - (1.0 - wins.second) * (1.0 - a_beats_b),
            ],
        };

        for (order, expected) in matchup.order_probabilities().into_iter().zip(expected) {
            assert_near(order.evaluate(wins).into(), expected.into(), 1e-6);
        }
    }
}
