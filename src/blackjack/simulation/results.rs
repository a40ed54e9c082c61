//! What a strategy earned, in all and at each count. Amounts are in units of the ramp.

use super::RoundStats;
use super::luck::RoundResult;
use super::statistics::{Estimate, RoundSums, ShoeSums};
use crate::blackjack::counting::{CountBy, Units};

/// Running counts further from 0 than this share a bin with it.
const MAX_RUNNING_COUNT: i32 = 63;
/// The same limit for true counts. It is lower because true counts far from 0 are rare.
pub const MAX_TRUE_COUNT: i32 = 15;
/// A bin for each count, padded to a power of two so that an index is masked and not checked.
const BINS: usize = 2 * MAX_RUNNING_COUNT as usize + 2;

/// The rounds at one count, as if one unit had been bet on each box.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
struct CountBin {
    sums: RoundSums,
    /// The boxes played less the rounds dealt. Sitting out makes it negative.
    extra_boxes: i64,
    /// The luck that has been taken out.
    luck: f64,
    /// The sum of the squares of each round's result less its luck.
    squares_without_luck: f64,
}

impl CountBin {
    fn merge(&mut self, other: &Self) {
        self.sums.merge(other.sums);
        self.extra_boxes += other.extra_boxes;
        self.luck += other.luck;
        self.squares_without_luck += other.squares_without_luck;
    }

    fn boxes(&self) -> i64 {
        self.sums.rounds as i64 + self.extra_boxes
    }

    fn win_per_box(&self, luck_is_removed: bool) -> Estimate {
        let rounds = self.sums.rounds as f64;
        let won = self.sums.won() - self.luck;
        let squares = if luck_is_removed {
            self.squares_without_luck
        } else {
            rounds * self.sums.mean_square()
        };
        let error_of_total = (squares - won * won / rounds).max(0.0).sqrt();

        let boxes = self.boxes().max(1) as f64;
        Estimate {
            mean: won / boxes,
            standard_error: error_of_total / boxes,
        }
    }
}

/// What a bet of one unit made at one count.
#[derive(Debug, Clone, Copy)]
pub struct CountResult {
    pub count: i32,
    pub rounds: u64,
    /// The share of all rounds that were at this count.
    pub share: f64,
    /// Whether any round was bet on.
    pub is_played: bool,
    /// The EV of one box.
    pub ev: Estimate,
    /// The standard deviation of a round.
    pub sd: f64,
    pub mean_square: f64,
}

/// The results of one method.
#[derive(Debug, Clone, PartialEq)]
pub struct Results {
    all_rounds: RoundSums,
    rounds_sat_out: u64,
    /// The count furthest from 0 that has a bin of its own.
    max_count: i32,
    bins: Box<[CountBin; BINS]>,
    /// The luck that has been taken out.
    luck: f64,
    won_without_luck: ShoeSums,
    /// Perfect play's bets times their exact edges.
    exact_ev: ShoeSums,
    /// The sum, over the shoes, of the square of this method's lead over the first method.
    squared_leads: f64,
}

/// The results of one method on one shoe.
#[derive(Debug, Clone, Copy)]
pub struct ShoeTotals {
    pub rounds: f64,
    /// This is known only if the run takes the luck out.
    pub won_without_luck: Option<f64>,
    /// This is known only for perfect play.
    pub exact_ev: Option<f64>,
    /// How much more the method won than the first method did.
    pub lead: f64,
}

impl Results {
    pub(super) fn new(count_by: CountBy) -> Self {
        let max_count = if count_by == CountBy::True {
            MAX_TRUE_COUNT
        } else {
            MAX_RUNNING_COUNT
        };
        Self {
            all_rounds: RoundSums::default(),
            rounds_sat_out: 0,
            max_count,
            bins: Box::new([CountBin::default(); BINS]),
            luck: 0.0,
            won_without_luck: ShoeSums::default(),
            exact_ev: ShoeSums::default(),
            squared_leads: 0.0,
        }
    }

    #[inline(always)]
    fn bin_mut(&mut self, count: i32) -> &mut CountBin {
        // `clamp` would add a check of its limits to every round.
        let count = count.max(-self.max_count).min(self.max_count);
        &mut self.bins[(count + MAX_RUNNING_COUNT) as usize % BINS]
    }

