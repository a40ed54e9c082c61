//! A progress bar on standard error, which is shown only if that is a terminal.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// How long work runs before its bar appears, so that quick work shows no bar at all.
const SHOW_AFTER: Duration = Duration::from_millis(300);

/// The length of the bar, in the whole steps that `indicatif` counts in.
const STEPS: u64 = 10_000;

const TEMPLATE: &str = "{msg} {bar:24} {percent:>3}% {eta} left";

/// A bar with the time left. It clears itself when it is dropped.
#[derive(Debug)]
pub struct Progress {
    bar: ProgressBar,
    visible_from: Instant,
}

impl Progress {
    pub fn new(label: &'static str) -> Self {
        let style = ProgressStyle::with_template(TEMPLATE)
            .unwrap_or_else(|_| ProgressStyle::default_bar())
            .progress_chars("#-");
        let bar = ProgressBar::new(STEPS)
            .with_style(style)
            .with_message(label)
            .with_finish(ProgressFinish::AndClear);

        Self {
            bar,
            visible_from: Instant::now() + SHOW_AFTER,
        }
    }

    /// Sets the fraction of the work that is done, from 0 to 1.
    pub fn set_fraction(&self, fraction: f64) {
        if Instant::now() >= self.visible_from {
            self.bar.set_position((fraction * STEPS as f64) as u64);
        }
    }
}
