//! Counting systems. A system gives each card a tag, which is what it adds to the running count.

use std::array;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::blackjack::{CardCounts, Decks, SuitedCounts, Value};
use crate::cards::Card;
use crate::setting::SettingError;
use crate::setting::is_default;
use crate::text::is_control;

const MAX_NAME_LENGTH: usize = 40;
const MAX_TAG: f64 = 10.0;

/// A counting system that comes with the program.
#[derive(Debug)]
pub struct BuiltInSystem {
    /// The name of its file, without the extension.
    pub name: &'static str,
    /// The text of its file.
    pub source: &'static str,
    pub system: System,
}

/// The entry of [`SYSTEMS`] for a file in `assets/counting`.
macro_rules! built_in {
    ($name:literal) => {{
        let source = include_str!(concat!("../../../assets/counting/", $name, ".ron"));
        let system = ron::from_str(source).expect("built-in systems are tested");
        BuiltInSystem {
            name: $name,
            source,
            system,
        }
    }};
}

/// The built-in systems. The first is the default.
pub static SYSTEMS: LazyLock<[BuiltInSystem; 9]> = LazyLock::new(|| {
    [
        built_in!("hi-lo"),
        built_in!("ko"),
        built_in!("red-7"),
        built_in!("hi-opt-1"),
        built_in!("hi-opt-2"),
        built_in!("omega-2"),
        built_in!("zen"),
        built_in!("wong-halves"),
        built_in!("uston-apc"),
    ]
});

/// The format of a system's file.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "System")]
struct RawSystem {
    name: String,
    tags: [f64; 10],
    #[serde(default, skip_serializing_if = "is_default")]
    red_extra: [i8; 10],
    #[serde(default, skip_serializing_if = "is_default")]
    ends_at_zero: bool,
}

/// Each card's tag in halves of a point, from the ace to the ten, so that counts are integers.
/// Where a red card counts more than a black one, it is the average of the two. Systems that differ
/// only in name have equal tags.
pub type Tags = [i8; 10];

/// A counting system, such as Hi-Lo.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "RawSystem", into = "RawSystem")]
pub struct System {
    name: String,
    halves: Tags,
    /// The points by which a red card counts more than a black one of its value.
    red_extra: [i8; 10],
    /// Whether a shoe ends on a count of 0, rather than on the sum of one deck's tags.
    ends_at_zero: bool,
}

impl TryFrom<RawSystem> for System {
    type Error = SettingError;

    fn try_from(raw: RawSystem) -> Result<Self, SettingError> {
        let RawSystem {
            name,
            tags: black_tags,
            red_extra,
            ends_at_zero,
        } = raw;
        let is_too_long = name.chars().count() > MAX_NAME_LENGTH;
        if name.trim().is_empty() || is_too_long || name.contains(is_control) {
            let allowed = format!("1 to {MAX_NAME_LENGTH} printable characters");
            return Err(SettingError::new("a system's name", allowed, name));
        }

        let with_extra = |share: f64| -> [f64; 10] {
            array::from_fn(|index| black_tags[index] + share * f64::from(red_extra[index]))
        };
        let red_tags = with_extra(1.0);
        // Half of the cards are red, so this is the average tag.
        let tags = with_extra(0.5);
        for tag in black_tags.into_iter().chain(red_tags) {
            let is_valid = tag.abs() <= MAX_TAG && (2.0 * tag).fract() == 0.0;
            if !is_valid {
                let allowed = format!("a whole number or a half, from -{MAX_TAG} to {MAX_TAG}");
                return Err(SettingError::new("a tag", allowed, tag));
            }
        }
        if tags.iter().all(|&tag| tag == tags[0]) {
            let found = format!("{} for all", tags[0]);
            return Err(SettingError::new(
                "the tags",
                "different for some cards",
                found,
            ));
        }

        let halves = tags.map(|tag| (2.0 * tag) as i8);
        Ok(Self {
            name,
            halves,
            red_extra,
            ends_at_zero,
        })
    }
}

impl From<System> for RawSystem {
    fn from(system: System) -> Self {
        Self {
            tags: Value::ALL.map(|card| system.tags_by_colour(card).black),
            red_extra: system.red_extra,
            ends_at_zero: system.ends_at_zero,
            name: system.name,
        }
    }
}

impl Default for System {
    fn default() -> Self {
        SYSTEMS[0].system.clone()
    }
}

/// What the black and the red cards of one value count, in points.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct TagsByColour {
    pub black: f64,
    pub red: f64,
}

/// How well a system's tags follow what the cards are really worth, from -1 to 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Correlations {
    /// The betting correlation: that of the tags with the effects of removal on the player's edge.
    pub betting: f64,
    /// The insurance correlation: that of the tags with a card's not being a ten.
    pub insurance: f64,
}

fn deck() -> CardCounts {
    CardCounts::decks(Decks::clamped(1))
}

/// The mean of a quantity over the cards of a deck.
fn mean(quantity: impl Fn(Value) -> f64) -> f64 {
    Value::ALL
        .iter()
        .map(|&card| deck().chance(card) * quantity(card))
        .sum()
}

/// The covariance of two quantities over the cards of a deck.
fn covariance(a: &impl Fn(Value) -> f64, b: &impl Fn(Value) -> f64) -> f64 {
    mean(|card| a(card) * b(card)) - mean(a) * mean(b)
}

/// A name in lower case, without spaces or punctuation.
fn normalised(name: &str) -> String {
    name.to_ascii_lowercase()
        .replace(|character: char| !character.is_alphanumeric(), "")
}

