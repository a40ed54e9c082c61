//! Parsing a hand in one of the sites' text formats, a line at a time.

use jiff::civil::DateTime;

use super::amount::{Amount, amounts, first_amount};
use super::cards::parse_cards;
use super::date::find_date_time;
use super::languages::Language;
use super::phrases::{self, LineKind};
use super::player_id::PlayerId;
use super::record::{HandRecord, Hero, HistoryAction, SeatedPlayer};
use super::sites::{POKERSTARS, SiteFormat};
use super::{SkipReason, heading};

/// The most seats that a hand may list, including players who are sitting out.
const MAX_LISTED_SEATS: usize = 12;

/// The most cards that are read from one line. Any more than two make the hand unusable anyway.
const MAX_CARDS_PER_LINE: usize = 5;

/// How far into a bracket a stack's first digit may be, to leave room for spaces and a currency
/// symbol.
const STACK_SEARCH_CHARS: usize = 5;

/// What Ignition writes after the hero's position.
const HERO_MARKER: &str = "[ME]";

/// The seat numbers that are made up for Ignition's positions.
const SMALL_BLIND_SEAT: u8 = 1;
const BIG_BLIND_SEAT: u8 = 2;
const UTG_SEAT: u8 = 3;
const DEALER_SEAT: u8 = u8::MAX;

/// A text hand that is being parsed.
#[derive(Debug)]
pub struct TextHand {
    site: &'static SiteFormat,
    /// The language of the hand, if it is not English.
    language: Option<&'static Language>,
    /// The lines before the seats, joined and in lower case.
    heading: String,
    /// The name of each of `record.players`.
    names: Vec<String>,
    /// The number of the first seat that has the [`HERO_MARKER`].
    marked_hero: Option<u8>,
    record: HandRecord,
}

impl TextHand {
    /// `started_at` is the time that the site wrote before the hand's first line, if it did.
    pub fn new(site: &'static SiteFormat, first_line: &str, started_at: Option<DateTime>) -> Self {
        Self {
            site,
            language: None,
            heading: first_line.to_ascii_lowercase(),
            names: Vec::new(),
            marked_hero: None,
            record: HandRecord {
                played_at: started_at,
                ..HandRecord::default()
            },
        }
    }

    pub const fn record(&self) -> &HandRecord {
        &self.record
    }

    /// Parses the hand's next line, and returns its kind. The heading and the list of seats count
    /// as [`LineKind::Ignored`].
    ///
    /// Fails if the line is not understood, or shows that the hand cannot be used.
    pub fn push_line(&mut self, line: &str, line_number: u64) -> Result<LineKind, SkipReason> {
        if self.record.entries.is_empty()
            && let Some(seat_line) = SeatLine::parse(line)
            && self.is_word_for_seat(seat_line.word)?
        {
            self.add_player(&seat_line)?;
            return Ok(LineKind::Ignored);
        }

        let kind = if self.names.is_empty() {
            self.extend_heading(line)
        } else if let Some(language) = self.language {
            self.read_translated_line(line, language)?
                .ok_or(SkipReason::UnknownLine(line_number))?
        } else {
            self.read_play_line(line)?
                .ok_or(SkipReason::UnknownLine(line_number))?
        };
        if kind == LineKind::MoneyAdded {
            self.record.add_money(first_amount(line));
        }
        Ok(kind)
    }

    /// Whether a word means "seat". At PokerStars it tells the hand's language, and an unknown one fails.
    fn is_word_for_seat(&mut self, word: &str) -> Result<bool, SkipReason> {
        if word.eq_ignore_ascii_case("seat") {
            return Ok(true);
        }
        if self.site.name != POKERSTARS.name {
            return Ok(false);
        }
        self.language = Some(Language::with_seat_word(word).ok_or(SkipReason::OtherLanguage)?);
        Ok(true)
    }

    /// Reads a line before the list of seats, and returns its kind.
    fn extend_heading(&mut self, line: &str) -> LineKind {
        // A table may be called anything, even Omaha. At PokerStars, only its name follows the first line.
        if line.starts_with("Table") || self.site.name == POKERSTARS.name {
            return LineKind::Ignored;
        }
        if phrases::classify_table_line(line) == Some(LineKind::MoneyAdded) {
            return LineKind::MoneyAdded;
        }
        self.heading.push(' ');
        self.heading.push_str(&line.to_ascii_lowercase());
        LineKind::Ignored
    }

    /// Records what the complete heading says. Fails unless the game is no-limit Hold'em.
    fn read_heading(&mut self) -> Result<(), SkipReason> {
        let text = Language::translate_heading(std::mem::take(&mut self.heading));
        if !heading::is_no_limit_holdem(&text) {
            return Err(SkipReason::OtherGame);
        }

        self.record.is_tournament = heading::is_tournament(&text);
        self.record.is_capped = heading::is_capped(&text);
        self.record.fixed_limit_big_blind = heading::fixed_limit_big_blind(&text);
        self.record.played_at = find_date_time(&text).or(self.record.played_at);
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
        let id = if self.site.is_anonymous {
            None
        } else {
            PlayerId::of_name(name)
        };
        self.names.push(name.into());
        self.record.players.push(SeatedPlayer {
            seat_number,
            stack: line.stack,
            id,
        });
        Ok(())
    }

