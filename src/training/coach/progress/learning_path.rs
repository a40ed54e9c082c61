//! The stages from basic strategy to counting at a full table, and the goals that each still lacks.
//!
//! Mastery is never stored. It is worked out for the current rules, way of counting and day, so it
//! can be lost again.

use std::fmt;

use jiff::Timestamp;

use super::PlayerRecord;
use super::recent_answers::{FULL_TABLE_OTHERS, SkillTest, TABLE_SPEED};
use crate::blackjack::Rules;
use crate::blackjack::chart::Chart;
use crate::blackjack::counting::{ChartEntry, CountBy};
use crate::setting::{Choice, keywords};
use crate::training::blackjack::{CountMethod, Skill};
use crate::training::coach::chart_cells::{cell_frequency, is_tricky, reachable_cells};
use crate::training::coach::{CurrentGames, Item};

/// To master the chart, the player must know the play for this percentage of the hands dealt.
const PERCENT_OF_HANDS_TO_KNOW: usize = 90;

keywords! {
    /// A step on the way to counting cards in a casino.
    Stage as "the stage" {
        Chart = "basic strategy",
        Count = "the running count",
        TrueCount = "the true count",
        Indices = "indices and bets",
        FullTable = "a full table",
    }
}

/// One requirement of a stage, and how much of it the player has reached.
#[derive(Debug, Clone, PartialEq)]
pub struct Goal {
    description: String,
    /// The number to reach, or `None` if it is the length of a list that is not yet computed.
    needed: Option<usize>,
    reached: usize,
}

impl Goal {
    fn is_met(&self) -> bool {
        self.needed.is_some_and(|needed| self.reached >= needed)
    }

    /// How much of the goal is reached, from 0 to 1.
    fn progress(&self) -> f64 {
        match self.needed {
            None => 0.0,
            Some(needed) if self.reached >= needed => 1.0,
            Some(needed) => self.reached as f64 / needed as f64,
        }
    }
}

/// Writes the goal with how much of it is reached: `Right in 5 s, last 100       61/97`.
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let score = match self.needed {
            Some(needed) => format!("{}/{needed}", self.reached),
            None => format!("{}/all", self.reached),
        };
        write!(f, "{:27}{score:>7}", self.description)
    }
}

/// How far the player has come in one stage.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Mastery {
    /// The stage is being learnt. The number is the average progress of its goals, from 0 to 1.
    Learning(f64),
    Mastered,
    /// Every goal would be met if old answers still counted.
    Faded,
}

#[derive(Debug, Clone, PartialEq)]
struct StageProgress {
    mastery: Mastery,
    goals: Vec<Goal>,
}

/// The player's progress in every stage.
#[derive(Debug, Clone, PartialEq)]
pub struct LearningPath {
    /// One for each [`Stage`].
    stages: Vec<StageProgress>,
}

impl LearningPath {
    pub fn new(
        record: &PlayerRecord,
        games: &CurrentGames<'_>,
        chart: &Chart,
        now: Timestamp,
    ) -> Self {
        let checker = GoalChecker {
            record,
            games,
            chart,
            as_of: Some(now),
        };
        Self {
            stages: Stage::all().map(|stage| checker.progress(stage)).collect(),
        }
    }

    pub fn mastery(&self, stage: Stage) -> Mastery {
        self.stages[stage as usize].mastery
    }

    /// The first stage that is not mastered.
    pub fn next_stage(&self) -> Option<Stage> {
        Stage::all().find(|&stage| self.mastery(stage) != Mastery::Mastered)
    }

    /// Whether the player's way of counting has any use for a stage.
    pub fn is_needed(&self, stage: Stage) -> bool {
        !self.goals(stage).is_empty()
    }

    /// The goals of a stage that are not met.
    pub fn unmet_goals(&self, stage: Stage) -> impl Iterator<Item = &Goal> {
        self.goals(stage).iter().filter(|goal| !goal.is_met())
    }

    fn goals(&self, stage: Stage) -> &[Goal] {
        &self.stages[stage as usize].goals
    }
}

/// Measures the player's record against the goals of each stage.
struct GoalChecker<'a> {
    record: &'a PlayerRecord,
    games: &'a CurrentGames<'a>,
    chart: &'a Chart,
    /// The time at which answers must still be fresh, or `None` to count answers of any age.
    as_of: Option<Timestamp>,
}

