//! Ranges for many spots, as text: what the solver exports, and what players write to be graded against.
//!
//! ```text
//! btn raise: 22+, A2s+, K9o+
//! bb vs btn call: 99-22, A9s-A2s
//! btn vs lj 4-bet raise: KK+, AKs
//! ```

use std::collections::HashSet;
use std::fmt;

use super::label::{Label, Size};
use super::notation::without_comment;
use super::solver::{Solution, Strategy};
use super::{Action, BadRange, HandClass, HoleCards, Move, Range, Spot};
use crate::text::excerpt;

/// The limit on a file's ranges.
const MOST_LINES: usize = 1000;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BadPlaybook {
    #[error(
        "line {0}: '{1}' does not name a spot: start it like 'btn raise:', 'bb vs btn call:' or 'btn vs lj 4-bet raise:'"
    )]
    Label(usize, String),
    #[error("line {0}: {1}")]
    Range(usize, BadRange),
    #[error("line {0}: '{1}' was already given: keep one")]
    Repeat(usize, String),
    #[error("there are more than {MOST_LINES} ranges: keep those for one table")]
    TooMany,
    #[error("this is one bare range, with no spot: to use it here, start it like 'btn raise:'")]
    BareRange,
}

/// One line of a file, as read.
struct Line {
    number: usize,
    label: Label,
    size: Size,
    range: Range,
}

impl Line {
    fn is_about_same(&self, other: &Self) -> bool {
        self.label.action == other.label.action && self.label.spots() == other.label.spots()
    }
}

/// The ranges for some spots. Each is kept as its text, which is small and has been checked.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Playbook(Vec<(Label, String)>);

impl Playbook {
    /// The most spots that always fit, with a call and a raise each.
    pub const MOST_SPOTS: usize = MOST_LINES / 2;

    pub fn read(text: &str) -> Result<Self, BadPlaybook> {
        Self::read_with_notes(text).map(|(playbook, _)| playbook)
    }

    /// Reads a file of ranges, with a note on whatever other tools may read differently.
    pub fn read_with_notes(text: &str) -> Result<(Self, Vec<String>), BadPlaybook> {
        let (mut lines, mut notes): (Vec<Line>, Vec<String>) = Default::default();
        let filled =
            (1..).zip(text.lines().map(|line| without_comment(line).trim())).filter(|(_, line)| !line.is_empty());
        for (number, line) in filled {
            let (name, range) = line.split_once(':').unwrap_or((line, ""));
            let Some((label, size)) = Label::read(name).filter(|_| line.contains(':')) else {
                let is_bare = Range::read_file_text(text).is_ok();
                return Err(if is_bare { BadPlaybook::BareRange } else { BadPlaybook::Label(number, excerpt(name)) });
            };
            if lines.iter().any(|known| known.label == label && known.size == size) {
                return Err(BadPlaybook::Repeat(number, excerpt(name)));
            } else if lines.len() == MOST_LINES {
                return Err(BadPlaybook::TooMany);
            }
            let (range, remarks) = Range::read(range).map_err(|problem| BadPlaybook::Range(number, problem))?;
            let line = Line { number, label, size, range };
            let replaced = lines.iter().rfind(|known| known.is_about_same(&line) && known.size == size);
            let replacing = replaced.map(|known| format!("it is the spot of line {}, and replaces it", known.number));
            notes.extend(remarks.into_iter().chain(replacing).map(|note| format!("line {number}: {note}")));
            lines.push(line);
        }
        Ok((Self::of_lines(&lines), notes))
    }

    /// Adds each spot's all-ins to its other raises, since the quiz has one button for both.
    fn of_lines(lines: &[Line]) -> Self {
        let mut playbook = Self::default();
        for (place, line) in lines.iter().enumerate() {
            let other_size = lines[..place].iter().rfind(|known| known.is_about_same(line) && known.size != line.size);
            let also = |hand| other_size.map_or(0.0, |other| other.range.weight(hand));
            let range = Range::from_fn(|hand| (line.range.weight(hand) + also(hand)).min(1.0));
            playbook.0.retain(|(label, _)| *label != line.label);
            playbook.0.push((line.label.clone(), range.to_string()));
        }
        playbook
    }

    pub fn covers(&self, spot: Spot) -> bool {
        self.0.iter().any(|(label, _)| label.is_for(spot))
    }

    pub fn range(&self, spot: Spot, action: Action) -> Range {
        let text = self.0.iter().rfind(|(label, _)| label.action == action && label.is_for(spot));
        text.and_then(|(_, text)| Range::read(text).ok()).map(|(range, _)| range).unwrap_or_default()
    }

    /// Sets the range for a spot and an action. An empty range takes the line out.
    pub fn set(&mut self, spot: Spot, action: Action, range: &Range) {
        self.0.retain(|(label, _)| !(label.action == action && label.is_for(spot)));
        if range.combinations() > 0.0 {
            self.0.push((Label::new(spot, action), range.to_string()));
        }
    }

