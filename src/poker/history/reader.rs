//! Cutting a file into hands, a line at a time, so that only one hand is ever held.

use super::ohh::{self, Nesting};
use super::played::{LONGEST_HAND, LONGEST_LINE, PlayedHand, Skipped, Unusable};
use super::record::Record;
use super::replay::replay;
use super::sites::beginning;
use super::text::TextHand;

/// What comes of one hand.
pub type Read = Result<PlayedHand, Skipped>;

/// The most characters of a hand's number that are kept.
const LONGEST_ID: usize = 64;

#[derive(Debug, Default)]
enum Open {
    #[default]
    Nothing,
    Text(String, TextHand),
    /// The text so far, or none once it has been refused.
    Json(Option<String>, Nesting),
}

#[derive(Debug, Default)]
pub struct Reader {
    open: Open,
    lines: u64,
    bytes_in_hand: usize,
}

fn outcome(site: &'static str, id: &str, record: Result<Record, Unusable>) -> Read {
    let id: String = id.chars().take(LONGEST_ID).collect();
    record.and_then(|record| replay(site, &id, &record)).map_err(|why| Skipped { id, why })
}

impl Reader {
    /// Takes the next line of a file, and hands on each hand that it ends. A line past the limit need not be whole.
    pub fn take(&mut self, line: &str, each: &mut impl FnMut(Read)) {
        self.lines += 1;
        self.bytes_in_hand += line.len();
        if line.len() > LONGEST_LINE {
            let why = Unusable::LongLine(self.lines);
            return each(self.refuse(why).unwrap_or(Err(Skipped { id: String::new(), why })));
        }
        let line = line.trim_ascii().trim_start_matches('\u{feff}');
        match (beginning(line), &mut self.open) {
            (_, Open::Json(..)) => self.take_json(line, each),
            (_, Open::Nothing) if line.starts_with('{') => self.take_json(line, each),
            (Some((site, id)), _) => {
                self.finish(each);
                (self.open, self.bytes_in_hand) = (Open::Text(id.into(), TextHand::new(site, line)), 0);
            }
            (None, Open::Text(_, hand)) if !line.is_empty() => match hand.take(line, self.lines) {
                Ok(true) => self.finish(each),
                Ok(false) => {}
                Err(why) => self.refuse(why).into_iter().for_each(&mut *each),
            },
            _ => {}
        }
        if self.bytes_in_hand > LONGEST_HAND {
            self.refuse(Unusable::LongHand).into_iter().for_each(each);
        }
    }

    fn take_json(&mut self, mut line: &str, each: &mut impl FnMut(Read)) {
        loop {
            if line.starts_with('{') && matches!(self.open, Open::Nothing) {
                (self.open, self.bytes_in_hand) = (Open::Json(Some(String::new()), Nesting::default()), 0);
            }
            let Open::Json(text, nesting) = &mut self.open else { return };
            let end = nesting.end_in(line);
            let (own, rest) = line.split_at(end.unwrap_or(line.len()));
            text.iter_mut().for_each(|text| text.push_str(own));
            if end.is_none() {
                return;
            }
            text.as_deref().map(ohh::read).into_iter().for_each(|(id, record)| each(outcome(ohh::SITE, &id, record)));
            (self.open, line) = (Open::Nothing, rest.trim_start_matches([' ', ',']));
        }
    }

    /// Gives up on the hand that is open, if there is one.
    fn refuse(&mut self, why: Unusable) -> Option<Read> {
        let id = match &mut self.open {
            Open::Nothing => return None,
            Open::Json(text, _) => text.take().map(|_| String::new())?,
            Open::Text(id, _) => std::mem::take(id),
        };
        if matches!(self.open, Open::Text(..)) {
            self.open = Open::Nothing;
        }
        Some(outcome("", &id, Err(why)))
    }

    /// Ends the hand that is open, as the end of a file does.
    pub fn finish(&mut self, each: &mut impl FnMut(Read)) {
        match std::mem::take(&mut self.open) {
            Open::Text(id, hand) => each(outcome(hand.site.name, &id, Ok(hand.record))),
            Open::Json(Some(_), _) => each(outcome(ohh::SITE, "", Err(Unusable::CutOff))),
            Open::Nothing | Open::Json(None, _) => {}
        }
    }
}
