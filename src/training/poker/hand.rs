//! A poker hand that plays on from one question to the next.

use crate::poker::solver::Opponents;
use crate::poker::{Bet, Deal, Ending, Game, Line, Seat};
use crate::random::Stream;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hand {
    pub player: Seat,
    pub deal: Deal,
    /// The betting up to the player's turn.
    pub asked: Line,
    /// The betting once they have answered and the others have acted, up to their next turn or the end.
    pub played: Option<Line>,
}

impl Hand {
    pub fn latest(&self) -> &Line {
        self.played.as_ref().unwrap_or(&self.asked)
    }

    /// Makes the player's bet, which must be legal, and has the others act.
    pub fn play(&mut self, chosen: Bet, opponents: Opponents<'_>, stream: &mut Stream) {
        let mut line = self.asked.clone().after(chosen);
        if chosen != Bet::Fold {
            line = self.deal.play_on(line, self.player, opponents, stream);
        }
        self.played = Some(line);
    }

    /// The hand at the player's next turn, if they have one.
    pub fn next_turn(&self) -> Option<Self> {
        let asked = self
            .played
            .clone()
            .filter(|line| line.betting.actor == Some(self.player))?;
        Some(Self {
            asked,
            played: None,
            ..self.clone()
        })
    }

    /// How it has ended, if it has with the player still in.
    pub fn ending(&self, game: &Game) -> Option<Ending> {
        let betting = &self.played.as_ref()?.betting;
        let has_ended = betting.actor.is_none() && !betting.player(self.player).has_folded;
        has_ended.then(|| Ending::new(betting, &self.deal, self.player, game))
    }
}
