//! The ways in which the pots of a large showdown can be won, and what each is worth.
//!
//! Players who have put in the same amount form a level, and the levels run from the largest amount
//! to the smallest. A level's pot is contested by that level and all those before it. So it goes either
//! to one of the level's own players, or to whoever won the pot before.

use std::cmp::Reverse;

use super::payout_model::Gains;
use crate::poker::game::BySeat;
use crate::poker::{Betting, Seat};

/// The rank of a hand that wins no pot.
const LOSING_RANK: u8 = u8::MAX;

#[derive(Debug, Clone)]
pub struct SidePots {
    pub levels: Vec<Vec<Seat>>,
    endings: Vec<Ending>,
}

#[derive(Debug, Clone)]
struct Ending {
    /// The winner of each level's pot. The last is the main pot.
    winners: Vec<Seat>,
    gains: Gains,
}

/// The mean gains, over endings that are weighted by how likely they are.
#[derive(Debug, Clone)]
pub struct MeanGains {
    pub of_table: Gains,
    /// Each player's gain if they win no pot, one pot, two pots, and so on.
    pub by_pots_won: BySeat<Vec<f32>>,
}

impl MeanGains {
    /// What winning every pot is worth to a player who is in them all, compared with winning none.
    pub fn stake(&self, seat: Seat) -> f32 {
        let gains = &self.by_pots_won[seat.index()];
        gains[gains.len() - 1] - gains[0]
    }
}

impl SidePots {
    /// `gains` values a showdown from the rank of each seat's hand, where the lowest wins.
    pub fn new(betting: &Betting, gains: impl Fn(BySeat<u8>) -> Gains) -> Self {
        let bet = |seat: &Seat| betting.player(*seat).bet;
        let mut seats: Vec<Seat> = betting.live().collect();
        seats.sort_by_key(|seat| Reverse(bet(seat)));
        let levels: Vec<Vec<Seat>> = seats
            .chunk_by(|a, b| bet(a) == bet(b))
            .map(<[Seat]>::to_vec)
            .collect();

        let mut endings = Vec::new();
        for winners in possible_winners(&levels) {
            // The winner of a later pot has beaten the winners of all the pots before it.
            let mut ranks = [LOSING_RANK; _];
            for (level, winner) in winners.iter().enumerate() {
                ranks[winner.index()] = (levels.len() - level) as u8;
            }
            endings.push(Ending {
                winners,
                gains: gains(ranks),
            });
        }
        Self { levels, endings }
    }

    /// Averages the endings. Within any group of players, each is taken to hold the best hand in
    /// proportion to their `strength`, as in the Plackett-Luce model.
    pub fn mean_gains(&self, strengths: &BySeat<f32>) -> MeanGains {
        let chances: Vec<f32> = self
            .endings
            .iter()
            .map(|ending| self.chance(ending, strengths))
            .collect();

        let mut means = MeanGains {
            of_table: Gains::default(),
            by_pots_won: BySeat::default(),
        };
        for (ending, chance) in self.endings.iter().zip(&chances) {
            for (mean, gain) in means.of_table.iter_mut().zip(ending.gains) {
                *mean += chance * gain;
            }
        }
        for &seat in self.levels.iter().flatten() {
            means.by_pots_won[seat.index()] = self.gains_by_pots_won(seat, &chances);
        }
        means
    }

    fn chance(&self, ending: &Ending, strengths: &BySeat<f32>) -> f32 {
        let mut chance = 1.0;
        let mut earlier_strength = 0.0;
        for (level, winner) in self.levels.iter().zip(&ending.winners) {
            let level_strength: f32 = level.iter().map(|seat| strengths[seat.index()]).sum();
            let winning_strength = if level.contains(winner) {
                strengths[winner.index()]
            } else {
                earlier_strength
            };
            earlier_strength += level_strength;
            chance *= winning_strength / earlier_strength;
        }
        chance
    }

    fn gains_by_pots_won(&self, seat: Seat, chances: &[f32]) -> Vec<f32> {
        let mut gains = vec![0.0; self.levels.len() + 1];
        let mut totals = vec![f32::MIN_POSITIVE; gains.len()];
        for (ending, chance) in self.endings.iter().zip(chances) {
            let pots_won = ending.winners.iter().filter(|&&winner| winner == seat);
            let pots_won = pots_won.count();
            gains[pots_won] += chance * ending.gains[seat.index()];
            totals[pots_won] += chance;
        }

        for (gain, total) in gains.iter_mut().zip(totals) {
            *gain /= total;
        }
        gains
    }
}

/// Every possible list of the winner of each level's pot.
fn possible_winners(levels: &[Vec<Seat>]) -> Vec<Vec<Seat>> {
    let mut lists = vec![Vec::new()];
    for level in levels {
        let mut longer_lists = Vec::new();
        for list in &lists {
            for &winner in level.iter().chain(list.last()) {
                longer_lists.push([list.as_slice(), &[winner]].concat());
            }
        }
        lists = longer_lists;
    }
    lists
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::poker::tests::game;
    use crate::poker::{HouseRules, Line};
    use crate::testing::assert_near;

    #[test]
    fn equal_hands_each_expect_their_own_stacks_back() {
        let game = game("20,20,10,5", HouseRules::NO_RAKE);
        let betting = Line::read("co:a btn:c sb:c bb:c", &game).unwrap().betting;
        let side_pots = SidePots::new(&betting, |ranks| {
            let stacks = betting.stacks_after(|seat| ranks[seat.index()], 0.0);
            stacks.map(|stack| stack as f32)
        });

        let means = side_pots.mean_gains(&[1.0; _]);
        for (mean, stack) in means.of_table.into_iter().zip([20.0, 20.0, 10.0, 5.0]) {
            assert_near(mean.into(), stack, 1e-4);
        }
        // The pots are 20, 15 and 20, from the last side pot to the main one.
        for (&mean, won) in means.by_pots_won[0].iter().zip([0.0, 20.0, 35.0, 55.0]) {
            assert_near(mean.into(), won, 1e-4);
        }
    }
}
