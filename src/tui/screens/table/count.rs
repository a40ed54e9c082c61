//! Card counting at the table: showing the count, asking for it, and the verdict on a bet.

use ratatui::text::Line;

use crate::blackjack::counting::{CARDS_PER_ACE, CountBy, Counter};
use crate::blackjack::{SuitedCounts, TableFrame, Value};
use crate::text::{counted, short_decimal};
use crate::training::Session;
use crate::training::blackjack::{CountDisplay, GradedBet};
use crate::tui::style::theme::felt;

/// The table asks for the count when the number of cards dealt is a multiple of this, which is
/// after about one round in so many.
const QUESTION_INTERVAL: usize = 4;

/// Describes the count of the cards shown so far. For a hidden count it gives only the initial
/// running count, and nothing if that is 0.
pub fn describe(frame: &TableFrame, session: &Session) -> Option<String> {
    let settings = &session.settings.counting;
    let counter = &settings.counter;

    match settings.display {
        CountDisplay::Off => None,
        CountDisplay::Hidden => {
            let start = counter.initial_running_count(session.blackjack.table.rules().decks);
            if start.0 == 0 {
                return None;
            }
            Some(format!("count from {start}"))
        }
        CountDisplay::Shown if counter.counts_aces() => Some(describe_with_aces(counter, frame)),
        CountDisplay::Shown => Some(match counter.by {
            CountBy::Running => format!("RC {}", counter.running_count(&frame.unseen)),
            CountBy::True => describe_true_count(counter, &frame.unseen),
        }),
    }
}

/// Gives the aces seen and both counts: `RC +6 · TC +3 · 2 aces · bet at +5`.
fn describe_with_aces(counter: &Counter, frame: &TableFrame) -> String {
    let unseen = &frame.unseen;
    let aces_seen = frame.shoe_size as u16 / CARDS_PER_ACE - unseen.values()[Value::ACE];

    let mut parts = vec![format!("RC {}", counter.running_count(unseen))];
    if counter.by == CountBy::True {
        parts.push(format!("TC {:+}", counter.playing_count(unseen)));
    }
    parts.push(counted(aces_seen, "ace"));
    parts.push(format!("bet at {:+}", counter.betting_count(unseen)));
    parts.join(" · ")
}

/// Shows how the true count comes from the running count: `RC +6 / 3 decks = TC +2`.
fn describe_true_count(counter: &Counter, unseen: &SuitedCounts) -> String {
    let running_count = counter.running_count(unseen);
    let true_count = counter.playing_count(unseen);
    let decks = match counter.decks_left(unseen) {
        1.0 => "1 deck".into(),
        decks => format!("{} decks", short_decimal(decks)),
    };

    if counter.describe_correction().is_none() {
        format!("RC {running_count} / {decks} = TC {true_count:+}")
    } else {
        // An unbalanced count is not simply divided, so it is not shown as a division.
        format!("RC {running_count} · {decks} · TC {true_count:+}")
    }
}

/// Returns whether the table should ask for the running count now. It asks only when the count is
/// hidden, at most once between two rounds, and never just before a shuffle.
pub fn is_question_due(session: &Session) -> bool {
    let blackjack = &session.blackjack;
    let table = &blackjack.table;

    session.settings.counting.display == CountDisplay::Hidden
        && table.round().is_some()
        && !blackjack.was_asked_count
        && !table.shuffles_next()
        && blackjack.new_shoe.is_none()
        && table
            .shoe_position()
            .dealt
            .is_multiple_of(QUESTION_INTERVAL)
}

/// Returns the line that says whether a bet followed the player's ramp.
pub fn bet_verdict(bet: &GradedBet) -> Line<'static> {
    let GradedBet {
        chosen, advised, ..
    } = bet;

    if bet.is_right() {
        let text = if bet.rests_on_estimate {
            format!(
                "✓ A bet of {chosen} is right by a fair estimate of the decks left, as is {advised}."
            )
        } else {
            format!("✓ A bet of {chosen} follows your ramp.")
        };
        return Line::styled(text, felt::GOOD);
    }

    let count = bet.describe_count();
    let working = match bet.estimate {
        Some(estimate) => format!(" ({estimate})"),
        None => String::new(),
    };
    let text = format!("✗ At {count}{working} your ramp bets {advised}, not {chosen}.");
    Line::styled(text, felt::BAD)
}
