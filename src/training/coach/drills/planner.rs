//! Choosing the cards for a drill. The items that are most valuable to learn come first.

use std::hash::Hash;

use jiff::Timestamp;
use rustc_hash::FxHashMap;

use super::plan::DrillPlan;
use super::{ChartPart, Drill, Exercise, Flashcard, Syllabus, Topic};
use crate::blackjack::chart::{Cell, Row};
use crate::blackjack::counting::ChartEntry;
use crate::blackjack::{Action, Limits};
use crate::random::Stream;
use crate::sorting::SharedSort;
use crate::training::Settings;
use crate::training::blackjack::Skill;
use crate::training::coach::{CurrentGames, Item, LearningPath, PlayerRecord};
use crate::training::course::LearntLessons;

/// The most cards in a drill of hands.
const DRILL_CARDS: usize = 20;

/// The most cards in a drill of one lapsed item. The item is asked first and then its neighbours,
/// so that the answer cannot be known without reading the card.
const LEAK_DRILL_CARDS: usize = 6;

/// A cell is in the surrender drill if surrendering gives up less than this many bets. That takes
/// in the near misses, without which the answer would always be the same.
const NEAR_SURRENDER_MARGIN: f64 = 0.1;

/// Plans drills from the player's record and the engines' answers.
#[derive(Debug)]
pub struct DrillPlanner<'a> {
    pub record: &'a PlayerRecord,
    pub syllabus: Syllabus<'a>,
    pub settings: &'a Settings,
    pub limits: Limits,
    pub learnt: &'a LearntLessons,
    pub now: Timestamp,
}

