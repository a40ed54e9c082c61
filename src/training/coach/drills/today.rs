//! Today: about ten minutes of what this player gains most from.

use super::lessons::by_turns;
use super::plan::DrillPlan;
use crate::blackjack::counting::CountBy;
use crate::random::Stream;
use crate::setting::Choice;
use crate::training::GameKind;
use crate::training::blackjack::Skill;
use crate::training::coach::{DrillPlanner, Hands, Item, Leak, LeakState, Mastery, Stage};
use crate::training::course::{CountLesson, Course, Lesson};

const SECONDS: u32 = 600;

/// The most of that time that goes on what is due, so that a backlog does not keep new lessons away.
const SECONDS_FOR_DUE: u32 = 240;

/// How far into that time a further lesson may begin. One who has much to go over gets only one.
const LAST_START_OF_A_LESSON: u32 = 320;
const MOST_LESSONS: usize = 3;
const MOST_REAL_HANDS: usize = 5;

impl DrillPlanner<'_> {
    /// Adds the real hands that were misplayed, what is due, the costliest leak and the next lessons. Any time left
    /// goes to what is most worth knowing.
    pub(super) fn add_today(&self, plan: &mut DrillPlan, stream: &mut Stream) {
        let due = self.due();
        let real = due
            .iter()
            .copied()
            .filter(|item| self.record.history_of(item).is_real);
        self.add_cards(plan, real.collect(), MOST_REAL_HANDS, stream);
        self.fill(plan, due, SECONDS_FOR_DUE, stream);
        let lessons = self.next_lessons();
        if let Some(leak) = self
            .costliest_leak()
            .filter(|leak| lessons.first() != Some(&leak.lesson))
        {
            self.add_mistakes(plan, leak.lesson, stream);
        }
        for (place, &lesson) in lessons.iter().take(MOST_LESSONS).enumerate() {
            if place == 0 || plan.seconds() <= LAST_START_OF_A_LESSON {
                self.add_introduction(plan, lesson);
                self.add_lesson(plan, lesson, stream);
            }
        }
        for skill in self.skills().into_iter().filter(|_| {
            lessons
                .iter()
                .all(|lesson| lesson.course() != Course::Counting)
        }) {
            plan.cards.extend(self.exercises(skill, 1, stream));
        }
        // Someone who has never played is asked only what they have just been taught.
        let is_fair = |item: &Item| {
            self.record.plays(item.game_kind())
                || lessons.is_empty()
                || plan
                    .exams
                    .iter()
                    .any(|exam| exam.lesson == item.lesson(self.syllabus.chart))
        };
        let rest = self.worth_knowing().into_iter().filter(is_fair).collect();
        self.fill(plan, rest, SECONDS, stream);
    }

    fn fill(&self, plan: &mut DrillPlan, items: Vec<Item>, seconds: u32, stream: &mut Stream) {
        for item in items {
            if plan.seconds() < seconds {
                self.add_cards(plan, vec![item], 1, stream);
            }
        }
    }

    /// Ranks each game's items, and takes them by turns, since bets and big blinds cannot be weighed together.
    fn in_order(&self, items: impl Iterator<Item = Item>) -> Vec<Item> {
        by_turns(self.ranked(items), |item| item.game_kind() as usize)
    }

    fn due(&self) -> Vec<Item> {
        let games = self.games();
        self.in_order(
            self.record
                .schedule(&games, self.now)
                .filter(|&(_, days)| days == 0)
                .map(|(item, _)| item),
        )
    }

    /// Whether a game is the player's. One who has tried neither begins with blackjack.
    fn plays(&self, game: GameKind) -> bool {
        self.record.plays(game)
            || (game == GameKind::Blackjack && !self.record.plays(GameKind::Poker))
    }

    fn worth_knowing(&self) -> Vec<Item> {
        let uses_indices =
            self.record.uses_indices() || self.path().next_stage() == Some(Stage::Indices);
        let items = (self
            .cells(Hands::All)
            .filter(|_| self.plays(GameKind::Blackjack)))
        .chain(self.indices().filter(|_| uses_indices))
        .chain(self.spots().filter(|_| self.plays(GameKind::Poker)));
        self.in_order(items)
    }

    /// The leak that has cost most and is not mended, in the game with the most of them.
    pub fn costliest_leak(&self) -> Option<Leak> {
        let unmended = |game| {
            Vec::from_iter(
                self.leaks(game)
                    .into_iter()
                    .filter(|leak| leak.state() != LeakState::Mended),
            )
        };
        GameKind::all()
            .rev()
            .map(unmended)
            .max_by_key(Vec::len)?
            .into_iter()
            .next()
    }

    /// The lessons to come, from the player's games by turns. Counting waits for the chart, unless they count already.
    pub fn next_lessons(&self) -> Vec<Lesson> {
        let has_mastered = |stage| self.path().mastery(stage) == Mastery::Mastered;
        let blackjack = match self.lessons_left(Course::Blackjack) {
            _ if !self.plays(GameKind::Blackjack) => Vec::new(),
            left if !has_mastered(Stage::Chart)
                && (!left.is_empty() || !self.settings.is_counting()) =>
            {
                left
            }
            _ if has_mastered(Stage::Indices) => Vec::new(),
            _ => self.lessons_left(Course::Counting),
        };
        // The index plays wait until the indices are computed.
        let can_begin = |lesson: &Lesson| {
            *lesson != Lesson::Counting(CountLesson::Indices) || !self.syllabus.indices.is_empty()
        };
        let poker = if self.plays(GameKind::Poker) {
            self.lessons_left(Course::Poker)
        } else {
            Vec::new()
        };
        let lessons = blackjack
            .into_iter()
            .filter(can_begin)
            .chain(poker)
            .collect();
        by_turns(lessons, |lesson| lesson.course().discipline() as usize)
    }

    fn skills(&self) -> Vec<Skill> {
        match self.path().next_stage() {
            Some(Stage::Chart) => Vec::new(),
            Some(Stage::Count) => vec![Skill::Running; 3],
            Some(Stage::TrueCount) => {
                vec![
                    Skill::Running,
                    Skill::Tray,
                    Skill::TrueCount,
                    Skill::Tray,
                    Skill::TrueCount,
                ]
            }
            _ if self.settings.counting.counter.by == CountBy::Running => {
                vec![Skill::Running, Skill::Bet, Skill::Bet]
            }
            Some(Stage::Indices | Stage::FullTable) | None => {
                vec![Skill::Running, Skill::Tray, Skill::Bet, Skill::Bet]
            }
        }
    }
}
