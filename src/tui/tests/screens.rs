//! Snapshots of every screen at 80x24. Review a change with `cargo insta review`, or set
//! `INSTA_UPDATE=always`.

use insta::assert_snapshot;
use ratatui::style::{Color, Modifier};
use rayon::ThreadPoolBuilder;

use super::driver::{Driver, LARGE_WINDOW_SIZE, SCREENS, WINDOW_SIZE, text_of};
use super::svg::rgb;
use crate::blackjack::counts;
use crate::testing::rules;
use crate::training::Theme;
use crate::tui::TerminalLimits;
use crate::tui::dialogs::help::game_rules;
use crate::tui::input::Event;
use crate::tui::jobs::JobKind;

/// The lowest contrast ratio that a letter or digit may have against its background.
const MIN_CONTRAST: f64 = 4.0;

const AMERICAN: &str = r#"hole_card: "peek", double: "any", surrender: "late""#;

#[test]
fn table() {
    assert_snapshot!("first_start", Driver::new().await_jobs().screen());
    assert_snapshot!(
        "mistake",
        Driver::stacked("", "T22 9 8")
            .press("\ns")
            .run_jobs(|_| true)
            .screen()
    );
    assert_snapshot!(
        "insurance",
        Driver::stacked(AMERICAN, "8A85").press("\n").screen()
    );
    assert_snapshot!(
        "five_actions",
        Driver::stacked(AMERICAN, "8A85").press("\ny").screen()
    );
    assert_snapshot!(
        "four_hands",
        Driver::stacked("", "868 883 T T").press("\npppds").screen()
    );
}

#[test]
fn a_full_table_with_the_count() {
    let mut driver = Driver::new();
    driver.set_seats(6, 4);
    assert_snapshot!(driver.press("k\nns\nns").screen());
}

#[test]
fn earnings() {
    let mut driver = Driver::new();
    let wanted_slice = |driver: &Driver| {
        let jobs = driver.wanted_jobs();
        jobs.into_iter().find(|job| job.kind() == JobKind::Slice)
    };
    driver.go_to("Lab").press_without_jobs("vv").await_jobs();
    let slice = wanted_slice(&driver).unwrap();

    // How far one slice gets depends on the number of threads.
    let one_thread = ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let finished = one_thread.install(|| slice.run());
    driver.send(Event::Finished(finished));
    assert_snapshot!(driver.screen());

    driver.press("\n");
    assert_eq!(wanted_slice(&driver), None);
}

#[test]
fn four_split_hands_of_many_cards_fit() {
    let mut driver = Driver::stacked("", "2T2 22 AAAAAA2AAAAAAAAA 3334A3 5A2A4 TT 22223");
    let keys = format!(
        "\nppp{}s{}s{}sh",
        "h".repeat(15),
        "h".repeat(5),
        "h".repeat(4)
    );
    assert_snapshot!(driver.press(&keys).screen());
}

/// The other pages and dialogs. Each row has the name of the snapshot, the screen to start from,
/// and the keys to press there.
const VIEWS: &[(&str, &str, &str)] = &[
    ("help", "Table", "?"),
    ("help_words", "Table", "/"),
    ("drills", "Drills", ""),
    ("drills_hand", "Drills", "↓↓↓↓\nh"),
    ("course", "Drills", "v"),
    ("course_poker", "Drills", "vvv"),
    ("lesson_stiffs", "Table", "u\n"),
    ("lesson_insurance", "Drills", "v↓↓↓\n"),
    ("lesson_values", "Drills", "vv\n"),
    ("lesson_tray", "Drills", "vv↓↓\n"),
    ("lesson_betting", "Drills", "vv↓↓↓↓\n"),
    ("lesson_indices", "Drills", "vv↑↑\n"),
    ("lesson_first_in", "Drills", "vvv\n\n"),
    ("lesson_big_blind", "Drills", "vvv↓\n"),
    ("drills_preflop", "Drills", "↓↓↓↓↓\nb"),
    ("drills_tray", "Drills", "↑↑↑↑↑↑↑\n"),
    ("drills_index", "Drills", "↑↑↑↑↑\n"),
    ("drills_index_by_tray", "Drills", "↑↑↑↑\n"),
    ("drills_glance", "Drills", "↑↑↑↑↑↑↑↑\n\n"),
    ("checkout", "Drills", "↑\n\nns\x1b"),
    ("chips", "Table", "b↑→↑↑"),
    ("drills_bet", "Drills", "↑↑↑\n15\n"),
    ("progress", "Progress", ""),
    ("progress_leaks", "Progress", "v"),
    ("progress_errors", "Progress", "vv"),
    ("progress_review", "Progress", "vvv↓"),
    ("progress_poker", "Progress", "vvv→"),
    ("options", "Table", "o↓↓"),
    ("options_counting", "Lab", "o↓↓"),
    ("drills_stopped", "Table", "u\n\nh\x1b"),
    ("sessions", "Table", "t+evening\nt"),
    ("calculator", "Table", "lT6\nT\n4455"),
    ("poker", "Poker", ""),
    ("poker_answered", "Poker", "iiiif"),
    ("poker_first_in", "Poker", "o↓↓↓↓↓↓→\n"),
    ("poker_nine_seats", "Poker", "o↓↓↓9\n↓12\n\nb"),
    ("poker_papers_system", "Poker", "mmg"),
    ("poker_fuzzy_grid", "Poker", "mmgz"),
    ("poker_rankings", "Poker", "vv"),
    ("poker_equity", "Poker", "vvv"),
    ("poker_own_range", "Poker", "e77+, T9s+↓66-22, XX"),
    ("poker_why", "Poker", "mgw"),
    ("poker_grid", "Poker", "v"),
    ("charts", "Charts", ""),
    ("charts_figures", "Charts", "v"),
    ("charts_indices", "Charts", "k"),
    ("charts_counting", "Charts", "vv"),
    ("charts_poker", "Charts", "vvvfffbf↓→→"),
    ("charts_poker_rival", "Charts", "vvvbffbffz"),
    ("poker_why_full", "Poker", "iiiiw"),
    ("lab_planner", "Lab", "→→→→→→→→a"),
    ("lab_you", "Lab", "v"),
    ("lab_map", "Lab", "vvva"),
    ("lab_outcomes", "Lab", "vvvv"),
    ("lab_counts", "Lab", "vvvvv"),
    ("lab_bands", "Lab", "vvvvvv+"),
];

