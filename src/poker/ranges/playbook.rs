//! Ranges for many spots, as text: what the solver exports, and what players write to be graded against.
//!
//! ```text
//! btn raise: 22+, A2s+, K9o+
//! bb vs btn call: 99-22, A9s-A2s
//! btn vs lj 4-bet raise: KK+, AKs
//! ```

use std::collections::HashSet;
use std::fmt;
use std::sync::Arc;

use super::label::{Label, Size};
use super::notation::without_comment;
use crate::poker::solver::{Solution, Strategy};
use crate::poker::{
    Action, ActionSequence, BadRange, DecisionPoint, HandClass, HoleCards, Move, Range, Spot,
};
use crate::text::excerpt;

/// The limit on a file's ranges.
const MOST_LINES: usize = 1000;
/// Weights are kept to nine decimals, so that the text of any range is short enough to be read again.
const WEIGHT_STEPS: f64 = 1e9;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BadRangeChart {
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
struct FileLine {
    number: usize,
    label: Label,
    size: Size,
    range: Range,
}

impl FileLine {
    fn is_about_same(&self, other: &Self) -> bool {
        self.label.means_the_same_as(&other.label)
    }
}

/// A range together with its text, so that neither a look-up nor a save has to convert it.
#[derive(Debug)]
struct StoredRange {
    range: Range,
    text: String,
}

impl StoredRange {
    fn new(range: &Range) -> Arc<Self> {
        let range =
            Range::from_fn(|hand| (range.weight(hand) * WEIGHT_STEPS).round() / WEIGHT_STEPS);
        Arc::new(Self {
            text: range.to_string(),
            range,
        })
    }
}

impl PartialEq for StoredRange {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for StoredRange {}

/// The ranges for some spots, in the order of their lines.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct RangeChart(Vec<(Label, Arc<StoredRange>)>);

impl RangeChart {
    /// The most spots that always fit, with a call and a raise each.
    pub const MOST_SPOTS: usize = MOST_LINES / 2;

    /// Reads the ranges in a save. Edits may have taken them past the limit on a file.
    pub fn read(text: &str) -> Result<Self, BadRangeChart> {
        Self::read_up_to(usize::MAX, text).map(|(playbook, _)| playbook)
    }

    /// Reads a file of ranges, with a note on whatever other tools may read differently.
    pub fn read_with_notes(text: &str) -> Result<(Self, Vec<String>), BadRangeChart> {
        Self::read_up_to(MOST_LINES, text)
    }

    fn read_up_to(most_lines: usize, text: &str) -> Result<(Self, Vec<String>), BadRangeChart> {
        let (mut lines, mut notes): (Vec<FileLine>, Vec<String>) = Default::default();
        let filled = (1..)
            .zip(text.lines().map(|line| without_comment(line).trim()))
            .filter(|(_, line)| !line.is_empty());
        for (number, line) in filled {
            let (name, range) = line.split_once(':').unwrap_or((line, ""));
            let Some((label, size)) = Label::read(name).filter(|_| line.contains(':')) else {
                let is_bare = Range::read_file_text(text).is_ok();
                return Err(if is_bare {
                    BadRangeChart::BareRange
                } else {
                    BadRangeChart::Label(number, excerpt(name))
                });
            };
            if lines
                .iter()
                .any(|known| known.label == label && known.size == size)
            {
                return Err(BadRangeChart::Repeat(number, excerpt(name)));
            } else if lines.len() == most_lines {
                return Err(BadRangeChart::TooMany);
            }
            let (range, remarks) =
                Range::read(range).map_err(|problem| BadRangeChart::Range(number, problem))?;
            let line = FileLine {
                number,
                label,
                size,
                range,
            };
            let replaced = lines
                .iter()
                .rfind(|known| known.is_about_same(&line) && known.size == size);
            let replacing = replaced
                .map(|known| format!("it is the spot of line {}, and replaces it", known.number));
            notes.extend(
                remarks
                    .into_iter()
                    .chain(replacing)
                    .map(|note| format!("line {number}: {note}")),
            );
            lines.push(line);
        }
        Ok((Self::of_lines(&lines), notes))
    }

    /// Adds each spot's all-ins to its other raises, since the quiz has one button for both.
    fn of_lines(lines: &[FileLine]) -> Self {
        let mut playbook = Self::default();
        for (place, line) in lines.iter().enumerate() {
            let other_size = lines[..place]
                .iter()
                .rfind(|known| known.is_about_same(line) && known.size != line.size);
            let also = |hand| other_size.map_or(0.0, |other| other.range.weight(hand));
            let range = Range::from_fn(|hand| (line.range.weight(hand) + also(hand)).min(1.0));
            playbook.0.retain(|(label, _)| *label != line.label);
            playbook
                .0
                .push((line.label.clone(), StoredRange::new(&range)));
        }
        playbook
    }

    pub fn covers(&self, spot: ActionSequence) -> bool {
        self.0.iter().any(|(label, _)| label.is_for(spot))
    }

    /// The range for a spot and an action.
    ///
    /// Several lines may fit, since `utg` and `ep` are the lojack too at six seats. The line with the seat's own name
    /// is taken, and otherwise the last.
    pub fn range(&self, spot: ActionSequence, action: Action) -> Range {
        let fits = |label: &Label| label.action == action && label.is_for(spot);
        let mut fitting: Vec<_> = self.0.iter().filter(|(label, _)| fits(label)).collect();
        if fitting.len() > 1 {
            let own_label = Label::new(spot, action);
            fitting.sort_by_key(|(label, _)| label.means_the_same_as(&own_label));
        }
        fitting
            .last()
            .map(|(_, stored)| stored.range.clone())
            .unwrap_or_default()
    }

    /// Sets the range for a spot and an action. Other seats keep their ranges, at every size of table.
    pub fn set(&mut self, spot: ActionSequence, action: Action, range: &Range) {
        let own_label = Label::new(spot, action);
        let has_own_line = self
            .0
            .iter()
            .any(|(label, _)| label.means_the_same_as(&own_label));
        let mut to_keep = Vec::new();
        // The line that is replaced may be from a file for six seats, where `utg` is the usual name for the lojack.
        for &other in own_label.spots() {
            let is_six_max = other.seat().players().get() == 6;
            if has_own_line
                && is_six_max
                && !Label::new(other, action).means_the_same_as(&own_label)
            {
                to_keep.push((other, self.range(other, action)));
            }
        }
        self.replace_line(spot, action, range);
        for (other, kept) in to_keep {
            if self.range(other, action) != kept {
                self.replace_line(other, action, &kept);
            }
        }
    }

    fn replace_line(&mut self, spot: ActionSequence, action: Action, range: &Range) {
        let own_label = Label::new(spot, action);
        self.0
            .retain(|(label, _)| !label.means_the_same_as(&own_label));
        // An empty range needs a line only to overrule another line.
        let is_covered = self
            .0
            .iter()
            .any(|(label, _)| label.action == action && label.is_for(spot));
        if range.combinations() > 0.0 || is_covered {
            // It goes before any line that it overlaps, which then still holds for the seats that it alone names.
            let index = self
                .0
                .iter()
                .position(|(label, _)| label.overlaps(&own_label))
                .unwrap_or(self.0.len());
            self.0.insert(index, (own_label, StoredRange::new(range)));
        }
    }

    /// How often these ranges bring each hand to a spot, unless they leave out an earlier turn of its seat. They do not
    /// tell sizes apart, so a raise is shared between those as the solver shares it.
    pub fn reach(
        &self,
        spot: Spot,
        solution: &Solution,
    ) -> impl Fn(HoleCards) -> Option<f64> + use<> {
        let step = |(earlier, choice): (Spot, Move)| {
            let (range, strategy) = (
                self.range(earlier.sequence(), choice.action()),
                solution
                    .at(earlier)
                    .filter(|_| self.covers(earlier.sequence()))?,
            );
            let sizes: Vec<f64> = HandClass::all()
                .map(|hand| strategy.of(hand).share_of_size(choice))
                .collect();
            Some(Range::from_fn(|hand| {
                range.weight(hand) * sizes[hand.class().index()]
            }))
        };
        let own = DecisionPoint::new(spot)
            .earlier_turns()
            .into_iter()
            .filter(|(earlier, _)| earlier.seat() == spot.seat());
        let ranges: Option<Vec<Range>> = own.map(step).collect();
        move |hand| {
            Some(
                ranges
                    .as_ref()?
                    .iter()
                    .map(|range| range.weight(hand))
                    .product(),
            )
        }
    }

    /// How many spots it has ranges for.
    pub fn spots(&self) -> usize {
        self.0
            .iter()
            .map(|(label, _)| label.spots())
            .collect::<HashSet<_>>()
            .len()
    }

    /// How often each hand folds, calls and raises. What is in neither range folds.
    pub fn frequencies(&self, spot: ActionSequence) -> impl Fn(HoleCards) -> [f64; 3] + use<> {
        let [calls, raises] = [Action::Call, Action::Raise].map(|action| self.range(spot, action));
        move |hand| {
            let (call, raise) = (calls.weight(hand), raises.weight(hand));
            let whole = (call + raise).max(1.0);
            [1.0 - (call + raise) / whole, call / whole, raise / whole]
        }
    }
}

impl<'a> FromIterator<&'a Strategy> for RangeChart {
    fn from_iter<I: IntoIterator<Item = &'a Strategy>>(strategies: I) -> Self {
        let mut playbook = Self::default();
        for strategy in strategies {
            for action in [Action::Raise, Action::Call] {
                let range = strategy.range(action);
                if range.combinations() > 0.0 {
                    playbook.0.push((
                        Label::new(strategy.spot.sequence(), action),
                        StoredRange::new(&range),
                    ));
                }
            }
        }
        playbook
    }
}

impl fmt::Display for RangeChart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|(label, stored)| writeln!(f, "{label}: {}", stored.text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::poker::{Players, Seat};

    #[test]
    fn lines_are_found_by_spot_at_any_table_that_has_it() {
        let playbook =
            RangeChart::read("# mine\nUTG  open: qq+, AKs:0.5 # tight\n\nbb v btn 4bet call: JJ\n")
                .unwrap();
        assert_eq!(
            playbook.to_string(),
            "utg raise: QQ+,AKs:0.5\nbb v btn 4bet call: JJ\n"
        );
        let first_in = |seat, players| {
            ActionSequence::first_in(Seat::read(seat, Players::clamped(players)).unwrap()).unwrap()
        };
        assert!(playbook.covers(first_in("lj", 6)) && !playbook.covers(first_in("lj", 9)));
        assert_eq!(
            playbook.frequencies(first_in("lj", 6))("AhKh".parse().unwrap()),
            [0.5, 0.0, 0.5]
        );
    }

    #[test]
    fn an_edit_at_one_size_of_table_leaves_other_seats_ranges_alone() {
        let first_in = |seat, players| {
            ActionSequence::first_in(Seat::read(seat, Players::clamped(players)).unwrap()).unwrap()
        };
        let raises = |playbook: &RangeChart| {
            [first_in("lj", 6), first_in("utg", 9)]
                .map(|spot| playbook.range(spot, Action::Raise).to_string())
        };
        let mut playbook = RangeChart::read("utg raise: AA").unwrap();
        playbook.set(
            first_in("lj", 6),
            Action::Raise,
            &Range::read("KK").unwrap().0,
        );
        assert_eq!(raises(&playbook), ["KK", "AA"]);
        playbook.set(
            first_in("utg", 9),
            Action::Raise,
            &Range::read("QQ").unwrap().0,
        );
        assert_eq!(raises(&playbook), ["KK", "QQ"]);
        playbook.set(first_in("lj", 6), Action::Raise, &Range::default());
        assert_eq!(raises(&playbook), ["", "QQ"]);
        assert_eq!(RangeChart::read(&playbook.to_string()), Ok(playbook));

        let mut six_max_file = RangeChart::read("utg raise: AA").unwrap();
        six_max_file.set(
            first_in("utg", 9),
            Action::Raise,
            &Range::read("QQ").unwrap().0,
        );
        assert_eq!(raises(&six_max_file), ["AA", "QQ"]);
    }

    #[test]
    fn a_solvers_tag_is_no_comment() {
        let playbook =
            RangeChart::read("btn raise: #Range0#AA:1.0,KK:0.5 #tight# QQ\n# #Range1#JJ").unwrap();
        assert_eq!(playbook.to_string(), "btn raise: AA,KK:0.5\n");
    }

    #[test]
    fn all_ins_add_to_the_other_raises() {
        let playbook = RangeChart::read("sb raise: AA,KK:0.5\nsb jam: KK:0.25,22").unwrap();
        assert_eq!(playbook.to_string(), "sb raise: AA,KK:0.75,22\n");
    }

    #[test]
    fn notes_name_their_lines() {
        let (_, notes) = RangeChart::read_with_notes("btn raise: AA\nbu open: AA:1.01").unwrap();
        assert_eq!(
            notes,
            [
                "line 2: a weight just over 1 is taken as 1",
                "line 2: it is the spot of line 1, and replaces it"
            ]
        );
    }

    #[test]
    fn one_bare_range_is_told_from_a_playbook() {
        for text in [
            "AA,KK",
            "#Range0#AA:1.0,KK:0.5",
            "# my opens\n22+, # pairs\r\nAxs\n",
            "AhKh: 0.5",
            "15%",
        ] {
            assert_eq!(
                RangeChart::read(text),
                Err(BadRangeChart::BareRange),
                "{text}"
            );
        }
        assert_eq!(
            RangeChart::read("# nothing yet\n"),
            Ok(RangeChart::default())
        );
    }

    #[test]
    fn a_wrong_line_is_named() {
        let refusal = |text| RangeChart::read(text).unwrap_err().to_string();
        assert!(refusal("btn raise: AA\nco raise: AA,XX").starts_with("line 2: term 2, 'XX'"));
        assert!(
            refusal("btn raise: AA\nbtn open: KK").starts_with("line 2: 'btn open' was already")
        );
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
