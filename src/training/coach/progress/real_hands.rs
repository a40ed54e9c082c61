//! Statistics over the player's imported hands, as a poker tracker would keep them. They stay apart
//! from the quiz's scores.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use jiff::civil::Date;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::hand_filter::HandFilter;
use super::review_lists::insert_by_cost;
use super::tendency::{POSITION_NAMES, Situation, Tendency, position_index};
use super::tracker_stats::{StatCounts, TrackerStat};
use crate::setting::Choice;
use crate::sorting::SharedSort;
use crate::training::Decision;
use crate::training::coach::Item;
use crate::training::course::PokerLesson;
use crate::training::poker::{GradedAttempt, Origin, Spots, Stake};

/// How many of the costliest mistakes are kept for review.
const MAX_COSTLIEST: usize = 200;

/// How many items are kept as examples of each leak.
const MAX_ITEMS_PER_LEAK: usize = 5;

/// A kind of mistake is called a leak once it has been made this often, and in this share of the chances to
/// make it. Fewer may be slips of the mouse. Both were chosen by judgement.
pub const MIN_LEAK_MISTAKES: u32 = 3;
const MIN_LEAK_SHARE: f64 = 0.01;

/// The loss over time has at most this many periods, and each has at least this many hands.
const MAX_PERIODS: u32 = 24;
const MIN_HANDS_PER_PERIOD: u32 = 100;

/// The mistakes in imported hands that show one [`Tendency`].
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct RealLeak {
    /// The number of mistakes.
    pub mistakes: u32,
    /// What they cost, in big blinds.
    pub ev_lost: f64,
    /// The costs and items of the costliest, worst first, with no item twice.
    pub items: Vec<(f64, Item)>,
    lost_by_day: BTreeMap<Date, f64>,
}

impl RealLeak {
    fn add(&mut self, item: Item, cost: f64, day: Option<Date>) {
        if let Some(day) = day {
            *self.lost_by_day.entry(day).or_default() += cost;
        }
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

/// Some hands or decisions, and the big blinds lost in them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Losses {
    pub count: u32,
    lost: f64,
}

impl Losses {
    /// The big blinds lost per 100, or `None` if there were none.
    pub fn per_100(self) -> Option<f64> {
        (self.count > 0).then(|| per_100_hands(self.lost, self.count))
    }

    fn add(&mut self, counts: bool, cost: f64) {
        self.count += u32::from(counts);
        self.lost += cost;
    }
}

/// The hands of one or more days in a row.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Period {
    pub first_day: Date,
    pub last_day: Date,
    pub losses: Losses,
}

/// All that is kept of the player's imported hands.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct RealHands {
    /// These count hands.
    by_position: [Losses; POSITION_NAMES.len()],
    by_day: BTreeMap<Date, Losses>,
    /// These count decisions.
    by_spot_kind: FxHashMap<Spots, Losses>,
    chances: FxHashMap<Situation, u32>,
    /// The counts for each [`TrackerStat`].
    stats: [StatCounts; 4],
    leaks: FxHashMap<Tendency, RealLeak>,
    /// How many decisions were right, in the spots of each lesson.
    right_answers: FxHashMap<PokerLesson, u32>,
    /// The hand that each mistake was made in, in words.
    sources: FxHashMap<Item, String>,
    pub stakes: BTreeSet<Stake>,
    /// Whether any grade is one that version 0.1 gave in a nearby game.
    pub has_outdated_grades: bool,
    /// The costliest mistakes, worst first.
    pub costliest: VecDeque<Decision>,
}

impl RealHands {
    /// Records a decision if it was imported, and passes a filter.
    pub fn add_if_matching(&mut self, decision: &Decision, filter: HandFilter) {
        if let Decision::Poker(attempt) = decision
            && let Some(origin) = &attempt.origin
            && filter.matches(origin)
        {
            self.add(decision, attempt, origin);
        }
    }

