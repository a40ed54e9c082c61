//! Roughly what a hand is worth after each card that it might get: with basic strategy, from a shoe that never changes.

use std::array;

use super::dealer::{STATES, slot, total_at};
use super::lookup::Lookup;
use super::luck::ByCard;
use super::payoffs::{BLACKJACK, BUST, CHARLIE, Payoffs, SURRENDERED};
use super::round::{Draw, FastHand};
use crate::blackjack::rules::BET;
use crate::blackjack::{Action, Rules, Total, Value};

const SCORES: usize = CHARLIE as usize + 1;

/// The dealer's cards so far. Two or more are known by their total's slot, and the other cases follow those.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct DealerHand(usize);

impl DealerHand {
    const BLACKJACK: Self = Self(STATES + 10);

    #[inline(always)]
    pub const fn showing(up: Value) -> Self {
        Self(STATES + up.index())
    }

    #[inline(always)]
    pub fn with_second(up: Value, second: Value) -> Self {
        let total = Total::default().plus(up).plus(second);
        if total.best() == 21 {
            Self::BLACKJACK
        } else {
            Self(slot(total))
        }
    }

    #[inline(always)]
    pub const fn at(slot: usize) -> Self {
        Self(slot)
    }
}

/// The worth of a hand against one up-card and hole card, after each next card.
#[derive(Debug)]
pub struct Against {
    /// For a hit, by the hand's cards beyond two, which count only towards a Charlie, and by its total.
    hit: Vec<[ByCard; STATES]>,
    double: [ByCard; STATES],
    /// For the second card of a split hand, by the first.
    second: [ByCard; 10],
}

impl Against {
    #[inline(always)]
    pub fn after(&self, draw: Draw, hand: &FastHand) -> &ByCard {
        match draw {
            Draw::Hit => {
                &self.hit[usize::from(hand.len - 2).min(self.hit.len() - 1)][slot(hand.total)]
            }
            Draw::Double => &self.double[slot(hand.total)],
            Draw::Second => &self.second[hand.first.index()],
        }
    }
}

/// Each table gives the worth of one bet after each next card, and is indexed by the cards before it, in their order.
#[derive(Debug)]
pub struct ApproximateValues {
    pub first: ByCard,
    pub up: [ByCard; 10],
    pub second: [[ByCard; 10]; 10],
    pub hole: Vec<[[ByCard; 10]; 10]>,
    pub insurance: ByCard,
    /// By the up-card, and by the hole card if there is one.
    against: Vec<Vec<Against>>,
    /// For the dealer's next card, by the dealer's hand and by the player's score.
    dealer: Vec<[ByCard; SCORES]>,
}

impl ApproximateValues {
    pub fn new(rules: &Rules, payoffs: &Payoffs, basic: &Lookup) -> Self {
        let chances = ByCard::new(|card| rules.full_shoe().chance(card) as f32);
        let (dealer, stands) = dealer_tables(rules, payoffs, &chances);
        let valuer = |up: Value, hand: DealerHand| {
            let is_over = hand == DealerHand::BLACKJACK;
            let refund = up
                .blackjack_partner()
                .filter(|_| payoffs.returns_added_stakes)
                .map_or(0.0, |card| chances.of(card));
            Valuer::new(Facing {
                up,
                stands: &stands[hand.0],
                is_over,
                refund,
                chances: &chances,
                payoffs,
                basic,
            })
        };
        let valuers = Value::ALL.map(|up| match payoffs.peeks {
            true => Vec::from(Value::ALL.map(|hole| valuer(up, DealerHand::with_second(up, hole)))),
            false => vec![valuer(up, DealerHand::showing(up))],
        });
        let opening = |first, up: Value, second| {
            let valuers = &valuers[up.index()];
            ByCard::new(|hole| {
                valuers[hole.index() % valuers.len()].worth(FastHand::new(first, second, 1))
            })
        };
        let hole =
            Vec::from(Value::ALL.map(|first| {
                Value::ALL.map(|up| Value::ALL.map(|second| opening(first, up, second)))
            }));
        let average = |rows: &[ByCard; 10]| ByCard::new(|card| rows[card.index()].times(&chances));
        let second = array::from_fn(|first| hole[first].each_ref().map(average));
        let up = second.each_ref().map(average);
        let insurance = ByCard::new(|card| {
            f32::from(Rules::insurance_pays(card == Value::TEN)) / f32::from(BET)
        });
        let against = valuers
            .into_iter()
            .map(|valuers| valuers.into_iter().map(|valuer| valuer.against).collect())
            .collect();
        Self {
            first: average(&up),
            up,
            second,
            hole,
            insurance,
            against,
            dealer,
        }
    }

