//! The chart and any index plays, with every decision worked out in advance.

use std::array;
use std::ops::RangeInclusive;

use super::branchless::BranchlessRound;
use super::hand::{FastHand, MAX_HANDS};
use super::players::Player;
use super::shoe::FastShoe;
use super::signed_count::SignedCount;
use super::states::{STATES, state_of, total_of};
use crate::blackjack::chart::{Chart, Row};
use crate::blackjack::counting::{ChartEntry, Index, IndexPlays};
use crate::blackjack::odds::{HANDS, HandId};
use crate::blackjack::rules::Charlie;
use crate::blackjack::{Action, CardCounts, HandInPlay, Rules, Value};

/// A hand of three to six cards may have a decision under a Charlie rule.
const HAND_SIZES: usize = Charlie::Seven.cards() as usize - 3;

/// Every decision against one up-card at one count.
#[derive(Debug, Clone)]
struct Decisions {
    /// The plays for two cards, by the number of splits so far, and then by each card.
    two_cards: [[[Action; 10]; 10]; MAX_HANDS],
    /// The plays for longer hands, by the cards beyond three, and then by state, which is the total as
    /// an index (see [`state_of`]).
    more_cards: [[Action; STATES]; HAND_SIZES],
    insures: bool,
}

/// A player who looks each decision up.
#[derive(Debug, Clone)]
pub struct StrategyTable {
    /// A [`SignedCount`] just below every index. All lower counts play as this one does.
    lowest_count: i32,
    /// The decisions, by count from the lowest, and then by up-card.
    decisions: Vec<[Decisions; 10]>,
    /// By up-card and then by state, whether any index is about a hand of that total. Most decisions have
    /// none, and need no count.
    has_index: [[bool; STATES]; 10],
    /// A faster way to play a round, which exists only without indices and without a Charlie.
    branchless_round: Option<BranchlessRound>,
}

impl StrategyTable {
    pub fn new(rules: &Rules, chart: &Chart, indices: &[Index]) -> Self {
        // The rows are signed counts. With indices from -1 to +3, the lowest row must play as a count
        // of -2, which is -3 when signed, and the highest as +3, which is +4.
        let index_counts = indices.iter().map(|index| i32::from(index.count));
        let lowest_count = index_counts.clone().min().map_or(0, |count| count - 2);
        let highest_count = index_counts.max().map_or(0, |count| count + 1);

        let builder = DecisionsBuilder {
            rules,
            chart,
            indices,
            longer_hands: array::from_fn(|extra_cards| match rules.charlie {
                Charlie::None => example_hands(3..=u8::MAX),
                _ => example_hands(extra_cards as u8 + 3..=extra_cards as u8 + 3),
            }),
        };
        let decisions: Vec<_> = (lowest_count..=highest_count)
            .map(|count| Value::ALL.map(|up| builder.build(SignedCount(count), up)))
            .collect();

        let mut branchless_round = None;
        if indices.is_empty() && rules.charlie == Charlie::None {
            let by_up_card = &decisions[0];
            branchless_round = Some(BranchlessRound::new(
                rules,
                |first, second, up| {
                    by_up_card[up.index()].two_cards[0][first.index()][second.index()]
                },
                |total, up| by_up_card[up.index()].more_cards[0][state_of(total)],
            ));
        }

        Self {
            lowest_count,
            decisions,
            has_index: totals_with_an_index(indices),
            branchless_round,
        }
    }

    #[inline(always)]
    fn decisions_at(&self, up: Value, count: SignedCount) -> &Decisions {
        let row = (count.0 - self.lowest_count).max(0) as usize;
        &self.decisions[row.min(self.decisions.len() - 1)][up.index()]
    }

    #[inline(always)]
    pub fn insures_at(&self, count: SignedCount) -> bool {
        self.decisions_at(Value::ACE, count).insures
    }

