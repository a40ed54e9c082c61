//! The trainer without a terminal or threads: keys go in, jobs run on request, and the screen comes out as text.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use jiff::{SignedDuration, Timestamp};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use tempfile::TempDir;

use crate::blackjack::{Move, OtherSeats, Rules, SeatNumber, Setup, Table};
use crate::poker::solver::tests::solved;
use crate::random::Seed;
use crate::storage::{DataFolder, SessionName, SolutionCache};
use crate::training::blackjack::Hint;
use crate::training::coach::{Drill, Flashcard};
use crate::training::{Decision, Pace, Session};
use crate::tui::canvas::Canvas;
use crate::tui::clock::Moment;
use crate::tui::context::RunLengths;
use crate::tui::input::Event;
use crate::tui::jobs::{Advise, Edge, FinishedJob, Job, JobKind, Solve, SolveState};
use crate::tui::runtime::Runtime;
use crate::tui::{TerminalLimits, frame};

pub const SCREENS: [&str; 6] = ["Table", "Drills", "Poker", "Charts", "Lab", "Progress"];
const WINDOW: Rect = Rect::new(0, 0, 80, 24);
const SHORT_RUNS: RunLengths = RunLengths {
    planner: 1_000_000,
    mistake_costs: 200_000,
};
const START: Timestamp = Timestamp::constant(1_800_000_000, 0);

pub struct Driver {
    pub runtime: Runtime,
    pub library: DataFolder,
    pub dir: TempDir,
    now: Moment,
}

impl Driver {
    pub fn new() -> Self {
        Self::with(Session::new(Rules::default(), Seed(1)))
    }

    pub fn stacked(rules: &str, cards: &str) -> Self {
        let rules = crate::testing::rules(rules);
        let mut session = Session::new(rules, Seed(1));
        session.blackjack.table = Table::stacked(rules, cards);
        Self::with(session)
    }

    /// At the instant pace, so that no key is held back.
    pub fn with(mut session: Session) -> Self {
        session.settings.pace = Pace::Instant;
        let dir = TempDir::new().unwrap();
        let library = DataFolder::new(Some(dir.path().into())).unwrap();
        let store = library.create(&SessionName::default(), &session).unwrap();
        let now = Moment {
            date: START,
            instant: Instant::now(),
        };
        Self {
            runtime: Runtime::new(
                library.clone(),
                store,
                session,
                SolutionCache::default(),
                SHORT_RUNS,
                now,
            ),
            library,
            dir,
            now,
        }
    }

    /// A beginner's first days: forty hands, played better and faster as they go, and a few poker questions.
    pub fn practised() -> Self {
        let mut driver = Self::new();
        for round in 0..40 {
            driver
                .wait(5000)
                .rush("\nn")
                .run_jobs(|job| job.is::<Advise>() || job.is::<Edge>());
            while let Some(view) = driver.session().blackjack.table.view() {
                let by_chart = Hint::new(view.position).unwrap().chart_action.letter();
                let key = if round < 8 || (round < 28 && round % 3 == 0) {
                    's'
                } else {
                    by_chart
                };
                driver
                    .wait(6 - round / 9)
                    .rush(&key.to_string())
                    .run_jobs(|job| job.is::<Advise>());
            }
        }
        driver.on("Poker").press("").press("b\nb\nf\nb");
        driver
    }

    /// As after `kill -9`: nothing is closed or saved on the way out.
    pub fn restarted(self) -> Self {
        let Self {
            runtime,
            library,
            dir,
            now,
        } = self;
        drop(runtime);
        let (store, session) = library.open(&library.current().unwrap()).unwrap();
        Self {
            runtime: Runtime::new(
                library.clone(),
                store,
                session.unwrap(),
                SolutionCache::default(),
                SHORT_RUNS,
                now,
            ),
            library,
            dir,
            now,
        }
    }

    /// Restarts with a cache folder of its own, which the other tests do without.
    pub fn with_cache(self) -> Self {
        let Self {
            runtime,
            library,
            dir,
            now,
        } = self;
        drop(runtime);
        let (store, session) = library.open(&library.current().unwrap()).unwrap();
        let shelf = SolutionCache::new(&dir.path().join("cache"));
        Self {
            runtime: Runtime::new(
                library.clone(),
                store,
                session.unwrap(),
                shelf,
                SHORT_RUNS,
                now,
            ),
            library,
            dir,
            now,
        }
    }

    pub const fn session(&self) -> &Session {
        self.runtime.app.cx.session()
    }

    pub const fn session_mut(&mut self) -> &mut Session {
        self.runtime.app.cx.practice.session_mut()
    }

