//! The Today drill: about ten minutes of whatever this player gains most from.

use super::plan::DrillPlan;
use super::planner::interleave;
use super::{ChartPart, DrillPlanner, Flashcard, ReadingPage};
use crate::blackjack::counting::CountBy;
use crate::random::Stream;
use crate::training::blackjack::Skill;
use crate::training::coach::{Item, Leak, Mastery, Stage};
use crate::training::course::{CountLesson, Course, Lesson};
use crate::training::{GameKind, Interest};

/// How long the drill is meant to take. The limits below, which share out this time, were chosen by
/// judgement.
const TOTAL_SECONDS: u32 = 600;

/// The most time that goes on due reviews, so that a backlog does not crowd out new lessons.
const MAX_REVIEW_SECONDS: u32 = 240;

/// How far into the drill a second or third lesson may begin. A player with much to review gets
/// only one lesson.
const LATEST_LESSON_START_SECONDS: u32 = 320;

const MAX_LESSONS: usize = 3;

/// The most cards for misplayed real hands that go ahead of all other reviews.
const MAX_REAL_HANDS: usize = 5;

impl DrillPlanner<'_> {
    /// Adds the due reviews, the costliest leak, the next lessons and some counting practice. Any
    /// time left goes to the items that are most worth knowing. Nothing is asked before its lesson.
    pub(super) fn add_today(&self, plan: &mut DrillPlan, stream: &mut Stream) {
        let lessons = self.next_lessons();
        let first_lessons = &lessons[..lessons.len().min(MAX_LESSONS)];
        for &lesson in first_lessons {
            self.add_introduction(plan, lesson);
        }

        let mut untaught = lessons.clone();
        if !self.covers_counting() {
            untaught.extend(self.lessons_left(Course::Counting));
        }

        let due = self.due_items();
        self.add_real_hand_mistakes(plan, &due, &untaught, stream);
        let reviews = self.only_taught(due.clone(), plan, &untaught);
        self.fill_until(plan, reviews, MAX_REVIEW_SECONDS, stream);

        if let Some(leak) = self.costliest_leak()
            && first_lessons.first() != Some(&leak.lesson)
        {
            teach_first(plan, leak.lesson, &untaught);
            self.add_mistakes(plan, leak.lesson, stream);
        }

        for (index, &lesson) in first_lessons.iter().enumerate() {
            if index == 0 || plan.estimated_seconds() <= LATEST_LESSON_START_SECONDS {
                self.add_lesson(plan, lesson, stream);
            }
        }

        let has_counting_lessons_left = lessons
            .iter()
            .any(|lesson| lesson.course() == Course::Counting);
        let is_learning_to_count = self.interest() == Interest::Counting
            && self.has_learnt(Lesson::Counting(CountLesson::Values));
        if is_learning_to_count || (!has_counting_lessons_left && self.covers_counting()) {
            for skill in self.skills_to_practise() {
                self.add_exercises(plan, skill, 1, stream);
            }
        }

        let mut items = due;
        items.extend(self.items_worth_knowing());
        let items = self.only_taught(items, plan, &untaught);
        self.fill_until(plan, items, TOTAL_SECONDS, stream);
    }

    /// Adds the first few due items that were misplayed in real hands.
    fn add_real_hand_mistakes(
        &self,
        plan: &mut DrillPlan,
        due: &[Item],
        lessons_to_come: &[Lesson],
        stream: &mut Stream,
    ) {
        let from_real_hands = due
            .iter()
            .filter(|item| self.record.history_of(item).is_from_real_hand);

        for &item in from_real_hands.take(MAX_REAL_HANDS) {
            teach_first(plan, item.lesson(self.syllabus.chart), lessons_to_come);
            self.try_add_card(plan, item, stream);
        }
    }

    /// Leaves out the items whose lessons are still to come, unless the plan has their pages.
    fn only_taught(
        &self,
        mut items: Vec<Item>,
        plan: &DrillPlan,
        lessons_to_come: &[Lesson],
    ) -> Vec<Item> {
        let mut untaught = lessons_to_come.to_vec();
        untaught.retain(|&lesson| !plan.has_page_for(lesson));

        items.retain(|item| !untaught.contains(&item.lesson(self.syllabus.chart)));
        items
    }

    /// Adds cards for items that the plan lacks, until the plan takes `seconds`.
    fn fill_until(
        &self,
        plan: &mut DrillPlan,
        items: Vec<Item>,
        seconds: u32,
        stream: &mut Stream,
    ) {
        for item in items {
            if plan.estimated_seconds() >= seconds {
                break;
            }
            if !plan.items.contains(&item) {
                self.try_add_card(plan, item, stream);
            }
        }
    }

    /// Ranks the items within each game, and alternates between the games, since costs in bets and
    /// in big blinds cannot be compared.
    fn by_priority_within_games(&self, items: impl IntoIterator<Item = Item>) -> Vec<Item> {
        interleave(self.by_priority(items), |item| item.game_kind())
    }

    fn due_items(&self) -> Vec<Item> {
        let games = self.current_games();
        let due = self
            .record
            .schedule(&games, self.now)
            .filter(|&(item, days_until_due)| days_until_due == 0 && self.covers(item.game_kind()))
            .map(|(item, _)| item);
        self.by_priority_within_games(due)
    }

    fn interest(&self) -> Interest {
        self.settings.interest.unwrap_or_default()
    }

    /// Whether Today covers a game.
    pub fn covers(&self, game: GameKind) -> bool {
        self.interest().covers(game, self.record)
    }

    fn covers_counting(&self) -> bool {
        self.covers(GameKind::Blackjack) && self.interest() != Interest::Blackjack
    }

    fn items_worth_knowing(&self) -> Vec<Item> {
        let mut items = Vec::new();
        if self.covers(GameKind::Blackjack) {
            items.extend(self.cell_items(ChartPart::All));
        }
        let is_ready_for_indices = self.record.has_tried_indices()
            || self.learning_path().next_stage() == Some(Stage::Indices);
        if self.covers_counting() && is_ready_for_indices {
            items.extend(self.index_items());
        }
        if self.covers(GameKind::Poker) {
            items.extend(self.preflop_items());
        }
        self.by_priority_within_games(items)
    }

    /// The costliest leak that is not fixed, from the game that has more such leaks. Blackjack
    /// wins a tie.
    pub fn costliest_leak(&self) -> Option<Leak> {
        let blackjack = self.unfixed_leaks(GameKind::Blackjack);
        let poker = self.unfixed_leaks(GameKind::Poker);
        let leaks = if poker.len() > blackjack.len() {
            poker
        } else {
            blackjack
        };
        leaks.into_iter().next()
    }

    fn unfixed_leaks(&self, game: GameKind) -> Vec<Leak> {
        let mut leaks = self.leaks(game);
        leaks.retain(|leak| self.covers(game) && !leak.is_fixed());
        leaks
    }

    /// The lessons to come, alternating between the player's courses.
    pub fn next_lessons(&self) -> Vec<Lesson> {
        let mut lessons = Vec::new();
        if self.covers(GameKind::Blackjack) {
            lessons.extend(self.next_blackjack_lessons());
        }
        if self.covers(GameKind::Poker) {
            lessons.extend(self.lessons_left(Course::Poker));
        }
        interleave(lessons, Lesson::course)
    }

    /// The lessons left in basic strategy and in counting. A player who came to count takes both side by
    /// side. For one who plays any game, counting waits until the chart is mastered, unless they have
    /// learnt the chart's lessons and count already.
    fn next_blackjack_lessons(&self) -> Vec<Lesson> {
        let has_mastered_chart = self.learning_path().mastery(Stage::Chart) == Mastery::Mastered;
        let mut lessons = self.lessons_left(Course::Blackjack);
        if has_mastered_chart {
            lessons.clear();
        }

        let is_ready_to_count =
            lessons.is_empty() && (has_mastered_chart || self.settings.is_counting());
        if self.interest() == Interest::Counting || (self.covers_counting() && is_ready_to_count) {
            lessons.extend(self.next_counting_lessons());
        }
        lessons
    }

    fn next_counting_lessons(&self) -> Vec<Lesson> {
        if self.learning_path().mastery(Stage::Indices) == Mastery::Mastered {
            return Vec::new();
        }

        let mut lessons = self.lessons_left(Course::Counting);
        // The lesson on index plays waits until the indices are computed.
        if self.syllabus.indices.is_empty() {
            lessons.retain(|&lesson| lesson != Lesson::Counting(CountLesson::Indices));
        }
        lessons
    }

    /// The skill of each counting exercise to set, for the stage that the player has reached.
    fn skills_to_practise(&self) -> Vec<Skill> {
        match self.learning_path().next_stage() {
            Some(Stage::Chart) if self.interest() != Interest::Counting => Vec::new(),
            Some(Stage::Chart | Stage::Count) => vec![Skill::Running; 3],
            Some(Stage::TrueCount) => vec![
                Skill::Running,
                Skill::Tray,
                Skill::TrueCount,
                Skill::Tray,
                Skill::TrueCount,
            ],
            Some(Stage::Indices | Stage::FullTable) | None => {
                match self.settings.counting.counter.by {
                    CountBy::Running => vec![Skill::Running, Skill::Bet, Skill::Bet],
                    CountBy::True => vec![Skill::Running, Skill::Tray, Skill::Bet, Skill::Bet],
                }
            }
        }
    }
}

/// Adds the page of a lesson that is still to come, unless the plan has it already.
fn teach_first(plan: &mut DrillPlan, lesson: Lesson, lessons_to_come: &[Lesson]) {
    if lessons_to_come.contains(&lesson) && !plan.has_page_for(lesson) {
        plan.cards
            .push(Flashcard::Reading(ReadingPage::Lesson(lesson)));
    }
}
