//! What a casino pays for each line of a side bet.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Opening, SideBet};
use crate::setting::{Choice, SettingError};
use crate::text::or_list;

/// The most lines that any bet has.
const MAX_LINES: usize = 8;

/// The odds of each line that is paid, by the line's name.
type NamedOdds = BTreeMap<String, u16>;

/// One side bet, as one casino pays it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "(SideBet, NamedOdds)", into = "(SideBet, NamedOdds)")]
pub struct PayTable {
    pub bet: SideBet,
    /// What each of the bet's lines pays to 1, or 0 if it is not paid.
    pub(super) odds: [u16; MAX_LINES],
}

impl PayTable {
    /// The table of a bet that pays for none of its lines.
    pub(super) const fn unpaid(bet: SideBet) -> Self {
        Self {
            bet,
            odds: [0; MAX_LINES],
        }
    }

    /// The position of the line with this name, among those of the bet.
    pub(super) fn line_named(&self, name: &str) -> Result<usize, SettingError> {
        let names: Vec<&str> = self.bet.lines().iter().map(|&(name, _)| name).collect();
        let position = names
            .iter()
            .position(|known| known.eq_ignore_ascii_case(name));
        position.ok_or_else(|| {
            let allowed = format!("one of those of {}: {}", self.bet, or_list(&names));
            SettingError::new("a line", allowed, name)
        })
    }

    /// What the bet wins for each unit staked. It is -1 for a loss.
    pub fn pays(&self, opening: Opening) -> i32 {
        let mut won = self.best_odds(opening);
        if self.bet == SideBet::MatchTheDealer {
            won += self.best_odds(Opening::new(opening.second, opening.first, opening.up));
        }
        if won > 0 { won } else { -1 }
    }

    /// Whether these cards are paid more if the dealer has blackjack.
    pub fn waits_for_dealer(&self, opening: Opening) -> bool {
        self.pays(opening.with_dealer_blackjack()) != self.pays(opening)
    }

    fn best_odds(&self, opening: Opening) -> i32 {
        let lines = self.bet.lines().iter().zip(self.odds);
        let made = lines.filter(|((_, is_made_by), _)| is_made_by(&opening));
        made.map(|(_, odds)| odds.into()).max().unwrap_or(0)
    }
}

impl TryFrom<(SideBet, NamedOdds)> for PayTable {
    type Error = SettingError;

    fn try_from((bet, named_odds): (SideBet, NamedOdds)) -> Result<Self, SettingError> {
        let mut table = Self::unpaid(bet);
        for (name, paid) in named_odds {
            table.odds[table.line_named(&name)?] = paid;
        }
        Ok(table)
    }
}

impl From<PayTable> for (SideBet, NamedOdds) {
    fn from(table: PayTable) -> Self {
        let names = table.bet.lines().iter().map(|&(name, _)| name.to_owned());
        (table.bet, names.zip(table.odds).collect())
    }
}

/// A pay table for each side bet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(
    try_from = "BTreeMap<SideBet, NamedOdds>",
    into = "BTreeMap<SideBet, NamedOdds>"
)]
pub struct PayTables(pub(super) [PayTable; SideBet::COUNT]);

static USUAL: LazyLock<PayTables> = LazyLock::new(|| {
    let unpaid =
        |index| PayTable::unpaid(SideBet::all().nth(index).unwrap_or(SideBet::PerfectPairs));
    let file = ron::from_str(PayTables::SOURCE).expect("the built-in pay tables are tested");
    PayTables(std::array::from_fn(unpaid))
        .with_tables(file)
        .expect("the built-in pay tables are tested")
});

impl PayTables {
    /// The text of the built-in file.
    pub const SOURCE: &str = include_str!("../../../assets/side-bets.ron");

    pub const fn get(&self, bet: SideBet) -> PayTable {
        self.0[bet as usize]
    }

    pub const fn all(&self) -> [PayTable; SideBet::COUNT] {
        self.0
    }

    fn with_tables(mut self, file: BTreeMap<SideBet, NamedOdds>) -> Result<Self, SettingError> {
        for (bet, named_odds) in file {
            self.0[bet as usize] = (bet, named_odds).try_into()?;
        }
        Ok(self)
    }
}

impl Default for PayTables {
    fn default() -> Self {
        *USUAL
    }
}

impl TryFrom<BTreeMap<SideBet, NamedOdds>> for PayTables {
    type Error = SettingError;

    fn try_from(file: BTreeMap<SideBet, NamedOdds>) -> Result<Self, SettingError> {
        USUAL.with_tables(file)
    }
}

impl From<PayTables> for BTreeMap<SideBet, NamedOdds> {
    fn from(tables: PayTables) -> Self {
        tables.0.into_iter().map(Into::into).collect()
    }
}
