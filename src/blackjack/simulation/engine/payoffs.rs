//! The rules of settlement as look-up tables.
//!
//! The fast engine describes a finished hand by one byte, its score. That is the total that it
//! stands on, or one of the constants here.

use std::array;

use super::states::{STATES, state_of, total_of};
use crate::blackjack::rules::{DealerDuty, HoleCard};
use crate::blackjack::{DealerFinish, PlayerFinish, Rules, Total};

pub const BUST: u8 = 0;
pub const SURRENDERED: u8 = 1;
/// One more than 21, as [`score_with_blackjack`] needs.
pub const BLACKJACK: u8 = 22;
pub const CHARLIE: u8 = 23;

/// The number of scores, padded to a power of two.
const SCORES: usize = 32;
/// A power of two above the longest hand, which is 21 cards.
const HAND_SIZES: usize = 32;

/// Turns a score of 21 into [`BLACKJACK`] if the hand is one, without a branch.
#[inline(always)]
pub fn score_with_blackjack(score: u8, is_blackjack: bool) -> u8 {
    score + u8::from(is_blackjack)
}

#[derive(Debug, Clone)]
pub struct Payoffs {
    /// The result of [`Rules::finish`] as a score, by the number of cards and then by the state.
    scores: [[u8; STATES]; HAND_SIZES],
    /// What a hand wins in tenths of the stake, by the player's score and then the dealer's.
    tenths: [[i8; SCORES]; SCORES],
    /// How far the dealer must play, by the player's score.
    duties: [DealerDuty; SCORES],
    pub peeks: bool,
    /// Whether the dealer has no hole card, and yet a blackjack returns what doubles and splits added.
    pub returns_added_stakes: bool,
    /// Whether the stakes that have bust are an exception to that, as they are under BB+1.
    pub keeps_busted_bets: bool,
    /// The number of cards that make a Charlie, or `u8::MAX` if there is no such rule.
    pub charlie_cards: u8,
}

impl Payoffs {
    pub fn new(rules: &Rules) -> Self {
        let score = |cards: usize, state| score_of(rules.finish(total_of(state), cards as u8));
        let pays = |player, dealer| rules.pays(player_finish(player), dealer_finish(dealer));
        Self {
            scores: array::from_fn(|cards| array::from_fn(|state| score(cards, state))),
            tenths: array::from_fn(|player| array::from_fn(|dealer| pays(player, dealer))),
            duties: array::from_fn(|score| rules.dealer_duty(player_finish(score))),
            peeks: rules.peeks(),
            returns_added_stakes: !rules.peeks() && rules.hole_card != HoleCard::None,
            keeps_busted_bets: rules.blackjack_takes_busted_bets_plus_one(),
            charlie_cards: rules.charlie.cards(),
        }
    }

    /// The score of a hand that takes no more cards, unless it is a blackjack or is surrendered.
    #[inline(always)]
    pub fn score(&self, total: Total, cards: u8) -> u8 {
        self.scores[usize::from(cards) % HAND_SIZES][state_of(total)]
    }

    /// What one bet wins, in tenths.
    #[inline(always)]
    pub fn tenths(&self, player_score: u8, dealer_score: u8) -> i32 {
        self.tenths[usize::from(player_score) % SCORES][usize::from(dealer_score) % SCORES].into()
    }

    #[inline(always)]
    pub fn duty(&self, player_score: u8) -> DealerDuty {
        self.duties[usize::from(player_score) % SCORES]
    }
}

const fn score_of(finish: PlayerFinish) -> u8 {
    match finish {
        PlayerFinish::Bust => BUST,
        PlayerFinish::Surrendered => SURRENDERED,
        PlayerFinish::Blackjack => BLACKJACK,
        PlayerFinish::Charlie => CHARLIE,
        PlayerFinish::Stood(total) => total,
    }
}

const fn player_finish(score: usize) -> PlayerFinish {
    match score as u8 {
        BUST => PlayerFinish::Bust,
        SURRENDERED => PlayerFinish::Surrendered,
        BLACKJACK => PlayerFinish::Blackjack,
        CHARLIE => PlayerFinish::Charlie,
        total => PlayerFinish::Stood(total),
    }
}

const fn dealer_finish(score: usize) -> DealerFinish {
    match score as u8 {
        BUST => DealerFinish::Bust,
        BLACKJACK => DealerFinish::Blackjack,
        total => DealerFinish::Total(total),
    }
}
