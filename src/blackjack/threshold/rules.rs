//! The rules of the study's game, which the simulator and the exact solution share.

use std::cmp::Ordering;

use super::Ending;
use crate::blackjack::{CardCounts, Total, Value};
use crate::setting::{Choice, bounded, keywords};

bounded!(Pmax as "Pmax" in 12..=21);
bounded!(Nmax as "Nmax" in 2..=11);

/// The lowest value of each threshold, and how many values Nmax has.
const MIN_PMAX: u8 = 12;
const MIN_NMAX: u8 = 2;
const NMAX_VALUES: usize = 10;

/// What an ace adds when it counts as eleven and not as one.
const ACE_BONUS: u8 = 10;
const DEALER_STANDS_ON: u8 = 17;
/// The paper's dealer stops at this many cards, whatever the total.
const PAPER_MAX_DEALER_CARDS: u8 = 6;

keywords!(Model as "model" {
    /// The game as the paper's program plays it.
    Paper = "paper",
    /// The game with real ace rules, no limit on the dealer's cards, and the whole deck.
    Corrected = "corrected",
});

/// All that the rules need to know of a hand.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct HandSummary {
    /// The total with every ace counted as one.
    hard: u8,
    aces: u8,
    cards: u8,
}

impl HandSummary {
    pub fn plus(self, card: Value) -> Self {
        Self {
            hard: self.hard + card.points(),
            aces: self.aces + u8::from(card == Value::ACE),
            cards: self.cards + 1,
        }
    }
}

impl From<CardCounts> for HandSummary {
    fn from(cards: CardCounts) -> Self {
        Self {
            hard: cards.points() as u8,
            aces: cards[Value::ACE] as u8,
            cards: cards.len() as u8,
        }
    }
}

impl Model {
    /// The total that decides whether to draw. The paper counts every ace as eleven here.
    const fn drawing_total(self, hand: HandSummary) -> u8 {
        match self {
            Self::Paper => hand.hard + ACE_BONUS * hand.aces,
            Self::Corrected => {
                let total = Total {
                    hard: hand.hard,
                    has_ace: hand.aces > 0,
                };
                total.best()
            }
        }
    }

    /// The total that is compared at the end. If the paper's is over 21, one ace drops to one.
    pub(super) fn score(self, hand: HandSummary) -> u8 {
        let total = self.drawing_total(hand);
        if self == Self::Paper && total > 21 && hand.aces > 0 {
            total - ACE_BONUS
        } else {
            total
        }
    }

    pub(super) fn dealer_draws(self, hand: HandSummary) -> bool {
        let may_take_more = self == Self::Corrected || hand.cards < PAPER_MAX_DEALER_CARDS;
        self.drawing_total(hand) < DEALER_STANDS_ON && may_take_more
    }

    /// The hand without the details that cannot affect the dealer's play or score, so that hands
    /// that play alike are equal.
    pub(super) fn canonical_dealer_hand(self, hand: HandSummary) -> HandSummary {
        match self {
            Self::Paper => hand,
            Self::Corrected => HandSummary {
                hard: hand.hard,
                aces: hand.aces.min(1),
                cards: 0,
            },
        }
    }

    /// Whether the dealer never gets the deck's last card, which is a ten. The paper's dealer does
    /// not, because an index in its program is off by one.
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

    /// The paper's strategy for winning with five cards: never stop short of them, except on 21.
    pub fn five_card_challenge(model: Model) -> Self {
        Self {
            model,
            pmax: Pmax::clamped(21),
            nmax: Nmax::clamped(5),
        }
    }

    /// The strategy's index in [`Self::sweep`].
    pub fn index(self) -> usize {
        let row = usize::from(self.pmax.get() - MIN_PMAX);
        let column = usize::from(self.nmax.get() - MIN_NMAX);
        NMAX_VALUES * row + column
    }

    pub(super) fn reaches_pmax(self, hand: HandSummary) -> bool {
        self.model.drawing_total(hand) >= self.pmax.get()
    }

    pub(super) fn reaches_nmax(self, hand: HandSummary) -> bool {
        hand.cards >= self.nmax.get()
    }

    /// Whether the strategy takes another card with this hand.
    pub fn draws_to(self, cards: CardCounts) -> bool {
        self.player_draws(cards.into())
    }

    pub(super) fn player_draws(self, hand: HandSummary) -> bool {
        !self.reaches_pmax(hand) && !self.reaches_nmax(hand)
    }
}

/// How a round ends with these final scores.
pub(super) fn showdown(player: u8, dealer: u8) -> Ending {
    if player > 21 {
        return Ending::LossBust;
    }
    if dealer > 21 {
        return Ending::WinDealerBust;
    }
    match player.cmp(&dealer) {
        Ordering::Greater => Ending::WinPoints,
        Ordering::Equal => Ending::Tie,
        Ordering::Less => Ending::LossPoints,
    }
}
