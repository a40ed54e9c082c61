//! Finding when a hand was played. Each site writes the date in its own way, beside the time of day.

use jiff::civil::{Date, DateTime, Time};

const MONTHS: [&str; 12] = [
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
];

/// The first date and time in a text, by the site's own clock.
pub fn find_date_time(text: &str) -> Option<DateTime> {
    let words: Vec<&str> = text
        .split([' ', ',', '[', ']'])
        .filter(|word| !word.is_empty())
        .collect();

    for (index, word) in words.iter().enumerate() {
        // The two are one word in `2026-03-01T10:00:00Z`.
        if let Some((date, time)) = word.split_once(['T', 't'])
            && let (Some(date), Some(time)) = (parse_date(date), parse_time(time))
        {
            return Some(date.to_datetime(time));
        }
        if let Some(time) = parse_time(word) {
            return Some(date_beside(&words[..index], &words[index + 1..])?.to_datetime(time));
        }
    }
    None
}

/// The date, given the words before and after the time of day.
fn date_beside(before: &[&str], after: &[&str]) -> Option<Date> {
    // Most sites write `2026/03/01 10:00:00`, and Unibet writes `10:00:00 2026/03/01`.
    for word in [before.last(), after.first()].into_iter().flatten() {
        if let Some(date) = parse_date(word) {
            return Some(date);
        }
    }
    // 888 writes `01 03 2026 10:00:00`.
    if let [.., day, month, year] = before
        && let Some(date) = date_from_parts(year, month, day)
    {
        return Some(date);
    }
    // partypoker writes `March 01, 10:00:00 CET 2026`.
    match (before, after) {
        ([.., month, day], [_zone, year, ..]) => date_from_parts(year, month, day),
        _ => None,
    }
}

/// Parses a date that has the year either first or last, and the month in the middle.
fn parse_date(word: &str) -> Option<Date> {
    let parts: Vec<&str> = word.split(['/', '-', '.']).collect();
    let [first, month, last] = parts[..] else {
        return None;
    };
    date_from_parts(first, month, last).or_else(|| date_from_parts(last, month, first))
}

fn date_from_parts(year: &str, month: &str, day: &str) -> Option<Date> {
    if year.len() != 4 {
        return None;
    }
    let month_name = month.to_ascii_lowercase();
    let month = match MONTHS.iter().position(|name| month_name.starts_with(name)) {
        Some(index) => index as i8 + 1,
        None => month.parse().ok()?,
    };
    Date::new(year.parse().ok()?, month, day.parse().ok()?).ok()
}

/// Parses `10:00:00`, and ignores any fraction or zone after it.
fn parse_time(word: &str) -> Option<Time> {
    let (hour, rest) = word.split_once(':')?;
    let (minute, rest) = rest.split_once(':')?;
    let second = rest
        .split(|character: char| !character.is_ascii_digit())
        .next()?;
    Time::new(
        hour.parse().ok()?,
        minute.parse().ok()?,
        second.parse().ok()?,
        0,
    )
    .ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sites_date_is_read() {
        let texts = [
            "($1/$2) - 2026/03/01 10:20:05 CET [2026/03/01 4:20:05 ET]",
            "Blinds No Limit Holdem - *** 01 03 2026 10:20:05",
            "nl texas hold'em - sunday, march 01, 10:20:05 cet 2026",
            "0.05/0.10 - No Limit Hold'Em - UTC 10:20:05 2026/03/01",
            "Game started at: 2026/3/1 10:20:5",
            "01.03.2026 10:20:05 EET",
            "01-Mar-2026 10:20:05",
            "2026-03-01T10:20:05.000Z",
        ];
        for text in texts {
            let found = find_date_time(text).map(|time| time.to_string());
            assert_eq!(found.as_deref(), Some("2026-03-01T10:20:05"), "{text}");
        }
        assert_eq!(find_date_time("2026/13/01 10:20:05"), None);
    }
}
