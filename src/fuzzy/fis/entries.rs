//! The `key=value` entries of a section. Keys are matched in any letter case.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;

use super::Diagnostic;
use super::sections::{QUOTES, Section, SourceLine, Title};
use crate::text::{counted, excerpt, or_list, printable};

/// A name without its quotes, and safe to print. A doubled apostrophe stands for one.
pub fn unquote(text: &str) -> String {
    let text = text.trim();
    let inner = match text.strip_prefix(QUOTES) {
        Some(rest) => rest.strip_suffix(QUOTES).unwrap_or(rest),
        None => text,
    };
    printable(&inner.replace("''", "'"))
}

#[derive(Debug, Clone, Copy)]
pub struct Entry<'a> {
    pub line: usize,
    pub key: &'a str,
    pub value: &'a str,
}

impl<'a> Entry<'a> {
    fn from_line(line: SourceLine<'a>) -> Result<Self, Diagnostic> {
        let Some((key, value)) = line.text.split_once('=') else {
            let message = format!("'{}' has no '=': write it as key=value", excerpt(line.text));
            return Err(Diagnostic::new(line.number, message));
        };
        Ok(Self {
            line: line.number,
            key: key.trim(),
            value: value.trim().trim_end_matches(';'),
        })
    }

    /// An error or warning about this entry's line.
    pub fn diagnostic(self, message: impl fmt::Display) -> Diagnostic {
        Diagnostic::new(self.line, message)
    }

    /// The value without its quotes.
    pub fn text(self) -> String {
        unquote(self.value)
    }

    /// The number in a key such as `MF3`, which defines a set by its membership function.
    fn mf_number(self) -> Option<usize> {
        let key = self.key.to_ascii_lowercase();
        key.strip_prefix("mf")?.trim().parse().ok()
    }

    pub fn parse<T: FromStr<Err: fmt::Display>>(self) -> Result<T, Diagnostic> {
        self.text().parse().map_err(|error| self.diagnostic(error))
    }

    /// The value as an integer from 0 to `limit`. It may be written with decimals, as in `3.0`.
    pub fn count(self, limit: usize) -> Result<usize, Diagnostic> {
        if let Ok(count) = self.text().parse::<f64>()
            && count.fract() == 0.0
            && (0.0..=limit as f64).contains(&count)
        {
            return Ok(count as usize);
        }
        Err(self.diagnostic(format!(
            "{} must be a whole number up to the limit of {limit}, not '{}'",
            self.key,
            excerpt(self.value)
        )))
    }

    /// Fails unless the value is `actual`, the number of `noun`s that the file holds.
    pub fn check_count(self, actual: usize, limit: usize, noun: &str) -> Result<(), Diagnostic> {
        let declared = self.count(limit)?;
        if declared != actual {
            return Err(self.diagnostic(format!(
                "{} is {declared}, but the file gives {}: make them agree",
                self.key,
                counted(actual as u64, noun)
            )));
        }
        Ok(())
    }
}

/// The entries of one section, in the order of their lines.
#[derive(Debug)]
pub struct Entries<'a> {
    section: &'a Section<'a>,
    entries: Vec<Entry<'a>>,
}

impl<'a> Entries<'a> {
    /// Reads a section's entries, with a warning for an unknown key or an exact repeat. Fails if a
    /// line has no `=`, or if a known key other than a set's is given two different values.
    pub fn read(
        section: &'a Section<'a>,
        known_keys: &[&str],
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Self, Diagnostic> {
        let is_variable = matches!(section.title, Title::Input(_) | Title::Output(_));
        let mut entries = Vec::new();
        let mut latest_by_key: HashMap<String, Entry<'_>> = HashMap::new();

        for &line in &section.lines {
            let entry = Entry::from_line(line)?;
            let key = excerpt(entry.key);
            let is_set = is_variable && entry.mf_number().is_some();
            let is_known = is_set
                || known_keys
                    .iter()
                    .any(|known| known.eq_ignore_ascii_case(entry.key));

            if let Some(earlier) = latest_by_key.insert(entry.key.to_ascii_lowercase(), entry) {
                if earlier.value == entry.value {
                    let message = format!("{key} repeats line {}, so it is ignored", earlier.line);
                    warnings.push(entry.diagnostic(message));
                    continue;
                }
                if is_known && !is_set {
                    let message =
                        format!("{key} was already given on line {}: keep one", earlier.line);
                    return Err(entry.diagnostic(message));
                }
            }

            if !is_known {
                warnings.push(entry.diagnostic(format!(
                    "'{key}' is ignored: a key of {} is {}",
                    section.title,
                    or_list(known_keys)
                )));
            }
            entries.push(entry);
        }

        Ok(Self { section, entries })
    }

    /// The `MF` entries, which define the sets, each with the number in its key.
    pub fn sets(&self) -> Vec<(usize, Entry<'a>)> {
        self.entries
            .iter()
            .filter_map(|&entry| Some((entry.mf_number()?, entry)))
            .collect()
    }

    pub fn optional(&self, key: &str) -> Option<Entry<'a>> {
        self.entries
            .iter()
            .copied()
            .find(|entry| entry.key.eq_ignore_ascii_case(key))
    }

    pub fn required(&self, key: &str) -> Result<Entry<'a>, Diagnostic> {
        self.optional(key).ok_or_else(|| {
            let message = format!("{} has no {key}: add a line {key}=...", self.section.title);
            Diagnostic::new(self.section.line, message)
        })
    }

    /// The parsed value of `key`, or `default` if the section does not have it.
    pub fn parse_or<T: FromStr<Err: fmt::Display>>(
        &self,
        key: &str,
        default: T,
    ) -> Result<T, Diagnostic> {
        match self.optional(key) {
            Some(entry) => entry.parse(),
            None => Ok(default),
        }
    }
}
