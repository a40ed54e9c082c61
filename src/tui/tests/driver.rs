//! Runs the trainer without a terminal or threads. Keys go in, jobs run on request, time passes
//! only when a test says so, and the screen comes out as text.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use jiff::{SignedDuration, Timestamp};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use tempfile::TempDir;
use tui_input::InputRequest;

use crate::blackjack::{OtherSeats, Rules, SeatNumber, Setup, Table};
use crate::poker::solver::SolvedTable;
use crate::poker::solver::tests::solved;
use crate::random::Seed;
use crate::storage::{DataFolder, SessionName, SolutionCache};
use crate::testing;
use crate::text::joined;
use crate::training::{Decision, Pace, Practice, Session};
use crate::tui::canvas::Canvas;
use crate::tui::clock::Moment;
use crate::tui::context::RunLengths;
use crate::tui::input::Event;
use crate::tui::jobs::{FinishedJob, Job, JobKind, JobResults, Solve, SolveState};
use crate::tui::runtime::Runtime;
use crate::tui::{TerminalLimits, frame};

/// The titles of the screens, in the order of the tab bar.
pub const SCREENS: [&str; 6] = ["Table", "Drills", "Poker", "Charts", "Lab", "Progress"];

/// The columns and rows of the smallest window that the trainer supports, which most tests use.
pub const WINDOW_SIZE: (u16, u16) = (80, 24);
pub const LARGE_WINDOW_SIZE: (u16, u16) = (160, 50);

pub const SECONDS_PER_DAY: i64 = 86_400;

/// Fewer rounds than the product simulates, so that the tests stay fast.
const SHORT_RUNS: RunLengths = RunLengths {
    planner: 1_000_000,
    mistake_costs: 200_000,
};

/// A fixed date, so that the times on screen are the same in every run.
const START_DATE: Timestamp = Timestamp::constant(1_800_000_000, 0);

/// How far [`Driver::select_row`] moves down before it gives up. No list is this long.
const MAX_LIST_ROWS: usize = 60;

/// The character that a terminal sends for Ctrl-U, which clears a text field.
const CTRL_U: char = '\x15';

/// A running trainer with a temporary data folder and a simulated clock.
///
/// Most methods return the driver, so that a test reads as a chain of steps.
pub struct Driver {
    pub runtime: Runtime,
    pub data_folder: DataFolder,
    /// Holds the data folder and any files that the test writes.
    pub dir: TempDir,
    now: Moment,
}

// Starting and restarting.
impl Driver {
    /// Starts a new session with the default rules.
    pub fn new() -> Self {
        Self::from_session(Session::new(Rules::default(), Seed(1)))
    }

    /// Starts a new session. `rules` lists, in RON, the rules that differ from the default ones.
    pub fn seeded(rules: &str, seed: u64) -> Self {
        Self::from_session(Session::new(testing::rules(rules), Seed(seed)))
    }

    /// Starts a new session with `cards` on top of the shoe, and `rules` as for [`Self::seeded`].
    pub fn stacked(rules: &str, cards: &str) -> Self {
        let rules = testing::rules(rules);
        let mut session = Session::new(rules, Seed(1));
        session.blackjack.table = Table::stacked(rules, cards);
        Self::from_session(session)
    }

    /// Saves a session and opens it. The pace is set to instant, so that no key is held back, and Today
    /// starts without asking what it should teach.
    pub fn from_session(mut session: Session) -> Self {
        session.settings.pace = Pace::Instant;
        session.settings.interest.get_or_insert_default();

        let dir = TempDir::new().unwrap();
        let data_folder = DataFolder::new(Some(dir.path().into())).unwrap();
        let store = data_folder
            .create(&SessionName::default(), &session)
            .unwrap();

        let now = Moment {
            date: START_DATE,
            instant: Instant::now(),
        };
        let cache = SolutionCache::default();
        let runtime = Runtime::new(data_folder.clone(), store, session, cache, SHORT_RUNS, now);
        Self {
            runtime,
            data_folder,
            dir,
            now,
        }
    }

    /// Restarts as after `kill -9`: nothing is closed or saved on the way out.
    pub fn restarted(self) -> Self {
        self.restarted_with(SolutionCache::default())
    }

