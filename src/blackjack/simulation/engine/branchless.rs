//! An ordinary round of basic strategy, played with no unpredictable branch.
//!
//! Each side is offered a fixed number of cards, and takes or leaves them by arithmetic. That is
//! why this file uses `&` and `|` on conditions, and 1 and 0 for yes and no. A round that does not
//! fit, such as a split, a surrender or a long hand, is left to `round`.

use super::payoffs::{BLACKJACK, Payoffs, score_with_blackjack};
use super::states::{ACE_BIT, DealerTable, STATES, state_of, total_of, two_card_state};
use crate::blackjack::rules::DealerDuty;
use crate::blackjack::{Action, Rules, Total, Value};

/// How many cards each side is offered after its first two.
const OFFERED: usize = 3;
/// The most cards that an ordinary round uses.
pub const MAX_CARDS: usize = 4 + 2 * OFFERED;

/// The totals on which a hand draws, as one bit for each state.
#[derive(Debug, Clone, Copy, Default)]
struct DrawingStates(u64);

/// What a hand did with the cards that it was offered.
struct Drawn {
    cards: usize,
    /// The state that it ended in, or `None` if it wants more cards than were offered.
    final_state: Option<usize>,
}

impl DrawingStates {
    fn from_fn(draws: impl Fn(Total) -> bool) -> Self {
        let mut bits = 0;
        for state in 0..STATES {
            if draws(total_of(state)) {
                bits |= 1 << state;
            }
        }
        Self(bits)
    }

    /// 1 if a hand in this state draws, and otherwise 0.
    #[inline(always)]
    const fn bit(self, state: usize) -> usize {
        (self.0 >> (state % STATES)) as usize & 1
    }

    /// Offers the first few of `cards` to a hand. `takes_first` is 1 if it takes the first, or 0.
    #[inline(always)]
    fn offer(self, state: usize, takes_first: usize, cards: &[Value]) -> Drawn {
        // The state after each card is worked out whether or not the card is taken, so that no
        // step waits for a decision.
        let mut states = [state; OFFERED + 1];
        let mut takes_next = takes_first;
        let mut taken = 0;
        for (index, &card) in cards[..OFFERED].iter().enumerate() {
            let ace_bit = ACE_BIT * usize::from(card == Value::ACE);
            states[index + 1] = (states[index] + usize::from(card.points())) | ace_bit;
            taken += takes_next;
            takes_next &= self.bit(states[index + 1]);
        }

        Drawn {
            cards: taken,
            final_state: (takes_next == 0).then_some(states[taken % states.len()]),
        }
    }
}

/// What the player does with the first two cards against an up-card.
#[derive(Debug, Clone, Copy, Default)]
struct Opening {
    state: u8,
    /// 1 if the hand hits or doubles, and otherwise 0.
    takes_first: u8,
    /// The number of bets on the hand, or 0 if it cannot be played here.
    bets: u8,
    is_blackjack: bool,
    /// Whether it needs the dealer's second card even if the dealer does not play on.
    needs_dealer_second: bool,
    /// The totals on which it draws again, after the first card that it takes.
    draws_again: DrawingStates,
}

