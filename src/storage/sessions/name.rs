//! The name of a training session, and the folder that it maps to.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::setting::BadSetting;
use crate::text::is_control;

const MOST_CHARACTERS: usize = 40;
/// The longest name of a session's folder, in bytes. File systems allow 255, and a suffix may be added.
const MOST_FOLDER_BYTES: usize = 240;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct SessionName(String);

impl SessionName {
    /// The name of the session's folder.
    /// Letters and digits stay; anything that could mean something in a path is written as `%2F` and so on.
    pub(super) fn folder(&self) -> String {
        self.0.chars().fold(String::new(), |mut folder, sign| {
            if sign.is_ascii_alphanumeric() || matches!(sign, '-' | '_' | ' ') || !sign.is_ascii() {
                folder.push(sign);
            } else {
                let _infallible = write!(folder, "%{:02X}", u32::from(sign));
            }
            folder
        })
    }

    /// The name whose folder this is, if it is one.
    pub(super) fn from_folder(folder: &str) -> Option<Self> {
        let mut parts = folder.split('%');
        let mut name = parts.next()?.to_owned();
        for part in parts {
            let (code, rest) = part.split_at_checked(2)?;
            name.push(u8::from_str_radix(code, 16).ok()?.into());
            name.push_str(rest);
        }
        name.parse()
            .ok()
            .filter(|name: &Self| name.folder() == folder)
    }

    /// Whether two names are the same but for letter case. Some file systems ignore that, so names do everywhere.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.0.to_lowercase() == other.0.to_lowercase()
    }
}

impl Default for SessionName {
    fn default() -> Self {
        Self("practice".into())
    }
}

impl FromStr for SessionName {
    type Err = BadSetting;

    fn from_str(text: &str) -> Result<Self, BadSetting> {
        let name = Self(text.trim().to_owned());
        let is_valid = (1..=MOST_CHARACTERS).contains(&name.0.chars().count())
            && !name.0.contains(is_control)
            && name.folder().len() <= MOST_FOLDER_BYTES;
        let refuse = || {
            BadSetting::new(
                "a session's name",
                format!("1 to {MOST_CHARACTERS} printable characters"),
                text,
            )
        };
        is_valid.then_some(name).ok_or_else(refuse)
    }
}

impl fmt::Display for SessionName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use std::path::{Component, Path};

    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(500))]

        #[test]
        fn a_name_is_one_plain_folder_and_reads_back(text in r"[./\\%:~a-c2F é🂡\x00-\x1f]{0,45}") {
            if let Ok(name) = text.parse::<SessionName>() {
                let folder = name.folder();
                let parts: Vec<_> = Path::new(&folder).components().collect();
                prop_assert!(matches!(parts[..], [Component::Normal(_)]));
                prop_assert!(!name.to_string().contains(char::is_control));
                prop_assert_eq!(SessionName::from_folder(&folder), Some(name));
            }
        }
    }
}
