//! All that a player can change in a session without answering a question.

use super::{DrillState, Practice};
use crate::blackjack::{Bet, CardCounts, Money, Rules, Setup};
use crate::training::coach::{Drill, Flashcard, Topic};
use crate::training::course::Lesson;
use crate::training::{OpenQuestion, Settings};

#[derive(Debug, Clone, PartialEq)]
pub enum Change {
    Settings(Box<Settings>),
    Blackjack(BlackjackChange),
    Poker(PokerChange),
    Drill(DrillChange),
}

#[derive(Debug, Clone, PartialEq)]
pub enum BlackjackChange {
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
}

#[derive(Debug, Clone, PartialEq)]
pub enum PokerChange {
    NextQuestion,
}

#[derive(Debug, Clone, PartialEq)]
pub enum DrillChange {
    Start(Topic),
    /// Starts a drill of one past hand.
    TryAgain(Box<Flashcard>),
    /// Shows the next playing card of a counting exercise.
    TurnCard,
    NextFlashcard,
    /// Shows the lesson that the last answer went against, before the next flash card.
    ReadLesson(Lesson),
    /// Skips the cards that are left, and goes to the summary.
    Stop,
    Leave,
}

impl From<Settings> for Change {
    fn from(settings: Settings) -> Self {
        Self::Settings(Box::new(settings))
    }
}

impl From<BlackjackChange> for Change {
    fn from(change: BlackjackChange) -> Self {
        Self::Blackjack(change)
    }
}

impl From<PokerChange> for Change {
    fn from(change: PokerChange) -> Self {
        Self::Poker(change)
    }
}

impl From<DrillChange> for Change {
    fn from(change: DrillChange) -> Self {
        Self::Drill(change)
    }
}

impl Practice {
    pub fn change(&mut self, change: impl Into<Change>) {
        match change.into() {
            Change::Settings(settings) => self.change_settings(*settings),
            Change::Blackjack(change) => self.change_blackjack(change),
            Change::Poker(PokerChange::NextQuestion) => {
                self.session.next_poker_question(&self.advisor);
            }
            Change::Drill(change) => self.change_drill(change),
        }

        // Any change may have replaced the poker question, whose stopwatch is then of no use.
        let current_number = self.session.poker.quiz.number;
        self.stopwatches.retain(|(question, _)| match question {
            OpenQuestion::Quiz(number) => *number == current_number,
            _ => true,
        });
    }

    fn change_settings(&mut self, settings: Settings) {
        let old = &self.session.settings.counting;
        let changes_count = settings.counting.counter != old.counter;
        let changes_bets = !settings.counting.bets().eq(old.bets());

        // A correction by the old count or the old ramp would contradict the new one.
        if changes_count || changes_bets {
            self.table_verdicts.bet = None;
        }
        // Flash cards that were dealt for the old count would be graded by it.
        if changes_count
            && let Some(drill) = self.drill()
            && drill.cards().iter().any(Flashcard::uses_count)
        {
            self.drill_state = DrillState::Idle;
        }
        // A new time limit starts from now.
        if settings.pressure.time_limit != self.session.settings.pressure.time_limit {
            self.stopwatches
                .retain(|(timed, _)| *timed != OpenQuestion::Move);
        }
        self.session.change_settings(settings);
    }

    fn change_blackjack(&mut self, change: BlackjackChange) {
        let state = &mut self.session.blackjack;
        match change {
            BlackjackChange::Rules(rules) => self.change_rules(rules),
            BlackjackChange::Setup(setup) => state.table.change_setup(setup),
            BlackjackChange::NextBet(bet) => state.table.set_bet(bet),
            BlackjackChange::Rebuy => state.table.rebuy(),
            BlackjackChange::BeginTrip(bankroll) => self.begin_trip(bankroll),
            BlackjackChange::BeginCheckout => self.session.begin_checkout(),
            BlackjackChange::EndCheckout => self.session.end_checkout(),
            BlackjackChange::CountAsked => state.was_asked_count = true,
        }
    }

    fn change_rules(&mut self, rules: Rules) {
        if rules == self.session.blackjack.chosen_rules() {
            return;
        }
        // A lesson that was begun under one chart must not count as learnt under another.
        if let Some(drill) = self.drill()
            && !drill.exams().is_empty()
        {
            self.drill_state = DrillState::Idle;
        }
        self.session.change_game(rules, CardCounts::default(), None);
    }

    fn begin_trip(&mut self, bankroll: Money) {
        self.session.blackjack.table.sit_down_with(bankroll);
        let (_, bet) = self.session.advised_bet();
        self.session.blackjack.table.set_bet(bet);
        self.table_verdicts.bet = None;
        self.table_verdicts.moves.clear();
    }

    fn change_drill(&mut self, change: DrillChange) {
        match (change, &mut self.drill_state) {
            (DrillChange::Start(topic), _) => self.replace_drill(DrillState::Preparing(topic)),
            (DrillChange::TryAgain(card), _) => {
                let drill = Drill::retry(*card);
                self.replace_drill(DrillState::Running(Box::new(drill)));
            }
            (DrillChange::Leave, _) => self.replace_drill(DrillState::Idle),
            (DrillChange::Stop, DrillState::Running(drill)) => drill.stop(),
            (DrillChange::TurnCard, DrillState::Running(drill)) => drill.turn_card(),
            (DrillChange::NextFlashcard, DrillState::Running(drill)) => drill.advance(),
            (DrillChange::ReadLesson(lesson), DrillState::Running(drill)) => {
                drill.show_lesson(lesson)
            }
            (_, DrillState::Idle | DrillState::Preparing(_)) => {}
        }
    }

    fn replace_drill(&mut self, drill_state: DrillState) {
        self.stopwatches
            .retain(|(question, _)| !question.is_flashcard());
        self.drill_state = drill_state;
    }
}
