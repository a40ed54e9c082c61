//! What the commands print, and how they refuse.

use std::process::Stdio;
use std::{fs, io};

use tempfile::TempDir;

use crate::support::{binary, json, number, project_file, refusal, string, text};

const COMMANDS: [&str; 26] = [
    "advise 88 A --rules american-s17",
    "dealer --rules double-deck",
    "edge --removal --decks 1 --seen 5,5,K",
    "chart --rules american-s17",
    "lessons --max-hands 1",
    "threshold --rounds 100000 --seed 7",
    "threshold --five-card",
    "threshold --sweep --exact --model corrected",
    "scores",
    "simulate --strategy count --indices 0 --ramp 0,1.5,4x2 --others 2 \
     --precision 0.002 --unit 25 --seed 1",
    "systems --decks 1",
    "side-bets --decks 2 --seen 5h,5d,Ks",
    "plan --rules american-s17 --wong --two-boxes --seed 1",
    "simulate --strategy basic,never-bust,threshold --rounds 100000 --seed 1",
    "simulate --strategy perfect --decks 1 --rounds 8 --seed 1",
    "equity AhKd QQ+,T9s+ --board Qh7d2c",
    "equity AA KK random --samples 10000 --seed 1",
    "ranges --players 3 --seat bb --versus btn",
    "ranges --players 2 --stack 50 --seat sb --versus bb",
    "ranges --players 3 --stack 8 --push-fold --ante 0.1",
    "agreement --players 3 --stack 10",
    "fuzzy A5s --seat lj --system refined",
    "advise 10 6 k",
    "fuzzy KTs --seat co",
    "fuzzy --seat btn --players 6",
    "fuzzy K7 --system two-card",
];

#[test]
fn every_command_prints_text_csv_and_json() {
    let transcript = COMMANDS.map(|command| format!("$ upcard {command}\n{}", text(command)));
    insta::assert_snapshot!(transcript.join("\n"));
    for command in COMMANDS {
        let csv = text(&format!("{command} --csv"));
        let mut reader = csv::Reader::from_reader(csv.as_bytes());
        let records = reader.records().map(Result::unwrap);
        assert!(records.count() > 0, "{command}");
        assert!(json(command).is_object());
    }
}

#[test]
fn bad_input_gets_one_line_that_names_the_cause() {
    let commands = [
        "",
        "adivse T6 T",
        "advise T6",
        "advise TX T",
        "advise T T",
        "advise TT5 T",
        "advise T6 TT",
        "advise AAAAA A --decks 1",
        "advise T6 T --decks 9",
        "advise T6 T --decks -1",
        "advise T6 T --shoe 4,4,4",
        "advise T6 T --shoe 0,3,0,0,0,1,0,0,0,2",
        "advise T6 T --payout 3:1",
        "advise T6 T --das maybe",
        "advise T6 T --penetration NaN",
        "advise T6 T --rules vegas",
        "advise T6 T --json --csv",
        "--decks 2 advise T6 T",
        "dealer A --shoe 0,4,4,4,4,4,4,4,4,16",
        "edge --shoe 0,0,0,0,0,0,0,0,0,0",
        "edge --threads 0",
        "threshold --pmax 22",
        "threshold --nmax 1",
        "threshold --rounds 0",
        "threshold --model real",
        "fuzzy AAs",
        "fuzzy AK --seat 7 --players 6",
        "fuzzy AK --players 11",
        "fuzzy AK --system best",
        "advise 16 T",
        "indices --system hilow",
        "indices --seen A",
        "simulate --strategy luck",
        "simulate --ramp 0,0",
        "simulate --precision 0",
        "simulate --strategy you --slips luck=1",
        "plan --min-bet 50 --max-bet 10",
        "plan --bankroll 5",
        "plan --ramp-from 3",
        "simulate --bankroll 0",
        "equity AA",
        "equity AA,XX,KK QQ",
        "equity AhKd AhQs",
        "equity AA KK --board AhAh2c",
        "ranges --seat bb",
        "ranges --seat co --versus co",
        "ranges --seat co --versus lj --facing 3-bet",
        "ranges --seat lj --versus co --push-fold",
        "ranges --stack 1001",
        "ranges --ante NaN",
        "show everything",
        "--now tomorrow",
        "--theme pink",
        "--session \u{1b}[2J",
    ];
    let transcript = commands
        .map(|command| format!("$ upcard {}\n{}", command.escape_debug(), refusal(command)));
    insta::assert_snapshot!(transcript.join("\n"));
}

