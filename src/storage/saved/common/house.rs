//! The saved terms of a poker game. What is as in an ordinary cash game is left out.

use serde::{Deserialize, Serialize};

use crate::poker::{Ante, Antes, HouseRules, OpenSize, Payouts, Rake, RakeCap, Style};
use crate::setting::BadSetting;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SavedHouse {
    #[serde(skip_serializing_if = "Option::is_none")]
    ante: Option<Ante>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bb_ante: Option<Ante>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rake: Option<(Rake, RakeCap)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    payouts: Option<Payouts>,
    #[serde(skip_serializing_if = "Option::is_none")]
    open: Option<OpenSize>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    limps: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    push_fold: bool,
    /// In the settings, how the other seats play. In a decision, the style whose best response graded it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opponents: Option<Style>,
}

/// The rake of a save that names none.
const USUAL_RAKE: (Rake, RakeCap) = (Rake::clamped(5.0), RakeCap::clamped(0.6));

impl From<HouseRules> for SavedHouse {
    fn from(
        HouseRules {
            antes,
            rake,
            rake_cap,
            payouts,
            open,
            limps,
            push_fold,
        }: HouseRules,
    ) -> Self {
        let [ante, bb_ante] = antes.amounts();
        Self {
            ante,
            bb_ante,
            rake: Some((rake, rake_cap)).filter(|&rake| rake != USUAL_RAKE),
            payouts,
            open,
            limps,
            push_fold,
            opponents: None,
        }
    }
}

impl TryFrom<SavedHouse> for HouseRules {
    type Error = BadSetting;

    fn try_from(
        SavedHouse {
            ante,
            bb_ante,
            rake,
            payouts,
            open,
            limps,
            push_fold,
            opponents: _,
        }: SavedHouse,
    ) -> Result<Self, BadSetting> {
        let (rake, rake_cap) = rake.unwrap_or(USUAL_RAKE);
        Ok(Self {
            antes: Antes::new(ante, bb_ante)?,
            rake,
            rake_cap,
            payouts,
            open,
            limps,
            push_fold,
        })
    }
}
