//! The saved shoe, and one that is waiting to be brought in.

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
    fn from(
        ShoeState {
            order,
            burnt,
            discarded,
            ran_dry,
            seed,
            shuffles,
        }: ShoeState,
    ) -> Self {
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

    fn try_from(
        SavedShoe {
            cards,
            burnt,
            discarded,
            ran_dry,
            seed,
            shuffles,
        }: SavedShoe,
    ) -> Result<Self, Damage> {
        let order = parse::<TypedCards>("the shoe's cards", &cards)?.with_suits()?;
        Ok(Self {
            order,
            burnt,
            discarded,
            ran_dry,
            seed: Seed(seed),
            shuffles,
        })
    }
}

impl From<NewShoe> for SavedNewShoe {
    fn from(NewShoe { rules, seen, seed }: NewShoe) -> Self {
        Self {
            rules,
            seen,
            seed: seed.map(|seed| seed.0),
        }
    }
}

impl From<SavedNewShoe> for NewShoe {
    fn from(SavedNewShoe { rules, seen, seed }: SavedNewShoe) -> Self {
        Self {
            rules,
            seen,
            seed: seed.map(Seed),
        }
    }
}
