//! What each way of ending a hand is worth to every seat: the chips won or, in a game with payouts,
//! the change in expected prize under the Independent Chip Model (ICM).

use super::knockouts::{BountyModel, chance_of_stacking_off};
use crate::poker::game::{BySeat, MAX_SEATS};
use crate::poker::{Betting, Game, Seat, Stack};

/// Each seat's gain in big blinds. Prize money is converted at [`Game::prizes_per_big_blind`].
pub type Gains = BySeat<f32>;

/// Turns the stacks at the end of a hand into gains.
#[derive(Debug)]
pub struct PayoutModel<'a> {
    pub game: &'a Game,
    starting_stacks: Vec<f64>,
    /// What the starting stacks are worth.
    starting_values: BySeat<f64>,
    big_blind_value: f64,
    bounties: Option<BountyModel>,
}

impl<'a> PayoutModel<'a> {
    pub fn new(game: &'a Game) -> Self {
        let starting_stacks: Vec<f64> = game.stacks.iter().map(Stack::get).collect();
        let mut by_seat = [0.0; MAX_SEATS];
        by_seat[..starting_stacks.len()].copy_from_slice(&starting_stacks);

        let mut model = Self {
            game,
            starting_values: [0.0; MAX_SEATS],
            starting_stacks,
            big_blind_value: game.prizes_per_big_blind(),
            bounties: BountyModel::new(game),
        };
        model.starting_values = model.values(by_seat);
        model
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
    fn gains_with_knockouts(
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

    /// What each stack is worth, with its share of any bounty pool.
    fn values(&self, stacks: BySeat<f64>) -> BySeat<f64> {
        let mut values = stack_values(self.game, stacks, &self.starting_stacks);
        if let Some(bounties) = &self.bounties {
            for (value, share) in values.iter_mut().zip(bounties.pool_shares(&stacks)) {
                *value += share;
            }
        }
        values
    }

    fn uses_icm(&self) -> bool {
        self.game.house.payouts.is_some()
    }
}

/// What each stack is worth: its chips, or its expected prize if the game has payouts.
fn stack_values(game: &Game, stacks: BySeat<f64>, starting_stacks: &[f64]) -> BySeat<f64> {
    match game.house.payouts {
        Some(payouts) => payouts.icm_equities(&stacks[..starting_stacks.len()], starting_stacks),
        None => stacks,
    }
}

/// For the rake, half of all flops are taken to see one more bet of this many pots called. That is a
/// judgement.
const RAKED_BET_IN_POTS: f64 = 1.0;

/// For ICM, what counts is the few flops that grow large. In this share of flops, one player is taken
/// to win this many pots from another. Both were set by comparison with a full solver's totals; see
/// `docs/poker.md`.
const LARGE_POT_PROBABILITY: f32 = 0.25;
const LARGE_POT_IN_POTS: f64 = 3.5;

/// A pot that goes to a flop or a showdown.
///
/// The later betting that is assumed here sets how much more rake is paid and how much a tournament
/// player risks, but nobody's share of the pot.
#[derive(Debug)]
pub struct ContestedPot<'a> {
    payout_model: &'a PayoutModel<'a>,
    betting: &'a Betting,
    /// The expected rake, in big blinds.
    rake: f64,
    /// What the variance of the later betting does to each seat's expected prize.
    icm_risks: Gains,
}

impl<'a> ContestedPot<'a> {
    pub fn new(payout_model: &'a PayoutModel<'a>, betting: &'a Betting) -> Self {
        let raked_bets = possible_later_bets(betting, RAKED_BET_IN_POTS);
        let largest_bet = raked_bets.iter().map(|bet| bet.size).fold(0.0, f64::max);

        let house = &payout_model.game.house;
        let pot = betting.contested_pot().big_blinds();
        let rake = (house.rake_on(pot) + house.rake_on(pot + 2.0 * largest_bet)) / 2.0;

        let icm_risks = if payout_model.uses_icm() {
            let stacks_after_split = betting.stacks_after(|_| 0, rake);
            let large_bets = possible_later_bets(betting, LARGE_POT_IN_POTS);
            icm_risks(payout_model, stacks_after_split, &large_bets)
        } else {
            [0.0; MAX_SEATS]
        };

        Self {
            payout_model,
            betting,
            rake,
            icm_risks,
        }
    }

    /// Each seat's gain when the hands finish in the order of `rank`, where the lowest wins.
    pub fn gains(&self, rank: impl Fn(Seat) -> u8) -> Gains {
        let stacks = self.betting.stacks_after(&rank, self.rake);
        let chance_of_losing = |chips_left| {
            chance_of_stacking_off(self.betting.contested_pot().big_blinds(), chips_left)
        };
        let gains =
            self.payout_model
                .gains_with_knockouts(self.betting, rank, stacks, chance_of_losing);
        std::array::from_fn(|seat| gains[seat] + self.icm_risks[seat])
    }

    /// Whether a split pot is worth more than an even chance of the whole pot, as it is under ICM.
    pub fn rewards_ties(&self) -> bool {
        self.payout_model.uses_icm()
    }
}

/// A bet after the flop that one player wins from another.
struct LaterBet {
    winner: Seat,
    loser: Seat,
    /// In big blinds. It is never more than the shorter of their stacks.
    size: f64,
}

/// A bet of so many pots for each ordered pair of players who both have chips left.
fn possible_later_bets(betting: &Betting, pots: f64) -> Vec<LaterBet> {
    let mut bets = Vec::new();
    for winner in betting.live() {
        for loser in betting.live().filter(|&seat| seat != winner) {
            let stack = betting
                .player(winner)
                .behind
                .min(betting.player(loser).behind);
            let size = stack
                .big_blinds()
                .min(pots * betting.contested_pot().big_blinds());
            if size > 0.0 {
                bets.push(LaterBet {
                    winner,
                    loser,
                    size,
                });
            }
        }
    }
    bets
}

/// The expected change in each seat's gain if, in some flops, one of the bets is won and lost.
fn icm_risks(payout_model: &PayoutModel<'_>, stacks: BySeat<f64>, bets: &[LaterBet]) -> Gains {
    let gains_without_bet = payout_model.gains(stacks);

    let mut risks = [0.0; MAX_SEATS];
    for bet in bets {
        let mut stacks_after_bet = stacks;
        stacks_after_bet[bet.winner.index()] += bet.size;
        stacks_after_bet[bet.loser.index()] -= bet.size;

        let gains = payout_model.gains(stacks_after_bet);
        for (seat, risk) in risks.iter_mut().enumerate() {
            *risk +=
                (gains[seat] - gains_without_bet[seat]) * LARGE_POT_PROBABILITY / bets.len() as f32;
        }
    }
    risks
}
