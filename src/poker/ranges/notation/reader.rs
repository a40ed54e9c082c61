//! Joins terms into a range: lists, weights, groups in brackets, and what `:` keeps and `!` takes out.

use std::collections::HashSet;

use super::fault::{Fault, MOST_BYTES, Note};
use super::{BadRange, runs, terms, top, weight};
use crate::poker::{HoleCards, Range};
use crate::text::{excerpt, joined};

/// How far brackets may nest, which keeps the stack small.
const DEEPEST: usize = 8;

/// The deals that some terms name. Unlike a range, it tells a weight of 0 from no mention.
type Weighted = Vec<(HoleCards, f64)>;

impl Range {
    /// Reads a range, with a note on whatever other tools may read differently.
    pub fn read(text: &str) -> Result<(Self, Vec<String>), BadRange> {
        if text.len() > MOST_BYTES {
            return Err(BadRange::TooLong);
        }
        let mut reader = Reader::default();
        let range = reader.range(&terms::split(text))?;
        let mut said = HashSet::new();
        Ok((
            range,
            reader
                .notes
                .iter()
                .map(Note::to_string)
                .filter(|note| said.insert(note.clone()))
                .collect(),
        ))
    }

    /// Reads a file that holds one range, which may run over several lines and have `#` comments.
    pub fn read_file_text(text: &str) -> Result<(Self, Vec<String>), BadRange> {
        Self::read(&joined(text.lines().map(terms::without_comment), "\n"))
    }
}

#[derive(Default)]
struct Reader {
    notes: Vec<Note>,
    depth: usize,
}

impl Reader {
    /// Reads the terms of a whole range, which may open with a tag and a label.
    fn range(&mut self, terms: &[String]) -> Result<Range, BadRange> {
        let tags = usize::from(
            terms
                .first()
                .is_some_and(|term| terms::is_solvers_tag(term)),
        );
        let label = label(&terms[tags..]);
        let start = tags + usize::from(label.is_some());
        let hands = match &terms[start..] {
            // Beside other terms it could only be a slip.
            [only] if only == "XX" => Ok(self.every_hand(only)),
            listed => self.list(listed),
        };
        let range: Range =
            hands
                .map(Range::from_iter)
                .map_err(|(place, fault)| BadRange::Term {
                    place: start + place + 1,
                    term: excerpt(&terms[start + place]),
                    fault,
                })?;
        if let Some(label) = label {
            let share = range.combinations() / f64::from(HoleCards::COMBINATIONS);
            self.notes.insert(
                0,
                Note::Label {
                    label: excerpt(label),
                    share,
                },
            );
        }
        Ok(range)
    }

    /// Reads terms in turn, so that a deal's last weight counts. A fault comes with its term's place.
    fn list(&mut self, terms: &[String]) -> Result<Weighted, (usize, Fault)> {
        let mut weights = vec![None; HoleCards::COMBINATIONS.into()];
        let mut bracket: Option<(usize, f64)> = None;
        for (place, term) in terms.iter().enumerate() {
            let here = |fault| (place, fault);
            if terms::tag(term) == Some(term) {
                if terms::is_solvers_tag(term) {
                    return Err(here(Fault::SecondRange));
                }
                self.notes.push(Note::Tag(excerpt(term)));
            } else if let Some(inner) = terms::weight_bracket(term) {
                let mut percentage = |text| {
                    weight::percentage(text, &mut self.notes).map_err(|_| here(Fault::Bracket))
                };
                bracket = match (bracket, inner.strip_prefix('/')) {
                    (None, None) => Some((place, percentage(inner)?)),
                    (Some((_, weight)), Some(end))
                        if end.is_empty() || percentage(end)? == weight =>
                    {
                        None
                    }
                    _ => return Err(here(Fault::Bracket)),
                };
            } else if let Some(unwanted) = term.strip_prefix('!') {
                if weights.iter().all(Option::is_none) {
                    weights.fill(Some(1.0));
                } else {
                    self.notes.push(Note::Exclusion);
                }
                for part in unwanted.split('!') {
                    self.filter(part)
                        .map_err(here)?
                        .hands()
                        .for_each(|(hand, _)| weights[hand.index()] = Some(0.0));
                }
            } else {
                if place + 1 < terms.len()
                    && ["any", "all"].contains(&term.to_ascii_lowercase().as_str())
                {
                    self.notes.push(Note::EveryHand(term.clone()));
                }
                for (hand, weight) in self.term(term).map_err(here)? {
                    weights[hand.index()] =
                        Some(weight * bracket.map_or(1.0, |(_, weight)| weight));
                }
            }
        }
        let named = HoleCards::all()
            .zip(weights)
            .filter_map(|(hand, weight)| Some((hand, weight?)));
        bracket.map_or_else(
            || Ok(named.collect()),
            |(place, _)| Err((place, Fault::Bracket)),
        )
    }

