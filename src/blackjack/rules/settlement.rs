//! What a hand wins, what a dealer blackjack takes, and when a hand must stop.
//!
//! These rules are written only here. The table applies them to each hand, and the engines build
//! their lookup tables from them.

use std::cmp::Ordering;
use std::fmt;

use super::options::{HoleCard, Surrender};
use crate::blackjack::{CardCounts, Money, Rules, Total, Value};

/// One bet, in the tenths that winnings are counted in.
pub const BET: i8 = 10;

/// The stake on insurance, in tenths of the bet that it covers.
const INSURANCE_STAKE: i8 = BET / 2;
/// Insurance pays this many to one.
const INSURANCE_ODDS: i8 = 2;

/// How a player's hand ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PlayerFinish {
    /// The player stood on this total.
    Stood(u8),
    Blackjack,
    /// The hand reached the number of cards that wins without a comparison of totals.
    Charlie,
    Bust,
    Surrendered,
}

/// How the dealer's hand ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DealerFinish {
    Total(u8),
    Blackjack,
    Bust,
}

/// The result of a player's hand against the dealer's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Blackjack,
    Win,
    Push,
    Loss,
    Bust,
    Surrender,
}

/// How far the dealer must play before a hand can be paid or taken.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum DealerDuty {
    #[default]
    Nothing,
    CheckForBlackjack,
    PlayOut,
}

impl Rules {
    /// How a hand of so many `cards` ends if it takes no more. The caller deals with a blackjack or
    /// a surrender, which the total does not show.
    pub const fn finish(&self, total: Total, cards: u8) -> PlayerFinish {
        let points = total.best();
        if points > 21 {
            PlayerFinish::Bust
        } else if cards >= self.charlie.cards() {
            PlayerFinish::Charlie
        } else {
            PlayerFinish::Stood(points)
        }
    }

    pub fn outcome(&self, player: PlayerFinish, dealer: DealerFinish) -> Outcome {
        match (player, dealer) {
            (PlayerFinish::Bust, _) => Outcome::Bust,
            (PlayerFinish::Surrendered, DealerFinish::Blackjack) if !self.surrenders_early() => {
                Outcome::Loss
            }
            (PlayerFinish::Surrendered, _) => Outcome::Surrender,
            (PlayerFinish::Blackjack, DealerFinish::Blackjack) => Outcome::Push,
            (PlayerFinish::Blackjack, _) => Outcome::Blackjack,
            (PlayerFinish::Stood(_) | PlayerFinish::Charlie, DealerFinish::Blackjack) => {
                Outcome::Loss
            }
            (PlayerFinish::Stood(_), DealerFinish::Bust) | (PlayerFinish::Charlie, _) => {
                Outcome::Win
            }
            (PlayerFinish::Stood(total), DealerFinish::Total(to_beat)) => match total.cmp(&to_beat)
            {
                Ordering::Greater => Outcome::Win,
                Ordering::Equal => Outcome::Push,
                Ordering::Less => Outcome::Loss,
            },
        }
    }

    /// What a hand wins, in tenths of its stake.
    pub fn pays(&self, player: PlayerFinish, dealer: DealerFinish) -> i8 {
        match self.outcome(player, dealer) {
            Outcome::Blackjack => self.payout.tenths(),
            Outcome::Win => BET,
            Outcome::Push => 0,
            Outcome::Surrender => -BET / 2,
            Outcome::Loss | Outcome::Bust => -BET,
        }
    }

    /// What it costs to insure a bet.
    pub fn insurance_stake(bet: Money) -> Money {
        bet.times_tenths(INSURANCE_STAKE)
    }

    /// What insurance wins, in tenths of the bet that it covers.
    pub const fn insurance_pays(dealer_has_blackjack: bool) -> i8 {
        if dealer_has_blackjack {
            INSURANCE_ODDS * INSURANCE_STAKE
        } else {
            -INSURANCE_STAKE
        }
    }

    /// Whether an insured blackjack wins the same whether or not the dealer has one too.
    pub fn insured_blackjack_is_even_money(&self) -> bool {
        self.payout.tenths() + Self::insurance_pays(false) == Self::insurance_pays(true)
    }

