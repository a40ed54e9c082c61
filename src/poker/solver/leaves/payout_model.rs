//! What each way of ending a hand is worth to every seat: the chips won or, in a game with payouts,
//! the change in expected prize under the Independent Chip Model (ICM).

use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::knockouts::BountyModel;
use crate::poker::game::{BySeat, Icm, MAX_SEATS};
use crate::poker::{Betting, Game, Seat, Stack};

/// Each seat's gain in big blinds. Prize money is converted at [`Game::prizes_per_big_blind`].
pub type Gains = BySeat<f32>;

/// Turns the stacks at the end of a hand into gains.
#[derive(Debug)]
pub struct PayoutModel<'a> {
    pub game: &'a Game,
    icm: Option<Icm>,
    /// The ICM equities so far, by the bits of the stacks. Many lines end with the same stacks.
    known_equities: Mutex<FxHashMap<BySeat<u64>, BySeat<f64>>>,
    /// What the starting stacks are worth.
    starting_values: BySeat<f64>,
    big_blind_value: f64,
    /// See [`Self::chip_value`].
    chip_values: BySeat<f64>,
    bounties: Option<BountyModel>,
}

impl<'a> PayoutModel<'a> {
    pub fn new(game: &'a Game) -> Self {
        let starting_stacks: Vec<f64> = game.stacks.iter().map(Stack::get).collect();
        let mut by_seat = [0.0; MAX_SEATS];
        by_seat[..starting_stacks.len()].copy_from_slice(&starting_stacks);

        let house = &game.house;
        let mut model = Self {
            game,
            icm: house
                .payouts
                .map(|payouts| Icm::new(payouts, starting_stacks, house.field)),
            known_equities: Mutex::default(),
            starting_values: [0.0; MAX_SEATS],
            big_blind_value: game.prizes_per_big_blind(),
            chip_values: [1.0; MAX_SEATS],
            bounties: BountyModel::new(game),
        };
        model.starting_values = model.values(by_seat);
        if model.uses_icm() {
            for seat in game.seats() {
                model.chip_values[seat.index()] = model.measure_chip_value(by_seat, seat);
            }
        }
        model
    }

    /// What a seat's next chip is worth, as a multiple of the average chip. Under ICM it is worth
    /// less the more chips the seat has.
    pub const fn chip_value(&self, seat: Seat) -> f64 {
        self.chip_values[seat.index()]
    }

    /// Gives a seat a small share of every other stack, and returns what it gains for each big blind.
    fn measure_chip_value(&self, mut stacks: BySeat<f64>, seat: Seat) -> f64 {
        const SHARE_WON: f64 = 1e-3;

        let mut won = 0.0;
        for other in self.game.seats().filter(|&other| other != seat) {
            let lost = SHARE_WON * stacks[other.index()];
            stacks[other.index()] -= lost;
            won += lost;
        }
        stacks[seat.index()] += won;
        f64::from(self.gains(stacks)[seat.index()]) / won
    }

    /// What each seat has gained if the hand ends with these stacks, and no bounty is paid.
    pub fn gains(&self, stacks: BySeat<f64>) -> Gains {
        let values = self.values(stacks);
        std::array::from_fn(|seat| {
            let gain = values[seat] - self.starting_values[seat];
            (gain / self.big_blind_value) as f32
        })
    }

    /// What each seat has gained after a showdown with no more betting, where the lowest `rank`
    /// wins.
    pub fn showdown_gains(&self, betting: &Betting, rank: impl Fn(Seat) -> u8, rake: f64) -> Gains {
        let stacks = betting.stacks_after(&rank, rake);
        self.gains_with_knockouts(betting, rank, stacks, |_| 0.0)
    }

    /// [`Self::gains`], and the bounties of those who are knocked out. The arguments are those of
    /// [`BountyModel::knockout_gains`].
    pub fn gains_with_knockouts(
        &self,
        betting: &Betting,
        rank: impl Fn(Seat) -> u8,
        stacks: BySeat<f64>,
        chance_of_losing: impl Fn(f64) -> f64,
    ) -> Gains {
        let mut gains = self.gains(stacks);
        if let Some(bounties) = &self.bounties {
            let knockouts = bounties.knockout_gains(betting, rank, &stacks, chance_of_losing);
            for (gain, knockout) in gains.iter_mut().zip(knockouts) {
                *gain += (knockout / self.big_blind_value) as f32;
            }
        }
        gains
    }

    /// What each stack is worth: its chips, or else its expected prize and its share of any bounty pool.
    fn values(&self, stacks: BySeat<f64>) -> BySeat<f64> {
        let Some(icm) = &self.icm else {
            return stacks;
        };
        let mut values = self.icm_equities(icm, stacks);
        if let Some(bounties) = &self.bounties {
            for (value, share) in values.iter_mut().zip(bounties.pool_shares(&stacks)) {
                *value += share;
            }
        }
        values
    }

    fn icm_equities(&self, icm: &Icm, stacks: BySeat<f64>) -> BySeat<f64> {
        let known = || {
            self.known_equities
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
        };
        let key = stacks.map(f64::to_bits);
        if let Some(&equities) = known().get(&key) {
            return equities;
        }

        let equities = icm.equities(&stacks);
        known().insert(key, equities);
        equities
    }

    pub const fn uses_icm(&self) -> bool {
        self.icm.is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::poker::HouseRules;
    use crate::poker::tests::game;
    use crate::testing::assert_near;

    fn chip_values(payouts: &str) -> Vec<f64> {
        let house = HouseRules {
            payouts: Some(payouts.parse().unwrap()),
            ..HouseRules::NO_RAKE
        };
        let game = game("10,30,80", house);
        let model = PayoutModel::new(&game);
        game.seats().map(|seat| model.chip_value(seat)).collect()
    }

    #[test]
    fn a_chip_is_worth_less_the_more_of_them_a_player_has() {
        let values = chip_values("50,30,20");
        assert!(values[0] > 1.0 && values[2] < 1.0, "{values:?}");
        assert!(values[0] > values[1] && values[1] > values[2], "{values:?}");
    }

    #[test]
    fn every_chip_is_worth_the_same_when_the_winner_takes_all() {
        for value in chip_values("100") {
            assert_near(value, 1.0, 1e-4);
        }
    }
}
