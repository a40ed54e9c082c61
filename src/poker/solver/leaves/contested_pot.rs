//! A pot that goes to a flop or a showdown: the rake that it pays, and what its players risk in it.

use super::knockouts::chance_of_stacking_off;
use super::payout_model::{Gains, PayoutModel};
use crate::poker::game::BySeat;
use crate::poker::{Betting, Seat};

/// For the rake, half of all flops are taken to see one more bet of this many pots called. That is a
/// judgement.
const RAKED_BET_IN_POTS: f64 = 1.0;

/// The effect of risk aversion is measured at one level, and extrapolated no further than this one.
/// It is a bubble factor of about 3.3, and was chosen by judgement.
const MAX_RISK_AVERSION: f32 = 1.2;

#[derive(Debug, Clone)]
pub struct ContestedPot {
    /// The expected rake, in big blinds.
    rake: f64,
    /// The logarithm of each player's bubble factor, which is what they stand to lose in an all-in
    /// after the flop over what they stand to win. It is 0 where chips count at face value.
    pub risk_aversion: BySeat<f32>,
    /// When two players bet against each other, the others gain the prize money that they risk away.
    /// This is each seat's share of that.
    pub onlookers_shares: BySeat<f32>,
}

impl ContestedPot {
    pub fn new(payout_model: &PayoutModel<'_>, betting: &Betting) -> Self {
        let matchups = matchups(betting);
        let house = &payout_model.game.house;
        let chips = betting.contested_pot().big_blinds();
        let deepest_stack = matchups.iter().map(|pair| pair.stack).fold(0.0, f64::max);
        let later_bet = deepest_stack.min(RAKED_BET_IN_POTS * chips);

        let mut pot = Self {
            rake: (house.rake_on(chips) + house.rake_on(chips + 2.0 * later_bet)) / 2.0,
            risk_aversion: BySeat::default(),
            onlookers_shares: BySeat::default(),
        };
        if payout_model.uses_icm() && !matchups.is_empty() {
            pot.measure_risks(payout_model, betting, &matchups);
        }
        pot
    }

    /// Prices an all-in between each two players, against splitting the pot.
    fn measure_risks(
        &mut self,
        payout_model: &PayoutModel<'_>,
        betting: &Betting,
        matchups: &[Matchup],
    ) {
        let mut upside = Gains::default();
        let mut downside = Gains::default();
        let mut onlookers_gains = Gains::default();
        let mut total_lost = f32::MIN_POSITIVE;
        for matchup in matchups {
            let [first_wins, second_wins] = matchup.all_in_endings(betting, self.rake);
            let split = std::array::from_fn(|seat| (first_wins[seat] + second_wins[seat]) / 2.0);
            let [first_wins, second_wins, split] =
                [first_wins, second_wins, split].map(|stacks| payout_model.gains(stacks));

            for seat in betting.seats() {
                let index = seat.index();
                let mean_change = (first_wins[index] + second_wins[index]) / 2.0 - split[index];
                if matchup.seats.contains(&seat) {
                    upside[index] += first_wins[index].max(second_wins[index]) - split[index];
                    downside[index] += split[index] - first_wins[index].min(second_wins[index]);
                    total_lost += (-mean_change).max(0.0);
                } else {
                    onlookers_gains[index] += mean_change;
                }
            }
        }

        for seat in betting.live().map(Seat::index) {
            if downside[seat] > upside[seat] {
                let bubble_factor = downside[seat] / upside[seat].max(f32::MIN_POSITIVE);
                self.risk_aversion[seat] = libm::logf(bubble_factor).min(MAX_RISK_AVERSION);
            }
        }
        self.onlookers_shares = onlookers_gains.map(|gain| (gain / total_lost).clamp(0.0, 1.0));
    }

    /// Each seat's gain when the hands finish in the order of `rank`, where the lowest wins.
    pub fn gains(
        &self,
        payout_model: &PayoutModel<'_>,
        betting: &Betting,
        rank: impl Fn(Seat) -> u8,
    ) -> Gains {
        let stacks = betting.stacks_after(&rank, self.rake);
        let pot = betting.contested_pot().big_blinds();
        let chance_of_losing = |chips_left| chance_of_stacking_off(pot, chips_left);
        payout_model.gains_with_knockouts(betting, rank, stacks, chance_of_losing)
    }
}

/// Two players who can bet against each other after the flop.
struct Matchup {
    seats: [Seat; 2],
    /// The shorter of their stacks, in big blinds.
    stack: f64,
}

impl Matchup {
    /// Everyone's stack when the first of the two wins an all-in between them, and when the second
    /// does.
    fn all_in_endings(&self, betting: &Betting, rake: f64) -> [BySeat<f64>; 2] {
        let [first, second] = self.seats;
        [[first, second], [second, first]].map(|[winner, loser]| {
            let mut stacks = betting.stacks_after(|seat| u8::from(seat != winner), rake);
            stacks[winner.index()] += self.stack;
            stacks[loser.index()] -= self.stack;
            stacks
        })
    }
}

fn matchups(betting: &Betting) -> Vec<Matchup> {
    let mut matchups = Vec::new();
    for (index, first) in betting.live().enumerate() {
        for second in betting.live().skip(index + 1) {
            let stack = betting
                .player(first)
                .behind
                .min(betting.player(second).behind);
            if stack.big_blinds() > 0.0 {
                matchups.push(Matchup {
                    seats: [first, second],
                    stack: stack.big_blinds(),
                });
            }
        }
    }
    matchups
}
