//! The pre-flop quiz: the question that is up, and the hand that it belongs to.

use super::{Question, QuizHand, QuizSettings, RecordedBet, Standard, Verdict};
use crate::poker::advisor::{Advisor, Situation};
use crate::poker::solver::Opponents;
use crate::poker::{Bet, DecisionPoint, Game, HoleCards, Move, Spot, legal_bet};
use crate::random::{Purpose, Seed};

#[derive(Debug, Clone, PartialEq)]
pub struct Quiz {
    /// How many questions came before this one.
    pub number: u64,
    /// The spot asked about, or the start of a hand until there are cards.
    spot: Spot,
    /// The chosen standard, or the solver where that one has nothing to say.
    pub standard: Standard,
    /// The cards dealt. There are none until the game is solved, since the solution says which
    /// spots arise and with what hands.
    pub cards: Option<HoleCards>,
    /// The player's answer, with its verdict unless the standard had no advice.
    pub answer: Option<(RecordedBet, Option<Verdict>)>,
    /// The whole hand, if it plays on.
    pub hand: Option<QuizHand>,
}

impl Quiz {
    /// A question whose spot and cards are still to be dealt.
    pub fn new(seed: Seed, number: u64, settings: &QuizSettings) -> Self {
        let game = Self::game_of(seed, number, settings);
        Self::in_spot(number, Spot::first(&game), settings.standard)
    }

    /// A question in this spot, with no cards yet.
    pub fn in_spot(number: u64, spot: Spot, standard: Standard) -> Self {
        Self {
            number,
            spot,
            standard,
            cards: None,
            answer: None,
            hand: None,
        }
    }

    /// The next question of the same hand, if the player has another turn in it.
    pub fn follow_up(&self, settings: &QuizSettings, advisor: &Advisor) -> Option<Self> {
        let hand = self.hand.as_ref()?.next_turn()?;
        let spot = Spot::new(&self.game(), &hand.line_before_answer, hand.player).ok()?;
        let standard = settings.standard_for(spot, advisor);
        let mut quiz = Self::in_spot(self.number.wrapping_add(1), spot, standard);
        quiz.cards = self.cards;
        quiz.hand = Some(hand);
        Some(quiz)
    }

    /// The quiz for a flash card. No fuzzy system grades those, since a weak one would drill losing
    /// play.
    pub fn for_flashcard(question: Question, settings: &QuizSettings) -> Self {
        let has_own_range = settings.own_ranges.answers(question.spot);
        let standard = if settings.standard == Standard::Own && has_own_range {
            Standard::Own
        } else {
            Standard::Solver
        };
        let mut quiz = Self::in_spot(0, question.spot, standard);
        quiz.cards = Some(question.cards);
        quiz
    }

    /// The game that the question of this number is asked in.
    pub fn game_of(seed: Seed, number: u64, settings: &QuizSettings) -> Game {
        let games = settings.format.games();
        let index = seed.stream(Purpose::PokerSpot, number).below(games.len());
        games[index]
    }

    pub const fn game(&self) -> Game {
        self.spot.game()
    }

    /// The spot that the player is really in.
    pub const fn spot(&self) -> Spot {
        self.spot
    }

    /// The spot, with the moves that the player can choose from.
    pub fn decision_point(&self) -> DecisionPoint {
        DecisionPoint::new(self.spot)
    }

    /// The bet that the player makes by choosing a move.
    pub fn bet_for(&self, choice: Move) -> Bet {
        let spot = self.spot;
        legal_bet(choice, &spot.line().betting, spot.seat(), &spot.game())
    }

    pub fn question(&self) -> Option<Question> {
        Some(Question {
            cards: self.cards?,
            spot: self.spot,
        })
    }

    /// What a fuzzy system is told of the spot.
    pub fn situation(&self) -> Situation {
        Situation::from(&self.decision_point())
    }

    /// Plays the hand on from the player's answer, if it is a whole hand and not a single spot.
    pub fn play_on(&mut self, chosen: Bet, opponents: Opponents<'_>, seed: Seed) {
        if let Some(hand) = &mut self.hand {
            let mut stream = seed.stream(Purpose::PokerPlay, self.number);
            hand.play(chosen, opponents, &mut stream);
        }
    }
}
