//! Why a hand in a history is skipped.

use super::HandId;
use crate::poker::Seat;

/// The longest line that is read. Like the limit on a hand, it bounds the memory that a file takes.
pub const MAX_LINE_BYTES: usize = 64 * 1024;

/// The longest hand that is read, counted up to its flop.
pub const MAX_HAND_BYTES: usize = 256 * 1024;

/// Why a hand cannot be used. No message quotes the file, since that holds other people's names.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum SkipReason {
    #[error("another game than no-limit Hold'em")]
    OtherGame,
    #[error("no cards of ours")]
    NoHero,
    #[error("several players' cards are shown, so ours are not known")]
    SeveralHeroes,
    #[error("the file does not say which player you are, so give your name")]
    HeroNotNamed,
    #[error(
        "it is in a language that upcard does not know, so set the site's histories to English"
    )]
    OtherLanguage,
    #[error("our cards cannot be read as two cards")]
    InvalidCards,
    #[error("cut off before the pre-flop ends")]
    CutOff,
    #[error("its first line is missing or not understood")]
    NoHeading,
    #[error("line {0} is not understood")]
    UnknownLine(u64),
    #[error("line {0} is longer than {max} KiB", max = MAX_LINE_BYTES / 1024)]
    LongLine(u64),
    #[error("it is longer than {max} KiB", max = MAX_HAND_BYTES / 1024)]
    LongHand,
    #[error("it is not the Open Hand History format")]
    InvalidJson,
    #[error("its {0} is damaged or incomplete")]
    Malformed(&'static str),
    #[error("{0} players, where a table has 2 to 10")]
    PlayerCount(usize),
    #[error("its seats or stacks make no sense")]
    InvalidSeats,
    #[error("no big blind is posted")]
    NoBigBlind,
    #[error("{0} acts out of turn")]
    OutOfTurn(Seat),
    #[error("the amount that {0} puts in does not add up")]
    InvalidAmount(Seat),
}

impl SkipReason {
    /// Returns the message without line numbers or seats, so that skipped hands can be counted by
    /// their reason.
    pub fn category(self) -> String {
        match self {
            Self::UnknownLine(_) => "a line that is not understood".into(),
            Self::LongLine(_) | Self::LongHand => "too long".into(),
            Self::OutOfTurn(_) | Self::InvalidAmount(_) => "betting that does not add up".into(),
            other => other.to_string(),
        }
    }
}

/// A hand that cannot be used, with the reason.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SkippedHand {
    pub id: HandId,
    pub reason: SkipReason,
}
