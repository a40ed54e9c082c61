//! One round, from the deal to the payout. Every change to the felt is recorded as an [`Event`].

mod settling;

use std::ops::Range;

use crate::blackjack::chart::Column;
use crate::blackjack::rules::DealerDuty;
use crate::blackjack::{
    Action, Bet, Boxes, DealerFinish, Event, Felt, HandInPlay, HandIndex, Money, Move, Rules,
    Setup, Shoe, Value,
};
use crate::cards::Card;

/// When the cards that are not on the table add up to no more than this many points, every hand
/// must stand. That leaves the dealer enough to finish the round, even with one deck.
const RESERVE_POINTS: u32 = 80;

/// What a round is waiting for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// The player's box at this seat is offered insurance.
    Insurance(usize),
    /// The player must act on this hand.
    Playing(HandIndex),
    Over,
}

/// A round in play, or one that has just ended.
#[derive(Debug, Clone, PartialEq)]
pub struct Round {
    rules: Rules,
    setup: Setup,
    /// The bankroll before the bet.
    funds: Money,
    bet: Bet,
    /// The indices of the player's boxes.
    own_seats: Range<usize>,
    events: Vec<Event>,
    felt: Felt,
    hole_card: Option<Card>,
    phase: Phase,
}

impl Round {
    /// Places the bets, deals the first cards, and plays on to the player's first decision.
    pub fn deal(rules: Rules, setup: Setup, funds: Money, mut bet: Bet, shoe: &mut Shoe) -> Self {
        // A player who sits out bets nothing, but the round still records an allowed amount.
        if bet.boxes == Boxes::NONE {
            bet.amount = setup.limits.min();
        }
        let seating = setup.seating(bet.boxes);
        let mut round = Self {
            rules,
            setup,
            funds,
            bet,
            own_seats: seating.own_seats,
            events: Vec::new(),
            felt: Felt::default(),
            hole_card: None,
            phase: Phase::Over,
        };

        for seat in 0..seating.box_count {
            let is_own = round.own_seats.contains(&seat);
            let bet = if is_own {
                bet.amount
            } else {
                setup.other_player_bet(seat)
            };
            round.record(Event::BetPlaced { bet, is_own });
        }

        round.place_side_bet();

        round.deal_to_each_box(shoe);
        round.record(Event::DealerDrew(shoe.draw()));
        round.deal_to_each_box(shoe);
        if rules.peeks() {
            round.hole_card = Some(shoe.draw());
            round.record(Event::HoleCardDealt);
        }

        round.settle_side_bet(None);
        round.offer_insurance(round.own_seats.start, shoe);
        round
    }

    fn deal_to_each_box(&mut self, shoe: &mut Shoe) {
        for seat in 0..self.felt.boxes.len() {
            let index = HandIndex::first_at(seat);
            if self.rules.is_pitch_game() && !self.own_seats.contains(&seat) {
                self.record(Event::DealtFaceDown(index, shoe.draw()));
            } else {
                self.record(Event::Dealt(index, shoe.draw()));
            }
        }
    }

    /// Shows a hand's first two cards, if they are face down.
    fn turn_over(&mut self, index: HandIndex) {
        let hand = self.felt.hand(index);
        if let [first, second] = hand.cards[..hand.face_down] {
            self.record(Event::TurnedOver(index, [first, second]));
        }
    }

    fn record(&mut self, event: Event) {
        self.felt.apply(event);
        self.events.push(event);
    }

    /// All that has happened so far, in the order that a player would see it.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The table after all of [`Self::events`].
    pub const fn felt(&self) -> &Felt {
        &self.felt
    }

    pub const fn phase(&self) -> Phase {
        self.phase
    }

    /// The hole card and the other players' cards that are face down. They are exposed only to be
    /// counted among the unseen cards.
    pub(super) fn face_down_cards(&self) -> impl Iterator<Item = Card> {
        let hands = self.felt.boxes.iter().flat_map(|seat| &seat.hands);
        let in_hands = hands.flat_map(|hand| &hand.cards[..hand.face_down]);
        in_hands.copied().chain(self.hole_card)
    }

    pub const fn bet(&self) -> Bet {
        self.bet
    }

    pub const fn setup(&self) -> Setup {
        self.setup
    }

