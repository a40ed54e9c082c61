//! Finds a chart's column by policy iteration.
//!
//! A cell's play is the one that is best on average over the hands that reach it, and which hands
//! reach it depends on the other cells. So each pass does two things in turn:
//!
//! 1. It weights every hand by how often the previous column leads to it.
//! 2. It chooses each cell's play for those weights, from the highest total down, and the pairs
//!    last.
//!
//! Passes are repeated until the column's EV stops improving.

use std::iter;

use super::weighted_sums::{CellSums, NEGLIGIBLE_WEIGHT, WeightedSums, is_hit_or_stand};
use super::{Column, Row};
use crate::blackjack::exact::{HandValues, Policy, SplitHand, UnplayableError, UpCardContext};
use crate::blackjack::odds::{HANDS, HandId, PerHand};
use crate::blackjack::rules::Charlie;
use crate::blackjack::{Action, HandInPlay, PlayerFinish, Rules, Value};

/// The most passes that are made over a column. Real shoes settle in two or three.
const MAX_PASSES: usize = 8;

impl Column {
    /// The column of basic strategy, which is the chart for a full shoe.
    pub fn basic(rules: &Rules, up: Value) -> Result<Self, UnplayableError> {
        Self::solve(UpCardContext::new(*rules, up, rules.full_shoe() - up))
    }

    /// Fails if a line of play could run out of cards.
    pub(super) fn solve(context: UpCardContext) -> Result<Self, UnplayableError> {
        let values = HandValues::solve_all(context)?;
        let empty = Self::empty(context.rules, context.up);

        let mut column = Pass::new(&values, &empty).run()?;
        for _ in 1..MAX_PASSES {
            let next = Pass::new(&values, &column).run()?;
            // In a very close cell, each of two plays can make the other look better. Keeping the
            // better column stops that cycle.
            if next.ev < column.ev - Action::TIE_TOLERANCE {
                break;
            }
            let has_settled = next.ev < column.ev + Action::TIE_TOLERANCE;
            column = next;
            if has_settled {
                break;
            }
        }
        Ok(column)
    }
}

/// How often play by `column` brings each hand to the row of its total, without a split.
fn hand_weights(values: &HandValues, column: &Column) -> PerHand<f64> {
    let context = &values.context;
    let mut weights = PerHand::filled(0.0);
    for (id, chance) in context.starting_hands() {
        weights[id] = chance;
    }

    // A hand comes after all that lead to it, so its weight is complete when it is visited.
    for &id in &values.hands {
        let hand = &HANDS[id];
        if hand.len < 2 || !hand.total.can_draw() {
            continue;
        }
        let in_play = HandInPlay::unsplit(hand.cards);
        let hits = if hand.len == 2 {
            column.play(in_play) == Action::Hit
        } else {
            column.hits(id)
        };

        let hit_frequency = if hits { 1.0 } else { NEGLIGIBLE_WEIGHT };
        let hit_weight = weights[id] * hit_frequency;
        let unseen = context.unseen(id);
        for card in unseen.values() {
            weights[hand.after(card)] += hit_weight * unseen.chance(card);
        }

        // A pair that may be split is played by its own row, and not by that of its total.
        if hand.len == 2 && in_play.splittable_pair(&context.rules).is_some() {
            weights[id] *= NEGLIGIBLE_WEIGHT;
        }
    }
    weights
}

/// The plays in the row of a total, such as "double, or else hit".
#[derive(Debug, Clone, Copy)]
struct Entry {
    /// The play on two cards.
    first: Action,
    /// The play on more cards, or wherever `first` is not allowed. It is to hit or to stand.
    fallback: Action,
}

impl Entry {
    /// The entry with the highest EV. Of entries that tie, it prefers to stand, and then to have a
    /// single play.
    fn best_for(sums: &CellSums) -> Option<Self> {
        let entries =
            Self::candidates(sums, Action::Stand).chain(Self::candidates(sums, Action::Hit));
        let (best, _) = Action::best_of(entries.map(|entry| (entry, entry.ev(sums))))?;
        Some(best)
    }

    /// The entries that end in `fallback`: that play alone, and then after each two-card action.
    fn candidates(sums: &CellSums, fallback: Action) -> impl Iterator<Item = Self> {
        let actions = sums.two_cards.evs.iter().map(|&(action, _)| action);
        let two_card_actions = actions.filter(|&action| !is_hit_or_stand(action));
        iter::once(fallback)
            .chain(two_card_actions)
            .map(move |first| Self { first, fallback })
    }

    /// The average EV over the cell's hands.
    fn ev(self, sums: &CellSums) -> f64 {
        let two_cards = sums.two_cards.ev_sum(self.first);
        let more_cards = sums.more_cards.ev_sum(self.fallback);
        // Two-card hands that double or surrender decide the fallback only if no other hand does.
        let tie_break = NEGLIGIBLE_WEIGHT * sums.two_cards.ev_sum(self.fallback);
        (two_cards + more_cards + tie_break) / sums.total_weight()
    }

    fn plays(self) -> Vec<Action> {
        if self.first == self.fallback {
            vec![self.fallback]
        } else {
            vec![self.first, self.fallback]
        }
    }
}

/// One pass of the iteration, which builds a new column from the previous one.
struct Pass<'a> {
    values: &'a HandValues,
    /// The weight of each hand under the previous column.
    weights: PerHand<f64>,
    /// The EV of each hand under the new column, when it may only hit or stand. It starts as the EV
    /// of standing, and changes as the rows are filled in.
    play_evs: PerHand<f64>,
    /// The new column.
    column: Column,
}

impl<'a> Pass<'a> {
    fn new(values: &'a HandValues, previous: &Column) -> Self {
        Self {
            values,
            weights: hand_weights(values, previous),
            play_evs: values.stand_evs.clone(),
            column: Column::empty(previous.rules, previous.up),
        }
    }

