//! Formatting words and numbers for people to read, and reading numbers as they type them.

use std::fmt::Display;
use std::time::Duration;

use jiff::Timestamp;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Whether a character could steer the terminal or reorder the text around it.
pub fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Untrusted text, made safe to show on one line of a terminal.
pub fn printable(text: &str) -> String {
    text.chars().map(printable_character).collect()
}

fn printable_character(character: char) -> char {
    if matches!(character, '\t' | '\n' | '\r') {
        ' '
    } else if is_control(character) {
        char::REPLACEMENT_CHARACTER
    } else {
        character
    }
}

/// The start of some untrusted text, printable and short enough to quote in an error.
pub fn excerpt(text: &str) -> String {
    const MAX_CHARACTERS: usize = 40;
    match text.char_indices().nth(MAX_CHARACTERS) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}

/// At most `width` columns of `text`, ending in an ellipsis if it was cut.
pub fn clipped(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }

    let mut clipped = String::new();
    // The ellipsis takes one column.
    let mut columns_used = 1;
    for character in text.chars() {
        columns_used += character.width().unwrap_or(0);
        if columns_used > width {
            break;
        }
        clipped.push(character);
    }
    clipped.push('…');
    clipped
}

/// The text in exactly `width` columns: clipped, or filled with spaces on the right.
pub fn padded(text: &str, width: usize) -> String {
    let text = clipped(text, width);
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// Words as a list of choices: `a, b or c`.
pub fn or_list(words: &[impl AsRef<str>]) -> String {
    series(words, "or")
}

/// Words as a list: `a, b and c`.
pub fn and_list(words: &[impl AsRef<str>]) -> String {
    series(words, "and")
}

fn series(words: &[impl AsRef<str>], conjunction: &str) -> String {
    let words: Vec<&str> = words.iter().map(AsRef::as_ref).collect();
    match words.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => words.concat(),
    }
}

/// The items as text, with `separator` between them.
pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let texts: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    texts.join(separator)
}

/// The items of a list that someone has typed, with commas, slashes or spaces between them.
pub fn list_items(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', '/', ' ']).filter(|item| !item.is_empty())
}

/// Reads a number as people type it: `2.5`, `10,000` or `$1,250.50`.
///
/// A comma may only mark thousands. `2,50` is refused, since its writer did not mean 250.
pub fn parse_number(text: &str) -> Option<f64> {
    let number = text.trim().trim_matches(['$', '€', '£']).trim();
    let (integer, fraction) = number.split_once('.').unwrap_or((number, ""));
    if fraction.contains(',') {
        return None;
    }
    if let Some((first, rest)) = integer.trim_start_matches(['-', '+']).split_once(',') {
        let starts_well = (1..=3).contains(&first.len()) && !first.starts_with('0');
        if !starts_well || rest.split(',').any(|group| group.len() != 3) {
            return None;
        }
    }
    number.replace(',', "").parse().ok()
}

/// The text with its first letter in upper case.
pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    match characters.next() {
        Some(first) => first.to_uppercase().chain(characters).collect(),
        None => String::new(),
    }
}

/// A count with its noun: `1 deck`, `6 decks`.
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count => format!("{} {noun}s", with_thousands(count)),
    }
}

/// A number with its thousands marked: `1,234,567`.
pub fn with_thousands(number: impl Into<u128>) -> String {
    let number = number.into();
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", with_thousands(number / 1000), number % 1000)
    }
}

/// A large count in little room: `950`, `12.5k`, `4.2M`.
pub fn abbreviated(number: u128) -> String {
    const UNITS: [(f64, &str); 5] = [(1e15, "Q"), (1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "k")];
    /// A unit is used from this share of it, below which the next smaller unit shows at most 999.9.
    const ROUNDS_UP_FROM: f64 = 0.99995;

    for (size, suffix) in UNITS {
        if number as f64 >= size * ROUNDS_UP_FROM {
            return format!("{:.1}{suffix}", number as f64 / size);
        }
    }
    number.to_string()
}

/// A number to two decimals, without needless zeros or a minus on zero.
pub fn short_decimal(number: f64) -> String {
    let rounded = (number * 100.0).round() / 100.0;
    // Adding zero turns -0.0 into 0.0.
    (rounded + 0.0).to_string()
}

/// A duration to a tenth of a second: `1.5 s`.
pub fn seconds(time: Duration) -> String {
    format!("{:.1} s", time.as_secs_f64())
}

