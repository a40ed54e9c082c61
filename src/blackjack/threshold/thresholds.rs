//! The rules of the study's game, shared by the simulation and the exact sum.

use std::cmp::Ordering;

use super::Ending;
use crate::blackjack::{CardCounts, Total, Value};
use crate::setting::{Choice, bounded, keywords};

bounded!(Pmax as "Pmax" in 12..=21);
bounded!(Nmax as "Nmax" in 2..=11);

keywords!(Model as "model" {
    /// The game as the paper's program plays it.
    Paper = "paper",
    /// The game with real ace rules, no limit on the dealer's cards, and the whole deck.
    Corrected = "corrected",
});

/// All that the rules need to know of a hand.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Held {
    hard: u8,
    aces: u8,
    pub cards: u8,
}

impl Held {
    pub fn plus(self, card: Value) -> Self {
        Self {
            hard: self.hard + card.points(),
            aces: self.aces + u8::from(card == Value::ACE),
            cards: self.cards + 1,
        }
    }
}

impl From<CardCounts> for Held {
    fn from(cards: CardCounts) -> Self {
        Self {
            hard: cards.points() as u8,
            aces: cards[Value::ACE] as u8,
            cards: cards.len() as u8,
        }
    }
}

impl Model {
    /// The total that decides whether to draw.
    pub(super) const fn running_total(self, hand: Held) -> u8 {
        match self {
            Self::Paper => hand.hard + 10 * hand.aces,
            Self::Corrected => Total {
                hard: hand.hard,
                has_ace: hand.aces > 0,
            }
            .best(),
        }
    }

    /// The total that is compared at the end.
    pub(super) const fn score(self, hand: Held) -> u8 {
        match (self, self.running_total(hand)) {
            (Self::Paper, total @ 22..) if hand.aces > 0 => total - 10,
            (_, total) => total,
        }
    }

    pub(super) fn dealer_draws(self, hand: Held) -> bool {
        self.running_total(hand) < 17 && (self == Self::Corrected || hand.cards < 6)
    }

    /// A hand that the dealer plays just like this one, shared by as many others as can be.
    pub(super) fn forget_details(self, hand: Held) -> Held {
        match self {
            Self::Paper => hand,
            Self::Corrected => Held {
                aces: hand.aces.min(1),
                cards: 0,
                ..hand
            },
        }
    }

    /// Whether the dealer never gets the deck's last card, a ten.
    /// The paper's does not, as an index there is off by one.
    pub(super) fn withholds_a_ten(self) -> bool {
        self == Self::Paper
    }
}

/// One strategy, under one model.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Thresholds {
    pub model: Model,
    pub pmax: Pmax,
    pub nmax: Nmax,
}

impl Default for Thresholds {
    /// The paper's best strategy.
    fn default() -> Self {
        Self {
            model: Model::Paper,
            pmax: Pmax::clamped(15),
            nmax: Nmax::clamped(5),
        }
    }
}

impl Thresholds {
    /// All 100 strategies, by Pmax and then Nmax.
    pub fn sweep(model: Model) -> impl Iterator<Item = Self> {
        Pmax::all().flat_map(move |pmax| Nmax::all().map(move |nmax| Self { model, pmax, nmax }))
    }

    /// The paper's try at winning with five cards: never stop short of them, except on 21.
    pub fn five_card_challenge(model: Model) -> Self {
        Self {
            model,
            pmax: Pmax::clamped(21),
            nmax: Nmax::clamped(5),
        }
    }

    /// The strategy's place in a sweep.
    pub fn place(self) -> usize {
        10 * usize::from(self.pmax.get() - 12) + usize::from(self.nmax.get() - 2)
    }

    pub(super) fn has_total(self, hand: Held) -> bool {
        self.model.running_total(hand) >= self.pmax.get()
    }

    pub(super) fn has_cards(self, hand: Held) -> bool {
        hand.cards >= self.nmax.get()
    }

    pub(super) fn player_draws(self, hand: Held) -> bool {
        !self.has_total(hand) && !self.has_cards(hand)
    }
}

pub(super) fn showdown(player: u8, dealer: u8) -> Ending {
    match player.cmp(&dealer) {
        _ if player > 21 => Ending::LossBust,
        _ if dealer > 21 => Ending::WinDealerBust,
        Ordering::Greater => Ending::WinPoints,
        Ordering::Equal => Ending::Tie,
        Ordering::Less => Ending::LossPoints,
    }
}
