//! Combines terms into a range. This is a recursive-descent parser for roughly this grammar:
//!
//! ```text
//! range   = [solver tag] [label] list
//! list    = { term | "!" filter | tag | "[50]" | "[/50]" }
//! term    = operand { ":" filter | "!" filter } [ ":" weight | "@" percentage ]
//! filter  = operand | one card
//! operand = [weight] "(" list ")" | "{" list "}" | "[" list "]" | name | top percentage | run
//! ```
//!
//! A filter after `:` keeps the combos that it names, and one after `!` removes them.

use std::collections::HashSet;

use super::diagnostics::{MAX_BYTES, Note, TermError};
use super::{RangeError, runs, terms, top, weight};
use crate::poker::{HoleCards, Range};
use crate::text::{excerpt, joined};

/// How deeply brackets may nest. The limit keeps the recursion from overflowing the stack.
const MAX_DEPTH: usize = 8;

/// A weight up to this, after `@` and with no percent sign, was probably meant as a fraction.
const MAX_SUSPECT_WEIGHT: f64 = 0.01;

/// The combos that some terms name, with their weights. Unlike a [`Range`], it tells a weight of 0
/// from a combo that was not named.
type WeightedCombos = Vec<(HoleCards, f64)>;

impl Range {
    /// Reads a range. Also returns notes on any spellings that other tools may read differently.
    pub fn read(text: &str) -> Result<(Self, Vec<String>), RangeError> {
        if text.len() > MAX_BYTES {
            return Err(RangeError::TooLong);
        }

        let mut reader = Reader::default();
        let range = reader.range(&terms::split(text))?;

        let mut notes: Vec<String> = reader.notes.iter().map(Note::to_string).collect();
        let mut seen = HashSet::new();
        notes.retain(|note| seen.insert(note.clone()));
        Ok((range, notes))
    }

    /// Reads a file that holds one range, which may run over several lines and have `#` comments.
    pub fn read_file_text(text: &str) -> Result<(Self, Vec<String>), RangeError> {
        Self::read(&joined(text.lines().map(terms::without_comment), "\n"))
    }
}

/// An error in the term with this index in a list.
struct ListError {
    index: usize,
    error: TermError,
}

/// A weight bracket such as `[50]` whose `[/50]` is still to come.
#[derive(Clone, Copy)]
struct OpenBracket {
    /// The index of its term in the list.
    index: usize,
    weight: f64,
}

/// What the terms of a list have said so far.
struct ListState {
    /// The weight of each combo by its index, or `None` if no term has named it.
    weights: Vec<Option<f64>>,
    open_bracket: Option<OpenBracket>,
}

#[derive(Default)]
struct Reader {
    notes: Vec<Note>,
    /// The number of groups around the text that is being read.
    depth: usize,
}

impl Reader {
    /// Reads the terms of a whole range, which may open with a solver's tag and a label.
    fn range(&mut self, terms: &[String]) -> Result<Range, RangeError> {
        let mut start = 0;
        if terms.first().is_some_and(|term| terms::is_solver_tag(term)) {
            start += 1;
        }
        let label = leading_label(&terms[start..]);
        if label.is_some() {
            start += 1;
        }

        let combos = match &terms[start..] {
            // `XX` is every hand only when it stands alone. Beside other terms it is a mistake.
            [only] if only == "XX" => {
                self.notes.push(Note::EveryHand(only.clone()));
                HoleCards::all().map(|combo| (combo, 1.0)).collect()
            }
            list => self
                .list(list)
                .map_err(|ListError { index, error }| RangeError::Term {
                    number: start + index + 1,
                    term: excerpt(&list[index]),
                    error,
                })?,
        };
        let range = Range::from_iter(combos);

        if let Some(label) = label {
            let note = Note::PercentageLabel {
                label: excerpt(label),
                share: range.combo_count() / f64::from(HoleCards::COUNT),
            };
            self.notes.insert(0, note);
        }
        Ok(range)
    }

