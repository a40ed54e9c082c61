//! The settings for card counting: the player's system, bet ramp and indices.

use crate::blackjack::counting::{CountScale, Counter, Index, Ramp, RankedIndex, SYSTEMS, System};
use crate::blackjack::{Bet, Decks, Limits, Money};
use crate::setting::{Step, bounded, keywords};

keywords! {
    /// Whether the table shows the count.
    CountDisplay as "the count" {
        Off = "off",
        Shown = "shown",
        /// The count is not shown, and the table asks for it now and then.
        Hidden = "hidden",
    }
}

keywords! {
    /// Which indices the player uses: the most valuable of the computed ones, or their own.
    IndexSet as "the indices" {
        None = "none",
        Few = "top 6",
        Usual = "top 18",
        Many = "top 40",
        All = "all",
        Own = "own",
    }
}

bounded! {
    /// How many cards the running-count drill deals in two seconds.
    CountSpeed as "the speed" in 1..=10
}

impl CountSpeed {
    pub fn cards_per_second(self) -> f64 {
        f64::from(self.get()) / 2.0
    }
}

/// How the player counts, bets and departs from the chart.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CountSettings {
    pub display: CountDisplay,
    pub counter: Counter,
    pub ramp: Ramp,
    /// The chips in one unit of the ramp.
    pub unit: Money,
    pub index_set: IndexSet,
    /// The player's own system, kept while a built-in one is in use.
    pub own_system: Option<System>,
    pub own_indices: Vec<Index>,
    /// The ramps and indices that the player had under other ways of counting. The latest is last.
    pub stored_setups: Vec<StoredCountSetup>,
}

/// A ramp and a player's own indices, kept until the player goes back to the way of counting that
/// they were made for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StoredCountSetup {
    pub scale: CountScale,
    pub ramp: Ramp,
    pub own_indices: Vec<Index>,
    pub uses_own_indices: bool,
}

impl Default for CountSettings {
    fn default() -> Self {
        Self {
            display: CountDisplay::Off,
            counter: Counter::default(),
            ramp: Ramp::default(),
            unit: Money::chips(10),
            index_set: IndexSet::Usual,
            own_system: None,
            own_indices: Vec::new(),
            stored_setups: Vec::new(),
        }
    }
}

impl CountSettings {
    /// The scale that the ramp's and the indices' counts are on, in a shoe of `decks`.
    pub fn scale(&self, decks: Decks) -> CountScale {
        CountScale {
            counter: self.counter.clone(),
            decks,
        }
    }

    /// Makes the ramp and the indices fit the current way of counting and number of `decks`, after
    /// either has changed from `old_scale`.
    ///
    /// The old ramp and the player's own indices are stored, and any that were stored for the new
    /// scale are restored. If there are none, the latest ramp is converted to the new scale, and
    /// the computed indices are used.
    pub fn refit(&mut self, old_scale: &CountScale, decks: Decks) {
        let new_scale = self.scale(decks);
        if new_scale.is_equivalent(old_scale) {
            return;
        }
        if let Some(shift) = new_scale.shift_from(old_scale) {
            self.ramp = self.ramp.shifted(shift);
            for index in &mut self.own_indices {
                *index = index.shifted(shift);
            }
            return;
        }
        self.store_setup_for(old_scale);

        if let Some(stored) = self.take_stored_setup(&new_scale) {
            self.ramp = stored.ramp;
            self.own_indices = stored.own_indices;
            if stored.uses_own_indices {
                self.index_set = IndexSet::Own;
            }
        } else if let Some(ramp) = self.latest_ramp_on(&new_scale) {
            self.ramp = ramp;
        }
    }

    /// Removes and returns what was stored for `scale`.
    fn take_stored_setup(&mut self, scale: &CountScale) -> Option<StoredCountSetup> {
        let index = self
            .stored_setups
            .iter()
            .position(|stored| stored.scale.is_equivalent(scale))?;
        Some(self.stored_setups.remove(index))
    }

