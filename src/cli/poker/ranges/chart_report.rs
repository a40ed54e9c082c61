//! The ranges for a whole game. As text, they are a file that the quiz can be graded against.

use serde_json::{Value, json};

use super::solved_game::SolvedGame;
use super::spot_report::{action_shares, chart_lines, ranges_json};
use crate::cli::output::{Report, Rows, json_object, paragraphs};
use crate::poker::Move;
use crate::poker::solver::Strategy;
use crate::sorting::SharedSort;

/// How many spots are listed besides the plain ones. The limit keeps the file within the size that
/// the trainer loads.
const MAX_OTHER_SPOTS: usize = 200;

pub struct RangeChartReport<'a> {
    solved: &'a SolvedGame,
    /// The strategy of every plain spot, which is first in or between two players, and of the
    /// commonest other spots.
    strategies: Vec<&'a Strategy>,
}

impl<'a> RangeChartReport<'a> {
    pub fn new(solved: &'a SolvedGame) -> Self {
        let all = solved.table.advice().strategies();
        let min_chance = min_listed_chance(all);
        let strategies = all
            .iter()
            .filter(|strategy| is_plain(strategy) || strategy.probability >= min_chance)
            .collect();
        Self { solved, strategies }
    }
}

fn is_plain(strategy: &Strategy) -> bool {
    strategy.spot.sequence().is_plain()
}

/// How often a spot that is not plain must come up to be listed.
fn min_listed_chance(strategies: &[Strategy]) -> f64 {
    let mut chances: Vec<f64> = strategies
        .iter()
        .filter(|strategy| !is_plain(strategy) && !strategy.is_rare())
        .map(|strategy| strategy.probability)
        .collect();
    chances.order_by(|a, b| b.total_cmp(a));
    chances.truncate(MAX_OTHER_SPOTS);
    chances.last().copied().unwrap_or(f64::MAX)
}

impl Report for RangeChartReport<'_> {
    fn text(&self) -> Vec<String> {
        let comments = vec![
            format!("# {}", self.solved.title()),
            format!("# {}", self.solved.accuracy_note()),
        ];
        paragraphs([comments, chart_lines(&self.strategies)])
    }

    fn json(&self) -> Value {
        let spots = self
            .strategies
            .iter()
            .map(|strategy| (strategy.spot, strategy_json(strategy)));
        json!({
            "gap": self.solved.gap(),
            "opponents": self.solved.opponents_json(),
            "exact": self.solved.is_exact(),
            "spots": json_object(spots),
        })
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::new(["spot", "fold", "call", "raise", "all_in"]);
        for strategy in &self.strategies {
            let [fold, call, raise] = action_shares(strategy).map(|(_, share)| share);
            let all_in = strategy.share_of_move(Move::Shove);
            rows.push_named(strategy.spot, [fold, call, raise, all_in]);
        }
        rows
    }
}

fn strategy_json(strategy: &Strategy) -> Value {
    json!({
        "share": json_object(action_shares(strategy)),
        "reach": strategy.reach(),
        "chance": strategy.probability,
        "ranges": ranges_json(strategy),
    })
}