    /// Restarts with a solution cache on disk, which the other tests do without.
    pub fn with_cache(self) -> Self {
        let cache = SolutionCache::new(&self.path("cache"));
        self.restarted_with(cache)
    }

    fn restarted_with(self, cache: SolutionCache) -> Self {
        let Self {
            runtime,
            data_folder,
            dir,
            now,
        } = self;
        // The old runtime holds the session's lock.
        drop(runtime);

        let name = data_folder.current().unwrap();
        let (store, session) = data_folder.open(&name).unwrap();
        let session = session.unwrap();
        let runtime = Runtime::new(data_folder.clone(), store, session, cache, SHORT_RUNS, now);
        Self {
            runtime,
            data_folder,
            dir,
            now,
        }
    }

    pub const fn at_pace(mut self, pace: Pace) -> Self {
        self.session_mut().settings.pace = pace;
        self
    }
}

// Direct access to the trainer's state and files.
impl Driver {
    pub const fn session(&self) -> &Session {
        self.runtime.app.cx.session()
    }

    pub const fn session_mut(&mut self) -> &mut Session {
        self.practice_mut().session_mut()
    }

    pub const fn practice(&self) -> &Practice {
        &self.runtime.app.cx.practice
    }

    pub const fn practice_mut(&mut self) -> &mut Practice {
        &mut self.runtime.app.cx.practice
    }

    pub const fn results(&self) -> &JobResults {
        &self.runtime.app.cx.results
    }

    /// Returns the blackjack table.
    pub const fn table(&self) -> &Table {
        &self.session().blackjack.table
    }

    /// Seats `others` more players at the blackjack table, and moves the player to `seat`.
    pub fn set_seats(&mut self, others: u8, seat: u8) -> &mut Self {
        let table = &mut self.session_mut().blackjack.table;
        table.change_setup(Setup {
            other_seats: OtherSeats::clamped(others),
            seat: SeatNumber::clamped(seat),
            ..table.setup()
        });
        self
    }

    /// Reads the open session's decisions from its saved files.
    pub fn history(&self) -> Vec<Decision> {
        self.data_folder
            .decisions(&self.runtime.app.cx.session_name)
    }

    /// Returns the full path of a file in the data folder.
    pub fn path(&self, relative: &str) -> PathBuf {
        self.dir.path().join(relative)
    }

    pub fn read_file(&self, relative: &str) -> String {
        fs::read_to_string(self.path(relative)).unwrap()
    }

    /// Writes a file in the data folder, and returns its full path.
    pub fn write_file(&self, relative: &str, text: &str) -> PathBuf {
        let path = self.path(relative);
        fs::write(&path, text).unwrap();
        path
    }
}

// Input.
impl Driver {
    /// Sends an event, and shows a frame after it.
    pub fn send(&mut self, event: Event) {
        let _quits = self.runtime.handle(event, self.now);

        let (width, height) = WINDOW_SIZE;
        let window = Rect::new(0, 0, width, height);
        self.runtime
            .frame(TerminalLimits::default(), window, self.now);
    }

    /// Presses one key for each character, and calls [`Self::await_jobs`] after each.
    ///
    /// Arrows and control characters stand for their keys; see [`key_event`].
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.send(key_event(key));
            self.await_jobs();
        }
        self.await_jobs()
    }

    /// Presses keys faster than any job can finish.
    pub fn press_without_jobs(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.send(key_event(key));
        }
        self
    }

    /// Presses keys so fast that no frame is drawn between them.
    pub fn press_without_frames(&mut self, keys: impl IntoIterator<Item = KeyCode>) -> &mut Self {
        for key in keys {
            let _quits = self.runtime.handle(Event::Key(key), self.now);
        }
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(text.to_owned()));
        self
    }

    pub fn paste_path(&mut self, path: &Path) -> &mut Self {
        self.paste(&path.display().to_string())
    }

    /// Clicks the first occurrence of `text` on the screen, and awaits the jobs.
    pub fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.shows(text).screen();
        self.click_at(position_of(text, &screen).unwrap());
        self.await_jobs()
    }

    pub fn click_at(&mut self, position: Position) {
        // A click is matched against the last frame shown, so show a fresh one first.
        self.send(Event::Resize);
        self.send(Event::Click(position));
    }

    /// Tabs to the screen with this title, without showing any screen on the way.
    pub fn go_to(&mut self, title: &str) -> &mut Self {
        for _ in SCREENS {
            if self.screen_title() != title {
                self.press_without_frames([KeyCode::Tab]);
            }
        }
        self.send(Event::Resize);
        self
    }

    /// Moves down a list until the selected row starts with `label`.
    pub fn select_row(&mut self, label: &str) -> &mut Self {
        let selected = format!("▸ {label}");
        for _ in 0..MAX_LIST_ROWS {
            if self.screen().contains(&selected) {
                break;
            }
            self.press_without_jobs("↓");
        }
        self.shows(&selected)
    }

    /// Starts a drill from the menu of the Drills screen.
    pub fn start_drill(&mut self, name: &str) -> &mut Self {
        // Padding the name as the menu does keeps it from matching the start of a longer one.
        let label = format!("{name:17}");
        self.go_to("Drills")
            .await_jobs()
            .select_row(&label)
            .press("\n")
    }
}

