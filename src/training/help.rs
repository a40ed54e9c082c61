//! The questions that wait for an answer, and the help on screen that gives an answer away.

use super::Decision;
use super::poker::Question;
use crate::blackjack::{Position, View};
use crate::poker::{ActionSequence, HandClass};

/// One of the questions that can be waiting at the same time.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum OpenQuestion {
    /// The hand or the offer of insurance at the table.
    Move,
    /// The bet for the next round.
    Bet,
    /// The running count, which the table may ask for before the next round.
    RunningCount,
    /// The poker question with this number.
    Quiz(u64),
    /// The flash card with this label. It has no number, because a drill that is restarted deals
    /// the same question again, and help that was seen for it must still count.
    Flashcard(String),
}

impl OpenQuestion {
    pub const fn is_flashcard(&self) -> bool {
        matches!(self, Self::Flashcard(_))
    }
}

/// Something on screen from which an answer can be read.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Help {
    /// A strategy chart, or the indices.
    Chart,
    /// The right move for one blackjack hand.
    Move(Position),
    /// The answer to an offer of insurance.
    Insurance,
    /// The count of the table's shoe, or the edge, which follows it.
    Count,
    /// The player's bet ramp.
    Ramp,
    /// How every hand is played in one poker spot.
    Range(ActionSequence),
    /// How one hand is played in one poker spot.
    Action(ActionSequence, HandClass),
}

impl Help {
    /// What the verdict on a past decision gives away.
    pub fn from_verdict(decision: &Decision) -> Option<Self> {
        match decision {
            Decision::Blackjack(attempt, _) if attempt.is_about_insurance() => {
                Some(Self::Insurance)
            }
            Decision::Blackjack(attempt, _) => Some(Self::Move(attempt.question.position)),
            Decision::Poker(graded) => {
                let Question { cards, spot } = graded.question;
                Some(Self::Action(spot.sequence(), cards.class()))
            }
            Decision::Bet(_) | Decision::Count(_) => None,
        }
    }

    /// Whether it gives away the move for a blackjack hand. The move for any cards with the same
    /// total does, against the same up-card.
    pub fn gives_away_move(self, asked: &Position) -> bool {
        match self {
            Self::Chart => true,
            Self::Move(shown) => shown.up == asked.up && shown.total().is_equivalent(asked.total()),
            _ => false,
        }
    }

    /// Whether it gives away the answer to an offer of insurance.
    pub fn gives_away_insurance(self) -> bool {
        match self {
            Self::Chart | Self::Insurance => true,
            // The advice on any hand against an ace covers insurance too.
            Self::Move(shown) => shown.insurance_ev().is_some(),
            _ => false,
        }
    }

    /// Whether it gives away the decision at the blackjack table.
    pub fn gives_away(self, view: View) -> bool {
        if view.asks_insurance {
            self.gives_away_insurance()
        } else {
            self.gives_away_move(&view.position)
        }
    }

    /// Whether it gives away the answer to a poker question.
    pub fn gives_away_action(self, asked: Question) -> bool {
        let shown = match self {
            Self::Range(sequence) => sequence,
            Self::Action(sequence, hand) if hand == asked.cards.class() => sequence,
            _ => return false,
        };
        shown == asked.spot.sequence()
    }
}

/// The open questions whose help has been on screen, the oldest first. They are saved, so that a
/// restart does not make them unaided.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct AidedQuestions(Vec<OpenQuestion>);

impl AidedQuestions {
    /// How many questions are kept before the oldest flash card is dropped. Flash cards that are
    /// never answered would otherwise pile up.
    const MAX_QUESTIONS: usize = 32;

    pub fn add(&mut self, question: OpenQuestion) {
        if self.0.contains(&question) {
            return;
        }
        if self.0.len() >= Self::MAX_QUESTIONS {
            self.drop_oldest_flashcard();
        }
        self.0.push(question);
    }

    fn drop_oldest_flashcard(&mut self) {
        if let Some(index) = self.0.iter().position(OpenQuestion::is_flashcard) {
            self.0.remove(index);
        }
    }

    /// Forgets a question that has been answered or replaced.
    pub fn close(&mut self, question: &OpenQuestion) {
        self.0.retain(|aided| aided != question);
    }

    pub fn questions(&self) -> &[OpenQuestion] {
        &self.0
    }
}

impl FromIterator<OpenQuestion> for AidedQuestions {
    fn from_iter<I: IntoIterator<Item = OpenQuestion>>(questions: I) -> Self {
        let mut aided = Self::default();
        for question in questions {
            aided.add(question);
        }
        aided
    }
}
