//! Cuts the text of a range into its terms.

use super::{runs, weight};
use crate::cards::TypedCards;

/// A line of a file without its comment, which starts at any `#` but those of a solver's `#Range0#`.
pub fn without_comment(line: &str) -> &str {
    let mut kept = 0;
    while let Some(place) = line[kept..].find('#').map(|place| kept + place) {
        match tag(&line[place..]).filter(|tag| is_solvers_tag(tag)) {
            Some(tag) => kept = place + tag.len(),
            None => return &line[..place],
        }
    }
    line
}

/// The tag at the start of a text, such as `#Range0#` or `#UTG#`.
pub fn tag(text: &str) -> Option<&str> {
    let (name, _) = text.strip_prefix('#')?.split_once('#')?;
    let is_word = !name.is_empty()
        && name
            .chars()
            .all(|sign| sign.is_alphanumeric() || sign == '_');
    is_word.then(|| &text[..name.len() + 2])
}

pub fn is_solvers_tag(tag: &str) -> bool {
    tag.to_ascii_lowercase()
        .trim_matches('#')
        .strip_prefix("range")
        .is_some_and(|number| number.parse::<u8>().is_ok())
}

/// The inside of a weight's bracket at the start of a text: the `50` of `[50]`, or the `/50` of `[/50]`.
pub fn weight_bracket(text: &str) -> Option<&str> {
    let rest = text.strip_prefix('[')?;
    let (inner, end) = rest.split_at(rest.find(['[', ']'])?);
    let packed: String = inner.split_whitespace().collect();
    (end.starts_with(']') && (packed.starts_with('/') || weight::number(&packed).is_some()))
        .then_some(inner)
}

/// Whether a term is a percentage and nothing more. `100%` is left out, as it is a name for every hand.
pub fn is_percentage(term: &str) -> bool {
    term.ends_with('%') && term != "100%" && weight::number(term).is_some()
}

/// Cuts a text before each sign that `is_cut`, except inside brackets.
pub fn cut_before(text: &str, is_cut: impl Fn(char) -> bool) -> Vec<&str> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    for (place, sign) in text.char_indices() {
        match sign {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ if depth == 0 && is_cut(sign) => {
                parts.push(&text[start..place]);
                start = place;
            }
            _ => {}
        }
    }
    parts.push(&text[start..]);
    parts
}

/// Splits at commas and spaces, except for those that fall inside a term.
pub fn split(text: &str) -> Vec<String> {
    const SEPARATORS: [char; 3] = [',', ';', '\n'];
    let mut terms: Vec<String> = Vec::new();
    for piece in cut_before(&tidied(text), |sign| SEPARATORS.contains(&sign)) {
        let (first, mut previous) = (terms.len(), "");
        let words = cut_before(piece.trim_start_matches(SEPARATORS), char::is_whitespace);
        for word in words
            .into_iter()
            .map(str::trim)
            .filter(|word| !word.is_empty())
        {
            let is_opening = terms.len() == 1;
            match terms[first..].last_mut() {
                Some(last) if is_opening && last.strip_suffix(':').is_some_and(is_percentage) => {
                    last.pop();
                    terms.push(word.to_owned());
                }
                Some(last) if previous == "-" || continues(last, word) => last.push_str(word),
                // `0.5 (AA)` is a weight, but the `15%` that opens `15% (22+, AK)` is a label.
                Some(last) if weighs(last, word) && !(is_opening && is_percentage(last)) => {
                    last.push_str(word)
                }
                // `AKs 50%` may be a weight or the top half. As one term, it is refused.
                Some(last) if is_percentage(word) && !last.contains('%') => {
                    *last = format!("{last} {word}")
                }
                _ => terms.push(word.to_owned()),
            }
            previous = word;
        }
    }
    terms
}

/// The text with plain dashes, without quotes, and with each tag and weight's bracket set apart.
fn tidied(text: &str) -> String {
    // Phones put a variation selector after a suit's symbol.
    let text = text
        .replace(['–', '—', '−'], "-")
        .replace(['\u{fe0e}', '\u{fe0f}', '\u{feff}', '\u{200b}'], "");
    let text = text.replace(['"', '\'', '“', '”', '‘', '’'], " ");
    let (mut tidy, mut rest) = (String::new(), text.as_str());
    while let Some(sign) = rest.chars().next() {
        let apart =
            tag(rest).or_else(|| weight_bracket(rest).map(|inner| &rest[..inner.len() + 2]));
        match apart {
            Some(apart) => tidy.extend(
                [","]
                    .into_iter()
                    .chain(apart.split_whitespace())
                    .chain([","]),
            ),
            None => tidy.push(sign),
        }
        rest = &rest[apart.map_or(sign.len_utf8(), str::len)..];
    }
    tidy
}

/// Whether a word belongs to the term before it.
fn continues(last: &str, word: &str) -> bool {
    let is =
        |text: &str, words: &[&str]| words.iter().any(|known| known.eq_ignore_ascii_case(text));
    let names_hands = |text: &str| runs::hands(text, &mut Vec::new()).is_ok();
    let head = word.split([':', '@', '!']).next().unwrap_or(word);
    if last.ends_with('-') {
        // `99- 22` is a run, but `99- AKs` is two terms.
        return head.is_empty() || !names_hands(last) || names_hands(&format!("{last}{head}"));
    }
    last.ends_with([':', '@', '!'])
        || last
            .parse::<TypedCards>()
            .is_ok_and(|cards| cards.0.len() == 1)
        || word.starts_with(['-', ':', '@', '+', '%'])
        || is(
            head.trim_end_matches('+'),
            &["s", "o", "suited", "offsuit", "off"],
        )
        || is(last, &["top"])
        || is(last, &["any", "all", "anytwo"])
            && is(head, &["two", "cards", "pair", "pairs", "broadway"])
}

fn weighs(last: &str, word: &str) -> bool {
    word.starts_with('(') && last.contains(['.', '%']) && weight::number(last).is_some()
}
