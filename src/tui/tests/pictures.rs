//! The pictures in the README, drawn by the trainer itself.
//! `UPCARD_PICTURES=1 cargo test pictures` redraws them.

use std::path::Path;
use std::time::Duration;
use std::{env, fs};

use super::driver::{Driver, TimedFrame};
use super::svg;
use crate::training::Pace;
use crate::tui::jobs::Solve;

/// Returns the current frame, to be shown for this many seconds.
fn still(driver: &Driver, seconds: u64) -> TimedFrame {
    TimedFrame {
        buffer: driver.buffer(),
        duration: Duration::from_secs(seconds),
    }
}

/// Records a round with two other players, in which the player doubles.
fn record_round() -> Vec<TimedFrame> {
    let cards = "Kd 7h 9c 6s 8c 4s 4d Qh 9d 8h";
    let mut driver = Driver::stacked(r#"hole_card: "peek""#, cards).at_pace(Pace::Normal);
    driver.set_seats(2, 2).run_jobs(|job| !job.is::<Solve>());

    let mut frames = vec![still(&driver, 1)];
    frames.extend(driver.press("\n").record_frames());
    frames.push(still(&driver, 3));
    frames.extend(driver.wait(1).press("d").record_frames());
    frames.push(still(&driver, 4));
    frames
}

/// Asserts that a picture's file shows these frames. With `UPCARD_PICTURES`, writes it first.
fn assert_picture_is_current(name: &str, frames: &[TimedFrame]) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("docs/pictures/{name}.svg"));
    let picture = svg::render(frames);
    if env::var_os("UPCARD_PICTURES").is_some() {
        fs::write(&path, &picture).unwrap();
    }

    let saved = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    assert!(saved == picture, "{} is out of date", path.display());
}

#[test]
fn the_pictures_show_todays_screens() {
    let mut why = Driver::new();
    why.go_to("Poker").press("mmgw");

    let mut quiz = Driver::new();
    quiz.go_to("Poker").await_jobs().press("b");

    let mut progress = Driver::practised();
    progress.go_to("Progress").await_jobs();

    let mut drill = Driver::practised();
    drill.go_to("Progress").press("v\ns");

    let mut lesson = Driver::new();
    lesson.press("u\n");

    assert_picture_is_current("progress", &[still(&progress, 0)]);
    assert_picture_is_current("drill", &[still(&drill, 0)]);
    assert_picture_is_current("lesson", &[still(&lesson, 0)]);
    assert_picture_is_current("why", &[still(&why, 0)]);
    assert_picture_is_current("quiz", &[still(&quiz, 0)]);
    assert_picture_is_current("table", &record_round());
}
