//! The five ways that a round ends, counted and as shares.

use std::ops::{Add, Index, IndexMut};

use crate::blackjack::Action;
use crate::setting::keywords;

keywords!(Ending as "an ending" {
    WinPoints = "win_points",
    WinDealerBust = "win_dealer_bust",
    LossPoints = "loss_points",
    LossBust = "loss_bust",
    Tie = "tie",
});

impl Ending {
    pub const fn label(self) -> &'static str {
        match self {
            Self::WinPoints => "win on points",
            Self::WinDealerBust => "dealer busts",
            Self::LossPoints => "loss on points",
            Self::LossBust => "player busts",
            Self::Tie => "tie",
        }
    }
}

/// The number of kinds of [`Ending`].
const ENDINGS: usize = 5;

/// The share of the rounds that have each [`Ending`].
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Shares([f64; ENDINGS]);

impl Shares {
    pub fn win(&self) -> f64 {
        self[Ending::WinPoints] + self[Ending::WinDealerBust]
    }

    pub fn loss(&self) -> f64 {
        self[Ending::LossPoints] + self[Ending::LossBust]
    }

    pub fn tie(&self) -> f64 {
        self[Ending::Tie]
    }

    /// Wins less losses, which is the EV of a bet of one.
    pub fn net(&self) -> f64 {
        self.win() - self.loss()
    }
}

keywords!(Measure as "the measure" { Win = "win", Loss = "loss", Tie = "tie", Net = "net" });

impl Measure {
    pub fn value(self, shares: &Shares) -> f64 {
        match self {
            Self::Win => shares.win(),
            Self::Loss => shares.loss(),
            Self::Tie => shares.tie(),
            Self::Net => shares.net(),
        }
    }

    /// The best entry by this measure, and its value. The best has the fewest losses, or the most
    /// of anything else. Of equal entries, the first is chosen.
    pub fn best<T>(self, entries: impl Iterator<Item = (T, Shares)>) -> Option<(T, f64)> {
        let sign = if self == Self::Loss { -1.0 } else { 1.0 };
        let signed_values = entries.map(|(entry, shares)| (entry, sign * self.value(&shares)));
        let (entry, signed_value) = Action::best_of(signed_values)?;
        Some((entry, sign * signed_value))
    }
}

impl Index<Ending> for Shares {
    type Output = f64;

    fn index(&self, ending: Ending) -> &f64 {
        &self.0[ending as usize]
    }
}

impl IndexMut<Ending> for Shares {
    fn index_mut(&mut self, ending: Ending) -> &mut f64 {
        &mut self.0[ending as usize]
    }
}

/// How often each [`Ending`] came up.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally(pub(super) [u64; ENDINGS]);

impl Tally {
    /// How many standard errors make a 95% margin.
    const Z_SCORE_95: f64 = 1.96;

    pub fn rounds(&self) -> u64 {
        self.0.iter().sum()
    }

    pub fn shares(&self) -> Shares {
        let rounds = self.rounds().max(1) as f64;
        Shares(self.0.map(|count| count as f64 / rounds))
    }

    /// The widest 95% margin of error among the shares of wins, losses and ties.
    pub fn margin(&self) -> f64 {
        let shares = self.shares();
        let mut max_variance: f64 = 0.0;
        for share in [shares.win(), shares.loss(), shares.tie()] {
            max_variance = max_variance.max(share * (1.0 - share));
        }
        self.margin_for(max_variance)
    }

    /// The 95% margin of error of wins less losses.
    pub fn net_margin(&self) -> f64 {
        let shares = self.shares();
        self.margin_for(1.0 - shares.tie() - shares.net().powi(2))
    }

    /// The 95% margin of error of a mean, given the variance of one round. Until the rounds have
    /// shown some variance nothing is known, and the margin is 1.
    fn margin_for(&self, variance: f64) -> f64 {
        if variance > 0.0 && self.rounds() > 0 {
            Self::Z_SCORE_95 * (variance / self.rounds() as f64).sqrt()
        } else {
            1.0
        }
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] + other.0[index]))
    }
}
