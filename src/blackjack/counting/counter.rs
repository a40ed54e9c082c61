//! Turning the cards seen into a running count and a true count.

use std::fmt;

use super::arithmetic::DECK;
use super::{CountBy, CountFormula, DeckEstimate, Rounding, RunningCount, SideCount, System};
use crate::blackjack::{CardCounts, Decks, SuitedCounts, Value};
use crate::setting::SettingError;

/// A player's way of counting: the system, and how they turn its running count into the count that
/// they bet and play by.
#[derive(Debug, Clone, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Counter {
    pub system: System,
    pub estimate: DeckEstimate,
    pub rounding: Rounding,
    pub by: CountBy,
    /// It is kept only if the system allows it.
    pub side_count: SideCount,
    /// How many points above the system's own starting count the player starts.
    pub start_offset: i8,
}

impl Default for Counter {
    fn default() -> Self {
        Self {
            system: System::default(),
            estimate: DeckEstimate::Half,
            rounding: Rounding::Floor,
            by: CountBy::True,
            side_count: SideCount::None,
            start_offset: 0,
        }
    }
}

impl Counter {
    /// The highest and the lowest running count that a player may choose to end a shoe on. The simulator
    /// does not tell running counts apart far beyond it.
    const MAX_PIVOT: i32 = 40;

    pub fn formula(&self) -> CountFormula {
        CountFormula {
            by: self.by,
            rounding: self.rounding,
            pivot: self.pivot(),
            imbalance: self.system.imbalance(),
            halves_per_ace: self.side_count.halves_per_ace(&self.system),
        }
    }

    /// The running count on which every shoe ends.
    pub fn pivot(&self) -> i32 {
        self.system.pivot() + i32::from(self.start_offset)
    }

    pub fn counts_aces(&self) -> bool {
        self.side_count.halves_per_ace(&self.system) != 0
    }

    /// The initial running count, after a shuffle. An unbalanced count starts low enough to end the
    /// shoe on its pivot.
    pub fn initial_running_count(&self, decks: Decks) -> RunningCount {
        RunningCount::from_points(self.pivot() - self.system.imbalance() * i32::from(decks.get()))
    }

    /// Makes the count start at `start` in a shoe of this size. Fails if that is too far from the usual one.
    pub fn start_at(&mut self, start: i32, decks: Decks) -> Result<(), SettingError> {
        let drift = self.system.imbalance() * i32::from(decks.get());
        let lowest = -Self::MAX_PIVOT - drift;
        let highest = Self::MAX_PIVOT - drift;
        let offset = i8::try_from(start.saturating_add(drift - self.system.pivot()));
        match offset {
            Ok(offset) if (lowest..=highest).contains(&start) => {
                self.start_offset = offset;
                Ok(())
            }
            _ => {
                let allowed = format!("from {lowest} to {highest} in this game");
                Err(SettingError::new("the starting count", allowed, start))
            }
        }
    }

    /// Changes the system, and goes back to its own starting count. A balanced system is played by the
    /// true count, so a running count that suited an unbalanced one is not carried over to it.
    pub fn choose_system(&mut self, system: System) {
        if system == self.system {
            return;
        }
        if system.imbalance() == 0 && self.system.imbalance() != 0 {
            self.by = CountBy::True;
        }
        self.system = system;
        self.start_offset = 0;
    }

    /// The same, except that a change from a balanced system to an unbalanced one also goes to the running
    /// count, by which such a system is normally played.
    pub fn choose_system_with_usual_count(&mut self, system: System) {
        if self.system.imbalance() == 0 && system.imbalance() != 0 {
            self.by = CountBy::Running;
        }
        self.choose_system(system);
    }

    /// Starts or stops a side count. Half a deck holds two aces, which is enough to move a bet from the
    /// bottom of a ramp to the top. So a side count judges the decks to a quarter, or more finely.
    pub fn choose_side_count(&mut self, side_count: SideCount) {
        let is_coarse = matches!(self.estimate, DeckEstimate::Whole | DeckEstimate::Half);
        if side_count == SideCount::Aces && self.side_count != side_count && is_coarse {
            self.estimate = DeckEstimate::Quarter;
        }
        self.side_count = side_count;
    }

    /// The running count once every card but the `unseen` ones has been counted.
    pub fn running_count(&self, unseen: &SuitedCounts) -> RunningCount {
        // Every shoe ends on the pivot, so work back from there.
        let final_count = RunningCount::from_points(self.pivot());
        RunningCount(final_count.0 - self.system.halves_of(unseen))
    }

    /// The cards left, as the player estimates them.
    pub fn cards_left(&self, unseen: &SuitedCounts) -> u16 {
        self.estimate.cards(unseen.len())
    }

