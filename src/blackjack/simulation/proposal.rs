//! The ramp that the planner proposes for a bankroll and a risk, and what it must say of that ramp.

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
    pub sits_out: bool,
}

impl RampConstraints {
    fn allows(self, outlook: RoundStats) -> bool {
        100.0 * outlook.risk_of_ruin(self.bankroll) <= self.risk.get()
    }
}

impl EdgeByCount {
    pub const UNBEATABLE: &str = "No ramp within these limits beats this game.";

    /// The efficient ramp that wins most within the risk, or failing that the safest, in units of the smallest bet.
    /// There is none for a game that no ramp beats.
    pub fn propose(&self, wish: RampConstraints) -> Option<Ramp> {
        let ramps = efficient_ramps(self, wish.limits, wish.sits_out);
        let within_risk = ramps.iter().rfind(|priced| wish.allows(priced.outlook));
        let chosen = within_risk.or(ramps.first())?;
        Some(chosen.ramp.clone())
    }

    /// What to say of a proposed ramp that is not all that was wished for.
    pub fn remark(&self, ramp: &Ramp, wish: RampConstraints) -> Option<String> {
        let unit = wish.limits.least();
        let outlook = self.price_ramp(ramp, unit, wish.limits);
        let mut sentences = Vec::new();
        if !wish.allows(outlook) {
            sentences.push(format!(
                "No ramp on one box keeps the risk to {}%. This is the safest, at {}.",
                wish.risk,
                text::risk(outlook.risk_of_ruin(wish.bankroll))
            ));
        }
        let table_allows_more = unit * Units::MOST.into() < wish.limits.most();
        if ramp.largest() == f64::from(Units::MOST) && table_allows_more {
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
    use crate::blackjack::simulation::profile::AtCount;
    use crate::blackjack::{Boxes, Money, OtherSeats};
    use crate::testing::{any_of, seeded};

    /// The counts of the made-up games. One in the middle never comes, as happens with a single deck.
    const COUNTS: [i32; 7] = [-1, 0, 1, 2, 4, 5, 6];
    /// How far apart two figures must be, as a share, for the difference to be more than rounding.
    const ROUNDING: f64 = 1e-9;

    /// The limits of a table, and every bet in units that an ordinary ramp may make there.
    const TABLES: [(i64, i64, &[f64]); 4] = [
        (25, 200, &[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0]),
        (10, 60, &[1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0]),
        (15, 100, &[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]),
        (25, 25, &[1.0]),
    ];

    prop_compose! {
        /// A game whose edge rises with the count, with enough noise that it sometimes falls instead.
        fn any_profile()(
            edge_at_zero in -0.012..0.002,
            figures in prop::array::uniform7((0.2..1.0, -0.004..0.004, 1.1..1.5)),
            others in any_of::<OtherSeats>(),
        ) -> EdgeByCount {
            let mut counts = Vec::new();
            for (count, (frequency, noise, square)) in COUNTS.into_iter().zip(figures) {
                let share: f64 = frequency * 0.6_f64.powi(count.abs());
                let edge: f64 = edge_at_zero + 0.005 * f64::from(count) + noise;
                counts.push(AtCount { count, share, edge, square });
            }
            let total: f64 = counts.iter().map(|at| at.share).sum();
            for at in &mut counts {
                at.share /= total;
            }
            EdgeByCount { counts, two_boxes: 2.7, others }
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

    /// Holds the proposal for a wish, and the remark on it, to every rival.
    fn assert_unbeaten(
        profile: &EdgeByCount,
        wish: RampConstraints,
        rivals: &[(Ramp, RoundStats)],
    ) {
        let Some(ramp) = profile.propose(wish) else {
            assert!(rivals.iter().all(|(_, rival)| rival.ev <= 0.0));
            return;
        };
        assert!(
            rivals.iter().any(|(rival, _)| *rival == ramp),
            "{ramp} is not an ordinary ramp"
        );
        let ours = profile.price_ramp(&ramp, wish.limits.least(), wish.limits);
        assert!(ours.ev > 0.0);
        let our_ruin = ours.risk_of_ruin(wish.bankroll);
        let is_called_safest = profile
            .remark(&ramp, wish)
            .is_some_and(|remark| remark.contains("safest"));
        assert_eq!(is_called_safest, 100.0 * our_ruin > wish.risk.get());

        for (rival, outlook) in rivals {
            let ruin = outlook.risk_of_ruin(wish.bankroll);
            let wins_more = outlook.ev > ours.ev * (1.0 + ROUNDING);
            assert!(!(wins_more && ruin <= our_ruin), "{rival} beats {ramp}");
            if ruin < our_ruin * (1.0 - ROUNDING) {
                assert!(!is_called_safest, "{rival} is safer than {ramp}");
                assert!(outlook.ev < ours.ev, "{rival} beats {ramp}");
            }
        }
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn no_ramp_in_a_brute_force_beats_the_proposal(
            profile in any_profile(),
            (least, most, bets) in prop::sample::select(&TABLES),
            sits_out: bool,
        ) {
            let limits = Limits::new(Money::chips(least), Money::chips(most)).unwrap();
            let mut bets = bets.to_vec();
            if sits_out {
                bets.push(0.0);
            }
            let mut rivals = Vec::new();
            for ramp in every_ramp(&bets) {
                let outlook = profile.price_ramp(&ramp, limits.least(), limits);
                rivals.push((ramp, outlook));
            }
            for bankroll in [1000.0, 4000.0, 15_000.0].map(Bankroll::clamped) {
                for risk in [0.0, 1.0, 5.0, 13.5, 40.0, 100.0].map(Risk::clamped) {
                    assert_unbeaten(&profile, RampConstraints { bankroll, limits, risk, sits_out }, &rivals);
                }
            }
        }
    }

    #[test]
    fn a_count_too_rare_to_measure_gets_no_bet_of_its_own() {
        let at = |count, share, edge| AtCount {
            count,
            share,
            edge,
            square: 1.3,
        };
        let counts = vec![
            at(0, 0.7, -0.005),
            at(1, 0.299_99, 0.01),
            at(2, 0.000_01, 0.4),
        ];
        let profile = EdgeByCount {
            counts,
            two_boxes: 2.7,
            others: OtherSeats::clamped(0),
        };
        let limits = Limits::new(Money::chips(25), Money::chips(2500)).unwrap();
        let wish = RampConstraints {
            bankroll: Bankroll::USUAL,
            limits,
            risk: Risk::clamped(0.0),
            sits_out: false,
        };
        assert_eq!(profile.propose(wish).unwrap().to_string(), "1,3");
    }
}
