//! An index as it is written in RON, in JSON and in a save.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{ChartEntry, Index, ZeroIndex};
use crate::blackjack::chart::Row;
use crate::blackjack::{Move, Value};
use crate::setting::SettingError;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Index")]
pub(super) struct RawIndex {
    pub hand: String,
    pub up: String,
    pub index: i8,
    pub at_or_above: String,
    pub below: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sign: Option<ZeroIndex>,
}

/// A binary cache cannot leave a field out, as files do, so it gets a tuple.
impl Serialize for Index {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            RawIndex::from(*self).serialize(serializer)
        } else {
            (
                self.subject,
                self.count,
                self.at_or_above,
                self.below,
                self.zero,
            )
                .serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Index {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            let raw = RawIndex::deserialize(deserializer)?;
            return raw.try_into().map_err(serde::de::Error::custom);
        }
        let (subject, count, at_or_above, below, zero) = Deserialize::deserialize(deserializer)?;
        Ok(Self {
            subject,
            count,
            at_or_above,
            below,
            zero,
        })
    }
}

impl From<Index> for RawIndex {
    fn from(index: Index) -> Self {
        let hand = match index.subject {
            ChartEntry::Insurance => "insurance".into(),
            ChartEntry::Hand(row, _) => row.key(),
        };
        Self {
            hand,
            up: index.subject.up().to_string(),
            index: index.count,
            at_or_above: index.at_or_above.word().into(),
            below: index.below.word().into(),
            sign: index.zero,
        }
    }
}

impl TryFrom<RawIndex> for Index {
    type Error = SettingError;

    fn try_from(raw: RawIndex) -> Result<Self, SettingError> {
        let up: Value = raw.up.parse()?;
        let hand = raw.hand.to_ascii_lowercase().replace(' ', "");
        let row = Row::all().find(|row| row.key().eq_ignore_ascii_case(&hand));
        let subject = if let Some(row) = row {
            ChartEntry::Hand(row, up)
        } else if hand == "insurance" && up == Value::ACE {
            ChartEntry::Insurance
        } else {
            let allowed = "a row such as hard16, soft18 or pair8, or insurance against A";
            return Err(SettingError::new("hand", allowed, raw.hand));
        };

        let at_or_above: Move = raw.at_or_above.parse()?;
        let below: Move = raw.below.parse()?;
        if at_or_above == below || !subject.allows(at_or_above) || !subject.allows(below) {
            let allowed = "two different moves that the hand can make";
            let found = format!("{} and {} for {hand}", raw.at_or_above, raw.below);
            return Err(SettingError::new("at_or_above and below", allowed, found));
        }

        // A saved decision holds its index as fitted to the sign, which may have made the count 1.
        if raw.sign.is_some() && !matches!(raw.index, 0 | 1) {
            return Err(SettingError::new("an index with a sign", "0", raw.index));
        }

        Ok(Self {
            subject,
            count: raw.index,
            at_or_above,
            below,
            zero: raw.sign,
        })
    }
}
