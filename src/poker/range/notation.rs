//! Reads ranges in the notations of PokerStove, PioSOLVER and Flopzilla, as loosely as people type them.

use super::Range;
use crate::cards::{Rank, TypedCards};
use crate::poker::{HandClass, HoleCards};
use crate::text::excerpt;

/// Every deal by name, with a long weight, takes half of this.
const MOST_BYTES: usize = 64 << 10;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BadRange {
    #[error("term {place}, '{term}', {fault}")]
    Term { place: usize, term: String, fault: Fault },
    #[error("the range is over the limit of {} KiB: shorten it", MOST_BYTES >> 10)]
    TooLong,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("is not a hand: write it like 77+, ATs+, KQo, 99-22, AcQc or random")]
    Unknown,
    #[error("is not a run of like hands: write it like 99-22, AQs-A8s or 98s-65s")]
    Run,
    #[error("has a bad weight: write it like AKs:0.5 or AKs:50%")]
    Weight,
    #[error("is a misplaced weight: write it like [50]JTs,KJo[/50]")]
    Bracket,
}

impl Range {
    /// The range, and a note on each term that other tools may read differently. Of two weights for a deal, the last counts.
    pub fn read(text: &str) -> Result<(Self, Vec<String>), BadRange> {
        if text.len() > MOST_BYTES {
            return Err(BadRange::TooLong);
        }
        let terms = terms(text);
        let refuse = |place: usize, fault| BadRange::Term { place: place + 1, term: excerpt(&terms[place]), fault };
        let (mut range, mut notes) = (Self::default(), Vec::new());
        let mut bracket: Option<(usize, f64)> = None;
        for (place, term) in terms.iter().enumerate() {
            if let Some(inner) = term.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
                bracket = match (bracket, inner.strip_prefix('/')) {
                    (None, None) => Some((
                        place,
                        share(inner.trim_end_matches('%'), 100.0).map_err(|_| refuse(place, Fault::Bracket))?,
                    )),
                    (Some((_, weight)), Some(end))
                        if end.is_empty() || share(end.trim_end_matches('%'), 100.0) == Ok(weight) =>
                    {
                        None
                    }
                    _ => return Err(refuse(place, Fault::Bracket)),
                };
                continue;
            }
            let (hands, weight) = weighted_term(term, &mut notes).map_err(|fault| refuse(place, fault))?;
            for hand in hands {
                range.0[hand.index()] = weight * bracket.map_or(1.0, |(_, weight)| weight);
            }
        }
        bracket.map_or(Ok((range, notes)), |(place, _)| Err(refuse(place, Fault::Bracket)))
    }
}

/// Splits at commas and spaces, except for spaces that fall inside a term.
fn terms(text: &str) -> Vec<String> {
    let text = text.replace(['–', '—', '−'], "-").replace('[', ",[").replace(']', "],");
    let is_one_card = |word: &str| word.parse::<TypedCards>().is_ok_and(|cards| cards.0.len() == 1);
    let mut terms: Vec<String> = Vec::new();
    for piece in text.split([',', ';', '\n']) {
        let first = terms.len();
        for word in piece.split_whitespace() {
            let continues = |last: &&mut String| {
                last.ends_with(['-', ':'])
                    || last.starts_with('[')
                    || is_one_card(last)
                    || word.starts_with(['-', ':', '+', '%'])
                    || matches!(word, "s" | "o")
            };
            match terms[first..].last_mut().filter(continues) {
                Some(last) => last.push_str(word),
                None => terms.push(word.to_owned()),
            }
        }
    }
    terms
}

fn share(text: &str, whole: f64) -> Result<f64, Fault> {
    text.parse::<f64>()
        .ok()
        .map(|number| number / whole + 0.0)
        .filter(|share| (0.0..=1.0).contains(share))
        .ok_or(Fault::Weight)
}

