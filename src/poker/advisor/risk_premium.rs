//! How much the prizes of a tournament make two players fear an all-in against each other.

use crate::poker::solver::PayoutModel;
use crate::poker::{Bet, Betting, Game, Seat};

/// Each player's risk premium, in points: how much more equity they need for that all-in than they would
/// if chips counted at face value. A bounty can make it negative.
pub fn risk_premiums(game: &Game, players: [Seat; 2]) -> [f64; 2] {
    let Some(in_chips) = game.without_icm() else {
        return [0.0; 2];
    };
    let all_in = all_in_between(game, players);
    let with_prizes = equities_needed(game, &all_in, players);
    let for_chips = equities_needed(&in_chips, &all_in, players);
    [0, 1].map(|player| 100.0 * (with_prizes[player] - for_chips[player]))
}

/// The end of a hand in which two players go all-in, and everyone else folds.
fn all_in_between(game: &Game, players: [Seat; 2]) -> Betting {
    let mut betting = Betting::new(game);
    while let Some(seat) = betting.actor {
        let bet = if !players.contains(&seat) {
            Bet::Fold
        } else if betting.min_raise(seat).is_some() {
            Bet::RaiseTo(betting.player(seat).all_in())
        } else {
            Bet::Call
        };
        betting = betting.after(bet);
    }
    betting
}

/// The equity with which each of the two players would break even.
fn equities_needed(game: &Game, all_in: &Betting, players: [Seat; 2]) -> [f64; 2] {
    let payout_model = PayoutModel::new(game);
    let gains_by_winner = players
        .map(|winner| payout_model.showdown_gains(all_in, |seat| u8::from(seat != winner), 0.0));

    [0, 1].map(|player| {
        let seat = players[player].index();
        let win = f64::from(gains_by_winner[player][seat]);
        let loss = f64::from(gains_by_winner[1 - player][seat]);
        if win > loss {
            (loss / (loss - win)).clamp(0.0, 1.0)
        } else {
            0.5
        }
    })
}
