use proptest::prelude::*;

use super::*;
use crate::poker::Range;
use crate::testing::{assert_near, mangled, seeded};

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
    for (text, combos, weight) in cases {
        assert_eq!(
            (range(text).combos().count(), range(text).combo_count()),
            (combos, weight),
            "{text}"
        );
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
fn each_tools_spelling_means_its_plain_one() {
    let spellings = [
        // Push-or-fold calculators.
        ("22+ Kx+ Q8o+", "22+,A2+,K2+,Q8o+"),
        ("Ax, KXs, qxo", "A2+,K2s+,Q2o+"),
        ("Qxs+ Kxo+", "A2s+,K2s+,Q2s+,A2o+,K2o+"),
        ("4x- Qx-Jx", "42+,32,Q2+,J2+"),
        ("22+ 2x+", "random"),
        ("65.6%, 22+ Ax", "22+,A2+"),
        ("9% 22+", "22+"),
        ("9%: 22+ AK", "22+,AK"),
        ("9% (22+, AK)", "22+,AK"),
        ("100.0%, Any two", "random"),
        // ProPokerTools.
        ("*", "random"),
        ("**", "random"),
        ("AxKx, QwJz, 9x9y", "AKs,QJo,99"),
        ("AxKy-AxTy, KxTx+, 9x8x-7x6x", "ATo+,KTs+,98s-76s"),
        ("A*", "AA,A2+"),
        ("K*s", "AKs,K2s+"),
        ("K*+", "KK+,A2+,K2+"),
        ("Ah*:KK+", "AhAs,AhAd,AhAc"),
        ("*h*h:AK", "AhKh"),
        ("hh:AK, AQss", "AhKh,AsQs"),
        ("AsK", "AsKs,AsKh,AsKd,AsKc"),
        ("AsKx", "AsKh,AsKd,AsKc"),
        ("AK:xx, AQ:xy, AJ$s, AT:$o", "AKs,AQo,AJs,ATo"),
        ("TT- A5s- K3-", "TT-22,A5s-A2s,K3,K2"),
        ("[A-Q][A-Q]", "QQ+,AQ+,KQ"),
        ("[K+]", "KK+,A2+,K2+"),
        ("A[2-4]s, [2,4]K, [Q,J]x9x", "A4s-A2s,K2,K4,Q9s,J9s"),
        ("A$W", "AA,A5-A2"),
        ("{[A-Q][A-Q]}", "AQ+,KQ"),
        ("RR", "22+"),
        ("TT+!QQ!KK", "AA,JJ,TT"),
        ("(KK+,AK)!A", "KK"),
        ("AA-KK@100, QQ@50, (JJ,TT) @ 25%", "KK+,QQ:0.5,JJ-TT:0.25"),
        ("TT+, AK !JJ", "QQ+,TT,AK"),
        ("!22+", "2x+"),
        // Solvers and libraries.
        ("#Range0#AA:1.0,A2s:0.0", "AA"),
        ("AA:1.005,KK:100.4%", "KK+"),
        ("AhKh: 0.5,AdKd: 1\nAcKc: 1e-1", "AhKh:0.5,AdKd,AcKc:0.1"),
        ("#UTG# 0.5(AA, KK), 40% (ATs+)", "KK+:0.5,ATs+:0.4"),
        ("XX", "random"),
        ("Ahxh", "Ah2h+"),
        ("AhQh-AhTh", "AhQh,AhJh,AhTh"),
        // Forums and code.
        ("{ TT+, AQs+ }", "TT+,AQs+"),
        ("['AA', 'AKs']", "AA,AKs"),
        ("{\"AA\": 0.5, \"KK\": 1}", "AA:0.5,KK"),
        ("[Ah Kd]", "AhKd"),
        ("A5-2s", "A5s-A2s"),
        ("AK suited, AQ offsuit, AJ o+", "AKs,AJo+"),
        ("any pair, any broadway", "22+,AT+,KT+,QT+,JT"),
    ];
    for (typed, plain) in spellings {
        assert_eq!(
            Range::read(typed).map(|(read, _)| read.to_string()),
            Ok(range(plain).to_string()),
            "{typed}"
        );
    }
}

#[test]
fn a_newer_spelling_never_takes_an_older_ones_text() {
    let older = [
        ("99- 22", "99-22"),
        ("99 -22:0.5", "99-22:0.5"),
        ("100%, AA:0.5", "random,AA:0.5"),
        ("100%: 0.5", "random:0.5"),
        ("AK:15%", "AK:0.15"),
        ("AsKs Ah/Kd", "AsKs,AhKd"),
        ("AAo-QQ", "QQ+"),
        ("KK[98]AA[/98]", "KK,AA:0.98"),
    ];
    for (typed, plain) in older {
        assert_eq!(
            range(typed).to_string(),
            range(plain).to_string(),
            "{typed}"
        );
    }
}

#[test]
fn a_percentage_is_the_top_of_the_hands() {
    let cases = [
        ("0%", ""),
        ("0.5%", "AA"),
        ("3%", "88+"),
        ("top 1%, 22", "KK+,22"),
        ("3% !AA", "KK-88"),
        ("3%6h", "88+"),
    ];
    for (typed, plain) in cases {
        assert_eq!(
            range(typed).to_string(),
            range(plain).to_string(),
            "{typed}"
        );
    }
    assert_eq!(range("5%-10%"), range("10%!5%"));
    assert_eq!(range("5%, 5-10%"), range("10%"));
    assert_eq!(range("1%-100%"), range("random"));
    for percent in 1..100 {
        assert_near(
            range(&format!("{percent}%")).combo_count(),
            13.26 * f64::from(percent),
            6.0,
        );
    }
}

#[test]
fn a_spelling_on_which_tools_differ_gets_a_note() {
    let noted = [
        ("15%", "ranked by equity against a random hand"),
        (
            "15%, 22+",
            "the leading 15% is taken as a label, and the rest is 5.9%",
        ),
        ("Kx, Qxs", "x is a lower card"),
        ("xx", "any suited hand"),
        ("XX", "every hand"),
        ("any Axs", "every hand"),
        ("99-", "down to the deuce"),
        ("KxTx+", "only raises the lower card"),
        ("AKh", "one card only"),
        ("AhKx", "any other suit"),
        ("22+, !55", "all that came before"),
        ("A*:15%", "is a weight"),
        ("AA@0.5", "in percent"),
        ("AA:1.01,KK:1.02", "taken as 1"),
    ];
    for (text, wanted) in noted {
        let (_, notes) = Range::read(text).unwrap();
        assert!(
            matches!(&notes[..], [note] if note.contains(wanted)),
            "{text}: {notes:?}"
        );
    }
    assert_eq!(
        Range::read("#Range0#22+,Kx+,Axs,AxKy,A*,AA@50,100%")
            .unwrap()
            .1,
        [""; 0]
    );
}

#[test]
fn a_file_may_have_lines_and_comments() {
    let (read, _) =
        Range::read_file_text("# opens #1\r\n#Range0#QQ+, # not JJ\r\n[50]AK\r\nAQ[/50]\r\n")
            .unwrap();
    assert_eq!(read, range("QQ+,AQ+:0.5"));
    assert!(
        Range::read_file_text("#Range0#AA\n#Range1#KK")
            .unwrap_err()
            .to_string()
            .contains("a second range")
    );
}

#[test]
fn an_unknown_term_is_pointed_at() {
    let error = Range::read("AA,XX,KK").unwrap_err().to_string();
    assert_eq!(
        error,
        "term 2, 'XX', is not a hand: write it like 77+, ATs+, KQo, 99-22, AcQc or random"
    );
    let bad = [
        "A",
        "AAs",
        "AhAh",
        "AKQ",
        "AKs-QTs",
        "AKs-AQo",
        "AA-AK",
        "AK++",
        "AA:2",
        "AA:",
        "AA:NaN",
        "Ah",
        "AA:0,5",
        "AA:1.2",
        "AA:50",
        "AA:0.5:0.5",
        "AA:KK",
        "AA!AA",
        "AA@150",
        "AA@",
        "AA!",
        "!AA@50",
        "AKs 50%",
        "AKs (50%)",
        "AKs(0.5)",
        "AKs - QTs",
        "AhKh-AdTd",
        "150%",
        "-5%",
        "2x",
        "AxAx",
        "AxKxQx",
        "AKhd",
        "ZZ",
        "xK",
        "[A-X]",
        "[]",
        "()",
        "(AA",
        "AA)",
        "2(AA)",
        "0.5(AA,XX)",
        "suited",
        "#Range0#AA #Range1#KK",
        "(((((((((AA)))))))))",
        "[50]AA",
        "AA[/50]",
        "[50]AA[/40]",
        "[150]AA[/150]",
    ];
    for text in bad {
        assert!(Range::read(text).is_err(), "{text}");
    }
    assert_eq!(Range::read(&"AA,".repeat(30_000)), Err(RangeError::TooLong));
}

#[test]
fn a_plus_on_connectors_is_explained() {
    let (range, notes) = Range::read("T9s+,AKs+,T8o+").unwrap();
    assert_eq!(
        (range.to_string().as_str(), notes.len()),
        ("AKs,T9s,T8o+", 1)
    );
}

const ORIGINALS: [&str; 4] = [
    "77+, ATs+, KQo, AK, 99-22, AQs-A8s, 98s-65s, AcQc",
    "random,AKs:0.5,44:0.61,[50.0]JTs,KJo[/50.0]",
    "#Range0#9.5%, Kx+ Axs AxKy-Ax9y TT- *h*h",
    "0.5(15%!A*,[A-J]$m@50),{AhQh+}:xx",
];

const TYPOS: &[&str] = &[
    "", "A", "2", "10", "s", "o", "h", "♠", "+", "-", ":", ",", " ", "[", "]", "/", "%", "0", ".",
    "é", "x", "*", "!", "@", "(", ")", "#", "$", "\x1b",
];

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_is_refused_or_writes_back_to_the_same_range(
        text in mangled(ORIGINALS.map(String::from).to_vec(), TYPOS),
    ) {
        match Range::read(&text) {
            Ok((read, _)) => {
                prop_assert!(read.combos().all(|(_, weight)| weight <= 1.0));
                prop_assert!(range(&read.to_string()) == read);
            }
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
