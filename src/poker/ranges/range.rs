//! A range: a weight from 0 to 1 for each of the 1,326 combos.

use std::fmt;

use crate::cards::Rank;
use crate::poker::{HandClass, HoleCards};
use crate::text::joined;

/// The weight of each combo, by [`HoleCards::index`]. The default range is empty.
#[derive(Debug, Clone, PartialEq)]
pub struct Range(Vec<f64>);

impl Default for Range {
    fn default() -> Self {
        Self::from_fn(|_| 0.0)
    }
}

/// Gives each combo its last weight, and 0 to those that are left out.
impl FromIterator<(HoleCards, f64)> for Range {
    fn from_iter<I: IntoIterator<Item = (HoleCards, f64)>>(hands: I) -> Self {
        let mut range = Self::default();
        for (hand, weight) in hands {
            range.0[hand.index()] = weight;
        }
        range
    }
}

impl Range {
    pub fn from_fn(weight: impl Fn(HoleCards) -> f64) -> Self {
        Self(HoleCards::all().map(weight).collect())
    }

    pub fn weight(&self, hand: HoleCards) -> f64 {
        self.0[hand.index()]
    }

    /// The combos that have any weight, each with its weight.
    pub fn combos(&self) -> impl Iterator<Item = (HoleCards, f64)> + Clone {
        HoleCards::all()
            .zip(self.0.iter().copied())
            .filter(|&(_, weight)| weight > 0.0)
    }

    /// The number of combos in the range, counting each by its weight.
    pub fn combo_count(&self) -> f64 {
        self.0.iter().sum()
    }

    /// The weight of a class's combos, or `None` if they differ.
    fn uniform_weight(&self, class: HandClass) -> Option<f64> {
        let weight = self.weight(class.example());
        let is_uniform = class.combos().all(|hand| self.weight(hand) == weight);
        is_uniform.then_some(weight)
    }

    /// Adds the terms for one series of classes, strongest first: the pairs, or the suited or
    /// offsuit hands with one high card. Neighbours with the same weight share a term.
    fn write_series(&self, series: &[HandClass], terms: &mut Vec<String>) {
        let have_same_weight = |&a: &HandClass, &b: &HandClass| {
            let weight = self.uniform_weight(a);
            weight.is_some() && weight == self.uniform_weight(b)
        };

        for run in series.chunk_by(have_same_weight) {
            let first = run[0];
            let last = run[run.len() - 1];

            let Some(weight) = self.uniform_weight(first) else {
                self.write_combos(first, terms);
                continue;
            };
            if weight == 0.0 {
                continue;
            }

            let hands = if first == last {
                first.to_string()
            } else if first == series[0] {
                format!("{last}+")
            } else {
                format!("{first}-{last}")
            };
            terms.push(with_weight(hands, weight));
        }
    }

    /// Adds a term for each combo of a class that is in the range.
    fn write_combos(&self, class: HandClass, terms: &mut Vec<String>) {
        for hand in class.combos() {
            let weight = self.weight(hand);
            if weight > 0.0 {
                terms.push(with_weight(hand.to_string(), weight));
            }
        }
    }
}

fn with_weight(hands: String, weight: f64) -> String {
    if weight < 1.0 {
        format!("{hands}:{weight}")
    } else {
        hands
    }
}

/// Writes the range in a form that [`Range::read`] accepts, such as `77+,ATs+,KQo:0.5`.
impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.iter().all(|&weight| weight == 1.0) {
            return f.write_str("random");
        }

        let mut terms = Vec::new();
        let pairs: Vec<HandClass> = Rank::all()
            .rev()
            .map(|rank| HandClass::new(rank, rank, false))
            .collect();
        self.write_series(&pairs, &mut terms);

        for suited in [true, false] {
            for high in Rank::all().rev() {
                let series: Vec<HandClass> = Rank::all()
                    .rev()
                    .filter(|&low| low < high)
                    .map(|low| HandClass::new(high, low, suited))
                    .collect();
                self.write_series(&series, &mut terms);
            }
        }

        f.write_str(&joined(terms, ","))
    }
}
