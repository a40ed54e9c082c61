//! A range chart: the ranges for many spots, as text. The solver exports charts, and players write
//! their own to be graded against.
//!
//! ```text
//! btn raise: 66+, A2s+, K9o+
//! btn all-in: 55-22
//! bb vs btn call: 99-22, A9s-A2s
//! btn vs lj 4-bet raise: KK+, AKs
//! ```

use std::collections::HashSet;
use std::fmt;
use std::sync::Arc;

use super::label::Label;
use super::notation::without_comment;
use super::{Range, RangeError};
use crate::poker::solver::{Solution, Strategy};
use crate::poker::{ActionSequence, DecisionPoint, HandClass, HoleCards, Move, Spot};
use crate::sorting::SharedSort;
use crate::text::excerpt;

/// The most ranges that a file may hold.
const MAX_LINES: usize = 1500;

/// Weights are kept to nine decimals, so that the text of any range is short enough to be read
/// again.
const WEIGHT_STEPS: f64 = 1e9;

/// Why a text is not a range chart. A number is that of the line at fault.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum RangeChartError {
    #[error(
        "line {0}: '{1}' does not name a spot: start it like 'btn raise:', 'bb vs btn call:' or \
         'btn vs lj 4-bet raise:'"
    )]
    Label(usize, String),
    #[error("line {0}: {1}")]
    Range(usize, RangeError),
    #[error("line {0}: '{1}' was already given: keep one")]
    Repeat(usize, String),
    #[error("there are more than {MAX_LINES} ranges: keep those for one table")]
    TooMany,
    #[error("this is one bare range, with no spot: to use it here, start it like 'btn raise:'")]
    BareRange,
}

/// One line of a file, as read.
struct FileLine {
    number: usize,
    label: Label,
    range: Range,
}

/// A range together with its text, so that neither a look-up nor a save has to convert it.
#[derive(Debug)]
struct StoredRange {
    range: Range,
    text: String,
}

impl PartialEq for StoredRange {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for StoredRange {}

/// One line of a chart. The range is shared, so that a chart is cheap to clone.
#[derive(Debug, Clone, PartialEq, Eq)]
struct Entry {
    label: Label,
    stored: Arc<StoredRange>,
}

impl Entry {
    fn new(label: Label, range: &Range) -> Self {
        let range =
            Range::from_fn(|hand| (range.weight(hand) * WEIGHT_STEPS).round() / WEIGHT_STEPS);
        let text = range.to_string();
        Self {
            label,
            stored: Arc::new(StoredRange { range, text }),
        }
    }
}

/// The ranges that call, raise and go all-in after some action sequences, in the order of their
/// lines.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct RangeChart {
    entries: Vec<Entry>,
}

impl RangeChart {
    /// The most spots that always fit in a file, with a call, a raise and an all-in each.
    pub const MAX_SPOTS: usize = MAX_LINES / 3;

    /// Reads the chart in a save. It has no limit on its lines, since edits may have taken it past
    /// the limit on a file.
    pub fn read(text: &str) -> Result<Self, RangeChartError> {
        let (chart, _) = Self::read_with_limit(text, usize::MAX)?;
        Ok(chart)
    }

    /// Reads a player's file, with a note on whatever other tools may read differently.
    pub fn read_with_notes(text: &str) -> Result<(Self, Vec<String>), RangeChartError> {
        Self::read_with_limit(text, MAX_LINES)
    }

    fn read_with_limit(
        text: &str,
        max_lines: usize,
    ) -> Result<(Self, Vec<String>), RangeChartError> {
        let mut lines: Vec<FileLine> = Vec::new();
        let mut notes = Vec::new();
        for (number, line) in (1..).zip(text.lines()) {
            let line = without_comment(line).trim();
            if line.is_empty() {
                continue;
            }

            let Some((name, range)) = line.split_once(':') else {
                return Err(label_error(text, number, line));
            };
            let Some(label) = Label::read(name) else {
                return Err(label_error(text, number, name));
            };
            if lines.iter().any(|earlier| earlier.label == label) {
                return Err(RangeChartError::Repeat(number, excerpt(name)));
            }
            if lines.len() == max_lines {
                return Err(RangeChartError::TooMany);
            }

            let (range, range_notes) =
                Range::read(range).map_err(|error| RangeChartError::Range(number, error))?;
            for note in range_notes {
                notes.push(format!("line {number}: {note}"));
            }
            if let Some(replaced) = lines
                .iter()
                .rfind(|earlier| earlier.label.is_equivalent(&label))
            {
                notes.push(format!(
                    "line {number}: it is the spot of line {}, and replaces it",
                    replaced.number
                ));
            }

            lines.push(FileLine {
                number,
                label,
                range,
            });
        }

        let entries = lines
            .into_iter()
            .map(|line| Entry::new(line.label, &line.range))
            .collect();
        Ok((Self { entries }, notes))
    }

