//! The player's history with one item.

use jiff::Timestamp;

use super::Item;
use super::memory::{Memory, Recall, days_between};
use crate::blackjack::{Move, Turn};
use crate::training::{Circumstances, Decision};

/// What has become of a mistake.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum State {
    Leaking,
    /// Recalled since, but not yet on a later day.
    Mending,
    Mended,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Lapse {
    at: Timestamp,
    /// The blackjack hand that it was made with.
    pub turn: Option<Turn>,
    pub state: State,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Standing {
    pub seen: u32,
    pub wrong: u32,
    /// In bets or big blinds.
    pub lost: f64,
    /// The latest mistake.
    pub lapse: Option<Lapse>,
    memory: Option<Memory>,
    /// Hands that have always come easily in play are not brought up for review.
    is_scheduled: bool,
}

impl Standing {
    /// Of an item never recalled, it is as likely as not.
    const CHANCE_UNKNOWN: f64 = 0.5;

    pub(super) fn add(&mut self, item: Item, decision: &Decision) {
        let Circumstances { at, drilled, .. } = decision.circumstances();
        self.seen += 1;
        let Some(recall) = recall(item, decision, self.wrong == 0) else { return };
        self.memory = Some(Memory::after(self.memory, recall, at));
        self.is_scheduled |= drilled || recall < Recall::Sure;
        if recall == Recall::Failed {
            self.wrong += 1;
            self.lost += decision.cost().unwrap_or(0.0);
            let turn = match decision {
                Decision::Blackjack(attempt, _) if matches!(attempt.chosen, Move::Play(_)) => {
                    Some(attempt.problem.position.turn)
                }
                _ => None,
            };
            self.lapse = Some(Lapse { at, turn, state: State::Leaking });
        } else if let Some(lapse) = &mut self.lapse {
            // If the clock has gone back since the mistake, its day starts over.
            lapse.at = lapse.at.min(at);
            let has_lasted = recall >= Recall::Sure && days_between(lapse.at, at) > 0.0;
            lapse.state = lapse.state.max(if has_lasted { State::Mended } else { State::Mending });
        }
    }

    pub fn state(&self) -> Option<State> {
        self.lapse.map(|lapse| lapse.state)
    }

    /// 0 if it is due, and none if it is not scheduled.
    pub fn days_until_due(&self, now: Timestamp) -> Option<u32> {
        self.memory.filter(|_| self.is_scheduled).map(|memory| memory.days_until_due(now))
    }

    pub fn chance_forgotten(&self, now: Timestamp) -> f64 {
        self.memory.map_or(Self::CHANCE_UNKNOWN, |memory| memory.chance_forgotten(now))
    }

    /// The average cost of the player's own mistakes, if they had any.
    pub fn usual_cost(&self) -> Option<f64> {
        (self.lost > 0.0).then(|| self.lost / f64::from(self.wrong))
    }
}

/// None for a right answer that was read off the hint.
fn recall(item: Item, decision: &Decision, is_unblemished: bool) -> Option<Recall> {
    let Circumstances { hinted, took, .. } = decision.circumstances();
    if !decision.is_right() {
        Some(Recall::Failed)
    } else if hinted {
        None
    } else if !decision.is_as_taught() || took.is_none_or(|took| took > item.patience()) {
        Some(Recall::Shaky)
    } else if is_unblemished && took <= Some(item.patience() / 2) {
        Some(Recall::Fluent)
    } else {
        Some(Recall::Sure)
    }
}
