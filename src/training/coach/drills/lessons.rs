//! Where the player stands in each course, and the cards that teach and test a lesson.

use super::plan::DrillPlan;
use super::syllabus::is_tricky;
use crate::blackjack::Action;
use crate::blackjack::counting::{ChartEntry, CountBy};
use crate::blackjack::lessons::ChartSection;
use crate::random::Stream;
use crate::setting::Choice;
use crate::training::GameKind;
use crate::training::coach::{
    DrillPlanner, Exam, Flashcard, Hands, Item, Leak, LeakState, ReadingPage,
};
use crate::training::course::{CountLesson, Course, Lesson, PokerLesson};

/// How many cards test a lesson that has just been read, and how many from earlier lessons are mixed in.
const OWN_CARDS: usize = 10;
const EARLIER_CARDS: usize = 4;

/// How many cards a lesson has in a test of its whole course.
const CARDS_TO_TEST_OUT: usize = 5;

/// How many cards mend a lesson's mistakes.
const MISSED_CARDS: usize = 10;
const OTHER_CARDS: usize = 5;

impl DrillPlanner<'_> {
    /// A course's lessons in order, for the player's own games. There are none until the engines have answered.
    pub fn lessons(&self, course: Course) -> Vec<Lesson> {
        let counting = &self.settings.counting;
        let is_of_use = |lesson: &CountLesson| match lesson {
            CountLesson::Tray | CountLesson::TrueCount => counting.counter.by == CountBy::True,
            CountLesson::Indices => counting
                .indices(None)
                .is_none_or(|chosen| !chosen.is_empty()),
            _ => true,
        };
        match course {
            Course::Blackjack => {
                let mut lessons: Vec<_> = self
                    .syllabus
                    .rules_of_thumb
                    .iter()
                    .map(|rule| Lesson::Hands(rule.idea))
                    .collect();
                // The table offers insurance within a few hands, so it is taught early.
                if !lessons.is_empty() {
                    lessons.insert(lessons.len().min(3), Lesson::Insurance);
                }
                lessons
            }
            Course::Counting => CountLesson::all()
                .filter(is_of_use)
                .map(Lesson::Counting)
                .collect(),
            Course::Poker => PokerLesson::all()
                .filter(|&lesson| !self.syllabus.spots_of(lesson).is_empty())
                .map(Lesson::Poker)
                .collect(),
        }
    }

    pub fn has_learnt(&self, lesson: Lesson) -> bool {
        self.learnt.has(lesson, self.syllabus.rules)
    }

    pub fn lessons_left(&self, course: Course) -> Vec<Lesson> {
        self.lessons(course)
            .into_iter()
            .filter(|&lesson| !self.has_learnt(lesson))
            .collect()
    }

    pub fn leaks(&self, game: GameKind) -> Vec<Leak> {
        Leak::all(game, self.record, &self.games(), self.syllabus.chart)
    }

    /// Adds the rules of a game, if this is the first of its lessons and is new.
    pub(super) fn add_introduction(&self, plan: &mut DrillPlan, lesson: Lesson) {
        let course = lesson.course();
        if course != Course::Counting
            && self.lessons(course).first() == Some(&lesson)
            && !self.has_learnt(lesson)
        {
            plan.cards.push(Flashcard::Reading(ReadingPage::HowToPlay(
                course.discipline(),
            )));
        }
    }

    /// Adds a lesson to be read, and its drill.
    pub(super) fn add_lesson(&self, plan: &mut DrillPlan, lesson: Lesson, stream: &mut Stream) {
        plan.cards
            .push(Flashcard::Reading(ReadingPage::Lesson(lesson)));
        let is_known = |other: &Lesson| {
            self.has_learnt(*other) || plan.exams.iter().any(|exam| exam.lesson == *other)
        };
        let earlier = self
            .lessons(lesson.course())
            .into_iter()
            .filter(is_known)
            .filter(|&other| other != lesson);
        let earlier = self.ranked(earlier.flat_map(|other| self.items_of(other)));
        let first = plan.cards.len();
        self.add_exam(plan, lesson, OWN_CARDS, stream);
        self.add_cards(plan, earlier, EARLIER_CARDS, stream);
        stream.shuffle(&mut plan.cards[first..]);
    }

    /// Adds a test of the lessons that are left, or of them all.
    pub(super) fn add_test(&self, plan: &mut DrillPlan, course: Course, stream: &mut Stream) {
        let left = Some(self.lessons_left(course)).filter(|left| !left.is_empty());
        for lesson in left.unwrap_or_else(|| self.lessons(course)) {
            self.add_exam(plan, lesson, CARDS_TO_TEST_OUT, stream);
        }
        stream.shuffle(&mut plan.cards);
    }

    /// Adds a lesson's mistakes that are not mended, the worst first, and then a few of its other hands.
    pub(super) fn add_mistakes(&self, plan: &mut DrillPlan, lesson: Lesson, stream: &mut Stream) {
        let leak = self
            .leaks(lesson.course().discipline())
            .into_iter()
            .find(|leak| leak.lesson == lesson);
        let missed = leak.into_iter().flat_map(|leak| leak.missed);
        let unmended = missed.filter(|(_, history)| history.state() != Some(LeakState::Mended));
        self.add_cards(
            plan,
            unmended.map(|(item, _)| item).collect(),
            MISSED_CARDS,
            stream,
        );
        self.add_cards(
            plan,
            self.telling_items(lesson, stream),
            OTHER_CARDS,
            stream,
        );
    }

    fn add_exam(&self, plan: &mut DrillPlan, lesson: Lesson, most: usize, stream: &mut Stream) {
        let first = plan.cards.len();
        match lesson {
            Lesson::Counting(lesson) if let Some(skill) = lesson.skill() => {
                let how_many = if skill.cards_at_once().is_some() {
                    most / 3
                } else {
                    most / 2
                };
                plan.cards.extend(self.exercises(skill, how_many, stream));
            }
            Lesson::Hands(ChartSection::Charlie) => {
                let mut cells = ChartSection::Charlie.cells(self.syllabus.chart);
                stream.shuffle(&mut cells);
                let card = |(row, up)| Flashcard::one_short(row, up, self.syllabus.rules, stream);
                plan.cards
                    .extend(cells.into_iter().filter_map(card).take(most));
            }
            _ => {
                let items = self.telling_items(lesson, stream).into_iter();
                items
                    .filter(|&item| plan.add(item, self.card(item, stream)))
                    .take(most)
                    .for_each(drop);
            }
        }
        plan.exams
            .push(Exam::new(lesson, plan.cards[first..].to_vec()));
    }

    fn items_of(&self, lesson: Lesson) -> Vec<Item> {
        match lesson {
            Lesson::Hands(ChartSection::Surrender) => self.cells(Hands::Surrender).collect(),
            Lesson::Counting(CountLesson::Indices) => self.indices().collect(),
            Lesson::Poker(lesson) => self.syllabus.spots(|spot| PokerLesson::of(spot) == lesson),
            _ => self
                .cells(Hands::All)
                .filter(|item| item.lesson(self.syllabus.chart) == lesson)
                .collect(),
        }
    }

    /// A lesson's items that best show whether it is known. The answers take turns, so that none can be guessed.
    fn telling_items(&self, lesson: Lesson, stream: &mut Stream) -> Vec<Item> {
        let mut items = self.ranked(self.items_of(lesson));
        items.sort_by_cached_key(
            |&item| matches!(item, Item::Cell(_, cell) if !is_tricky(self.syllabus.chart, cell)),
        );
        // A drill that is taken again has other cards.
        let worthiest = items.len().div_ceil(2).min(3 * OWN_CARDS);
        stream.shuffle(&mut items[..worthiest]);
        by_turns(items, |item| self.answer_to(item))
    }

    /// A number for the right answer to an item.
    fn answer_to(&self, item: Item) -> usize {
        match item {
            Item::Cell(_, ChartEntry::Hand(row, up)) => {
                self.syllabus
                    .chart
                    .cell(row, up)
                    .map_or(Action::Stand, |cell| cell.play()) as usize
            }
            Item::Preflop(spot, hand) => {
                let strategy = self
                    .syllabus
                    .solution
                    .and_then(|solution| solution.like(spot));
                strategy.map_or(0, |strategy| {
                    crate::poker::Action::usual(strategy.of(hand).frequencies()) as usize
                })
            }
            Item::Cell(..) | Item::Index(..) => 0,
        }
    }
}

/// Items of each kind by turns, with each kind in the order that it had.
pub fn by_turns<T: Copy>(items: Vec<T>, kind: impl Fn(T) -> usize) -> Vec<T> {
    let mut taken = rustc_hash::FxHashMap::<usize, u32>::default();
    let place = |item: T| {
        (
            *taken
                .entry(kind(item))
                .and_modify(|count| *count += 1)
                .or_default(),
            item,
        )
    };
    let mut placed: Vec<_> = items.into_iter().map(place).collect();
    placed.sort_by_key(|&(place, _)| place);
    placed.into_iter().map(|(_, item)| item).collect()
}
