//! The path from basic strategy to a full table, and what each stage of it still lacks.
//!
//! Mastery is never stored. It is worked out for the rules, the way of counting and the day, so it can lapse.

use std::fmt;

use jiff::Timestamp;

use super::recent_answers::{TABLE_SPEED, Trial};
use crate::blackjack::chart::Chart;
use crate::blackjack::counting::{ChartEntry, CountBy};
use crate::setting::{Choice, keywords};
use crate::training::blackjack::{CountMethod, Skill};
use crate::training::coach::drills::{cells_in_play, chance_of_hand, is_tricky};
use crate::training::coach::{CurrentGames, FULL_TABLE, Item, PlayerRecord};

/// The percentage of the hands dealt whose play must be known.
const HANDS_KNOWN: usize = 90;

keywords!(Stage as "the stage" {
    Chart = "basic strategy",
    Count = "the running count",
    TrueCount = "the true count",
    Indices = "indices and bets",
    FullTable = "a full table",
});

/// One of the things that a stage asks for.
#[derive(Debug, Clone, PartialEq)]
pub struct Goal {
    wording: String,
    /// How many it takes, or none for all of a list that is still to be computed.
    needed: Option<usize>,
    reached: usize,
}

impl Goal {
    fn is_met(&self) -> bool {
        self.needed.is_some_and(|needed| self.reached >= needed)
    }

    fn share_met(&self) -> f64 {
        if self.is_met() {
            1.0
        } else {
            self.needed
                .map_or(0.0, |needed| self.reached as f64 / needed as f64)
        }
    }
}

/// Writes the goal with how much of it is reached: `Right in 5 s, last 100       61/97`.
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let needed = self
            .needed
            .map_or_else(|| "all".into(), |needed| needed.to_string());
        write!(
            f,
            "{:27}{:>7}",
            self.wording,
            format!("{}/{needed}", self.reached)
        )
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Mastery {
    /// The stage is being learnt, and its goals are met in this share, on average.
    Learning(f64),
    Mastered,
    /// The goals would all be met, but that some of the answers have grown old.
    Faded,
}

#[derive(Debug, Clone, PartialEq)]
pub struct LearningPath(Vec<(Mastery, Vec<Goal>)>);

impl LearningPath {
    pub fn new(
        record: &PlayerRecord,
        games: &CurrentGames<'_>,
        chart: &Chart,
        now: Timestamp,
    ) -> Self {
        let [today, ever] = [Some(now), None].map(|as_of| Examiner {
            record,
            games,
            chart,
            as_of,
        });
        let examine = |stage| {
            let goals = today.goals(stage);
            let mastery = if goals.iter().all(Goal::is_met) {
                Mastery::Mastered
            } else if ever.goals(stage).iter().all(Goal::is_met) {
                Mastery::Faded
            } else {
                Mastery::Learning(
                    goals.iter().map(Goal::share_met).sum::<f64>() / goals.len() as f64,
                )
            };
            (mastery, goals)
        };
        Self(Stage::all().map(examine).collect())
    }

    pub fn mastery(&self, stage: Stage) -> Mastery {
        self.0[stage as usize].0
    }

    /// The first stage that is not mastered.
    pub fn next_stage(&self) -> Option<Stage> {
        Stage::all().find(|&stage| self.mastery(stage) != Mastery::Mastered)
    }

    /// Whether the player's way of counting has any use for a stage.
    pub fn is_needed(&self, stage: Stage) -> bool {
        !self.0[stage as usize].1.is_empty()
    }

    /// The goals of a stage that are not met.
    pub fn missing(&self, stage: Stage) -> impl Iterator<Item = &Goal> {
        self.0[stage as usize]
            .1
            .iter()
            .filter(|goal| !goal.is_met())
    }
}

/// What holds the record against each stage's goals.
struct Examiner<'a> {
    record: &'a PlayerRecord,
    games: &'a CurrentGames<'a>,
    chart: &'a Chart,
    /// The time by which answers are aged, or none to let them all count.
    as_of: Option<Timestamp>,
}

