//! One round on one box. A test checks it against the playable table, card for card.

use super::hand::{DrawReason, FastHand, MAX_HANDS, is_blackjack};
use super::payoffs::{BLACKJACK, BUST, Payoffs, SURRENDERED, score_with_blackjack};
use super::players::Player;
use super::shoe::FastShoe;
use super::states::two_card_state;
use crate::blackjack::rules::{BET, DealerDuty};
use crate::blackjack::{Action, Rules, Value};

/// Plays a round, and returns what it wins in tenths of the bet.
#[inline(always)]
pub fn play_simple_round(payoffs: &Payoffs, player: &impl Player, shoe: &mut FastShoe<'_>) -> i32 {
    if let Some(branchless) = player.branchless_round()
        && let Some(cards) = shoe.upcoming()
        && let Some(result) = branchless.play(cards)
    {
        shoe.skip(result.cards_used);
        return result.tenths;
    }

    let first = shoe.draw();
    let up = shoe.draw();
    let second = shoe.draw();
    let hand = FastHand::new(first, second, 1);
    let mut peek_found_blackjack = false;
    if payoffs.peeks {
        let hole = shoe.draw();
        shoe.keep_as_hole_card(hole);
        peek_found_blackjack = is_blackjack(up, hole);
    }
    let is_insured = up == Value::ACE && player.insures(shoe);

    let mut hands = BoxHands::default();
    let draw = |_, _: &FastHand, shoe: &mut FastShoe<'_>| shoe.draw();
    hands.play(hand, up, peek_found_blackjack, payoffs, player, shoe, draw);

    let duty = hands.duty(payoffs);
    let mut dealer_second = shoe.turn_cards_over();
    if dealer_second.is_none() && dealer_needs_second_card(up, duty, is_insured) {
        dealer_second = Some(shoe.draw());
    }
    let dealer_has_blackjack = dealer_second.is_some_and(|card| is_blackjack(up, card));
    let dealer_total = match dealer_second {
        Some(card) if duty == DealerDuty::PlayOut => shoe.play_dealer(two_card_state(up, card)),
        _ => UNPLAYED_DEALER_TOTAL,
    };
    let dealer_score = score_with_blackjack(dealer_total, dealer_has_blackjack);

    let insurance = if is_insured {
        Rules::insurance_pays(dealer_has_blackjack)
    } else {
        0
    };
    i32::from(insurance) + hands.tenths(dealer_score, payoffs)
}

/// The total that stands in for a dealer's hand that is not played out. Any total would pay the
/// same, and this one becomes [`BLACKJACK`] if the dealer has one.
pub const UNPLAYED_DEALER_TOTAL: u8 = 21;

/// Whether a dealer with no hole card must draw a second card to settle the round.
#[inline(always)]
pub fn dealer_needs_second_card(up: Value, duty: DealerDuty, is_insured: bool) -> bool {
    if duty == DealerDuty::PlayOut {
        return true;
    }
    let may_have_blackjack = up.blackjack_partner().is_some();
    may_have_blackjack && (is_insured || duty != DealerDuty::Nothing)
}

#[derive(Debug, Clone, Copy, Default)]
pub struct FinishedHand {
    pub score: u8,
    /// The number of bets on the hand, which is 2 after a double.
    pub bets: u8,
}

/// The finished hands of one box.
#[derive(Debug, Clone, Copy, Default)]
pub struct BoxHands {
    hands: [FinishedHand; MAX_HANDS],
    len: usize,
    /// The most that any one of the hands asks of the dealer.
    duty: DealerDuty,
}

