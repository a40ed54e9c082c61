//! A percentage of the best hands: `15%`, `top 15%` or `5%-10%`.

use std::ops::Range;
use std::sync::LazyLock;

use super::diagnostics::{Note, TermError};
use crate::poker::equity::EQUITIES;
use crate::poker::{HandClass, HoleCards};
use crate::sorting::SharedSort;
use crate::text::excerpt;

/// The classes from the best down, by equity against a random hand.
static RANKING: LazyLock<Vec<RankedClass>> = LazyLock::new(rank_classes);

struct RankedClass {
    class: HandClass,
    /// The fraction of all combos that rank above the middle of this class.
    midpoint: f64,
}

fn rank_classes() -> Vec<RankedClass> {
    let mut by_equity: Vec<(HandClass, f64)> = HandClass::all()
        .map(|class| (class, equity_against_random(class)))
        .collect();
    by_equity.order_by(|(_, a), (_, b)| b.total_cmp(a));

    let mut ranking = Vec::with_capacity(by_equity.len());
    let mut cumulative_share = 0.0;
    for (class, _) in by_equity {
        cumulative_share += class.probability();
        let midpoint = cumulative_share - class.probability() / 2.0;
        ranking.push(RankedClass { class, midpoint });
    }
    ranking
}

fn equity_against_random(class: HandClass) -> f64 {
    let (combos, pots) = EQUITIES.against_range(class, &[1.0; HandClass::COUNT]);
    pots / combos
}

/// The combos of the whole classes that come nearest to the percentage that `term` asks for.
pub fn combos(term: &str, notes: &mut Vec<Note>) -> Result<Vec<HoleCards>, TermError> {
    let bounds = parse_bounds(&term.to_ascii_lowercase()).ok_or(TermError::InvalidPercentage)?;
    let combos: Vec<HoleCards> = RANKING
        .iter()
        .filter(|ranked| bounds.contains(&ranked.midpoint))
        .flat_map(|ranked| ranked.class.combos())
        .collect();

    let share = combos.len() as f64 / f64::from(HoleCards::COUNT);
    if share < 1.0 {
        notes.push(Note::TopPercentage {
            term: excerpt(term),
            share,
        });
    }
    Ok(combos)
}

/// The part of the ranking that a lower-case term names, in fractions of all combos.
fn parse_bounds(term: &str) -> Option<Range<f64>> {
    // In ProPokerTools, `6h` selects the six-handed ranking. There is only one ranking here, and
    // the note says which.
    let term = term.trim_start_matches("top").replace("%6h", "%");
    let numbers = term.strip_suffix('%')?;
    let (from, to) = numbers.split_once('-').unwrap_or(("0", numbers));
    let from = parse_percentage(from.trim_end_matches('%'))?;
    let to = parse_percentage(to)?;

    let low = from.min(to);
    let high = from.max(to);
    // ProPokerTools counts from 1: its manual gives `1%-100%` as all hands.
    let start = if low == 1.0 { 0.0 } else { low };
    Some(start / 100.0..high / 100.0)
}

fn parse_percentage(text: &str) -> Option<f64> {
    text.trim()
        .parse()
        .ok()
        .filter(|number| (0.0..=100.0).contains(number))
}
