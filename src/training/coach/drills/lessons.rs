//! Where the player stands in each course, and the cards that teach and test a lesson.

use super::plan::DrillPlan;
use super::planner::interleave;
use super::questions::long_hand_question;
use super::{ChartPart, DrillPlanner, Exam, Flashcard, ReadingPage};
use crate::blackjack::Action;
use crate::blackjack::chart::Cell;
use crate::blackjack::counting::{ChartEntry, CountBy};
use crate::blackjack::lessons::ChartSection;
use crate::poker;
use crate::random::Stream;
use crate::setting::Choice;
use crate::sorting::SharedSort;
use crate::training::GameKind;
use crate::training::coach::{Item, Leak};
use crate::training::course::{CountLesson, Course, Lesson, PokerLesson};

/// The most cards in the exam on a lesson that has just been read.
const EXAM_CARDS: usize = 10;

/// How many flash cards of an exam one counting exercise stands in for, since it takes longer.
const CARDS_PER_EXERCISE: usize = 2;

/// One card from an earlier lesson is mixed into that exam for every so many of its own.
const EXAM_CARDS_PER_EARLIER_CARD: usize = 3;

/// The most cards for each lesson in a test of a whole course.
const TEST_OUT_CARDS: usize = 5;

/// The most cards for lapsed items in a drill of a lesson's mistakes.
const LAPSED_CARDS: usize = 10;

/// How many of the lesson's other items follow them.
const OTHER_CARDS: usize = 5;

/// The most items that are shuffled before an exam's cards are taken from the top.
const MAX_SHUFFLED_ITEMS: usize = 3 * EXAM_CARDS;

/// The share of the hands in the Charlie's exam that must not hit, so that always hitting cannot pass.
const SHARE_TOO_SHORT_FOR_CHARLIE: f64 = 0.3;

/// How many lessons come before insurance. The table offers it within a few hands, so it is taught
/// early.
const LESSONS_BEFORE_INSURANCE: usize = 3;

