//! The opponents in a session's imported hands, for reports and for `--opponents pool`.

use serde_json::{Value, json};

use crate::cli::failure::Failure;
use crate::cli::output::{Rows, json_object};
use crate::poker::Game;
use crate::poker::opponents::{Position, Stat, Tally, TrackerStats};
use crate::setting::Choice;
use crate::storage::{DataFolder, SessionName, StorageError};
use crate::text::{capitalised, percent};
use crate::training::coach::{Games, HandFilter};
use crate::training::poker::{Pool, PoolKind, Stake, StyleMix};

/// The statistics of the opponents in games of the same kind as `game`, at one stake or at all of them.
/// Cash games and tournaments stand in for each other. Fails if there are no such hands.
pub fn load_pool(
    data_folder: &DataFolder,
    name: &SessionName,
    game: &Game,
    stake: Option<f64>,
) -> Result<TrackerStats, Failure> {
    let filter = HandFilter {
        games: stake.map_or(Games::All, |big_blind| Games::Only(Stake::cash(big_blind))),
        ..HandFilter::default()
    };
    let mut pools = match data_folder.pools(name, filter) {
        Err(StorageError::NoSuchSession(_)) => Vec::new(),
        result => result?,
    };

    let wanted = PoolKind::of_game(game);
    pools.retain(|pool| pool.kind.is_heads_up == wanted.is_heads_up);
    let same_kind = pools.iter().find(|pool| pool.kind == wanted);
    if let Some(pool) = same_kind.or(pools.first()) {
        return Ok(pool.stats.clone());
    }

    let tables = if wanted.is_heads_up {
        "heads-up"
    } else {
        "at tables of three or more"
    };
    let remedy = if stake.is_some() {
        "at that stake: leave out --stake, or import such hands"
    } else {
        "yet: run `upcard histories import` first"
    };
    Err(Failure::input(format!(
        "the session '{name}' has no opponents to learn from {tables} {remedy}"
    )))
}

/// A table of the statistics by position, and the mix of styles.
pub fn pool_text(pool: &Pool, styles: &StyleMix) -> Vec<String> {
    let format_rate = |tally: Tally| match tally.reliable_rate() {
        Some(rate) => percent(rate, 0),
        None => "-".into(),
    };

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

    let mut lines = vec![format!("Your opponents, in {}:", pool.describe_hands())];
    lines.extend(rows.align_with_text_columns(1));
    lines.push(styles.to_string());
    lines
}

pub fn pool_json(pool: &Pool, styles: &StyleMix) -> Value {
    let by_position = Position::all().map(|position| {
        let rates = rates_json(|stat| pool.stats.tally_at(position, stat));
        (position, rates)
    });
    let mut report = rates_json(|stat| pool.stats.tally(stat));
    report["hands"] = json!(pool.hands());
    report["by_position"] = json_object(by_position);
    report["styles"] = json_object(styles.0.iter().cloned());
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
