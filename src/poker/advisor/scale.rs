//! Turns a fuzzy system's score into an action.

use super::error::AdvisorError;
use super::situation::Substitutes;
use crate::fuzzy::{MembershipFunction, Output, fis};
use crate::poker::{Action, Move};
use crate::sorting::SharedSort;

/// A score within this distance of a threshold could go either way.
const BORDERLINE: f64 = 1e-3;

/// The steps in a grid search for a set's peak, or for where two sets cross. It was chosen by
/// judgement, and trades the precision of a threshold against the time to read a system.
const SEARCH_STEPS: u32 = 20_000;
/// Values this close to the maximum count as equal to it, to allow for rounding.
const PLATEAU_TOLERANCE: f64 = 1e-12;

/// The characters that start a comment in a `.fis` file.
pub const COMMENT_MARKS: [char; 2] = ['%', '#'];

/// The scores between two thresholds, which belong to one output set.
#[derive(Debug, Clone, PartialEq)]
pub struct Band {
    /// The index of the output set, and its name.
    pub set: usize,
    pub label: String,
    pub choice: Move,
}

/// The output's sets from the lowest up, with a threshold between each two.
#[derive(Debug, Clone, PartialEq)]
pub struct Scale {
    pub bands: Vec<Band>,
    pub thresholds: Vec<f64>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Advice<'a> {
    pub choice: Move,
    pub label: &'a str,
    /// The more passive action that is right too, when the score is on a threshold.
    pub alternative: Option<Action>,
}

impl<'a> Advice<'a> {
    fn new(choice: Move, label: &'a str, also: Option<Action>) -> Self {
        Self {
            choice,
            label,
            alternative: also.filter(|&also| also != choice.action()),
        }
    }

    pub const fn action(&self) -> Action {
        self.choice.action()
    }

    pub fn accepts(&self, action: Action) -> bool {
        action == self.action() || Some(action) == self.alternative
    }

    /// The advice with each move that is not on offer replaced by its substitute.
    pub(super) fn substituted(self, substitutes: Substitutes) -> Self {
        let choice = substitutes.get(self.choice);
        let label = if choice == self.choice {
            self.label
        } else {
            choice.word()
        };
        let also = self
            .alternative
            .map(|also| substitutes.get(also.into()).action());
        Self::new(choice, label, also)
    }
}

impl Scale {
    /// The scale of an output. Its thresholds are where neighbouring sets cross, unless a
    /// `% thresholds:` comment in `source`, the text of the `.fis` file, gives them.
    pub fn new(output: &Output, source: &str) -> Result<Self, AdvisorError> {
        let centres = set_centres(output);
        if centres.len() < 2 {
            return Err(AdvisorError::TooFewActions);
        }
        let mut sets: Vec<usize> = (0..centres.len()).collect();
        sets.order_by(|&a, &b| centres[a].total_cmp(&centres[b]));

        let thresholds = match stated_thresholds(source, sets.len() - 1)? {
            Some(thresholds) => thresholds,
            None => sets
                .array_windows()
                .map(|&[lower, upper]| threshold_between(output, &centres, lower, upper))
                .collect(),
        };

        let names = output.set_names();
        let mut bands = Vec::new();
        for (index, &set) in sets.iter().enumerate() {
            let name = names[set];
            bands.push(Band {
                set,
                label: name.to_owned(),
                choice: move_by_name(name).unwrap_or(move_by_order(index, sets.len())),
            });
        }
        Ok(Self { bands, thresholds })
    }

    /// The advice for a score. On a threshold it is the higher band's, and the lower is right too.
    pub fn advise(&self, score: f64) -> Advice<'_> {
        let higher = self.band_at(score + BORDERLINE);
        let lower = self.band_at(score - BORDERLINE);
        Advice::new(higher.choice, &higher.label, Some(lower.choice.action()))
    }

    /// Whether it tells an all-in from an ordinary raise.
    pub fn has_sizes(&self) -> bool {
        let offers = |choice| self.bands.iter().any(|band| band.choice == choice);
        offers(Move::Raise) && offers(Move::Shove)
    }

    /// The index of the output set whose action is advised for a score.
    pub(super) fn set_for(&self, score: f64) -> usize {
        self.band_at(score + BORDERLINE).set
    }

    fn band_at(&self, score: f64) -> &Band {
        let index = self
            .thresholds
            .partition_point(|&threshold| threshold <= score);
        &self.bands[index]
    }

    /// The scale as a phrase: `fold below 0, play below 6.667, else raise`.
    pub fn describe(&self) -> String {
        let mut phrases = Vec::new();
        for (index, band) in self.bands.iter().enumerate() {
            if let Some(threshold) = self.thresholds.get(index) {
                // Adding zero turns -0 into 0.
                let rounded = (threshold * 1e3).round() / 1e3 + 0.0;
                phrases.push(format!("{} below {rounded}", band.label));
            } else {
                phrases.push(format!("else {}", band.label));
            }
        }
        phrases.join(", ")
    }
}

