//! The player's choices, other than the rules of the game.

use super::{CountSettings, QuizSettings, Standard};
use crate::blackjack::threshold::Game;
use crate::setting::keywords;

keywords!(Hints as "hints" {
    Always = "always",
    OnRequest = "on request",
    AfterMove = "after the move",
    /// Moves are still graded and saved, in silence.
    Off = "off",
});

impl Hints {
    /// Whether the advice shows before the move.
    pub fn come_first(self, is_asked_for: bool) -> bool {
        self == Self::Always || is_asked_for
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Settings {
    pub hints: Hints,
    pub standard: Standard,
    /// What the side panel simulates.
    pub simulated: Game,
    pub counting: CountSettings,
    pub quiz: QuizSettings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            hints: Hints::Always,
            standard: Standard::Chart,
            simulated: Game::default(),
            counting: CountSettings::default(),
            quiz: QuizSettings::default(),
        }
    }
}
