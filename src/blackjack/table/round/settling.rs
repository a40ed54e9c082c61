//! The end of a round: how far the dealer plays, and what each bet is paid.

use super::{Phase, Round};
use crate::blackjack::rules::DealerDuty;
use crate::blackjack::side_bets::Opening;
use crate::blackjack::{
    BettingBox, DealerFinish, Event, HandIndex, Money, Outcome, PlayerFinish, Rules, Shoe,
};

impl Round {
    /// Whether a dealer blackjack is still possible, and would return the stakes that the box has
    /// added by doubling or splitting.
    fn blackjack_returns_added_stakes(&self, seat: usize) -> bool {
        let up = self.felt.up_card();
        let betting_box = &self.felt.boxes[seat];
        betting_box.stakes() > betting_box.bet
            && up.blackjack_partner().is_some()
            && self.rules.blackjack_takes_original_bet_only()
            && !self.rules.peeks_before_first_move(up)
    }

    /// How far the dealer must play before this hand, and its box's insurance, can be settled.
    pub(super) fn dealer_duty(&self, index: HandIndex) -> DealerDuty {
        let betting_box = &self.felt.boxes[index.seat];
        let duty = self
            .rules
            .dealer_duty(betting_box.finish(index.hand, &self.rules));
        let has_open_bet = betting_box.has_open_insurance() || betting_box.has_open_side_bet();
        if self.blackjack_returns_added_stakes(index.seat) || has_open_bet {
            duty.max(DealerDuty::CheckForBlackjack)
        } else {
            duty
        }
    }

    /// Plays the dealer's hand, and settles every bet that is still open.
    pub(super) fn finish(&mut self, shoe: &mut Shoe) {
        self.phase = Phase::Over;
        self.play_dealer(shoe);

        let dealer = self.felt.dealer_finish();
        self.settle_insurance(dealer == DealerFinish::Blackjack);
        self.settle_side_bet(Some(dealer));

        // A dealer settles from the last seat back to the first.
        let hands: Vec<HandIndex> = self.felt.hand_indices().rev().collect();
        for index in hands {
            if self.felt.hand(index).result.is_none() {
                self.settle_hand(index, dealer);
            }
        }
    }

    /// Turns the hole card over, and draws only the cards that could change a payout.
    fn play_dealer(&mut self, shoe: &mut Shoe) {
        if let Some(card) = self.hole_card.take() {
            self.record(Event::HoleCardTurned(card));
        }

        // A blackjack that the peek has cut short is shown now, since the dealer need not play against it.
        for seat in 0..self.felt.boxes.len() {
            if self.hand_at(HandIndex::first_at(seat)).is_blackjack() {
                self.turn_over(HandIndex::first_at(seat));
            }
        }

        let duties = self
            .felt
            .hand_indices()
            .map(|index| self.dealer_duty(index));
        let duty = duties.max().unwrap_or(DealerDuty::Nothing);

        let could_make_blackjack =
            self.felt.dealer.len() == 1 && self.felt.up_card().blackjack_partner().is_some();
        if duty != DealerDuty::Nothing && could_make_blackjack {
            self.record(Event::DealerDrew(shoe.draw()));
        }
        if duty == DealerDuty::PlayOut {
            while self.rules.soft17.dealer_draws(self.felt.dealer_total()) {
                self.record(Event::DealerDrew(shoe.draw()));
            }
        }
    }

    /// If a dealer blackjack takes just one bet from a box's open hands, the hand that loses it. The
    /// others push.
    fn hand_that_pays_for_box(&self, seat: usize) -> Option<usize> {
        let betting_box = &self.felt.boxes[seat];
        let has_added_stakes = betting_box.stakes() > betting_box.bet;
        if self.blackjack_returns_added_stakes(seat) {
            Some(0)
        } else if has_added_stakes && self.rules.blackjack_takes_busted_bets_plus_one() {
            betting_box.first_unbusted_hand()
        } else {
            None
        }
    }

    pub(super) fn settle_hand(&mut self, index: HandIndex, dealer: DealerFinish) {
        self.turn_over(index);
        let betting_box = &self.felt.boxes[index.seat];
        let hand_that_pays = match dealer {
            DealerFinish::Blackjack => self.hand_that_pays_for_box(index.seat),
            _ => None,
        };

        let finish = betting_box.finish(index.hand, &self.rules);
        let is_busted_bet =
            finish == PlayerFinish::Bust && self.rules.blackjack_takes_busted_bets_plus_one();

        let event = if hand_that_pays.is_none() || is_busted_bet {
            let stake = betting_box.hands[index.hand].stake;
            let won = stake.times_tenths(self.rules.pays(finish, dealer));
            Event::Paid(index, self.rules.outcome(finish, dealer), won)
        } else if hand_that_pays == Some(index.hand) {
            Event::Paid(index, Outcome::Loss, -betting_box.bet)
        } else {
            Event::Paid(index, Outcome::Push, Money::ZERO)
        };
        self.record(event);
    }

    /// Makes the setup's side bet, if the player has a box and can pay for it.
    pub(super) fn place_side_bet(&mut self) {
        let stake = self.setup.limits.min();
        if self.setup.side_bet.is_some()
            && !self.own_seats.is_empty()
            && self.spare_chips() >= stake
        {
            self.record(Event::SideBetPlaced(self.own_seats.start, stake));
        }
    }

    /// Settles an open side bet, unless it depends on how the `dealer` finishes and that is not yet known.
    pub(super) fn settle_side_bet(&mut self, dealer: Option<DealerFinish>) {
        let seat = self.own_seats.start;
        let is_open = self
            .felt
            .boxes
            .get(seat)
            .is_some_and(BettingBox::has_open_side_bet);
        if !is_open {
            return;
        }
        let Some(pay_table) = self.setup.side_bet else {
            return;
        };

        // The box may have been split since, so its first cards come from the events.
        let mut own_cards = self.events.iter().filter_map(|event| match *event {
            Event::Dealt(index, card) if index.seat == seat => Some(card),
            _ => None,
        });
        let (Some(first), Some(second)) = (own_cards.next(), own_cards.next()) else {
            return;
        };
        let mut opening = Opening::new(first, second, self.felt.dealer[0]);
        let may_be_blackjack = self.felt.up_card().blackjack_partner().is_some();
        if dealer.is_none() && may_be_blackjack && pay_table.waits_for_dealer(opening) {
            return;
        }

        opening.dealer_has_blackjack = dealer == Some(DealerFinish::Blackjack);
        let won = self.felt.boxes[seat].side_bet * pay_table.pays(opening).into();
        self.record(Event::SideBetPaid(seat, won));
    }

    pub(super) fn settle_insurance(&mut self, dealer_has_blackjack: bool) {
        let payout = Rules::insurance_pays(dealer_has_blackjack);
        for seat in self.own_seats.clone() {
            let betting_box = &self.felt.boxes[seat];
            if betting_box.has_open_insurance() {
                let won = betting_box.bet.times_tenths(payout);
                self.record(Event::InsurancePaid(seat, won));
            }
        }
    }
}
