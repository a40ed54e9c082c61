//! The trainer in a real pseudo-terminal.

use std::io::{Read, Write};
use std::path::Path;
use std::time::Duration;

use tempfile::TempDir;

use crate::pty::Terminal;
use crate::support::json;

fn decisions(data: &Path) -> Vec<serde_json::Value> {
    json(&format!("sessions export --data-dir {}", data.display()))["decisions"]
        .as_array()
        .unwrap()
        .clone()
}

/// Seed 3 first deals hard 15 against a 7.
fn dealt(data: &Path) -> Terminal {
    let mut terminal = Terminal::start(data, "--seed 3");
    terminal
        .wait_for("Enter deals")
        .press("\r")
        .wait_for("Advisor · hard 15 v 7");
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
    terminal
        .wait_for("You hard 15")
        .press("s")
        .wait_for("Hitting is better");
    let [poker, blackjack] = &decisions(data.path())[..] else {
        panic!("not two decisions")
    };
    assert!(poker["game"] == "poker" && poker["cost"].as_f64().unwrap() >= 0.0);
    assert!(
        blackjack["chosen"] == "stand"
            && blackjack["best"] == "hit"
            && blackjack["cost"].as_f64().unwrap() > 0.1
    );
    assert_eq!(terminal.press("q").end(), (0, true));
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
        let terminal = if ending == "ctrl-c" {
            terminal.press("\x03")
        } else {
            terminal.signal(ending)
        };
        assert_eq!(terminal.end(), (0, true), "{ending}");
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
fn a_damaged_session_is_named_and_mended_only_if_the_player_says_so() {
    let data = TempDir::new().unwrap();
    dealt(data.path())
        .press("s")
        .wait_for("Hitting is better")
        .press("q")
        .end();
    let journal = data.path().join("sessions/practice/journal.ron");
    let damaged = std::fs::read_to_string(&journal).unwrap() + "my notes\n";
    std::fs::write(&journal, &damaged).unwrap();
    assert_eq!(decisions(data.path()).len(), 1);

    let mut terminal = Terminal::start(data.path(), "");
    assert_eq!(
        terminal.wait_for("line 2, is left out").press("n").end(),
        (2, true)
    );
    assert_eq!(std::fs::read_to_string(&journal).unwrap(), damaged);
    Terminal::start(data.path(), "")
        .wait_for("its 1 decision?")
        .press("\r")
        .wait_for("You lose 10")
        .press("q")
        .end();
    assert_eq!(
        std::fs::read_to_string(journal.with_extension("damaged.ron")).unwrap(),
        damaged
    );

    std::fs::write(&journal, "").unwrap();
    std::fs::write(journal.with_file_name("session.ron"), "(").unwrap();
    let repair = json(&format!(
        "sessions repair practice --data-dir {}",
        data.path().display()
    ));
    assert!(
        repair["problems"][1]
            .as_str()
            .unwrap()
            .contains("the bankroll")
            && repair["originals"][1].is_string()
    );
    Terminal::start(data.path(), "").wait_for("Enter deals");
}

#[test]
fn a_key_that_comes_with_the_deal_answers_nothing() {
    let data = TempDir::new().unwrap();
    let mut terminal = Terminal::start(data.path(), "--seed 3 --pace slow");
    terminal
        .wait_for("Enter deals")
        .press("\rs?")
        .wait_for("Help · Table")
        .press("q")
        .end();
    assert_eq!(decisions(data.path()).len(), 0);
}

#[test]
fn a_second_copy_says_that_the_session_is_open() {
    let data = TempDir::new().unwrap();
    let _first = dealt(data.path());
    assert_eq!(
        Terminal::start(data.path(), "")
            .wait_for("is open in another upcard")
            .end()
            .0,
        1
    );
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
    let screen = terminal
        .wait_for("Enter deals")
        .press("\x1b[<0;18;1M")
        .wait_for("Your path")
        .wait_for("q quit")
        .screen();
    let cells =
        || (0..24).flat_map(|row| (0..80).map(move |column| screen.cell(row, column).unwrap()));
    assert!(
        cells().all(|cell| (cell.fgcolor(), cell.bgcolor()) == Default::default())
            && screen.contents().is_ascii()
    );
    assert_eq!(
        cells()
            .filter(|cell| cell.inverse())
            .map(vt100::Cell::contents)
            .collect::<String>()
            .trim(),
        "Drills"
    );
}

#[test]
fn a_full_disk_is_shown_and_play_goes_on() {
    let data = TempDir::new().unwrap();
    dealt(data.path()).press("q").end();
    let mut terminal = Terminal::start_after("ulimit -f 0", data.path(), "");
    terminal
        .wait_for("Not saved: disk full")
        .press("s")
        .wait_for("Hitting is better")
        .press("q");
    assert_eq!(terminal.end(), (1, true));
    Terminal::start(data.path(), "").wait_for("You hard 15");
}

#[test]
fn the_clock_can_be_set_and_the_time_zone_changes_nothing() {
    let data = TempDir::new().unwrap();
    Terminal::start(data.path(), "--seed 3 --now 2031-05-01T20:00Z")
        .wait_for("Enter deals")
        .press("\rs")
        .wait_for("is better")
        .press("q")
        .end();
    assert!(
        decisions(data.path())[0]["time"]
            .as_str()
            .unwrap()
            .starts_with("2031-05-01T20:00")
    );
    let mut terminal =
        Terminal::start_after("export TZ=UTC-13", data.path(), "--now 2031-05-02T11:30");
    terminal
        .wait_for("Enter deals")
        .press("\x1b[Zvvv")
        .wait_for("1 of 1 · 2 h ago");
}

/// `UPCARD_FUZZ=20` makes it 200 kills.
#[test]
fn a_kill_at_any_moment_loses_no_decision_that_was_shown() {
    let data = TempDir::new().unwrap();
    let kills = 10 * std::env::var("UPCARD_FUZZ").map_or(1, |factor| factor.parse().unwrap());
    let shown = |terminal: &Terminal| -> Option<usize> {
        let line = terminal.screen().rows(0, 43).nth(22)?;
        line.split(" of ")
            .nth(1)?
            .trim_end_matches([' ', '─'])
            .replace(',', "")
            .parse()
            .ok()
    };
    let mut saved = 0;
    for kill in 0..kills {
        let mut terminal = Terminal::start(data.path(), "--seed 1 --decks 1");
        terminal.wait_for("q quit").press(&"\rnhsb".repeat(100));
        while shown(&terminal) <= Some(saved) {
            assert!(terminal.hears(Duration::from_secs(30)));
        }
        std::thread::sleep(Duration::from_micros(kill * 7919 % 30_000));
        terminal.signal("KILL").end();
        saved = decisions(data.path()).len();
        assert!(
            shown(&terminal) <= Some(saved),
            "{saved} saved, and\n{}",
            terminal.screen().contents()
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn nothing_is_drawn_or_computed_while_nothing_happens() {
    let data = TempDir::new().unwrap();
    let mut terminal = Terminal::start(data.path(), "");
    let stat = format!("/proc/{}/stat", terminal.process());
    let ticks = || {
        std::fs::read_to_string(&stat)
            .unwrap()
            .split(' ')
            .skip(13)
            .take(2)
            .collect::<Vec<_>>()
            .join(" ")
    };
    terminal
        .wait_for("Enter deals")
        .press("\t")
        .wait_for("Your path");
    let is_still = |_| {
        let before = ticks();
        !terminal.hears(Duration::from_millis(1200)) && ticks() == before
    };
    assert!((0..100).any(is_still));
}

#[test]
fn the_trainer_ends_when_its_terminal_closes() {
    for setup in ["", "trap '' HUP"] {
        let data = TempDir::new().unwrap();
        let pty = portable_pty::native_pty_system()
            .openpty(Default::default())
            .unwrap();
        let mut child = pty
            .slave
            .spawn_command(crate::pty::command(setup, data.path(), "--seed 3"))
            .unwrap();
        drop(pty.slave);
        let (mut reader, mut writer) = (
            pty.master.try_clone_reader().unwrap(),
            pty.master.take_writer().unwrap(),
        );
        let mut await_text = |text: &str| {
            let mut heard = Vec::new();
            while !heard.ends_with(text.as_bytes()) {
                heard.push(0);
                reader
                    .read_exact(heard.last_chunk_mut::<1>().unwrap())
                    .unwrap();
            }
        };
        await_text("BLACKJACK");
        writer.write_all(b"\rs").unwrap();
        await_text("✗");
        drop((reader, writer, pty.master));
        child.wait().unwrap();
        assert_eq!(decisions(data.path()).len(), 1);
    }
}

#[test]
fn the_count_flag_refits_the_ramp_and_going_back_restores_it() {
    let data = TempDir::new().unwrap();
    let ramp_after = |flags: &str| {
        let mut terminal = Terminal::start(data.path(), flags);
        terminal.wait_for("Enter deals").press("q").end();
        let sessions = std::fs::read_dir(data.path().join("sessions")).unwrap();
        let saved =
            std::fs::read_to_string(sessions.last().unwrap().unwrap().path().join("session.ron"))
                .unwrap();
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
