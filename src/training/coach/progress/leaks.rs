//! The player's mistakes, gathered under the lessons that they go against.

use jiff::Timestamp;

use crate::blackjack::chart::Chart;
use crate::training::GameKind;
use crate::training::coach::{CurrentGames, Item, ItemHistory, LeakState, PlayerRecord};
use crate::training::course::Lesson;

#[derive(Debug, Clone, PartialEq)]
pub struct Leak {
    pub lesson: Lesson,
    /// The answers to all of the lesson's items, missed or not.
    pub seen: u32,
    /// The items that have been missed. The costliest come first, and the mended last.
    pub missed: Vec<(Item, ItemHistory)>,
}

impl Leak {
    /// The leaks in one of the player's games, in the same order as their items.
    pub fn all(
        game: GameKind,
        record: &PlayerRecord,
        games: &CurrentGames<'_>,
        chart: &Chart,
    ) -> Vec<Self> {
        let in_use = record
            .items()
            .filter(|&(item, history)| item.game_kind() == game && history.is_in_use(item, games));
        let mut items: Vec<_> = in_use
            .map(|(item, &history)| (item.lesson(chart), item, history))
            .collect();
        let is_mended = |history: &ItemHistory| history.state() == Some(LeakState::Mended);
        items.sort_by(|(.., a), (.., b)| {
            is_mended(a)
                .cmp(&is_mended(b))
                .then(b.lost.total_cmp(&a.lost))
        });
        let leak = |lesson| {
            let own = items
                .iter()
                .filter(move |(own, ..)| *own == lesson)
                .map(|&(_, item, history)| (item, history));
            let mut seen = own.clone().map(|(_, history)| history.seen).sum();
            // A real hand becomes an item only if it was misplayed, so the others are counted apart.
            if let Lesson::Poker(lesson) = lesson {
                seen += record.real_hands.right_answers(lesson);
            }
            Self {
                lesson,
                seen,
                missed: own.filter(|(_, history)| history.wrong > 0).collect(),
            }
        };
        let mut leaks: Vec<Self> = Lesson::all()
            .map(leak)
            .filter(|leak| !leak.missed.is_empty())
            .collect();
        let is_mended = |leak: &Self| leak.state() == LeakState::Mended;
        leaks.sort_by(|a, b| {
            is_mended(a)
                .cmp(&is_mended(b))
                .then(b.lost().total_cmp(&a.lost()))
        });
        leaks
    }

    pub fn wrong(&self) -> u32 {
        self.missed.iter().map(|(_, history)| history.wrong).sum()
    }

    pub fn lost(&self) -> f64 {
        self.missed.iter().map(|(_, history)| history.lost).sum()
    }

    /// The state of the item that is furthest from mended.
    pub fn state(&self) -> LeakState {
        self.missed
            .iter()
            .filter_map(|(_, history)| history.state())
            .min()
            .unwrap_or(LeakState::Mended)
    }

    pub fn days_until_due(&self, now: Timestamp) -> u32 {
        self.missed
            .iter()
            .filter_map(|(_, history)| history.days_until_due(now))
            .min()
            .unwrap_or(0)
    }
}
