//! The rules of a blackjack game, as a player chooses them. The `settlement` module says what
//! follows from them.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::blackjack::Decks;
use crate::blackjack::{CardCounts, Total};
use crate::setting::{SettingError, Step, bounded, keywords};

bounded! {
    /// How many hands splitting may lead to; 1 forbids it.
    MaxHands as "max hands" in 1..=4
}
bounded! {
    /// How many cards are put aside unseen after a shuffle.
    Burn as "burn" in 0..=50
}

keywords! {
    /// When the dealer takes a second card, and what a dealer blackjack then wins.
    HoleCard as "hole card" {
        /// The dealer takes a second card at once and checks it for blackjack.
        Peek = "peek",
        /// The second card comes after the players finish, and a blackjack takes every stake.
        None = "none",
        /// Original bets only: as `None`, but a blackjack takes one bet and returns what doubles
        /// and splits added.
        OriginalBets = "obo",
        /// Busted bets plus one: as `None`, but a blackjack takes just one bet from all of a box's
        /// hands that have not bust.
        BustedBetsPlusOne = "bb+1",
    }
}
keywords! {
    /// What the dealer does on soft 17.
    Soft17 as "soft 17" { Stand = "stand", Hit = "hit" }
}
keywords! {
    /// The two-card totals on which the player may double.
    DoubleOn as "double" { Any = "any", NineToEleven = "9-11", TenToEleven = "10-11", Eleven = "11" }
}
keywords! {
    /// Whether the player may give up their first two cards for half the bet.
    Surrender as "surrender" {
        None = "none",
        /// Saves half the bet, unless the dealer has blackjack.
        Late = "late",
        /// Always saves half the bet.
        Early = "early",
        /// Always saves half the bet, but is not offered against an ace.
        EarlyTen = "early-ten",
    }
}
keywords! {
    /// How many cards win without a bust, unless the dealer has blackjack.
    #[derive(Default)]
    Charlie as "Charlie" { #[default] None = "none", Five = "5", Six = "6", Seven = "7" }
}
keywords! {
    /// What a player's blackjack pays.
    Payout as "payout" { ThreeToTwo = "3:2", SixToFive = "6:5", Even = "1:1", TwoToOne = "2:1" }
}
keywords! {
    /// Whether the shoe is shuffled once the cut card is out, or by a machine after every round.
    Shuffle as "shuffle" { CutCard = "cut-card", Continuous = "continuous" }
}

impl Soft17 {
    pub fn dealer_draws(self, total: Total) -> bool {
        total.best() < 17 || (self == Self::Hit && total.is_soft() && total.best() == 17)
    }
}

impl Charlie {
    /// The number of cards that make a Charlie. Without the rule, it is more than any hand holds.
    pub const fn cards(self) -> u8 {
        match self {
            Self::None => u8::MAX,
            Self::Five => 5,
            Self::Six => 6,
            Self::Seven => 7,
        }
    }
}

impl DoubleOn {
    pub fn allows(self, total: Total) -> bool {
        match self {
            Self::Any => total.can_draw(),
            Self::NineToEleven => (9..=11).contains(&total.best()),
            Self::TenToEleven => (10..=11).contains(&total.best()),
            Self::Eleven => total.best() == 11,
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
            Self::TwoToOne => 20,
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
    fn error(found: impl fmt::Display) -> SettingError {
        SettingError::new(
            "penetration",
            "a share above 0 and at most 1, such as 0.75",
            found,
        )
    }

    /// The share as a percentage, with as many decimals as it was given with: `83.34%`.
    pub fn to_percent(self) -> String {
        /// Rounding to ten decimals removes only the error of the arithmetic.
        const SCALE: f64 = 1e10;
        format!("{}%", (100.0 * self.0 * SCALE).round() / SCALE)
    }

    /// The next multiple of 5% up or down from the nearest, or the same share if there is none.
    #[must_use]
    pub fn stepped(self, step: Step) -> Self {
        const STEPS_IN_A_SHOE: f64 = 20.0;
        let steps = (STEPS_IN_A_SHOE * self.0).round();
        let next = match step {
            Step::Forward => steps + 1.0,
            Step::Back => steps - 1.0,
        };
        Self::try_from(next / STEPS_IN_A_SHOE).unwrap_or(self)
    }

    /// How many cards lie in front of the cut card in a shoe of `shoe_size` cards.
    pub fn cards_before_cut(self, shoe_size: usize) -> usize {
        (self.0 * shoe_size as f64).round() as usize
    }
}

impl TryFrom<f64> for Penetration {
    type Error = SettingError;

    fn try_from(share: f64) -> Result<Self, SettingError> {
        if share > 0.0 && share <= 1.0 {
            Ok(Self(share))
        } else {
            Err(Self::error(share))
        }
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
    type Err = SettingError;

    /// Reads a share such as `0.75`, or a percentage such as `75%`.
    fn from_str(text: &str) -> Result<Self, SettingError> {
        let parse = |number: &str| number.trim().parse::<f64>().map_err(|_| Self::error(text));
        let share = match text.trim().strip_suffix('%') {
            Some(percentage) => parse(percentage)? / 100.0,
            None => parse(text)?,
        };
        Self::try_from(share).map_err(|_| Self::error(text))
    }
}

/// The rules of a table. This is also the format of a rules file, where every key without a default
/// is required.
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

    /// Whether the game is dealt from the hand, with the players' first two cards face down.
    pub const fn is_pitch_game(&self) -> bool {
        self.decks.is_pitched()
    }

    /// These rules with fixed values for those that have no bearing on how a hand is played, so
    /// that games with the same strategy compare equal.
    #[must_use]
    pub fn for_strategy(self) -> Self {
        Self {
            payout: Payout::ThreeToTwo,
            shuffle: Shuffle::CutCard,
            penetration: Penetration(1.0),
            burn: Burn::clamped(0),
            ..self
        }
    }
}
