//! Parsing the Open Hand History (OHH) format, in which each hand is a JSON object.

use serde::Deserialize;
use serde_json::Value;

use super::amount::from_number;
use super::cards::parse_cards;
use super::date::find_date_time;
use super::hand_id::OPEN_HAND_HISTORY;
use super::player_id::PlayerId;
use super::record::{HandRecord, Hero, HistoryAction, SeatedPlayer};
use super::sites::is_hand_number_char;
use super::{HandId, SkipReason};

/// The JSON key whose value is a hand, with its quotes.
const HAND_KEY: &str = "\"ohh\"";

/// The parts of an OHH hand that are needed here. The field names are the format's own. Writers leave out
/// many of them, or set them to null.
#[derive(Debug, Deserialize)]
struct Hand {
    /// A string or a number, if it is there at all.
    #[serde(default)]
    game_number: Value,
    network_name: Option<String>,
    site_name: Option<String>,
    start_date_utc: Option<String>,
    game_type: String,
    bet_limit: Option<Limit>,
    tournament: Option<bool>,
    tournament_info: Option<serde::de::IgnoredAny>,
    #[serde(default)]
    hero_player_id: Value,
    players: Vec<Player>,
    rounds: Vec<Round>,
}

#[derive(Debug, Deserialize)]
struct Limit {
    bet_type: String,
    bet_cap: Option<f64>,
}

#[derive(Debug, Deserialize)]
struct Player {
    id: Value,
    name: Option<String>,
    seat: u8,
    starting_stack: f64,
    cards: Option<Vec<String>>,
}

#[derive(Debug, Deserialize)]
struct Round {
    street: String,
    actions: Option<Vec<Action>>,
}

#[derive(Debug, Deserialize)]
struct Action {
    /// It is null when the site adds money to the pot.
    #[serde(default)]
    player_id: Value,
    action: String,
    amount: Option<f64>,
    cards: Option<Vec<String>>,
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
pub fn parse_hand(json: &str, hero_name: Option<&str>) -> (HandId, Result<HandRecord, SkipReason>) {
    match serde_json::from_str::<Hand>(json) {
        Ok(hand) => (hand.id(json), hand.to_record(hero_name)),
        Err(_) => (
            HandId::unreadable(OPEN_HAND_HISTORY),
            Err(SkipReason::InvalidJson),
        ),
    }
}

impl Hand {
    fn id(&self, json: &str) -> HandId {
        let mut number = match &self.game_number {
            Value::Null => String::new(),
            Value::String(number) => number.clone(),
            number => number.to_string(),
        };
        number.retain(is_hand_number_char);

        let id = HandId::from_open_format(OPEN_HAND_HISTORY, &number, json);
        match non_blank(&self.network_name).or(non_blank(&self.site_name)) {
            Some(network) => id.with_network(network),
            None => id,
        }
    }

    fn to_record(&self, hero_name: Option<&str>) -> Result<HandRecord, SkipReason> {
        let limit = self.bet_limit.as_ref();
        let is_no_limit = limit.is_none_or(|limit| limit.bet_type.eq_ignore_ascii_case("NL"));
        if !self.game_type.eq_ignore_ascii_case("holdem") || !is_no_limit {
            return Err(SkipReason::OtherGame);
        }

        let players = self.players.iter().map(|player| SeatedPlayer {
            seat_number: player.seat,
            stack: from_number(player.starting_stack),
            id: player.name.as_deref().and_then(PlayerId::of_name),
        });
        let mut record = HandRecord {
            players: players.collect(),
            hero: self.hero(hero_name)?,
            played_at: self.start_date_utc.as_deref().and_then(find_date_time),
            is_tournament: self.tournament.unwrap_or(self.tournament_info.is_some()),
            is_capped: limit.and_then(|limit| limit.bet_cap) > Some(0.0),
            ..HandRecord::default()
        };

        for round in &self.rounds {
            if round
                .street
                .replace('-', "")
                .eq_ignore_ascii_case("preflop")
            {
                for action in round.actions.iter().flatten() {
                    self.add_action(action, &mut record)?;
                }
            }
        }
        Ok(record)
    }

    /// The player whom the hand names as its hero, or else the one with the given name.
    fn hero(&self, hero_name: Option<&str>) -> Result<Option<Hero>, SkipReason> {
        let is_named =
            |player: &&Player| hero_name.is_some() && player.name.as_deref() == hero_name;
        let player = self
            .player(&self.hero_player_id)
            .or_else(|| self.players.iter().find(is_named));
        let Some(player) = player else {
            return match hero_name {
                Some(_) => Ok(None),
                None => Err(SkipReason::HeroNotNamed),
            };
        };

        // The cards are with the player, or in the action that deals or shows them.
        let actions = self
            .rounds
            .iter()
            .flat_map(|round| round.actions.iter().flatten());
        let in_actions = actions
            .filter(|action| action.player_id == player.id)
            .filter_map(|action| action.cards.as_ref());
        let Some(words) = in_actions
            .chain(&player.cards)
            .find(|cards| !cards.is_empty())
        else {
            return Ok(None);
        };
        Ok(Some(Hero {
            seat_number: player.seat,
            cards: parse_cards(words).ok_or(SkipReason::InvalidCards)?,
        }))
    }

    fn player(&self, id: &Value) -> Option<&Player> {
        self.players.iter().find(|player| player.id == *id)
    }

    fn add_action(&self, action: &Action, record: &mut HandRecord) -> Result<(), SkipReason> {
        let amount = from_number(action.amount.unwrap_or(0.0));
        if action.action.eq_ignore_ascii_case("added to pot") {
            record.add_money(amount);
        } else if let Some(kind) = parse_action_name(&action.action)? {
            let player = self
                .player(&action.player_id)
                .ok_or(SkipReason::InvalidSeats)?;
            record.push(player.seat, kind, amount);
        }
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
        "mucks cards" | "shows cards" | "added chips" | "sits down" | "stands up"
        | "player adjustment" => {
            return Ok(None);
        }
        _ => return Err(SkipReason::InvalidJson),
    };
    Ok(Some(action))
}

fn non_blank(name: &Option<String>) -> Option<&str> {
    name.as_deref().filter(|name| !name.trim().is_empty())
}
