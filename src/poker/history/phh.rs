//! Parsing the Poker Hand History (PHH) format of Juho Kim, which is TOML. A file holds one hand, or a
//! table for each of several.

use jiff::civil::{Date, DateTime, Time};
use serde::Deserialize;
use toml::{Table, Value};

use super::amount::from_number;
use super::cards::parse_cards;
use super::player_id::PlayerId;
use super::reader::hand_result;
use super::record::{HandRecord, Hero, HistoryAction, SeatedPlayer};
use super::{HandId, HandResult, SkipReason};

const FORMAT: &str = "PHH";
const DAMAGED: SkipReason = SkipReason::Malformed("TOML");
const NO_LIMIT_HOLDEM: &str = "NT";

/// What an unknown stack is taken to be, in big blinds.
const UNKNOWN_STACK: f64 = 100.0;

/// The parts of a hand that are needed here. The field names are the format's own, and each list has the
/// players in order from the small blind, or from the big blind if there are two.
#[derive(Debug, Deserialize)]
struct Hand {
    antes: Vec<f64>,
    /// An amount is negative if a player posts it to join the game.
    blinds_or_straddles: Vec<f64>,
    min_bet: f64,
    starting_stacks: Vec<f64>,
    actions: Vec<String>,
    #[serde(default)]
    players: Vec<String>,
    /// A tournament's level.
    level: Option<i64>,
}

pub fn is_start_of_file(text: &str) -> bool {
    let is_variant = |line: &str| {
        line.split_once('=')
            .is_some_and(|(key, _)| key.trim() == "variant")
    };
    text.lines().any(is_variant)
}

/// Calls `on_hand` for each hand. Where several players' cards are known, `hero_name` says who is the hero.
pub fn read(text: &str, hero_name: Option<&str>, on_hand: &mut impl FnMut(HandResult)) {
    let Ok(file) = text.parse::<Table>() else {
        return on_hand(hand_result(HandId::unreadable(FORMAT), Err(DAMAGED)));
    };

    let hands: Vec<&Table> = if file.contains_key("variant") {
        vec![&file]
    } else {
        file.values().filter_map(Value::as_table).collect()
    };
    for hand in hands {
        on_hand(hand_result(hand_id(hand), read_record(hand, hero_name)));
    }
}

/// A hand's number is often only its place in one session, so a checksum of its play always comes first.
fn hand_id(hand: &Table) -> HandId {
    let mut play = String::new();
    for key in ["hand", "starting_stacks", "actions"] {
        append_text(hand.get(key), &mut play);
    }
    let mut id = HandId::from_open_format(FORMAT, "", &play);
    if let Some(number) = hand.get("hand").and_then(Value::as_integer) {
        id = HandId::from_open_format(FORMAT, &format!("{}-{number}", id.number), &play);
    }
    id
}

fn append_text(value: Option<&Value>, text: &mut String) {
    match value {
        Some(Value::String(string)) => text.push_str(string),
        Some(Value::Integer(number)) => text.push_str(&number.to_string()),
        Some(Value::Float(number)) => text.push_str(&number.to_string()),
        Some(Value::Array(items)) => {
            for item in items {
                append_text(Some(item), text);
            }
        }
        _ => {}
    }
    text.push(',');
}

fn played_at(hand: &Table) -> Option<DateTime> {
    let number = |key| hand.get(key)?.as_integer();
    let year = number("year")?.try_into().ok()?;
    let date = Date::new(
        year,
        number("month")?.try_into().ok()?,
        number("day")?.try_into().ok()?,
    );

    let time = hand.get("time").and_then(Value::as_datetime);
    let time = time.and_then(|time| time.to_string().parse().ok());
    Some(date.ok()?.to_datetime(time.unwrap_or(Time::midnight())))
}