    /// Adds a line, unless the chart has one that means the same or is full. Returns whether it did.
    pub(super) fn add_line(&mut self, label: Label, range: &Range) -> bool {
        let has_room = self.entries.len() < MAX_LINES;
        if !has_room || self.labels().any(|known| known.is_equivalent(&label)) {
            return false;
        }
        self.entries.push(Entry::new(label, range));
        true
    }

    fn labels(&self) -> impl Iterator<Item = &Label> {
        self.entries.iter().map(|entry| &entry.label)
    }

    /// Whether the chart has a range for any action after a sequence.
    pub fn covers(&self, sequence: ActionSequence) -> bool {
        self.labels().any(|label| label.covers(sequence))
    }

    /// The sequence whose lines answer a spot. That is the spot's own or, if the chart has no line
    /// for that, its standard one. So `bb vs btn call` also answers a short stack's shove.
    pub fn sequence_for(&self, spot: Spot) -> ActionSequence {
        if self.covers(spot.sequence()) {
            spot.sequence()
        } else {
            spot.standard_sequence()
        }
    }

    /// Whether the chart has a range for any action in a spot.
    pub fn answers(&self, spot: Spot) -> bool {
        !self.entries.is_empty() && self.covers(self.sequence_for(spot))
    }

    /// Whether the chart says how large a raise is in a spot, which takes a line for all-ins.
    /// Without one, its raises may have either size.
    pub fn has_sizes(&self, spot: Spot) -> bool {
        let sequence = self.sequence_for(spot);
        self.labels()
            .any(|label| label.is_for(sequence, Move::Shove))
    }

    /// How many spots the chart has ranges for.
    pub fn spot_count(&self) -> usize {
        let distinct: HashSet<_> = self.labels().map(Label::sequences).collect();
        distinct.len()
    }

    /// The range that makes a move after a sequence. It is empty if the chart has none.
    ///
    /// Several lines may fit, since `utg` and `ep` are the lojack too at six seats. The line with
    /// the seat's standard name is taken, and otherwise the last.
    pub fn range(&self, sequence: ActionSequence, choice: Move) -> Range {
        let mut fitting: Vec<&Entry> = self
            .entries
            .iter()
            .filter(|entry| entry.label.is_for(sequence, choice))
            .collect();
        if fitting.len() > 1 {
            let standard_label = Label::new(sequence, choice);
            fitting.order_by_key(|entry| entry.label.is_equivalent(&standard_label));
        }

        match fitting.last() {
            Some(entry) => entry.stored.range.clone(),
            None => Range::default(),
        }
    }

    /// Sets the range that makes a move after a sequence. Other seats keep their ranges, at
    /// every size of table.
    pub fn set(&mut self, sequence: ActionSequence, choice: Move, range: &Range) {
        let new_label = Label::new(sequence, choice);
        let replaces_a_line = self.labels().any(|label| label.is_equivalent(&new_label));

        // The line that is replaced may be from a file for six seats, where `utg` is the usual name
        // for the lojack. An edit of UTG at a larger table must not change the lojack's range.
        let mut to_keep = Vec::new();
        if replaces_a_line {
            for &other in new_label.sequences() {
                let is_six_max = other.seat().players().get() == 6;
                if is_six_max && !Label::new(other, choice).is_equivalent(&new_label) {
                    to_keep.push((other, self.range(other, choice)));
                }
            }
        }

        self.replace_line(sequence, choice, range);
        for (other, kept) in to_keep {
            if self.range(other, choice) != kept {
                self.replace_line(other, choice, &kept);
            }
        }
    }

    fn replace_line(&mut self, sequence: ActionSequence, choice: Move, range: &Range) {
        let new_label = Label::new(sequence, choice);
        self.entries
            .retain(|entry| !entry.label.is_equivalent(&new_label));

        // An empty range needs a line only to overrule another line.
        let has_other_line = self.labels().any(|label| label.is_for(sequence, choice));
        if range.combo_count() > 0.0 || has_other_line {
            // It goes before any line that it overlaps, which then still holds for the seats that
            // it alone names.
            let first_overlap = self.labels().position(|label| label.overlaps(&new_label));
            let index = first_overlap.unwrap_or(self.entries.len());
            self.entries.insert(index, Entry::new(new_label, range));
        }
    }

