//! The standard pre-flop statistics of a poker tracker, for the player and for the solver.

use serde::{Deserialize, Serialize};

use crate::poker::{Action, Facing, Spot};
use crate::setting::keywords;
use crate::training::poker::Origin;

/// With fewer opportunities than this, a rate is mostly chance. It was chosen by judgement.
const MIN_OPPORTUNITIES: u32 = 20;

keywords! {
    /// One of the standard pre-flop statistics of a poker tracker.
    TrackerStat as "the habit" {
        /// VPIP: how often the player voluntarily puts money in the pot at their first turn.
        Vpip = "enters",
        /// PFR: how often the player makes a pre-flop raise at their first turn.
        Pfr = "raises",
        /// How often the player re-raises an open.
        ThreeBet = "3-bets",
        /// How often the player folds when their own open is re-raised.
        FoldToThreeBet = "folds to a 3-bet",
    }
}

impl TrackerStat {
    /// The actions that count towards the statistic, or `None` if this decision is no opportunity
    /// for it.
    pub(super) fn counted_actions(
        self,
        spot: Spot,
        is_first_turn: bool,
    ) -> Option<&'static [Action]> {
        let facing = spot.facing();
        let can_check = spot.line().betting.can_check(spot.seat());
        let has_opened = spot.first_to_enter() == Some(spot.seat()) && !spot.is_limped();

        match self {
            // The big blind's check is recorded as a call, but puts no money in.
            Self::Vpip if is_first_turn && can_check => Some(&[Action::Raise]),
            Self::Vpip if is_first_turn => Some(&[Action::Call, Action::Raise]),
            Self::Pfr if is_first_turn => Some(&[Action::Raise]),
            Self::ThreeBet if facing == Some(Facing::Open) => Some(&[Action::Raise]),
            Self::FoldToThreeBet if has_opened && facing == Some(Facing::ThreeBet) => {
                Some(&[Action::Fold])
            }
            _ => None,
        }
    }
}

/// The counts behind one tracker statistic, for the player and for the solver with the same cards
/// in the same spots.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct StatCounts {
    /// The number of opportunities to take the action.
    pub opportunities: u32,
    /// How many times the player took it.
    player_count: f64,
    /// How many times the solver would have taken it, on average.
    solver_count: f64,
}

impl StatCounts {
    pub(super) fn add(&mut self, counted: &[Action], chosen: Action, origin: &Origin) {
        self.opportunities += 1;
        if counted.contains(&chosen) {
            self.player_count += 1.0;
        }

        let solver_frequency: f64 = counted
            .iter()
            .map(|&action| f64::from(origin.solver_frequencies[action as usize]))
            .sum();
        self.solver_count += solver_frequency;
    }

    /// Whether there have been enough opportunities for the rate to mean something.
    pub const fn has_enough_evidence(self) -> bool {
        self.opportunities >= MIN_OPPORTUNITIES
    }

    /// The player's frequency and then the solver's, or `None` if there was no opportunity.
    pub fn frequencies(self) -> Option<[f64; 2]> {
        if self.opportunities == 0 {
            return None;
        }
        let opportunities = f64::from(self.opportunities);
        Some([
            self.player_count / opportunities,
            self.solver_count / opportunities,
        ])
    }
}
