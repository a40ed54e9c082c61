//! The second hand of an optimal split, for each set of cards that the first may have taken.
//!
//! Only two things matter to it: the set of cards gone, and its own total. Sets are worked through by size, from the
//! largest down, so the values of only two sizes are in memory at once.

use std::array;
use std::collections::BTreeMap;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::{DealerOdds, SplitHand, Unplayable};
use crate::blackjack::odds::{HANDS, HandId};
use crate::blackjack::{Action, CardCounts, Total, Value};

/// The cards drawn since the split, six bits to a value. Two hands hold at most 42 of one value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Gone(u64);

impl Gone {
    pub fn by_hand(split: &SplitHand, hand: HandId) -> Self {
        (HANDS[hand].cards - split.card)
            .cards()
            .fold(Self(0), Self::plus)
    }

    pub fn plus(self, card: Value) -> Self {
        Self(self.0 + (1 << (6 * card.index())))
    }

    fn cards(self) -> CardCounts {
        CardCounts::from_fn(|card| (self.0 >> (6 * card.index())) as u16 & 63)
    }
}

/// How many totals the second hand has room for: hard ones by their points, soft ones after them.
const TOTALS: usize = 32;

fn slot(total: Total) -> usize {
    usize::from(if total.is_soft() {
        total.best() + 10
    } else {
        total.hard
    })
}

/// The second hand: its total, and how many cards it holds beyond two, as far as those are counted.
#[derive(Debug, Clone, Copy)]
struct Held {
    total: Total,
    extra: usize,
}

/// How a set of cards comes about.
#[derive(Debug, Clone, Copy)]
struct Reached<const SIZES: usize> {
    ends_first_hand: bool,
    /// For each size of second hand, a bit for each total that it can have.
    totals: [u32; SIZES],
}

impl<const SIZES: usize> Default for Reached<SIZES> {
    fn default() -> Self {
        Self {
            ends_first_hand: false,
            totals: [0; SIZES],
        }
    }
}

impl<const SIZES: usize> Reached<SIZES> {
    fn hands(self) -> impl Iterator<Item = Held> {
        self.totals
            .into_iter()
            .enumerate()
            .flat_map(|(extra, mut rest)| {
                std::iter::from_fn(move || {
                    let slot = (rest != 0).then(|| rest.trailing_zeros() as u8)?;
                    rest &= rest - 1;
                    Some(Held {
                        total: Total {
                            hard: if slot > 21 { slot - 20 } else { slot },
                            has_ace: slot > 21,
                        },
                        extra,
                    })
                })
            })
    }
}

/// The second hand's values with one set of cards gone.
#[derive(Debug)]
struct Solved<const SIZES: usize> {
    dealer: DealerOdds,
    /// Its values when it may not double, by size and total.
    later: [[f64; TOTALS]; SIZES],
    /// Its values with two cards, by the second.
    opening: [f64; 10],
    /// Its value before its second card.
    fresh: f64,
}

/// The next card: the chance of each value, and the values once it is gone.
struct Draw<'a, const SIZES: usize> {
    chances: [f64; 10],
    next: [Option<&'a Solved<SIZES>>; 10],
}

impl<const SIZES: usize> Draw<'_, SIZES> {
    /// The average `value` of a hand of this total after the card. A bust loses one bet.
    fn average(&self, total: Total, value: impl Fn(&Solved<SIZES>, Value) -> f64) -> f64 {
        let mut gain = 0.0;
        for &card in &Value::ALL[..usize::from(21 - total.hard).min(Value::ALL.len())] {
            if let Some(next) = self.next[card.index()] {
                gain += self.chances[card.index()] * (1.0 + value(next, card));
            }
        }
        gain - 1.0
    }
}

/// It tells so many `SIZES` of hand apart. Only a Charlie needs more than one.
pub struct SecondHand<'a, const SIZES: usize> {
    split: &'a SplitHand,
    unseen: CardCounts,
    start: Total,
    /// Whether the hand may double, by its second card.
    may_double: [bool; 10],
}

impl<'a, const SIZES: usize> SecondHand<'a, SIZES> {
    pub fn new(split: &'a SplitHand) -> Self {
        let root = &HANDS[split.root()];
        let may_double = root.next.map(|hand| {
            split
                .turn(hand)
                .allows(Action::Double, &split.showing.rules, split.showing.up)
        });
        Self {
            split,
            unseen: split.showing.unseen(split.root()),
            start: root.total,
            may_double,
        }
    }

    fn may_draw(&self, hand: Held) -> bool {
        self.split
            .showing
            .rules
            .may_draw(hand.total, 2 + hand.extra as u8, Some(self.split.card))
    }

    /// The size of a hand once it has drawn.
    fn larger(hand: Held) -> usize {
        (hand.extra + 1).min(SIZES - 1)
    }

    /// The points of the highest card that any hand here could take without a bust.
    fn highest_safe_card(&self, reached: Reached<SIZES>) -> u8 {
        let totals = reached
            .hands()
            .map(|hand| hand.total)
            .chain(reached.ends_first_hand.then_some(self.start));
        totals.map(|total| 21 - total.hard).max().unwrap_or(0)
    }

