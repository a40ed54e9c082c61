//! The trainer in a real pseudo-terminal.

use std::io::{Read, Write};
use std::path::Path;
use std::time::Duration;
use std::{env, fs, thread};

use portable_pty::{PtySize, native_pty_system};
use serde_json::Value;
use tempfile::TempDir;

use crate::pty::{self, COLUMNS, Exit, ROWS, TIMEOUT, Terminal};
use crate::support::{array, json, number, string};

/// Returns the saved decisions of the current session.
fn decisions(data: &Path) -> Vec<Value> {
    let export = json(&format!("sessions export --data-dir {}", data.display()));
    array(&export["decisions"]).to_vec()
}

/// Starts the trainer and deals the first round of seed 3, which is hard 15 against a 7.
fn dealt(data: &Path) -> Terminal {
    let mut terminal = Terminal::start(data, "--seed 3");
    terminal
        .wait_for("Enter Deal")
        .press("\r")
        .wait_for("Advisor · hard 15 v 7");
    terminal
}

#[test]
fn a_sitting_is_played_killed_and_resumed_mid_hand() {
    let data = TempDir::new().unwrap();
    dealt(data.path())
        .wait_for("dealer busts 26.2%")
        .press("\t\t")
        .wait_for("how often")
        .press("f")
        .wait_for(" of 1 right · streak")
        .signal("KILL")
        .wait_for_exit();

    let mut terminal = Terminal::start(data.path(), "--seed 3");
    terminal
        .wait_for(" of 1 right · streak")
        .press("\x1b[Z\x1b[Z")
        .wait_for("You hard 15")
        .press("s")
        .wait_for("Standing on hard 15");
    let [poker, blackjack] = &decisions(data.path())[..] else {
        panic!("not two decisions")
    };
    assert_eq!(poker["game"], "poker");
    assert!(number(&poker["cost"]) >= 0.0);
    assert_eq!(blackjack["chosen"], "stand");
    assert_eq!(blackjack["best"], "hit");
    assert!(number(&blackjack["cost"]) > 0.1);
    assert_eq!(terminal.press("q").wait_for_exit(), Exit::orderly(0));
    terminal
        .wait_for("Blackjack: 0 of 1 right")
        .wait_for("hit, not stand");
}

#[test]
fn ctrl_c_and_signals_save_and_restore_the_terminal() {
    for ending in ["ctrl-c", "TERM", "HUP"] {
        let data = TempDir::new().unwrap();
        let mut terminal = dealt(data.path());
        terminal.press("h").wait_for("25 bust");
        if ending == "ctrl-c" {
            terminal.press("\x03");
        } else {
            terminal.signal(ending);
        }
        assert_eq!(terminal.wait_for_exit(), Exit::orderly(0), "{ending}");
        assert_eq!(decisions(data.path()).len(), 1);
    }
}

#[test]
fn shrinking_the_window_and_pasting_lose_nothing() {
    let data = TempDir::new().unwrap();
    let mut terminal = dealt(data.path());
    terminal
        .resize(1, 1)
        .resize(10, 60)
        .wait_for("too small")
        .resize(24, 80)
        .wait_for("You hard 15");
    // A paste, and then the release of a key.
    terminal
        .press("\x1b[200~hhh\x1b[201~\x1b[104;1:3u?")
        .wait_for("Help · Table");
    assert_eq!(decisions(data.path()).len(), 0);
}

#[test]
fn a_damaged_session_is_named_and_repaired_only_if_the_player_says_so() {
    let data = TempDir::new().unwrap();
    dealt(data.path())
        .press("s")
        .wait_for("Standing on hard 15")
        .press("q")
        .wait_for_exit();
    let journal = data.path().join("sessions/practice/journal.ron");
    let damaged = fs::read_to_string(&journal).unwrap() + "my notes\n";
    fs::write(&journal, &damaged).unwrap();
    assert_eq!(decisions(data.path()).len(), 1);

    let mut terminal = Terminal::start(data.path(), "");
    terminal.wait_for("line 2, is left out").press("n");
    assert_eq!(terminal.wait_for_exit(), Exit::orderly(2));
    assert_eq!(fs::read_to_string(&journal).unwrap(), damaged);
    Terminal::start(data.path(), "")
        .wait_for("It has 1 decision.")
        .press("\r")
        .wait_for("You lose 10")
        .press("q")
        .wait_for_exit();
    assert_eq!(
        fs::read_to_string(journal.with_extension("damaged.ron")).unwrap(),
        damaged
    );

    fs::write(&journal, "").unwrap();
    fs::write(journal.with_file_name("session.ron"), "(").unwrap();
    let repair = json(&format!(
        "sessions repair practice --data-dir {}",
        data.path().display()
    ));
    assert!(string(&repair["problems"][1]).contains("the bankroll"));
    assert!(repair["originals"][1].is_string());
    Terminal::start(data.path(), "").wait_for("Enter Deal");
}

