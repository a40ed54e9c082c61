//! Rounding a real spot, so that many hands can share one rough solve.
//!
//! The steps were chosen by judgement. They are fine for the amounts that set a price, and coarse for
//! the stacks that only limit the later betting.

use crate::poker::{
    Antes, Bet, Betting, Chips, Game, HouseRules, Limps, Line, Posts, Seat, Spot, Stack, Stacks,
};
use crate::sorting::SharedSort;

/// The sizes of raises and of all-in stacks, in big blinds.
const SIZES: [f64; 26] = [
    0.5, 1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 7.5, 9.0, 11.0, 13.5, 17.0, 21.0, 26.0, 32.0,
    40.0, 50.0, 65.0, 80.0, 100.0, 130.0, 170.0, 250.0, 500.0,
];

/// The stacks of players who have chips behind, in big blinds.
const DEPTHS: [f64; 15] = [
    1.0, 2.0, 3.0, 4.5, 6.5, 9.0, 12.0, 16.0, 22.0, 32.0, 50.0, 100.0, 160.0, 250.0, MAX_DEPTH,
];
const MAX_DEPTH: f64 = 500.0;

/// In a rough solve, a stack counts for no more than this many big blinds, or this many times the largest
/// bet if that is more.
const MAX_ROUGH_STACK: f64 = 100.0;
const MAX_ROUGH_STACK_IN_BETS: f64 = 20.0;

/// A player who has to put in this share of their stack to stay has it rounded as a size.
const COMMITTED_SHARE: f64 = 0.4;

const DEAD_MONEY_STEP: f64 = 0.25;

/// A stack is deep if it is at least this many big blinds, and this many times the bet to match.
const MIN_DEEP_STACK: f64 = 25.0;
const MIN_DEEP_STACK_IN_BETS: f64 = 10.0;

/// A spot and a bet there, with rounded amounts. They are left as they are where every stack matters, as
/// under ICM, or where rounding would change who can do what.
pub fn rounded(spot: Spot, bet: Bet) -> (Spot, Bet) {
    let spot = with_limps_for(spot, bet);
    if spot.game().house.payouts.is_some() {
        return (spot, bet);
    }
    let max_stack = MAX_ROUGH_STACK.max(MAX_ROUGH_STACK_IN_BETS * largest_bet(spot, bet));
    let max_stack = Chips::from_big_blinds(max_stack.min(MAX_DEPTH));
    round_amounts(spot, bet, max_stack, |size| nearest(&SIZES, size)).unwrap_or((spot, bet))
}

/// The spot with its real bets, and rounded stacks. Returns `None` unless everyone in the hand is so deep
/// that their exact stack hardly matters.
pub fn with_deep_stacks_rounded(spot: Spot, bet: Bet) -> Option<(Spot, Bet)> {
    let betting = spot.line().betting;
    let min_stack = MIN_DEEP_STACK.max(MIN_DEEP_STACK_IN_BETS * largest_bet(spot, bet));
    let is_deep = |seat| betting.player(seat).all_in().big_blinds() >= min_stack;
    if spot.game().house.payouts.is_some() || !betting.live().all(is_deep) {
        return None;
    }
    let to_tenths = |size: Chips| Chips::from_big_blinds((10.0 * size.big_blinds()).round() / 10.0);
    round_amounts(spot, bet, Chips::from_big_blinds(MAX_DEPTH), to_tenths)
}

/// The bet to match once `bet` is made, in big blinds.
fn largest_bet(spot: Spot, bet: Bet) -> f64 {
    let to_match = spot.line().betting.to_match;
    bet.raise_size().unwrap_or(to_match).big_blinds()
}

/// The same spot in a game where anyone may limp if that is needed for `bet` or follows a limp, and
/// otherwise only the small blind may.
pub fn with_limps_for(spot: Spot, bet: Bet) -> Spot {
    let line = spot.line();
    let is_limp = bet == Bet::Call && !spot.seat().is_blind();
    let needs_limps = line.betting.raises == 0 && (is_limp || line.has_limp());

    let mut game = spot.game();
    game.house.limps = if needs_limps {
        Limps::Anyone
    } else {
        Limps::SmallBlind
    };
    Spot::new(&game, &line, spot.seat()).unwrap_or(spot)
}

fn round_amounts(
    spot: Spot,
    bet: Bet,
    max_stack: Chips,
    round_size: fn(Chips) -> Chips,
) -> Option<(Spot, Bet)> {
    let game = rounded_game(spot, max_stack)?;
    let same_seat = |seat: Seat| {
        game.seats()
            .find(|other| other.players_behind() == seat.players_behind())
    };

    let real = spot.line().betting;
    let mut line = Line::new(&game);
    for (real_seat, real_bet) in spot.bets() {
        line = line.folded_to(same_seat(real_seat)?).ok()?;
        let rounded_bet = round_bet(
            real_bet,
            real.player(real_seat).all_in(),
            &line.betting,
            round_size,
        )?;
        line = line.after(rounded_bet);
    }

    let real_seat = spot.seat();
    let seat = same_seat(real_seat)?;
    let line = line.folded_to(seat).ok()?;
    let has_same_choices = line.betting.can_check(seat) == real.can_check(real_seat)
        && line.betting.min_raise(seat).is_some() == real.min_raise(real_seat).is_some();
    if !has_same_choices {
        return None;
    }

    let bet = round_bet(
        bet,
        real.player(real_seat).all_in(),
        &line.betting,
        round_size,
    )?;
    Some((Spot::new(&game, &line, seat).ok()?, bet))
}

