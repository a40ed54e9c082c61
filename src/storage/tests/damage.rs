//! However a save is damaged, a repair leaves one that opens with all that could be read.

use super::*;
use crate::random::{Purpose, Stream};
use crate::storage::sessions::snapshot;
use crate::training::coach::Item;
use crate::training::poker::GradedBy;

const FILES: [&str; 2] = ["session.ron", "journal.ron"];
const FORMAT_1: &str = "saves/v1/sessions/sample";
const FORMAT_2: &str = "saves/v2/sessions/sample";
const FORMAT_3: &str = "saves/v3/sessions/sample";
const EVERYTHING: &str = "saves/v2/sessions/everything";
const EVERYTHING_IN_FORMAT_3: &str = "saves/v3/sessions/everything";

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

fn line_count(bytes: &[u8]) -> usize {
    1 + bytes.iter().filter(|&&byte| byte == b'\n').count()
}

/// Damages a file's bytes in a random way, and returns the most lines that this can have harmed.
fn damage(bytes: &mut Vec<u8>, stream: &mut Stream) -> usize {
    let start = stream.below(bytes.len() + 1);
    let length = 1 + stream.below(700);
    let span = start..bytes.len().min(start + length);
    let lines_in_span = line_count(&bytes[span.clone()]);
    let text = String::from_utf8_lossy(bytes).into_owned();

    match stream.below(12) {
        0 => {
            bytes[span].fill(0);
            lines_in_span
        }
        1 => {
            bytes.drain(span);
            lines_in_span
        }
        2 => {
            bytes[span].fill_with(|| stream.bits() as u8);
            lines_in_span
        }
        3 => line_count(&bytes.split_off(start)),
        4 => {
            bytes.splice(start..start, *b"\nhello\n");
            1
        }
        5 => {
            bytes.splice(start..start, vec![b'x'; 200_000]);
            1
        }
        6 => {
            let Some(byte) = bytes.get_mut(start) else {
                return 0;
            };
            let joins_two_lines = *byte == b'\n';
            *byte = b'#';
            if joins_two_lines { 2 } else { 1 }
        }
        7 => {
            *bytes = utf16(&format!("\u{feff}{text}"), u16::to_le_bytes);
            0
        }
        8 => {
            *bytes = utf16(&format!("\u{feff}{text}"), u16::to_be_bytes);
            0
        }
        9 => {
            *bytes = text.replace('\n', "\r").into_bytes();
            0
        }
        10 => {
            *bytes = text.replacen("cost:", "cost:-", 1).into_bytes();
            1
        }
        _ => line_count(&std::mem::take(bytes)),
    }
}

/// A data folder with a copy of one of the repository's frozen saves, as session `a`.
fn frozen(save: &str) -> Folder {
    let folder = Folder::empty();
    fs::create_dir_all(folder.file("")).unwrap();
    for file in FILES {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(save).join(file);
        fs::copy(source, folder.file(file)).unwrap();
    }
    folder
}

fn opened(folder: &Folder) -> Session {
    folder.data_folder.open(&name("a")).unwrap().1.unwrap()
}

/// Repairs the session, and returns what the repair reported.
fn repaired(folder: &Folder) -> String {
    folder
        .data_folder
        .repair(&name("a"))
        .unwrap()
        .damage
        .problems
        .join(" ")
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_damage_is_repaired_with_the_rest_kept(
        seed: u64,
        save in prop::sample::select(vec![FORMAT_1, FORMAT_2]),
        file_mask in 1..4_usize,
    ) {
        let folder = frozen(save);
        let before = folder.history();
        let table = opened(&folder).blackjack.table;
        let mut stream = Seed(seed).stream(Purpose::Drill, 0);
        let mut damage_file = |file| {
            let mut bytes = contents(&folder.file(file));
            let harmed_lines = damage(&mut bytes, &mut stream);
            fs::write(folder.file(file), bytes).unwrap();
            harmed_lines
        };

        let is_snapshot_damaged = file_mask & 1 != 0;
        let is_journal_damaged = file_mask & 2 != 0;
        if is_snapshot_damaged {
            damage_file("session.ron");
        }
        let harmed_decisions = if is_journal_damaged { damage_file("journal.ron") } else { 0 };
        let damaged = FILES.map(|file| contents(&folder.file(file)));

        let exported = folder.history();
        let repair = folder.data_folder.repair(&name("a")).unwrap();
        let kept: Vec<_> = repair.backups.iter().map(|file| contents(file)).collect();
        prop_assert!(kept == damaged || FILES.map(|file| contents(&folder.file(file))) == damaged);
        prop_assert!(!repair.damage.problems.concat().contains(char::is_control));

        prop_assert_eq!(folder.reopened().unwrap(), exported.len());
        prop_assert_eq!(&folder.history(), &exported);
        prop_assert!(exported.len() <= before.len());
        prop_assert!(exported.len() + harmed_decisions >= before.len());
        prop_assert!(is_snapshot_damaged || opened(&folder).blackjack.table == table);
        prop_assert_eq!(repaired(&folder), "");
    }
}

