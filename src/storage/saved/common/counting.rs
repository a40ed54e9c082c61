//! The saved settings for counting.

use serde::{Deserialize, Serialize};

use crate::blackjack::counting::{
    CountBy, CountScale, Counter, DeckEstimate, Index, Ramp, Rounding, SideCount, System,
};
use crate::blackjack::{Decks, Limits, Money};
use crate::setting::is_default;
use crate::storage::saved::Damage;
use crate::training::blackjack::{CountDisplay, CountSettings, IndexSet, StoredCountSetup};

/// Systems and indices are in the format of their own files.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedCounting {
    display: CountDisplay,
    system: System,
    estimate: DeckEstimate,
    rounding: Rounding,
    #[serde(default)]
    by: CountBy,
    #[serde(default, skip_serializing_if = "is_default")]
    side_count: SideCount,
    /// How far above the system's own starting count the player starts.
    #[serde(default, skip_serializing_if = "is_default")]
    start_offset: i8,
    ramp: String,
    /// The chips in one unit of the ramp, in hundredths.
    #[serde(default = "default_unit")]
    unit: i64,
    index_set: IndexSet,
    own_system: Option<System>,
    own_indices: Vec<Index>,
    #[serde(default)]
    set_aside: Vec<SavedSetAside>,
}

/// A ramp and own indices that are not in use, with the way of counting that they were made for.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedSetAside {
    system: System,
    estimate: DeckEstimate,
    rounding: Rounding,
    by: CountBy,
    #[serde(default, skip_serializing_if = "is_default")]
    side_count: SideCount,
    /// How far above the system's own starting count the player starts.
    #[serde(default, skip_serializing_if = "is_default")]
    start_offset: i8,
    decks: Decks,
    ramp: Ramp,
    own_indices: Vec<Index>,
    uses_own_indices: bool,
}

impl From<StoredCountSetup> for SavedSetAside {
    fn from(setup: StoredCountSetup) -> Self {
        let StoredCountSetup {
            scale,
            ramp,
            own_indices,
            uses_own_indices,
        } = setup;
        let Counter {
            system,
            estimate,
            rounding,
            by,
            side_count,
            start_offset,
        } = scale.counter;
        Self {
            system,
            estimate,
            rounding,
            by,
            side_count,
            start_offset,
            decks: scale.decks,
            ramp,
            own_indices,
            uses_own_indices,
        }
    }
}

impl From<SavedSetAside> for StoredCountSetup {
    fn from(saved: SavedSetAside) -> Self {
        let counter = Counter {
            system: saved.system,
            estimate: saved.estimate,
            rounding: saved.rounding,
            by: saved.by,
            side_count: saved.side_count,
            start_offset: saved.start_offset,
        };
        Self {
            scale: CountScale {
                counter,
                decks: saved.decks,
            },
            ramp: saved.ramp,
            own_indices: saved.own_indices,
            uses_own_indices: saved.uses_own_indices,
        }
    }
}

/// Ten chips, in hundredths.
const fn default_unit() -> i64 {
    1000
}

impl From<CountSettings> for SavedCounting {
    fn from(settings: CountSettings) -> Self {
        let CountSettings {
            display,
            counter,
            ramp,
            unit,
            index_set,
            own_system,
            own_indices,
            stored_setups,
        } = settings;
        let Counter {
            system,
            estimate,
            rounding,
            by,
            side_count,
            start_offset,
        } = counter;
        Self {
            display,
            system,
            estimate,
            rounding,
            by,
            side_count,
            start_offset,
            ramp: ramp.to_string(),
            unit: unit.0,
            index_set,
            own_system,
            own_indices,
            set_aside: stored_setups.into_iter().map(Into::into).collect(),
        }
    }
}

impl TryFrom<SavedCounting> for CountSettings {
    type Error = Damage;

    fn try_from(saved: SavedCounting) -> Result<Self, Damage> {
        let ramp = saved.ramp.parse()?;
        let unit = Money(saved.unit);
        if !Limits::WIDEST.allows(unit) {
            return Err(Damage("unit: it is not an amount that can be bet".into()));
        }

        Ok(Self {
            display: saved.display,
            counter: Counter {
                system: saved.system,
                estimate: saved.estimate,
                rounding: saved.rounding,
                by: saved.by,
                side_count: saved.side_count,
                start_offset: saved.start_offset,
            },
            ramp,
            unit,
            index_set: saved.index_set,
            own_system: saved.own_system,
            own_indices: saved.own_indices,
            stored_setups: saved.set_aside.into_iter().map(Into::into).collect(),
        })
    }
}
