//! One simulation, kept by count, from which any ramp is priced at once.

use super::{Luck, Method, RoundStats, Simulation, Strategy};
use crate::blackjack::counting::{Ramp, Units};
use crate::blackjack::exact::Unplayable;
use crate::blackjack::{Bet, Boxes, Limits, Money, OtherSeats, Rules};
use crate::random::Seed;

/// The least share of the rounds at which a count's edge is trusted enough to show.
const TRUSTED: f64 = 0.001;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct AtCount {
    pub count: i32,
    pub share: f64,
    /// The mean result of a bet of one, and its mean square.
    pub edge: f64,
    pub square: f64,
}

#[derive(Debug, Clone, PartialEq)]
pub struct EdgeByCount {
    /// The counts that came, from the lowest up.
    pub(super) counts: Vec<AtCount>,
    /// The mean square of two boxes, over that of one. It is more than two, since they share the dealer's hand.
    pub(super) two_boxes: f64,
    pub(super) others: OtherSeats,
}

impl EdgeByCount {
    pub const USUAL_ROUNDS: u64 = 12_000_000;

    /// Measures a game and a way of playing it. The strategy's own ramp plays no part.
    /// The `rounds` are played on one box, and a tenth as many on two tell how those vary together.
    pub fn measure(
        rules: Rules,
        strategy: &Strategy,
        seed: Seed,
        rounds: u64,
    ) -> Result<Self, Unplayable> {
        let flat = |boxes, rounds| {
            let strategy = Strategy {
                ramp: Ramp::flat(Units::nearest(1.0, boxes)),
                ..strategy.clone()
            };
            Ok(
                Simulation::new(rules, vec![Method::Count], strategy, seed, Luck::TakenOut)?
                    .run(rounds)
                    .remove(0),
            )
        };
        let one = flat(Boxes::ONE, rounds)?;
        let two = flat(Boxes::TWO, rounds / 10)?;
        let counts = one.by_count().map(|at| AtCount {
            count: at.count,
            share: at.share,
            edge: at.win.mean,
            square: at.square,
        });
        Ok(Self {
            counts: counts.collect(),
            two_boxes: (two.outlook().sd / one.outlook().sd).powi(2),
            others: strategy.others,
        })
    }

    /// The edge at a count, if that comes often enough to say.
    pub fn edge(&self, count: i32) -> Option<f64> {
        self.trusted()
            .find(|at| at.count == count)
            .map(|at| at.edge)
    }

    fn trusted(&self) -> impl Iterator<Item = &AtCount> + Clone {
        self.counts.iter().filter(|at| at.share >= TRUSTED)
    }

    /// The lowest count at which the player is ahead, or else the commonest.
    pub fn turning_count(&self) -> i32 {
        let commonest = || {
            self.counts
                .iter()
                .max_by(|a, b| a.share.total_cmp(&b.share))
        };
        self.trusted()
            .find(|at| at.edge > 0.0)
            .or_else(commonest)
            .map_or(0, |at| at.count)
    }

    /// How many rounds are dealt at a count, relative to other counts. More hands use its cards up in fewer rounds.
    pub(super) fn rounds_at(&self, at: &AtCount, boxes: Boxes) -> f64 {
        let hands = 1 + usize::from(boxes.get()) + self.others.beside(boxes);
        at.share / hands as f64
    }

    /// What a round makes, in chips, for one who bets so at each count.
    pub fn price(&self, bet_at: impl Fn(i32) -> Bet) -> RoundStats {
        let [rounds, won, squares] =
            self.counts
                .iter()
                .fold([0.0; 3], |[rounds, won, squares], at| {
                    let Bet { amount, boxes } = bet_at(at.count);
                    let weight = self.rounds_at(at, boxes);
                    let (amount, square) = (
                        amount.as_chips(),
                        [0.0, 1.0, self.two_boxes][usize::from(boxes.get())] * at.square,
                    );
                    [
                        rounds + weight,
                        won + weight * amount * f64::from(boxes.get()) * at.edge,
                        squares + weight * amount * amount * square,
                    ]
                });
        RoundStats {
            ev: won / rounds,
            sd: (squares / rounds - (won / rounds).powi(2)).max(0.0).sqrt(),
        }
    }

    pub fn price_ramp(&self, ramp: &Ramp, unit: Money, limits: Limits) -> RoundStats {
        self.price(|count| ramp.in_chips(count, unit, limits))
    }
}
