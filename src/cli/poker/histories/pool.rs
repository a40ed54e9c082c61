//! The opponents in a session's imported hands, for reports and for `--opponents pool`.

use serde_json::{Value, json};

use crate::cli::failure::Failure;
use crate::cli::output::{Rows, json_object};
use crate::poker::Game;
use crate::poker::opponents::{Position, Stat, Tally, TrackerStats};
use crate::setting::Choice;
use crate::storage::{DataFolder, SessionName};
use crate::text::{capitalised, counted, percent};
use crate::training::coach::{Games, HandFilter};
use crate::training::poker::{Pool, Stake};

/// The statistics of the opponents at one stake, or else of those in games of the same kind as `game`. If
/// there are no such games, all hands count. Fails if that leaves none.
pub fn load_pool(
    data_folder: &DataFolder,
    name: &SessionName,
    game: &Game,
    stake: Option<f64>,
) -> Result<TrackerStats, Failure> {
    let choices = match stake {
        Some(big_blind) => vec![Games::Only(Stake::cash(big_blind))],
        None if game.house.is_raked() => vec![Games::Cash, Games::All],
        None => vec![Games::Only(Stake::Tournament), Games::All],
    };
    for games in choices {
        let filter = HandFilter {
            games,
            ..HandFilter::default()
        };
        let pool = data_folder.pool(name, filter)?;
        if pool.hands > 0 {
            return Ok(pool.stats);
        }
    }

    let at_stake = if stake.is_some() {
        " at that stake"
    } else {
        ""
    };
    Err(Failure::input(format!(
        "the session '{name}' has no opponents to learn from{at_stake}: run `upcard histories import` first"
    )))
}

/// A table of the statistics by position, and the mix of styles.
pub fn pool_text(pool: &Pool) -> Vec<String> {
    if pool.hands == 0 {
        return Vec::new();
    }
    let format_rate = |tally: Tally| tally.rate().map_or("-".into(), |rate| percent(rate, 0));

    let stat_names = Stat::all().map(|stat| capitalised(stat.word()));
    let mut rows = Rows::new(["Opponents".to_owned()].into_iter().chain(stat_names));
    rows.push_named(
        "In all",
        Stat::all().map(|stat| format_rate(pool.stats.tally(stat))),
    );
    for position in Position::all() {
        let rates = Stat::all().map(|stat| format_rate(pool.stats.tally_at(position, stat)));
        rows.push_named(capitalised(position.word()), rates);
    }

    let mut lines = vec![format!(
        "Your opponents, in {}:",
        counted(pool.hands, "hand")
    )];
    lines.extend(rows.align_with_text_columns(1));
    lines.push(pool.describe_styles());
    lines
}

pub fn pool_json(pool: &Pool) -> Value {
    let by_position = Position::all().map(|position| {
        let rates = rates_json(|stat| pool.stats.tally_at(position, stat));
        (position, rates)
    });
    let mut report = rates_json(|stat| pool.stats.tally(stat));
    report["hands"] = json!(pool.hands);
    report["by_position"] = json_object(by_position);
    report["styles"] = json_object(pool.styles.iter().cloned());
    report
}

/// Each statistic as a fraction, or null if there was no chance for it.
fn rates_json(tally: impl Fn(Stat) -> Tally) -> Value {
    json!({
        "vpip": tally(Stat::Vpip).rate(),
        "pfr": tally(Stat::Pfr).rate(),
        "limp": tally(Stat::Limp).rate(),
        "three_bet": tally(Stat::ThreeBet).rate(),
        "fold_to_three_bet": tally(Stat::FoldToThreeBet).rate(),
    })
}
