//! What a history says about one hand, before it is checked against the rules of betting.
//!
//! Players are identified by their seat's number at the site's table, and never by name.

use jiff::civil::DateTime;

use super::PlayerId;
use super::amount::Amount;
use crate::cards::Card;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct HandRecord {
    /// Everyone who is listed at the table, even if they are sitting out.
    pub players: Vec<SeatedPlayer>,
    pub entries: Vec<Entry>,
    pub hero: Option<Hero>,
    pub played_at: Option<DateTime>,
    pub is_tournament: bool,
    /// Whether the table limits how much a player can put in during one hand.
    pub is_capped: bool,
    /// The money of its own that the site put into the pot, if any. It is 0 if the history does not say
    /// how much.
    pub added_money: Option<Amount>,
    /// The big blind that would show the game to be fixed-limit, if the history does not name its
    /// limit.
    pub fixed_limit_big_blind: Option<Amount>,
}

impl HandRecord {
    /// Adds an action whose amount is what the player adds to the pot.
    pub fn push(&mut self, seat_number: u8, action: HistoryAction, amount: Amount) {
        self.entries.push(Entry {
            seat_number,
            action,
            amount,
            is_total: false,
        });
    }

    /// Adds a call or a raise whose amount is the player's whole bet.
    pub fn push_total(&mut self, seat_number: u8, action: HistoryAction, amount: Amount) {
        self.entries.push(Entry {
            seat_number,
            action,
            amount,
            is_total: true,
        });
    }

    pub fn add_money(&mut self, amount: Amount) {
        self.added_money = Some(self.added_money.unwrap_or(0).saturating_add(amount));
    }

    /// Returns the entries for one kind of action, in order.
    pub fn entries_of(&self, action: HistoryAction) -> impl Iterator<Item = &Entry> {
        self.entries
            .iter()
            .filter(move |entry| entry.action == action)
    }

    /// Returns the folds, checks, calls and raises, in order.
    pub fn voluntary_entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries
            .iter()
            .filter(|entry| entry.action.is_voluntary())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SeatedPlayer {
    pub seat_number: u8,
    /// The stack before antes and blinds.
    pub stack: Amount,
    /// It is `None` where the site hides who plays.
    pub id: Option<PlayerId>,
}

/// The player whose history this is.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hero {
    pub seat_number: u8,
    /// The cards read so far. Some sites give one to a line.
    pub cards: Vec<Card>,
}

/// One action by one player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Entry {
    pub seat_number: u8,
    pub action: HistoryAction,
    pub amount: Amount,
    /// Whether the amount is the player's total bet ("raises to"), rather than what they add to it.
    pub is_total: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HistoryAction {
    Ante,
    SmallBlind,
    BigBlind,
    /// Both blinds, from a player who has missed them. Only the big one counts as a bet.
    DeadBlind,
    Straddle,
    /// Being dealt in, which a player may be without ever acting.
    Dealt,
    Fold,
    Check,
    Call,
    /// Whichever of the two the betting asks for. No amount is given.
    CheckOrCall,
    /// A raise, or an all-in of any size.
    Raise,
}

impl HistoryAction {
    const fn is_voluntary(self) -> bool {
        matches!(
            self,
            Self::Fold | Self::Check | Self::Call | Self::CheckOrCall | Self::Raise
        )
    }
}
