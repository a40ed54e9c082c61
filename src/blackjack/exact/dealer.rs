//! The chances of how the dealer's hand ends, and of how a standing hand fares against it.

use std::sync::OnceLock;

use super::{PeekCondition, UnplayableError};
use crate::blackjack::odds::{BustFormula, DrawDecision, HANDS, ListedHand, OutcomeFormula};
use crate::blackjack::rules::Soft17;
use crate::blackjack::{CardCounts, DealerFinish, PlayerFinish, Rules, Total, Value};

/// The lowest total that the dealer stands on.
const MIN_DEALER_TOTAL: u8 = 17;
/// The dealer's outcomes are 17, 18, 19, 20, 21 and blackjack, in that order. A bust is the rest.
const OUTCOME_COUNT: usize = 6;
const BLACKJACK_INDEX: usize = 5;

/// The chance of each way that the dealer's hand can end.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct DealerOdds([f64; OUTCOME_COUNT]);

impl DealerOdds {
    /// The odds before any peek, for each of `shoes`, which the up-card has already left.
    pub(super) fn for_shoes(
        soft17: Soft17,
        up: Value,
        shoes: &[CardCounts],
    ) -> Result<Vec<Self>, UnplayableError> {
        ensure_dealer_can_finish(soft17, up, shoes)?;
        let chances = dealer_formula(soft17, up).chances(shoes);
        Ok(chances.into_iter().map(Self).collect())
    }

    /// The odds before any peek. Fails if the dealer could run out of cards.
    pub fn before_peek(
        rules: &Rules,
        up: Value,
        unseen: CardCounts,
    ) -> Result<Self, UnplayableError> {
        let odds = Self::for_shoes(rules.soft17, up, &[unseen])?;
        Ok(odds[0])
    }

    /// The odds as the player knows them when it is time to play: if the dealer peeks, they are
    /// given that there is no blackjack.
    pub fn at_play(rules: &Rules, up: Value, unseen: CardCounts) -> Result<Self, UnplayableError> {
        Self::before_peek(rules, up, unseen)?.conditioned_on_peek(rules.peeks())
    }

    /// Rules out a blackjack if the dealer `has_peeked`. Fails if that blackjack was certain.
    pub(super) fn conditioned_on_peek(mut self, has_peeked: bool) -> Result<Self, UnplayableError> {
        if has_peeked {
            let peek = PeekCondition::after_peek(self.blackjack_chance())?;
            self.0[BLACKJACK_INDEX] = 0.0;
            self.0 = self.0.map(|chance| peek.chance(chance));
        }
        Ok(self)
    }

    pub fn blackjack_chance(&self) -> f64 {
        self.0[BLACKJACK_INDEX]
    }

    pub fn bust_chance(&self) -> f64 {
        (1.0 - self.0.iter().sum::<f64>()).max(0.0)
    }

    /// Each finish with its chance: 17 to 21, then blackjack, then bust.
    pub fn finishes(&self) -> impl Iterator<Item = (DealerFinish, f64)> {
        let totals = (MIN_DEALER_TOTAL..=21).map(DealerFinish::Total).zip(self.0);
        totals.chain([
            (DealerFinish::Blackjack, self.blackjack_chance()),
            (DealerFinish::Bust, self.bust_chance()),
        ])
    }

    /// How a hand fares that stands or is a Charlie. It reads only the outcomes that the hand does
    /// not beat. A test checks that it agrees with [`Rules::pays`].
    fn showdown(&self, finish: PlayerFinish) -> Showdown {
        let unbeaten = &self.0[first_unbeaten_outcome(finish)..];
        let push = match finish {
            PlayerFinish::Stood(MIN_DEALER_TOTAL..) => unbeaten[0],
            _ => 0.0,
        };
        Showdown {
            win: 1.0 - unbeaten.iter().sum::<f64>(),
            push,
        }
    }

    /// The EV of a hand that stands or is a Charlie.
    pub(super) fn stand_ev(&self, finish: PlayerFinish) -> f64 {
        self.showdown(finish).ev()
    }
}

/// The chances that a hand which takes no more cards wins and pushes. Otherwise it loses.
#[derive(Debug, Clone, Copy)]
pub struct Showdown {
    pub win: f64,
    pub push: f64,
}

impl Showdown {
    /// The showdown of each hand, given how it finishes and the shoe that it leaves the dealer.
    ///
    /// It skips the dealer's totals that a hand beats. A hand below 17 needs only the chance of a bust,
    /// which has a shorter formula.
    pub fn for_hands(
        soft17: Soft17,
        up: Value,
        hands: impl ExactSizeIterator<Item = (PlayerFinish, CardCounts)> + Clone,
    ) -> Result<Vec<Self>, UnplayableError> {
        let needs_a_bust = |finish| matches!(finish, PlayerFinish::Stood(..MIN_DEALER_TOTAL));
        let mut low_shoes = Vec::with_capacity(hands.len());
        let mut high_shoes = Vec::with_capacity(hands.len());
        let mut first_outcomes = Vec::with_capacity(hands.len());
        for (finish, shoe) in hands.clone() {
            if needs_a_bust(finish) {
                low_shoes.push(shoe);
            } else {
                high_shoes.push(shoe);
                first_outcomes.push(first_unbeaten_outcome(finish));
            }
        }
        ensure_dealer_can_finish(soft17, up, &low_shoes)?;
        ensure_dealer_can_finish(soft17, up, &high_shoes)?;

        let mut busts = bust_formula(soft17, up).chances(&low_shoes);
        let outcomes = dealer_formula(soft17, up).chances_from(&high_shoes, &first_outcomes);
        let mut outcomes = outcomes.into_iter();
        let showdown = |(finish, _)| {
            if needs_a_bust(finish) {
                let win = busts.next().unwrap_or_default();
                Self { win, push: 0.0 }
            } else {
                DealerOdds(outcomes.next().unwrap_or_default()).showdown(finish)
            }
        };
        Ok(hands.map(showdown).collect())
    }

