//! The side bets, and the combinations of cards that each may pay for.

use crate::blackjack::Total;
use crate::cards::{Card, Rank, Suit};
use crate::setting::keywords;

keywords! {
    #[derive(PartialOrd, Ord)]
    SideBet as "the side bet" {
        PerfectPairs = "perfect-pairs",
        TwentyOnePlusThree = "21+3",
        LuckyLadies = "lucky-ladies",
        LuckyLucky = "lucky-lucky",
        MatchTheDealer = "match-the-dealer",
    }
}

/// All that a side bet is settled on.
#[derive(Debug, Clone, Copy)]
pub struct Opening {
    pub first: Card,
    pub second: Card,
    pub up: Card,
    pub dealer_has_blackjack: bool,
}

/// A line of a pay table: its name, and whether some cards make it.
pub(super) type PayLine = (&'static str, fn(&Opening) -> bool);

impl SideBet {
    pub const COUNT: usize = 5;

    /// Its name as a casino prints it.
    pub const fn title(self) -> &'static str {
        match self {
            Self::PerfectPairs => "Perfect Pairs",
            Self::TwentyOnePlusThree => "21+3",
            Self::LuckyLadies => "Lucky Ladies",
            Self::LuckyLucky => "Lucky Lucky",
            Self::MatchTheDealer => "Match the Dealer",
        }
    }

    /// The lines of Match the Dealer are about the player's first card, and are tried for each card in turn.
    pub(super) const fn lines(self) -> &'static [PayLine] {
        match self {
            Self::PerfectPairs => &[
                ("same suit", |cards| cards.first == cards.second),
                ("same colour", |cards| {
                    cards.is_pair() && cards.is_one_colour()
                }),
                ("any pair", Opening::is_pair),
            ],
            Self::TwentyOnePlusThree => &[
                ("suited three of a kind", |cards| {
                    cards.is_three_of_a_kind() && cards.is_flush()
                }),
                ("straight flush", |cards| {
                    cards.is_straight() && cards.is_flush()
                }),
                ("three of a kind", Opening::is_three_of_a_kind),
                ("straight", Opening::is_straight),
                ("flush", Opening::is_flush),
            ],
            Self::LuckyLadies => &[
                ("queens of hearts and a dealer blackjack", |cards| {
                    cards.are_queens_of_hearts() && cards.dealer_has_blackjack
                }),
                ("queens of hearts", Opening::are_queens_of_hearts),
                ("matched 20", |cards| {
                    cards.holds_20() && cards.first == cards.second
                }),
                ("suited 20", |cards| {
                    cards.holds_20() && cards.first.suit == cards.second.suit
                }),
                ("any 20", Opening::holds_20),
            ],
            Self::LuckyLucky => &[
                ("suited 777", |cards| {
                    cards.ranks() == [7, 7, 7] && cards.is_flush()
                }),
                ("suited 678", |cards| {
                    cards.ranks() == [6, 7, 8] && cards.is_flush()
                }),
                ("777", |cards| cards.ranks() == [7, 7, 7]),
                ("678", |cards| cards.ranks() == [6, 7, 8]),
                ("suited 21", |cards| {
                    cards.total_of_three() == 21 && cards.is_flush()
                }),
                ("21", |cards| cards.total_of_three() == 21),
                ("20", |cards| cards.total_of_three() == 20),
                ("19", |cards| cards.total_of_three() == 19),
            ],
            Self::MatchTheDealer => &[
                ("same rank and suit", |cards| cards.first == cards.up),
                ("same rank", |cards| cards.first.rank == cards.up.rank),
            ],
        }
    }
}

impl Opening {
    /// The first cards of a round in which the dealer has no blackjack.
    pub const fn new(first: Card, second: Card, up: Card) -> Self {
        Self {
            first,
            second,
            up,
            dealer_has_blackjack: false,
        }
    }

    #[must_use]
    pub const fn with_dealer_blackjack(self) -> Self {
        Self {
            dealer_has_blackjack: true,
            ..self
        }
    }

    fn is_pair(&self) -> bool {
        self.first.rank == self.second.rank
    }

    const fn is_one_colour(&self) -> bool {
        self.first.suit.is_red() == self.second.suit.is_red()
    }

    fn holds_20(&self) -> bool {
        Total::from_iter([self.first, self.second]).best() == 20
    }

    fn are_queens_of_hearts(&self) -> bool {
        let queen = Card {
            rank: Rank::QUEEN,
            suit: Suit::Hearts,
        };
        self.first == queen && self.second == queen
    }

    /// The ranks of all three cards as numbers, the lowest first.
    fn ranks(&self) -> [u8; 3] {
        let mut ranks = [self.first, self.second, self.up].map(|card| card.rank.number());
        ranks.sort_unstable();
        ranks
    }

    fn total_of_three(&self) -> u8 {
        Total::from_iter([self.first, self.second, self.up]).best()
    }

    fn is_flush(&self) -> bool {
        self.first.suit == self.up.suit && self.second.suit == self.up.suit
    }

    fn is_three_of_a_kind(&self) -> bool {
        self.is_pair() && self.first.rank == self.up.rank
    }

    /// An ace is high or low.
    fn is_straight(&self) -> bool {
        let [low, middle, high] = self.ranks();
        let is_ace_to_three = [low, middle, high] == [2, 3, Rank::ACE.number()];
        is_ace_to_three || (low + 1 == middle && middle + 1 == high)
    }
}
