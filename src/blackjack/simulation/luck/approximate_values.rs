//! The approximate EV of a bet after each card that might be dealt next. It assumes basic strategy,
//! and a shoe whose chances never change.

use std::array;

use super::meter::ByCard;
use crate::blackjack::rules::BET;
use crate::blackjack::simulation::engine::{
    ACE_BIT, BLACKJACK, BUST, CHARLIE, DrawReason, FastHand, MAX_HANDS, Payoffs, STATES,
    SURRENDERED, SignedCount, StrategyTable, is_blackjack, state_of, total_of, two_card_state,
};
use crate::blackjack::{Action, Rules, Total, Value};

/// The number of scores that a player's hand can have.
const SCORES: usize = CHARLIE as usize + 1;

/// The dealer's cards so far, as an index. The states of two or more cards come first, then the ten
/// lone up-cards, and then blackjack.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct DealerHand(usize);

impl DealerHand {
    const BLACKJACK: Self = Self(STATES + Value::ALL.len());
    const COUNT: usize = Self::BLACKJACK.0 + 1;

    #[inline(always)]
    pub const fn showing(up: Value) -> Self {
        Self(STATES + up.index())
    }

    #[inline(always)]
    pub const fn in_state(state: usize) -> Self {
        Self(state)
    }

    fn with_second(up: Value, second: Value) -> Self {
        if is_blackjack(up, second) {
            Self::BLACKJACK
        } else {
            Self(two_card_state(up, second))
        }
    }
}

/// The EV of a player's hand after each card that it might draw, against one dealer's hand.
#[derive(Debug)]
pub struct DrawValues {
    /// For a hit, by the number of cards beyond two, and then by state. The number matters only
    /// under a Charlie rule, and otherwise there is one row.
    hit: Vec<[ByCard; STATES]>,
    /// For a double, by state.
    double: [ByCard; STATES],
    /// For the second card of a split hand, by the first.
    split: [ByCard; 10],
}

impl DrawValues {
    #[inline(always)]
    pub fn get(&self, reason: DrawReason, hand: &FastHand) -> &ByCard {
        match reason {
            DrawReason::Hit => {
                let row = usize::from(hand.len - 2).min(self.hit.len() - 1);
                &self.hit[row][state_of(hand.total)]
            }
            DrawReason::Double => &self.double[state_of(hand.total)],
            DrawReason::Split => &self.split[hand.first.index()],
        }
    }
}

/// The EV of one bet after each card of a round. The table for a card of the opening deal is
/// indexed by the cards before it, in the order that they are dealt.
#[derive(Debug)]
pub struct ApproximateValues {
    pub first_card: ByCard,
    pub up_card: [ByCard; 10],
    pub second_card: [[ByCard; 10]; 10],
    pub hole_card: Vec<[[ByCard; 10]; 10]>,
    /// What insurance wins, by the dealer's second card.
    pub insurance: ByCard,
    /// By the up-card, and then by the hole card. Without a hole card there is one entry for each.
    player_draws: Vec<Vec<DrawValues>>,
    /// By the dealer's hand, and then by the player's score.
    dealer_draws: Vec<[ByCard; SCORES]>,
}

