//! What a strategy earned. Amounts are in units of the ramp.

use super::full_round::Played;
use super::{Bankroll, RoundStats};
use crate::blackjack::counting::{CountBy, Units};

/// A mean, and its standard error.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Estimate {
    pub mean: f64,
    pub error: f64,
}

/// The sums over some rounds, in twentieths. They are whole numbers, so that the order of adding cannot matter.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
struct Sums {
    rounds: u64,
    won: i64,
    squares: u64,
}

impl Sums {
    #[inline(always)]
    fn add(&mut self, twentieths: i32) {
        self.rounds += 1;
        self.won += i64::from(twentieths);
        self.squares += u64::from(twentieths.unsigned_abs().pow(2));
    }

    const fn merge(&mut self, other: Self) {
        (self.rounds, self.won, self.squares) = (
            self.rounds + other.rounds,
            self.won + other.won,
            self.squares + other.squares,
        );
    }

    fn won(&self) -> f64 {
        self.won as f64 / 20.0
    }

    fn square(&self) -> f64 {
        self.squares as f64 / 400.0 / self.rounds.max(1) as f64
    }

    fn deviation(&self) -> f64 {
        (self.square() - self.estimate().mean.powi(2))
            .max(0.0)
            .sqrt()
    }

    fn estimate(&self) -> Estimate {
        let (rounds, mean) = (
            self.rounds.max(1) as f64,
            self.won() / self.rounds.max(1) as f64,
        );
        Estimate {
            mean,
            error: ((self.square() - mean * mean).max(0.0) / rounds).sqrt(),
        }
    }
}

/// The sums of some figure over whole shoes. With the luck gone, the rounds of one shoe are far from independent.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
struct OverShoes([f64; 5]);

impl OverShoes {
    fn add(&mut self, figure: f64, rounds: f64) {
        self.merge(Self([
            figure,
            rounds,
            figure * figure,
            figure * rounds,
            rounds * rounds,
        ]));
    }

    fn merge(&mut self, other: Self) {
        self.0
            .iter_mut()
            .zip(other.0)
            .for_each(|(sum, more)| *sum += more);
    }

    /// Whether there are enough shoes, about 20, for their scatter to say how far out the figure may be.
    fn has_enough_shoes(self) -> bool {
        let [_, rounds, .., round_squares] = self.0;
        rounds * rounds >= 20.0 * round_squares
    }

    /// The figure for each round, if there have been any.
    fn estimate(self) -> Option<Estimate> {
        let [sum, rounds, squares, products, round_squares] = self.0;
        let mean = sum / rounds;
        (rounds > 0.0).then(|| Estimate {
            mean,
            error: (squares - 2.0 * mean * products + mean * mean * round_squares)
                .max(0.0)
                .sqrt()
                / rounds,
        })
    }
}

/// The furthest from 0 that counts are told apart. A true count is lumped sooner, being rare out there.
const WIDEST_COUNT: i32 = 63;
const WIDEST_TRUE_COUNT: i32 = 15;

/// The rounds at one count, as for a bet of one on each box.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
struct Bin {
    sums: Sums,
    /// How many more boxes were played than rounds, the luck that has been taken out, and the squares of what is left.
    extra_boxes: i64,
    luck: f64,
    steady_squares: f64,
}

/// What a bet of one made at one count.
#[derive(Debug, Clone, Copy)]
pub struct ByCount {
    pub count: i32,
    pub rounds: u64,
    pub share: f64,
    /// Whether any round was bet on.
    pub is_played: bool,
    pub win: Estimate,
    pub sd: f64,
    pub square: f64,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Results {
    all: Sums,
    sat_out: u64,
    widest: i32,
    bins: Box<[Bin; 2 * WIDEST_COUNT as usize + 2]>,
    /// The luck that has been taken out, and the winnings without it.
    luck: f64,
    steady: OverShoes,
    /// Perfect play's bets times their exact edges.
    foreseen: OverShoes,
    /// The sum, over the shoes, of the squares of what this strategy won more than the first.
    squared_leads: f64,
}

/// What one shoe came to.
#[derive(Debug, Clone, Copy)]
pub(super) struct ShoeTotals {
    pub rounds: f64,
    pub steady: Option<f64>,
    pub foreseen: Option<f64>,
    pub lead: f64,
}

impl Results {
    pub(super) fn new(by: CountBy) -> Self {
        let (widest, none) = (
            if by == CountBy::True {
                WIDEST_TRUE_COUNT
            } else {
                WIDEST_COUNT
            },
            OverShoes::default(),
        );
        let bins = Box::new([Bin::default(); _]);
        Self {
            all: Sums::default(),
            sat_out: 0,
            widest,
            bins,
            luck: 0.0,
            steady: none,
            foreseen: none,
            squared_leads: 0.0,
        }
    }

    #[inline(always)]
    fn bin(&mut self, count: i32) -> &mut Bin {
        &mut self.bins[(count.max(-self.widest).min(self.widest) + WIDEST_COUNT) as usize % 128]
    }

    /// Records a round on one box, with its luck left in.
    #[inline(always)]
    pub(super) fn record(&mut self, count: i32, bet: Units, tenths: i32) {
        self.all.add(i32::from(bet.halves()) * tenths);
        self.bin(count).sums.add(2 * tenths);
    }

    #[inline(always)]
    pub(super) fn record_full(&mut self, count: i32, bet: Units, Played { tenths, luck }: Played) {
        self.record(count, bet, tenths);
        self.sat_out += u64::from(bet == Units::OUT);
        self.luck += bet.each() * f64::from(luck);
        let bin = self.bin(count);
        bin.extra_boxes += i64::from(bet.boxes().get()) - 1;
        bin.luck += f64::from(luck);
        bin.steady_squares += (0.1 * f64::from(tenths) - f64::from(luck)).powi(2);
    }

