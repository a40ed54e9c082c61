//! The player's choices, other than the rules of the game.

use super::{CountDisplay, CountSettings, QuizSettings, Standard};
use crate::blackjack::threshold::Game;
use crate::setting::{bounded, keywords};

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

keywords!(Theme as "the theme" {
    /// Mid tones on the terminal's own background, whichever that is.
    Auto = "auto",
    Dark = "dark",
    Light = "light",
    ColourBlind = "colour-blind",
    Plain = "no-colour",
});

keywords!(Glyphs as "the characters" { Auto = "auto", Unicode = "unicode", Ascii = "ascii" });

bounded! {
    /// Cards in two seconds.
    Pace as "the pace" in 1..=10
}

impl Pace {
    pub fn cards_a_second(self) -> f64 {
        f64::from(self.get()) / 2.0
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Settings {
    pub hints: Hints,
    pub standard: Standard,
    /// What the side panel simulates.
    pub simulated: Game,
    pub counting: CountSettings,
    /// Of the running-count drill.
    pub pace: Pace,
    pub quiz: QuizSettings,
    pub theme: Theme,
    pub glyphs: Glyphs,
}

impl Settings {
    pub fn is_counting(&self) -> bool {
        self.counting.display != CountDisplay::Off || self.standard == Standard::Counting
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            hints: Hints::Always,
            standard: Standard::Chart,
            simulated: Game::default(),
            counting: CountSettings::default(),
            pace: Pace::clamped(2),
            quiz: QuizSettings::default(),
            theme: Theme::Auto,
            glyphs: Glyphs::Auto,
        }
    }
}