impl ApproximateValues {
    pub fn new(rules: &Rules, payoffs: &Payoffs, basic: &StrategyTable) -> Self {
        let chances = ByCard::from_fn(|card| rules.full_shoe().chance(card) as f32);
        let dealer = DealerValues::new(rules, payoffs, &chances);

        let evaluator = |up, dealer_hand: DealerHand| {
            let standing = &dealer.standing[dealer_hand.0];
            HandEvaluator::new(up, dealer_hand, standing, &chances, payoffs, basic)
        };
        let evaluators = Value::ALL.map(|up| {
            if payoffs.peeks {
                Vec::from(Value::ALL.map(|hole| evaluator(up, DealerHand::with_second(up, hole))))
            } else {
                vec![evaluator(up, DealerHand::showing(up))]
            }
        });

        // The opening deal is valued from its last card back to its first.
        let after_hole_card = |first, up: Value, second| {
            let by_hole = &evaluators[up.index()];
            let hand = FastHand::new(first, second, 1);
            ByCard::from_fn(|hole| by_hole[hole.index() % by_hole.len()].ev(hand))
        };
        let hole_card = Vec::from(Value::ALL.map(|first| {
            Value::ALL.map(|up| Value::ALL.map(|second| after_hole_card(first, up, second)))
        }));
        let average_rows =
            |rows: &[ByCard; 10]| ByCard::from_fn(|card| rows[card.index()].dot(&chances));
        let second_card = array::from_fn(|first| hole_card[first].each_ref().map(average_rows));
        let up_card = second_card.each_ref().map(average_rows);
        let first_card = average_rows(&up_card);

        let insurance = ByCard::from_fn(|card| {
            f32::from(Rules::insurance_pays(card == Value::TEN)) / f32::from(BET)
        });

        let mut player_draws = Vec::new();
        for by_hole in evaluators {
            let draws = by_hole.into_iter().map(|evaluator| evaluator.draws);
            player_draws.push(draws.collect());
        }

        Self {
            first_card,
            up_card,
            second_card,
            hole_card,
            insurance,
            player_draws,
            dealer_draws: dealer.after_draw,
        }
    }

    #[inline(always)]
    pub fn player_draws(&self, up: Value, hole: Option<Value>) -> &DrawValues {
        &self.player_draws[up.index()][hole.map_or(0, Value::index)]
    }

    /// The EV of a finished hand after each card that the dealer might draw.
    #[inline(always)]
    pub fn dealer_draw(&self, dealer: DealerHand, player_score: u8) -> &ByCard {
        &self.dealer_draws[dealer.0][usize::from(player_score)]
    }
}

/// The EVs of a finished hand, by the dealer's hand and then by the player's score.
struct DealerValues {
    /// The EV as things stand.
    standing: Vec<[f32; SCORES]>,
    /// The EV after each card that the dealer might draw.
    after_draw: Vec<[ByCard; SCORES]>,
}

impl DealerValues {
    fn new(rules: &Rules, payoffs: &Payoffs, chances: &ByCard) -> Self {
        let payouts_against = |dealer_score: u8| -> [f32; SCORES] {
            array::from_fn(|score| {
                payoffs.tenths(score as u8, dealer_score) as f32 / f32::from(BET)
            })
        };
        // Every hand but blackjack is overwritten below.
        let mut values = Self {
            standing: vec![payouts_against(BLACKJACK); DealerHand::COUNT],
            after_draw: vec![[ByCard::default(); SCORES]; DealerHand::COUNT],
        };

        for state in states_from_highest() {
            let total = total_of(state);
            if rules.soft17.dealer_draws(total) {
                let next = |card| DealerHand::in_state(state_of(total.plus(card)));
                values.fill_drawing_hand(DealerHand::in_state(state), next, chances);
            } else {
                let score = if total.is_bust() { BUST } else { total.best() };
                values.standing[state] = payouts_against(score);
            }
        }

        for up in Value::ALL {
            let next = |card| DealerHand::with_second(up, card);
            values.fill_drawing_hand(DealerHand::showing(up), next, chances);
        }
        values
    }

    /// Values a hand that draws, from the hands that `next` says it becomes with each card.
    fn fill_drawing_hand(
        &mut self,
        hand: DealerHand,
        next: impl Fn(Value) -> DealerHand,
        chances: &ByCard,
    ) {
        for score in 0..SCORES {
            let evs = ByCard::from_fn(|card| self.standing[next(card).0][score]);
            self.after_draw[hand.0][score] = evs;
            self.standing[hand.0][score] = evs.dot(chances);
        }
    }
}

