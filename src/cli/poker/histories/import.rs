//! `upcard histories import`.

use std::path::PathBuf;

use jiff::Timestamp;
use serde_json::json;

use crate::blackjack::Rules;
use crate::cli::common::Common;
use crate::cli::failure::Failure;
use crate::cli::output::{Output, Report, Rows, object, paragraphs};
use crate::cli::progress::Progress;
use crate::poker::Payouts;
use crate::poker::solver::Solution;
use crate::random::Seed;
use crate::storage::{DataFolder, HistoryFiles, SessionName, SolutionCache};
use crate::text::{capitalised, counted, percent};
use crate::training::Session;
use crate::training::coach::{Rate, RealHands};
use crate::training::poker::{GradingQueue, Import};

/// How many leaks are printed.
const LEAKS: usize = 8;

pub fn run(
    paths: &[PathBuf],
    name: Option<SessionName>,
    payouts: Option<Payouts>,
    common: &Common,
    output: &Output,
) -> Result<(), Failure> {
    // A wrong path is named before a session is made.
    let files = HistoryFiles::find(paths)?;
    let library = DataFolder::at(common.data_dir.clone())?;
    let name = name.map_or_else(|| library.current(), Ok)?;
    let (mut store, session) = library.open(&name)?;
    let mut session = session.unwrap_or_else(|| {
        Session::new(Rules::default(), common.seed().unwrap_or_else(Seed::fresh))
    });
    let mut save = |session: &mut Session| store.save(session).map(|()| session.unrecorded.clear());
    save(&mut session)?;

    let mut import = library.plan_import(&name, &files, payouts)?;
    let mut queue = GradingQueue::default();
    queue.add(&mut import);
    let shelf = SolutionCache::usual();
    let progress = Progress::new("Grading");
    let games = queue.games().count() as f64;
    while let Some(game) = queue.next_game() {
        let done = queue.games_done() as f64;
        let solution = shelf.take(&game).unwrap_or_else(|| {
            let solution = Solution::solve(&game, |share| progress.reach((done + share) / games));
            shelf.put(&solution);
            solution
        });
        while queue.next_game() == Some(game) {
            session.unrecorded = queue.grade(&solution, Timestamp::now());
            save(&mut session)?;
        }
    }
    save(&mut session)?;
    drop((progress, store));
    let (record, _) = library.open(&name)?.0.history().record()?;
    if output.csv {
        super::unread::note_unread(&import.unread);
    }
    output.print(&Imported {
        import,
        queue,
        real: record.real_hands,
    })
}

struct Imported {
    import: Import,
    queue: GradingQueue,
    real: RealHands,
}

impl Imported {
    fn figures(&self) -> Vec<Vec<String>> {
        let (mut losses, mut habits, mut leaks) = (
            Rows::new(["Lost", "bb per 100 hands"]),
            Rows::new(["", "You", "Solver"]),
            Rows::new(["Leak", "Times", "bb"]),
        );
        let by_kind = self
            .real
            .by_kind()
            .map(|(kind, lost)| (capitalised(kind.word()), lost));
        for (name, lost) in [("In all".into(), self.real.lost())]
            .into_iter()
            .chain(
                self.real
                    .by_seat()
                    .map(|(seat, lost)| (format!("From {seat}"), lost)),
            )
            .chain(by_kind)
        {
            losses.push([name, format!("{lost:.1}")]);
        }
        for (habit, shares) in self
            .real
            .habits()
            .filter_map(|(habit, rate)| Some((habit, rate.shares()?)))
        {
            habits.push_named(
                capitalised(habit.word()),
                shares.map(|share| percent(share, 0)),
            );
        }
        for (tendency, leak) in self.real.leaks().into_iter().take(LEAKS) {
            leaks.push([
                capitalised(&tendency.to_string()),
                leak.times.to_string(),
                format!("{:.2}", leak.lost),
            ]);
        }
        let heading = format!(
            "Over this session's {}:",
            counted(self.real.hands(), "graded hand")
        );
        vec![
            vec![heading],
            losses.aligned(1),
            habits.aligned(1),
            leaks.aligned(1),
        ]
    }
}

impl Report for Imported {
    fn text(&self) -> Vec<String> {
        let games = self
            .queue
            .games()
            .map(|(game, count)| format!("{count:>6} graded at {game}"));
        let figures = if self.real.hands() > 0 {
            self.figures()
        } else {
            Vec::new()
        };
        let unread = self
            .import
            .unread
            .iter()
            .map(|file| format!("{}: {}.", file.file, file.why));
        paragraphs(
            [self.import.in_words(), unread.collect(), games.collect()]
                .into_iter()
                .chain(figures),
        )
    }

    fn json(&self) -> serde_json::Value {
        let (import, real) = (&self.import, &self.real);
        let habit = |(habit, rate): (_, Rate)| {
            (
                habit,
                rate.shares()
                    .map(|[own, solver]| json!({ "own": own, "solver": solver })),
            )
        };
        json!({
            "read": import.read,
            "new": import.new,
            "graded": import.graded,
            "regraded": import.regraded,
            "withdrawn": import.withdrawn.len(),
            "unread": import.unread,
            "skipped": import.skipped,
            "ungraded": import.ungraded,
            "games": self.queue.games().map(|(game, count)| json!({ "game": game.to_string(), "decisions": count })).collect::<Vec<_>>(),
            "bb_per_100": real.lost(),
            "by_seat": object(real.by_seat().map(|(seat, lost)| (seat.to_lowercase(), lost))),
            "by_spot": object(real.by_kind()),
            "habits": object(real.habits().map(habit)),
            "leaks": real.leaks().iter().map(|(tendency, leak)| json!({ "leak": tendency.to_string(), "times": leak.times, "bb": leak.lost })).collect::<Vec<_>>(),
        })
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::new(["read", "new", "graded"]);
        rows.push([self.import.read, self.import.new, self.import.graded]);
        rows
    }
}
