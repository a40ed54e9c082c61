//! The thesis's full recursion for a split into two hands, the second knowing the first one's cards.
//!
//! The first hand can be valued against the shoe at the moment it stops.

use rustc_hash::FxHashMap;

use super::second_hand::{Gone, SecondHand};
use super::{HandValues, SplitHand, Unplayable};
use crate::blackjack::odds::{HANDS, HandId, PerHand};
use crate::blackjack::rules::options::Charlie;
use crate::blackjack::{Action, CardCounts, Position, Value};

/// The value of splitting once and playing both hands for their joint best, if a split is allowed.
pub fn optimal_split(position: &Position) -> Result<Option<f64>, Unplayable> {
    let Some(split) = SplitHand::at(position) else {
        return Ok(None);
    };
    let first = split.best_policy()?;
    let ends = first_hand_ends(&split, &first);
    let second = match position.rules.charlie {
        Charlie::None => SecondHand::<1>::new(&split).values_after(ends)?,
        _ => {
            SecondHand::<{ Charlie::Seven.cards() as usize - 1 }>::new(&split).values_after(ends)?
        }
    };
    // Both hands were refunded, but a dealer blackjack does take the first bet.
    let value = both_hands(&split, &first, &second) - split.showing.refund(position.unseen);
    Ok(Some(split.showing.basis(position)?.value(value)))
}

fn may_draw(split: &SplitHand, hand: HandId) -> bool {
    HANDS[hand].len == 1
        || split
            .turn(hand)
            .allows(Action::Hit, &split.showing.rules, split.showing.up)
}

/// Every set of cards that the first hand can finish with, busts included.
fn first_hand_ends<'a>(split: &'a SplitHand, first: &'a HandValues) -> impl Iterator<Item = Gone> {
    let drawing = first.hands.iter().filter(|&&hand| may_draw(split, hand));
    drawing.flat_map(move |&hand| {
        split
            .showing
            .unseen(hand)
            .values()
            .map(move |card| Gone::by_hand(split, hand).plus(card))
    })
}

/// Plays the first hand for the sum of its own value and that of the second hand after it.
fn both_hands(split: &SplitHand, first: &HandValues, second: &FxHashMap<Gone, f64>) -> f64 {
    let showing = &split.showing;
    let mut best = PerHand::filled(0.0);
    for &id in first.hands.iter().rev() {
        let (gone, unseen) = (Gone::by_hand(split, id), showing.unseen(id));
        let stop = |hand: HandId, gone: Gone, unseen: CardCounts, stake: f64| {
            stake * (first.stand[hand] + showing.refund(unseen)) + second[&gone]
        };
        let draw = |stake: f64, plays_on: bool| -> f64 {
            let value = |card: Value| match HANDS[id].after(card) {
                next if plays_on && next != HandId::BUST => best[next],
                next => stop(next, gone.plus(card), unseen - card, stake),
            };
            unseen
                .values()
                .map(|card| unseen.chance(card) * value(card))
                .sum()
        };
        let value = |action| match action {
            Action::Stand => Some(stop(id, gone, unseen, 1.0)),
            Action::Hit => Some(draw(1.0, true)),
            Action::Double => Some(draw(2.0, false)),
            Action::Split | Action::Surrender => None,
        };
        best[id] = if id == split.root() {
            draw(1.0, true)
        } else {
            split
                .turn(id)
                .actions(&showing.rules, showing.up)
                .filter_map(value)
                .fold(f64::MIN, f64::max)
        };
    }
    best[split.root()]
}
