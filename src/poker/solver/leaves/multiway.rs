//! A leaf at which four or more players see the flop.
//!
//! It is rougher than a [`Showdown`](super::Showdown). Its values stay fixed between revaluations,
//! and it borrows its premiums from a flop for three.

use super::contested_pot::ContestedPot;
use super::flop::Flop;
use super::opposition::RangeStrengths;
use super::payout_model::{Gains, PayoutModel};
use super::realisation::EquityRealisation;
use super::side_pots::{MeanGains, SidePots};
use crate::poker::game::BySeat;
use crate::poker::solver::ranges::{PerClass, TableRanges};
use crate::poker::{Betting, Seat};

#[derive(Debug, Clone)]
pub struct MultiwayPot {
    players: Vec<MultiwayPlayer>,
    side_pots: SidePots,
    betting: Betting,
    pot: ContestedPot,
}

#[derive(Debug, Clone)]
struct MultiwayPlayer {
    seat: Seat,
    values: PerClass,
}

impl MultiwayPot {
    pub const MIN_PLAYERS: usize = 4;

    /// Builds the leaf. Its values are all zero until [`Self::revalue`] is called.
    pub fn new(payout_model: &PayoutModel<'_>, betting: &Betting) -> Self {
        let pot = ContestedPot::new(payout_model, betting);
        let side_pots = SidePots::new(betting, |ranks| {
            pot.gains(payout_model, betting, |seat| ranks[seat.index()])
        });
        let players = betting.live().map(|seat| MultiwayPlayer {
            seat,
            values: PerClass::ZERO,
        });
        Self {
            players: players.collect(),
            side_pots,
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
        let seats: Vec<Seat> = self.betting.live().collect();
        let strengths = RangeStrengths::new(&seats, ranges);

        let mut showdowns = Vec::with_capacity(self.players.len());
        let mut win_chances = BySeat::default();
        for seat in self.betting.live() {
            let showdown = ShowdownOdds::new(seat, &self.side_pots, &strengths);
            win_chances[seat.index()] = ranges.range(seat).mean(showdown.equity());
            showdowns.push(showdown);
        }

        let means = self.side_pots.mean_gains(&win_chances);
        for (player, showdown) in self.players.iter_mut().zip(&showdowns) {
            player.values = showdown.values(&means.by_pots_won[player.seat.index()]);
        }

        let risked_away = self.add_later_betting(&showdowns, &means, ranges, realisation);
        let onlookers_gains = self.pot.onlookers_shares.map(|share| share * risked_away);
        for player in &mut self.players {
            let gain = onlookers_gains[player.seat.index()];
            player.values.add_scaled(gain, &PerClass::ONE);
        }
        std::array::from_fn(|seat| means.of_table[seat] + onlookers_gains[seat])
    }

    /// Adds the premiums for the betting after the flop, if at least two players have chips left.
    /// Returns the prize money that the players lose between them by that betting.
    fn add_later_betting(
        &mut self,
        showdowns: &[ShowdownOdds],
        means: &MeanGains,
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
        for (player, showdown) in self.players.iter().zip(showdowns) {
            if bettors.contains(&player.seat) {
                let equity = showdown.equity();
                let range = ranges.range(player.seat);
                total_premium += range.mean(&equity.times(&rates_of(player.seat).premium));
                total_equity += range.mean(equity);
            }
        }
        // What some players win beyond their equity, the others must lose.
        let mean_rate = total_premium / total_equity;

        let mut risked_away = 0.0;
        for (player, showdown) in self.players.iter_mut().zip(showdowns) {
            if bettors.contains(&player.seat) {
                let equity = showdown.equity();
                let rates = rates_of(player.seat);
                let premium = equity.times(&rates.premium.map(|rate| rate - mean_rate));
                let risk = equity.times(&rates.risk);

                let stake = means.stake(player.seat);
                player.values.add_scaled(stake, &premium);
                player.values.add_scaled(stake, &risk);
                player.values.add_scaled(stake, &equity.times(&rates.bonus));
                // The raiser may stand in for callers too.
                if Some(player.seat) == self.betting.raiser {
                    player
                        .values
                        .add_scaled(stake, &equity.times(&rates.raisers_bonus));
                }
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
    /// What the mistakes of loose opponents add.
    bonus: PerClass,
    raisers_bonus: PerClass,
}

impl RealisationRates {
    fn for_each_player(flop: &Flop<'_>, realisation: &EquityRealisation) -> Vec<Self> {
        let premiums = realisation.premiums(flop);
        let mut rates = Vec::with_capacity(flop.ranges.len());
        for player in 0..flop.ranges.len() {
            let equity = flop.equity(player);
            rates.push(Self {
                premium: premiums.of_player(player, flop).divided_by(&equity),
                risk: premiums.players[player].risk.divided_by(&equity),
                bonus: premiums.players[player].bonus.divided_by(&equity),
                raisers_bonus: premiums.players[player].raisers_bonus.divided_by(&equity),
            });
        }
        rates
    }
}

/// A player's chances at the showdown, with each class.
struct ShowdownOdds {
    /// The chance of winning at least one pot, at least two, and so on up to all that they are in.
    at_least: Vec<PerClass>,
}

impl ShowdownOdds {
    fn new(seat: Seat, side_pots: &SidePots, strengths: &RangeStrengths) -> Self {
        let mut at_least = Vec::new();
        let mut opponents = Vec::new();
        let mut is_in_pot = false;
        for level in &side_pots.levels {
            opponents.extend(level.iter().filter(|&&other| other != seat));
            is_in_pot |= level.contains(&seat);
            if is_in_pot {
                at_least.push(strengths.equity_against(&opponents));
            }
        }
        Self { at_least }
    }

    /// The chance of beating everyone.
    fn equity(&self) -> &PerClass {
        &self.at_least[self.at_least.len() - 1]
    }

    fn values(&self, gains_by_pots_won: &[f32]) -> PerClass {
        let mut values = PerClass::splat(gains_by_pots_won[0]);
        for (chance, [fewer, more]) in self.at_least.iter().zip(gains_by_pots_won.array_windows()) {
            values.add_scaled(more - fewer, chance);
        }
        values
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
