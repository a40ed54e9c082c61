//! The terms on which a table plays: what is posted and raked, what is played for, and how a pot may be opened.

use std::fmt;

use crate::poker::{Chips, Payouts, Seat};
use crate::setting::{BadSetting, measured};

measured!(Ante as "the ante" in 0..=1);
measured! {
    /// The house's share of a pot that sees a flop, in percent.
    Rake as "the rake, in percent," in 0..=20
}
measured!(RakeCap as "the rake's cap" in 0..=200);
measured!(OpenSize as "the opening raise" in 2..=10);

/// Who posts an ante. Any stack covers one, and then the big blind.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Antes {
    None,
    Each(Ante),
    /// The big blind posts it for the table, as dead money.
    BigBlind(Ante),
}

impl Antes {
    /// The antes, given what each player posts and what the big blind does, of which one must be nothing.
    pub fn new(each: Option<Ante>, big_blind: Option<Ante>) -> Result<Self, BadSetting> {
        match [each, big_blind].map(|ante| ante.filter(|ante| ante.get() > 0.0)) {
            [None, None] => Ok(Self::None),
            [Some(ante), None] => Ok(Self::Each(ante)),
            [None, Some(ante)] => Ok(Self::BigBlind(ante)),
            [Some(_), Some(ante)] => Err(BadSetting::new(
                "the big-blind ante",
                "0 where each player posts one",
                ante,
            )),
        }
    }

    /// The two amounts that [`Self::new`] takes.
    pub const fn amounts(self) -> [Option<Ante>; 2] {
        match self {
            Self::None => [None, None],
            Self::Each(ante) => [Some(ante), None],
            Self::BigBlind(ante) => [None, Some(ante)],
        }
    }

    pub fn of(self, seat: Seat) -> Chips {
        let [each, big_blind] = self.amounts();
        Chips::of(
            each.or(big_blind.filter(|_| seat.players_behind() == 0))
                .map_or(0.0, Ante::get),
        )
    }
}

impl fmt::Display for Antes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => f.write_str("no ante"),
            Self::Each(ante) => write!(f, "ante {ante}"),
            Self::BigBlind(ante) => write!(f, "big-blind ante {ante}"),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct HouseRules {
    pub antes: Antes,
    pub rake: Rake,
    pub rake_cap: RakeCap,
    /// A tournament's prizes. Without them, chips count at face value.
    pub payouts: Option<Payouts>,
    /// What every seat opens to, in place of the usual sizes.
    pub open: Option<OpenSize>,
    pub limps: bool,
    /// Whether a seat may only fold or go all-in, however deep the stacks.
    pub push_fold: bool,
}

impl HouseRules {
    /// An ordinary cash game.
    pub const CASH: Self = Self {
        antes: Antes::None,
        rake: Rake::clamped(5.0),
        rake_cap: RakeCap::clamped(0.6),
        payouts: None,
        open: None,
        limps: false,
        push_fold: false,
    };
    pub const NO_RAKE: Self = Self {
        rake: Rake::clamped(0.0),
        ..Self::CASH
    };

    /// Whether the house takes anything. A cap of 0 means no rake, whatever the percentage.
    pub fn is_raked(&self) -> bool {
        self.rake.get() > 0.0 && self.rake_cap.get() > 0.0
    }

    pub fn rake_on(&self, pot: f64) -> f64 {
        (pot * self.rake.get() / 100.0).min(self.rake_cap.get())
    }
}
