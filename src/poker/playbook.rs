//! Ranges for many spots, as text: what the solver exports, and what players write to be graded against.
//!
//! ```text
//! btn raise: 22+, A2s+, K9o+
//! bb vs btn call: 99-22, A9s-A2s
//! btn vs lj 4-bet raise: KK+, AKs
//! ```

use std::fmt;

use super::{Action, BadRange, Facing, HoleCards, Players, Range, Seat, Spot};
use crate::setting::Choice;
use crate::text::excerpt;

/// Nine seats have under 300 ranges.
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
}

/// The seats stay words, since `utg` is another seat at each size of table.
#[derive(Debug, Clone, PartialEq, Eq)]
struct Label {
    spot: String,
    action: Action,
}

impl Label {
    fn read(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        let words: Vec<&str> = text.split_whitespace().collect();
        let (action, spot) = words.split_last()?;
        let action = match *action {
            "call" | "limp" => Action::Play,
            "raise" | "open" | "push" => Action::Raise,
            _ => return None,
        };
        Some(Self { spot: spot.join(" "), action })
            .filter(|label| Players::all().any(|players| label.spot_at(players).is_some()))
    }

    fn spot_at(&self, players: Players) -> Option<Spot> {
        let seat = |word| Seat::read(word, players).ok();
        match self.spot.split(' ').collect::<Vec<_>>()[..] {
            [own] => Spot::first_in(seat(own)?).ok(),
            [own, "vs" | "vs." | "v", versus] => Spot::against(seat(own)?, seat(versus)?, None).ok(),
            [own, "vs" | "vs." | "v", versus, facing] => {
                let facing = Facing::all().find(|known| known.word().replace('-', "") == facing.replace('-', ""))?;
                Spot::against(seat(own)?, seat(versus)?, Some(facing)).ok()
            }
            _ => None,
        }
    }

    fn is_for(&self, spot: Spot) -> bool {
        self.spot_at(spot.seat().players()) == Some(spot)
    }
}

/// Each range is kept as its text, which is small and has been checked.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Playbook(Vec<(Label, String)>);

impl Playbook {
    pub fn read(text: &str) -> Result<Self, BadPlaybook> {
        let mut playbook = Self::default();
        let lines =
            (1..).zip(text.lines()).map(|(number, line)| (number, line.split('#').next().unwrap_or_default().trim()));
        for (number, line) in lines.filter(|(_, line)| !line.is_empty()) {
            let (name, range) = line.split_once(':').unwrap_or((line, ""));
            let label = Label::read(name)
                .filter(|_| line.contains(':'))
                .ok_or_else(|| BadPlaybook::Label(number, excerpt(name)))?;
            if playbook.0.iter().any(|(known, _)| *known == label) {
                return Err(BadPlaybook::Repeat(number, excerpt(name)));
            } else if playbook.0.len() == MOST_LINES {
                return Err(BadPlaybook::TooMany);
            }
            let (range, _) = Range::read(range).map_err(|problem| BadPlaybook::Range(number, problem))?;
            playbook.0.push((label, range.to_string()));
        }
        Ok(playbook)
    }

    pub fn covers(&self, spot: Spot) -> bool {
        self.0.iter().any(|(label, _)| label.is_for(spot))
    }

    pub fn range(&self, spot: Spot, action: Action) -> Range {
        let text = self.0.iter().rfind(|(label, _)| label.action == action && label.is_for(spot));
        text.and_then(|(_, text)| Range::read(text).ok()).map(|(range, _)| range).unwrap_or_default()
    }

    /// An empty range takes the line out.
    pub fn set(&mut self, spot: Spot, action: Action, range: &Range) {
        self.0.retain(|(label, _)| !(label.action == action && label.is_for(spot)));
        if range.combinations() > 0.0 {
            self.0.push((Label { spot: spot.to_string(), action }, range.to_string()));
        }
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

impl fmt::Display for Playbook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|(label, range)| writeln!(f, "{} {}: {range}", label.spot, label.action.table_word()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_found_by_spot_at_any_table_that_has_it() {
        let playbook = Playbook::read("# mine\nUTG  open: qq+, AKs:0.5 # tight\n\nbb v btn 4bet call: JJ\n").unwrap();
        assert_eq!(playbook.to_string(), "utg raise: QQ+,AKs:0.5\nbb v btn 4bet call: JJ\n");
        let first_in = |seat, players| Spot::first_in(Seat::read(seat, Players::clamped(players)).unwrap()).unwrap();
        assert!(playbook.covers(first_in("lj", 6)) && !playbook.covers(first_in("lj", 9)));
        assert_eq!(playbook.frequencies(first_in("lj", 6))("AhKh".parse().unwrap()), [0.5, 0.0, 0.5]);
    }

    #[test]
    fn a_wrong_line_is_named() {
        let refusal = |text| Playbook::read(text).unwrap_err().to_string();
        assert!(refusal("btn raise: AA\nco raise: AA,XX").starts_with("line 2: term 2, 'XX'"));
        assert!(refusal("btn raise: AA\nbtn open: KK").starts_with("line 2: 'btn open' was already"));
        for text in ["AA,KK", "btn raise", "btn: AA", "bb raise: AA", "co vs co call: AA", "btn vs co 3-bet call: AA"] {
            assert!(refusal(text).contains("does not name a spot"), "{text}");
        }
    }
}
