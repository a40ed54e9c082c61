//! The usual round of basic strategy, played with no branch that the processor must guess.
//!
//! Each side is offered a fixed number of cards, and takes or leaves them by arithmetic. A round that is not usual,
//! such as a split, a surrender or a long hand, is left to `round`.

use super::dealer::{Dealer, STATES, slot, total_at};
use super::payoffs::{BLACKJACK, Payoffs};
use crate::blackjack::rules::DealerDuty;
use crate::blackjack::{Action, Rules, Total, Value};

const OFFERED: usize = 3;
/// The most cards that a usual round takes.
pub const CARDS: usize = 4 + 2 * OFFERED;

/// The totals that take another card, as one bit for each [`slot`].
#[derive(Debug, Clone, Copy, Default)]
struct Draws(u64);

impl Draws {
    fn on(draws: impl Fn(Total) -> bool) -> Self {
        Self(
            (0..STATES)
                .map(|state| u64::from(draws(total_at(state))) << state)
                .sum(),
        )
    }

    #[inline(always)]
    const fn at(self, state: usize) -> usize {
        (self.0 >> (state % STATES)) as usize & 1
    }

    /// How many of `cards` a hand takes, given 1 if it takes the first; and its state then, if it wants no more.
    #[inline(always)]
    fn offer(self, state: usize, takes_first: usize, cards: &[Value]) -> (usize, Option<usize>) {
        // The totals are summed whether or not the cards are taken, so that no step waits for a decision.
        let (mut states, mut takes, mut taken) = ([state; OFFERED + 1], takes_first, 0);
        for (place, card) in cards[..OFFERED].iter().enumerate() {
            states[place + 1] = (states[place] + usize::from(card.points()))
                | (32 * usize::from(*card == Value::ACE));
            taken += takes;
            takes &= self.at(states[place + 1]);
        }
        (taken, (takes == 0).then_some(states[taken % states.len()]))
    }
}

/// What the player does with two cards.
#[derive(Debug, Clone, Copy, Default)]
struct Opening {
    state: u8,
    takes_first: u8,
    /// The bets that ride on it, or 0 for a hand that is not usual.
    bets: u8,
    is_blackjack: bool,
    /// Whether it needs the dealer's second card even if the dealer does not play on.
    awaits_second: bool,
    /// The totals on which it draws again, after the first card that it takes.
    draws: Draws,
}

#[derive(Debug, Clone)]
pub struct Shortcut {
    /// The openings, by the first card, the up-card and the second card.
    openings: Box<[[[Opening; 10]; 10]; 10]>,
    dealer: Dealer,
    dealer_draws: Draws,
    payoffs: Payoffs,
}

impl Shortcut {
    /// Builds the tables from `opening`, the play for two cards against an up-card, and `later`, that for a longer
    /// hand.
    pub fn new(
        rules: &Rules,
        opening: impl Fn(Value, Value, Value) -> Action,
        later: impl Fn(Total, Value) -> Action,
    ) -> Self {
        let payoffs = Payoffs::new(rules);
        let entry = |first: Value, up: Value, second: Value| {
            let total = Total::default().plus(first).plus(second);
            let stand = Opening {
                state: slot(total) as u8,
                bets: 1,
                ..Opening::default()
            };
            match opening(first, second, up) {
                _ if total.best() == 21 => Opening {
                    is_blackjack: true,
                    awaits_second: up.blackjack_partner().is_some()
                        && payoffs.duty(BLACKJACK) != DealerDuty::Nothing,
                    ..stand
                },
                Action::Stand => stand,
                Action::Hit => Opening {
                    takes_first: 1,
                    draws: Draws::on(|total| later(total, up) == Action::Hit),
                    ..stand
                },
                Action::Double
                    if payoffs.returns_added_stakes && up.blackjack_partner().is_some() =>
                {
                    Opening::default()
                }
                Action::Double => Opening {
                    takes_first: 1,
                    bets: 2,
                    ..stand
                },
                Action::Split | Action::Surrender => Opening::default(),
            }
        };
        Self {
            openings: Box::new(Value::ALL.map(|first| {
                Value::ALL.map(|up| Value::ALL.map(|second| entry(first, up, second)))
            })),
            dealer: Dealer::new(rules.soft17),
            dealer_draws: Draws::on(|total| rules.soft17.dealer_draws(total)),
            payoffs,
        }
    }

    /// What a usual round wins, in tenths of the bet, and how many of the cards it takes.
    #[inline(always)]
    pub fn play(&self, cards: &[Value; CARDS]) -> Option<(i32, usize)> {
        let (up, dealt) = (cards[1], 3 + usize::from(self.payoffs.peeks));
        let opening = &self.openings[cards[0].index()][up.index()][cards[2].index()];
        let dealer_with = |second: Value| slot(Total::default().plus(up).plus(second));
        let is_over = self.payoffs.peeks & (self.dealer.score(dealer_with(cards[3])) == 21);
        let takes_first = usize::from(opening.takes_first) & usize::from(!is_over);
        let (drawn, player) =
            opening
                .draws
                .offer(opening.state.into(), takes_first, &cards[dealt..]);

        let start = dealer_with(cards[if self.payoffs.peeks { 3 } else { 3 + drawn }]);
        let (dealers, dealer) =
            self.dealer_draws
                .offer(start, self.dealer_draws.at(start), &cards[4 + drawn..]);

        let score = self.dealer.score(player?) + u8::from(opening.is_blackjack);
        let to_beat = self.dealer.score(dealer?) + u8::from(self.dealer.score(start) == 21);
        let dealer_plays = self.payoffs.duty(score) == DealerDuty::PlayOut;
        let second = usize::from(!self.payoffs.peeks & (dealer_plays | opening.awaits_second));
        let bets = i32::from(opening.bets).min(if is_over { 1 } else { i32::MAX });
        let taken = dealt + drawn + second + usize::from(dealer_plays) * dealers;
        (bets > 0).then(|| (bets * self.payoffs.tenths(score, to_beat), taken))
    }
}
