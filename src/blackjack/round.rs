//! One round, from the deal to the payout.

use super::rules::Surrender;
use super::{Action, Money, Move, Rules, Shoe, Total, Turn, Value};
use crate::cards::Card;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hand {
    pub cards: Vec<Card>,
    pub stake: Money,
    surrendered: bool,
}

impl Hand {
    pub fn total(&self) -> Total {
        self.cards.iter().copied().collect()
    }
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
    hands: Vec<Hand>,
    /// The dealer's cards that are face up.
    dealer: Vec<Card>,
    hole: Option<Card>,
    phase: Phase,
    moves: Vec<Move>,
}

impl Round {
    pub fn deal(rules: Rules, funds: Money, bet: Money, shoe: &mut Shoe) -> Self {
        let [first, up, second] = [(); 3].map(|()| shoe.draw());
        let mut round = Self {
            rules,
            funds,
            bet,
            insurance: Money::ZERO,
            hands: vec![Hand { cards: vec![first, second], stake: bet, surrendered: false }],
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
        &self.hands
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
        self.turn_of(0).is_blackjack()
    }

    /// Insuring a blackjack that pays 3:2 wins one bet either way, so it needs no chips.
    pub fn offers_even_money(&self) -> bool {
        self.player_has_blackjack() && self.rules.payout.tenths() == 15
    }

    /// The chips that are not on the table.
    pub fn spare(&self) -> Money {
        (self.funds - self.insurance - self.hands.iter().map(|hand| hand.stake).sum()).max(Money::ZERO)
    }

    /// The hand that the player is being asked about.
    pub fn turn(&self) -> Option<Turn> {
        match self.phase {
            Phase::Insurance => Some(self.turn_of(0)),
            Phase::Playing(index) => Some(self.turn_of(index)),
            Phase::Over => None,
        }
    }

    fn turn_of(&self, index: usize) -> Turn {
        let cards = &self.hands[index].cards;
        Turn {
            cards: cards.iter().copied().collect(),
            split_from: (self.hands.len() > 1).then(|| cards[0].into()),
            hands_in_play: self.hands.len() as u8,
            spare_bets: u8::try_from(self.spare().0 / self.bet.0).unwrap_or(u8::MAX),
        }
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
        let hand = &mut self.hands[index];
        match action {
            Action::Stand => {}
            Action::Hit => hand.cards.push(shoe.draw()),
            Action::Double => {
                hand.stake += self.bet;
                hand.cards.push(shoe.draw());
            }
            Action::Split => {
                let second = Hand { cards: hand.cards.split_off(1), stake: self.bet, surrendered: false };
                self.hands.insert(index + 1, second);
            }
            Action::Surrender => hand.surrendered = true,
        }
        let plays_on = matches!(action, Action::Hit | Action::Split);
        self.continue_from(index + usize::from(!plays_on), shoe);
    }

    /// Stops at the first hand that has a choice to make.
    fn continue_from(&mut self, first: usize, shoe: &mut Shoe) {
        for index in first..self.hands.len() {
            if self.hands[index].cards.len() == 1 {
                self.hands[index].cards.push(shoe.draw());
            }
            if self.turn_of(index).actions(&self.rules).any(|action| action != Action::Stand) {
                self.phase = Phase::Playing(index);
                return;
            }
        }
        self.finish(shoe);
    }

    fn finish(&mut self, shoe: &mut Shoe) {
        self.phase = Phase::Over;
        self.dealer.extend(self.hole.take());
        let is_contested =
            !self.player_has_blackjack() && self.hands.iter().any(|hand| !hand.surrendered && !hand.total().is_bust());
        let blackjack_matters = self.player_has_blackjack()
            || self.insurance > Money::ZERO
            || (self.hands[0].surrendered && self.rules.surrender == Surrender::Late);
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
        let hands: Option<Money> = self.hands.iter().map(|hand| Some(self.settlement(hand)?.1)).sum();
        Some(hands? + self.insurance_result().unwrap_or_default())
    }
}