    /// The winnings so far, less the luck that has been taken out.
    pub(super) fn won(&self) -> f64 {
        self.all.won() - self.luck
    }

    pub(super) fn end_shoe(
        &mut self,
        ShoeTotals {
            rounds,
            steady,
            foreseen,
            lead,
        }: ShoeTotals,
    ) {
        steady
            .into_iter()
            .for_each(|won| self.steady.add(won, rounds));
        foreseen
            .into_iter()
            .for_each(|won| self.foreseen.add(won, rounds));
        self.squared_leads += lead * lead;
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.all.merge(other.all);
        for (bin, more) in self.bins.iter_mut().zip(other.bins.iter()) {
            bin.sums.merge(more.sums);
            bin.extra_boxes += more.extra_boxes;
            (bin.luck, bin.steady_squares) = (
                bin.luck + more.luck,
                bin.steady_squares + more.steady_squares,
            );
        }
        self.steady.merge(other.steady);
        self.foreseen.merge(other.foreseen);
        self.sat_out += other.sat_out;
        (self.luck, self.squared_leads) = (
            self.luck + other.luck,
            self.squared_leads + other.squared_leads,
        );
    }

    /// The rounds dealt, played or not.
    pub const fn rounds(&self) -> u64 {
        self.all.rounds
    }

    /// The share of them with a bet.
    pub fn played(&self) -> f64 {
        1.0 - self.sat_out as f64 / self.rounds().max(1) as f64
    }

    /// What a round wins.
    pub fn win(&self) -> Estimate {
        self.steady
            .estimate()
            .filter(|_| self.steady.has_enough_shoes())
            .unwrap_or_else(|| self.all.estimate())
    }

    /// That, with the deviation of real results.
    pub fn outlook(&self) -> RoundStats {
        RoundStats {
            ev: self.win().mean,
            sd: self.all.deviation(),
        }
    }

    /// The counts that arose; the lowest and highest take in those beyond them.
    pub fn by_count(&self) -> impl Iterator<Item = ByCount> + Clone {
        let is_steady = self.steady.estimate().is_some();
        (-WIDEST_COUNT..)
            .zip(self.bins.iter())
            .filter(|(_, bin)| bin.sums.rounds > 0)
            .map(move |(count, bin)| {
                let (rounds, boxes) = (
                    bin.sums.rounds as f64,
                    bin.sums.rounds as i64 + bin.extra_boxes,
                );
                let won = bin.sums.won() - bin.luck;
                let squares = if is_steady {
                    bin.steady_squares
                } else {
                    rounds * bin.sums.square()
                };
                let [mean, error] = [won, (squares - won * won / rounds).max(0.0).sqrt()]
                    .map(|sum| sum / boxes.max(1) as f64);
                let (share, win, sd) = (
                    rounds / self.rounds() as f64,
                    Estimate { mean, error },
                    bin.sums.deviation(),
                );
                ByCount {
                    count,
                    rounds: bin.sums.rounds,
                    share,
                    is_played: boxes > 0,
                    win,
                    sd,
                    square: bin.sums.square(),
                }
            })
    }

    /// Perfect play's average win by each round's known edge and the known worth of its insurance.
    pub fn foreseen(&self) -> Option<Estimate> {
        self.foreseen.estimate()
    }

    /// What this wins a round more than `first` did on the same shoes.
    pub fn lead_over(&self, first: &Self) -> Estimate {
        Estimate {
            mean: self.win().mean - first.win().mean,
            error: self.squared_leads.sqrt() / self.rounds().max(1) as f64,
        }
    }

    /// The Kelly bet at each true count from 0, from 1 up to `spread`. A line through the results smooths their noise.
    pub fn kelly_bets(&self, bankroll: Bankroll, spread: u8) -> Option<Vec<u8>> {
        /// The fewest rounds at counts of 0 and up that can place the line.
        const ENOUGH: f64 = 500_000.0;
        let points = self.by_count().filter(|at| at.count >= 0);
        let rounds: f64 = points.clone().map(|at| at.rounds as f64).sum();
        let mean = |figure: &dyn Fn(f64, ByCount) -> f64| {
            points
                .clone()
                .map(|at| at.rounds as f64 * figure(at.count.into(), at))
                .sum::<f64>()
                / rounds
        };
        let (middle, level, variance) = (
            mean(&|count, _| count),
            mean(&|_, at| at.win.mean),
            mean(&|_, at| at.sd.powi(2)),
        );
        let slope = mean(&|count, at| (count - middle) * at.win.mean)
            / mean(&|count, _| (count - middle).powi(2));
        let is_plain =
            self.widest == WIDEST_TRUE_COUNT && self.bins.iter().all(|bin| bin.extra_boxes == 0);
        if !is_plain || rounds < ENOUGH || slope.is_nan() || slope <= 0.0 {
            return None;
        }
        let kelly = |count: i32| {
            (bankroll.get() * (level + slope * (f64::from(count) - middle)) / variance)
                .round()
                .clamp(1.0, spread.max(1).into()) as u8
        };
        // The first bet is also that of every losing count.
        let mut bets: Vec<u8> = [1]
            .into_iter()
            .chain((1..=WIDEST_TRUE_COUNT).map(kelly))
            .collect();
        let last = bets[bets.len() - 1];
        bets.truncate(1 + bets.iter().take_while(|&&bet| bet < last).count());
        Some(bets)
    }
}