fn read_record(table: &Table, hero_name: Option<&str>) -> Result<HandRecord, SkipReason> {
    if table.get("variant").and_then(Value::as_str) != Some(NO_LIMIT_HOLDEM) {
        return Err(SkipReason::OtherGame);
    }
    let hand: Hand = table.clone().try_into().map_err(|_| DAMAGED)?;

    let mut record = HandRecord {
        is_tournament: hand.level.is_some(),
        played_at: played_at(table),
        ..HandRecord::default()
    };
    hand.post_forced_bets(&mut record)?;

    let mut known_hands = Vec::new();
    for action in &hand.actions {
        let (action, _comment) = action.split_once('#').unwrap_or((action, ""));
        match action.split_whitespace().collect::<Vec<_>>()[..] {
            ["d", "dh", _, cards] if cards.contains('?') => {}
            ["d", "dh", player, cards] => known_hands.push(read_hand(player, cards)?),
            ["d", "db", ..] | [_, "sm", ..] => break,
            [player, "f"] => record.push(seat_of(player)?, HistoryAction::Fold, 0),
            [player, "cc"] => record.push(seat_of(player)?, HistoryAction::CheckOrCall, 0),
            [player, "cbr", total] => {
                let total = from_number(total.parse().map_err(|_| DAMAGED)?);
                record.push_total(seat_of(player)?, HistoryAction::Raise, total);
            }
            [] => {}
            _ => return Err(DAMAGED),
        }
    }

    if let Some(name) = hero_name
        && !hand.players.is_empty()
    {
        let index = hand.players.iter().position(|player| player == name);
        known_hands
            .retain(|known| Some(usize::from(known.seat_number)) == index.map(|index| index + 1));
    }
    if known_hands.len() > 1 {
        return Err(SkipReason::HeroNotNamed);
    }
    record.hero = known_hands.pop();
    Ok(record)
}

impl Hand {
    fn post_forced_bets(&self, record: &mut HandRecord) -> Result<(), SkipReason> {
        let count = self.starting_stacks.len();
        if self.antes.len() != count || self.blinds_or_straddles.len() != count {
            return Err(DAMAGED);
        }

        for (index, &stack) in self.starting_stacks.iter().enumerate() {
            let seat_number =
                u8::try_from(index + 1).map_err(|_| SkipReason::PlayerCount(count))?;
            let stack = from_number(if stack.is_finite() {
                stack
            } else {
                UNKNOWN_STACK * self.min_bet
            });
            let id = self
                .players
                .get(index)
                .and_then(|name| PlayerId::of_name(name));
            record.players.push(SeatedPlayer {
                seat_number,
                stack,
                id,
            });
            record.push(seat_number, HistoryAction::Dealt, 0);

            // Heads-up the forced bets are listed small blind first, though the players are not.
            let position = if count == 2 { 1 - index } else { index };
            let ante = from_number(self.antes[position]).min(stack);
            record.push(seat_number, HistoryAction::Ante, ante);

            let blind = self.blinds_or_straddles[position];
            let action = match position {
                _ if blind == 0.0 => continue,
                _ if blind < 0.0 => HistoryAction::DeadBlind,
                0 => HistoryAction::SmallBlind,
                1 => HistoryAction::BigBlind,
                _ => HistoryAction::Straddle,
            };
            record.push(
                seat_number,
                action,
                from_number(blind.abs()).min(stack - ante),
            );
        }
        Ok(())
    }
}

/// The number of a player such as `p3`.
fn seat_of(player: &str) -> Result<u8, SkipReason> {
    let number = player.strip_prefix('p').ok_or(DAMAGED)?;
    number.parse().map_err(|_| DAMAGED)
}

/// Reads a player's cards, such as `AhJs`.
fn read_hand(player: &str, text: &str) -> Result<Hero, SkipReason> {
    let (first, second) = text.split_at_checked(2).ok_or(SkipReason::InvalidCards)?;
    Ok(Hero {
        seat_number: seat_of(player)?,
        cards: parse_cards(&[first, second]).ok_or(SkipReason::InvalidCards)?,
    })
}
