//! The Today drill: about ten minutes of whatever this player gains most from.

use super::plan::DrillPlan;
use super::planner::interleave;
use super::{ChartPart, DrillPlanner};
use crate::blackjack::counting::CountBy;
use crate::random::Stream;
use crate::training::GameKind;
use crate::training::blackjack::Skill;
use crate::training::coach::{Item, Leak, Mastery, Stage};
use crate::training::course::{CountLesson, Course, Lesson};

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
    /// time left goes to the items that are most worth knowing.
    pub(super) fn add_today(&self, plan: &mut DrillPlan, stream: &mut Stream) {
        self.add_due_reviews(plan, stream);

        let lessons = self.next_lessons();
        if let Some(leak) = self.costliest_leak()
            && lessons.first() != Some(&leak.lesson)
        {
            self.add_mistakes(plan, leak.lesson, stream);
        }

        for (index, &lesson) in lessons.iter().take(MAX_LESSONS).enumerate() {
            if index == 0 || plan.estimated_seconds() <= LATEST_LESSON_START_SECONDS {
                self.add_introduction(plan, lesson);
                self.add_lesson(plan, lesson, stream);
            }
        }

        let has_counting_lessons_left = lessons
            .iter()
            .any(|lesson| lesson.course() == Course::Counting);
        if !has_counting_lessons_left {
            for skill in self.skills_to_practise() {
                self.add_exercises(plan, skill, 1, stream);
            }
        }

        let mut items = self.items_worth_knowing();
        if !lessons.is_empty() {
            // Someone who has never played a game is asked only what they have just been taught.
            items.retain(|item| {
                self.record.has_played(item.game_kind())
                    || plan.has_exam_for(item.lesson(self.syllabus.chart))
            });
        }
        self.fill_until(plan, items, TOTAL_SECONDS, stream);
    }

    /// Adds the items that are due, beginning with those misplayed in real hands.
    fn add_due_reviews(&self, plan: &mut DrillPlan, stream: &mut Stream) {
        let due = self.due_items();
        let mut from_real_hands = due.clone();
        from_real_hands.retain(|item| self.record.history_of(item).is_from_real_hand);

        self.add_cards(plan, from_real_hands, MAX_REAL_HANDS, stream);
        self.fill_until(plan, due, MAX_REVIEW_SECONDS, stream);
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
            .filter(|&(_, days_until_due)| days_until_due == 0)
            .map(|(item, _)| item);
        self.by_priority_within_games(due)
    }

    /// Whether Today covers a game. A player who has tried neither begins with blackjack.
    fn covers(&self, game: GameKind) -> bool {
        self.record.has_played(game)
            || (game == GameKind::Blackjack && !self.record.has_played(GameKind::Poker))
    }

    fn items_worth_knowing(&self) -> Vec<Item> {
        let mut items = Vec::new();
        if self.covers(GameKind::Blackjack) {
            items.extend(self.cell_items(ChartPart::All));
        }
        if self.record.has_tried_indices()
            || self.learning_path().next_stage() == Some(Stage::Indices)
        {
            items.extend(self.index_items());
        }
        if self.covers(GameKind::Poker) {
            items.extend(self.preflop_items());
        }
        self.by_priority_within_games(items)
    }

    /// The costliest leak that is not mended, from the game that has more such leaks. Blackjack
    /// wins a tie.
    pub fn costliest_leak(&self) -> Option<Leak> {
        let blackjack = self.unmended_leaks(GameKind::Blackjack);
        let poker = self.unmended_leaks(GameKind::Poker);
        let leaks = if poker.len() > blackjack.len() {
            poker
        } else {
            blackjack
        };
        leaks.into_iter().next()
    }

    fn unmended_leaks(&self, game: GameKind) -> Vec<Leak> {
        let mut leaks = self.leaks(game);
        leaks.retain(|leak| !leak.is_mended());
        leaks
    }

    /// The lessons to come, alternating between the player's games.
    pub fn next_lessons(&self) -> Vec<Lesson> {
        let mut lessons = Vec::new();
        if self.covers(GameKind::Blackjack) {
            lessons.extend(self.next_blackjack_lessons());
        }
        if self.covers(GameKind::Poker) {
            lessons.extend(self.lessons_left(Course::Poker));
        }
        interleave(lessons, |lesson| lesson.course().game_kind())
    }

    /// The lessons left in basic strategy, or else in counting. Counting waits until the chart is
    /// mastered, unless the player has learnt the chart's lessons and counts already.
    fn next_blackjack_lessons(&self) -> Vec<Lesson> {
        let path = self.learning_path();
        let chart_lessons = self.lessons_left(Course::Blackjack);
        let is_ready_to_count = path.mastery(Stage::Chart) == Mastery::Mastered
            || (chart_lessons.is_empty() && self.settings.is_counting());
        if !is_ready_to_count {
            return chart_lessons;
        }
        if path.mastery(Stage::Indices) == Mastery::Mastered {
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
            Some(Stage::Chart) => Vec::new(),
            Some(Stage::Count) => vec![Skill::Running; 3],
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
