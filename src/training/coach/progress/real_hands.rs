//! Statistics over the player's imported hands, as a poker tracker would keep them. They stay apart
//! from the quiz's scores.

use std::collections::VecDeque;
use std::fmt;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::review_lists::insert_by_cost;
use crate::poker::{Action, Facing, Move, Seat, Spot};
use crate::setting::{Choice, keywords};
use crate::training::Decision;
use crate::training::coach::Item;
use crate::training::course::PokerLesson;
use crate::training::poker::{GradedAttempt, Origin, Spots};

/// How many of the costliest mistakes are kept for review.
const MAX_COSTLIEST: usize = 200;

/// How many items are kept as examples of each leak.
const MAX_ITEMS_PER_LEAK: usize = 5;

/// The short name of each position, in the order of [`position_index`].
const POSITION_NAMES: [&str; 6] = ["BB", "SB", "BTN", "CO", "HJ", "Early"];

/// A seat's position as the number of players who act after it. Seats before the hijack count as
/// one early position.
fn position_index(seat: Seat) -> u8 {
    seat.players_behind().min(POSITION_NAMES.len() - 1) as u8
}

const fn describe_position(index: u8) -> &'static str {
    match index {
        0 => "the big blind",
        1 => "the small blind",
        2 => "the button",
        3 => "the cutoff",
        4 => "the hijack",
        _ => "an early seat",
    }
}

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
    fn counted_actions(self, spot: Spot, is_first_turn: bool) -> Option<&'static [Action]> {
        let facing = spot.facing();
        let can_check = facing.is_none() && spot.seat().players_behind() == 0;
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
    fn add(&mut self, counted: &[Action], chosen: Action, origin: &Origin) {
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

/// A kind of mistake as a coach would name it, such as "folds the big blind too often to the
/// button".
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tendency {
    /// The player's [`position_index`].
    position: u8,
    /// The opener's [`position_index`], if the player faced an open.
    opener: Option<u8>,
    spot_kind: Spots,
    chosen: Action,
    /// Whether a more aggressive action was best. It is never set when first in, so that all limps
    /// are one tendency.
    is_too_passive: bool,
    /// The size that the player chose, if a raise was best and only its size was wrong.
    wrong_size: Option<Move>,
}

impl Tendency {
    fn new(mistake: &GradedAttempt, origin: &Origin) -> Self {
        let spot = mistake.question.spot;
        let spot_kind = Spots::from_spot(spot);
        let opener = if spot_kind == Spots::Open {
            spot.last_raiser().map(position_index)
        } else {
            None
        };

        // Actions are declared from the most passive to the most aggressive.
        let chosen = mistake.chosen.action();
        let is_more_passive = (chosen as u8) < (mistake.verdict.best as u8);
        let wrong_size = match mistake.verdict.moves {
            Some(moves) if moves.best.action() == chosen => Some(moves.chosen),
            _ => None,
        };
        Self {
            position: position_index(origin.real_spot.seat()),
            opener,
            spot_kind,
            chosen,
            is_too_passive: is_more_passive && spot_kind != Spots::FirstIn,
            wrong_size,
        }
    }

    /// What the player faced, as the end of a sentence with its leading space. `preposition` comes
    /// before a raise or a raiser.
    fn describe_spot(&self, preposition: &str) -> String {
        match (self.spot_kind, self.opener) {
            (Spots::Open, Some(opener)) => format!(" {preposition} {}", describe_position(opener)),
            (Spots::ThreeBet, _) => format!(" {preposition} a 3-bet"),
            (Spots::FourBet, _) => format!(" {preposition} a 4-bet"),
            (Spots::Limped, _) => " after a limp".into(),
            (Spots::Multiway, _) => " multiway".into(),
            _ => String::new(),
        }
    }
}

impl fmt::Display for Tendency {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seat = describe_position(self.position);
        let fault = match self.chosen {
            Action::Fold => return write!(f, "folds {seat} too often{}", self.describe_spot("to")),
            Action::Call if self.spot_kind == Spots::FirstIn => "limps too often",
            Action::Call if self.is_too_passive => "raises too little",
            Action::Call => "calls too often",
            Action::Raise => match self.wrong_size {
                Some(Move::Shove) => "shoves too often",
                Some(_) => "shoves too little",
                None => "raises too often",
            },
        };
        write!(f, "{fault} from {seat}{}", self.describe_spot("v"))
    }
}

/// The mistakes in imported hands that show one [`Tendency`].
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct RealLeak {
    /// The number of mistakes.
    pub mistakes: u32,
    /// What they cost, in big blinds.
    pub ev_lost: f64,
    /// The costs and items of the costliest, worst first, with no item twice.
    pub items: Vec<(f64, Item)>,
}

