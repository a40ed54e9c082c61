//! Learning the opponents from hand histories.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{json, number, refusal, text};

/// A simulated player: a name, and how often they limp, open, cold-call and 3-bet.
struct Player(&'static str, [f64; 4]);

const STATION: [f64; 4] = [0.40, 0.08, 0.42, 0.02];
const OPPONENTS: [Player; 5] = [
    Player("Callmaster", STATION),
    Player("Sheriff", STATION),
    Player("Granite", [0.0, 0.13, 0.05, 0.03]),
    Player("Wildcard", [0.0, 0.45, 0.12, 0.25]),
    Player("Limpet", STATION),
];

/// What the opponents really did.
#[derive(Default)]
struct Truth {
    hands_acted_in: f64,
    entries: f64,
    raises: f64,
}

/// Plays six-handed hands in which the hero folds, and a 3-bet wins the pot.
fn simulate(hands: u64, names: [&str; 5]) -> (String, Truth) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut history = String::new();
    let mut truth = Truth::default();
    for number in 0..hands {
        // The order of play, which ends with the blinds. Index 5 is the hero.
        let order: Vec<usize> = (0..6).map(|seat| (seat + number as usize) % 6).collect();
        let name = |player: usize| *names.get(player).unwrap_or(&"Hero");
        writeln!(
            history,
            "PokerStars Hand #{}: Hold'em No Limit ($1/$2 USD) - 2026/03/01 20:15:00 ET\n\
             Table 'Sample' 6-max Seat #4 is the button",
            1_000_000 + number
        )
        .unwrap();
        for (seat, &player) in order.iter().enumerate() {
            writeln!(
                history,
                "Seat {}: {} ($200 in chips)",
                seat + 1,
                name(player)
            )
            .unwrap();
        }
        writeln!(history, "{}: posts small blind $1", name(order[4])).unwrap();
        writeln!(history, "{}: posts big blind $2", name(order[5])).unwrap();
        history.push_str("*** HOLE CARDS ***\nDealt to Hero [7h 2c]\n");

        let mut bets = [0, 0, 0, 0, 1, 2];
        let mut to_match = 2;
        let mut is_live = [true; 6];
        for turn in 0..18 {
            let seat = turn % 6;
            let is_settled = turn >= 6 && bets[seat] == to_match;
            if !is_live[seat] || is_settled || is_live.iter().filter(|&&live| live).count() == 1 {
                continue;
            }

            let is_first_turn = turn < 6;
            let habits = if is_first_turn {
                OPPONENTS.get(order[seat])
            } else {
                None
            };
            let (call, raise) = match (habits, to_match) {
                (Some(Player(_, [limp, open, ..])), 2) => (*limp, *open),
                (Some(Player(_, [.., call, three_bet])), 6) => (*call, *three_bet),
                _ => (0.0, 0.0),
            };
            let roll: f64 = random.random();
            let price = to_match - bets[seat];
            let action = if roll < raise {
                truth.entries += 1.0;
                truth.raises += 1.0;
                to_match *= 3;
                format!("raises ${} to ${to_match}", to_match * 2 / 3)
            } else if price == 0 {
                "checks".into()
            } else if roll < raise + call {
                truth.entries += 1.0;
                format!("calls ${price}")
            } else {
                is_live[seat] = false;
                "folds".into()
            };
            bets[seat] = to_match;
            truth.hands_acted_in += f64::from(habits.is_some());
            writeln!(history, "{}: {action}", name(order[seat])).unwrap();
        }
        history.push_str("*** SUMMARY ***\n\n\n");
    }
    (history, truth)
}

fn import(history: &str, data: &Path) -> Value {
    let path = data.join("hands.txt");
    fs::write(&path, history).unwrap();
    json(&format!(
        "histories import {} --session real --data-dir {}",
        path.display(),
        data.display()
    ))
}

#[test]
fn a_simulated_pool_is_recovered_and_counted_once() {
    let data = TempDir::new().unwrap();
    let (history, truth) = simulate(400, OPPONENTS.map(|player| player.0));
    let report = import(&history, data.path());
    assert_eq!(report["read"], 400);

    let pool = &report["pool"];
    assert_eq!(number(&pool["vpip"]), truth.entries / truth.hands_acted_in);
    assert_eq!(number(&pool["pfr"]), truth.raises / truth.hands_acted_in);
    assert!((0.04..0.09).contains(&number(&pool["three_bet"])));
    assert_eq!(pool["fold_to_three_bet"], 1.0);
    assert_eq!(pool["by_position"]["big blind"]["limp"], Value::Null);
    assert_eq!(
        pool["styles"],
        json!({ "station": 3, "loose-aggressive": 1, "tight": 1 })
    );
    assert_eq!(&import(&history, data.path())["pool"], pool);

    for file in fs::read_dir(data.path().join("sessions/real")).unwrap() {
        let stored = fs::read(file.unwrap().path()).unwrap();
        let stored = String::from_utf8_lossy(&stored);
        assert!(OPPONENTS.iter().all(|player| !stored.contains(player.0)));
    }

    let answer = json(&format!(
        "ranges --opponents pool --session real --seat btn --data-dir {}",
        data.path().display()
    ));
    assert!((number(&answer["opponents"]["enters"]) - number(&pool["vpip"])).abs() < 0.03);
    assert!((number(&answer["opponents"]["raises"]) - number(&pool["pfr"])).abs() < 0.03);
}

#[test]
fn hidden_names_give_the_pools_figures_and_no_styles() {
    let data = TempDir::new().unwrap();
    let names = ["Player 1", "Player 2", "Player 3", "Player 4", "Player 5"];
    let (history, truth) = simulate(70, names);
    let pool = &import(&history, data.path())["pool"];
    assert_eq!(number(&pool["vpip"]), truth.entries / truth.hands_acted_in);
    assert_eq!(pool["styles"], json!({}));
}

#[test]
fn the_player_can_edit_the_classifier() {
    let data = TempDir::new().unwrap();
    let (history, _) = simulate(70, OPPONENTS.map(|player| player.0));
    import(&history, data.path());
    let report = format!(
        "histories report --session real --data-dir {}",
        data.path().display()
    );

    let own = data.path().join("styles.fis");
    fs::write(&own, text("show styles").replace("'station'", "'fish'")).unwrap();
    assert_eq!(json(&report)["pool"]["styles"]["fish"], 3);

    fs::write(&own, text("show styles").replace("'VPIP'", "'luck'")).unwrap();
    assert!(refusal(&report).contains("no statistic named 'luck'"));
}

#[test]
fn a_pool_needs_imported_hands() {
    let data = TempDir::new().unwrap();
    import("Dear diary", data.path());
    let message = refusal(&format!(
        "ranges --opponents pool --session real --data-dir {}",
        data.path().display()
    ));
    assert!(message.contains("no opponents to learn from"), "{message}");
}
