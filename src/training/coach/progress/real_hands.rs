//! The sum of the hands that the player has imported, which stays apart from the quiz's scores.

use std::collections::VecDeque;
use std::fmt;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::archive::rank_by_cost;
use crate::poker::{Action, Facing, Spot};
use crate::setting::{Choice, keywords};
use crate::training::Decision;
use crate::training::coach::Item;
use crate::training::course::PokerLesson;
use crate::training::poker::{GradedAttempt, Origin, Spots};

/// How many of the costliest hands are kept, and how many of a leak's mistakes.
const COSTLIEST: usize = 200;
const MOST_ITEMS: usize = 5;

keywords!(Habit as "the habit" { Enters = "enters", Raises = "raises", ThreeBets = "3-bets", FoldsToThreeBet = "folds to a 3-bet" });

/// How often something was done, and how often the solver would have with the same cards in the same spots.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Rate {
    pub chances: u32,
    own: f64,
    solver: f64,
}

impl Rate {
    pub fn shares(self) -> Option<[f64; 2]> {
        (self.chances > 0)
            .then(|| [self.own, self.solver].map(|times| times / f64::from(self.chances)))
    }
}

/// A way of going wrong, as a coach would name it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tendency {
    /// The player's seat and the raiser's, by how many act after them.
    seat: u8,
    raiser: Option<u8>,
    kind: Spots,
    chosen: Action,
    is_too_timid: bool,
}

