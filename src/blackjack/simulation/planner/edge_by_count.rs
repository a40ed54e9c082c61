//! The edge at each count, measured once by simulation. From it, the EV and the standard deviation
//! of any ramp follow without simulating again.

use super::wonging::CountPaths;
use super::{RoundStats, Wonging};
use crate::blackjack::counting::{Ramp, Units};
use crate::blackjack::exact::UnplayableError;
use crate::blackjack::simulation::{Luck, Method, Results, Simulation, Strategy};
use crate::blackjack::{Bet, Boxes, Limits, Money, OtherSeats, Rules};
use crate::random::Seed;

/// The least share of the rounds at which a count's edge is measured well enough to show. It was
/// chosen by judgement.
const MIN_RELIABLE_SHARE: f64 = 0.001;

/// What was measured at one count.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct CountStats {
    pub count: i32,
    /// The share of all rounds that are at this count.
    pub share: f64,
    /// The mean result of a bet of one, and its mean square.
    pub edge: f64,
    pub mean_square: f64,
}

#[derive(Debug, Clone, PartialEq)]
pub struct EdgeByCount {
    /// The counts that arose, from the lowest up.
    pub(super) counts: Vec<CountStats>,
    /// The variance of two boxes over that of one. It is more than two, since the boxes share the
    /// dealer's hand.
    pub(super) two_box_variance_ratio: f64,
    pub(super) others: OtherSeats,
    /// The time that a wonger spends away from the felt, on the scale of the counts' shares.
    pub(super) idle_share: f64,
    pub(super) paths: CountPaths,
}

impl EdgeByCount {
    pub const DEFAULT_ROUNDS: u64 = 12_000_000;

    /// Measures a game and a way of playing it. The strategy's own ramp plays no part.
    ///
    /// It plays `rounds` on one box, and a tenth as many on two to see how those vary together. It
    /// fails if the exact engine cannot solve the game.
    pub fn measure(
        rules: Rules,
        strategy: &Strategy,
        seed: Seed,
        rounds: u64,
    ) -> Result<Self, UnplayableError> {
        let one_box = play_flat_bets(rules, strategy, Boxes::ONE, seed, rounds)?;
        let two_boxes = play_flat_bets(rules, strategy, Boxes::TWO, seed, rounds / 10)?;

        let counts = one_box.by_count().map(|at| CountStats {
            count: at.count,
            share: at.share,
            edge: at.ev.mean,
            mean_square: at.mean_square,
        });
        Ok(Self {
            counts: counts.collect(),
            two_box_variance_ratio: (two_boxes.round_stats().sd / one_box.round_stats().sd).powi(2),
            others: strategy.others,
            idle_share: 0.0,
            paths: CountPaths::record(&rules, strategy, seed),
        })
    }

    /// The game as a player meets it who joins and leaves at these counts, or with `None` stays throughout.
    #[must_use]
    pub fn with_wonging(&self, wonging: Option<Wonging>) -> Self {
        let mut edges = self.clone();
        let Some(wonging) = wonging else {
            return edges;
        };

        let spent = self.paths.time_spent(wonging);
        for at in &mut edges.counts {
            at.share *= spent.seated_shares.get(&at.count).unwrap_or(&0.0);
        }
        edges.counts.retain(|at| at.share > 0.0);
        edges.idle_share = spent.idle_share;
        edges
    }

    /// The edge at a count, or `None` if the count is too rare to measure.
    pub fn edge(&self, count: i32) -> Option<f64> {
        let at = self.reliable_counts().find(|at| at.count == count)?;
        Some(at.edge)
    }

    fn reliable_counts(&self) -> impl Iterator<Item = &CountStats> {
        self.counts
            .iter()
            .filter(|at| at.share >= MIN_RELIABLE_SHARE)
    }

    /// The lowest count at which the player has the edge, or else the commonest count.
    pub fn first_winning_count(&self) -> i32 {
        if let Some(at) = self.reliable_counts().find(|at| at.edge > 0.0) {
            return at.count;
        }
        let commonest = self
            .counts
            .iter()
            .max_by(|a, b| a.share.total_cmp(&b.share));
        commonest.map_or(0, |at| at.count)
    }

    /// How many rounds are dealt at a count, relative to other counts. With more hands on the
    /// table, the cards at that count last for fewer rounds.
    pub(super) fn rounds_at(&self, at: &CountStats, boxes: Boxes) -> f64 {
        at.share / self.hands_with_dealer(boxes)
    }

    /// The rounds in which a wonger is not seated, on the same scale.
    pub(super) fn idle_rounds(&self) -> f64 {
        self.idle_share / self.hands_with_dealer(Boxes::NONE)
    }

    fn hands_with_dealer(&self, boxes: Boxes) -> f64 {
        (1 + usize::from(boxes.get()) + self.others.count_beside(boxes)) as f64
    }

    /// The mean result of a bet of one chip on each of `boxes`, and its mean square.
    pub(super) fn moments(&self, at: &CountStats, boxes: Boxes) -> (f64, f64) {
        let mean = f64::from(boxes.get()) * at.edge;
        (mean, self.variance_ratio(boxes) * at.mean_square)
    }

    /// The average first bet on all boxes together, over the rounds that have one.
    pub fn average_bet(&self, ramp: &Ramp, unit: Money, limits: Limits) -> f64 {
        let mut rounds_played = 0.0;
        let mut chips = 0.0;
        for at in &self.counts {
            let bet = ramp.in_chips(at.count, unit, limits);
            if bet.boxes != Boxes::NONE {
                let rounds = self.rounds_at(at, bet.boxes);
                rounds_played += rounds;
                chips += rounds * bet.total().as_chips();
            }
        }
        chips / rounds_played.max(f64::MIN_POSITIVE)
    }

    /// The EV and the standard deviation of a round in chips, for a ramp whose bets are kept within the
    /// table's limits.
    pub fn evaluate_ramp(&self, ramp: &Ramp, unit: Money, limits: Limits) -> RoundStats {
        let mut total_rounds = self.idle_rounds();
        let mut won = 0.0;
        let mut squares = 0.0;
        for at in &self.counts {
            let Bet { amount, boxes } = ramp.in_chips(at.count, unit, limits);
            let chips = amount.as_chips();
            let rounds = self.rounds_at(at, boxes);
            let (mean, mean_square) = self.moments(at, boxes);

            total_rounds += rounds;
            won += rounds * chips * mean;
            squares += rounds * chips * chips * mean_square;
        }

        let ev = won / total_rounds;
        let variance = squares / total_rounds - ev.powi(2);
        RoundStats {
            ev,
            sd: variance.max(0.0).sqrt(),
        }
    }

    /// The variance of a round on these boxes, over that of a round on one.
    fn variance_ratio(&self, boxes: Boxes) -> f64 {
        match boxes {
            Boxes::NONE => 0.0,
            Boxes::ONE => 1.0,
            _ => self.two_box_variance_ratio,
        }
    }
}

/// Simulates a counter who always bets one unit on each of `boxes`.
fn play_flat_bets(
    rules: Rules,
    strategy: &Strategy,
    boxes: Boxes,
    seed: Seed,
    rounds: u64,
) -> Result<Results, UnplayableError> {
    let strategy = Strategy {
        ramp: Ramp::flat(Units::nearest(1.0, boxes)),
        ..strategy.clone()
    };
    let simulation = Simulation::new(rules, vec![Method::Count], strategy, seed, Luck::TakenOut)?;
    Ok(simulation.run(rounds).remove(0))
}
