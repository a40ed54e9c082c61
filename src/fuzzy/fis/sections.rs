//! Cuts a file into `[Sections]` and `key=value` entries, without comments.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;

use super::Remark;
use crate::text::{counted, either, excerpt, printable};

pub const MOST_VARIABLES: usize = 64;
pub const MOST_RULES: usize = 10_000;
pub const QUOTES: [char; 6] = ['\'', '"', '‘', '’', '“', '”'];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Title {
    System,
    Input(usize),
    Output(usize),
    Rules,
}

impl Title {
    pub const fn number(self) -> Option<usize> {
        match self {
            Self::Input(number) | Self::Output(number) => Some(number),
            Self::System | Self::Rules => None,
        }
    }

    fn read(line: SourceLine<'_>) -> Result<Self, Remark> {
        let word: String = line.text.to_ascii_lowercase().split_whitespace().collect();
        let word = word
            .strip_prefix('[')
            .and_then(|word| word.strip_suffix(']'))
            .unwrap_or_default();
        let number = |prefix| {
            word.strip_prefix(prefix)?
                .parse()
                .ok()
                .filter(|number| (1..=MOST_VARIABLES).contains(number))
        };
        let title = match word {
            "system" => Some(Self::System),
            "rules" => Some(Self::Rules),
            _ => number("input")
                .map(Self::Input)
                .or_else(|| number("output").map(Self::Output)),
        };
        let mend = format!(
            "use [System], [Input1], [Output1] and so on up to {MOST_VARIABLES}, or [Rules]"
        );
        title.ok_or_else(|| {
            Remark::new(
                line.number,
                format!("{} is not a section: {mend}", excerpt(line.text)),
            )
        })
    }
}

impl fmt::Display for Title {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::System => write!(f, "[System]"),
            Self::Input(number) => write!(f, "[Input{number}]"),
            Self::Output(number) => write!(f, "[Output{number}]"),
            Self::Rules => write!(f, "[Rules]"),
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub struct SourceLine<'a> {
    pub number: usize,
    pub text: &'a str,
}

#[derive(Debug)]
pub struct Section<'a> {
    pub title: Title,
    pub line: usize,
    pub lines: Vec<SourceLine<'a>>,
}

pub fn split(text: &str) -> Result<Vec<Section<'_>>, Remark> {
    let mut sections: Vec<Section<'_>> = Vec::new();
    let lines = (1..).zip(text.lines()).map(|(number, text)| SourceLine {
        number,
        text: without_comment(text).trim(),
    });
    for line in lines.filter(|line| !line.text.is_empty()) {
        let refuse = |message: String| Err(Remark::new(line.number, message));
        if line.text.starts_with('[') {
            let title = Title::read(line)?;
            if let Some(first) = sections.iter().find(|section| section.title == title) {
                return refuse(format!(
                    "{title} already began on line {}: merge the two or renumber one",
                    first.line
                ));
            }
            sections.push(Section {
                title,
                line: line.number,
                lines: Vec::new(),
            });
            continue;
        }
        match sections.last_mut() {
            None => {
                return refuse(format!(
                    "'{}' comes before any section: start with [System]",
                    excerpt(line.text)
                ));
            }
            Some(section) if section.lines.len() == MOST_RULES => {
                return refuse(format!(
                    "{} passes the limit of {MOST_RULES} lines: shorten it",
                    section.title
                ));
            }
            Some(section) => section.lines.push(line),
        }
    }
    Ok(sections)
}

/// A line up to its first `%` or `#` outside a quoted name.
fn without_comment(line: &str) -> &str {
    let mut is_quoted = false;
    let mut previous = '=';
    for (place, sign) in line.char_indices() {
        let rest = line[place + sign.len_utf8()..].trim_start();
        match sign {
            '%' | '#' if !is_quoted => return &line[..place],
            // An apostrophe inside a name does not end it, and the paper has `'trapmf]` for `'trapmf'`.
            _ if is_quoted && (QUOTES.contains(&sign) || sign == ']') => {
                let enders: &[char] = if sign == ']' {
                    &[',']
                } else {
                    &[':', ',', '[', '%', '#']
                };
                is_quoted = !rest.starts_with(enders);
            }
            _ if QUOTES.contains(&sign) => is_quoted = matches!(previous, '=' | ':'),
            _ => {}
        }
        if !sign.is_whitespace() {
            previous = sign;
        }
    }
    line
}

/// A name without its quotes, safe to show.
pub fn unquoted(text: &str) -> String {
    let text = text.trim();
    let inner = text
        .strip_prefix(QUOTES)
        .map_or(text, |rest| rest.strip_suffix(QUOTES).unwrap_or(rest));
    printable(&inner.replace("''", "'"))
}

