//! What a pot is worth to one of the players in it, as a function of their hand's equities.
//!
//! The coefficients change slowly with the ranges, so they are set only when the leaves are
//! revalued. Each iteration then applies them to the equities against the current ranges.

use std::sync::LazyLock;

use super::contested_pot::ContestedPot;
use super::finishing_orders::{Linear, OpponentMatchup, WinProbabilities};
use super::payout_model::{Gains, PayoutModel};
use super::realisation::PlayerPremium;
use super::three_way::covariance;
use crate::poker::solver::ranges::{PerClass, TableRanges};
use crate::poker::{Betting, Seat};

/// Roughly the equity that a hand gains when its ranks are twice as likely to come on the board. A
/// smaller change, such as one out taken from the deck, counts in proportion.
const PAIR_OUTS_EQUITY: f32 = 0.07;
const UNPAIRED_OUTS_EQUITY: f32 = 0.15;

static OUTS_EQUITY: LazyLock<PerClass> = LazyLock::new(|| {
    PerClass::from_fn(|class| {
        if class.is_pair() {
            PAIR_OUTS_EQUITY
        } else {
            UNPAIRED_OUTS_EQUITY
        }
    })
});

/// Ranks at a showdown, where the lowest wins. The opponents have even ranks, so that the player
/// can finish above, between or below them, or tie with either.
const BETTER_OPPONENT: u8 = 2;
const WORSE_OPPONENT: u8 = 4;
const FIRST_PLACE: u8 = 1;
const SECOND_PLACE: u8 = 3;
const THIRD_PLACE: u8 = 5;

/// One player in a two-way or three-way pot.
#[derive(Debug, Clone)]
pub struct Contender {
    pub seat: Seat,
    pub first_opponent: Seat,
    pub second_opponent: Option<Seat>,
    /// Every seat's gains in each order of [`OpponentMatchup::order_probabilities`].
    gains_by_order: [Gains; 6],
    /// The bonus for a tie with each opponent, if the pot rewards ties.
    tie_bonuses: Option<[TieBonus; 2]>,
    slopes: Slopes,
    /// The part of each class's value that does not follow its equities.
    intercept: PerClass,
    /// Present if the player can bet after the flop.
    pub later_betting: Option<Box<LaterBetting>>,
}

/// What a hand's value gains per unit of equity against each opponent, and of their product.
#[derive(Debug, Clone, Copy, Default)]
struct Slopes {
    first: f32,
    second: f32,
    both: f32,
}

/// How much more a tie with one opponent is worth than an even chance of beating them.
#[derive(Debug, Clone, Copy)]
struct TieBonus {
    /// When the two who tie beat the other opponent.
    ahead: f32,
    /// When they lose to the other opponent.
    behind: f32,
}

/// What is needed to charge a player when an opponent's range comes to play better after the flop.
#[derive(Debug, Clone)]
pub struct LaterBetting {
    /// How much better each of this player's classes plays than their usual range, in pots.
    pub premium_by_class: PerClass,
    /// What this player loses when an opponent's range plays better by one pot.
    pub stake_per_opponent: f32,
}

impl Contender {
    pub fn new(
        seat: Seat,
        first_opponent: Seat,
        second_opponent: Option<Seat>,
        pot: &ContestedPot,
        payout_model: &PayoutModel<'_>,
        betting: &Betting,
    ) -> Self {
        // Each takes the player's rank and the opponents' ranks.
        let gains = |own: u8, [first, second]: [u8; 2]| {
            pot.gains(payout_model, betting, |other| {
                if other == seat {
                    own
                } else if other == first_opponent {
                    first
                } else {
                    second
                }
            })
        };
        let tie_bonus = |own: u8, opponents: [u8; 2]| {
            let win = gains(own - 1, opponents)[seat.index()];
            let tie = gains(own, opponents)[seat.index()];
            let loss = gains(own + 1, opponents)[seat.index()];
            tie - (win + loss) / 2.0
        };

        let first_ahead = [BETTER_OPPONENT, WORSE_OPPONENT];
        let second_ahead = [WORSE_OPPONENT, BETTER_OPPONENT];
        let gains_by_order = [
            gains(FIRST_PLACE, first_ahead),
            gains(FIRST_PLACE, second_ahead),
            gains(SECOND_PLACE, first_ahead),
            gains(SECOND_PLACE, second_ahead),
            gains(THIRD_PLACE, first_ahead),
            gains(THIRD_PLACE, second_ahead),
        ];

        // Under ICM, a split pot is worth more than an even chance of the whole pot.
        let tie_bonuses = if payout_model.uses_icm() {
            let with_first = TieBonus {
                ahead: tie_bonus(BETTER_OPPONENT, first_ahead),
                behind: tie_bonus(WORSE_OPPONENT, second_ahead),
            };
            let with_second = TieBonus {
                ahead: tie_bonus(BETTER_OPPONENT, second_ahead),
                behind: tie_bonus(WORSE_OPPONENT, first_ahead),
            };
            Some([with_first, with_second])
        } else {
            None
        };

        Self {
            seat,
            first_opponent,
            second_opponent,
            gains_by_order,
            tie_bonuses,
            slopes: Slopes::default(),
            intercept: PerClass::ZERO,
            later_betting: None,
        }
    }

    /// The value of each class, given its equity against each opponent, less a `cost` to all.
    #[inline(always)]
    pub fn values(
        &self,
        against_first: &PerClass,
        against_second: &PerClass,
        cost: f32,
    ) -> PerClass {
        let slopes = self.slopes;
        let mut values = against_first.zip_with(against_second, |a, b| {
            slopes.first * a + slopes.second * b + slopes.both * a * b - cost
        });
        values.add_scaled(1.0, &self.intercept);
        values
    }

