//! `upcard histories import`: grades the player's real hands, and adds them to a session.

use std::path::PathBuf;

use jiff::Timestamp;
use serde_json::{Value, json};

use super::read::warn_of_unread_files;
use crate::blackjack::Rules;
use crate::cli::common::CommonFlags;
use crate::cli::failure::Failure;
use crate::cli::output::{Output, Report, Rows, json_object, paragraphs};
use crate::cli::progress::Progress;
use crate::poker::Payouts;
use crate::poker::solver::Solution;
use crate::random::Seed;
use crate::storage::{DataFolder, HistoryFiles, SessionName, SessionStore, SolutionCache};
use crate::text::{capitalised, counted, percent};
use crate::training::Session;
use crate::training::coach::{RealHands, StatCounts};
use crate::training::poker::{GradingQueue, Import};

/// How many of the costliest leaks the text lists.
const LEAKS_SHOWN: usize = 8;

pub fn run(
    paths: &[PathBuf],
    name: Option<SessionName>,
    payouts: Option<Payouts>,
    common: &CommonFlags,
    output: &Output,
) -> Result<(), Failure> {
    // The files are found first, so that a wrong path does not leave a new session behind.
    let files = HistoryFiles::find(paths)?;

    let data_folder = DataFolder::new(common.data_dir.clone())?;
    let name = match name {
        Some(name) => name,
        None => data_folder.current()?,
    };
    let (mut store, session) = data_folder.open(&name)?;
    let mut session = session.unwrap_or_else(|| {
        let seed = common.seed().unwrap_or_else(Seed::fresh);
        Session::new(Rules::default(), seed)
    });
    save(&mut store, &mut session)?;

    let mut import = data_folder.plan_import(&name, &files, payouts)?;
    let mut queue = GradingQueue::default();
    queue.add(&mut import);
    grade_all(&mut queue, &mut store, &mut session)?;

    // The store holds the session's lock, which must be free before it is opened again.
    drop(store);
    let real_hands = read_real_hands(&data_folder, &name)?;

    if output.csv {
        warn_of_unread_files(&import.unread_files);
    }
    output.print(&ImportReport {
        import,
        queue,
        real_hands,
    })
}

/// Saves the session, and then forgets the decisions that have gone into its journal.
fn save(store: &mut SessionStore, session: &mut Session) -> Result<(), Failure> {
    store.save(session)?;
    session.unrecorded.clear();
    Ok(())
}

/// Grades every decision in the queue, and saves as it goes. Each game is solved unless its
/// solution is cached.
fn grade_all(
    queue: &mut GradingQueue,
    store: &mut SessionStore,
    session: &mut Session,
) -> Result<(), Failure> {
    let cache = SolutionCache::in_platform_folder();
    let progress = Progress::new("Grading");
    let game_count = queue.games().count() as f64;

    while let Some(game) = queue.next_game() {
        let games_done = queue.games_done() as f64;
        let show_progress = |share: f64| progress.set_fraction((games_done + share) / game_count);
        let solution = cache.get(&game).unwrap_or_else(|| {
            let solution = Solution::solve(&game, show_progress);
            cache.put(&solution);
            solution
        });

        while queue.next_game() == Some(game) {
            session.unrecorded = queue.grade(&solution, Timestamp::now());
            save(store, session)?;
        }
    }
    save(store, session)
}

/// The statistics of all the real hands in a session's journal.
fn read_real_hands(data_folder: &DataFolder, name: &SessionName) -> Result<RealHands, Failure> {
    let (store, _) = data_folder.open(name)?;
    let (record, _) = store.history().player_record()?;
    Ok(record.real_hands)
}

struct ImportReport {
    import: Import,
    queue: GradingQueue,
    /// The statistics of the whole session, earlier imports included.
    real_hands: RealHands,
}