/// How long ago something was, roughly, so that no calendar or time zone is needed.
/// A time still to come was read from a wrong clock.
pub fn ago(then: Timestamp, now: Timestamp) -> String {
    // Times are in minutes.
    const HOUR: i64 = 60;
    const DAY: i64 = 24 * HOUR;
    const NEARLY_A_DAY: i64 = 20 * HOUR;

    let minutes = now.duration_since(then).as_mins();
    match minutes {
        ..0 => "in the future".into(),
        0 => "just now".into(),
        1..HOUR => format!("{minutes} min ago"),
        HOUR..NEARLY_A_DAY => format!("{} h ago", minutes / HOUR),
        NEARLY_A_DAY.. => {
            let nearest_days = (minutes + DAY / 2) / DAY;
            format!("{} ago", counted(nearest_days as u64, "day"))
        }
    }
}

/// A share as a percentage: 0.125 is `12.5%`.
pub fn percent(share: f64, decimals: usize) -> String {
    format!("{:.decimals$}%", 100.0 * share)
}

/// A risk of ruin as a percentage. One that would round to zero is shown as `<0.1%`.
pub fn risk_percent(chance: f64) -> String {
    if chance < 0.0005 {
        "<0.1%".into()
    } else {
        percent(chance, 1)
    }
}

/// A win or loss to the nearest whole number, with its sign: `-2,284`.
pub fn signed_integer(amount: f64) -> String {
    let sign = if amount < -0.5 { '-' } else { '+' };
    let digits = with_thousands(amount.abs().round() as u64);
    format!("{sign}{digits}")
}

/// A share as a percentage, with its sign: `+0.5%`.
pub fn signed_percent(share: f64, decimals: usize) -> String {
    format!("{:+.decimals$}%", 100.0 * share)
}

/// A positive amount to about two figures: `14`, `1.4` or `0.14`.
pub fn rough_amount(amount: f64) -> String {
    let step = match amount {
        10.0.. => 1.0,
        1.0.. => 0.1,
        _ => 0.01,
    };
    short_decimal((amount / step).round() * step)
}

/// A [rough amount](rough_amount) of chips: `1 chip`, `2.5 chips`.
pub fn rough_chips(chips: f64) -> String {
    let amount = rough_amount(chips);
    let noun = if amount == "1" { "chip" } else { "chips" };
    format!("{amount} {noun}")
}

/// A positive amount to three decimals, or to as many as six if it would otherwise read as zero.
pub fn small_amount(amount: f64) -> String {
    const MIN_DECIMALS: i32 = 3;
    const MAX_DECIMALS: i32 = 6;

    let is_visible = |decimals: i32| amount >= 0.5 * 0.1_f64.powi(decimals);
    let decimals = (MIN_DECIMALS..MAX_DECIMALS)
        .find(|&decimals| is_visible(decimals))
        .unwrap_or(MAX_DECIMALS);
    format!("{amount:.*}", decimals as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_naturally() {
        assert_eq!(with_thousands(1_002_030_u32), "1,002,030");
        assert_eq!(
            [999, 12_540, 999_990].map(abbreviated),
            ["999", "12.5k", "1.0M"]
        );
        assert_eq!([0.04, 0.0004].map(small_amount), ["0.040", "0.0004"]);
        assert_eq!(
            [1_u8, 6].map(|decks| counted(decks, "deck")),
            ["1 deck", "6 decks"]
        );
    }

    #[test]
    fn a_comma_in_a_number_marks_thousands_and_nothing_else() {
        for (text, number) in [
            ("10,000", 1e4),
            ("$1,250.50", 1250.5),
            ("-1,000", -1e3),
            (" 2.5 ", 2.5),
            ("1e6", 1e6),
        ] {
            assert_eq!(parse_number(text), Some(number), "{text}");
        }
        for text in ["2,50", "0,500", "1000,000", ",100", "1.000,5", "1,", ""] {
            assert_eq!(parse_number(text), None, "{text}");
        }
    }

    #[test]
    fn outside_text_cannot_steer_the_terminal() {
        assert_eq!(printable("a\x1b[2J\nb\u{202e}"), "a\u{fffd}[2J b\u{fffd}");
        assert_eq!(excerpt(&"é".repeat(99)).chars().count(), 43);
    }
}
