//! Saving, resuming and managing sessions, and the helpers that the other storage tests share.

mod damage;
mod readers;

use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use proptest::prelude::*;
use tempfile::TempDir;

use super::export::Format;
use super::*;
use crate::blackjack::chart::Chart;
use crate::blackjack::counting::RankedIndex;
use crate::blackjack::exact::UnplayableError;
use crate::blackjack::lessons::RuleOfThumb;
use crate::blackjack::{Action, Bet, Boxes, CardCounts, Money, Move, Position, Rules, Setup};
use crate::poker::solver::{self, SolvedTable};
use crate::poker::{Game, OpponentModel, Spot};
use crate::random::Seed;
use crate::setting::Choice;
use crate::testing::{any_of, any_rules, seeded};
use crate::training::blackjack::{CountSettings, Hint};
use crate::training::coach::{PlayerRecord, RunSummary};
use crate::training::poker::{self, QuizSettings};
use crate::training::{
    Answer, BlackjackChange, Change, Decision, Engines, Help, PokerChange, Practice, Session,
    Settings,
};

/// A data folder that is deleted when the test ends.
struct Folder {
    dir: TempDir,
    data_folder: DataFolder,
}

fn name(text: &str) -> SessionName {
    text.parse().unwrap()
}

/// Engines that have answered nothing yet, but know that the player has no indices.
struct Idle;

impl Engines for Idle {
    fn strategy(&self, _: Spot, _: Option<&OpponentModel>) -> Option<&solver::Strategy> {
        None
    }

    fn hint(&self, _: Position) -> Option<&Result<Hint, UnplayableError>> {
        None
    }

    fn edge(&self, _: Rules, _: CardCounts) -> Option<Result<f64, UnplayableError>> {
        None
    }

    fn basic_chart(&self, _: Rules) -> Option<&Chart> {
        None
    }

    fn rules_of_thumb(&self, _: Rules) -> Option<&[RuleOfThumb]> {
        None
    }

    fn ranked_indices(&self, _: Rules, _: &CountSettings) -> Option<&[RankedIndex]> {
        Some(&[])
    }

    fn table(&self, _: &Game, _: Option<&OpponentModel>) -> Option<&SolvedTable> {
        None
    }
}

/// Does one thing that a player might, chosen by `roll`.
fn step(session: &mut Session, roll: usize) {
    let mut practice = Practice::new(session.clone(), RunSummary::default());
    let rules = session.blackjack.chosen_rules();
    let now = Timestamp::from_second(1_800_000_000 + roll as i64).unwrap();
    let moves = Action::all()
        .map(Move::Play)
        .chain([Move::Insure, Move::Decline]);
    let allowed: Vec<Move> = moves
        .filter(|&answer| session.blackjack.table.allows(answer))
        .collect();
    match roll % 11 {
        0 if session.poker.quiz.answer.is_some() => practice.change(PokerChange::NextQuestion),
        0 => {
            let quiz = QuizSettings {
                standard: poker::Standard::Fuzzy,
                ..QuizSettings::default()
            };
            practice.advisor = crate::poker::advisor::BuiltIn::Refined.advisor();
            practice.change(Change::Settings(
                Settings {
                    quiz,
                    ..session.settings.clone()
                }
                .into(),
            ));
            practice.catch_up(&Idle, now);
            practice.answer(Answer::Quiz(crate::poker::Move::Fold), &Idle, now);
        }
        1 | 2 => practice.grade_moves_now(),
        3 if roll.is_multiple_of(7) => practice.change(BlackjackChange::Rules(Rules {
            das: !rules.das,
            ..rules
        })),
        4 if roll.is_multiple_of(2) => practice.note_frame(None, &[Help::Chart, Help::Count], now),
        5 if roll.is_multiple_of(3) => practice.answer(Answer::RunningCount(1.0), &Idle, now),
        6 if roll.is_multiple_of(5) => practice.change(BlackjackChange::BeginCheckout),
        7 if roll.is_multiple_of(2) => practice.change(BlackjackChange::NextBet(Bet {
            amount: Money::chips(15),
            boxes: Boxes::clamped(roll as u8 % 3),
        })),
        _ if allowed.is_empty() => practice.answer(Answer::Bet, &Idle, now),
        _ => practice.answer(Answer::Move(allowed[roll % allowed.len()]), &Idle, now),
    }
    *session = practice.session().clone();
}

