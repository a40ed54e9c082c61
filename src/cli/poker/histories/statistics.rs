//! `upcard histories report`: what the mistakes in a session's imported hands cost.

use serde_json::{Value, json};

use super::pool::{pool_json, pool_text};
use crate::cli::output::{Report, Rows, json_object, paragraphs};
use crate::storage::{DataFolder, SessionName, StorageError};
use crate::text::{capitalised, counted, percent};
use crate::training::coach::{HandFilter, MIN_LEAK_MISTAKES, RealHands, StatCounts};
use crate::training::poker::{Pool, StyleMix};

/// How many of the costliest leaks the text lists.
const LEAKS_SHOWN: usize = 8;

pub struct Statistics {
    real_hands: RealHands,
    /// The opponents in the commonest kind of game.
    pool: Option<(Pool, StyleMix)>,
}

impl Statistics {
    pub fn read(
        data_folder: &DataFolder,
        name: &SessionName,
        filter: HandFilter,
    ) -> Result<Self, StorageError> {
        let classifier = data_folder.classifier()?;
        let pool = data_folder.pools(name, filter)?.into_iter().next();
        let styles = pool.as_ref().map(|pool| pool.styles(&classifier));
        Ok(Self {
            real_hands: data_folder.real_hands(name, filter)?,
            pool: pool.zip(styles),
        })
    }

    fn loss_table(&self) -> Vec<String> {
        let real_hands = &self.real_hands;
        let mut rows = Rows::new(["Lost", "bb per 100 hands", "Decisions"]);
        let mut push = |label: String, loss_rate: f64, count: u32| {
            rows.push([label, format!("{loss_rate:.1}"), count.to_string()]);
        };

        push(
            "In all".into(),
            real_hands.loss_rate(),
            real_hands.hand_count(),
        );
        for (seat, losses) in real_hands.losses_by_position() {
            if let Some(loss_rate) = losses.per_100() {
                push(format!("From {seat}"), loss_rate, losses.count);
            }
        }
        for (kind, loss_rate, count) in real_hands.loss_rate_by_spot_kind() {
            push(capitalised(kind.word()), loss_rate, count);
        }
        rows.align_with_text_columns(1)
    }

    fn habit_table(&self) -> Vec<String> {
        let mut rows = Rows::new(["", "You", "Solver", "Chances"]);
        for (habit, rate) in self.real_hands.tracker_stats() {
            let [own, solver] = match rate.frequencies() {
                Some(rates) if rate.has_enough_evidence() => rates.map(|rate| percent(rate, 0)),
                _ => ["too few".into(), String::new()],
            };
            rows.push([
                capitalised(habit.word()),
                own,
                solver,
                rate.opportunities.to_string(),
            ]);
        }
        rows.align_with_text_columns(1)
    }

    fn leak_table(&self) -> Vec<String> {
        let leaks = self.real_hands.leaks();
        if leaks.is_empty() {
            return vec![format!(
                "There is no leak to name yet. That takes the same kind of mistake {MIN_LEAK_MISTAKES} times."
            )];
        }

        let mut rows = Rows::new(["Leak", "Times", "Chances", "bb"]);
        for (tendency, leak) in leaks.into_iter().take(LEAKS_SHOWN) {
            rows.push([
                capitalised(&tendency.to_string()),
                leak.mistakes.to_string(),
                self.real_hands.chances(tendency).to_string(),
                format!("{:.2}", leak.ev_lost),
            ]);
        }
        rows.align_with_text_columns(1)
    }

    fn leaks_json(&self) -> Vec<Value> {
        let mut leaks = Vec::new();
        for (tendency, leak) in self.real_hands.leaks() {
            leaks.push(json!({
                "leak": tendency.to_string(),
                "times": leak.mistakes,
                "chances": self.real_hands.chances(tendency),
                "bb": leak.ev_lost,
            }));
        }
        leaks
    }

    fn periods_json(&self) -> Vec<Value> {
        let mut periods = Vec::new();
        for period in self.real_hands.losses_over_time(None) {
            periods.push(json!({
                "from": period.first_day,
                "to": period.last_day,
                "hands": period.losses.count,
                "bb_per_100": period.losses.per_100(),
            }));
        }
        periods
    }
}

impl Report for Statistics {
    fn text(&self) -> Vec<String> {
        if self.real_hands.hand_count() == 0 {
            return vec!["There are no graded hands to report on.".into()];
        }
        paragraphs(vec![
            vec![format!(
                "Over {}:",
                counted(self.real_hands.hand_count(), "graded hand")
            )],
            self.loss_table(),
            self.habit_table(),
            self.leak_table(),
            self.pool
                .iter()
                .flat_map(|(pool, styles)| pool_text(pool, styles))
                .collect(),
        ])
    }

    fn json(&self) -> Value {
        let real_hands = &self.real_hands;
        let by_seat = real_hands
            .losses_by_position()
            .map(|(seat, losses)| (seat.to_lowercase(), losses.per_100().unwrap_or(0.0)));
        let by_spot = real_hands
            .loss_rate_by_spot_kind()
            .map(|(kind, loss_rate, _)| (kind, loss_rate));
        let habits = real_hands
            .tracker_stats()
            .map(|(habit, rate)| (habit, rate_json(rate)));

        json!({
            "hands": real_hands.hand_count(),
            "bb_per_100": real_hands.loss_rate(),
            "by_seat": json_object(by_seat),
            "by_spot": json_object(by_spot),
            "habits": json_object(habits),
            "leaks": self.leaks_json(),
            "over_time": self.periods_json(),
            "pool": self.pool.as_ref().map(|(pool, styles)| pool_json(pool, styles)),
        })
    }

    /// The loss over time.
    fn rows(&self) -> Rows {
        let mut rows = Rows::new(["from", "to", "hands", "bb_per_100"]);
        for period in self.real_hands.losses_over_time(None) {
            rows.push([
                period.first_day.to_string(),
                period.last_day.to_string(),
                period.losses.count.to_string(),
                period.losses.per_100().unwrap_or(0.0).to_string(),
            ]);
        }
        rows
    }
}

/// The player's frequency beside the solver's, or null if the chance never came up.
fn rate_json(rate: StatCounts) -> Value {
    let Some([own, solver]) = rate.frequencies() else {
        return Value::Null;
    };
    json!({
        "own": own,
        "solver": solver,
        "chances": rate.opportunities,
    })
}
