//! The saved settings for counting.

use serde::{Deserialize, Serialize};

use crate::blackjack::counting::{CountBy, Counter, DeckEstimate, Index, Rounding, System};
use crate::blackjack::{Limits, Money};
use crate::storage::saved::Damage;
use crate::training::{CountDisplay, CountSettings, IndexSet};

/// The counting settings as they are saved. Systems and indices are in the format of their own files.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedCounting {
    display: CountDisplay,
    system: System,
    estimate: DeckEstimate,
    rounding: Rounding,
    #[serde(default)]
    by: CountBy,
    ramp: String,
    /// The chips in one unit of the ramp, in hundredths.
    #[serde(default = "ten_chips")]
    unit: i64,
    index_set: IndexSet,
    own_system: Option<System>,
    own_indices: Vec<Index>,
}

const fn ten_chips() -> i64 {
    1000
}

impl From<CountSettings> for SavedCounting {
    fn from(CountSettings { display, counter, ramp, unit, index_set, own_system, own_indices }: CountSettings) -> Self {
        let Counter { system, estimate, rounding, by } = counter;
        Self {
            display,
            system,
            estimate,
            rounding,
            by,
            ramp: ramp.to_string(),
            unit: unit.0,
            index_set,
            own_system,
            own_indices,
        }
    }
}

impl TryFrom<SavedCounting> for CountSettings {
    type Error = Damage;

    fn try_from(saved: SavedCounting) -> Result<Self, Damage> {
        let SavedCounting { display, system, estimate, rounding, by, ramp, unit, index_set, own_system, own_indices } =
            saved;
        Ok(Self {
            display,
            counter: Counter { system, estimate, rounding, by },
            ramp: ramp.parse()?,
            unit: Some(Money(unit))
                .filter(|&unit| Limits::WIDEST.allow(unit))
                .ok_or_else(|| Damage("unit: it is no bet".into()))?,
            index_set,
            own_system,
            own_indices,
        })
    }
}
