//! The three layouts of a file of playing indices: RON, upcard's own CSV, and a list as books print them.

use std::collections::HashMap;

use super::text_file::parse_ron;
use crate::blackjack::counting::{Index, index_from_cells, index_from_line};

const CSV_COLUMNS: [&str; 5] = ["hand", "up", "index", "at_or_above", "below"];

/// An index, with the number of its line, or in RON of its entry.
type NumberedIndex = (u64, Index);

/// Reads any of the layouts. An error names the line.
pub fn parse_indices(text: &str) -> Result<Vec<Index>, String> {
    let Some((_, first_line)) = content_lines(text).next() else {
        return Err("it holds no indices: write one on each line, such as '16 v 10: 0+'".into());
    };
    if first_line.starts_with(['[', '(', '/']) {
        let indices: Vec<Index> = parse_ron(text)?;
        without_repeats((1..).zip(indices).collect(), "entries")
    } else if first_line.to_lowercase().contains("at_or_above") {
        without_repeats(parse_csv(text, first_line)?, "lines")
    } else {
        without_repeats(parse_list(text)?, "lines")
    }
}

/// Fails if two indices decide the same play, since a player can follow only one of them. `places`
/// says what their numbers count.
fn without_repeats(numbered: Vec<NumberedIndex>, places: &str) -> Result<Vec<Index>, String> {
    let mut first_numbers = HashMap::new();
    let mut indices = Vec::new();
    for (number, index) in numbered {
        let play = (index.subject, index.question());
        if let Some(first) = first_numbers.insert(play, number) {
            return Err(format!(
                "{places} {first} and {number} give an index for the same play of {}: keep one of them",
                index.subject
            ));
        }
        indices.push(index);
    }
    Ok(indices)
}

fn parse_list(text: &str) -> Result<Vec<NumberedIndex>, String> {
    let mut indices = Vec::new();
    for (number, line) in content_lines(text) {
        let index = index_from_line(line).map_err(|error| format!("line {number}: {error}"))?;
        indices.push((number, index));
    }
    Ok(indices)
}

/// Whether any line is an index as a book prints it.
pub fn has_listed_index(text: &str) -> bool {
    content_lines(text).any(|(_, line)| index_from_line(line).is_ok())
}

/// Each line that holds more than a `#` comment, with its number.
fn content_lines(text: &str) -> impl Iterator<Item = (u64, &str)> {
    let contents = text.lines().map(|line| {
        let before_comment = line.split('#').next().unwrap_or_default();
        before_comment.trim()
    });
    (1..).zip(contents).filter(|(_, line)| !line.is_empty())
}

fn parse_csv(text: &str, header: &str) -> Result<Vec<NumberedIndex>, String> {
    // A spreadsheet may have saved it with semicolons or tabs.
    let delimiter = header.bytes().find(|byte| b",;\t".contains(byte));
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter.unwrap_or(b','))
        .comment(Some(b'#'))
        .flexible(true)
        .trim(csv::Trim::All)
        .from_reader(text.as_bytes());

    let names = reader.headers().map_err(|error| error.to_string())?;
    let mut columns = [0; CSV_COLUMNS.len()];
    for (column, wanted) in columns.iter_mut().zip(CSV_COLUMNS) {
        let found = names
            .iter()
            .position(|name| name.eq_ignore_ascii_case(wanted));
        *column = found.ok_or(format!("its first line names no column '{wanted}': add it"))?;
    }

    let mut indices = Vec::new();
    for record in reader.records() {
        let record = record.map_err(|error| error.to_string())?;
        if record.iter().all(str::is_empty) {
            continue;
        }
        let number = record.position().map_or(0, csv::Position::line);
        let cells = columns.map(|column| record.get(column).unwrap_or_default());
        let index = index_from_cells(cells).map_err(|error| format!("line {number}: {error}"))?;
        indices.push((number, index));
    }
    Ok(indices)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_layout_gives_the_same_indices() {
        let list =
            parse_indices("# Mine\ninsurance: +3\n\n16 v 10: 0+  # the commonest\n").unwrap();
        assert_eq!(list.len(), 2);
        assert_eq!(
            parse_indices(&ron::to_string(&list).unwrap()).unwrap(),
            list
        );

        let csv = "hand,up,index,at_or_above,below,worth\ninsurance,A,3,insure,decline,1\nhard16,T,0+,stand,hit,1\n";
        assert_eq!(parse_indices(csv).unwrap(), list);
        assert_eq!(
            parse_indices(&(csv.replace(',', ";") + ";;;;;")).unwrap(),
            list
        );

        let cached: Vec<Index> =
            postcard::from_bytes(&postcard::to_stdvec(&list).unwrap()).unwrap();
        assert_eq!(cached, list);
    }

    #[test]
    fn two_indices_for_one_play_are_refused_with_both_lines() {
        let list = "16 v 10: 0+\n16 v 10: surrender -3\n";
        assert_eq!(parse_indices(list).unwrap().len(), 2);

        let error = parse_indices(&format!("{list}\n16 v T: +1")).unwrap_err();
        assert!(error.starts_with("lines 1 and 4 give"), "{error}");
    }

    #[test]
    fn an_error_names_the_line() {
        let list = parse_indices("insurance: 3\n\n16 v 11: 0").unwrap_err();
        assert!(list.starts_with("line 3: the card must be"), "{list}");

        let csv =
            parse_indices("hand,up,index,at_or_above,below\nhard16,T,x,stand,hit").unwrap_err();
        assert!(csv.starts_with("line 2: the count must be"), "{csv}");
    }
}