    /// Sends an event, and shows a frame after it.
    pub fn send(&mut self, event: Event) {
        let _quits = self.runtime.handle(event, self.now);
        self.runtime
            .frame(TerminalLimits::default(), WINDOW, self.now);
    }

    /// Lets time pass, or sets the date back.
    pub fn wait(&mut self, seconds: i64) -> &mut Self {
        self.now.date += SignedDuration::from_secs(seconds.min(0));
        self.wait_millis(1000 * seconds.max(0).cast_unsigned())
    }

    /// Lets time pass, with an event at each deadline on the way but for the retries of a failing save.
    pub fn wait_millis(&mut self, millis: u64) -> &mut Self {
        let end = self.now.instant + Duration::from_millis(millis);
        loop {
            let deadline = self
                .runtime
                .app
                .deadline()
                .filter(|&deadline| deadline <= end);
            let next = deadline.unwrap_or(end);
            self.now = Moment {
                date: self.now.date + (next - self.now.instant),
                instant: next,
            };
            if deadline.is_none() {
                return self;
            }
            self.send(Event::Deadline);
            self.press("");
        }
    }

    /// Presses keys with no frame between them.
    pub fn burst(&mut self, keys: impl IntoIterator<Item = KeyCode>) -> &mut Self {
        keys.into_iter()
            .for_each(|key| _ = self.runtime.handle(Event::Key(key), self.now));
        self
    }

    /// Tabs to a screen, so fast that none on the way is shown.
    pub fn on(&mut self, title: &str) -> &mut Self {
        for _ in SCREENS {
            if self.runtime.app.tabs.current().title.word() != title {
                self.burst([KeyCode::Tab]);
            }
        }
        self.send(Event::Resize);
        self
    }

    /// Moves down a list until this row is the chosen one.
    pub fn choose(&mut self, row: &str) -> &mut Self {
        let marked = format!("▸ {row}");
        for _ in 0..60 {
            if !self.screen().contains(&marked) {
                self.rush("↓");
            }
        }
        self.shows(&marked)
    }

    /// Starts one of the menu's drills.
    pub fn drill(&mut self, name: &str) -> &mut Self {
        self.on("Drills")
            .press("")
            .choose(&format!("{name:17}"))
            .press("\n")
    }

    pub fn seat(&mut self, others: u8, seat: u8) -> &mut Self {
        let table = &mut self.session_mut().blackjack.table;
        table.change_setup(Setup {
            other_seats: OtherSeats::clamped(others),
            seat: SeatNumber::clamped(seat),
            ..table.setup()
        });
        self
    }

    pub const fn at_pace(mut self, pace: Pace) -> Self {
        self.session_mut().settings.pace = pace;
        self
    }

    /// Lets the dealing run to its end, and gives each frame with how long it showed.
    pub fn watch(&mut self) -> Vec<(Buffer, Duration)> {
        let mut frames = Vec::new();
        while let Some(due) = self.runtime.app.deadline() {
            frames.push((
                self.buffer((80, 24), TerminalLimits::default()),
                due - self.now.instant,
            ));
            self.now = Moment {
                date: self.now.date + (due - self.now.instant),
                instant: due,
            };
            self.send(Event::Deadline);
            self.press("");
        }
        frames
    }

    /// The keys for the right answer to the flash card that is up, or for going on where none is asked.
    pub fn right_key(&self) -> String {
        match self
            .runtime
            .app
            .cx
            .practice
            .drill()
            .and_then(Drill::current_question)
        {
            Some(Flashcard::Hand(problem)) => Hint::new(problem.position)
                .unwrap()
                .standard_action(problem)
                .letter()
                .into(),
            Some(Flashcard::Insurance(problem)) => if problem.insurance_move() == Move::Insure {
                "y"
            } else {
                "n"
            }
            .into(),
            Some(Flashcard::Preflop(asked)) => poker_key(
                solved(&asked.game())
                    .strategy_at(asked.spot)
                    .unwrap()
                    .for_hand(asked.cards.class())
                    .ranked()[0]
                    .0,
            )
            .into(),
            Some(Flashcard::Count(exercise)) => format!("{}\n", exercise.answer),
            Some(Flashcard::Reading(_)) | None => "\n".into(),
        }
    }

    /// Gives the right answers up to a drill's summary, and gives the titles of the pages that were read on the way.
    pub fn finish_drill(&mut self) -> Vec<String> {
        let mut read = Vec::new();
        while let Some(card) = self
            .runtime
            .app
            .cx
            .practice
            .drill()
            .unwrap()
            .cards()
            .front()
        {
            read.extend(matches!(card, Flashcard::Reading(_)).then(|| card.label()));
            let key = self.right_key();
            self.wait(2).press(&key);
        }
        read
    }

