//! Dealing the cards, and for an index the shoe, that turn an item into a concrete question.

use super::Syllabus;
use crate::blackjack::chart::Row;
use crate::blackjack::counting::{ChartEntry, Counter, Index};
use crate::blackjack::{Action, CardCounts, HandInPlay, Move, Position, Rules, Value};
use crate::poker::{HandClass, Spot};
use crate::random::Stream;
use crate::training::blackjack::{CountAdvice, Question, Standard};
use crate::training::coach::ItemHistory;
use crate::training::coach::scheduling::IndexSides;
use crate::training::poker;

/// An index is asked at this many counts on each side: at it and one above, and one and two below.
const COUNTS_PER_SIDE: i32 = 2;

/// A number of spare bets that never stops a hand from doubling or splitting.
const UNLIMITED_BETS: u8 = u8::MAX;

/// A poker question with random suits for a class of hand.
pub fn preflop_question(
    spot: Spot,
    hand: HandClass,
    stream: &mut Stream,
) -> Option<poker::Question> {
    let cards = pick_evenly(hand.combos(), stream)?;
    Some(poker::Question { cards, spot })
}

/// A basic strategy question for a cell, dealt from a full shoe, or `None` if no hand fits it.
pub fn chart_question(
    entry: ChartEntry,
    history: &ItemHistory,
    syllabus: &Syllabus<'_>,
    stream: &mut Stream,
) -> Option<Question> {
    // A lapse comes back with the hand that was misplayed, until it is fixed.
    let hand = match history.missed_hand() {
        Some(missed) if history.has_unfixed_lapse() => missed,
        missed => typical_hand(entry, None, syllabus, stream).or(missed)?,
    };

    let rules = syllabus.rules;
    let up = entry.up();
    let unseen = rules.full_shoe().checked_sub(hand.cards + up).ok()?;
    let position = Position::new(rules, hand, up, unseen).ok()?;
    Some(Question::new(position, Standard::Chart))
}

/// A question on one of the player's indices for a cell, from a shoe whose count is near the index.
/// It is `None` if the player has no such index, or if no hand fits it.
pub fn index_question(
    entry: ChartEntry,
    history: &ItemHistory,
    syllabus: &Syllabus<'_>,
    counter: &Counter,
    stream: &mut Stream,
) -> Option<Question> {
    let candidates = syllabus
        .indices
        .iter()
        .filter(|index| index.subject == entry);
    let index = *pick_evenly(candidates, stream)?;
    let hand = typical_hand(entry, Some(index), syllabus, stream).or(history.missed_hand())?;

    let rules = syllabus.rules;
    let up = entry.up();
    let rest_of_shoe = rules.full_shoe().checked_sub(hand.cards + up).ok()?;
    let count = draw_count_near(index, history.sides_recalled, stream);
    let cards_left = draw_cards_left(rest_of_shoe.len(), counter, stream);
    let unseen = counter.shoe_at(count, rest_of_shoe, cards_left);

    let position = Position::new(rules, hand, up, unseen).ok()?;
    let is_insurance = entry == ChartEntry::Insurance;
    let advice = CountAdvice::new(
        counter,
        &syllabus.indices,
        &position,
        is_insurance,
        &unseen.into(),
    );
    Some(Question {
        count: Some(advice),
        ..Question::new(position, Standard::Counting)
    })
}

/// A question for a cell with a hand of so many cards, if there is such a hand.
pub fn long_hand_question(
    row: Row,
    up: Value,
    cards: u8,
    rules: Rules,
    stream: &mut Stream,
) -> Option<Question> {
    let mut hands = unbusted_hands(cards.into());
    hands.retain(|hand| Row::from_total(hand.total()) == row);

    let shoe = rules.full_shoe() - up;
    let hand = stream.pick(
        hands
            .iter()
            .map(|&hand| (hand, shoe.chance_of_sequence(hand))),
    )?;
    let position = Position::dealt(rules, rules.full_shoe(), hand, up).ok()?;
    Some(Question::new(position, Standard::Chart))
}

/// A count close to an index. If only one side of the index has been recalled, it is on the other.
fn draw_count_near(index: Index, recalled: IndexSides, stream: &mut Stream) -> i32 {
    let draw = stream.below(2 * COUNTS_PER_SIDE as usize) as i32;
    let offset = match (recalled.below, recalled.at_or_above) {
        (true, false) => draw % COUNTS_PER_SIDE,
        (false, true) => draw % COUNTS_PER_SIDE - COUNTS_PER_SIDE,
        _ => draw - COUNTS_PER_SIDE,
    };
    i32::from(index.count) + offset
}

