//! Reading a hand that is written as text, a line at a time.

use super::amount::{Amount, amounts};
use super::phrases::{self, Meaning};
use super::record::{Entry, HandRecord, HistoryAction};
use super::sites::Site;
use super::{Unusable, heading};
use crate::cards::{Card, Rank, Suit};

/// The most seats that a hand may list.
const MOST_SEATS: usize = 12;
/// How Ignition marks the hero.
const ME: &str = "[ME]";

#[derive(Debug)]
pub struct TextHand {
    pub site: &'static Site,
    /// The lines before the seats, in lower case.
    heading: String,
    /// The name at each of the record's seats.
    names: Vec<String>,
    marked_hero: Option<u8>,
    pub record: HandRecord,
}

impl TextHand {
    pub fn new(site: &'static Site, first_line: &str) -> Self {
        Self {
            site,
            heading: first_line.to_ascii_lowercase(),
            names: Vec::new(),
            marked_hero: None,
            record: HandRecord::default(),
        }
    }

    /// Takes the line of this number, and says whether the betting is over.
    pub fn take(&mut self, line: &str, number: u64) -> Result<bool, Unusable> {
        if let Some((seat, name, stack)) =
            seat_line(line).filter(|_| self.record.entries.is_empty())
        {
            return self.seat(seat, name, stack).map(|()| false);
        } else if self.names.is_empty() {
            // A table may be called anything, even Omaha.
            if !line.starts_with("Table") {
                self.heading.push(' ');
                self.heading.push_str(&line.to_ascii_lowercase());
            }
            return Ok(false);
        }
        let meaning = if let Some((seat, cards)) = line
            .strip_prefix("Dealt to ")
            .and_then(|rest| self.player(rest))
        {
            self.deal(seat, cards)?;
            Some(Meaning::Nothing)
        } else if let Some((seat, rest)) = line
            .strip_prefix(self.site.before_name)
            .and_then(|rest| self.player(rest))
        {
            self.act(seat, rest)?
        } else {
            phrases::alone(line).or_else(|| {
                (!self.site.has_colon && line.contains(": ")).then_some(Meaning::Nothing)
            })
        };
        self.record.has_added_money |= meaning == Some(Meaning::MoneyAdded);
        meaning
            .map(|meaning| meaning == Meaning::End)
            .ok_or(Unusable::UnknownLine(number))
    }

    fn seat(&mut self, number: &str, name: &str, stack: Amount) -> Result<(), Unusable> {
        let (is_marked, name) = (name.ends_with(ME), name.trim_end_matches(ME).trim_end());
        let seat = if self.site.is_anonymous {
            place_of(name)
        } else {
            number.parse().ok()
        }
        .ok_or(Unusable::Seats)?;
        if self.names.is_empty() {
            if !heading::is_no_limit_holdem(&self.heading) {
                return Err(Unusable::OtherGame);
            }
            self.record.is_tournament = heading::is_tournament(&self.heading);
            self.record.is_capped = heading::is_capped(&self.heading);
            self.record.fixed_limit_big_blind = heading::fixed_limit_big_blind(&self.heading);
            self.record.has_added_money = phrases::adds_money(&self.heading);
        } else if self.names.len() == MOST_SEATS {
            return Err(Unusable::Seats);
        }
        self.marked_hero = self.marked_hero.or(is_marked.then_some(seat));
        self.names.push(name.into());
        self.record.seats.push((seat, stack));
        Ok(())
    }

