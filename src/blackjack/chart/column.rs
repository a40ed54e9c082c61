//! The chart against one up-card, found by policy iteration.
//!
//! An entry is the best on average over the hands that reach it, and which hands reach it depends on
//! the other entries. So the two are worked out in turn until the entries settle.

use std::collections::BTreeMap;

use super::{Cell, Row};
use crate::blackjack::exact::{
    HandValues, PeekCondition, Policy, SplitHand, Unplayable, UpCardContext,
};
use crate::blackjack::odds::{HANDS, HandId, PerHand};
use crate::blackjack::{Action, HandInPlay, PlayerFinish, Rules, Value};

/// The most passes that are made over a column. Real shoes settle in two or three.
const MOST_PASSES: usize = 8;
/// The weight of a hand that the chart steers clear of. It decides only entries that no other hand reaches.
const FAINT: f64 = 1e-9;

#[derive(Debug, Clone, PartialEq)]
pub struct Column {
    pub up: Value,
    pub(super) rules: Rules,
    pub(super) cells: BTreeMap<Row, Cell>,
    /// The average result of a round against this up-card.
    pub(super) value: f64,
}

impl Column {
    /// The column of the chart for a full shoe.
    pub fn basic(rules: &Rules, up: Value) -> Result<Self, Unplayable> {
        Self::solve(UpCardContext {
            rules: *rules,
            up,
            pool: rules.full_shoe() - up,
        })
    }

    pub(super) fn solve(showing: UpCardContext) -> Result<Self, Unplayable> {
        let solved = HandValues::solve(showing, HandId::EMPTY, showing.rules.most_cards(None))?;
        let blank = Self {
            up: showing.up,
            rules: showing.rules,
            cells: BTreeMap::new(),
            value: 0.0,
        };
        let mut column = Pass::new(&solved, &blank).improve()?;
        for _ in 1..MOST_PASSES {
            let next = Pass::new(&solved, &column).improve()?;
            // In a very close cell, two entries can each make the other look better.
            if next.value < column.value - Action::TIE {
                break;
            }
            let has_settled = next.value < column.value + Action::TIE;
            column = next;
            if has_settled {
                break;
            }
        }
        Ok(column)
    }

    pub fn cell(&self, row: Row) -> Option<&Cell> {
        self.cells.get(&row)
    }

    /// The chart's legal moves, by preference.
    pub fn preferences(&self, turn: HandInPlay) -> impl Iterator<Item = Action> {
        let cell = self.cell(Row::of_turn(turn, &self.rules));
        let one_short = cell
            .and_then(|cell| cell.one_short)
            .filter(|_| turn.is_one_short(&self.rules));
        let plays = one_short
            .into_iter()
            .chain(cell.into_iter().flat_map(|cell| cell.plays.iter().copied()));
        plays.filter(move |&action| turn.allows(action, &self.rules, self.up))
    }

    pub fn play(&self, turn: HandInPlay) -> Action {
        self.preferences(turn).next().unwrap_or(Action::Stand)
    }
}

impl Policy for Column {
    fn first(&self, _: HandId, turn: HandInPlay) -> Action {
        self.play(turn)
    }

    fn hits(&self, hand: HandId) -> bool {
        let (hand, charlie) = (&HANDS[hand], self.rules.charlie.cards());
        let play = |cell: &Cell| {
            cell.one_short
                .filter(|_| hand.len + 1 == charlie)
                .or(cell.plays.last().copied())
        };
        hand.len < charlie
            && self.cell(Row::of_total(hand.total)).and_then(play) == Some(Action::Hit)
    }
}

/// Values of actions, summed over some hands by weight.
#[derive(Debug, Default)]
struct Sums {
    weight: f64,
    dealer_blackjack: f64,
    cards: [f64; 10],
    values: Vec<(Action, f64)>,
}

impl Sums {
    fn add(
        &mut self,
        weight: f64,
        dealer_blackjack: f64,
        values: impl Iterator<Item = (Action, f64)>,
    ) {
        self.weight += weight;
        self.dealer_blackjack += weight * dealer_blackjack;
        for (action, value) in values {
            match self.values.iter_mut().find(|(known, _)| *known == action) {
                Some((_, sum)) => *sum += weight * value,
                None => self.values.push((action, weight * value)),
            }
        }
    }

    fn of(&self, action: Action) -> f64 {
        value_of(&self.values, action)
    }

