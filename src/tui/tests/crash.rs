//! A panic in a real pseudo-terminal. The product has none to offer, so this test starts itself to make one.

use std::io::Read;
use std::{env, thread};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::tui::runtime::RawTerminal;

#[test]
fn a_panic_on_any_thread_gives_the_terminal_back_before_it_is_reported() {
    if let Ok(place) = env::var("UPCARD_PANIC_ON") {
        let _screen = RawTerminal::open().unwrap();
        let crash = || panic!("a test of the hook");
        return if place == "worker" {
            thread::spawn(crash).join().unwrap_or_else(drop)
        } else {
            crash()
        };
    }
    for place in ["main", "worker"] {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(env::current_exe().unwrap());
        command.args(["a_panic_on_any_thread", "--nocapture"]);
        command.env("UPCARD_PANIC_ON", place);
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = Vec::new();
        let _closed = pty
            .master
            .try_clone_reader()
            .unwrap()
            .read_to_end(&mut output);
        child.wait().unwrap();

        let output = String::from_utf8_lossy(&output);
        let places = ["\x1b[?1049h", "\x1b[?1049l", "a test of the hook"]
            .map(|part| output.rfind(part).unwrap());
        assert!(places.is_sorted(), "{output:?}");
        assert!(format!("{:?}", pty.master.get_termios().unwrap().local_flags).contains("ICANON"));
    }
}
