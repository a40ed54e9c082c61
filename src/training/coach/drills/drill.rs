//! A round of flash cards in progress.

use std::collections::VecDeque;

use super::plan::DrillPlan;
use crate::training::blackjack::{self, CountAnswer, Skill};
use crate::training::coach::{
    Exam, Exercise, Flashcard, Item, LeakState, PlayerRecord, Prompt, ReadingPage, RunSummary,
    Topic,
};
use crate::training::course::Lesson;
use crate::training::{Decision, Help, OpenQuestion, poker};

/// How many other cards come before a missed one comes back.
const CARDS_BEFORE_RETURN: usize = 4;

/// An answer, with the figures that explain its verdict.
#[derive(Debug, Clone)]
pub enum GradedCard {
    Hand(Box<blackjack::GradedAttempt>),
    Preflop(poker::GradedAttempt),
    Count(Exercise, CountAnswer),
}

impl GradedCard {
    pub fn decision(&self) -> Decision {
        match self {
            Self::Hand(grade) => grade.decision(),
            Self::Preflop(answer) => Decision::Poker(answer.clone()),
            Self::Count(_, answer) => Decision::Count(answer.clone()),
        }
    }
}

#[derive(Debug, Clone, Default)]
pub struct Drill {
    cards: VecDeque<Flashcard>,
    /// What the cards are about, or none for a past hand that is tried again.
    topic: Option<Topic>,
    /// Whether the answered card stays up, so that its verdict can be read.
    is_paused: bool,
    /// How many of a counting exercise's cards have been turned; one more than all brings the question.
    turned: usize,
    last: Option<GradedCard>,
    tally: RunSummary,
    exams: Vec<Exam>,
    /// The mistakes that it has cards for, as they stood when it began.
    leaks: Vec<(Item, LeakState)>,
}

impl Drill {
    pub fn new(
        topic: Topic,
        DrillPlan {
            cards,
            exams,
            items,
        }: DrillPlan,
        record: &PlayerRecord,
    ) -> Self {
        let leaks = items
            .into_iter()
            .filter_map(|item| Some((item, record.history_of(&item).state()?)))
            .collect();
        Self {
            cards: cards.into(),
            topic: Some(topic),
            exams,
            leaks,
            ..Self::default()
        }
    }

    pub fn retry(card: Flashcard) -> Self {
        Self {
            cards: [card].into(),
            ..Self::default()
        }
    }

    pub const fn topic(&self) -> Option<Topic> {
        self.topic
    }

    /// The card that is up, and then those to come.
    pub const fn cards(&self) -> &VecDeque<Flashcard> {
        &self.cards
    }

    pub const fn last(&self) -> Option<&GradedCard> {
        self.last.as_ref()
    }

    pub const fn tally(&self) -> &RunSummary {
        &self.tally
    }

    pub fn exams(&self) -> &[Exam] {
        &self.exams
    }

    /// How many of its mistakes have come as far as this state since it began.
    pub fn leaks_brought_to(&self, state: LeakState, record: &PlayerRecord) -> usize {
        let has_come = |(item, before): &&(Item, LeakState)| {
            *before < state && record.history_of(item).state() == Some(state)
        };
        self.leaks.iter().filter(has_come).count()
    }

    /// The page that is up to be read.
    pub fn reading(&self) -> Option<ReadingPage> {
        if let Some(&Flashcard::Reading(reading)) = self.cards.front() {
            Some(reading)
        } else {
            None
        }
    }

    /// Goes on from a missed card by way of the lesson that it went against.
    pub fn read(&mut self, lesson: Lesson) {
        self.go_on();
        self.cards
            .push_front(Flashcard::Reading(ReadingPage::Lesson(lesson)));
    }

    /// How many cards there are to be answered, with the one that is up.
    pub fn questions_left(&self) -> usize {
        self.cards
            .iter()
            .filter(|card| !matches!(card, Flashcard::Reading(_)))
            .count()
    }

    pub const fn is_retry(&self) -> bool {
        self.topic.is_none()
    }

    /// Whether there was nothing to drill.
    pub fn is_empty(&self) -> bool {
        self.cards.is_empty() && self.tally.decisions() == 0
    }

    pub const fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// The skill and how many times cards have been turned, while there are cards to be counted before the question.
    pub fn dealing(&self) -> Option<(Skill, usize)> {
        match self.cards.front()? {
            Flashcard::Count(Exercise {
                skill,
                prompt: Prompt::Cards(cards),
                ..
            }) if self.turned <= cards.len().div_ceil(skill.cards_at_once().unwrap_or(1)) => {
                Some((*skill, self.turned))
            }
            _ => None,
        }
    }

    /// The card that waits for an answer.
    pub fn asked(&self) -> Option<&Flashcard> {
        self.cards
            .front()
            .filter(|_| !self.is_paused && self.dealing().is_none() && self.reading().is_none())
    }

    /// The question whose clock runs. A countdown is timed from its first card, and any other from when it is put.
    pub fn timed_question(&self) -> Option<OpenQuestion> {
        let is_timed =
            self.asked().is_some() || matches!(self.dealing(), Some((Skill::Countdown, 1..)));
        self.cards
            .front()
            .filter(|_| is_timed)
            .map(|card| OpenQuestion::Flashcard(card.label()))
    }

    pub fn turn_card(&mut self) {
        self.turned += usize::from(self.dealing().is_some());
    }

    /// Takes the outcome of the card that is up, and gives its decision. A right answer brings the next card at once.
    pub fn record(&mut self, outcome: GradedCard) -> Decision {
        let decision = outcome.decision();
        self.tally.add(&decision);
        self.cards.front().into_iter().for_each(|card| {
            self.exams
                .iter_mut()
                .for_each(|exam| exam.add(card, &decision))
        });
        let is_teaching = !matches!(self.topic, None | Some(Topic::TestOut(_)));
        if !decision.is_as_taught() && decision.is_about_a_hand() && is_teaching {
            // It comes back before the next lesson begins.
            let place = self
                .cards
                .iter()
                .take(1 + CARDS_BEFORE_RETURN)
                .take_while(|card| !matches!(card, Flashcard::Reading(_)))
                .count();
            self.cards
                .front()
                .cloned()
                .into_iter()
                .for_each(|card| self.cards.insert(place, card));
        }
        // A verdict stays beside the next card, so it must not be one that answers it.
        let can_follow = |next: &Flashcard| {
            !matches!(next, Flashcard::Reading(_))
                && !Help::from_verdict(&decision).is_some_and(|help| next.is_given_away_by(help))
        };
        self.is_paused = !decision.is_as_taught() || !self.cards.get(1).is_some_and(can_follow);
        if !self.is_paused {
            self.go_on();
        }
        self.last = Some(outcome);
        decision
    }

    pub fn go_on(&mut self) {
        self.cards.pop_front();
        (self.is_paused, self.turned, self.last) = (false, 0, None);
    }
}
