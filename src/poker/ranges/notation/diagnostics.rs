//! The errors of the range reader, and its notes on ambiguous spellings.

use std::fmt;

use crate::text::percent;

/// The limit on the length of a range's text. Listing every combo with a long weight takes half
/// of it.
pub const MAX_BYTES: usize = MAX_KIB * 1024;
const MAX_KIB: usize = 64;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum RangeError {
    #[error("term {number}, '{term}', {error}")]
    Term {
        /// The term's position in the range, from 1.
        number: usize,
        term: String,
        error: TermError,
    },
    #[error("the range is over the limit of {MAX_KIB} KiB: shorten it")]
    TooLong,
}

/// What is wrong with one term. Each message completes a sentence that starts with the term.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum TermError {
    #[error("is not a hand: write it like 77+, ATs+, KQo, 99-22, AcQc or random")]
    Unknown,
    #[error("is one card: add the other, or * for any")]
    OneCard,
    #[error("fits no hand: fix it or take it out")]
    NoHand,
    #[error("is not a run of hands of one kind: write it like 99-22, AQs-A8s or 98s-65s")]
    InvalidRun,
    #[error("is not a share of the hands: write it like 15% or 5%-10%, or a weight like AKs:50%")]
    InvalidPercentage,
    #[error("has a bad weight: write it like AKs:0.5, AKs:50% or AKs@50")]
    InvalidWeight,
    #[error("is a misplaced weight: write it like [50]JTs,KJo[/50]")]
    InvalidWeightBracket,
    #[error("starts a second range: give one at a time")]
    SecondRange,
    #[error("has too many brackets within brackets: write it more plainly")]
    TooDeep,
}

/// Tells the player how a spelling was read, where they or another tool may mean something else.
#[derive(Debug, Clone, PartialEq)]
pub enum Note {
    /// `15%, 22+`. `share` is the fraction of all combos that the rest of the range holds.
    PercentageLabel { label: String, share: f64 },
    /// `#UTG#`.
    Tag(String),
    /// `15%`. `share` is the fraction of all combos that it comes to.
    TopPercentage { term: String, share: f64 },
    /// `XX`, or `any` before another term.
    EveryHand(String),
    /// `xx`.
    AnySuited,
    /// `T9s+`.
    PlusOnConnector(String),
    /// `KxTx+`.
    PlusKeepsHighCard,
    /// `TT-`.
    TrailingMinus,
    /// `Kx`.
    LowerCard,
    /// `AKh`.
    OneSuitGiven(String),
    /// `AhKx`.
    OtherSuit,
    /// `22+, !55`.
    Exclusion,
    /// `A*:15%`.
    PercentageAfterColon,
    /// `AA@0.5`.
    SmallPercentWeight,
    /// `AA:1.01`.
    WeightRoundedDown,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::PercentageLabel { label, share } => write!(
                f,
                "the leading {label} is taken as a label, and the rest is {} of all hands; to add \
                 the best {label}, write top {label}",
                percent(*share, 1)
            ),
            Self::Tag(tag) => write!(f, "{tag} is taken as a label"),
            Self::TopPercentage { term, share } => write!(
                f,
                "{term} is {} of all hands, ranked by equity against a random hand; other tools \
                 rank them otherwise",
                percent(*share, 1)
            ),
            Self::EveryHand(word) => write!(f, "{word} by itself is every hand"),
            Self::AnySuited => {
                f.write_str("xx is any suited hand, as in ProPokerTools; for every hand, write *")
            }
            Self::PlusOnConnector(term) => write!(
                f,
                "{term} is that hand alone, as + only raises the lower card; for a run, write it \
                 like 98s-65s"
            ),
            Self::PlusKeepsHighCard => {
                f.write_str("+ only raises the lower card: KxTx+ is KTs to KQs")
            }
            Self::TrailingMinus => f.write_str(
                "a closing - goes down to the deuce: TT- is TT to 22, and A5s- is A5s to A2s",
            ),
            Self::LowerCard => f.write_str(
                "x is a lower card, so Kx has neither KK nor AK; for any card, write K*",
            ),
            Self::OneSuitGiven(term) => write!(
                f,
                "{term} gives the suit of one card only; the other may have any"
            ),
            Self::OtherSuit => {
                f.write_str("x beside a named suit is any other suit, as in ProPokerTools")
            }
            Self::Exclusion => {
                f.write_str("a term that starts with ! takes its hands out of all that came before")
            }
            Self::PercentageAfterColon => f.write_str(
                "a percentage after : is a weight; for the best of some hands, write it like \
                 15%:A*",
            ),
            Self::SmallPercentWeight => {
                f.write_str("a weight after @ is in percent, so half is @50")
            }
            Self::WeightRoundedDown => f.write_str("a weight just over 1 is taken as 1"),
        }
    }
}
