//! The community cards, and two ranges on them.

use std::str::FromStr;

use crate::cards::{Card, TypedCards};
use crate::poker::cards::{Holding, cards_left, each_draw};
use crate::poker::{HoleCards, Range};
use crate::setting::BadSetting;

/// The community cards: none, or three to five different ones.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Board(Vec<Card>);

impl FromStr for Board {
    type Err = BadSetting;

    fn from_str(text: &str) -> Result<Self, BadSetting> {
        let board = text
            .parse::<TypedCards>()
            .and_then(|cards| cards.with_suits())
            .map(Self)
            .ok();
        let is_sound = |board: &Self| {
            matches!(board.0.len(), 0 | 3..=5)
                && board.bits().count_ones() as usize == board.0.len()
        };
        board.filter(is_sound).ok_or_else(|| {
            BadSetting::new(
                "the board",
                "3 to 5 different cards with their suits, such as Ah7d2c",
                text,
            )
        })
    }
}

/// The weight of some hands, in all and by the cards that they hold.
#[derive(Debug, Clone, Copy)]
struct Weights {
    total: f64,
    by_card: [f64; 52],
}

impl Weights {
    const NONE: Self = Self {
        total: 0.0,
        by_card: [0.0; 52],
    };

    fn add(&mut self, hand: HoleCards, weight: f64) {
        self.total += weight;
        hand.cards()
            .iter()
            .for_each(|card| self.by_card[card.index()] += weight);
    }

    /// The weight of those that share no card with `hand`, less that of `hand` itself if it is among them.
    fn apart_from(&self, hand: HoleCards) -> f64 {
        self.total
            - hand
                .cards()
                .iter()
                .map(|card| self.by_card[card.index()])
                .sum::<f64>()
    }
}

impl Board {
    pub fn cards(&self) -> &[Card] {
        &self.0
    }

    pub(super) fn bits(&self) -> u64 {
        self.0.iter().fold(0, |bits, card| bits | card.bit())
    }

    pub(super) fn holding(&self) -> Holding {
        self.0.iter().copied().collect()
    }

    /// The hero's share: for each run-out, one sweep up the hands in order of strength.
    pub(super) fn share(&self, hero: &Range, villain: &Range) -> f64 {
        let held: Vec<HoleCards> = HoleCards::all()
            .filter(|&hand| hero.weight(hand) + villain.weight(hand) > 0.0)
            .collect();
        let (mut met, mut won) = (0.0, 0.0);
        each_draw(
            self.holding(),
            &cards_left(self.bits()),
            5 - self.0.len(),
            &mut |board, drawn| {
                let mut hands: Vec<_> = held
                    .iter()
                    .filter(|hand| hand.bits() & drawn == 0)
                    .map(|&hand| ((board + hand).strength(), hand))
                    .collect();
                hands.sort_by_key(|&(strength, _)| strength);
                let mut so_far = Weights::NONE;
                for equals in hands.chunk_by(|a, b| a.0 == b.0) {
                    // Half of "weaker" and half of "no stronger" gives ties their half.
                    won += equals
                        .iter()
                        .map(|&(_, hand)| hero.weight(hand) * so_far.apart_from(hand))
                        .sum::<f64>()
                        / 2.0;
                    equals
                        .iter()
                        .for_each(|&(_, hand)| so_far.add(hand, villain.weight(hand)));
                    won += equals
                        .iter()
                        .map(|&(_, hand)| {
                            hero.weight(hand) * (so_far.apart_from(hand) + villain.weight(hand))
                        })
                        .sum::<f64>()
                        / 2.0;
                }
                met += hands
                    .iter()
                    .map(|&(_, hand)| {
                        hero.weight(hand) * (so_far.apart_from(hand) + villain.weight(hand))
                    })
                    .sum::<f64>();
            },
        );
        (won / met).clamp(0.0, 1.0)
    }
}
