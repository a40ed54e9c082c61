//! One round, from the deal to the payout. All that it does to the felt, it reports as an [`Event`].

use std::ops::Range;

use crate::blackjack::chart::Column;
use crate::blackjack::rules::DealerDuty;
use crate::blackjack::{
    Action, Bet, Boxes, DealerFinish, Event, Felt, HandInPlay, HandIndex, Money, Move, Outcome,
    Rules, Setup, Shoe, Value,
};
use crate::cards::Card;

/// The points kept off the table. With no more than this left every hand stands, so that even one deck finishes a round.
pub const RESERVE: u32 = 80;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// The player's box of this number is offered insurance.
    Insurance(usize),
    Playing(HandIndex),
    Over,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Round {
    rules: Rules,
    setup: Setup,
    /// The bankroll before the bet.
    funds: Money,
    bet: Bet,
    /// The numbers of the player's boxes.
    own: Range<usize>,
    events: Vec<Event>,
    felt: Felt,
    hole_card: Option<Card>,
    phase: Phase,
}

impl Round {
    pub fn deal(rules: Rules, setup: Setup, funds: Money, bet: Bet, shoe: &mut Shoe) -> Self {
        let bet = if bet.boxes == Boxes::NONE {
            Bet {
                amount: setup.limits.least(),
                ..bet
            }
        } else {
            bet
        };
        let ((boxes, own), events, felt) = (setup.seating(bet.boxes), Vec::new(), Felt::default());
        let mut round = Self {
            rules,
            setup,
            funds,
            bet,
            own,
            events,
            felt,
            hole_card: None,
            phase: Phase::Over,
        };
        for seat in 0..boxes {
            let is_own = round.own.contains(&seat);
            round.report(Event::BetPlaced {
                bet: if is_own {
                    bet.amount
                } else {
                    setup.bet_at(seat)
                },
                is_own,
            });
        }
        let places = || (0..boxes).map(HandIndex::first_at);
        places().for_each(|place| round.report(Event::Dealt(place, shoe.draw())));
        round.report(Event::DealerDrew(shoe.draw()));
        places().for_each(|place| round.report(Event::Dealt(place, shoe.draw())));
        if rules.peeks() {
            round.hole_card = Some(shoe.draw());
            round.report(Event::HoleCardDealt);
        }
        round.offer_insurance(round.own.start, shoe);
        round
    }

    fn report(&mut self, event: Event) {
        self.felt.apply(event);
        self.events.push(event);
    }

    /// All that has happened so far, in the order that a player would see it.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The table after all of those events.
    pub const fn felt(&self) -> &Felt {
        &self.felt
    }

    pub const fn phase(&self) -> Phase {
        self.phase
    }

    /// The card that is face down, only for counting it among the unseen cards.
    pub(super) const fn hole_card(&self) -> Option<Card> {
        self.hole_card
    }

    pub const fn bet(&self) -> Bet {
        self.bet
    }

    pub const fn setup(&self) -> Setup {
        self.setup
    }

    /// The player's move that an event is, if it is one.
    pub fn own_move(&self, event: Event) -> Option<Move> {
        match event {
            Event::Insured(_) => Some(Move::Insure),
            Event::InsuranceDeclined(_) => Some(Move::Decline),
            Event::Played(place, action) | Event::Forestalled(place, action) => {
                self.own.contains(&place.seat).then_some(Move::Play(action))
            }
            _ => None,
        }
    }

