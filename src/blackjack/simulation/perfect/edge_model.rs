//! A quick estimate of a shoe's edge, which says what to expect before the shoe is solved.

use crate::blackjack::exact::{UnplayableError, edge};
use crate::blackjack::{CardCounts, Rules, Value};

/// The model is fitted to shoes in which one value has gained or lost this share of its cards.
const FITTED_CHANGE: f64 = 0.25;

/// The edge as a sum of one parabola for each value, in how far its share of the shoe is from the usual.
#[derive(Debug)]
pub struct EdgeModel {
    full_shoe_edge: f64,
    usual_shares: [f64; 10],
    slopes: [f64; 10],
    curvatures: [f64; 10],
}

impl EdgeModel {
    /// Fails if the exact engine cannot solve the game.
    pub fn fit(rules: &Rules, full_shoe_edge: f64) -> Result<Self, UnplayableError> {
        let shoe = rules.full_shoe();
        let mut model = Self {
            full_shoe_edge,
            usual_shares: Value::ALL.map(|card| shoe.chance(card)),
            slopes: [0.0; 10],
            curvatures: [0.0; 10],
        };

        for card in Value::ALL {
            let cards = (FITTED_CHANGE * f64::from(shoe[card])) as usize;
            let change = CardCounts::from_iter(vec![card; cards]);
            // The other shares move too, in proportion, which the factor takes out.
            let gain_per_share = |changed: CardCounts| -> Result<(f64, f64), UnplayableError> {
                let shift = changed.chance(card) - shoe.chance(card);
                let gain = (edge(rules, changed)? - full_shoe_edge) * (1.0 - shoe.chance(card));
                Ok((shift, gain / shift))
            };
            let (low_shift, low) = gain_per_share(shoe - change)?;
            let (high_shift, high) = gain_per_share(shoe + change)?;

            let curvature = (high - low) / (high_shift - low_shift);
            model.curvatures[card.index()] = curvature;
            model.slopes[card.index()] = low - curvature * low_shift;
        }
        Ok(model)
    }

    pub fn edge(&self, unseen: CardCounts) -> f64 {
        let mut edge = self.full_shoe_edge;
        for (index, shift) in self.shifts(unseen).into_iter().enumerate() {
            edge += shift * (self.slopes[index] + shift * self.curvatures[index]);
        }
        edge
    }

    /// How unusual a shoe is, by the chi-squared distance of its shares. The model's error grows with it.
    pub fn distance(&self, unseen: CardCounts) -> f64 {
        let shifts = self.shifts(unseen).into_iter().zip(self.usual_shares);
        shifts.map(|(shift, usual)| shift * shift / usual).sum()
    }

    fn shifts(&self, unseen: CardCounts) -> [f64; 10] {
        let share_of_one_card = 1.0 / f64::from(unseen.len().max(1));
        Value::ALL.map(|card| {
            f64::from(unseen[card]) * share_of_one_card - self.usual_shares[card.index()]
        })
    }
}
