//! Every screen as it looks at 80x24. Review a change with `cargo insta review`, or set `INSTA_UPDATE=always`.

use insta::assert_snapshot;
use ratatui::style::{Color, Modifier};

use super::driver::{Driver, text_of};
use crate::tui::{Look, Palette};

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
    let slice =
        driver.press("\t\t\tvvvv").runtime.app.wanted_jobs().into_iter().find(|job| !job.pause().is_zero()).unwrap();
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
const PLACES: [(&str, &str); 25] = [
    ("help", "?"),
    ("options", "o↓↓"),
    ("sessions", "tnevening\nt"),
    ("calculator", "cT6\nT\n4455"),
    ("poker", "\t"),
    ("poker_answered", "\tf"),
    ("poker_first_in", "\to↑↑↑→\n"),
    ("poker_nine_seats", "\to↑↑↑↑↑↑→→→↓←←←←←←←←←←\nr"),
    ("poker_papers_system", "\tjm"),
    ("poker_fuzzy_grid", "\tjmz"),
    ("poker_rankings", "\tk"),
    ("poker_own_range", "\te77+, T9s+↓66-22, XX"),
    ("poker_why", "\tjw"),
    ("poker_grid", "\tg"),
    ("poker_help", "\t?"),
    ("charts", "\t\t"),
    ("charts_figures", "\t\tv"),
    ("charts_indices", "\t\tx"),
    ("charts_counting", "\t\tvv"),
    ("charts_help", "\t\t?"),
    ("lab_map", "\t\t\te"),
    ("lab_outcomes", "\t\t\tv"),
    ("lab_counts", "\t\t\tvv"),
    ("lab_bands", "\t\t\tvvv+"),
    ("lab_help", "\t\t\t?"),
];

#[test]
fn the_other_screens() {
    for (name, keys) in PLACES {
        let mut driver = Driver::new();
        assert_snapshot!(name, driver.press(keys).screen());

        let plain = driver.buffer((80, 24), Look { ascii: true, palette: Palette::Plain });
        assert!(plain.content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
        assert!(plain.content.iter().any(|cell| cell.modifier.contains(Modifier::REVERSED)));
        let (ascii, unicode) = (text_of(&plain), driver.screen());
        assert!(ascii.is_ascii());
        assert_eq!(ascii.matches('?').count(), unicode.matches('?').count(), "a symbol has no stand-in:\n{ascii}");
    }
}

#[test]
fn the_chart_marks_what_the_shoe_has_changed() {
    let mut driver = Driver::new();
    let seen = crate::blackjack::counts(&"23456".repeat(8));
    driver.runtime.app.session.change_game(crate::testing::rules(AMERICAN), seen, None);
    assert_snapshot!(driver.press("\t\tn↑↑↑↑←←←←←←←").screen());
}
