//! The numbers that the blackjack and counting lessons quote. They are slow to compute, so the
//! trainer works them out in the background.

use crate::blackjack::counting::{Counter, Ramp, mean_true_count};
use crate::blackjack::exact::{UnplayableError, edge, removal_effects};
use crate::blackjack::lessons::{ChartSection, LessonRanker};
use crate::blackjack::{Rules, Value};

/// The EV of a round, in bets, for a player who knows some sections of the chart and plays all
/// other hands as the dealer would.
#[derive(Debug, Clone, PartialEq)]
pub struct KnowledgeEv {
    /// The EV with the sections that are known now.
    pub current_ev: f64,
    /// The EV with the whole chart.
    pub full_chart_ev: f64,
}

impl KnowledgeEv {
    /// Fails if a round cannot be played out from a full shoe under these rules.
    pub fn new(rules: &Rules, known: &[ChartSection]) -> Result<Self, UnplayableError> {
        let ranker = LessonRanker::new(rules, rules.full_shoe())?;
        Ok(Self {
            current_ev: ranker.ev_knowing(known)?,
            full_chart_ev: ranker.chart.ev,
        })
    }
}

/// The numbers that show why counting works in the player's game.
#[derive(Debug, Clone, PartialEq)]
pub struct CountEffects {
    /// The effects of removal: what the edge gains when one card of each value leaves a full shoe.
    removal_effects: Vec<(Value, f64)>,
    /// Consecutive counts from just before the ramp first raises the bet to at least its top, each with the
    /// player's edge as the effects of removal estimate it.
    pub edges: Vec<(i32, f64)>,
}

impl CountEffects {
    /// The fewest counts that have their edge computed.
    pub const MIN_COUNTS: usize = 7;
    /// How many of them come before the ramp's first raise.
    const COUNTS_BEFORE_RAISE: usize = 2;
    /// How far the edge may be on the wrong side of zero, just before and at the first raise, for
    /// the ramp still to fit the game. It was chosen by judgement: a smaller value warns of more
    /// ramps.
    const RAMP_TOLERANCE: f64 = 0.006;

    /// Fails if a round cannot be played out from a full shoe under these rules.
    pub fn new(rules: &Rules, counter: &Counter, ramp: &Ramp) -> Result<Self, UnplayableError> {
        let full_shoe = rules.full_shoe();
        let first_raise = ramp
            .counts()
            .find(|&count| ramp.bet(count).total() > 1.0)
            .unwrap_or(1);
        let lowest_count = first_raise - Self::COUNTS_BEFORE_RAISE as i32;
        let highest_count = (lowest_count + Self::MIN_COUNTS as i32 - 1).max(*ramp.counts().end());

        let removal_effects = removal_effects(rules, full_shoe)?;
        let full_shoe_edge = edge(rules, full_shoe)?;
        let system = counter.side_count.betting_system(&counter.system);

        // At a true count of 1, the shoe has the proportions of a full one less these cards.
        let mut gain_per_point = 0.0;
        for &(card, effect) in &removal_effects {
            let removed = f64::from(full_shoe[card]) * system.depletion(card);
            gain_per_point += removed * effect;
        }

        let edge_at = |count| {
            let true_count = mean_true_count(rules, counter, count);
            (count, full_shoe_edge + true_count * gain_per_point)
        };
        Ok(Self {
            edges: (lowest_count..=highest_count).map(edge_at).collect(),
            removal_effects,
        })
    }

    /// What the edge gains when one card worth `points` leaves a full shoe.
    pub fn removal_effect(&self, points: u8) -> f64 {
        self.removal_effects
            .iter()
            .find(|(card, _)| card.points() == points)
            .map_or(0.0, |&(_, effect)| effect)
    }

    /// What the edge gains, on average, for each point of the count.
    pub(super) fn edge_per_point(&self) -> f64 {
        let (lowest_count, lowest_edge) = self.edges[0];
        let (highest_count, highest_edge) = self.edges[self.edges.len() - 1];
        (highest_edge - lowest_edge) / f64::from(highest_count - lowest_count)
    }

    /// Whether the ramp first raises the bet near the count at which the player gains the edge.
    pub fn ramp_fits(&self) -> bool {
        let (_, edge_before_raise) = self.edges[Self::COUNTS_BEFORE_RAISE - 1];
        let (_, edge_at_raise) = self.edges[Self::COUNTS_BEFORE_RAISE];
        edge_before_raise < Self::RAMP_TOLERANCE && edge_at_raise > -Self::RAMP_TOLERANCE
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{assert_near, rules};

    #[test]
    fn the_edge_rises_by_about_half_a_point_for_each_hi_lo_count_in_any_shoe() {
        for decks in [1, 2, 6] {
            let rules = rules(&format!("decks: {decks}"));
            let effects = CountEffects::new(&rules, &Counter::default(), &Ramp::default()).unwrap();
            for [(_, lower), (_, higher)] in effects.edges.array_windows() {
                assert_near(higher - lower, 0.005, 0.001);
            }
        }
    }
}
