//! A poker game: each seat's stack, and the house rules. Amounts are in big blinds.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    Antes, Chips, Field, HouseRules, Limps, Players, Posts, Seat, Stack, Stacks, Straddle,
};
use crate::text::small_amount;

/// A table at the start of a hand. This is what the solver solves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Game {
    pub stacks: Stacks,
    pub house: HouseRules,
}

impl Game {
    /// An ordinary cash game.
    pub fn cash(players: Players, stack: Stack) -> Self {
        Self {
            stacks: Stacks::equal(players, stack),
            house: HouseRules::CASH,
        }
    }

    pub fn players(&self) -> Players {
        self.stacks.players()
    }

    pub fn seats(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        Seat::in_order_of_play(self.players())
    }

    /// Whether the game is a real table from a hand history. No two of those are alike, so each of their
    /// spots is solved alone, and never the whole table.
    pub const fn is_real_table(&self) -> bool {
        self.house.real_posts.is_some()
    }

    pub fn posts(&self) -> Posts {
        self.house.real_posts.unwrap_or(Posts::USUAL)
    }

    /// The seat that straddles, and by how much.
    pub fn straddle(&self) -> Option<(Seat, Straddle)> {
        if self.players().get() == 2 {
            return None;
        }
        Some((Seat::at_index(0, self.players()), self.house.straddle?))
    }

    /// Whether one seat has its first turn before another.
    pub fn acts_before(&self, seat: Seat, other: Seat) -> bool {
        match self.straddle() {
            Some((straddler, _)) if straddler == seat => false,
            Some((straddler, _)) if straddler == other => true,
            _ => seat.index() < other.index(),
        }
    }

    /// How many players are left in the tournament, at this table and the others.
    pub fn players_left(&self) -> usize {
        usize::from(self.players().get()) + self.house.field.map_or(0, Field::players)
    }

    /// All the chips in the tournament, in big blinds.
    pub fn chips_in_play(&self) -> f64 {
        self.stacks.total() + self.house.field.map_or(0.0, Field::chips)
    }

    /// All the bounty money that is still to be won.
    pub fn bounty_pool(&self) -> f64 {
        match self.house.bounties {
            Some(bounties) => bounties.pool(self.players(), self.players_left()),
            None => 0.0,
        }
    }

    /// Whether the solver needs no approximate model, which is so only for heads-up push or fold.
    pub fn is_exact(&self) -> bool {
        self.house.push_fold && self.players().get() == 2
    }

    /// What an average big blind is worth in the units of the payouts. It is 1 if there are no
    /// prizes left to play for.
    pub fn prizes_per_big_blind(&self) -> f64 {
        let Some(payouts) = self.house.payouts else {
            return 1.0;
        };
        let prizes = payouts.at_stake(self.players_left()) + self.bounty_pool();
        if prizes > 0.0 {
            prizes / self.chips_in_play()
        } else {
            1.0
        }
    }

    /// The same game played for chip EV. Returns `None` unless there are at least two prizes, or
    /// bounties, since only then can the best play differ.
    pub fn without_icm(&self) -> Option<Self> {
        let has_second_prize = self.house.payouts?.prize(1) > 0.0;
        if !has_second_prize && self.house.bounties.is_none() {
            return None;
        }
        let mut game = *self;
        game.house.payouts = None;
        game.house.field = None;
        game.house.bounties = None;
        Some(game)
    }

    /// Writes an amount with its unit: big blinds, or prizes if the game has payouts.
    pub fn format_amount(&self, big_blinds: f64) -> String {
        /// Below this, two decimals would show only one digit.
        const SMALL_PRIZE: f64 = 0.1;

        if self.house.payouts.is_none() {
            return format!("{big_blinds:.2} bb");
        }
        let prizes = big_blinds * self.prizes_per_big_blind();
        if prizes < SMALL_PRIZE {
            format!("{} in prizes", small_amount(prizes))
        } else {
            format!("{prizes:.2} in prizes")
        }
    }

    /// Describes the players and their stacks: `6 players · 100 bb`.
    pub fn describe_table(&self) -> String {
        let stacks = match self.stacks.common_stack() {
            Some(stack) => stack.to_string(),
            None => self.stacks.to_string(),
        };
        format!("{} players · {stacks} bb", self.players())
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let house = &self.house;
        let mut parts = vec![self.describe_table()];
        if house.antes != Antes::None {
            parts.push(house.antes.to_string());
        }
        if let Some((_, straddle)) = self.straddle() {
            parts.push(format!("straddle {straddle}"));
        }
        let dead_money = self.posts().dead_money;
        if dead_money > Chips::ZERO {
            parts.push(format!("dead money {dead_money}"));
        }
        if house.is_raked() {
            parts.push(format!("rake {}% up to {}", house.rake, house.rake_cap));
        }
        if let Some(payouts) = house.payouts {
            parts.push(format!("payouts {payouts}"));
        }
        if house.field.is_some() {
            parts.push(format!("{} players left", self.players_left()));
        }
        if let Some(bounties) = house.bounties {
            parts.push(bounties.describe(self.players(), self.bounty_pool()));
        }
        if house.push_fold {
            parts.push("push or fold".into());
        } else {
            if let Some(size) = house.open {
                parts.push(format!("opens to {size}"));
            }
            if let Some(size) = house.small_blind_open {
                parts.push(format!("small blind opens to {size}"));
            }
            match house.limps {
                Limps::Anyone => parts.push("limps".into()),
                Limps::SmallBlind => parts.push("small blind limps".into()),
                Limps::Nobody => {}
            }
        }
        f.write_str(&parts.join(" · "))
    }
}
