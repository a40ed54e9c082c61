//! An index: the true count at which a play changes.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::blackjack::chart::{Column, Row};
use crate::blackjack::{Action, HandInPlay, Move, Rules, Value};
use crate::setting::BadSetting;

/// The questions that a player asks of a hand, in turn. If every answer is no, they hit.
pub(super) const QUESTIONS: [Action; 4] = [
    Action::Surrender,
    Action::Split,
    Action::Double,
    Action::Stand,
];

fn precedence(action: Action) -> usize {
    QUESTIONS
        .iter()
        .take_while(|&&asked| asked != action)
        .count()
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum ChartEntry {
    Insurance,
    Hand(Row, Value),
}

impl ChartEntry {
    pub const fn up(self) -> Value {
        if let Self::Hand(_, up) = self {
            up
        } else {
            Value::ACE
        }
    }
}

/// An index in a file, and in JSON.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Index")]
struct Written {
    hand: String,
    up: String,
    index: i8,
    at_or_above: String,
    below: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Index {
    pub subject: ChartEntry,
    pub count: i8,
    pub at_or_above: Move,
    pub below: Move,
}

impl From<Index> for Written {
    fn from(index: Index) -> Self {
        Self {
            hand: if let ChartEntry::Hand(row, _) = index.subject {
                row.key()
            } else {
                "insurance".into()
            },
            up: index.subject.up().to_string(),
            index: index.count,
            at_or_above: index.at_or_above.word().into(),
            below: index.below.word().into(),
        }
    }
}

impl TryFrom<Written> for Index {
    type Error = BadSetting;

    fn try_from(written: Written) -> Result<Self, BadSetting> {
        let (up, hand) = (
            written.up.parse()?,
            written.hand.to_ascii_lowercase().replace(' ', ""),
        );
        let subject = match Row::all().find(|row| row.key().eq_ignore_ascii_case(&hand)) {
            Some(row) => ChartEntry::Hand(row, up),
            None if hand == "insurance" && up == Value::ACE => ChartEntry::Insurance,
            None => {
                return Err(BadSetting::new(
                    "hand",
                    "a row such as hard16, soft18 or pair8, or insurance against A",
                    written.hand,
                ));
            }
        };
        let moves @ [at_or_above, below] = [written.at_or_above.parse()?, written.below.parse()?];
        let fits = |answer: &Move| match (subject, answer) {
            (ChartEntry::Hand(row, _), Move::Play(action)) => {
                *action != Action::Split || matches!(row, Row::Pair(_))
            }
            (ChartEntry::Hand(..), _) | (ChartEntry::Insurance, Move::Play(_)) => false,
            (ChartEntry::Insurance, _) => true,
        };
        if at_or_above == below || !moves.iter().all(fits) {
            let found = format!("{} and {} for {hand}", written.at_or_above, written.below);
            return Err(BadSetting::new(
                "at_or_above and below",
                "two different moves that the hand can make",
                found,
            ));
        }
        Ok(Self {
            subject,
            count: written.index,
            at_or_above,
            below,
        })
    }
}

impl Index {
    pub fn play(&self, true_count: i32) -> Move {
        if true_count >= self.count.into() {
            self.at_or_above
        } else {
            self.below
        }
    }

    /// The index in words: `stand from +2, else hit`.
    pub fn in_words(&self) -> String {
        format!(
            "{} from {:+}, else {}",
            self.at_or_above.word(),
            self.count,
            self.below.word()
        )
    }

    pub fn for_insurance(indices: &[Self]) -> Option<&Self> {
        indices
            .iter()
            .find(|index| index.subject == ChartEntry::Insurance)
    }

    /// The index, if any, that answers each of the player's questions about a hand.
    pub fn for_hand<'a>(
        indices: &'a [Self],
        rules: &Rules,
        turn: HandInPlay,
        up: Value,
    ) -> [Option<&'a Self>; 4] {
        QUESTIONS.map(|question| {
            // A pair that is not split follows its total, but surrenders by its own row alone.
            let total =
                Some(Row::of_total(turn.cards.total())).filter(|_| question != Action::Surrender);
            let about = |row| {
                indices.iter().find(|index| {
                    index.subject == ChartEntry::Hand(row, up) && index.question() == Some(question)
                })
            };
            [Row::of_turn(turn, rules)]
                .into_iter()
                .chain(total)
                .find_map(about)
                .filter(|_| turn.allows(question, rules, up) && !turn.is_one_short(rules))
        })
    }

    /// Whether it answers the first question on which two different moves disagree.
    pub fn decides_between(&self, one: Move, other: Move) -> bool {
        match (one, other) {
            _ if one == other => false,
            (Move::Play(one), Move::Play(other)) => {
                let first = std::cmp::min_by_key(one, other, |&action| precedence(action));
                self.question() == Some(first)
            }
            _ => self.subject == ChartEntry::Insurance,
        }
    }

    /// Whether a player comes to its question on the way to `play`. One who surrenders never asks whether to stand.
    pub fn is_reached_for(&self, play: Action) -> bool {
        self.question()
            .is_some_and(|question| precedence(question) <= precedence(play))
    }

    /// How many of the player's questions about a hand come before its own.
    pub fn precedence(&self) -> usize {
        self.question().map_or(0, precedence)
    }

    /// Which of the player's questions it answers.
    pub fn question(&self) -> Option<Action> {
        let (Move::Play(a), Move::Play(b)) = (self.at_or_above, self.below) else {
            return None;
        };
        Some(std::cmp::min_by_key(a, b, |&action| precedence(action)))
    }
}

impl fmt::Display for ChartEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Insurance => f.pad("insurance"),
            Self::Hand(row, up) => f.pad(&format!("{row} v {}", up.face())),
        }
    }
}

/// What a player's indices say about one decision. Where they are silent, the chart decides.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct IndexPlays {
    /// Whether to surrender, split, double and stand.
    pub answers: [Option<bool>; 4],
    pub insures: bool,
}

impl IndexPlays {
    pub fn new(
        indices: &[Index],
        rules: &Rules,
        turn: HandInPlay,
        up: Value,
        true_count: i32,
    ) -> Self {
        let says_yes =
            |index: &Index| Some(index.play(true_count)) == index.question().map(Move::Play);
        Self {
            answers: Index::for_hand(indices, rules, turn, up).map(|index| index.map(says_yes)),
            insures: Index::for_insurance(indices)
                .is_some_and(|index| index.play(true_count) == Move::Insure),
        }
    }

    pub fn play(&self, chart: &Column, rules: &Rules, turn: HandInPlay) -> Action {
        let by_chart = |question| {
            chart
                .preferences(turn)
                .find(|&action| precedence(action) >= precedence(question))
                == Some(question)
        };
        let mut open = QUESTIONS
            .into_iter()
            .zip(self.answers)
            .filter(|&(question, _)| turn.allows(question, rules, chart.up));
        let chosen = open
            .find(|&(question, answer)| answer.unwrap_or_else(|| by_chart(question)))
            .map(|(action, _)| action);
        chosen.unwrap_or(if turn.allows(Action::Hit, rules, chart.up) {
            Action::Hit
        } else {
            Action::Stand
        })
    }
}
