//! A hand that was really played, and why one could not be read.

use crate::cards::Card;
use crate::poker::{Bet, Betting, Seat};

/// The most bytes in a line, and in a hand up to its flop.
pub const LONGEST_LINE: usize = 64 * 1024;
pub const LONGEST_HAND: usize = 256 * 1024;

/// What makes a hand unlike any that the solver plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Oddity {
    #[error("a straddle")]
    Straddle,
    #[error("a dead or an extra blind")]
    ExtraBlind,
    #[error("no small blind")]
    NoSmallBlind,
    #[error("a cap on the betting")]
    Cap,
}

/// One of the hero's turns: the betting as it stood, and what they did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct HeroTurn {
    pub betting: Betting,
    /// How many calls and raises had been made.
    pub bets_before: usize,
    pub bet: Bet,
}

/// A hand up to the flop. It holds no player's name.
#[derive(Debug, Clone, PartialEq)]
pub struct PlayedHand {
    pub site: &'static str,
    pub id: String,
    pub is_tournament: bool,
    /// In the hand's own money or chips.
    pub big_blind: f64,
    pub ante: f64,
    pub hero: Seat,
    /// The name of the hero's seat, which allows for a missing small blind.
    pub position: &'static str,
    /// The hero's cards, in the file's order.
    pub cards: [Card; 2],
    /// The hero's stack in big blinds, before antes and blinds.
    pub stack: f64,
    /// Everyone's calls and raises.
    pub bets: Vec<(Seat, Bet)>,
    pub turns: Vec<HeroTurn>,
    pub oddity: Option<Oddity>,
}

/// Why a hand cannot be used. No reason quotes the file, which holds other people's names.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Unusable {
    #[error("another game than no-limit Hold'em")]
    OtherGame,
    #[error("no cards of ours")]
    NoHero,
    #[error("several players' cards are shown, so ours are not known")]
    SeveralHeroes,
    #[error("our cards are not two, in English letters")]
    Cards,
    #[error("cut off before the pre-flop ends")]
    CutOff,
    #[error("line {0} is not understood")]
    UnknownLine(u64),
    #[error("line {0} is longer than {most} KiB", most = LONGEST_LINE / 1024)]
    LongLine(u64),
    #[error("it is longer than {most} KiB", most = LONGEST_HAND / 1024)]
    LongHand,
    #[error("it is not the Open Hand History format")]
    Json,
    #[error("{0} players, where a table has 2 to 9")]
    Players(usize),
    #[error("its seats or stacks make no sense")]
    Seats,
    #[error("no big blind is posted")]
    NoBigBlind,
    #[error("{0} acts out of turn")]
    OutOfTurn(Seat),
    #[error("the amount that {0} puts in does not add up")]
    Amount(Seat),
}

impl Unusable {
    /// The reason without what is particular to one hand, so that hands can be counted by it.
    pub fn in_general(self) -> String {
        match self {
            Self::UnknownLine(_) => "a line that is not understood".into(),
            Self::LongLine(_) | Self::LongHand => "too long".into(),
            Self::OutOfTurn(_) | Self::Amount(_) => "betting that does not add up".into(),
            other => other.to_string(),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Skipped {
    /// The hand's number, which is empty if it has none.
    pub id: String,
    pub why: Unusable,
}