    /// The second hand's value after each way that the first can end.
    pub fn values_after(
        &self,
        ends: impl Iterator<Item = Gone>,
    ) -> Result<FxHashMap<Gone, f64>, Unplayable> {
        let mut values = FxHashMap::default();
        let (mut larger, mut places) = (Vec::new(), FxHashMap::default());
        for sets in self.sets_by_size(ends).into_iter().rev() {
            let shoes: Vec<CardCounts> = sets
                .iter()
                .map(|(gone, _)| self.unseen - gone.cards())
                .collect();
            let odds = shoes.par_chunks(1024).map(|shoes| {
                DealerOdds::for_shoes(
                    self.split.showing.rules.soft17,
                    self.split.showing.up,
                    shoes,
                )
            });
            let odds = odds.collect::<Result<Vec<_>, _>>()?.concat();
            let solve = |(&(gone, reached), &unseen, dealer): (
                &(Gone, Reached<SIZES>),
                &CardCounts,
                DealerOdds,
            )| {
                let mut next = [None; 10];
                for card in Value::ALL
                    .into_iter()
                    .take(self.highest_safe_card(reached).into())
                {
                    next[card.index()] = places.get(&gone.plus(card)).map(|&place| &larger[place]);
                }
                self.solve(reached, unseen, dealer, next)
            };
            larger = (&sets, &shoes, odds).into_par_iter().map(solve).collect();
            places = sets
                .iter()
                .enumerate()
                .map(|(place, &(gone, _))| (gone, place))
                .collect();
            let ends = sets
                .iter()
                .zip(&larger)
                .filter(|((_, reached), _)| reached.ends_first_hand);
            values.extend(ends.map(|(&(gone, _), solved)| (gone, solved.fresh)));
        }
        Ok(values)
    }

    fn sets_by_size(&self, ends: impl Iterator<Item = Gone>) -> Vec<Vec<(Gone, Reached<SIZES>)>> {
        let mut waiting: BTreeMap<u16, FxHashMap<Gone, Reached<SIZES>>> = BTreeMap::new();
        for gone in ends {
            waiting
                .entry(gone.cards().len())
                .or_default()
                .entry(gone)
                .or_default()
                .ends_first_hand = true;
        }
        let mut by_size = Vec::new();
        while let Some((size, sets)) = waiting.pop_first() {
            for (gone, reached) in &sets {
                let mut after = [[0_u32; SIZES]; 10];
                let drawing = reached.hands().filter(|&hand| self.may_draw(hand));
                let drawing = drawing.map(|hand| (hand.total, Self::larger(hand)));
                for (total, extra) in
                    drawing.chain(reached.ends_first_hand.then_some((self.start, 0)))
                {
                    for card in Value::ALL.into_iter().take(usize::from(21 - total.hard)) {
                        after[card.index()][extra] |= 1 << slot(total.plus(card));
                    }
                }
                for card in (self.unseen - gone.cards())
                    .values()
                    .filter(|card| after[card.index()] != [0; SIZES])
                {
                    let next = waiting
                        .entry(size + 1)
                        .or_default()
                        .entry(gone.plus(card))
                        .or_default();
                    next.totals
                        .iter_mut()
                        .zip(after[card.index()])
                        .for_each(|(totals, more)| *totals |= more);
                }
            }
            let mut sets = Vec::from_iter(sets);
            sets.sort_unstable_by_key(|&(gone, _)| gone);
            by_size.push(sets);
        }
        by_size
    }

    /// Values the second hand with one set of cards gone.
    /// `next` holds the sets with one more card gone, for every card that can come without a bust.
    fn solve(
        &self,
        reached: Reached<SIZES>,
        unseen: CardCounts,
        dealer: DealerOdds,
        next: [Option<&Solved<SIZES>>; 10],
    ) -> Solved<SIZES> {
        let cards_left = f64::from(unseen.len().max(1));
        let draw = Draw {
            chances: array::from_fn(|card| f64::from(unseen[Value::ALL[card]]) / cards_left),
            next,
        };
        let (rules, refund) = (&self.split.showing.rules, self.split.showing.refund(unseen));

        let mut solved = Solved {
            dealer,
            later: [[0.0; TOTALS]; SIZES],
            opening: [0.0; 10],
            fresh: 0.0,
        };
        for hand @ Held { total, extra } in reached.hands() {
            let hit = || {
                draw.average(total, |next, card| {
                    next.later[Self::larger(hand)][slot(total.plus(card))]
                })
            };
            let stand = dealer.stand(rules.finish(total, 2 + extra as u8));
            solved.later[extra][slot(total)] = if self.may_draw(hand) {
                stand.max(hit())
            } else {
                stand
            };
        }
        for second in Value::ALL {
            let total = self.start.plus(second);
            if reached.totals[0] & (1 << slot(total)) == 0 {
                continue;
            }
            let mut value = solved.later[0][slot(total)];
            if self.may_double[second.index()] {
                value = value.max(
                    2.0 * draw.average(total, |next, card| {
                        next.dealer.stand(rules.finish(total.plus(card), 3))
                    }) + refund,
                );
            }
            solved.opening[second.index()] = value;
        }
        if reached.ends_first_hand {
            solved.fresh =
                draw.average(self.start, |next, card| next.opening[card.index()]) + refund;
        }
        solved
    }
}
