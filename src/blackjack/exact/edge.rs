//! The player's edge, which is the EV of a round before the deal, and the effects of removal on it.

use rayon::prelude::*;

use super::{HandValues, SplitHand, UnplayableError, UpCardContext};
use crate::blackjack::odds::{HANDS, HandId};
use crate::blackjack::{CardCounts, HandInPlay, PlayerFinish, Rules, Value};

/// The EV of the next round in bets, with perfect play and no insurance. Fails if a line of play
/// could run out of cards.
pub fn edge(rules: &Rules, shoe: CardCounts) -> Result<f64, UnplayableError> {
    let weighted_evs = UpCardContext::map_up_cards(rules, shoe, |context| {
        Ok(shoe.chance(context.up) * edge_against_up_card(context)?)
    })?;
    Ok(weighted_evs.into_iter().sum())
}

fn edge_against_up_card(context: UpCardContext) -> Result<f64, UnplayableError> {
    let values = HandValues::solve_all(context)?;
    context
        .starting_hands()
        .map(|(id, chance)| Ok(chance * starting_hand_ev(&values, id)?))
        .sum()
}

/// The EV of the best action on the first two cards.
fn starting_hand_ev(values: &HandValues, id: HandId) -> Result<f64, UnplayableError> {
    let context = &values.context;
    let hand = HandInPlay::unsplit(HANDS[id].cards);
    if hand.is_blackjack() {
        return Ok(context.unplayed_ev(PlayerFinish::Blackjack, context.unseen(id)));
    }

    let unsplit_ev = hand
        .actions(&context.rules, context.up)
        .filter_map(|action| values.ev(id, action))
        .fold(f64::MIN, f64::max);
    match SplitHand::new(*context, hand) {
        Some(split) => split.best_ev_or(&split.best_policy()?, unsplit_ev),
        None => Ok(unsplit_ev),
    }
}

/// The effects of removal: for each value that the shoe holds, the change in the edge when one such
/// card is taken out.
pub fn removal_effects(
    rules: &Rules,
    shoe: CardCounts,
) -> Result<Vec<(Value, f64)>, UnplayableError> {
    let base_edge = edge(rules, shoe)?;
    Value::ALL
        .into_par_iter()
        .filter(|&card| shoe[card] > 0)
        .map(|card| Ok((card, edge(rules, shoe - card)? - base_edge)))
        .collect()
}
