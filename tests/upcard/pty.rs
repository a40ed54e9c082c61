//! Runs the trainer in a pseudo-terminal, and emulates the screen that a player would see.

use std::io::{Read, Write};
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::support::{BINARY, CACHE_FOLDER, CACHE_VARIABLE};

/// How long to wait for output. It is reached only when something is wrong.
pub const TIMEOUT: Duration = Duration::from_secs(30);

/// The size of the window, which is that of [`PtySize::default`].
pub const ROWS: u16 = 24;
pub const COLUMNS: u16 = 80;

/// Returns a command that runs `setup` in a shell, and then replaces the shell with the trainer.
///
/// The pace is instant, so that no key is held back, unless `arguments` set another.
pub fn command(setup: &str, data_dir: &Path, arguments: &str) -> CommandBuilder {
    let script = format!("{setup}\nexec \"$@\"");
    let mut command = CommandBuilder::new("sh");
    command.args(["-c", &script, "sh", BINARY]);
    command.args(["--pace", "instant"]);
    command.args(arguments.split_whitespace());
    command.args(["--data-dir", data_dir.to_str().unwrap()]);

    command.env_remove("NO_COLOR");
    command.env("LC_ALL", "C.UTF-8");
    command.env(CACHE_VARIABLE, CACHE_FOLDER);
    command.cwd(data_dir);
    command
}

/// How the trainer ended.
#[derive(Debug, PartialEq, Eq)]
pub struct Exit {
    pub code: u32,
    /// Whether the terminal is back in the state that a shell expects.
    pub restored_terminal: bool,
}

impl Exit {
    /// An exit with this code that restores the terminal.
    pub const fn orderly(code: u32) -> Self {
        Self {
            code,
            restored_terminal: true,
        }
    }
}

/// A running trainer and its terminal. Dropping it kills the trainer.
pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
}

impl Terminal {
    pub fn start(data_dir: &Path, arguments: &str) -> Self {
        Self::start_after("", data_dir, arguments)
    }

    /// Starts the trainer after the shell commands in `setup`.
    pub fn start_after(setup: &str, data_dir: &Path, arguments: &str) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let command = command(setup, data_dir, arguments);
        let child = pty.slave.spawn_command(command).unwrap();

        // A thread does the reading, so that a test can wait for output with a timeout.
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
            parser: vt100::Parser::new(ROWS.try_into().unwrap(), COLUMNS.try_into().unwrap(), 0),
        }
    }

    /// Sends these bytes as they are, so Enter is `\r`.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Reads output until `text` is on the screen. Panics if the output stops before that.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        while !self.screen().contents().contains(text) {
            let has_output = self.read_output(TIMEOUT);
            assert!(has_output, "no '{text}' in\n{}", self.screen().contents());
        }
        self
    }

    /// Applies one piece of output to the screen. Returns false if none comes in time.
    pub fn read_output(&mut self, timeout: Duration) -> bool {
        let Ok(bytes) = self.output.recv_timeout(timeout) else {
            return false;
        };
        self.parser.process(&bytes);
        true
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn resize(&mut self, rows: u16, cols: u16) -> &mut Self {
        let size = PtySize {
            rows,
            cols,
            ..PtySize::default()
        };
        self.master.resize(size).unwrap();
        self
    }

    /// Sends the trainer a signal, named as for `kill`.
    pub fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -{name} {}", self.process_id());
        let status = Command::new("sh").args(["-c", &kill]).status().unwrap();
        assert!(status.success());
        self
    }

    /// Reads the rest of the output, and waits for the trainer to end.
    pub fn wait_for_exit(&mut self) -> Exit {
        while self.read_output(TIMEOUT) {}

        let restored_terminal = self.is_restored();
        let code = self.child.wait().unwrap().exit_code();
        Exit {
            code,
            restored_terminal,
        }
    }

    /// Whether the terminal is in the state that a shell expects.
    pub fn is_restored(&self) -> bool {
        // Canonical mode is the opposite of raw mode.
        let flags = self.master.get_termios().unwrap().local_flags;
        let is_canonical = format!("{flags:?}").contains("ICANON");

        let screen = self.screen();
        is_canonical
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let is_running = matches!(self.child.try_wait(), Ok(None));
        if is_running {
            self.child.kill().ok();
        }
    }
}
