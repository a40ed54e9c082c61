//! Settings that check themselves once, whether they come from a flag, a file or a dialog.

use std::fmt::Display;
use std::str::FromStr;

/// A value that a setting does not allow.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{setting} must be {allowed}, not '{found}'")]
pub struct SettingError {
    setting: &'static str,
    allowed: String,
    found: String,
}

impl SettingError {
    /// The error for the value `found`. `allowed` completes the phrase "`setting` must be ...".
    pub fn new(setting: &'static str, allowed: impl Into<String>, found: impl Display) -> Self {
        Self {
            setting,
            allowed: allowed.into(),
            found: crate::text::excerpt(&found.to_string()),
        }
    }
}

/// A setting with few enough values to step through with the arrow keys.
pub trait Choice: Copy + PartialEq + Display + FromStr {
    /// Every value, in the order in which the arrow keys step through them.
    fn all() -> impl DoubleEndedIterator<Item = Self> + Clone;

    /// The neighbouring value, or this one at the end of the list.
    #[must_use]
    fn stepped(self, step: Step) -> Self {
        step.neighbour(Self::all(), &self).unwrap_or(self)
    }

    /// The neighbouring value, going round from one end of the list to the other.
    #[must_use]
    fn cycled(self, step: Step) -> Self {
        step.cycle(Self::all(), &self).unwrap_or(self)
    }
}

/// The direction in which to move through a list.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Back,
    Forward,
}

impl Step {
    /// The next index in a list of `len` items, stopping at its ends.
    pub fn next_index(self, index: usize, len: usize) -> usize {
        let moved = match self {
            Self::Forward => index + 1,
            Self::Back => index.saturating_sub(1),
        };
        moved.min(len.saturating_sub(1))
    }

    /// The nearest of `values` that lies beyond `current` in this direction, or else `current`.
    /// The values may be in any order.
    pub fn next_value<T: PartialOrd + Copy>(
        self,
        current: T,
        values: impl Iterator<Item = T>,
    ) -> T {
        let is_beyond = |value: T, other: T| match self {
            Self::Forward => value > other,
            Self::Back => value < other,
        };

        let mut nearest = None;
        for value in values.filter(|&value| is_beyond(value, current)) {
            if nearest.is_none_or(|nearest| is_beyond(nearest, value)) {
                nearest = Some(value);
            }
        }
        nearest.unwrap_or(current)
    }

    /// The item next to `current`, or `None` if that is at the end of the list or not in it.
    pub fn neighbour<T: PartialEq>(
        self,
        items: impl DoubleEndedIterator<Item = T>,
        current: &T,
    ) -> Option<T> {
        match self {
            Self::Forward => items.skip_while(|item| item != current).nth(1),
            Self::Back => items.rev().skip_while(|item| item != current).nth(1),
        }
    }

    /// The item next to `current`. It starts over at the end of the list, or when `current` is not
    /// in it.
    pub fn cycle<T: PartialEq>(
        self,
        mut items: impl DoubleEndedIterator<Item = T> + Clone,
        current: &T,
    ) -> Option<T> {
        self.neighbour(items.clone(), current)
            .or_else(|| match self {
                Self::Forward => items.next(),
                Self::Back => items.next_back(),
            })
    }
}

