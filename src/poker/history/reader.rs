//! Splitting a file into hands, a line at a time, so that only one hand is ever in memory.

use jiff::civil::DateTime;

use super::date::find_date_time;
use super::error::MAX_HAND_BYTES;
use super::hand_id::OPEN_HAND_HISTORY;
use super::ohh::{self, BraceTracker};
use super::phrases::{self, LineKind};
use super::record::HandRecord;
use super::replay::replay;
use super::sites::find_hand_start;
use super::text::TextHand;
use super::{HandId, MAX_LINE_BYTES, PlayedHand, SkipReason, SkippedHand};

/// The result of reading one hand.
pub type HandResult = Result<PlayedHand, SkippedHand>;

/// A streaming parser for one file of hand histories, in any mixture of the supported formats.
///
/// Give it each line with [`push_line`](Self::push_line), and then call [`finish`](Self::finish).
#[derive(Debug, Default)]
pub struct Reader {
    /// The player's name, for the hands that do not say whose they are.
    hero_name: Option<String>,
    state: State,
    /// The time of the next hand, which the Winning network writes before its first line.
    next_hand_time: Option<DateTime>,
    line_number: u64,
    bytes_in_hand: usize,
    /// How many hands at the top of the file lack their first line. They are reported only once a
    /// recognised hand follows, since otherwise the whole file is in an unknown format.
    leading_hands_without_heading: usize,
}

#[derive(Debug, Default)]
enum State {
    #[default]
    BeforeFirstHand,
    InTextHand(HandId, TextHand),
    /// Inside an Open Hand History object, with its JSON so far.
    InJsonHand(String, BraceTracker),
    /// Inside a hand that has been reported as skipped, whose pre-flop betting may still go on.
    InSkippedHand,
    /// After the end of a hand's pre-flop betting.
    BetweenHands,
}

impl Reader {
    pub fn new(hero_name: Option<&str>) -> Self {
        Self {
            hero_name: hero_name.map(String::from),
            ..Self::default()
        }
    }

    /// Reads the next line of the file, and calls `on_hand` for each hand that it ends.
    ///
    /// A line longer than [`MAX_LINE_BYTES`] may be truncated, as long as it is still too long.
    pub fn push_line(&mut self, line: &str, on_hand: &mut impl FnMut(HandResult)) {
        self.line_number += 1;
        self.bytes_in_hand += line.len();
        if line.len() > MAX_LINE_BYTES {
            on_hand(self.skip_hand(SkipReason::LongLine(self.line_number)));
            return;
        }

        let line = line.trim_ascii().trim_start_matches('\u{feff}');
        if matches!(self.state, State::InJsonHand(..)) || ohh::split_at_hand_key(line).is_some() {
            self.push_json_line(line, on_hand);
        } else if let Some((site, number)) = find_hand_start(line) {
            let id = HandId::from_site(site.name, number);
            let hand = TextHand::new(site, line, self.next_hand_time.take());
            self.begin_hand(State::InTextHand(id, hand), on_hand);
        } else if line.starts_with("Game started at:") {
            self.next_hand_time = find_date_time(line);
        } else if !line.is_empty() {
            self.push_text_line(line, on_hand);
        }

        let is_in_hand = matches!(self.state, State::InTextHand(..) | State::InJsonHand(..));
        if is_in_hand && self.bytes_in_hand > MAX_HAND_BYTES {
            on_hand(self.skip_hand(SkipReason::LongHand));
        }
    }

    /// Ends the hand that is being read, if there is one, and calls `on_hand` for it.
    pub fn finish(&mut self, on_hand: &mut impl FnMut(HandResult)) {
        match std::mem::replace(&mut self.state, State::BetweenHands) {
            State::InTextHand(id, hand) => on_hand(replay_or_skip(id, hand.record())),
            State::InJsonHand(..) => {
                let id = HandId::unreadable(OPEN_HAND_HISTORY);
                on_hand(skipped(id, SkipReason::CutOff));
            }
            State::BeforeFirstHand | State::InSkippedHand | State::BetweenHands => {}
        }
    }

