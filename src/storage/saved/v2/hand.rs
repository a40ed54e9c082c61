//! A saved poker hand that is being played on.

use serde::{Deserialize, Serialize};

use crate::cards::TypedCards;
use crate::poker::{Deal, Game, Line, Seat};
use crate::storage::saved::Damage;
use crate::text::joined;
use crate::training::poker::Hand;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedHand {
    seat: String,
    /// Each seat's two cards in the order of play, and then the board.
    cards: String,
    /// The action up to the question, and after the answer. Whoever is passed over has folded.
    line: String,
    played: Option<String>,
}

impl SavedHand {
    pub fn new(hand: &Hand, game: &Game) -> Self {
        Self {
            seat: hand.player.name().into(),
            cards: joined(hand.deal.cards(), " "),
            line: hand.asked.to_string(),
            played: hand.played.as_ref().map(|line| line.in_full(game)),
        }
    }

    pub fn in_game(self, game: &Game) -> Result<Hand, Damage> {
        let player = Seat::read(&self.seat, game.players())?;
        let cards = self
            .cards
            .parse::<TypedCards>()
            .and_then(|cards| cards.with_suits())
            .ok();
        let deal = cards.and_then(|cards| Deal::of(&cards, game));
        let damaged = |problem| Damage(format!("hand: {problem}"));
        let asked = Line::read(&self.line, game)
            .and_then(|line| line.folded_to(player))
            .map_err(damaged)?;
        let played = self
            .played
            .map(|line| Line::read(&line, game))
            .transpose()
            .map_err(damaged)?;
        if played
            .as_ref()
            .is_some_and(|played| !played.bets.starts_with(&asked.bets))
        {
            return Err(Damage(
                "hand: what was played does not follow from its line".into(),
            ));
        }
        Ok(Hand {
            player,
            deal: deal.ok_or_else(|| Damage("hand: its cards are not one deal".into()))?,
            asked,
            played,
        })
    }
}
