//! The lessons of each course, and which of them would have prevented a mistake.

use std::fmt;
use std::str::FromStr;

use crate::blackjack::chart::Row;
use crate::blackjack::lessons::ChartSection;
use crate::blackjack::{Action, Move, Position};
use crate::poker::Spot;
use crate::setting::{Choice, SettingError, keywords};
use crate::text::capitalised;
use crate::training::blackjack::{Attempt, Skill, Verdict};
use crate::training::poker::Spots;
use crate::training::{Decision, GameKind};

keywords! {
    /// A series of lessons.
    Course as "the course" {
        Blackjack = "blackjack",
        Counting = "counting",
        Poker = "poker",
    }
}

impl Course {
    pub const fn game_kind(self) -> GameKind {
        match self {
            Self::Blackjack | Self::Counting => GameKind::Blackjack,
            Self::Poker => GameKind::Poker,
        }
    }
}

keywords! {
    /// The lessons of the counting course, in teaching order.
    CountLesson as "the lesson" {
        Values = "card values",
        Pairs = "cancelling pairs",
        Tray = "the decks left",
        TrueCount = "the true count",
        Betting = "betting the count",
        Indices = "index plays",
    }
}

impl CountLesson {
    /// The skill whose exercises test the lesson. Index plays have none, as they are asked as
    /// hands.
    pub const fn skill(self) -> Option<Skill> {
        match self {
            Self::Values => Some(Skill::Running),
            Self::Pairs => Some(Skill::Pairs),
            Self::Tray => Some(Skill::Tray),
            Self::TrueCount => Some(Skill::TrueCount),
            Self::Betting => Some(Skill::Bet),
            Self::Indices => None,
        }
    }

    /// The lesson that teaches a skill.
    const fn for_skill(skill: Skill) -> Self {
        match skill {
            Skill::Running | Skill::Countdown | Skill::Glance | Skill::Table => Self::Values,
            Skill::Pairs => Self::Pairs,
            Skill::Tray => Self::Tray,
            Skill::TrueCount => Self::TrueCount,
            Skill::Bet | Skill::Aces => Self::Betting,
        }
    }
}

keywords! {
    /// The lessons of the poker course, in teaching order.
    PokerLesson as "the lesson" {
        FirstIn = "first in",
        BigBlind = "the big blind",
        Open = "facing an open",
        ThreeBet = "facing a 3-bet",
        FourBet = "facing a 4-bet",
        Multiway = "three or more in",
        Limped = "after a limp",
    }
}

impl PokerLesson {
    /// The lesson that teaches a spot.
    pub fn for_spot(spot: Spot) -> Self {
        let is_big_blind = spot.seat().players_behind() == 0;
        match Spots::from_spot(spot) {
            Spots::All | Spots::FirstIn => Self::FirstIn,
            Spots::Open if is_big_blind => Self::BigBlind,
            Spots::Open => Self::Open,
            Spots::ThreeBet => Self::ThreeBet,
            Spots::FourBet => Self::FourBet,
            Spots::Multiway => Self::Multiway,
            Spots::Limped => Self::Limped,
        }
    }
}

/// A lesson of any course.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Lesson {
    /// A section of the basic strategy chart.
    Hands(ChartSection),
    Insurance,
    Counting(CountLesson),
    Poker(PokerLesson),
}

impl Lesson {
    pub fn all() -> impl Iterator<Item = Self> {
        ChartSection::all()
            .map(Self::Hands)
            .chain([Self::Insurance])
            .chain(CountLesson::all().map(Self::Counting))
            .chain(PokerLesson::all().map(Self::Poker))
    }

    /// The lesson that a decision goes against. It is `None` for a right answer, and for a mistake
    /// that only exact play would avoid.
    pub fn for_mistake(decision: &Decision) -> Option<Self> {
        if decision.is_right() {
            return None;
        }
        match decision {
            Decision::Blackjack(attempt, verdict) => Self::for_blackjack_mistake(attempt, verdict),
            Decision::Bet(_) => Some(Self::Counting(CountLesson::Betting)),
            Decision::Count(answer) => Some(Self::Counting(CountLesson::for_skill(answer.skill))),
            Decision::Poker(attempt) => {
                Some(Self::Poker(PokerLesson::for_spot(attempt.question.spot)))
            }
        }
    }

    fn for_blackjack_mistake(attempt: &Attempt, verdict: &Verdict) -> Option<Self> {
        if attempt.missed_index(verdict.best).is_some() {
            return Some(Self::Counting(CountLesson::Indices));
        }
        if verdict.is_right_by_chart {
            return None;
        }

        match (attempt.chosen, verdict.best) {
            (Move::Play(chosen), Move::Play(best)) => {
                let section = deciding_section(&attempt.question.position, chosen, best);
                Some(Self::Hands(section))
            }
            _ => Some(Self::Insurance),
        }
    }

    pub const fn course(self) -> Course {
        match self {
            Self::Hands(_) | Self::Insurance => Course::Blackjack,
            Self::Counting(_) => Course::Counting,
            Self::Poker(_) => Course::Poker,
        }
    }

    /// The keyword that names the lesson in a saved session.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Hands(section) => section.word(),
            Self::Insurance => "insurance",
            Self::Counting(lesson) => lesson.word(),
            Self::Poker(lesson) => lesson.word(),
        }
    }
}

/// The section of the chart that decides between the action chosen and the best one.
fn deciding_section(position: &Position, chosen: Action, best: Action) -> ChartSection {
    let rules = &position.rules;
    let hand = position.hand;
    if chosen == Action::Surrender || best == Action::Surrender {
        ChartSection::Surrender
    } else if chosen == Action::Stand && best == Action::Hit && hand.is_near_charlie(rules) {
        ChartSection::Charlie
    } else {
        ChartSection::from_row(Row::from_hand(hand, rules), rules)
    }
}

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Insurance => f.pad("Insurance and side bets"),
            _ => f.pad(&capitalised(self.word())),
        }
    }
}

impl FromStr for Lesson {
    type Err = SettingError;

    /// Reads the keyword that [`Self::word`] writes.
    fn from_str(word: &str) -> Result<Self, SettingError> {
        match Self::all().find(|lesson| lesson.word() == word) {
            Some(lesson) => Ok(lesson),
            None => Err(SettingError::new(
                "the lesson",
                "one of a course, such as stiff hands",
                word,
            )),
        }
    }
}