    /// The expected gain of any seat, as a function of this player's probabilities of winning.
    pub fn expected_gain(&self, seat_index: usize, matchup: OpponentMatchup) -> Linear {
        let probabilities = matchup.order_probabilities();

        let mut expected = Linear::ZERO;
        for (probability, gains) in probabilities.into_iter().zip(&self.gains_by_order) {
            expected.add_scaled(gains[seat_index], probability);
        }
        expected
    }

    /// Resets the coefficients to those of a showdown with no more betting.
    pub fn set_showdown_value(
        &mut self,
        equities: &Equities<'_>,
        matchup: OpponentMatchup,
        ranges: &TableRanges<'_>,
    ) {
        let gain = self.expected_gain(self.seat.index(), matchup);
        self.slopes = Slopes {
            first: gain.first,
            second: gain.second,
            both: gain.both,
        };
        // The probability of beating both is the product of the equities, plus the covariance.
        self.intercept = equities
            .covariance
            .map(|covariance| gain.constant + gain.both * covariance);

        if let Some([with_first, with_second]) = self.tie_bonuses {
            self.add_tie_bonus(
                self.first_opponent,
                with_first,
                equities.against_second,
                ranges,
            );
            if let Some(second_opponent) = self.second_opponent {
                self.add_tie_bonus(second_opponent, with_second, equities.against_first, ranges);
            }
        }
    }

    fn add_tie_bonus(
        &mut self,
        opponent: Seat,
        bonus: TieBonus,
        against_other: &PerClass,
        ranges: &TableRanges<'_>,
    ) {
        let tie_probability = ranges.range(opponent).tie_probability();
        let expected_bonus =
            against_other.map(|equity| bonus.behind + equity * (bonus.ahead - bonus.behind));
        self.intercept
            .add_product(&tie_probability, &expected_bonus);
    }

    /// Allows for the cards of the folded hands, which cannot come on the board.
    pub fn add_bunching(&mut self, ranges: &TableRanges<'_>) {
        let equity_shift = ranges
            .bunching
            .zip_with(&OUTS_EQUITY, |bunching, equity| equity * (bunching - 1.0));

        let mean_shift = |opponent| ranges.range(opponent).mean(&equity_shift);
        let opponents_shift = match self.second_opponent {
            Some(second) => (mean_shift(self.first_opponent) + mean_shift(second)) / 2.0,
            None => mean_shift(self.first_opponent),
        };

        let stake = self.stake();
        self.intercept
            .update_with(&equity_shift, |intercept, shift| {
                intercept + stake * (shift - opponents_shift)
            });
    }

    /// Adds the premium for the betting after the flop, against the opponents who have chips left.
    /// At least one must have. `slope` is the premium per unit of equity above a half.
    pub fn add_later_betting(
        &mut self,
        slope: f32,
        premium: PlayerPremium,
        has_chips: impl Fn(Seat) -> bool,
    ) {
        let first_can_bet = has_chips(self.first_opponent);
        let second_can_bet = self.second_opponent.is_some_and(has_chips);

        let stake = self.stake();
        let stake_per_opponent = if first_can_bet && second_can_bet {
            stake / 2.0
        } else {
            stake
        };

        if first_can_bet {
            self.slopes.first += stake_per_opponent * slope;
        }
        if second_can_bet {
            self.slopes.second += stake_per_opponent * slope;
        }
        self.intercept
            .update_with(&premium.by_class, |intercept, deviation| {
                intercept + stake * (premium.mean + deviation - slope / 2.0)
            });
        self.intercept.add_scaled(stake, &premium.risk);
        self.intercept.add_scaled(stake, &premium.bonus);
        self.intercept.add_scaled(stake, &premium.raisers_bonus);

        self.later_betting = Some(Box::new(LaterBetting {
            premium_by_class: premium.by_class,
            stake_per_opponent,
        }));
    }

    /// Values each class as another fit of the same contender does.
    pub fn take_coefficients_of(&mut self, other: &Self) {
        self.slopes = other.slopes;
        self.intercept = other.intercept.clone();
    }

    /// Adds the same amount to the value of every class.
    pub fn add_gain(&mut self, gain: f32) {
        self.intercept.add_scaled(gain, &PerClass::ONE);
    }

    /// What winning the whole pot is worth to this player, compared with losing it.
    pub fn stake(&self) -> f32 {
        let stake = self.slopes.first + self.slopes.both;
        if self.second_opponent.is_some() {
            stake + self.slopes.second
        } else {
            stake
        }
    }
}

/// A contender's equities against their opponents' ranges.
#[derive(Debug)]
pub struct Equities<'a> {
    against_first: &'a PerClass,
    /// 1 for every class if there is no second opponent.
    against_second: &'a PerClass,
    /// What each class's equity against both exceeds the product of those two by.
    covariance: PerClass,
    /// The means over the contender's own range.
    pub mean: WinProbabilities,
}

impl<'a> Equities<'a> {
    pub fn new(contender: &Contender, ranges: &TableRanges<'a>) -> Self {
        let first = ranges.range(contender.first_opponent);
        let against_first = first.equity();
        let (against_second, covariance) = match contender.second_opponent {
            Some(seat) => {
                let second = ranges.range(seat);
                (second.equity(), covariance(first, second))
            }
            None => (&PerClass::ONE, PerClass::ZERO),
        };

        let mut against_both = covariance.clone();
        against_both.add_product(against_first, against_second);

        let own = ranges.range(contender.seat);
        Self {
            against_first,
            against_second,
            covariance,
            mean: WinProbabilities {
                first: own.mean(against_first),
                second: own.mean(against_second),
                both: own.mean(&against_both),
            },
        }
    }
}
