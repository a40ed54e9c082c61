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
    /// The goal and the progress towards it, in whole sentences.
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

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.description)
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
                self.skill_goal(
                    Skill::Running,
                    &format!("counts at {TABLE_SPEED} cards a second"),
                ),
                self.skill_goal(Skill::Countdown, "deck countdowns"),
            ],
            Stage::TrueCount if self.games.settings.counting.counter.by == CountBy::Running => {
                Vec::new()
            }
            Stage::TrueCount => vec![
                self.skill_goal(Skill::Tray, "trays"),
                self.skill_goal(Skill::TrueCount, "true counts"),
            ],
            Stage::Indices => {
                let mut goals = self.index_goals();
                goals.push(self.skill_goal(Skill::Bet, "bets"));
                goals
            }
            Stage::FullTable => {
                let bets = SkillTest::TableBets(self.count_method(Skill::Bet));
                vec![
                    self.skill_goal(
                        Skill::Table,
                        &format!("counts beside {FULL_TABLE_OTHERS} other players"),
                    ),
                    self.test_goal(
                        &bets,
                        &format!("bets beside {FULL_TABLE_OTHERS} other players"),
                    ),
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

        let share_known = self.total_frequency(&known_cells) / self.total_frequency(&all_cells);
        let percent_known = (100.0 * share_known) as usize;
        let tricky = self.count_tricky(&all_cells);
        let tricky_known = self.count_tricky(&known_cells);
        vec![
            Goal {
                description: format!("You know {tricky_known} of the {tricky} tricky hands."),
                needed: Some(tricky),
                reached: tricky_known,
            },
            Goal {
                description: format!(
                    "You know {percent_known}% of the hands that come up. The goal is {PERCENT_OF_HANDS_TO_KNOW}%."
                ),
                needed: Some(PERCENT_OF_HANDS_TO_KNOW),
                reached: percent_known,
            },
            self.test_goal(&SkillTest::Chart(rules), "hands"),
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
        let description = match indices {
            Some(indices) => format!("You know {known} of your {} indices.", indices.len()),
            None => "Learn your indices.".into(),
        };
        vec![
            Goal {
                description,
                needed: indices.map(<[_]>::len),
                reached: known,
            },
            self.test_goal(&SkillTest::Indices(rules, tags, counter.by), "index plays"),
        ]
    }

    fn skill_goal(&self, skill: Skill, questions: &str) -> Goal {
        self.test_goal(
            &SkillTest::Counting(skill, self.count_method(skill)),
            questions,
        )
    }

    /// The goal of passing a test. `questions` names what it asks, in the plural.
    fn test_goal(&self, test: &SkillTest, questions: &str) -> Goal {
        let time_limit = match test.time_limit() {
            Some(limit) => format!(", each within {} s", limit.as_secs()),
            None => String::new(),
        };

        let pass_mark = test.pass_mark();
        let reached = self.record.recent_answers.count_passes(test, self.as_of);
        Goal {
            description: format!(
                "Get {} of {} {questions} right{time_limit}. You have {reached}.",
                pass_mark.needed, pass_mark.out_of
            ),
            needed: Some(pass_mark.needed),
            reached,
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
