//! Expected prizes and bounties on the command line.

use crate::support::{array, json, number, refusal, text};

/// The figures are those of the example in poker-apprentice/icm-calculator.
#[test]
fn four_stacks_are_worth_what_another_calculator_says() {
    let command = "icm --stacks 150000,98750,45500,13250 --payouts 425,280,130,75";
    let answer = json(command);
    let prizes = array(&answer["prizes"]);
    assert_eq!(prizes.len(), 4);
    for (prize, expected) in prizes.iter().zip([323.20, 278.12, 195.79, 112.89]) {
        assert!((number(prize) - expected).abs() < 0.005, "{answer}");
    }

    assert!(text(command).contains("323.20"));
    assert!(text(&format!("{command} --csv")).starts_with("player,stack,prize\n1,150000,323.20"));
}

#[test]
fn a_thousand_equal_stacks_share_the_pool() {
    let answer = json("icm --stacks 1000x24 --payouts 500,150x10");
    let prizes = array(&answer["prizes"]);
    assert_eq!(prizes.len(), 1000);
    for prize in prizes {
        assert!((number(prize) - 2.0).abs() < 1e-9, "{prize}");
    }
}

#[test]
fn a_wrong_field_is_named() {
    assert!(refusal("icm --stacks 1001x24 --payouts 5").contains("up to 1,000"));
    assert!(refusal("icm --stacks 5,6 --payouts 1,2").contains("from first place down"));
    assert!(refusal("icm --stacks 5,6").contains("--payouts"));
}

const BOUNTY_TABLE: &str = "ranges --push-fold --stacks 18,7,12 --payouts 30,18,12";

#[test]
fn a_bounty_widens_the_calls_of_a_stack_that_can_win_it() {
    let calls = |bounties: &str| {
        let answer = json(&format!("{BOUNTY_TABLE} --line sb:a --seat bb {bounties}"));
        number(&answer["share"]["call"])
    };
    assert_eq!(calls("--bounties 0"), calls(""));
    assert!(calls("--bounties 4,9,3") > calls("") + 0.15);
}

/// The margins are from regret matching on sampled deals, with standard errors of about 0.01.
#[test]
fn all_ins_with_bounties_are_worth_what_another_solver_says() {
    let answer = json(&format!("{BOUNTY_TABLE} --bounties 4,9,3 --seat btn"));
    for (hand, expected) in [("22", 1.095), ("32o", -0.727), ("42o", -0.662)] {
        let evs = &answer["hands"][hand]["ev"];
        let margin = number(&evs["raise"]) - number(&evs["fold"]);
        assert!((margin - expected).abs() < 0.15, "{hand}: {margin}");
    }
}

#[test]
fn wrong_bounties_are_named() {
    let refusals = [
        ("--bounties 4,9", "3 numbers"),
        ("--bounties 4,-9,3", "0 or more"),
        ("--bounties 4,9,3 --bounty-pool 15", "at least 16"),
        ("--bounty-pool 15", "without bounties"),
    ];
    for (flags, cause) in refusals {
        let message = refusal(&format!("{BOUNTY_TABLE} {flags}"));
        assert!(message.contains(cause), "{message}");
    }
    assert!(refusal("ranges --bounties 5").contains("without payouts"));
}
