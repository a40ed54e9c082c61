//! The one road from an answer to the journal: is it legal, was it aided, what is its verdict, and what is recorded.

use jiff::Timestamp;

use super::{Coach, Drilling};
use crate::blackjack::counting::CountEstimate;
use crate::blackjack::rules::options::Shuffle;
use crate::blackjack::{Money, Move, Position};
use crate::poker::Action;
use crate::training::blackjack::{
    self, Attempt, CountAnswer, CountMethod, GradedBet, PlaySummary, Question, Skill, Standard,
};
use crate::training::coach::{Drill, Flashcard, GradedCard, Topic};
use crate::training::poker::{Quiz, RecordedBet};
use crate::training::{Activity, Circumstances, Decision, Engines, OpenQuestion, Practice, poker};

/// More moves than a round has.
const MOST_MOVES: usize = 64;

/// An answer to one of the open questions.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Answer {
    Move(Move),
    /// The bet that stands is made, and the round is dealt.
    Bet,
    RunningCount(f64),
    Quiz(Action),
    Flashcard(Reply),
}

/// An answer to a flash card.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Reply {
    Move(Move),
    Action(Action),
    Figure(f64),
}

impl Practice {
    /// Takes an answer, and grades and records it. One that is out of turn does nothing.
    pub fn answer(&mut self, answer: Answer, engines: &impl Engines, now: Timestamp) {
        let decision = match answer {
            Answer::Move(chosen) => return self.make_move(chosen, engines, now),
            Answer::Bet => self.deal(now).map(Decision::Bet),
            Answer::RunningCount(given) => Some(Decision::Count(self.check_count(given, now))),
            Answer::Quiz(chosen) => self.answer_quiz(chosen, engines, now).map(Decision::Poker),
            Answer::Flashcard(reply) => self.answer_flashcard(reply, engines, now),
        };
        decision
            .into_iter()
            .for_each(|decision| self.record_decision(decision));
    }

    /// Gives a graded decision to all who keep one: the scores, the sitting, the coach and the journal.
    pub(super) fn record_decision(&mut self, decision: Decision) {
        self.session.score(&decision);
        if decision.circumstances().activity == Activity::Play {
            self.table
                .shoe
                .iter_mut()
                .for_each(|stint| stint.add(&decision, decision.is_right()));
            self.session
                .blackjack
                .checkout
                .iter_mut()
                .for_each(|checkout| checkout.add(&decision));
        }
        if decision.circumstances().activity != Activity::History {
            self.run_summary.add(&decision);
        }
        match &mut self.coach {
            Coach::Reading(since) => since.push(decision.clone()),
            Coach::Ready(record) => record.add(&decision),
        }
        self.session.unrecorded.push(decision);
    }

    /// Makes the move at once. Its grade takes longer, so the move waits for that in the session.
    fn make_move(&mut self, chosen: Move, engines: &impl Engines, now: Timestamp) {
        if let Some((problem, bet)) = self.blackjack_question(engines).zip(
            self.session
                .blackjack
                .table
                .round()
                .map(|round| round.bet().amount),
        ) && self.session.blackjack.table.make(chosen)
        {
            let circumstances = self.close_question(&OpenQuestion::Move, now);
            self.session.blackjack.ungraded.push_back(Attempt {
                circumstances,
                question: problem,
                chosen,
                bet,
            });
        }
    }

    /// Grades the waiting moves in order, for as long as the engines have their advice.
    pub fn grade_moves(&mut self, engines: &impl Engines) {
        while let Some(attempt) = self.session.blackjack.ungraded.front() {
            let hint = match attempt.chosen {
                Move::Play(_) => match engines.hint(attempt.question.position) {
                    Some(hint) => hint.clone().map(Some),
                    None => return,
                },
                Move::Insure | Move::Decline => Ok(None),
            };
            self.record_oldest_move(hint.ok().map(|hint| attempt.grade_by(hint)));
        }
    }

    /// Grades every waiting move on this thread.
    pub fn grade_moves_now(&mut self) {
        while let Some(attempt) = self.session.blackjack.ungraded.front() {
            self.record_oldest_move(attempt.grade().ok());
        }
    }

