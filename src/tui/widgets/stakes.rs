//! What a tournament hand is played for: its bounties, or else its prizes.

use std::cmp::Reverse;

use crate::poker::{Game, Seat, Spot};
use crate::sorting::SharedSort;
use crate::text::{joined, short_decimal};

/// Describes the stakes in a spot, or returns `None` in a game without prizes. Bounties that do not fit in
/// `width` columns are left out whole.
pub fn describe(spot: Spot, width: usize) -> Option<String> {
    describe_bounties(spot, width).or_else(|| describe_prizes(&spot.game()))
}

fn describe_prizes(game: &Game) -> Option<String> {
    let payouts = game.house.payouts?;
    if game.house.field.is_some() {
        let paid = payouts.places().min(game.players_left());
        let first_prize = payouts.prize(0);
        return Some(format!(
            "{} left · {paid} paid · {first_prize} for first",
            game.players_left()
        ));
    }

    let second_prize = payouts.prize(1);
    if second_prize == 0.0 {
        Some(format!("The winner takes all: {payouts}"))
    } else {
        Some(format!("Prizes {payouts}"))
    }
}

/// The bounties of the opponents whom the player covers, starting with whoever has put in most.
fn describe_bounties(spot: Spot, width: usize) -> Option<String> {
    let bounties = spot.game().house.bounties?;
    let betting = spot.line().betting;
    let own_chips = betting.player(spot.seat()).all_in();

    let mut covered: Vec<Seat> = betting
        .live()
        .filter(|&seat| seat != spot.seat() && betting.player(seat).all_in() <= own_chips)
        .collect();
    if covered.is_empty() {
        return Some("You cover nobody, so you win no bounty.".into());
    }
    covered.order_by_key(|&seat| Reverse(betting.player(seat).bet));

    let amount = |seat: Seat| {
        format!(
            "{seat} {}",
            short_decimal(bounties.on(seat, seat.players()))
        )
    };
    let mut amounts: Vec<String> = covered.into_iter().map(amount).collect();
    let mut text = format!("Bounties: {}", joined(&amounts, ", "));
    while text.chars().count() > width && !amounts.is_empty() {
        amounts.pop();
        text = format!("Bounties: {} …", joined(&amounts, ", "));
    }
    Some(text)
}
