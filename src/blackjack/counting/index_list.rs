//! Reading indices as books print them: `16 v 10: 0+`, `A,8 v 6: double +1`, `insurance: +3`.

use super::index_format::RawIndex;
use super::{ChartEntry, Index, ZeroIndex};
use crate::blackjack::chart::Row;
use crate::blackjack::{Action, CardCounts, Move, Value};
use crate::cards::TypedCards;
use crate::setting::{Choice, SettingError};

/// The words that may stand between the hand and the up-card.
const AGAINST: [&str; 5] = ["v", "v.", "vs", "vs.", "against"];

/// Reads one line of a list. A move may be named anywhere after the up-card.
pub fn index_from_line(line: &str) -> Result<Index, SettingError> {
    let plain = line.to_lowercase().replace([':', '=', '(', ')'], " ");
    let words: Vec<&str> = plain.split_whitespace().collect();

    let is_insurance = words.first().is_some_and(|word| word.starts_with("insur"));
    let against = words.iter().position(|word| AGAINST.contains(word));

    let (subject, rest) = if is_insurance {
        (ChartEntry::Insurance, &words[words.len() - 1..])
    } else if let Some(against) = against
        && against + 2 < words.len()
    {
        let row = read_row(&words[..against].concat())?;
        let up = words[against + 1].parse()?;
        (ChartEntry::Hand(row, up), &words[against + 2..])
    } else {
        let allowed = "a hand, an up-card and a count, such as '16 v 10: 0+' or 'insurance: +3'";
        return Err(SettingError::new("an index", allowed, line));
    };

    let (moves, numbers): (Vec<&str>, Vec<&str>) = rest
        .iter()
        .partition(|word| word.starts_with(char::is_alphabetic));
    let named: Vec<Action> = moves
        .iter()
        .map(|word| word.parse())
        .collect::<Result<_, _>>()?;
    let (count, zero) = read_count(&numbers.concat())?;
    let (at_or_above, below) = match subject {
        ChartEntry::Insurance => (Move::Insure, Move::Decline),
        ChartEntry::Hand(row, up) => {
            let (high, low) = moves_for(row, up, &named, line)?;
            (Move::Play(high), Move::Play(low))
        }
    };
    Ok(Index {
        subject,
        count,
        at_or_above,
        below,
        zero,
    })
}

/// Reads a row of the table that `upcard indices --csv` writes.
pub fn index_from_cells(
    [hand, up, count, at_or_above, below]: [&str; 5],
) -> Result<Index, SettingError> {
    let (index, sign) = read_count(count)?;
    Index::try_from(RawIndex {
        hand: hand.into(),
        up: up.into(),
        index,
        at_or_above: at_or_above.to_lowercase(),
        below: below.to_lowercase(),
        sign,
    })
}

/// Reads a total such as `16` or `soft18`, or two cards such as `A,7` or `TT`.
fn read_row(text: &str) -> Result<Row, SettingError> {
    let named = Row::all().find(|row| {
        let key = row.key().to_lowercase();
        key == text || key.strip_prefix("hard") == Some(text)
    });
    let cards = text.parse::<TypedCards>().ok();
    let from_cards = cards.and_then(|cards| row_of(cards.ranks().collect()));

    named.or(from_cards).ok_or_else(|| {
        let allowed = "a total such as 16 or soft 18, or two cards such as A,7 or 10,10";
        SettingError::new("the hand", allowed, text)
    })
}

fn row_of(cards: CardCounts) -> Option<Row> {
    if cards.len() != 2 || !cards.total().can_draw() {
        return None;
    }
    Some(
        cards
            .pair()
            .map_or(Row::from_total(cards.total()), Row::Pair),
    )
}

/// Reads `+3`, `3+` or `-1` as the count from which the move for high counts is made. `-1-` says that the
/// other move is made at -1 and below.
fn read_count(text: &str) -> Result<(i8, Option<ZeroIndex>), SettingError> {
    let plain = text.trim().replace(['−', '–'], "-");
    if let Ok(zero) = plain.parse() {
        return Ok((0, Some(zero)));
    }

    let count = match plain.strip_suffix('-') {
        Some(highest) => highest
            .parse::<i8>()
            .ok()
            .and_then(|highest| highest.checked_add(1)),
        None => plain.trim_end_matches('+').parse().ok(),
    };
    let allowed = "one whole number such as +3 or -1, or 0+ or 0-";
    match count {
        Some(count) => Ok((count, None)),
        None => Err(SettingError::new("the count", allowed, text)),
    }
}

