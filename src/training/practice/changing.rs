//! All that a player can change in a session without answering a question.

use super::Drilling;
use crate::blackjack::{Bet, CardCounts, Money, Rules, Setup};
use crate::training::coach::{Drill, Flashcard, Topic};
use crate::training::course::Lesson;
use crate::training::{OpenQuestion, Practice, Settings};

#[derive(Debug, Clone, PartialEq)]
pub enum Change {
    Settings(Box<Settings>),
    /// New rules, which bring a new shoe after the round in play.
    Rules(Rules),
    Setup(Setup),
    NextBet(Bet),
    Rebuy,
    /// A trip begins, with this bankroll and the ramp's bet.
    BeginTrip(Money),
    BeginCheckout,
    EndCheckout,
    /// The table has asked for the count, and does not again before the next round.
    CountAsked,
    NextQuestion,
    StartDrill(Topic),
    /// A drill of one past hand.
    TryAgain(Flashcard),
    /// The next card of a counting exercise.
    TurnCard,
    NextFlashcard,
    /// The lesson that the last card went against, and then the next card.
    ReadLesson(Lesson),
    StopDrill,
}

impl Practice {
    pub fn change(&mut self, change: Change) {
        let session = &mut self.session;
        match (change, &mut self.drilling) {
            (Change::Settings(settings), drilling) => {
                if settings.counting.counter != session.settings.counting.counter {
                    self.table.on_bet = None;
                    // Cards that were dealt for the old count would be graded by it.
                    if matches!(drilling, Drilling::Running(drill) if drill.cards().iter().any(Flashcard::uses_count))
                    {
                        *drilling = Drilling::Idle;
                    }
                }
                // A correction by the old ramp would contradict the new one.
                self.table.on_bet.take_if(|_| {
                    !settings
                        .counting
                        .bets()
                        .eq(session.settings.counting.bets())
                });
                session.change_settings(*settings);
            }
            (Change::Rules(rules), _) if rules == session.chosen_rules() => {}
            (Change::Rules(rules), drilling) => {
                // A lesson that was begun under one chart must not count as learnt under another.
                if matches!(drilling, Drilling::Running(drill) if !drill.exams().is_empty()) {
                    *drilling = Drilling::Idle;
                }
                session.change_game(rules, CardCounts::default(), None);
            }
            (Change::Setup(setup), _) => session.table.set_up(setup),
            (Change::BeginCheckout, _) => session.begin_checkout(),
            (Change::EndCheckout, _) => session.end_checkout(),
            (Change::NextBet(bet), _) => session.table.set_bet(bet),
            (Change::Rebuy, _) => session.table.rebuy(),
            (Change::BeginTrip(bankroll), _) => {
                session.table.sit_down_with(bankroll);
                session.table.set_bet(session.advised_bet().1);
                self.table.on_bet = None;
                self.table.on_moves.clear();
            }
            (Change::CountAsked, _) => session.was_asked_count = true,
            (Change::NextQuestion, _) => session.go_on(&self.advisor),
            (Change::StartDrill(topic), _) => self.replace_drill(Drilling::Preparing(topic)),
            (Change::TryAgain(card), _) => {
                self.replace_drill(Drilling::Running(Drill::retry(card).into()))
            }
            (Change::StopDrill, _) => self.replace_drill(Drilling::Idle),
            (Change::TurnCard, Drilling::Running(drill)) => drill.turn_card(),
            (Change::NextFlashcard, Drilling::Running(drill)) => drill.go_on(),
            (Change::ReadLesson(lesson), Drilling::Running(drill)) => drill.read(lesson),
            (Change::TurnCard | Change::NextFlashcard | Change::ReadLesson(_), _) => {}
        }
        let number = self.session.quiz.number;
        self.stopwatches
            .retain(|(question, _)| !matches!(*question, OpenQuestion::Quiz(old) if old != number));
    }

    fn replace_drill(&mut self, drilling: Drilling) {
        self.stopwatches
            .retain(|(question, _)| !matches!(question, OpenQuestion::Flashcard(_)));
        self.drilling = drilling;
    }
}
