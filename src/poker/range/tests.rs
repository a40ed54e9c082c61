use proptest::prelude::*;

use super::*;
use crate::testing::{mangled, seeded};

fn range(text: &str) -> Range {
    Range::read(text).unwrap().0
}

#[test]
fn each_notation_gives_its_combinations() {
    let cases = [
        ("AA, KK", 12, 12.0),
        ("99-22", 48, 48.0),
        ("AJo+", 36, 36.0),
        ("22", 6, 6.0),
        ("AKs:0.5,QQ", 10, 8.0),
        ("AK", 16, 16.0),
        ("AQs-A8s", 20, 20.0),
        ("98s-65s", 16, 16.0),
        ("AcQc", 1, 1.0),
        ("random", 1326, 1326.0),
        ("AA,AKs,KK+,AQs+", 20, 20.0),
        ("AA-TT,[50.0]JTs,KJo[/50.0]", 46, 38.0),
        ("QQ+,KK:0", 12, 12.0),
        ("", 0, 0.0),
    ];
    for (text, deals, weight) in cases {
        assert_eq!((range(text).hands().count(), range(text).combinations()), (deals, weight), "{text}");
    }
}

#[test]
fn loose_typing_reads_the_same() {
    let alike = [
        ("99-22,AKs,AhTd", "22 – 99; kas  10♦ a♥,"),
        ("ATs+,KQo:0.5", "a10S + \n k q o : 50 %"),
        ("AQs-A8s", "A8-AQs"),
        ("JTs:0.25,99:0.25", "[ 25% ] JTs 99 [/25]"),
    ];
    for (tidy, loose) in alike {
        assert_eq!(range(loose).to_string(), range(tidy).to_string());
    }
}

#[test]
fn an_unknown_term_is_pointed_at() {
    let error = Range::read("AA,XX,KK").unwrap_err().to_string();
    assert_eq!(error, "term 2, 'XX', is not a hand: write it like 77+, ATs+, KQo, 99-22, AcQc or random");
    let bad = [
        "A",
        "AAs",
        "AhAh",
        "AKQ",
        "AKs-QTs",
        "AKs-AQo",
        "AA-AK",
        "99-",
        "AK++",
        "AhKh+",
        "AA:2",
        "AA:",
        "AA:NaN",
        "15%",
        "[50]AA",
        "AA[/50]",
        "[50]AA[/40]",
        "[150]AA[/150]",
    ];
    for text in bad {
        assert!(Range::read(text).is_err(), "{text}");
    }
    assert_eq!(Range::read(&"AA,".repeat(30_000)), Err(BadRange::TooLong));
}

#[test]
fn a_plus_on_connectors_is_explained() {
    let (range, notes) = Range::read("T9s+,AKs+,T8o+").unwrap();
    assert_eq!((range.to_string().as_str(), notes.len()), ("AKs,T9s,T8o+", 1));
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_is_refused_or_writes_back_to_the_same_range(
        text in mangled(
            vec!["77+, ATs+, KQo, AK, 99-22, AQs-A8s, 98s-65s, AcQc".into(), "random,AKs:0.5,44:0.61,[50.0]JTs,KJo[/50.0]".into()],
            &["", "A", "2", "10", "s", "o", "h", "♠", "+", "-", ":", ",", " ", "[", "]", "/", "%", "0", ".", "é", "\x1b"],
        ),
    ) {
        match Range::read(&text) {
            Ok((read, _)) => prop_assert!(read.0.iter().all(|weight| (0.0..=1.0).contains(weight)) && range(&read.to_string()) == read),
            Err(refusal) => prop_assert!(!refusal.to_string().contains(char::is_control)),
        }
    }
}