impl Opening {
    /// `action` is the play for the two cards, and `later_action` gives that for a longer hand.
    fn new(
        total: Total,
        up: Value,
        action: Action,
        later_action: impl Fn(Total) -> Action,
        payoffs: &Payoffs,
    ) -> Self {
        let dealer_may_have_blackjack = up.blackjack_partner().is_some();
        let unsupported = Self::default();
        let stand = Self {
            state: state_of(total) as u8,
            bets: 1,
            ..Self::default()
        };

        if total.best() == 21 {
            return Self {
                is_blackjack: true,
                needs_dealer_second: dealer_may_have_blackjack
                    && payoffs.duty(BLACKJACK) != DealerDuty::Nothing,
                ..stand
            };
        }

        match action {
            Action::Stand => stand,
            Action::Hit => Self {
                takes_first: 1,
                draws_again: DrawingStates::from_fn(|total| later_action(total) == Action::Hit),
                ..stand
            },
            Action::Double if payoffs.returns_added_stakes && dealer_may_have_blackjack => {
                unsupported
            }
            Action::Double => Self {
                takes_first: 1,
                bets: 2,
                ..stand
            },
            Action::Split | Action::Surrender => unsupported,
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub struct BranchlessResult {
    /// What the round wins, in tenths of the bet.
    pub tenths: i32,
    pub cards_used: usize,
}

/// The tables that play ordinary rounds for one strategy under one set of rules.
#[derive(Debug, Clone)]
pub struct BranchlessRound {
    /// The openings, by the first card, the up-card and the second card.
    openings: Box<[[[Opening; 10]; 10]; 10]>,
    dealer: DealerTable,
    dealer_draws: DrawingStates,
    payoffs: Payoffs,
}

impl BranchlessRound {
    /// `first_action` gives the play for a first card, a second card and an up-card.
    /// `later_action` gives the play for a longer hand's total and an up-card.
    pub fn new(
        rules: &Rules,
        first_action: impl Fn(Value, Value, Value) -> Action,
        later_action: impl Fn(Total, Value) -> Action,
    ) -> Self {
        let payoffs = Payoffs::new(rules);
        let opening = |first: Value, up: Value, second: Value| {
            let total = Total::default().plus(first).plus(second);
            let action = first_action(first, second, up);
            Opening::new(total, up, action, |total| later_action(total, up), &payoffs)
        };
        let openings = Value::ALL
            .map(|first| Value::ALL.map(|up| Value::ALL.map(|second| opening(first, up, second))));

        Self {
            openings: Box::new(openings),
            dealer: DealerTable::new(rules.soft17),
            dealer_draws: DrawingStates::from_fn(|total| rules.soft17.dealer_draws(total)),
            payoffs,
        }
    }

    /// Plays a round from the next cards of the shoe, or returns `None` if it is not ordinary.
    #[inline(always)]
    pub fn play(&self, cards: &[Value; MAX_CARDS]) -> Option<BranchlessResult> {
        // The deal is the player's first card, the up-card, the player's second and any hole card.
        let peeks = self.payoffs.peeks;
        let up = cards[1];
        let dealt = 3 + usize::from(peeks);
        let opening = &self.openings[cards[0].index()][up.index()][cards[2].index()];
        let peek_found_blackjack = peeks & (self.dealer.score(two_card_state(up, cards[3])) == 21);

        // The player draws.
        let takes_first = usize::from(opening.takes_first) & usize::from(!peek_found_blackjack);
        let player = opening
            .draws_again
            .offer(opening.state.into(), takes_first, &cards[dealt..]);

        // The dealer draws, whether or not the result will be needed.
        let dealer_second = cards[if peeks { 3 } else { 3 + player.cards }];
        let dealer_start = two_card_state(up, dealer_second);
        let dealer = self.dealer_draws.offer(
            dealer_start,
            self.dealer_draws.bit(dealer_start),
            &cards[4 + player.cards..],
        );

        // The dealer's table scores the player's hand as well, since no Charlie rule applies here.
        let player_total = self.dealer.score(player.final_state?);
        let player_score = score_with_blackjack(player_total, opening.is_blackjack);
        let dealer_total = self.dealer.score(dealer.final_state?);
        let dealer_has_blackjack = self.dealer.score(dealer_start) == 21;
        let dealer_score = score_with_blackjack(dealer_total, dealer_has_blackjack);

        // Only the cards that the dealer would really have drawn are used up.
        let dealer_plays = self.payoffs.duty(player_score) == DealerDuty::PlayOut;
        let draws_second = !peeks & (dealer_plays | opening.needs_dealer_second);
        let dealer_hits = usize::from(dealer_plays) * dealer.cards;
        let cards_used = dealt + player.cards + usize::from(draws_second) + dealer_hits;

        // A blackjack found by the peek ends the round before a double.
        let max_bets = if peek_found_blackjack { 1 } else { i32::MAX };
        let bets = i32::from(opening.bets).min(max_bets);
        if bets == 0 {
            return None;
        }
        Some(BranchlessResult {
            tenths: bets * self.payoffs.tenths(player_score, dealer_score),
            cards_used,
        })
    }
}