#[test]
fn the_fullest_save_is_written_back_with_all_that_it_holds() {
    let folder = frozen(EVERYTHING);
    let [old_snapshot, old_journal] =
        FILES.map(|file| fs::read_to_string(folder.file(file)).unwrap());
    let saved::Snapshot {
        session,
        journalled,
    } = snapshot::read(&folder.file("")).unwrap();
    assert!(session.blackjack.checkout.is_some() && session.poker.quiz.hand.is_some());

    // A later release may add lines, and may lose none.
    let written = saved::write_snapshot(&session, journalled).unwrap();
    let mut lines = written.lines();
    // The opponents are saved with the options. Their copy in the quiz's game is not kept.
    let (options, quiz) = old_snapshot
        .rsplit_once(r#", opponents: Some("tight")"#)
        .unwrap();
    let old_snapshot = format!("{options}{quiz}").replace("version: 2,", "version: 3,");
    for old in old_snapshot.lines() {
        assert!(lines.any(|line| line == old), "{old}");
    }
    let journal: String = folder
        .history()
        .iter()
        .map(|decision| saved::write_line(decision).unwrap())
        .collect();
    assert_eq!(journal, old_journal.replace("V2(", "V3("));
}

#[test]
fn a_save_of_format_3_is_written_back_unchanged() {
    for save in [FORMAT_3, EVERYTHING_IN_FORMAT_3] {
        let folder = frozen(save);
        let [old_snapshot, old_journal] =
            FILES.map(|file| fs::read_to_string(folder.file(file)).unwrap());
        assert!(old_journal.contains("raise_to"));

        let snapshot = snapshot::read(&folder.file("")).unwrap();
        let written = saved::write_snapshot(&snapshot.session, snapshot.journalled).unwrap();
        assert_eq!(written, old_snapshot);
        let decisions = folder.history();
        let lines = decisions
            .iter()
            .map(|decision| saved::write_line(decision).unwrap());
        assert_eq!(lines.collect::<String>(), old_journal);
    }
}

#[test]
fn one_bad_field_in_the_snapshot_costs_only_itself() {
    let cases = [
        ("theme: \"auto\"", "theme: 7", "some of the options"),
        ("ledger: (", "ledger (", ""),
        ("table: (", "t#ble: (", ""),
        ("right: ", "right: 9", ""),
        ("version: ", "version: x", ""),
        ("\n)\n", "", ""),
    ];
    for save in [FORMAT_1, FORMAT_2, FORMAT_3, EVERYTHING] {
        for (from, to, lost) in cases {
            let folder = frozen(save);
            let before = opened(&folder);
            folder.edit("session.ron", |text| text.replacen(from, to, 1));
            let said = repaired(&folder);
            assert!(
                said.contains("session.ron is damaged") && said.contains(lost),
                "{said}"
            );
            assert_eq!(
                (opened(&folder), said.contains("afresh")),
                (before, !lost.is_empty()),
                "{save}: {to}"
            );
        }
    }
}

#[test]
fn a_lost_shoe_calls_its_round_off_and_a_lost_snapshot_is_made_from_the_journal() {
    let folder = frozen(FORMAT_1);
    let before = opened(&folder);
    folder.edit("session.ron", |text| text.replacen("Jh Jd", "Jh", 1));
    assert!(repaired(&folder).contains("start afresh: the shoe, the last round."));
    assert_eq!(
        (
            opened(&folder).blackjack.table.round(),
            opened(&folder).blackjack.table.bankroll()
        ),
        (None, Money::chips(985))
    );

    fs::remove_file(folder.file("session.ron")).unwrap();
    assert!(matches!(
        folder.reopened(),
        Err(StorageError::Damaged { .. })
    ));
    assert!(repaired(&folder).contains("it is missing"));
    assert_eq!(
        (opened(&folder).blackjack.score, opened(&folder).poker.score),
        (before.blackjack.score, before.poker.score)
    );
    assert!(
        folder.file("journal.damaged.ron").exists()
            && folder.file("journal.damaged-2.ron").exists()
    );
}

#[test]
fn one_damaged_rule_leaves_the_others_as_they_were_chosen() {
    let folder = frozen(FORMAT_1);
    folder.edit("session.ron", |text| {
        text.replace("das: true", "das: false")
            .replace("burn: 5", "burn: x")
    });
    assert!(repaired(&folder).contains("some of the rules"));
    assert_eq!(
        opened(&folder).blackjack.chosen_rules(),
        Rules {
            das: false,
            ..Rules::default()
        }
    );
}

#[test]
fn a_line_that_is_gone_is_counted_and_the_last_is_not_added_twice() {
    for (gone, kept) in [(3..4, 24), (10..25, 11)] {
        let folder = frozen(FORMAT_1);
        let lines = |text: String| {
            text.split_inclusive('\n')
                .enumerate()
                .filter(|(index, _)| !gone.contains(index))
                .map(|(_, line)| line)
                .collect()
        };
        folder.edit("journal.ron", lines);
        assert!(matches!(
            folder.reopened(),
            Err(StorageError::Damaged { .. })
        ));
        assert!(repaired(&folder).contains(&format!("lacks {} decision", 25 - kept)));
        assert_eq!(folder.reopened().unwrap(), kept);
    }
}

#[test]
fn an_old_snapshot_beside_a_longer_journal_loses_none_of_it() {
    let folder = frozen(FORMAT_1);
    folder.edit("journal.ron", |text| text.repeat(2));
    assert_eq!(
        (folder.history().len(), folder.reopened().unwrap()),
        (50, 50)
    );
}

#[test]
fn a_newer_session_is_never_repaired() {
    type Edit = fn(String) -> String;
    let edits: [(&str, Edit); 3] = [
        ("session.ron", |text| {
            text.replace("version: 1,", "version: 4, novelty: [1],")
        }),
        ("session.ron", |text| {
            text.replace("version: 1,", "version: 4,")
                .replace("table: (", "table: ((")
        }),
        ("journal.ron", |text| text + "V4(Novelty(1))\njunk\n"),
    ];
    for (file, edit) in edits {
        let folder = frozen(FORMAT_1);
        folder.edit(file, edit);
        assert!(folder.reopened().is_err());
        assert!(matches!(
            folder.data_folder.repair(&name("a")),
            Err(StorageError::NewerFormat { version: 4, .. })
        ));
        assert_eq!(fs::read_dir(folder.file("")).unwrap().count(), 2);
    }
}

#[test]
fn a_kill_between_the_two_files_of_a_repair_leaves_one_that_can_be_repaired() {
    let folder = frozen(FORMAT_1);
    folder.edit("journal.ron", |text| text.replacen("up:", "upp:", 1));
    let snapshot = contents(&folder.file("session.ron"));
    assert!(repaired(&folder).contains("line 1, is left out"));
    fs::write(folder.file("session.ron"), snapshot).unwrap();
    repaired(&folder);
    assert_eq!(folder.reopened().unwrap(), 24);
}

#[test]
fn format_1_is_upgraded_whole_and_its_journal_is_only_added_to() {
    let folder = frozen(FORMAT_1);
    let history = folder.history();
    let session = opened(&folder);
    assert!(!session.blackjack.table.is_between_rounds());
    // As a kill leaves them: the last line not yet written, and a draft of the new snapshot.
    folder.edit("journal.ron", |text| {
        text[..text.rfind("Poker").unwrap() + 9].into()
    });
    fs::write(folder.file("session.draft"), "(\n    version: 3,").unwrap();
    let journal = contents(&folder.file("journal.ron"));
    folder.reopened().unwrap();

    assert!(
        fs::read_to_string(folder.file("session.ron"))
            .unwrap()
            .contains("version: 3,")
    );
    let upgraded = contents(&folder.file("journal.ron"));
    assert!(
        upgraded
            .strip_prefix(&journal[..journal.len() - 9])
            .unwrap()
            .starts_with(b"V3(")
    );
    assert_eq!((folder.history(), opened(&folder)), (history, session));
}

#[test]
fn the_coachs_summary_is_used_only_while_it_fits_the_journal() {
    let folder = frozen(FORMAT_2);
    folder.edit("journal.ron", |text| {
        text.repeat(1 + 1000 / text.lines().count())
    });
    let record = || {
        folder
            .data_folder
            .open(&name("a"))
            .unwrap()
            .0
            .history()
            .player_record()
            .unwrap()
            .0
    };
    let replayed = || {
        let mut record = PlayerRecord::default();
        for decision in folder.history() {
            record.add(&decision);
        }
        record
    };
    let written = || {
        fs::metadata(folder.file("coach.cache"))
            .unwrap()
            .modified()
            .unwrap()
    };
    assert_eq!(record(), replayed());

    // A few more lines are added to it, and it is not made again.
    let first_written = written();
    folder.edit("journal.ron", |text| {
        format!("{text}{}\n", text.lines().next().unwrap())
    });
    assert_eq!((record(), written()), (replayed(), first_written));

    folder.edit("journal.ron", |text| text.replacen("cost:0.", "cost:1.", 1));
    assert_eq!(record(), replayed());
    let mut summary = contents(&folder.file("coach.cache"));
    summary[99] ^= 1;
    fs::write(folder.file("coach.cache"), summary).unwrap();
    assert_eq!(record(), replayed());
}

#[test]
fn answers_that_an_exploit_graded_are_kept_and_not_drilled() {
    let history = frozen(EVERYTHING).history();
    let is_exploited = |decision: &&Decision| match decision {
        Decision::Poker(attempt) => matches!(attempt.verdict.graded_by, GradedBy::Exploit(_)),
        _ => false,
    };
    let exploited: Vec<&Decision> = history.iter().filter(is_exploited).collect();
    assert_eq!(exploited.len(), 3);
    assert!(
        exploited
            .iter()
            .all(|decision| Item::from_decision(decision).is_none())
    );
}