// Time.
impl Driver {
    /// Lets time pass. A negative number sets the date back, and leaves the monotonic clock alone.
    pub fn wait(&mut self, seconds: i64) -> &mut Self {
        if seconds < 0 {
            self.now.date += SignedDuration::from_secs(seconds);
            return self.wait_millis(0);
        }
        self.wait_millis(1000 * seconds.cast_unsigned())
    }

    /// Lets time pass, and fires each of the app's deadlines on the way.
    ///
    /// The retries of a failed save are the runtime's deadlines, and are not fired.
    pub fn wait_millis(&mut self, millis: u64) -> &mut Self {
        let end = self.now.instant + Duration::from_millis(millis);
        while let Some(deadline) = self.runtime.app.deadline()
            && deadline <= end
        {
            self.fire_deadline(deadline);
        }
        self.advance_clock_to(end);
        self
    }

    /// Lets the dealing run to its end, and returns the frames that were shown.
    pub fn record_frames(&mut self) -> Vec<TimedFrame> {
        let mut frames = Vec::new();
        while let Some(deadline) = self.runtime.app.deadline() {
            frames.push(TimedFrame {
                buffer: self.buffer(),
                duration: deadline - self.now.instant,
            });
            self.fire_deadline(deadline);
        }
        frames
    }

    fn fire_deadline(&mut self, deadline: Instant) {
        self.advance_clock_to(deadline);
        self.send(Event::Deadline);
        self.await_jobs();
    }

    fn advance_clock_to(&mut self, instant: Instant) {
        self.now.date += instant - self.now.instant;
        self.now.instant = instant;
    }
}

// Background jobs.
impl Driver {
    pub fn wanted_jobs(&self) -> Vec<Job> {
        self.runtime.app.wanted_jobs()
    }

    /// Finishes the jobs that a player would wait for. That leaves out the simulations, and the
    /// poker solver unless the screen needs it.
    pub fn await_jobs(&mut self) -> &mut Self {
        let needs_solver = match self.screen_title() {
            "Poker" | "Drills" | "Progress" => true,
            "Charts" => self.screen().contains("[Poker"),
            _ => false,
        };
        self.run_jobs(|job| job.kind() != JobKind::Slice && (needs_solver || !job.is::<Solve>()))
    }

    /// Finishes jobs until the app wants none that `should_run` accepts.
    pub fn run_jobs(&mut self, should_run: impl Fn(&Job) -> bool) -> &mut Self {
        while let Some(job) = self.wanted_jobs().into_iter().find(&should_run) {
            self.finish_job(job);
        }
        self
    }

    /// Runs a job, and gives its result to the app.
    pub fn finish_job(&mut self, job: Job) {
        self.send(Event::Finished(run_or_reuse(job)));
    }
}

// The screen.
impl Driver {
    /// Draws a frame of any size. The player is not taken to have seen it.
    pub fn draw(&self, (width, height): (u16, u16), limits: TerminalLimits) -> Canvas {
        frame::draw(&self.runtime.app, limits, Rect::new(0, 0, width, height))
    }

