//! How a hand ends for a player who is still in it, and what it was worth to them.

use std::collections::BTreeMap;

use crate::cards::Card;
use crate::poker::cards::{Holding, cards_left};
use crate::poker::equity::head_to_head;
use crate::poker::game::BySeat;
use crate::poker::solver::PayoutModel;
use crate::poker::{Bet, Betting, Deal, Game, Seat};
use crate::random::{Purpose, Seed};

/// How many boards three or more hands are valued over.
const BOARDS: u32 = 20_000;

/// What hands are worth before the board is dealt.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Prospect {
    /// The share of boards on which the hand is best, with ties shared.
    pub equity: f64,
    /// The average gain in big blinds, if the cards are dealt out with no more betting.
    pub worth: f64,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Ending {
    /// Everyone else has folded, for this gain.
    Uncontested(f64),
    Flop(Prospect),
    /// The board has been dealt out to an all-in, for this gain.
    Showdown(Prospect, f64),
}

impl Ending {
    pub fn new(betting: &Betting, deal: &Deal, player: Seat, game: &Game) -> Self {
        let banker = PayoutModel::new(game);
        let gain = |ranks: BySeat<u8>, rake| {
            f64::from(
                banker.gains(betting.stacks_after(|seat| ranks[seat.index()], rake))
                    [player.index()],
            )
        };
        if betting.live().count() == 1 {
            return Self::Uncontested(gain([0; _], 0.0));
        }
        let (rake, mut prospect) = (
            game.house.rake_on(betting.contested_pot().big_blinds()),
            Prospect {
                equity: 0.0,
                worth: 0.0,
            },
        );
        for (ranks, chance) in finishes(betting, deal) {
            let winners = betting
                .live()
                .filter(|seat| ranks[seat.index()] == 0)
                .count();
            prospect.equity += chance * f64::from(ranks[player.index()] == 0) / winners as f64;
            prospect.worth += chance * gain(ranks, rake);
        }
        if betting
            .live()
            .filter(|&seat| !betting.player(seat).is_all_in())
            .count()
            > 1
        {
            Self::Flop(prospect)
        } else {
            Self::Showdown(prospect, gain(ranks_on(&deal.board, betting, deal), rake))
        }
    }

    /// How many cards of the board are turned.
    pub const fn board_cards(self) -> usize {
        match self {
            Self::Uncontested(_) => 0,
            Self::Flop(_) => 3,
            Self::Showdown(..) => 5,
        }
    }
}

/// The share of showdowns that a seat must win for a call to be worth a fold, if no one else comes in.
pub fn break_even(betting: &Betting, seat: Seat, game: &Game) -> f64 {
    let (banker, raiser) = (PayoutModel::new(game), betting.raiser.unwrap_or(seat));
    let gain = |bet: Bet, winner: Seat| {
        let folded = |betting: &Betting| betting.actor.map(|_| betting.after(Bet::Fold));
        let end = std::iter::successors(Some(betting.after(bet)), folded)
            .last()
            .unwrap_or(*betting);
        let rake = game.house.rake_on(end.contested_pot().big_blinds());
        f64::from(
            banker.gains(end.stacks_after(|other| u8::from(other != winner), rake))[seat.index()],
        )
    };
    let loss = gain(Bet::Call, raiser);
    (gain(Bet::Fold, raiser) - loss) / (gain(Bet::Call, seat) - loss)
}

/// How many hands beat each seat's on a board.
fn ranks_on(board: &[Card], betting: &Betting, deal: &Deal) -> BySeat<u8> {
    let (board, mut strengths) = (
        board.iter().copied().collect::<Holding>(),
        BySeat::default(),
    );
    betting
        .live()
        .for_each(|seat| strengths[seat.index()] = (board + deal.held_by(seat)).strength());
    strengths.map(|own| strengths.iter().filter(|&&other| other > own).count() as u8)
}

/// Each way that the hands can place, with its chance: exactly for two, and from a sample for more.
fn finishes(betting: &Betting, deal: &Deal) -> BTreeMap<BySeat<u8>, f64> {
    if let [first, second] = betting.live().collect::<Vec<_>>()[..] {
        let behind = |loser: Seat| std::array::from_fn(|turn| u8::from(turn == loser.index()));
        let [wins, ties, losses] = head_to_head([first, second].map(|seat| deal.held_by(seat)));
        return [
            (behind(second), wins),
            ([0; _], ties),
            (behind(first), losses),
        ]
        .into();
    }
    let mut left = cards_left(
        betting
            .live()
            .fold(0, |bits, seat| bits | deal.held_by(seat).bits()),
    );
    let (mut stream, mut finishes) = (Seed(0).stream(Purpose::Equity, 0), BTreeMap::new());
    for _ in 0..BOARDS {
        for place in 0..5 {
            let drawn = place + stream.below(left.len() - place);
            left.swap(place, drawn);
        }
        *finishes
            .entry(ranks_on(&left[..5], betting, deal))
            .or_default() += 1.0 / f64::from(BOARDS);
    }
    finishes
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
        let deal = Deal::of(&cards("Ah As Kd Kc 7h 7d Ks 8c 3d 2h 9s"), &game).unwrap();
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
            break_even(
                &Line::read("btn:f sb:a", &game).unwrap().betting,
                Seat::big_blind(game.players()),
                &game,
            )
        };
        assert_near(needed("100"), 0.45, 1e-5);
        // Two equal prizes: a call wins one or nothing, and a fold leaves 9 chips against 10 and 11.
        assert_near(
            needed("50,50"),
            0.3 + (9.0 / 20.0) / 3.0 + (11.0 / 30.0) * (9.0 / 19.0),
            1e-5,
        );
    }

    #[test]
    fn a_hand_ends_with_what_it_won_and_what_it_was_worth() {
        assert_eq!(ending("btn:r2 sb:f bb:f", 0), Ending::Uncontested(1.5));
        let Ending::Showdown(aces, gain) = ending("btn:a sb:c bb:f", 0) else {
            panic!()
        };
        assert_near(aces.equity, 0.8126, 1e-4);
        assert_near(aces.worth, 21.0 * aces.equity - 10.0, 1e-5);
        assert_eq!(gain, -10.0);

        let prospects = [0, 1, 2].map(|player| match ending("btn:r2 sb:c bb:c", player) {
            Ending::Flop(prospect) => prospect,
            other => panic!("{other:?}"),
        });
        assert_near(
            prospects.iter().map(|prospect| prospect.worth).sum(),
            0.0,
            1e-5,
        );
        let hands = ["AhAs", "KdKc", "7h7d"].map(|hand| Range::read(hand).unwrap().0);
        assert_near(
            prospects[0].equity,
            equity(&hands, &Board::default(), 100_000, Seed(1))
                .unwrap()
                .shares[0],
            0.012,
        );
    }
}
