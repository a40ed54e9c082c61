//! The player's history with one item.

use jiff::Timestamp;

use super::days_between;
use super::memory::{Memory, Recall};
use crate::blackjack::{HandInPlay, Move};
use crate::training::blackjack::{Attempt, CountAdvice, Question};
use crate::training::coach::{CurrentGames, Item};
use crate::training::{Activity, Circumstances, Decision};

/// What has become of a mistake.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub enum LeakState {
    Leaking,
    /// Recalled since, but not yet on a later day.
    Mending,
    Mended,
}

#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Lapse {
    at: Timestamp,
    /// The blackjack hand that it was made with.
    pub turn: Option<HandInPlay>,
    pub state: LeakState,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct ItemHistory {
    pub seen: u32,
    pub wrong: u32,
    /// What the mistakes cost, in bets or big blinds.
    pub lost: f64,
    /// The latest mistake.
    pub lapse: Option<Lapse>,
    /// Whether an index has been recalled below its count, and from it up, since it was last missed.
    pub sides_recalled: [bool; 2],
    memory: Option<Memory>,
    /// Whether the item is brought up for review. Hands that have always come easily in play are not.
    is_scheduled: bool,
    /// Whether it was missed in a hand that was really played.
    pub is_real: bool,
}

impl ItemHistory {
    /// The chance that an item never recalled is forgotten: as likely as not.
    const CHANCE_UNKNOWN: f64 = 0.5;

    pub fn add(&mut self, item: Item, decision: &Decision) {
        let Circumstances {
            at,
            activity: venue,
            ..
        } = decision.circumstances();
        self.seen += 1;
        self.is_real |= venue == Activity::History;
        let Some(recall) = recall(item, decision, self.wrong == 0) else {
            return;
        };
        self.memory = Memory::after(self.memory, recall, at);
        self.note_side(decision, recall);
        self.is_scheduled |= venue == Activity::Drill || recall < Recall::Sure;
        if recall == Recall::Failed {
            self.wrong += 1;
            self.lost += decision.cost().unwrap_or(0.0);
            let turn = match decision {
                Decision::Blackjack(attempt, _) if matches!(attempt.chosen, Move::Play(_)) => {
                    Some(attempt.question.position.turn)
                }
                _ => None,
            };
            self.lapse = Some(Lapse {
                at,
                turn,
                state: LeakState::Leaking,
            });
        } else if let Some(lapse) = &mut self.lapse {
            // If the clock has gone back since the mistake, its day starts over.
            lapse.at = lapse.at.min(at);
            let has_lasted = recall >= Recall::Sure && days_between(lapse.at, at) > 0.0;
            lapse.state = lapse.state.max(if has_lasted {
                LeakState::Mended
            } else {
                LeakState::Mending
            });
        }
    }

    fn note_side(&mut self, decision: &Decision, recall: Recall) {
        let Decision::Blackjack(
            Attempt {
                question: Question { count, .. },
                chosen,
                ..
            },
            _,
        ) = decision
        else {
            return;
        };
        match (*count, recall) {
            (_, Recall::Failed) => self.sides_recalled = [false; 2],
            // A move that is right only by another estimate of the decks shows neither side to be known.
            (
                Some(CountAdvice {
                    count,
                    index: Some(index),
                    ..
                }),
                Recall::Sure | Recall::Fluent,
            ) if index.play(count) == *chosen => {
                self.sides_recalled[usize::from(count >= index.count.into())] = true;
            }
            _ => {}
        }
    }

    /// Whether the player can be trusted with the item at a table: it was last recalled quickly and unaided, and any
    /// mistake is mended. Given a time, that answer must not have faded by then.
    pub fn is_known(&self, item: Item, as_of: Option<Timestamp>) -> bool {
        let holds = |memory: Memory| {
            memory.recall >= Recall::Sure && as_of.is_none_or(|now| !memory.has_faded(now))
        };
        self.memory.is_some_and(holds)
            && self.state().is_none_or(|state| state == LeakState::Mended)
            && (!matches!(item, Item::Index(..)) || self.sides_recalled == [true; 2])
    }

    /// Whether a mistake has been put right today, so that only a later day can mend it.
    pub fn awaits_another_day(&self, now: Timestamp) -> bool {
        self.lapse.is_some_and(|lapse| {
            lapse.state == LeakState::Mending && days_between(lapse.at, now) == 0.0
        })
    }

    /// Whether the item belongs to one of the player's games, here or at a real table.
    pub fn is_in_use(&self, item: Item, games: &CurrentGames<'_>) -> bool {
        self.is_real || games.include(item)
    }

    pub fn state(&self) -> Option<LeakState> {
        self.lapse.map(|lapse| lapse.state)
    }

    /// The days until the item is due: 0 if it is, and none if it is not scheduled.
    pub fn days_until_due(&self, now: Timestamp) -> Option<u32> {
        self.memory
            .filter(|_| self.is_scheduled)
            .map(|memory| memory.days_until_due(now))
    }

    pub fn chance_forgotten(&self, now: Timestamp) -> f64 {
        self.memory
            .map_or(Self::CHANCE_UNKNOWN, |memory| memory.chance_forgotten(now))
    }

    /// The average cost of the player's own mistakes, if they had any.
    pub fn usual_cost(&self) -> Option<f64> {
        (self.lost > 0.0).then(|| self.lost / f64::from(self.wrong))
    }
}

/// How well an answer shows the item to be recalled, or none for a right one that was read off the hint.
fn recall(item: Item, decision: &Decision, is_unblemished: bool) -> Option<Recall> {
    let Circumstances { aided, took, .. } = decision.circumstances();
    if !decision.is_right() {
        Some(Recall::Failed)
    } else if aided {
        None
    } else if !decision.is_as_taught() || took.is_none_or(|took| took > item.time_to_recall()) {
        Some(Recall::Shaky)
    } else if is_unblemished && took <= Some(item.time_to_recall() / 2) {
        Some(Recall::Fluent)
    } else {
        Some(Recall::Sure)
    }
}
