//! The trainer without a terminal or threads: keys go in, jobs run on request, and the screen comes out as text.

use std::sync::Mutex;

use crossterm::event::KeyCode;
use jiff::{SignedDuration, Timestamp};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use tempfile::TempDir;

use crate::blackjack::{Rules, Table};
use crate::poker::solver::Solution;
use crate::poker::solver::tests::solved;
use crate::random::Seed;
use crate::storage::{Library, SessionName};
use crate::training::{Decision, Hint, Session};
use crate::tui::event::Event;
use crate::tui::jobs::{Answer, Job};
use crate::tui::runtime::Runtime;
use crate::tui::screens::Screen;
use crate::tui::{Look, frame};

const START: Timestamp = Timestamp::constant(1_800_000_000, 0);

pub struct Driver {
    pub runtime: Runtime,
    pub library: Library,
    pub dir: TempDir,
}

impl Driver {
    pub fn new() -> Self {
        Self::with(Session::new(Rules::default(), Seed(1)))
    }

    pub fn stacked(rules: &str, cards: &str) -> Self {
        let rules = crate::testing::rules(rules);
        Self::with(Session { table: Table::stacked(rules, cards), ..Session::new(rules, Seed(1)) })
    }

    pub fn with(mut session: Session) -> Self {
        let dir = TempDir::new().unwrap();
        let library = Library::at(Some(dir.path().into())).unwrap();
        let store = library.create(&SessionName::default(), &mut session).unwrap();
        Self { runtime: Runtime::new(library.clone(), store, session, START), library, dir }
    }

    /// A beginner's first days: forty hands, played better and faster as they go, and a few poker questions.
    pub fn practised() -> Self {
        let mut driver = Self::new();
        for round in 0..40 {
            driver.wait(5000).rush("\nn").run_jobs(|job| matches!(job, Job::Hint(_) | Job::Edge(..)));
            while let Some(view) = driver.session().table.view() {
                let by_chart = Hint::new(view.position).unwrap().chart.letter();
                let key = if round < 8 || (round < 28 && round % 3 == 0) { 's' } else { by_chart };
                driver.wait(6 - round / 9).rush(&key.to_string()).run_jobs(|job| matches!(job, Job::Grade(_)));
            }
        }
        driver.on(Screen::Poker).press("").press("r\nr\nf\nr");
        driver
    }

    /// As after `kill -9`: nothing is closed or saved on the way out.
    pub fn restarted(self) -> Self {
        let Self { runtime, library, dir } = self;
        let now = runtime.app.now;
        drop(runtime);
        let (store, session) = library.open(&library.current().unwrap()).unwrap();
        Self { runtime: Runtime::new(library.clone(), store, session.unwrap(), now), library, dir }
    }

    pub const fn session(&self) -> &Session {
        &self.runtime.app.session
    }

    pub fn send(&mut self, event: Event) {
        let _quits = self.runtime.handle(event, self.runtime.app.now);
    }

    pub fn wait(&mut self, seconds: i64) -> &mut Self {
        self.runtime.app.now += SignedDuration::from_secs(seconds);
        self
    }

    /// Tabs to a screen, with no pause on the way.
    pub fn on(&mut self, screen: Screen) -> &mut Self {
        for _ in 0..(screen as usize + 6 - self.runtime.app.screen as usize) % 6 {
            self.rush("\t");
        }
        self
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
        let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
        self.runtime.app.targets = frame::draw(&self.runtime.app, Look::default(), buffer.area, &mut buffer);
        self.send(Event::Click(position));
    }

    pub fn history(&self) -> Vec<Decision> {
        self.library.history(&self.runtime.app.name).unwrap()
    }

    /// Presses keys with no pause for any job. Arrows, `\n`, `\t`, `\x1b` and `\x7f` stand for their keys.
    pub fn rush(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.send(Event::Key(match key {
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                '\x1b' => KeyCode::Esc,
                '\x7f' => KeyCode::Delete,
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
            let is_in_quiz =
                matches!(self.rush(key).runtime.app.screen, Screen::Poker | Screen::Drills | Screen::Progress);
            self.run_jobs(|job| job.pause().is_zero() && (is_in_quiz || !matches!(job, Job::Solve(..))));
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
        /// The slowest answers, shared by all the tests.
        static KNOWN: Mutex<Vec<(Job, Answer)>> = Mutex::new(Vec::new());
        let known = KNOWN.lock().unwrap().iter().find(|(asked, _)| *asked == job).map(|(_, answer)| answer.clone());
        let answer = known.unwrap_or_else(|| match job {
            Job::Solve(game, opener) => Answer::Solve(Solution::clone(&solved(&game, opener))),
            Job::Indices(..) | Job::RuleChanges(_) | Job::Removal(_) => {
                let answer = job.clone().run();
                KNOWN.lock().unwrap().push((job.clone(), answer.clone()));
                answer
            }
            _ => job.clone().run(),
        });
        self.send(Event::Finished(job.into(), answer.into()));
    }

    pub fn buffer(&self, (width, height): (u16, u16), look: Look) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        frame::draw(&self.runtime.app, look, buffer.area, &mut buffer);
        buffer
    }

    pub fn screen(&self) -> String {
        text_of(&self.buffer((80, 24), Look::default()))
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.screen().contains(text), "no '{text}' in\n{}", self.screen());
        self
    }

    #[track_caller]
    pub fn hides(&mut self, text: &str) -> &mut Self {
        assert!(!self.screen().contains(text), "'{text}' in\n{}", self.screen());
        self
    }
}

pub fn text_of(buffer: &Buffer) -> String {
    let rows = buffer.content.chunks(buffer.area.width.max(1).into());
    crate::text::joined(
        rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned()),
        "\n",
    )
}