impl DrillPlanner<'_> {
    /// Makes a drill on a topic. It is empty if the topic has nothing to ask.
    pub fn plan_drill(&self, topic: Topic, stream: &mut Stream) -> Drill {
        let mut plan = DrillPlan::default();
        match topic {
            Topic::Chart(hands) => {
                let items = self.in_mastery_order(self.cell_items(hands));
                self.add_cards(&mut plan, items, DRILL_CARDS, stream);
            }
            Topic::Indices | Topic::IndicesByTray => {
                let items = self.in_mastery_order(self.index_items());
                self.add_cards(&mut plan, items, DRILL_CARDS, stream);
            }
            Topic::Preflop => {
                let items = self.by_priority(self.preflop_items());
                self.add_cards(&mut plan, items, DRILL_CARDS, stream);
            }
            Topic::Spot(spot) => {
                let items = self.by_priority(self.syllabus.preflop_items(|other| other == spot));
                self.add_cards(&mut plan, items, DRILL_CARDS, stream);
            }
            Topic::Leak(item) => {
                let mut items = vec![item];
                items.extend(self.by_priority(self.neighbours(item)));
                self.add_cards(&mut plan, items, LEAK_DRILL_CARDS, stream);
            }
            Topic::Counting(skill) => {
                self.add_exercises(&mut plan, skill, exercises_in_drill(skill), stream);
            }
            Topic::Lesson(lesson) => {
                // A player who comes from a mistake at the table wants only the lesson itself.
                if !self.record.has_played(lesson.course().game_kind()) {
                    self.add_introduction(&mut plan, lesson);
                }
                self.add_lesson(&mut plan, lesson, stream);
            }
            Topic::Mistakes(lesson) => self.add_mistakes(&mut plan, lesson, stream),
            Topic::TestOut(course) => self.add_test_out(&mut plan, course, stream),
            Topic::Today => self.add_today(&mut plan, stream),
        }
        Drill::new(topic, plan, self.record)
    }

    /// Adds a card for an item, unless the item can no longer be asked.
    pub(super) fn try_add_card(&self, plan: &mut DrillPlan, item: Item, stream: &mut Stream) {
        let history = self.record.history_of(&item);
        let counter = &self.settings.counting.counter;
        if let Some(card) = Flashcard::for_item(item, &history, &self.syllabus, counter, stream) {
            plan.add(item, card);
        }
    }

    /// Adds cards for the first items that the plan lacks, up to `max_cards` of them.
    pub(super) fn add_cards(
        &self,
        plan: &mut DrillPlan,
        items: Vec<Item>,
        max_cards: usize,
        stream: &mut Stream,
    ) {
        let max_len = plan.cards.len() + max_cards;
        for item in items {
            if plan.cards.len() == max_len {
                break;
            }
            if !plan.items.contains(&item) {
                self.try_add_card(plan, item, stream);
            }
        }
    }

    pub(super) fn add_exercises(
        &self,
        plan: &mut DrillPlan,
        skill: Skill,
        how_many: usize,
        stream: &mut Stream,
    ) {
        let counting = &self.settings.counting;
        let rules = &self.syllabus.rules;
        for _ in 0..how_many {
            let exercise = Exercise::new(skill, counting, rules, self.limits, stream);
            plan.cards.push(Flashcard::Count(exercise));
        }
    }

    /// The EV that the player is expected to lose on an item in one round or deal: how often it
    /// comes up, times the cost of a lapse, times the chance of a lapse.
    fn priority(&self, item: Item, mean_mistake_cost: f64) -> f64 {
        let history = self.record.history_of(&item);
        let importance = self.syllabus.importance(item, mean_mistake_cost);

        let lapse_cost = history.mean_lapse_cost().unwrap_or(importance.lapse_cost);
        let lapse_chance = 1.0 - history.retrievability(self.now);
        importance.frequency * lapse_cost * lapse_chance
    }

    /// The items from the highest priority down.
    pub(super) fn by_priority(&self, items: impl IntoIterator<Item = Item>) -> Vec<Item> {
        let mean_mistake_cost = self.record.mean_mistake_cost();
        let mut ranked: Vec<(Item, f64)> = items
            .into_iter()
            .map(|item| (item, self.priority(item, mean_mistake_cost)))
            .collect();
        ranked.order_by(|(_, a), (_, b)| b.total_cmp(a));
        ranked.into_iter().map(|(item, _)| item).collect()
    }

    /// The order for a drill that leads to mastery: the due items first, and within both the due
    /// and the rest, by [`MasteryGap`] and then by priority.
    fn in_mastery_order(&self, items: impl IntoIterator<Item = Item>) -> Vec<Item> {
        let mut items = self.by_priority(items);
        items.order_by_key(|&item| {
            let history = self.record.history_of(&item);
            let is_due = history.days_until_due(self.now) == Some(0);

            let is_done_for_today = history.is_known(item, Some(self.now))
                || history.is_waiting_for_later_day(self.now);
            let gap = if is_done_for_today {
                MasteryGap::DoneForToday
            } else if self.syllabus.is_easy_cell(item) {
                MasteryGap::UnknownEasy
            } else {
                MasteryGap::UnknownTricky
            };
            (!is_due, gap)
        });
        items
    }

    /// The games that the player is playing now.
    pub fn current_games(&self) -> CurrentGames<'_> {
        // With no indices computed yet, the player's set is unknown rather than empty.
        let computed = match self.syllabus.ranked_indices {
            [] => None,
            ranked => Some(ranked),
        };
        CurrentGames {
            rules: self.syllabus.rules,
            settings: self.settings,
            indices: self.settings.counting.indices(computed),
        }
    }

    pub(super) fn learning_path(&self) -> LearningPath {
        LearningPath::new(
            self.record,
            &self.current_games(),
            self.syllabus.chart,
            self.now,
        )
    }

    /// The items for one part of the basic strategy chart.
    pub(super) fn cell_items(&self, hands: ChartPart) -> impl Iterator<Item = Item> {
        let rules = self.syllabus.rules.for_strategy();
        self.syllabus
            .cells()
            .filter(move |&entry| self.is_among(hands, entry))
            .map(move |entry| Item::Cell(rules, entry))
    }

    fn is_among(&self, hands: ChartPart, entry: ChartEntry) -> bool {
        match hands {
            ChartPart::All => true,
            ChartPart::Hard => matches!(entry, ChartEntry::Hand(Row::Hard(_), _)),
            ChartPart::Soft => matches!(entry, ChartEntry::Hand(Row::Soft(_), _)),
            ChartPart::Pairs => matches!(entry, ChartEntry::Hand(Row::Pair(_), _)),
            ChartPart::Surrender => self
                .syllabus
                .cell(entry)
                .and_then(cost_of_surrender)
                .is_some_and(|cost| cost < NEAR_SURRENDER_MARGIN),
        }
    }

    /// The items for the player's indices.
    pub(super) fn index_items(&self) -> impl Iterator<Item = Item> {
        let rules = self.syllabus.rules.for_strategy();
        let counter = &self.settings.counting.counter;
        let tags = counter.system.tags();
        self.syllabus
            .indices
            .iter()
            .map(move |index| Item::Index(rules, tags, counter.by, index.subject))
    }

    /// The poker items in the spots that the quiz's options ask for, or in all spots if those have
    /// no items.
    pub(super) fn preflop_items(&self) -> Vec<Item> {
        let quiz = &self.settings.quiz;
        let wanted = self
            .syllabus
            .preflop_items(|spot| quiz.spots.includes(spot) && quiz.seats.includes(spot.seat()));
        if wanted.is_empty() {
            self.syllabus.preflop_items(|_| true)
        } else {
            wanted
        }
    }

    /// The items that are easily confused with `item`: the rest of its row of the chart, the other
    /// indices, or the other hands in its spot.
    fn neighbours(&self, item: Item) -> Vec<Item> {
        let mut neighbours = match item {
            Item::Cell(_, ChartEntry::Hand(row, _)) => self
                .cell_items(ChartPart::All)
                .filter(|&other| chart_row(other) == Some(row))
                .collect(),
            Item::Cell(_, ChartEntry::Insurance) => Vec::new(),
            Item::Index(..) => self.index_items().collect(),
            Item::Preflop(spot, hand) if spot.game().is_real_table() => {
                let mut items = self.record.real_hands.items_like(item);
                items.extend(hand.neighbours().map(|other| Item::Preflop(spot, other)));
                items
            }
            Item::Preflop(spot, _) => self.syllabus.preflop_items(|other| other == spot),
        };
        neighbours.retain(|&other| other != item);
        neighbours
    }
}

