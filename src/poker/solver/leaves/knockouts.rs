//! What progressive bounties add to each seat's expected prize, in the units of the payouts.
//!
//! Whoever wins the last pot that a player was in takes their bounty, and a tie shares it. What is
//! left of the pool is valued in proportion to chips.

use crate::poker::game::{BySeat, MAX_SEATS};
use crate::poker::{Betting, Field, Game, Seat};

/// The bounties of one game.
#[derive(Debug)]
pub struct BountyModel {
    /// What is paid at once for knocking out each seat.
    bounties: BySeat<f64>,
    pool: f64,
    /// The big blinds at the other tables.
    chips_elsewhere: f64,
}

impl BountyModel {
    /// Returns `None` if the game has no bounties.
    pub fn new(game: &Game) -> Option<Self> {
        let given = game.house.bounties?;
        let mut bounties = [0.0; MAX_SEATS];
        for seat in game.seats() {
            bounties[seat.index()] = given.on(seat, game.players());
        }
        Some(Self {
            bounties,
            pool: game.bounty_pool(),
            chips_elsewhere: game.house.field.map_or(0.0, Field::chips),
        })
    }

    /// Each stack's share of the whole pool.
    pub fn pool_shares(&self, stacks: &BySeat<f64>) -> BySeat<f64> {
        let chips = self.chips_elsewhere + stacks.iter().sum::<f64>();
        stacks.map(|stack| self.pool * stack / chips)
    }

    /// What knockouts add to [`Self::pool_shares`] when a pot leaves these `stacks`, and the hands
    /// finish in the order of `rank`, where the lowest wins.
    ///
    /// A player who is beaten by someone who covers them is out if they have no chips left. If they
    /// have some, `chance_of_losing` gives the chance that they go on to lose that many.
    pub fn knockout_gains(
        &self,
        betting: &Betting,
        rank: impl Fn(Seat) -> u8,
        stacks: &BySeat<f64>,
        chance_of_losing: impl Fn(f64) -> f64,
    ) -> BySeat<f64> {
        let chips = self.chips_elsewhere + stacks.iter().sum::<f64>();

        let mut gains = [0.0; MAX_SEATS];
        for loser in betting.live() {
            let Some(shares) = shares_of_bounty(betting, &rank, loser) else {
                continue;
            };
            let chips_left = stacks[loser.index()];
            let chance = if chips_left > 0.0 {
                chance_of_losing(chips_left)
            } else {
                1.0
            };

            // The bounty leaves the pool, which costs everyone who is left in proportion to chips.
            let expected_bounty = chance * self.bounties[loser.index()];
            for seat in betting.seats().filter(|&seat| seat != loser) {
                let share = shares[seat.index()];
                let stack = stacks[seat.index()] + share * chips_left;
                gains[seat.index()] += expected_bounty * (share - stack / chips);
            }
        }
        gains
    }
}

/// Each seat's share of a player's bounty, if that player is all-in by the showdown. Returns `None`
/// if the player would survive it.
///
/// The last pot that the player is in is contested by everyone who has at least as much to bet.
fn shares_of_bounty(
    betting: &Betting,
    rank: impl Fn(Seat) -> u8,
    player: Seat,
) -> Option<BySeat<f64>> {
    let all_in = betting.player(player).all_in();
    let contenders = betting
        .live()
        .filter(|&seat| betting.player(seat).all_in() >= all_in);
    let best_rank = contenders.clone().map(&rank).min()?;
    if rank(player) == best_rank {
        return None;
    }

    let winners = contenders.filter(|&seat| rank(seat) == best_rank);
    let share = 1.0 / winners.clone().count() as f64;
    let mut shares = [0.0; MAX_SEATS];
    for winner in winners {
        shares[winner.index()] = share;
    }
    Some(shares)
}

/// The chance that the loser of a flop goes on to lose all of their `chips_left`.
///
/// It is a judgement: certain with next to nothing left, and a half with one pot left.
pub fn chance_of_stacking_off(pot: f64, chips_left: f64) -> f64 {
    pot / (pot + chips_left)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::poker::tests::game;
    use crate::poker::{HouseRules, Line};
    use crate::testing::assert_near;

    /// Asserts what each seat holds in bounty money after a line, with the hands in this order. The
    /// bounties are 4, 9 and 3, of a pool of 32.
    #[track_caller]
    fn assert_values(stacks: &str, line: &str, ranks: [u8; 3], expected: [f64; 3]) {
        let house = HouseRules {
            bounties: "4,9,3".parse().ok(),
            ..HouseRules::NO_RAKE
        };
        let game = game(stacks, house);
        let model = BountyModel::new(&game).unwrap();
        let betting = Line::read(line, &game).unwrap().betting;

        let rank = |seat: Seat| ranks[seat.index()];
        let stacks = betting.stacks_after(rank, 0.0);
        let pot = betting.contested_pot().big_blinds();
        let shares = model.pool_shares(&stacks);
        let gains = model.knockout_gains(&betting, rank, &stacks, |chips_left| {
            chance_of_stacking_off(pot, chips_left)
        });
        for (seat, expected) in expected.into_iter().enumerate() {
            assert_near(shares[seat] + gains[seat], expected, 1e-9);
        }
    }

    const ALL_IN: &str = "btn:a sb:c bb:c";

    #[test]
    fn the_winner_of_everything_takes_the_whole_pool() {
        assert_values("20,5,15", ALL_IN, [0, 1, 2], [32.0, 0.0, 0.0]);
    }

    #[test]
    fn a_bounty_goes_to_the_winner_of_the_side_pot() {
        // The short stack trebles up, and the button knocks out the big blind.
        let expected = [3.0 + 29.0 * 25.0 / 40.0, 29.0 * 15.0 / 40.0, 0.0];
        assert_values("20,5,15", ALL_IN, [1, 0, 2], expected);
    }

    #[test]
    fn a_player_who_wins_a_side_pot_is_not_knocked_out() {
        assert_values("20,5,15", ALL_IN, [2, 0, 1], [4.0, 12.0, 16.0]);
    }

    #[test]
    fn a_tie_shares_the_bounty() {
        let expected = [4.5 + 23.0 * 22.5 / 40.0, 0.0, 4.5 + 23.0 * 17.5 / 40.0];
        assert_values("20,5,15", ALL_IN, [0, 1, 0], expected);
    }

    #[test]
    fn a_player_with_one_pot_left_is_knocked_out_of_half_the_flops_that_they_lose() {
        // The small blind has 7 left, and the stacks are 24, 7 and 9. The chips that move later
        // are no part of this model, but the bounty of 9 is.
        let expected = [
            32.0 * 24.0 / 40.0 + 4.5 * (1.0 - 31.0 / 40.0),
            32.0 * 7.0 / 40.0,
            32.0 * 9.0 / 40.0 - 4.5 * 9.0 / 40.0,
        ];
        assert_values("20,10,10", "btn:r3 sb:c bb:f", [0, 1, 2], expected);
    }
}