impl GoalChecker<'_> {
    fn progress(&self, stage: Stage) -> StageProgress {
        let goals = self.goals(stage);
        let ignoring_age = GoalChecker {
            as_of: None,
            ..*self
        };

        let mastery = if goals.iter().all(Goal::is_met) {
            Mastery::Mastered
        } else if ignoring_age.goals(stage).iter().all(Goal::is_met) {
            Mastery::Faded
        } else {
            let total: f64 = goals.iter().map(Goal::progress).sum();
            Mastery::Learning(total / goals.len() as f64)
        };
        StageProgress { mastery, goals }
    }

    fn goals(&self, stage: Stage) -> Vec<Goal> {
        match stage {
            Stage::Chart => self.chart_goals(),
            Stage::Count => vec![
                self.skill_goal(Skill::Running, &format!("Right at {TABLE_SPEED} cards/s")),
                self.skill_goal(Skill::Countdown, "Countdowns"),
            ],
            Stage::TrueCount if self.games.settings.counting.counter.by == CountBy::Running => {
                Vec::new()
            }
            Stage::TrueCount => vec![
                self.skill_goal(Skill::Tray, "Trays"),
                self.skill_goal(Skill::TrueCount, "True counts"),
            ],
            Stage::Indices => {
                let mut goals = self.index_goals();
                goals.push(self.skill_goal(Skill::Bet, "Bets"));
                goals
            }
            Stage::FullTable => {
                let bets = SkillTest::TableBets(self.count_method(Skill::Bet));
                vec![
                    self.skill_goal(Skill::Table, &format!("Counts, {FULL_TABLE_OTHERS} others")),
                    self.test_goal(&bets, &format!("Bets, {FULL_TABLE_OTHERS} others")),
                ]
            }
        }
    }

    /// The goals for basic strategy: all of the tricky cells, enough of the rest, and accuracy.
    fn chart_goals(&self) -> Vec<Goal> {
        let rules = self.rules();
        let all_cells: Vec<ChartEntry> = reachable_cells(&rules, self.chart).collect();
        let mut known_cells = all_cells.clone();
        known_cells.retain(|&entry| self.is_known(Item::Cell(rules, entry)));

        let percent_known =
            100.0 * self.total_frequency(&known_cells) / self.total_frequency(&all_cells);
        vec![
            Goal {
                description: "Tricky hands known".into(),
                needed: Some(self.count_tricky(&all_cells)),
                reached: self.count_tricky(&known_cells),
            },
            Goal {
                description: "% of dealt hands known".into(),
                needed: Some(PERCENT_OF_HANDS_TO_KNOW),
                reached: percent_known as usize,
            },
            self.test_goal(&SkillTest::Chart(rules), "Right"),
        ]
    }

    fn count_tricky(&self, cells: &[ChartEntry]) -> usize {
        cells
            .iter()
            .filter(|&&entry| is_tricky(self.chart, entry))
            .count()
    }

    fn total_frequency(&self, cells: &[ChartEntry]) -> f64 {
        let rules = self.rules();
        cells
            .iter()
            .map(|&entry| cell_frequency(&rules, self.chart, entry))
            .sum()
    }

    /// The goals for index plays. A player who uses no indices has none.
    fn index_goals(&self) -> Vec<Goal> {
        let indices = self.games.indices.as_deref();
        if matches!(indices, Some([])) {
            return Vec::new();
        }

        let rules = self.rules();
        let counter = &self.games.settings.counting.counter;
        let tags = counter.system.tags();
        let known = indices
            .unwrap_or_default()
            .iter()
            .filter(|index| self.is_known(Item::Index(rules, tags, counter.by, index.subject)))
            .count();
        vec![
            Goal {
                description: "Indices known both ways".into(),
                needed: indices.map(<[_]>::len),
                reached: known,
            },
            self.test_goal(&SkillTest::Indices(rules, tags, counter.by), "Plays"),
        ]
    }

    fn skill_goal(&self, skill: Skill, name: &str) -> Goal {
        self.test_goal(&SkillTest::Counting(skill, self.count_method(skill)), name)
    }

    fn test_goal(&self, test: &SkillTest, name: &str) -> Goal {
        // The names of these two state their conditions, which leaves no room for the time limit.
        let has_long_name = matches!(test, SkillTest::Counting(Skill::Running | Skill::Table, _));
        let time_limit = match test.time_limit() {
            Some(limit) if !has_long_name => format!(" in {} s", limit.as_secs()),
            _ => String::new(),
        };

        let pass_mark = test.pass_mark();
        Goal {
            description: format!("{name}{time_limit}, last {}", pass_mark.out_of),
            needed: Some(pass_mark.needed),
            reached: self.record.recent_answers.count_passes(test, self.as_of),
        }
    }

    fn is_known(&self, item: Item) -> bool {
        self.record.history_of(&item).is_known(item, self.as_of)
    }

    fn rules(&self) -> Rules {
        self.games.rules.for_strategy()
    }

    fn count_method(&self, skill: Skill) -> CountMethod {
        CountMethod::new(skill, &self.games.settings.counting, self.rules().decks)
    }
}
