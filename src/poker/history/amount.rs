//! Parsing amounts of money or chips, however a site writes them: `$1,200.50`, `0,35 €`,
//! `1 123 698`.

/// An amount in hundredths of the hand's currency, or of a tournament chip.
pub type Amount = u64;

/// The most digits before the decimal mark. It keeps any sum of amounts from overflowing.
const MAX_DIGITS: usize = 14;

const DECIMAL_MARKS: [char; 2] = ['.', ','];

/// What may stand between two groups of digits. The last three are the two no-break spaces, and the
/// replacement character that one becomes when its file is not UTF-8.
const SEPARATORS: [char; 7] = ['.', ',', ' ', '\'', '\u{a0}', '\u{202f}', '\u{fffd}'];

/// Converts a number from a format that has real numbers. One that is too large is clamped.
pub fn from_number(value: f64) -> Amount {
    let largest = 10_f64.powi(MAX_DIGITS as i32);
    (100.0 * value.clamp(0.0, largest)).round() as Amount
}

/// The first amount in `text`, or 0 if it has none.
pub fn first_amount(text: &str) -> Amount {
    amounts(text).next().unwrap_or(0)
}

/// Returns each amount in `text`, in order. It stops at one that has too many digits.
pub fn amounts(mut text: &str) -> impl Iterator<Item = Amount> {
    std::iter::from_fn(move || {
        let first_digit = text.bytes().position(|byte| byte.is_ascii_digit())?;
        let (amount, rest) = split_leading_amount(&text[first_digit..])?;
        text = rest;
        Some(amount)
    })
}

/// Returns the amount that `text` starts with and the text after it, or `None` if it is too long.
///
/// Locales disagree on what `.` and `,` mean, so the digits after a separator decide: three are a
/// group of thousands, and one or two are a decimal fraction.
fn split_leading_amount(mut text: &str) -> Option<(Amount, &str)> {
    let mut units = 0;
    let mut total_digits = 0;
    let mut group_digits = count_leading_digits(text);

    loop {
        total_digits += group_digits;
        if total_digits > MAX_DIGITS {
            return None;
        }
        let (group, after_group) = text.split_at(group_digits);
        units = units * 10_u64.pow(group_digits as u32) + parse_digits(group);

        text = after_group.strip_prefix(SEPARATORS).unwrap_or_default();
        group_digits = count_leading_digits(text);
        match group_digits {
            3 => continue,
            1 | 2 if after_group.starts_with(DECIMAL_MARKS) => {
                let (fraction, rest) = text.split_at(group_digits);
                return Some((100 * units + parse_cents(fraction), rest));
            }
            _ => return Some((100 * units, after_group)),
        }
    }
}

fn count_leading_digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

fn parse_digits(digits: &str) -> Amount {
    let mut value = 0;
    for digit in digits.bytes() {
        value = 10 * value + Amount::from(digit - b'0');
    }
    value
}

/// Parses the one or two digits after a decimal mark: `5` is 50 cents, and `05` is 5.
fn parse_cents(fraction: &str) -> Amount {
    if fraction.len() == 1 {
        10 * parse_digits(fraction)
    } else {
        parse_digits(fraction)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_are_told_apart_by_the_digits_after_them() {
        let read = |text| amounts(text).collect::<Vec<_>>();
        assert_eq!(read("raises $1,200.50 to $2.5"), [120_050, 250]);
        assert_eq!(read("[0,01 € + 1.234,56 €]"), [1, 123_456]);
        assert_eq!(read("( 1 123 698 )"), [112_369_800]);
        assert_eq!(read("(18694, 9€ bounty)."), [1_869_400, 900]);
        assert_eq!(read("5 and 99999999999999999999999"), [500]);
    }
}
