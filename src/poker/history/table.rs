//! Working out from a record who was dealt in, in what order they act, and what the big blind is.

use super::SkipReason;
use super::amount::Amount;
use super::record::{Entry, HandRecord, HistoryAction, SeatedPlayer};
use crate::poker::{Chips, Players, Seat};
use crate::sorting::SharedSort;

/// The deepest plausible stack, in big blinds.
const MAX_STACK: f64 = 100_000.0;

/// The table at the start of a hand. It converts the history's seat numbers and amounts to the
/// game's [`Seat`]s and [`Chips`].
#[derive(Debug)]
pub struct Table {
    /// The players who were dealt in, in the order of play, so the big blind is last.
    pub players: Vec<SeatedPlayer>,
    pub size: Players,
    pub big_blind: Amount,
}

impl Table {
    /// Fails if no big blind is posted, or if the seats, the stacks or the number of players are
    /// impossible.
    pub fn from_record(record: &HandRecord) -> Result<Self, SkipReason> {
        let small_post = record.entries_of(HistoryAction::SmallBlind).next();
        let big_post = find_big_blind_post(record, small_post)
            .or_else(|| unposted_big_blind(record, small_post?))
            .ok_or(SkipReason::NoBigBlind)?;

        let mut players = players_dealt_in(record);
        let big_blind_index = players
            .iter()
            .position(|player| player.seat_number == big_post.seat_number)
            .ok_or(SkipReason::InvalidSeats)?;
        let big_blind_stack = players[big_blind_index].stack;
        players.rotate_left(big_blind_index + 1);

        let ante = ante_posted_by(record, big_post.seat_number);
        let is_big_blind_all_in = ante + big_post.amount >= big_blind_stack;
        let big_blind = if is_big_blind_all_in {
            big_post.amount.max(infer_big_blind(record, small_post))
        } else {
            big_post.amount
        };

        let are_stacks_plausible = players
            .iter()
            .all(|player| player.stack > 0 && player.stack as f64 / big_blind as f64 <= MAX_STACK);
        if has_repeated_seat(&players) || !are_stacks_plausible {
            return Err(SkipReason::InvalidSeats);
        }

        let Ok(size) = Players::try_from(players.len() as i64) else {
            return Err(SkipReason::PlayerCount(players.len()));
        };
        Ok(Self {
            players,
            size,
            big_blind,
        })
    }

    /// Returns the seat that has this number at the site's table. Fails if it was not dealt in.
    pub fn seat(&self, seat_number: u8) -> Result<Seat, SkipReason> {
        let index = self
            .players
            .iter()
            .position(|player| player.seat_number == seat_number)
            .ok_or(SkipReason::InvalidSeats)?;
        Ok(Seat::at_index(index, self.size))
    }

    pub fn to_big_blinds(&self, amount: Amount) -> f64 {
        amount as f64 / self.big_blind as f64
    }

    pub fn to_chips(&self, amount: Amount) -> Chips {
        Chips::from_big_blinds(self.to_big_blinds(amount).min(MAX_STACK))
    }
}

/// Returns the players who have at least one entry, by seat number.
fn players_dealt_in(record: &HandRecord) -> Vec<SeatedPlayer> {
    let mut players = record.players.clone();
    players.retain(|player| {
        record
            .entries
            .iter()
            .any(|entry| entry.seat_number == player.seat_number)
    });
    players.order_by_key(|player| player.seat_number);
    players
}

/// A player who joins the table posts a big blind too. The real one is the first clockwise from the
/// small blind, or the first to be posted if there is no small blind.
fn find_big_blind_post(record: &HandRecord, small_post: Option<&Entry>) -> Option<Entry> {
    let mut posts = record.entries_of(HistoryAction::BigBlind);
    let post = match small_post {
        Some(small) => {
            posts.min_by_key(|post| seats_between(small.seat_number, post.seat_number))?
        }
        None => posts.next()?,
    };
    if post.amount > 0 { Some(*post) } else { None }
}

/// A big blind of nothing, if the ante has put the player after the small blind all-in.
fn unposted_big_blind(record: &HandRecord, small_post: &Entry) -> Option<Entry> {
    let players = players_dealt_in(record).into_iter();
    let next =
        players.min_by_key(|player| seats_between(small_post.seat_number, player.seat_number))?;
    if small_post.amount == 0 || ante_posted_by(record, next.seat_number) < next.stack {
        return None;
    }
    Some(Entry {
        seat_number: next.seat_number,
        action: HistoryAction::BigBlind,
        amount: 0,
        is_total: false,
    })
}

/// Counts the seat numbers that lie between two seats, going clockwise and wrapping round.
fn seats_between(from: u8, to: u8) -> u8 {
    to.wrapping_sub(from).wrapping_sub(1)
}

fn ante_posted_by(record: &HandRecord, seat_number: u8) -> Amount {
    record
        .entries_of(HistoryAction::Ante)
        .find(|ante| ante.seat_number == seat_number)
        .map_or(0, |ante| ante.amount)
}

/// Infers the big blind when its player may have been too short to post it all: the larger of what
/// an open limp pays and twice the small blind.
fn infer_big_blind(record: &HandRecord, small_post: Option<&Entry>) -> Amount {
    let twice_small_blind = small_post.map_or(0, |small| 2 * small.amount);

    let first_in = record
        .entries
        .iter()
        .find(|entry| matches!(entry.action, HistoryAction::Call | HistoryAction::Raise));
    let Some(first_in) = first_in else {
        return twice_small_blind;
    };

    // The small blind pays only the difference, so its call is not a full big blind.
    let is_small_blind = small_post.is_some_and(|small| small.seat_number == first_in.seat_number);
    if first_in.action == HistoryAction::Call && !is_small_blind {
        first_in.amount.max(twice_small_blind)
    } else {
        twice_small_blind
    }
}

fn has_repeated_seat(players: &[SeatedPlayer]) -> bool {
    for (index, player) in players.iter().enumerate() {
        let earlier = &players[..index];
        if earlier
            .iter()
            .any(|other| other.seat_number == player.seat_number)
        {
            return true;
        }
    }
    false
}
