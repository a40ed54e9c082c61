//! When a saved answer was given, how long it took, and in which activity.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::setting::is_default;
use crate::training::{Activity, Circumstances};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedCircumstances {
    pub at: Timestamp,
    /// How long the answer took, in milliseconds.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ms: Option<u32>,
    /// Whether help was on screen.
    #[serde(default, skip_serializing_if = "is_default")]
    pub aided: bool,
    pub venue: Activity,
}

impl From<Circumstances> for SavedCircumstances {
    fn from(circumstances: Circumstances) -> Self {
        let Circumstances {
            at,
            aided,
            took,
            activity,
        } = circumstances;
        Self {
            at,
            ms: took.and_then(|took| took.as_millis().try_into().ok()),
            aided,
            venue: activity,
        }
    }
}

impl From<SavedCircumstances> for Circumstances {
    fn from(saved: SavedCircumstances) -> Self {
        Self {
            at: saved.at,
            aided: saved.aided,
            took: saved.ms.map(|ms| Duration::from_millis(ms.into())),
            activity: saved.venue,
        }
    }
}