    /// Clicks the first place where the screen has this text.
    pub fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.shows(text).screen();
        let place = |(y, line): (usize, &str)| Some((line[..line.find(text)?].chars().count(), y));
        let (x, y) = screen.lines().enumerate().find_map(place).unwrap();
        self.click_at(Position::new(x as u16, y as u16));
        self.press("")
    }

    pub fn click_at(&mut self, position: Position) {
        self.send(Event::Resize);
        self.send(Event::Click(position));
    }

    pub fn history(&self) -> Vec<Decision> {
        self.library.decisions(&self.runtime.app.cx.session_name)
    }

    /// Presses keys with no pause for any job. Arrows, `\n`, `\t`, `\x1b`, `\x7f` and `\x15` (Ctrl-U) stand for their keys.
    pub fn rush(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.send(Event::Key(match key {
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                '\x1b' => KeyCode::Esc,
                '\x7f' => KeyCode::Delete,
                '\x08' => KeyCode::Backspace,
                '\x15' => {
                    self.send(Event::Edit(tui_input::InputRequest::DeleteLine));
                    continue;
                }
                '↑' => KeyCode::Up,
                '↓' => KeyCode::Down,
                '←' => KeyCode::Left,
                '→' => KeyCode::Right,
                _ => KeyCode::Char(key),
            }));
        }
        self
    }

    /// Presses keys, and after each lets everything finish but the simulations, and solving for a quiz that is not shown.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.split_inclusive(|_| true).chain([""]) {
            let is_in_quiz = matches!(
                self.rush(key).runtime.app.tabs.current().title.word(),
                "Poker" | "Drills" | "Progress"
            ) || self.runtime.app.tabs.current().title.word() == "Charts"
                && self.screen().contains("[Poker");
            self.run_jobs(|job| job.kind() != JobKind::Slice && (is_in_quiz || !job.is::<Solve>()));
        }
        self
    }

    pub fn run_jobs(&mut self, is_due: impl Fn(&Job) -> bool) -> &mut Self {
        while let Some(job) = self.runtime.app.wanted_jobs().into_iter().find(&is_due) {
            self.finish(job);
        }
        self
    }

    pub fn finish(&mut self, job: Job) {
        /// The engines' answers, shared by all the tests.
        static KNOWN: Mutex<Vec<FinishedJob>> = Mutex::new(Vec::new());
        let known = KNOWN
            .lock()
            .unwrap()
            .iter()
            .find(|known| known.job == job)
            .cloned();
        let finished = known.unwrap_or_else(|| match job.downcast() {
            Some(
                solve @ Solve {
                    game,
                    opponents: None,
                    ..
                },
            ) => FinishedJob::new(
                solve.clone(),
                SolveState::Complete {
                    equilibrium: solved(game),
                    exploit: None,
                },
            ),
            Some(_) => job.run(),
            None if matches!(job.kind(), JobKind::Quick | JobKind::Slow) => {
                let finished = job.run();
                KNOWN.lock().unwrap().push(finished.clone());
                finished
            }
            None => job.run(),
        });
        self.send(Event::Finished(finished));
    }

    /// A frame of any size, which the player is not taken to have seen.
    pub fn canvas(&self, (width, height): (u16, u16), limits: TerminalLimits) -> Canvas {
        frame::draw(&self.runtime.app, limits, Rect::new(0, 0, width, height))
    }

    pub fn buffer(&self, size: (u16, u16), limits: TerminalLimits) -> Buffer {
        self.canvas(size, limits).buffer
    }

    pub fn screen(&self) -> String {
        text_of(&self.buffer((80, 24), TerminalLimits::default()))
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        assert!(
            self.screen().contains(text),
            "no '{text}' in\n{}",
            self.screen()
        );
        self
    }

    #[track_caller]
    pub fn hides(&mut self, text: &str) -> &mut Self {
        assert!(
            !self.screen().contains(text),
            "'{text}' in\n{}",
            self.screen()
        );
        self
    }
}

pub fn text_of(buffer: &Buffer) -> String {
    let rows = buffer.content.chunks(buffer.area.width.max(1).into());
    crate::text::joined(
        rows.map(|row| {
            row.iter()
                .map(|cell| cell.symbol())
                .collect::<String>()
                .trim_end()
                .to_owned()
        }),
        "\n",
    )
}

pub const fn poker_key(action: crate::poker::Action) -> &'static str {
    ["f", "c", "b"][action as usize]
}
