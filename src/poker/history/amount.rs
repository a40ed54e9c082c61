//! Sums of money or chips, however a site writes them: `$1,200.50`, `0,35 €`, `1 123 698`.

/// Hundredths of the hand's own unit.
pub type Amount = u64;

/// The most digits in an amount, which keeps any sum of them within its type.
const MOST_DIGITS: usize = 14;

/// Each amount in some text, in order. One that is too long ends them.
pub fn amounts(mut text: &str) -> impl Iterator<Item = Amount> {
    std::iter::from_fn(move || {
        let (amount, rest) =
            leading(&text[text.bytes().position(|byte| byte.is_ascii_digit())?..])?;
        text = rest;
        Some(amount)
    })
}

/// The amount that some text starts with, and the rest. Three digits after a mark are thousands, and fewer are cents.
fn leading(mut text: &str) -> Option<(Amount, &str)> {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let value = |digits: &str| {
        digits
            .bytes()
            .fold(0, |value, digit| 10 * value + Amount::from(digit - b'0'))
    };
    let (mut whole, mut length, mut group) = (0, 0, digits(text));
    loop {
        length += group;
        if length > MOST_DIGITS {
            return None;
        }
        (whole, text) = (
            whole * 10_u64.pow(group as u32) + value(&text[..group]),
            &text[group..],
        );
        let after_mark = text
            .strip_prefix(['.', ',', ' ', '\'', '\u{a0}', '\u{202f}', '\u{fffd}'])
            .unwrap_or_default();
        match digits(after_mark) {
            3 => (text, group) = (after_mark, 3),
            cents @ (1 | 2) if text.starts_with(['.', ',']) => {
                let fraction = value(&after_mark[..cents]) * if cents == 1 { 10 } else { 1 };
                return Some((100 * whole + fraction, &after_mark[cents..]));
            }
            _ => return Some((100 * whole, text)),
        }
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
