//! Splits the text of a range into its terms.

use super::{runs, weight};
use crate::cards::TypedCards;

/// The characters that end a term wherever they stand outside brackets. A space may not.
const SEPARATORS: [char; 3] = [',', ';', '\n'];
/// The characters that put a filter or a weight on some hands.
pub const OPERATORS: [char; 3] = [':', '!', '@'];

const DASHES: [char; 3] = ['–', '—', '−'];
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];
/// The variation selectors that phones put after a suit's symbol, the byte order mark, and the
/// zero-width space.
const INVISIBLE: [char; 4] = ['\u{fe0e}', '\u{fe0f}', '\u{feff}', '\u{200b}'];

/// Splits a range at its separators, and at the spaces that do not fall inside a term.
pub fn split(text: &str) -> Vec<String> {
    let text = normalise(text);

    let mut terms = Vec::new();
    for piece in split_before(&text, |character| SEPARATORS.contains(&character)) {
        add_terms(piece.trim_start_matches(SEPARATORS), &mut terms);
    }
    terms
}

/// Adds the terms in a piece of text without separators. Each word either joins the term before
/// it or starts a new one.
fn add_terms(piece: &str, terms: &mut Vec<String>) {
    let words = split_before(piece, char::is_whitespace)
        .into_iter()
        .map(str::trim)
        .filter(|word| !word.is_empty());

    let mut previous_word = None;
    for word in words {
        match previous_word {
            Some(previous_word) => add_later_word(word, previous_word, terms),
            None => terms.push(word.to_owned()),
        }
        previous_word = Some(word);
    }
}

/// Adds a word that only a space separates from `previous_word`, which ends the last term.
fn add_later_word(word: &str, previous_word: &str, terms: &mut Vec<String>) {
    let last_is_first = terms.len() == 1;
    let last = terms.last_mut().expect("the previous word is in a term");

    if last_is_first && last.strip_suffix(':').is_some_and(is_percentage) {
        // `9%: 22+` starts with a label, and its colon is dropped.
        last.pop();
        terms.push(word.to_owned());
    } else if previous_word == "-" || continues_term(last, word) {
        last.push_str(word);
    } else if is_weight_of_group(last, word) && !(last_is_first && is_percentage(last)) {
        // `0.5 (AA)` has a weight, but the `15%` that opens `15% (22+, AK)` is a label.
        last.push_str(word);
    } else if is_percentage(word) && !last.contains('%') {
        // In `AKs 50%`, the percentage may be a weight or the top half of all hands. Joining them
        // makes a term that is rejected.
        last.push(' ');
        last.push_str(word);
    } else {
        terms.push(word.to_owned());
    }
}

/// Whether `word` belongs to the `term` before it.
fn continues_term(term: &str, word: &str) -> bool {
    // The word without any filter or weight.
    let stem = word.split(OPERATORS).next().unwrap_or(word);

    if term.ends_with('-') {
        // `99- 22` is a run, but `99- AKs` is two terms.
        return stem.is_empty() || !names_combos(term) || names_combos(&format!("{term}{stem}"));
    }

    is_incomplete(term) || is_suffix(word, stem) || is_phrase(term, stem)
}

fn names_combos(term: &str) -> bool {
    runs::combos(term, &mut Vec::new()).is_ok()
}

/// Whether a term needs more text, as `AK:`, `Ah` and `top` do.
fn is_incomplete(term: &str) -> bool {
    term.ends_with(OPERATORS)
        || term
            .parse::<TypedCards>()
            .is_ok_and(|cards| cards.0.len() == 1)
        || term.eq_ignore_ascii_case("top")
}

/// Whether a word can only modify what comes before it, as `:0.5`, `+` and `suited` do.
fn is_suffix(word: &str, stem: &str) -> bool {
    word.starts_with(['-', ':', '@', '+', '%'])
        || is_one_of(
            stem.trim_end_matches('+'),
            &["s", "o", "suited", "offsuit", "off"],
        )
}

/// Whether two words are part of a name such as `any two cards` or `all pairs`.
fn is_phrase(first: &str, second: &str) -> bool {
    is_one_of(first, &["any", "all", "anytwo"])
        && is_one_of(second, &["two", "cards", "pair", "pairs", "broadway"])
}

