//! The efficient frontier of a game: the ways of betting that no other beats on both win and risk, and the
//! one to propose for a bankroll.

use std::ops::RangeInclusive;

use rayon::prelude::*;

use super::ramp_search::corner_ramps;
use super::{Bankroll, EdgeByCount, PoorCounts, RampTerms, Risk, RoundStats, Wonging};
use crate::blackjack::Limits;
use crate::blackjack::counting::{Ramp, Units};
use crate::setting::Step;
use crate::sorting::SharedSort;
use crate::text;

/// The counts that are tried for joining and for leaving a shoe, relative to the first at which the
/// player has the edge.
const JOINING_COUNTS: RangeInclusive<i32> = 0..=2;
const LEAVING_COUNTS: RangeInclusive<i32> = -5..=-1;

/// A step along the frontier changes the win by at least this factor, since neighbours may hardly differ.
const MIN_STEP_IN_WIN: f64 = 1.04;

/// A ramp in units of the smallest bet, with the EV and standard deviation of a round in chips.
#[derive(Debug, Clone, PartialEq)]
pub struct Proposal {
    pub ramp: Ramp,
    pub wonging: Option<Wonging>,
    pub stats: RoundStats,
}

/// The proposals that win and that no other beats. They are the same for any bankroll.
#[derive(Debug, Clone, PartialEq)]
pub struct Frontier {
    /// From the safest to the one that wins most.
    pub proposals: Vec<Proposal>,
    limits: Limits,
}

impl Frontier {
    pub const UNBEATABLE: &str = "No ramp within these limits beats this game.";

    pub fn new(edges: &EdgeByCount, terms: RampTerms) -> Self {
        let mut candidates: Vec<Proposal> = ways_of_wonging(edges, terms)
            .into_par_iter()
            .flat_map_iter(|wonging| candidates(edges, terms, wonging))
            .collect();
        candidates.order_by(|a, b| b.stats.ev.total_cmp(&a.stats.ev));

        // From the highest EV down, a candidate is kept only if it is safer than all before it.
        let mut proposals: Vec<Proposal> = Vec::new();
        for candidate in candidates {
            let is_safest_so_far = proposals
                .last()
                .is_none_or(|bolder| safety(candidate.stats) > safety(bolder.stats));
            if candidate.stats.ev > 0.0 && is_safest_so_far {
                proposals.push(candidate);
            }
        }
        proposals.reverse();
        Self {
            proposals,
            limits: terms.limits,
        }
    }

    /// The proposal that wins most within the risk, or failing that the safest. Returns `None` if no ramp
    /// beats the game.
    pub fn propose(&self, bankroll: Bankroll, risk: Risk) -> Option<&Proposal> {
        let mut proposals = self.proposals.iter();
        let within_risk = proposals.rfind(|proposal| keeps_to(risk, proposal.stats, bankroll));
        within_risk.or(self.proposals.first())
    }

    /// The next proposal that wins noticeably more or less than `ev` a round, or else the one at that end.
    pub fn next_to(&self, ev: f64, step: Step) -> Option<&Proposal> {
        let mut proposals = self.proposals.iter();
        match step {
            Step::Forward => proposals
                .find(|proposal| proposal.stats.ev > ev * MIN_STEP_IN_WIN)
                .or(self.proposals.last()),
            Step::Back => proposals
                .rfind(|proposal| proposal.stats.ev < ev / MIN_STEP_IN_WIN)
                .or(self.proposals.first()),
        }
    }

