//! A poker hand that plays on from one question to the next.

use crate::poker::solver::Opponents;
use crate::poker::{Bet, Deal, Ending, Game, Line, Seat};
use crate::random::Stream;

/// A whole hand in the quiz: everyone's cards, and the betting so far.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct QuizHand {
    pub player: Seat,
    pub deal: Deal,
    /// The betting up to the player's turn.
    pub line_before_answer: Line,
    /// The betting after the player's answer and the others' replies, up to the player's next turn
    /// or the end of the hand. It is `None` until they answer.
    pub line_after_answer: Option<Line>,
}

impl QuizHand {
    /// All the betting so far.
    pub fn latest_line(&self) -> &Line {
        self.line_after_answer
            .as_ref()
            .unwrap_or(&self.line_before_answer)
    }

    /// Makes the player's bet, which must be legal, and has the others act.
    pub fn play(&mut self, chosen: Bet, opponents: Opponents<'_>, stream: &mut Stream) {
        let mut line = self.line_before_answer.clone().after(chosen);
        if chosen != Bet::Fold {
            line = self.deal.play_on(line, self.player, opponents, stream);
        }
        self.line_after_answer = Some(line);
    }

    /// The hand at the player's next turn, if they have one.
    pub fn next_turn(&self) -> Option<Self> {
        let line = self.line_after_answer.as_ref()?;
        if line.betting.actor != Some(self.player) {
            return None;
        }
        Some(Self {
            line_before_answer: line.clone(),
            line_after_answer: None,
            ..self.clone()
        })
    }

    /// Whether the betting is over, and the player sees a flop or a showdown.
    pub fn goes_to_flop(&self) -> bool {
        let betting = &self.latest_line().betting;
        betting.actor.is_none()
            && betting.live().count() > 1
            && !betting.player(self.player).has_folded
    }

    /// How the hand ended, or `None` if the betting goes on or the player has folded.
    pub fn ending(&self, game: &Game) -> Option<Ending> {
        let betting = &self.line_after_answer.as_ref()?.betting;
        if betting.actor.is_some() || betting.player(self.player).has_folded {
            return None;
        }
        Some(Ending::new(betting, &self.deal, self.player, game))
    }
}
