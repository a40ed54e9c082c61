//! A round of flash cards in progress.

use std::collections::VecDeque;

use jiff::Timestamp;

use super::{CountAnswer, Exercise, Flashcard, Prompt, Sitting, Skill};
use crate::training::{Attention, Circumstances, Decision, Grade, QuizAnswer, Stopwatch};

/// A missed card comes back after this many others.
const CARDS_BEFORE_RETURN: usize = 4;

/// An answer, with the figures that explain its verdict.
#[derive(Debug, Clone)]
pub enum Outcome {
    Hand(Box<Grade>),
    Preflop(QuizAnswer),
    Count(Exercise, CountAnswer),
}

impl Outcome {
    pub fn decision(&self) -> Decision {
        match self {
            Self::Hand(grade) => grade.decision(),
            Self::Preflop(answer) => Decision::Poker(answer.clone()),
            Self::Count(_, answer) => Decision::Count(*answer),
        }
    }
}

#[derive(Debug, Clone, Default)]
pub struct Drill {
    cards: VecDeque<Flashcard>,
    /// A past hand, tried again after its verdict was shown.
    is_retry: bool,
    /// The answered card stays up, so that its verdict can be read.
    is_paused: bool,
    /// How many of a counting exercise's cards have been turned; one more than all brings the question.
    turned: usize,
    stopwatch: Stopwatch,
    last: Option<Outcome>,
    tally: Sitting,
}

impl Drill {
    pub fn new(cards: Vec<Flashcard>) -> Self {
        Self { cards: cards.into(), ..Self::default() }
    }

    pub fn retry(card: Flashcard) -> Self {
        Self { is_retry: true, ..Self::new(vec![card]) }
    }

    /// The card that is up, and then those to come.
    pub const fn cards(&self) -> &VecDeque<Flashcard> {
        &self.cards
    }

    pub const fn last(&self) -> Option<&Outcome> {
        self.last.as_ref()
    }

    pub const fn tally(&self) -> &Sitting {
        &self.tally
    }

    pub const fn is_retry(&self) -> bool {
        self.is_retry
    }

    pub const fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// While there are cards to be counted before the question: the skill, and how many have been turned.
    pub fn dealing(&self) -> Option<(Skill, usize)> {
        match self.cards.front()? {
            Flashcard::Count(Exercise { skill, prompt: Prompt::Cards(cards), .. }) if self.turned <= cards.len() => {
                Some((*skill, self.turned))
            }
            _ => None,
        }
    }

    /// The card that waits for an answer.
    pub fn asked(&self) -> Option<&Flashcard> {
        self.cards.front().filter(|_| !self.is_paused && self.dealing().is_none())
    }

    /// A countdown is timed from its first card.
    pub fn turn_card(&mut self, now: Timestamp) {
        if let Some((skill, _)) = self.dealing() {
            self.turned += 1;
            if skill == Skill::Countdown {
                self.stopwatch.follow(Attention::OnIt, now);
            }
        }
    }

    pub fn keep_time(&mut self, attention: Attention, now: Timestamp) {
        self.stopwatch.follow(attention, now);
    }

    pub fn stop_clock(&mut self, now: Timestamp) -> Circumstances {
        Circumstances { at: now, hinted: self.is_retry, took: self.stopwatch.stop(now), drilled: true }
    }

    /// A right answer brings the next card at once.
    pub fn record(&mut self, outcome: Outcome) -> Decision {
        let decision = outcome.decision();
        self.tally.add(&decision);
        if !decision.is_as_taught() && decision.is_about_a_hand() && !self.is_retry {
            let place = self.cards.len().min(1 + CARDS_BEFORE_RETURN);
            self.cards.front().cloned().into_iter().for_each(|card| self.cards.insert(place, card));
        }
        self.is_paused = !decision.is_as_taught() || self.cards.len() == 1;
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
