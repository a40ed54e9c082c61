//! Counting systems. A system gives each card a tag, which is what it adds to the running count.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::blackjack::{CardCounts, Decks, Value};
use crate::setting::SettingError;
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
pub static SYSTEMS: LazyLock<[BuiltInSystem; 8]> = LazyLock::new(|| {
    [
        built_in!("hi-lo"),
        built_in!("ko"),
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
}

/// Each card's tag in halves of a point, from the ace to the ten, so that counts are integers.
/// Systems that differ only in name have equal tags.
pub type Tags = [i8; 10];

/// A counting system, such as Hi-Lo.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "RawSystem", into = "RawSystem")]
pub struct System {
    name: String,
    halves: Tags,
}

impl TryFrom<RawSystem> for System {
    type Error = SettingError;

    fn try_from(RawSystem { name, tags }: RawSystem) -> Result<Self, SettingError> {
        let is_too_long = name.chars().count() > MAX_NAME_LENGTH;
        if name.trim().is_empty() || is_too_long || name.contains(is_control) {
            let allowed = format!("1 to {MAX_NAME_LENGTH} printable characters");
            return Err(SettingError::new("a system's name", allowed, name));
        }

        for tag in tags {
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
        Ok(Self { name, halves })
    }
}

impl From<System> for RawSystem {
    fn from(system: System) -> Self {
        Self {
            tags: Value::ALL.map(|card| system.tag(card)),
            name: system.name,
        }
    }
}

impl Default for System {
    fn default() -> Self {
        SYSTEMS[0].system.clone()
    }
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

    /// A card's tag, in points.
    pub fn tag(&self, card: Value) -> f64 {
        f64::from(self.halves(card)) / 2.0
    }

    /// A card's tag, in halves of a point.
    #[inline]
    pub fn halves(&self, card: Value) -> i32 {
        self.halves[card.index()].into()
    }

    /// The sum of the tags of `cards`, in halves of a point.
    pub fn halves_of(&self, cards: CardCounts) -> i32 {
        Value::ALL
            .iter()
            .map(|&card| i32::from(cards[card]) * self.halves(card))
            .sum()
    }

    /// What a whole deck counts to; 0 for a balanced system.
    pub fn imbalance(&self) -> i32 {
        self.halves_of(deck()) / 2
    }

    /// A card's tag less the mean tag, so that a deck sums to 0 even in an unbalanced system.
    pub(super) fn centred_tag(&self, card: Value) -> f64 {
        self.tag(card) - f64::from(self.imbalance()) / f64::from(deck().len())
    }

    /// The variance of the tags over a deck.
    pub(super) fn variance(&self) -> f64 {
        mean(|card| self.centred_tag(card).powi(2))
    }

    /// The system's correlations, given each card's effect of removal. A card that is not listed
    /// has no effect.
    pub fn correlations(&self, removal_effects: &[(Value, f64)]) -> Correlations {
        let betting_effect = |card: Value| {
            let entry = removal_effects.iter().find(|(removed, _)| *removed == card);
            entry.map_or(0.0, |&(_, effect)| effect)
        };
        let insurance_effect = |card: Value| if card == Value::TEN { 0.0 } else { 1.0 };
        Correlations {
            betting: self.correlation_with(betting_effect),
            insurance: self.correlation_with(insurance_effect),
        }
    }

    /// Pearson's correlation of the tags with `effect`, over the cards of a deck.
    fn correlation_with(&self, effect: impl Fn(Value) -> f64) -> f64 {
        let tag = |card| self.tag(card);
        let effect_variance = covariance(&effect, &effect);
        covariance(&tag, &effect) / (self.variance() * effect_variance).sqrt()
    }
}
