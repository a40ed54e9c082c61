//! How the player counts at the table.

use crate::blackjack::counting::{
    CountBy, CountEstimate, CountScale, Counter, Index, IndexPlays, Ramp, RankedIndex, SYSTEMS,
    System, Tags,
};
use crate::blackjack::{Bet, CardCounts, Decks, Limits, Money, Move, Position};
use crate::setting::{Step, bounded, keywords};

keywords!(CountDisplay as "the count" {
    Off = "off",
    Shown = "shown",
    /// The count is not shown, and the table asks for it now and then.
    Hidden = "hidden",
});

keywords!(IndexSet as "the indices" { None = "none", Few = "top 6", Usual = "top 18", Many = "top 40", All = "all", Own = "own" });

bounded! {
    /// How many cards the running-count drill deals in two seconds.
    CountSpeed as "the speed" in 1..=10
}

impl CountSpeed {
    pub fn cards_a_second(self) -> f64 {
        f64::from(self.get()) / 2.0
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CountSettings {
    pub display: CountDisplay,
    pub counter: Counter,
    pub ramp: Ramp,
    /// The chips in one unit of the ramp.
    pub unit: Money,
    pub index_set: IndexSet,
    /// The player's own system, kept while another choice is in use.
    pub own_system: Option<System>,
    pub own_indices: Vec<Index>,
    /// What the player had under other ways of counting. The latest comes last.
    pub set_aside: Vec<StoredCountSetup>,
}

/// A ramp and a player's own indices, kept until the player goes back to the way of counting that they were made for.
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
            set_aside: Vec::new(),
        }
    }
}

impl CountSettings {
    pub fn scale(&self, decks: Decks) -> CountScale {
        CountScale {
            counter: self.counter.clone(),
            decks,
        }
    }

    /// Makes the ramp and the indices fit the way of counting and the `decks`, after either has changed from `old`.
    ///
    /// The old ramp and the player's own indices are set aside, and any that were set aside for the new count come back.
    /// Failing those, the latest ramp is converted, and the computed indices are used.
    pub fn refit(&mut self, old: &CountScale, decks: Decks) {
        let new = self.scale(decks);
        if new.is_alike(old) {
            return;
        }
        self.set_aside_for(old);
        if let Some(position) = self
            .set_aside
            .iter()
            .position(|kept| kept.scale.is_alike(&new))
        {
            let kept = self.set_aside.remove(position);
            self.ramp = kept.ramp;
            self.own_indices = kept.own_indices;
            if kept.uses_own_indices {
                self.index_set = IndexSet::Own;
            }
        } else if let Some(ramp) = self.latest_ramp_on(&new) {
            self.ramp = ramp;
        }
    }

    fn set_aside_for(&mut self, scale: &CountScale) {
        let own_indices = std::mem::take(&mut self.own_indices);
        let uses_own_indices = self.index_set == IndexSet::Own;
        if uses_own_indices {
            self.index_set = IndexSet::Usual;
        }
        // A ramp that was only converted is not kept, so that rounding errors do not add up from one system to the next.
        let is_only_converted = self.latest_ramp_on(scale).as_ref() == Some(&self.ramp);
        if !is_only_converted || !own_indices.is_empty() {
            let ramp = self.ramp.clone();
            self.set_aside.push(StoredCountSetup {
                scale: scale.clone(),
                ramp,
                own_indices,
                uses_own_indices,
            });
        }
    }

    /// The ramp that was last set aside, converted to `scale`.
    fn latest_ramp_on(&self, scale: &CountScale) -> Option<Ramp> {
        let latest = self.set_aside.last()?;
        Some(scale.convert_ramp(&latest.ramp, &latest.scale))
    }