    /// Reads terms in order, so that the last weight given to a combo is the one that counts.
    fn list(&mut self, terms: &[String]) -> Result<WeightedCombos, ListError> {
        let mut state = ListState {
            weights: vec![None; HoleCards::COUNT.into()],
            open_bracket: None,
        };
        for index in 0..terms.len() {
            self.list_item(terms, index, &mut state)
                .map_err(|error| ListError { index, error })?;
        }

        if let Some(unclosed) = state.open_bracket {
            return Err(ListError {
                index: unclosed.index,
                error: TermError::InvalidWeightBracket,
            });
        }
        let named = HoleCards::all()
            .zip(state.weights)
            .filter_map(|(combo, weight)| Some((combo, weight?)));
        Ok(named.collect())
    }

    /// Applies the term at `index` to the state of its list.
    fn list_item(
        &mut self,
        terms: &[String],
        index: usize,
        state: &mut ListState,
    ) -> Result<(), TermError> {
        let term = terms[index].as_str();

        if terms::leading_tag(term) == Some(term) {
            return self.tag(term);
        }
        if let Some(contents) = terms::weight_bracket_contents(term) {
            return self.weight_bracket(contents, index, state);
        }
        if let Some(filters) = term.strip_prefix('!') {
            return self.exclusion(filters, &mut state.weights);
        }

        // The writer of `any Axs` probably did not mean every hand.
        let is_last = index + 1 == terms.len();
        if !is_last && terms::is_one_of(term, &["any", "all"]) {
            self.notes.push(Note::EveryHand(term.to_owned()));
        }

        let bracket_weight = state.open_bracket.map_or(1.0, |bracket| bracket.weight);
        for (combo, weight) in self.term(term)? {
            state.weights[combo.index()] = Some(weight * bracket_weight);
        }
        Ok(())
    }

    /// Skips a tag such as `#UTG#`. A solver's tag is an error here, since it starts a new range.
    fn tag(&mut self, tag: &str) -> Result<(), TermError> {
        if terms::is_solver_tag(tag) {
            return Err(TermError::SecondRange);
        }
        self.notes.push(Note::Tag(excerpt(tag)));
        Ok(())
    }

    /// Opens or closes a weight bracket. They do not nest, and a closing one must either repeat
    /// the weight or leave it out.
    fn weight_bracket(
        &mut self,
        contents: &str,
        index: usize,
        state: &mut ListState,
    ) -> Result<(), TermError> {
        match (state.open_bracket, contents.strip_prefix('/')) {
            (None, None) => {
                let weight = self.bracket_weight(contents)?;
                state.open_bracket = Some(OpenBracket { index, weight });
            }
            (Some(open), Some(closing)) => {
                if !closing.is_empty() && self.bracket_weight(closing)? != open.weight {
                    return Err(TermError::InvalidWeightBracket);
                }
                state.open_bracket = None;
            }
            _ => return Err(TermError::InvalidWeightBracket),
        }
        Ok(())
    }

    fn bracket_weight(&mut self, text: &str) -> Result<f64, TermError> {
        weight::parse_percentage(text, &mut self.notes).map_err(|_| TermError::InvalidWeightBracket)
    }

    /// Applies a term that starts with `!`. It removes combos from those named before it or, if
    /// there are none, from all hands.
    fn exclusion(&mut self, filters: &str, weights: &mut [Option<f64>]) -> Result<(), TermError> {
        if weights.iter().all(Option::is_none) {
            weights.fill(Some(1.0));
        } else {
            self.notes.push(Note::Exclusion);
        }

        for filter in filters.split('!') {
            for (combo, _) in self.filter(filter)?.combos() {
                weights[combo.index()] = Some(0.0);
            }
        }
        Ok(())
    }

