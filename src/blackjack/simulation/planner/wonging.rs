//! Wonging: joining a shoe at one count, and leaving it for a fresh one at a lower count.
//!
//! Whether the player is seated depends on how the count has moved, and not only on where it is. So the
//! counts of some whole shoes are kept, and each way of wonging is tried on them.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use crate::blackjack::simulation::Strategy;
use crate::blackjack::simulation::engine::FastShoe;
use crate::blackjack::{Boxes, Rules};
use crate::random::Seed;

/// How many rounds have their counts kept. They give each common count's share to about a hundredth of itself.
const ROUNDS_KEPT: usize = 200_000;

/// The cards that a hand takes on average, the dealer's included.
const CARDS_PER_HAND: f64 = 2.7;

/// The time that it takes to find a freshly shuffled shoe, in rounds. It was chosen by judgement.
const ROUNDS_TO_CHANGE_TABLES: f64 = 6.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Wonging {
    /// The player watches until the count reaches this, or with `None` plays from the first round.
    pub join: Option<i32>,
    /// The player leaves at this count or below. A watcher does too, if it is below the count at the start.
    pub leave: i32,
}

/// It is a sentence of advice: `Watch until +2, and leave for a fresh shoe at -1.`
impl fmt::Display for Wonging {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.join {
            Some(join) => write!(f, "Watch until {join:+}")?,
            None => f.write_str("Play from the shuffle")?,
        }
        write!(f, ", and leave for a fresh shoe at {:+}.", self.leave)
    }
}

/// The betting count before each round of some shoes.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct CountPaths(Arc<Vec<Vec<i8>>>);

/// How a wonger spends the rounds of those shoes.
#[derive(Debug)]
pub(super) struct TimeSpent {
    /// For each count, the share of its rounds that the player is seated for.
    pub seated_shares: BTreeMap<i32, f64>,
    /// The rounds spent watching or changing tables, as a share of all that were dealt.
    pub idle_share: f64,
}

impl CountPaths {
    pub fn record(rules: &Rules, strategy: &Strategy, seed: Seed) -> Self {
        let hands = 2 + strategy.others.count_beside(Boxes::ONE);
        let cards_per_round = (CARDS_PER_HAND * hands as f64).round() as usize;
        let mut shoe = FastShoe::new(rules, &strategy.counter);

        let mut paths = Vec::new();
        let mut rounds = 0;
        while rounds < ROUNDS_KEPT {
            shoe.load(seed, paths.len() as u64);
            let mut path = Vec::new();
            while path.is_empty() || !shoe.is_finished() {
                shoe.start_round();
                path.push(shoe.betting_count(0).clamp(i8::MIN.into(), i8::MAX.into()) as i8);
                for _ in 0..cards_per_round {
                    shoe.draw();
                }
            }
            rounds += path.len();
            paths.push(path);
        }
        Self(Arc::new(paths))
    }

    pub fn time_spent(&self, wonging: Wonging) -> TimeSpent {
        // Both are indexed by the count's bit pattern.
        let mut dealt = [0.0; 256];
        let mut seated = [0.0; 256];
        let slot = |count: i8| usize::from(count.cast_unsigned());

        let mut idle_rounds = 0.0;
        for path in self.0.iter() {
            let (watched, played) = wonging.divide(path);
            idle_rounds += watched.len() as f64;
            if watched.len() + played.len() < path.len() {
                idle_rounds += ROUNDS_TO_CHANGE_TABLES;
            }
            for &count in path {
                dealt[slot(count)] += 1.0;
            }
            for &count in played {
                seated[slot(count)] += 1.0;
            }
        }

        let counts = (i8::MIN..=i8::MAX).filter(|&count| seated[slot(count)] > 0.0);
        let share_at = |count: i8| (count.into(), seated[slot(count)] / dealt[slot(count)]);
        TimeSpent {
            seated_shares: counts.map(share_at).collect(),
            idle_share: idle_rounds / dealt.iter().sum::<f64>(),
        }
    }
}

impl Wonging {
    /// The rounds of a shoe that the player watches, and those that they then play.
    fn divide(self, path: &[i8]) -> (&[i8], &[i8]) {
        let is_poor = |&count: &i8| i32::from(count) <= self.leave;
        let is_good = |&count: &i8| self.join.is_none_or(|join| i32::from(count) >= join);
        let ends_watching = |count: &i8| is_good(count) || (is_poor(count) && *count < path[0]);

        let watched = path.iter().position(ends_watching).unwrap_or(path.len());
        let (watched, rest) = path.split_at(watched);
        let played = rest.iter().position(is_poor).unwrap_or(rest.len());
        (watched, &rest[..played])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_who_has_joined_stays_until_the_lower_count() {
        let paths = CountPaths(Arc::new(vec![vec![0, 1, 2, 1, 0, 3], vec![0, -1, 2, 2]]));
        let spent = paths.time_spent(Wonging {
            join: Some(2),
            leave: 0,
        });
        assert_eq!(spent.seated_shares, [(1, 0.5), (2, 1.0 / 3.0)].into());
        assert_eq!(
            spent.idle_share,
            (3.0 + 2.0 * ROUNDS_TO_CHANGE_TABLES) / 10.0
        );
    }
}
