//! The chance that a drawing rule busts, by a formula less than half as long as that of all its outcomes.
//!
//! A hand busts by reaching a hard total of 12 or more, and then drawing a card that is too high for it.
//! So the sum needs a term for each way to such a total, but none for the last card:
//!
//! ```text
//! chance of the way * (cards that bust the total - those that the way has drawn) / cards left
//! ```

use super::formula::{Summand, reached_hands};
use super::{DrawDecision, HANDS, HandId, ListedHand, OutcomeFormula};
use crate::blackjack::{CardCounts, Value};

/// The lowest hard total that one card can bust.
const LOWEST_STIFF: u8 = 12;
/// There is one sum for each hard total from 12 to 16, and then one for the cards already drawn.
const STIFF_TOTALS: usize = 5;
const ALREADY_DRAWN: usize = STIFF_TOTALS;

#[derive(Debug)]
pub struct BustFormula(OutcomeFormula<{ STIFF_TOTALS + 1 }>);

impl BustFormula {
    /// Compiles `rule` for a hand that holds the cards of `start`. The rule must stop on every hard 17.
    pub fn new(start: HandId, rule: impl Fn(&ListedHand) -> DrawDecision) -> Self {
        let mut summands = Vec::new();
        for (hand, orderings) in reached_hands(start, &rule) {
            if hand.total.hard < LOWEST_STIFF || !matches!(rule(hand), DrawDecision::Draws) {
                continue;
            }
            let drawn = hand.cards - HANDS[start].cards;
            let summand = |outcome, weight| Summand {
                outcome,
                drawn,
                cards_drawn: usize::from(drawn.len()) + 1,
                weight,
            };

            let total = usize::from(hand.total.hard - LOWEST_STIFF);
            summands.push(summand(total, orderings));
            let already_drawn = busting_cards(drawn)[total];
            if already_drawn > 0.0 {
                summands.push(summand(ALREADY_DRAWN, orderings * already_drawn));
            }
        }
        Self(OutcomeFormula::from_summands(summands))
    }

    /// The chance of a bust when drawing from each of `shoes`.
    pub fn chances(&self, shoes: &[CardCounts]) -> impl Iterator<Item = f64> {
        let sums_by_shoe = self.0.chances(shoes).into_iter().zip(shoes);
        sums_by_shoe.map(|(sums, &shoe)| {
            let mut chance = -sums[ALREADY_DRAWN];
            for (sum, cards) in sums.into_iter().zip(busting_cards(shoe)) {
                chance += sum * cards;
            }
            chance
        })
    }
}

/// How many of some cards would bust each hard total from 12 to 16.
fn busting_cards(cards: CardCounts) -> [f64; STIFF_TOTALS] {
    let mut busting = [0.0; STIFF_TOTALS];
    let mut so_far = 0;
    for (count, card) in busting.iter_mut().zip(Value::ALL.into_iter().rev()) {
        so_far += cards[card];
        *count = so_far.into();
    }
    busting
}
