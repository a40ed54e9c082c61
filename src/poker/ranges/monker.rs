//! MonkerSolver's exports: a `.rng` file for each action, named by the codes of the actions so far.

use super::{Range, RangeError};
use crate::poker::{Bet, Betting, Chips, Game, Seat};

pub const FILE_ENDING: &str = ".rng";

/// A code from here up is a raise by a percentage of the pot: 40075 is 75%.
const PERCENT_OF_POT: u32 = 40_000;

/// Each seat's bet in a name such as `0.40100.1`, with whether it is all-in. The name does not say how many
/// play, so the game must.
pub fn read_line(name: &str, game: &Game) -> Result<Vec<(Seat, Bet, bool)>, String> {
    let mut betting = Betting::new(game);
    let mut bets = Vec::new();
    for code in name.split('.') {
        let does_not_fit = || {
            let table = game.describe_table();
            format!("its actions do not fit {table}: choose the game that it was solved for")
        };
        let code = code
            .parse()
            .map_err(|_| "its name is not the codes of actions, as in 0.40100.1.rng")?;
        let seat = betting.actor.ok_or_else(does_not_fit)?;
        let bet = bet_for(code, &betting, seat).ok_or_else(does_not_fit)?;

        betting = betting.after(bet);
        bets.push((seat, bet, betting.player(seat).is_all_in()));
    }
    Ok(bets)
}

fn bet_for(code: u32, betting: &Betting, seat: Seat) -> Option<Bet> {
    let all_in = betting.player(seat).all_in();
    let by_share_of_pot = |share: f64| {
        let raise = share * betting.pot_after_call(seat).big_blinds();
        Chips::from_big_blinds((betting.to_match.big_blinds() + raise).min(all_in.big_blinds()))
    };

    let size = match code {
        0 => return Some(Bet::Fold),
        1 => return Some(Bet::Call),
        2 => by_share_of_pot(1.0),
        3 if betting.min_raise(seat).is_none() => return Some(Bet::Call),
        3 => all_in,
        PERCENT_OF_POT.. => by_share_of_pot(f64::from(code - PERCENT_OF_POT) / 100.0),
        // The other codes are the smallest raise, and sizes that the name does not give.
        _ => Chips::ZERO,
    };
    Some(Bet::RaiseTo(size.max(betting.min_raise(seat)?)))
}

/// Reads a file in which each hand's line is followed by one with its weight and its EV, as in `0.75;900`.
pub fn read_range(text: &str) -> Result<Range, RangeError> {
    let lines: Vec<&str> = text.split_whitespace().collect();
    let mut terms = Vec::new();
    for pair in lines.chunks(2) {
        let figures = pair.get(1).copied().unwrap_or_default();
        let (weight, _ev) = figures.split_once(';').unwrap_or((figures, ""));
        // A tiny weight is written with an exponent, which a range's notation does not have.
        let weight = weight
            .parse()
            .map_or(weight.to_owned(), |number: f64| format!("{number:.6}"));
        terms.push(format!("{}:{weight}", pair[0]));
    }
    let (range, _notes) = Range::read(&terms.join(","))?;
    Ok(range)
}
