//! A progress bar on standard error, when someone is there to see it.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// How long work goes on before its bar shows. Work that ends sooner shows nothing.
const QUIET: Duration = Duration::from_millis(300);
const STEPS: u64 = 10_000;

/// A bar with the time left. It clears itself when it is dropped.
#[derive(Debug)]
pub struct Progress {
    bar: ProgressBar,
    shows_from: Instant,
}

impl Progress {
    pub fn new(task: &'static str) -> Self {
        let style = ProgressStyle::with_template("{msg} {bar:24} {percent:>3}% {eta} left");
        let style = style
            .unwrap_or_else(|_| ProgressStyle::default_bar())
            .progress_chars("#-");
        let bar = ProgressBar::new(STEPS)
            .with_style(style)
            .with_message(task)
            .with_finish(ProgressFinish::AndClear);
        Self {
            bar,
            shows_from: Instant::now() + QUIET,
        }
    }

    pub fn reach(&self, share: f64) {
        if Instant::now() >= self.shows_from {
            self.bar.set_position((share * STEPS as f64) as u64);
        }
    }
}