#[test]
fn a_key_that_comes_with_the_deal_answers_nothing() {
    let data = TempDir::new().unwrap();
    let mut terminal = Terminal::start(data.path(), "--seed 3 --pace slow");
    terminal
        .wait_for("Enter Deal")
        .press("\rs?")
        .wait_for("Help · Table")
        .press("q")
        .wait_for_exit();
    assert_eq!(decisions(data.path()).len(), 0);
}

#[test]
fn a_second_copy_says_that_the_session_is_open() {
    let data = TempDir::new().unwrap();
    let _first = dealt(data.path());
    let exit = Terminal::start(data.path(), "")
        .wait_for("is open in another upcard")
        .wait_for_exit();
    assert_eq!(exit.code, 1);
    Terminal::start(
        data.path(),
        "--session other --ascii --rules single-deck --seen AAAA",
    )
    .wait_for("+ Single deck - 1 deck")
    .wait_for("47|");
}

#[test]
fn no_colour_and_no_unicode_still_show_the_selection_and_a_click_moves_it() {
    let data = TempDir::new().unwrap();
    let mut terminal = Terminal::start_after("export NO_COLOR=1 LC_ALL=C", data.path(), "");
    let click_on_drills_tab = "\x1b[<0;18;1M";
    terminal
        .wait_for("Enter Deal")
        .press(click_on_drills_tab)
        .wait_for("Your path")
        .wait_for("q quit");

    let screen = terminal.screen();
    assert!(screen.contents().is_ascii());
    let mut selected = String::new();
    for row in 0..ROWS {
        for column in 0..COLUMNS {
            let cell = screen.cell(row, column).unwrap();
            assert_eq!(cell.fgcolor(), vt100::Color::default());
            assert_eq!(cell.bgcolor(), vt100::Color::default());
            if cell.inverse() {
                selected.push_str(cell.contents());
            }
        }
    }
    assert_eq!(selected.trim(), "Drills");
}

#[test]
fn a_full_disk_is_shown_and_play_goes_on() {
    let data = TempDir::new().unwrap();
    dealt(data.path()).press("q").wait_for_exit();
    let mut terminal = Terminal::start_after("ulimit -f 0", data.path(), "");
    terminal
        .wait_for("Not saved: disk full")
        .press("s")
        .wait_for("Standing on hard 15")
        .press("q");
    assert_eq!(terminal.wait_for_exit(), Exit::orderly(1));
    Terminal::start(data.path(), "").wait_for("You hard 15");
}

#[test]
fn the_clock_can_be_set_and_the_time_zone_changes_nothing() {
    let data = TempDir::new().unwrap();
    Terminal::start(data.path(), "--seed 3 --now 2031-05-01T20:00Z")
        .wait_for("Enter Deal")
        .press("\rs")
        .wait_for("Standing on hard 15")
        .press("q")
        .wait_for_exit();
    let saved = decisions(data.path());
    assert!(string(&saved[0]["time"]).starts_with("2031-05-01T20:00"));
    let mut terminal =
        Terminal::start_after("export TZ=UTC-13", data.path(), "--now 2031-05-02T11:30");
    terminal
        .wait_for("Enter Deal")
        .press("\x1b[Zvvv")
        .wait_for("1 of 1 · 2 h ago");
}

#[test]
fn naming_a_poker_game_opens_the_quiz() {
    let data = TempDir::new().unwrap();
    Terminal::start(data.path(), "--seed 3 --game heads-up").wait_for("f Fold");
}

#[test]
fn control_z_goes_back_to_the_shell_and_fg_restores_the_screen() {
    let data = TempDir::new().unwrap();
    // With `-m` the shell has job control. It goes on to the next command when the trainer stops.
    let shell = r#"set -m; "$@"; echo suspended; read line; fg; exit"#;
    let mut terminal = Terminal::start_after(shell, data.path(), "--seed 3");
    terminal
        .wait_for("Enter Deal")
        .press("\r")
        .wait_for("You hard 15")
        .press("\x1a")
        .wait_for("suspended");
    assert!(terminal.is_restored());

    terminal
        .press("\r")
        .wait_for("You hard 15")
        .press("s")
        .wait_for("Standing on hard 15")
        .press("q");
    assert_eq!(terminal.wait_for_exit(), Exit::orderly(0));
}

