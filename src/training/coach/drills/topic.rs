//! What a drill can be about, and which of the engines' answers each topic needs.

use crate::blackjack::simulation::MistakeKind;
use crate::poker::{Game, Spot};
use crate::setting::keywords;
use crate::text::capitalised;
use crate::training::blackjack::Skill;
use crate::training::coach::{Item, PlayerRecord, Stage};
use crate::training::course::{CountLesson, Course, Lesson};
use crate::training::{GameKind, Session};

keywords! {
    /// A part of the basic strategy chart.
    ChartPart as "the hands" {
        All = "all",
        Hard = "hard",
        Soft = "soft",
        Pairs = "pairs",
        /// The hands that surrender, and those that nearly do.
        Surrender = "surrender",
    }
}

/// What a drill is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    /// The coach's own choice of reviews, lessons and practice.
    Today,
    /// Basic strategy.
    Chart(ChartPart),
    /// Index plays, with the count given.
    Indices,
    /// Index plays, with the count to be worked out from the running count and the discard tray.
    IndicesByTray,
    /// Exercises in one counting skill.
    Counting(Skill),
    /// The poker spots that the quiz's options ask for.
    Preflop,
    /// One poker spot of the quiz's game.
    Spot(Spot),
    /// One item that has lapsed, and its neighbours.
    Leak(Item),
    /// A lesson, and then its exam mixed with cards from the lessons that are learnt.
    Lesson(Lesson),
    /// The lapses among one lesson's items.
    Mistakes(Lesson),
    /// A few hard cards from each lesson of a course, for a player who may know them already.
    TestOut(Course),
}

/// Which of the engines' slow answers a drill must wait for.
#[derive(Debug, Clone, Copy)]
pub struct Prerequisites {
    /// The chart's rules of thumb, in teaching order.
    pub rules_of_thumb: bool,
    /// The computed indices.
    pub indices: bool,
    /// The solution of the poker game.
    pub solution: bool,
}

impl Topic {
    /// The drill that works on a kind of mistake.
    pub const fn for_mistake_kind(kind: MistakeKind) -> Self {
        match kind {
            MistakeKind::Strategy => Self::Chart(ChartPart::All),
            MistakeKind::Indices => Self::Indices,
            MistakeKind::Count => Self::Counting(Skill::Running),
            MistakeKind::Bets => Self::Counting(Skill::Bet),
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Today => "Today".into(),
            Self::Chart(_) => "Basic strategy".into(),
            Self::Indices => "Index plays".into(),
            Self::IndicesByTray => "Indices by tray".into(),
            Self::Counting(skill) => capitalised(skill.word()),
            Self::Preflop | Self::Spot(_) => "Pre-flop poker".into(),
            Self::Leak(_) => "One of your mistakes".into(),
            Self::Lesson(lesson) | Self::Mistakes(lesson) => lesson.to_string(),
            Self::TestOut(_) => "Skip with a test".into(),
        }
    }

    /// The stage that the topic works towards, if there is exactly one.
    pub const fn stage(self) -> Option<Stage> {
        match self {
            Self::Chart(_) => Some(Stage::Chart),
            Self::Counting(
                Skill::Running | Skill::Aces | Skill::Countdown | Skill::Pairs | Skill::Glance,
            ) => Some(Stage::Count),
            Self::Counting(Skill::Tray | Skill::TrueCount) => Some(Stage::TrueCount),
            Self::Indices | Self::IndicesByTray | Self::Counting(Skill::Bet) => {
                Some(Stage::Indices)
            }
            Self::Counting(Skill::Table) => Some(Stage::FullTable),
            Self::Today
            | Self::Preflop
            | Self::Spot(_)
            | Self::Leak(_)
            | Self::Lesson(_)
            | Self::Mistakes(_)
            | Self::TestOut(_) => None,
        }
    }

    /// The poker game whose spots are drilled: a lapsed item's own, or else the quiz's.
    pub fn poker_game(self, session: &Session) -> Game {
        match self {
            Self::Leak(Item::Preflop(spot, _)) if !spot.game().is_real_table() => spot.game(),
            _ => session.chosen_poker_game(),
        }
    }

    /// The engines' answers without which the drill cannot be planned.
    pub fn prerequisites(self, record: &PlayerRecord, session: &Session) -> Prerequisites {
        Prerequisites {
            rules_of_thumb: self == Self::Today || self.course() == Some(Course::Blackjack),
            indices: self.needs_indices(record, session),
            solution: self.needs_solution(record, session),
        }
    }

    fn needs_indices(self, record: &PlayerRecord, session: &Session) -> bool {
        match self {
            Self::Indices | Self::IndicesByTray | Self::Leak(Item::Index(..)) => true,
            Self::Lesson(lesson) | Self::Mistakes(lesson) => {
                lesson == Lesson::Counting(CountLesson::Indices)
            }
            Self::TestOut(course) => course == Course::Counting,
            Self::Today => {
                // Betting is the last lesson before index plays.
                let betting = Lesson::Counting(CountLesson::Betting);
                let rules = session.blackjack.chosen_rules();
                record.needs_indices() || session.coach.learnt.contains(betting, rules)
            }
            _ => false,
        }
    }

    fn needs_solution(self, record: &PlayerRecord, session: &Session) -> bool {
        match self {
            Self::Preflop | Self::Spot(_) => true,
            Self::Leak(Item::Preflop(spot, _)) => !spot.game().is_real_table(),
            Self::Today => {
                let interest = session.settings.interest.unwrap_or_default();
                interest.covers(GameKind::Poker, record)
            }
            _ => self.course() == Some(Course::Poker),
        }
    }

    /// The course that the topic belongs to, if it is about lessons.
    const fn course(self) -> Option<Course> {
        match self {
            Self::Lesson(lesson) | Self::Mistakes(lesson) => Some(lesson.course()),
            Self::TestOut(course) => Some(course),
            _ => None,
        }
    }
}
