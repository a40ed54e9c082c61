//! The pre-flop quiz: the question that is up, and the hand that it belongs to.

use super::{Hand, QuizSettings, Standard, Verdict};
use crate::poker::advisor::{Advisor, Situation};
use crate::poker::solver::{Opponents, Strategy};
use crate::poker::{Action, Game, HoleCards, Line, Seat, Spot, Stack, Turn, nearest};
use crate::random::{Purpose, Seed};

#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Question {
    pub cards: HoleCards,
    pub spot: Spot,
    pub game: Game,
}

impl Question {
    /// The question in few words: `AJo, bb vs btn`.
    pub fn label(&self) -> String {
        format!("{}, {}", self.cards.class(), self.spot)
    }

    pub fn turn(&self) -> Turn {
        Turn::of(self.spot, &self.game)
    }

    /// The most that the player can lose.
    pub fn stack(&self) -> Stack {
        self.game.stacks.effective(self.spot.seat())
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Quiz {
    /// How many questions came before this one.
    pub number: u64,
    pub game: Game,
    /// The spot asked about, or the start of a hand until there are cards.
    pub spot: Spot,
    /// The chosen judge, or the solver where that one has nothing to say.
    pub standard: Standard,
    /// The hand dealt, or none until the game is solved, since the solution says which spots arise and with what hands.
    pub cards: Option<HoleCards>,
    /// The player's answer, with its mark unless the judge had no advice.
    pub answer: Option<(Action, Option<Verdict>)>,
    /// The whole hand, if it plays on.
    pub hand: Option<Hand>,
}

impl Quiz {
    pub fn new(seed: Seed, number: u64, settings: &QuizSettings) -> Self {
        let game = Self::game_of(seed, number, settings);
        Self {
            number,
            game,
            spot: Spot::first(game.players()),
            standard: settings.standard,
            cards: None,
            answer: None,
            hand: None,
        }
    }

    /// The next question of the same hand, if the player has another turn in it.
    pub fn follow_up(&self, settings: &QuizSettings, advisor: &Advisor) -> Option<Self> {
        let hand = self.hand.as_ref()?.next_turn()?;
        let spot = nearest(&hand.asked, hand.player, &self.game).spot;
        let judge = if settings.can_grade(spot, advisor) {
            settings.standard
        } else {
            Standard::Solver
        };
        Some(Self {
            number: self.number.wrapping_add(1),
            spot,
            standard: judge,
            answer: None,
            hand: Some(hand),
            ..*self
        })
    }

    /// The game that a question is asked in.
    pub fn game_of(seed: Seed, number: u64, settings: &QuizSettings) -> Game {
        let games = settings.format.games();
        games[seed.stream(Purpose::PokerSpot, number).below(games.len())]
    }

    /// The quiz for a flash card. No fuzzy system judges those, since a weak one would drill losing play.
    pub fn for_flashcard(
        Question { cards, spot, game }: Question,
        settings: &QuizSettings,
    ) -> Self {
        let judge = if settings.standard == Standard::Own && settings.own_ranges.covers(spot) {
            Standard::Own
        } else {
            Standard::Solver
        };
        Self {
            number: 0,
            game,
            spot,
            standard: judge,
            cards: Some(cards),
            answer: None,
            hand: None,
        }
    }

    pub fn turn(&self) -> Turn {
        Turn::of(self.spot, &self.game)
    }

    pub fn question(&self) -> Option<Question> {
        self.cards.map(|cards| Question {
            cards,
            spot: self.spot,
            game: self.game,
        })
    }

    /// The player's seat, and the betting as it stands at their turn. In a hand that has left the solver's tree, the
    /// spot is only the nearest to it.
    pub fn table(&self) -> (Seat, Line) {
        self.hand.as_ref().map_or_else(
            || (self.spot.seat(), self.turn().line),
            |hand| (hand.player, hand.asked.clone()),
        )
    }

    pub fn situation(&self) -> Situation {
        let (seat, line) = self.table();
        Situation::at(&line, seat, &self.turn())
    }

    /// Plays the hand on from the player's answer, if it is a whole hand and not a single spot.
    pub fn play_on(
        &mut self,
        chosen: Action,
        strategy: &Strategy,
        opponents: Opponents<'_>,
        seed: Seed,
    ) {
        if let Some(hand) = &mut self.hand {
            hand.play(
                chosen,
                strategy,
                opponents,
                &mut seed.stream(Purpose::PokerPlay, self.number),
            );
        }
    }
}
