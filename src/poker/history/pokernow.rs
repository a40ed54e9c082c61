//! Parsing PokerNow's log, which is a CSV file of sentences with the newest first.

use serde::Deserialize;

use super::amount::first_amount;
use super::cards::parse_cards;
use super::date::find_date_time;
use super::player_id::PlayerId;
use super::reader::hand_result;
use super::record::{HandRecord, Hero, HistoryAction, SeatedPlayer};
use super::{HandId, HandResult, SkipReason};
use crate::sorting::SharedSort;

const SITE: &str = "PokerNow";
const HAND_START: &str = "-- starting hand #";

/// How the text after a player's name starts. The amount of a call or a raise is the player's whole bet.
const ACTIONS: [(&str, HistoryAction); 11] = [
    ("posts an ante", HistoryAction::Ante),
    ("posts a small blind", HistoryAction::SmallBlind),
    ("posts a big blind", HistoryAction::BigBlind),
    ("posts a missing small blind", HistoryAction::DeadBlind),
    ("posts a missed big blind", HistoryAction::DeadBlind),
    ("posts a straddle", HistoryAction::Straddle),
    ("folds", HistoryAction::Fold),
    ("checks", HistoryAction::Check),
    ("calls", HistoryAction::Call),
    ("raises to", HistoryAction::Raise),
    ("bets", HistoryAction::Raise),
];

#[derive(Debug, Deserialize)]
struct Row {
    entry: String,
    at: String,
    order: u64,
}

pub fn is_start_of_file(text: &str) -> bool {
    let header = text.lines().next().unwrap_or_default();
    header.replace('"', "").starts_with("entry,at,order")
}

/// Calls `on_hand` for each hand, the oldest first. The log does not say whose it is, so `hero_name` must.
pub fn read(text: &str, hero_name: Option<&str>, on_hand: &mut impl FnMut(HandResult)) {
    // A row that cannot be read is left out, and the replay of its hand then fails if it mattered.
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let mut rows: Vec<Row> = reader.deserialize().flatten().collect();
    rows.reverse();
    rows.order_by_key(|row| row.order);

    for hand in rows.chunk_by(|_, next| !next.entry.starts_with(HAND_START)) {
        if let [first, rest @ ..] = hand
            && first.entry.starts_with(HAND_START)
        {
            on_hand(hand_result(
                hand_id(first),
                read_record(first, rest, hero_name),
            ));
        }
    }
}

/// The id in a hand's first row. Old logs have none, and there the row's own number stands in.
fn hand_id(first: &Row) -> HandId {
    let id = first
        .entry
        .split_once("(id: ")
        .and_then(|(_, rest)| rest.split_once(')'));
    match id {
        Some((id, _)) => HandId::from_site(SITE, id),
        None => HandId::from_site(SITE, &first.order.to_string()),
    }
}

fn read_record(
    first: &Row,
    rows: &[Row],
    hero_name: Option<&str>,
) -> Result<HandRecord, SkipReason> {
    let (title, _) = first
        .entry
        .split_once("(dealer")
        .unwrap_or((&first.entry, ""));
    if title.contains("Omaha") || title.contains("Pot Limit") {
        return Err(SkipReason::OtherGame);
    }
    let hero_name = hero_name.ok_or(SkipReason::HeroNotNamed)?;

    let mut record = HandRecord {
        played_at: find_date_time(&first.at),
        ..HandRecord::default()
    };
    let mut names = Vec::new();
    let mut cards = None;
    for Row { entry, .. } in rows {
        if entry.starts_with("Flop") || entry.starts_with("-- ending hand") {
            break;
        } else if let Some(stacks) = entry.strip_prefix("Player stacks: ") {
            names = read_stacks(stacks, &mut record).ok_or(SkipReason::InvalidSeats)?;
        } else if let Some(text) = entry.strip_prefix("Your hand is ") {
            let words: Vec<&str> = text.split(',').map(str::trim).collect();
            cards = Some(parse_cards(&words).ok_or(SkipReason::InvalidCards)?);
        } else {
            add_action(entry, &names, &mut record);
        }
    }

    let hero = names.iter().find(|(name, _)| is_hero(name, hero_name));
    if let (Some(&(_, seat_number)), Some(cards)) = (hero, cards) {
        record.hero = Some(Hero { seat_number, cards });
    }
    Ok(record)
}

/// Seats the players of `#1 "Ann @ aaa" (2000) | #2 ...`. Returns their names, with the quotes, and seats.
fn read_stacks<'a>(text: &'a str, record: &mut HandRecord) -> Option<Vec<(&'a str, u8)>> {
    let mut names = Vec::new();
    for player in text.strip_prefix('#')?.split(" | #") {
        let (seat, rest) = player.split_once(' ')?;
        let (name, stack) = rest.rsplit_once(" (")?;
        let seat_number = seat.parse().ok()?;

        names.push((name, seat_number));
        record.players.push(SeatedPlayer {
            seat_number,
            stack: first_amount(stack),
            id: PlayerId::of_name(name),
        });
        record.push(seat_number, HistoryAction::Dealt, 0);
    }
    Some(names)
}

fn add_action(entry: &str, names: &[(&str, u8)], record: &mut HandRecord) {
    for &(name, seat_number) in names {
        if let Some(text) = entry.strip_prefix(name).map(str::trim_start)
            && let Some(&(_, action)) = ACTIONS.iter().find(|(phrase, _)| text.starts_with(phrase))
        {
            if matches!(action, HistoryAction::Call | HistoryAction::Raise) {
                record.push_total(seat_number, action, first_amount(text));
            } else {
                record.push(seat_number, action, first_amount(text));
            }
        }
    }
}

/// Whether a player such as `"Ann @ aaa"` is the hero, who may be given by name, by id or by both.
fn is_hero(player: &str, hero_name: &str) -> bool {
    let player = player.trim_matches('"');
    let (name, id) = player.rsplit_once(" @ ").unwrap_or((player, player));
    [player, name, id]
        .iter()
        .any(|part| part.eq_ignore_ascii_case(hero_name))
}