    /// Refits, and then takes the ramp that flags ask for. A first count alone moves the bets that the player had.
    pub fn refit_with_ramp(
        &mut self,
        old: &CountScale,
        decks: Decks,
        ramp: Option<Ramp>,
        ramp_from: Option<i8>,
    ) {
        let old_ramp = self.ramp.clone();
        self.refit(old, decks);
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

    pub fn bet_at(&self, count: i32, limits: Limits) -> Bet {
        self.ramp.in_chips(count, self.unit, limits)
    }

    /// What the ramp's steps put on the table in all, as far as its limits allow.
    fn stakes(&self, limits: Limits) -> Vec<Money> {
        self.bets().map(|bet| limits.fit(bet).total()).collect()
    }

    /// Whether the ramp bets more at some counts than at others.
    pub fn ever_raises(&self, limits: Limits) -> bool {
        let stakes = self.stakes(limits);
        stakes.iter().min() != stakes.iter().max()
    }

    /// Whether a bet is above the ramp's smallest. Where the ramp either sits out or makes one bet, that bet is the raise.
    pub fn is_raised(&self, bet: Bet, limits: Limits) -> bool {
        let mut stakes = self.stakes(limits);
        stakes.sort_unstable();
        stakes.dedup();
        match stakes[..] {
            [Money::ZERO, smallest, _, ..] | [smallest, ..] => bet.total() > smallest,
            [] => false,
        }
    }

    pub fn has_indices(&self) -> bool {
        self.indices(None).is_none_or(|indices| !indices.is_empty())
    }

    pub fn next_system(&self, step: Step) -> System {
        let own = self
            .own_system
            .iter()
            .filter(|own| SYSTEMS.iter().all(|(.., system)| system != *own));
        step.cycle(
            SYSTEMS.iter().map(|(.., system)| system).chain(own),
            &&self.counter.system,
        )
        .cloned()
        .unwrap_or_default()
    }

    /// The indices that the player uses, unless they are still to be computed.
    pub fn indices(&self, computed: Option<&[RankedIndex]>) -> Option<Vec<Index>> {
        let how_many = match self.index_set {
            IndexSet::None => return Some(Vec::new()),
            IndexSet::Own => return Some(self.own_indices.clone()),
            IndexSet::Few => 6,
            IndexSet::Usual => 18,
            IndexSet::Many => 40,
            IndexSet::All => usize::MAX,
        };
        Some(
            computed?
                .iter()
                .take(how_many)
                .map(|ranked| ranked.index)
                .collect(),
        )
    }
}

/// What the player's count said about one decision.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct CountAdvice {
    pub tags: Tags,
    /// The count that the player goes by, which is of this kind.
    pub count: i32,
    pub by: CountBy,
    pub leanings: IndexPlays,
    /// The first of the player's indices that bears on it.
    pub index: Option<Index>,
    /// The others that bear on it, in the order in which the player comes to them.
    pub later_indices: [Option<Index>; 3],
    /// How the count was reached, where the player had to judge the decks left.
    pub estimate: Option<CountEstimate>,
}

impl CountAdvice {
    /// Works out what the count says of a decision. `unseen` are the cards as the player counts them.
    pub fn new(
        counter: &Counter,
        indices: &[Index],
        position: &Position,
        asks_insurance: bool,
        unseen: CardCounts,
    ) -> Self {
        let Position {
            rules, turn, up, ..
        } = *position;
        let count = counter.count(unseen);
        let bearing = if asks_insurance {
            [Index::for_insurance(indices), None, None, None]
        } else {
            Index::for_hand(indices, &rules, turn, up)
        };
        let mut bearing = bearing.into_iter().flatten().copied();
        let index = bearing.next();
        let later_indices = std::array::from_fn(|_| bearing.next());
        let leanings = IndexPlays::new(indices, &rules, turn, up, count);
        Self {
            tags: counter.system.tags(),
            count,
            by: counter.by,
            leanings,
            index,
            later_indices,
            estimate: None,
        }
    }

    /// All of the player's indices that bear on the decision.
    pub fn indices(&self) -> impl Iterator<Item = Index> {
        self.index
            .into_iter()
            .chain(self.later_indices.into_iter().flatten())
    }

    /// The index that chooses between two different moves, unless the chart does.
    pub fn index_between(&self, one: Move, other: Move) -> Option<Index> {
        self.indices()
            .find(|index| index.decides_between(one, other))
    }

    /// Everything that the player's indices can say of the decision, by any fair estimate of the decks left.
    pub fn fair_leanings(&self, position: &Position) -> Vec<IndexPlays> {
        let mut fair = vec![self.leanings];
        let Some(estimate) = self.estimate else {
            return fair;
        };
        let indices: Vec<Index> = self.indices().collect();
        let leanings_at =
            |count| IndexPlays::new(&indices, &position.rules, position.turn, position.up, count);
        // From the lowest fair count up, the answers change only at an index.
        fair.push(leanings_at(estimate.lowest_fair));
        for index in &indices {
            let count = i32::from(index.count);
            if estimate.fair_counts().contains(&count) {
                fair.push(leanings_at(count));
            }
        }
        fair
    }
}
