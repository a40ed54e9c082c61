//! How a pot's premiums depart from a straight line in the hands' edges.
//!
//! A hand that is far ahead wins much more than its equity, but all hands that are behind lose about
//! the same part of the pot, since they can fold. A straight line misses that. Carried to a pot against a
//! stronger range, it would charge QQ so much for its lost edge that 77 became the better call.

use super::flop::Flop;
use crate::poker::solver::ranges::{OpponentRange, PerClass, TINY};

/// In the fit, hands count this much as in a range of all hands, and for the rest as in the player's
/// own range. Of the weights that were tried, it predicted each solved pot best from the others.
const WEIGHT_OF_ALL_HANDS: f32 = 0.6;

/// Over a change of edge this small, the straight line is left as it is. The parabola is for pots that are
/// unlike any solved one, and near one it agrees less well with full solvers.
const STRAIGHT_SPAN: f32 = 0.05;

/// A parabola in a hand's edge, which is added to the straight line.
#[derive(Debug, Clone, Copy)]
pub struct Bend {
    linear: f32,
    quadratic: f32,
}

impl Bend {
    /// Fits one parabola, by least squares, to what the straight line leaves of each player's premiums.
    pub fn fit<'a>(
        flop: &Flop<'_>,
        edges: &[PerClass],
        residuals: impl Iterator<Item = &'a PerClass>,
    ) -> Self {
        // The covariances of the edge, its square and the residual, summed over the players.
        let mut covariances = [[0.0; 3]; 3];
        for ((range, edge), residual) in flop.ranges.iter().zip(edges).zip(residuals) {
            let weights = range
                .weights
                .map(|weight| weight + WEIGHT_OF_ALL_HANDS * (1.0 - weight));
            let hands = OpponentRange::new(&weights);
            let terms = [edge, &edge.times(edge), residual].map(|term| hands.deviations(term));

            for (row, first) in covariances.iter_mut().zip(&terms) {
                for (covariance, second) in row.iter_mut().zip(&terms) {
                    *covariance += hands.mean(&first.times(second));
                }
            }
        }

        // The two normal equations are solved by Cramer's rule.
        let [[a, b, first_sum], [c, d, second_sum], _] = covariances;
        let determinant = a * d - b * c + TINY;
        Self {
            linear: (first_sum * d - b * second_sum) / determinant,
            quadratic: (a * second_sum - first_sum * c) / determinant,
        }
    }

    /// What the bend adds to each class's premium when its edge moves from one value to another.
    pub fn change(self, from: &PerClass, to: &PerClass) -> PerClass {
        let height = |edge: f32| edge * (self.linear + self.quadratic * edge);
        from.zip_with(to, |from, to| {
            let start = from + (to - from).clamp(-STRAIGHT_SPAN, STRAIGHT_SPAN);
            height(to) - height(start)
        })
    }
}
