//! Turns a score into an action.

use super::fault::BadAdvisor;
use crate::fuzzy::{Output, Shape, fis};
use crate::poker::Action;

/// The distance from a threshold within which a score could go either way.
const BORDERLINE: f64 = 1e-3;
/// The number of steps along the output's range in a search for a set's peak, or for where two sets cross.
const STEPS: u32 = 20_000;

#[derive(Debug, Clone, PartialEq)]
pub struct Grade {
    /// The name of the output set.
    pub label: String,
    pub action: Action,
}

/// The output's sets from the lowest up, with a threshold between each two.
#[derive(Debug, Clone, PartialEq)]
pub struct Scale {
    pub grades: Vec<Grade>,
    pub thresholds: Vec<f64>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Advice<'a> {
    pub action: Action,
    pub label: &'a str,
    /// The more timid action that is right too, when the score is on a threshold.
    pub also: Option<Action>,
}

impl Advice<'_> {
    pub fn accepts(&self, action: Action) -> bool {
        action == self.action || Some(action) == self.also
    }
}

impl Scale {
    /// An output's scale, with thresholds where its sets cross unless a `% thresholds:` comment in `text` gives them.
    pub fn new(output: &Output, text: &str) -> Result<Self, BadAdvisor> {
        let (low, high) = (*output.range().start(), *output.range().end());
        let centres: Vec<f64> = match output {
            Output::Mamdani(variable, _) => variable
                .sets
                .iter()
                .map(|set| middle_of_best(low, high, |x| set.definition.degree(x)))
                .collect(),
            Output::Sugeno(variable, _) => variable
                .sets
                .iter()
                .map(|set| set.definition.constant)
                .collect(),
        };
        let mut order: Vec<usize> = (0..centres.len()).collect();
        order.sort_by(|&a, &b| centres[a].total_cmp(&centres[b]));
        if order.len() < 2 {
            return Err(BadAdvisor::TooFewActions);
        }

        let between = |pair: &[usize]| {
            let (from, to) = (centres[pair[0]], centres[pair[1]]);
            match output {
                Output::Mamdani(variable, _) => crossing(
                    &variable.sets[pair[0]].definition,
                    &variable.sets[pair[1]].definition,
                    from,
                    to,
                ),
                Output::Sugeno(..) => from.midpoint(to),
            }
        };
        let thresholds = stated_thresholds(text, order.len() - 1)?
            .unwrap_or_else(|| order.windows(2).map(between).collect());
        let names = output.set_names();
        let grade = |(place, &set): (usize, &usize)| Grade {
            label: names[set].to_owned(),
            action: action_of(names[set], place, order.len()),
        };
        Ok(Self {
            grades: order.iter().enumerate().map(grade).collect(),
            thresholds,
        })
    }

    pub fn advise(&self, score: f64) -> Advice<'_> {
        let grade = |score: f64| {
            &self.grades[self
                .thresholds
                .partition_point(|&threshold| threshold <= score)]
        };
        let (bold, timid) = (grade(score + BORDERLINE), grade(score - BORDERLINE));
        Advice {
            action: bold.action,
            label: &bold.label,
            also: Some(timid.action).filter(|&action| action != bold.action),
        }
    }

    /// Advice with each action replaced by the one that stands in for it.
    pub fn fitted<'a>(&'a self, advice: Advice<'a>, fitted: [Action; 3]) -> Advice<'a> {
        let action = fitted[advice.action as usize];
        let label = if action == advice.action {
            advice.label
        } else {
            action.table_word()
        };
        Advice {
            action,
            label,
            also: advice
                .also
                .map(|also| fitted[also as usize])
                .filter(|&also| also != action),
        }
    }

    /// The scale as a phrase: `fold below 0, play below 6.667, else raise`.
    pub fn in_words(&self) -> String {
        let bound = |(place, grade): (usize, &Grade)| match self.thresholds.get(place) {
            Some(threshold) => format!(
                "{} below {}",
                grade.label,
                (threshold * 1e3).round() / 1e3 + 0.0
            ),
            None => format!("else {}", grade.label),
        };
        crate::text::joined(self.grades.iter().enumerate().map(bound), ", ")
    }
}

/// The action that a set's name says. Failing that, the lowest set folds, and the highest of three or more raises.
fn action_of(name: &str, place: usize, sets: usize) -> Action {
    let says = |words: &[&str]| {
        name.split(|sign: char| !sign.is_alphabetic())
            .any(|word| words.contains(&word.to_lowercase().as_str()))
    };
    match (
        says(&["fold"]),
        says(&["play", "call", "limp"]),
        says(&["raise"]),
    ) {
        (true, false, false) => Action::Fold,
        (false, true, false) => Action::Call,
        (false, false, true) => Action::Raise,
        _ if place == 0 => Action::Fold,
        _ if place + 1 == sets && sets > 2 => Action::Raise,
        _ => Action::Call,
    }
}

fn stated_thresholds(text: &str, wanted: usize) -> Result<Option<Vec<f64>>, BadAdvisor> {
    let stated = (1..).zip(text.lines()).find_map(|(line, text)| {
        let (key, list) = text
            .trim_start()
            .strip_prefix(['%', '#'])?
            .split_once([':', '='])?;
        key.trim()
            .eq_ignore_ascii_case("thresholds")
            .then_some((line, list))
    });
    let read = |(line, list): (usize, &str)| {
        let thresholds = fis::numbers(list.split(['%', '#']).next().unwrap_or_default()).ok();
        thresholds
            .filter(|list| list.len() == wanted && list.is_sorted())
            .ok_or(BadAdvisor::Thresholds { line, wanted })
    };
    stated.map(read).transpose()
}

fn crossing(lower: &Shape, upper: &Shape, from: f64, to: f64) -> f64 {
    middle_of_best(from, to, |x| -(lower.degree(x) - upper.degree(x)).abs())
}

/// The point half-way between the first and the last place where `merit` is highest.
fn middle_of_best(from: f64, to: f64, merit: impl Fn(f64) -> f64) -> f64 {
    let places = (0..=STEPS).map(|step| from + (to - from) * f64::from(step) / f64::from(STEPS));
    let best = places.clone().map(&merit).fold(f64::MIN, f64::max);
    let mut at_best = places.filter(|&x| merit(x) >= best - 1e-12);
    let first = at_best.next().unwrap_or(from);
    first.midpoint(at_best.next_back().unwrap_or(first))
}
