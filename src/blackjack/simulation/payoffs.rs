//! What the rules pay, as a table by the scores that the fast rounds keep.

use std::array;

use crate::blackjack::rules::DealerDuty;
use crate::blackjack::{DealerFinish, PlayerFinish, Rules, Total};

/// The score of a bust. A score is the total that a hand stands on, or one of these constants.
pub const BUST: u8 = 0;
pub const SURRENDERED: u8 = 1;
pub const BLACKJACK: u8 = 22;
pub const CHARLIE: u8 = 23;
const SCORES: usize = 32;

#[derive(Debug, Clone)]
pub struct Payoffs {
    /// What a hand wins in tenths of the stake, by the player's score and then the dealer's.
    tenths: [[i8; SCORES]; SCORES],
    duties: [DealerDuty; SCORES],
    pub peeks: bool,
    /// Whether the dealer has no hole card, and yet a blackjack takes only one bet.
    pub returns_added_stakes: bool,
    pub charlie: u8,
}

impl Payoffs {
    pub fn new(rules: &Rules) -> Self {
        let player = |score: usize| match score as u8 {
            BUST => PlayerFinish::Bust,
            SURRENDERED => PlayerFinish::Surrendered,
            BLACKJACK => PlayerFinish::Blackjack,
            CHARLIE => PlayerFinish::Charlie,
            total => PlayerFinish::Stood(total),
        };
        let dealer = |score: usize| match score as u8 {
            BUST => DealerFinish::Bust,
            BLACKJACK => DealerFinish::Blackjack,
            total => DealerFinish::Total(total),
        };
        Self {
            tenths: array::from_fn(|ours| {
                array::from_fn(|theirs| rules.pays(player(ours), dealer(theirs)))
            }),
            duties: array::from_fn(|score| rules.dealer_duty(player(score))),
            peeks: rules.peeks(),
            returns_added_stakes: !rules.peeks() && !rules.blackjack_takes_added_stakes(),
            charlie: rules.charlie.cards(),
        }
    }

    /// The score of a hand that takes no more cards.
    #[inline(always)]
    pub const fn score(&self, total: Total, cards: u8) -> u8 {
        match total.best() {
            22.. => BUST,
            _ if cards >= self.charlie => CHARLIE,
            points => points,
        }
    }

    /// What one bet wins, in tenths.
    #[inline(always)]
    pub fn tenths(&self, player: u8, dealer: u8) -> i32 {
        self.tenths[usize::from(player) % SCORES][usize::from(dealer) % SCORES].into()
    }

    #[inline(always)]
    pub fn duty(&self, player: u8) -> DealerDuty {
        self.duties[usize::from(player) % SCORES]
    }
}
