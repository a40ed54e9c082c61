//! What a history says of one hand, before it is checked. Players are known only by their seat's number.

use super::amount::Amount;
use crate::cards::Card;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HistoryAction {
    Ante,
    SmallBlind,
    BigBlind,
    /// Both blinds from a player who has missed them. The big one counts as a bet.
    DeadBlind,
    Straddle,
    /// Being dealt in, which a seat may be without ever acting.
    Dealt,
    Fold,
    Check,
    Call,
    /// A raise, or an all-in of any size.
    Raise,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Entry {
    pub seat: u8,
    pub deed: HistoryAction,
    pub amount: Amount,
    /// Whether the amount is the player's whole bet, rather than what is added to it.
    pub is_total: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct HandRecord {
    /// Each seat's number and stack.
    pub seats: Vec<(u8, Amount)>,
    pub entries: Vec<Entry>,
    /// The hero's seat, and their cards so far.
    pub hero: Option<(u8, Vec<Card>)>,
    pub is_tournament: bool,
    pub is_capped: bool,
    /// Whether the site put money of its own into the pot.
    pub has_added_money: bool,
    /// The big blind that would show the game to be fixed-limit, where the history does not name its limit.
    pub fixed_limit_big_blind: Option<Amount>,
}
