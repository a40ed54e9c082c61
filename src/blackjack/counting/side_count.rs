//! A side count of aces, for the systems that give the ace no tag.
//!
//! An ace is worth as much as a ten before the deal, and little once a hand is being played. So such a
//! system counts the aces apart, and corrects only the count that it bets by.

use super::{Correlations, System};
use crate::blackjack::Value;
use crate::setting::keywords;

/// A full shoe has one ace in this many cards.
pub const CARDS_PER_ACE: u16 = 13;

keywords! {
    #[derive(Default)]
    SideCount as "the side count" { #[default] None = "none", Aces = "aces" }
}

impl SideCount {
    /// What each spare ace adds to a system's running count for bets, in halves of a point. It is 0 if no
    /// side count is kept.
    pub fn halves_per_ace(self, system: &System) -> i32 {
        if self == Self::Aces && system.allows_ace_side_count() {
            -system.halves(Value::TEN)
        } else {
            0
        }
    }

    /// A system's correlations with this side count, which changes only the one for betting.
    pub fn correlations(self, system: &System, removal_effects: &[(Value, f64)]) -> Correlations {
        let for_bets = self.betting_system(system).correlations(removal_effects);
        Correlations {
            betting: for_bets.betting,
            ..system.correlations(removal_effects)
        }
    }

    /// The tags that the bets go by, in effect.
    pub fn betting_system(self, system: &System) -> System {
        if self.halves_per_ace(system) == 0 {
            system.clone()
        } else {
            system.with_aces_as_tens()
        }
    }
}
