//! The trainer in a real pseudo-terminal.

use std::io::{Read, Write};
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;

use crate::support::{BINARY, json};

/// Only reached when something is wrong.
const PATIENCE: Duration = Duration::from_secs(30);

struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
}

impl Terminal {
    fn start(data: &Path, arguments: &str) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(BINARY);
        command.args(arguments.split_whitespace().chain(["--data-dir", data.to_str().unwrap()]));
        command.env("LC_ALL", "C.UTF-8");
        command.cwd(data);
        let child = pty.slave.spawn_command(command).unwrap();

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

    fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    fn wait_for(&mut self, text: &str) -> &mut Self {
        while !self.parser.screen().contents().contains(text) {
            let Ok(bytes) = self.output.recv_timeout(PATIENCE) else {
                panic!("no '{text}' in\n{}", self.parser.screen().contents())
            };
            self.parser.process(&bytes);
        }
        self
    }

    fn resize(&mut self, rows: u16, cols: u16) -> &mut Self {
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self
    }

    /// Waits for the end, and gives the exit code and whether the terminal was put back.
    fn end(&mut self) -> (u32, bool) {
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.parser.process(&bytes);
        }
        let screen = self.parser.screen();
        let is_cooked = format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON");
        (self.child.wait().unwrap().exit_code(), is_cooked && !screen.alternate_screen() && !screen.hide_cursor())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            self.child.kill().ok();
        }
    }
}

fn decisions(data: &Path) -> Vec<serde_json::Value> {
    json(&format!("sessions export --data-dir {}", data.display()))["decisions"].as_array().unwrap().clone()
}

/// Seed 3 first deals hard 15 against a 7.
fn dealt(data: &Path) -> Terminal {
    let mut terminal = Terminal::start(data, "--seed 3");
    terminal.wait_for("Enter deals").press("\r").wait_for("Advisor · hard 15 v 7");
    terminal
}

#[test]
fn a_sitting_is_played_killed_and_resumed_mid_hand() {
    let data = TempDir::new().unwrap();
    dealt(data.path())
        .wait_for("Dealer busts 26.2%")
        .press("\t\t")
        .wait_for("how often")
        .press("f")
        .wait_for(" of 1 · streak")
        .signal("KILL")
        .end();

    let mut terminal = Terminal::start(data.path(), "--seed 3");
    terminal.wait_for("You hard 15").press("s").wait_for("Hitting is better");
    let [poker, blackjack] = &decisions(data.path())[..] else { panic!("not two decisions") };
    assert!(poker["game"] == "poker" && poker["cost"].as_f64().unwrap() >= 0.0);
    assert!(blackjack["chosen"] == "stand" && blackjack["best"] == "hit" && blackjack["cost"].as_f64().unwrap() > 0.1);
    assert_eq!(terminal.press("q").end(), (0, true));
}

#[test]
fn ctrl_c_and_signals_save_and_restore_the_terminal() {
    for ending in ["ctrl-c", "TERM", "HUP"] {
        let data = TempDir::new().unwrap();
        let mut terminal = dealt(data.path());
        terminal.press("h").wait_for("bust 25");
        let terminal = if ending == "ctrl-c" { terminal.press("\x03") } else { terminal.signal(ending) };
        assert_eq!(terminal.end(), (0, true), "{ending}");
        assert_eq!(decisions(data.path()).len(), 1);
    }
}

#[test]
fn shrinking_the_window_and_pasting_lose_nothing() {
    let data = TempDir::new().unwrap();
    let mut terminal = dealt(data.path());
    terminal.resize(1, 1).resize(10, 60).wait_for("too small").resize(24, 80).wait_for("You hard 15");
    terminal.press("\x1b[200~hhh\x1b[201~?").wait_for("Help · Table");
    assert_eq!(decisions(data.path()).len(), 0);
}

#[test]
fn a_second_copy_says_that_the_session_is_open() {
    let data = TempDir::new().unwrap();
    let _first = dealt(data.path());
    assert_eq!(Terminal::start(data.path(), "").wait_for("is open in another upcard").end().0, 1);
    Terminal::start(data.path(), "--session other --ascii --rules single-deck --seen AAAA")
        .wait_for("+ Single deck - 1 deck")
        .wait_for("# 47");
}