    /// The decks left, as the player estimates them.
    pub fn decks_left(&self, unseen: &SuitedCounts) -> f64 {
        f64::from(self.cards_left(unseen)) / f64::from(DECK)
    }

    /// The count that the player plays hands by, when these cards are unseen.
    pub fn playing_count(&self, unseen: &SuitedCounts) -> i32 {
        self.formula()
            .playing_count(self.running_count(unseen), self.cards_left(unseen))
    }

    /// The sign of that count before it is rounded.
    pub fn sign(&self, unseen: &SuitedCounts) -> i32 {
        self.formula()
            .sign(self.running_count(unseen), self.cards_left(unseen))
    }

    /// The count that the player bets by.
    pub fn betting_count(&self, unseen: &SuitedCounts) -> i32 {
        let aces_left = unseen.values()[Value::ACE];
        self.formula().betting_count(
            self.running_count(unseen),
            self.cards_left(unseen),
            aces_left,
        )
    }

    /// What a true count takes besides the division, unless it takes nothing.
    pub fn describe_correction(&self) -> Option<String> {
        let change = |points: i32| match points {
            1.. => format!("add {points}"),
            _ => format!("take off {}", -points),
        };
        let before = format!("{} before you divide", change(-self.pivot()));
        let after = format!("{} afterwards", change(self.system.imbalance()));
        let steps = match (self.pivot(), self.system.imbalance()) {
            (0, 0) => return None,
            (_, 0) => before,
            (0, _) => after,
            _ => format!("{before}, and {after}"),
        };
        Some(format!("With your count, {steps}."))
    }

    /// How the side count changes a bet, if one is kept.
    pub fn describe_side_count(&self) -> Option<String> {
        let points = RunningCount(self.formula().halves_per_ace).points();
        self.counts_aces().then(|| {
            format!(
                "Expect four aces for each deck that is gone. For your bet, add {points} to the running \
                 count for each fewer that you have seen, and take off {points} for each more."
            )
        })
    }

    /// A typical set of unseen cards at `count`: about `cards` of those in `shoe`, as near to its
    /// proportions as the count allows.
    ///
    /// It starts from those proportions, and greedily swaps one card for another for as long as
    /// that brings the running count nearer to its target.
    pub fn shoe_at(&self, count: i32, shoe: CardCounts, cards: u16) -> CardCounts {
        let target = self.running_count_for(count, cards);
        let error =
            |unseen: CardCounts| (self.running_count(&unseen.into()).points() - target).abs();

        let share = f64::from(cards) / f64::from(shoe.len().max(1));
        let expected = Value::ALL.map(|card| share.min(1.0) * f64::from(shoe[card]));

        let mut unseen = CardCounts::from_fn(|card| expected[card.index()].round() as u16);
        loop {
            let best_swap = single_swaps(unseen, shoe)
                .filter(|&swapped| error(swapped) < error(unseen))
                .min_by(|&a, &b| chi_squared(a, &expected).total_cmp(&chi_squared(b, &expected)));
            match best_swap {
                Some(swapped) => unseen = swapped,
                None => return unseen,
            }
        }
    }

    /// The running count, in points, in the middle of those that give `count` with `cards` left.
    fn running_count_for(&self, count: i32, cards: u16) -> f64 {
        match self.by {
            CountBy::True => {
                let imbalance = f64::from(self.system.imbalance());
                let cards_left = f64::from(self.estimate.cards(cards));
                let true_count = self.rounding.midpoint(count);
                (true_count - imbalance) * cards_left / f64::from(DECK) + f64::from(self.pivot())
            }
            CountBy::Running => count.into(),
        }
    }
}

/// Writes `Hi-Opt II by the true count, with a side count of aces`.
impl fmt::Display for Counter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} by the {}", self.system.name(), self.by.name())?;
        if self.counts_aces() {
            f.write_str(", with a side count of aces")?;
        }
        Ok(())
    }
}

/// Every set of cards that results from swapping one of `unseen` for one of the rest of `shoe`.
fn single_swaps(unseen: CardCounts, shoe: CardCounts) -> impl Iterator<Item = CardCounts> {
    unseen.values().flat_map(move |removed| {
        let seen = shoe - unseen;
        seen.values().map(move |added| unseen - removed + added)
    })
}

/// Pearson's chi-squared statistic: how far `cards` are from the `expected` number of each value.
fn chi_squared(cards: CardCounts, expected: &[f64; 10]) -> f64 {
    let term = |card: Value| {
        let expected = expected[card.index()];
        (f64::from(cards[card]) - expected).powi(2) / expected.max(1.0)
    };
    Value::ALL.into_iter().map(term).sum()
}