    /// How often these ranges bring each hand to a spot, unless they leave out an earlier turn of its seat. They do not
    /// tell sizes apart, so a raise is shared between those as the solver shares it.
    pub fn reach(&self, spot: Spot, solution: &Solution) -> impl Fn(HoleCards) -> Option<f64> + use<> {
        let step = |(earlier, choice): (Spot, Move)| {
            let (range, strategy) =
                (self.range(earlier, choice.action()), solution.at(earlier).filter(|_| self.covers(earlier))?);
            let sizes: Vec<f64> = HandClass::all().map(|hand| strategy.play(hand).share_of_size(choice)).collect();
            Some(Range::from_fn(|hand| range.weight(hand) * sizes[hand.class().index()]))
        };
        let own = spot.steps(&solution.game).into_iter().filter(|(earlier, _)| earlier.seat() == spot.seat());
        let ranges: Option<Vec<Range>> = own.map(step).collect();
        move |hand| Some(ranges.as_ref()?.iter().map(|range| range.weight(hand)).product())
    }

    /// How many spots it has ranges for.
    pub fn spots(&self) -> usize {
        self.0.iter().map(|(label, _)| label.spots()).collect::<HashSet<_>>().len()
    }

    /// How often each hand folds, calls and raises. What is in neither range folds.
    pub fn frequencies(&self, spot: Spot) -> impl Fn(HoleCards) -> [f64; 3] + use<> {
        let [calls, raises] = [Action::Play, Action::Raise].map(|action| self.range(spot, action));
        move |hand| {
            let (call, raise) = (calls.weight(hand), raises.weight(hand));
            let whole = (call + raise).max(1.0);
            [1.0 - (call + raise) / whole, call / whole, raise / whole]
        }
    }
}

impl<'a> FromIterator<&'a Strategy> for Playbook {
    fn from_iter<I: IntoIterator<Item = &'a Strategy>>(strategies: I) -> Self {
        let mut playbook = Self::default();
        for strategy in strategies {
            for action in [Action::Raise, Action::Play] {
                playbook.set(strategy.spot, action, &strategy.range(action));
            }
        }
        playbook
    }
}

impl fmt::Display for Playbook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(label, range)| writeln!(f, "{label}: {range}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::poker::{Players, Seat};

    #[test]
    fn lines_are_found_by_spot_at_any_table_that_has_it() {
        let playbook = Playbook::read("# mine\nUTG  open: qq+, AKs:0.5 # tight\n\nbb v btn 4bet call: JJ\n").unwrap();
        assert_eq!(playbook.to_string(), "utg raise: QQ+,AKs:0.5\nbb v btn 4bet call: JJ\n");
        let first_in = |seat, players| Spot::first_in(Seat::read(seat, Players::clamped(players)).unwrap()).unwrap();
        assert!(playbook.covers(first_in("lj", 6)) && !playbook.covers(first_in("lj", 9)));
        assert_eq!(playbook.frequencies(first_in("lj", 6))("AhKh".parse().unwrap()), [0.5, 0.0, 0.5]);
    }

    #[test]
    fn a_solvers_tag_is_no_comment() {
        let playbook = Playbook::read("btn raise: #Range0#AA:1.0,KK:0.5 #tight# QQ\n# #Range1#JJ").unwrap();
        assert_eq!(playbook.to_string(), "btn raise: AA,KK:0.5\n");
    }

    #[test]
    fn all_ins_add_to_the_other_raises() {
        let playbook = Playbook::read("sb raise: AA,KK:0.5\nsb jam: KK:0.25,22").unwrap();
        assert_eq!(playbook.to_string(), "sb raise: AA,KK:0.75,22\n");
    }

    #[test]
    fn notes_name_their_lines() {
        let (_, notes) = Playbook::read_with_notes("btn raise: AA\nbu open: AA:1.01").unwrap();
        assert_eq!(
            notes,
            ["line 2: a weight just over 1 is taken as 1", "line 2: it is the spot of line 1, and replaces it"]
        );
    }

    #[test]
    fn one_bare_range_is_told_from_a_playbook() {
        for text in ["AA,KK", "#Range0#AA:1.0,KK:0.5", "# my opens\n22+, # pairs\r\nAxs\n", "AhKh: 0.5", "15%"] {
            assert_eq!(Playbook::read(text), Err(BadPlaybook::BareRange), "{text}");
        }
        assert_eq!(Playbook::read("# nothing yet\n"), Ok(Playbook::default()));
    }

    #[test]
    fn a_wrong_line_is_named() {
        let refusal = |text| Playbook::read(text).unwrap_err().to_string();
        assert!(refusal("btn raise: AA\nco raise: AA,XX").starts_with("line 2: term 2, 'XX'"));
        assert!(refusal("btn raise: AA\nbtn open: KK").starts_with("line 2: 'btn open' was already"));
        for text in [
            "AA,KK\nbtn raise: AA",
            "btn raise",
            "btn: AA",
            "bb raise: AA",
            "co vs co call: AA",
            "btn vs co 3-bet call: AA",
        ] {
            assert!(refusal(text).contains("does not name a spot"), "{text}");
        }
    }
}
