//! The table at which the player is seated: their bankroll and bets, and the succession of rounds.

use std::ops::Add;

use crate::blackjack::{
    Bet, Boxes, CardCounts, Money, Move, Phase, Round, Rules, Setup, Shoe, SuitedCounts,
};
use crate::cards::Card;
use crate::random::Seed;
use crate::setting::Step;

/// The bet at a new table.
const FIRST_BET: Bet = Bet::on_one_box(Money::chips(10));

/// A point in the dealing: which shoe, and how far into it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ShoePosition {
    shuffles: u64,
    pub dealt: usize,
}

/// A blackjack table, with its shoe, the player's money and the latest round.
#[derive(Debug, Clone, PartialEq)]
pub struct Table {
    pub(super) rules: Rules,
    /// The setup of the next round.
    pub(super) setup: Setup,
    pub(super) shoe: Shoe,
    /// The bankroll before `round` was dealt.
    pub(super) funds: Money,
    /// The chips bought, less those cashed.
    pub(super) bought_in: Money,
    /// The bet that the player chose, which the limits or the bankroll may no longer allow.
    pub(super) next_bet: Bet,
    /// The latest round. It stays on the table after it is over, until the next deal.
    pub(super) round: Option<Round>,
}

impl Table {
    pub fn new(rules: Rules, seed: Seed) -> Self {
        let setup = Setup::default();
        Self {
            rules,
            setup,
            shoe: Shoe::new(&rules, seed),
            funds: setup.buy_in,
            bought_in: setup.buy_in,
            next_bet: FIRST_BET,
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

    /// Changes the setup from the next round on. A new buy-in buys or cashes the difference in
    /// chips, which does not count as a win or a loss.
    pub fn change_setup(&mut self, setup: Setup) {
        let old = std::mem::replace(&mut self.setup, setup);
        if self.round.is_none() {
            self.buy(setup.buy_in - old.buy_in);
        }
        self.settle_buy_in();
    }

    /// Clears a finished round that was dealt before the buy-in changed, to apply the change.
    pub fn settle_buy_in(&mut self) {
        let Some(round) = self.round() else {
            return;
        };
        if round.phase() == Phase::Over && round.setup().buy_in != self.setup.buy_in {
            self.clear_round();
        }
    }

    /// Buys chips, or cashes them if `chips` is negative. The player cannot cash more than they
    /// hold, nor more than they bought.
    fn buy(&mut self, chips: Money) {
        let max_cash_out = self.funds.min(self.bought_in.max(Money::ZERO));
        let chips = chips.max(-max_cash_out);
        self.funds += chips;
        self.bought_in += chips;
    }

    /// Buys or cashes chips so as to hold this many, which does not count as a win or a loss. It
    /// does nothing during a round.
    pub fn sit_down_with(&mut self, chips: Money) {
        if self.is_between_rounds() {
            self.clear_round();
            self.bought_in += chips - self.funds;
            self.funds = chips;
        }
    }

    /// The chips in hand, without those at stake.
    pub fn bankroll(&self) -> Money {
        let round_balance = self
            .round()
            .map_or(Money::ZERO, |round| round.felt().balance());
        (self.funds + round_balance).max(Money::ZERO)
    }

    /// What the finished rounds have won in all.
    pub fn winnings(&self) -> Money {
        let last_round = self.round().and_then(Round::net).unwrap_or(Money::ZERO);
        self.funds + last_round - self.bought_in
    }

    /// The chosen bet, or else the largest on one box that the bankroll covers. Returns `None` if
    /// the bankroll does not cover the table minimum.
    pub fn next_bet(&self) -> Option<Bet> {
        let bankroll = self.bankroll();
        let chosen = self.within_limits(self.next_bet);

        let smaller = self
            .setup
            .limits
            .usual_bets()
            .filter(|&amount| amount < chosen.amount);
        let affordable = smaller
            .chain([chosen.amount])
            .rfind(|&amount| amount <= bankroll)?;

        if chosen.total() <= bankroll {
            Some(chosen)
        } else {
            Some(Bet::on_one_box(affordable))
        }
    }

    pub fn within_limits(&self, bet: Bet) -> Bet {
        self.setup.limits.clamp_bet(bet)
    }

    /// The next bet up or down, among the usual amounts and `extra_amounts`. If the player is
    /// sitting out, it is the same amount on one box.
    pub fn stepped_bet(&self, step: Step, extra_amounts: &[Money]) -> Bet {
        let current = self.next_bet().unwrap_or(self.next_bet);
        if current.boxes == Boxes::NONE {
            return Bet::on_one_box(current.amount);
        }

        let limits = self.setup.limits;
        let extra_amounts = extra_amounts
            .iter()
            .map(|&amount| limits.clamp_amount(amount));
        let amounts = limits.usual_bets().chain(extra_amounts);
        Bet {
            amount: step.next_value(current.amount, amounts),
            ..current
        }
    }

    /// A message that says why a bet cannot be made, or `None` if it can.
    pub fn bet_refusal(&self, bet: Bet) -> Option<String> {
        let limits = self.setup.limits;
        if !limits.allows(bet.amount) {
            Some(format!("This table takes bets of {limits}, in half chips."))
        } else if bet.total() > self.bankroll() {
            Some(format!("You have only {} chips.", self.bankroll()))
        } else {
            None
        }
    }

    /// Sets the next bet. It does nothing during a round, or with a bet that is refused.
    pub fn set_bet(&mut self, bet: Bet) {
        if self.is_between_rounds() && self.bet_refusal(bet).is_none() {
            self.next_bet = bet;
        }
    }

    pub fn needs_rebuy(&self) -> bool {
        self.is_between_rounds() && self.next_bet().is_none()
    }

    /// Buys in again, but only if the bankroll no longer covers a bet.
    pub fn rebuy(&mut self) {
        if self.needs_rebuy() {
            self.clear_round();
            self.buy(self.setup.buy_in);
            // The bet that emptied the last bankroll must not stake all of this one.
            self.next_bet = Bet::on_one_box(self.setup.limits.min());
        }
    }

    /// Takes the round off the table. A finished round's result goes into the funds. An unfinished
    /// round is called off, and its stakes are returned.
    fn clear_round(&mut self) {
        if let Some(round) = self.round.take() {
            self.funds += round.net().unwrap_or_default();
            self.buy(self.setup.buy_in - round.setup().buy_in);
        }
        self.shoe.end_round(&self.rules);
    }

    /// Deals the next round. It does nothing during a round, or if the player cannot cover a bet.
    pub fn deal(&mut self) {
        self.settle_buy_in();
        if !self.is_between_rounds() {
            return;
        }
        let Some(bet) = self.next_bet() else {
            return;
        };

        self.clear_round();
        let round = Round::deal(self.rules, self.setup, self.funds, bet, &mut self.shoe);
        self.round = Some(round);
    }

    pub fn allows(&self, player_move: Move) -> bool {
        self.round().is_some_and(|round| round.allows(player_move))
    }

    /// Makes the move if it is allowed, and returns whether it was.
    pub fn make_move(&mut self, player_move: Move) -> bool {
        match &mut self.round {
            Some(round) => round.make_move(player_move, &mut self.shoe),
            None => false,
        }
    }

    /// Starts a new shoe under `rules`, with `seen` already in the discards. The shuffles start
    /// over from `seed` if there is one, and otherwise go on from the old seed.
    pub fn restart(&mut self, rules: Rules, seen: CardCounts, seed: Option<Seed>) {
        self.clear_round();
        self.rules = rules;
        match seed {
            Some(seed) => self.shoe = Shoe::new(&rules, seed),
            None => self.shoe.shuffle(&rules),
        }
        if seen.len() > 0 {
            self.shoe.shuffle_without(&rules, seen);
        }
    }

    /// Whether the shoe is shuffled before the next round.
    pub fn shuffles_next(&self) -> bool {
        self.shoe.needs_shuffle(&self.rules)
    }

    /// Whether the next round is the first of a shoe.
    pub fn starts_a_shoe(&self) -> bool {
        self.shuffles_next() || (self.round.is_none() && self.shoe.state().discarded == 0)
    }

    /// How far the dealing has come.
    pub fn shoe_position(&self) -> ShoePosition {
        ShoePosition {
            shuffles: self.shoe.state().shuffles,
            dealt: self.shoe.dealt(),
        }
    }

    /// The cards shown since `position`, which was taken between rounds, or since the shuffle if
    /// that is later. It is empty during a round.
    pub fn seen_since(&self, position: Option<ShoePosition>) -> &[Card] {
        if !self.is_between_rounds() {
            return &[];
        }
        let first = match position {
            Some(position) if position.shuffles == self.shoe.state().shuffles => position.dealt,
            _ => 0,
        };
        self.shoe.dealt_from(first)
    }

    /// Every card that the player has not seen since the shuffle.
    pub fn unseen_with_suits(&self) -> SuitedCounts {
        let face_down = self.round().into_iter().flat_map(Round::face_down_cards);
        face_down.fold(self.shoe.unseen(), Add::add)
    }

    /// The same cards by value.
    pub fn unseen(&self) -> CardCounts {
        self.unseen_with_suits().values()
    }

    /// How many cards are not in the discard tray. That includes the round on the felt, until the
    /// next deal.
    pub fn cards_outside_tray(&self) -> u16 {
        (self.shoe.size() - self.shoe.cards_in_tray()) as u16
    }

    /// The cards that the next round will come from, as far as the player knows.
    pub fn next_shoe(&self) -> SuitedCounts {
        if self.shuffles_next() {
            SuitedCounts::decks(self.rules.decks)
        } else {
            self.unseen_with_suits()
        }
    }

    /// A table whose shoe deals the cards in `top` first.
    #[cfg(test)]
    pub fn stacked(rules: Rules, top: &str) -> Self {
        Self {
            shoe: Shoe::stacked(&rules, &crate::cards::cards(top)),
            ..Self::new(rules, Seed(0))
        }
    }
}