impl System {
    /// Finds a built-in system by its file's name or its own, ignoring letter case and punctuation.
    pub fn named(name: &str) -> Option<Self> {
        let wanted = normalised(name);
        for built_in in SYSTEMS.iter() {
            let system = &built_in.system;
            if normalised(built_in.name) == wanted || normalised(&system.name) == wanted {
                return Some(system.clone());
            }
        }
        None
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub const fn tags(&self) -> Tags {
        self.halves
    }

    /// The average tag of a value, in points.
    pub fn tag(&self, card: Value) -> f64 {
        f64::from(self.halves(card)) / 2.0
    }

    /// A value's tag in a table. If colours differ, it is the red tag and then the black: `1/0`.
    pub fn describe_tag(&self, card: Value) -> String {
        let TagsByColour { black, red } = self.tags_by_colour(card);
        if red == black {
            red.to_string()
        } else {
            format!("{red}/{black}")
        }
    }

    pub fn tags_by_colour(&self, card: Value) -> TagsByColour {
        let difference = f64::from(self.colour_halves(card)) / 2.0;
        TagsByColour {
            black: self.tag(card) - difference,
            red: self.tag(card) + difference,
        }
    }

    /// The average tag of a value, in halves of a point.
    #[inline]
    pub fn halves(&self, card: Value) -> i32 {
        self.halves[card.index()].into()
    }

    /// The halves of a point by which a red card is above that average, and a black one below it.
    pub fn colour_halves(&self, card: Value) -> i32 {
        self.red_extra[card.index()].into()
    }

    pub fn counts_colours(&self) -> bool {
        self.red_extra != [0; 10]
    }

    /// The tag of a real card, in halves of a point.
    pub fn halves_of_card(&self, card: Card) -> i32 {
        let value = Value::from(card);
        if card.suit.is_red() {
            self.halves(value) + self.colour_halves(value)
        } else {
            self.halves(value) - self.colour_halves(value)
        }
    }

    /// The sum of the tags of `cards`, in halves of a point.
    pub fn halves_of(&self, cards: &SuitedCounts) -> i32 {
        Card::deck()
            .map(|card| i32::from(cards[card]) * self.halves_of_card(card))
            .sum()
    }

    /// What a whole deck counts to; 0 for a balanced system.
    pub fn imbalance(&self) -> i32 {
        let halves = Value::ALL.map(|card| i32::from(deck()[card]) * self.halves(card));
        halves.iter().sum::<i32>() / 2
    }

    /// The running count on which the system's author has every shoe end.
    pub(super) fn pivot(&self) -> i32 {
        if self.ends_at_zero {
            0
        } else {
            self.imbalance()
        }
    }

    /// Whether it leaves the aces out, so that they can be counted on the side.
    pub fn allows_ace_side_count(&self) -> bool {
        self.halves(Value::ACE) == 0 && self.halves(Value::TEN) != 0
    }

    /// The system that a side count makes of this one for bets, in which an ace counts as a ten does.
    pub(super) fn with_aces_as_tens(&self) -> Self {
        let mut system = self.clone();
        system.halves[Value::ACE.index()] = self.halves[Value::TEN.index()];
        system
    }

    /// A card's tag less the mean tag, so that a deck sums to 0 even in an unbalanced system.
    pub(super) fn centred_tag(&self, card: Value) -> f64 {
        self.tag(card) - f64::from(self.imbalance()) / f64::from(deck().len())
    }

    /// The variance of the tags over a deck.
    pub(super) fn variance(&self) -> f64 {
        let by_value = mean(|card| self.centred_tag(card).powi(2));
        let by_colour = mean(|card| (f64::from(self.colour_halves(card)) / 2.0).powi(2));
        by_value + by_colour
    }

    /// How well the tags follow each card's effect of removal on the edge, from -1 to 1. A card that is not
    /// listed has no effect.
    fn betting_correlation(&self, removal_effects: &[(Value, f64)]) -> f64 {
        self.correlation_with(|card| {
            let entry = removal_effects.iter().find(|(removed, _)| *removed == card);
            entry.map_or(0.0, |&(_, effect)| effect)
        })
    }

    /// The system's correlations, given each card's effect of removal.
    pub fn correlations(&self, removal_effects: &[(Value, f64)]) -> Correlations {
        Correlations {
            betting: self.betting_correlation(removal_effects),
            insurance: self.correlation_with(|card| if card == Value::TEN { 0.0 } else { 1.0 }),
        }
    }

    /// The share of a value's cards that a shoe lacks on average, for each point of true count.
    pub fn depletion(&self, card: Value) -> f64 {
        self.centred_tag(card) / (f64::from(deck().len()) * self.variance())
    }

    /// How much of each card a shoe holds on average at a true count, as a multiple of its usual share.
    pub fn abundance(&self, card: Card, true_count: f64) -> f64 {
        let mean_tag = f64::from(self.imbalance()) / f64::from(deck().len());
        let centred_tag = f64::from(self.halves_of_card(card)) / 2.0 - mean_tag;
        1.0 - true_count * centred_tag / (f64::from(deck().len()) * self.variance())
    }

    /// Pearson's correlation of the tags with `effect`, over the cards of a deck.
    fn correlation_with(&self, effect: impl Fn(Value) -> f64) -> f64 {
        let tag = |card| self.tag(card);
        let effect_variance = covariance(&effect, &effect);
        covariance(&tag, &effect) / (self.variance() * effect_variance).sqrt()
    }
}