    /// Records an imported decision. `attempt` and `origin` are its parts.
    pub(super) fn add(&mut self, decision: &Decision, attempt: &GradedAttempt, origin: &Origin) {
        let spot = origin.real_spot;
        let cost = attempt.verdict.cost.unwrap_or(0.0);
        let is_first_turn = origin.turn == 0;
        let day = origin.played_at.map(|time| time.date());
        let situation = Situation::new(spot);

        self.stakes.extend(origin.stake);
        self.has_outdated_grades |= !attempt.question.game().is_real_table();
        self.by_position[usize::from(position_index(spot.seat()))].add(is_first_turn, cost);
        if let Some(day) = day {
            self.by_day.entry(day).or_default().add(is_first_turn, cost);
        }
        self.by_spot_kind
            .entry(Spots::from_spot(spot))
            .or_default()
            .add(true, cost);
        *self.chances.entry(situation).or_default() += 1;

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
            self.sources.insert(item, origin.describe());
            let tendency = Tendency::new(attempt, situation);
            self.leaks.entry(tendency).or_default().add(item, cost, day);
        }
    }

    /// The site, number and date of the hand in which an item was misplayed.
    pub fn source_of(&self, item: Item) -> Option<&str> {
        self.sources.get(&item).map(String::as_str)
    }

    /// The costliest items of the leak that an item is one of.
    pub fn items_like(&self, item: Item) -> Vec<Item> {
        for leak in self.leaks.values() {
            let items: Vec<Item> = leak.items.iter().map(|&(_, other)| other).collect();
            if items.contains(&item) {
                return items;
            }
        }
        Vec::new()
    }

    /// How many decisions were right in the spots of a lesson.
    pub fn right_answers(&self, lesson: PokerLesson) -> u32 {
        self.right_answers.get(&lesson).copied().unwrap_or(0)
    }

    /// The number of hands.
    pub fn hand_count(&self) -> u32 {
        self.by_position.iter().map(|losses| losses.count).sum()
    }

    /// The EV lost, in big blinds per 100 hands (bb/100).
    pub fn loss_rate(&self) -> f64 {
        self.loss_rate_by_spot_kind()
            .map(|(_, loss_rate, _)| loss_rate)
            .sum()
    }

    /// The name of each position, from the earliest, and the hands played from it.
    pub fn losses_by_position(&self) -> impl Iterator<Item = (&'static str, Losses)> {
        POSITION_NAMES.into_iter().zip(self.by_position).rev()
    }

    /// The part of [`Self::loss_rate`] that comes from each kind of spot, and how often that came up.
    pub fn loss_rate_by_spot_kind(&self) -> impl Iterator<Item = (Spots, f64, u32)> {
        Spots::all().filter(|&kind| kind != Spots::All).map(|kind| {
            let losses = self.by_spot_kind.get(&kind).copied().unwrap_or_default();
            (
                kind,
                per_100_hands(losses.lost, self.hand_count()),
                losses.count,
            )
        })
    }

    /// The days of play in periods of about equal numbers of hands, with what was lost to one leak or else
    /// in all. The last period takes any hands that are too few for one of their own.
    pub fn losses_over_time(&self, leak: Option<&RealLeak>) -> Vec<Period> {
        let mut hands_left: u32 = self.by_day.values().map(|losses| losses.count).sum();
        let hands_per_period = (hands_left / MAX_PERIODS).max(MIN_HANDS_PER_PERIOD);

        let mut periods: Vec<Period> = Vec::new();
        for (&day, &losses) in &self.by_day {
            let lost = match leak {
                Some(leak) => leak.lost_by_day.get(&day).copied().unwrap_or(0.0),
                None => losses.lost,
            };
            match periods.last_mut() {
                Some(last) if last.losses.count.min(hands_left) < hands_per_period => {
                    last.last_day = day;
                    last.losses.count += losses.count;
                    last.losses.lost += lost;
                }
                _ => periods.push(Period {
                    first_day: day,
                    last_day: day,
                    losses: Losses { lost, ..losses },
                }),
            }
            hands_left -= losses.count;
        }
        periods
    }

    /// How often the player was in the spot where a kind of mistake can be made.
    pub fn chances(&self, tendency: Tendency) -> u32 {
        self.chances.get(&tendency.situation).copied().unwrap_or(0)
    }

    /// VPIP, PFR, 3-bet and fold to 3-bet, each with its counts.
    pub fn tracker_stats(&self) -> impl Iterator<Item = (TrackerStat, StatCounts)> {
        TrackerStat::all().zip(self.stats)
    }

    /// The kinds of mistake that have been made often enough to be called leaks, costliest first.
    pub fn leaks(&self) -> Vec<(Tendency, &RealLeak)> {
        let mut leaks: Vec<_> = self
            .leaks
            .iter()
            .map(|(&tendency, leak)| (tendency, leak))
            .collect();
        leaks.retain(|&(tendency, leak)| {
            let share = f64::from(leak.mistakes) / f64::from(self.chances(tendency));
            leak.mistakes >= MIN_LEAK_MISTAKES && share >= MIN_LEAK_SHARE
        });
        leaks.order_by(|(_, a), (_, b)| b.ev_lost.total_cmp(&a.ev_lost));
        leaks
    }
}

fn per_100_hands(amount: f64, hands: u32) -> f64 {
    100.0 * amount / f64::from(hands.max(1))
}
