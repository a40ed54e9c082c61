//! Taking over the terminal, and giving it back whatever happens.

use std::io::{self, Stdout};
use std::mem::ManuallyDrop;
use std::sync::mpsc::SyncSender;
use std::{panic, thread};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{EnterAlternateScreen, enable_raw_mode};
use crossterm::{cursor, execute};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;

use crate::tui::canvas::Canvas;
use crate::tui::input::Event;

/// The terminal in raw mode.
/// `Terminal` is never dropped: its drop prints when it fails, which panics once the terminal has closed.
pub struct RawTerminal(ManuallyDrop<Terminal<CrosstermBackend<Stdout>>>);

impl RawTerminal {
    pub fn open() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let screen = Self(ManuallyDrop::new(Terminal::new(CrosstermBackend::new(
            io::stdout(),
        ))?));
        enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen)?;
        // Not every terminal has these. Without the second, a paste arrives as keys.
        let _optional = execute!(io::stdout(), EnableMouseCapture, EnableBracketedPaste);
        Ok(screen)
    }

    pub fn draw(&mut self, paint: impl FnOnce(Rect) -> Canvas) -> io::Result<()> {
        let drawn = self.0.draw(|frame| {
            let canvas = paint(frame.area());
            *frame.buffer_mut() = canvas.buffer;
            canvas
                .cursor
                .into_iter()
                .for_each(|place| frame.set_cursor_position(place));
        });
        drawn.map(drop)
    }
}

impl Drop for RawTerminal {
    fn drop(&mut self) {
        // The panic hook has done it, and leaving twice would put the cursor back over the report.
        if !thread::panicking() {
            restore();
        }
    }
}

/// Puts the terminal back as it was. One that has closed cannot be restored, and needs no telling.
fn restore() {
    if crossterm::terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _closed = execute!(
            io::stdout(),
            cursor::Show,
            DisableMouseCapture,
            DisableBracketedPaste
        );
        let _closed = ratatui::try_restore();
    }
}

/// Sends the terminal's input on as events.
/// Its thread is detached, because crossterm's read never returns once the terminal has closed.
pub fn forward_input(events: SyncSender<Event>) {
    thread::spawn(move || {
        let input =
            std::iter::from_fn(|| crossterm::event::read().ok()).filter_map(Event::from_terminal);
        input
            .chain([Event::Quit])
            .try_for_each(|event| events.send(event))
    });
}

#[cfg(unix)]
pub fn forward_signals(events: SyncSender<Event>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};

    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ])?;
    // Once that last signal is caught, a limit on file size fails the write, as a full disk does.
    thread::spawn(move || {
        signals
            .forever()
            .filter(|&signal| signal != SIGXFSZ)
            .try_for_each(|_| events.send(Event::Quit))
    });
    Ok(())
}

/// Does nothing without Unix's signals.
/// Every change is saved as it is made, so being ended without notice loses nothing.
#[cfg(not(unix))]
pub fn forward_signals(_: SyncSender<Event>) -> io::Result<()> {
    Ok(())
}
