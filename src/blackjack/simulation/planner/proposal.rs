//! The ramp that the planner proposes for a bankroll and a risk, and any warning about it.

use super::frontier::efficient_ramps;
use super::{Bankroll, EdgeByCount, Risk, RoundStats};
use crate::blackjack::Limits;
use crate::blackjack::counting::{Ramp, Units};
use crate::text;

/// What a proposed ramp must keep to.
#[derive(Debug, Clone, Copy)]
pub struct RampConstraints {
    pub bankroll: Bankroll,
    pub limits: Limits,
    pub risk: Risk,
    /// Whether the ramp may bet nothing at low counts.
    pub may_sit_out: bool,
}

impl RampConstraints {
    /// Whether the risk of ruin is within the limit.
    fn allows(self, stats: RoundStats) -> bool {
        100.0 * stats.risk_of_ruin(self.bankroll) <= self.risk.get()
    }
}

impl EdgeByCount {
    pub const UNBEATABLE: &str = "No ramp within these limits beats this game.";

    /// The efficient ramp that wins most within the risk, or failing that the safest, in units of
    /// the smallest bet. Returns `None` if no ramp beats the game.
    pub fn propose_ramp(&self, constraints: RampConstraints) -> Option<Ramp> {
        let ramps = efficient_ramps(self, constraints.limits, constraints.may_sit_out);
        let within_risk = ramps.iter().rfind(|ramp| constraints.allows(ramp.stats));
        let chosen = within_risk.or(ramps.first())?;
        Some(chosen.ramp.clone())
    }

