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
        [
            "win on points",
            "dealer busts",
            "loss on points",
            "player busts",
            "tie",
        ][self as usize]
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Shares([f64; 5]);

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

    pub fn net(&self) -> f64 {
        self.win() - self.loss()
    }
}

keywords!(Measure as "the measure" { Win = "win", Loss = "loss", Tie = "tie", Net = "net" });

impl Measure {
    pub fn of(self, shares: &Shares) -> f64 {
        match self {
            Self::Win => shares.win(),
            Self::Loss => shares.loss(),
            Self::Tie => shares.tie(),
            Self::Net => shares.net(),
        }
    }

    /// The first entry with the fewest losses, or the most of anything else, and that figure.
    pub fn best<T>(self, entries: impl Iterator<Item = (T, Shares)>) -> Option<(T, f64)> {
        let sign = if self == Self::Loss { -1.0 } else { 1.0 };
        let best = Action::best_of(entries.map(|(entry, shares)| (entry, sign * self.of(&shares))));
        best.map(|(entry, merit)| (entry, sign * merit))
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
pub struct Tally(pub(super) [u64; 5]);

impl Tally {
    /// How many standard errors make a 95% margin.
    const CONFIDENCE: f64 = 1.96;

    pub fn rounds(&self) -> u64 {
        self.0.iter().sum()
    }

    pub fn shares(&self) -> Shares {
        Shares(
            self.0
                .map(|count| count as f64 / self.rounds().max(1) as f64),
        )
    }

    /// The widest 95% margin of error among the shares of wins, losses and ties.
    pub fn margin(&self) -> f64 {
        let shares = self.shares();
        let variance = [shares.win(), shares.loss(), shares.tie()]
            .map(|share| share * (1.0 - share))
            .into_iter()
            .fold(0.0, f64::max);
        self.margin_for(variance)
    }

    /// The 95% margin of error of wins less losses.
    pub fn net_margin(&self) -> f64 {
        let shares = self.shares();
        self.margin_for(1.0 - shares.tie() - shares.net().powi(2))
    }

    fn margin_for(&self, variance: f64) -> f64 {
        // With no spread seen yet, nothing is known.
        if variance > 0.0 && self.rounds() > 0 {
            Self::CONFIDENCE * (variance / self.rounds() as f64).sqrt()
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