    /// Takes the oldest move off the queue, and enters its grade. A move from a shoe too thin to value has none.
    fn record_oldest_move(&mut self, grade: Option<blackjack::GradedAttempt>) {
        self.session.blackjack.ungraded.pop_front();
        if let Some(grade) = &grade {
            self.session.blackjack.ledger.enter(grade);
            if let Some(checkout) = &mut self.session.blackjack.checkout
                && grade.calls_for_index_play()
            {
                checkout.add_index_play(grade);
            }
            self.record_decision(grade.decision());
        }
        self.table.on_moves.truncate(MOST_MOVES - 1);
        self.table.on_moves.push_front(grade);
    }

    /// Deals if it is time to. Under the counting standard it grades the bet, if the ramp's could be paid for.
    fn deal(&mut self, now: Timestamp) -> Option<GradedBet> {
        let session = &mut self.session;
        let (count, advised) = session.advised_bet();
        let estimate = session
            .blackjack
            .estimate_for_bet(&session.settings.counting);
        let fair_bets = session.blackjack.fair_bets(&session.settings.counting);
        let limits = session.blackjack.table.setup().limits;
        let calls_for_raise = fair_bets
            .iter()
            .all(|&fair| session.settings.counting.is_raised(fair, limits));
        let is_graded = session.settings.standard == Standard::Counting
            && advised.total() <= session.blackjack.table.bankroll();
        let stint = (session.blackjack.starts_a_shoe() || self.table.shoe.is_none())
            .then(|| session.blackjack.new_summary());
        let chosen = session
            .blackjack
            .deal(is_graded.then_some(advised), &session.settings.counting)?;
        self.table.shoe = stint.or(self.table.shoe.take()).map(|stint| PlaySummary {
            rounds: stint.rounds + 1,
            ..stint
        });
        self.close_question(&OpenQuestion::RunningCount, now);
        // The player may rest between rounds, so a bet is not timed.
        let circumstances = Circumstances {
            took: None,
            ..self.close_question(&OpenQuestion::Bet, now)
        };
        let method = Some(self.count_method(Skill::Bet));
        let table = &self.session.blackjack.table;
        let others = (table.rules().shuffle == Shuffle::CutCard).then_some(table.setup().others);
        self.table.on_moves.clear();
        let rests_on_estimate =
            !chosen.is_alike(advised) && fair_bets.iter().any(|&fair| chosen.is_alike(fair));
        let wager = GradedBet {
            circumstances,
            count,
            chosen,
            advised,
            estimate,
            rests_on_estimate,
            method,
            others,
        };
        if let Some(checkout) = &mut self.session.blackjack.checkout
            && is_graded
            && calls_for_raise
        {
            checkout.add_raised_bet(&wager);
        }
        self.table.on_bet = is_graded.then_some(wager);
        self.table.on_bet.clone()
    }

    fn count_method(&self, skill: Skill) -> CountMethod {
        CountMethod::new(
            skill,
            &self.session.settings.counting,
            self.session.blackjack.table.rules().decks,
        )
    }

    fn check_count(&mut self, given: f64, now: Timestamp) -> CountAnswer {
        let others = self
            .session
            .blackjack
            .table
            .round()
            .map(|round| round.setup().others);
        let answer = CountAnswer {
            circumstances: self.close_question(&OpenQuestion::RunningCount, now),
            skill: Skill::Table,
            given,
            truth: self.session.running_count().points(),
            method: Some(self.count_method(Skill::Table)),
            speed: None,
            others,
        };
        if answer.is_right() {
            self.table.last_right_count = Some(self.session.blackjack.table.place());
        }
        answer
    }

