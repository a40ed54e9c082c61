//! Every reader, on files as people save them and as they mangle them.

use super::*;
use crate::blackjack::PRESETS;
use crate::blackjack::counting::{Counter, SYSTEMS};
use crate::cards::TypedCards;
use crate::random::Purpose;
use crate::storage::sessions::snapshot;
use crate::testing::mangled;
use crate::training::blackjack::Skill;
use crate::training::coach::{Exercise, Flashcard};

const SNAPSHOTS: [&str; 3] = [
    include_str!("../../../saves/v1/sessions/sample/session.ron"),
    include_str!("../../../saves/v2/sessions/sample/session.ron"),
    include_str!("../../../saves/v2/sessions/everything/session.ron"),
];
const JOURNAL: &str = concat!(
    include_str!("../../../saves/v1/sessions/sample/journal.ron"),
    include_str!("../../../saves/v2/sessions/sample/journal.ron"),
    include_str!("../../../saves/v2/sessions/everything/journal.ron")
);
const INDICES: &str =
    "[\n(hand: \"hard16\", up: \"T\", index: 0, at_or_above: \"stand\", below: \"hit\")\n]\n";
const TYPOS: &[&str] = &[
    "",
    "0",
    "9",
    "-",
    "255",
    "65535",
    "99999999999999999999",
    "NaN",
    "1e308",
    ".5",
    "\"",
    "(",
    ",",
    "A",
    "None",
    "\x1b",
    "字",
];

fn user_files() -> Vec<String> {
    let rules = PRESETS.iter().map(|preset| preset.source);
    rules
        .chain(SYSTEMS.iter().map(|built_in| built_in.source))
        .chain([INDICES])
        .map(String::from)
        .collect()
}

fn read(text: &str) -> Result<UserFile, StorageError> {
    let dir = TempDir::new().unwrap();
    fs::write(dir.path().join("mine.ron"), text).unwrap();
    read_user_file(&dir.path().join("mine.ron"))
}

fn is_clear(error: &StorageError) -> bool {
    error.is_bad_input() && !error.to_string().contains(char::is_control)
}

#[test]
fn a_file_edited_by_hand_reads_the_same() {
    for text in user_files() {
        let with_commas = text
            .replace(",\n)", "\n)")
            .replace("\n)", ",\n)")
            .replace(")\n]", "),\n]");
        let edited = format!("\u{feff}/* my [tags], by name */\n{with_commas}// the end")
            .replace('\n', " // a note\r\n");
        assert_eq!(
            format!("{:?}", read(&edited).unwrap()),
            format!("{:?}", read(&text).unwrap())
        );
    }
}

#[test]
fn every_misspelt_key_is_named() {
    for text in user_files() {
        let code = text.lines().filter_map(|line| line.split("//").next());
        let words = code.flat_map(|line| line.split([' ', '(']));
        for key in words.filter_map(|word| word.strip_suffix(':')) {
            let error = read(&text.replace(&format!("{key}:"), &format!("x{}:", &key[1..])))
                .unwrap_err()
                .to_string();
            assert!(error.contains(&format!("`x{}`", &key[1..])), "{error}");
        }
    }
}

#[test]
fn a_file_of_another_kind_is_named_for_what_it_is() {
    let chart =
        "hand,2,3,4,5,6,7,8,9,T,A\n".to_owned() + &"11,Dh,Dh,Dh,Dh,S,S,H,H,H,Rh\n".repeat(8);
    let files = [
        (PRESETS[0].source, "blackjack rules"),
        (SYSTEMS[0].source, "a counting system"),
        (INDICES, "counting indices"),
        (
            crate::poker::advisor::BuiltIn::Final.source(),
            "a fuzzy system",
        ),
        (
            "btn raise: 22+\nco raise: TT+",
            "poker ranges for several spots",
        ),
        ("#Range0#AA:1.0,KK:0.5", "one poker range"),
        (&chart, "a blackjack strategy chart"),
        (
            &chart.replace(',', "\t").to_lowercase(),
            "a blackjack strategy chart",
        ),
        ("{\"share\": 0.5}", "JSON"),
        (&"\x7fELF\x02\x01".repeat(9), "something other than text"),
        (SNAPSHOTS[1], "part of a saved session"),
        (JOURNAL, "part of a saved session"),
    ];
    let dir = TempDir::new().unwrap();
    let path = &dir.path().join("mine.txt");
    for (index, (text, kind)) in files.into_iter().enumerate() {
        fs::write(path, text).unwrap();
        let readers = [
            read_rules(path).err(),
            read_counting_system(path).err(),
            read_indices(path).err(),
            read_fis(path).err(),
            read_range(path).err(),
        ];
        let named = readers
            .iter()
            .flatten()
            .filter(|error| error.to_string().contains(&format!("it holds {kind},")));
        assert_eq!(
            named.count(),
            if index < 6 && index != 4 { 4 } else { 5 },
            "{readers:?}"
        );
        assert_eq!(read_user_file(path).is_ok(), index < 6, "{kind}");
    }
}

