//! Parsing the XML that the iPoker network writes, with one `session` of `game`s for each table.

use roxmltree::{Document, Node};

use super::amount::first_amount;
use super::cards::parse_cards;
use super::date::find_date_time;
use super::player_id::PlayerId;
use super::reader::hand_result;
use super::record::{HandRecord, Hero, HistoryAction, SeatedPlayer};
use super::{HandId, HandResult, SkipReason, heading};
use crate::sorting::SharedSort;

const SITE: &str = "iPoker";
const DAMAGED: SkipReason = SkipReason::Malformed("XML");

/// What a session says about all its hands.
struct Session {
    is_no_limit_holdem: bool,
    is_tournament: bool,
    nickname: String,
}

pub fn is_start_of_file(text: &str) -> bool {
    text.starts_with('<') && text.contains("<session")
}

/// Calls `on_hand` for each hand. Each is parsed alone, so that one which is damaged spoils no other.
pub fn read(text: &str, on_hand: &mut impl FnMut(HandResult)) {
    for session_text in text.split("<session").skip(1) {
        let session =
            element_at_start(session_text, "<general>", "</general>").and_then(read_session);

        for (index, _) in session_text.match_indices("<game ") {
            let game_text = element_at_start(&session_text[index..], "<game ", "</game>");
            let document = game_text.and_then(|text| Document::parse(text).ok());
            on_hand(match (&session, document) {
                (Some(session), Some(document)) => read_game(document.root_element(), session),
                _ => hand_result(HandId::unreadable(SITE), Err(DAMAGED)),
            });
        }
    }
}

/// The text from the first `open` to the `close` after it, unless another `open` comes between.
fn element_at_start<'a>(text: &'a str, open: &str, close: &str) -> Option<&'a str> {
    let text = &text[text.find(open)?..];
    let next_open = text[open.len()..]
        .find(open)
        .map_or(text.len(), |index| open.len() + index);
    let end = text[..next_open].find(close)?;
    Some(&text[..end + close.len()])
}

fn read_session(general: &str) -> Option<Session> {
    let document = Document::parse(general).ok()?;
    let root = document.root_element();
    let game_type = text_of(root, "gametype")?.to_ascii_lowercase();
    Some(Session {
        is_no_limit_holdem: heading::is_no_limit_holdem(&game_type)
            && heading::says_no_limit(&game_type),
        is_tournament: ["tournamentname", "tournamentcode", "buyin"]
            .iter()
            .any(|name| text_of(root, name).is_some()),
        nickname: text_of(root, "nickname").unwrap_or_default().to_owned(),
    })
}

fn read_game(game: Node<'_, '_>, session: &Session) -> HandResult {
    let id = HandId::from_site(SITE, game.attribute("gamecode").unwrap_or_default());
    hand_result(id, read_record(game, session))
}

fn read_record(game: Node<'_, '_>, session: &Session) -> Result<HandRecord, SkipReason> {
    if !session.is_no_limit_holdem {
        return Err(SkipReason::OtherGame);
    }
    let mut record = HandRecord {
        is_tournament: session.is_tournament,
        played_at: text_of(game, "startdate").and_then(find_date_time),
        ..HandRecord::default()
    };

    let mut seats = Vec::new();
    for player in elements(game, "player") {
        let seat_number = number(player, "seat")?;
        let stack = first_amount(player.attribute("chips").ok_or(DAMAGED)?);
        seats.push((player.attribute("name"), seat_number));
        let id = player.attribute("name").and_then(PlayerId::of_name);
        record.players.push(SeatedPlayer {
            seat_number,
            stack,
            id,
        });
    }
    let seat_of = |node: Node<'_, '_>| {
        let seat = seats
            .iter()
            .find(|(name, _)| *name == node.attribute("player"));
        seat.map(|&(_, number)| number)
            .ok_or(SkipReason::InvalidSeats)
    };

    // Round 0 has the blinds, and round 1 the pre-flop. Their actions are not listed in order.
    let mut actions = Vec::new();
    for round in elements(game, "round") {
        if !matches!(round.attribute("no"), Some("0" | "1")) {
            continue;
        }
        for action in elements(round, "action") {
            actions.push((number::<u32>(action, "no")?, action));
        }
        for cards in elements(round, "cards") {
            if cards.attribute("player") == Some(&session.nickname) {
                record.hero = read_hero(seat_of(cards)?, cards.text().unwrap_or_default())?;
            }
        }
    }
    actions.order_by_key(|&(order, _)| order);

    for (_, action) in actions {
        add_action(action, seat_of(action)?, &mut record)?;
    }
    Ok(record)
}

/// Reads cards such as `D10 HK`, whose suits come first. Hidden ones are written `X`.
fn read_hero(seat_number: u8, text: &str) -> Result<Option<Hero>, SkipReason> {
    let mut words = Vec::new();
    for word in text.split_whitespace().filter(|&word| word != "X") {
        let (suit, rank) = word.split_at_checked(1).ok_or(SkipReason::InvalidCards)?;
        words.push(format!("{}{suit}", rank.to_ascii_uppercase()));
    }
    if words.is_empty() {
        return Ok(None);
    }
    let cards = parse_cards(&words).ok_or(SkipReason::InvalidCards)?;
    Ok(Some(Hero { seat_number, cards }))
}

fn add_action(
    action: Node<'_, '_>,
    seat_number: u8,
    record: &mut HandRecord,
) -> Result<(), SkipReason> {
    let amount = first_amount(action.attribute("sum").unwrap_or_default());
    let kind = match number::<u8>(action, "type")? {
        0 => HistoryAction::Fold,
        1 => HistoryAction::SmallBlind,
        2 => HistoryAction::BigBlind,
        3 => HistoryAction::Call,
        4 => HistoryAction::Check,
        // A bet, a raise by an amount, and an all-in.
        5..=7 => HistoryAction::Raise,
        // Sitting out.
        8 | 9 => return Ok(()),
        15 => HistoryAction::Ante,
        23 => {
            record.push_total(seat_number, HistoryAction::Raise, amount);
            return Ok(());
        }
        _ => return Err(DAMAGED),
    };
    record.push(seat_number, kind, amount);
    Ok(())
}

fn elements<'a, 'input>(
    parent: Node<'a, 'input>,
    name: &'a str,
) -> impl Iterator<Item = Node<'a, 'input>> {
    parent
        .descendants()
        .filter(move |node| node.has_tag_name(name))
}

fn text_of<'a>(parent: Node<'a, '_>, name: &'a str) -> Option<&'a str> {
    elements(parent, name).next()?.text()
}

fn number<T: std::str::FromStr>(node: Node<'_, '_>, attribute: &str) -> Result<T, SkipReason> {
    let text = node.attribute(attribute).ok_or(DAMAGED)?;
    text.parse().map_err(|_| DAMAGED)
}
