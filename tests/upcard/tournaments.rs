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
