//! A drill in progress: its queue of flash cards, and the answers so far.

use std::collections::VecDeque;

use super::plan::DrillPlan;
use super::{Exam, Exercise, Flashcard, Prompt, ReadingPage, Topic};
use crate::training::blackjack::{self, CountAnswer, Skill};
use crate::training::coach::{Item, LeakState, PlayerRecord, RunSummary};
use crate::training::course::Lesson;
use crate::training::{Decision, OpenQuestion, poker};

/// How many other cards come before a missed one is asked again.
const CARDS_BEFORE_REPEAT: usize = 4;

/// The answer to a flash card, with all that is needed to explain its verdict.
#[derive(Debug, Clone)]
pub enum GradedCard {
    Hand(Box<blackjack::GradedAttempt>),
    Preflop(poker::GradedAttempt),
    Count(Exercise, CountAnswer),
}

impl GradedCard {
    /// The answer as the journal records it.
    pub fn decision(&self) -> Decision {
        match self {
            Self::Hand(attempt) => attempt.decision(),
            Self::Preflop(attempt) => Decision::Poker(attempt.clone()),
            Self::Count(_, answer) => Decision::Count(answer.clone()),
        }
    }
}

/// A drill in progress.
#[derive(Debug, Clone, Default)]
pub struct Drill {
    /// The current card, followed by those to come.
    cards: VecDeque<Flashcard>,
    /// What the cards are about, or `None` for a past hand that is being tried again.
    topic: Option<Topic>,
    /// Whether the current card has been answered, and stays up so that its verdict can be read.
    is_paused: bool,
    /// Whether the current card is a lesson's page that the player opened to read about a mistake.
    is_reviewing_lesson: bool,
    /// How many times cards have been turned in the current counting exercise. One more turn after
    /// the last card brings the question.
    turns: usize,
    last_answer: Option<GradedCard>,
    summary: RunSummary,
    exams: Vec<Exam>,
    /// The cards that have been missed. Each is asked again only once.
    missed: Vec<Flashcard>,
    /// The lessons that have been shown because a card was missed twice.
    retaught: Vec<Lesson>,
    /// Whether the player stopped before the last card.
    was_stopped: bool,
    /// The drill's items that had lapsed before it began, with the state of each at that time.
    initial_lapses: Vec<(Item, LeakState)>,
}

impl Drill {
    pub fn new(topic: Topic, plan: DrillPlan, record: &PlayerRecord) -> Self {
        let mut initial_lapses = Vec::new();
        for item in plan.items {
            if let Some(state) = record.history_of(&item).leak_state() {
                initial_lapses.push((item, state));
            }
        }

        Self {
            cards: plan.cards.into(),
            topic: Some(topic),
            exams: plan.exams,
            initial_lapses,
            ..Self::default()
        }
    }

    /// A drill of one card, for a past hand that the player wants to try again.
    pub fn retry(card: Flashcard) -> Self {
        Self {
            cards: [card].into(),
            ..Self::default()
        }
    }

    pub const fn topic(&self) -> Option<Topic> {
        self.topic
    }

    /// The current card, followed by those to come.
    pub const fn cards(&self) -> &VecDeque<Flashcard> {
        &self.cards
    }

    /// The answer whose verdict is on show.
    pub const fn last_answer(&self) -> Option<&GradedCard> {
        self.last_answer.as_ref()
    }

    /// The score and the costliest mistakes so far.
    pub const fn summary(&self) -> &RunSummary {
        &self.summary
    }

    pub fn exams(&self) -> &[Exam] {
        &self.exams
    }

    /// How many of the drill's lapsed items have improved to exactly `state` since it began.
    pub fn lapses_improved_to(&self, state: LeakState, record: &PlayerRecord) -> usize {
        self.initial_lapses
            .iter()
            .filter(|(_, initial_state)| *initial_state < state)
            .filter(|(item, _)| record.history_of(item).leak_state() == Some(state))
            .count()
    }

    /// The current card's page, if it is one to read.
    pub fn current_page(&self) -> Option<ReadingPage> {
        match self.cards.front() {
            Some(&Flashcard::Reading(page)) => Some(page),
            _ => None,
        }
    }

    /// Leaves the current card, and shows a lesson's page before the next.
    pub fn show_lesson(&mut self, lesson: Lesson) {
        self.advance();
        self.is_reviewing_lesson = true;

        let page = ReadingPage::Lesson(lesson);
        if self.current_page() != Some(page) {
            self.cards.push_front(Flashcard::Reading(page));
        }
    }

    /// How many questions are left, including the current card.
    pub fn questions_left(&self) -> usize {
        self.cards.iter().filter(|card| card.is_question()).count()
    }