    /// Reads some hands, any filters on them, and perhaps a weight: `15%:A*!AA@50`.
    fn term(&mut self, term: &str) -> Result<Weighted, Fault> {
        let parts = terms::cut_before(term, |sign| matches!(sign, ':' | '!' | '@'));
        let mut hands = self.operand(parts[0])?;
        for (place, part) in parts.iter().enumerate().skip(1) {
            let (sign, rest) = part.split_at(1);
            if sign == "@" || sign == ":" && weight::number(rest).is_some() {
                if place + 1 < parts.len() {
                    return Err(Fault::Weight);
                }
                return Ok(scaled(hands, self.closing_weight(parts[0], sign, rest)?));
            }
            let filter = self
                .filter(rest)
                .map_err(|fault| if sign == ":" { Fault::Weight } else { fault })?;
            hands.retain(|&(hand, _)| (filter.weight(hand) > 0.0) == (sign == ":"));
            if hands.is_empty() {
                return Err(Fault::NoHand);
            }
        }
        Ok(hands)
    }

    fn closing_weight(&mut self, hands: &str, sign: &str, number: &str) -> Result<f64, Fault> {
        let is_marked_percent = number.ends_with('%');
        if sign == "@" {
            let weight = weight::percentage(number, &mut self.notes)?;
            self.notes.extend(
                (!is_marked_percent && weight > 0.0 && weight <= 0.01)
                    .then_some(Note::SmallAtWeight),
            );
            Ok(weight)
        } else {
            self.notes
                .extend((is_marked_percent && hands.contains('*')).then_some(Note::ColonWeight));
            weight::share(number, &mut self.notes)
        }
    }

    /// Reads what follows `:` or `!`, where one card stands for every hand that holds it.
    fn filter(&mut self, text: &str) -> Result<Range, Fault> {
        let hands = match self.operand(text) {
            Err(Fault::OneCard) => self.operand(&format!("{text}*")),
            hands => hands,
        };
        hands.map(Range::from_iter)
    }

    /// Reads a group, a name, a share or a run.
    fn operand(&mut self, text: &str) -> Result<Weighted, Fault> {
        if let Some((weight, inner)) = text.strip_suffix(')').and_then(|text| text.split_once('('))
        {
            let weight = if weight.is_empty() {
                1.0
            } else {
                weight::share(weight, &mut self.notes)?
            };
            return Ok(scaled(self.group(inner)?, weight));
        }
        if let Some(inner) = text
            .strip_prefix('{')
            .and_then(|text| text.strip_suffix('}'))
        {
            // PokerStove puts braces round a list, and ProPokerTools round wild cards that must not pair.
            let may_pair = !inner.contains(['*', '[', '$']);
            return Ok(self
                .group(inner)?
                .into_iter()
                .filter(|(hand, _)| may_pair || !hand.class().is_pair())
                .collect());
        }
        if let Some(inner) = listed_hands(text) {
            return self.group(inner);
        }
        let hands = match text.to_ascii_lowercase().as_str() {
            "random" | "any" | "any2" | "anytwo" | "anytwocards" | "all" | "100%" => {
                HoleCards::all().collect()
            }
            "pairs" | "anypair" | "allpairs" | "rr" => runs::hands("22+", &mut self.notes)?,
            "broadway" | "anybroadway" => runs::hands("[A-T][A-T]", &mut self.notes)?,
            // `ATc` is an ace with the ten of clubs.
            "atc" if text == "ATC" => HoleCards::all().collect(),
            "xx" | "xy" if text.contains(char::is_uppercase) => return Err(Fault::Unknown),
            _ if text.contains('%') => top::hands(text, &mut self.notes)?,
            _ => runs::hands(text, &mut self.notes)?,
        };
        self.notes.extend((text == "xx").then_some(Note::AnySuited));
        Ok(hands.into_iter().map(|hand| (hand, 1.0)).collect())
    }

    fn group(&mut self, inner: &str) -> Result<Weighted, Fault> {
        let terms = terms::split(inner);
        match &terms[..] {
            [] => return Err(Fault::NoHand),
            // `AKs (50%)` may be a weight or a label, but is hardly the top half of the hands.
            [only] if only.ends_with('%') && weight::number(only).is_some() => {
                return Err(Fault::Weight);
            }
            _ if self.depth == DEEPEST => return Err(Fault::TooDeep),
            _ => {}
        }
        self.depth += 1;
        let hands = self.list(&terms).map_err(|(_, fault)| fault);
        self.depth -= 1;
        hands
    }

    fn every_hand(&mut self, word: &str) -> Weighted {
        self.notes.push(Note::EveryHand(word.to_owned()));
        HoleCards::all().map(|hand| (hand, 1.0)).collect()
    }
}

/// The opening percentage, if the terms after it spell out hands of their own.
fn label(terms: &[String]) -> Option<&str> {
    let (first, rest) = terms.split_first()?;
    let spells_out_hands =
        |term: &String| !term.starts_with(['!', '#']) && top::hands(term, &mut Vec::new()).is_err();
    (terms::is_percentage(first) && rest.iter().any(spells_out_hands)).then_some(first)
}

/// The inside of square brackets that hold whole hands, such as `[AA, KK]` or `[Ah Kd]`, and not a card's ranks.
fn listed_hands(text: &str) -> Option<&str> {
    let inner = text
        .strip_prefix('[')?
        .strip_suffix(']')
        .filter(|inner| !inner.contains('['))?;
    let is_rank = |part: &str| part.trim().replace("10", "T").len() <= 1;
    (!inner.split([',', '-', '+']).all(is_rank)).then_some(inner)
}

fn scaled(hands: Weighted, by: f64) -> Weighted {
    hands
        .into_iter()
        .map(|(hand, weight)| (hand, weight * by))
        .collect()
}
