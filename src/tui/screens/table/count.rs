//! The count at the table.

use ratatui::text::Line;

use crate::blackjack::TableFrame;
use crate::blackjack::counting::CountBy;
use crate::text::figure;
use crate::training::Session;
use crate::training::blackjack::{CountDisplay, GradedBet};
use crate::tui::style::theme::felt;

/// The count of what has been shown. If that is hidden, it is where the count starts, unless that is 0.
pub fn words(glimpse: &TableFrame, session: &Session) -> Option<String> {
    let (settings, unseen) = (&session.settings.counting, glimpse.unseen);
    let (counter, start) = (
        &settings.counter,
        settings
            .counter
            .start(session.blackjack.table.rules().decks),
    );
    match (settings.display, counter.by) {
        (CountDisplay::Off, _) => None,
        (CountDisplay::Hidden, _) => (start.0 != 0).then(|| format!("count from {start}")),
        (CountDisplay::Shown, CountBy::Running) => Some(format!("RC {}", counter.running(unseen))),
        (CountDisplay::Shown, CountBy::True) => {
            let decks = match counter.decks_left(unseen) {
                1.0 => "1 deck".into(),
                decks => format!("{} decks", figure(decks)),
            };
            // An unbalanced count is not simply divided.
            let [over, gives] = if counter.system.imbalance() == 0 {
                ['/', '=']
            } else {
                ['·', '·']
            };
            Some(format!(
                "RC {} {over} {decks} {gives} TC {:+}",
                counter.running(unseen),
                counter.count(unseen)
            ))
        }
    }
}

/// Whether the table asks for the count now.
/// With it hidden, that is after about one round in four, and never just before a shuffle.
pub fn is_due(session: &Session) -> bool {
    let is_fresh = session.blackjack.table.round().is_some() && !session.blackjack.was_asked_count;
    session.settings.counting.display == CountDisplay::Hidden
        && is_fresh
        && !session.blackjack.table.shuffles_next()
        && session.blackjack.new_shoe.is_none()
        && session.blackjack.table.place().dealt.is_multiple_of(4)
}

pub fn verdict(wager: &GradedBet) -> Line<'static> {
    let GradedBet {
        chosen, advised, ..
    } = wager;
    if wager.is_right() {
        let by_estimate = if wager.rests_on_estimate {
            ", by a fair estimate of the decks left"
        } else {
            ""
        };
        return Line::styled(
            format!("✓ A bet of {chosen} follows your ramp{by_estimate}."),
            felt::GOOD,
        );
    }
    let sum = wager
        .estimate
        .map(|estimate| format!(" ({estimate})"))
        .unwrap_or_default();
    Line::styled(
        format!(
            "✗ At {}{sum} your ramp bets {advised}, not {chosen}.",
            wager.count()
        ),
        felt::BAD,
    )
}