    /// A warning if a proposed ramp is over the risk, or is held back by the largest bet that a
    /// ramp can express.
    pub fn warning(&self, ramp: &Ramp, constraints: RampConstraints) -> Option<String> {
        let unit = constraints.limits.min();
        let stats = self.evaluate_ramp(ramp, unit, constraints.limits);

        let mut sentences = Vec::new();
        if !constraints.allows(stats) {
            sentences.push(format!(
                "No ramp on one box keeps the risk of ever going broke to {}%. \
                 This one comes closest, at {}.",
                constraints.risk,
                text::risk_percent(stats.risk_of_ruin(constraints.bankroll))
            ));
        }
        let table_allows_more = unit * Units::MAX_PER_BOX.into() < constraints.limits.max();
        if ramp.max_per_box() == f64::from(Units::MAX_PER_BOX) && table_allows_more {
            sentences.push(
                "A ramp stops at 100 of the smallest bet. Raise that to bet more.".to_owned(),
            );
        }

        if sentences.is_empty() {
            None
        } else {
            Some(sentences.join(" "))
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::blackjack::simulation::planner::edge_by_count::CountStats;
    use crate::blackjack::{Boxes, Money, OtherSeats};
    use crate::testing::{any_of, seeded};

    /// The counts of the made-up games. One in the middle never arises, as with a single deck.
    const COUNTS: [i32; 7] = [-1, 0, 1, 2, 4, 5, 6];
    /// The relative difference between two numbers that may be due to rounding.
    const ROUNDING: f64 = 1e-9;

    /// The limits of a table, and every bet in units that an ordinary ramp may make there.
    const TABLES: [(i64, i64, &[f64]); 4] = [
        (25, 200, &[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0]),
        (10, 60, &[1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0]),
        (15, 100, &[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]),
        (25, 25, &[1.0]),
    ];

    prop_compose! {
        /// A game whose edge rises with the count, with enough noise that it sometimes falls.
        fn any_edges()(
            edge_at_zero in -0.012..0.002,
            samples in prop::array::uniform7((0.2..1.0, -0.004..0.004, 1.1..1.5)),
            others in any_of::<OtherSeats>(),
        ) -> EdgeByCount {
            let mut counts = Vec::new();
            for (count, (frequency, noise, mean_square)) in COUNTS.into_iter().zip(samples) {
                let share: f64 = frequency * 0.6_f64.powi(count.abs());
                let edge: f64 = edge_at_zero + 0.005 * f64::from(count) + noise;
                counts.push(CountStats { count, share, edge, mean_square });
            }
            let total: f64 = counts.iter().map(|at| at.share).sum();
            for at in &mut counts {
                at.share /= total;
            }
            EdgeByCount { counts, two_box_variance_ratio: 2.7, others }
        }
    }

    /// Every ramp of these bets that never falls as the count rises.
    fn every_ramp(bets: &[f64]) -> Vec<Ramp> {
        let mut ramps: Vec<Vec<Units>> = vec![Vec::new()];
        for _ in COUNTS[0]..=COUNTS[COUNTS.len() - 1] {
            let mut longer = Vec::new();
            for ramp in &ramps {
                for &bet in bets {
                    let bet = Units::nearest(bet, Boxes::ONE);
                    if ramp.last().is_none_or(|&below| below <= bet) {
                        longer.push([ramp.as_slice(), &[bet]].concat());
                    }
                }
            }
            ramps = longer;
        }
        ramps
            .iter()
            .filter_map(|bets| Ramp::trimmed(COUNTS[0], bets))
            .collect()
    }

    /// Checks the proposal, and the warning about it, against every rival ramp.
    fn assert_unbeaten(
        edges: &EdgeByCount,
        constraints: RampConstraints,
        rivals: &[(Ramp, RoundStats)],
    ) {
        let Some(ramp) = edges.propose_ramp(constraints) else {
            assert!(rivals.iter().all(|(_, rival)| rival.ev <= 0.0));
            return;
        };
        assert!(
            rivals.iter().any(|(rival, _)| *rival == ramp),
            "{ramp} is not an ordinary ramp"
        );
        let ours = edges.evaluate_ramp(&ramp, constraints.limits.min(), constraints.limits);
        assert!(ours.ev > 0.0);
        let our_ruin = ours.risk_of_ruin(constraints.bankroll);
        let is_called_safest = edges
            .warning(&ramp, constraints)
            .is_some_and(|warning| warning.contains("comes closest"));
        assert_eq!(is_called_safest, 100.0 * our_ruin > constraints.risk.get());

        for (rival, stats) in rivals {
            let ruin = stats.risk_of_ruin(constraints.bankroll);
            let wins_more = stats.ev > ours.ev * (1.0 + ROUNDING);
            assert!(!(wins_more && ruin <= our_ruin), "{rival} beats {ramp}");
            if ruin < our_ruin * (1.0 - ROUNDING) {
                assert!(!is_called_safest, "{rival} is safer than {ramp}");
                assert!(stats.ev < ours.ev, "{rival} beats {ramp}");
            }
        }
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn no_ramp_in_a_brute_force_beats_the_proposal(
            edges in any_edges(),
            (min_bet, max_bet, bets) in prop::sample::select(&TABLES),
            may_sit_out: bool,
        ) {
            let limits = Limits::new(Money::chips(min_bet), Money::chips(max_bet)).unwrap();
            let mut bets = bets.to_vec();
            if may_sit_out {
                bets.push(0.0);
            }
            let mut rivals = Vec::new();
            for ramp in every_ramp(&bets) {
                let stats = edges.evaluate_ramp(&ramp, limits.min(), limits);
                rivals.push((ramp, stats));
            }
            for bankroll in [1000.0, 4000.0, 15_000.0].map(Bankroll::clamped) {
                for risk in [0.0, 1.0, 5.0, 13.5, 40.0, 100.0].map(Risk::clamped) {
                    let constraints = RampConstraints { bankroll, limits, risk, may_sit_out };
                    assert_unbeaten(&edges, constraints, &rivals);
                }
            }
        }
    }

    #[test]
    fn a_count_too_rare_to_measure_gets_no_bet_of_its_own() {
        let at = |count, share, edge| CountStats {
            count,
            share,
            edge,
            mean_square: 1.3,
        };
        let counts = vec![
            at(0, 0.7, -0.005),
            at(1, 0.299_99, 0.01),
            at(2, 0.000_01, 0.4),
        ];
        let edges = EdgeByCount {
            counts,
            two_box_variance_ratio: 2.7,
            others: OtherSeats::clamped(0),
        };
        let limits = Limits::new(Money::chips(25), Money::chips(2500)).unwrap();
        let constraints = RampConstraints {
            bankroll: Bankroll::DEFAULT,
            limits,
            risk: Risk::clamped(0.0),
            may_sit_out: false,
        };
        assert_eq!(edges.propose_ramp(constraints).unwrap().to_string(), "1,3");
    }
}