    pub const fn is_retry(&self) -> bool {
        self.topic.is_none()
    }

    /// Whether there was nothing to drill.
    pub fn is_empty(&self) -> bool {
        self.cards.is_empty() && self.summary.decisions() == 0
    }

    pub const fn is_reviewing_lesson(&self) -> bool {
        self.is_reviewing_lesson
    }

    pub const fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// While a counting exercise is still showing its cards: its skill, and how many times cards
    /// have been turned.
    pub fn dealing(&self) -> Option<(Skill, usize)> {
        let Flashcard::Count(exercise) = self.cards.front()? else {
            return None;
        };
        let Prompt::Cards(cards) = &exercise.prompt else {
            return None;
        };

        let cards_per_turn = exercise.skill.cards_at_once().unwrap_or(1);
        if self.turns > cards.len().div_ceil(cards_per_turn) {
            return None;
        }
        Some((exercise.skill, self.turns))
    }

    /// The current card, if it is waiting for an answer.
    pub fn current_question(&self) -> Option<&Flashcard> {
        if self.is_paused || self.dealing().is_some() {
            return None;
        }
        self.cards.front().filter(|card| card.is_question())
    }

    /// The question whose clock is running. A deck countdown is timed from its first card, and any
    /// other question from when it is asked.
    pub fn timed_question(&self) -> Option<OpenQuestion> {
        let card = match self.dealing() {
            Some((Skill::Countdown, turns)) if turns > 0 => self.cards.front()?,
            _ => self.current_question()?,
        };
        Some(OpenQuestion::Flashcard(card.label()))
    }

    /// Turns the next cards of a counting exercise, if it is still showing them.
    pub fn turn_card(&mut self) {
        if self.dealing().is_some() {
            self.turns += 1;
        }
    }

    /// Records the answer to the current card, and returns it for the journal. A right answer
    /// usually brings the next card at once, and any other pauses the drill.
    pub fn record(&mut self, answer: GradedCard) -> Decision {
        let decision = answer.decision();
        self.summary.add(&decision);
        if let Some(card) = self.cards.front() {
            for exam in &mut self.exams {
                exam.record(card, &decision);
            }
        }

        let repeats_misses = !matches!(self.topic, None | Some(Topic::TestOut(_)));
        if repeats_misses && decision.is_about_a_hand() && !decision.is_as_taught() {
            self.follow_up_miss(&decision);
        }

        let has_question_next = self.cards.get(1).is_some_and(Flashcard::is_question);
        if decision.is_as_taught() && has_question_next {
            self.advance();
        } else {
            self.is_paused = true;
        }
        self.last_answer = Some(answer);
        decision
    }

    /// Asks the current card again if this is its first miss. A second miss brings its lesson instead.
    fn follow_up_miss(&mut self, decision: &Decision) {
        let Some(card) = self.cards.front().cloned() else {
            return;
        };

        if !self.missed.contains(&card) {
            self.missed.push(card.clone());
            self.repeat(card);
        } else if let Some(lesson) = Lesson::for_mistake(decision)
            && !self.retaught.contains(&lesson)
        {
            self.retaught.push(lesson);
            self.cards
                .insert(1, Flashcard::Reading(ReadingPage::Lesson(lesson)));
        }
    }

    /// Queues a card again a few cards later, but before the next page to read. Today keeps to its
    /// length, so there the card takes another's place, and is not repeated if none can be spared.
    fn repeat(&mut self, card: Flashcard) {
        if self.topic == Some(Topic::Today) {
            let Some(spare_index) = self.last_spare_card() else {
                return;
            };
            self.cards.remove(spare_index);
        }

        let index = self
            .cards
            .iter()
            .take(1 + CARDS_BEFORE_REPEAT)
            .take_while(|card| card.is_question())
            .count();
        self.cards.insert(index, card);
    }

    /// The index of the last question to come that is neither a repeat nor part of an exam.
    fn last_spare_card(&self) -> Option<usize> {
        self.cards.iter().rposition(|card| {
            let is_in_exam = self.exams.iter().any(|exam| exam.is_waiting_for(card));
            card.is_question() && !is_in_exam && !self.missed.contains(card)
        })
    }

    /// Drops the cards that are left, which leaves only the summary.
    pub fn stop(&mut self) {
        self.was_stopped = self.questions_left() > usize::from(self.is_paused);
        self.cards.clear();
        self.is_paused = false;
    }

    pub const fn was_stopped(&self) -> bool {
        self.was_stopped
    }

    /// Moves on to the next card.
    pub fn advance(&mut self) {
        self.cards.pop_front();
        self.is_paused = false;
        self.is_reviewing_lesson = false;
        self.turns = 0;
        self.last_answer = None;
    }
}
