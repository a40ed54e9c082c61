//! The best so many percent of the hands: `15%`, `top 15%`, `5%-10%`.

use std::sync::LazyLock;

use super::fault::{Fault, Note};
use crate::poker::equity::EQUITIES;
use crate::poker::{HandClass, HoleCards};
use crate::text::excerpt;

/// The classes from the best against a random hand down, each with the share of all deals above its middle.
static ORDER: LazyLock<Vec<(HandClass, f64)>> = LazyLock::new(|| {
    let with_equity = |class| {
        let (deals, pots) = EQUITIES.totals(class, &[1.0; HandClass::COUNT]);
        (class, pots / deals)
    };
    let mut classes: Vec<(HandClass, f64)> = HandClass::all().map(with_equity).collect();
    classes.sort_by(|a, b| b.1.total_cmp(&a.1));
    let placed = |above: &mut f64, (class, _): (HandClass, f64)| {
        *above += class.share();
        Some((class, *above - class.share() / 2.0))
    };
    classes.into_iter().scan(0.0, placed).collect()
});

/// The whole classes that come nearest to the share asked for.
pub fn hands(term: &str, notes: &mut Vec<Note>) -> Result<Vec<HoleCards>, Fault> {
    let [from, to] = bounds(&term.to_ascii_lowercase()).ok_or(Fault::Share)?;
    let classes = ORDER
        .iter()
        .filter(|(_, middle)| (from..to).contains(middle));
    let hands: Vec<HoleCards> = classes.flat_map(|(class, _)| class.deals()).collect();
    let share = hands.len() as f64 / f64::from(HoleCards::COMBINATIONS);
    notes.extend((share < 1.0).then(|| Note::Top {
        term: excerpt(term),
        share,
    }));
    Ok(hands)
}

fn bounds(term: &str) -> Option<[f64; 2]> {
    // ProPokerTools asks for its six-handed order with `6h`. There is one order here, and the note names it.
    let term = term.trim_start_matches("top").replace("%6h", "%");
    let percents = term.strip_suffix('%')?;
    let (from, to) = percents.split_once('-').unwrap_or(("0", percents));
    let percent = |text: &str| {
        text.trim()
            .parse::<f64>()
            .ok()
            .filter(|percent| (0.0..=100.0).contains(percent))
    };
    let (from, to) = (percent(from.trim_end_matches('%'))?, percent(to)?);
    // It also counts from 1: its manual gives `1%-100%` as all hands.
    let start = if from.min(to) == 1.0 {
        0.0
    } else {
        from.min(to)
    };
    Some([start / 100.0, from.max(to) / 100.0])
}