    /// A function that gives how often the chart brings a hand to a spot. It gives `None` if the
    /// chart or the solution leaves out an earlier turn of the spot's seat.
    pub fn reach(
        &self,
        spot: Spot,
        solution: &Solution,
    ) -> impl Fn(HoleCards) -> Option<f64> + use<> {
        let earlier_ranges: Option<Vec<Range>> = DecisionPoint::new(spot)
            .earlier_turns()
            .into_iter()
            .filter(|(earlier, _)| earlier.seat() == spot.seat())
            .map(|(earlier, choice)| self.range_for_move(earlier, choice, solution))
            .collect();

        move |hand| {
            let ranges = earlier_ranges.as_ref()?;
            Some(ranges.iter().map(|range| range.weight(hand)).product())
        }
    }

    /// The range that makes one of the tree's moves in a spot. Where the chart has no sizes, its
    /// raises are divided between the two as the solver divides its own.
    fn range_for_move(&self, spot: Spot, choice: Move, solution: &Solution) -> Option<Range> {
        let strategy = solution.strategy_at(spot)?;
        if !self.answers(spot) {
            return None;
        }

        let frequencies = self.frequencies(spot);
        if self.has_sizes(spot) {
            let point = DecisionPoint::new(spot);
            let played = point.as_played(choice);
            return Some(Range::from_fn(|hand| {
                point.frequencies_as_played(frequencies(hand))[played as usize]
            }));
        }

        let shares: Vec<f64> = HandClass::all()
            .map(|hand| strategy.for_hand(hand).share_of_size(choice))
            .collect();
        Some(Range::from_fn(|hand| {
            let frequency = Move::by_action(frequencies(hand))[choice.action() as usize];
            frequency * shares[hand.class().index()]
        }))
    }

    /// A function that gives how often a hand makes each of [`Move::ALL`] in a spot. What is in no
    /// range folds, and weights that add up to more than 1 are scaled down.
    pub fn frequencies(&self, spot: Spot) -> impl Fn(HoleCards) -> [f64; 4] + use<> {
        let sequence = self.sequence_for(spot);
        let ranges =
            [Move::Call, Move::Raise, Move::Shove].map(|choice| self.range(sequence, choice));
        move |hand| {
            let [call, raise, shove] = ranges.each_ref().map(|range| range.weight(hand));
            let played = call + raise + shove;
            let total = played.max(1.0);
            [
                1.0 - played / total,
                call / total,
                raise / total,
                shove / total,
            ]
        }
    }
}

/// The error for a line with no readable label. If the whole file is one range, it says that.
fn label_error(file_text: &str, line_number: usize, label: &str) -> RangeChartError {
    if Range::read_file_text(file_text).is_ok() {
        RangeChartError::BareRange
    } else {
        RangeChartError::Label(line_number, excerpt(label))
    }
}

/// Makes a chart of the solver's strategies.
impl<'a> FromIterator<&'a Strategy> for RangeChart {
    fn from_iter<I: IntoIterator<Item = &'a Strategy>>(strategies: I) -> Self {
        let mut entries = Vec::new();
        for strategy in strategies {
            for choice in [Move::Raise, Move::Shove, Move::Call] {
                let range = strategy.range_of_move(choice);
                if range.combo_count() > 0.0 {
                    let label = Label::new(strategy.spot.sequence(), choice);
                    entries.push(Entry::new(label, &range));
                }
            }
        }
        Self { entries }
    }
}

impl fmt::Display for RangeChart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Entry { label, stored } in &self.entries {
            writeln!(f, "{label}: {}", stored.text)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::poker::tests::six_max;
    use crate::poker::{Game, Players, Seat, Stack};

    fn first_in(seat: &str, players: u8) -> ActionSequence {
        let seat = Seat::read(seat, Players::clamped(players)).unwrap();
        ActionSequence::first_in(seat).unwrap()
    }

    #[test]
    fn lines_are_found_by_spot_at_any_table_that_has_it() {
        let chart =
            RangeChart::read("# mine\nUTG  open: qq+, AKs:0.5 # tight\n\nbb v btn 4bet call: JJ\n")
                .unwrap();
        assert_eq!(
            chart.to_string(),
            "utg raise: QQ+,AKs:0.5\nbb v btn 4bet call: JJ\n"
        );
        assert!(chart.covers(first_in("lj", 6)) && !chart.covers(first_in("lj", 9)));
        assert_eq!(
            chart.frequencies(Spot::first(&six_max()))("AhKh".parse().unwrap()),
            [0.5, 0.0, 0.5, 0.0]
        );
    }

