//! One round on one box, with nothing kept that a simulation does not need. A test holds it to the table's, card for card.

use super::payoffs::{BLACKJACK, Payoffs, SURRENDERED};
use super::shoe::FastShoe;
use super::shortcut::Shortcut;
use crate::blackjack::rules::{BET, DealerDuty};
use crate::blackjack::{Action, CardCounts, HandInPlay, Rules, Total, Value};

#[derive(Debug, Clone, Copy)]
pub struct FastHand {
    pub first: Value,
    pub second: Value,
    pub total: Total,
    pub len: u8,
    /// The hand's cards, counted in six bits to a value.
    packed: u64,
    pub hands_in_play: u8,
}

impl FastHand {
    #[inline(always)]
    pub fn new(first: Value, second: Value, hands_in_play: u8) -> Self {
        let mut hand = Self {
            first,
            second,
            total: Total::default(),
            len: 0,
            packed: 0,
            hands_in_play,
        };
        hand.add(first);
        hand.add(second);
        hand
    }

    /// A hand of three cards or more, of which only the total is known.
    pub const fn of_total(total: Total, len: u8) -> Self {
        Self {
            first: Value::TEN,
            second: Value::TEN,
            total,
            len,
            packed: 0,
            hands_in_play: 1,
        }
    }

    #[inline(always)]
    fn add(&mut self, card: Value) {
        (self.total, self.len) = (self.total.plus(card), self.len + 1);
        self.packed += 1 << (6 * card.index());
    }

    pub fn turn(&self) -> HandInPlay {
        let cards = CardCounts::from_fn(|card| (self.packed >> (6 * card.index())) as u16 & 63);
        HandInPlay {
            split_from: (self.hands_in_play > 1).then_some(self.first),
            hands_in_play: self.hands_in_play,
            ..HandInPlay::unsplit(cards)
        }
    }
}

