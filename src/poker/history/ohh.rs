//! The Open Hand History format, which is JSON: one object for each hand.

use serde::Deserialize;

use super::amount::Amount;
use super::played::Unusable;
use super::record::{Deed, Entry, Record};
use super::text::card;

pub const SITE: &str = "Open Hand History";

#[derive(Debug, Deserialize)]
struct Wrapper {
    ohh: Hand,
}

#[derive(Debug, Deserialize)]
struct Hand {
    game_number: serde_json::Value,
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
    player_id: i64,
    action: String,
    #[serde(default)]
    amount: f64,
    #[serde(default)]
    cards: Vec<String>,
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

/// A hand's number, and its record.
pub fn read(text: &str) -> (String, Result<Record, Unusable>) {
    let Ok(Wrapper { ohh: hand }) = serde_json::from_str(text) else { return (String::new(), Err(Unusable::Json)) };
    let number = hand.game_number.as_str().map_or_else(|| hand.game_number.to_string(), String::from);
    (number.replace(|sign: char| !sign.is_ascii_alphanumeric() && sign != '-', ""), record(&hand))
}

fn record(hand: &Hand) -> Result<Record, Unusable> {
    if !hand.game_type.eq_ignore_ascii_case("holdem") || !hand.bet_limit.bet_type.eq_ignore_ascii_case("NL") {
        return Err(Unusable::OtherGame);
    }
    let hundredths = |amount: f64| (100.0 * amount.clamp(0.0, 1e14)).round() as Amount;
    let mut record = Record {
        seats: hand.players.iter().map(|player| (player.seat, hundredths(player.starting_stack))).collect(),
        is_tournament: hand.tournament || hand.tournament_info.is_some(),
        is_capped: hand.bet_limit.bet_cap > 0.0,
        ..Record::default()
    };
    let rounds = hand.rounds.iter().filter(|round| round.street.eq_ignore_ascii_case("preflop"));
    for action in rounds.flat_map(|round| &round.actions) {
        let seat = hand.players.iter().find(|player| player.id == action.player_id).ok_or(Unusable::Seats)?.seat;
        let deed = match action.action.to_ascii_lowercase().as_str() {
            "post ante" => Deed::Ante,
            "post sb" => Deed::SmallBlind,
            "post bb" | "post extra blind" => Deed::BigBlind,
            "post dead" => Deed::DeadBlind,
            "straddle" => Deed::Straddle,
            "dealt cards" => Deed::Dealt,
            "fold" => Deed::Fold,
            "check" => Deed::Check,
            "call" => Deed::Call,
            "raise" | "bet" => Deed::Raise,
            "mucks cards" | "shows cards" | "added chips" | "sits down" | "stands up" | "added to pot" => continue,
            _ => return Err(Unusable::Json),
        };
        if deed == Deed::Dealt && hand.hero_player_id == Some(action.player_id) {
            record.hero =
                Some((seat, action.cards.iter().map(|word| card(word)).collect::<Option<_>>().ok_or(Unusable::Cards)?));
        }
        record.entries.push(Entry { seat, deed, amount: hundredths(action.amount), is_total: false });
    }
    Ok(record)
}
