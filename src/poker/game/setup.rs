//! A poker game: each seat's stack, and the house's terms. Amounts are in big blinds.

use std::fmt;

use crate::poker::{Antes, HouseRules, Players, Seat, Stack, Stacks};
use crate::text::{joined, small_amount};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Game {
    pub stacks: Stacks,
    pub house: HouseRules,
}

impl Game {
    /// The deepest stack that raises only all-in, unless the game names an opening size.
    pub const SHORT_STACK: f64 = 15.0;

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

    /// Whether every pot that is played is played all-in.
    pub fn is_push_fold(&self) -> bool {
        let is_short = |seat| self.stacks.effective(seat).get() <= Self::SHORT_STACK;
        let is_level = self.stacks.shared().is_some() || self.players().get() == 2;
        let HouseRules {
            push_fold,
            open,
            limps,
            ..
        } = self.house;
        push_fold || (open.is_none() && !limps && is_level && self.seats().all(is_short))
    }

    /// Whether nothing in the solution rests on a model.
    pub fn is_exact(&self) -> bool {
        self.is_push_fold() && self.players().get() == 2
    }

    /// What an average big blind is worth in the units of the payouts, or 1 without them.
    pub fn big_blind_worth(&self) -> f64 {
        let chips: f64 = self.stacks.each().map(Stack::get).sum();
        let at_stake = self
            .house
            .payouts
            .map(|payouts| payouts.at_stake(self.players().get().into()));
        at_stake
            .filter(|&prizes| prizes > 0.0)
            .map_or(1.0, |prizes| prizes / chips)
    }

    /// The same game played for chips, if its prizes can change the best play.
    pub fn in_chips(&self) -> Option<Self> {
        let has_several_prizes = self
            .house
            .payouts
            .is_some_and(|payouts| payouts.prize(1) > 0.0);
        if !has_several_prizes {
            return None;
        }
        Some(Self {
            house: HouseRules {
                payouts: None,
                ..self.house
            },
            ..*self
        })
    }

    /// A value in words: in big blinds, or with payouts in their units.
    pub fn amount(&self, big_blinds: f64) -> String {
        match self.house.payouts {
            Some(_) => match big_blinds * self.big_blind_worth() {
                prizes if prizes < 0.1 => format!("{} in prizes", small_amount(prizes)),
                prizes => format!("{prizes:.2} in prizes"),
            },
            None => format!("{big_blinds:.2} bb"),
        }
    }

    /// The table in few words: `6 players · 100 bb`.
    pub fn table(&self) -> String {
        let stacks = self
            .stacks
            .shared()
            .map_or_else(|| self.stacks.to_string(), |stack| stack.to_string());
        format!("{} players · {stacks} bb", self.players())
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let HouseRules {
            antes,
            rake,
            rake_cap,
            payouts,
            open,
            limps,
            push_fold,
        } = self.house;
        let parts = [
            Some(self.table()),
            (antes != Antes::None).then(|| antes.to_string()),
            self.house
                .is_raked()
                .then(|| format!("rake {rake}% up to {rake_cap}")),
            payouts.map(|payouts| format!("payouts {payouts}")),
            open.filter(|_| !push_fold)
                .map(|size| format!("opens to {size}")),
            (limps && !push_fold).then(|| "limps".into()),
            self.is_push_fold().then(|| "push or fold".into()),
        ];
        f.write_str(&joined(parts.into_iter().flatten(), " · "))
    }
}
