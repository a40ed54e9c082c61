//! The facts and figures about one hand in one spot, from which a reason for its play is chosen.
//!
//! The thresholds here were chosen by judgement.

use crate::cards::Rank;
use crate::poker::solver::{HandStrategy, Strategy};
use crate::poker::{Action, DecisionPoint, HandClass, HoleCards, Move, Seat, break_even_equity};

/// From this equity on, a hand is said to be ahead of a raiser or a limper, and of a random hand.
const AHEAD_OF_RANGE: f64 = 0.55;
const AHEAD_OF_RANDOM_HAND: f64 = 0.62;

/// With a lower stack-to-pot ratio (SPR) on the flop, position is not given as a reason.
const MIN_SPR_FOR_POSITION: f64 = 0.5;

/// How far prizes or bounties must move the equity that a call needs before they are mentioned.
const MIN_RISK_PREMIUM: f64 = 0.01;

#[derive(Debug)]
pub struct HandFacts<'a> {
    cards: HoleCards,
    strategy: &'a Strategy,
    pub point: DecisionPoint,
    pub hand: HandStrategy,
}

impl<'a> HandFacts<'a> {
    pub fn new(cards: HoleCards, strategy: &'a Strategy) -> Self {
        Self {
            cards,
            strategy,
            point: DecisionPoint::new(strategy.spot),
            hand: strategy.for_hand(cards.class()),
        }
    }

    pub fn class(&self) -> HandClass {
        self.cards.class()
    }

    pub const fn seat(&self) -> Seat {
        self.point.spot.seat()
    }

    pub fn opponents(&self) -> usize {
        self.point.betting().opponents(self.seat()).count()
    }

    /// How many opponents have called or raised, and not folded since.
    pub fn opponents_in_pot(&self) -> usize {
        let opponents = self.point.betting().opponents(self.seat());
        opponents.filter(|player| player.matched.is_some()).count()
    }

    pub fn covers_opponent(&self) -> bool {
        let betting = self.point.betting();
        let stack = betting.player(self.seat()).all_in();
        match self.point.spot.main_opponent() {
            Some(opponent) => betting.player(opponent).all_in() <= stack,
            None => betting
                .opponents(self.seat())
                .all(|opponent| opponent.all_in() <= stack),
        }
    }

    pub fn can_check(&self) -> bool {
        self.point.betting().can_check(self.seat())
    }

    /// Whether chips are worth other than their face value.
    pub fn has_prizes(&self) -> bool {
        self.point.spot.game().without_icm().is_some()
    }

    pub fn has_bounties(&self) -> bool {
        self.point.spot.game().house.bounties.is_some()
    }

    pub fn is_ahead(&self) -> bool {
        let threshold = if self.point.spot.is_first_in() {
            AHEAD_OF_RANDOM_HAND
        } else {
            AHEAD_OF_RANGE
        };
        self.hand.equity >= threshold
    }

    /// Whether the player would act after the main opponent on the flop, or else after everyone.
    pub fn has_position(&self) -> bool {
        match self.point.spot.main_opponent() {
            Some(opponent) => self.seat().number() > opponent.number(),
            None => self.seat().is_button(),
        }
    }

    /// Whether the player would act last on the flop, whoever else comes in.
    pub fn acts_last(&self) -> bool {
        let mut live_seats = self.point.betting().live();
        live_seats.all(|other| other.number() <= self.seat().number())
    }

    /// Whether a call leaves the player, or all their opponents, all-in.
    pub fn is_last_bet(&self) -> bool {
        let betting = self.point.betting();
        self.point.to_call() == betting.player(self.seat()).behind
            || betting
                .opponents(self.seat())
                .all(|opponent| opponent.is_all_in())
    }

    /// Whether the SPR after a call is too low for position to matter.
    pub fn leaves_little_to_bet(&self) -> bool {
        let betting = self.point.betting();
        let stack = betting.effective_stack(self.seat()).big_blinds();
        let left = stack - betting.to_match.big_blinds();
        left < MIN_SPR_FOR_POSITION * self.point.raked_pot_after_call()
    }

    pub fn fold_equity(&self, choice: Move) -> f64 {
        self.strategy
            .all_fold_probability(self.point.on_menu(choice))
    }

    /// The equity that a call needs if nobody else comes in or bets, with any prizes and bounties.
    pub fn needed_equity(&self) -> f64 {
        let game = self.point.spot.game();
        match game.house.payouts {
            Some(_) => break_even_equity(self.point.betting(), self.seat(), &game),
            None => self.point.pot_odds(),
        }
    }

    /// Whether the prizes make a call need more equity than its pot odds.
    pub fn has_risk_premium(&self) -> bool {
        self.needed_equity() > self.point.pot_odds() + MIN_RISK_PREMIUM
    }

    /// Whether a bounty makes it need less.
    pub fn has_bounty_discount(&self) -> bool {
        self.needed_equity() < self.point.pot_odds() - MIN_RISK_PREMIUM
    }

    /// The share of the pot that a call does win, once all later betting is counted.
    pub fn share_won_by_calling(&self) -> f64 {
        let [call, fold] =
            [Action::Call, Action::Fold].map(|action| self.hand.value(action).unwrap_or(0.0));
        self.point.pot_odds() + (call - fold) / self.point.raked_pot_after_call()
    }

    /// The share of the main opponent's range that dominates the player's hand.
    pub fn dominating_share(&self) -> f64 {
        let mut dominating = 0.0;
        let mut total = f64::MIN_POSITIVE;
        for theirs in HoleCards::all().filter(|theirs| !theirs.overlaps(self.cards)) {
            let weight = self.strategy.opponent_weight(theirs.class());
            total += weight;
            if dominates(theirs.class(), self.class()) {
                dominating += weight;
            }
        }
        dominating / total
    }
}

/// Whether one hand leaves another with three outs or fewer: a higher pair, or a shared card with a
/// better kicker.
fn dominates(theirs: HandClass, ours: HandClass) -> bool {
    if theirs.is_pair() {
        return theirs.high() >= ours.low() && theirs != ours;
    }
    let kicker_beside = |rank: Rank| {
        if theirs.high() == rank {
            Some(theirs.low())
        } else {
            (theirs.low() == rank).then_some(theirs.high())
        }
    };
    let is_outkicked =
        |shared, our_kicker| kicker_beside(shared).is_some_and(|kicker| kicker > our_kicker);
    !ours.is_pair()
        && (is_outkicked(ours.high(), ours.low()) || is_outkicked(ours.low(), ours.high()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hand_is_dominated_by_a_higher_pair_or_a_better_kicker() {
        let dominates =
            |theirs: &str, ours: &str| dominates(theirs.parse().unwrap(), ours.parse().unwrap());
        for (theirs, ours) in [("AKo", "AQs"), ("AQo", "KQs"), ("QQ", "AQo"), ("99", "88")] {
            assert!(dominates(theirs, ours), "{theirs} {ours}");
        }
        for (theirs, ours) in [("AKo", "QJs"), ("JJ", "AQo"), ("AKs", "AKo"), ("A8s", "88")] {
            assert!(!dominates(theirs, ours), "{theirs} {ours}");
        }
    }
}