impl DrillPlanner<'_> {
    /// A course's lessons in order, for the player's own games. The blackjack and poker courses are
    /// empty until the engines have answered.
    pub fn lessons(&self, course: Course) -> Vec<Lesson> {
        match course {
            Course::Blackjack => self.blackjack_lessons(),
            Course::Counting => CountLesson::all()
                .filter(|&lesson| self.needs_count_lesson(lesson))
                .map(Lesson::Counting)
                .collect(),
            Course::Poker => PokerLesson::all()
                .filter(|&lesson| !self.syllabus.lesson_strategies(lesson).is_empty())
                .map(Lesson::Poker)
                .collect(),
        }
    }

    fn blackjack_lessons(&self) -> Vec<Lesson> {
        let mut lessons: Vec<Lesson> = self
            .syllabus
            .rules_of_thumb
            .iter()
            .map(|rule| Lesson::Hands(rule.section))
            .collect();
        if !lessons.is_empty() {
            let index = lessons.len().min(LESSONS_BEFORE_INSURANCE);
            lessons.insert(index, Lesson::Insurance);
        }
        lessons
    }

    /// Whether the player's way of counting has any use for a lesson.
    fn needs_count_lesson(&self, lesson: CountLesson) -> bool {
        let counting = &self.settings.counting;
        match lesson {
            CountLesson::Values | CountLesson::Pairs | CountLesson::Betting => true,
            CountLesson::Tray | CountLesson::TrueCount => counting.counter.by == CountBy::True,
            CountLesson::Indices => counting
                .indices(None)
                .is_none_or(|chosen| !chosen.is_empty()),
        }
    }

    pub fn has_learnt(&self, lesson: Lesson) -> bool {
        self.learnt.contains(lesson, self.syllabus.rules)
    }

    /// The lessons of a course that are not yet learnt, in order.
    pub fn lessons_left(&self, course: Course) -> Vec<Lesson> {
        let mut lessons = self.lessons(course);
        lessons.retain(|&lesson| !self.has_learnt(lesson));
        lessons
    }

    /// The leaks in a game. The costliest come first, and the fixed last.
    pub fn leaks(&self, game: GameKind) -> Vec<Leak> {
        Leak::all(
            game,
            self.record,
            &self.current_games(),
            self.syllabus.chart,
        )
    }

    /// Adds the page on how to play a game, if `lesson` is the game's first and is not yet learnt.
    pub(super) fn add_introduction(&self, plan: &mut DrillPlan, lesson: Lesson) {
        let course = lesson.course();
        let is_first_of_game =
            course != Course::Counting && self.lessons(course).first() == Some(&lesson);
        if is_first_of_game && !self.has_learnt(lesson) {
            let page = ReadingPage::HowToPlay(course.game_kind());
            plan.cards.push(Flashcard::Reading(page));
        }
    }

    /// Adds a lesson's page, and then its exam shuffled with a few cards from earlier lessons.
    pub(super) fn add_lesson(&self, plan: &mut DrillPlan, lesson: Lesson, stream: &mut Stream) {
        if !plan.has_page_for(lesson) {
            plan.cards
                .push(Flashcard::Reading(ReadingPage::Lesson(lesson)));
        }

        let mut earlier_items = Vec::new();
        for other in self.lessons(lesson.course()) {
            let has_been_taught = self.has_learnt(other) || plan.has_exam_for(other);
            if has_been_taught && other != lesson {
                earlier_items.extend(self.lesson_items(other));
            }
        }
        let earlier_items = self.by_priority(earlier_items);

        let start = plan.cards.len();
        self.add_exam(plan, lesson, EXAM_CARDS, stream);
        let earlier_cards = (plan.cards.len() - start) / EXAM_CARDS_PER_EARLIER_CARD;
        self.add_cards(plan, earlier_items, earlier_cards, stream);
        stream.shuffle(&mut plan.cards[start..]);
    }

    /// Adds a short exam for each lesson that is left in a course, or for all if none is left.
    pub(super) fn add_test_out(&self, plan: &mut DrillPlan, course: Course, stream: &mut Stream) {
        let mut lessons = self.lessons_left(course);
        if lessons.is_empty() {
            lessons = self.lessons(course);
        }

        for lesson in lessons {
            self.add_exam(plan, lesson, TEST_OUT_CARDS, stream);
        }
        stream.shuffle(&mut plan.cards);
    }

    /// Adds a lesson's lapses that are not fixed, costliest first, and then a few of its other
    /// items.
    pub(super) fn add_mistakes(&self, plan: &mut DrillPlan, lesson: Lesson, stream: &mut Stream) {
        let leaks = self.leaks(lesson.course().game_kind());
        if let Some(leak) = leaks.iter().find(|leak| leak.lesson == lesson) {
            let unfixed = leak
                .lapsed_items
                .iter()
                .filter(|(_, history)| history.has_unfixed_lapse())
                .map(|&(item, _)| item)
                .collect();
            self.add_cards(plan, unfixed, LAPSED_CARDS, stream);
        }

        let others = self.exam_items(lesson, stream);
        self.add_cards(plan, others, OTHER_CARDS, stream);
    }

    /// Adds up to `max_cards` cards on a lesson, and the exam that they make up.
    fn add_exam(
        &self,
        plan: &mut DrillPlan,
        lesson: Lesson,
        max_cards: usize,
        stream: &mut Stream,
    ) {
        let start = plan.cards.len();
        if let Lesson::Counting(lesson) = lesson
            && let Some(skill) = lesson.skill()
        {
            self.add_exercises(plan, skill, max_cards / CARDS_PER_EXERCISE, stream);
        } else if lesson == Lesson::Hands(ChartSection::Charlie) {
            self.add_charlie_cards(plan, max_cards, stream);
        } else {
            // An exam asks an item even if the drill has a card for it already.
            for item in self.exam_items(lesson, stream) {
                if plan.cards.len() - start == max_cards {
                    break;
                }
                self.try_add_card(plan, item, stream);
            }
        }

        let cards = plan.cards[start..].to_vec();
        plan.exams.push(Exam::new(lesson, cards));
    }

    /// Adds up to `max_cards` hands that have just enough cards to hit for a Charlie, or one too few.
    fn add_charlie_cards(&self, plan: &mut DrillPlan, max_cards: usize, stream: &mut Stream) {
        let mut hits: Vec<_> = self.syllabus.chart.charlie_hits().collect();
        stream.shuffle(&mut hits);

        let cards = hits.into_iter().filter_map(|(row, up, from)| {
            let is_one_too_few = stream.fraction() < SHARE_TOO_SHORT_FOR_CHARLIE;
            let cards = from - u8::from(is_one_too_few);
            long_hand_question(row, up, cards, self.syllabus.rules, stream)
        });
        plan.cards
            .extend(cards.map(Flashcard::Hand).take(max_cards));
    }

    fn lesson_items(&self, lesson: Lesson) -> Vec<Item> {
        match lesson {
            Lesson::Hands(ChartSection::Surrender) => {
                self.cell_items(ChartPart::Surrender).collect()
            }
            Lesson::Counting(CountLesson::Indices) => self.index_items().collect(),
            Lesson::Poker(lesson) => self
                .syllabus
                .preflop_items(|spot| PokerLesson::for_spot(spot) == lesson),
            _ => self
                .cell_items(ChartPart::All)
                .filter(|item| item.lesson(self.syllabus.chart) == lesson)
                .collect(),
        }
    }

    /// A lesson's items, beginning with those that best show whether it is known. Items with
    /// different right answers alternate, so that repeating one answer cannot pass.
    fn exam_items(&self, lesson: Lesson, stream: &mut Stream) -> Vec<Item> {
        let mut items = self.by_priority(self.lesson_items(lesson));
        items.order_by_key(|&item| self.syllabus.is_easy_cell(item));

        // The better half is shuffled, so that a drill that is taken again has other cards.
        let shuffled = items.len().div_ceil(2).min(MAX_SHUFFLED_ITEMS);
        stream.shuffle(&mut items[..shuffled]);
        interleave(items, |item| self.answer_key(item))
    }

    /// A number that is the same for those of a lesson's items that have the same right answer.
    fn answer_key(&self, item: Item) -> usize {
        match item {
            Item::Cell(_, entry @ ChartEntry::Hand(..)) => {
                let play = self.syllabus.cell(entry).map_or(Action::Stand, Cell::play);
                play as usize
            }
            Item::Preflop(spot, hand) => match self.syllabus.strategy_like(spot) {
                Some(strategy) => {
                    poker::Action::usual(strategy.for_hand(hand).frequencies()) as usize
                }
                None => 0,
            },
            Item::Cell(_, ChartEntry::Insurance) | Item::Index(..) => 0,
        }
    }
}
