//! The player's choices, other than the rules of the game.

use std::path::PathBuf;

use super::Standard;
use crate::blackjack::threshold::Game;
use crate::poker::Players;
use crate::poker::advisor::BuiltIn;
use crate::setting::{Choice, Step, keywords};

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

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum SystemChoice {
    BuiltIn(BuiltIn),
    File(PathBuf),
}

impl From<&str> for SystemChoice {
    fn from(text: &str) -> Self {
        text.parse().map_or_else(|_| Self::File(text.into()), Self::BuiltIn)
    }
}

impl std::fmt::Display for SystemChoice {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::BuiltIn(system) => system.fmt(f),
            Self::File(path) => path.display().fmt(f),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Settings {
    pub hints: Hints,
    pub standard: Standard,
    /// What the side panel simulates.
    pub simulated: Game,
    /// None for a new table size with each question.
    pub players: Option<Players>,
    pub system: SystemChoice,
    /// The player's own system, kept among the choices while another is in use.
    pub own_system: Option<PathBuf>,
}

impl Settings {
    pub fn choose_system(&mut self, choice: SystemChoice) {
        if let SystemChoice::File(path) = &choice {
            self.own_system = Some(path.clone());
        }
        self.system = choice;
    }

    pub fn next_system(&self, step: Step) -> SystemChoice {
        let choices = BuiltIn::all().map(SystemChoice::BuiltIn).chain(self.own_system.clone().map(SystemChoice::File));
        step.cycle(choices, &self.system).unwrap_or_else(|| self.system.clone())
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            hints: Hints::Always,
            standard: Standard::Chart,
            simulated: Game::default(),
            players: None,
            system: SystemChoice::BuiltIn(BuiltIn::Final),
            own_system: None,
        }
    }
}
