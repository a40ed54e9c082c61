//! Parsing the Open Hand History (OHH) format, in which each hand is a JSON object.

use serde::Deserialize;
use serde_json::Value;

use super::amount::Amount;
use super::record::{Entry, HandRecord, Hero, HistoryAction, SeatedPlayer};
use super::sites::is_hand_number_char;
use super::text::parse_card;
use super::{HandId, SkipReason};

/// The JSON key whose value is a hand, with its quotes.
const HAND_KEY: &str = "\"ohh\"";

/// Larger amounts are clamped to this, which keeps any sum of them from overflowing.
const MAX_AMOUNT: f64 = 1e14;

/// The parts of an OHH hand that are needed here. The field names are the format's own.
#[derive(Debug, Deserialize)]
struct Hand {
    /// A string or a number, if it is there at all.
    #[serde(default)]
    game_number: Value,
    network_name: Option<String>,
    site_name: Option<String>,
    game_type: String,
    bet_limit: Limit,
    #[serde(default)]
    tournament: bool,
    tournament_info: Option<serde::de::IgnoredAny>,
    hero_player_id: Option<i64>,
    players: Vec<Player>,
    rounds: Vec<Round>,
}

#[derive(Debug, Deserialize)]
struct Limit {
    bet_type: String,
    #[serde(default)]
    bet_cap: f64,
}

#[derive(Debug, Deserialize)]
struct Player {
    id: i64,
    seat: u8,
    starting_stack: f64,
}

#[derive(Debug, Deserialize)]
struct Round {
    street: String,
    actions: Vec<Action>,
}

#[derive(Debug, Deserialize)]
struct Action {
    /// Absent when the site adds money to the pot.
    player_id: Option<i64>,
    action: String,
    #[serde(default)]
    amount: f64,
    #[serde(default)]
    cards: Vec<String>,
}

/// Returns the text before and after the first `"ohh":` in a line. A hand begins after it.
pub fn split_at_hand_key(line: &str) -> Option<(&str, &str)> {
    // For speed, this rules out nearly every line of a text history.
    memchr::memchr(b'"', line.as_bytes())?;

    for (index, _) in line.match_indices(HAND_KEY) {
        let after_key = line[index + HAND_KEY.len()..].trim_start();
        if let Some(value) = after_key.strip_prefix(':') {
            return Some((&line[..index], value.trim_start()));
        }
    }
    None
}

/// Counts the braces of JSON text that arrives in pieces, to find where an object ends.
#[derive(Debug, Clone, Copy, Default)]
pub struct BraceTracker {
    depth: usize,
    is_in_string: bool,
    /// Whether the last byte was a backslash that escapes the next.
    is_escaped: bool,
}

impl BraceTracker {
    /// Scans the next piece of text. If the object ends in it, returns the index just past the end.
    pub fn find_object_end(&mut self, text: &str) -> Option<usize> {
        for (index, byte) in text.bytes().enumerate() {
            match byte {
                b'"' if !self.is_escaped => self.is_in_string = !self.is_in_string,
                b'{' if !self.is_in_string => self.depth += 1,
                b'}' if !self.is_in_string => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
            self.is_escaped = byte == b'\\' && !self.is_escaped;

            if self.depth == 0 {
                return Some(index + 1);
            }
        }
        None
    }
}

/// Parses the JSON object of one hand. Returns its id, and its record or why it cannot be used.
pub fn parse_hand(json: &str) -> (HandId, Result<HandRecord, SkipReason>) {
    match serde_json::from_str::<Hand>(json) {
        Ok(hand) => (hand.id(json), hand.to_record()),
        Err(_) => (HandId::unreadable_ohh(), Err(SkipReason::InvalidJson)),
    }
}

impl Hand {
    /// Returns the hand's id. If it has no number, a checksum of its `json` stands in for one.
    fn id(&self, json: &str) -> HandId {
        let mut number = match &self.game_number {
            Value::Null => String::new(),
            Value::String(number) => number.clone(),
            number => number.to_string(),
        };
        number.retain(is_hand_number_char);

        let id = if number.is_empty() {
            HandId::from_ohh_checksum(checksum_ignoring_whitespace(json))
        } else {
            HandId::from_ohh_number(&number)
        };

        match non_blank(&self.network_name).or(non_blank(&self.site_name)) {
            Some(network) => id.with_network(network),
            None => id,
        }
    }

