//! The statistics that a tracker would show for the players of a tree, and the search for the style
//! that gives it the figures that are wanted.

use super::tree::{Decision, Node, NodeKind};
use crate::poker::game::BySeat;
use crate::poker::opponents::{OddsRatios, OpponentModel, Stat, Tally, TrackerStats, odds};
use crate::poker::solver::ranges::{PerClass, TINY};
use crate::poker::{Move, Seat};
use crate::setting::Choice;

/// The tallies are what this many hands would give on average.
const HANDS_TRACKED: f64 = 1e12;

/// While the ratios are being fitted, a line that is rarer than this is left out.
const NEGLIGIBLE_REACH: f64 = 1e-5;

/// Each round corrects every ratio by how far its statistic is off. This many are enough to settle.
const FITTING_ROUNDS: usize = 12;

/// No ratio is further than this factor from 1, even if a game does not allow the figures that are wanted.
const MAX_ODDS_RATIO: f64 = 10.0;

const ANY_HANDS: BySeat<&PerClass> = [&PerClass::ONE; _];

/// The statistics of players who follow the current strategy.
pub fn balanced_stats(root: &mut Node) -> TrackerStats {
    Walk::run(root, ANY_HANDS, None, 0.0)
}

/// Makes every decision of a tree follow a style, and returns its statistics. The tree must be
/// [prepared](super::traversal::Mode::PrepareStyle). `ranges` are those at its first decision.
pub fn apply_style(root: &mut Node, ranges: BySeat<&PerClass>, ratios: OddsRatios) -> TrackerStats {
    Walk::run(root, ranges, Some(ratios), 0.0)
}

/// The ratios with which a prepared tree has the statistics of a model.
pub fn fit_style(root: &mut Node, model: &OpponentModel, balanced: &TrackerStats) -> OddsRatios {
    let mut ratios = OddsRatios::BALANCED;
    for _ in 0..FITTING_ROUNDS {
        let stats = Walk::run(root, ANY_HANDS, Some(ratios), NEGLIGIBLE_REACH);
        let shortfall = |stat| match (model.rate(stat, balanced), stats.rate(stat)) {
            (Some(wanted), Some(found)) => odds(wanted) / odds(found),
            _ => 1.0,
        };
        let limited = |ratio: f64| ratio.clamp(1.0 / MAX_ODDS_RATIO, MAX_ODDS_RATIO);
        ratios = OddsRatios {
            play: limited(ratios.play * shortfall(Stat::Vpip)),
            raise: limited(ratios.raise * shortfall(Stat::Pfr)),
            reraise: limited(ratios.reraise * shortfall(Stat::ThreeBet)),
            defend: limited(ratios.defend / shortfall(Stat::FoldToThreeBet)),
        };
    }
    ratios
}

/// A walk down every line of a tree. It ignores card removal.
struct Walk {
    style: Option<OddsRatios>,
    min_probability: f64,
    stats: TrackerStats,
}

/// How a walk got to a node.
#[derive(Clone, Copy)]
struct Reach<'a> {
    probability: f64,
    /// How often each seat's own moves bring each class here.
    by_seat: BySeat<&'a PerClass>,
}

impl Walk {
    fn run(
        root: &mut Node,
        ranges: BySeat<&PerClass>,
        style: Option<OddsRatios>,
        min_probability: f64,
    ) -> TrackerStats {
        let mut walk = Self {
            style,
            min_probability,
            stats: TrackerStats::default(),
        };
        let start = Reach {
            probability: 1.0,
            by_seat: ranges,
        };
        walk.visit(root, start);
        walk.stats
    }

    fn visit(&mut self, node: &mut Node, reach: Reach<'_>) {
        if reach.probability < self.min_probability {
            return;
        }
        match &mut node.kind {
            NodeKind::Decision(decision) => self.visit_decision(decision, reach),
            NodeKind::Past(past, child) => {
                let probability = reach.probability * f64::from(past.frequency.mean());
                self.visit(
                    child,
                    Reach {
                        probability,
                        ..reach
                    },
                );
            }
            NodeKind::Showdown(_) | NodeKind::Multiway(_) | NodeKind::Uncontested => {}
        }
    }

    fn visit_decision(&mut self, decision: &mut Decision, reach: Reach<'_>) {
        let seat = decision.seat;
        let own_reach = reach.by_seat[seat.index()];
        if let Some(ratios) = self.style
            && let Some(styled) = &mut decision.styled
        {
            styled.play(own_reach, ratios);
            styled.others_reach = reach.probability / f64::from(own_reach.mean() + TINY);
        }

        for index in 0..decision.branches.len() {
            let branch = &mut decision.branches[index];
            let frequency = match &decision.styled {
                Some(styled) => &styled.frequencies[index],
                None => &branch.frequency,
            };
            let probability = self.visit_after_move(&mut branch.child, reach, seat, frequency);
            self.count(decision, decision.branches[index].choice, probability);
        }
    }

    /// Returns the probability that a hand gets here and the move is made.
    fn visit_after_move(
        &mut self,
        child: &mut Node,
        reach: Reach<'_>,
        seat: Seat,
        frequency: &PerClass,
    ) -> f64 {
        let before = reach.by_seat[seat.index()];
        let after = before.times(frequency);

        let mut next = reach;
        next.by_seat[seat.index()] = &after;
        next.probability *= f64::from(after.mean() / (before.mean() + TINY));
        self.visit(child, next);
        next.probability
    }

    fn count(&mut self, decision: &Decision, choice: Move, probability: f64) {
        // The tree leaves some moves out of its rarest decisions, which would bias the figures.
        if decision.spot.is_none() {
            return;
        }
        // The equilibrium hardly limps, so its play after a limp of its own is no yardstick for real players.
        let turn = &decision.turn;
        if self.style.is_none() && !turn.is_first && !turn.has_raised {
            return;
        }
        let chances = (HANDS_TRACKED * probability) as u64;
        for stat in Stat::all() {
            if let Some(is_taken) = turn.counts(stat, choice.action()) {
                self.stats
                    .add(turn.position, stat, Tally::of(is_taken, chances));
            }
        }
    }
}
