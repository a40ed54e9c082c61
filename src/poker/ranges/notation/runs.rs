//! A single pattern, or a run of similar ones: `77+`, `TT-`, `AQs-A8s`, `98s-65s`, `Kx+`.

use super::diagnostics::{Note, TermError};
use super::pattern::{Pattern, Ranks};
use crate::cards::Rank;
use crate::poker::HoleCards;
use crate::text::excerpt;

/// The combos that a term names. Some may appear twice.
pub fn combos(term: &str, notes: &mut Vec<Note>) -> Result<Vec<HoleCards>, TermError> {
    let text = term.to_ascii_lowercase();

    let patterns = if let Some(lowest) = text.strip_suffix('+') {
        let lowest = Pattern::parse(lowest)?;
        if let Some(note) = note_on_plus(lowest, term) {
            notes.push(note);
        }
        run_up_from(lowest)
    } else if let Some(highest) = text.strip_suffix('-') {
        let highest = Pattern::parse(highest)?;
        notes.push(Note::TrailingMinus);
        run_down_from(highest)
    } else if let Some((from, to)) = text.split_once('-')
        // With square brackets, as in `[A-J]9`, the dash belongs to a list of ranks.
        && !text.contains('[')
    {
        parse_run(from, to)?
    } else if let Ok(combo) = text.parse::<HoleCards>() {
        return Ok(vec![combo]);
    } else {
        let pattern = Pattern::parse(&text)?;
        if let Some(note) = note_on_pattern(pattern, term) {
            notes.push(note);
        }
        vec![pattern]
    };

    let combos: Vec<HoleCards> = patterns.into_iter().flat_map(Pattern::combos).collect();
    if combos.is_empty() {
        return Err(TermError::NoHand);
    }
    Ok(combos)
}

fn run_up_from(lowest: Pattern) -> Vec<Pattern> {
    series(lowest)
        .into_iter()
        .skip_while(|&pattern| pattern != lowest)
        .collect()
}

fn run_down_from(highest: Pattern) -> Vec<Pattern> {
    series(highest)
        .into_iter()
        .rev()
        .skip_while(|&pattern| pattern != highest)
        .collect()
}

/// Reads the two ends of a run such as `AQs-A8s`, and returns its patterns.
fn parse_run(from_text: &str, to_text: &str) -> Result<Vec<Pattern>, TermError> {
    let from = Pattern::parse(from_text)?;
    let to = match Pattern::parse(to_text) {
        Ok(to) => to,
        Err(_) => {
            // The second end may leave out the higher card, as in `A5-2s`.
            let completed: String = from_text.chars().take(1).chain(to_text.chars()).collect();
            Pattern::parse(&completed).map_err(|_| TermError::InvalidRun)?
        }
    };
    run_between(from, to).ok_or(TermError::InvalidRun)
}

/// The patterns from one end to the other. Returns `None` unless the ends have the same gap
/// between their ranks, or are in the same [`series`].
fn run_between(mut from: Pattern, mut to: Pattern) -> Option<Vec<Pattern>> {
    // It is enough for one end to say whether the hands are suited.
    from.suited = from.suited.or(to.suited);
    to.suited = to.suited.or(from.suited);

    slice_between(&with_same_gap(from), from, to).or_else(|| slice_between(&series(from), from, to))
}

/// The part of `patterns` between two ends, in either order, or `None` if an end is missing.
fn slice_between(patterns: &[Pattern], from: Pattern, to: Pattern) -> Option<Vec<Pattern>> {
    let from = patterns.iter().position(|&pattern| pattern == from)?;
    let to = patterns.iter().position(|&pattern| pattern == to)?;
    Some(patterns[from.min(to)..=from.max(to)].to_vec())
}

/// The patterns that `+` and `-` move through, from the lowest up. For a pair they are the pairs,
/// for `K9` they are `K2` to `KQ`, and for `Kx` they are `2x` to `Ax`.
fn series(pattern: Pattern) -> Vec<Pattern> {
    let [Ranks::One(high), second] = pattern.ranks else {
        return Vec::new();
    };

    match second {
        Ranks::One(low) if low == high => Rank::all()
            .map(|rank| pattern.with_ranks(rank, rank))
            .collect(),
        Ranks::One(_) => Rank::all()
            .filter(|&low| low < high)
            .map(|low| pattern.with_ranks(high, low))
            .collect(),
        Ranks::Lower | Ranks::Among(_) => Rank::all()
            .map(|rank| Pattern {
                ranks: [Ranks::One(rank), second],
                ..pattern
            })
            .collect(),
    }
}

/// The patterns with the same gap between their ranks, from the lowest up.
fn with_same_gap(pattern: Pattern) -> Vec<Pattern> {
    let [Ranks::One(high), Ranks::One(low)] = pattern.ranks else {
        return Vec::new();
    };

    let gap = high.index() - low.index();
    let high_ranks = Rank::all().skip(gap);
    high_ranks
        .zip(Rank::all())
        .map(|(high, low)| pattern.with_ranks(high, low))
        .collect()
}

/// A note for a `+` that the writer may have meant to raise both cards.
fn note_on_plus(lowest: Pattern, term: &str) -> Option<Note> {
    let [Ranks::One(high), Ranks::One(low)] = lowest.ranks else {
        return None;
    };

    let gap = high.index() - low.index();
    if gap == 0 || high == Rank::ACE {
        None
    } else if gap == 1 {
        Some(Note::PlusOnConnector(excerpt(term)))
    } else if has_suit_variable(term) {
        Some(Note::PlusKeepsHighCard)
    } else {
        None
    }
}

/// A note for an ambiguous `x`, or for a suit that is given for only one card.
fn note_on_pattern(pattern: Pattern, term: &str) -> Option<Note> {
    let [first_suit, second_suit] = pattern.suits;
    let has_one_suit = first_suit.is_some() != second_suit.is_some();

    match pattern.ranks {
        // `Axs` is the same whether `x` is any card or only a lower one.
        [Ranks::One(Rank::ACE), Ranks::Lower] if pattern.suited == Some(true) => None,
        [_, Ranks::Lower] => Some(Note::LowerCard),
        _ if has_one_suit && has_suit_variable(term) => Some(Note::OtherSuit),
        [Ranks::One(_), Ranks::One(_)] if has_one_suit => Some(Note::OneSuitGiven(excerpt(term))),
        _ => None,
    }
}

fn has_suit_variable(term: &str) -> bool {
    term.contains(|character: char| matches!(character.to_ascii_lowercase(), 'w'..='z'))
}
