//! How alike two spots are, for when the solver's answer to one has to stand in for the other.
//!
//! The weights here were chosen by judgement. They put what the player faces first, and who else is
//! in the pot last.

use super::Menu;
use super::menu::amounts_apart;
use crate::poker::{BetSizes, Betting, Game, Line, Seat, Spot};

/// What it counts that the player can check in one spot and not in the other.
const CHECK_WEIGHT: f64 = 100.0;
const PRICE_WEIGHT: f64 = 40.0;
/// What it counts that the player may raise in one spot and not in the other.
const MAY_RAISE_WEIGHT: f64 = 20.0;
const RAISE_COUNT_WEIGHT: f64 = 12.0;
const POT_WEIGHT: f64 = 8.0;
/// What it counts that the tree's spot has a player in the pot who really never entered it.
const INVENTED_PLAYER_WEIGHT: f64 = 6.0;
const RAISER_SEAT_WEIGHT: f64 = 2.0;

/// A seat's turn after the same players' same actions, with each raise at the nearest size on the
/// menu. Returns `None` if the game's sizes do not allow those actions.
pub fn with_nearest_sizes(real: &Line, seat: Seat, game: &Game) -> Option<Spot> {
    let sizes = BetSizes::for_tree(game);
    let mut line = Line::new(game);
    for &(mover, bet) in &real.bets {
        line = line.folded_to(mover).ok()?;
        let menu = Menu::new(&sizes, &line.betting, mover);
        let (_, offered) = menu.nearest(bet)?;
        line = line.after(offered);
    }
    Spot::new(game, &line, seat).ok()
}

/// How unlike two turns of one seat are.
pub fn distance(seat: Seat, real_line: &Line, tree_line: &Line) -> f64 {
    let real = &real_line.betting;
    let tree = &tree_line.betting;
    let may_raise = |betting: &Betting| betting.min_raise(seat).is_some();

    let mut distance = 0.0;
    if real.can_check(seat) != tree.can_check(seat) {
        distance += CHECK_WEIGHT;
    }
    distance += PRICE_WEIGHT * amounts_apart(real.to_call(seat), tree.to_call(seat));
    if may_raise(real) != may_raise(tree) {
        distance += MAY_RAISE_WEIGHT;
    }
    distance += RAISE_COUNT_WEIGHT * real.raises.abs_diff(tree.raises) as f64;
    distance += POT_WEIGHT * amounts_apart(real.pot(), tree.pot());
    if let (Some(real_raiser), Some(tree_raiser)) = (real.raiser, tree.raiser) {
        distance += RAISER_SEAT_WEIGHT * seats_apart(real_raiser, tree_raiser);
    }
    distance += real
        .seats()
        .map(|seat| players_apart(seat, real, tree))
        .sum::<f64>();
    if let (Some(&(real_first, _)), Some(&(tree_first, _))) =
        (real_line.bets.first(), tree_line.bets.first())
    {
        distance += seats_apart(real_first, tree_first);
    }
    distance
}

/// How differently one seat has played in the two hands.
fn players_apart(seat: Seat, real: &Betting, tree: &Betting) -> f64 {
    let real_player = real.player(seat);
    let tree_player = tree.player(seat);
    let mut distance = amounts_apart(real_player.bet, tree_player.bet);
    if real_player.has_folded != tree_player.has_folded {
        distance += 1.0;
    }
    if real_player.matched.is_none() && tree_player.matched.is_some() {
        distance += INVENTED_PLAYER_WEIGHT;
    }
    distance
}

/// The number of seats between two, and one more if they post different blinds.
fn seats_apart(a: Seat, b: Seat) -> f64 {
    let mut distance = a.index().abs_diff(b.index()) as f64;
    if a.blind() != b.blind() {
        distance += 1.0;
    }
    distance
}