impl RealLeak {
    fn add(&mut self, item: Item, cost: f64) {
        self.mistakes += 1;
        self.ev_lost += cost;

        let is_listed = self.items.iter().any(|&(_, other)| other == item);
        if !is_listed {
            let index = self
                .items
                .partition_point(|&(other_cost, _)| other_cost > cost);
            self.items.insert(index, (cost, item));
            self.items.truncate(MAX_ITEMS_PER_LEAK);
        }
    }
}

/// The hands played from one position, and the big blinds lost in them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct PositionTotals {
    hands: u32,
    lost: f64,
}

/// All that is kept of the player's imported hands.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct RealHands {
    by_position: [PositionTotals; POSITION_NAMES.len()],
    /// The big blinds lost in each kind of spot.
    lost_by_spot_kind: FxHashMap<Spots, f64>,
    /// The counts for each [`TrackerStat`].
    stats: [StatCounts; 4],
    leaks: FxHashMap<Tendency, RealLeak>,
    /// How many decisions were right, in the spots of each lesson.
    right_answers: FxHashMap<PokerLesson, u32>,
    /// The costliest mistakes, worst first.
    pub costliest: VecDeque<Decision>,
}

impl RealHands {
    /// Records an imported decision. `attempt` and `origin` are its parts.
    pub(super) fn add(&mut self, decision: &Decision, attempt: &GradedAttempt, origin: &Origin) {
        let spot = attempt.question.spot;
        let cost = attempt.verdict.cost.unwrap_or(0.0);
        let is_first_turn = origin.turn == 0;

        let position = &mut self.by_position[usize::from(position_index(origin.real_spot.seat()))];
        if is_first_turn {
            position.hands += 1;
        }
        position.lost += cost;
        *self
            .lost_by_spot_kind
            .entry(Spots::from_spot(spot))
            .or_default() += cost;

        for (stat, counts) in TrackerStat::all().zip(&mut self.stats) {
            if let Some(counted) = stat.counted_actions(spot, is_first_turn) {
                counts.add(counted, attempt.chosen.action(), origin);
            }
        }

        if attempt.verdict.is_right {
            *self
                .right_answers
                .entry(PokerLesson::for_spot(spot))
                .or_default() += 1;
        } else if let Some(item) = Item::from_decision(decision) {
            insert_by_cost(&mut self.costliest, decision, MAX_COSTLIEST);
            let tendency = Tendency::new(attempt, origin);
            self.leaks.entry(tendency).or_default().add(item, cost);
        }
    }

    /// How many decisions were right in the spots of a lesson.
    pub fn right_answers(&self, lesson: PokerLesson) -> u32 {
        self.right_answers.get(&lesson).copied().unwrap_or(0)
    }

    /// The number of hands.
    pub fn hand_count(&self) -> u32 {
        self.by_position.iter().map(|totals| totals.hands).sum()
    }

    /// The EV lost, in big blinds per 100 hands (bb/100).
    pub fn loss_rate(&self) -> f64 {
        self.loss_rate_by_spot_kind()
            .map(|(_, loss_rate)| loss_rate)
            .sum()
    }

    /// The name of each position, from the earliest, and the bb/100 lost in hands played from it,
    /// if there were any.
    pub fn loss_rate_by_position(&self) -> impl Iterator<Item = (&'static str, Option<f64>)> {
        POSITION_NAMES
            .into_iter()
            .zip(self.by_position)
            .rev()
            .map(|(name, totals)| {
                let has_hands = totals.hands > 0;
                (
                    name,
                    has_hands.then(|| per_100_hands(totals.lost, totals.hands)),
                )
            })
    }

    /// The part of [`Self::loss_rate`] that comes from each kind of spot.
    pub fn loss_rate_by_spot_kind(&self) -> impl Iterator<Item = (Spots, f64)> {
        Spots::all().filter(|&kind| kind != Spots::All).map(|kind| {
            let lost = self.lost_by_spot_kind.get(&kind).copied().unwrap_or(0.0);
            (kind, per_100_hands(lost, self.hand_count()))
        })
    }

    /// VPIP, PFR, 3-bet and fold to 3-bet, each with its counts.
    pub fn tracker_stats(&self) -> impl Iterator<Item = (TrackerStat, StatCounts)> {
        TrackerStat::all().zip(self.stats)
    }

    /// The leaks, costliest first.
    pub fn leaks(&self) -> Vec<(Tendency, &RealLeak)> {
        let mut leaks: Vec<_> = self
            .leaks
            .iter()
            .map(|(&tendency, leak)| (tendency, leak))
            .collect();
        leaks.sort_by(|(_, a), (_, b)| b.ev_lost.total_cmp(&a.ev_lost));
        leaks
    }
}

fn per_100_hands(amount: f64, hands: u32) -> f64 {
    100.0 * amount / f64::from(hands.max(1))
}