    /// Records a round on one box, with its luck left in. It won `tenths` of the bet.
    #[inline(always)]
    pub(super) fn record(&mut self, count: i32, bet: Units, tenths: i32) {
        self.all_rounds.add(i32::from(bet.halves()) * tenths);
        self.bin_mut(count).sums.add(2 * tenths);
    }

    /// Records a round on any number of boxes, and takes its luck out.
    #[inline(always)]
    pub(super) fn record_full(&mut self, count: i32, bet: Units, result: RoundResult) {
        let luck = f64::from(result.luck);
        self.record(count, bet, result.tenths);
        self.rounds_sat_out += u64::from(bet == Units::SIT_OUT);
        self.luck += bet.per_box() * luck;

        let bin = self.bin_mut(count);
        bin.extra_boxes += i64::from(bet.boxes().get()) - 1;
        bin.luck += luck;
        let bets_won = 0.1 * f64::from(result.tenths);
        bin.squares_without_luck += (bets_won - luck).powi(2);
    }

    pub(super) fn end_shoe(&mut self, shoe: ShoeTotals) {
        if let Some(won) = shoe.won_without_luck {
            self.won_without_luck.add(won, shoe.rounds);
        }
        if let Some(ev) = shoe.exact_ev {
            self.exact_ev.add(ev, shoe.rounds);
        }
        self.squared_leads += shoe.lead * shoe.lead;
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.all_rounds.merge(other.all_rounds);
        self.rounds_sat_out += other.rounds_sat_out;
        for (bin, other_bin) in self.bins.iter_mut().zip(other.bins.iter()) {
            bin.merge(other_bin);
        }
        self.luck += other.luck;
        self.won_without_luck.merge(other.won_without_luck);
        self.exact_ev.merge(other.exact_ev);
        self.squared_leads += other.squared_leads;
    }

    /// The winnings so far, less the luck that has been taken out.
    pub(super) fn won(&self) -> f64 {
        self.all_rounds.won() - self.luck
    }

    /// Whether the bins are true counts, and each has as many boxes as rounds.
    pub(super) fn is_one_box_by_true_count(&self) -> bool {
        self.max_count == MAX_TRUE_COUNT && self.bins.iter().all(|bin| bin.extra_boxes == 0)
    }

    /// The rounds dealt, played or not.
    pub const fn rounds(&self) -> u64 {
        self.all_rounds.rounds
    }

    /// The share of the rounds that had a bet.
    pub fn share_played(&self) -> f64 {
        1.0 - self.rounds_sat_out as f64 / self.all_rounds.divisor()
    }

    /// The EV of a round. The luck is left out of it if that was measured over enough shoes. Perfect
    /// play's then comes from the exact edges.
    pub fn ev(&self) -> Estimate {
        match self.exact_ev().or(self.won_without_luck.estimate()) {
            Some(estimate) if self.won_without_luck.has_enough_shoes() => estimate,
            _ => self.all_rounds.estimate(),
        }
    }

    /// The EV of a round, with the standard deviation of the real results.
    pub fn round_stats(&self) -> RoundStats {
        RoundStats {
            ev: self.ev().mean,
            sd: self.all_rounds.standard_deviation(),
        }
    }

    /// The results at each count that arose, from the lowest up. The two ends of the range include
    /// the counts beyond them.
    pub fn by_count(&self) -> impl Iterator<Item = CountResult> + Clone {
        let luck_is_removed = self.won_without_luck.estimate().is_some();
        (-MAX_RUNNING_COUNT..)
            .zip(self.bins.iter())
            .filter(|(_, bin)| bin.sums.rounds > 0)
            .map(move |(count, bin)| CountResult {
                count,
                rounds: bin.sums.rounds,
                share: bin.sums.rounds as f64 / self.rounds() as f64,
                is_played: bin.boxes() > 0,
                ev: bin.win_per_box(luck_is_removed),
                sd: bin.sums.standard_deviation(),
                mean_square: bin.sums.mean_square(),
            })
    }

    /// Perfect play's EV for a round, from the exact edge of each bet and of any insurance. Other
    /// methods have none.
    pub fn exact_ev(&self) -> Option<Estimate> {
        self.exact_ev.estimate()
    }

    /// How much more this wins a round than `first`, the first method of the same run.
    pub fn lead_over(&self, first: &Self) -> Estimate {
        Estimate {
            mean: self.ev().mean - first.ev().mean,
            standard_error: self.squared_leads.sqrt() / self.all_rounds.divisor(),
        }
    }
}
