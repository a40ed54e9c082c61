//! A training session: everything that is saved, and resumed at the next start.

use std::collections::VecDeque;

use super::blackjack::{
    self, Attempt, Checkout, CountAdvice, DealtCards, Ledger, PlaySummary, Question, Stake,
};
use super::course::Learnt;
use super::poker::{self, Quiz, QuizSettings};
use super::{Activity, Aided, Decision, OpenQuestion, Score, Settings};
use crate::blackjack::counting::{CountBy, CountEstimate, CountScale, Index, RunningCount};
use crate::blackjack::{Bet, CardCounts, Money, Rules, Table, View};
use crate::poker::Game;
use crate::poker::advisor::Advisor;
use crate::random::Seed;

/// A change of game, which waits for the round in play to end.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct NewShoe {
    pub rules: Rules,
    /// Cards that start in the discards.
    pub seen: CardCounts,
    pub seed: Option<Seed>,
}

impl NewShoe {
    fn cards(&self) -> CardCounts {
        let full = self.rules.full_shoe();
        CardCounts::from_fn(|card| full[card].saturating_sub(self.seen[card]))
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Session {
    pub seed: Seed,
    pub settings: Settings,
    pub table: Table,
    pub new_shoe: Option<NewShoe>,
    /// Whether the table has asked for the count since the last deal.
    pub was_asked_count: bool,
    pub aided: Aided,
    /// How many drills have been dealt, so that one which is begun again has other cards.
    pub drills_begun: u32,
    pub checkout: Option<Checkout>,
    pub learnt: Learnt,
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
            aided: Aided::default(),
            drills_begun: 0,
            checkout: None,
            learnt: Learnt::default(),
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
        self.new_shoe
            .map_or(*self.table.rules(), |change| change.rules)
    }

    /// The rules of the round on the felt, or between rounds those of the next.
    pub fn rules_in_play(&self) -> Rules {
        if self.table.is_between_rounds() {
            self.chosen_rules()
        } else {
            *self.table.rules()
        }
    }

    /// The cards that the next round will come from, as far as the player knows.
    pub fn next_shoe(&self) -> CardCounts {
        self.new_shoe
            .map_or_else(|| self.table.next_shoe(), |change| change.cards())
    }

    /// Changes the game now, or after the round in play. Asking for the game in play changes nothing.
    pub fn change_game(&mut self, rules: Rules, seen: CardCounts, seed: Option<Seed>) {
        let new_seed = seed.filter(|&seed| seed != self.seed);
        if let Some(seed) = new_seed {
            self.seed = seed;
            self.ask_question(0);
        }
        let seed = new_seed.or(self.new_shoe.and_then(|change| change.seed));
        let is_change = rules != *self.table.rules() || seen.len() > 0 || seed.is_some();
        self.new_shoe = is_change.then_some(NewShoe { rules, seen, seed });
        if is_change {
            self.end_checkout();
        }
        self.bring_new_shoe();
    }

    fn bring_new_shoe(&mut self) {
        if let Some(NewShoe { rules, seen, seed }) =
            self.new_shoe.take_if(|_| self.table.is_between_rounds())
        {
            self.table.restart(rules, seen, seed);
        }
    }

    /// The scale that the player's ramp and indices are on.
    pub fn count_scale(&self) -> CountScale {
        self.settings.counting.scale(self.chosen_rules().decks)
    }

    /// Goes by the true or by the running count. A change ends a checkout, which is a test of one way of counting.
    pub fn count_by(&mut self, by: CountBy) {
        if by != self.settings.counting.counter.by {
            self.end_checkout();
            self.settings.counting.counter.by = by;
        }
    }

    /// The count for the next round, and the ramp's bet at it, as far as the table's limits allow.
    pub fn advised_bet(&self) -> (i32, Bet) {
        let count = self.settings.counting.counter.count(self.next_shoe());
        (
            count,
            self.settings
                .counting
                .bet_at(count, self.table.setup().limits),
        )
    }

    /// How the count for the next round is reached, where the player has to judge the decks left.
    pub(super) fn estimate_for_bet(&self) -> Option<CountEstimate> {
        let unseen = self.next_shoe();
        let left_by_tray = if self.starts_a_shoe() {
            unseen.len()
        } else {
            self.table.left_by_tray()
        };
        CountEstimate::new(
            &self.settings.counting.counter,
            self.chosen_rules().decks,
            unseen,
            left_by_tray,
        )
    }

    /// The ramp's bets for the next round, by every fair estimate of the decks left.
    pub(super) fn fair_bets(&self) -> Vec<Bet> {
        let Some(estimate) = self.estimate_for_bet() else {
            return vec![self.advised_bet().1];
        };
        let limits = self.table.setup().limits;
        estimate
            .fair_counts()
            .map(|count| self.settings.counting.bet_at(count, limits))
            .collect()
    }

    /// Whether the next round is the first of a shoe.
    pub fn starts_a_shoe(&self) -> bool {
        self.new_shoe.is_some() || self.table.starts_a_shoe()
    }

    /// A stint that begins now.
    pub(super) fn new_stint(&self) -> PlaySummary {
        PlaySummary {
            winnings_before: self.table.winnings(),
            ..PlaySummary::default()
        }
    }

    /// Begins a checkout with a new shoe, unless one is being taken or a round is in play.
    pub(super) fn begin_checkout(&mut self) {
        if self.checkout.is_none() && self.table.is_between_rounds() {
            let stint = self.new_stint();
            self.checkout = Some(Checkout::begin(&mut self.settings, stint));
            self.table
                .restart(self.chosen_rules(), CardCounts::default(), None);
            self.new_shoe = None;
            // Help from before told of another shoe.
            self.aided.close(&OpenQuestion::Bet);
            self.aided.close(&OpenQuestion::RunningCount);
        }
    }

    pub(super) fn end_checkout(&mut self) {
        if let Some(checkout) = self.checkout.take() {
            checkout.before.impose(&mut self.settings);
        }
    }

    /// Whether a checkout's last round is over.
    pub fn is_checkout_dealt(&self) -> bool {
        let Some(checkout) = &self.checkout else {
            return false;
        };
        !checkout.needs_another_shoe(&self.settings.counting, self.table.setup().limits)
            && self.table.is_between_rounds()
            && self.starts_a_shoe()
    }

    /// Whether every move has its grade, and every bet its worth.
    pub fn is_all_graded(&self) -> bool {
        self.ungraded.is_empty() && self.ledger.unvalued.is_empty()
    }

    pub fn running_count(&self) -> RunningCount {
        self.settings.counting.counter.running(self.table.unseen())
    }

    /// Deals if it is time to, and gives the bet. A fair bet is no mistake, so it falls short of `advised` by nothing.
    pub(super) fn deal(&mut self, advised: Option<Bet>) -> Option<Bet> {
        let starts_a_shoe = self.starts_a_shoe();
        let fair_bets = self.fair_bets();
        self.bring_new_shoe();
        let bet = self
            .table
            .next_bet()
            .filter(|_| self.table.is_between_rounds())?;
        let (rules, shoe) = (self.chosen_rules(), self.next_shoe());
        let is_fair = fair_bets.iter().any(|&fair| bet.is_alike(fair));
        let short_by = match advised {
            Some(advised) if !is_fair => advised.total() - bet.total(),
            _ => Money::ZERO,
        };
        self.ledger.unvalued.push_back(Stake {
            rules,
            shoe,
            bet: bet.total(),
            short_by,
        });
        if let Some(Checkout {
            shoes_begun, stint, ..
        }) = &mut self.checkout
        {
            (*shoes_begun, stint.rounds) = (
                shoes_begun.saturating_add(starts_a_shoe.into()),
                stint.rounds.saturating_add(1),
            );
        }
        self.table.deal();
        self.was_asked_count = false;
        Some(bet)
    }

    /// The decision at the table. Until the player's `indices` are computed, the chart stands in for them.
    pub(super) fn problem(&self, indices: Option<&[Index]>) -> Option<Question> {
        let (
            View {
                position,
                asks_insurance,
                ..
            },
            round,
        ) = self.table.view().zip(self.table.round())?;
        let counter = &self.settings.counting.counter;
        let unseen = self.table.unseen();
        let estimate = CountEstimate::new(
            counter,
            position.rules.decks,
            unseen,
            self.table.left_by_tray(),
        );
        let count = |indices| CountAdvice {
            estimate,
            ..CountAdvice::new(counter, indices, &position, asks_insurance, unseen)
        };
        let (standard, count) = match (self.settings.standard, indices) {
            (blackjack::Standard::Counting, Some(indices)) => {
                (blackjack::Standard::Counting, Some(count(indices)))
            }
            (blackjack::Standard::Counting, None) => (blackjack::Standard::Chart, None),
            (standard, _) => (standard, None),
        };
        let faces = DealtCards::new(
            round.felt().dealer[0],
            &round.felt().hand(round.hand_in_play()?).cards,
        );
        Some(Question {
            position,
            standard,
            count,
            faces,
        })
    }

    /// Adds a decision to its game's score, if it is a hand or a bet that was played rather than drilled.
    pub fn score(&mut self, decision: &Decision) {
        let score = match decision {
            _ if decision.circumstances().activity != Activity::Play => return,
            Decision::Blackjack(..) | Decision::Bet(_) => &mut self.blackjack_score,
            Decision::Poker(_) => &mut self.poker_score,
            Decision::Count(_) => return,
        };
        score.record(decision.is_right(), decision.cost().unwrap_or(0.0));
    }

    /// The games of this question and the next, so that each can be solved before it is needed.
    pub fn games_ahead(&self) -> [Game; 2] {
        [
            self.quiz.game,
            Quiz::game_of(
                self.seed,
                self.quiz.number.wrapping_add(1),
                &self.settings.quiz,
            ),
        ]
    }

    /// The poker game that the options ask for. That is the quiz's own, unless the options have changed since its
    /// question was answered.
    pub fn chosen_poker_game(&self) -> Game {
        let tables = &self.settings.quiz.format;
        if tables.include(&self.quiz.game) {
            self.quiz.game
        } else {
            tables.typical()
        }
    }

    /// Goes on to the player's next turn in the hand, or else to a new hand.
    pub(super) fn go_on(&mut self, advisor: &Advisor) {
        let follow_up = self.quiz.follow_up(&self.settings.quiz, advisor);
        self.next_question();
        self.quiz = follow_up.unwrap_or_else(|| self.quiz.clone());
    }

    fn next_question(&mut self) {
        self.ask_question(self.quiz.number.wrapping_add(1));
    }

    fn ask_question(&mut self, number: u64) {
        self.aided.close(&OpenQuestion::Quiz(self.quiz.number));
        self.quiz = Quiz::new(self.seed, number, &self.settings.quiz);
    }

    /// Takes new settings. A question that is still open gives way to one that fits them.
    pub fn change_settings(&mut self, settings: Settings) {
        let old = std::mem::replace(&mut self.settings, settings).quiz;
        let QuizSettings {
            system, own_system, ..
        } = self.settings.quiz.clone();
        // Not every fuzzy system has a view on every spot.
        let changes_judge = self.quiz.standard == poker::Standard::Fuzzy
            && system != old.system
            && !self.quiz.spot.is_first_in();
        let is_changed = changes_judge
            || self.settings.quiz
                != (QuizSettings {
                    system,
                    own_system,
                    ..old
                });
        if self.quiz.answer.is_none() && is_changed {
            self.next_question();
        }
    }

    /// A new session with this one's rules and settings.
    pub fn with_same_options(&self, seed: Seed) -> Self {
        let mut session = Self {
            settings: self.settings.clone(),
            ..Self::new(self.chosen_rules(), seed)
        };
        session.next_question();
        session.table.set_up(self.table.setup());
        self.checkout
            .iter()
            .for_each(|checkout| _ = checkout.before.impose(&mut session.settings));
        session
    }
}
