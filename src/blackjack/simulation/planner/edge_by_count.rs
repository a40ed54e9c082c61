//! The edge at each count, measured once by simulation. From it, the EV and the standard deviation
//! of any ramp follow without simulating again.

use super::RoundStats;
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
        })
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
        let hands_with_dealer = 1 + usize::from(boxes.get()) + self.others.count_beside(boxes);
        at.share / hands_with_dealer as f64
    }

    /// The EV and the standard deviation of a round in chips, given the bet at each count.
    pub fn evaluate_bets(&self, bet_at: impl Fn(i32) -> Bet) -> RoundStats {
        let mut total_rounds = 0.0;
        let mut won = 0.0;
        let mut squares = 0.0;
        for at in &self.counts {
            let Bet { amount, boxes } = bet_at(at.count);
            let chips = amount.as_chips();
            let rounds = self.rounds_at(at, boxes);
            let mean_square = self.variance_ratio(boxes) * at.mean_square;

            total_rounds += rounds;
            won += rounds * chips * f64::from(boxes.get()) * at.edge;
            squares += rounds * chips * chips * mean_square;
        }

        let ev = won / total_rounds;
        let variance = squares / total_rounds - ev.powi(2);
        RoundStats {
            ev,
            sd: variance.max(0.0).sqrt(),
        }
    }

    /// The same as [`Self::evaluate_bets`], for a ramp whose bets are kept within the table's
    /// limits.
    pub fn evaluate_ramp(&self, ramp: &Ramp, unit: Money, limits: Limits) -> RoundStats {
        self.evaluate_bets(|count| ramp.in_chips(count, unit, limits))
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
