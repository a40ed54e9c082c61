//! A pseudo-terminal with the trainer in it.

use std::io::{Read, Write};
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::support::BINARY;

/// Only reached when something is wrong.
const PATIENCE: Duration = Duration::from_secs(30);

/// `setup` is run by the shell that then becomes the trainer. That holds back no key, unless `arguments` say so.
pub fn command(setup: &str, data: &Path, arguments: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new("sh");
    command.args([
        "-c",
        &format!("{setup}\nexec \"$@\""),
        "sh",
        BINARY,
        "--pace",
        "instant",
    ]);
    command.env_remove("NO_COLOR");
    command.args(
        arguments
            .split_whitespace()
            .chain(["--data-dir", data.to_str().unwrap()]),
    );
    command.env("LC_ALL", "C.UTF-8");
    // Solved games are kept for the next test, and out of the way of the real cache.
    command.env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
    command.cwd(data);
    command
}

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
}

impl Terminal {
    pub fn start(data: &Path, arguments: &str) -> Self {
        Self::start_after("", data, arguments)
    }

    pub fn start_after(setup: &str, data: &Path, arguments: &str) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let child = pty
            .slave
            .spawn_command(command(setup, data, arguments))
            .unwrap();

        let (sender, output) = mpsc::channel();
        let mut reader = pty.master.try_clone_reader().unwrap();
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                sender.send(bytes[..count].to_vec()).ok();
            }
        });
        Self {
            child,
            keyboard: pty.master.take_writer().unwrap(),
            master: pty.master,
            output,
            parser: vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0),
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        while !self.parser.screen().contents().contains(text) {
            assert!(
                self.hears(PATIENCE),
                "no '{text}' in\n{}",
                self.screen().contents()
            );
        }
        self
    }

    /// Takes in one piece of output, if any comes in time.
    pub fn hears(&mut self, within: Duration) -> bool {
        self.output
            .recv_timeout(within)
            .map(|bytes| self.parser.process(&bytes))
            .is_ok()
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn process(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn resize(&mut self, rows: u16, cols: u16) -> &mut Self {
        self.master
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        self
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -{name} {}", self.process());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
        self
    }

    /// Waits for the end, and gives the exit code and whether the terminal was put back.
    pub fn end(&mut self) -> (u32, bool) {
        while self.hears(PATIENCE) {}
        let screen = self.parser.screen();
        let is_plain = !screen.alternate_screen()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None;
        let is_cooked =
            format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON");
        (
            self.child.wait().unwrap().exit_code(),
            is_cooked && is_plain && !screen.hide_cursor(),
        )
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            self.child.kill().ok();
        }
    }
}
