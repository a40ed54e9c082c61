//! How a hand ends for a player who is still in it, and what it was worth to them.
//!
//! Gains are in big blinds. In a game with payouts they are changes in ICM equity, with any
//! bounties.

use std::collections::BTreeMap;

use super::Deal;
use crate::cards::Card;
use crate::poker::cards::{CardSet, deck_without};
use crate::poker::equity::head_to_head;
use crate::poker::game::{BySeat, MAX_SEATS};
use crate::poker::solver::PayoutModel;
use crate::poker::{Bet, Betting, Game, Seat};
use crate::random::{Purpose, Seed};

/// How many random boards value a pot of three or more hands. It was chosen by judgement: more
/// would be more precise, but the player waits for the result.
const SAMPLED_BOARDS: u32 = 20_000;

const BOARD_SIZE: usize = 5;

/// For each seat, how many hands beat its own at a showdown. The winners have 0.
type Ranks = BySeat<u8>;

const ALL_TIED: Ranks = [0; MAX_SEATS];

/// What the player's hand is worth against the others before the board is dealt.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ShowdownValue {
    /// The share of boards on which the hand is best, with ties shared.
    pub equity: f64,
    /// The average gain if the board is dealt out with no more betting.
    pub ev: f64,
}

/// How the pre-flop betting ended.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Ending {
    /// Everyone else has folded, for this gain.
    Uncontested(f64),
    /// At least two players see a flop with chips left to bet.
    Flop(ShowdownValue),
    /// The board has been dealt out to an all-in, for this gain.
    Showdown(ShowdownValue, f64),
}

impl Ending {
    /// The ending for `player`, who has not folded, once the betting is over.
    pub fn new(betting: &Betting, deal: &Deal, player: Seat, game: &Game) -> Self {
        let payout_model = PayoutModel::new(game);
        let gain = |ranks: Ranks, rake: f64| {
            let gains = payout_model.showdown_gains(betting, |seat| ranks[seat.index()], rake);
            f64::from(gains[player.index()])
        };
        if betting.live().count() == 1 {
            return Self::Uncontested(gain(ALL_TIED, 0.0));
        }

        let rake = game.house.rake_on(betting.contested_pot().big_blinds());
        let mut value = ShowdownValue {
            equity: 0.0,
            ev: 0.0,
        };
        for (ranks, chance) in showdown_chances(betting, deal) {
            let wins = |seat: Seat| ranks[seat.index()] == 0;
            if wins(player) {
                let winners = betting.live().filter(|&seat| wins(seat)).count();
                value.equity += chance / winners as f64;
            }
            value.ev += chance * gain(ranks, rake);
        }

        let with_chips_left = betting
            .live()
            .filter(|&seat| !betting.player(seat).is_all_in())
            .count();
        if with_chips_left > 1 {
            return Self::Flop(value);
        }
        let ranks = ranks_on(&deal.board, betting, deal);
        Self::Showdown(value, gain(ranks, rake))
    }

    /// How many cards of the board are face up.
    pub const fn board_cards(self) -> usize {
        match self {
            Self::Uncontested(_) => 0,
            Self::Flop(_) => 3,
            Self::Showdown(..) => BOARD_SIZE,
        }
    }
}

/// The equity at which a call is worth as much as a fold, if no one else comes in. It allows for
/// the rake, and for ICM and bounties where there are any.
pub fn break_even_equity(betting: &Betting, seat: Seat, game: &Game) -> f64 {
    let payout_model = PayoutModel::new(game);
    let gain = |bet: Bet, winner: Seat| {
        let mut end = betting.after(bet);
        while end.actor.is_some() {
            end = end.after(Bet::Fold);
        }
        let rake = game.house.rake_on(end.contested_pot().big_blinds());
        let rank = |other| if other == winner { 0 } else { 1 };
        f64::from(payout_model.showdown_gains(&end, rank, rake)[seat.index()])
    };

    // Where nobody has raised, the call is of the largest blind.
    let others = betting.live().filter(|&other| other != seat);
    let largest_blind = others.max_by_key(|&other| betting.player(other).bet);
    let opponent = betting.raiser.or(largest_blind).unwrap_or(seat);

    let call_and_lose = gain(Bet::Call, opponent);
    let fold = gain(Bet::Fold, opponent);
    let call_and_win = gain(Bet::Call, seat);
    (fold - call_and_lose) / (call_and_win - call_and_lose)
}

fn ranks_on(board: &[Card], betting: &Betting, deal: &Deal) -> Ranks {
    let board: CardSet = board.iter().copied().collect();
    let mut strengths = BySeat::default();
    for seat in betting.live() {
        strengths[seat.index()] = (board + deal.held_by(seat)).strength();
    }
    strengths.map(|own| strengths.iter().filter(|&&other| other > own).count() as u8)
}

