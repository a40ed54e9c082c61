//! Reading the pay tables that a player has written. Each entry is checked as soon as it is read, so
//! that an error comes with the line that it is on.

use std::collections::HashSet;
use std::fmt;

use serde::de::{Deserialize, DeserializeSeed, Deserializer, Error, MapAccess, Visitor};

use super::{PayTable, PayTables, SideBet};
use crate::setting::SettingError;

/// The usual pay tables, with those that the file names in their place.
#[derive(Debug, Default)]
pub struct PayTableFile(pub PayTables);

impl<'de> Deserialize<'de> for PayTableFile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for PayTableFile {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a pay table for each side bet")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self, A::Error> {
        let Self(mut tables) = self;
        let mut bets_read = HashSet::new();
        while let Some(bet) = entries.next_key::<SideBet>()? {
            if !bets_read.insert(bet) {
                return Err(repeat_error(bet.word()));
            }
            tables.0[bet as usize] = entries.next_value_seed(LinesOf(bet))?;
        }
        Ok(Self(tables))
    }
}

/// Reads the lines of one bet's table.
struct LinesOf(SideBet);

impl<'de> DeserializeSeed<'de> for LinesOf {
    type Value = PayTable;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<PayTable, D::Error> {
        deserializer.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for LinesOf {
    type Value = PayTable;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the lines of {}", self.0)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<PayTable, A::Error> {
        let mut table = PayTable::unpaid(self.0);
        let mut lines_read = HashSet::new();
        while let Some(name) = entries.next_key::<String>()? {
            let line = table.line_named(&name).map_err(Error::custom)?;
            if !lines_read.insert(line) {
                return Err(repeat_error(&name));
            }
            let Payout(odds) = entries.next_value()?;
            table.odds[line] = odds;
        }
        Ok(table)
    }
}

/// What a line pays to 1. It is read as any number, so that a wrong one gets a clear error.
#[derive(serde::Deserialize)]
#[serde(try_from = "f64")]
struct Payout(u16);

impl TryFrom<f64> for Payout {
    type Error = SettingError;

    fn try_from(written: f64) -> Result<Self, SettingError> {
        let odds = written as u16;
        if f64::from(odds) == written {
            return Ok(Self(odds));
        }
        let allowed = "a whole number from 0 to 65,535, such as 9 for odds of 9 to 1";
        Err(SettingError::new("a payout", allowed, written))
    }
}

fn repeat_error<E: Error>(name: &str) -> E {
    E::custom(format!("'{name}' is there twice: keep one of them"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_file_gives_the_usual_tables() {
        let PayTableFile(tables) = ron::from_str(PayTables::SOURCE).unwrap();
        assert_eq!(tables, PayTables::default());
    }

    #[test]
    fn an_error_comes_with_its_own_line_and_a_remedy() {
        for (entry, remedy) in [
            (r#""flsh": 9"#, "straight or flush"),
            (r#""flush": 2.5"#, "a whole number"),
            (r#""flush": -1"#, "a whole number"),
            (r#""flush": 100000"#, "a whole number"),
            (r#""Straight": 9"#, "twice"),
        ] {
            let text = format!("{{\"21+3\": {{\n\"straight\": 9,\n{entry},\n}},\n}}");
            let error = ron::from_str::<PayTableFile>(&text).unwrap_err();
            assert_eq!(error.span.end.line, 3, "{error}");
            assert!(error.to_string().contains(remedy), "{error}");
        }
    }
}
