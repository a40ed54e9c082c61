//! Splits a file into its `[Sections]`, and drops comments and blank lines.

use std::fmt;

use super::Diagnostic;
use crate::text::excerpt;

/// The limit on the number of inputs, and also on the number of outputs.
pub const MAX_VARIABLES: usize = 64;
/// The limit on the number of rules, and also on the lines of any other section.
pub const MAX_RULES: usize = 10_000;
pub const QUOTES: [char; 6] = ['\'', '"', '‘', '’', '“', '”'];

/// The heading of a section. Inputs and outputs are numbered from 1.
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

    /// Parses a heading such as `[Input1]`, in any letter case and with any spacing.
    fn parse(text: &str) -> Option<Self> {
        let compact: String = text.to_ascii_lowercase().split_whitespace().collect();
        let name = compact.strip_prefix('[')?.strip_suffix(']')?;

        if name == "system" {
            Some(Self::System)
        } else if name == "rules" {
            Some(Self::Rules)
        } else if let Some(number) = name.strip_prefix("input") {
            parse_variable_number(number).map(Self::Input)
        } else if let Some(number) = name.strip_prefix("output") {
            parse_variable_number(number).map(Self::Output)
        } else {
            None
        }
    }
}

fn parse_variable_number(text: &str) -> Option<usize> {
    text.parse()
        .ok()
        .filter(|number| (1..=MAX_VARIABLES).contains(number))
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

/// A line of the file, trimmed and without its comment.
#[derive(Debug, Clone, Copy)]
pub struct SourceLine<'a> {
    pub number: usize,
    pub text: &'a str,
}

#[derive(Debug)]
pub struct Section<'a> {
    pub title: Title,
    /// The line number of the title.
    pub line: usize,
    pub lines: Vec<SourceLine<'a>>,
}

pub fn find<'a>(sections: &'a [Section<'a>], title: Title) -> Option<&'a Section<'a>> {
    sections.iter().find(|section| section.title == title)
}

/// Splits a file into sections. Fails on an unknown or repeated title, on text before the first
/// title, and on a section that is too long.
pub fn split(text: &str) -> Result<Vec<Section<'_>>, Diagnostic> {
    let mut sections = Vec::new();
    for (number, text) in (1..).zip(text.lines()) {
        let text = without_comment(text).trim();
        let line = SourceLine { number, text };
        if text.starts_with('[') {
            start_section(&mut sections, line)?;
        } else if !text.is_empty() {
            add_to_last_section(&mut sections, line)?;
        }
    }
    Ok(sections)
}

fn start_section(sections: &mut Vec<Section<'_>>, line: SourceLine<'_>) -> Result<(), Diagnostic> {
    let Some(title) = Title::parse(line.text) else {
        let message = format!(
            "{} is not a section: use [System], [Input1], [Output1] and so on up to \
             {MAX_VARIABLES}, or [Rules]",
            excerpt(line.text)
        );
        return Err(Diagnostic::new(line.number, message));
    };
    if let Some(earlier) = find(sections, title) {
        let message = format!(
            "{title} already began on line {}: merge the two or renumber one",
            earlier.line
        );
        return Err(Diagnostic::new(line.number, message));
    }

    sections.push(Section {
        title,
        line: line.number,
        lines: Vec::new(),
    });
    Ok(())
}

fn add_to_last_section<'a>(
    sections: &mut [Section<'a>],
    line: SourceLine<'a>,
) -> Result<(), Diagnostic> {
    let Some(section) = sections.last_mut() else {
        let message = format!(
            "'{}' comes before any section: start with [System]",
            excerpt(line.text)
        );
        return Err(Diagnostic::new(line.number, message));
    };
    if section.lines.len() == MAX_RULES {
        let message = format!(
            "{} passes the limit of {MAX_RULES} lines: shorten it",
            section.title
        );
        return Err(Diagnostic::new(line.number, message));
    }

    section.lines.push(line);
    Ok(())
}

/// A line up to its first `%` or `#` outside a quoted name.
fn without_comment(line: &str) -> &str {
    let mut in_quotes = false;
    // A quote opens a name only after `=` or `:`, or at the start of the line.
    let mut name_may_start = true;

    for (index, character) in line.char_indices() {
        if in_quotes {
            let rest = &line[index + character.len_utf8()..];
            in_quotes = !closes_name(character, rest);
        } else if matches!(character, '%' | '#') {
            return &line[..index];
        } else if QUOTES.contains(&character) {
            in_quotes = name_may_start;
        }

        if !character.is_whitespace() {
            name_may_start = matches!(character, '=' | ':');
        }
    }
    line
}

/// Whether `character` closes a quoted name, judging by the `rest` of the line. An apostrophe
/// inside a name does not.
fn closes_name(character: char, rest: &str) -> bool {
    if character == ']' {
        // The systems in the paper of Queiroz (2018) have `'trapmf]` for `'trapmf'`.
        return rest.trim_start().starts_with(',');
    }
    QUOTES.contains(&character) && rest.trim_start().starts_with([':', ',', '[', '%', '#'])
}