    /// Returns the cells of a window of this size, on a terminal with colour and Unicode.
    pub fn buffer_of_size(&self, size: (u16, u16)) -> Buffer {
        self.draw(size, TerminalLimits::default()).buffer
    }

    /// Returns the cells of the usual window.
    pub fn buffer(&self) -> Buffer {
        self.buffer_of_size(WINDOW_SIZE)
    }

    /// Returns the text of the usual window.
    pub fn screen(&self) -> String {
        text_of(&self.buffer())
    }

    /// Returns the words on the felt, without their line breaks.
    pub fn felt_text(&self) -> String {
        let screen = self.screen();
        let felt = screen.lines().filter_map(|line| line.split('│').nth(1));
        joined(felt.flat_map(str::split_whitespace), " ")
    }

    fn screen_title(&self) -> &str {
        self.runtime.app.tabs.current().title.word()
    }

    /// Returns the word that follows `label` on the screen, such as the number in a table's row.
    pub fn word_after(&self, label: &str) -> String {
        let screen = self.screen();
        let rest = screen.split(label).nth(1).unwrap();
        rest.split_whitespace().next().unwrap().to_owned()
    }

    /// Asserts that `text` is on the screen.
    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(text), "no '{text}' in\n{screen}");
        self
    }

    /// Asserts that `text` is on the felt, wherever its lines break.
    #[track_caller]
    pub fn says(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(self.felt_text().contains(text), "no '{text}' in\n{screen}");
        self
    }

    /// Asserts that `text` is not on the screen.
    #[track_caller]
    pub fn hides(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(!screen.contains(text), "'{text}' in\n{screen}");
        self
    }
}

/// A frame of an animation, and how long it stays on the screen.
pub struct TimedFrame {
    pub buffer: Buffer,
    pub duration: Duration,
}

/// Returns a frame's text, without the spaces at the ends of its lines.
pub fn text_of(buffer: &Buffer) -> String {
    let width = usize::from(buffer.area.width.max(1));
    let mut lines = Vec::new();
    for row in buffer.content.chunks(width) {
        let line: String = row.iter().map(Cell::symbol).collect();
        lines.push(line.trim_end().to_owned());
    }
    lines.join("\n")
}

/// Returns the event that a character stands for in a string of keys.
fn key_event(key: char) -> Event {
    let code = match key {
        CTRL_U => return Event::Edit(InputRequest::DeleteLine),
        '\n' => KeyCode::Enter,
        '\t' => KeyCode::Tab,
        '\x1b' => KeyCode::Esc,
        '\x7f' => KeyCode::Delete,
        '\x08' => KeyCode::Backspace,
        '↑' => KeyCode::Up,
        '↓' => KeyCode::Down,
        '←' => KeyCode::Left,
        '→' => KeyCode::Right,
        _ => KeyCode::Char(key),
    };
    Event::Key(code)
}

/// Returns the cell at which `text` first appears.
fn position_of(text: &str, screen: &str) -> Option<Position> {
    for (row, line) in screen.lines().enumerate() {
        if let Some(offset) = line.find(text) {
            let column = line[..offset].chars().count();
            return Some(Position::new(column as u16, row as u16));
        }
    }
    None
}

/// Runs a job, unless any test has already computed its result.
fn run_or_reuse(job: Job) -> FinishedJob {
    static SHARED_RESULTS: Mutex<Vec<FinishedJob>> = Mutex::new(Vec::new());

    if let Some(solve) = job.downcast::<Solve>() {
        if solve.opponents.is_some() {
            return job.run();
        }
        // `solved` shares its equilibria with the solver's own tests.
        let state = SolveState::Complete(Arc::new(SolvedTable {
            equilibrium: solved(&solve.game),
            exploit: None,
        }));
        return FinishedJob::new(solve.clone(), state);
    }

    let is_reusable = matches!(job.kind(), JobKind::Quick | JobKind::Slow);
    if !is_reusable {
        return job.run();
    }

    let shared = SHARED_RESULTS.lock().unwrap();
    if let Some(finished) = shared.iter().find(|finished| finished.job == job) {
        return finished.clone();
    }
    // Other tests must not wait while this job runs.
    drop(shared);

    let finished = job.run();
    SHARED_RESULTS.lock().unwrap().push(finished.clone());
    finished
}