#[derive(Debug, Clone, Copy)]
pub struct Entry<'a> {
    pub line: usize,
    pub key: &'a str,
    pub value: &'a str,
}

impl Entry<'_> {
    pub fn remark(self, message: impl fmt::Display) -> Remark {
        Remark::new(self.line, message)
    }

    pub fn name(self) -> String {
        unquoted(self.value)
    }

    fn set_number(self) -> Option<usize> {
        self.key
            .to_ascii_lowercase()
            .strip_prefix("mf")?
            .trim()
            .parse()
            .ok()
    }

    pub fn parse<T: FromStr<Err: fmt::Display>>(self) -> Result<T, Remark> {
        self.name().parse().map_err(|error| self.remark(error))
    }

    pub fn count(self, limit: usize) -> Result<usize, Remark> {
        let count = self
            .name()
            .parse::<f64>()
            .ok()
            .filter(|count| count.fract() == 0.0 && (0.0..=limit as f64).contains(count));
        let refusal = || {
            format!(
                "{} must be a whole number up to the limit of {limit}, not '{}'",
                self.key,
                excerpt(self.value)
            )
        };
        count
            .map(|count| count as usize)
            .ok_or_else(|| self.remark(refusal()))
    }

    pub fn check_count(self, found: usize, limit: usize, noun: &str) -> Result<(), Remark> {
        let (declared, found_words) = (self.count(limit)?, counted(found as u64, noun));
        let refusal = || {
            format!(
                "{} is {declared}, but the file gives {found_words}: make them agree",
                self.key
            )
        };
        (declared == found)
            .then_some(())
            .ok_or_else(|| self.remark(refusal()))
    }
}

#[derive(Debug)]
pub struct Entries<'a> {
    section: &'a Section<'a>,
    all: Vec<Entry<'a>>,
}

impl Section<'_> {
    /// The section's entries, with a warning for each that is not `known` or that only repeats another.
    pub fn entries(
        &self,
        known: &[&str],
        warnings: &mut Vec<Remark>,
    ) -> Result<Entries<'_>, Remark> {
        let mut all = Vec::new();
        let mut firsts: HashMap<String, Entry<'_>> = HashMap::new();
        for &SourceLine { number, text } in &self.lines {
            let no_sign = || {
                Remark::new(
                    number,
                    format!("'{}' has no '=': write it as key=value", excerpt(text)),
                )
            };
            let (key, value) = text.split_once('=').ok_or_else(no_sign)?;
            let entry = Entry {
                line: number,
                key: key.trim(),
                value: value.trim().trim_end_matches(';'),
            };
            let (key, is_set) = (
                excerpt(entry.key),
                self.title.number().is_some() && entry.set_number().is_some(),
            );
            let is_known = is_set
                || known
                    .iter()
                    .any(|known| known.eq_ignore_ascii_case(entry.key));
            match firsts.insert(entry.key.to_ascii_lowercase(), entry) {
                Some(first) if first.value == entry.value => {
                    warnings.push(entry.remark(format!(
                        "{key} repeats line {}, so it is ignored",
                        first.line
                    )));
                    continue;
                }
                Some(first) if is_known && !is_set => {
                    return Err(entry.remark(format!(
                        "{key} was already given on line {}: keep one",
                        first.line
                    )));
                }
                _ if !is_known => {
                    let (title, known) = (self.title, either(known));
                    warnings.push(
                        entry.remark(format!("'{key}' is ignored: a key of {title} is {known}")),
                    );
                }
                _ => {}
            }
            all.push(entry);
        }
        Ok(Entries { section: self, all })
    }
}

impl<'a> Entries<'a> {
    /// The `MF` entries as they stand in the file, each with its number.
    pub fn sets(&self) -> Vec<(usize, Entry<'a>)> {
        self.all
            .iter()
            .filter_map(|&entry| Some((entry.set_number()?, entry)))
            .collect()
    }

    pub fn optional(&self, key: &str) -> Option<Entry<'a>> {
        self.all
            .iter()
            .copied()
            .find(|entry| entry.key.eq_ignore_ascii_case(key))
    }

    pub fn required(&self, key: &str) -> Result<Entry<'a>, Remark> {
        let missing = || {
            Remark::new(
                self.section.line,
                format!("{} has no {key}: add a line {key}=...", self.section.title),
            )
        };
        self.optional(key).ok_or_else(missing)
    }

    pub fn parse_or<T: FromStr<Err: fmt::Display>>(
        &self,
        key: &str,
        default: T,
    ) -> Result<T, Remark> {
        self.optional(key).map_or(Ok(default), Entry::parse)
    }
}
