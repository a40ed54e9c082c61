//! The player's pool: the opponents in their imported hands, taken together.

use std::collections::{BTreeMap, HashMap};
use std::fmt;

use super::{ObservedHand, Stake};
use crate::poker::history::PlayerId;
use crate::poker::opponents::{Classifier, Stat, Tally, TrackerStats};
use crate::poker::{Game, GameFormat, HouseRules, Players, Seating, Stack, Style};
use crate::setting::Choice;
use crate::sorting::SharedSort;
use crate::text::{and_list, counted, percent};

/// A player is classified once they have been seen in this many hands. With fewer, their VPIP is mostly chance.
const MIN_HANDS_TO_CLASSIFY: u64 = 50;

/// At a smaller table everyone is loose, so such hands say nothing of a player's style.
const MIN_PLAYERS_TO_CLASSIFY: u8 = 5;

/// The stacks in a heads-up tournament against a pool, in big blinds.
const HEADS_UP_TOURNAMENT_STACK: f64 = 20.0;

/// Sound play differs so much between these kinds of game that their hands are never added together.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct PoolKind {
    pub is_tournament: bool,
    pub is_heads_up: bool,
}

impl PoolKind {
    pub fn of_game(game: &Game) -> Self {
        Self {
            is_tournament: !game.house.is_raked(),
            is_heads_up: game.players().get() == 2,
        }
    }

    fn of_hand(hand: &ObservedHand) -> Self {
        Self {
            is_tournament: hand.stake == Stake::Tournament,
            is_heads_up: hand.players.get() == 2,
        }
    }
}

/// The opponents in one kind of game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pool {
    pub kind: PoolKind,
    pub stats: TrackerStats,
    by_player: HashMap<PlayerId, [Tally; Stat::COUNT]>,
    hands_by_table_size: BTreeMap<u8, u64>,
}

impl Pool {
    /// A pool for each kind of game among some hands, the one with the most hands first.
    pub fn from_hands(hands: impl Iterator<Item = ObservedHand>) -> Vec<Self> {
        let mut by_kind = BTreeMap::new();
        for hand in hands {
            let kind = PoolKind::of_hand(&hand);
            let pool = by_kind.entry(kind).or_insert_with(|| Self::empty(kind));
            pool.add(&hand);
        }

        let mut pools: Vec<Self> = by_kind.into_values().collect();
        pools.order_by_key(|pool| std::cmp::Reverse(pool.hands()));
        pools
    }

    fn empty(kind: PoolKind) -> Self {
        Self {
            kind,
            stats: TrackerStats::default(),
            by_player: HashMap::new(),
            hands_by_table_size: BTreeMap::new(),
        }
    }

    fn add(&mut self, hand: &ObservedHand) {
        let table_size = hand.players.get();
        *self.hands_by_table_size.entry(table_size).or_default() += 1;

        for player in &hand.opponents {
            for (stat, outcome) in Stat::all().zip(player.outcomes) {
                let Some(is_taken) = outcome else { continue };
                let tally = Tally::of(is_taken, 1);
                self.stats.add(player.position, stat, tally);
                if let Some(id) = player.id
                    && table_size >= MIN_PLAYERS_TO_CLASSIFY
                {
                    self.by_player.entry(id).or_default()[stat as usize] += tally;
                }
            }
        }
    }

    pub fn hands(&self) -> u64 {
        self.hands_by_table_size.values().sum()
    }

    /// How many hands of what kind it was seen in: `578 heads-up cash hands`.
    pub fn describe_hands(&self) -> String {
        let kind = match (self.kind.is_heads_up, self.kind.is_tournament) {
            (false, false) => "cash hand",
            (false, true) => "tournament hand",
            (true, false) => "heads-up cash hand",
            (true, true) => "heads-up tournament hand",
        };
        counted(self.hands(), kind)
    }

    /// The game that is most like the one that these opponents were seen in.
    pub fn format(&self) -> GameFormat {
        let sizes = self.hands_by_table_size.iter();
        let commonest_size = sizes.max_by_key(|&(_, hands)| hands);
        let players = commonest_size.map(|(&players, _)| Players::clamped(players));

        let mut format = GameFormat::default();
        if !self.kind.is_tournament {
            format.seating = Seating::Even(players, Stack::DEEP);
        } else if self.kind.is_heads_up {
            format.seating = Seating::Even(players, Stack::clamped(HEADS_UP_TOURNAMENT_STACK));
            format.house = HouseRules::NO_RAKE;
        } else {
            format = GameFormat::usual_tournament();
        }
        format.opponents = Some(Style::Pool);
        format
    }

    pub fn styles(&self, classifier: &Classifier) -> StyleMix {
        let mut counts: BTreeMap<&str, u64> = BTreeMap::new();
        for tallies in self.by_player.values() {
            if tallies[Stat::Vpip as usize].chances >= MIN_HANDS_TO_CLASSIFY
                && let Some(style) = classifier.classify(tallies)
            {
                *counts.entry(style).or_default() += 1;
            }
        }

        let mut styles: Vec<(String, u64)> = counts
            .into_iter()
            .map(|(style, players)| (style.to_owned(), players))
            .collect();
        styles.order_by(|(_, a), (_, b)| b.cmp(a));
        StyleMix(styles)
    }
}

/// How many of the players with enough hands have each style, the commonest first.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StyleMix(pub Vec<(String, u64)>);

/// The mix in a sentence.
impl fmt::Display for StyleMix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let players: u64 = self.0.iter().map(|(_, players)| players).sum();
        if players == 0 {
            return write!(
                f,
                "No opponent has a style yet. That takes {MIN_HANDS_TO_CLASSIFY} hands at a table of \
                 {MIN_PLAYERS_TO_CLASSIFY} or more, at a site that shows names."
            );
        }

        let share_of = |count: u64| percent(count as f64 / players as f64, 0);
        let shares: Vec<String> = self
            .0
            .iter()
            .map(|(style, count)| format!("{style} {}", share_of(*count)))
            .collect();
        write!(
            f,
            "Of the {} that you have seen in {MIN_HANDS_TO_CLASSIFY} hands or more, the styles are {}.",
            counted(players, "opponent"),
            and_list(&shares)
        )
    }
}
