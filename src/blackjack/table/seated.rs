//! The table itself, and the money on it.

use crate::blackjack::{Bet, Boxes, CardCounts, Money, Move, Phase, Round, Rules, Setup, Shoe};
use crate::cards::Card;
use crate::random::Seed;
use crate::setting::Step;

/// A point in the dealing: which shoe, and how far into it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ShoePosition {
    shuffles: u64,
    pub dealt: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Table {
    pub(super) rules: Rules,
    /// The setup of the next round.
    pub(super) setup: Setup,
    pub(super) shoe: Shoe,
    /// The bankroll before `round` was dealt.
    pub(super) funds: Money,
    pub(super) bought_in: Money,
    pub(super) next_bet: Bet,
    /// The latest round. It stays on the table after it is over, until the next deal.
    pub(super) round: Option<Round>,
}

impl Table {
    pub fn new(rules: Rules, seed: Seed) -> Self {
        let (setup, shoe, next_bet) = (
            Setup::default(),
            Shoe::new(&rules, seed),
            Bet::of(Money::chips(10)),
        );
        Self {
            rules,
            setup,
            shoe,
            funds: setup.buy_in,
            bought_in: setup.buy_in,
            next_bet,
            round: None,
        }
    }

    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    pub const fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    pub fn is_between_rounds(&self) -> bool {
        self.round()
            .is_none_or(|round| round.phase() == Phase::Over)
    }

    pub const fn setup(&self) -> Setup {
        self.setup
    }

    /// Changes the setup from the next round on. A new buy-in buys or cashes the difference, which is no win or loss.
    pub fn set_up(&mut self, setup: Setup) {
        let old = std::mem::replace(&mut self.setup, setup);
        if self.round.is_none() {
            self.buy(setup.buy_in - old.buy_in);
        }
        self.settle_buy_in();
    }

    /// Clears a finished round that was dealt before the buy-in changed.
    pub fn settle_buy_in(&mut self) {
        if self.is_between_rounds()
            && self
                .round()
                .is_some_and(|round| round.setup().buy_in != self.setup.buy_in)
        {
            self.clear();
        }
    }

    fn buy(&mut self, chips: Money) {
        let chips = chips.max(-self.funds.min(self.bought_in.max(Money::ZERO)));
        (self.funds, self.bought_in) = (self.funds + chips, self.bought_in + chips);
    }

    /// Between rounds, buys or cashes chips so as to hold this many, which is no win or loss.
    pub fn sit_down_with(&mut self, chips: Money) {
        if self.is_between_rounds() {
            self.clear();
            self.bought_in += chips - self.funds;
            self.funds = chips;
        }
    }

    /// The chips in hand, without those at stake.
    pub fn bankroll(&self) -> Money {
        (self.funds
            + self
                .round()
                .map(|round| round.felt().balance())
                .unwrap_or_default())
        .max(Money::ZERO)
    }

    /// What the finished rounds have won in all.
    pub fn winnings(&self) -> Money {
        self.funds + self.round().and_then(Round::net).unwrap_or_default() - self.bought_in
    }

    /// The chosen bet, or the largest that the bankroll covers; none when it is time to buy in again.
    pub fn next_bet(&self) -> Option<Bet> {
        let chosen = self.within_limits(self.next_bet);
        let smaller = self
            .setup
            .limits
            .usual_bets()
            .filter(|&bet| bet < chosen.amount)
            .chain([chosen.amount]);
        let fallback = smaller
            .map(Bet::of)
            .rfind(|bet| bet.total() <= self.bankroll())?;
        Some(if chosen.total() <= self.bankroll() {
            chosen
        } else {
            fallback
        })
    }

    pub fn within_limits(&self, bet: Bet) -> Bet {
        self.setup.limits.fit(bet)
    }

    /// The next bet up or down, among the usual amounts and the player's `own`. From sitting out, it is on one box.
    pub fn stepped_bet(&self, step: Step, own: &[Money]) -> Bet {
        let now = self.next_bet().unwrap_or(self.next_bet);
        let amounts = self
            .setup
            .limits
            .usual_bets()
            .chain(own.iter().map(|&bet| self.setup.limits.allowed(bet)));
        if now.boxes == Boxes::NONE {
            Bet::of(now.amount)
        } else {
            Bet {
                amount: step.past(now.amount, amounts),
                ..now
            }
        }
    }

