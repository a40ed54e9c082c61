//! A leaf at which four or more players see the flop.
//!
//! It is rougher than a [`Showdown`](super::Showdown). Its values stay fixed between revaluations,
//! and it borrows its premiums from a flop for three.

use std::cmp::Reverse;

use super::contested_pot::ContestedPot;
use super::flop::Flop;
use super::payout_model::{Gains, PayoutModel};
use super::random_hands::{equity_against_random_hands, equivalent_random_hands};
use super::realisation::EquityRealisation;
use crate::poker::solver::ranges::{PerClass, TableRanges};
use crate::poker::{Betting, Seat};

#[derive(Debug)]
pub struct MultiwayPot {
    /// From whoever has put in most to whoever has put in least, and so is in the fewest side pots.
    players: Vec<MultiwayPlayer>,
    betting: Betting,
    pot: ContestedPot,
}

#[derive(Debug)]
struct MultiwayPlayer {
    seat: Seat,
    /// The player's gain when they beat none of their opponents in the order of
    /// [`MultiwayPot::players`], then only the first, the first two, and so on up to all of them.
    gains_by_opponents_beaten: Vec<f32>,
    /// Every seat's gain when this player has the best hand.
    gains_on_win: Gains,
    values: PerClass,
}

impl MultiwayPot {
    pub const MIN_PLAYERS: usize = 4;

    /// Builds the leaf. Its values are all zero until [`Self::revalue`] is called.
    pub fn new(payout_model: &PayoutModel<'_>, betting: &Betting) -> Self {
        let pot = ContestedPot::new(payout_model, betting);
        let mut seats: Vec<Seat> = betting.live().collect();
        seats.sort_by_key(|&seat| Reverse(betting.player(seat).bet));

        // In each ending that is priced, the hands that are not named finish in the order of `seats`.
        let gains = |first: Seat, second: Option<Seat>| {
            pot.gains(payout_model, betting, |seat| {
                if seat == first {
                    0
                } else if Some(seat) == second {
                    1
                } else {
                    2 + seats.iter().take_while(|&&other| other != seat).count() as u8
                }
            })
        };

        let mut players = Vec::with_capacity(seats.len());
        for &seat in &seats {
            let gains_on_win = gains(seat, None);
            let mut gains_by_opponents_beaten = Vec::with_capacity(seats.len());
            for &opponent in seats.iter().filter(|&&other| other != seat) {
                gains_by_opponents_beaten.push(gains(opponent, Some(seat))[seat.index()]);
            }
            gains_by_opponents_beaten.push(gains_on_win[seat.index()]);

            players.push(MultiwayPlayer {
                seat,
                gains_by_opponents_beaten,
                gains_on_win,
                values: PerClass::ZERO,
            });
        }
        Self {
            players,
            betting: *betting,
            pot,
        }
    }

    /// A player's EV with each class.
    pub fn values(&self, seat: Seat) -> PerClass {
        match self.players.iter().find(|player| player.seat == seat) {
            Some(player) => player.values.clone(),
            None => PerClass::ZERO,
        }
    }

    /// Values each player's hands against the ranges, and returns every seat's EV.
    pub fn revalue(&mut self, ranges: &TableRanges<'_>, realisation: &EquityRealisation) -> Gains {
        let strengths: Vec<PerClass> = self
            .players
            .iter()
            .map(|player| equivalent_random_hands(ranges.range(player.seat).equity()))
            .collect();

        let mut equities = Vec::with_capacity(self.players.len());
        for (index, player) in self.players.iter_mut().enumerate() {
            equities.push(player.set_showdown_values(all_but(&strengths, index)));
        }
        let risked_away = self.add_later_betting(&equities, ranges, realisation);
        let onlookers_gains = self.pot.onlookers_shares.map(|share| share * risked_away);
        for player in &mut self.players {
            player
                .values
                .add_scaled(onlookers_gains[player.seat.index()], &PerClass::ONE);
        }

        let win_chances: Vec<f32> = self
            .players
            .iter()
            .zip(&equities)
            .map(|(player, equity)| ranges.range(player.seat).mean(equity))
            .collect();
        let total_chance: f32 = win_chances.iter().sum();

        let mut gains = onlookers_gains;
        for (player, chance) in self.players.iter().zip(win_chances) {
            for (gain, gain_on_win) in gains.iter_mut().zip(player.gains_on_win) {
                *gain += gain_on_win * chance / total_chance;
            }
        }
        gains
    }