fn grade(session: &mut Session) {
    step(session, 1);
}

fn save(store: &mut SessionStore, session: &mut Session) -> Result<(), StorageError> {
    store.save(session)?;
    session.unrecorded.clear();
    Ok(())
}

impl Folder {
    fn empty() -> Self {
        let dir = TempDir::new().unwrap();
        Self {
            data_folder: DataFolder::new(Some(dir.path().into())).unwrap(),
            dir,
        }
    }

    /// With a session named `a`, whose last save put decisions in both files.
    fn played() -> (Self, usize) {
        let folder = Self::empty();
        let mut session = Session::new(Rules::default(), Seed(1));
        let mut store = folder.data_folder.create(&name("a"), &session).unwrap();
        let mut decisions = 0;
        for half in [0..20, 20..40] {
            for roll in half {
                step(&mut session, roll);
            }
            grade(&mut session);
            decisions += session.unrecorded.len();
            save(&mut store, &mut session).unwrap();
        }
        (folder, decisions)
    }

    fn file(&self, file: &str) -> PathBuf {
        self.dir.path().join("sessions/a").join(file)
    }

    fn edit(&self, file: &str, edit: impl FnOnce(String) -> String) {
        fs::write(
            self.file(file),
            edit(fs::read_to_string(self.file(file)).unwrap()),
        )
        .unwrap();
    }

    /// Opens and saves twice, as the trainer would, and counts the history.
    fn reopened(&self) -> Result<usize, StorageError> {
        let (mut store, session) = self.data_folder.open(&name("a"))?;
        let mut session = session.unwrap();
        save(&mut store, &mut session)?;
        save(&mut store, &mut session)?;
        Ok(self.history().len())
    }

    fn history(&self) -> Vec<Decision> {
        self.data_folder.decisions(&name("a"))
    }
}

fn contents(path: &Path) -> Vec<u8> {
    fs::read(path).unwrap()
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn saving_and_resuming_equals_playing_on(
        rules in any_rules(),
        seed: u64,
        standard in any_of(),
        other_seats in any_of(),
        seat in any_of(),
        rolls in prop::collection::vec(0..1000_usize, 60),
    ) {
        let folder = Folder::empty();
        let mut unbroken = Session::new(rules, Seed(seed));
        unbroken.settings.standard = standard;
        unbroken.blackjack.table.change_setup(Setup { other_seats, seat, ..Setup::default() });
        drop(folder.data_folder.create(&name("a"), &unbroken).unwrap());
        for roll in rolls {
            let (mut store, resumed) = folder.data_folder.open(&name("a")).unwrap();
            let mut resumed = resumed.unwrap();
            step(&mut resumed, roll);
            save(&mut store, &mut resumed).unwrap();
            step(&mut unbroken, roll);
            resumed.unrecorded.clone_from(&unbroken.unrecorded);
            prop_assert_eq!(&resumed, &unbroken);
        }
        grade(&mut unbroken);
        prop_assert_eq!(folder.history(), unbroken.unrecorded);
    }
}

#[test]
fn a_crash_anywhere_in_the_journal_write_loses_and_repeats_nothing() {
    let (folder, decisions) = Folder::played();
    let snapshot = contents(&folder.file("session.ron"));
    let journal = contents(&folder.file("journal.ron"));
    let line_starts: Vec<usize> = (0..journal.len())
        .filter(|&index| index == 0 || journal[index - 1] == b'\n')
        .collect();
    let last = line_starts[line_starts.len() - 1];
    for cut in [
        line_starts[line_starts.len() - 2] + 9,
        last - 1,
        last,
        last + 1,
        journal.len() - 1,
        journal.len(),
    ] {
        fs::write(folder.file("session.ron"), &snapshot).unwrap();
        fs::write(folder.file("journal.ron"), &journal[..cut]).unwrap();
        assert_eq!(folder.history().len(), decisions);
        assert_eq!(folder.reopened().unwrap(), decisions, "cut at {cut}");
        assert_eq!(
            contents(&folder.file("journal.ron")).trim_ascii(),
            journal.trim_ascii()
        );
    }
}

#[test]
fn a_save_reads_with_a_byte_order_mark_and_crlf() {
    let (folder, decisions) = Folder::played();
    for file in ["session.ron", "journal.ron"] {
        folder.edit(file, |text| {
            format!("\u{feff}// mine\n{text}\n").replace('\n', "\r\n")
        });
    }
    assert_eq!(folder.reopened().unwrap(), decisions);
}