    /// Stores the ramp and the player's own indices under `scale`, and stops using those indices.
    fn store_setup_for(&mut self, scale: &CountScale) {
        let own_indices = std::mem::take(&mut self.own_indices);
        let uses_own_indices = self.index_set == IndexSet::Own;
        if uses_own_indices {
            self.index_set = IndexSet::Usual;
        }

        // A ramp that was only converted is not kept, so that rounding errors do not add up from
        // one system to the next.
        let is_only_converted = self.latest_ramp_on(scale).as_ref() == Some(&self.ramp);
        if !is_only_converted || !own_indices.is_empty() {
            self.stored_setups.push(StoredCountSetup {
                scale: scale.clone(),
                ramp: self.ramp.clone(),
                own_indices,
                uses_own_indices,
            });
        }
    }

    /// The ramp that was last stored, converted to `scale`.
    fn latest_ramp_on(&self, scale: &CountScale) -> Option<Ramp> {
        let latest = self.stored_setups.last()?;
        Some(scale.convert_ramp(&latest.ramp, &latest.scale))
    }

    /// Calls [`Self::refit`], and then applies the command line's ramp and the count that it starts
    /// from. If only `ramp_from` is given, the bets that the player had before start from there.
    pub fn refit_with_ramp(
        &mut self,
        old_scale: &CountScale,
        decks: Decks,
        ramp: Option<Ramp>,
        ramp_from: Option<i8>,
    ) {
        let old_ramp = self.ramp.clone();
        self.refit(old_scale, decks);
        if ramp.is_some() || ramp_from.is_some() {
            self.ramp = ramp.unwrap_or(old_ramp).starting_at(ramp_from);
        }
    }

    /// The ramp's bet for each of its steps, in chips.
    pub fn bets(&self) -> impl Iterator<Item = Bet> {
        self.ramp
            .bets()
            .iter()
            .map(|units| units.in_chips(self.unit))
    }

    /// The ramp's bet at a count, within the table's limits.
    pub fn bet_at(&self, count: i32, limits: Limits) -> Bet {
        self.ramp.in_chips(count, self.unit, limits)
    }

    /// The distinct totals that the ramp bets within the table's limits, the smallest first.
    fn distinct_totals(&self, limits: Limits) -> Vec<Money> {
        let mut totals: Vec<Money> = self
            .bets()
            .map(|bet| limits.clamp_bet(bet).total())
            .collect();
        totals.sort_unstable();
        totals.dedup();
        totals
    }

    /// Whether the ramp bets more at some counts than at others.
    pub fn ever_raises(&self, limits: Limits) -> bool {
        self.distinct_totals(limits).len() > 1
    }

    /// Whether a bet is above the ramp's base bet.
    pub fn is_raised(&self, bet: Bet, limits: Limits) -> bool {
        let base = match self.distinct_totals(limits)[..] {
            // Sitting out is not the base if the ramp has two or more real bets. If it has only
            // one, making that bet is the raise.
            [Money::ZERO, smallest_bet, _, ..] => smallest_bet,
            [smallest, ..] => smallest,
            [] => return false,
        };
        bet.total() > base
    }

    /// Whether the player uses any indices.
    pub fn has_indices(&self) -> bool {
        match self.index_set {
            IndexSet::None => false,
            IndexSet::Own => !self.own_indices.is_empty(),
            IndexSet::Few | IndexSet::Usual | IndexSet::Many | IndexSet::All => true,
        }
    }

    /// The system before or after the current one, among the built-in systems and the player's own.
    pub fn next_system(&self, step: Step) -> System {
        let mut systems: Vec<&System> = SYSTEMS.iter().map(|built_in| &built_in.system).collect();
        if let Some(own) = &self.own_system
            && !systems.contains(&own)
        {
            systems.push(own);
        }

        let current = &self.counter.system;
        let next = step.cycle(systems.into_iter(), &current);
        next.cloned().unwrap_or_default()
    }

    /// The indices that the player uses, or `None` if they come from `computed` and that is not
    /// ready yet.
    pub fn indices(&self, computed: Option<&[RankedIndex]>) -> Option<Vec<Index>> {
        let max_indices = match self.index_set {
            IndexSet::None => return Some(Vec::new()),
            IndexSet::Own => return Some(self.own_indices.clone()),
            IndexSet::Few => 6,
            IndexSet::Usual => 18,
            IndexSet::Many => 40,
            IndexSet::All => usize::MAX,
        };
        let most_valuable = computed?.iter().take(max_indices);
        Some(most_valuable.map(|ranked| ranked.index).collect())
    }
}
