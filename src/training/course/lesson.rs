//! The lessons of each course, and which of them a decision falls under.

use std::fmt;
use std::str::FromStr;

use crate::blackjack::chart::Row;
use crate::blackjack::lessons::ChartSection;
use crate::blackjack::{Action, Move, Position};
use crate::poker::Spot;
use crate::setting::{BadSetting, Choice, keywords};
use crate::text::capitalised;
use crate::training::blackjack::Skill;
use crate::training::poker::Spots;
use crate::training::{Decision, GameKind};

keywords!(Course as "the course" { Blackjack = "blackjack", Counting = "counting", Poker = "poker" });

keywords!(CountLesson as "the lesson" {
    Values = "card values",
    Pairs = "cancelling pairs",
    Tray = "the decks left",
    TrueCount = "the true count",
    Betting = "betting the count",
    Indices = "index plays",
});

keywords!(PokerLesson as "the lesson" {
    FirstIn = "first in",
    BigBlind = "the big blind",
    Open = "facing an open",
    ThreeBet = "facing a 3-bet",
    FourBet = "facing a 4-bet",
    Multiway = "three or more in",
    Limped = "after a limp",
});

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Lesson {
    Hands(ChartSection),
    Insurance,
    Counting(CountLesson),
    Poker(PokerLesson),
}

impl Course {
    pub const fn discipline(self) -> GameKind {
        if matches!(self, Self::Poker) {
            GameKind::Poker
        } else {
            GameKind::Blackjack
        }
    }
}

impl CountLesson {
    /// The exercise that it ends in. Index plays are asked as hands.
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
}

impl PokerLesson {
    pub fn of(spot: Spot) -> Self {
        match Spots::of(spot) {
            Spots::All | Spots::FirstIn => Self::FirstIn,
            Spots::Open if spot.seat().players_behind() == 0 => Self::BigBlind,
            Spots::Open => Self::Open,
            Spots::ThreeBet => Self::ThreeBet,
            Spots::FourBet => Self::FourBet,
            Spots::Multiway => Self::Multiway,
            Spots::Limped => Self::Limped,
        }
    }
}

impl Lesson {
    pub fn all() -> impl Iterator<Item = Self> {
        (ChartSection::all()
            .map(Self::Hands)
            .chain([Self::Insurance]))
        .chain(CountLesson::all().map(Self::Counting))
        .chain(PokerLesson::all().map(Self::Poker))
    }

    /// The lesson that a mistake goes against. One that only exact play would see goes against none.
    pub fn missed_in(decision: &Decision) -> Option<Self> {
        Some(match decision {
            _ if decision.is_right() => return None,
            Decision::Blackjack(attempt, verdict)
                if attempt.missed_index(verdict.best).is_some() =>
            {
                Self::Counting(CountLesson::Indices)
            }
            Decision::Blackjack(_, verdict) if verdict.suits_chart => return None,
            Decision::Blackjack(attempt, verdict) => match (attempt.chosen, verdict.best) {
                (Move::Play(chosen), Move::Play(best)) => {
                    Self::Hands(idea_between(&attempt.question.position, [chosen, best]))
                }
                _ => Self::Insurance,
            },
            Decision::Bet(_) => Self::Counting(CountLesson::Betting),
            Decision::Count(answer) => Self::Counting(
                CountLesson::all()
                    .find(|lesson| lesson.skill() == Some(answer.skill))
                    .unwrap_or(CountLesson::Values),
            ),
            Decision::Poker(answer) => Self::Poker(PokerLesson::of(answer.question.spot)),
        })
    }

    pub const fn course(self) -> Course {
        match self {
            Self::Hands(_) | Self::Insurance => Course::Blackjack,
            Self::Counting(_) => Course::Counting,
            Self::Poker(_) => Course::Poker,
        }
    }

    pub const fn word(self) -> &'static str {
        match self {
            Self::Hands(idea) => idea.word(),
            Self::Insurance => "insurance",
            Self::Counting(lesson) => lesson.word(),
            Self::Poker(lesson) => lesson.word(),
        }
    }
}

/// The idea that chooses between two moves.
fn idea_between(Position { rules, turn, .. }: &Position, moves: [Action; 2]) -> ChartSection {
    match moves {
        [Action::Surrender, _] | [_, Action::Surrender] => ChartSection::Surrender,
        [Action::Stand, Action::Hit] if turn.is_one_short(rules) => ChartSection::Charlie,
        _ => ChartSection::of_row(Row::of_turn(*turn, rules), rules),
    }
}

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&capitalised(self.word()))
    }
}

impl FromStr for Lesson {
    type Err = BadSetting;

    fn from_str(word: &str) -> Result<Self, BadSetting> {
        let unknown =
            || BadSetting::new("the lesson", "one of a course, such as stiff hands", word);
        Self::all()
            .find(|lesson| lesson.word() == word)
            .ok_or_else(unknown)
    }
}