fn weighted_term(term: &str, notes: &mut Vec<String>) -> Result<(Vec<HoleCards>, f64), Fault> {
    let (hands, weight) = term.split_once(':').unwrap_or((term, "1"));
    let weight = weight.strip_suffix('%').map_or_else(|| share(weight, 1.0), |percent| share(percent, 100.0))?;
    let hands = hands.to_ascii_lowercase();
    let patterns = if matches!(hands.as_str(), "random" | "any" | "any2" | "all" | "100%") {
        return Ok((HoleCards::all().collect(), weight));
    } else if let Some(lowest) = hands.strip_suffix('+') {
        let lowest = Pattern::read(lowest)?;
        let note = format!(
            "{} is that hand alone, as + only raises the lower card; for a run, write it like 98s-65s",
            excerpt(term)
        );
        if lowest.gap() == 1 && lowest.high != Rank::ACE && !notes.contains(&note) {
            notes.push(note);
        }
        lowest.and_better()
    } else if let Some((from, to)) = hands.split_once('-') {
        Pattern::read(from)?.run_to(Pattern::read(to).map_err(|_| Fault::Run)?)?
    } else if let Ok(hand) = hands.parse::<HoleCards>() {
        return Ok((vec![hand], weight));
    } else {
        vec![Pattern::read(&hands)?]
    };
    Ok((patterns.into_iter().flat_map(Pattern::deals).collect(), weight))
}

/// Two ranks, and perhaps whether they are suited.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Pattern {
    high: Rank,
    low: Rank,
    suited: Option<bool>,
}

impl Pattern {
    fn read(text: &str) -> Result<Self, Fault> {
        let (ranks, suited) =
            text.strip_suffix(['s', 'o']).map_or((text, None), |ranks| (ranks, Some(text.ends_with('s'))));
        let cards = ranks.parse::<TypedCards>().ok().filter(|_| ranks.chars().all(|sign| sign.is_ascii_alphanumeric()));
        match cards.as_ref().map(|cards| cards.0.as_slice()) {
            Some(&[(a, None), (b, None)]) if a != b => Ok(Self { high: a.max(b), low: a.min(b), suited }),
            Some(&[(rank, None), (_, None)]) if suited != Some(true) => {
                Ok(Self { high: rank, low: rank, suited: None })
            }
            _ => Err(Fault::Unknown),
        }
    }

    const fn gap(self) -> usize {
        self.high.index() - self.low.index()
    }

    /// Every pattern with the same suits.
    fn alike(self) -> impl Iterator<Item = Self> {
        Rank::all().flat_map(move |high| {
            Rank::all().filter(move |&low| low <= high).map(move |low| Self { high, low, ..self })
        })
    }

    fn and_better(self) -> Vec<Self> {
        let is_kin =
            |other: &Self| if self.gap() == 0 { other.gap() == 0 } else { other.high == self.high && other.gap() > 0 };
        self.alike().filter(|other| is_kin(other) && other.low >= self.low).collect()
    }

    /// A run keeps either the higher card or the gap. One end may leave the suits to the other.
    fn run_to(self, end: Self) -> Result<Vec<Self>, Fault> {
        let keeps_gap = self.gap() == end.gap();
        let keeps_high = self.high == end.high && self.gap() > 0 && end.gap() > 0;
        if !(keeps_gap || keeps_high) || self.suited.zip(end.suited).is_some_and(|(a, b)| a != b) {
            return Err(Fault::Run);
        }
        let lows = self.low.min(end.low)..=self.low.max(end.low);
        let is_kin = |other: &Self| if keeps_gap { other.gap() == self.gap() } else { other.high == self.high };
        Ok(Self { suited: self.suited.or(end.suited), ..self }
            .alike()
            .filter(|other| is_kin(other) && lows.contains(&other.low))
            .collect())
    }

    fn deals(self) -> impl Iterator<Item = HoleCards> {
        let suits = [true, false].into_iter().filter(move |&suited| self.suited.is_none_or(|wanted| wanted == suited));
        suits.flat_map(move |suited| HandClass::new(self.high, self.low, suited).deals())
    }
}
