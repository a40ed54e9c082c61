//! Typed lists of amounts. A comma may separate two amounts, as in `500,300`, or mark thousands, as
//! in `5,000 2,500`.

use crate::text::list_items;

/// The digits in a group of thousands.
const GROUP_DIGITS: usize = 3;

/// Splits a list in each way that it may be meant, the likeliest first, until `read` accepts one.
pub fn read_list<T>(text: &str, read: impl Fn(&[String]) -> Option<T>) -> Option<T> {
    let at_spaces = split_at_spaces(text);
    let at_commas = split_at_commas(text);
    if at_spaces.len() > 1 {
        read(&at_spaces).or_else(|| read(&at_commas))
    } else if text.matches(',').count() == 1 {
        read(&at_commas).or_else(|| read(&at_spaces))
    } else {
        read(&at_commas)
    }
}

/// Whether one of a list's commas marks thousands and another might, as in `12,500,8,000`.
pub fn has_ambiguous_commas(text: &str) -> bool {
    if split_at_spaces(text).len() > 1 {
        return false;
    }
    let marks_thousands = list_items(text).any(can_only_be_thousands);
    let might_mark_thousands = list_items(text)
        .skip(1)
        .any(|item| starts_with_group(item) && !can_only_be_thousands(item));
    marks_thousands && might_mark_thousands
}

fn starts_with_group(item: &str) -> bool {
    item.bytes().take_while(u8::is_ascii_digit).count() == GROUP_DIGITS
}

fn can_only_be_thousands(item: &str) -> bool {
    item.starts_with('0') && starts_with_group(item)
}

/// Splits a list at every comma, except one before a group such as `000`, which can only be part of
/// a number.
fn split_at_commas(text: &str) -> Vec<String> {
    let mut amounts: Vec<String> = Vec::new();
    for item in list_items(text) {
        match amounts.last_mut() {
            Some(last) if can_only_be_thousands(item) => last.push_str(item),
            _ => amounts.push(item.into()),
        }
    }
    amounts
}

/// Splits a list only at spaces and slashes, so that its commas mark thousands.
fn split_at_spaces(text: &str) -> Vec<String> {
    let items = text
        .split([' ', '/'])
        .map(|item| item.trim_end_matches(','));
    items
        .filter(|item| !item.is_empty())
        .map(String::from)
        .collect()
}
