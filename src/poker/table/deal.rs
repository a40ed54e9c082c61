//! A hand at a real table: every seat's cards, and the other seats playing them.

use crate::cards::Card;
use crate::poker::cards::cards_left;
use crate::poker::solver::Opponents;
use crate::poker::{
    Bet, BetSizes, Betting, Chips, DecisionPoint, Game, HoleCards, Line, Move, Seat, Spot, nearest,
};
use crate::random::Stream;

/// Cards that are all different.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Deal {
    /// Each seat's cards, in the order of play.
    holdings: Vec<HoleCards>,
    pub board: [Card; 5],
}

impl Deal {
    /// The deal in which the seats take two cards each and the board the rest, if that is what the cards make.
    pub fn of(cards: &[Card], game: &Game) -> Option<Self> {
        let (held, &board) = cards.split_last_chunk()?;
        let holdings = held
            .as_chunks()
            .0
            .iter()
            .map(|&[a, b]| HoleCards::new(a, b))
            .collect::<Option<Vec<_>>>()?;
        let different = cards
            .iter()
            .fold(0_u64, |bits, card| bits | card.bit())
            .count_ones() as usize;
        (held.len() == 2 * usize::from(game.players().get()) && different == cards.len())
            .then_some(Self { holdings, board })
    }

    /// The cards in the order that [`Self::of`] takes.
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        self.holdings
            .iter()
            .flat_map(|hand| hand.cards())
            .chain(self.board)
    }

    pub fn held_by(&self, seat: Seat) -> HoleCards {
        self.holdings[seat.index()]
    }

    /// Deals around a player's cards, so that each other seat holds a hand with which it would have played as it has.
    pub fn around(
        cards: HoleCards,
        spot: Spot,
        opponents: Opponents<'_>,
        stream: &mut Stream,
    ) -> Self {
        let (steps, mut gone) = (DecisionPoint::new(spot).earlier_turns(), cards.bits());
        let mut hold = |seat: Seat| {
            let own_steps = || steps.iter().filter(|(earlier, _)| earlier.seat() == seat);
            let likelihood = |hand: HoleCards| -> f64 {
                own_steps()
                    .filter_map(|&(earlier, choice)| {
                        opponents.likelihood(earlier, hand.class(), choice)
                    })
                    .product()
            };
            let hands: Vec<_> = HoleCards::all()
                .filter(|hand| hand.bits() & gone == 0)
                .map(|hand| (hand, likelihood(hand)))
                .collect();
            let hand = stream.pick(hands.iter().copied()).unwrap_or(hands[0].0);
            gone |= hand.bits();
            hand
        };
        let holdings = opponents
            .game()
            .seats()
            .map(|seat| {
                if seat == spot.seat() {
                    cards
                } else {
                    hold(seat)
                }
            })
            .collect();
        let mut left = cards_left(gone);
        stream.shuffle(&mut left);
        Self {
            holdings,
            board: std::array::from_fn(|place| left[place]),
        }
    }

    /// Has the other seats act, until it is the player's turn again or the betting is over.
    pub fn play_on(
        &self,
        mut line: Line,
        player: Seat,
        opponents: Opponents<'_>,
        stream: &mut Stream,
    ) -> Line {
        while let Some(seat) = line.betting.actor.filter(|&seat| seat != player) {
            let spot = nearest(&line, seat, opponents.game()).spot;
            let frequencies = opponents.frequencies(spot, self.held_by(seat).class());
            let choice = frequencies.and_then(|frequencies| stream.pick(frequencies));
            let bet = legal_bet(
                choice.unwrap_or_default(),
                &line.betting,
                seat,
                opponents.game(),
            );
            line = line.after(bet);
        }
        line
    }
}

/// The bet that a move stands for, or a call where the move makes no sense: a fold when a check is
/// free, or a raise when the seat may not raise.
pub fn legal_bet(choice: Move, betting: &Betting, seat: Seat, game: &Game) -> Bet {
    if choice == Move::Fold && betting.to_call(seat) == Chips::NONE {
        return Bet::Call;
    }
    BetSizes::for_tree(game)
        .bet_for(choice, betting, seat)
        .unwrap_or(Bet::Call)
}