/// Every state, each after all the states that it can become.
fn states_from_highest() -> impl Iterator<Item = usize> {
    (0..ACE_BIT).rev().flat_map(|hard| [hard, hard + ACE_BIT])
}

/// Values the player's hands against one dealer's hand.
struct HandEvaluator<'a> {
    up: Value,
    peek_found_blackjack: bool,
    /// The EV of a finished hand, by its score.
    standing: &'a [f32; SCORES],
    /// The chance that a stake added by a double or a split is returned after a dealer blackjack.
    refund_chance: f32,
    chances: &'a ByCard,
    payoffs: &'a Payoffs,
    basic: &'a StrategyTable,
    draws: DrawValues,
}

impl<'a> HandEvaluator<'a> {
    fn new(
        up: Value,
        dealer_hand: DealerHand,
        standing: &'a [f32; SCORES],
        chances: &'a ByCard,
        payoffs: &'a Payoffs,
        basic: &'a StrategyTable,
    ) -> Self {
        let refund_chance = match up.blackjack_partner() {
            Some(partner) if payoffs.returns_added_stakes => chances.get(partner),
            _ => 0.0,
        };
        let hit_rows = if payoffs.charlie_cards == u8::MAX {
            1
        } else {
            usize::from(payoffs.charlie_cards - 2)
        };

        let mut evaluator = Self {
            up,
            peek_found_blackjack: dealer_hand == DealerHand::BLACKJACK,
            standing,
            refund_chance,
            chances,
            payoffs,
            basic,
            draws: DrawValues {
                hit: vec![[ByCard::default(); STATES]; hit_rows],
                double: [ByCard::default(); STATES],
                split: [ByCard::default(); 10],
            },
        };
        for total in states_from_highest().map(total_of) {
            if !total.is_bust() {
                evaluator.fill_hits_and_double(total);
            }
        }
        evaluator.fill_splits();
        evaluator
    }

    /// Values the draws to a total. Every higher total must have been valued already.
    fn fill_hits_and_double(&mut self, total: Total) {
        let state = state_of(total);
        let hand_after = |len: u8, card| FastHand::from_total(total.plus(card), len + 1);

        for row in 0..self.draws.hit.len() {
            let len = row as u8 + 2;
            self.draws.hit[row][state] = ByCard::from_fn(|card| self.ev(hand_after(len, card)));
        }
        self.draws.double[state] =
            ByCard::from_fn(|card| 2.0 * self.stand_ev(hand_after(2, card)) + self.refund_chance);
    }

    /// Values split hands first as if no more splits were allowed, and then with one more.
    fn fill_splits(&mut self) {
        for hands_in_play in [MAX_HANDS as u8, 2] {
            self.draws.split = Value::ALL.map(|first| {
                ByCard::from_fn(|second| self.ev(FastHand::new(first, second, hands_in_play)))
            });
        }
    }

    fn stand_ev(&self, hand: FastHand) -> f32 {
        self.standing[usize::from(self.payoffs.score(hand.total, hand.len))]
    }

    /// The EV of a hand that is played by basic strategy.
    fn ev(&self, hand: FastHand) -> f32 {
        if hand.total.best() == 21 && hand.len == 2 && hand.hands_in_play == 1 {
            return self.standing[usize::from(BLACKJACK)];
        }

        let action = self.basic.play_at(&hand, self.up, SignedCount::default);
        let must_stand = self.peek_found_blackjack || hand.len >= self.payoffs.charlie_cards;
        if must_stand && action != Action::Surrender {
            return self.stand_ev(hand);
        }

        let draw_ev = |reason| self.draws.get(reason, &hand).dot(self.chances);
        match action {
            Action::Surrender => self.standing[usize::from(SURRENDERED)],
            Action::Stand => self.stand_ev(hand),
            Action::Hit => draw_ev(DrawReason::Hit),
            Action::Double => draw_ev(DrawReason::Double),
            Action::Split => 2.0 * draw_ev(DrawReason::Split) + self.refund_chance,
        }
    }
}
