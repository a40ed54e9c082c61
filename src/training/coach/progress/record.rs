//! All that the coach knows about the player.

use std::collections::VecDeque;
use std::time::Duration;

use jiff::Timestamp;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::RealHands;
use super::mistake_record::{MIN_STRATEGY_ANSWERS, MistakeRecord};
use super::recent_answers::RecentAnswers;
use super::review_lists::{ReviewList, ReviewLists};
use crate::blackjack::simulation::{MistakeKind, MistakeRates};
use crate::setting::keywords;
use crate::text::counted;
use crate::training::blackjack::Skill;
use crate::training::coach::{CurrentGames, Item, ItemHistory, Trend};
use crate::training::{Activity, Decision, GameKind};

keywords! {
    /// Which decisions a trend is made from. Drills favour the player's weak points, so their
    /// results are worse than those from play.
    TrendSource as "the decisions" {
        All = "play and drills",
        Play = "play only",
        Drills = "drills only",
    }
}

/// A summary of the whole journal. Its size is bounded by the number of items, however long the
/// journal is.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct PlayerRecord {
    /// The number of decisions of every kind.
    pub decisions: u64,
    pub(super) recent_answers: RecentAnswers,
    /// The fastest deck countdown with the right answer.
    pub best_countdown: Option<Duration>,
    items: FxHashMap<Item, ItemHistory>,
    /// A trend for each [`GameKind`] and [`TrendSource`].
    trends: [[Trend; 3]; 2],
    /// The past hands of each [`GameKind`].
    review_lists: [ReviewLists; 2],
    pub real_hands: RealHands,
    /// The mistakes among the answers given without help.
    unaided_mistakes: MistakeRecord,
    /// The mistakes among all answers.
    all_mistakes: MistakeRecord,
}

impl PlayerRecord {
    /// Records the next decision of the journal.
    pub fn add(&mut self, decision: &Decision) {
        self.decisions += 1;

        // An imported hand counts towards no score or stage, but a mistake in it is drilled.
        if let Decision::Poker(attempt) = decision
            && let Some(origin) = &attempt.origin
        {
            self.real_hands.add(decision, attempt, origin);
            if !decision.is_right() {
                self.add_to_item(decision);
            }
            return;
        }

        self.recent_answers.add(decision);
        if !decision.circumstances().aided {
            self.unaided_mistakes.add(decision);
        }
        self.all_mistakes.add(decision);
        self.add_to_item(decision);
        self.update_best_countdown(decision);
        if decision.is_about_a_hand() {
            self.add_hand(decision);
        }
    }

    fn add_to_item(&mut self, decision: &Decision) {
        if let Some(item) = Item::from_decision(decision) {
            self.items.entry(item).or_default().add(item, decision);
        }
    }

    fn update_best_countdown(&mut self, decision: &Decision) {
        if let Decision::Count(answer) = decision
            && answer.skill == Skill::Countdown
            && answer.is_right()
            && let Some(took) = answer.circumstances.took
            && self.best_countdown.is_none_or(|best| took < best)
        {
            self.best_countdown = Some(took);
        }
    }

    /// Adds the play of a hand to the trends and, unless it was drilled, to the review lists.
    fn add_hand(&mut self, decision: &Decision) {
        let game = decision.game_kind() as usize;
        let trends = &mut self.trends[game];

        trends[TrendSource::All as usize].add(decision);
        if decision.circumstances().activity == Activity::Drill {
            trends[TrendSource::Drills as usize].add(decision);
        } else {
            trends[TrendSource::Play as usize].add(decision);
            self.review_lists[game].add(decision);
        }
    }

    /// The player's blackjack mistake rates, with a caveat if aided answers had to be included.
    ///
    /// Fails with a message for the player if they have played too few hands.
    pub fn mistake_rates(&self) -> Result<(MistakeRates, Option<&'static str>), String> {
        if let Some(rates) = self.unaided_mistakes.rates() {
            return Ok((rates, None));
        }
        if let Some(rates) = self.all_mistakes.rates() {
            let caveat = "You have played few hands without hints, so those with hints count too. Your real rate of mistakes may be higher.";
            return Ok((rates, Some(caveat)));
        }

        let played = self.all_mistakes.answer_count(MistakeKind::Strategy);
        let moves_needed = counted(MIN_STRATEGY_ANSWERS.saturating_sub(played), "more move");
        Err(format!(
            "make {moves_needed} at the blackjack table to see what your mistakes cost"
        ))
    }

    /// The average cost of a basic strategy mistake, in bets. One extra mistake of no cost is
    /// counted, so that a single blunder has less weight.
    pub fn mean_mistake_cost(&self) -> f64 {
        let mut total_cost = 0.0;
        let mut mistakes = 1.0;
        for (item, history) in self.items() {
            if matches!(item, Item::Cell(..)) {
                total_cost += history.ev_lost;
                mistakes += f64::from(history.lapses);
            }
        }
        total_cost / mistakes
    }

    /// An item's history, which is empty if the item has never been answered.
    pub fn history_of(&self, item: &Item) -> ItemHistory {
        self.items.get(item).copied().unwrap_or_default()
    }

    /// Every item that has been answered, with its history.
    pub fn items(&self) -> impl Iterator<Item = (Item, &ItemHistory)> {
        self.items.iter().map(|(&item, history)| (item, history))
    }

    /// The scheduled items of the player's games, each with the days until it is due.
    pub fn schedule(
        &self,
        games: &CurrentGames<'_>,
        now: Timestamp,
    ) -> impl Iterator<Item = (Item, u32)> {
        self.items()
            .filter(|&(item, history)| history.is_in_use(item, games))
            .filter_map(move |(item, history)| Some((item, history.days_until_due(now)?)))
    }

    /// Whether the player has played any hand of a game, in the trainer or at a real table.
    pub fn has_played(&self, game: GameKind) -> bool {
        let has_trained = self.trend(game, TrendSource::All).span.is_some();
        let has_imported = game == GameKind::Poker && self.real_hands.hand_count() > 0;
        has_trained || has_imported
    }

    /// Whether the player has ever been tested on an index play.
    pub fn has_tried_indices(&self) -> bool {
        self.items
            .keys()
            .any(|item| matches!(item, Item::Index(..)))
    }

    /// Whether the player has got far enough for their indices to be worth computing.
    pub fn needs_indices(&self) -> bool {
        self.has_tried_indices() || self.recent_answers.has_tried(Skill::TrueCount)
    }

    pub const fn trend(&self, game: GameKind, source: TrendSource) -> &Trend {
        &self.trends[game as usize][source as usize]
    }

    /// The past hands in one of a game's review lists.
    pub const fn review_list(&self, game: GameKind, list: ReviewList) -> &VecDeque<Decision> {
        static NO_HANDS: VecDeque<Decision> = VecDeque::new();

        let lists = &self.review_lists[game as usize];
        match (list, game) {
            (ReviewList::Latest, _) => &lists.latest,
            (ReviewList::Mistakes, _) => &lists.mistakes,
            (ReviewList::Costliest, _) => &lists.costliest,
            (ReviewList::Real, GameKind::Poker) => &self.real_hands.costliest,
            (ReviewList::Real, GameKind::Blackjack) => &NO_HANDS,
        }
    }
}
