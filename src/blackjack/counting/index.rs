//! Playing indices: the counts at which the best play departs from the chart.

use std::fmt;

use crate::blackjack::chart::{Column, Row};
use crate::blackjack::{Action, HandInPlay, Move, Rules, Value};
use crate::setting::keywords;

/// The actions that a player considers for a hand, in order. Each is a yes-or-no question, which an
/// index may answer. If every answer is no, the player hits.
pub(super) const QUESTIONS: [Action; 4] = [
    Action::Surrender,
    Action::Split,
    Action::Double,
    Action::Stand,
];

/// How many of the [`QUESTIONS`] come before `action`. Hitting comes after them all.
fn precedence(action: Action) -> usize {
    let position = QUESTIONS.iter().position(|&question| question == action);
    position.unwrap_or(QUESTIONS.len())
}

/// Whichever of the two actions a player considers first.
fn considered_first(one: Action, other: Action) -> Action {
    std::cmp::min_by_key(one, other, |&action| precedence(action))
}

/// What an index is about: insurance, or a row of the chart against an up-card.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum ChartEntry {
    Insurance,
    Hand(Row, Value),
}

impl ChartEntry {
    /// The dealer's up-card.
    pub const fn up(self) -> Value {
        match self {
            Self::Insurance => Value::ACE,
            Self::Hand(_, up) => up,
        }
    }

    /// Whether the move can be made here under some rules.
    pub(super) fn allows(self, player_move: Move) -> bool {
        match (self, player_move) {
            (Self::Insurance, Move::Insure | Move::Decline) => true,
            (Self::Hand(row, _), Move::Play(Action::Split)) => matches!(row, Row::Pair(_)),
            (Self::Hand(..), Move::Play(_)) => true,
            _ => false,
        }
    }
}

keywords! {
    /// An index of 0 that goes by the sign of the running count, and not by a rounded true count.
    ZeroIndex as "the sign" {
        /// The move for high counts takes a positive count.
        Positive = "0+",
        /// The move for low counts takes a negative count.
        Negative = "0-",
    }
}

/// A playing index: the player makes one move at or above a count, and another below it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Index {
    pub subject: ChartEntry,
    pub count: i8,
    pub at_or_above: Move,
    pub below: Move,
    /// If it is present, `count` holds only once the index has been [fitted](Self::for_sign) to a sign.
    pub zero: Option<ZeroIndex>,
}

impl Index {
    /// The move at this value of the player's count.
    pub fn play(&self, count: i32) -> Move {
        if count >= self.count.into() {
            self.at_or_above
        } else {
            self.below
        }
    }

    /// The index with a `count` that gives the right move, while the unrounded count has this sign.
    #[must_use]
    pub fn for_sign(self, sign: i32) -> Self {
        let is_high = match self.zero {
            None => return self,
            Some(ZeroIndex::Positive) => sign > 0,
            Some(ZeroIndex::Negative) => sign >= 0,
        };
        // A count that is not negative rounds to 0 or more, and one that is not positive to 0 or less.
        let count = if is_high { 0 } else { 1 };
        Self { count, ..self }
    }

    /// The same index for a running count that starts `shift` points higher.
    #[must_use]
    pub fn shifted(self, shift: i8) -> Self {
        Self {
            count: self.for_sign(0).count.saturating_add(shift),
            zero: None,
            ..self
        }
    }

    /// The count from which the first move is made, as it is shown: `+2`, or `0+` for any positive one.
    pub fn threshold(&self) -> String {
        match self.zero {
            None => format!("{:+}", self.count),
            Some(ZeroIndex::Positive) => "0+".into(),
            Some(ZeroIndex::Negative) => "0".into(),
        }
    }

    /// The index in words: `stand from +2, else hit`.
    pub fn describe(&self) -> String {
        format!(
            "{} from {}, else {}",
            self.at_or_above.word(),
            self.threshold(),
            self.below.word()
        )
    }

