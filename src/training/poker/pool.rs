//! The player's pool: the opponents in their imported hands, taken together.

use std::collections::{BTreeMap, HashMap};

use super::{ObservedHand, Stake};
use crate::poker::history::PlayerId;
use crate::poker::opponents::{Classifier, Stat, Tally, TrackerStats};
use crate::poker::{GameFormat, Players, Seating, Stack, Style};
use crate::setting::Choice;
use crate::text::{and_list, counted, percent};

/// A player is classified once they have been seen in this many hands. With fewer, their VPIP is mostly chance.
const MIN_HANDS_TO_CLASSIFY: u64 = 50;

/// At a smaller table everyone is loose, so such hands say nothing of a player's style.
const MIN_PLAYERS_TO_CLASSIFY: u8 = 5;

/// The hands of a pool, while they are being added up.
#[derive(Debug, Default)]
pub struct PoolCounter {
    stats: TrackerStats,
    by_player: HashMap<PlayerId, [Tally; Stat::COUNT]>,
    /// The number of hands at each size of table.
    cash_hands: BTreeMap<u8, u64>,
    tournament_hands: u64,
}

impl PoolCounter {
    pub fn add(&mut self, hand: &ObservedHand) {
        match hand.stake {
            Stake::Cash(_) => *self.cash_hands.entry(hand.players.get()).or_default() += 1,
            Stake::Tournament => self.tournament_hands += 1,
        }

        let shows_style = hand.players.get() >= MIN_PLAYERS_TO_CLASSIFY;
        for player in &hand.opponents {
            for (stat, outcome) in Stat::all().zip(player.outcomes) {
                let Some(is_taken) = outcome else { continue };
                let tally = Tally::of(is_taken, 1);
                self.stats.add(player.position, stat, tally);
                if let Some(id) = player.id
                    && shows_style
                {
                    self.by_player.entry(id).or_default()[stat as usize] += tally;
                }
            }
        }
    }

    pub fn finish(self, classifier: &Classifier) -> Pool {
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
        styles.sort_by(|(_, a), (_, b)| b.cmp(a));

        Pool {
            hands: self.cash_hands.values().sum::<u64>() + self.tournament_hands,
            format: self.commonest_format(),
            stats: self.stats,
            styles,
        }
    }

    fn commonest_format(&self) -> GameFormat {
        let commonest_table = self.cash_hands.iter().max_by_key(|&(_, hands)| hands);
        let is_mostly_cash = self.cash_hands.values().sum::<u64>() >= self.tournament_hands;
        let format = match commonest_table {
            Some((&players, _)) if is_mostly_cash => GameFormat {
                seating: Seating::Even(Some(Players::clamped(players)), Stack::DEEP),
                ..GameFormat::default()
            },
            _ => GameFormat::usual_tournament(),
        };
        GameFormat {
            opponents: Some(Style::Pool),
            ..format
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pool {
    pub hands: u64,
    pub stats: TrackerStats,
    /// How many of the players with enough hands have each style, the commonest first.
    pub styles: Vec<(String, u64)>,
    /// The game that is most like the one that they were seen in.
    pub format: GameFormat,
}

impl Pool {
    /// The mix of styles, in a sentence.
    pub fn describe_styles(&self) -> String {
        let players: u64 = self.styles.iter().map(|(_, players)| players).sum();
        if players == 0 {
            return format!(
                "No opponent has a style yet. That takes {MIN_HANDS_TO_CLASSIFY} hands at a table of \
                 {MIN_PLAYERS_TO_CLASSIFY} or more, at a site that shows names."
            );
        }

        let share_of = |count: u64| percent(count as f64 / players as f64, 0);
        let shares: Vec<String> = self
            .styles
            .iter()
            .map(|(style, count)| format!("{style} {}", share_of(*count)))
            .collect();
        format!(
            "These are the styles of the {} with {MIN_HANDS_TO_CLASSIFY} hands or more: {}.",
            counted(players, "opponent"),
            and_list(&shares)
        )
    }
}