    /// Takes the first answer to the question, if it is one of the choices. A judge with no advice gives no verdict.
    fn answer_quiz(
        &mut self,
        chosen: Action,
        engines: &impl Engines,
        now: Timestamp,
    ) -> Option<poker::GradedAttempt> {
        let (quiz, judges) = (
            &self.session.poker.quiz,
            self.grader(&self.session.poker.quiz, engines),
        );
        let question = quiz
            .question()
            .filter(|_| judges.choices(quiz).contains(&chosen))?;
        let mark = judges.verdict(quiz, chosen);
        let bet = judges.bet_for(chosen, quiz);
        let chosen = RecordedBet::Known(bet);
        let circumstances = self.close_question(&OpenQuestion::Quiz(quiz.number), now);
        self.session.poker.quiz.answer = Some((chosen, mark.clone()));
        let opponents = engines.opponents(
            &question.game(),
            self.session.settings.quiz.format.opponents,
        );
        if let Some(opponents) = opponents {
            self.session
                .poker
                .quiz
                .play_on(bet, opponents, self.session.seed);
        }
        Some(poker::GradedAttempt {
            circumstances,
            question,
            chosen,
            verdict: mark?,
            origin: None,
        })
    }

    fn answer_flashcard(
        &mut self,
        reply: Reply,
        engines: &impl Engines,
        now: Timestamp,
    ) -> Option<Decision> {
        let (card, is_retry) = self
            .drill()
            .and_then(|drill| Some((drill.asked()?.clone(), drill.is_retry())))?;
        let question = OpenQuestion::Flashcard(card.label());
        // A hand is tried again straight from its verdict.
        let so_far = self.circumstances(&question, now);
        let outcome = self.judge(
            card,
            reply,
            Circumstances {
                aided: so_far.aided || is_retry,
                ..so_far
            },
            engines,
        )?;
        self.close_question(&question, now);
        self.open_card = None;
        let Drilling::Running(drill) = &mut self.drilling else {
            return None;
        };
        let (decision, rules) = (drill.record(outcome), self.session.blackjack.chosen_rules());
        drill
            .exams()
            .iter()
            .filter(|exam| exam.is_passed())
            .for_each(|exam| self.session.coach.learnt.add(exam.lesson, rules));
        Some(decision)
    }

    /// A flash card's problem as the player has it. One drill shows the tray in place of the count.
    fn as_shown(&self, mut problem: Question) -> Question {
        let shows_tray = self.drill().and_then(Drill::topic) == Some(Topic::IndicesByTray);
        if shows_tray && let Some(count) = &mut problem.count {
            let Position { rules, unseen, .. } = problem.position;
            let counter = &self.session.settings.counting.counter;
            count.estimate = CountEstimate::new(counter, rules.decks, unseen, unseen.len());
        }
        problem
    }

    fn judge(
        &self,
        card: Flashcard,
        reply: Reply,
        circumstances: Circumstances,
        engines: &impl Engines,
    ) -> Option<GradedCard> {
        let settings = &self.session.settings;
        Some(match (card, reply) {
            (
                card @ (Flashcard::Hand(problem) | Flashcard::Insurance(problem)),
                Reply::Move(chosen),
            ) => {
                let hint = match chosen {
                    _ if !card.allows(chosen) => return None,
                    Move::Play(_) => Some(engines.hint(problem.position)?.clone().ok()?),
                    Move::Insure | Move::Decline => None,
                };
                let problem = self.as_shown(problem);
                GradedCard::Hand(
                    Attempt {
                        circumstances,
                        question: problem,
                        chosen,
                        bet: Money::ZERO,
                    }
                    .grade_by(hint)
                    .into(),
                )
            }
            (Flashcard::Preflop(question), Reply::Action(chosen)) => {
                let quiz = Quiz::for_flashcard(question, &settings.quiz);
                let grader = self.grader(&quiz, engines);
                let mark = grader.verdict(&quiz, chosen)?;
                let chosen = RecordedBet::Known(grader.bet_for(chosen, &quiz));
                GradedCard::Preflop(poker::GradedAttempt {
                    circumstances,
                    question,
                    chosen,
                    verdict: mark,
                    origin: None,
                })
            }
            (Flashcard::Count(exercise), Reply::Figure(given)) => {
                let answer = CountAnswer {
                    circumstances,
                    skill: exercise.skill,
                    given,
                    truth: exercise.truth,
                    method: Some(exercise.method.clone()),
                    speed: exercise.skill.cards_at_once().map(|_| settings.count_speed),
                    others: None,
                };
                GradedCard::Count(exercise, answer)
            }
            _ => return None,
        })
    }
}
