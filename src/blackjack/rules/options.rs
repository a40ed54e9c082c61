//! The rules of a blackjack game, as a player chooses them. `settlement` says what follows from them.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

pub use crate::blackjack::Decks;
use crate::blackjack::{CardCounts, Total};
use crate::setting::{BadSetting, bounded, keywords};

bounded! {
    /// How many hands splitting may lead to; 1 forbids it.
    MaxHands as "max hands" in 1..=4
}
bounded! {
    /// How many cards are put aside unseen after a shuffle.
    Burn as "burn" in 0..=50
}

keywords!(HoleCard as "hole card" {
    /// The dealer takes a second card at once and checks it for blackjack.
    Peek = "peek",
    /// The second card comes after the players finish, and a blackjack takes every stake.
    None = "none",
    /// Original bets only: as `None`, but a blackjack takes one bet and returns what doubles and splits added.
    OriginalBets = "obo",
});
keywords!(Soft17 as "soft 17" { Stand = "stand", Hit = "hit" });
keywords!(DoubleOn as "double" { Any = "any", NineToEleven = "9-11", TenToEleven = "10-11" });
keywords!(Surrender as "surrender" {
    None = "none",
    /// Saves half the bet, unless the dealer has blackjack.
    Late = "late",
    /// Always saves half the bet.
    Early = "early",
    /// Always saves half the bet, but is not offered against an ace.
    EarlyTen = "early-ten",
});
keywords! {
    /// How many cards win without a bust, unless the dealer has blackjack.
    #[derive(Default)]
    Charlie as "Charlie" { #[default] None = "none", Five = "5", Six = "6", Seven = "7" }
}
keywords!(Payout as "payout" { ThreeToTwo = "3:2", SixToFive = "6:5", Even = "1:1" });
keywords!(Shuffle as "shuffle" { CutCard = "cut-card", Continuous = "continuous" });

impl Soft17 {
    pub fn dealer_draws(self, total: Total) -> bool {
        total.best() < 17 || (self == Self::Hit && total.is_soft() && total.best() == 17)
    }
}

impl Charlie {
    /// The number of cards, which no hand reaches where there is no such rule.
    pub const fn cards(self) -> u8 {
        [u8::MAX, 5, 6, 7][self as usize]
    }
}

impl DoubleOn {
    pub fn allows(self, total: Total) -> bool {
        match self {
            Self::Any => total.can_draw(),
            Self::NineToEleven => (9..=11).contains(&total.best()),
            Self::TenToEleven => (10..=11).contains(&total.best()),
        }
    }
}

impl Payout {
    /// What a blackjack wins, in tenths of the bet.
    pub const fn tenths(self) -> i8 {
        match self {
            Self::ThreeToTwo => 15,
            Self::SixToFive => 12,
            Self::Even => 10,
        }
    }
}

/// The share of the shoe in front of the cut card, burnt cards included.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Penetration(f64);

/// Equality is total, since a penetration is never NaN, nor zero.
impl Eq for Penetration {}

impl Hash for Penetration {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.to_bits().hash(state);
    }
}

impl Penetration {
    fn refuse(found: impl fmt::Display) -> BadSetting {
        BadSetting::new(
            "penetration",
            "a share above 0 and at most 1, such as 0.75",
            found,
        )
    }

    /// The share as a percentage, with as many decimals as it was given with: `83.34%`.
    pub fn in_percent(self) -> String {
        /// Rounding to ten decimals removes only the error of the arithmetic.
        const SCALE: f64 = 1e10;
        format!("{}%", (100.0 * self.0 * SCALE).round() / SCALE)
    }

    pub fn cards(self, shoe: usize) -> usize {
        (self.0 * shoe as f64).round() as usize
    }
}

impl TryFrom<f64> for Penetration {
    type Error = BadSetting;

    fn try_from(share: f64) -> Result<Self, BadSetting> {
        (share > 0.0 && share <= 1.0)
            .then_some(Self(share))
            .ok_or_else(|| Self::refuse(share))
    }
}

impl From<Penetration> for f64 {
    fn from(penetration: Penetration) -> Self {
        penetration.0
    }
}

impl fmt::Display for Penetration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Penetration {
    type Err = BadSetting;

    fn from_str(text: &str) -> Result<Self, BadSetting> {
        let (number, whole) = text
            .trim()
            .strip_suffix('%')
            .map_or((text, 1.0), |number| (number, 100.0));
        let share = number
            .trim()
            .parse::<f64>()
            .ok()
            .and_then(|number| Self::try_from(number / whole).ok());
        share.ok_or_else(|| Self::refuse(text))
    }
}

/// The rules of a table. This is also the format of a rules file, where every key without a default is required.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub decks: Decks,
    pub hole_card: HoleCard,
    pub soft17: Soft17,
    pub double: DoubleOn,
    /// Whether a hand may double after a split.
    pub das: bool,
    pub max_hands: MaxHands,
    pub resplit_aces: bool,
    /// Whether split aces are played like any split hand, rather than given one card.
    #[serde(default)]
    pub hit_split_aces: bool,
    #[serde(default)]
    pub charlie: Charlie,
    pub surrender: Surrender,
    pub payout: Payout,
    pub shuffle: Shuffle,
    pub penetration: Penetration,
    pub burn: Burn,
}

impl Rules {
    pub fn full_shoe(&self) -> CardCounts {
        CardCounts::decks(self.decks)
    }

    /// The rules without what has no bearing on how a hand is played, so that games with one strategy are equal.
    #[must_use]
    pub fn for_strategy(self) -> Self {
        let (payout, shuffle) = (Payout::ThreeToTwo, Shuffle::CutCard);
        Self {
            payout,
            shuffle,
            penetration: Penetration(1.0),
            burn: Burn::clamped(0),
            ..self
        }
    }
}