    /// The EV of one bet: `win - loss`, where `loss = 1 - win - push`.
    pub fn ev(self) -> f64 {
        2.0 * self.win + self.push - 1.0
    }
}

/// The index of the dealer's lowest outcome that ties with `finish` or beats it.
fn first_unbeaten_outcome(finish: PlayerFinish) -> usize {
    match finish {
        PlayerFinish::Stood(total @ MIN_DEALER_TOTAL..) => usize::from(total - MIN_DEALER_TOTAL),
        PlayerFinish::Charlie => BLACKJACK_INDEX,
        _ => 0,
    }
}

/// A formula for each way of playing soft 17 and each up-card, compiled on first use.
type Formulas<T> = [[OnceLock<T>; 10]; 2];

fn dealer_formula(soft17: Soft17, up: Value) -> &'static OutcomeFormula<OUTCOME_COUNT> {
    static FORMULAS: Formulas<OutcomeFormula<OUTCOME_COUNT>> =
        [const { [const { OnceLock::new() }; _] }; _];
    let compile = || OutcomeFormula::new(HANDS.find([up]), |hand| dealer_rule(soft17, hand));
    FORMULAS[soft17 as usize][up.index()].get_or_init(compile)
}

fn bust_formula(soft17: Soft17, up: Value) -> &'static BustFormula {
    static FORMULAS: Formulas<BustFormula> = [const { [const { OnceLock::new() }; _] }; _];
    let compile = || BustFormula::new(HANDS.find([up]), |hand| dealer_rule(soft17, hand));
    FORMULAS[soft17 as usize][up.index()].get_or_init(compile)
}

fn dealer_rule(soft17: Soft17, hand: &ListedHand) -> DrawDecision {
    if soft17.dealer_draws(hand.total) {
        return DrawDecision::Draws;
    }
    match DealerFinish::from_total(hand.total, hand.len.into()) {
        DealerFinish::Total(total) => DrawDecision::Stops(usize::from(total - MIN_DEALER_TOTAL)),
        DealerFinish::Blackjack => DrawDecision::Stops(BLACKJACK_INDEX),
        DealerFinish::Bust => DrawDecision::StopsUnlisted,
    }
}

/// Fails if the dealer could run out of cards in any of `shoes`, which the formula would count as
/// a bust.
fn ensure_dealer_can_finish(
    soft17: Soft17,
    up: Value,
    shoes: &[CardCounts],
) -> Result<(), UnplayableError> {
    let start = Total::default().plus(up);
    for &shoe in shoes {
        // Every card is worth a point or more, so a larger shoe needs no search.
        let is_small = shoe.len() < u16::from(MIN_DEALER_TOTAL);
        if is_small && can_exhaust(soft17, start, shoe) {
            return Err(UnplayableError::Exhausted);
        }
    }
    Ok(())
}

/// Whether a dealer who holds `total` can draw every card of `shoe` and still need another.
fn can_exhaust(soft17: Soft17, total: Total, shoe: CardCounts) -> bool {
    let total_with_all_cards = u32::from(total.hard) + shoe.points();
    if total_with_all_cards >= u32::from(MIN_DEALER_TOTAL) || !soft17.dealer_draws(total) {
        return false;
    }
    if shoe.len() == 0 {
        return true;
    }
    shoe.values()
        .any(|card| can_exhaust(soft17, total.plus(card), shoe - card))
}

/// The dealer's odds as the player knows them when it is time to play, for a whole shoe.
#[derive(Debug, Clone, PartialEq)]
pub struct DealerTable {
    /// The odds for each up-card that the shoe holds.
    pub by_up_card: Vec<(Value, DealerOdds)>,
    /// The odds before the up-card is known.
    pub overall: DealerOdds,
}

impl DealerTable {
    /// Fails if the dealer could run out of cards, or if a peek is sure to find a blackjack
    /// whatever the up-card.
    pub fn new(rules: &Rules, shoe: CardCounts) -> Result<Self, UnplayableError> {
        if shoe.len() == 0 {
            return Err(UnplayableError::Exhausted);
        }

        let mut by_up_card = Vec::new();
        let mut overall = DealerOdds::default();
        for up in Value::UP_CARDS.into_iter().filter(|&up| shoe[up] > 0) {
            let odds = DealerOdds::before_peek(rules, up, shoe - up)?;
            for (sum, chance) in overall.0.iter_mut().zip(odds.0) {
                *sum += shoe.chance(up) * chance;
            }
            // An up-card whose peek is sure to find a blackjack never reaches play.
            if let Ok(odds) = odds.conditioned_on_peek(rules.peeks()) {
                by_up_card.push((up, odds));
            }
        }

        Ok(Self {
            by_up_card,
            overall: overall.conditioned_on_peek(rules.peeks())?,
        })
    }
}
