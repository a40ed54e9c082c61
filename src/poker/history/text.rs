//! Parsing a hand in one of the sites' text formats, a line at a time.

use super::amount::{Amount, amounts};
use super::phrases::{self, LineKind};
use super::record::{Entry, HandRecord, Hero, HistoryAction, SeatedPlayer};
use super::sites::SiteFormat;
use super::{SkipReason, heading};
use crate::cards::{Card, Rank, Suit};

/// The most seats that a hand may list, including players who are sitting out.
const MAX_LISTED_SEATS: usize = 12;

/// The most cards that are read from one line. Any more than two make the hand unusable anyway.
const MAX_CARDS_PER_LINE: usize = 5;

/// How far into a bracket a stack's first digit may be, to leave room for spaces and a currency
/// symbol.
const STACK_SEARCH_CHARS: usize = 5;

/// What Ignition writes after the hero's position.
const HERO_MARKER: &str = "[ME]";

/// A text hand that is being parsed.
#[derive(Debug)]
pub struct TextHand {
    site: &'static SiteFormat,
    /// The lines before the seats, joined and in lower case.
    heading: String,
    /// The name of each of `record.players`.
    names: Vec<String>,
    /// The number of the first seat that has the [`HERO_MARKER`].
    marked_hero: Option<u8>,
    record: HandRecord,
}

impl TextHand {
    pub fn new(site: &'static SiteFormat, first_line: &str) -> Self {
        Self {
            site,
            heading: first_line.to_ascii_lowercase(),
            names: Vec::new(),
            marked_hero: None,
            record: HandRecord::default(),
        }
    }

    pub fn into_record(self) -> HandRecord {
        self.record
    }

    /// Parses the hand's next line, and returns its kind. The heading and the list of seats count
    /// as [`LineKind::Ignored`].
    ///
    /// Fails if the line is not understood, or shows that the hand cannot be used.
    pub fn push_line(&mut self, line: &str, line_number: u64) -> Result<LineKind, SkipReason> {
        if self.record.entries.is_empty()
            && let Some(seat_line) = SeatLine::parse(line)
        {
            self.add_player(&seat_line)?;
            return Ok(LineKind::Ignored);
        }

        if self.names.is_empty() {
            self.extend_heading(line);
            return Ok(LineKind::Ignored);
        }

        let Some(kind) = self.read_play_line(line)? else {
            return Err(SkipReason::UnknownLine(line_number));
        };
        if kind == LineKind::MoneyAdded {
            self.record.has_added_money = true;
        }
        Ok(kind)
    }

    fn extend_heading(&mut self, line: &str) {
        // A table may be called anything, even Omaha.
        if !line.starts_with("Table") {
            self.heading.push(' ');
            self.heading.push_str(&line.to_ascii_lowercase());
        }
    }

    /// Records what the complete heading says. Fails unless the game is no-limit Hold'em.
    fn read_heading(&mut self) -> Result<(), SkipReason> {
        if !heading::is_no_limit_holdem(&self.heading) {
            return Err(SkipReason::OtherGame);
        }

        self.record.is_tournament = heading::is_tournament(&self.heading);
        self.record.is_capped = heading::is_capped(&self.heading);
        self.record.fixed_limit_big_blind = heading::fixed_limit_big_blind(&self.heading);
        self.record.has_added_money = phrases::reports_added_money(&self.heading);
        Ok(())
    }

    fn add_player(&mut self, line: &SeatLine) -> Result<(), SkipReason> {
        let name = line.name.trim_end_matches(HERO_MARKER).trim_end();
        let seat_number = if self.site.is_anonymous {
            seat_number_for_position(name)
        } else {
            line.number.parse().ok()
        };
        let seat_number = seat_number.ok_or(SkipReason::InvalidSeats)?;

        // The first seat ends the heading.
        if self.names.is_empty() {
            self.read_heading()?;
        }
        if self.names.len() == MAX_LISTED_SEATS {
            return Err(SkipReason::InvalidSeats);
        }

        if self.marked_hero.is_none() && line.name.ends_with(HERO_MARKER) {
            self.marked_hero = Some(seat_number);
        }
        self.names.push(name.into());
        self.record.players.push(SeatedPlayer {
            seat_number,
            stack: line.stack,
        });
        Ok(())
    }

    /// Reads a line after the list of seats. Returns its kind, or `None` if it is not recognised.
    fn read_play_line(&mut self, line: &str) -> Result<Option<LineKind>, SkipReason> {
        if let Some((seat_number, rest)) = self.strip_player("Dealt to ", line) {
            self.deal(seat_number, rest)?;
            return Ok(Some(LineKind::CardsDealt));
        }
        if let Some((seat_number, rest)) = self.strip_player(self.site.player_prefix, line) {
            return self.read_player_text(seat_number, rest);
        }
        if let Some(kind) = phrases::classify_table_line(line) {
            return Ok(Some(kind));
        }

        let is_chat = !self.site.has_colon_after_name && line.contains(": ");
        if is_chat {
            return Ok(Some(LineKind::Ignored));
        }
        Ok(None)
    }