    fn averages(&self, is_after_peek: bool) -> Vec<(Action, f64)> {
        let after_peek = PeekCondition::without_blackjack(self.dealer_blackjack / self.weight)
            .ok()
            .filter(|_| is_after_peek);
        let basis = after_peek.unwrap_or(PeekCondition::BEFORE_PEEK);
        self.values
            .iter()
            .map(|&(action, sum)| (action, basis.value(sum / self.weight)))
            .collect()
    }
}

fn value_of(values: &[(Action, f64)], action: Action) -> f64 {
    values
        .iter()
        .find(|&&(known, _)| known == action)
        .map_or(0.0, |&(_, value)| value)
}

/// One step of the iteration.
struct Pass<'a> {
    solved: &'a HandValues,
    /// How often the last chart brings each hand to its total's row.
    weights: PerHand<f64>,
    /// The value of each hand that can only hit or stand, under the new entries.
    later: PerHand<f64>,
    column: Column,
}

impl<'a> Pass<'a> {
    fn new(solved: &'a HandValues, last: &Column) -> Self {
        let showing = &solved.showing;
        let mut weights = PerHand::filled(0.0);
        showing
            .openings()
            .for_each(|(hand, chance)| weights[hand] = chance);
        for &id in solved
            .hands
            .iter()
            .filter(|&&id| HANDS[id].len >= 2 && HANDS[id].total.can_draw())
        {
            let (hand, unseen) = (&HANDS[id], showing.unseen(id));
            let turn = HandInPlay::unsplit(hand.cards);
            let hits = if hand.len == 2 {
                last.play(turn) == Action::Hit
            } else {
                last.hits(id)
            };
            let onward = weights[id] * if hits { 1.0 } else { FAINT };
            unseen
                .values()
                .for_each(|card| weights[hand.after(card)] += onward * unseen.chance(card));
            if hand.len == 2 && turn.splittable(&showing.rules).is_some() {
                weights[id] *= FAINT;
            }
        }
        let column = Column {
            cells: BTreeMap::new(),
            value: 0.0,
            ..*last
        };
        Self {
            solved,
            weights,
            later: solved.stand.clone(),
            column,
        }
    }

    fn improve(mut self) -> Result<Column, Unplayable> {
        let solved = self.solved;
        // A row's hands share a hard total, and lead only to higher ones.
        for same_points in solved
            .hands
            .chunk_by(|&a, &b| HANDS[a].total.hard == HANDS[b].total.hard)
            .rev()
        {
            for is_soft in [false, true] {
                let sizes = 2..solved.showing.rules.charlie.cards();
                let belongs = |id: &HandId| {
                    sizes.contains(&HANDS[*id].len) && HANDS[*id].total.is_soft() == is_soft
                };
                let hands: Vec<HandId> = same_points.iter().copied().filter(belongs).collect();
                if let Some(total) = hands
                    .first()
                    .map(|&id| HANDS[id].total)
                    .filter(|total| total.can_draw())
                {
                    self.fill_total_row(Row::of_total(total), &hands);
                }
            }
        }
        for (hand, chance) in solved.showing.openings() {
            self.column.value += chance * self.value_opening(hand, chance)?;
        }
        Ok(self.column)
    }

    fn value(&self, hand: HandId, action: Action) -> Option<f64> {
        match action {
            Action::Hit => Some(self.solved.after_a_card(hand, &self.later)),
            _ => self.solved.value(hand, action),
        }
    }

    fn add(&self, sums: &mut Sums, hand: HandId, weight: f64) {
        let showing = &self.solved.showing;
        let actions = HandInPlay::unsplit(HANDS[hand].cards).actions(&showing.rules, showing.up);
        let values = actions.filter_map(|action| Some((action, self.value(hand, action)?)));
        Value::ALL.iter().for_each(|&card| {
            sums.cards[card.index()] += weight * f64::from(HANDS[hand].cards[card])
        });
        sums.add(
            weight,
            showing.dealer_blackjack(showing.unseen(hand)),
            values,
        );
    }

