//! The player's choices, other than the rules of the game.

use std::time::Duration;

use super::blackjack::{CountDisplay, CountSettings, CountSpeed, Pressure, Standard};
use super::poker::QuizSettings;
use crate::blackjack::side_bets::PayTables;
use crate::blackjack::threshold::{Model, Thresholds};
use crate::poker::GameFormat;
use crate::setting::keywords;

keywords! {
    /// The subject that the Today drill teaches and reviews.
    #[derive(Default)]
    Interest as "the subject" {
        Blackjack = "blackjack",
        Counting = "card counting",
        CashPoker = "cash poker",
        Tournaments = "poker tournaments",
        /// Each game that the player has played.
        #[default]
        AnyGame = "whatever I play",
    }
}

keywords! {
    /// When the advice for a question is shown.
    Hints as "hints" {
        Always = "always",
        OnRequest = "on request",
        AfterMove = "after the move",
        /// Never. Moves are still graded and saved, but no verdict is shown.
        Off = "off",
    }
}

impl Hints {
    /// Whether the advice shows before the move.
    pub fn show_before_the_move(self, is_requested: bool) -> bool {
        self == Self::Always || is_requested
    }
}

keywords!(Theme as "the theme" {
    /// Mid tones on the terminal's own background, whether that is dark or light.
    Auto = "auto",
    Dark = "dark",
    Light = "light",
    ColourBlind = "colour-blind",
    Plain = "no-colour",
});

keywords!(Glyphs as "the characters" {
    Auto = "auto",
    Unicode = "unicode",
    Ascii = "ascii",
});

keywords! {
    /// How fast cards are dealt, and how fast the trainer goes from one question to the next.
    Pace as "the pace" {
        Slow = "slow",
        Normal = "normal",
        Casino = "casino",
        Fast = "fast",
        Instant = "instant",
    }
}

impl Pace {
    /// How long the dealer takes to deal one card.
    pub const fn card_delay(self) -> Duration {
        Duration::from_millis(match self {
            Self::Slow => 1500,
            Self::Normal => 550,
            Self::Casino => 400,
            Self::Fast => 150,
            Self::Instant => 0,
        })
    }

    /// How long a question is on screen before it accepts an answer. No one could have read it
    /// in less time.
    pub const fn answer_delay(self) -> Duration {
        Duration::from_millis(match self {
            Self::Slow => 500,
            Self::Normal => 300,
            Self::Casino => 250,
            Self::Fast => 200,
            Self::Instant => 0,
        })
    }
}

/// The options that are saved with a session.
#[derive(Debug, Clone, PartialEq)]
pub struct Settings {
    /// What the player is here to learn, or `None` until they have been asked.
    pub interest: Option<Interest>,
    pub hints: Hints,
    /// What blackjack decisions are graded against.
    pub standard: Standard,
    /// The threshold strategy that the table's side panel simulates.
    pub simulated_thresholds: Thresholds,
    pub counting: CountSettings,
    pub count_speed: CountSpeed,
    pub pace: Pace,
    /// Whether the table pauses after a mistake until the player has seen it.
    pub stops_on_mistakes: bool,
    pub pressure: Pressure,
    /// Whether the table takes side bets.
    pub offers_side_bets: bool,
    pub pay_tables: PayTables,
    pub quiz: QuizSettings,
    pub theme: Theme,
    pub glyphs: Glyphs,
}

impl Settings {
    /// Sets what Today teaches. If that is another kind of poker than the quiz's, the quiz changes too.
    pub fn choose_interest(&mut self, interest: Interest) {
        self.interest = Some(interest);

        let plays_tournament = self.quiz.format.house.is_tournament();
        match interest {
            Interest::CashPoker if plays_tournament => self.quiz.format = GameFormat::default(),
            Interest::Tournaments if !plays_tournament => {
                self.quiz.format = GameFormat::usual_tournament()
            }
            _ => {}
        }
    }

    /// Switches to the counting standard, and shows the count unless the player has it hidden.
    pub fn enable_counting(&mut self) {
        self.standard = Standard::Counting;
        if self.counting.display == CountDisplay::Off {
            self.counting.display = CountDisplay::Shown;
        }
    }

    /// Whether the table says what the next round is worth. It does not without hints, or where that
    /// would give a hidden count away.
    pub fn shows_edge(&self) -> bool {
        self.hints != Hints::Off && self.counting.display != CountDisplay::Hidden
    }

    /// Whether the count is in use, either at the table or in grading.
    pub fn is_counting(&self) -> bool {
        self.counting.display != CountDisplay::Off || self.standard == Standard::Counting
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            interest: None,
            hints: Hints::Always,
            standard: Standard::Chart,
            // Beside a real table, the simulator plays by the real rules.
            simulated_thresholds: Thresholds {
                model: Model::Corrected,
                ..Thresholds::default()
            },
            counting: CountSettings::default(),
            count_speed: CountSpeed::clamped(2),
            pace: Pace::Normal,
            stops_on_mistakes: false,
            pressure: Pressure::default(),
            offers_side_bets: false,
            pay_tables: PayTables::default(),
            quiz: QuizSettings::default(),
            theme: Theme::Auto,
            glyphs: Glyphs::Auto,
        }
    }
}
