//! Tracking the circumstances of each open question: how long it has been on screen, and whether
//! help for it has been.

use std::time::Duration;

use jiff::Timestamp;

use super::{Practice, Stopwatch};
use crate::training::coach::Drill;
use crate::training::{Activity, Circumstances, Help, Hints, OpenQuestion};

impl Practice {
    /// Takes note of a frame before it is shown: the question that it asks, and the help on it.
    ///
    /// Only that question's stopwatch runs. Help counts against every open question that it gives
    /// away, including those on other screens.
    pub fn note_frame(&mut self, asked: Option<&OpenQuestion>, help: &[Help], now: Timestamp) {
        self.run_only_stopwatch_of(asked, now);

        if asked.is_some_and(OpenQuestion::is_flashcard) {
            self.open_flashcard = self.drill().and_then(Drill::current_question).cloned();
        }
        for &help in help {
            for question in self.questions_given_away_by(help) {
                self.session.aided.add(question);
            }
        }
    }

    /// Runs the stopwatch of the question that is asked, and pauses all the others.
    fn run_only_stopwatch_of(&mut self, asked: Option<&OpenQuestion>, now: Timestamp) {
        if let Some(asked) = asked
            && self.stopwatch(asked).is_none()
        {
            self.stopwatches.push((asked.clone(), Stopwatch::default()));
        }
        for (question, stopwatch) in &mut self.stopwatches {
            stopwatch.set_running(asked == Some(question), now);
        }
    }

    /// How long the player still has for the decision at the table, if there is a time limit.
    pub fn time_left_to_move(&self, now: Timestamp) -> Option<Duration> {
        let limit = self.session.settings.pressure.time_limit.duration()?;
        let stopwatch = self.stopwatch(&OpenQuestion::Move);
        Some(stopwatch.map_or(limit, |stopwatch| stopwatch.time_left(limit, now)))
    }

    fn stopwatch(&self, question: &OpenQuestion) -> Option<&Stopwatch> {
        let (_, stopwatch) = self
            .stopwatches
            .iter()
            .find(|(timed, _)| timed == question)?;
        Some(stopwatch)
    }

    fn questions_given_away_by(&self, help: Help) -> Vec<OpenQuestion> {
        let mut questions = Vec::new();

        if let Some(view) = self.session.blackjack.table.view()
            && help.gives_away(view)
        {
            questions.push(OpenQuestion::Move);
        }
        if help == Help::Count {
            questions.push(OpenQuestion::Bet);
            questions.push(OpenQuestion::RunningCount);
        }

        let quiz = &self.session.poker.quiz;
        if quiz.answer.is_none()
            && let Some(question) = quiz.question()
            && help.gives_away_action(question)
        {
            questions.push(OpenQuestion::Quiz(quiz.number));
        }

        if let Some(flashcard) = &self.open_flashcard
            && flashcard.is_given_away_by(help)
        {
            questions.push(OpenQuestion::Flashcard(flashcard.label()));
        }
        questions
    }

    /// The circumstances of an answer to `question`, if it came now.
    pub(super) fn circumstances(&self, question: &OpenQuestion, now: Timestamp) -> Circumstances {
        // A script can answer before the first frame. With the hints always on, that must not count
        // as unaided.
        let comes_with_advice = self.session.settings.hints == Hints::Always
            && matches!(question, OpenQuestion::Move | OpenQuestion::Quiz(_));
        let activity = if question.is_flashcard() {
            Activity::Drill
        } else {
            Activity::Play
        };
        let stopwatch = self.stopwatch(question);

        Circumstances {
            at: now,
            aided: comes_with_advice || self.session.aided.questions().contains(question),
            took: stopwatch.and_then(|stopwatch| stopwatch.elapsed(now)),
            activity,
        }
    }

    /// Returns the circumstances of the answer to `question`, and forgets them, so that the next
    /// question of its kind starts afresh.
    pub(super) fn close_question(
        &mut self,
        question: &OpenQuestion,
        now: Timestamp,
    ) -> Circumstances {
        let circumstances = self.circumstances(question, now);
        self.session.aided.close(question);
        self.stopwatches.retain(|(timed, _)| timed != question);
        circumstances
    }
}