    /// Reads some hands, any filters on them, and perhaps a weight: `15%:A*!AA@50`.
    fn term(&mut self, term: &str) -> Result<WeightedCombos, TermError> {
        let parts = terms::split_before(term, |character| terms::OPERATORS.contains(&character));
        let operand = parts[0];
        let mut combos = self.operand(operand)?;

        for (index, part) in parts.iter().enumerate().skip(1) {
            let (operator, argument) = part.split_at(1);
            let is_weight =
                operator == "@" || (operator == ":" && weight::parse_number(argument).is_some());
            let is_last = index + 1 == parts.len();

            if !is_weight {
                self.apply_filter(&mut combos, operator, argument)?;
            } else if is_last {
                let weight = self.trailing_weight(operand, operator, argument)?;
                scale(&mut combos, weight);
            } else {
                return Err(TermError::InvalidWeight);
            }
        }
        Ok(combos)
    }

    /// Keeps the combos of a filter after `:`, or removes those of one after `!`. Fails if no
    /// combo is left.
    fn apply_filter(
        &mut self,
        combos: &mut WeightedCombos,
        operator: &str,
        text: &str,
    ) -> Result<(), TermError> {
        let keeps_matches = operator == ":";
        let filter = match self.filter(text) {
            Ok(filter) => filter,
            // What follows a colon is more likely to be a mistyped weight than a mistyped filter.
            Err(_) if keeps_matches => return Err(TermError::InvalidWeight),
            Err(error) => return Err(error),
        };

        combos.retain(|&(combo, _)| {
            let is_match = filter.weight(combo) > 0.0;
            is_match == keeps_matches
        });
        if combos.is_empty() {
            return Err(TermError::NoHand);
        }
        Ok(())
    }

    /// Reads the weight that ends a term: a percentage after `@`, or a fraction or percentage
    /// after `:`.
    fn trailing_weight(
        &mut self,
        operand: &str,
        operator: &str,
        text: &str,
    ) -> Result<f64, TermError> {
        let has_percent_sign = text.ends_with('%');

        if operator == "@" {
            let weight = weight::parse_percentage(text, &mut self.notes)?;
            if !has_percent_sign && weight > 0.0 && weight <= MAX_SUSPECT_WEIGHT {
                self.notes.push(Note::SmallPercentWeight);
            }
            return Ok(weight);
        }

        // A `*` suggests ProPokerTools' notation, in which this percentage would be a filter.
        if has_percent_sign && operand.contains('*') {
            self.notes.push(Note::PercentageAfterColon);
        }
        weight::parse(text, &mut self.notes)
    }

    /// Reads what follows `:` or `!`, where one card stands for every combo that holds it.
    fn filter(&mut self, text: &str) -> Result<Range, TermError> {
        let combos = match self.operand(text) {
            Err(TermError::OneCard) => self.operand(&format!("{text}*"))?,
            result => result?,
        };
        Ok(Range::from_iter(combos))
    }

    /// Reads a group in any kind of brackets, a name, a top percentage or a run.
    fn operand(&mut self, text: &str) -> Result<WeightedCombos, TermError> {
        if let Some(unclosed) = text.strip_suffix(')')
            && let Some((weight, contents)) = unclosed.split_once('(')
        {
            return self.weighted_group(weight, contents);
        }
        if let Some(contents) = between(text, '{', '}') {
            return self.group_in_braces(contents);
        }
        if let Some(contents) = between(text, '[', ']')
            && is_list_of_hands(contents)
        {
            return self.group(contents);
        }

        let combos = self.ungrouped_operand(text)?;
        Ok(combos.into_iter().map(|combo| (combo, 1.0)).collect())
    }

