//! A saved poker hand that is being played on.

use serde::{Deserialize, Serialize};

use crate::cards::TypedCards;
use crate::poker::{Deal, Game, Line, Seat};
use crate::storage::saved::Damage;
use crate::text::joined;
use crate::training::poker::QuizHand;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedHand {
    seat: String,
    /// Each seat's two cards in the order of play, and then the board.
    cards: String,
    /// The action up to the question. Any seat that is left out has folded.
    line: String,
    /// The whole action, folds included, once the player has answered.
    played: Option<String>,
}

impl SavedHand {
    pub fn new(hand: &QuizHand, game: &Game) -> Self {
        Self {
            seat: hand.player.name().into(),
            cards: joined(hand.deal.cards(), " "),
            line: hand.line_before_answer.to_string(),
            played: hand
                .line_after_answer
                .as_ref()
                .map(|line| line.to_string_with_folds(game)),
        }
    }

    /// Reads the hand back. Fails if its lines or its cards are not possible in `game`.
    pub fn restore(self, game: &Game) -> Result<QuizHand, Damage> {
        let damaged = |error| Damage(format!("hand: {error}"));
        let player = Seat::read(&self.seat, game.players())?;
        let asked = Line::read(&self.line, game)
            .and_then(|line| line.folded_to(player))
            .map_err(damaged)?;

        let played = match &self.played {
            Some(line) => Some(Line::read(line, game).map_err(damaged)?),
            None => None,
        };
        if let Some(played) = &played
            && !played.bets.starts_with(&asked.bets)
        {
            return Err(Damage(
                "hand: what was played does not follow from its line".into(),
            ));
        }

        let Some(deal) = parse_deal(&self.cards, game) else {
            return Err(Damage("hand: its cards are not one deal".into()));
        };
        Ok(QuizHand {
            player,
            deal,
            line_before_answer: asked,
            line_after_answer: played,
        })
    }
}

fn parse_deal(text: &str, game: &Game) -> Option<Deal> {
    let typed: TypedCards = text.parse().ok()?;
    Deal::from_cards(&typed.with_suits().ok()?, game)
}