/// Whether `text` is one of `words`, in any letter case.
pub fn is_one_of(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(text))
}

/// Whether `term` is a weight and `word` a group in brackets. A weight needs a decimal point or a
/// percent sign, since `22` is a hand.
fn is_weight_of_group(term: &str, word: &str) -> bool {
    word.starts_with('(') && term.contains(['.', '%']) && weight::parse_number(term).is_some()
}

/// The text with ASCII dashes, without quotes and invisible characters, and with commas around
/// each tag and weight bracket, so that those become terms of their own.
fn normalise(text: &str) -> String {
    let text = text
        .replace(DASHES, "-")
        .replace(INVISIBLE, "")
        .replace(QUOTES, " ");

    let mut normalised = String::new();
    let mut rest = text.as_str();
    while let Some(character) = rest.chars().next() {
        if let Some(token) = leading_tag(rest).or_else(|| leading_weight_bracket(rest)) {
            normalised.push(',');
            normalised.extend(token.split_whitespace());
            normalised.push(',');
            rest = &rest[token.len()..];
        } else {
            normalised.push(character);
            rest = &rest[character.len_utf8()..];
        }
    }
    normalised
}

/// Splits a text before each delimiter that is outside brackets. Every part but the first starts
/// with its delimiter, and the first may be empty.
pub fn split_before(text: &str, is_delimiter: impl Fn(char) -> bool) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut start = 0;
    let mut depth = 0_usize;

    for (index, character) in text.char_indices() {
        if matches!(character, '(' | '[' | '{') {
            depth += 1;
        } else if matches!(character, ')' | ']' | '}') {
            depth = depth.saturating_sub(1);
        } else if depth == 0 && is_delimiter(character) {
            parts.push(&text[start..index]);
            start = index;
        }
    }

    parts.push(&text[start..]);
    parts
}

/// A line of a file without its comment, which starts at any `#` outside a solver's `#Range0#`.
pub fn without_comment(line: &str) -> &str {
    let mut searched = 0;
    while let Some(offset) = line[searched..].find('#') {
        let index = searched + offset;
        match leading_tag(&line[index..]) {
            Some(tag) if is_solver_tag(tag) => searched = index + tag.len(),
            _ => return &line[..index],
        }
    }
    line
}

/// The tag at the start of a text, such as `#Range0#` or `#UTG#`.
pub fn leading_tag(text: &str) -> Option<&str> {
    let (name, _) = text.strip_prefix('#')?.split_once('#')?;
    let is_name_character = |character: char| character.is_alphanumeric() || character == '_';
    if name.is_empty() || !name.chars().all(is_name_character) {
        return None;
    }
    Some(&text[..name.len() + "##".len()])
}

/// Whether a tag is one that a solver writes before each of its ranges, such as `#Range0#`.
pub fn is_solver_tag(tag: &str) -> bool {
    tag.to_ascii_lowercase()
        .trim_matches('#')
        .strip_prefix("range")
        .is_some_and(|number| number.parse::<u8>().is_ok())
}

/// The weight bracket at the start of a text: an opening `[50]`, or a closing `[/50]`.
fn leading_weight_bracket(text: &str) -> Option<&str> {
    let contents = weight_bracket_contents(text)?;
    Some(&text[..contents.len() + "[]".len()])
}

/// What is inside the weight bracket at the start of a text: `50` for `[50]`, or `/50` for `[/50]`.
pub fn weight_bracket_contents(text: &str) -> Option<&str> {
    let rest = text.strip_prefix('[')?;
    let next_bracket = rest.find(['[', ']'])?;
    let (contents, after) = rest.split_at(next_bracket);
    if !after.starts_with(']') {
        return None;
    }

    let compact: String = contents.split_whitespace().collect();
    let is_weight = compact.starts_with('/') || weight::parse_number(&compact).is_some();
    if is_weight { Some(contents) } else { None }
}

/// Whether a term is a percentage and nothing more. `100%` does not count, since it is a name for
/// every hand.
pub fn is_percentage(term: &str) -> bool {
    term.ends_with('%') && term != "100%" && weight::parse_number(term).is_some()
}
