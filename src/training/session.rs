//! A training session: everything that is saved, and resumed at the next start.

use super::blackjack::{BlackjackState, Skill};
use super::course::LearntLessons;
use super::poker::{PokerState, Quiz, QuizSettings, Standard};
use super::{Activity, AidedQuestions, Decision, OpenQuestion, Score, Screen, Settings};
use crate::blackjack::counting::{CountScale, Counter, RunningCount};
use crate::blackjack::{Bet, CardCounts, Rules, Table, Value};
use crate::poker::Game;
use crate::poker::advisor::Advisor;
use crate::random::Seed;

/// A side count is asked for when the number of cards dealt is a multiple of this, which is at one check in
/// three. It must share no factor with the interval at which the table makes its checks.
const ACE_CHECK_INTERVAL: usize = 3;

/// What the coach keeps in a session. All else that it knows comes from the journal.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct CoachState {
    /// How many drills have been dealt, so that one which is begun again has other cards.
    pub drills_begun: u32,
    pub learnt: LearntLessons,
}

/// Each game has a state of its own. The methods here are those that span several parts.
#[derive(Debug, Clone, PartialEq)]
pub struct Session {
    pub seed: Seed,
    pub settings: Settings,
    pub blackjack: BlackjackState,
    pub poker: PokerState,
    pub coach: CoachState,
    /// The screen that the player was last on.
    pub screen: Screen,
    pub aided: AidedQuestions,
    /// Graded decisions that the journal does not have yet.
    pub unrecorded: Vec<Decision>,
}

impl Session {
    pub fn new(rules: Rules, seed: Seed) -> Self {
        let settings = Settings::default();
        let poker = PokerState {
            quiz: Quiz::new(seed, 0, &settings.quiz),
            score: Score::default(),
        };
        Self {
            seed,
            settings,
            blackjack: BlackjackState::new(Table::new(rules, seed)),
            poker,
            coach: CoachState::default(),
            screen: Screen::Table,
            aided: AidedQuestions::default(),
            unrecorded: Vec::new(),
        }
    }

    /// A new session with this one's rules and settings.
    pub fn with_same_options(&self, seed: Seed) -> Self {
        let mut session = Self::new(self.blackjack.chosen_rules(), seed);
        session.settings = self.settings.clone();
        session.start_next_poker_hand();
        session
            .blackjack
            .table
            .change_setup(self.blackjack.table.setup());
        if let Some(checkout) = &self.blackjack.checkout {
            checkout.player_settings.apply_to(&mut session.settings);
        }
        session
    }

    /// Takes new settings. A poker question that is still open gives way to one that fits them.
    pub fn change_settings(&mut self, settings: Settings) {
        let old = std::mem::replace(&mut self.settings, settings).quiz;
        let new = &self.settings.quiz;
        let quiz = &self.poker.quiz;

        // Every fuzzy system can grade an unopened pot, but only some can grade other spots.
        let needs_other_spot = new.system != old.system
            && quiz.standard == Standard::Fuzzy
            && !quiz.spot().is_first_in();
        let old_with_new_system = QuizSettings {
            system: new.system.clone(),
            own_system: new.own_system.clone(),
            ..old
        };
        if quiz.answer.is_none() && (needs_other_spot || *new != old_with_new_system) {
            self.start_next_poker_hand();
        }
    }

    /// Adds a decision to its game's score, if it is a hand or a bet that was played, not drilled.
    pub fn score(&mut self, decision: &Decision) {
        if decision.circumstances().activity != Activity::Play {
            return;
        }
        let score = match decision {
            Decision::Blackjack(..) | Decision::Bet(_) => &mut self.blackjack.score,
            Decision::Poker(_) => &mut self.poker.score,
            Decision::Count(_) => return,
        };
        score.record(decision);
    }