    /// Reads a name such as `random`, a top percentage or a run.
    fn ungrouped_operand(&mut self, text: &str) -> Result<Vec<HoleCards>, TermError> {
        let combos = match text.to_ascii_lowercase().as_str() {
            "random" | "any" | "any2" | "anytwo" | "anytwocards" | "all" | "100%" => {
                HoleCards::all().collect()
            }
            "pairs" | "anypair" | "allpairs" | "rr" => runs::combos("22+", &mut self.notes)?,
            "broadway" | "anybroadway" => runs::combos("[A-T][A-T]", &mut self.notes)?,
            // `ATC` is "any two cards", but `ATc` is an ace with the ten of clubs.
            "atc" if text == "ATC" => HoleCards::all().collect(),
            // These mean any suited and any offsuit hand, but only in lower case.
            "xx" | "xy" if text.contains(char::is_uppercase) => return Err(TermError::Unknown),
            _ if text.contains('%') => top::combos(text, &mut self.notes)?,
            _ => runs::combos(text, &mut self.notes)?,
        };

        if text == "xx" {
            self.notes.push(Note::AnySuited);
        }
        Ok(combos)
    }

    /// Reads the two parts of `0.5(AA, KK)`. The weight may be empty.
    fn weighted_group(
        &mut self,
        weight: &str,
        contents: &str,
    ) -> Result<WeightedCombos, TermError> {
        let weight = if weight.is_empty() {
            1.0
        } else {
            weight::parse(weight, &mut self.notes)?
        };
        let mut combos = self.group(contents)?;
        scale(&mut combos, weight);
        Ok(combos)
    }

    /// PokerStove puts braces around a list, and ProPokerTools puts them around wild cards that
    /// must not make a pair.
    fn group_in_braces(&mut self, contents: &str) -> Result<WeightedCombos, TermError> {
        let mut combos = self.group(contents)?;
        let has_wild_cards = contents.contains(['*', '[', '$']);
        if has_wild_cards {
            combos.retain(|(combo, _)| !combo.class().is_pair());
        }
        Ok(combos)
    }

    /// Reads the list inside a pair of brackets.
    fn group(&mut self, contents: &str) -> Result<WeightedCombos, TermError> {
        let terms = terms::split(contents);
        if terms.is_empty() {
            return Err(TermError::NoHand);
        }
        // In `AKs (50%)`, the percentage may be a weight or a label, but hardly the top half of
        // all hands.
        if let [only] = &terms[..]
            && only.ends_with('%')
            && weight::parse_number(only).is_some()
        {
            return Err(TermError::InvalidWeight);
        }
        if self.depth == MAX_DEPTH {
            return Err(TermError::TooDeep);
        }

        self.depth += 1;
        let result = self.list(&terms);
        self.depth -= 1;
        result.map_err(|ListError { error, .. }| error)
    }
}

/// The first term, if it is a percentage that only describes the hands listed after it, as in
/// `15%, 22+, AK`.
fn leading_label(terms: &[String]) -> Option<&str> {
    let (first, rest) = terms.split_first()?;
    if terms::is_percentage(first) && rest.iter().any(|term| lists_hands(term)) {
        Some(first)
    } else {
        None
    }
}

/// Whether a term is anything but an exclusion, a tag or a top percentage.
fn lists_hands(term: &str) -> bool {
    !term.starts_with(['!', '#']) && top::combos(term, &mut Vec::new()).is_err()
}

/// What is inside a text that starts with `open` and ends with `close`.
fn between(text: &str, open: char, close: char) -> Option<&str> {
    text.strip_prefix(open)?.strip_suffix(close)
}

/// Whether the contents of square brackets are whole hands, as in `[AA, KK]` or `[Ah Kd]`, and not
/// the ranks of a card, as in `[A-J]`.
fn is_list_of_hands(contents: &str) -> bool {
    let is_rank = |part: &str| part.trim().replace("10", "T").len() <= 1;
    !contents.contains('[') && !contents.split([',', '-', '+']).all(is_rank)
}

fn scale(combos: &mut WeightedCombos, factor: f64) {
    for (_, weight) in combos {
        *weight *= factor;
    }
}
