//! Answers about the count and the bet, with the way of counting that they were graded by.

use serde::{Deserialize, Serialize};

use super::{CountSettings, CountSpeed};
use crate::blackjack::counting::{CountBy, CountEstimate, DeckEstimate, Ramp, Rounding, Tags};
use crate::blackjack::{Bet, Decks, OtherSeats};
use crate::setting::keywords;
use crate::training::Circumstances;

keywords! {
    /// A part of card counting that is practised and scored by itself.
    Skill as "the skill" {
        Running = "running count",
        Countdown = "deck countdown",
        /// Estimating the decks from the discard tray.
        Tray = "discard tray",
        TrueCount = "true count",
        Bet = "bet",
        /// The running count, which the table asks for when the count is hidden.
        Table = "count at the table",
        /// The running count, two cards at a time. Many such pairs cancel out.
        Pairs = "cancelling pairs",
        /// The running count of a whole table's cards, shown together.
        Glance = "table at a glance",
        /// The number of aces seen, kept beside the running count.
        Aces = "ace side count",
    }
}

impl Skill {
    /// How many cards are shown together, or `None` unless the drill deals them automatically.
    pub const fn cards_at_once(self) -> Option<usize> {
        match self {
            Self::Running | Self::Aces => Some(1),
            Self::Pairs => Some(2),
            Self::Glance => Some(14),
            Self::Countdown | Self::Tray | Self::TrueCount | Self::Bet | Self::Table => None,
        }
    }

    /// An answer as text. A count is written with its sign, and decks, chips and aces without.
    pub fn format_answer(self, number: f64) -> String {
        if matches!(self, Self::Tray | Self::Bet | Self::Aces) || number == 0.0 {
            number.to_string()
        } else {
            format!("{number:+}")
        }
    }
}

/// The parts of a way of counting that affect one skill. An answer shows how well the player knows
/// this method, and says nothing about any other.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CountMethod {
    pub tags: Option<Tags>,
    pub decks: Option<(Decks, DeckEstimate)>,
    pub rounding: Option<Rounding>,
    pub ramp: Option<Ramp>,
    pub by: CountBy,
    pub counts_aces: bool,
}

impl CountMethod {
    pub fn new(skill: Skill, settings: &CountSettings, decks: Decks) -> Self {
        let counter = &settings.counter;
        let mut method = Self {
            tags: None,
            decks: None,
            rounding: None,
            ramp: None,
            by: CountBy::True,
            counts_aces: false,
        };

        if skill != Skill::Tray {
            method.tags = Some(counter.system.tags());
        }
        if matches!(skill, Skill::Tray | Skill::TrueCount | Skill::Bet) {
            method.decks = Some((decks, counter.estimate));
        }
        if matches!(skill, Skill::TrueCount | Skill::Bet) {
            method.rounding = Some(counter.rounding);
        }
        if skill == Skill::Bet {
            method.ramp = Some(settings.ramp.clone());
            method.by = counter.by;
            method.counts_aces = counter.counts_aces();
        }
        method
    }
}

/// The number that the player gave in a counting question, and the right one.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct CountAnswer {
    pub circumstances: Circumstances,
    pub skill: Skill,
    pub given: f64,
    pub correct: f64,
    /// The way of counting, which save format 1 did not keep.
    pub method: Option<CountMethod>,
    /// How fast the cards came, in the running-count drill.
    pub speed: Option<CountSpeed>,
    /// How many others were playing, if the table asked the question.
    pub other_seats: Option<OtherSeats>,
}

impl CountAnswer {
    pub fn is_right(&self) -> bool {
        self.given == self.correct
    }
}

/// A bet at the table, graded against the player's ramp.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct GradedBet {
    pub circumstances: Circumstances,
    /// The count that the player goes by, before the round's cards were dealt.
    pub count: i32,
    pub chosen: Bet,
    pub advised: Bet,
    /// How the count was reached, if the player had to estimate the decks left.
    pub estimate: Option<CountEstimate>,
    /// Whether the bet differs from the advised one, but is the ramp's bet by another fair estimate
    /// of the decks left.
    pub rests_on_estimate: bool,
    /// The way of counting, which save format 1 did not keep.
    pub method: Option<CountMethod>,
    /// How many others were playing. It is `None` with a shuffling machine, which leaves no count
    /// to bet by.
    pub other_seats: Option<OtherSeats>,
}

impl GradedBet {
    pub fn is_right(&self) -> bool {
        self.chosen.is_equivalent(self.advised) || self.rests_on_estimate
    }

    /// The count in words: `true count +2`.
    pub fn describe_count(&self) -> String {
        let by = match &self.method {
            Some(method) => method.by,
            None => CountBy::default(),
        };
        format!("{} {:+}", by.name(), self.count)
    }
}