    #[test]
    fn an_edit_at_one_size_of_table_leaves_other_seats_ranges_alone() {
        let raises = |chart: &RangeChart| {
            [first_in("lj", 6), first_in("utg", 9)]
                .map(|sequence| chart.range(sequence, Move::Raise).to_string())
        };
        let mut chart = RangeChart::read("utg raise: AA").unwrap();
        chart.set(
            first_in("lj", 6),
            Move::Raise,
            &Range::read("KK").unwrap().0,
        );
        assert_eq!(raises(&chart), ["KK", "AA"]);
        chart.set(
            first_in("utg", 9),
            Move::Raise,
            &Range::read("QQ").unwrap().0,
        );
        assert_eq!(raises(&chart), ["KK", "QQ"]);
        chart.set(first_in("lj", 6), Move::Raise, &Range::default());
        assert_eq!(raises(&chart), ["", "QQ"]);
        assert_eq!(RangeChart::read(&chart.to_string()), Ok(chart));

        let mut six_max_file = RangeChart::read("utg raise: AA").unwrap();
        six_max_file.set(
            first_in("utg", 9),
            Move::Raise,
            &Range::read("QQ").unwrap().0,
        );
        assert_eq!(raises(&six_max_file), ["AA", "QQ"]);
    }

    #[test]
    fn a_solvers_tag_is_no_comment() {
        let chart =
            RangeChart::read("btn raise: #Range0#AA:1.0,KK:0.5 #tight# QQ\n# #Range1#JJ").unwrap();
        assert_eq!(chart.to_string(), "btn raise: AA,KK:0.5\n");
    }

    #[test]
    fn all_ins_are_kept_apart_from_the_other_raises() {
        let chart = RangeChart::read("lj raise: AA,KK:0.5\nlj jam: KK:0.25,22").unwrap();
        assert_eq!(
            chart.to_string(),
            "lj raise: AA,KK:0.5\nlj all-in: KK:0.25,22\n"
        );
        let spot = Spot::first(&six_max());
        let kings = "KhKs".parse().unwrap();
        assert_eq!(chart.frequencies(spot)(kings), [0.25, 0.0, 0.5, 0.25]);
        assert!(chart.has_sizes(spot));
        assert!(!RangeChart::read("lj raise: AA").unwrap().has_sizes(spot));
    }

    #[test]
    fn a_short_stacks_shove_is_answered_by_its_own_line_or_else_as_a_raise() {
        let game = Game::cash(Players::clamped(6), Stack::clamped(12.0));
        let spot = Spot::read(&game, "btn:a", Seat::big_blind(game.players())).unwrap();
        assert_eq!(spot.standard_sequence().to_string(), "bb vs btn");

        let calls = |chart: &RangeChart| chart.range(chart.sequence_for(spot), Move::Call);
        let mut chart = RangeChart::read("bb vs btn call: AA").unwrap();
        assert!(chart.answers(spot));
        assert_eq!(calls(&chart).to_string(), "AA");
        chart.set(spot.sequence(), Move::Call, &Range::read("KK").unwrap().0);
        assert_eq!(calls(&chart).to_string(), "KK");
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
    fn one_bare_range_is_told_from_a_chart() {
        for text in [
            "AA,KK",
            "#Range0#AA:1.0,KK:0.5",
            "# my opens\n22+, # pairs\r\nAxs\n",
            "AhKh: 0.5",
            "15%",
        ] {
            assert_eq!(
                RangeChart::read(text),
                Err(RangeChartError::BareRange),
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
        let error = |text| RangeChart::read(text).unwrap_err().to_string();
        assert!(error("btn raise: AA\nco raise: AA,XX").starts_with("line 2: term 2, 'XX'"));
        assert!(error("btn raise: AA\nbtn open: KK").starts_with("line 2: 'btn open' was already"));
        for text in [
            "AA,KK\nbtn raise: AA",
            "btn raise",
            "btn: AA",
            "bb raise: AA",
            "co vs co call: AA",
            "btn vs co 3-bet call: AA",
        ] {
            assert!(error(text).contains("does not name a spot"), "{text}");
        }
    }
}