    /// The player's move that `event` records, if it records one.
    pub fn own_move(&self, event: Event) -> Option<Move> {
        match event {
            Event::Insured(_) => Some(Move::Insure),
            Event::InsuranceDeclined(_) => Some(Move::Decline),
            Event::Played(index, action) | Event::PreemptedByBlackjack(index, action)
                if self.own_seats.contains(&index.seat) =>
            {
                Some(Move::Play(action))
            }
            _ => None,
        }
    }

    /// The player's own moves so far.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.events.iter().filter_map(|&event| self.own_move(event))
    }

    /// Whether insuring would win one bet either way, as it does with a blackjack that pays 3:2.
    /// Taking even money needs no spare chips.
    pub fn offers_even_money(&self, seat: usize) -> bool {
        self.felt.boxes[seat].has_blackjack() && self.rules.insured_blackjack_is_even_money()
    }

    /// The player's chips that have not been put on the table.
    fn spare_chips(&self) -> Money {
        let staked: Money = self
            .felt
            .own_boxes()
            .map(|own| own.stakes() + own.insurance + own.side_bet)
            .sum();
        (self.funds - staked).max(Money::ZERO)
    }

    /// What the player won in all, once the round is over.
    pub fn net(&self) -> Option<Money> {
        match self.phase {
            Phase::Over => Some(self.felt.balance()),
            Phase::Insurance(_) | Phase::Playing(_) => None,
        }
    }

    /// The index of the hand that the player is being asked about.
    pub const fn active_index(&self) -> Option<HandIndex> {
        match self.phase {
            Phase::Insurance(seat) => Some(HandIndex::first_at(seat)),
            Phase::Playing(index) => Some(index),
            Phase::Over => None,
        }
    }

    /// The hand that the player is being asked about.
    pub fn active_hand(&self) -> Option<HandInPlay> {
        self.active_index().map(|index| self.hand_at(index))
    }

    fn hand_at(&self, index: HandIndex) -> HandInPlay {
        let spare_bets = if self.own_seats.contains(&index.seat) {
            let bets = self.spare_chips().0 / self.bet.amount.0;
            u8::try_from(bets).unwrap_or(u8::MAX)
        } else {
            // The other players never run out of chips.
            u8::MAX
        };

        let betting_box = &self.felt.boxes[index.seat];
        let mut hand = betting_box.hand_in_play(index.hand, spare_bets);
        if self.rules.blackjack_takes_busted_bets_plus_one()
            && hand.split_from.is_some()
            && betting_box.first_unbusted_hand() == Some(index.hand)
        {
            hand.waiting_after_busts = Some(hand.hands_in_play - 1 - index.hand as u8);
        }
        hand
    }

    pub fn allows(&self, player_move: Move) -> bool {
        match (self.phase, player_move) {
            (Phase::Insurance(_), Move::Insure | Move::Decline) => true,
            (Phase::Playing(index), Move::Play(action)) => {
                self.hand_at(index)
                    .allows(action, &self.rules, self.felt.up_card())
            }
            _ => false,
        }
    }

    /// Makes the move if it is allowed, and returns whether it was.
    pub fn make_move(&mut self, player_move: Move, shoe: &mut Shoe) -> bool {
        let Some(index) = self.active_index() else {
            return false;
        };
        if !self.allows(player_move) {
            return false;
        }

        match player_move {
            Move::Insure => {
                self.record(Event::Insured(index.seat));
                self.offer_insurance(index.seat + 1, shoe);
            }
            Move::Decline => {
                self.record(Event::InsuranceDeclined(index.seat));
                self.offer_insurance(index.seat + 1, shoe);
            }
            Move::Play(action) => self.play_own_hand(index, action, shoe),
        }
        true
    }

    fn play_own_hand(&mut self, index: HandIndex, action: Action, shoe: &mut Shoe) {
        // Under early surrender, the dealer peeks once the player's last box declines to surrender.
        let is_last_own_box = index.seat + 1 == self.own_seats.end;
        if action != Action::Surrender && is_last_own_box && self.peek() {
            self.record(Event::PreemptedByBlackjack(index, action));
            self.finish(shoe);
        } else {
            let next = self.play(index, action, shoe);
            self.continue_from(next, shoe);
        }
    }

    /// Offers insurance to the player's next box, from `first_seat` on, that can pay for it. If
    /// there is none, play begins.
    fn offer_insurance(&mut self, first_seat: usize, shoe: &mut Shoe) {
        let up = self.felt.up_card();
        if up == Value::ACE {
            let can_pay = self.spare_chips() >= Rules::insurance_stake(self.bet.amount);
            for seat in first_seat..self.own_seats.end {
                if can_pay || self.offers_even_money(seat) {
                    self.phase = Phase::Insurance(seat);
                    return;
                }
            }
        }

        if self.rules.peeks_before_first_move(up) && self.peek() {
            self.finish(shoe);
        } else {
            self.continue_from(HandIndex::first_at(0), shoe);
        }
    }

    /// Returns whether there is a hole card that makes a blackjack. If the hole card does not, any
    /// insurance is lost at once. Peeking again changes nothing.
    fn peek(&mut self) -> bool {
        let Some(hole_card) = self.hole_card else {
            return false;
        };
        let is_blackjack = self.felt.up_card().blackjack_partner() == Some(hole_card.into());
        if !is_blackjack {
            self.settle_insurance(false);
        }
        is_blackjack
    }

    /// Plays the other players' hands from `next` on, up to the player's next decision or the end
    /// of the round.
    fn continue_from(&mut self, mut next: HandIndex, shoe: &mut Shoe) {
        // The chart is fetched only if another player has a decision.
        let mut chart = None;

        while next.seat < self.felt.boxes.len() {
            // A peek that waited for early surrender comes no later than this.
            let is_past_player = next.seat >= self.own_seats.end;
            if is_past_player && self.peek() {
                break;
            }

            let Some(index) = self.next_decision(next, shoe) else {
                next = HandIndex::first_at(next.seat + 1);
                continue;
            };
            if self.own_seats.contains(&index.seat) {
                self.phase = Phase::Playing(index);
                return;
            }

            let chart = chart.get_or_insert_with(|| {
                Column::basic(&self.rules, self.felt.up_card()).map(Column::for_other_players)
            });
            let hand = self.hand_at(index);
            let cards = &self.felt.hand(index).cards;
            let action = chart.as_ref().map_or(Action::Stand, |chart| {
                self.setup
                    .other_players
                    .play(chart, &self.rules, hand, cards)
            });
            next = self.play(index, action, shoe);
        }
        self.finish(shoe);
    }

    /// Takes a legal action, and returns the hand from which play goes on.
    fn play(&mut self, index: HandIndex, action: Action, shoe: &mut Shoe) -> HandIndex {
        if !matches!(action, Action::Hit | Action::Stand) {
            self.turn_over(index);
        }
        self.record(Event::Played(index, action));
        if matches!(action, Action::Hit | Action::Double) {
            self.record(Event::Dealt(index, shoe.draw()));
        }

        // A hand that no longer depends on the dealer is settled at once, against any total.
        if self.dealer_duty(index) == DealerDuty::Nothing {
            self.settle_hand(index, DealerFinish::Total(21));
        }

        match action {
            Action::Hit | Action::Split => index,
            Action::Stand | Action::Double | Action::Surrender => HandIndex {
                hand: index.hand + 1,
                ..index
            },
        }
    }

    /// The box's first hand, from `first` on, that can do more than stand. Each split hand is dealt
    /// its second card as it is reached.
    fn next_decision(&mut self, first: HandIndex, shoe: &mut Shoe) -> Option<HandIndex> {
        for hand in first.hand..self.felt.boxes[first.seat].hands.len() {
            let index = HandIndex { hand, ..first };
            if self.felt.hand(index).cards.len() == 1 {
                self.record(Event::Dealt(index, shoe.draw()));
            }

            if self.hand_at(index).is_blackjack() {
                self.turn_over(index);
            }

            let points_off_table = (shoe.unseen().values() + shoe.discards()).points();
            let mut actions = self
                .hand_at(index)
                .actions(&self.rules, self.felt.up_card());
            if points_off_table > RESERVE_POINTS && actions.any(|action| action != Action::Stand) {
                return Some(index);
            }
        }
        None
    }
}
