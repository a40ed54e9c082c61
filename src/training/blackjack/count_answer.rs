//! Answers about the count and the bet, with the way of counting that they were held to.

use serde::{Deserialize, Serialize};

use super::{CountSettings, CountSpeed};
use crate::blackjack::counting::{CountBy, CountEstimate, DeckEstimate, Ramp, Rounding, Tags};
use crate::blackjack::{Bet, Decks, OtherSeats};
use crate::setting::keywords;
use crate::training::Circumstances;

keywords!(Skill as "the skill" {
    Running = "running count",
    Countdown = "deck countdown",
    Tray = "discard tray",
    TrueCount = "true count",
    Bet = "bet",
    /// The question that the table asks when the count is hidden.
    Table = "count at the table",
    /// The running count, two cards at a time, of which many cancel.
    Pairs = "cancelling pairs",
    Glance = "table at a glance",
});

impl Skill {
    /// How many cards are shown together, where cards come by themselves.
    pub const fn cards_at_once(self) -> Option<usize> {
        match self {
            Self::Running => Some(1),
            Self::Pairs => Some(2),
            Self::Glance => Some(14),
            Self::Countdown | Self::Tray | Self::TrueCount | Self::Bet | Self::Table => None,
        }
    }

    /// A figure as this skill writes it. A count has its sign; decks and chips have none.
    pub fn written(self, figure: f64) -> String {
        if matches!(self, Self::Tray | Self::Bet) || figure == 0.0 {
            figure.to_string()
        } else {
            format!("{figure:+}")
        }
    }
}

/// As much of a way of counting as bears on one skill. An answer says nothing of the player under another.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CountMethod {
    pub tags: Option<Tags>,
    pub decks: Option<(Decks, DeckEstimate)>,
    pub rounding: Option<Rounding>,
    pub ramp: Option<Ramp>,
    pub by: CountBy,
}

impl CountMethod {
    pub fn new(
        skill: Skill,
        CountSettings { counter, ramp, .. }: &CountSettings,
        decks: Decks,
    ) -> Self {
        let divides = matches!(skill, Skill::TrueCount | Skill::Bet);
        Self {
            tags: (skill != Skill::Tray).then(|| counter.system.tags()),
            decks: (divides || skill == Skill::Tray).then_some((decks, counter.estimate)),
            rounding: divides.then_some(counter.rounding),
            ramp: (skill == Skill::Bet).then(|| ramp.clone()),
            by: if skill == Skill::Bet {
                counter.by
            } else {
                CountBy::True
            },
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct CountAnswer {
    pub circumstances: Circumstances,
    pub skill: Skill,
    pub given: f64,
    pub truth: f64,
    /// The way of counting, which save format 1 did not keep.
    pub method: Option<CountMethod>,
    /// How fast the cards came, in the running-count drill.
    pub speed: Option<CountSpeed>,
    /// How many others were playing, at the table.
    pub others: Option<OtherSeats>,
}

impl CountAnswer {
    pub fn is_right(&self) -> bool {
        self.given == self.truth
    }
}

/// A bet at the table, judged by the player's ramp.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct GradedBet {
    pub circumstances: Circumstances,
    /// The count that the player goes by, before the round's cards were dealt.
    pub count: i32,
    pub chosen: Bet,
    pub advised: Bet,
    /// How the count was reached, where the player had to judge the decks left.
    pub estimate: Option<CountEstimate>,
    /// Whether the bet is not the advised one, but is the ramp's by another fair estimate of the decks left.
    pub rests_on_estimate: bool,
    /// The way of counting, which save format 1 did not keep.
    pub method: Option<CountMethod>,
    /// How many others were playing. It is none where a shuffling machine leaves no count to bet by.
    pub others: Option<OtherSeats>,
}

impl GradedBet {
    pub fn is_right(&self) -> bool {
        self.chosen.is_alike(self.advised) || self.rests_on_estimate
    }

    /// The count in words: `true count +2`.
    pub fn count(&self) -> String {
        format!(
            "{} {:+}",
            self.method
                .as_ref()
                .map(|method| method.by)
                .unwrap_or_default()
                .name(),
            self.count
        )
    }
}
