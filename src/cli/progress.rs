//! A progress line on standard error, when someone is there to see it.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

/// Work that ends sooner than this shows nothing.
const INTERVAL: Duration = Duration::from_millis(300);

#[derive(Debug)]
pub struct Progress {
    task: &'static str,
    /// None when standard error is not a terminal.
    due: Option<Instant>,
    is_shown: bool,
}

impl Progress {
    pub fn new(task: &'static str) -> Self {
        Self { task, due: io::stderr().is_terminal().then(|| Instant::now() + INTERVAL), is_shown: false }
    }

    pub fn reach(&mut self, share: f64) {
        if self.due.is_some_and(|due| due <= Instant::now()) {
            self.due = Some(Instant::now() + INTERVAL);
            self.is_shown |= write!(io::stderr(), "\r{} {:3.0}%", self.task, 100.0 * share).is_ok();
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.is_shown {
            let _unheard = write!(io::stderr(), "\r{}\r", " ".repeat(self.task.len() + 5));
        }
    }
}
