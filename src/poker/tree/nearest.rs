//! Reading any legal line as the spot in the tree that is most like it.

use super::TreeNode;
use super::menu::Menu;
use crate::poker::{Bet, Betting, Chips, Game, Line, Move, Seat, Spot, Turn};

/// The turn in the game's tree that is nearest to a seat's turn at the end of a line. It is always that seat's turn,
/// unless the tree gives the seat no turn at all.
pub fn nearest(line: &Line, seat: Seat, game: &Game) -> Turn {
    let followed = follow(line, seat, game).and_then(|spot| Turn::new(spot, game).ok());
    followed.unwrap_or_else(|| search(line, seat, game))
}

/// How far apart two amounts are by their ratio, from 0 to 1.
fn apart(a: Chips, b: Chips) -> f64 {
    let [a, b] = [a, b].map(|amount| amount.big_blinds() + 0.5);
    1.0 - a.min(b) / a.max(b)
}

/// The same players' same actions, each raise at the nearest size on the menu.
fn follow(line: &Line, seat: Seat, game: &Game) -> Option<Spot> {
    let (mut betting, mut moves) = (Betting::new(game), Vec::new());
    for &(seat, bet) in &line.bets {
        betting = betting.folded_to(seat)?;
        let misfit = |(choice, offered): (Move, Bet)| match (bet, offered) {
            (Bet::RaiseTo(size), Bet::RaiseTo(offered_size)) => {
                Some((apart(size, offered_size), choice, offered))
            }
            _ => (bet == offered).then_some((0.0, choice, offered)),
        };
        let offers = Menu::new(game, &betting, seat)
            .moves
            .into_iter()
            .filter_map(misfit);
        let (_, choice, offered) = offers.min_by(|a, b| a.0.total_cmp(&b.0))?;
        moves.push((seat, choice));
        betting = betting.after(offered);
    }
    Spot::new(seat, moves)
}

fn search(line: &Line, seat: Seat, game: &Game) -> Turn {
    let mut best = (f64::MAX, Spot::first(game.players()));
    TreeNode::root(game).each_spot(game, &mut |spot, betting| {
        if spot.seat() != seat {
            return;
        }
        let first_in = line
            .bets
            .first()
            .zip(spot.moves().next())
            .map_or(0.0, |(&(a, _), (b, _))| seats_apart(a, b));
        let distance = distance(seat, &line.betting, betting) + first_in;
        if distance < best.0 {
            best = (distance, spot);
        }
    });
    Turn::of(best.1, game)
}

fn seats_apart(a: Seat, b: Seat) -> f64 {
    a.index().abs_diff(b.index()) as f64 + f64::from(a.blind() != b.blind())
}

/// How unlike two turns of one seat are. What the player faces counts most, and who else is in counts least.
fn distance(seat: Seat, real: &Betting, other: &Betting) -> f64 {
    let bets_apart = |seat| {
        let (a, b) = (real.player(seat), other.player(seat));
        let is_invented = a.matched.is_none() && b.matched.is_some();
        apart(a.bet, b.bet) + f64::from(a.has_folded != b.has_folded) + 6.0 * f64::from(is_invented)
    };
    let (price, other_price) = (real.to_call(seat), other.to_call(seat));
    100.0 * f64::from((price == Chips::NONE) != (other_price == Chips::NONE))
        + 40.0 * apart(price, other_price)
        + 20.0 * f64::from(real.min_raise(seat).is_some() != other.min_raise(seat).is_some())
        + 12.0 * real.raises.min(4).abs_diff(other.raises) as f64
        + 8.0 * apart(real.pot(), other.pot())
        + 2.0
            * real
                .raiser
                .zip(other.raiser)
                .map_or(0.0, |(a, b)| seats_apart(a, b))
        + real.seats().map(bets_apart).sum::<f64>()
}