    /// Adds the premiums for the betting after the flop, if at least two players have chips left.
    /// Returns the prize money that the players lose between them by that betting.
    fn add_later_betting(
        &mut self,
        equities: &[PerClass],
        ranges: &TableRanges<'_>,
        realisation: &EquityRealisation,
    ) -> f32 {
        let bettors = Flop::bettors(&self.betting);
        let stand_ins = stand_ins(&bettors, self.betting.raiser);
        let Some(flop) = Flop::between(&stand_ins, &self.betting, &self.pot, ranges) else {
            return 0.0;
        };
        let rates = RealisationRates::for_each_player(&flop, realisation);
        let rates_of = |seat: Seat| {
            let role = stand_ins.iter().position(|&stand_in| stand_in == seat);
            &rates[role.unwrap_or(MIDDLE_STAND_IN)]
        };

        let mut total_premium = 0.0;
        let mut total_equity = 0.0;
        for (player, equity) in self.players.iter().zip(equities) {
            if bettors.contains(&player.seat) {
                let range = ranges.range(player.seat);
                total_premium += range.mean(&equity.times(&rates_of(player.seat).premium));
                total_equity += range.mean(equity);
            }
        }
        // What some players win beyond their equity, the others must lose.
        let mean_rate = total_premium / total_equity;

        let mut risked_away = 0.0;
        for (player, equity) in self.players.iter_mut().zip(equities) {
            if bettors.contains(&player.seat) {
                let rates = rates_of(player.seat);
                let premium = equity.times(&rates.premium.map(|rate| rate - mean_rate));
                let risk = equity.times(&rates.risk);

                let stake = player.stake();
                player.values.add_scaled(stake, &premium);
                player.values.add_scaled(stake, &risk);
                risked_away -= stake * ranges.range(player.seat).mean(&risk);
            }
        }
        risked_away.max(0.0)
    }
}

/// What each of a player's classes wins beyond its equity, as a share of that equity. A hand is taken to
/// do as well by this measure in a large pot as in one for three.
struct RealisationRates {
    premium: PerClass,
    /// What the players' risk aversion adds to that.
    risk: PerClass,
}

impl RealisationRates {
    fn for_each_player(flop: &Flop<'_>, realisation: &EquityRealisation) -> Vec<Self> {
        let premiums = realisation.premiums(flop);
        let strengths: Vec<PerClass> = flop
            .ranges
            .iter()
            .map(|range| equivalent_random_hands(range.equity()))
            .collect();

        let mut rates = Vec::with_capacity(strengths.len());
        for player in 0..strengths.len() {
            let mut opposition = PerClass::ZERO;
            for strength in all_but(&strengths, player) {
                opposition.add_scaled(1.0, strength);
            }
            let equity = equity_against_random_hands(&opposition);
            rates.push(Self {
                premium: premiums.of_player(player, flop).divided_by(&equity),
                risk: premiums.players[player].risk.divided_by(&equity),
            });
        }
        rates
    }
}

fn all_but<T>(items: &[T], index: usize) -> impl Iterator<Item = &T> {
    items[..index].iter().chain(&items[index + 1..])
}

impl MultiwayPlayer {
    /// Sets the values to those of a showdown against opponents who are each as strong as some random
    /// hands. Returns each class's equity against them all.
    fn set_showdown_values<'a>(
        &mut self,
        opponents: impl Iterator<Item = &'a PerClass>,
    ) -> PerClass {
        let gains = &self.gains_by_opponents_beaten;
        self.values = PerClass::splat(gains[0]);

        let mut opposition = PerClass::ZERO;
        for (opponent, [before, after]) in opponents.zip(gains.array_windows()) {
            opposition.add_scaled(1.0, opponent);
            if after != before {
                self.values
                    .add_scaled(after - before, &equity_against_random_hands(&opposition));
            }
        }
        equity_against_random_hands(&opposition)
    }

    /// What winning the whole pot is worth to this player, compared with losing it.
    fn stake(&self) -> f32 {
        self.gains_on_win[self.seat.index()] - self.gains_by_opponents_beaten[0]
    }
}

/// The index among the [`stand_ins`] of the one who stands in for everyone between the first and last.
const MIDDLE_STAND_IN: usize = 1;

/// Up to three of the players who can bet: the first, the last, and between them the raiser or else
/// the one in the middle.
fn stand_ins(bettors: &[Seat], raiser: Option<Seat>) -> Vec<Seat> {
    let [first, between @ .., last] = bettors else {
        return Vec::new();
    };
    let middle = between
        .iter()
        .find(|&&seat| Some(seat) == raiser)
        .or(between.get(between.len() / 2));
    match middle {
        Some(middle) => vec![*first, *middle, *last],
        None => vec![*first, *last],
    }
}
