//! Finding the items for a drill: the most valuable to learn come first.

use super::is_tricky;
use super::plan::DrillPlan;
use crate::blackjack::chart::Row;
use crate::blackjack::counting::ChartEntry;
use crate::blackjack::{Action, Limits};
use crate::random::Stream;
use crate::training::Settings;
use crate::training::blackjack::Skill;
use crate::training::coach::{
    CurrentGames, Exercise, Flashcard, Hands, Item, LearningPath, PlayerRecord, Syllabus,
};
use crate::training::course::Learnt;
use jiff::Timestamp;

#[derive(Debug)]
pub struct DrillPlanner<'a> {
    pub record: &'a PlayerRecord,
    pub syllabus: Syllabus<'a>,
    pub settings: &'a Settings,
    pub limits: Limits,
    pub learnt: &'a Learnt,
    pub now: Timestamp,
}

impl DrillPlanner<'_> {
    pub(super) fn card(&self, item: Item, stream: &mut Stream) -> Option<Flashcard> {
        Flashcard::new(
            item,
            &self.record.history_of(&item),
            &self.syllabus,
            &self.settings.counting.counter,
            stream,
        )
    }

    /// Adds cards for the first items that the plan lacks, up to `most` of them.
    pub(super) fn add_cards(
        &self,
        plan: &mut DrillPlan,
        items: Vec<Item>,
        most: usize,
        stream: &mut Stream,
    ) {
        let added = items
            .into_iter()
            .filter(|&item| !plan.items.contains(&item) && plan.add(item, self.card(item, stream)));
        added.take(most).for_each(drop);
    }

    pub(super) fn exercises(
        &self,
        skill: Skill,
        how_many: usize,
        stream: &mut Stream,
    ) -> Vec<Flashcard> {
        let exercise = |_| {
            Flashcard::Count(Exercise::new(
                skill,
                &self.settings.counting,
                &self.syllabus.rules,
                self.limits,
                stream,
            ))
        };
        (0..how_many).map(exercise).collect()
    }

    /// What the item is expected to lose in a round or a deal, as things stand.
    fn priority(&self, item: Item, usual_mistake: f64) -> f64 {
        let (history, (frequency, cost)) = (
            self.record.history_of(&item),
            self.syllabus.stakes(item, usual_mistake),
        );
        frequency * history.usual_cost().unwrap_or(cost) * history.chance_forgotten(self.now)
    }

    pub(super) fn ranked(&self, items: impl IntoIterator<Item = Item>) -> Vec<Item> {
        let usual_mistake = self.record.usual_mistake();
        let mut ranked: Vec<_> = items
            .into_iter()
            .map(|item| (self.priority(item, usual_mistake), item))
            .collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        ranked.into_iter().map(|(_, item)| item).collect()
    }

    /// The order for a drill that leads to mastery: what is due, then what its stage still lacks, the tricky first.
    pub(super) fn gaps_first(&self, items: impl IntoIterator<Item = Item>) -> Vec<Item> {
        let mut ranked = self.ranked(items);
        ranked.sort_by_cached_key(|&item| {
            let history = self.record.history_of(&item);
            let is_done =
                history.is_known(item, Some(self.now)) || history.awaits_another_day(self.now);
            let is_plain =
                matches!(item, Item::Cell(_, cell) if !is_tricky(self.syllabus.chart, cell));
            (
                history.days_until_due(self.now) != Some(0),
                is_done,
                is_plain && !is_done,
            )
        });
        ranked
    }

    pub fn games(&self) -> CurrentGames<'_> {
        // With none computed yet, the player's set is unknown rather than empty.
        let indices = self
            .settings
            .counting
            .indices(Some(self.syllabus.ranked).filter(|ranked| !ranked.is_empty()));
        CurrentGames {
            rules: self.syllabus.rules,
            settings: self.settings,
            indices,
        }
    }

    pub(super) fn path(&self) -> LearningPath {
        LearningPath::new(self.record, &self.games(), self.syllabus.chart, self.now)
    }

    pub(super) fn cells(&self, hands: Hands) -> impl Iterator<Item = Item> {
        let is_wanted = move |&subject: &ChartEntry| match (hands, subject) {
            (Hands::All, _)
            | (Hands::Hard, ChartEntry::Hand(Row::Hard(_), _))
            | (Hands::Soft, ChartEntry::Hand(Row::Soft(_), _))
            | (Hands::Pairs, ChartEntry::Hand(Row::Pair(_), _)) => true,
            // With the near misses, or the answer would always be the same.
            (Hands::Surrender, _) => self.syllabus.cell(subject).is_some_and(|cell| {
                let value = |wanted| {
                    cell.two_cards
                        .iter()
                        .find(|(action, _)| *action == wanted)
                        .map(|&(_, value)| value)
                };
                value(Action::Surrender)
                    .zip(value(cell.play()))
                    .is_some_and(|(surrender, best)| best - surrender < 0.1)
            }),
            _ => false,
        };
        self.syllabus
            .cells()
            .filter(is_wanted)
            .map(|subject| Item::Cell(self.syllabus.rules.for_strategy(), subject))
    }

    pub(super) fn indices(&self) -> impl Iterator<Item = Item> {
        let (rules, tags) = (
            self.syllabus.rules.for_strategy(),
            self.settings.counting.counter.system.tags(),
        );
        let by = self.settings.counting.counter.by;
        self.syllabus
            .indices
            .iter()
            .map(move |index| Item::Index(rules, tags, by, index.subject))
    }

    /// The poker items in the spots that the quiz's options ask for, or in all if there are none.
    pub(super) fn spots(&self) -> impl Iterator<Item = Item> {
        let quiz = &self.settings.quiz;
        let wanted = self
            .syllabus
            .spots(|spot| quiz.spots.include(spot) && quiz.seats.include(spot.seat()));
        if wanted.is_empty() {
            self.syllabus.spots(|_| true)
        } else {
            wanted
        }
        .into_iter()
    }

    pub(super) fn neighbours(&self, leak: Item) -> Vec<Item> {
        let is_near = |item: &Item| match (leak, *item) {
            _ if *item == leak => false,
            (
                Item::Cell(_, ChartEntry::Hand(row, _)),
                Item::Cell(_, ChartEntry::Hand(other, _)),
            ) => row == other,
            _ => matches!((leak, item), (Item::Index(..), Item::Index(..))),
        };
        let same_spot = self
            .syllabus
            .spots(|spot| matches!(leak, Item::Preflop(leaky, ..) if leaky == spot));
        let others = same_spot.into_iter().filter(|&item| item != leak);
        self.cells(Hands::All)
            .chain(self.indices())
            .filter(is_near)
            .chain(others)
            .collect()
    }
}