    /// Why a bet cannot be made, if it cannot.
    pub fn refusal(&self, bet: Bet) -> Option<String> {
        let limits = self.setup.limits;
        let outside = (!limits.allow(bet.amount))
            .then(|| format!("This table takes bets of {limits}, in half chips."));
        outside.or_else(|| {
            (bet.total() > self.bankroll())
                .then(|| format!("You have only {} chips.", self.bankroll()))
        })
    }

    /// Sets the next bet. It does nothing during a round, or with a bet that is refused.
    pub fn set_bet(&mut self, bet: Bet) {
        if self.is_between_rounds() && self.refusal(bet).is_none() {
            self.next_bet = bet;
        }
    }

    pub fn needs_rebuy(&self) -> bool {
        self.is_between_rounds() && self.next_bet().is_none()
    }

    pub fn rebuy(&mut self) {
        if self.needs_rebuy() {
            self.clear();
            self.buy(self.setup.buy_in);
            // The bet that emptied the last bankroll must not stake all of this one.
            self.next_bet = Bet::of(self.setup.limits.least());
        }
    }

    /// Pays a finished round. One that is not finished is called off, and its stakes return.
    fn clear(&mut self) {
        if let Some(round) = self.round.take() {
            self.funds += round.net().unwrap_or_default();
            self.buy(self.setup.buy_in - round.setup().buy_in);
        }
        self.shoe.end_round(&self.rules);
    }

    pub fn deal(&mut self) {
        self.settle_buy_in();
        if let Some(bet) = self.next_bet().filter(|_| self.is_between_rounds()) {
            self.clear();
            self.round = Some(Round::deal(
                self.rules,
                self.setup,
                self.funds,
                bet,
                &mut self.shoe,
            ));
        }
    }

    pub fn allows(&self, answer: Move) -> bool {
        self.round().is_some_and(|round| round.allows(answer))
    }

    /// Makes the move if it is allowed, and says whether it was.
    pub fn make(&mut self, answer: Move) -> bool {
        self.round
            .as_mut()
            .is_some_and(|round| round.make(answer, &mut self.shoe))
    }

    /// Starts a new shoe under `rules` with `seen` already in the discards; given a seed, the first that it gives.
    pub fn restart(&mut self, rules: Rules, seen: CardCounts, seed: Option<Seed>) {
        self.clear();
        self.rules = rules;
        match seed {
            Some(seed) => self.shoe = Shoe::new(&rules, seed),
            None => self.shoe.shuffle(&rules),
        }
        if seen.len() > 0 {
            self.shoe.shuffle_without(&rules, seen);
        }
    }

    pub fn shuffles_next(&self) -> bool {
        self.shoe.is_spent(&self.rules)
    }

    /// Whether the next round is the first of a shoe.
    pub fn starts_a_shoe(&self) -> bool {
        self.shuffles_next() || (self.round.is_none() && self.shoe.state().discarded == 0)
    }

    pub fn place(&self) -> ShoePosition {
        ShoePosition {
            shuffles: self.shoe.state().shuffles,
            dealt: self.shoe.dealt(),
        }
    }

    /// The cards shown since a place between rounds, or since the shuffle if that is later. None during a round.
    pub fn seen_since(&self, place: Option<ShoePosition>) -> &[Card] {
        let first = place
            .filter(|place| place.shuffles == self.place().shuffles)
            .map_or(0, |place| place.dealt);
        if self.is_between_rounds() {
            self.shoe.dealt_from(first)
        } else {
            &[]
        }
    }

    /// Every card that the player has not seen since the shuffle.
    pub fn unseen(&self) -> CardCounts {
        self.shoe.unseen()
            + self
                .round()
                .and_then(Round::hole_card)
                .into_iter()
                .collect::<CardCounts>()
    }

    /// How many cards are not in the discard tray. The round on the felt is among them until the next deal.
    pub fn left_by_tray(&self) -> u16 {
        let state = self.shoe.state();
        (self.shoe.size() - state.burnt - state.discarded) as u16
    }

    /// The cards that the next round will come from, as far as the player knows.
    pub fn next_shoe(&self) -> CardCounts {
        if self.shuffles_next() {
            self.rules.full_shoe()
        } else {
            self.unseen()
        }
    }

    #[cfg(test)]
    pub fn stacked(rules: Rules, top: &str) -> Self {
        Self {
            shoe: Shoe::stacked(&rules, &crate::cards::cards(top)),
            ..Self::new(rules, Seed(0))
        }
    }
}
