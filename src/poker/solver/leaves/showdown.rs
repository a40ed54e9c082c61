//! A leaf at which two or three players see the flop.

use super::contender::{Contender, Equities};
use super::contested_pot::ContestedPot;
use super::finishing_orders::OpponentMatchup;
use super::flop::Flop;
use super::payout_model::{Gains, PayoutModel};
use super::realisation::{EquityRealisation, Premiums};
use crate::poker::solver::ranges::{OpponentRange, PerClass, RangesBySeat, TableRanges};
use crate::poker::{Betting, Seat};

#[derive(Debug, Clone)]
pub struct Showdown {
    /// The players, in the order in which they act after the flop.
    contenders: Vec<Contender>,
    betting: Betting,
    pot: ContestedPot,
}

impl Showdown {
    /// Builds the leaf. Its values are all zero until [`Self::revalue`] is called.
    pub fn new(payout_model: &PayoutModel<'_>, betting: &Betting) -> Self {
        let pot = ContestedPot::new(payout_model, betting);
        let mut seats: Vec<Seat> = betting.live().collect();
        seats.sort_by_key(|seat| seat.number());

        let mut contenders = Vec::with_capacity(seats.len());
        for &seat in &seats {
            let mut opponents = seats.iter().copied().filter(|&other| other != seat);
            if let Some(first) = opponents.next() {
                contenders.push(Contender::new(
                    seat,
                    first,
                    opponents.next(),
                    &pot,
                    payout_model,
                    betting,
                ));
            }
        }

        Self {
            contenders,
            betting: *betting,
            pot,
        }
    }

    /// A player's EV with each class. A blind that is all-in without having acted has no range of
    /// its own, and holds `any_hand`.
    #[inline(always)]
    pub fn values(
        &self,
        seat: Seat,
        ranges: &RangesBySeat<'_>,
        any_hand: &OpponentRange,
    ) -> PerClass {
        let Some(player) = self.contenders.iter().find(|player| player.seat == seat) else {
            return PerClass::ZERO;
        };
        let range_of = |opponent: Seat| ranges[opponent.index()].unwrap_or(any_hand);

        // When an opponent's range takes in hands that play better, this player pays for them.
        let mut cost = 0.0;
        if let Some(ours) = &player.later_betting {
            for opponent in self.contenders.iter().filter(|other| other.seat != seat) {
                if let Some(theirs) = &opponent.later_betting {
                    let premium = range_of(opponent.seat).mean(&theirs.premium_by_class);
                    cost += ours.stake_per_opponent * premium;
                }
            }
        }

        let against_first = range_of(player.first_opponent).equity();
        let against_second = match player.second_opponent {
            Some(opponent) => range_of(opponent).equity(),
            None => &PerClass::ONE,
        };
        player.values(against_first, against_second, cost)
    }

    /// The flop as the players with chips left see it, or `None` if fewer than two have any.
    pub fn flop<'a>(&self, ranges: &TableRanges<'a>) -> Option<Flop<'a>> {
        Flop::between(
            &Flop::bettors(&self.betting),
            &self.betting,
            &self.pot,
            ranges,
        )
    }

    /// Fits each contender's coefficients to the ranges, and returns every seat's EV.
    pub fn revalue(&mut self, ranges: &TableRanges<'_>, realisation: &EquityRealisation) -> Gains {
        let equities: Vec<Equities<'_>> = self
            .contenders
            .iter()
            .map(|contender| Equities::new(contender, ranges))
            .collect();
        for (index, contender) in self.contenders.iter_mut().enumerate() {
            let matchup = opponent_matchup(&equities, index);
            contender.set_showdown_value(&equities[index], matchup, ranges);
        }

        let mut risked_away = 0.0;
        if let Some(flop) = self.flop(ranges) {
            risked_away = self.add_later_betting(realisation.premiums(&flop), ranges);
        } else {
            for contender in &mut self.contenders {
                contender.add_bunching(ranges);
            }
        }

        // These gains are needed for the seats that have folded, and any contender's view will do.
        let matchup = opponent_matchup(&equities, 0);
        std::array::from_fn(|seat| {
            let gain = self.contenders[0].expected_gain(seat, matchup);
            gain.evaluate(equities[0].mean) + risked_away * self.pot.onlookers_shares[seat]
        })
    }

    /// Fits each contender's coefficients again, to their `own` range against the others' `assumed` ones.
    pub fn revalue_for_own_ranges(
        &mut self,
        assumed: &TableRanges<'_>,
        own: &TableRanges<'_>,
        realisation: &EquityRealisation,
    ) {
        if self.flop(assumed).is_none() {
            return;
        }
        let mut view = self.clone();
        for (index, contender) in self.contenders.iter_mut().enumerate() {
            let seat = contender.seat;
            view.revalue(&assumed.with_range(seat, own.range(seat)), realisation);
            contender.take_coefficients_of(&view.contenders[index]);
        }
    }

    /// Returns the prize money that the players lose between them by betting.
    fn add_later_betting(&mut self, premiums: Premiums, ranges: &TableRanges<'_>) -> f32 {
        let has_chips = |seat: Seat| !self.betting.player(seat).is_all_in();
        let bettors = self
            .contenders
            .iter_mut()
            .filter(|contender| has_chips(contender.seat));

        let mut risked_away = 0.0;
        for (contender, premium) in bettors.zip(premiums.players) {
            risked_away -= contender.stake() * ranges.range(contender.seat).mean(&premium.risk);
            contender.add_later_betting(premiums.slope, premium, has_chips);
        }

        let risked_away = risked_away.max(0.0);
        for contender in &mut self.contenders {
            contender.add_gain(risked_away * self.pot.onlookers_shares[contender.seat.index()]);
        }
        risked_away
    }
}

/// How the opponents of the contender at `index` fare against each other.
fn opponent_matchup(equities: &[Equities<'_>], index: usize) -> OpponentMatchup {
    let mut opponents = (0..equities.len())
        .filter(|&other| other != index)
        .map(|other| equities[other].mean);
    let (Some(first), Some(second)) = (opponents.next(), opponents.next()) else {
        return OpponentMatchup::TWO_WAY;
    };

    // The first opponent lists their own opponents in order of play too. So our second opponent is
    // their second, unless we act last.
    let first_beats_second = if index < 2 { first.second } else { first.first };
    OpponentMatchup {
        first_beats_second,
        covariances: [first.covariance(), second.covariance()],
    }
}