    /// The first of `indices` that is about insurance.
    pub fn for_insurance(indices: &[Self]) -> Option<&Self> {
        indices
            .iter()
            .find(|index| index.subject == ChartEntry::Insurance)
    }

    /// The index, if any, that answers each of the [`QUESTIONS`] about a hand. No index applies to
    /// a hand that is near a Charlie.
    pub fn for_hand<'a>(
        indices: &'a [Self],
        rules: &Rules,
        hand: HandInPlay,
        up: Value,
    ) -> [Option<&'a Self>; 4] {
        QUESTIONS.map(|question| {
            if !hand.allows(question, rules, up) || hand.is_near_charlie(rules) {
                return None;
            }

            let find = |row| Self::find(indices, ChartEntry::Hand(row, up), question);
            let in_own_row = find(Row::from_hand(hand, rules));
            // A pair that is not split follows its total, but surrenders by its own row alone.
            if in_own_row.is_some() || question == Action::Surrender {
                in_own_row
            } else {
                find(Row::from_total(hand.cards.total()))
            }
        })
    }

    fn find(indices: &[Self], subject: ChartEntry, question: Action) -> Option<&Self> {
        indices
            .iter()
            .find(|index| index.subject == subject && index.question() == Some(question))
    }

    /// Whether this index answers the first question on which two different moves disagree.
    pub fn decides_between(&self, one: Move, other: Move) -> bool {
        if one == other {
            return false;
        }
        match (one, other) {
            (Move::Play(one), Move::Play(other)) => {
                self.question() == Some(considered_first(one, other))
            }
            _ => self.subject == ChartEntry::Insurance,
        }
    }

    /// Whether a player comes to this index's question on the way to `play`. For example, one who
    /// surrenders never asks whether to stand.
    pub fn is_reached_for(&self, play: Action) -> bool {
        self.question()
            .is_some_and(|question| precedence(question) <= precedence(play))
    }

    /// How many of the [`QUESTIONS`] come before the one that this index answers.
    pub fn precedence(&self) -> usize {
        self.question().map_or(0, precedence)
    }

    /// Which of the [`QUESTIONS`] this index answers, or `None` for insurance.
    pub fn question(&self) -> Option<Action> {
        match (self.at_or_above, self.below) {
            (Move::Play(one), Move::Play(other)) => Some(considered_first(one, other)),
            _ => None,
        }
    }

    /// Whether the index answers its question with yes at this count.
    fn says_yes(&self, count: i32) -> bool {
        self.question().map(Move::Play) == Some(self.play(count))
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
    /// Whether to surrender, split, double and stand, or `None` where no index applies.
    pub answers: [Option<bool>; 4],
    pub insures: bool,
}

impl IndexPlays {
    /// What `indices` say about `hand` against `up`, at this value of the player's count.
    pub fn new(indices: &[Index], rules: &Rules, hand: HandInPlay, up: Value, count: i32) -> Self {
        let hand_indices = Index::for_hand(indices, rules, hand, up);
        let insurance_index = Index::for_insurance(indices);
        Self {
            answers: hand_indices.map(|index| index.map(|index| index.says_yes(count))),
            insures: insurance_index.is_some_and(|index| index.play(count) == Move::Insure),
        }
    }

    /// The first allowed action that is answered with yes, by an index or else by the chart.
    pub fn play(&self, chart: &Column, rules: &Rules, hand: HandInPlay) -> Action {
        for (question, answer) in QUESTIONS.into_iter().zip(self.answers) {
            if hand.allows(question, rules, chart.up)
                && answer.unwrap_or_else(|| chart_says_yes(chart, hand, question))
            {
                return question;
            }
        }

        if hand.allows(Action::Hit, rules, chart.up) {
            Action::Hit
        } else {
            Action::Stand
        }
    }
}

/// Whether the chart prefers the action in `question`, once the earlier ones have been declined.
fn chart_says_yes(chart: &Column, hand: HandInPlay, question: Action) -> bool {
    let is_still_open = |&action: &Action| precedence(action) >= precedence(question);
    chart.preferences(hand).find(is_still_open) == Some(question)
}
