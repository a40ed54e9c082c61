//! The name of a training session, and the name of the folder that holds it.

use std::fmt;
use std::str::FromStr;

use crate::setting::SettingError;
use crate::text::is_control;

const MAX_NAME_CHARS: usize = 40;

/// The longest name of a session's folder. File systems allow 255 bytes, and a suffix may be added.
const MAX_FOLDER_NAME_BYTES: usize = 240;

/// A valid name for a session: short, printable, and with no whitespace at either end.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct SessionName(String);

impl SessionName {
    /// Returns the name of the session's folder. Any character that could mean something in a path
    /// is percent-encoded, so `/` becomes `%2F`.
    pub(super) fn folder_name(&self) -> String {
        let mut encoded = String::new();
        for character in self.0.chars() {
            if is_safe_in_path(character) {
                encoded.push(character);
            } else {
                encoded += &format!("%{:02X}", u32::from(character));
            }
        }
        encoded
    }

    /// The inverse of [`folder_name`](Self::folder_name). Returns `None` if no session would have a
    /// folder of this name.
    pub(super) fn from_folder_name(folder_name: &str) -> Option<Self> {
        let mut parts = folder_name.split('%');
        let mut decoded = parts.next()?.to_owned();
        for part in parts {
            let (hex, rest) = part.split_at_checked(2)?;
            let byte = u8::from_str_radix(hex, 16).ok()?;
            decoded.push(char::from(byte));
            decoded.push_str(rest);
        }

        let name: Self = decoded.parse().ok()?;
        if name.folder_name() != folder_name {
            return None;
        }
        Some(name)
    }

    /// Whether two names are equal apart from letter case. Some file systems ignore case, so
    /// session names ignore it on every platform.
    pub fn eq_ignore_case(&self, other: &Self) -> bool {
        self.0.to_lowercase() == other.0.to_lowercase()
    }
}

fn is_safe_in_path(character: char) -> bool {
    character.is_ascii_alphanumeric()
        || matches!(character, '-' | '_' | ' ')
        || !character.is_ascii()
}

impl Default for SessionName {
    fn default() -> Self {
        Self("practice".into())
    }
}

impl FromStr for SessionName {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        let name = Self(text.trim().to_owned());
        let is_valid = (1..=MAX_NAME_CHARS).contains(&name.0.chars().count())
            && !name.0.contains(is_control)
            && name.folder_name().len() <= MAX_FOLDER_NAME_BYTES;
        if !is_valid {
            let expected = format!("1 to {MAX_NAME_CHARS} printable characters");
            return Err(SettingError::new("a session's name", expected, text));
        }
        Ok(name)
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
        fn a_name_is_one_plain_folder_and_reads_back(
            text in r"[./\\%:~a-c2F é🂡\x00-\x1f]{0,45}",
        ) {
            if let Ok(name) = text.parse::<SessionName>() {
                let folder = name.folder_name();
                let parts: Vec<_> = Path::new(&folder).components().collect();
                prop_assert!(matches!(parts[..], [Component::Normal(_)]));
                prop_assert!(!name.to_string().contains(char::is_control));
                prop_assert_eq!(SessionName::from_folder_name(&folder), Some(name));
            }
        }
    }
}
