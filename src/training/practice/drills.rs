//! Dealing a drill, and taking and grading the answers to its flash cards.

use jiff::Timestamp;

use super::{DrillState, Practice};
use crate::blackjack::counting::CountEstimate;
use crate::blackjack::{Money, Move, Position};
use crate::poker::Move as PokerMove;
use crate::poker::solver::SolvedTable;
use crate::random::Purpose;
use crate::training::blackjack::{Attempt, CountAnswer};
use crate::training::coach::{
    Drill, DrillPlanner, Exercise, Flashcard, GradedCard, Syllabus, Topic,
};
use crate::training::poker::{Quiz, RecordedBet};
use crate::training::{Circumstances, Engines, OpenQuestion, blackjack, poker};

/// An answer to a flash card.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum FlashcardAnswer {
    /// A blackjack move.
    Move(Move),
    /// A poker move.
    Preflop(PokerMove),
    /// The number that a counting exercise asks for.
    Number(f64),
}

impl Practice {
    /// The drill that is running.
    pub fn drill(&self) -> Option<&Drill> {
        match &self.drill_state {
            DrillState::Running(drill) => Some(drill),
            DrillState::Idle | DrillState::Preparing(_) => None,
        }
    }

    /// The topic of a drill whose flash cards are still to be chosen.
    pub const fn drill_in_preparation(&self) -> Option<Topic> {
        match self.drill_state {
            DrillState::Preparing(topic) => Some(topic),
            DrillState::Idle | DrillState::Running(_) => None,
        }
    }

