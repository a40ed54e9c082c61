//! A panic in a real pseudo-terminal. The product cannot be made to panic, so the test runs itself
//! as a child process that does.

use std::io::Read;
use std::{env, thread};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::tui::runtime::RawTerminal;

/// The environment variable that marks the child process, and names the thread that is to panic.
const PANIC_THREAD_VARIABLE: &str = "UPCARD_PANIC_ON";
const PANIC_MESSAGE: &str = "a test of the hook";
const ENTER_ALTERNATE_SCREEN: &str = "\x1b[?1049h";
const LEAVE_ALTERNATE_SCREEN: &str = "\x1b[?1049l";

fn panic_in_raw_mode(thread_name: &str) {
    let _terminal = RawTerminal::open().unwrap();
    if thread_name == "worker" {
        let _panicked = thread::spawn(|| panic!("{PANIC_MESSAGE}")).join();
    } else {
        panic!("{PANIC_MESSAGE}");
    }
}

#[test]
fn a_panic_on_any_thread_gives_the_terminal_back_before_it_is_reported() {
    if let Ok(thread_name) = env::var(PANIC_THREAD_VARIABLE) {
        panic_in_raw_mode(&thread_name);
        return;
    }

    for thread_name in ["main", "worker"] {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(env::current_exe().unwrap());
        command.args(["a_panic_on_any_thread", "--nocapture"]);
        command.env(PANIC_THREAD_VARIABLE, thread_name);
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);

        let mut output = Vec::new();
        let mut reader = pty.master.try_clone_reader().unwrap();
        // Reading can end with an error when the child closes the terminal.
        let _closed = reader.read_to_end(&mut output);
        child.wait().unwrap();

        let output = String::from_utf8_lossy(&output);
        let expected_order = [
            ENTER_ALTERNATE_SCREEN,
            LEAVE_ALTERNATE_SCREEN,
            PANIC_MESSAGE,
        ];
        let offsets = expected_order.map(|part| output.rfind(part).unwrap());
        assert!(offsets.is_sorted(), "{output:?}");

        // Canonical mode is the opposite of raw mode.
        let flags = pty.master.get_termios().unwrap().local_flags;
        assert!(format!("{flags:?}").contains("ICANON"));
    }
}