    /// How far the dealer must play for this hand: only as far as could change what it is paid.
    pub fn dealer_duty(&self, player: PlayerFinish) -> DealerDuty {
        // A drawn 21 is the dealer's best finish short of blackjack. A hand that is paid the same
        // against it as against a bust is paid the same against every total.
        let changes_payout =
            |dealer| self.pays(player, dealer) != self.pays(player, DealerFinish::Total(21));
        if changes_payout(DealerFinish::Bust) {
            DealerDuty::PlayOut
        } else if changes_payout(DealerFinish::Blackjack) {
            DealerDuty::CheckForBlackjack
        } else {
            DealerDuty::Nothing
        }
    }

    /// Whether the dealer takes a hole card, and checks it for blackjack.
    pub fn peeks(&self) -> bool {
        self.hole_card == HoleCard::Peek
    }

    /// Whether the dealer peeks before the player's first move. Where early surrender is offered,
    /// the peek waits for that decision.
    pub fn peeks_before_first_move(&self, up: Value) -> bool {
        self.peeks() && !(self.surrenders_early() && self.offers_surrender(up))
    }

    /// Whether a dealer blackjack takes just one bet from a box, however its hands have been played.
    pub fn blackjack_takes_original_bet_only(&self) -> bool {
        matches!(self.hole_card, HoleCard::Peek | HoleCard::OriginalBets)
    }

    /// Whether it takes the stakes that have bust, and one more bet if any hand is left.
    pub fn blackjack_takes_busted_bets_plus_one(&self) -> bool {
        self.hole_card == HoleCard::BustedBetsPlusOne
    }

    pub fn offers_surrender(&self, up: Value) -> bool {
        match self.surrender {
            Surrender::None => false,
            Surrender::Late | Surrender::Early => true,
            Surrender::EarlyTen => up != Value::ACE,
        }
    }

    fn surrenders_early(&self) -> bool {
        matches!(self.surrender, Surrender::Early | Surrender::EarlyTen)
    }

    /// The most cards that a hand may hold, given the card that was split to start it.
    pub fn max_cards(&self, split_from: Option<Value>) -> u8 {
        if split_from == Some(Value::ACE) && !self.hit_split_aces {
            2
        } else {
            self.charlie.cards()
        }
    }

    /// Whether a hand of so many `cards` may take another.
    pub fn may_draw(&self, total: Total, cards: u8, split_from: Option<Value>) -> bool {
        total.can_draw() && cards < self.max_cards(split_from)
    }
}

/// The value of insurance when the dealer's second card comes from these cards.
impl CardCounts {
    /// The EV of insurance for each unit staked on it.
    pub fn insurance_ev(self) -> f64 {
        let tens = self.chance(Value::TEN);
        f64::from(INSURANCE_ODDS) * tens - (1.0 - tens)
    }

    /// The EV of insurance for each unit of the bet that it covers.
    pub fn insurance_ev_per_bet(self) -> f64 {
        let stake = f64::from(INSURANCE_STAKE) / f64::from(BET);
        self.insurance_ev() * stake
    }

    /// Whether insurance wins on average, which takes more than one third tens. The test is in
    /// integers, so rounding cannot decide it.
    pub fn favours_insurance(self) -> bool {
        let tens = self[Value::TEN];
        let other_cards = self.len() - tens;
        INSURANCE_ODDS as u16 * tens > other_cards
    }
}

impl DealerFinish {
    /// How the dealer's hand ends with this total in so many `cards`.
    pub const fn from_total(total: Total, cards: usize) -> Self {
        match total.best() {
            22.. => Self::Bust,
            21 if cards == 2 => Self::Blackjack,
            points => Self::Total(points),
        }
    }

    /// The finish in at most four characters: `19`, `BJ` or `bust`.
    pub fn short_name(self) -> String {
        if self == Self::Blackjack {
            "BJ".into()
        } else {
            self.to_string()
        }
    }
}

impl fmt::Display for DealerFinish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Total(total) => total.fmt(f),
            Self::Blackjack => f.pad("blackjack"),
            Self::Bust => f.pad("bust"),
        }
    }
}