    /// A warning if a proposal is over the risk, or is held back by the largest bet that a ramp can express.
    pub fn warning(&self, proposal: &Proposal, bankroll: Bankroll, risk: Risk) -> Option<String> {
        let mut sentences = Vec::new();
        if !keeps_to(risk, proposal.stats, bankroll) {
            sentences.push(format!(
                "No ramp keeps the risk of ever going broke to {risk}%. This one comes closest, at {}.",
                text::risk_percent(proposal.stats.risk_of_ruin(bankroll))
            ));
        }
        let table_allows_more = self.limits.min() * Units::MAX_PER_BOX.into() < self.limits.max();
        if proposal.ramp.max_per_box() == f64::from(Units::MAX_PER_BOX) && table_allows_more {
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

/// The ways of joining and leaving that the terms allow. Staying throughout is always one.
fn ways_of_wonging(edges: &EdgeByCount, terms: RampTerms) -> Vec<Option<Wonging>> {
    let mut ways = vec![None];
    if terms.poor_counts == PoorCounts::Leave {
        let first_winning = edges.first_winning_count();
        let joins = JOINING_COUNTS.map(|offset| Some(first_winning + offset));
        for join in joins.chain([None]) {
            for offset in LEAVING_COUNTS {
                let leave = first_winning + offset;
                ways.push(Some(Wonging { join, leave }));
            }
        }
    }
    ways
}

fn candidates(edges: &EdgeByCount, terms: RampTerms, wonging: Option<Wonging>) -> Vec<Proposal> {
    let edges = edges.with_wonging(wonging);
    let mut candidates = Vec::new();
    for mut ramp in corner_ramps(&edges, terms) {
        if let Some(wonging) = wonging {
            ramp = ramp.sitting_out_up_to(wonging.leave);
        }
        let stats = edges.evaluate_ramp(&ramp, terms.limits.min(), terms.limits);
        candidates.push(Proposal {
            ramp,
            wonging,
            stats,
        });
    }
    candidates
}

/// The higher this is, the lower the risk of ruin, whatever the bankroll.
fn safety(stats: RoundStats) -> f64 {
    stats.ev / stats.sd.powi(2)
}

fn keeps_to(risk: Risk, stats: RoundStats, bankroll: Bankroll) -> bool {
    100.0 * stats.risk_of_ruin(bankroll) <= risk.get()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::blackjack::Boxes;
    use crate::blackjack::simulation::planner::edge_by_count::CountStats;
    use crate::blackjack::{Money, OtherSeats};
    use crate::testing::{any_of, seeded};

    /// The counts of the made-up games. One in the middle never arises, as with a single deck.
    const COUNTS: [i32; 7] = [-1, 0, 1, 2, 4, 5, 6];
    /// The relative difference between two numbers that may be due to rounding.
    const ROUNDING: f64 = 1e-9;

    /// The limits of a table, and every bet in units that an ordinary ramp may make there.
    const TABLES: [(i64, i64, &[f64]); 5] = [
        (25, 200, &[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0]),
        (10, 60, &[1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0]),
        (15, 100, &[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]),
        (25, 75, &[1.0, 2.0, 3.0]),
        (25, 25, &[1.0]),
    ];

    fn game_with(counts: Vec<CountStats>, others: OtherSeats) -> EdgeByCount {
        EdgeByCount {
            counts,
            two_box_variance_ratio: 2.7,
            others,
            idle_share: 0.0,
            paths: Default::default(),
        }
    }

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
            game_with(counts, others)
        }
    }

    /// Every ramp of these bets that never falls as the count rises, in chips or in boxes.
    fn every_ramp(bets: &[Units], limits: Limits) -> Vec<Ramp> {
        let total = |bet: Units| limits.clamp_bet(bet.in_chips(limits.min())).total();
        let mut ramps: Vec<Vec<Units>> = vec![Vec::new()];
        for _ in COUNTS[0]..=COUNTS[COUNTS.len() - 1] {
            let mut longer = Vec::new();
            for ramp in &ramps {
                for &bet in bets {
                    let rises =
                        |&below: &Units| below.boxes() <= bet.boxes() && total(below) <= total(bet);
                    if ramp.last().is_none_or(rises) {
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
        frontier: &Frontier,
        bankroll: Bankroll,
        risk: Risk,
        rivals: &[(Ramp, RoundStats)],
    ) {
        let Some(
            proposal @ Proposal {
                ramp, stats: ours, ..
            },
        ) = frontier.propose(bankroll, risk)
        else {
            assert!(rivals.iter().all(|(_, rival)| rival.ev <= 0.0));
            return;
        };
        assert!(
            rivals.iter().any(|(rival, _)| rival == ramp),
            "{ramp} is not an ordinary ramp"
        );
        assert!(ours.ev > 0.0);
        let our_ruin = ours.risk_of_ruin(bankroll);
        let is_called_safest = frontier
            .warning(proposal, bankroll, risk)
            .is_some_and(|warning| warning.contains("comes closest"));
        assert_eq!(is_called_safest, 100.0 * our_ruin > risk.get());

        for (rival, stats) in rivals {
            let ruin = stats.risk_of_ruin(bankroll);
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
            may_spread: bool,
        ) {
            let limits = Limits::new(Money::chips(min_bet), Money::chips(max_bet)).unwrap();
            // The brute force over two boxes is quick enough only at a table with few bets.
            let max_boxes = if may_spread && bets.len() <= 3 { Boxes::TWO } else { Boxes::ONE };
            let mut bets: Vec<Units> = [Boxes::ONE, max_boxes]
                .iter()
                .flat_map(|&boxes| bets.iter().map(move |&bet| Units::nearest(bet, boxes)))
                .collect();
            bets.sort();
            bets.dedup();
            let mut poor_counts = PoorCounts::Play;
            if may_sit_out {
                poor_counts = PoorCounts::SitOut;
                bets.push(Units::SIT_OUT);
            }
            let frontier = Frontier::new(&edges, RampTerms { limits, max_boxes, poor_counts });

            let mut rivals = Vec::new();
            for ramp in every_ramp(&bets, limits) {
                let stats = edges.evaluate_ramp(&ramp, limits.min(), limits);
                rivals.push((ramp, stats));
            }
            for bankroll in [1000.0, 4000.0, 15_000.0].map(Bankroll::clamped) {
                for risk in [0.0, 1.0, 5.0, 13.5, 40.0, 100.0].map(Risk::clamped) {
                    assert_unbeaten(&frontier, bankroll, risk, &rivals);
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
        let terms = RampTerms {
            limits: Limits::new(Money::chips(25), Money::chips(2500)).unwrap(),
            max_boxes: Boxes::ONE,
            poor_counts: PoorCounts::Play,
        };
        let frontier = Frontier::new(&game_with(counts, OtherSeats::clamped(0)), terms);
        assert_eq!(frontier.proposals[0].ramp.to_string(), "1,3");
    }
}
