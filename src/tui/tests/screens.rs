//! Every screen as it looks at 80x24. Review a change with `cargo insta review`, or set `INSTA_UPDATE=always`.

use insta::assert_snapshot;
use ratatui::style::{Color, Modifier};

use super::driver::{Driver, text_of};
use crate::setting::Choice;
use crate::training::Theme;
use crate::tui::Look;
use crate::tui::dialogs::HelpPage;
use crate::tui::screens::Screen;

const AMERICAN: &str = r#"hole_card: "peek", double: "any", surrender: "late""#;

#[test]
fn table() {
    assert_snapshot!("first_start", Driver::new().press("").screen());
    assert_snapshot!("mistake", Driver::stacked("", "T22 9 8").press("\ns").run_jobs(|_| true).screen());
    assert_snapshot!("insurance", Driver::stacked(AMERICAN, "8A85").press("\n").screen());
    assert_snapshot!("five_actions", Driver::stacked(AMERICAN, "8A85").press("\ny").screen());
    assert_snapshot!("four_hands", Driver::stacked("", "868 883 T T").press("\npppds").screen());
}

#[test]
fn a_full_table_with_the_count() {
    let mut driver = Driver::new();
    driver.runtime.app.session.table.other_seats = crate::blackjack::OtherSeats::clamped(6);
    assert_snapshot!(driver.press("k\nns\nns").screen());
}

#[test]
fn earnings() {
    let mut driver = Driver::new();
    let slice = driver
        .on(Screen::Lab)
        .press("vvvv")
        .runtime
        .app
        .wanted_jobs()
        .into_iter()
        .find(|job| !job.pause().is_zero())
        .unwrap();
    // How far one slice gets depends on the number of threads.
    rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap().install(|| driver.finish(slice));
    assert_snapshot!(driver.screen());
    assert!(driver.press("\n").runtime.app.wanted_jobs().iter().all(|job| job.pause().is_zero()));
}

#[test]
fn four_split_hands_of_many_cards_fit() {
    let mut driver = Driver::stacked("", "2T2 22 AAAAAA2AAAAAAAAA 3334A3 5A2A4 TT 22223");
    let keys = format!("\nppp{}s{}s{}sh", "h".repeat(15), "h".repeat(5), "h".repeat(4));
    assert_snapshot!(driver.press(&keys).screen());
}

/// The keys to each other screen and dialog.
const PLACES: [(&str, Screen, &str); 34] = [
    ("help", Screen::Table, "?"),
    ("help_words", Screen::Table, "?v"),
    ("drills", Screen::Drills, ""),
    ("drills_hand", Screen::Drills, "\nh"),
    ("drills_preflop", Screen::Drills, "↓↓\nr"),
    ("drills_tray", Screen::Drills, "↓↓↓↓↓\n"),
    ("drills_index", Screen::Drills, "↑↑↑\n"),
    ("drills_bet", Screen::Drills, "↑↑\na"),
    ("progress", Screen::Progress, ""),
    ("progress_leaks", Screen::Progress, "v"),
    ("progress_errors", Screen::Progress, "vv"),
    ("progress_review", Screen::Progress, "vvv↓"),
    ("progress_poker", Screen::Progress, "vvv→"),
    ("options", Screen::Table, "o↓↓"),
    ("sessions", Screen::Table, "tnevening\nt"),
    ("calculator", Screen::Table, "lT6\nT\n4455"),
    ("poker", Screen::Poker, ""),
    ("poker_answered", Screen::Poker, "f"),
    ("poker_first_in", Screen::Poker, "o↑↑↑↑↑→\n"),
    ("poker_nine_seats", Screen::Poker, "o↑↑↑↑↑↑↑↑→→→↓←←←←←←←←←←\nr"),
    ("poker_papers_system", Screen::Poker, "gm"),
    ("poker_fuzzy_grid", Screen::Poker, "gmz"),
    ("poker_rankings", Screen::Poker, "vv"),
    ("poker_own_range", Screen::Poker, "e77+, T9s+↓66-22, XX"),
    ("poker_why", Screen::Poker, "gw"),
    ("poker_grid", Screen::Poker, "v"),
    ("charts", Screen::Charts, ""),
    ("charts_figures", Screen::Charts, "v"),
    ("charts_indices", Screen::Charts, "x"),
    ("charts_counting", Screen::Charts, "vv"),
    ("lab_map", Screen::Lab, "e"),
    ("lab_outcomes", Screen::Lab, "v"),
    ("lab_counts", Screen::Lab, "vv"),
    ("lab_bands", Screen::Lab, "vvv+"),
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
    for screen in Screen::all() {
        let mut driver = Driver::new();
        let keys = driver.on(screen).press("").runtime.app.own_bindings();
        driver.press("?");
        keys.iter().for_each(|binding| _ = driver.shows(binding.legend.help));
        for page in HelpPage::all().skip(1) {
            let shown = driver.press("v").screen().replace(['│', ' ', '\n'], "");
            assert!(
                page.entries(screen).iter().all(|(_, meaning)| shown.contains(&meaning.replace(' ', ""))),
                "{}",
                driver.screen()
            );
        }
    }
}

#[test]
fn a_large_window_adds_the_chart_only_along_with_the_hints() {
    let mut driver = Driver::practised();
    assert_snapshot!(text_of(&driver.on(Screen::Table).press("\nn").buffer((160, 50), Look::default())));
    assert!(!text_of(&driver.press("i").buffer((160, 50), Look::default())).contains("Pairs"));
}

#[test]
fn the_other_screens() {
    for (name, screen, keys) in PLACES {
        let mut driver = if screen == Screen::Progress { Driver::practised() } else { Driver::new() };
        assert_snapshot!(name, driver.on(screen).press(keys).screen());

        let plain = driver.buffer((80, 24), Look { lacks_unicode: true, lacks_colour: true, ..Look::default() });
        assert!(plain.content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
        assert!(plain.content.iter().any(|cell| cell.modifier.contains(Modifier::REVERSED)));
        let (ascii, unicode) = (text_of(&plain), driver.screen());
        assert!(ascii.is_ascii());
        assert_eq!(ascii.matches('?').count(), unicode.matches('?').count(), "a symbol has no stand-in:\n{ascii}");

        for theme in [Theme::Dark, Theme::Light] {
            driver.runtime.app.session.settings.theme = theme;
            let buffer = driver.buffer((160, 50), Look::default());
            let mut letters = buffer.content.iter().filter(|cell| cell.symbol().starts_with(char::is_alphanumeric));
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
    driver.runtime.app.session.change_game(crate::testing::rules(AMERICAN), seen, None);
    assert_snapshot!(driver.on(Screen::Charts).press("n↑↑↑↑←←←←←←←").screen());
}