/// Returns the relative luminance of a colour, by the formula of WCAG 2.
fn luminance(colour: Color) -> f64 {
    let linear = |level: u8| ((f64::from(level) / 255.0 + 0.055) / 1.055).powf(2.4);
    let [red, green, blue] = rgb(colour).unwrap().map(linear);
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// Returns the contrast ratio of two colours, as WCAG 2 defines it.
fn contrast(foreground: Color, background: Color) -> f64 {
    let foreground = luminance(foreground) + 0.05;
    let background = luminance(background) + 0.05;
    foreground.max(background) / foreground.min(background)
}

/// Asserts that a terminal without colour or Unicode shows the selection and every symbol.
fn assert_readable_on_plain_terminal(driver: &Driver) {
    let limits = TerminalLimits {
        lacks_unicode: true,
        lacks_colour: true,
        ..TerminalLimits::default()
    };
    let plain = driver.draw(WINDOW_SIZE, limits).buffer;
    for cell in &plain.content {
        assert_eq!(cell.fg, Color::Reset);
        assert_eq!(cell.bg, Color::Reset);
    }
    assert!(
        plain
            .content
            .iter()
            .any(|cell| cell.modifier.contains(Modifier::REVERSED))
    );

    // A symbol with no ASCII stand-in is drawn as a question mark.
    let ascii = text_of(&plain);
    let unicode = driver.screen();
    assert!(ascii.is_ascii());
    assert_eq!(
        ascii.matches('?').count(),
        unicode.matches('?').count(),
        "a symbol has no stand-in:\n{ascii}"
    );
}

fn assert_enough_contrast(driver: &mut Driver, name: &str) {
    for theme in [Theme::Dark, Theme::Light] {
        driver.session_mut().settings.theme = theme;
        let buffer = driver.buffer_of_size(LARGE_WINDOW_SIZE);

        // The Options dialog previews its own choice of theme, in place of the session's.
        if driver.screen().contains("Options") {
            continue;
        }

        let faint_letter = buffer
            .content
            .iter()
            .filter(|cell| cell.symbol().starts_with(char::is_alphanumeric))
            .find(|cell| contrast(cell.fg, cell.bg) < MIN_CONTRAST);
        assert_eq!(faint_letter, None, "{name}, {theme}");
    }
}

#[test]
fn every_page_of_help_fits() {
    for screen in SCREENS {
        let mut driver = Driver::new();
        let app = &driver.go_to(screen).await_jobs().runtime.app;
        let keys = app.front_pane().keys(&app.cx);
        driver.press("?");
        for binding in keys.iter() {
            driver.shows(binding.legend.help);
        }
        driver.shows("Quit; everything is saved").press("v");
        for entries in [&game_rules::BLACKJACK[..], &game_rules::POKER] {
            let shown = driver.press("v").screen().replace(['│', ' ', '\n'], "");
            for (_, meaning) in entries {
                assert!(
                    shown.contains(&meaning.replace(' ', "")),
                    "{}",
                    driver.screen()
                );
            }
        }
    }
}

#[test]
fn one_key_explains_the_words_on_the_screen_first() {
    let mut driver = Driver::new();
    driver
        .press("/")
        .shows("Edge: ")
        .hides("Equity")
        .press("/")
        .hides("Edge: ");
    driver
        .go_to("Poker")
        .await_jobs()
        .press("/")
        .shows("Blind, SB, BB: ")
        .hides("Edge: ");
    driver.press(&"↓".repeat(99)).shows("Expected, luck: ");
}

#[test]
fn a_large_window_adds_the_chart_only_along_with_the_hints() {
    let mut driver = Driver::practised();
    let large_screen = |driver: &Driver| text_of(&driver.buffer_of_size(LARGE_WINDOW_SIZE));

    driver.go_to("Table").press("\nn");
    assert_snapshot!(large_screen(&driver));

    driver.press("i");
    assert!(!large_screen(&driver).contains("Pairs"));
}

#[test]
fn the_other_screens() {
    for &(name, screen, keys) in VIEWS {
        let mut driver = if screen == "Progress" {
            Driver::practised()
        } else {
            Driver::new()
        };
        assert_snapshot!(name, driver.go_to(screen).press(keys).screen());

        assert_readable_on_plain_terminal(&driver);
        assert_enough_contrast(&mut driver, name);
    }
}

#[test]
fn the_chart_marks_what_the_shoe_has_changed() {
    let mut driver = Driver::new();
    let seen = counts(&"23456".repeat(8));
    driver
        .session_mut()
        .change_game(rules(AMERICAN), seen, None);
    assert_snapshot!(driver.go_to("Charts").press("z↑↑↑↑←←←←←←←").screen());
}