/// The moves at high and at low counts. A book names at most one of them, and leaves the rest to custom.
fn moves_for(
    row: Row,
    up: Value,
    named: &[Action],
    line: &str,
) -> Result<(Action, Action), SettingError> {
    let (usual_high, usual_low) = customary_moves(row, up);
    let without_extra_bet = hit_or_stand(row, up);

    match *named {
        [] => Ok((usual_high, usual_low)),
        [action] if action == usual_high || action == usual_low => Ok((usual_high, usual_low)),
        [Action::Surrender] if usual_high == Action::Split => {
            Ok((Action::Surrender, Action::Split))
        }
        [Action::Hit | Action::Stand] => Ok((Action::Stand, Action::Hit)),
        [action] if action != Action::Split || row.is_pair() => Ok((action, without_extra_bet)),
        _ => {
            let allowed = Action::all().filter(|&action| action != Action::Split || row.is_pair());
            let words: Vec<&str> = allowed.map(Action::word).collect();
            let allowed = format!("just one of {}", crate::text::or_list(&words));
            Err(SettingError::new("the move", allowed, line))
        }
    }
}

fn customary_moves(row: Row, up: Value) -> (Action, Action) {
    let faces_weak_card = (2..=6).contains(&up.points());
    match row {
        Row::Pair(card) if card.points() != 5 => (Action::Split, hit_or_stand(row, up)),
        Row::Pair(_) | Row::Hard(..=11) => (Action::Double, Action::Hit),
        Row::Soft(_) if faces_weak_card => (Action::Double, hit_or_stand(row, up)),
        Row::Hard(_) | Row::Soft(_) => (Action::Stand, Action::Hit),
    }
}

/// How a hand is played if it neither doubles, splits nor surrenders.
fn hit_or_stand(row: Row, up: Value) -> Action {
    let faces_weak_card = (2..=6).contains(&up.points());
    match row.total_row() {
        Row::Hard(17..) | Row::Soft(18..) => Action::Stand,
        Row::Hard(13..) if faces_weak_card => Action::Stand,
        _ => Action::Hit,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(line: &str) -> String {
        match index_from_line(line) {
            Ok(index) => format!("{}: {}", index.subject, index.describe()),
            Err(error) => error.to_string(),
        }
    }

    #[test]
    fn lines_are_read_as_books_print_them() {
        for (line, meaning) in [
            ("16 v 10: 0+", "hard 16 v 10: stand from 0+, else hit"),
            ("12 vs. 4  0-", "hard 12 v 4: stand from 0, else hit"),
            ("13 v 2: hit −1-", "hard 13 v 2: stand from +0, else hit"),
            ("13 V 3: -2", "hard 13 v 3: stand from -2, else hit"),
            ("10 v 10: 4+", "hard 10 v 10: double from +4, else hit"),
            ("10,10 v 5: +5", "10,10 v 5: split from +5, else stand"),
            ("A,8 v 6: +1", "soft 19 v 6: double from +1, else stand"),
            ("soft 18 v A: 1", "soft 18 v A: stand from +1, else hit"),
            (
                "15 v T (surrender): 0",
                "hard 15 v 10: surrender from +0, else hit",
            ),
            (
                "88 v 10: +1 surrender",
                "8,8 v 10: surrender from +1, else split",
            ),
            ("Insurance: +3", "insurance: insure from +3, else decline"),
        ] {
            assert_eq!(read(line), meaning);
        }
    }

    #[test]
    fn a_bad_line_says_what_to_write() {
        assert!(read("16 10 0").contains("such as '16 v 10: 0+'"));
        assert!(read("26,3 v 10: 0").contains("such as 16 or soft 18"));
        assert!(read("16 v 10: 1.5").contains("one whole number"));
        assert!(read("16 v 10: split 0").contains("just one of"));
    }

    #[test]
    fn an_index_of_zero_goes_by_the_sign_of_the_count() {
        let stands = |line, sign| {
            index_from_line(line).unwrap().for_sign(sign).play(0) == Move::Play(Action::Stand)
        };
        assert_eq!(
            [-1, 0, 1].map(|sign| stands("16 v 10: 0+", sign)),
            [false, false, true]
        );
        assert_eq!(
            [-1, 0, 1].map(|sign| stands("12 v 4: 0-", sign)),
            [false, true, true]
        );
    }
}