#[test]
fn a_damaged_or_newer_save_is_named_and_left_alone() {
    let cases = [
        (
            "version: 3,",
            "version: 4, novelty: Some([1]),",
            "newer upcard (format 4)",
        ),
        ("version: 3,", "", "version"),
        (
            "penetration: 0.75",
            "penetration: NaN",
            "penetration must be",
        ),
        ("lost: 0.0", "lost: NaN", "lost must be 0 or more"),
        ("decks: 6", "decks: 9", "decks must be"),
        ("decks: 6", "decks: 5", "not 5 whole decks"),
        (
            "decks: 6",
            "decks: 6, decks: 6",
            "duplicate field named `decks`",
        ),
        ("bankroll: ", "bankroll: -", "bankroll is out of range"),
        ("burnt: ", "burnt: 999", "than the shoe holds"),
        (
            "moves: [",
            "moves: [\"insure\", \"insure\", ",
            "not possible",
        ),
        ("hints:", "hint:", "`hint`"),
        (
            "journalled: ",
            "journalled: 9",
            "fewer decisions than the session has made",
        ),
        ("table: (", "table: ((", "line "),
    ];
    let (folder, _) = Folder::played();
    let good = fs::read_to_string(folder.file("session.ron")).unwrap();
    for (from, to, cause) in cases {
        let bad = good.replacen(from, to, 1);
        assert_ne!(bad, good);
        fs::write(folder.file("session.ron"), &bad).unwrap();
        let message = folder.reopened().unwrap_err().to_string();
        assert!(
            message.contains(cause) && message.contains("left as it is"),
            "{message}"
        );
        assert_eq!(fs::read_to_string(folder.file("session.ron")).unwrap(), bad);
    }
}

#[test]
fn a_stray_line_in_the_journal_is_named_on_opening() {
    let (folder, decisions) = Folder::played();
    folder.edit("journal.ron", |text| text + "junk\n");
    assert!(
        folder
            .reopened()
            .unwrap_err()
            .to_string()
            .contains(&format!("line {} is not a decision", decisions + 1))
    );
}

#[test]
fn a_failed_save_keeps_its_decisions_for_the_next() {
    let folder = Folder::empty();
    let mut session = Session::new(Rules::default(), Seed(1));
    let mut store = folder.data_folder.create(&name("a"), &session).unwrap();
    fs::create_dir(folder.file("journal.ron")).unwrap();
    step(&mut session, 0);
    assert!(save(&mut store, &mut session).is_err());
    fs::remove_dir(folder.file("journal.ron")).unwrap();
    save(&mut store, &mut session).unwrap();
    drop(store);
    assert_eq!(folder.reopened().unwrap(), 1);
}

#[test]
fn a_session_opens_where_no_lock_can_be_made_and_saves_later_unless_overtaken() {
    for is_overtaken in [false, true] {
        let (folder, _) = Folder::played();
        let locks = folder.dir.path().join("locks");
        fs::remove_dir_all(&locks).unwrap();
        fs::write(&locks, "").unwrap();
        let (mut store, session) = folder.data_folder.open(&name("a")).unwrap();
        let mut session = session.unwrap();
        assert!(matches!(
            save(&mut store, &mut session),
            Err(StorageError::Write { .. })
        ));
        fs::remove_file(&locks).unwrap();
        if is_overtaken {
            folder.reopened().unwrap();
        }
        for _ in 0..2 {
            assert_eq!(save(&mut store, &mut session).is_err(), is_overtaken);
        }
    }
}

#[test]
fn an_open_session_can_be_read_but_not_opened_renamed_or_deleted() {
    let (
        Folder {
            data_folder,
            dir: _dir,
        },
        decisions,
    ) = Folder::played();
    let (mut store, _) = data_folder.open(&name("a")).unwrap();
    for error in [
        data_folder.open(&name("A")).map(drop),
        data_folder.rename(&name("a"), &name("b"), None),
        data_folder.delete(&name("a")).map(drop),
    ] {
        assert!(matches!(error, Err(StorageError::InUse(_))));
    }
    data_folder
        .rename(&name("a"), &name("../b"), Some(&mut store))
        .unwrap();
    assert!(matches!(
        data_folder.open(&name("../b")),
        Err(StorageError::InUse(_))
    ));
    assert_eq!(data_folder.decisions(&name("../b")).len(), decisions);
}