#[test]
fn seen_cards_and_a_shoe_say_the_same() {
    assert_eq!(
        json("advise 10,6 k --decks 1 --seen 5h,5♠,Q"),
        json("advise T6 T --shoe 4,4,4,4,2,4,4,4,4,15")
    );

    // Of the 49 unseen cards, 16 are tens, and insurance pays 2 to 1.
    let insurance = number(&json("advise 96 A --decks 1")["insurance"]);
    assert!((insurance - (2.0 * 16.0 - 33.0) / 49.0).abs() < 1e-15);
}

#[test]
fn a_seed_gives_the_same_counts_on_any_number_of_threads() {
    let with_threads = |threads: u8| {
        json(&format!(
            "threshold --rounds 300000 --seed 5 --threads {threads}"
        ))
    };
    assert_eq!(with_threads(1), with_threads(3));
}

#[test]
fn built_in_files_can_be_written_out_edited_and_used() {
    let dir = TempDir::new().unwrap();
    let write = |name: &str, text: String| {
        let path = dir.path().join(name);
        fs::write(&path, text).unwrap();
        path.display().to_string()
    };

    // The edited rules have a byte order mark and Windows line endings.
    let rules = text("show european");
    let two_decks = rules.replace("decks: 6", "decks: 2").replace('\n', "\r\n");
    let edited = write("mine.ron", format!("\u{feff}{two_decks}"));
    assert_eq!(
        json(&format!("edge --rules {edited}")),
        json("edge --decks 2")
    );

    let misspelt = write("misspelt.ron", rules.replace("das:", "dass:"));
    let message = refusal(&format!("edge --rules {misspelt}"));
    assert!(message.contains("line 7"), "{message}");
    assert!(message.contains("`dass`"), "{message}");

    assert!(text("indices --system ko --decks 2 --top 1 --csv").contains("\ninsurance,A,"));
    let indices = write("indices.ron", text("indices --decks 1 --top 5 --ron"));
    let count = write("count.ron", text("show hi-lo"));
    let simulate = |flags: &str| {
        json(&format!(
            "simulate --strategy count --decks 1 --rounds 50000 --seed 1 {flags}"
        ))
    };
    assert_eq!(
        simulate(&format!("--system {count} --index-file {indices}")),
        simulate("--indices 5")
    );

    let system = write("mine.fis", text("show final"));
    assert_eq!(
        json(&format!("fuzzy KT --system {system}")),
        json("fuzzy KT")
    );
    assert_eq!(
        json(&format!("fis {system} --input=13,10,3,9"))["outputs"][0],
        json("fuzzy KT")["score"]
    );
    assert!(json(&format!("fis {system} --input=14,2,12,9"))["outputs"][0].is_null());
    assert!(refusal(&format!("fis {system} --input=1,2")).contains("takes 4 inputs"));

    let huge = write("huge.fis", " ".repeat(5 << 20));
    assert!(refusal(&format!("fis {huge} --input=1")).contains("limit of 4 MiB"));
}

#[test]
fn completions_and_the_manual_page_cover_the_commands() {
    for command in [
        "completions bash",
        "completions zsh",
        "completions fish",
        "man",
    ] {
        let output = text(command).replace('\\', "");
        for word in ["simulate", "optimal-split", "data-dir"] {
            assert!(output.contains(word), "{command}");
        }
    }
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    for arguments in [
        &["chart"][..],
        &["chart", "--csv"],
        &["chart", "--json"],
        &["--help"],
        &["man"],
        &["completions", "zsh"],
    ] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let output = binary()
            .args(arguments)
            .stdout(writer)
            .stderr(Stdio::piped())
            .output()
            .unwrap();
        assert!(output.status.success(), "{arguments:?}: {output:?}");
        assert!(output.stderr.is_empty(), "{arguments:?}: {output:?}");
    }
}