    /// A planner for a topic, with as much as the engines have computed so far. It is `None` until
    /// the chart and the player's record are ready.
    pub fn drill_planner<'a>(
        &'a self,
        topic: Topic,
        engines: &'a impl Engines,
        now: Timestamp,
    ) -> Option<DrillPlanner<'a>> {
        let rules = self.session.blackjack.chosen_rules();
        let settings = &self.session.settings;
        let ranked = engines.ranked_indices(rules, &settings.counting);
        let syllabus = Syllabus {
            rules,
            chart: engines.basic_chart(rules)?,
            rules_of_thumb: engines.rules_of_thumb(rules).unwrap_or_default(),
            indices: settings.counting.indices(ranked).unwrap_or_default(),
            ranked_indices: ranked.unwrap_or_default(),
            solution: self
                .solved_table(&topic.poker_game(&self.session), engines)
                .map(SolvedTable::advice),
        };
        Some(DrillPlanner {
            record: self.player_record()?,
            syllabus,
            settings,
            limits: self.session.blackjack.table.setup().limits,
            learnt: &self.session.coach.learnt,
            now,
        })
    }

    /// Starts the drill that is in preparation, if the engines now have all that it needs.
    pub(super) fn start_prepared_drill(&mut self, engines: &impl Engines, now: Timestamp) {
        if let Some(topic) = self.drill_in_preparation()
            && let Some(drill) = self.deal_drill(topic, engines, now)
        {
            self.drill_state = DrillState::Running(Box::new(drill));
            let coach = &mut self.session.coach;
            coach.drills_begun = coach.drills_begun.wrapping_add(1);
        }
    }

    /// Chooses a drill's flash cards, or returns `None` if it has to wait for the engines.
    fn deal_drill(&self, topic: Topic, engines: &impl Engines, now: Timestamp) -> Option<Drill> {
        let planner = self.drill_planner(topic, engines, now)?;
        let syllabus = &planner.syllabus;
        let counting = &planner.settings.counting;

        let needs = topic.prerequisites(planner.record, &self.session);
        let awaits_lessons = needs.rules_of_thumb && syllabus.rules_of_thumb.is_empty();
        let awaits_indices =
            needs.indices && engines.ranked_indices(syllabus.rules, counting).is_none();
        let awaits_solution = needs.solution && syllabus.solution.is_none();
        if awaits_lessons || awaits_indices || awaits_solution {
            return None;
        }

        // Both counts go into the stream's number, so that a change in either gives other cards.
        let drills_begun = u64::from(self.session.coach.drills_begun);
        let stream_number = (drills_begun << 32) ^ planner.record.decisions;
        let mut stream = self.session.seed.stream(Purpose::Drill, stream_number);
        Some(planner.plan_drill(topic, &mut stream))
    }

    /// Grades and records the answer to the drill's flash card, if it can be graded.
    pub(super) fn answer_flashcard(
        &mut self,
        answer: FlashcardAnswer,
        engines: &impl Engines,
        now: Timestamp,
    ) {
        let Some(drill) = self.drill() else {
            return;
        };
        let Some(flashcard) = drill.current_question() else {
            return;
        };

        let question = OpenQuestion::Flashcard(flashcard.label());
        let mut circumstances = self.circumstances(&question, now);
        // A hand is tried again straight from its verdict, which gives the answer away.
        if drill.is_retry() {
            circumstances.aided = true;
        }
        let Some(graded) = self.grade_flashcard(flashcard, answer, circumstances, engines) else {
            return;
        };

        self.close_question(&question, now);
        self.open_flashcard = None;
        self.record_flashcard(graded);
    }

    /// Records a graded flash card, and marks each lesson whose exam has been passed as learnt.
    fn record_flashcard(&mut self, graded: GradedCard) {
        let DrillState::Running(drill) = &mut self.drill_state else {
            return;
        };
        let decision = drill.record(graded);

        let rules = self.session.blackjack.chosen_rules();
        for exam in drill.exams() {
            if exam.is_passed() {
                self.session.coach.learnt.add(exam.lesson, rules);
            }
        }
        self.record_decision(decision);
    }

    /// Returns `None` if the answer does not fit the flash card, or the advice is not ready.
    fn grade_flashcard(
        &self,
        flashcard: &Flashcard,
        answer: FlashcardAnswer,
        circumstances: Circumstances,
        engines: &impl Engines,
    ) -> Option<GradedCard> {
        match (flashcard, answer) {
            (
                Flashcard::Hand(question) | Flashcard::Insurance(question),
                FlashcardAnswer::Move(chosen),
            ) => {
                if !flashcard.allows(chosen) {
                    return None;
                }
                self.grade_blackjack_flashcard(*question, chosen, circumstances, engines)
            }
            (Flashcard::Preflop(question), FlashcardAnswer::Preflop(chosen)) => {
                self.grade_poker_flashcard(*question, chosen, circumstances, engines)
            }
            (Flashcard::Count(exercise), FlashcardAnswer::Number(given)) => {
                let answer = self.count_answer(exercise, given, circumstances);
                Some(GradedCard::Count(exercise.clone(), answer))
            }
            _ => None,
        }
    }

    fn grade_blackjack_flashcard(
        &self,
        question: blackjack::Question,
        chosen: Move,
        circumstances: Circumstances,
        engines: &impl Engines,
    ) -> Option<GradedCard> {
        let hint = match chosen {
            Move::Play(_) => Some(engines.hint(question.position)?.clone().ok()?),
            Move::Insure | Move::Decline => None,
        };
        let attempt = Attempt {
            circumstances,
            question: self.question_as_shown(question),
            chosen,
            bet: Money::ZERO,
        };
        Some(GradedCard::Hand(Box::new(attempt.grade_by(hint))))
    }

    /// A flash card's question as the player saw it. One drill shows the discard tray in place of
    /// the count, so any fair estimate of the decks left is accepted there.
    fn question_as_shown(&self, mut question: blackjack::Question) -> blackjack::Question {
        let shows_tray = self.drill().and_then(Drill::topic) == Some(Topic::IndicesByTray);
        if shows_tray && let Some(count) = &mut question.count {
            let Position { rules, unseen, .. } = question.position;
            let counter = &self.session.settings.counting.counter;
            count.estimate =
                CountEstimate::for_play(counter, rules.decks, &unseen.into(), unseen.len());
        }
        question
    }

    fn grade_poker_flashcard(
        &self,
        question: poker::Question,
        chosen: PokerMove,
        circumstances: Circumstances,
        engines: &impl Engines,
    ) -> Option<GradedCard> {
        let quiz = Quiz::for_flashcard(question, &self.session.settings.quiz);
        let grader = self.poker_grader(&quiz, engines);
        let verdict = grader.verdict(&quiz, chosen)?;
        Some(GradedCard::Preflop(poker::GradedAttempt {
            circumstances,
            question,
            chosen: RecordedBet::Known(quiz.bet_for(chosen)),
            verdict,
            origin: None,
        }))
    }

    fn count_answer(
        &self,
        exercise: &Exercise,
        given: f64,
        circumstances: Circumstances,
    ) -> CountAnswer {
        let is_dealt_automatically = exercise.skill.cards_at_once().is_some();
        let speed = if is_dealt_automatically {
            Some(self.session.settings.count_speed)
        } else {
            None
        };
        CountAnswer {
            circumstances,
            skill: exercise.skill,
            given,
            correct: exercise.answer,
            method: Some(exercise.method.clone()),
            speed,
            other_seats: None,
        }
    }
}
