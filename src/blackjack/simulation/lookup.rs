//! The chart and some indices, looked up rather than worked out.

use super::dealer::slot;
use super::round::{FastHand, Player};
use super::shoe::FastShoe;
use super::shortcut::Shortcut;
use crate::blackjack::chart::Chart;
use crate::blackjack::counting::{Index, IndexPlays};
use crate::blackjack::odds::{HANDS, HandId};
use crate::blackjack::rules::options::Charlie;
use crate::blackjack::{Action, CardCounts, HandInPlay, Rules, Value};

/// Every decision against one up-card at one true count.
#[derive(Debug, Clone)]
struct Page {
    /// The plays for two cards, by the hands in play less one, and then by the cards.
    two_cards: [[[Action; 10]; 10]; 4],
    /// The plays for longer hands, by [`slot`].
    more_cards: [Action; 64],
    /// The same, one card short of a Charlie.
    one_short: [Action; 64],
    insures: bool,
}

#[derive(Debug, Clone)]
pub struct Lookup {
    lowest_count: i32,
    charlie: u8,
    /// The pages, by true count from the lowest, and then by up-card.
    pages: Vec<[Page; 10]>,
    shortcut: Option<Shortcut>,
}

impl Lookup {
    pub fn new(rules: &Rules, chart: &Chart, indices: &[Index]) -> Self {
        let counts = || indices.iter().map(|index| i32::from(index.count));
        let (lowest_count, highest) = (
            counts().min().map_or(0, |count| count - 1),
            counts().max().unwrap_or(0),
        );
        let charlie = rules.charlie.cards();
        let [longer_hands, short_hands] = [3..charlie - 1, charlie - 1..charlie].map(|sizes| {
            let mut turns = [None; 64];
            for (_, hand) in HANDS
                .starting_at(HandId::EMPTY)
                .filter(|(_, hand)| sizes.contains(&hand.len))
            {
                turns[slot(hand.total)] = Some(HandInPlay::unsplit(hand.cards));
            }
            turns
        });

        let page = |true_count: i32, up: Value| {
            let leanings = |turn| IndexPlays::new(indices, rules, turn, up, true_count);
            let play = |turn: HandInPlay| {
                chart.column(up).map_or(Action::Stand, |column| {
                    leanings(turn).play(column, rules, turn)
                })
            };
            let two = |hands_in_play: u8, first: Value, second: Value| {
                play(HandInPlay {
                    split_from: (hands_in_play > 1).then_some(first),
                    hands_in_play,
                    ..HandInPlay::unsplit(CardCounts::from(first) + second)
                })
            };
            Page {
                two_cards: [1, 2, 3, 4].map(|hands| {
                    Value::ALL.map(|first| Value::ALL.map(|second| two(hands, first, second)))
                }),
                more_cards: longer_hands.map(|turn| turn.map_or(Action::Stand, play)),
                one_short: short_hands.map(|turn| turn.map_or(Action::Stand, play)),
                insures: leanings(HandInPlay::unsplit(CardCounts::default())).insures,
            }
        };
        let pages: Vec<_> = (lowest_count..=highest)
            .map(|count| Value::ALL.map(|up| page(count, up)))
            .collect();
        let opening = |first: Value, second: Value, up: Value| {
            pages[0][up.index()].two_cards[0][first.index()][second.index()]
        };
        let later = |total, up: Value| pages[0][up.index()].more_cards[slot(total)];
        let goes_by_totals = indices.is_empty() && rules.charlie == Charlie::None;
        Self {
            lowest_count,
            charlie,
            shortcut: goes_by_totals.then(|| Shortcut::new(rules, opening, later)),
            pages,
        }
    }

    /// The page for a count, which is not asked for unless there are indices.
    #[inline(always)]
    fn page(&self, up: Value, count: impl FnOnce() -> i32) -> &Page {
        let place = if self.pages.len() == 1 {
            0
        } else {
            (count() - self.lowest_count).max(0) as usize
        };
        &self.pages[place.min(self.pages.len() - 1)][up.index()]
    }

    #[inline(always)]
    pub fn insures_at(&self, count: impl FnOnce() -> i32) -> bool {
        self.page(Value::ACE, count).insures
    }

    #[inline(always)]
    pub fn play_at(&self, hand: &FastHand, up: Value, count: impl FnOnce() -> i32) -> Action {
        let page = self.page(up, count);
        match hand.len {
            2 => {
                page.two_cards[usize::from(hand.hands_in_play - 1) % 4][hand.first.index()]
                    [hand.second.index()]
            }
            cards if cards + 1 == self.charlie => page.one_short[slot(hand.total)],
            _ => page.more_cards[slot(hand.total)],
        }
    }
}

impl Player for Lookup {
    #[inline(always)]
    fn shortcut(&self) -> Option<&Shortcut> {
        self.shortcut.as_ref()
    }

    #[inline(always)]
    fn insures(&self, shoe: &FastShoe<'_>) -> bool {
        self.insures_at(|| shoe.count())
    }

    #[inline(always)]
    fn play(&self, hand: &FastHand, up: Value, shoe: &FastShoe<'_>) -> Action {
        // Left to itself, the compiler makes this a call, which costs a counter a tenth of the speed.
        self.play_at(
            hand,
            up,
            #[inline(always)]
            || shoe.count(),
        )
    }
}
