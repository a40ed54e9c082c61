//! All that the coach knows of the player.

use std::collections::VecDeque;
use std::time::Duration;

use jiff::Timestamp;
use rustc_hash::FxHashMap;

use super::archive::Archive;
use super::mistake_record::{MistakeRecord, own_slips};
use super::recent_answers::RecentAnswers;
use crate::blackjack::simulation::MistakeRates;
use crate::setting::keywords;
use crate::training::blackjack::Skill;
use crate::training::coach::{CurrentGames, Item, ItemHistory, RealHands, ReviewList, Trend};
use crate::training::poker::{GradedAttempt, Origin};
use crate::training::{Activity, Decision, GameKind};

keywords! {
    /// Which decisions the figures come from.
    /// Drills lean on the player's weak points, so their figures are worse than those from play.
    Source as "the decisions" { All = "play and drills", Play = "play only", Drills = "drills only" }
}

/// The sum of a history. Its size is bounded by the number of items, however long that history is.
#[derive(Debug, Clone, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct PlayerRecord {
    pub decisions: u64,
    pub(super) form: RecentAnswers,
    /// The fastest deck countdown with the right answer.
    pub best_countdown: Option<Duration>,
    items: FxHashMap<Item, ItemHistory>,
    trends: [[Trend; 3]; 2],
    archives: [Archive; 2],
    pub real_hands: RealHands,
    /// The slips in unaided answers, and in all.
    slips: [MistakeRecord; 2],
}

impl PlayerRecord {
    pub fn add(&mut self, decision: &Decision) {
        let (circumstances, game) = (decision.circumstances(), decision.game_kind() as usize);
        self.decisions += 1;
        if let Decision::Poker(
            answer @ GradedAttempt {
                origin: Some(origin),
                ..
            },
        ) = decision
        {
            return self.add_real(decision, answer, origin);
        }
        self.form.add(decision);
        self.slips[usize::from(circumstances.aided)..]
            .iter_mut()
            .for_each(|slips| slips.add(decision));
        if let Some(item) = Item::of(decision) {
            self.items.entry(item).or_default().add(item, decision);
        }
        if matches!(decision, Decision::Count(answer) if answer.skill == Skill::Countdown && answer.is_right())
        {
            self.best_countdown = self
                .best_countdown
                .into_iter()
                .chain(circumstances.took)
                .min();
        }
        if decision.is_about_a_hand() {
            let source = if circumstances.activity == Activity::Drill {
                Source::Drills
            } else {
                Source::Play
            };
            [Source::All, source]
                .into_iter()
                .for_each(|source| self.trends[game][source as usize].add(decision));
            if source == Source::Play {
                self.archives[game].add(decision);
            }
        }
    }

    /// A real hand counts towards no score or stage, but a mistake in it is drilled.
    fn add_real(&mut self, decision: &Decision, answer: &GradedAttempt, origin: &Origin) {
        self.real_hands.add(decision, answer, origin);
        if let Some(item) = Item::of(decision).filter(|_| !decision.is_right()) {
            self.items.entry(item).or_default().add(item, decision);
        }
    }

    pub fn slips(&self) -> Result<(MistakeRates, Option<&'static str>), String> {
        own_slips(&self.slips)
    }

    /// What a mistake against the chart has cost on average, in bets. One more of no cost is counted, so that a lone
    /// blunder says little.
    pub fn usual_mistake(&self) -> f64 {
        let cells = self
            .items()
            .filter(|(item, _)| matches!(item, Item::Cell(..)));
        let (lost, wrong) = cells.fold((0.0, 1.0), |(lost, wrong), (_, cell)| {
            (lost + cell.lost, wrong + f64::from(cell.wrong))
        });
        lost / wrong
    }

    pub fn history_of(&self, item: &Item) -> ItemHistory {
        self.items.get(item).copied().unwrap_or_default()
    }

    pub fn items(&self) -> impl Iterator<Item = (Item, &ItemHistory)> {
        self.items.iter().map(|(&item, history)| (item, history))
    }

    /// The scheduled items of the player's games, each with the days until it is due.
    pub fn schedule(
        &self,
        games: &CurrentGames<'_>,
        now: Timestamp,
    ) -> impl Iterator<Item = (Item, u32)> {
        let in_use = self
            .items()
            .filter(|&(item, history)| history.is_in_use(item, games));
        in_use.filter_map(move |(item, history)| Some((item, history.days_until_due(now)?)))
    }

    /// Whether the player has shown any interest in a game, here or at a real table.
    pub fn plays(&self, game: GameKind) -> bool {
        self.trend(game, Source::All).span.is_some()
            || (game == GameKind::Poker && self.real_hands.hands() > 0)
    }

    pub fn uses_indices(&self) -> bool {
        self.items()
            .any(|(item, _)| matches!(item, Item::Index(..)))
    }

    /// Whether the player has got far enough for their indices to be worth computing.
    pub fn is_near_indices(&self) -> bool {
        self.uses_indices() || self.form.has_tried(Skill::TrueCount)
    }

    pub const fn trend(&self, game: GameKind, source: Source) -> &Trend {
        &self.trends[game as usize][source as usize]
    }

    pub const fn hands(&self, game: GameKind, shelf: ReviewList) -> &VecDeque<Decision> {
        match (shelf, game) {
            (ReviewList::Real, GameKind::Poker) => &self.real_hands.costliest,
            _ => self.archives[game as usize].shelf(shelf),
        }
    }
}
