//! The statistics that opponents of a style have in a given game.
//!
//! A style is held as a departure from the equilibrium: the ratio of its odds of doing something to the
//! equilibrium's odds. So a tight player is tight at a table of any size, and with stacks of any depth.

use serde::{Deserialize, Serialize};

use super::{Position, Stat, TrackerStats};
use crate::poker::Style;
use crate::setting::Choice;

/// What a tracker shows for a player at six seats and 100 big blinds, in percent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct SixMaxFigures {
    vpip: u8,
    pfr: u8,
    three_bet: u8,
    fold_to_three_bet: u8,
}

impl SixMaxFigures {
    /// The solver's own figures, rounded.
    const BALANCED: Self = Self::new(23, 19, 10, 58);

    // These are typical of the styles as players describe them, and were chosen by judgement.
    const TIGHT: Self = Self::new(15, 12, 5, 62);
    const STATION: Self = Self::new(45, 8, 3, 20);
    const AGGRESSIVE: Self = Self::new(30, 23, 13, 50);

    const fn new(vpip: u8, pfr: u8, three_bet: u8, fold_to_three_bet: u8) -> Self {
        Self {
            vpip,
            pfr,
            three_bet,
            fold_to_three_bet,
        }
    }

    fn odds_ratio(self, stat: Stat, equilibrium: &TrackerStats) -> Option<f64> {
        let balanced_odds = odds(Self::BALANCED.rate(stat)?);
        let ratio = odds(self.rate(stat)?) / balanced_odds;

        // A full table, a heavy rake and large raises all make the solver tighter. Loose players pay
        // only half as much heed to them.
        let tightening = balanced_odds / odds(equilibrium.rate(stat)?);
        let is_loose = self.vpip > Self::BALANCED.vpip;
        if is_loose && matches!(stat, Stat::Vpip | Stat::Pfr) && tightening > 1.0 {
            Some(ratio * tightening.sqrt())
        } else {
            Some(ratio)
        }
    }

    /// Returns `None` for limps, which follow from the gap between VPIP and PFR.
    fn rate(self, stat: Stat) -> Option<f64> {
        let percent = match stat {
            Stat::Vpip => self.vpip,
            Stat::Pfr => self.pfr,
            Stat::ThreeBet => self.three_bet,
            Stat::FoldToThreeBet => self.fold_to_three_bet,
            Stat::Limp => return None,
        };
        Some(f64::from(percent) / 100.0)
    }
}

/// A pool is taken to have played the equilibrium on this many chances, besides those that were seen. So
/// a small sample says little. It was chosen by judgement.
const PRIOR_CHANCES: f64 = 200.0;

/// Rates are kept this far from 0 and 1, so that they have odds.
const MIN_RATE: f64 = 1e-4;

/// How the other seats play, when that is not by the equilibrium.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct OpponentModel {
    pub style: Style,
    figures: Figures,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
enum Figures {
    AtSixMax(SixMaxFigures),
    Observed(Box<TrackerStats>),
}

impl OpponentModel {
    /// The model of a style. Only [`Style::Pool`] makes use of the `pool`.
    pub fn new(style: Style, pool: &TrackerStats) -> Self {
        let figures = match style {
            Style::Tight => Figures::AtSixMax(SixMaxFigures::TIGHT),
            Style::Station => Figures::AtSixMax(SixMaxFigures::STATION),
            Style::Aggressive => Figures::AtSixMax(SixMaxFigures::AGGRESSIVE),
            Style::Pool => Figures::Observed(Box::new(pool.clone())),
        };
        Self { style, figures }
    }

    /// How many times the equilibrium's odds these opponents have of doing something, in a game whose
    /// equilibrium has these statistics.
    pub fn odds_ratio(&self, stat: Stat, equilibrium: &TrackerStats) -> f64 {
        let ratio = match &self.figures {
            Figures::AtSixMax(figures) => figures.odds_ratio(stat, equilibrium),
            Figures::Observed(pool) => odds_ratio_of_pool(stat, pool, equilibrium),
        };
        ratio.unwrap_or(1.0)
    }

    /// The rate that these opponents have in such a game, unless it has no chance for the statistic.
    pub fn rate(&self, stat: Stat, equilibrium: &TrackerStats) -> Option<f64> {
        let ratio = self.odds_ratio(stat, equilibrium);
        Some(with_odds_times(equilibrium.rate(stat)?, ratio))
    }
}

/// Compares a pool with how the equilibrium would have played in the same positions. Returns `None` if
/// the pool has had no chance in any of the game's positions.
fn odds_ratio_of_pool(stat: Stat, pool: &TrackerStats, equilibrium: &TrackerStats) -> Option<f64> {
    let mut chances = 0.0;
    let mut times = 0.0;
    let mut expected_times = 0.0;
    for position in Position::all() {
        if let Some(balanced_rate) = equilibrium.tally_at(position, stat).rate() {
            let tally = pool.tally_at(position, stat);
            chances += tally.chances as f64;
            times += tally.times as f64;
            expected_times += balanced_rate * tally.chances as f64;
        }
    }
    if chances == 0.0 {
        return None;
    }

    let balanced = expected_times / chances;
    let theirs = (times + PRIOR_CHANCES * balanced) / (chances + PRIOR_CHANCES);
    Some(odds(theirs) / odds(balanced))
}

pub fn odds(rate: f64) -> f64 {
    let rate = rate.clamp(MIN_RATE, 1.0 - MIN_RATE);
    rate / (1.0 - rate)
}

/// The rate whose odds are `ratio` times those of `rate`.
pub fn with_odds_times(rate: f64, ratio: f64) -> f64 {
    ratio * rate / (ratio * rate + 1.0 - rate)
}
