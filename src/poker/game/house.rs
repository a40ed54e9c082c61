//! A table's house rules: the antes, the rake, any prizes, and how a pot may be opened. Amounts are
//! in big blinds.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Bounties, Chips, Field, Payouts, Posts, Seat};
use crate::setting::{SettingError, keywords, measured};

measured!(Ante as "the ante" in 0..=1);
measured! {
    /// The house's share of a pot that sees a flop, in percent.
    Rake as "the rake, in percent," in 0..=20
}
measured!(RakeCap as "the rake's cap" in 0..=200);
measured!(OpenSize as "the opening raise" in 2..=10);
measured!(Straddle as "the straddle" in 2..=10);

impl RakeCap {
    /// The cap of a game that names none, which is no limit. Without a rake it is the usual cap, so
    /// that all such games are equal.
    pub const fn if_none_is_given(rake: Rake) -> Self {
        if rake.get() > 0.0 {
            Self::clamped(f64::MAX)
        } else {
            HouseRules::CASH.rake_cap
        }
    }
}

/// Who posts an ante.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Antes {
    None,
    Each(Ante),
    /// The big blind posts it for the table, as dead money.
    BigBlind(Ante),
}

impl Antes {
    /// Takes the ante that each player posts, and the big-blind ante. An ante of 0 counts as none.
    /// Fails if there are both.
    pub fn new(each: Option<Ante>, big_blind: Option<Ante>) -> Result<Self, SettingError> {
        let each = each.filter(|ante| ante.get() > 0.0);
        let big_blind = big_blind.filter(|ante| ante.get() > 0.0);
        match (each, big_blind) {
            (None, None) => Ok(Self::None),
            (Some(ante), None) => Ok(Self::Each(ante)),
            (None, Some(ante)) => Ok(Self::BigBlind(ante)),
            (Some(_), Some(ante)) => Err(SettingError::new(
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

    /// The ante that a seat posts.
    pub fn posted_by(self, seat: Seat) -> Chips {
        let is_big_blind = seat.players_behind() == 0;
        match self {
            Self::Each(ante) => Chips::from_big_blinds(ante.get()),
            Self::BigBlind(ante) if is_big_blind => Chips::from_big_blinds(ante.get()),
            Self::BigBlind(_) | Self::None => Chips::ZERO,
        }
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

keywords! {
    /// Who may enter an unraised pot with a call.
    Limps as "limps" { Anyone = "true", Nobody = "false", SmallBlind = "sb" }
}

impl Limps {
    /// Who limps in a game that does not say. Antes give the small blind too good a price to fold.
    pub fn usual(antes: Antes) -> Self {
        if antes == Antes::None {
            Self::Nobody
        } else {
            Self::SmallBlind
        }
    }

    pub fn allows(self, seat: Seat) -> bool {
        match self {
            Self::Anyone => true,
            Self::Nobody => false,
            Self::SmallBlind => seat == Seat::small_blind(seat.players()),
        }
    }
}

/// Everything about a game except its stacks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct HouseRules {
    pub antes: Antes,
    /// A third blind, which the first seat posts, and then acts last. Two players have none.
    pub straddle: Option<Straddle>,
    pub rake: Rake,
    pub rake_cap: RakeCap,
    /// A tournament's prizes, which value chips by ICM. Without them, chips count at face value.
    pub payouts: Option<Payouts>,
    /// The players at the tournament's other tables, which only a game with payouts has.
    pub field: Option<Field>,
    /// Progressive bounties, which only a game with payouts has.
    pub bounties: Option<Bounties>,
    /// What every seat opens to, in place of the usual sizes.
    pub open: Option<OpenSize>,
    /// What the small blind opens to, if not as the others do.
    pub small_blind_open: Option<OpenSize>,
    pub limps: Limps,
    /// Whether a seat may only fold or go all-in, however deep the stacks.
    pub push_fold: bool,
    /// What was posted, if the game is a real table from a hand history.
    pub real_posts: Option<Posts>,
}

impl HouseRules {
    /// An ordinary cash game.
    pub const CASH: Self = Self {
        antes: Antes::None,
        straddle: None,
        rake: Rake::clamped(5.0),
        rake_cap: RakeCap::clamped(0.6),
        payouts: None,
        field: None,
        bounties: None,
        open: None,
        small_blind_open: None,
        limps: Limps::Nobody,
        push_fold: false,
        real_posts: None,
    };

    pub const NO_RAKE: Self = Self {
        rake: Rake::clamped(0.0),
        ..Self::CASH
    };

    /// Whether this is taken for a tournament, because it has prizes or antes.
    pub fn is_tournament(&self) -> bool {
        self.payouts.is_some() || self.antes != Antes::None
    }

    /// Whether the house takes anything. A cap of 0 means no rake, whatever the percentage.
    pub fn is_raked(&self) -> bool {
        self.rake.get() > 0.0 && self.rake_cap.get() > 0.0
    }

    /// Fails if there are bounties or other tables, but no payouts to give them a meaning.
    pub fn check_tournament(&self) -> Result<(), SettingError> {
        const ALLOWED: &str = "left out of a game without payouts";
        if self.payouts.is_some() {
            return Ok(());
        }
        if let Some(bounties) = self.bounties {
            return Err(SettingError::new("the bounties", ALLOWED, bounties));
        }
        match self.field {
            Some(field) => Err(SettingError::new("the other tables", ALLOWED, field)),
            None => Ok(()),
        }
    }

    /// The rake that is taken from a pot.
    pub fn rake_on(&self, pot: f64) -> f64 {
        (pot * self.rake.get() / 100.0).min(self.rake_cap.get())
    }
}
