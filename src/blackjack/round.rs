//! One round, from the deal to the payout.

use super::chart::Column;
use super::rules::Surrender;
use super::{Action, Hand, Money, Move, Rules, Seat, Shoe, Total, Turn, Value};
use crate::cards::Card;
use crate::setting::bounded;

bounded! {
    /// Players of the chart, who sit after the player.
    OtherSeats as "other seats" in 0..=6
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Insurance,
    /// The hand of this number is to be played.
    Playing(usize),
    Over,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Blackjack,
    Win,
    Push,
    Loss,
    Bust,
    Surrender,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Round {
    rules: Rules,
    /// The bankroll before the bet.
    funds: Money,
    bet: Money,
    insurance: Money,
    player: Seat,
    others: Vec<Seat>,
    /// The dealer's cards that are face up.
    dealer: Vec<Card>,
    hole: Option<Card>,
    phase: Phase,
    moves: Vec<Move>,
}

impl Round {
    pub fn deal(rules: Rules, funds: Money, bet: Money, others: OtherSeats, shoe: &mut Shoe) -> Self {
        let mut player = Seat::new(shoe.draw(), bet);
        let mut others: Vec<Seat> = (0..others.get()).map(|_| Seat::new(shoe.draw(), bet)).collect();
        let up = shoe.draw();
        [&mut player].into_iter().chain(&mut others).for_each(|seat| seat.hands[0].cards.push(shoe.draw()));
        let mut round = Self {
            rules,
            funds,
            bet,
            insurance: Money::ZERO,
            player,
            others,
            dealer: vec![up],
            hole: rules.peeks().then(|| shoe.draw()),
            phase: Phase::Insurance,
            moves: Vec::new(),
        };
        let can_insure = round.spare() >= bet.half() || round.offers_even_money();
        if round.up() != Value::ACE || !can_insure {
            round.open_play(shoe);
        }
        round
    }

    pub const fn phase(&self) -> Phase {
        self.phase
    }

    pub fn hands(&self) -> &[Hand] {
        &self.player.hands
    }

    pub fn others(&self) -> &[Seat] {
        &self.others
    }

    pub fn dealer(&self) -> &[Card] {
        &self.dealer
    }

    pub const fn has_hole_card(&self) -> bool {
        self.hole.is_some()
    }

    /// Only for counting it among the unseen cards.
    pub(super) const fn hole_card(&self) -> Option<Card> {
        self.hole
    }

    pub const fn bet(&self) -> Money {
        self.bet
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn up(&self) -> Value {
        self.dealer[0].into()
    }

    pub fn dealer_total(&self) -> Total {
        self.dealer.iter().copied().collect()
    }

    pub fn dealer_has_blackjack(&self) -> bool {
        self.dealer.len() == 2 && self.dealer_total().best() == 21
    }

    pub fn player_has_blackjack(&self) -> bool {
        self.player.has_blackjack()
    }

    /// Insuring a blackjack that pays 3:2 wins one bet either way, so it needs no chips.
    pub fn offers_even_money(&self) -> bool {
        self.player_has_blackjack() && self.rules.payout.tenths() == 15
    }

    /// The chips that are not on the table.
    pub fn spare(&self) -> Money {
        (self.funds - self.insurance - self.player.hands.iter().map(|hand| hand.stake).sum()).max(Money::ZERO)
    }

    /// The hand that the player is being asked about.
    pub fn turn(&self) -> Option<Turn> {
        match self.phase {
            Phase::Insurance => Some(self.turn_of(0)),
            Phase::Playing(index) => Some(self.turn_of(index)),
            Phase::Over => None,
        }
    }

    fn spare_bets(&self) -> u8 {
        u8::try_from(self.spare().0 / self.bet.0).unwrap_or(u8::MAX)
    }

    fn turn_of(&self, index: usize) -> Turn {
        self.player.turn(index, self.spare_bets())
    }

    pub fn allows(&self, answer: Move) -> bool {
        match (self.phase, answer) {
            (Phase::Insurance, Move::Insure | Move::Decline) => true,
            (Phase::Playing(index), Move::Play(action)) => self.turn_of(index).allows(action, &self.rules),
            _ => false,
        }
    }

    /// Makes the move if it is allowed, and says whether it was.
    pub fn make(&mut self, answer: Move, shoe: &mut Shoe) -> bool {
        if !self.allows(answer) {
            return false;
        }
        self.moves.push(answer);
        if let (Phase::Playing(index), Move::Play(action)) = (self.phase, answer) {
            self.play(index, action, shoe);
        } else {
            self.insurance = if answer == Move::Insure { self.bet.half() } else { Money::ZERO };
            self.open_play(shoe);
        }
        true
    }

    fn peek_finds_blackjack(&self) -> bool {
        self.hole.is_some_and(|hole| self.up().blackjack_partner() == Some(hole.into()))
    }

    fn open_play(&mut self, shoe: &mut Shoe) {
        // Under early surrender the peek waits until the player has chosen to play on.
        if self.rules.surrender != Surrender::Early && self.peek_finds_blackjack() {
            self.finish(shoe);
        } else {
            self.continue_from(0, shoe);
        }
    }

    fn play(&mut self, index: usize, action: Action, shoe: &mut Shoe) {
        if action != Action::Surrender && self.peek_finds_blackjack() {
            return self.finish(shoe);
        }
        let next = self.player.play(index, action, shoe);
        self.continue_from(next, shoe);
    }

    fn continue_from(&mut self, first: usize, shoe: &mut Shoe) {
        match self.player.next_choice(first, &self.rules, self.spare_bets(), shoe) {
            Some(index) => self.phase = Phase::Playing(index),
            None => self.finish(shoe),
        }
    }

    fn play_other_seats(&mut self, shoe: &mut Shoe) {
        /// With fewer points than this off the table they stand, so that even one deck finishes the round.
        const RESERVE: u32 = 80;
        let Ok(chart) = Column::basic(&self.rules, self.up()) else { return };
        for seat in &mut self.others {
            let mut next = 0;
            while let Some(index) = seat.next_choice(next, &self.rules, u8::MAX, shoe) {
                let has_cards = (shoe.unseen() + shoe.discards()).points() > RESERVE;
                next = seat.play(
                    index,
                    if has_cards { chart.play(seat.turn(index, u8::MAX)) } else { Action::Stand },
                    shoe,
                );
            }
        }
    }

    fn finish(&mut self, shoe: &mut Shoe) {
        self.phase = Phase::Over;
        if !self.others.is_empty() && !self.peek_finds_blackjack() {
            self.play_other_seats(shoe);
        }
        self.dealer.extend(self.hole.take());
        let is_contested = self.player.is_contested() || self.others.iter().any(Seat::is_contested);
        let blackjack_matters = self.player_has_blackjack()
            || self.insurance > Money::ZERO
            || (self.player.hands[0].surrendered && self.rules.surrender == Surrender::Late);
        if self.dealer.len() == 1 && blackjack_matters && self.up().blackjack_partner().is_some() {
            self.dealer.push(shoe.draw());
        }
        while is_contested && self.rules.soft17.dealer_draws(self.dealer_total()) {
            self.dealer.push(shoe.draw());
        }
    }

    /// How `hand` did and what it won, once the round is over.
    pub fn settlement(&self, hand: &Hand) -> Option<(Outcome, Money)> {
        let (total, dealer) = (hand.total(), self.dealer_total());
        let dealer_blackjack = self.dealer_has_blackjack();
        let settlement = if hand.surrendered && (self.rules.surrender == Surrender::Early || !dealer_blackjack) {
            (Outcome::Surrender, -hand.stake.half())
        } else if total.is_bust() {
            (Outcome::Bust, -hand.stake)
        } else {
            match (self.player_has_blackjack(), dealer_blackjack) {
                (true, true) => (Outcome::Push, Money::ZERO),
                (true, false) => (Outcome::Blackjack, hand.stake.tenths(self.rules.payout.tenths())),
                (false, false) if dealer.is_bust() || total.best() > dealer.best() => (Outcome::Win, hand.stake),
                (false, false) if total.best() == dealer.best() => (Outcome::Push, Money::ZERO),
                (false, _) => (Outcome::Loss, -hand.stake),
            }
        };
        (self.phase == Phase::Over).then_some(settlement)
    }

    /// What the insurance won, if it was taken and is decided.
    pub fn insurance_result(&self) -> Option<Money> {
        let has_peeked = self.rules.peeks() && (self.rules.surrender != Surrender::Early || self.moves.len() > 1);
        let result = if self.dealer_has_blackjack() { self.insurance + self.insurance } else { -self.insurance };
        (self.insurance > Money::ZERO && (has_peeked || self.phase == Phase::Over)).then_some(result)
    }

    /// What the round won in all, once it is over.
    pub fn net(&self) -> Option<Money> {
        let hands: Option<Money> = self.player.hands.iter().map(|hand| Some(self.settlement(hand)?.1)).sum();
        Some(hands? + self.insurance_result().unwrap_or_default())
    }
}
