//! The cards of one hand, and how the opponents play theirs.

use crate::cards::Card;
use crate::poker::cards::deck_without;
use crate::poker::solver::Opponents;
use crate::poker::{
    Bet, BetSizes, Betting, DecisionPoint, Game, HoleCards, Line, Move, Seat, Spot,
};
use crate::random::Stream;

const BOARD_SIZE: usize = 5;

/// Every seat's hole cards and the board. No card appears twice.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Deal {
    /// Each seat's cards, in the order of play.
    hole_cards: Vec<HoleCards>,
    pub board: [Card; BOARD_SIZE],
}

impl Deal {
    /// Gives two cards to each seat in the order of play, and the last five to the board. Returns
    /// `None` if the number of cards is wrong, or if one is repeated.
    pub fn from_cards(cards: &[Card], game: &Game) -> Option<Self> {
        let (held, &board) = cards.split_last_chunk()?;
        let mask = cards.iter().fold(0_u64, |mask, card| mask | card.bit());
        let are_distinct = mask.count_ones() as usize == cards.len();
        if !are_distinct || held.len() != 2 * usize::from(game.players().get()) {
            return None;
        }

        let (pairs, _) = held.as_chunks();
        let hole_cards = pairs
            .iter()
            .map(|&[first, second]| HoleCards::new(first, second))
            .collect::<Option<_>>()?;
        Some(Self { hole_cards, board })
    }

    /// Deals every seat and the board from a shuffled deck.
    pub fn random(game: &Game, stream: &mut Stream) -> Option<Self> {
        let mut deck = deck_without(0);
        stream.shuffle(&mut deck);
        deck.truncate(2 * usize::from(game.players().get()) + BOARD_SIZE);
        Self::from_cards(&deck, game)
    }

    /// The cards in the order that [`Self::from_cards`] takes.
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        self.hole_cards
            .iter()
            .flat_map(|hand| hand.cards())
            .chain(self.board)
    }

    pub fn held_by(&self, seat: Seat) -> HoleCards {
        self.hole_cards[seat.index()]
    }

    /// Deals the rest of a hand in which the player holds `cards` in `spot`. Each other seat gets a
    /// hand with which it would have played as it has.
    pub fn sample_around(
        cards: HoleCards,
        spot: Spot,
        opponents: Opponents<'_>,
        stream: &mut Stream,
    ) -> Self {
        let earlier_turns = DecisionPoint::new(spot).earlier_turns();
        let mut dealt = cards.mask();
        let mut hole_cards = Vec::new();
        for seat in opponents.game().seats() {
            let hand = if seat == spot.seat() {
                cards
            } else {
                draw_likely_hand(seat, &earlier_turns, dealt, opponents, stream)
            };
            dealt |= hand.mask();
            hole_cards.push(hand);
        }

        let mut deck = deck_without(dealt);
        stream.shuffle(&mut deck);
        Self {
            hole_cards,
            board: std::array::from_fn(|index| deck[index]),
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
        let game = opponents.game();
        while let Some(seat) = line.betting.actor
            && seat != player
        {
            let choice = opponents
                .frequencies(&line, seat, self.held_by(seat).class())
                .and_then(|frequencies| stream.pick(frequencies))
                .unwrap_or(Move::Fold);
            let bet = legal_bet(choice, &line.betting, seat, game);
            line = line.after(bet);
        }
        line
    }
}

/// Draws a hand for an opponent from the cards outside the mask `dealt`. Each hand is weighted by
/// how likely it is to have made the seat's moves in `earlier_turns`.
fn draw_likely_hand(
    seat: Seat,
    earlier_turns: &[(Spot, Move)],
    dealt: u64,
    opponents: Opponents<'_>,
    stream: &mut Stream,
) -> HoleCards {
    let by_turn: Vec<_> = earlier_turns
        .iter()
        .filter(|(spot, _)| spot.seat() == seat)
        .filter_map(|&(spot, choice)| opponents.likelihoods(spot, choice))
        .collect();
    let likelihood = |hand: HoleCards| -> f64 {
        let likelihoods = by_turn.iter().map(|likelihood| likelihood(hand.class()));
        likelihoods.product()
    };
    let weighted_hands: Vec<(HoleCards, f64)> = HoleCards::all()
        .filter(|hand| hand.mask() & dealt == 0)
        .map(|hand| (hand, likelihood(hand)))
        .collect();

    // If no hand would have played that way, any will do.
    let (fallback, _) = weighted_hands[0];
    stream
        .pick(weighted_hands.iter().copied())
        .unwrap_or(fallback)
}

/// The bet that a move stands for, or a call where the move makes no sense: a fold when a check is
/// free, or a raise when the seat may not raise.
pub fn legal_bet(choice: Move, betting: &Betting, seat: Seat, game: &Game) -> Bet {
    if choice == Move::Fold && betting.can_check(seat) {
        return Bet::Call;
    }
    BetSizes::for_tree(game)
        .bet_for(choice, betting, seat)
        .unwrap_or(Bet::Call)
}