impl fmt::Display for Tendency {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |behind: u8| {
            *[
                "the big blind",
                "the small blind",
                "the button",
                "the cutoff",
                "the hijack",
            ]
            .get(usize::from(behind))
            .unwrap_or(&"an early seat")
        };
        let seat = name(self.seat);
        let against = match (self.kind, self.raiser) {
            (Spots::Open, Some(raiser)) => format!(" to {}", name(raiser)),
            (Spots::ThreeBet, _) => " to a 3-bet".into(),
            (Spots::FourBet, _) => " to a 4-bet".into(),
            (Spots::Limped, _) => " after a limp".into(),
            (Spots::Multiway, _) => " multiway".into(),
            _ => String::new(),
        };
        let versus = against.replace(" to ", " v ");
        match (self.chosen, self.is_too_timid, self.kind) {
            (Action::Fold, ..) => write!(f, "folds {seat} too often{against}"),
            (Action::Call, _, Spots::FirstIn) => write!(f, "limps too often from {seat}"),
            (Action::Call, true, _) => write!(f, "raises too little from {seat}{versus}"),
            (Action::Call, false, _) => write!(f, "calls too often from {seat}{versus}"),
            (Action::Raise, ..) => write!(f, "raises too often from {seat}{versus}"),
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct RealLeak {
    pub times: u32,
    pub lost: f64,
    /// Its costliest mistakes, the worst first.
    pub items: Vec<(f64, Item)>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct RealHands {
    /// The hands and the big blinds lost from each seat, by how many act after it. Early seats count as one.
    seats: [(u32, f64); 6],
    kinds: FxHashMap<Spots, f64>,
    habits: [Rate; 4],
    leaks: FxHashMap<Tendency, RealLeak>,
    /// How many decisions were right, in the spots of each lesson.
    right_answers: FxHashMap<PokerLesson, u32>,
    pub costliest: VecDeque<Decision>,
}

impl RealHands {
    pub(super) fn add(&mut self, decision: &Decision, answer: &GradedAttempt, origin: &Origin) {
        let (spot, cost) = (answer.question.spot, answer.verdict.cost.unwrap_or(0.0));
        let seat = origin.real.seat().players_behind().min(5);
        self.seats[seat] = (
            self.seats[seat].0 + u32::from(origin.turn == 0),
            self.seats[seat].1 + cost,
        );
        *self.kinds.entry(Spots::of(spot)).or_default() += cost;
        for (rate, actions) in self
            .habits
            .iter_mut()
            .zip(Habit::all().map(|habit| counted_actions(habit, spot, origin.turn)))
        {
            let Some(actions) = actions else { continue };
            rate.chances += 1;
            rate.own += f64::from(actions.contains(&answer.chosen.action()));
            rate.solver += actions
                .iter()
                .map(|&action| f64::from(origin.usual[action as usize]))
                .sum::<f64>();
        }
        if answer.verdict.is_right {
            *self.right_answers.entry(PokerLesson::of(spot)).or_default() += 1;
        }
        if let Some(item) = Item::of(decision).filter(|_| !answer.verdict.is_right) {
            rank_by_cost(&mut self.costliest, decision, COSTLIEST);
            let (kind, is_too_timid) = (
                Spots::of(spot),
                (answer.chosen.action() as u8) < answer.verdict.best as u8,
            );
            let raiser = spot
                .last_raiser()
                .filter(|_| kind == Spots::Open)
                .map(|raiser| raiser.players_behind().min(5) as u8);
            let is_too_timid = is_too_timid && kind != Spots::FirstIn;
            let leak = self
                .leaks
                .entry(Tendency {
                    seat: seat as u8,
                    raiser,
                    kind,
                    chosen: answer.chosen.action(),
                    is_too_timid,
                })
                .or_default();
            (leak.times, leak.lost) = (leak.times + 1, leak.lost + cost);
            if leak.items.iter().all(|&(_, known)| known != item) {
                leak.items.insert(
                    leak.items.partition_point(|&(known, _)| known > cost),
                    (cost, item),
                );
                leak.items.truncate(MOST_ITEMS);
            }
        }
    }

    pub fn right_answers(&self, lesson: PokerLesson) -> u32 {
        self.right_answers.get(&lesson).copied().unwrap_or(0)
    }

    pub fn hands(&self) -> u32 {
        self.seats.iter().map(|&(hands, _)| hands).sum()
    }

    /// The big blinds lost for each 100 hands.
    pub fn lost(&self) -> f64 {
        self.by_kind().map(|(_, lost)| lost).sum()
    }

    /// The same for each 100 hands from each seat, from the earliest.
    pub fn by_seat(&self) -> impl Iterator<Item = (&'static str, f64)> {
        let seats = ["BB", "SB", "BTN", "CO", "HJ", "Early"]
            .into_iter()
            .zip(self.seats)
            .rev();
        seats.map(|(name, (hands, lost))| (name, 100.0 * lost / f64::from(hands.max(1))))
    }

    /// The part of [`Self::lost`] that each kind of spot has.
    pub fn by_kind(&self) -> impl Iterator<Item = (Spots, f64)> {
        Spots::all().skip(1).map(|kind| {
            (
                kind,
                100.0 * self.kinds.get(&kind).unwrap_or(&0.0) / f64::from(self.hands().max(1)),
            )
        })
    }

    pub fn habits(&self) -> impl Iterator<Item = (Habit, Rate)> {
        Habit::all().zip(self.habits)
    }

    /// The leaks, the costliest first.
    pub fn leaks(&self) -> Vec<(Tendency, &RealLeak)> {
        let mut leaks: Vec<_> = self
            .leaks
            .iter()
            .map(|(&tendency, leak)| (tendency, leak))
            .collect();
        leaks.sort_by(|a, b| b.1.lost.total_cmp(&a.1.lost));
        leaks
    }
}

/// The actions that show a habit, if a turn is a chance to show it.
fn counted_actions(habit: Habit, spot: Spot, turn: u8) -> Option<&'static [Action]> {
    let can_check = spot.facing().is_none() && spot.seat().players_behind() == 0;
    let has_opened = spot.first_to_enter() == Some(spot.seat()) && !spot.is_limped();
    match (habit, turn, spot.facing()) {
        (Habit::Enters, 0, _) if !can_check => Some(&[Action::Call, Action::Raise]),
        (Habit::Enters | Habit::Raises, 0, _) | (Habit::ThreeBets, _, Some(Facing::Open)) => {
            Some(&[Action::Raise])
        }
        (Habit::FoldsToThreeBet, _, Some(Facing::ThreeBet)) if has_opened => Some(&[Action::Fold]),
        _ => None,
    }
}
