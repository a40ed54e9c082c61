//! A hand that was really played, and why one could not be read.

use std::fmt;

use crate::cards::Card;
use crate::poker::{Bet, Betting, Seat};
use crate::text::printable;

/// The most bytes in a line, and in a hand up to its flop.
pub const LONGEST_LINE: usize = 64 * 1024;
pub const LONGEST_HAND: usize = 256 * 1024;

/// The site of a hand in the Open Hand History format.
pub const OPEN_HAND_HISTORY: &str = "Open Hand History";

/// The most characters that are kept of a hand's number, or of its network's name.
const LONGEST_ID: usize = 64;

/// What tells one hand from all others.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct HandId {
    /// The site whose format the hand is written in.
    pub site: &'static str,
    /// The network that dealt it, where several write that format.
    pub network: Option<String>,
    /// The hand's number there. It is empty if the hand could not be read that far.
    pub number: String,
    /// Whether the history gave no number, so that a checksum of the hand stands in for one.
    pub is_checksum: bool,
}

impl HandId {
    pub(super) fn new(site: &'static str, number: &str) -> Self {
        Self {
            site,
            number: number.chars().take(LONGEST_ID).collect(),
            ..Self::default()
        }
    }

    pub(super) fn on_network(self, network: &str) -> Self {
        let network: String = printable(network.trim()).chars().take(LONGEST_ID).collect();
        Self {
            network: Some(network),
            ..self
        }
    }

    /// Whether no other hand has this name. A site numbers its own hands, but any program may write the open format.
    pub fn has_unique_number(&self) -> bool {
        self.site != OPEN_HAND_HISTORY && !self.number.is_empty()
    }

    /// Every name that a session may hold the hand under. Release 0.1 left out the network, and made up no numbers.
    pub fn stored_names(&self) -> Vec<String> {
        let site = self.site;
        let mut names = vec![self.to_string()];
        if self.is_checksum {
            names.extend([format!("{site} "), format!("{site} null")]);
        } else if self.network.is_some() {
            names.push(format!("{site} {}", self.number));
        }
        names
    }
}

/// Writes the name that a session stores: `PokerStars 2450001`.
impl fmt::Display for HandId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} {}",
            self.network.as_deref().unwrap_or(self.site),
            self.number
        )
    }
}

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
    #[error("money added to the pot")]
    MoneyAdded,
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
    pub id: HandId,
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
    #[error("its first line is missing or not understood")]
    NoHeading,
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
    pub id: HandId,
    pub why: Unusable,
}