/// Declares an enum whose values are spelt the same in flags, files and exports. The label names
/// the setting in errors.
///
/// For example: `keywords!(Light as "light" { Red = "red", Green = "green" });`
macro_rules! keywords {
    (
        $(#[$meta:meta])*
        $name:ident as $label:literal {
            $($(#[$doc:meta])* $variant:ident = $word:literal),+ $(,)?
        }
    ) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        #[serde(try_from = "String", into = "&'static str")]
        pub enum $name { $($(#[$doc])* $variant),+ }

        impl $name {
            pub const fn word(self) -> &'static str {
                match self { $(Self::$variant => $word),+ }
            }
        }

        impl $crate::setting::Choice for $name {
            fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
                [$(Self::$variant),+].into_iter()
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::setting::SettingError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                for value in <Self as $crate::setting::Choice>::all() {
                    if value.word().eq_ignore_ascii_case(text.trim()) {
                        return Ok(value);
                    }
                }
                let allowed = $crate::text::or_list(&[$($word),+]);
                Err($crate::setting::SettingError::new($label, allowed, text))
            }
        }

        impl TryFrom<String> for $name {
            type Error = $crate::setting::SettingError;

            fn try_from(text: String) -> Result<Self, Self::Error> {
                text.parse()
            }
        }

        impl From<$name> for &'static str {
            fn from(value: $name) -> Self {
                value.word()
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.word())
            }
        }
    };
}

/// Declares a whole number that cannot leave its range: `bounded!(Die as "a die" in 1..=6);`
macro_rules! bounded {
    ($(#[$meta:meta])* $name:ident as $label:literal in $min:literal..=$max:literal) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(try_from = "i64", into = "i64")]
        pub struct $name(u8);

        impl $name {
            /// The allowed value nearest to `number`.
            pub fn clamped(number: u8) -> Self {
                Self(number.clamp($min, $max))
            }

            pub const fn get(self) -> u8 {
                self.0
            }

            fn range_error(found: impl std::fmt::Display) -> $crate::setting::SettingError {
                let allowed = concat!("a whole number from ", $min, " to ", $max);
                $crate::setting::SettingError::new($label, allowed, found)
            }
        }

        impl $crate::setting::Choice for $name {
            fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
                ($min..=$max).map(Self::clamped)
            }
        }

        impl TryFrom<i64> for $name {
            type Error = $crate::setting::SettingError;

            fn try_from(number: i64) -> Result<Self, Self::Error> {
                match u8::try_from(number) {
                    Ok(value) if ($min..=$max).contains(&value) => Ok(Self(value)),
                    _ => Err(Self::range_error(number)),
                }
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::setting::SettingError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let number: i64 = text.trim().parse().map_err(|_| Self::range_error(text))?;
                Self::try_from(number)
            }
        }

        impl From<$name> for i64 {
            fn from(value: $name) -> Self {
                value.get().into()
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

/// Declares a real number that cannot leave its range, nor be NaN. Its syntax is that of
/// `bounded!`.
macro_rules! measured {
    ($(#[$meta:meta])* $name:ident as $label:literal in $min:literal..=$max:literal) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, PartialOrd, serde::Serialize, serde::Deserialize)]
        #[serde(try_from = "f64", into = "f64")]
        pub struct $name(f64);

        impl $name {
            /// The allowed value nearest to `number`.
            pub const fn clamped(number: f64) -> Self {
                Self(number.max($min as f64).min($max as f64))
            }

            pub const fn get(self) -> f64 {
                self.0
            }

            fn range_error(found: impl std::fmt::Display) -> $crate::setting::SettingError {
                let allowed = concat!("a number from ", $min, " to ", $max);
                $crate::setting::SettingError::new($label, allowed, found)
            }
        }

        /// Equality is total, since it is never NaN.
        impl Eq for $name {}

        impl std::hash::Hash for $name {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                // Adding zero turns -0.0 into 0.0, so that equal values have equal hashes.
                (self.0 + 0.0).to_bits().hash(state);
            }
        }

        impl TryFrom<f64> for $name {
            type Error = $crate::setting::SettingError;

            fn try_from(number: f64) -> Result<Self, Self::Error> {
                let clamped = Self::clamped(number);
                if clamped.0 == number {
                    Ok(clamped)
                } else {
                    Err(Self::range_error(number))
                }
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::setting::SettingError;

            /// Reads the number, which may have a unit such as `bb` or `%` after it.
            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let lower_case = text.to_ascii_lowercase();
                let without_unit = lower_case.trim().trim_end_matches(['b', '%']);
                match $crate::text::parse_number(without_unit) {
                    Some(number) => Self::try_from(number),
                    None => Err(Self::range_error(text)),
                }
            }
        }

        impl From<$name> for f64 {
            fn from(value: $name) -> Self {
                value.get()
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

pub(crate) use bounded;
pub(crate) use keywords;
pub(crate) use measured;

/// Whether a field can be left out of a file, since it has its default value.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[cfg(test)]
mod tests {
    use super::*;

    keywords!(Light as "light" { Red = "red", Amber = "amber", Green = "green" });
    bounded!(Die as "a die" in 1..=6);

    #[test]
    fn a_refusal_names_the_setting_and_what_it_allows() {
        assert_eq!(" RED".parse(), Ok(Light::Red));
        assert_eq!(
            "blue".parse::<Light>().unwrap_err().to_string(),
            "light must be red, amber or green, not 'blue'"
        );
        for text in ["0", "7", "-1", "2.5", "300", ""] {
            let expected = format!("a die must be a whole number from 1 to 6, not '{text}'");
            assert_eq!(text.parse::<Die>().unwrap_err().to_string(), expected);
        }
    }

    #[test]
    fn stepping_stops_at_the_ends_and_cycling_goes_round() {
        assert_eq!(Die::clamped(6).stepped(Step::Forward).get(), 6);
        assert_eq!(Die::clamped(6).stepped(Step::Back).get(), 5);
        assert_eq!(Light::Green.cycled(Step::Forward), Light::Red);
        assert_eq!(Light::Red.cycled(Step::Back), Light::Green);
    }
}
