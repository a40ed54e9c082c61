//! A counting system: a tag for each card.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::blackjack::{CardCounts, Decks, Value};
use crate::setting::BadSetting;
use crate::text::is_control;

macro_rules! systems {
    ($($name:literal),+) => {
        [$(($name, include_str!(concat!("../../../assets/counting/", $name, ".ron")))),+]
    };
}

/// The built-in systems by name, with the text of their files. The first is the default.
pub static SYSTEMS: LazyLock<[(&str, &str, System); 8]> = LazyLock::new(|| {
    systems![
        "hi-lo",
        "ko",
        "hi-opt-1",
        "hi-opt-2",
        "omega-2",
        "zen",
        "wong-halves",
        "uston-apc"
    ]
    .map(|(name, source)| {
        (
            name,
            source,
            ron::from_str(source).expect("built-in systems are tested"),
        )
    })
});

/// The format of a system's file.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "System")]
struct Written {
    name: String,
    tags: [f64; 10],
}

/// Twice each card's tag, so that counts stay whole numbers. Systems that differ only in name have the same.
pub type Tags = [i8; 10];

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct System {
    name: String,
    halves: Tags,
}

impl TryFrom<Written> for System {
    type Error = BadSetting;

    fn try_from(Written { name, tags }: Written) -> Result<Self, BadSetting> {
        if name.trim().is_empty() || name.chars().count() > 40 || name.contains(is_control) {
            Err(BadSetting::new(
                "a system's name",
                "1 to 40 printable characters",
                name,
            ))
        } else if let Some(tag) = tags
            .iter()
            .find(|tag| !(tag.abs() <= 10.0 && (2.0 * *tag).fract() == 0.0))
        {
            Err(BadSetting::new(
                "a tag",
                "a whole number or a half, from -10 to 10",
                tag,
            ))
        } else if tags.iter().all(|&tag| tag == tags[0]) {
            Err(BadSetting::new(
                "the tags",
                "different for some cards",
                format!("{} for all", tags[0]),
            ))
        } else {
            Ok(Self {
                name,
                halves: tags.map(|tag| (2.0 * tag) as i8),
            })
        }
    }
}

impl From<System> for Written {
    fn from(system: System) -> Self {
        Self {
            tags: Value::ALL.map(|card| system.tag(card)),
            name: system.name,
        }
    }
}

impl Default for System {
    fn default() -> Self {
        SYSTEMS[0].2.clone()
    }
}

/// How well a system's tags follow what the cards are really worth, from -1 to 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Correlations {
    pub betting: f64,
    pub insurance: f64,
}

fn deck() -> CardCounts {
    CardCounts::decks(Decks::clamped(1))
}

/// The average over the cards of a deck.
fn mean(figure: impl Fn(Value) -> f64) -> f64 {
    Value::ALL
        .iter()
        .map(|&card| deck().chance(card) * figure(card))
        .sum()
}

fn covariance(a: &impl Fn(Value) -> f64, b: &impl Fn(Value) -> f64) -> f64 {
    mean(|card| a(card) * b(card)) - mean(a) * mean(b)
}

impl System {
    /// Finds a built-in system by its file's name or its own, in any letter case and with any punctuation.
    pub fn named(name: &str) -> Option<Self> {
        let plain = |name: &str| {
            name.to_ascii_lowercase()
                .replace(|sign: char| !sign.is_alphanumeric(), "")
        };
        SYSTEMS
            .iter()
            .find(|(file, _, system)| [plain(file), plain(&system.name)].contains(&plain(name)))
            .map(|(.., system)| system.clone())
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub const fn tags(&self) -> Tags {
        self.halves
    }

    pub fn tag(&self, card: Value) -> f64 {
        f64::from(self.halves(card)) / 2.0
    }

    #[inline]
    pub fn halves(&self, card: Value) -> i32 {
        self.halves[card.index()].into()
    }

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

    /// A tag less the average tag.
    pub(super) fn centred(&self, card: Value) -> f64 {
        self.tag(card) - f64::from(self.imbalance()) / 52.0
    }

    pub(super) fn variance(&self) -> f64 {
        mean(|card| self.centred(card).powi(2))
    }

    /// The system's correlations, given the `effects` of removing each card, in the order of [`Value::ALL`].
    pub fn correlations(&self, effects: &[(Value, f64)]) -> Correlations {
        let with = |worth: &dyn Fn(Value) -> f64| {
            covariance(&|card| self.tag(card), &worth)
                / (self.variance() * covariance(&worth, &worth)).sqrt()
        };
        let effect = |card| {
            effects
                .iter()
                .find(|(removed, _)| *removed == card)
                .map_or(0.0, |&(_, effect)| effect)
        };
        Correlations {
            betting: with(&effect),
            insurance: with(&|card| f64::from(card != Value::TEN)),
        }
    }
}