/// The chance of each way that the live hands can rank. It is exact for two, and sampled for more.
fn showdown_chances(betting: &Betting, deal: &Deal) -> BTreeMap<Ranks, f64> {
    let live: Vec<Seat> = betting.live().collect();
    let [first, second] = live[..] else {
        return sampled_showdown_chances(betting, deal);
    };

    let ranks_with_loser = |loser: Seat| {
        let mut ranks = ALL_TIED;
        ranks[loser.index()] = 1;
        ranks
    };
    let [wins, ties, losses] = head_to_head([deal.held_by(first), deal.held_by(second)]);
    BTreeMap::from([
        (ranks_with_loser(second), wins),
        (ALL_TIED, ties),
        (ranks_with_loser(first), losses),
    ])
}

/// The seed is fixed, so that a hand is always given the same value.
fn sampled_showdown_chances(betting: &Betting, deal: &Deal) -> BTreeMap<Ranks, f64> {
    let held = betting
        .live()
        .fold(0, |mask, seat| mask | deal.held_by(seat).mask());
    let mut deck = deck_without(held);
    let mut stream = Seed(0).stream(Purpose::Equity, 0);

    let mut chances = BTreeMap::new();
    for _ in 0..SAMPLED_BOARDS {
        // A partial Fisher-Yates shuffle brings a random board to the front of the deck.
        for index in 0..BOARD_SIZE {
            let drawn = index + stream.below(deck.len() - index);
            deck.swap(index, drawn);
        }
        let ranks = ranks_on(&deck[..BOARD_SIZE], betting, deal);
        *chances.entry(ranks).or_default() += 1.0 / f64::from(SAMPLED_BOARDS);
    }
    chances
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::cards;
    use crate::poker::equity::{Board, equity};
    use crate::poker::tests::game;
    use crate::poker::{HouseRules, Line, Range};
    use crate::testing::assert_near;

    fn ending(line: &str, player: usize) -> Ending {
        let game = game("10,20,20", HouseRules::NO_RAKE);
        let deal = Deal::from_cards(&cards("Ah As Kd Kc 7h 7d Ks 8c 3d 2h 9s"), &game).unwrap();
        Ending::new(
            &Line::read(line, &game).unwrap().betting,
            &deal,
            Seat::at_index(player, game.players()),
            &game,
        )
    }

    #[test]
    fn a_bubble_asks_more_of_a_call_than_the_pot_does() {
        let needed = |payouts: &str| {
            let game = game(
                "10,10,10",
                HouseRules {
                    payouts: payouts.parse().ok(),
                    ..HouseRules::NO_RAKE
                },
            );
            break_even_equity(
                &Line::read("btn:f sb:a", &game).unwrap().betting,
                Seat::big_blind(game.players()),
                &game,
            )
        };
        assert_near(needed("100"), 0.45, 1e-5);
        // Two equal prizes: a call wins one or nothing, and a fold leaves 9 chips against 10
        // and 11.
        assert_near(
            needed("50,50"),
            0.3 + (9.0 / 20.0) / 3.0 + (11.0 / 30.0) * (9.0 / 19.0),
            1e-5,
        );
    }

    #[test]
    fn a_bounty_lowers_the_equity_that_a_call_needs() {
        let house = HouseRules {
            payouts: "20".parse().ok(),
            bounties: "0,10,0".parse().ok(),
            ..HouseRules::NO_RAKE
        };
        let game = game("20,5,15", house);
        let betting = Line::read("btn:f sb:a", &game).unwrap().betting;
        // A chip is worth 1. A fold leaves 14 and a loss 10. A win pays 10, and leaves half of the
        // chips and so half of the other 30.
        let needed = break_even_equity(&betting, Seat::big_blind(game.players()), &game);
        assert_near(needed, (14.0 - 10.0) / (25.0 - 10.0), 1e-5);
    }

    #[test]
    fn a_hand_ends_with_what_it_won_and_what_it_was_worth() {
        assert_eq!(ending("btn:r2 sb:f bb:f", 0), Ending::Uncontested(1.5));
        let Ending::Showdown(aces, gain) = ending("btn:a sb:c bb:f", 0) else {
            panic!()
        };
        assert_near(aces.equity, 0.8126, 1e-4);
        assert_near(aces.ev, 21.0 * aces.equity - 10.0, 1e-5);
        assert_eq!(gain, -10.0);

        let values = [0, 1, 2].map(|player| match ending("btn:r2 sb:c bb:c", player) {
            Ending::Flop(value) => value,
            other => panic!("{other:?}"),
        });
        assert_near(values.iter().map(|value| value.ev).sum(), 0.0, 1e-5);
        let hands = ["AhAs", "KdKc", "7h7d"].map(|hand| Range::read(hand).unwrap().0);
        assert_near(
            values[0].equity,
            equity(&hands, &Board::default(), 100_000, Seed(1))
                .unwrap()
                .shares[0],
            0.012,
        );
    }
}
