//! The saved shoe, and a new one that is waiting to replace it.

use serde::{Deserialize, Serialize};

use crate::blackjack::{CardCounts, Rules, ShoeState};
use crate::cards::TypedCards;
use crate::random::Seed;
use crate::storage::saved::Damage;
use crate::storage::saved::damage::parse;
use crate::text::joined;
use crate::training::blackjack::NewShoe;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedShoe {
    /// Every card of the shoe, in order.
    cards: String,
    burnt: usize,
    discarded: usize,
    ran_dry: bool,
    seed: u64,
    shuffles: u64,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedNewShoe {
    rules: Rules,
    seen: CardCounts,
    seed: Option<u64>,
}

impl From<ShoeState> for SavedShoe {
    fn from(shoe: ShoeState) -> Self {
        let ShoeState {
            order,
            burnt,
            discarded,
            ran_dry,
            seed,
            shuffles,
        } = shoe;
        Self {
            cards: joined(order, " "),
            burnt,
            discarded,
            ran_dry,
            seed: seed.0,
            shuffles,
        }
    }
}

impl TryFrom<SavedShoe> for ShoeState {
    type Error = Damage;

    fn try_from(saved: SavedShoe) -> Result<Self, Damage> {
        let order = parse::<TypedCards>("the shoe's cards", &saved.cards)?.with_suits()?;
        Ok(Self {
            order,
            burnt: saved.burnt,
            discarded: saved.discarded,
            ran_dry: saved.ran_dry,
            seed: Seed(saved.seed),
            shuffles: saved.shuffles,
        })
    }
}

impl From<NewShoe> for SavedNewShoe {
    fn from(shoe: NewShoe) -> Self {
        let NewShoe { rules, seen, seed } = shoe;
        Self {
            rules,
            seen,
            seed: seed.map(|seed| seed.0),
        }
    }
}

impl From<SavedNewShoe> for NewShoe {
    fn from(saved: SavedNewShoe) -> Self {
        let SavedNewShoe { rules, seen, seed } = saved;
        Self {
            rules,
            seen,
            seed: seed.map(Seed),
        }
    }
}