    fn begin_hand(&mut self, state: State, on_hand: &mut impl FnMut(HandResult)) {
        self.finish(on_hand);
        for _ in 0..self.leading_hands_without_heading {
            on_hand(skipped(HandId::default(), SkipReason::NoHeading));
        }
        self.leading_hands_without_heading = 0;

        self.state = state;
        self.bytes_in_hand = 0;
    }

    fn push_text_line(&mut self, line: &str, on_hand: &mut impl FnMut(HandResult)) {
        match &mut self.state {
            State::InTextHand(_, hand) => match hand.push_line(line, self.line_number) {
                Ok(LineKind::PreflopEnd) => self.finish(on_hand),
                Ok(_) => {}
                // Once the betting is complete, it does not matter what comes next.
                Err(SkipReason::UnknownLine(_))
                    if replay(HandId::default(), hand.record()).is_ok() =>
                {
                    self.finish(on_hand);
                }
                Err(reason) => on_hand(self.skip_hand(reason)),
            },
            State::InSkippedHand if is_divider(line, LineKind::PreflopEnd) => {
                self.state = State::BetweenHands;
            }
            State::BeforeFirstHand if is_divider(line, LineKind::PreflopStart) => {
                self.leading_hands_without_heading += 1;
            }
            State::BetweenHands if is_divider(line, LineKind::PreflopStart) => {
                on_hand(self.skip_hand(SkipReason::NoHeading));
            }
            _ => {}
        }
    }

    /// Each `"ohh":` begins a new hand, so that one which was cut off cannot swallow later ones.
    fn push_json_line(&mut self, mut line: &str, on_hand: &mut impl FnMut(HandResult)) {
        while let Some((before, after)) = ohh::split_at_hand_key(line) {
            self.append_json(before, on_hand);
            self.begin_hand(
                State::InJsonHand(String::new(), BraceTracker::default()),
                on_hand,
            );
            line = after;
        }
        self.append_json(line, on_hand);
    }

    /// Adds text to the current JSON hand, if there is one, and parses the hand once it closes.
    fn append_json(&mut self, text: &str, on_hand: &mut impl FnMut(HandResult)) {
        let State::InJsonHand(json, braces) = &mut self.state else {
            return;
        };
        let Some(end) = braces.find_object_end(text) else {
            json.push_str(text);
            return;
        };
        json.push_str(text.get(..end).unwrap_or_default());

        let (id, record) = ohh::parse_hand(json, self.hero_name.as_deref());
        self.state = State::BetweenHands;
        on_hand(hand_result(id, record));
    }

    /// Gives up on the hand that is being read, and returns the result to report for it.
    fn skip_hand(&mut self, reason: SkipReason) -> HandResult {
        let id = match std::mem::replace(&mut self.state, State::InSkippedHand) {
            State::InTextHand(id, _) => id,
            _ => HandId::default(),
        };
        skipped(id, reason)
    }
}

/// Whether `line` is a divider of the given kind, such as `*** HOLE CARDS ***`.
fn is_divider(line: &str, kind: LineKind) -> bool {
    line.starts_with('*') && phrases::classify_table_line(line) == Some(kind)
}

/// Replays a hand that has been parsed, or reports why it could not be.
pub(super) fn hand_result(id: HandId, record: Result<HandRecord, SkipReason>) -> HandResult {
    match record {
        Ok(record) => replay_or_skip(id, &record),
        Err(reason) => skipped(id, reason),
    }
}

fn replay_or_skip(id: HandId, record: &HandRecord) -> HandResult {
    replay(id.clone(), record).or_else(|reason| skipped(id, reason))
}

fn skipped(id: HandId, reason: SkipReason) -> HandResult {
    Err(SkippedHand { id, reason })
}
