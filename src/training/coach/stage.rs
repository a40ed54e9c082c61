//! The path from basic strategy to a full table, and how far along it the player is.

use std::collections::VecDeque;

use super::{Item, Skill};
use crate::setting::{Choice, keywords};
use crate::training::Decision;

keywords!(Stage as "the stage" {
    Chart = "basic strategy",
    Count = "the running count",
    TrueCount = "the true count",
    Indices = "indices and bets",
    FullTable = "a full table",
});

impl Stage {
    /// It is mastered with so many right, of the last so many unaided answers.
    pub const fn target(self) -> (usize, usize) {
        match self {
            Self::Chart => (97, 100),
            Self::Count => (9, 10),
            Self::TrueCount | Self::FullTable => (18, 20),
            Self::Indices => (37, 40),
        }
    }

    fn of(decision: &Decision) -> Option<Self> {
        match (decision, Item::of(decision)) {
            (_, Some(Item::Cell(..))) => Some(Self::Chart),
            (Decision::Bet(_), _) | (_, Some(Item::Index(..))) => Some(Self::Indices),
            (Decision::Count(answer), _) => Some(match answer.skill {
                Skill::Running | Skill::Countdown => Self::Count,
                Skill::Tray | Skill::TrueCount => Self::TrueCount,
                Skill::Bet => Self::Indices,
                Skill::Table => Self::FullTable,
            }),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
struct Form {
    latest: VecDeque<bool>,
    /// A bad day does not take it away; the drills see to what is forgotten.
    is_mastered: bool,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Stages([Form; 5]);

impl Stages {
    pub fn add(&mut self, decision: &Decision) {
        let Some(stage) = Stage::of(decision).filter(|_| !decision.circumstances().hinted) else { return };
        let (needed, of) = stage.target();
        let latest = &mut self.0[stage as usize].latest;
        latest.truncate(of - 1);
        latest.push_front(decision.is_as_taught());
        let (right, answered) = self.form(stage);
        self.0[stage as usize].is_mastered |= answered == of && right >= needed;
    }

    /// How many of the latest unaided answers were right, and how many there are.
    pub fn form(&self, stage: Stage) -> (usize, usize) {
        let latest = &self.0[stage as usize].latest;
        (latest.iter().filter(|&&is_right| is_right).count(), latest.len())
    }

    pub const fn is_mastered(&self, stage: Stage) -> bool {
        self.0[stage as usize].is_mastered
    }

    /// The first that is not mastered.
    pub fn next(&self) -> Option<Stage> {
        Stage::all().find(|&stage| !self.is_mastered(stage))
    }
}
