//! Finding the spot in the solver's tree that is most like a real one.
//!
//! The weights here were chosen by judgement. They put what the player faces first, and who else is
//! in the pot last.

use super::menu::amounts_apart;
use super::{DecisionPoint, Menu, TreeNode};
use crate::poker::{BetSizes, Betting, Chips, Game, Line, Seat, Spot};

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
/// The tree's last raise is the 5-bet, which is the fourth.
const MAX_RAISES: usize = 4;

/// The point in the game's tree that is nearest to a seat's turn at the end of a line. It is always
/// that seat's turn, unless the tree gives the seat no turn at all.
pub fn nearest(line: &Line, seat: Seat, game: &Game) -> DecisionPoint {
    let sizes = BetSizes::for_tree(game);
    let spot = with_nearest_sizes(line, seat, game, &sizes)
        .or_else(|| search(line, seat, game, &sizes))
        .unwrap_or(Spot::first(game));
    DecisionPoint::new(spot)
}

/// The same players' same actions with each raise at the nearest size, if the tree has that line.
fn with_nearest_sizes(real: &Line, seat: Seat, game: &Game, sizes: &BetSizes) -> Option<Spot> {
    let mut line = Line::new(game);
    for &(mover, bet) in &real.bets {
        line = line.folded_to(mover).ok()?;
        let menu = Menu::new(sizes, &line.betting, mover);
        let (_, offered) = menu.nearest(bet)?;
        line = line.after(offered);
    }
    line = line.folded_to(seat).ok()?;
    if !Menu::new(sizes, &line.betting, seat).is_complete {
        return None;
    }
    Spot::new(game, &line, seat).ok()
}

/// The most similar of all the seat's turns in the tree.
fn search(real: &Line, seat: Seat, game: &Game, sizes: &BetSizes) -> Option<Spot> {
    let mut best_distance = f64::MAX;
    let mut best_spot = None;
    TreeNode::root(game, sizes).walk(&mut |node| {
        if node.asked_seat() == Some(seat) {
            let distance = distance(seat, real, &node.line);
            if distance < best_distance {
                best_distance = distance;
                best_spot = node.spot();
            }
        }
        let player = node.line.betting.player(seat);
        !player.has_folded && !player.is_all_in()
    });
    best_spot
}

/// How unlike two turns of one seat are.
fn distance(seat: Seat, real_line: &Line, tree_line: &Line) -> f64 {
    let real = &real_line.betting;
    let tree = &tree_line.betting;
    let can_check = |betting: &Betting| betting.to_call(seat) == Chips::ZERO;
    let may_raise = |betting: &Betting| betting.min_raise(seat).is_some();

    let mut distance = 0.0;
    if can_check(real) != can_check(tree) {
        distance += CHECK_WEIGHT;
    }
    distance += PRICE_WEIGHT * amounts_apart(real.to_call(seat), tree.to_call(seat));
    if may_raise(real) != may_raise(tree) {
        distance += MAY_RAISE_WEIGHT;
    }
    distance += RAISE_COUNT_WEIGHT * real.raises.min(MAX_RAISES).abs_diff(tree.raises) as f64;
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
