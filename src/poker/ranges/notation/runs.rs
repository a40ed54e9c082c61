//! A pattern, or a run of like ones: `77+`, `TT-`, `AQs-A8s`, `98s-65s`, `Kx+`.

use super::fault::{Fault, Note};
use super::pattern::{Pattern, Ranks, Suits};
use crate::cards::Rank;
use crate::poker::HoleCards;
use crate::text::excerpt;

/// The deals that a term names, some of them perhaps twice.
pub fn hands(term: &str, notes: &mut Vec<Note>) -> Result<Vec<HoleCards>, Fault> {
    let text = term.to_ascii_lowercase();
    let patterns = if let Some(lowest) = text.strip_suffix('+') {
        let lowest = Pattern::read(lowest)?;
        notes.extend(note_on_plus(lowest, term));
        ladder(lowest)
            .into_iter()
            .skip_while(|&rung| rung != lowest)
            .collect()
    } else if let Some(highest) = text.strip_suffix('-') {
        let highest = Pattern::read(highest)?;
        notes.push(Note::Minus);
        ladder(highest)
            .into_iter()
            .rev()
            .skip_while(|&rung| rung != highest)
            .collect()
    } else if let Some((from, to)) = text.split_once('-').filter(|_| !text.contains('[')) {
        // The second end may leave out the higher card: `A5-2s`.
        let shortened =
            |_| Pattern::read(&from.chars().take(1).chain(to.chars()).collect::<String>());
        run(
            Pattern::read(from)?,
            Pattern::read(to)
                .or_else(shortened)
                .map_err(|_| Fault::Run)?,
        )?
    } else if let Ok(hand) = text.parse() {
        return Ok(vec![hand]);
    } else {
        let pattern = Pattern::read(&text)?;
        notes.extend(note_on_pattern(pattern, term));
        vec![pattern]
    };
    let hands: Vec<HoleCards> = patterns.into_iter().flat_map(Pattern::deals).collect();
    if hands.is_empty() {
        Err(Fault::NoHand)
    } else {
        Ok(hands)
    }
}

/// The patterns that `+` and `-` move through, from the lowest up.
fn ladder(pattern: Pattern) -> Vec<Pattern> {
    let rung = |rank| match pattern.ranks {
        [Ranks::One(high), Ranks::One(low)] if high == low => Some([Ranks::One(rank); 2]),
        [Ranks::One(high), Ranks::One(_)] => {
            (rank < high).then_some([Ranks::One(high), Ranks::One(rank)])
        }
        [Ranks::One(_), other] => Some([Ranks::One(rank), other]),
        _ => None,
    };
    Rank::all()
        .filter_map(rung)
        .map(|ranks| Pattern { ranks, ..pattern })
        .collect()
}

/// The patterns with the same gap between their ranks, from the lowest up.
fn diagonal(pattern: Pattern) -> Vec<Pattern> {
    let [Ranks::One(high), Ranks::One(low)] = pattern.ranks else {
        return Vec::new();
    };
    let ranks = Rank::all()
        .skip(high.index() - low.index())
        .zip(Rank::all());
    ranks
        .map(|(high, low)| Pattern {
            ranks: [Ranks::One(high), Ranks::One(low)],
            ..pattern
        })
        .collect()
}

/// The patterns from one end to the other, which keep either the higher card or the gap.
fn run(from: Pattern, to: Pattern) -> Result<Vec<Pattern>, Fault> {
    // One end may leave it to the other to say whether they are suited.
    let suits = |own: Suits, other: Suits| Suits {
        suited: own.suited.or(other.suited),
        ..own
    };
    let ends = [(from, to), (to, from)].map(|(own, other)| Pattern {
        suits: suits(own.suits, other.suits),
        ..own
    });
    let between = |line: Vec<Pattern>| {
        let [a, b] = ends.map(|end| line.iter().position(|&pattern| pattern == end));
        Some(line[a?.min(b?)..=a?.max(b?)].to_vec())
    };
    between(diagonal(ends[0]))
        .or_else(|| between(ladder(ends[0])))
        .ok_or(Fault::Run)
}

fn note_on_plus(lowest: Pattern, term: &str) -> Option<Note> {
    let [Ranks::One(high), Ranks::One(low)] = lowest.ranks else {
        return None;
    };
    match high.index() - low.index() {
        gap if gap == 0 || high == Rank::ACE => None,
        1 => Some(Note::PlusAlone(excerpt(term))),
        _ => has_suit_letter(term).then_some(Note::PlusKeepsHigh),
    }
}

fn note_on_pattern(pattern: Pattern, term: &str) -> Option<Note> {
    let has_one_suit = pattern.suits.named.iter().flatten().count() == 1;
    match pattern.ranks {
        [Ranks::One(Rank::ACE), Ranks::Lower] if pattern.suits.suited == Some(true) => None,
        [_, Ranks::Lower] => Some(Note::LowerCard),
        _ if has_one_suit && has_suit_letter(term) => Some(Note::OtherSuit),
        [Ranks::One(_), Ranks::One(_)] if has_one_suit => Some(Note::SuitOfOne(excerpt(term))),
        _ => None,
    }
}

fn has_suit_letter(term: &str) -> bool {
    term.contains(|sign: char| matches!(sign.to_ascii_lowercase(), 'w'..='z'))
}
