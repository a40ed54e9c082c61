//! The player's leaks: their lapses, grouped by the lesson that teaches each item.

use std::cmp::Ordering;

use jiff::Timestamp;

use super::PlayerRecord;
use crate::blackjack::chart::Chart;
use crate::sorting::SharedSort;
use crate::training::GameKind;
use crate::training::coach::{CurrentGames, Item, ItemHistory, LeakState};
use crate::training::course::Lesson;

/// A lesson with at least one item that has lapsed.
#[derive(Debug, Clone, PartialEq)]
pub struct Leak {
    pub lesson: Lesson,
    /// The number of answers to all of the lesson's items, whether they have lapsed or not.
    pub answers: u32,
    /// The items that have lapsed. The costliest come first, and the fixed last.
    pub lapsed_items: Vec<(Item, ItemHistory)>,
}

impl Leak {
    /// The leaks in one of the player's games. The costliest come first, and the fixed last.
    pub fn all(
        game: GameKind,
        record: &PlayerRecord,
        games: &CurrentGames<'_>,
        chart: &Chart,
    ) -> Vec<Self> {
        let mut leaks: Vec<Self> = Lesson::all()
            .map(|lesson| Self::empty(lesson, record))
            .collect();

        for (item, history) in record.items() {
            if item.game_kind() != game || !history.is_in_use(item, games) {
                continue;
            }
            let lesson = item.lesson(chart);
            if let Some(leak) = leaks.iter_mut().find(|leak| leak.lesson == lesson) {
                leak.add(item, history);
            }
        }

        leaks.retain(|leak| !leak.lapsed_items.is_empty());
        for leak in &mut leaks {
            leak.lapsed_items
                .order_by(|(_, a), (_, b)| compare_items(a, b));
        }
        leaks.order_by(compare_leaks);
        leaks
    }

    fn empty(lesson: Lesson, record: &PlayerRecord) -> Self {
        // An imported hand becomes an item only if it was misplayed, so the rest are counted here.
        let answers = match lesson {
            Lesson::Poker(lesson) => record.real_hands.right_answers(lesson),
            _ => 0,
        };
        Self {
            lesson,
            answers,
            lapsed_items: Vec::new(),
        }
    }

    fn add(&mut self, item: Item, history: &ItemHistory) {
        self.answers += history.answers;
        if history.lapses > 0 {
            self.lapsed_items.push((item, *history));
        }
    }

    fn histories(&self) -> impl Iterator<Item = &ItemHistory> {
        self.lapsed_items.iter().map(|(_, history)| history)
    }

    /// The number of lapses.
    pub fn lapses(&self) -> u32 {
        self.histories().map(|history| history.lapses).sum()
    }

    /// What the lapses cost, in bets or big blinds.
    pub fn ev_lost(&self) -> f64 {
        self.histories().map(|history| history.ev_lost).sum()
    }

    /// The state of the item that is furthest from fixed.
    pub fn state(&self) -> LeakState {
        self.histories()
            .filter_map(ItemHistory::leak_state)
            .min()
            .unwrap_or(LeakState::Fixed)
    }

    pub fn is_fixed(&self) -> bool {
        self.state() == LeakState::Fixed
    }

    /// The days until the first of its items is due.
    pub fn days_until_due(&self, now: Timestamp) -> u32 {
        self.histories()
            .filter_map(|history| history.days_until_due(now))
            .min()
            .unwrap_or(0)
    }
}

/// Orders lapsed items with the fixed last, and otherwise the costliest first.
fn compare_items(a: &ItemHistory, b: &ItemHistory) -> Ordering {
    let fixed_last = b.has_unfixed_lapse().cmp(&a.has_unfixed_lapse());
    fixed_last.then(b.ev_lost.total_cmp(&a.ev_lost))
}

/// Orders leaks with the fixed last, and otherwise the costliest first.
fn compare_leaks(a: &Leak, b: &Leak) -> Ordering {
    let fixed_last = a.is_fixed().cmp(&b.is_fixed());
    fixed_last.then(b.ev_lost().total_cmp(&a.ev_lost()))
}
