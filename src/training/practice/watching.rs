//! What has been on screen while each question was open, and for how long.

use jiff::Timestamp;

use super::Stopwatch;
use crate::training::coach::Drill;
use crate::training::{Activity, Circumstances, Help, Hints, OpenQuestion, Practice};

impl Practice {
    /// Takes note of a frame, before it is shown: the question that it puts, and the help that it holds.
    ///
    /// Only that question's clock runs. Help counts against every open question that it gives away, wherever it waits.
    pub fn note_frame(&mut self, asked: Option<&OpenQuestion>, help: &[Help], now: Timestamp) {
        if let Some(new) =
            asked.filter(|&asked| self.stopwatches.iter().all(|(timed, _)| timed != asked))
        {
            self.stopwatches.push((new.clone(), Stopwatch::default()));
        }
        for (question, stopwatch) in &mut self.stopwatches {
            stopwatch.set_running(Some(&*question) == asked, now);
        }
        if matches!(asked, Some(OpenQuestion::Flashcard(_))) {
            self.open_card = self.drill().and_then(Drill::asked).cloned();
        }
        let given_away: Vec<OpenQuestion> = help
            .iter()
            .flat_map(|&help| self.given_away_by(help))
            .collect();
        given_away
            .into_iter()
            .for_each(|question| self.session.aided.add(question));
    }

    fn given_away_by(&self, help: Help) -> impl Iterator<Item = OpenQuestion> {
        let (table, quiz) = (&self.session.blackjack.table, &self.session.poker.quiz);
        let unanswered = quiz.question().filter(|_| quiz.answer.is_none());
        let card = self
            .open_card
            .as_ref()
            .filter(|card| card.is_given_away_by(help));
        [
            table
                .view()
                .is_some_and(|view| help.gives_away(view))
                .then_some(OpenQuestion::Move),
            (help == Help::Count).then_some(OpenQuestion::Bet),
            (help == Help::Count).then_some(OpenQuestion::RunningCount),
            unanswered
                .is_some_and(|asked| help.gives_away_action(asked))
                .then_some(OpenQuestion::Quiz(quiz.number)),
            card.map(|card| OpenQuestion::Flashcard(card.label())),
        ]
        .into_iter()
        .flatten()
    }

    /// The circumstances of an answer to `question`, if it came now.
    pub(super) fn circumstances(&self, question: &OpenQuestion, now: Timestamp) -> Circumstances {
        // A script can answer before the first frame, and must not earn credit by that with the hints on.
        let comes_with_advice = self.session.settings.hints == Hints::Always
            && matches!(question, OpenQuestion::Move | OpenQuestion::Quiz(_));
        let stopwatch = self.stopwatches.iter().find(|(timed, _)| timed == question);
        Circumstances {
            at: now,
            aided: comes_with_advice || self.session.aided.questions().contains(question),
            took: stopwatch.and_then(|(_, stopwatch)| stopwatch.stop(now)),
            activity: if matches!(question, OpenQuestion::Flashcard(_)) {
                Activity::Drill
            } else {
                Activity::Play
            },
        }
    }

    /// Closes `question`, so that the next in its place starts afresh, and gives the circumstances of its answer.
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