/// Returns the number of decisions in the score below the table, if the score is showing.
fn decisions_shown(terminal: &Terminal) -> Option<usize> {
    let line = terminal.screen().rows(0, 43).nth(22)?;
    let total = line.split(" of ").nth(1)?.split(' ').next()?;
    total.replace(',', "").parse().ok()
}

/// `UPCARD_FUZZ=20` makes it 200 kills.
#[test]
fn a_kill_at_any_moment_loses_no_decision_that_was_shown() {
    let data = TempDir::new().unwrap();
    let kills = 10 * env::var("UPCARD_FUZZ").map_or(1, |factor| factor.parse().unwrap());

    let mut saved = 0;
    for kill in 0..kills {
        let mut terminal = Terminal::start(data.path(), "--seed 1 --decks 1");
        terminal.wait_for("q quit").press(&"\rnhsb".repeat(100));
        while decisions_shown(&terminal) <= Some(saved) {
            assert!(terminal.read_output(TIMEOUT));
        }

        // Multiples of a prime spread the kills over 30 milliseconds.
        thread::sleep(Duration::from_micros(kill * 7919 % 30_000));
        terminal.signal("KILL").wait_for_exit();
        saved = decisions(data.path()).len();
        assert!(
            decisions_shown(&terminal) <= Some(saved),
            "{saved} saved, and\n{}",
            terminal.screen().contents()
        );
    }
}

/// Returns the processor time that a process has used, as the fields `utime` and `stime` of its
/// `stat` file.
#[cfg(target_os = "linux")]
fn cpu_time(process_id: u32) -> Vec<String> {
    let stat = fs::read_to_string(format!("/proc/{process_id}/stat")).unwrap();
    stat.split(' ').skip(13).take(2).map(String::from).collect()
}

#[cfg(target_os = "linux")]
#[test]
fn nothing_is_drawn_or_computed_while_nothing_happens() {
    let data = TempDir::new().unwrap();
    let mut terminal = Terminal::start(data.path(), "");

    terminal
        .wait_for("Enter Deal")
        .press("\t")
        .wait_for("Your path");

    // The jobs from the start may still be running, so wait for one quiet spell.
    for _ in 0..100 {
        let before = cpu_time(terminal.process_id());
        let has_drawn = terminal.read_output(Duration::from_millis(1200));
        if !has_drawn && cpu_time(terminal.process_id()) == before {
            return;
        }
    }
    panic!("the trainer never came to rest");
}

/// Reads one byte at a time, until `text` has been read.
fn read_until(reader: &mut impl Read, text: &str) {
    let mut output = Vec::new();
    while !output.ends_with(text.as_bytes()) {
        let mut byte = [0];
        reader.read_exact(&mut byte).unwrap();
        output.extend(byte);
    }
}

#[test]
fn the_trainer_ends_when_its_terminal_closes() {
    for setup in ["", "trap '' HUP"] {
        let data = TempDir::new().unwrap();
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let command = pty::command(setup, data.path(), "--seed 3");
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);

        let mut reader = pair.master.try_clone_reader().unwrap();
        let mut writer = pair.master.take_writer().unwrap();
        read_until(&mut reader, "BLACKJACK");
        writer.write_all(b"\rs").unwrap();
        read_until(&mut reader, "✗");

        // The terminal closes when its last handle is dropped.
        drop(reader);
        drop(writer);
        drop(pair.master);
        child.wait().unwrap();
        assert_eq!(decisions(data.path()).len(), 1);
    }
}

#[test]
fn the_count_flag_refits_the_ramp_and_going_back_restores_it() {
    let data = TempDir::new().unwrap();
    let ramp_after = |flags: &str| {
        let mut terminal = Terminal::start(data.path(), flags);
        terminal.wait_for("Enter Deal").press("q").wait_for_exit();

        let sessions = fs::read_dir(data.path().join("sessions")).unwrap();
        let session = sessions.last().unwrap().unwrap().path();
        let saved = fs::read_to_string(session.join("session.ron")).unwrap();
        saved
            .lines()
            .find_map(|line| line.trim().strip_prefix("ramp: "))
            .unwrap()
            .to_owned()
    };
    assert_eq!(ramp_after("--ramp 1,3,5"), r#""1,3,5","#);
    assert_eq!(ramp_after("--count running"), r#""2:1,3,3,3,5","#);
    assert_eq!(ramp_after("--count true"), r#""1,3,5","#);
}
