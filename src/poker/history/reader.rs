//! Cutting a file into hands, a line at a time, so that only one hand is ever held.

use super::ohh::{self, Nesting};
use super::phrases::{self, Meaning};
use super::played::{LONGEST_HAND, OPEN_HAND_HISTORY};
use super::record::HandRecord;
use super::replay::replay;
use super::sites::beginning;
use super::text::TextHand;
use super::{HandId, LONGEST_LINE, PlayedHand, Skipped, Unusable};

/// What comes of one hand.
pub type Read = Result<PlayedHand, Skipped>;

#[derive(Debug, Default)]
enum State {
    /// No hand has begun yet.
    #[default]
    BeforeFirstHand,
    InText(HandId, TextHand),
    InJson(String, Nesting),
    /// A hand has been given up on, and its betting may go on.
    InRefusedHand,
    /// The last hand's betting is over.
    BetweenHands,
}

#[derive(Debug, Default)]
pub struct Reader {
    state: State,
    lines: u64,
    bytes_in_hand: usize,
    /// The hands without a heading at the top of the file. If no hand follows, the whole file is in an unknown format.
    headless_at_start: usize,
}

fn outcome(id: HandId, record: Result<HandRecord, Unusable>) -> Read {
    record
        .and_then(|record| replay(id.clone(), &record))
        .map_err(|why| Skipped { id, why })
}

impl Reader {
    /// Takes the next line of a file, and hands on each hand that it ends. A line past the limit need not be whole.
    pub fn take(&mut self, line: &str, each: &mut impl FnMut(Read)) {
        self.lines += 1;
        self.bytes_in_hand += line.len();
        if line.len() > LONGEST_LINE {
            return each(self.refuse(Unusable::LongLine(self.lines)));
        }
        let line = line.trim_ascii().trim_start_matches('\u{feff}');
        if matches!(self.state, State::InJson(..)) || ohh::split_at_key(line).is_some() {
            self.take_json(line, each);
        } else if let Some((site, number)) = beginning(line) {
            self.begin(
                State::InText(HandId::new(site.name, number), TextHand::new(site, line)),
                each,
            );
        } else if !line.is_empty() {
            self.take_text(line, each);
        }
        let is_in_hand = matches!(self.state, State::InText(..) | State::InJson(..));
        if is_in_hand && self.bytes_in_hand > LONGEST_HAND {
            each(self.refuse(Unusable::LongHand));
        }
    }

    /// Ends the hand that is open, as the end of a file does.
    pub fn finish(&mut self, each: &mut impl FnMut(Read)) {
        match std::mem::replace(&mut self.state, State::BetweenHands) {
            State::InText(id, hand) => each(outcome(id, Ok(hand.record))),
            State::InJson(..) => each(outcome(
                HandId::new(OPEN_HAND_HISTORY, ""),
                Err(Unusable::CutOff),
            )),
            State::BeforeFirstHand | State::InRefusedHand | State::BetweenHands => {}
        }
    }

    fn begin(&mut self, hand: State, each: &mut impl FnMut(Read)) {
        self.finish(each);
        for _ in 0..std::mem::take(&mut self.headless_at_start) {
            each(Err(Skipped {
                id: HandId::default(),
                why: Unusable::NoHeading,
            }));
        }
        self.state = hand;
        self.bytes_in_hand = 0;
    }

    fn take_text(&mut self, line: &str, each: &mut impl FnMut(Read)) {
        let marks = |meaning| line.starts_with('*') && phrases::alone(line) == Some(meaning);
        match &mut self.state {
            State::InText(_, hand) => match hand.take(line, self.lines) {
                Ok(true) => self.finish(each),
                Ok(false) => {}
                Err(why) => each(self.refuse(why)),
            },
            State::InRefusedHand if marks(Meaning::End) => self.state = State::BetweenHands,
            State::BeforeFirstHand if marks(Meaning::Start) => self.headless_at_start += 1,
            State::BetweenHands if marks(Meaning::Start) => each(self.refuse(Unusable::NoHeading)),
            _ => {}
        }
    }

    /// Each `"ohh":` begins a new hand, so that one which was cut off cannot swallow those after it.
    fn take_json(&mut self, mut line: &str, each: &mut impl FnMut(Read)) {
        while let Some((before, after)) = ohh::split_at_key(line) {
            self.add_json(before, each);
            self.begin(State::InJson(String::new(), Nesting::default()), each);
            line = after;
        }
        self.add_json(line, each);
    }

    fn add_json(&mut self, part: &str, each: &mut impl FnMut(Read)) {
        let State::InJson(text, nesting) = &mut self.state else {
            return;
        };
        let Some(end) = nesting.end_in(part) else {
            return text.push_str(part);
        };
        text.push_str(part.get(..end).unwrap_or_default());
        let (id, record) = ohh::read(text);
        self.state = State::BetweenHands;
        each(outcome(id, record));
    }

    /// Gives up on the hand that is being read.
    fn refuse(&mut self, why: Unusable) -> Read {
        match std::mem::replace(&mut self.state, State::InRefusedHand) {
            State::InText(id, _) => Err(Skipped { id, why }),
            _ => Err(Skipped {
                id: HandId::default(),
                why,
            }),
        }
    }
}