impl BoxHands {
    /// Plays a box from its first two cards, taking each further card from `draw`. If the peek has
    /// found a blackjack, the player only has the chance to surrender.
    #[inline(always)]
    #[expect(
        clippy::too_many_arguments,
        reason = "in a struct, the arguments would not stay in registers"
    )]
    pub fn play<'a>(
        &mut self,
        mut hand: FastHand,
        up: Value,
        peek_found_blackjack: bool,
        payoffs: &Payoffs,
        player: &impl Player,
        shoe: &mut FastShoe<'a>,
        mut draw: impl FnMut(DrawReason, &FastHand, &mut FastShoe<'a>) -> Value,
    ) {
        let mut action = player.play(&hand, up, shoe);
        if hand.total.best() == 21 {
            return self.push(BLACKJACK, 1, payoffs);
        }
        if action == Action::Surrender {
            return self.push(SURRENDERED, 1, payoffs);
        }
        if peek_found_blackjack {
            return self.push(hand.total.best(), 1, payoffs);
        }

        // The split hands that still need their second card. All start with the same value.
        let mut waiting_hands = 0;
        loop {
            while action == Action::Hit {
                hand.add(draw(DrawReason::Hit, &hand, shoe));
                action = if hand.len < payoffs.charlie_cards {
                    player.play(&hand, up, shoe)
                } else {
                    Action::Stand
                };
            }

            if action == Action::Split {
                hand.hands_in_play += 1;
                waiting_hands += 2;
            } else {
                let mut bets = 1;
                if action == Action::Double {
                    hand.add(draw(DrawReason::Double, &hand, shoe));
                    bets = 2;
                }
                self.push(payoffs.score(hand.total, hand.len), bets, payoffs);
            }

            if waiting_hands == 0 {
                return;
            }
            waiting_hands -= 1;
            let second = draw(DrawReason::Split, &hand, shoe);
            hand = FastHand::new(hand.first, second, hand.hands_in_play);
            action = player.play(&hand, up, shoe);
        }
    }

    #[inline(always)]
    fn push(&mut self, score: u8, bets: u8, payoffs: &Payoffs) {
        self.hands[self.len % MAX_HANDS] = FinishedHand { score, bets };
        self.len += 1;
        self.duty = self.duty.max(payoffs.duty(score));
    }

    #[inline(always)]
    pub fn hands(&self) -> &[FinishedHand] {
        &self.hands[..self.len]
    }

    /// Whether the box has split or doubled, and a dealer blackjack would give those stakes back.
    #[inline(always)]
    const fn has_returnable_stakes(&self, payoffs: &Payoffs) -> bool {
        payoffs.returns_added_stakes && (self.len > 1 || self.hands[0].bets > 1)
    }

    /// How far the dealer must play to settle the box.
    #[inline(always)]
    pub fn duty(&self, payoffs: &Payoffs) -> DealerDuty {
        if self.has_returnable_stakes(payoffs) && !payoffs.keeps_busted_bets {
            self.duty.max(DealerDuty::CheckForBlackjack)
        } else {
            self.duty
        }
    }

    /// What a dealer blackjack takes from a box that has returnable stakes.
    #[cold]
    fn bets_lost_to_blackjack(self, payoffs: &Payoffs) -> i32 {
        if !payoffs.keeps_busted_bets {
            return 1;
        }
        let busted = self.hands().iter().filter(|hand| hand.score == BUST);
        let busted_bets: i32 = busted.map(|hand| i32::from(hand.bets)).sum();
        let any_stands = self.hands().iter().any(|hand| hand.score != BUST);
        busted_bets + i32::from(any_stands)
    }

    /// What the box wins, in tenths of its bet.
    #[inline(always)]
    pub fn tenths(&self, dealer_score: u8, payoffs: &Payoffs) -> i32 {
        if self.has_returnable_stakes(payoffs) && dealer_score == BLACKJACK {
            return -i32::from(BET) * self.bets_lost_to_blackjack(payoffs);
        }

        let won =
            |hand: &FinishedHand| i32::from(hand.bets) * payoffs.tenths(hand.score, dealer_score);
        // There is nearly always just one hand, which is faster to settle outside the loop.
        won(&self.hands[0]) + self.hands[1..self.len].iter().map(won).sum::<i32>()
    }
}