    fn to_record(&self) -> Result<HandRecord, SkipReason> {
        let is_no_limit_holdem = self.game_type.eq_ignore_ascii_case("holdem")
            && self.bet_limit.bet_type.eq_ignore_ascii_case("NL");
        if !is_no_limit_holdem {
            return Err(SkipReason::OtherGame);
        }

        let players = self.players.iter().map(|player| SeatedPlayer {
            seat_number: player.seat,
            stack: to_amount(player.starting_stack),
        });
        let mut record = HandRecord {
            players: players.collect(),
            is_tournament: self.tournament || self.tournament_info.is_some(),
            is_capped: self.bet_limit.bet_cap > 0.0,
            ..HandRecord::default()
        };

        for round in &self.rounds {
            if round.street.eq_ignore_ascii_case("preflop") {
                for action in &round.actions {
                    self.add_action(action, &mut record)?;
                }
            }
        }
        Ok(record)
    }

    fn add_action(&self, action: &Action, record: &mut HandRecord) -> Result<(), SkipReason> {
        if action.action.eq_ignore_ascii_case("added to pot") {
            record.has_added_money = true;
            return Ok(());
        }

        let player = self
            .players
            .iter()
            .find(|player| Some(player.id) == action.player_id)
            .ok_or(SkipReason::InvalidSeats)?;
        let Some(kind) = parse_action_name(&action.action)? else {
            return Ok(());
        };

        if kind == HistoryAction::Dealt && self.hero_player_id == action.player_id {
            let cards: Option<Vec<_>> = action.cards.iter().map(|word| parse_card(word)).collect();
            record.hero = Some(Hero {
                seat_number: player.seat,
                cards: cards.ok_or(SkipReason::InvalidCards)?,
            });
        }

        record.entries.push(Entry {
            seat_number: player.seat,
            action: kind,
            amount: to_amount(action.amount),
            is_total: false,
        });
        Ok(())
    }
}

/// Returns `None` for an action that does not affect the betting, and fails for an unknown one.
fn parse_action_name(name: &str) -> Result<Option<HistoryAction>, SkipReason> {
    let action = match name.to_ascii_lowercase().as_str() {
        "post ante" => HistoryAction::Ante,
        "post sb" => HistoryAction::SmallBlind,
        "post bb" | "post extra blind" => HistoryAction::BigBlind,
        "post dead" => HistoryAction::DeadBlind,
        "straddle" => HistoryAction::Straddle,
        "dealt cards" => HistoryAction::Dealt,
        "fold" => HistoryAction::Fold,
        "check" => HistoryAction::Check,
        "call" => HistoryAction::Call,
        "raise" | "bet" => HistoryAction::Raise,
        "mucks cards" | "shows cards" | "added chips" | "sits down" | "stands up" => {
            return Ok(None);
        }
        _ => return Err(SkipReason::InvalidJson),
    };
    Ok(Some(action))
}

fn to_amount(value: f64) -> Amount {
    (100.0 * value.clamp(0.0, MAX_AMOUNT)).round() as Amount
}

fn non_blank(name: &Option<String>) -> Option<&str> {
    name.as_deref().filter(|name| !name.trim().is_empty())
}

/// Returns a CRC-32 that is the same however the JSON is laid out.
fn checksum_ignoring_whitespace(json: &str) -> u32 {
    let compact: String = json.split_whitespace().collect();
    crc32fast::hash(compact.as_bytes())
}