    /// Changes the blackjack game now, or after the round in play, and ends any checkout. Asking
    /// for the game in play changes nothing. A new seed also starts the poker quiz again.
    pub fn change_game(&mut self, rules: Rules, seen: CardCounts, seed: Option<Seed>) {
        let new_seed = seed.filter(|&seed| seed != self.seed);
        if let Some(seed) = new_seed {
            self.seed = seed;
            self.start_poker_hand(0);
        }
        let has_changed = self.blackjack.change_game(rules, seen, new_seed);
        if has_changed {
            self.end_checkout();
        }
    }

    /// The scale that the player's ramp and indices are on.
    pub fn count_scale(&self) -> CountScale {
        let decks = self.blackjack.chosen_rules().decks;
        self.settings.counting.scale(decks)
    }

    /// Chooses a way of counting. A change ends a checkout, which tests just one.
    pub fn choose_counter(&mut self, counter: Counter) {
        if counter != self.settings.counting.counter {
            self.end_checkout();
            self.settings.counting.counter = counter;
        }
    }

    pub fn running_count(&self) -> RunningCount {
        let unseen = self.blackjack.table.unseen_with_suits();
        self.settings.counting.counter.running_count(&unseen)
    }

    /// What the table asks for if it checks the count now, and the right answer.
    pub fn count_check(&self) -> (Skill, f64) {
        let table = &self.blackjack.table;
        let is_turn_of_aces = table
            .shoe_position()
            .dealt
            .is_multiple_of(ACE_CHECK_INTERVAL);
        if self.settings.counting.counter.counts_aces() && is_turn_of_aces {
            let seen = table.rules().full_shoe() - table.unseen();
            (Skill::Aces, seen[Value::ACE].into())
        } else {
            (Skill::Table, self.running_count().points())
        }
    }

    /// The count for the next round, and the ramp's bet at that count within the table's limits.
    pub fn advised_bet(&self) -> (i32, Bet) {
        self.blackjack.advised_bet(&self.settings.counting)
    }

    /// Begins a checkout with a new shoe, unless one is being taken or a round is in play.
    pub(super) fn begin_checkout(&mut self) {
        let has_begun = self.blackjack.begin_checkout(&mut self.settings);
        if has_begun {
            // Any help that was shown before was about another shoe.
            self.aided.close(&OpenQuestion::Bet);
            self.aided.close(&OpenQuestion::RunningCount);
        }
    }

    pub(super) fn end_checkout(&mut self) {
        self.blackjack.end_checkout(&mut self.settings);
    }

    /// Whether a checkout's last round is over.
    pub fn is_checkout_dealt(&self) -> bool {
        self.blackjack.is_checkout_dealt(&self.settings.counting)
    }

    /// The poker games of this question and the next, so that each can be solved in advance.
    pub fn games_ahead(&self) -> [Game; 2] {
        let quiz = &self.poker.quiz;
        let next_number = quiz.number.wrapping_add(1);
        let next_game = Quiz::game_of(self.seed, next_number, &self.settings.quiz);
        [quiz.game(), next_game]
    }

    /// The poker game that the options ask for. That is the quiz's own, unless the options have
    /// changed since its question was answered.
    pub fn chosen_poker_game(&self) -> Game {
        let format = &self.settings.quiz.format;
        let quiz_game = self.poker.quiz.game();
        if format.includes(&quiz_game) {
            quiz_game
        } else {
            format.typical()
        }
    }

    /// Goes on to the player's next turn in the poker hand, or else to a new hand.
    pub(super) fn next_poker_question(&mut self, advisor: &Advisor) {
        let follow_up = self.poker.quiz.follow_up(&self.settings.quiz, advisor);
        self.start_next_poker_hand();
        if let Some(follow_up) = follow_up {
            self.poker.quiz = follow_up;
        }
    }

    fn start_next_poker_hand(&mut self) {
        self.start_poker_hand(self.poker.quiz.number.wrapping_add(1));
    }

    fn start_poker_hand(&mut self, number: u64) {
        let old_question = OpenQuestion::Quiz(self.poker.quiz.number);
        self.aided.close(&old_question);
        self.poker.quiz = Quiz::new(self.seed, number, &self.settings.quiz);
    }
}
