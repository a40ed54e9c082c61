//! Every reader, on files as people save them and as they mangle them.

use super::*;
use crate::blackjack::PRESETS;
use crate::blackjack::counting::{Counter, SYSTEMS};
use crate::cards::TypedCards;
use crate::random::Purpose;
use crate::testing::mangled;
use crate::training::coach::{Exercise, Flashcard, Record, Sitting, Skill};
use crate::training::{CountSettings, Decision};

const SNAPSHOT: &str = include_str!("../../../saves/v1/sessions/sample/session.ron");
const JOURNAL: &str = include_str!("../../../saves/v1/sessions/sample/journal.ron");
const INDICES: &str = "[\n(hand: \"hard16\", up: \"T\", index: 0, at_or_above: \"stand\", below: \"hit\")\n]\n";
const SLIPS: &[&str] = &[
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
    rules.chain(SYSTEMS.iter().map(|&(_, source, _)| source)).chain([INDICES]).map(String::from).collect()
}

fn read(text: &str) -> Result<BlackjackFile, StorageError> {
    let dir = TempDir::new().unwrap();
    fs::write(dir.path().join("mine.ron"), text).unwrap();
    read_blackjack_file(&dir.path().join("mine.ron"))
}

fn is_clear(refusal: &StorageError) -> bool {
    refusal.is_bad_input() && !refusal.to_string().contains(char::is_control)
}

#[test]
fn a_file_edited_by_hand_reads_the_same() {
    for text in user_files() {
        let with_commas = text.replace(",\n)", "\n)").replace("\n)", ",\n)").replace(")\n]", "),\n]");
        let edited =
            format!("\u{feff}/* my [tags], by name */\n{with_commas}// the end").replace('\n', " // a note\r\n");
        assert_eq!(format!("{:?}", read(&edited).unwrap()), format!("{:?}", read(&text).unwrap()));
    }
}

#[test]
fn every_misspelt_key_is_named() {
    for text in user_files() {
        let code = text.lines().filter_map(|line| line.split("//").next());
        let words = code.flat_map(|line| line.split([' ', '(']));
        for key in words.filter_map(|word| word.strip_suffix(':')) {
            let refusal = read(&text.replace(&format!("{key}:"), &format!("x{}:", &key[1..]))).unwrap_err().to_string();
            assert!(refusal.contains(&format!("`x{}`", &key[1..])), "{refusal}");
        }
    }
}

#[test]
fn what_is_empty_or_past_a_limit_is_refused() {
    assert!(read("\r\n").unwrap_err().to_string().contains("it is empty"));
    assert!(read(&" ".repeat(2 << 20)).unwrap_err().to_string().contains("limit of 1 MiB"));
    assert!(is_clear(&read(&"[".repeat(100_000)).unwrap_err()));
    assert!("A".repeat(1001).parse::<TypedCards>().is_err());
    let (folder, _) = Folder::played();
    folder.edit("journal.ron", |text| text + &"(".repeat(1 << 17));
    assert!(folder.reopened().unwrap_err().to_string().contains("too long"));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn typed_cards_are_refused_or_each_accounted_for(text in "[2-9TJQKAtjqka10cdhs♥♠♡ ,;x字\u{fe0f}\x1b-]{0,12}") {
        match text.parse::<TypedCards>() {
            Ok(cards) => prop_assert_eq!(cards.ranks().count(), text.matches(|sign| "123456789TJQKAtjqka".contains(sign)).count()),
            Err(refusal) => prop_assert!(!refusal.to_string().contains(char::is_control)),
        }
    }

    #[test]
    fn a_mangled_file_is_refused_or_can_be_used(text in mangled(user_files(), SLIPS)) {
        match read(&text) {
            Err(refusal) => prop_assert!(is_clear(&refusal), "{refusal}"),
            Ok(BlackjackFile::Rules(rules)) => {
                let mut session = Session::new(rules, Seed(1));
                session.deal(Circumstances::default());
                prop_assert!(session.table.round().is_some());
            }
            Ok(BlackjackFile::System(system)) => {
                prop_assert!(!system.name().contains(char::is_control));
                let settings = CountSettings { counter: Counter { system, ..Counter::default() }, ..CountSettings::default() };
                let exercise = Exercise::new(Skill::TrueCount, &settings, Rules::default().decks, &mut Seed(1).stream(Purpose::Drill, 0));
                prop_assert!(exercise.truth.is_finite());
            }
            Ok(BlackjackFile::Indices(indices)) => prop_assert!(indices.iter().all(|index| index.at_or_above != index.below)),
        }
    }

    #[test]
    fn a_mangled_snapshot_is_refused_or_can_be_played_on(text in mangled(vec![SNAPSHOT.into()], SLIPS)) {
        let dir = TempDir::new().unwrap();
        fs::write(snapshot::path(dir.path()), text).unwrap();
        match snapshot::read(dir.path()) {
            Err(refusal) => prop_assert!(is_clear(&refusal), "{refusal}"),
            Ok((mut session, _)) => {
                (4..14).for_each(|dice| step(&mut session, dice));
                prop_assert!(crate::blackjack::Table::restore(session.table.state()).is_ok());
            }
        }
    }

    #[test]
    fn a_mangled_journal_is_refused_or_can_be_reviewed(text in mangled(JOURNAL.lines().map(|line| format!("{line}\n")).collect(), SLIPS)) {
        let dir = TempDir::new().unwrap();
        fs::write(dir.path().join("journal.ron"), text).unwrap();
        let (mut record, mut sitting) = (Record::default(), Sitting::default());
        let review = |decision: Decision| {
            record.add(&decision);
            sitting.add(&decision);
            if let (Decision::Blackjack(attempt, _), Some(_)) = (&decision, Flashcard::again(&decision)) {
                assert!(attempt.grade().ok().is_none_or(|grade| !grade.in_words().contains("NaN")));
            }
        };
        let read = journal::Journal::open(dir.path(), 0).and_then(|journal| journal.history(journal.len()).read(review));
        prop_assert!(read.as_ref().err().is_none_or(is_clear) && !sitting.summary().concat().contains(char::is_control));
    }
}