    /// The seat of the player whose name some text starts with, and the rest. One name may start another.
    fn player<'a>(&self, text: &'a str) -> Option<(u8, &'a str)> {
        let rests = self
            .names
            .iter()
            .zip(&self.record.seats)
            .filter_map(|(name, &(seat, _))| Some((seat, text.strip_prefix(name.as_str())?)));
        rests
            .filter(|(_, rest)| rest.is_empty() || rest.starts_with([' ', ':']))
            .min_by_key(|(_, rest)| rest.len())
    }

    fn act(&mut self, seat: u8, rest: &str) -> Result<Option<Meaning>, Unusable> {
        // partypoker leaves out the line's end after this.
        if let Some((seat, rest)) = rest
            .strip_prefix(" is sitting out")
            .and_then(|next| self.player(next))
            .filter(|(_, rest)| rest.starts_with(" posts"))
        {
            return self.act(seat, rest);
        }
        if rest.starts_with(':') && !self.site.has_colon {
            return Ok(Some(Meaning::Nothing));
        }
        let words = rest
            .trim_start()
            .trim_start_matches(ME)
            .trim_start_matches([' ', ':']);
        let meaning = phrases::after_a_name(words);
        match meaning {
            Some(Meaning::Cards) => self.deal(seat, words)?,
            Some(Meaning::Deed(deed)) => {
                let (amount, is_total) = match deed {
                    HistoryAction::Fold | HistoryAction::Check => (0, false),
                    HistoryAction::Raise if let Some((_, total)) = words.split_once(" to ") => {
                        (amounts(total).next().unwrap_or(0), true)
                    }
                    HistoryAction::DeadBlind => (amounts(words).take(2).sum(), false),
                    _ => (amounts(words).next().unwrap_or(0), false),
                };
                self.record.entries.push(Entry {
                    seat,
                    deed,
                    amount,
                    is_total,
                });
            }
            _ => {}
        }
        Ok(meaning)
    }

    /// Deals a seat in, with any cards that are shown in brackets. Ignition shows everyone's, and marks the hero.
    fn deal(&mut self, seat: u8, words: &str) -> Result<(), Unusable> {
        self.record.entries.push(Entry {
            seat,
            deed: HistoryAction::Dealt,
            amount: 0,
            is_total: false,
        });
        let is_ours = self.marked_hero == Some(seat) || !self.site.is_anonymous;
        let Some((_, shown)) = words.split_once('[').filter(|_| is_ours) else {
            return Ok(());
        };
        let (hero, cards) = self.record.hero.get_or_insert((seat, Vec::new()));
        if *hero != seat {
            return Err(Unusable::SeveralHeroes);
        }
        for word in shown
            .split([' ', ',', ']'])
            .filter(|word| !word.is_empty())
            .take(5)
        {
            cards.push(card(word).ok_or(Unusable::Cards)?);
        }
        Ok(())
    }
}

/// A place round the table, from the name of its position.
fn place_of(position: &str) -> Option<u8> {
    match position {
        "Small Blind" => Some(1),
        "Big Blind" => Some(2),
        "UTG" => Some(3),
        "Dealer" => Some(u8::MAX),
        later => later
            .strip_prefix("UTG+")?
            .parse::<u8>()
            .ok()?
            .checked_add(3),
    }
}

pub fn card(word: &str) -> Option<Card> {
    let (rank, suit) = word.split_at_checked(word.len().checked_sub(1)?)?;
    let rank = Rank::all().find(|known| {
        if rank == "10" {
            *known == Rank::TEN
        } else {
            rank.chars().eq([known.letter()])
        }
    })?;
    Suit::ALL
        .into_iter()
        .find(|known| suit.starts_with(known.letter()))
        .map(|suit| Card { rank, suit })
}

/// Reads `Seat 3: name ($12.50 in chips)`. A name may have brackets of its own, and so may a remark after the stack.
fn seat_line(line: &str) -> Option<(&str, &str, Amount)> {
    let (seat, rest) = line
        .strip_prefix("Seat ")
        .or_else(|| line.strip_prefix("seat "))?
        .split_once(':')?;
    let is_amount = |inside: &str| {
        inside
            .chars()
            .take(5)
            .find(char::is_ascii_alphanumeric)
            .is_some_and(|sign| sign.is_ascii_digit())
    };
    let (open, _) = rest
        .rmatch_indices('(')
        .find(|&(open, _)| is_amount(&rest[open + 1..]))?;
    let seat = Some(seat).filter(|seat| seat.bytes().all(|byte| byte.is_ascii_digit()))?;
    Some((seat, rest[..open].trim(), amounts(&rest[open..]).next()?))
}