/// A way of playing hands.
/// It makes only legal moves, stands on 21, and may read the shoe only through its count and its unseen cards.
pub trait Player {
    fn insures(&self, shoe: &FastShoe<'_>) -> bool;
    fn play(&self, hand: &FastHand, up: Value, shoe: &FastShoe<'_>) -> Action;

    /// The quick way to play a usual round.
    /// Only a player who goes by the hand and the up-card alone, and never insures, has one.
    fn shortcut(&self) -> Option<&Shortcut> {
        None
    }
}

/// What the round wins, in tenths of the bet.
#[inline(always)]
pub fn play(payoffs: &Payoffs, player: &impl Player, shoe: &mut FastShoe<'_>) -> i32 {
    if let Some((won, taken)) = player
        .shortcut()
        .and_then(|shortcut| shortcut.play(shoe.upcoming()?))
    {
        shoe.skip(taken);
        return won;
    }
    let (first, up, second) = (shoe.draw(), shoe.draw(), shoe.draw());
    let hand = FastHand::new(first, second, 1);
    let is_blackjack =
        |card: Value| (up.points() + card.points() == 11) & (up.points() * card.points() == 10);
    let hole = payoffs.peeks.then(|| shoe.draw());
    let peek_finds_blackjack = hole.is_some_and(|hole| is_blackjack(shoe.keep_face_down(hole)));
    let is_insured = up == Value::ACE && player.insures(shoe);

    let mut hands = Finished::default();
    hands.play(
        hand,
        up,
        peek_finds_blackjack,
        payoffs,
        player,
        shoe,
        |_, _, shoe| shoe.draw(),
    );

    let duty = hands.duty(payoffs);
    let plays_out = duty == DealerDuty::PlayOut;
    let blackjack_matters =
        || up.blackjack_partner().is_some() && (is_insured || duty != DealerDuty::Nothing);
    let second = shoe
        .show_hole_card()
        .or_else(|| (plays_out || blackjack_matters()).then(|| shoe.draw()));
    let dealer_blackjack = second.is_some_and(is_blackjack);
    let dealer = match second {
        Some(second) if plays_out => shoe.play_dealer(Total::default().plus(up).plus(second)),
        _ => 21,
    } + u8::from(dealer_blackjack);
    i32::from(is_insured) * i32::from(Rules::insurance_pays(dealer_blackjack))
        + hands.tenths(dealer, payoffs)
}

/// Why a hand takes a card.
#[derive(Debug, Clone, Copy)]
pub enum Draw {
    Hit,
    Double,
    /// It is a split hand, which has only its first.
    Second,
}

/// The hands of one box that are done with.
#[derive(Debug, Clone, Copy, Default)]
pub struct Finished {
    /// The score of each, and how many bets are on it.
    scores: [(u8, u8); 4],
    len: usize,
    duty: DealerDuty,
}

impl Finished {
    #[inline(always)]
    fn add(&mut self, score: u8, bets: u8, payoffs: &Payoffs) {
        self.scores[self.len % 4] = (score, bets);
        self.len += 1;
        self.duty = self.duty.max(payoffs.duty(score));
    }

    #[inline(always)]
    pub fn hands(&self) -> &[(u8, u8)] {
        &self.scores[..self.len]
    }

    #[inline(always)]
    const fn may_be_returned(&self, payoffs: &Payoffs) -> bool {
        payoffs.returns_added_stakes && (self.len > 1 || self.scores[0].1 > 1)
    }

    #[inline(always)]
    pub fn duty(&self, payoffs: &Payoffs) -> DealerDuty {
        if self.may_be_returned(payoffs) {
            self.duty.max(DealerDuty::CheckForBlackjack)
        } else {
            self.duty
        }
    }

    /// What the box wins against the dealer's score, in tenths of its bet.
    #[inline(always)]
    pub fn tenths(&self, dealer: u8, payoffs: &Payoffs) -> i32 {
        if self.may_be_returned(payoffs) && dealer == BLACKJACK {
            return -i32::from(BET);
        }
        let result = |&(score, bets): &(u8, u8)| i32::from(bets) * payoffs.tenths(score, dealer);
        // Nearly always there is one hand, and a loop over just that is slow to leave.
        result(&self.scores[0]) + self.scores[1..self.len].iter().map(result).sum::<i32>()
    }

    /// Plays a box from its first two cards. If a peek has ended the round, there is only the chance to surrender.
    #[inline(always)]
    #[expect(
        clippy::too_many_arguments,
        reason = "gathered in a struct, they would leave their registers"
    )]
    pub fn play<'a>(
        &mut self,
        mut hand: FastHand,
        up: Value,
        is_over: bool,
        payoffs: &Payoffs,
        player: &impl Player,
        shoe: &mut FastShoe<'a>,
        mut draw: impl FnMut(Draw, &FastHand, &mut FastShoe<'a>) -> Value,
    ) {
        let (mut action, mut waiting) = (player.play(&hand, up, shoe), 0);
        match action {
            _ if hand.total.best() == 21 => return self.add(BLACKJACK, 1, payoffs),
            Action::Surrender => return self.add(SURRENDERED, 1, payoffs),
            _ if is_over => return self.add(hand.total.best(), 1, payoffs),
            _ => {}
        }
        loop {
            while action == Action::Hit {
                hand.add(draw(Draw::Hit, &hand, shoe));
                action = if hand.len < payoffs.charlie {
                    player.play(&hand, up, shoe)
                } else {
                    Action::Stand
                };
            }
            if action == Action::Split {
                (hand.hands_in_play, waiting) = (hand.hands_in_play + 1, waiting + 2);
            } else {
                if action == Action::Double {
                    hand.add(draw(Draw::Double, &hand, shoe));
                }
                self.add(
                    payoffs.score(hand.total, hand.len),
                    1 + u8::from(action == Action::Double),
                    payoffs,
                );
            }
            if waiting == 0 {
                return;
            }
            waiting -= 1;
            hand = FastHand::new(
                hand.first,
                draw(Draw::Second, &hand, shoe),
                hand.hands_in_play,
            );
            action = player.play(&hand, up, shoe);
        }
    }
}