impl ImportReport {
    fn loss_table(&self) -> Vec<String> {
        let mut rows = Rows::new(["Lost", "bb per 100 hands"]);
        rows.push([
            "In all".into(),
            format!("{:.1}", self.real_hands.loss_rate()),
        ]);
        for (seat, loss_rate) in self.real_hands.loss_rate_by_position() {
            if let Some(loss_rate) = loss_rate {
                rows.push([format!("From {seat}"), format!("{loss_rate:.1}")]);
            }
        }
        for (kind, loss_rate) in self.real_hands.loss_rate_by_spot_kind() {
            rows.push([capitalised(kind.word()), format!("{loss_rate:.1}")]);
        }
        rows.align_with_text_columns(1)
    }

    fn habit_table(&self) -> Vec<String> {
        let mut rows = Rows::new(["", "You", "Solver"]);
        for (habit, rate) in self.real_hands.tracker_stats() {
            if let Some([own, solver]) = rate.frequencies() {
                let label = capitalised(habit.word());
                rows.push([label, percent(own, 0), percent(solver, 0)]);
            }
        }
        rows.align_with_text_columns(1)
    }

    fn leak_table(&self) -> Vec<String> {
        let mut rows = Rows::new(["Leak", "Times", "bb"]);
        for (tendency, leak) in self.real_hands.leaks().into_iter().take(LEAKS_SHOWN) {
            rows.push([
                capitalised(&tendency.to_string()),
                leak.mistakes.to_string(),
                format!("{:.2}", leak.ev_lost),
            ]);
        }
        rows.align_with_text_columns(1)
    }

    fn games_json(&self) -> Value {
        let mut games = Vec::new();
        for (game, decision_count) in self.queue.games() {
            games.push(json!({
                "game": game.to_string(),
                "decisions": decision_count,
            }));
        }
        Value::Array(games)
    }

    fn leaks_json(&self) -> Value {
        let mut leaks = Vec::new();
        for (tendency, leak) in self.real_hands.leaks() {
            leaks.push(json!({
                "leak": tendency.to_string(),
                "times": leak.mistakes,
                "bb": leak.ev_lost,
            }));
        }
        Value::Array(leaks)
    }
}

impl Report for ImportReport {
    fn text(&self) -> Vec<String> {
        let unread_files = self
            .import
            .unread_files
            .iter()
            .map(|unread| format!("{}: {}.", unread.file, unread.why))
            .collect();
        let games = self
            .queue
            .games()
            .map(|(game, count)| format!("{count:>6} graded at {game}"))
            .collect();
        let mut sections = vec![self.import.describe(), unread_files, games];

        if self.real_hands.hand_count() > 0 {
            let hands = counted(self.real_hands.hand_count(), "graded hand");
            sections.extend([
                vec![format!("Over this session's {hands}:")],
                self.loss_table(),
                self.habit_table(),
                self.leak_table(),
            ]);
        }
        paragraphs(sections)
    }

    fn json(&self) -> Value {
        let import = &self.import;
        let real_hands = &self.real_hands;
        let by_seat = real_hands
            .loss_rate_by_position()
            .map(|(seat, loss_rate)| (seat.to_lowercase(), loss_rate.unwrap_or(0.0)));
        let tracker_stats = real_hands
            .tracker_stats()
            .map(|(habit, rate)| (habit, rate_json(rate)));

        json!({
            "read": import.read,
            "new": import.new,
            "graded": import.graded,
            "regraded": import.regraded,
            "withdrawn": import.withdrawn.len(),
            "unread": import.unread_files,
            "skipped": import.skipped,
            "ungraded": import.ungraded,
            "games": self.games_json(),
            "bb_per_100": real_hands.loss_rate(),
            "by_seat": json_object(by_seat),
            "by_spot": json_object(real_hands.loss_rate_by_spot_kind()),
            "habits": json_object(tracker_stats),
            "leaks": self.leaks_json(),
        })
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::new(["read", "new", "graded"]);
        rows.push([self.import.read, self.import.new, self.import.graded]);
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
    })
}
