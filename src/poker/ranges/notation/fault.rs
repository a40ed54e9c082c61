//! What can be wrong with a range, and what is worth a note.

use crate::text::percent;

/// The limit on a range's text. Every deal by name, with a long weight, takes half of it.
pub const MOST_BYTES: usize = 64 << 10;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BadRange {
    #[error("term {place}, '{term}', {fault}")]
    Term {
        place: usize,
        term: String,
        fault: Fault,
    },
    #[error("the range is over the limit of {} KiB: shorten it", MOST_BYTES >> 10)]
    TooLong,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("is not a hand: write it like 77+, ATs+, KQo, 99-22, AcQc or random")]
    Unknown,
    #[error("is one card: add the other, or * for any")]
    OneCard,
    #[error("fits no hand: mend it or take it out")]
    NoHand,
    #[error("is not a run of like hands: write it like 99-22, AQs-A8s or 98s-65s")]
    Run,
    #[error("is not a share of the hands: write it like 15% or 5%-10%, or a weight like AKs:50%")]
    Share,
    #[error("has a bad weight: write it like AKs:0.5, AKs:50% or AKs@50")]
    Weight,
    #[error("is a misplaced weight: write it like [50]JTs,KJo[/50]")]
    Bracket,
    #[error("starts a second range: give one at a time")]
    SecondRange,
    #[error("has too many brackets within brackets: write it more plainly")]
    TooDeep,
}

/// How something was read that another tool, or the player, may have meant otherwise.
#[derive(Debug, Clone, PartialEq)]
pub enum Note {
    Label { label: String, share: f64 },
    Tag(String),
    Top { term: String, share: f64 },
    EveryHand(String),
    AnySuited,
    PlusAlone(String),
    PlusKeepsHigh,
    Minus,
    LowerCard,
    SuitOfOne(String),
    OtherSuit,
    Exclusion,
    ColonWeight,
    SmallAtWeight,
    Rounded,
}

impl std::fmt::Display for Note {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Label { label, share } => write!(
                f,
                "the leading {label} is taken as a label, and the rest is {} of all hands; to add the best {label}, \
                 write top {label}",
                percent(*share, 1)
            ),
            Self::Tag(tag) => write!(f, "{tag} is taken as a label"),
            Self::Top { term, share } => write!(
                f,
                "{term} is {} of all hands, ranked by equity against a random hand; other tools rank them otherwise",
                percent(*share, 1)
            ),
            Self::EveryHand(word) => write!(f, "{word} by itself is every hand"),
            Self::AnySuited => f.write_str("xx is any suited hand, as in ProPokerTools; for every hand, write *"),
            Self::PlusAlone(term) => {
                write!(
                    f,
                    "{term} is that hand alone, as + only raises the lower card; for a run, write it like 98s-65s"
                )
            }
            Self::PlusKeepsHigh => f.write_str("+ only raises the lower card: KxTx+ is KTs to KQs"),
            Self::Minus => f.write_str("a closing - goes down to the deuce: TT- is TT to 22, and A5s- is A5s to A2s"),
            Self::LowerCard => f.write_str("x is a lower card, so Kx has neither KK nor AK; for any card, write K*"),
            Self::SuitOfOne(term) => write!(f, "{term} gives the suit of one card only; the other may have any"),
            Self::OtherSuit => f.write_str("x beside a named suit is any other suit, as in ProPokerTools"),
            Self::Exclusion => f.write_str("a term that starts with ! takes its hands out of all that came before"),
            Self::ColonWeight => {
                f.write_str("a percentage after : is a weight; for the best of some hands, write it like 15%:A*")
            }
            Self::SmallAtWeight => f.write_str("a weight after @ is in percent, so half is @50"),
            Self::Rounded => f.write_str("a weight just over 1 is taken as 1"),
        }
    }
}
