//! Takes over the terminal, and restores it however the program ends.

use std::io::{self, Stdout};
use std::mem::ManuallyDrop;
use std::sync::mpsc::SyncSender;
use std::{panic, thread};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{EnterAlternateScreen, enable_raw_mode, is_raw_mode_enabled};
use crossterm::{cursor, execute};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;

use crate::tui::canvas::Canvas;
use crate::tui::input::Event;

/// The terminal in raw mode, on its alternate screen. Dropping this restores it.
///
/// The inner `Terminal` is never dropped. Its `drop` prints a message when it fails, and printing
/// panics once the terminal has closed.
pub struct RawTerminal(ManuallyDrop<Terminal<CrosstermBackend<Stdout>>>);

impl RawTerminal {
    pub fn open() -> io::Result<Self> {
        restore_on_panic();

        // This is built first, so that its `drop` restores the terminal if a later step fails.
        let terminal = Terminal::new(CrosstermBackend::new(io::stdout()))?;
        let raw_terminal = Self(ManuallyDrop::new(terminal));

        take_over()?;
        Ok(raw_terminal)
    }

    /// Gives the terminal back to the shell and stops the program, until `fg` continues it.
    #[cfg(unix)]
    pub fn suspend(&mut self) -> io::Result<()> {
        use rustix::process::{Signal, getpgrp, kill_current_process_group};
        use rustix::termios::tcgetpgrp;

        restore();
        // The whole group stops, as it would if the terminal had sent the signal. Where no shell is
        // there to continue it, the system ignores this signal.
        kill_current_process_group(Signal::TSTP)?;

        // A job that is continued in the background, as by `kill`, would only be stopped again for this.
        if tcgetpgrp(io::stdout()) == Ok(getpgrp()) {
            self.resume()?;
        }
        Ok(())
    }

    /// Does nothing, since only Unix has job control.
    #[cfg(not(unix))]
    pub fn suspend(&mut self) -> io::Result<()> {
        Ok(())
    }

    /// Takes the terminal over again after the shell has used it. The next frame is drawn in full.
    pub fn resume(&mut self) -> io::Result<()> {
        // If a signal stopped the program, the terminal was never given back.
        restore();
        take_over()?;
        let window = self.0.size()?;
        self.0.resize(window.into())
    }

    /// Shows the canvas that `paint` draws for the window's current size, unless the shell has the terminal.
    pub fn draw(&mut self, paint: impl FnOnce(Rect) -> Canvas) -> io::Result<()> {
        if !is_raw_mode_enabled()? {
            return Ok(());
        }
        self.0.draw(|frame| {
            let canvas = paint(frame.area());
            *frame.buffer_mut() = canvas.buffer;
            if let Some(position) = canvas.cursor {
                frame.set_cursor_position(position);
            }
        })?;
        Ok(())
    }
}

impl Drop for RawTerminal {
    fn drop(&mut self) {
        // In a panic, the hook has already restored the terminal. Leaving the alternate screen a
        // second time would move the cursor back over the panic's report.
        if !thread::panicking() {
            restore();
        }
    }
}

fn take_over() -> io::Result<()> {
    enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen)?;
    // Not every terminal supports these. Without bracketed paste, a paste arrives as keys.
    let _ = execute!(io::stdout(), EnableMouseCapture, EnableBracketedPaste);
    Ok(())
}

/// Makes a panic on any thread restore the terminal before it is reported.
fn restore_on_panic() {
    let previous_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        restore();
        previous_hook(info);
    }));
}

/// Puts the terminal back as it was. Errors are ignored, since they mean that it has closed.
fn restore() {
    if is_raw_mode_enabled().unwrap_or(true) {
        let _ = execute!(
            io::stdout(),
            cursor::Show,
            DisableMouseCapture,
            DisableBracketedPaste
        );
        let _ = ratatui::try_restore();
    }
}

/// Starts a thread that sends the terminal's input as events, and [`Event::Quit`] when it ends. The
/// thread is detached, because crossterm's `read` may never return once the terminal has closed.
pub fn forward_input(events: SyncSender<Event>) {
    thread::spawn(move || {
        while let Ok(input) = crossterm::event::read() {
            if let Some(event) = Event::from_terminal(input) {
                events.send(event)?;
            }
        }
        events.send(Event::Quit)
    });
}

/// Starts a thread that turns the signals which ask a program to end into [`Event::Quit`], and the one
/// that continues it into [`Event::Resume`].
#[cfg(unix)]
pub fn forward_signals(events: SyncSender<Event>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    use signal_hook::iterator::Signals;

    let mut signals = Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ])?;

    thread::spawn(move || {
        for signal in signals.forever() {
            let event = match signal {
                // This is caught only so that passing a limit on file size fails the write, as a full
                // disk does, instead of killing the program.
                SIGXFSZ => continue,
                SIGCONT => Event::Resume,
                _ => Event::Quit,
            };
            if events.send(event).is_err() {
                break;
            }
        }
    });
    Ok(())
}

/// Does nothing, since only Unix has signals. Every change is saved as it is made, so nothing is
/// lost if the program is ended without warning.
#[cfg(not(unix))]
pub fn forward_signals(_: SyncSender<Event>) -> io::Result<()> {
    Ok(())
}