impl Examiner<'_> {
    fn goals(&self, stage: Stage) -> Vec<Goal> {
        let (rules, counting) = (
            self.games.rules.for_strategy(),
            &self.games.settings.counting,
        );
        let method = |skill| CountMethod::new(skill, counting, rules.decks);
        let exercise = |skill, what: &str| self.trial(&Trial::Counting(skill, method(skill)), what);
        match stage {
            Stage::Chart => [
                self.cells(),
                vec![self.trial(&Trial::Chart(rules), "Right")],
            ]
            .concat(),
            Stage::Count => {
                vec![
                    exercise(Skill::Running, &format!("Right at {TABLE_SPEED} cards/s")),
                    exercise(Skill::Countdown, "Countdowns"),
                ]
            }
            Stage::TrueCount if counting.counter.by == CountBy::Running => Vec::new(),
            Stage::TrueCount => vec![
                exercise(Skill::Tray, "Trays"),
                exercise(Skill::TrueCount, "True counts"),
            ],
            Stage::Indices => [self.indices(), vec![exercise(Skill::Bet, "Bets")]].concat(),
            Stage::FullTable => vec![
                exercise(Skill::Table, &format!("Counts, {FULL_TABLE} others")),
                self.trial(
                    &Trial::TableBets(method(Skill::Bet)),
                    &format!("Bets, {FULL_TABLE} others"),
                ),
            ],
        }
    }

    fn trial(&self, trial: &Trial, what: &str) -> Goal {
        let (needed, of) = trial.target();
        // These two are told by their conditions, which leave no room for their time.
        let has_room = !matches!(trial, Trial::Counting(Skill::Running | Skill::Table, _));
        let limit = trial
            .time_limit()
            .filter(|_| has_room)
            .map(|limit| format!(" in {} s", limit.as_secs()))
            .unwrap_or_default();
        Goal {
            wording: format!("{what}{limit}, last {of}"),
            needed: Some(needed),
            reached: self.record.form.passes(trial, self.as_of),
        }
    }

    fn knows(&self, item: Item) -> bool {
        self.record.history_of(&item).is_known(item, self.as_of)
    }

    /// The chart's coverage: all of its tricky cells, and enough of the rest.
    fn cells(&self) -> Vec<Goal> {
        let rules = self.games.rules.for_strategy();
        let cells: Vec<(ChartEntry, bool)> = cells_in_play(&rules, self.chart)
            .map(|cell| (cell, self.knows(Item::Cell(rules, cell))))
            .collect();
        let tricky = || {
            cells
                .iter()
                .filter(|&&(cell, _)| is_tricky(self.chart, cell))
        };
        let dealt = |only_known: bool| -> f64 {
            let counted = cells
                .iter()
                .filter(|&&(_, is_known)| is_known || !only_known);
            counted
                .map(|&(cell, _)| chance_of_hand(&rules, self.chart, cell))
                .sum()
        };
        vec![
            Goal {
                wording: "Tricky hands known".into(),
                needed: Some(tricky().count()),
                reached: tricky().filter(|(_, is_known)| *is_known).count(),
            },
            Goal {
                wording: "% of dealt hands known".into(),
                needed: Some(HANDS_KNOWN),
                reached: (100.0 * dealt(true) / dealt(false)) as usize,
            },
        ]
    }

    fn indices(&self) -> Vec<Goal> {
        let (rules, tags) = (
            self.games.rules.for_strategy(),
            self.games.settings.counting.counter.system.tags(),
        );
        let by = self.games.settings.counting.counter.by;
        let (needed, reached) = match self.games.indices.as_deref() {
            Some([]) => return Vec::new(),
            Some(indices) => {
                let known = indices
                    .iter()
                    .filter(|index| self.knows(Item::Index(rules, tags, by, index.subject)));
                (Some(indices.len()), known.count())
            }
            None => (None, 0),
        };
        vec![
            Goal {
                wording: "Indices known both ways".into(),
                needed,
                reached,
            },
            self.trial(&Trial::Indices(rules, tags, by), "Plays"),
        ]
    }
}