    /// The player's own moves so far.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.events.iter().filter_map(|&event| self.own_move(event))
    }

    /// Whether insuring would win one bet either way, as it does with a blackjack that pays 3:2. That needs no chips.
    pub fn offers_even_money(&self, seat: usize) -> bool {
        self.felt.boxes[seat].has_blackjack() && self.rules.payout.tenths() == 15
    }

    /// The chips that have not been put on the table.
    fn spare(&self) -> Money {
        (self.funds
            - self
                .felt
                .own()
                .map(|own| own.stakes() + own.insurance)
                .sum())
        .max(Money::ZERO)
    }

    /// What the round won in all, once it is over.
    pub fn net(&self) -> Option<Money> {
        (self.phase == Phase::Over).then(|| self.felt.balance())
    }

    /// The hand that the player is being asked about.
    pub const fn hand_in_play(&self) -> Option<HandIndex> {
        match self.phase {
            Phase::Insurance(seat) => Some(HandIndex::first_at(seat)),
            Phase::Playing(place) => Some(place),
            Phase::Over => None,
        }
    }

    pub fn turn(&self) -> Option<HandInPlay> {
        self.hand_in_play().map(|place| self.turn_at(place))
    }

    fn turn_at(&self, place: HandIndex) -> HandInPlay {
        // The other seats never run out of chips.
        let own_bets = self
            .own
            .contains(&place.seat)
            .then(|| self.spare().0 / self.bet.amount.0);
        self.felt.boxes[place.seat].turn(
            place.hand,
            own_bets
                .and_then(|bets| bets.try_into().ok())
                .unwrap_or(u8::MAX),
        )
    }

    pub fn allows(&self, answer: Move) -> bool {
        match (self.phase, answer) {
            (Phase::Insurance(_), Move::Insure | Move::Decline) => true,
            (Phase::Playing(place), Move::Play(action)) => {
                self.turn_at(place)
                    .allows(action, &self.rules, self.felt.up())
            }
            _ => false,
        }
    }

    /// Makes the move if it is allowed, and says whether it was.
    pub fn make(&mut self, answer: Move, shoe: &mut Shoe) -> bool {
        let Some(place @ HandIndex { seat, .. }) =
            self.hand_in_play().filter(|_| self.allows(answer))
        else {
            return false;
        };
        let Move::Play(action) = answer else {
            self.report(if answer == Move::Insure {
                Event::Insured(seat)
            } else {
                Event::InsuranceDeclined(seat)
            });
            self.offer_insurance(seat + 1, shoe);
            return true;
        };
        // A peek that waits for early surrender waits for the last of the player's boxes.
        if action != Action::Surrender && seat + 1 == self.own.end && self.peek() {
            self.report(Event::Forestalled(place, action));
            self.finish(shoe);
        } else {
            let next = self.play(place, action, shoe);
            self.continue_from(next, shoe);
        }
        true
    }

    /// Offers insurance to the player's next box from `first` on that can pay for it, or else opens the play.
    fn offer_insurance(&mut self, first: usize, shoe: &mut Shoe) {
        let can_insure =
            |&seat: &usize| self.spare() >= self.bet.amount.half() || self.offers_even_money(seat);
        if let Some(seat) = (first..self.own.end)
            .find(can_insure)
            .filter(|_| self.felt.up() == Value::ACE)
        {
            self.phase = Phase::Insurance(seat);
        } else if self.rules.peeks_before_first_move(self.felt.up()) && self.peek() {
            self.finish(shoe);
        } else {
            self.continue_from(HandIndex::first_at(0), shoe);
        }
    }

    /// Says whether a hole card makes blackjack, and takes the insurance if it does not.
    fn peek(&mut self) -> bool {
        let is_blackjack = self
            .hole_card
            .map(|hole| self.felt.up().blackjack_partner() == Some(hole.into()));
        if is_blackjack == Some(false) {
            self.pay_insurance(false);
        }
        is_blackjack == Some(true)
    }

    /// Has the others play, up to the player's next choice or the end of the round.
    fn continue_from(&mut self, mut next: HandIndex, shoe: &mut Shoe) {
        let mut chart = None;
        while next.seat < self.felt.boxes.len() && !(next.seat >= self.own.end && self.peek()) {
            let Some(place) = self.next_choice(next, shoe) else {
                next = HandIndex::first_at(next.seat + 1);
                continue;
            };
            if self.own.contains(&place.seat) {
                self.phase = Phase::Playing(place);
                return;
            }
            let chart = chart
                .get_or_insert_with(|| Column::basic(&self.rules, self.felt.up()))
                .as_ref();
            let (turn, cards) = (self.turn_at(place), &self.felt.hand(place).cards);
            let action = chart.map_or(Action::Stand, |chart| {
                self.setup.company.play(chart, &self.rules, turn, cards)
            });
            next = self.play(place, action, shoe);
        }
        self.finish(shoe);
    }

    /// Makes a legal move, and gives the hand from which play goes on.
    fn play(&mut self, place: HandIndex, action: Action, shoe: &mut Shoe) -> HandIndex {
        self.report(Event::Played(place, action));
        if matches!(action, Action::Hit | Action::Double) {
            self.report(Event::Dealt(place, shoe.draw()));
        }
        // A hand that the dealer's cards can no longer change is taken at once.
        if self.duty(place) == DealerDuty::Nothing {
            self.pay(place, DealerFinish::Total(21));
        }
        HandIndex {
            hand: place.hand + usize::from(!matches!(action, Action::Hit | Action::Split)),
            ..place
        }
    }

    /// The box's first hand from `first` on that has a choice to make. A split hand gets its second card on the way.
    fn next_choice(&mut self, first: HandIndex, shoe: &mut Shoe) -> Option<HandIndex> {
        let hands = first.hand..self.felt.boxes[first.seat].hands.len();
        hands
            .map(|hand| HandIndex { hand, ..first })
            .find(|&place| {
                if self.turn_at(place).cards.len() == 1 {
                    self.report(Event::Dealt(place, shoe.draw()));
                }
                (shoe.unseen() + shoe.discards()).points() > RESERVE
                    && self
                        .turn_at(place)
                        .actions(&self.rules, self.felt.up())
                        .any(|action| action != Action::Stand)
            })
    }

    /// Whether a dealer blackjack that is still possible would give back what a box has doubled or split.
    fn may_be_returned(&self, seat: usize) -> bool {
        let (up, own) = (self.felt.up(), &self.felt.boxes[seat]);
        own.stakes() > own.bet
            && up.blackjack_partner().is_some()
            && !self.rules.blackjack_takes_added_stakes()
            && !self.rules.peeks_before_first_move(up)
    }

    fn duty(&self, place: HandIndex) -> DealerDuty {
        let own = &self.felt.boxes[place.seat];
        let is_open = self.may_be_returned(place.seat)
            || (own.insurance > Money::ZERO && own.insurance_result.is_none());
        let least = if is_open {
            DealerDuty::CheckForBlackjack
        } else {
            DealerDuty::Nothing
        };
        self.rules
            .dealer_duty(own.finish(place.hand, &self.rules))
            .max(least)
    }

    fn finish(&mut self, shoe: &mut Shoe) {
        self.phase = Phase::Over;
        if let Some(card) = self.hole_card.take() {
            self.report(Event::HoleCardTurned(card));
        }
        let duty = self
            .felt
            .places()
            .map(|place| self.duty(place))
            .max()
            .unwrap_or_default();
        if duty != DealerDuty::Nothing
            && self.felt.dealer.len() == 1
            && self.felt.up().blackjack_partner().is_some()
        {
            self.report(Event::DealerDrew(shoe.draw()));
        }
        while duty == DealerDuty::PlayOut
            && self.rules.soft17.dealer_draws(self.felt.dealer_total())
        {
            self.report(Event::DealerDrew(shoe.draw()));
        }

        let dealer = self.felt.dealer_finish();
        self.pay_insurance(dealer == DealerFinish::Blackjack);
        // A dealer settles from the last seat back to the first.
        let unpaid: Vec<_> = self
            .felt
            .places()
            .rev()
            .filter(|&place| self.felt.hand(place).result.is_none())
            .collect();
        unpaid.into_iter().for_each(|place| self.pay(place, dealer));
    }

    fn pay(&mut self, place: HandIndex, dealer: DealerFinish) {
        let own = &self.felt.boxes[place.seat];
        let finish = own.finish(place.hand, &self.rules);
        let (outcome, won) = match (
            dealer == DealerFinish::Blackjack && self.may_be_returned(place.seat),
            place.hand,
        ) {
            (true, 0) => (Outcome::Loss, -own.bet),
            (true, _) => (Outcome::Push, Money::ZERO),
            _ => (
                self.rules.outcome(finish, dealer),
                own.hands[place.hand]
                    .stake
                    .tenths(self.rules.pays(finish, dealer)),
            ),
        };
        self.report(Event::Paid(place, outcome, won));
    }

    fn pay_insurance(&mut self, dealer_has_blackjack: bool) {
        for seat in self.own.clone() {
            let own = &self.felt.boxes[seat];
            if own.insurance > Money::ZERO && own.insurance_result.is_none() {
                self.report(Event::InsurancePaid(
                    seat,
                    own.bet.tenths(Rules::insurance_pays(dealer_has_blackjack)),
                ));
            }
        }
    }
}
