//! The blackjack table as it deals, on a simulated clock.

use std::time::Duration;

use ratatui::buffer::Buffer;

use super::driver::{Driver, text_of};
use crate::blackjack::{Event, Money};
use crate::training::blackjack::CountDisplay;
use crate::training::{Hints, Pace};

const PEEK: &str = r#"hole_card: "peek""#;

/// Returns every frame of a round. Each key is pressed once the dealing has stopped.
fn frames_of_round(cards: &str, others: u8, keys: &str) -> Vec<Buffer> {
    let mut driver = Driver::stacked(PEEK, cards).at_pace(Pace::Normal);
    driver.session_mut().settings.counting.display = CountDisplay::Shown;
    driver.set_seats(others, 2).await_jobs().wait(1);
    let mut frames = Vec::new();
    for key in keys.chars() {
        for frame in driver.press(&key.to_string()).record_frames() {
            frames.push(frame.buffer);
        }
        frames.push(driver.wait(1).buffer());
    }
    frames
}

#[test]
fn no_frame_depends_on_a_card_that_it_does_not_show() {
    // Each round is played again with one card changed to the king of spades. The first frame that
    // differs must show that card. The fourth card is the hole card.
    for (others, cards, keys) in [
        (0, "5h 9d 6c 4d 2h 3c 8h", "\nhs"),
        (1, "9h 5h 7d 4h 6c 2d 3h 5d 2c 3c 9c", "\nhs"),
    ] {
        let usual = frames_of_round(cards, others, keys);
        for card in cards.split(' ') {
            let changed = frames_of_round(&cards.replace(card, "Ks"), others, keys);
            let first = usual
                .iter()
                .zip(&changed)
                .position(|(usual, changed)| usual != changed)
                .unwrap();
            let screen = text_of(&changed[first]);
            assert!(screen.contains('♠'), "{card}:\n{screen}");
        }
    }
}

#[test]
fn a_dealers_blackjack_is_not_known_until_the_hole_card_turns() {
    let usual = frames_of_round("9h Td 9c 5d", 0, "\n");
    let beaten = frames_of_round("9h Td 9c As", 0, "\n");
    assert_eq!(usual[..4], beaten[..4]);
    for screen in beaten.iter().map(text_of) {
        assert!(screen.contains('♠') || !screen.contains("You lose"));
    }
}

#[test]
fn each_pace_takes_its_time_and_then_the_table_rests() {
    let cases = [
        (Pace::Instant, 0),
        (Pace::Fast, 450),
        (Pace::Casino, 1200),
        (Pace::Normal, 1650),
        (Pace::Slow, 4500),
    ];
    for (pace, millis) in cases {
        let mut driver = Driver::stacked("", "T96").at_pace(pace);
        let frames = driver.press("\n").record_frames();
        driver.shows("Advisor · hard 16");

        let total: Duration = frames.iter().map(|frame| frame.duration).sum();
        assert_eq!(total.as_millis(), millis, "{pace:?}");
    }
}

#[test]
fn a_key_finishes_the_dealing_and_is_no_move() {
    let mut driver = Driver::stacked("", "T96").at_pace(Pace::Slow);
    driver
        .press("\n")
        .wait(2)
        .hides("hard 16")
        .press("h")
        .shows("Advisor · hard 16");
    driver.wait(1);
    assert_eq!(driver.table().round().unwrap().moves().count(), 0);
}

#[test]
fn a_kill_in_mid_deal_changes_nothing() {
    let mut driver = Driver::stacked("", "T6T T 9").at_pace(Pace::Slow);
    driver.press("\n ").wait(1).press("s").shows("990 chips");
    let table = driver.table().clone();

    let mut driver = driver.restarted();
    driver.await_jobs().shows("1,010 chips");
    assert_eq!(driver.table(), &table);
}

#[test]
fn the_cut_card_comes_out_the_shoe_is_summed_up_and_the_shuffle_is_seen() {
    let mut driver = Driver::stacked("decks: 1, penetration: 0.15", "T8T T  T7T T");
    driver
        .press("\ns")
        .hides("cut")
        .press("\ns")
        .shows("cut")
        .shows("2 rounds: +20 chips")
        .shows("2 of 2 right");
    let frames = driver.at_pace(Pace::Fast).press("\n").record_frames();
    assert!(
        frames
            .iter()
            .any(|frame| text_of(&frame.buffer).contains("The dealer shuffles"))
    );
}

#[test]
fn a_mistake_can_hold_the_table_and_the_round_can_be_gone_through_again() {
    let mut driver = Driver::stacked("", "T75 T");
    let settings = &mut driver.session_mut().settings;
    settings.stops_on_mistakes = true;
    settings.hints = Hints::AfterMove;
    driver
        .press("\ns")
        .wait(9)
        .says("Hitting is better")
        .shows("Dealer has 7")
        .press("s\n")
        .shows("You lose 10");
    driver
        .press("\x08")
        .shows("Replay")
        .hides("Dealer has")
        .hides("better")
        .press("→→→")
        .shows("You stand")
        .shows("better");
    driver.press("\x1b").shows("You lose 10");
}

#[test]
fn a_bet_is_built_from_chips_or_typed_and_kept_within_the_limits() {
    let mut driver = Driver::stacked("", &"T".repeat(20));
    let bet = |driver: &Driver| driver.table().round().unwrap().bet().total();

    driver.press("b↑→↑↑↓").shows("Enter Bet 30").press("\ns");
    assert_eq!(bet(&driver), Money::chips(30));

    driver.press("*\ns");
    assert_eq!(bet(&driver), Money::chips(60));

    driver
        .press("b3\n")
        .shows("takes bets of 5 to 1,000")
        .press("7\ns");
    assert_eq!(bet(&driver), Money::chips(37));

    driver.click("● 100").click("● 25").press("\ns");
    assert_eq!(bet(&driver), Money::chips(125));

    driver.press("b\ns");
    assert_eq!(bet(&driver), Money::chips(125));

    driver.press("#\n");
    assert_eq!(bet(&driver), Money::chips(250));
}

#[test]
fn going_broke_offers_a_buy_in_that_is_no_win() {
    let mut driver = Driver::stacked("", "TT6 T");
    driver
        .press("b1000\ns")
        .shows("Buy 1,000 more chips")
        .press("b")
        .shows("1,000 chips");
    assert_eq!(driver.table().winnings(), Money::chips(-1000));
}

#[test]
fn every_card_of_seven_seats_shows_after_splits() {
    let mut driver = Driver::stacked("", "8888777 6 8888777 2T 3T 8 T T 9 23 45 2345 2345");
    driver.set_seats(6, 4).press("\np");
    while driver.table().view().is_some() {
        driver.press("s");
    }
    let events = driver.table().round().unwrap().events();
    let payouts = events
        .iter()
        .filter(|event| matches!(event, Event::Paid(..)));
    assert!(payouts.count() >= 14);
    insta::assert_snapshot!(driver.screen());
}
