//! A range: a weight from 0 to 1 for each of the 1,326 deals.

use std::fmt;

use crate::cards::Rank;
use crate::poker::{HandClass, HoleCards};
use crate::text::joined;

#[derive(Debug, Clone, PartialEq)]
pub struct Range(Vec<f64>);

impl Default for Range {
    fn default() -> Self {
        Self::from_fn(|_| 0.0)
    }
}

/// Gives each deal its last weight, and 0 to those that are left out.
impl FromIterator<(HoleCards, f64)> for Range {
    fn from_iter<I: IntoIterator<Item = (HoleCards, f64)>>(hands: I) -> Self {
        let mut range = Self::default();
        hands
            .into_iter()
            .for_each(|(hand, weight)| range.0[hand.index()] = weight);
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

    /// The deals that have any weight.
    pub fn hands(&self) -> impl Iterator<Item = (HoleCards, f64)> + Clone {
        HoleCards::all()
            .zip(self.0.iter().copied())
            .filter(|&(_, weight)| weight > 0.0)
    }

    /// How many deals it holds, counting each by its weight.
    pub fn combinations(&self) -> f64 {
        self.0.iter().sum()
    }

    /// The weight that all of a class's deals have, if they have the same.
    fn even_weight(&self, class: HandClass) -> Option<f64> {
        Some(self.weight(class.example()))
            .filter(|&weight| class.deals().all(|hand| self.weight(hand) == weight))
    }

    /// Writes classes, strongest first, that differ in one rank.
    fn write_runs(&self, classes: &[HandClass], terms: &mut Vec<String>) {
        let weighted = |text: String, weight: f64| {
            if weight < 1.0 {
                format!("{text}:{weight}")
            } else {
                text
            }
        };
        for run in classes.chunk_by(|&a, &b| {
            self.even_weight(a).is_some() && self.even_weight(a) == self.even_weight(b)
        }) {
            match (self.even_weight(run[0]), run) {
                (Some(0.0), _) => {}
                (Some(weight), [first, .., last]) if *first == classes[0] => {
                    terms.push(weighted(format!("{last}+"), weight))
                }
                (Some(weight), [first, .., last]) => {
                    terms.push(weighted(format!("{first}-{last}"), weight))
                }
                (Some(weight), _) => terms.push(weighted(run[0].to_string(), weight)),
                (None, _) => {
                    let held = run[0].deals().filter(|&hand| self.weight(hand) > 0.0);
                    terms.extend(held.map(|hand| weighted(hand.to_string(), self.weight(hand))));
                }
            }
        }
    }
}

/// Writes the range as [`Range::read`] takes it: `77+,ATs+,KQo:0.5`.
impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.iter().all(|&weight| weight == 1.0) {
            return f.write_str("random");
        }
        let mut terms = Vec::new();
        let ranks = || Rank::all().rev();
        self.write_runs(
            &ranks()
                .map(|rank| HandClass::new(rank, rank, false))
                .collect::<Vec<_>>(),
            &mut terms,
        );
        for (suited, high) in [true, false]
            .into_iter()
            .flat_map(|suited| ranks().map(move |high| (suited, high)))
        {
            let classes: Vec<_> = ranks()
                .filter(|&low| low < high)
                .map(|low| HandClass::new(high, low, suited))
                .collect();
            self.write_runs(&classes, &mut terms);
        }
        f.write_str(&joined(terms, ","))
    }
}