    fn run(mut self) -> Result<Column, UnplayableError> {
        self.fill_total_rows();

        // Split hands are played by the rows of the totals, so the pairs have to come after those.
        for (id, chance) in self.values.context.starting_hands() {
            self.column.ev += chance * self.solve_starting_hand(id, chance)?;
        }
        Ok(self.column)
    }

    /// Fills in the hard and soft rows. A row's hands share a hard total and lead only to higher
    /// ones, so going from the highest down means that every EV is ready when it is needed.
    fn fill_total_rows(&mut self) {
        let values = self.values;
        let sizes_with_a_choice = 2..values.context.rules.charlie.cards();
        let same_hard_total = |&a: &HandId, &b: &HandId| HANDS[a].total.hard == HANDS[b].total.hard;

        for group in values.hands.chunk_by(same_hard_total).rev() {
            for is_soft in [false, true] {
                let is_in_row = |&id: &HandId| {
                    let hand = &HANDS[id];
                    sizes_with_a_choice.contains(&hand.len) && hand.total.is_soft() == is_soft
                };
                let hands: Vec<HandId> = group.iter().copied().filter(is_in_row).collect();
                let Some(&first) = hands.first() else {
                    continue;
                };
                let total = HANDS[first].total;
                if total.can_draw() {
                    self.fill_total_row(Row::from_total(total), &hands);
                }
            }
        }
    }

    fn fill_total_row(&mut self, row: Row, hands: &[HandId]) {
        let mut hits_from = self.size_that_hits_for_charlie(hands);
        let mut sums = self.sum_hands(hands, hits_from);
        let Some(entry) = Entry::best_for(&sums) else {
            return;
        };
        if entry.fallback == Action::Hit && hits_from.is_some() {
            // The long hands are no exception in a cell that always hits.
            hits_from = None;
            sums = self.sum_hands(hands, hits_from);
        }

        let mut cell = sums.to_cell(&self.values.context, entry.plays());
        cell.hits_for_charlie_from = hits_from;
        for &id in hands {
            if entry.fallback == Action::Hit || cell.hits_for_charlie(HANDS[id].len) {
                self.play_evs[id] = self.values.average_after_draw(id, &self.play_evs);
            }
        }
        self.column.cells.insert(row, cell);
    }

    /// Under a Charlie rule, the fewest cards from which hitting is best for a row's hands of every size.
    fn size_that_hits_for_charlie(&self, hands: &[HandId]) -> Option<u8> {
        let charlie = self.column.rules.charlie;
        if charlie == Charlie::None {
            return None;
        }

        let mut smallest = None;
        for size in (3..charlie.cards()).rev() {
            let mut sums = WeightedSums::default();
            for &id in hands.iter().filter(|&&id| HANDS[id].len == size) {
                self.add_hand(&mut sums, id, self.weights[id]);
            }
            match Action::best_of(sums.average_evs(false)) {
                Some((Action::Hit, _)) => smallest = Some(size),
                Some(_) => break,
                None => {}
            }
        }
        smallest
    }

    /// Adds up a row's hands, except for those of `too_many_cards` or more.
    fn sum_hands(&self, hands: &[HandId], too_many_cards: Option<u8>) -> CellSums {
        let mut sums = CellSums::default();
        for &id in hands {
            let cards = HANDS[id].len;
            if cards == 2 {
                self.add_hand(&mut sums.two_cards, id, self.weights[id]);
            } else if too_many_cards.is_none_or(|too_many| cards < too_many) {
                self.add_hand(&mut sums.more_cards, id, self.weights[id]);
            }
        }
        sums
    }

    /// Returns the EV of a starting hand under the new column. If the hand is a pair, which is
    /// dealt with this `chance`, it first fills in the pair's row.
    fn solve_starting_hand(&mut self, id: HandId, chance: f64) -> Result<f64, UnplayableError> {
        let context = self.values.context;
        let hand = HandInPlay::unsplit(HANDS[id].cards);
        if hand.is_blackjack() {
            return Ok(context.unplayed_ev(PlayerFinish::Blackjack, context.unseen(id)));
        }

        // With one hand of weight 1, the sums are simply that hand's EVs.
        let mut sums = CellSums::default();
        self.add_hand(&mut sums.two_cards, id, 1.0);

        if let Some(card) = hand.cards.pair() {
            let plays = if let Some(split) = SplitHand::new(context, hand) {
                let split_ev = split.ev(&self.column)?;
                sums.two_cards.evs.push((Action::Split, split_ev));
                Action::ranked(&sums.two_cards.evs)
            } else {
                // Where splitting is not allowed, the pair's row repeats the play of its total.
                vec![self.column.play(hand)]
            };
            let mut cell = sums.to_cell(&context, plays);
            cell.frequency = [chance, 0.0];
            self.column.cells.insert(Row::Pair(card), cell);
        }
        Ok(sums.two_cards.ev_sum(self.column.play(hand)))
    }

    /// Adds a hand to `sums`, with the EV of each legal action but a split.
    fn add_hand(&self, sums: &mut WeightedSums, id: HandId, weight: f64) {
        let context = &self.values.context;
        let evs = HandInPlay::unsplit(HANDS[id].cards)
            .actions(&context.rules, context.up)
            .filter_map(|action| Some((action, self.ev(id, action)?)));
        sums.add(context, id, weight, evs);
    }

    /// The EV of `action` when play goes on by the new column. A split has none here.
    fn ev(&self, id: HandId, action: Action) -> Option<f64> {
        match action {
            Action::Hit => Some(self.values.average_after_draw(id, &self.play_evs)),
            _ => self.values.ev(id, action),
        }
    }
}