#[test]
fn what_is_empty_or_past_a_limit_is_refused() {
    assert!(
        read("\r\n")
            .unwrap_err()
            .to_string()
            .contains("it is empty")
    );
    let dir = TempDir::new().unwrap();
    for (text, cause) in [("", "it is empty"), ("# none yet\n", "it holds no ranges")] {
        fs::write(dir.path().join("ranges.txt"), text).unwrap();
        assert!(
            read_user_file(&dir.path().join("ranges.txt"))
                .unwrap_err()
                .to_string()
                .contains(cause)
        );
    }
    assert!(
        read(&" ".repeat(2 << 20))
            .unwrap_err()
            .to_string()
            .contains("limit of 1 MiB")
    );
    assert!(is_clear(&read(&"[".repeat(100_000)).unwrap_err()));
    assert!("A".repeat(1001).parse::<TypedCards>().is_err());
    let (folder, _) = Folder::played();
    folder.edit("journal.ron", |text| text + &"(".repeat(1 << 17));
    assert!(
        folder
            .reopened()
            .unwrap_err()
            .to_string()
            .contains("too long")
    );
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn typed_cards_are_refused_or_each_accounted_for(
        text in "[2-9TJQKAtjqka10cdhs♥♠♡ ,;x字\u{fe0f}\x1b-]{0,12}",
    ) {
        let ranks = text.matches(|character| "123456789TJQKAtjqka".contains(character)).count();
        match text.parse::<TypedCards>() {
            Ok(cards) => prop_assert_eq!(cards.ranks().count(), ranks),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }

    #[test]
    fn a_mangled_file_is_refused_or_can_be_used(text in mangled(user_files(), TYPOS)) {
        match read(&text) {
            Err(error) => prop_assert!(is_clear(&error), "{error}"),
            Ok(UserFile::Rules(rules)) => {
                let mut session = Session::new(rules, Seed(1));
                step(&mut session, 6);
                prop_assert!(session.blackjack.table.round().is_some());
            }
            Ok(UserFile::CountingSystem(system)) => {
                prop_assert!(!system.name().contains(char::is_control));
                let counter = Counter { system, ..Counter::default() };
                let settings = CountSettings { counter, ..CountSettings::default() };
                let exercise = Exercise::new(
                    Skill::TrueCount,
                    &settings,
                    &Rules::default(),
                    crate::blackjack::Limits::DEFAULT,
                    &mut Seed(1).stream(Purpose::Drill, 0),
                );
                prop_assert!(exercise.answer.is_finite());
            }
            Ok(UserFile::Indices(indices)) => {
                prop_assert!(indices.iter().all(|index| index.at_or_above != index.below));
            }
            Ok(other) => prop_assert!(false, "{other:?}"),
        }
    }

    #[test]
    fn a_mangled_snapshot_is_refused_or_can_be_played_on(
        text in mangled(SNAPSHOTS.map(String::from).into(), TYPOS),
    ) {
        let dir = TempDir::new().unwrap();
        fs::write(snapshot::path(dir.path()), text).unwrap();
        match snapshot::read(dir.path()) {
            Err(error) => prop_assert!(is_clear(&error), "{error}"),
            Ok(saved::Snapshot { mut session, .. }) => {
                for roll in 4..14 {
                    step(&mut session, roll);
                }
                let state = session.blackjack.table.state();
                prop_assert!(crate::blackjack::Table::restore(state).is_ok());
            }
        }
    }

    #[test]
    fn a_mangled_journal_is_refused_or_can_be_reviewed(
        text in mangled(JOURNAL.lines().map(|line| format!("{line}\n")).collect(), TYPOS),
    ) {
        let dir = TempDir::new().unwrap();
        fs::write(dir.path().join("journal.ron"), text).unwrap();
        let mut record = PlayerRecord::default();
        let mut run_summary = RunSummary::default();
        let review = |journal::Entry { decision, .. }| {
            record.add(&decision);
            run_summary.add(&decision);
            if Flashcard::from_decision(&decision).is_some()
                && let Decision::Blackjack(attempt, _) = &decision
                && let Ok(verdict) = attempt.grade()
            {
                assert!(!verdict.describe_verdict().contains("NaN"));
            }
            Ok::<_, StorageError>(())
        };

        let read = journal::read(dir.path(), 0..u64::MAX, review);
        prop_assert!(read.as_ref().err().is_none_or(is_clear));
        prop_assert!(!run_summary.lines().concat().contains(char::is_control));
    }
}
