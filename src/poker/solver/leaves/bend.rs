//! How a pot's premiums depart from a straight line in the hands' edges.
//!
//! A hand that is far ahead wins much more than its equity, but all hands that are behind lose about
//! the same part of the pot, since they can fold. A straight line misses that. Carried to a pot against a
//! stronger range, it would charge QQ so much for its lost edge that 77 became the better call.
//!
//! What risk aversion costs a hand follows such a curve too. It is mostly a part of what the hand would win by
//! betting, so KK loses much less of it against a range that it barely beats.

use crate::poker::solver::ranges::{OpponentRange, PerClass, TINY};

/// In the fit, hands count this much as in a range of all hands, and for the rest as in the player's
/// own range. Of the weights that were tried, it predicted each solved pot best from the others.
const WEIGHT_OF_ALL_HANDS: f32 = 0.6;

/// Over a change of edge this small, the straight line is left as it is. The parabola is for pots that are
/// unlike any solved one, and near one it agrees less well with full solvers.
const STRAIGHT_SPAN: f32 = 0.05;

/// What was measured for one player in a solved pot.
#[derive(Debug, Clone, Copy)]
pub struct Sample<'a> {
    pub range: &'a OpponentRange,
    pub edge: &'a PerClass,
    /// The part of each class's premium that the straight line does not explain.
    pub residual: &'a PerClass,
}

/// A parabola in a hand's edge, which is added to the straight line.
#[derive(Debug, Clone, Copy)]
pub struct Bend {
    linear: f32,
    quadratic: f32,
}

impl Bend {
    /// Fits one parabola to the samples of one or more players, by least squares.
    pub fn fit<'a>(samples: impl IntoIterator<Item = Sample<'a>>) -> Self {
        let mut edge_variance = 0.0;
        let mut square_variance = 0.0;
        // These are covariances.
        let mut edge_with_square = 0.0;
        let mut edge_with_residual = 0.0;
        let mut square_with_residual = 0.0;
        for Sample {
            range,
            edge,
            residual,
        } in samples
        {
            let weights = range
                .weights
                .map(|weight| weight + WEIGHT_OF_ALL_HANDS * (1.0 - weight));
            let hands = OpponentRange::new(&weights);
            let covariance = |a: &PerClass, b: &PerClass| {
                hands.mean(&hands.deviations(a).times(&hands.deviations(b)))
            };

            let square = edge.times(edge);
            edge_variance += covariance(edge, edge);
            square_variance += covariance(&square, &square);
            edge_with_square += covariance(edge, &square);
            edge_with_residual += covariance(edge, residual);
            square_with_residual += covariance(&square, residual);
        }

        // The two normal equations are solved by Cramer's rule.
        let determinant =
            edge_variance * square_variance - edge_with_square * edge_with_square + TINY;
        let linear = edge_with_residual * square_variance - edge_with_square * square_with_residual;
        let quadratic =
            edge_variance * square_with_residual - edge_with_residual * edge_with_square;
        Self {
            linear: linear / determinant,
            quadratic: quadratic / determinant,
        }
    }

    /// What the bend adds to each class's premium when its edge moves from one value to another.
    pub fn change(self, from: &PerClass, to: &PerClass) -> PerClass {
        let height = |edge: f32| edge * (self.linear + self.quadratic * edge);
        from.zip_with(to, |from, to| height(to) - height(from))
    }

    /// The same, except that the first [`STRAIGHT_SPAN`] of the change in edge is left out.
    pub fn change_beyond_line(self, from: &PerClass, to: &PerClass) -> PerClass {
        let end_of_line = from.zip_with(to, |from, to| {
            from + (to - from).clamp(-STRAIGHT_SPAN, STRAIGHT_SPAN)
        });
        self.change(&end_of_line, to)
    }
}