    /// Reads a line after the list of seats. Returns its kind, or `None` if it is not recognised.
    fn read_play_line(&mut self, line: &str) -> Result<Option<LineKind>, SkipReason> {
        for prefix in ["Dealt to ", "Dealt in "] {
            if let Some((seat_number, rest)) = self.strip_player(prefix, line) {
                self.deal(seat_number, rest)?;
                return Ok(Some(LineKind::CardsDealt));
            }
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

    /// The same for a hand in another language than English.
    fn read_translated_line(
        &mut self,
        line: &str,
        language: &Language,
    ) -> Result<Option<LineKind>, SkipReason> {
        if line.starts_with("***") {
            let has_been_dealt = self.record.hero.is_some();
            let has_betting_begun = self.record.voluntary_entries().next().is_some();
            return Ok(Some(if has_been_dealt || has_betting_begun {
                LineKind::PreflopEnd
            } else {
                LineKind::PreflopStart
            }));
        }

        if let Some((seat_number, rest)) = self.strip_player("", line)
            && let Some(text) = rest.trim_start().strip_prefix(':')
        {
            let text = text.trim_start();
            let Some(action) = language.action_in(text) else {
                let could_be_a_bet = first_amount(text) > 0;
                return Ok((!could_be_a_bet).then_some(LineKind::Ignored));
            };
            if action == HistoryAction::Raise {
                let total = first_amount(language.total_of_raise(text));
                self.record.push_total(seat_number, action, total);
            } else {
                self.record.push(seat_number, action, first_amount(text));
            }
            return Ok(Some(LineKind::Action(action)));
        }

        // The hero's cards follow their name, with other words before or after it.
        if self.record.hero.is_none()
            && line.ends_with(']')
            && let Some((words, _)) = line.rsplit_once('[')
            && let Some(seat_number) = self.player_named_in(words)
        {
            self.deal(seat_number, &line[words.len()..])?;
            return Ok(Some(LineKind::CardsDealt));
        }
        Ok(Some(LineKind::Ignored))
    }

    /// The seat number of the player with the longest name that starts or ends some words.
    fn player_named_in(&self, words: &str) -> Option<u8> {
        let players = self.names.iter().zip(&self.record.players);
        let named = players.filter(|(name, _)| {
            words.starts_with(&format!("{name} ")) || words.ends_with(&format!(" {name} "))
        });
        let (_, player) = named.max_by_key(|(name, _)| name.len())?;
        Some(player.seat_number)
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
            Some(LineKind::Action(action)) => self.add_action(seat_number, action, text),
            _ => {}
        }
        Ok(kind)
    }

    /// Records an action, with the amount that `text` gives for it.
    fn add_action(&mut self, seat_number: u8, action: HistoryAction, text: &str) {
        let amount = first_amount(text);
        let is_before_deal = self
            .record
            .entries_of(HistoryAction::Dealt)
            .next()
            .is_none();

        match action {
            HistoryAction::Fold | HistoryAction::Check => self.record.push(seat_number, action, 0),
            // partypoker follows a bet that puts a player all-in with a line that only says so.
            HistoryAction::Raise if amount == 0 => {}
            HistoryAction::Raise if self.site.is_anonymous && is_before_deal => {
                let post = self.post_that_is_all_in(seat_number);
                self.record.push(seat_number, post, amount);
            }
            HistoryAction::Raise if let Some((_, total)) = text.split_once(" to ") => {
                self.record
                    .push_total(seat_number, action, first_amount(total));
            }
            // Some sites give the live part and the dead part separately.
            HistoryAction::DeadBlind => {
                self.record
                    .push(seat_number, action, amounts(text).take(2).sum());
            }
            _ => self.record.push(seat_number, action, amount),
        }
    }

    /// Ignition writes only "All-in" for an ante or a blind that takes a player's last chip.
    fn post_that_is_all_in(&self, seat_number: u8) -> HistoryAction {
        let antes = || self.record.entries_of(HistoryAction::Ante);
        let owes_ante =
            antes().next().is_some() && antes().all(|ante| ante.seat_number != seat_number);
        let is_heads_up = self.names.len() == 2;

        match seat_number {
            _ if owes_ante => HistoryAction::Ante,
            SMALL_BLIND_SEAT => HistoryAction::SmallBlind,
            DEALER_SEAT if is_heads_up => HistoryAction::SmallBlind,
            BIG_BLIND_SEAT => HistoryAction::BigBlind,
            _ => HistoryAction::Ante,
        }
    }

    /// Deals a player in. Any cards that `text` shows in square brackets make them the hero.
    fn deal(&mut self, seat_number: u8, text: &str) -> Result<(), SkipReason> {
        self.record.push(seat_number, HistoryAction::Dealt, 0);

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
        let words: Vec<&str> = words.take(MAX_CARDS_PER_LINE).collect();
        hero.cards
            .extend(parse_cards(&words).ok_or(SkipReason::InvalidCards)?);
        Ok(())
    }
}

/// The parts of a line such as `Seat 3: Alice ($12.50 in chips)`.
struct SeatLine<'a> {
    /// The word before the number.
    word: &'a str,
    number: &'a str,
    name: &'a str,
    stack: Amount,
}

impl<'a> SeatLine<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let (title, rest) = line.split_once(':')?;
        let (word, number) = title.trim_end().split_once(' ')?;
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
            word,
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

/// Makes up a seat number for one of Ignition's positions, so that the numbers rise clockwise.
fn seat_number_for_position(position: &str) -> Option<u8> {
    match position {
        "Small Blind" => Some(SMALL_BLIND_SEAT),
        "Big Blind" => Some(BIG_BLIND_SEAT),
        "UTG" => Some(UTG_SEAT),
        "Dealer" => Some(DEALER_SEAT),
        _ => {
            let seats_after_utg: u8 = position.strip_prefix("UTG+")?.parse().ok()?;
            seats_after_utg.checked_add(UTG_SEAT)
        }
    }
}
