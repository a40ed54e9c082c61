//! What a drill can be about.

use crate::blackjack::simulation::MistakeKind;
use crate::poker::{Game, Spot};
use crate::setting::keywords;
use crate::text::capitalised;
use crate::training::blackjack::Skill;
use crate::training::coach::{Item, PlayerRecord, Stage};
use crate::training::course::{CountLesson, Course, Lesson};
use crate::training::{GameKind, Session};

keywords!(Hands as "the hands" { All = "all", Hard = "hard", Soft = "soft", Pairs = "pairs", Surrender = "surrender" });

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Today,
    Chart(Hands),
    Indices,
    /// The same, with the count to be worked out from the running count and the tray.
    IndicesByTray,
    Counting(Skill),
    Preflop,
    /// One poker spot of the quiz's game.
    Spot(Spot),
    Leak(Item),
    /// A lesson, and then its drill among the lessons that are learnt.
    Lesson(Lesson),
    /// The mistakes that go against one lesson.
    Mistakes(Lesson),
    /// A few hard cards from each lesson of a course, for one who may know them already.
    TestOut(Course),
}

impl Topic {
    /// The drill for a kind of slip.
    pub const fn for_slip(slip: MistakeKind) -> Self {
        match slip {
            MistakeKind::Strategy => Self::Chart(Hands::All),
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
            Self::Preflop | Self::Spot(_) => "Pre-flop".into(),
            Self::Leak(_) => "A leak".into(),
            Self::Lesson(lesson) | Self::Mistakes(lesson) => lesson.to_string(),
            Self::TestOut(_) => "Test out".into(),
        }
    }

    /// The stage that it works towards, if it is just one.
    pub const fn stage(self) -> Option<Stage> {
        Some(match self {
            Self::Chart(_) => Stage::Chart,
            Self::Counting(Skill::Running | Skill::Countdown | Skill::Pairs | Skill::Glance) => {
                Stage::Count
            }
            Self::Counting(Skill::Tray | Skill::TrueCount) => Stage::TrueCount,
            Self::Indices | Self::IndicesByTray | Self::Counting(Skill::Bet) => Stage::Indices,
            Self::Counting(Skill::Table) => Stage::FullTable,
            Self::Today
            | Self::Preflop
            | Self::Spot(_)
            | Self::Leak(_)
            | Self::Lesson(_)
            | Self::Mistakes(_)
            | Self::TestOut(_) => return None,
        })
    }

    /// The poker game whose spots are drilled: a leak's own, or else the one at the quiz's table.
    pub fn game(self, session: &Session) -> Game {
        match self {
            Self::Leak(Item::Preflop(spot, _)) => spot.game(),
            _ => session.chosen_poker_game(),
        }
    }

    pub fn needs(self, record: &PlayerRecord, session: &Session) -> Needs {
        let course = match self {
            Self::Lesson(lesson) | Self::Mistakes(lesson) => Some(lesson.course()),
            Self::TestOut(course) => Some(course),
            _ => None,
        };
        let is_today = self == Self::Today;
        let is_near_indices = record.is_near_indices()
            || session.coach.learnt.has(
                Lesson::Counting(CountLesson::Betting),
                session.blackjack.chosen_rules(),
            );
        let indices = Lesson::Counting(CountLesson::Indices);
        Needs {
            lessons: is_today || course == Some(Course::Blackjack),
            indices: matches!(
                self,
                Self::Indices | Self::IndicesByTray | Self::Leak(Item::Index(..))
            ) || [
                Self::Lesson(indices),
                Self::Mistakes(indices),
                Self::TestOut(Course::Counting),
            ]
            .contains(&self)
                || (is_today && is_near_indices),
            solution: matches!(
                self,
                Self::Preflop | Self::Spot(_) | Self::Leak(Item::Preflop(..))
            ) || course == Some(Course::Poker)
                || (is_today && record.plays(GameKind::Poker)),
        }
    }
}

/// The slow answers that a drill cannot be planned without.
#[derive(Debug, Clone, Copy)]
pub struct Needs {
    pub lessons: bool,
    pub indices: bool,
    pub solution: bool,
}