    #[inline(always)]
    pub fn against(&self, up: Value, hole: Option<Value>) -> &Against {
        &self.against[up.index()][hole.map_or(0, Value::index)]
    }

    #[inline(always)]
    pub fn dealer(&self, hand: DealerHand, score: u8) -> &ByCard {
        &self.dealer[hand.0][usize::from(score)]
    }
}

/// For each dealer's hand and player's score: the worth after each next card, and the worth as things stand.
fn dealer_tables(
    rules: &Rules,
    payoffs: &Payoffs,
    chances: &ByCard,
) -> (Vec<[ByCard; SCORES]>, Vec<[f32; SCORES]>) {
    let paid = |dealer: u8| {
        array::from_fn(|score| payoffs.tenths(score as u8, dealer) as f32 / f32::from(BET))
    };
    let mut stands: Vec<[f32; SCORES]> = vec![paid(BLACKJACK); DealerHand::BLACKJACK.0 + 1];
    let mut after = vec![[ByCard::default(); SCORES]; stands.len()];
    for state in by_falling_total().chain(STATES..DealerHand::BLACKJACK.0) {
        let (total, up) = (
            total_at(state % STATES),
            state.checked_sub(STATES).map(|up| Value::ALL[up]),
        );
        if up.is_none() && !rules.soft17.dealer_draws(total) {
            stands[state] = paid(if total.is_bust() { BUST } else { total.best() });
            continue;
        }
        let next = |card| {
            up.map_or(slot(total.plus(card)), |up| {
                DealerHand::with_second(up, card).0
            })
        };
        after[state] = array::from_fn(|score| ByCard::new(|card| stands[next(card)][score]));
        stands[state] = after[state].map(|worth| worth.times(chances));
    }
    (after, stands)
}

/// Every total's slot, each after all that it can become.
fn by_falling_total() -> impl Iterator<Item = usize> {
    (0..STATES / 2)
        .rev()
        .flat_map(|hard| [hard, hard + STATES / 2])
}

/// What stays the same while a hand is played.
#[derive(Clone, Copy)]
struct Facing<'a> {
    up: Value,
    /// The worth of each score.
    stands: &'a [f32; SCORES],
    /// Whether a peek ends the round, and the chance that an added stake is given back.
    is_over: bool,
    refund: f32,
    chances: &'a ByCard,
    payoffs: &'a Payoffs,
    basic: &'a Lookup,
}

struct Valuer<'a> {
    facing: Facing<'a>,
    against: Against,
}

impl<'a> Valuer<'a> {
    fn new(facing: Facing<'a>) -> Self {
        let (sizes, blank) = (
            if facing.payoffs.charlie == u8::MAX {
                1
            } else {
                facing.payoffs.charlie - 2
            },
            ByCard::default(),
        );
        let against = Against {
            hit: vec![[blank; STATES]; sizes.into()],
            double: [blank; STATES],
            second: [blank; 10],
        };
        let mut valuer = Self { facing, against };
        for total in by_falling_total()
            .map(total_at)
            .filter(|total| !total.is_bust())
        {
            let drawn = |len, card| FastHand::of_total(total.plus(card), len + 1);
            for len in 2..2 + sizes {
                valuer.against.hit[usize::from(len - 2)][slot(total)] =
                    ByCard::new(|card| valuer.worth(drawn(len, card)));
            }
            valuer.against.double[slot(total)] =
                ByCard::new(|card| 2.0 * valuer.stand(drawn(2, card)) + facing.refund);
        }
        // First as if no more splits were allowed, and then with one more.
        for hands_in_play in [4, 2] {
            let worth = |first| {
                ByCard::new(|second| valuer.worth(FastHand::new(first, second, hands_in_play)))
            };
            valuer.against.second = Value::ALL.map(worth);
        }
        valuer
    }

    fn stand(&self, hand: FastHand) -> f32 {
        self.facing.stands[usize::from(self.facing.payoffs.score(hand.total, hand.len))]
    }

    fn worth(&self, hand: FastHand) -> f32 {
        let Facing {
            up,
            stands,
            is_over,
            refund,
            chances,
            payoffs,
            basic,
        } = self.facing;
        let average = |draw| self.against.after(draw, &hand).times(chances);
        match basic.play_at(&hand, up, || 0) {
            _ if (hand.total.best(), hand.len, hand.hands_in_play) == (21, 2, 1) => {
                stands[usize::from(BLACKJACK)]
            }
            Action::Surrender => stands[usize::from(SURRENDERED)],
            _ if is_over || hand.len >= payoffs.charlie => self.stand(hand),
            Action::Stand => self.stand(hand),
            Action::Hit => average(Draw::Hit),
            Action::Double => average(Draw::Double),
            Action::Split => 2.0 * average(Draw::Second) + refund,
        }
    }
}
