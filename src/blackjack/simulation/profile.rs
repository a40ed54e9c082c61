//! One simulation, kept by count, from which any ramp is priced at once.

use super::{Bankroll, Luck, Method, Outlook, Risk, Simulation, Strategy};
use crate::blackjack::counting::{Ramp, Units};
use crate::blackjack::exact::Unplayable;
use crate::blackjack::{Bet, Boxes, Limits, Money, OtherSeats, Rules};
use crate::random::Seed;

/// The rounds that are played on one box. A tenth as many on two tell how those vary together.
const ROUNDS: u64 = if cfg!(test) { 1_000_000 } else { 12_000_000 };
/// The least share of the rounds at which a count's edge is trusted to set a bet.
const TRUSTED: f64 = 0.001;
/// The edge below which a player who sits rounds out does so.
const POOR_EDGE: f64 = -0.01;

#[derive(Debug, Clone, Copy, PartialEq)]
struct AtCount {
    count: i32,
    share: f64,
    /// The mean result of a bet of one, and its mean square.
    edge: f64,
    square: f64,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Profile {
    counts: Vec<AtCount>,
    /// The mean square of two boxes, over that of one. It is more than two, since they share the dealer's hand.
    two_boxes: f64,
    others: OtherSeats,
}

/// What a proposed ramp must keep to.
#[derive(Debug, Clone, Copy)]
pub struct Wish {
    pub bankroll: Bankroll,
    pub limits: Limits,
    pub risk: Risk,
    pub sits_out: bool,
}

impl Profile {
    pub const UNBEATABLE: &str = "No ramp within these limits beats this game.";

    /// Measures a game and a way of playing it. The strategy's own ramp plays no part.
    pub fn measure(rules: Rules, strategy: &Strategy, seed: Seed) -> Result<Self, Unplayable> {
        let flat = |boxes, rounds| {
            let strategy = Strategy { ramp: Ramp::flat(Units::nearest(1.0, boxes)), ..strategy.clone() };
            Ok(Simulation::new(rules, vec![Method::Count], strategy, seed, Luck::TakenOut)?.run(rounds).remove(0))
        };
        let (one, two) = (flat(Boxes::ONE, ROUNDS)?, flat(Boxes::TWO, ROUNDS / 10)?);
        let counts =
            one.by_count().map(|at| AtCount { count: at.count, share: at.share, edge: at.win.mean, square: at.square });
        Ok(Self {
            counts: counts.collect(),
            two_boxes: (two.outlook().sd / one.outlook().sd).powi(2),
            others: strategy.others,
        })
    }

    /// The edge at a count, if that comes often enough to say.
    pub fn edge(&self, count: i32) -> Option<f64> {
        self.trusted().find(|at| at.count == count).map(|at| at.edge)
    }

    fn trusted(&self) -> impl Iterator<Item = &AtCount> + Clone {
        self.counts.iter().filter(|at| at.share >= TRUSTED)
    }

    /// The lowest count at which the player is ahead, or else the commonest.
    pub fn turning_count(&self) -> i32 {
        let commonest = || self.counts.iter().max_by(|a, b| a.share.total_cmp(&b.share));
        self.trusted().find(|at| at.edge > 0.0).or_else(commonest).map_or(0, |at| at.count)
    }

    /// What a round makes, in chips, for one who bets so at each count.
    pub fn price(&self, bet_at: impl Fn(i32) -> Bet) -> Outlook {
        let [rounds, won, squares] = self.counts.iter().fold([0.0; 3], |[rounds, won, squares], at| {
            let Bet { amount, boxes } = bet_at(at.count);
            // More hands use a count's cards up in fewer rounds.
            let weight = at.share / (1 + usize::from(boxes.get()) + self.others.beside(boxes)) as f64;
            let (amount, square) =
                (amount.as_chips(), [0.0, 1.0, self.two_boxes][usize::from(boxes.get())] * at.square);
            [
                rounds + weight,
                won + weight * amount * f64::from(boxes.get()) * at.edge,
                squares + weight * amount * amount * square,
            ]
        });
        Outlook { ev: won / rounds, sd: (squares / rounds - (won / rounds).powi(2)).max(0.0).sqrt() }
    }

    pub fn price_ramp(&self, ramp: &Ramp, unit: Money, limits: Limits) -> Outlook {
        self.price(|count| ramp.in_chips(count, unit, limits))
    }

    /// What to say of a proposed ramp that is not all that was wished for.
    pub fn remark(&self, ramp: &Ramp, Wish { bankroll, limits, risk, .. }: Wish) -> Option<&'static str> {
        let ruin = self.price_ramp(ramp, limits.least(), limits).risk_of_ruin(bankroll);
        let is_capped = ramp.largest() == f64::from(Units::MOST) && limits.least() * Units::MOST.into() < limits.most();
        if 100.0 * ruin > risk.get() {
            Some("No ramp keeps to that risk with this bankroll. This one is the safest.")
        } else {
            is_capped.then_some("A ramp stops at 100 of the smallest bet. Raise that to bet more.")
        }
    }

    /// The ramp that wins most within the risk, or failing that the safest, in whole units of the smallest bet.
    /// Its bets are in proportion to the edge over the variance. There is none for a game that no ramp beats.
    pub fn propose(&self, Wish { bankroll, limits, risk, sits_out }: Wish) -> Option<Ramp> {
        let most = (limits.most().as_chips() / limits.least().as_chips()).floor();
        let (lowest, highest) = (self.trusted().next()?.count, self.trusted().last()?.count);
        let ramp = |scale: f64| {
            let bets = (lowest..=highest).scan(Units::OUT, |bet, count| {
                let wanted = match self.trusted().find(|at| at.count == count) {
                    Some(at) if !sits_out || at.edge >= POOR_EDGE => {
                        (scale * at.edge / at.square).round().clamp(1.0, most)
                    }
                    _ => 0.0,
                };
                // Noise must not make a bet fall as the count rises.
                *bet = Units::nearest(wanted, Boxes::ONE).max(*bet);
                Some(*bet)
            });
            Ramp::trimmed(lowest, &Vec::from_iter(bets))
        };
        let priced = (0..200)
            .filter_map(|step| ramp(10.0 * 1.05_f64.powi(step)))
            .map(|ramp| (self.price_ramp(&ramp, limits.least(), limits), ramp));
        let merit = |outlook: &Outlook| match outlook.risk_of_ruin(bankroll) {
            ruin if 100.0 * ruin <= risk.get() => outlook.ev,
            ruin => -ruin,
        };
        priced
            .filter(|(outlook, _)| outlook.ev > 0.0)
            .max_by(|a, b| merit(&a.0).total_cmp(&merit(&b.0)))
            .map(|(_, ramp)| ramp)
    }
}