    /// If `text` starts with `prefix` and then a player's name, returns that player's seat number
    /// and the rest of the text.
    ///
    /// One name may be the start of another, so the longest match wins.
    fn strip_player<'a>(&self, prefix: &str, text: &'a str) -> Option<(u8, &'a str)> {
        let text = text.strip_prefix(prefix)?;

        let mut best: Option<(u8, &str)> = None;
        for (name, player) in self.names.iter().zip(&self.record.players) {
            let Some(rest) = text.strip_prefix(name.as_str()) else {
                continue;
            };
            let is_complete_name = rest.is_empty() || rest.starts_with([' ', ':']);
            let is_longest = best.is_none_or(|(_, best_rest)| rest.len() < best_rest.len());
            if is_complete_name && is_longest {
                best = Some((player.seat_number, rest));
            }
        }
        best
    }

    /// Reads the text after a player's name. Returns its kind, or `None` if it is not recognised.
    fn read_player_text(
        &mut self,
        seat_number: u8,
        text: &str,
    ) -> Result<Option<LineKind>, SkipReason> {
        // partypoker leaves out a line break here: "Alice is sitting outBob posts small blind".
        if let Some((next_seat_number, rest)) = self.strip_player(" is sitting out", text)
            && rest.starts_with(" posts")
        {
            return self.read_player_text(next_seat_number, rest);
        }

        let is_chat = text.starts_with(':') && !self.site.has_colon_after_name;
        if is_chat {
            return Ok(Some(LineKind::Ignored));
        }

        let text = text
            .trim_start()
            .trim_start_matches(HERO_MARKER)
            .trim_start_matches([' ', ':']);
        let kind = phrases::classify_player_text(text);
        match kind {
            Some(LineKind::CardsDealt) => self.deal(seat_number, text)?,
            Some(LineKind::Action(action)) => {
                self.record
                    .entries
                    .push(parse_entry(seat_number, action, text));
            }
            _ => {}
        }
        Ok(kind)
    }

    /// Deals a player in. Any cards that `text` shows in square brackets make them the hero.
    fn deal(&mut self, seat_number: u8, text: &str) -> Result<(), SkipReason> {
        self.record.entries.push(Entry {
            seat_number,
            action: HistoryAction::Dealt,
            amount: 0,
            is_total: false,
        });

        // Ignition shows everyone's cards, and marks the hero's seat instead.
        if self.site.is_anonymous && self.marked_hero != Some(seat_number) {
            return Ok(());
        }
        let Some((_, shown)) = text.split_once('[') else {
            return Ok(());
        };

        let hero = self.record.hero.get_or_insert(Hero {
            seat_number,
            cards: Vec::new(),
        });
        if hero.seat_number != seat_number {
            return Err(SkipReason::SeveralHeroes);
        }

        let words = shown.split([' ', ',', ']']).filter(|word| !word.is_empty());
        for word in words.take(MAX_CARDS_PER_LINE) {
            hero.cards
                .push(parse_card(word).ok_or(SkipReason::InvalidCards)?);
        }
        Ok(())
    }
}

/// The parts of a line such as `Seat 3: Alice ($12.50 in chips)`.
struct SeatLine<'a> {
    number: &'a str,
    name: &'a str,
    stack: Amount,
}

impl<'a> SeatLine<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let line = line
            .strip_prefix("Seat ")
            .or_else(|| line.strip_prefix("seat "))?;
        let (number, rest) = line.split_once(':')?;
        if !number.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }

        // A name may contain brackets, and so may a remark after the stack. The stack is in the
        // last bracket that starts with an amount.
        let (bracket, _) = rest
            .rmatch_indices('(')
            .find(|&(index, _)| starts_with_amount(&rest[index + 1..]))?;
        let (name, stack) = rest.split_at(bracket);

        Some(Self {
            number,
            name: name.trim(),
            stack: amounts(stack).next()?,
        })
    }
}

fn starts_with_amount(text: &str) -> bool {
    text.chars()
        .take(STACK_SEARCH_CHARS)
        .find(char::is_ascii_alphanumeric)
        .is_some_and(|character| character.is_ascii_digit())
}

/// Makes the entry for an action, with the amount that `text` gives for it.
fn parse_entry(seat_number: u8, action: HistoryAction, text: &str) -> Entry {
    let mut is_total = false;
    let amount = match action {
        HistoryAction::Fold | HistoryAction::Check => 0,
        HistoryAction::Raise if let Some((_, total)) = text.split_once(" to ") => {
            is_total = true;
            amounts(total).next().unwrap_or(0)
        }
        // Some sites give the live part and the dead part separately.
        HistoryAction::DeadBlind => amounts(text).take(2).sum(),
        _ => amounts(text).next().unwrap_or(0),
    };

    Entry {
        seat_number,
        action,
        amount,
        is_total,
    }
}

/// Makes up a seat number for one of Ignition's positions, so that the numbers rise clockwise.
fn seat_number_for_position(position: &str) -> Option<u8> {
    const UTG: u8 = 3;

    match position {
        "Small Blind" => Some(1),
        "Big Blind" => Some(2),
        "UTG" => Some(UTG),
        "Dealer" => Some(u8::MAX),
        _ => {
            let seats_after_utg: u8 = position.strip_prefix("UTG+")?.parse().ok()?;
            seats_after_utg.checked_add(UTG)
        }
    }
}

/// Parses a card such as `Kh`, `Td` or `10d`.
pub fn parse_card(word: &str) -> Option<Card> {
    let suit_index = word.len().checked_sub(1)?;
    let (rank_text, suit_text) = word.split_at_checked(suit_index)?;

    let rank = if rank_text == "10" {
        Rank::TEN
    } else {
        Rank::all().find(|rank| rank_text.chars().eq([rank.letter()]))?
    };
    let suit = Suit::ALL
        .into_iter()
        .find(|suit| suit_text.starts_with(suit.letter()))?;
    Some(Card { rank, suit })
}
