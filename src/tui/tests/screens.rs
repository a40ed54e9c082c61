//! Every screen as it looks at 80x24. Review a change with `cargo insta review`, or set `INSTA_UPDATE=always`.

use insta::assert_snapshot;
use ratatui::style::{Color, Modifier};

use super::driver::{Driver, SCREENS, text_of};
use crate::training::Theme;
use crate::tui::TerminalLimits;
use crate::tui::dialogs::help::game_rules;
use crate::tui::input::Event;
use crate::tui::jobs::JobKind;

const AMERICAN: &str = r#"hole_card: "peek", double: "any", surrender: "late""#;

#[test]
fn table() {
    assert_snapshot!("first_start", Driver::new().press("").screen());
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
    driver.seat(6, 4);
    assert_snapshot!(driver.press("k\nns\nns").screen());
}

#[test]
fn earnings() {
    let mut driver = Driver::new();
    let slice = driver
        .on("Lab")
        .rush("vv")
        .press("")
        .runtime
        .app
        .wanted_jobs()
        .into_iter()
        .find(|job| job.kind() == JobKind::Slice)
        .unwrap();
    // How far one slice gets depends on the number of threads.
    driver.send(Event::Finished(
        rayon::ThreadPoolBuilder::new()
            .num_threads(1)
            .build()
            .unwrap()
            .install(|| slice.run()),
    ));
    assert_snapshot!(driver.screen());
    assert!(
        driver
            .press("\n")
            .runtime
            .app
            .wanted_jobs()
            .iter()
            .all(|job| job.kind() != JobKind::Slice)
    );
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

/// The keys to each other screen and dialog.
const PLACES: &[(&str, &str, &str)] = &[
    ("help", "Table", "?"),
    ("help_words", "Table", "/"),
    ("drills", "Drills", ""),
    ("drills_hand", "Drills", "↓\nh"),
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
    ("drills_preflop", "Drills", "↓↓\nb"),
    ("drills_tray", "Drills", "↓↓↓↓↓↓↓\n"),
    ("drills_index", "Drills", "↑↑↑↑↑\n"),
    ("drills_index_by_tray", "Drills", "↑↑↑↑\n"),
    ("drills_glance", "Drills", "↓↓↓↓↓↓\n\n"),
    ("checkout", "Drills", "↑\n\nns\x1b"),
    ("chips", "Table", "b↑→↑↑"),
    ("drills_bet", "Drills", "↑↑↑\n15\n"),
    ("progress", "Progress", ""),
    ("progress_leaks", "Progress", "v"),
    ("progress_errors", "Progress", "vv"),
    ("progress_review", "Progress", "vvv↓"),
    ("progress_poker", "Progress", "vvv→"),
    ("options", "Table", "o↓↓"),
    ("sessions", "Table", "t+evening\nt"),
    ("calculator", "Table", "lT6\nT\n4455"),
    ("poker", "Poker", ""),
    ("poker_answered", "Poker", "iiiib"),
    ("poker_first_in", "Poker", "o↑↑↑↑↑→\n"),
    ("poker_nine_seats", "Poker", "o↑↑↑↑↑↑↑↑→→→↓←←←←←←←←←←\nb"),
    ("poker_papers_system", "Poker", "mmg"),
    ("poker_fuzzy_grid", "Poker", "mmgz"),
    ("poker_rankings", "Poker", "vv"),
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

/// As WCAG 2 defines it.
fn contrast(ink: Color, paper: Color) -> f64 {
    let linear = |level: u8| ((f64::from(level) / 255.0 + 0.055) / 1.055).powf(2.4);
    let [ink, paper] = [ink, paper].map(|colour| {
        let [red, green, blue] = super::pictures::rgb(colour).unwrap().map(linear);
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    ink.max(paper) / ink.min(paper)
}

#[test]
fn every_page_of_help_fits() {
    for screen in SCREENS {
        let mut driver = Driver::new();
        let app = &driver.on(screen).press("").runtime.app;
        let keys = app.front_pane().keys(&app.cx);
        driver.press("?");
        keys.iter()
            .for_each(|binding| _ = driver.shows(binding.legend.help));
        driver.shows("Quit; everything is saved").press("v");
        for entries in [&game_rules::BLACKJACK[..], &game_rules::POKER] {
            let shown = driver.press("v").screen().replace(['│', ' ', '\n'], "");
            assert!(
                entries
                    .iter()
                    .all(|(_, meaning)| shown.contains(&meaning.replace(' ', ""))),
                "{}",
                driver.screen()
            );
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
        .on("Poker")
        .press("")
        .press("/")
        .shows("Blind, SB, BB: ")
        .hides("Edge: ");
    driver.press(&"↓".repeat(99)).shows("Expected, luck: ");
}

#[test]
fn a_large_window_adds_the_chart_only_along_with_the_hints() {
    let mut driver = Driver::practised();
    assert_snapshot!(text_of(
        &driver
            .on("Table")
            .press("\nn")
            .buffer((160, 50), TerminalLimits::default())
    ));
    assert!(
        !text_of(
            &driver
                .press("i")
                .buffer((160, 50), TerminalLimits::default())
        )
        .contains("Pairs")
    );
}

#[test]
fn the_other_screens() {
    for &(name, screen, keys) in PLACES {
        let mut driver = if screen == "Progress" {
            Driver::practised()
        } else {
            Driver::new()
        };
        assert_snapshot!(name, driver.on(screen).press(keys).screen());

        let plain = driver.buffer(
            (80, 24),
            TerminalLimits {
                lacks_unicode: true,
                lacks_colour: true,
                ..TerminalLimits::default()
            },
        );
        assert!(
            plain
                .content
                .iter()
                .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
        );
        assert!(
            plain
                .content
                .iter()
                .any(|cell| cell.modifier.contains(Modifier::REVERSED))
        );
        let (ascii, unicode) = (text_of(&plain), driver.screen());
        assert!(ascii.is_ascii());
        assert_eq!(
            ascii.matches('?').count(),
            unicode.matches('?').count(),
            "a symbol has no stand-in:\n{ascii}"
        );

        for theme in [Theme::Dark, Theme::Light] {
            driver.session_mut().settings.theme = theme;
            let buffer = driver.buffer((160, 50), TerminalLimits::default());
            let mut letters = buffer
                .content
                .iter()
                .filter(|cell| cell.symbol().starts_with(char::is_alphanumeric));
            let is_previewing = driver.screen().contains("Options");
            assert_eq!(
                letters.find(|cell| !is_previewing && contrast(cell.fg, cell.bg) < 4.0),
                None,
                "{name}, {theme}"
            );
        }
    }
}

#[test]
fn the_chart_marks_what_the_shoe_has_changed() {
    let mut driver = Driver::new();
    let seen = crate::blackjack::counts(&"23456".repeat(8));
    driver
        .session_mut()
        .change_game(crate::testing::rules(AMERICAN), seen, None);
    assert_snapshot!(driver.on("Charts").press("z↑↑↑↑←←←←←←←").screen());
}