/// Rounds the bet of the player to act, whose real stack is `real_all_in`. An all-in stays one.
fn round_bet(
    bet: Bet,
    real_all_in: Chips,
    betting: &Betting,
    round_size: fn(Chips) -> Chips,
) -> Option<Bet> {
    let Bet::RaiseTo(size) = bet else {
        return Some(bet);
    };
    let seat = betting.actor?;
    let min_raise = betting.min_raise(seat)?;
    let all_in = betting.player(seat).all_in();
    if size == real_all_in {
        return Some(Bet::RaiseTo(all_in));
    }
    Some(Bet::RaiseTo(round_size(size).clamp(min_raise, all_in)))
}

/// The game with rounded stacks, with the antes as dead money, and without the seats that folded before
/// anyone came in.
fn rounded_game(spot: Spot, max_stack: Chips) -> Option<Game> {
    let game = spot.game();
    let betting = spot.line().betting;
    let seats: Vec<Seat> = game.seats().skip(seats_to_drop(spot)).collect();

    let has_own_stack = |seat: Seat| {
        let player = betting.player(seat);
        seat == spot.seat() || player.matched.is_some() || player.is_all_in()
    };
    let others: Vec<Seat> = seats
        .iter()
        .copied()
        .filter(|&seat| !has_own_stack(seat))
        .collect();
    let common_stack = typical_stack(&others, &betting);

    let mut stacks = Vec::new();
    for &seat in &seats {
        let stack = if seat == spot.seat() {
            betting.effective_stack(seat)
        } else if has_own_stack(seat) {
            betting.player(seat).all_in()
        } else {
            common_stack
        };
        let is_committed = betting.to_match.big_blinds() >= COMMITTED_SHARE * stack.big_blinds();
        let steps: &[f64] = if is_committed { &SIZES } else { &DEPTHS };
        stacks.push(Stack::clamped(
            nearest(steps, stack.min(max_stack)).big_blinds(),
        ));
    }

    let antes: Chips = game.seats().map(|seat| betting.player(seat).ante).sum();
    let dead_money = (antes + betting.dead_money).big_blinds();
    let posts = Posts {
        dead_money: Chips::from_big_blinds(
            DEAD_MONEY_STEP * (dead_money / DEAD_MONEY_STEP).round(),
        ),
        ..game.posts()
    };
    Some(Game {
        stacks: Stacks::new(&stacks).ok()?,
        house: HouseRules {
            antes: Antes::None,
            real_posts: Some(posts),
            ..game.house
        },
    })
}

/// How many of the first seats have folded without having posted anything. At least three seats are kept,
/// since with two the blinds change places after the flop.
fn seats_to_drop(spot: Spot) -> usize {
    const MIN_SEATS: u8 = 3;

    let betting = spot.line().betting;
    let has_left_no_trace = |seat: &Seat| {
        let player = betting.player(*seat);
        player.has_folded && player.bet == Chips::ZERO
    };
    let folded = betting.seats().take_while(has_left_no_trace).count();
    let spare_seats = spot.seat().players().get().saturating_sub(MIN_SEATS);
    folded.min(spare_seats.into())
}

/// The median stack of those among the seats who are still to act, or else of them all.
fn typical_stack(seats: &[Seat], betting: &Betting) -> Chips {
    let mut players: Vec<_> = seats.iter().map(|&seat| betting.player(seat)).collect();
    if players.iter().any(|player| !player.has_folded) {
        players.retain(|player| !player.has_folded);
    }
    players.order_by_key(|player| player.all_in());
    players
        .get(players.len() / 2)
        .map_or(Chips::ZERO, |player| player.all_in())
}

/// The step that is nearest to an amount by their ratio.
fn nearest(steps: &[f64], amount: Chips) -> Chips {
    let amount = amount.big_blinds();
    let ratio = |step: &&f64| (**step / amount).max(amount / **step);
    let step = steps.iter().min_by(|a, b| ratio(a).total_cmp(&ratio(b)));
    Chips::from_big_blinds(step.copied().unwrap_or(amount))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::poker::Players;
    use crate::poker::tests::six_max;

    fn deep_spot(line: &str) -> Spot {
        let game = Game {
            stacks: Stacks::equal(Players::clamped(6), Stack::clamped(250.0)),
            ..six_max()
        };
        let mut bets = Line::new(&game);
        let sizes = line.split(' ').map(|size| size.parse().unwrap());
        for size in sizes {
            bets = bets.after(Bet::RaiseTo(Chips::from_big_blinds(size)));
        }
        Spot::new(&game, &bets, bets.betting.actor.unwrap()).unwrap()
    }

    fn stack_in(spot: Spot) -> f64 {
        let betting = spot.line().betting;
        betting.effective_stack(spot.seat()).big_blinds()
    }

    #[test]
    fn deep_stacks_stay_deep_where_it_matters() {
        let facing_open = deep_spot("2.5");
        let facing_four_bet = deep_spot("2.5 9 24");
        assert_eq!(stack_in(rounded(facing_open, Bet::Call).0), 100.0);
        assert_eq!(stack_in(rounded(facing_four_bet, Bet::Call).0), 250.0);
        for spot in [facing_open, facing_four_bet] {
            let (careful, _) = with_deep_stacks_rounded(spot, Bet::Call).unwrap();
            assert_eq!(stack_in(careful), 250.0);
        }
    }
}