/// How much an item still stands between the player and mastery, from the most to the least.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum MasteryGap {
    /// An index or a tricky cell that is not yet known. Mastery needs all of these.
    UnknownTricky,
    /// Any other cell that is not yet known.
    UnknownEasy,
    /// An item that is known, or that only a review on a later day can fix.
    DoneForToday,
}

/// How many exercises make a drill of one counting skill. The longer they take, the fewer there
/// are.
const fn exercises_in_drill(skill: Skill) -> usize {
    match skill {
        Skill::Countdown => 1,
        Skill::Running | Skill::Aces | Skill::Pairs => 5,
        Skill::Glance | Skill::Tray | Skill::TrueCount | Skill::Bet | Skill::Table => 10,
    }
}

/// The row of a basic strategy item.
const fn chart_row(item: Item) -> Option<Row> {
    match item {
        Item::Cell(_, ChartEntry::Hand(row, _)) => Some(row),
        _ => None,
    }
}

/// The EV that surrendering two cards gives up in a cell, or `None` if they cannot be surrendered.
fn cost_of_surrender(cell: &Cell) -> Option<f64> {
    let ev_of = |wanted: Action| {
        let &(_, ev) = cell
            .two_card_evs
            .iter()
            .find(|(action, _)| *action == wanted)?;
        Some(ev)
    };
    Some(ev_of(cell.play())? - ev_of(Action::Surrender)?)
}

/// Reorders items round-robin by group: the first of each group, then the second of each, and so
/// on. Each group keeps its own order.
pub(super) fn interleave<T: Copy, G: Eq + Hash>(
    items: Vec<T>,
    group_of: impl Fn(T) -> G,
) -> Vec<T> {
    let mut group_sizes: FxHashMap<G, u32> = FxHashMap::default();
    let mut numbered = Vec::with_capacity(items.len());
    for item in items {
        let group_size = group_sizes.entry(group_of(item)).or_default();
        numbered.push((*group_size, item));
        *group_size += 1;
    }

    numbered.order_by_key(|&(index_in_group, _)| index_in_group);
    numbered.into_iter().map(|(_, item)| item).collect()
}