#[test]
fn sessions_are_managed_from_the_command_line() {
    let dir = TempDir::new().unwrap();
    let sessions = |task: &str| format!("sessions {task} --data-dir {}", dir.path().display());
    assert_eq!(
        json(&sessions("export")),
        serde_json::json!({ "decisions": [] })
    );
    assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 0);

    for task in [
        "new one --decks 2",
        "new two",
        "new three",
        "rename one =1+1",
        "delete two",
        "switch =1+1",
    ] {
        text(&sessions(task));
    }
    assert!(text(&sessions("list")).contains("* =1+1     2 decks"));
    assert!(text(&sessions("list --csv")).contains("\n'=1+1,1000,"));
    assert!(refusal(&sessions("export two")).contains("no session named 'two'"));
}

#[test]
fn the_frozen_save_of_each_format_opens_whole() {
    let opened = |version, name| {
        let dir = project_file("saves").join(version);
        let sessions = |task: &str| text(&format!("sessions {task} --data-dir {}", dir.display()));
        sessions("list") + &sessions(&format!("export {name}"))
    };
    insta::assert_snapshot!(opened("v1", "sample"));
    insta::assert_snapshot!("the_frozen_save_of_format_2", opened("v2", "sample"));
    insta::assert_snapshot!("the_fullest_save_of_format_2", opened("v2", "everything"));
}

#[test]
fn a_players_own_mistakes_are_played_in_their_own_game() {
    let dir = TempDir::new().unwrap();
    let from = project_file("saves/v2/sessions/everything");
    let to = dir.path().join("sessions/mine");
    fs::create_dir_all(&to).unwrap();
    fs::copy(from.join("session.ron"), to.join("session.ron")).unwrap();
    let journal = fs::read_to_string(from.join("journal.ron")).unwrap();
    fs::write(to.join("journal.ron"), journal.repeat(4)).unwrap();
    let played = text(&format!(
        "simulate --strategy you --indices 0 --others 0 --rounds 1000 --data-dir {}",
        dir.path().display()
    ));
    for setting in [
        "early-ten",
        "KO with 0 indices, ramp -21:0,1",
        "betting 10 up",
    ] {
        assert!(played.contains(setting), "{played}");
    }
}

#[test]
fn a_plan_keeps_to_its_risk_and_its_ramp_plays_as_priced() {
    let game = "--rules double-deck --indices 0";
    let plan = json(&format!(
        "plan {game} --bankroll 10000 --min-bet 10 --max-bet 200 --risk 10"
    ));
    let ramp = format!(
        "--ramp-from {} --ramp {}",
        plan["ramp_from"],
        string(&plan["ramp"])
    );
    let played = json(&format!(
        "simulate {game} --strategy count {ramp} --unit 10 --precision 0.0003 --seed 2"
    ));

    assert!(number(&plan["risk_of_ruin"]) <= 0.1, "{plan}");
    let planned = number(&plan["per_hour"]);
    let played = number(&played["per_hour"]);
    assert!((planned - played).abs() < 1.2, "{planned}, {played}");
}

#[test]
fn large_numbers_may_have_commas() {
    let simulate = |bankroll: &str, rounds: &str| {
        let answer = json(&format!(
            "simulate --seed 1 --bankroll {bankroll} --rounds {rounds}"
        ));
        answer["rounds"].clone()
    };
    assert_eq!(simulate("10,000", "100,000"), simulate("10000", "100000"));
    assert!(refusal("simulate --bankroll 10,00").contains("10,00"));
}

#[test]
fn the_default_ramp_follows_the_count_that_the_flags_choose() {
    let simulate = |flags: &str| {
        json(&format!(
            "simulate --strategy count --indices 0 --rounds 50000 --seed 1 \
             --system ko --count running {flags}"
        ))
    };
    assert_eq!(simulate(""), simulate("--ramp=-5:1,2,2,2,4,4,4,8,8,8,12"));
    assert_eq!(simulate("--ramp-from -4"), simulate("--ramp=-4:1,2,4,8,12"));
}
