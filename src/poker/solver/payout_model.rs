//! What each way of ending a hand is worth to every seat: chips won, or with payouts the gain in expected prize.

use crate::poker::game::{BySeat, MAX_SEATS};
use crate::poker::{Betting, Game, Seat, Stack};

/// Each seat's gain in big blinds. A prize counts at [`Game::big_blind_worth`].
pub type Gains = BySeat<f32>;

/// Turns stacks into gains.
#[derive(Debug)]
pub struct PayoutModel<'a> {
    pub game: &'a Game,
    stacks: Vec<f64>,
    worth: BySeat<f64>,
    unit: f64,
}

impl<'a> PayoutModel<'a> {
    pub fn new(game: &'a Game) -> Self {
        let stacks: Vec<f64> = game.stacks.each().map(Stack::get).collect();
        let mut banker = Self {
            game,
            stacks,
            worth: [0.0; _],
            unit: game.big_blind_worth(),
        };
        let mut stacks = [0.0; MAX_SEATS];
        stacks[..banker.stacks.len()].copy_from_slice(&banker.stacks);
        banker.worth = banker.worth_of(stacks);
        banker
    }

    fn worth_of(&self, stacks: BySeat<f64>) -> BySeat<f64> {
        self.game.house.payouts.map_or(stacks, |payouts| {
            payouts.worth(&stacks[..self.stacks.len()], &self.stacks)
        })
    }

    pub fn gains(&self, stacks: BySeat<f64>) -> Gains {
        let worth = self.worth_of(stacks);
        std::array::from_fn(|seat| ((worth[seat] - self.worth[seat]) / self.unit) as f32)
    }
}

/// The chips that two players each put in later, on the half of flops that are taken to see a bet of the pot called.
/// It sets how much more rake is paid, and how much a tournament player risks, but nobody's share.
fn later_bet(betting: &Betting, pair: [Seat; 2]) -> f64 {
    betting
        .contested_pot()
        .min(betting.player(pair[0]).behind)
        .min(betting.player(pair[1]).behind)
        .big_blinds()
}

/// A pot that goes to a flop or a showdown.
#[derive(Debug)]
pub struct Contest<'a> {
    banker: &'a PayoutModel<'a>,
    betting: &'a Betting,
    rake: f64,
    /// What the swings of later betting do to each seat's expected prize.
    risks: Gains,
}

impl<'a> Contest<'a> {
    pub fn new(banker: &'a PayoutModel<'a>, betting: &'a Betting) -> Self {
        let others = |a: Seat| betting.live().filter(move |&b| b != a).map(move |b| [a, b]);
        let swings: Vec<([Seat; 2], f64)> = betting
            .live()
            .flat_map(others)
            .map(|pair| (pair, later_bet(betting, pair)))
            .filter(|&(_, bet)| bet > 0.0)
            .collect();
        let (pot, growth) = (
            betting.contested_pot().big_blinds(),
            swings.iter().fold(0.0, |most, &(_, bet)| bet.max(most)),
        );
        let rake =
            (banker.game.house.rake_on(pot) + banker.game.house.rake_on(pot + 2.0 * growth)) / 2.0;

        let mut risks = [0.0; MAX_SEATS];
        if banker.game.house.payouts.is_some() {
            let shared = betting.stacks_after(|_| 0, rake);
            let calm = banker.gains(shared);
            for &([winner, loser], bet) in &swings {
                let mut stacks = shared;
                stacks[winner.index()] += bet;
                stacks[loser.index()] -= bet;
                for (seat, gain) in banker.gains(stacks).into_iter().enumerate() {
                    risks[seat] += (gain - calm[seat]) / (2 * swings.len()) as f32;
                }
            }
        }
        Self {
            banker,
            betting,
            rake,
            risks,
        }
    }

    /// The gains when the hands place as `rank` says, where the lowest wins.
    pub fn gains(&self, rank: impl Fn(Seat) -> u8) -> Gains {
        let gains = self
            .banker
            .gains(self.betting.stacks_after(rank, self.rake));
        std::array::from_fn(|seat| gains[seat] + self.risks[seat])
    }

    /// Whether a split pot is worth more than an even chance of the whole.
    pub const fn rewards_ties(&self) -> bool {
        self.banker.game.house.payouts.is_some()
    }
}