    fn fill_total_row(&mut self, row: Row, hands: &[HandId]) {
        let charlie = self.column.rules.charlie.cards();
        let is_one_short = |hand: HandId| HANDS[hand].len + 1 == charlie;
        let [mut two, mut more, mut short]: [Sums; 3] = Default::default();
        for &hand in hands {
            let longer = if is_one_short(hand) {
                &mut short
            } else {
                &mut more
            };
            self.add(
                if HANDS[hand].len == 2 {
                    &mut two
                } else {
                    longer
                },
                hand,
                self.weights[hand],
            );
        }
        let one_short = Action::best_of(short.averages(false)).map(|(action, _)| action);

        // Two-card hands that double or surrender have little say in the choice to hit or stand.
        let firsts = [Action::Stand, Action::Hit].into_iter().flat_map(|last| {
            let others = two
                .values
                .iter()
                .map(|&(action, _)| action)
                .filter(|action| !matches!(action, Action::Stand | Action::Hit));
            [last]
                .into_iter()
                .chain(others)
                .map(move |first| (first, last))
        });
        let worth = |(first, last)| {
            (two.of(first) + more.of(last) + FAINT * two.of(last)) / (two.weight + more.weight)
        };
        let Some(((first, last), _)) = Action::best_of(firsts.map(|entry| (entry, worth(entry))))
        else {
            return;
        };

        for &hand in hands {
            if one_short.filter(|_| is_one_short(hand)).unwrap_or(last) == Action::Hit {
                self.later[hand] = self.solved.after_a_card(hand, &self.later);
            }
        }
        let plays = if first == last {
            vec![last]
        } else {
            vec![first, last]
        };
        let one_short = one_short.filter(|&action| action != last);
        self.column.cells.insert(
            row,
            Cell {
                one_short,
                ..self.cell(plays, &two, &more)
            },
        );
    }

    /// The value of a two-card hand, after filling in its own row if it is a pair.
    fn value_opening(&mut self, hand: HandId, chance: f64) -> Result<f64, Unplayable> {
        let (showing, turn) = (self.solved.showing, HandInPlay::unsplit(HANDS[hand].cards));
        if turn.is_blackjack() {
            return Ok(showing.unplayed(PlayerFinish::Blackjack, showing.unseen(hand)));
        }
        let mut sums = Sums::default();
        self.add(&mut sums, hand, 1.0);
        if let Some(card) = turn.cards.pair() {
            let mut plays = vec![self.column.first(
                hand,
                HandInPlay {
                    hands_in_play: u8::MAX,
                    ..turn
                },
            )];
            if let Some(split) = SplitHand::new(showing, turn) {
                sums.values
                    .push((Action::Split, split.value(&self.column)?));
                plays = Action::ranked(&sums.values);
            }
            let cell = Cell {
                frequency: [chance, 0.0],
                ..self.cell(plays, &sums, &Sums::default())
            };
            self.column.cells.insert(Row::Pair(card), cell);
        }
        Ok(sums.of(self.column.play(turn)))
    }

    fn cell(&self, plays: Vec<Action>, two: &Sums, more: &Sums) -> Cell {
        let rules = &self.column.rules;
        let two_cards = two.averages(rules.peeks_before_first_move(self.column.up));
        let mut more_cards = more.averages(rules.peeks());
        let lead = |other: Action| {
            let lead_in =
                |values: &[(Action, f64)]| value_of(values, plays[0]) - value_of(values, other);
            let is_open_to_all = [plays[0], other]
                .iter()
                .all(|action| matches!(action, Action::Stand | Action::Hit));
            let share_of_more = if is_open_to_all || two_cards.is_empty() {
                more.weight / (two.weight + more.weight)
            } else {
                0.0
            };
            (1.0 - share_of_more) * lead_in(&two_cards) + share_of_more * lead_in(&more_cards)
        };
        let others = two_cards
            .iter()
            .chain(&more_cards)
            .map(|&(action, _)| action)
            .filter(|&action| action != plays[0]);
        let nearest = Action::best_of(others.map(|action| (action, -lead(action))));
        let runner_up = nearest.map_or((plays[0], 0.0), |(action, deficit)| {
            (action, (-deficit).max(0.0))
        });
        if more.weight < FAINT && !two_cards.is_empty() {
            more_cards.clear();
        }
        let average_hands = [two, more].map(|sums| {
            sums.cards
                .map(|cards| cards / sums.weight.max(f64::MIN_POSITIVE))
        });
        let frequency = [two.weight, more.weight];
        Cell {
            plays,
            one_short: None,
            two_cards,
            more_cards,
            runner_up,
            frequency,
            average_hands,
        }
    }
}
