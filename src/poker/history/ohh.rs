//! The Open Hand History format, which is JSON: one object for each hand.

use serde::Deserialize;
use serde_json::Value;

use super::amount::Amount;
use super::played::OPEN_HAND_HISTORY;
use super::record::{Entry, HandRecord, HistoryAction};
use super::text::card;
use super::{HandId, Unusable};

/// The key whose value is a hand.
const KEY: &str = "\"ohh\"";

#[derive(Debug, Deserialize)]
struct Hand {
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
    /// Money that the site adds comes from no player.
    player_id: Option<i64>,
    action: String,
    #[serde(default)]
    amount: f64,
    #[serde(default)]
    cards: Vec<String>,
}

/// Splits a line around the first `"ohh":` in it, after which a hand begins.
pub fn split_at_key(line: &str) -> Option<(&str, &str)> {
    // Nearly every line of a text history is ruled out here.
    memchr::memchr(b'"', line.as_bytes())?;
    line.match_indices(KEY).find_map(|(start, _)| {
        let after = line[start + KEY.len()..].trim_start().strip_prefix(':')?;
        Some((&line[..start], after.trim_start()))
    })
}

/// Follows the braces of JSON text, to tell where an object ends.
#[derive(Debug, Clone, Copy, Default)]
pub struct Nesting {
    depth: usize,
    is_in_string: bool,
    is_escaped: bool,
}

impl Nesting {
    /// How many bytes of the text finish the object, if it ends there.
    pub fn end_in(&mut self, text: &str) -> Option<usize> {
        let mut closes = |byte: u8| {
            match (byte, self.is_in_string) {
                (b'"', _) if !self.is_escaped => self.is_in_string = !self.is_in_string,
                (b'{', false) => self.depth += 1,
                (b'}', false) => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
            self.is_escaped = byte == b'\\' && !self.is_escaped;
            self.depth == 0
        };
        text.bytes().position(&mut closes).map(|place| place + 1)
    }
}

/// Reads the object that holds one hand.
pub fn read(text: &str) -> (HandId, Result<HandRecord, Unusable>) {
    match serde_json::from_str(text) {
        Ok(hand) => (id(&hand, text), record(&hand)),
        Err(_) => (HandId::new(OPEN_HAND_HISTORY, ""), Err(Unusable::Json)),
    }
}

fn id(hand: &Hand, text: &str) -> HandId {
    let mut number = match &hand.game_number {
        Value::Null => String::new(),
        Value::String(number) => number.clone(),
        number => number.to_string(),
    };
    number.retain(|character| character.is_ascii_alphanumeric() || character == '-');
    let id = if number.is_empty() {
        HandId {
            is_checksum: true,
            ..HandId::new(OPEN_HAND_HISTORY, &checksum(text))
        }
    } else {
        HandId::new(OPEN_HAND_HISTORY, &number)
    };
    let mut names = [&hand.network_name, &hand.site_name].into_iter().flatten();
    match names.find(|name| !name.trim().is_empty()) {
        Some(network) => id.on_network(network),
        None => id,
    }
}

/// A checksum of a hand's text, which does not depend on how that is laid out.
fn checksum(text: &str) -> String {
    let compact: String = text.split_whitespace().collect();
    format!("{:08x}", crc32fast::hash(compact.as_bytes()))
}

fn record(hand: &Hand) -> Result<HandRecord, Unusable> {
    if !hand.game_type.eq_ignore_ascii_case("holdem")
        || !hand.bet_limit.bet_type.eq_ignore_ascii_case("NL")
    {
        return Err(Unusable::OtherGame);
    }
    let hundredths = |amount: f64| (100.0 * amount.clamp(0.0, 1e14)).round() as Amount;
    let mut record = HandRecord {
        seats: hand
            .players
            .iter()
            .map(|player| (player.seat, hundredths(player.starting_stack)))
            .collect(),
        is_tournament: hand.tournament || hand.tournament_info.is_some(),
        is_capped: hand.bet_limit.bet_cap > 0.0,
        ..HandRecord::default()
    };
    let rounds = hand
        .rounds
        .iter()
        .filter(|round| round.street.eq_ignore_ascii_case("preflop"));
    for action in rounds.flat_map(|round| &round.actions) {
        if action.action.eq_ignore_ascii_case("added to pot") {
            record.has_added_money = true;
            continue;
        }
        let seat = hand
            .players
            .iter()
            .find(|player| Some(player.id) == action.player_id)
            .ok_or(Unusable::Seats)?
            .seat;
        let deed = match action.action.to_ascii_lowercase().as_str() {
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
            "mucks cards" | "shows cards" | "added chips" | "sits down" | "stands up" => continue,
            _ => return Err(Unusable::Json),
        };
        if deed == HistoryAction::Dealt && hand.hero_player_id == action.player_id {
            record.hero = Some((
                seat,
                action
                    .cards
                    .iter()
                    .map(|word| card(word))
                    .collect::<Option<_>>()
                    .ok_or(Unusable::Cards)?,
            ));
        }
        record.entries.push(Entry {
            seat,
            deed,
            amount: hundredths(action.amount),
            is_total: false,
        });
    }
    Ok(record)
}