/// How many cards to leave in the shoe: over a third and at most five sixths of it, at a step to
/// which the player judges the tray. If no step lies in between, three quarters are left.
fn draw_cards_left(shoe_size: u16, counter: &Counter, stream: &mut Stream) -> u16 {
    let step = counter.estimate.tray_step();
    let min_steps = shoe_size / 3 / step + 1;
    let max_steps = shoe_size * 5 / 6 / step;
    match pick_evenly(min_steps..=max_steps, stream) {
        Some(steps) => steps * step,
        None => shoe_size * 3 / 4,
    }
}

/// A hand of two or three cards for a cell, each as likely as it is to be dealt. If `index` is
/// given, the hand allows both of its moves.
fn typical_hand(
    entry: ChartEntry,
    index: Option<Index>,
    syllabus: &Syllabus<'_>,
    stream: &mut Stream,
) -> Option<HandInPlay> {
    let rules = &syllabus.rules;
    let shoe = rules.full_shoe() - entry.up();

    let (preferred_size, other_size) = if prefers_three_cards(entry, index, syllabus, stream) {
        (3, 2)
    } else {
        (2, 3)
    };
    let shapes = [
        (preferred_size, UNLIMITED_BETS),
        (other_size, UNLIMITED_BETS),
        // Hard 4 and soft 12 arise only as pairs with no bet to spare for a split.
        (2, 0),
    ];

    for (size, spare_bets) in shapes {
        let hands: Vec<HandInPlay> = unbusted_hands(size)
            .into_iter()
            .map(|cards| HandInPlay {
                spare_bets,
                ..HandInPlay::unsplit(cards)
            })
            .filter(|&hand| fits(hand, entry, index, rules))
            .collect();

        let weighted = hands
            .iter()
            .map(|&hand| (hand, shoe.chance_of_sequence(hand.cards)));
        if let Some(hand) = stream.pick(weighted) {
            return Some(hand);
        }
    }
    None
}

/// Draws whether to deal three cards rather than two, as often as the cell is reached with more
/// than two.
fn prefers_three_cards(
    entry: ChartEntry,
    index: Option<Index>,
    syllabus: &Syllabus<'_>,
    stream: &mut Stream,
) -> bool {
    let cell = syllabus.cell(entry);

    // Where two cards surrender, an index between other moves applies only to longer hands.
    let surrender = Move::Play(Action::Surrender);
    if let Some(index) = index
        && index.at_or_above != surrender
        && index.below != surrender
        && cell.is_some_and(|cell| cell.play() == Action::Surrender)
    {
        return true;
    }

    // Insurance has no cell, and is always offered to two cards.
    let [with_two, with_more] = cell.map_or([1.0, 0.0], |cell| cell.frequency);
    stream.fraction() * (with_two + with_more) >= with_two
}

/// Whether a hand belongs in a cell, and allows both moves of `index` if that is given.
fn fits(hand: HandInPlay, entry: ChartEntry, index: Option<Index>, rules: &Rules) -> bool {
    let is_in_cell = match entry {
        ChartEntry::Insurance => !hand.is_blackjack(),
        ChartEntry::Hand(row, _) => {
            hand.cards.total().can_draw() && Row::from_hand(hand, rules) == row
        }
    };
    let allows = |answer| match answer {
        Move::Play(action) => hand.allows(action, rules, entry.up()),
        Move::Insure | Move::Decline => true,
    };
    is_in_cell && index.is_none_or(|index| allows(index.at_or_above) && allows(index.below))
}

/// Every hand of `size` cards that is not bust, once for each order in which its cards can come
/// without a bust on the way.
fn unbusted_hands(size: u32) -> Vec<CardCounts> {
    let mut hands = vec![CardCounts::default()];
    for _ in 0..size {
        hands = hands
            .into_iter()
            .flat_map(|hand| Value::ALL.map(|card| hand + card))
            .filter(|hand| !hand.total().is_bust())
            .collect();
    }
    hands
}

fn pick_evenly<T>(items: impl Iterator<Item = T> + Clone, stream: &mut Stream) -> Option<T> {
    stream.pick(items.map(|item| (item, 1.0)))
}