#[test]
fn names_are_not_reused_and_deleting_or_exporting_overwrites_nothing() {
    let (
        Folder {
            data_folder,
            dir: _dir,
        },
        decisions,
    ) = Folder::played();
    let create = |text| {
        data_folder
            .create(&name(text), &Session::new(Rules::default(), Seed(2)))
            .map(drop)
    };
    assert!(matches!(create("A"), Err(StorageError::NameTaken(_))));
    create("b").unwrap();
    assert!(matches!(
        data_folder.rename(&name("b"), &name("a"), None),
        Err(StorageError::NameTaken(_))
    ));

    let exports = [(); 2].map(|()| data_folder.export(&name("a"), Format::Csv).unwrap().0);
    assert_ne!(exports[0], exports[1]);
    assert_eq!(
        fs::read_to_string(&exports[1]).unwrap().lines().count(),
        1 + decisions
    );
    let first = data_folder.delete(&name("a")).unwrap();
    create("a").unwrap();
    assert!(data_folder.delete(&name("a")).unwrap() != first && first.join("journal.ron").exists());
}

/// A word may be added here, but never changed or taken away.
#[test]
fn the_words_that_saves_hold_keep_their_spelling() {
    use crate::blackjack::counting::{DeckEstimate, Rounding};
    use crate::blackjack::threshold::Model;
    use crate::poker::Facing;
    use crate::poker::solver::Grade;
    use crate::training::blackjack::*;
    use crate::training::poker::*;
    use crate::training::*;

    #[track_caller]
    fn reads<T: Choice>(words: &str) {
        assert_eq!(crate::text::joined(T::all(), "|"), words);
    }
    reads::<Grade>("right|slightly off|mistake|blunder");
    reads::<Hints>("always|on request|after the move|off");
    reads::<blackjack::Standard>("chart|counting|exact");
    reads::<Pace>("slow|normal|casino|fast|instant");
    reads::<Activity>("play|drill|history");
    reads::<Theme>("auto|dark|light|colour-blind|no-colour");
    reads::<Glyphs>("auto|unicode|ascii");
    reads::<Screen>("Table|Drills|Poker|Charts|Lab|Progress");
    reads::<Interest>("blackjack|card counting|cash poker|poker tournaments|whatever I play");
    reads::<Model>("paper|corrected");
    reads::<CountDisplay>("off|shown|hidden");
    reads::<IndexSet>("none|top 6|top 18|top 40|all|own");
    reads::<DeckEstimate>("half|whole|quarter|exact");
    reads::<Rounding>("floor|truncate|round");
    reads::<Skill>(
        "running count|deck countdown|discard tray|true count|bet|count at the table|\
         cancelling pairs|table at a glance|ace side count",
    );
    reads::<crate::blackjack::OtherPlayers>("by the chart|with mistakes");
    reads::<crate::blackjack::counting::CountBy>("true|running");
    reads::<poker::Standard>("solver|fuzzy system|own ranges");
    reads::<Seats>("all|early|hijack|cutoff|button|small blind|big blind|both blinds");
    reads::<crate::training::poker::Dealing>("play on|one spot");
    reads::<crate::poker::Style>("tight|station|loose-aggressive|pool");
    reads::<crate::poker::opponents::Position>("early|hijack|cutoff|button|small blind|big blind");
    reads::<Spots>(
        "all|first in|facing an open|facing a 3-bet|facing a 4-bet|three or more in|after a limp",
    );
    reads::<crate::poker::Action>("fold|play|raise");
    reads::<Facing>("open|3-bet|4-bet|5-bet");
    assert_eq!(
        crate::text::joined(course::Lesson::all().map(course::Lesson::word), "|"),
        "stiff hands|ten and eleven|small totals|aces and eights|small pairs|sixes and sevens|\
         nines and tens|big soft hands|small soft hands|surrender|the Charlie|insurance|\
         card values|cancelling pairs|the decks left|the true count|betting the count|index plays|\
         first in|the big blind|facing an open|facing a 3-bet|facing a 4-bet|three or more in|\
         after a limp"
    );
}

#[test]
fn text_that_looks_like_a_formula_stays_text() {
    assert_eq!(
        ["=1+1", " @x", "-2", "a=b", "\t=1"].map(export::safe_in_csv),
        ["'=1+1", "' @x", "'-2", "a=b", "' =1"]
    );
}
