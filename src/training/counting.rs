//! How the player counts at the table.

use crate::blackjack::counting::{CountBy, Counter, Index, Leanings, Ramp, RankedIndex, SYSTEMS, System, Tags};
use crate::blackjack::{Bet, Counts, Limits, Money, Position};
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
        }
    }
}

impl CountSettings {
    /// The ramp's bet for each of its steps, in chips.
    pub fn bets(&self) -> impl Iterator<Item = Bet> {
        self.ramp.bets().iter().map(|units| units.in_chips(self.unit))
    }

    pub fn bet_at(&self, count: i32, limits: Limits) -> Bet {
        self.ramp.in_chips(count, self.unit, limits)
    }

    pub fn next_system(&self, step: Step) -> System {
        let own = self.own_system.iter().filter(|own| SYSTEMS.iter().all(|(.., system)| system != *own));
        step.cycle(SYSTEMS.iter().map(|(.., system)| system).chain(own), &&self.counter.system)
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
        Some(computed?.iter().take(how_many).map(|ranked| ranked.index).collect())
    }
}

/// What the player's count said about one decision.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Count {
    pub tags: Tags,
    /// The count that the player goes by, which is of this kind.
    pub count: i32,
    pub by: CountBy,
    pub leanings: Leanings,
    /// The first of the player's indices that bears on it.
    pub index: Option<Index>,
}

impl Count {
    /// Works out what the count says of a decision. `unseen` are the cards as the player counts them.
    pub fn new(
        counter: &Counter,
        indices: &[Index],
        position: &Position,
        asks_insurance: bool,
        unseen: Counts,
    ) -> Self {
        let (Position { rules, turn, up, .. }, count) = (*position, counter.count(unseen));
        let index = if asks_insurance {
            Index::for_insurance(indices)
        } else {
            Index::for_hand(indices, &rules, turn, up).into_iter().flatten().next()
        };
        let leanings = Leanings::new(indices, &rules, turn, up, count);
        Self { tags: counter.system.tags(), count, by: counter.by, leanings, index: index.copied() }
    }
}