    /// `count` is called only if the play may depend on it.
    #[inline(always)]
    pub fn play_at(
        &self,
        hand: &FastHand,
        up: Value,
        count: impl FnOnce() -> SignedCount,
    ) -> Action {
        let decisions = if self.has_index[up.index()][state_of(hand.total)] {
            self.decisions_at(up, count())
        } else {
            &self.decisions[0][up.index()]
        };
        if hand.len == 2 {
            // The `%` changes nothing, but spares a bounds check.
            let splits = usize::from(hand.hands_in_play - 1) % MAX_HANDS;
            decisions.two_cards[splits][hand.first.index()][hand.second.index()]
        } else {
            // Only without a Charlie can a hand be longer, and then every size plays alike.
            let size = usize::from(hand.len - 3) % HAND_SIZES;
            decisions.more_cards[size][state_of(hand.total)]
        }
    }
}

impl Player for StrategyTable {
    #[inline(always)]
    fn branchless_round(&self) -> Option<&BranchlessRound> {
        self.branchless_round.as_ref()
    }

    #[inline(always)]
    fn insures(&self, shoe: &FastShoe<'_>) -> bool {
        self.insures_at(shoe.playing_count(0))
    }

    #[inline(always)]
    fn play(&self, hand: &FastHand, up: Value, shoe: &FastShoe<'_>) -> Action {
        // Without the attribute the closure is not inlined, which slows a counter by a tenth.
        self.play_at(
            hand,
            up,
            #[inline(always)]
            || shoe.playing_count(0),
        )
    }
}

fn totals_with_an_index(indices: &[Index]) -> [[bool; STATES]; 10] {
    let mut has_index = [[false; STATES]; 10];
    for index in indices {
        if let ChartEntry::Hand(row, up) = index.subject {
            for (state, is_indexed) in has_index[up.index()].iter_mut().enumerate() {
                *is_indexed |= Row::from_total(total_of(state)) == row.total_row();
            }
        }
    }
    has_index
}

/// For each state, a hand in that state whose number of cards is in `sizes`, if there is one.
fn example_hands(sizes: RangeInclusive<u8>) -> [Option<HandInPlay>; STATES] {
    let mut examples = [None; STATES];
    for (_, hand) in HANDS.starting_at(HandId::EMPTY) {
        if sizes.contains(&hand.len) {
            examples[state_of(hand.total)] = Some(HandInPlay::unsplit(hand.cards));
        }
    }
    examples
}

/// Fills in [`Decisions`] by putting an example of each hand to the chart and the indices.
struct DecisionsBuilder<'a> {
    rules: &'a Rules,
    chart: &'a Chart,
    indices: &'a [Index],
    longer_hands: [[Option<HandInPlay>; STATES]; HAND_SIZES],
}

impl DecisionsBuilder<'_> {
    fn build(&self, count: SignedCount, up: Value) -> Decisions {
        let for_sign = |index: &Index| index.for_sign(count.sign());
        let indices: Vec<Index> = self.indices.iter().map(for_sign).collect();
        let index_plays = |hand| IndexPlays::new(&indices, self.rules, hand, up, count.count());
        let play = |hand: HandInPlay| match self.chart.column(up) {
            Some(column) => index_plays(hand).play(column, self.rules, hand),
            // The shoe holds no such up-card, so this entry is never read.
            None => Action::Stand,
        };
        let play_example = |hand: Option<HandInPlay>| hand.map_or(Action::Stand, play);
        let play_two_cards = |splits: usize, first, second| {
            play(FastHand::new(first, second, splits as u8 + 1).to_hand_in_play())
        };

        // Insurance depends on the count alone, so any hand will do.
        let no_cards = HandInPlay::unsplit(CardCounts::default());
        Decisions {
            two_cards: array::from_fn(|splits| {
                Value::ALL
                    .map(|first| Value::ALL.map(|second| play_two_cards(splits, first, second)))
            }),
            more_cards: self.longer_hands.map(|hands| hands.map(play_example)),
            insures: index_plays(no_cards).insures,
        }
    }
}
