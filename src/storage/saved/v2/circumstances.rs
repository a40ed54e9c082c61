//! When, where and how a saved answer was given.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::training::{Activity, Circumstances};

pub fn is_usual<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedCircumstances {
    pub at: Timestamp,
    /// How long the answer took, in milliseconds.
    #[serde(default, skip_serializing_if = "is_usual")]
    pub ms: Option<u32>,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub aided: bool,
    pub venue: Activity,
}

impl From<Circumstances> for SavedCircumstances {
    fn from(
        Circumstances {
            at,
            aided,
            took,
            activity: venue,
        }: Circumstances,
    ) -> Self {
        Self {
            at,
            ms: took.and_then(|took| took.as_millis().try_into().ok()),
            aided,
            venue,
        }
    }
}

impl From<SavedCircumstances> for Circumstances {
    fn from(
        SavedCircumstances {
            at,
            ms,
            aided,
            venue,
        }: SavedCircumstances,
    ) -> Self {
        Self {
            at,
            aided,
            took: ms.map(|took| Duration::from_millis(took.into())),
            activity: venue,
        }
    }
}
