//! A training session: everything that is saved, and resumed at the next start.

use std::collections::VecDeque;

use super::{
    Attempt, Circumstances, Count, CountSettings, Decision, Grade, Ledger, Panel, Problem, Quiz, QuizAnswer,
    QuizSettings, Score, Settings, Stake, Standard, Wager,
};
use crate::blackjack::counting::Index;
use crate::blackjack::{Counts, Money, Move, Round, Rules, Table, View};
use crate::poker;
use crate::poker::advisor::Advisor;
use crate::poker::solver::Strategy;
use crate::random::Seed;

/// A change of game, which waits for the round in play to end.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct NewShoe {
    pub rules: Rules,
    /// Cards that start in the discards.
    pub seen: Counts,
    pub seed: Option<Seed>,
}

impl NewShoe {
    fn cards(&self) -> Counts {
        let full = self.rules.full_shoe();
        Counts::from_fn(|card| full[card].saturating_sub(self.seen[card]))
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Session {
    pub seed: Seed,
    pub settings: Settings,
    pub table: Table,
    pub new_shoe: Option<NewShoe>,
    /// Since the last deal.
    pub was_asked_count: bool,
    pub blackjack_score: Score,
    pub ledger: Ledger,
    /// Moves that are made, and so saved, but still wait for their grade. Oldest first.
    pub ungraded: VecDeque<Attempt>,
    pub quiz: Quiz,
    pub poker_score: Score,
    /// Graded decisions that the journal does not have yet.
    pub unrecorded: Vec<Decision>,
}

impl Session {
    pub fn new(rules: Rules, seed: Seed) -> Self {
        let settings = Settings::default();
        Self {
            seed,
            table: Table::new(rules, seed),
            new_shoe: None,
            was_asked_count: false,
            blackjack_score: Score::default(),
            ledger: Ledger::default(),
            ungraded: VecDeque::new(),
            quiz: Quiz::new(seed, 0, &settings.quiz),
            poker_score: Score::default(),
            unrecorded: Vec::new(),
            settings,
        }
    }

    /// The rules that the next round will have.
    pub fn chosen_rules(&self) -> Rules {
        self.new_shoe.map_or(*self.table.rules(), |change| change.rules)
    }

    /// The cards that the next round will come from, as far as the player knows.
    pub fn next_shoe(&self) -> Counts {
        self.new_shoe.map_or_else(|| self.table.next_shoe(), |change| change.cards())
    }

    /// Changes the game now, or after the round in play. Asking for the game in play changes nothing.
    pub fn change_game(&mut self, rules: Rules, seen: Counts, seed: Option<Seed>) {
        let new_seed = seed.filter(|&seed| seed != self.seed);
        if let Some(seed) = new_seed {
            self.seed = seed;
            self.quiz = Quiz::new(seed, 0, &self.settings.quiz);
        }
        let seed = new_seed.or(self.new_shoe.and_then(|change| change.seed));
        let is_change = rules != *self.table.rules() || seen.len() > 0 || seed.is_some();
        self.new_shoe = is_change.then_some(NewShoe { rules, seen, seed });
        self.bring_new_shoe();
    }

    fn bring_new_shoe(&mut self) {
        if let Some(NewShoe { rules, seen, seed }) = self.new_shoe.take_if(|_| self.table.is_between_rounds()) {
            self.table.restart(rules, seen, seed);
        }
    }

    /// The true count for the next round, and the ramp's bet at it.
    pub fn advised_bet(&self) -> (i32, Money) {
        let CountSettings { counter, ramp, .. } = &self.settings.counting;
        let true_count = counter.true_count(self.next_shoe());
        (true_count, CountSettings::bet(ramp.bet(true_count)))
    }

    /// Deals if it is time to. Under the counting standard it grades the bet, if the ramp's could be paid for.
    pub fn deal(&mut self, circumstances: Circumstances) -> Option<Wager> {
        self.bring_new_shoe();
        let (true_count, advised) = self.advised_bet();
        let bet = self.table.next_bet().filter(|_| self.table.is_between_rounds())?;
        let is_graded = self.settings.standard == Standard::Counting && advised <= self.table.bankroll();
        self.ledger.unvalued.push_back(Stake { rules: self.chosen_rules(), shoe: self.next_shoe(), bet });
        self.table.deal();
        self.was_asked_count = false;
        is_graded.then_some(Wager { circumstances, true_count, chosen: bet, advised }).inspect(|&wager| {
            self.blackjack_score.record(wager.is_right(), 0.0);
            self.unrecorded.push(Decision::Bet(wager));
        })
    }

    /// The decision at the table. Until the player's `indices` are computed, the chart stands in for them.
    pub fn problem(&self, indices: Option<&[Index]>) -> Option<Problem> {
        let View { position, asks_insurance, .. } = self.table.view()?;
        let count = |indices| {
            Count::new(&self.settings.counting.counter, indices, &position, asks_insurance, self.table.unseen())
        };
        let (standard, count) = match (self.settings.standard, indices) {
            (Standard::Counting, Some(indices)) => (Standard::Counting, Some(count(indices))),
            (Standard::Counting, None) => (Standard::Chart, None),
            (standard, _) => (standard, None),
        };
        Some(Problem { position, standard, count })
    }

    /// Makes a move at the table if it is allowed, and queues it for grading.
    pub fn make(&mut self, chosen: Move, indices: Option<&[Index]>, circumstances: Circumstances) {
        if let Some((problem, bet)) = self.problem(indices).zip(self.table.round().map(Round::bet))
            && self.table.make(chosen)
        {
            self.ungraded.push_back(Attempt { circumstances, problem, chosen, bet });
        }
    }

    /// Records the grade of the oldest ungraded move, if that is `attempt`.
    pub fn record(&mut self, attempt: &Attempt, grade: Option<&Grade>) {
        let is_awaited = self.ungraded.pop_front_if(|oldest| oldest == attempt).is_some();
        if let Some(grade) = grade.filter(|_| is_awaited) {
            self.blackjack_score.record(grade.verdict.is_right(), grade.verdict.cost);
            self.ledger.enter(grade);
            self.unrecorded.push(grade.decision());
        }
    }

    /// Grades every waiting move on this thread.
    pub fn grade_now(&mut self) {
        while let Some(attempt) = self.ungraded.front().copied() {
            self.record(&attempt, attempt.grade().ok().as_ref());
        }
    }

    /// Takes the first answer to a question, if it is one of the choices. `strategy` is the solution for its spot.
    pub fn answer(
        &mut self,
        chosen: poker::Action,
        advisor: &Advisor,
        strategy: Option<&Strategy>,
        circumstances: Circumstances,
    ) {
        let panel = Panel { advisor, own_ranges: &self.settings.quiz.own_ranges, strategy };
        let Some(question) = self.quiz.question().filter(|_| panel.choices(&self.quiz).contains(&chosen)) else {
            return;
        };
        let mark = panel.mark(self.quiz.judge, question, chosen);
        self.quiz.answer = Some((chosen, mark.clone()));
        if let Some(mark) = mark {
            self.poker_score.record(mark.is_right, mark.cost.unwrap_or(0.0));
            self.unrecorded.push(Decision::Poker(QuizAnswer { circumstances, question, chosen, mark }));
        }
    }

    pub fn next_question(&mut self) {
        self.quiz = Quiz::new(self.seed, self.quiz.number.wrapping_add(1), &self.settings.quiz);
    }

    /// A question that is still open gives way to one that fits the new settings.
    pub fn change_quiz(&mut self, settings: QuizSettings) {
        let old = std::mem::replace(&mut self.settings.quiz, settings);
        let QuizSettings { system, own_system, .. } = self.settings.quiz.clone();
        if self.quiz.answer.is_none() && self.settings.quiz != (QuizSettings { system, own_system, ..old }) {
            self.next_question();
        }
    }
}
