//! The questions that wait for an answer, and what on a screen would give one away.

use super::Decision;
use super::blackjack::Attempt;
use super::poker::{GradedAttempt, Question};
use crate::blackjack::{Move, Position, View};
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
    /// The quiz's question of this number.
    Quiz(u64),
    /// The flash card with this label. It has no number, since a drill that is started again deals it again.
    Flashcard(String),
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
    Ramp,
    /// How every hand is played in one poker spot.
    Range(ActionSequence),
    /// How one hand is played there.
    Action(ActionSequence, HandClass),
}

impl Help {
    /// What the verdict on a past decision gives away.
    pub fn from_verdict(decision: &Decision) -> Option<Self> {
        match decision {
            Decision::Blackjack(
                Attempt {
                    chosen: Move::Insure | Move::Decline,
                    ..
                },
                _,
            ) => Some(Self::Insurance),
            Decision::Blackjack(
                Attempt {
                    question: problem, ..
                },
                _,
            ) => Some(Self::Move(problem.position)),
            Decision::Poker(GradedAttempt { question, .. }) => Some(Self::Action(
                question.spot.sequence(),
                question.cards.class(),
            )),
            Decision::Bet(_) | Decision::Count(_) => None,
        }
    }

    /// Whether it gives away this hand. Any cards with the same total do, against the same up-card.
    pub fn gives_away_move(self, asked: &Position) -> bool {
        match self {
            Self::Move(shown) => shown.up == asked.up && shown.total().is_alike(asked.total()),
            other => other == Self::Chart,
        }
    }

    /// Whether it gives away an offer of insurance. The advice on any hand against an ace speaks of that too.
    pub fn gives_away_insurance(self) -> bool {
        matches!(self, Self::Move(shown) if shown.insurance().is_some())
            || matches!(self, Self::Chart | Self::Insurance)
    }

    /// Whether it gives away the decision at the table.
    pub fn gives_away(self, view: View) -> bool {
        if view.asks_insurance {
            self.gives_away_insurance()
        } else {
            self.gives_away_move(&view.position)
        }
    }

    pub fn gives_away_action(self, asked: Question) -> bool {
        self == Self::Range(asked.spot.sequence())
            || self == Self::Action(asked.spot.sequence(), asked.cards.class())
    }
}

/// The open questions whose help has been on screen. It is saved, so that a restart does not make them unaided.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Aided(Vec<OpenQuestion>);

impl Aided {
    /// How many questions are kept before the oldest flash card is dropped. Unanswered ones would otherwise pile up.
    const MOST: usize = 32;

    pub fn add(&mut self, question: OpenQuestion) {
        if !self.0.contains(&question) {
            let abandoned = self
                .0
                .iter()
                .position(|old| matches!(old, OpenQuestion::Flashcard(_)));
            if let Some(oldest) = abandoned.filter(|_| self.0.len() >= Self::MOST) {
                self.0.remove(oldest);
            }
            self.0.push(question);
        }
    }

    pub fn close(&mut self, question: &OpenQuestion) {
        self.0.retain(|aided| aided != question);
    }

    pub fn questions(&self) -> &[OpenQuestion] {
        &self.0
    }
}

impl FromIterator<OpenQuestion> for Aided {
    fn from_iter<I: IntoIterator<Item = OpenQuestion>>(questions: I) -> Self {
        let mut aided = Self::default();
        questions
            .into_iter()
            .for_each(|question| aided.add(question));
        aided
    }
}