/// The score that is most typical of each set: a Mamdani set's peak, or a Sugeno set's constant.
fn set_centres(output: &Output) -> Vec<f64> {
    let low = *output.range().start();
    let high = *output.range().end();
    match output {
        Output::Mamdani(variable, _) => variable
            .sets
            .iter()
            .map(|set| middle_of_maximum(low, high, |x| set.definition.degree(x)))
            .collect(),
        Output::Sugeno(variable, _) => variable
            .sets
            .iter()
            .map(|set| set.definition.constant)
            .collect(),
    }
}

/// The threshold between the two neighbouring sets with these indices.
fn threshold_between(output: &Output, centres: &[f64], lower: usize, upper: usize) -> f64 {
    match output {
        Output::Mamdani(variable, _) => crossing(
            &variable.sets[lower].definition,
            &variable.sets[upper].definition,
            centres[lower],
            centres[upper],
        ),
        Output::Sugeno(..) => centres[lower].midpoint(centres[upper]),
    }
}

/// The move that a set's name mentions, if it mentions exactly one. Any raise that is all-in is a shove.
fn move_by_name(name: &str) -> Option<Move> {
    let name = name
        .to_lowercase()
        .replace("all-in", "allin")
        .replace("all in", "allin");
    let mentions = |keywords: &[&str]| {
        name.split(|character: char| !character.is_alphabetic())
            .any(|word| keywords.contains(&word))
    };
    let fold = mentions(&["fold"]);
    let call = mentions(&["play", "call", "limp"]);
    let raise = mentions(&["raise"]);
    let shove = mentions(&["allin", "shove", "jam"]);

    match (fold, call, raise, shove) {
        (true, false, false, _) => Some(Move::Fold),
        (false, true, false, _) => Some(Move::Call),
        (false, false, true, false) => Some(Move::Raise),
        (false, false, _, true) => Some(Move::Shove),
        _ => None,
    }
}

/// The lowest set folds, the highest of three or more raises, and the others call.
const fn move_by_order(index: usize, set_count: usize) -> Move {
    if index == 0 {
        Move::Fold
    } else if index + 1 == set_count && set_count > 2 {
        Move::Raise
    } else {
        Move::Call
    }
}

/// The thresholds in the first `% thresholds:` comment, if there is one. Fails unless it lists
/// `wanted` numbers in rising order.
fn stated_thresholds(source: &str, wanted: usize) -> Result<Option<Vec<f64>>, AdvisorError> {
    for (line, text) in (1..).zip(source.lines()) {
        let Some(list) = threshold_list(text) else {
            continue;
        };
        return match fis::parse_numbers(list) {
            Ok(numbers) if numbers.len() == wanted && numbers.is_sorted() => Ok(Some(numbers)),
            _ => Err(AdvisorError::Thresholds { line, wanted }),
        };
    }
    Ok(None)
}

/// The list in a line such as `% thresholds: 0 6.667`, without any further comment.
fn threshold_list(line: &str) -> Option<&str> {
    let comment = line.trim_start().strip_prefix(COMMENT_MARKS)?;
    let (key, rest) = comment.split_once([':', '='])?;
    if !key.trim().eq_ignore_ascii_case("thresholds") {
        return None;
    }
    rest.split(COMMENT_MARKS).next()
}

/// The point between `from` and `to` where two membership functions are closest.
fn crossing(lower: &MembershipFunction, upper: &MembershipFunction, from: f64, to: f64) -> f64 {
    middle_of_maximum(from, to, |x| -(lower.degree(x) - upper.degree(x)).abs())
}

/// The point half-way between the first and the last where `function` is highest, by grid search.
fn middle_of_maximum(from: f64, to: f64, function: impl Fn(f64) -> f64) -> f64 {
    let points = (0..=SEARCH_STEPS)
        .map(|step| from + (to - from) * f64::from(step) / f64::from(SEARCH_STEPS));
    let maximum = points.clone().map(&function).fold(f64::MIN, f64::max);

    let mut plateau = points.filter(|&x| function(x) >= maximum - PLATEAU_TOLERANCE);
    let first = plateau.next().unwrap_or(from);
    let last = plateau.next_back().unwrap_or(first);
    first.midpoint(last)
}
