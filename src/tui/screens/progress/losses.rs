//! The tables under the trend plots, which show where the player's chips went.

use ratatui::text::{Line, Span};

use crate::blackjack::Money;
use crate::setting::Choice;
use crate::text::capitalised;
use crate::training::blackjack::Breakdown;
use crate::training::coach::{Item, PlayerRecord};
use crate::training::course::PokerLesson;
use crate::tui::style::theme;
use crate::tui::widgets::bars;

/// The width of the first column of either table.
const NAME_WIDTH: usize = 18;

/// The blackjack table's column of amounts, and its width without the bars.
const AMOUNT_WIDTH: usize = 11;
const BREAKDOWN_TEXT_WIDTH: usize = NAME_WIDTH + AMOUNT_WIDTH;

/// The poker table's columns of numbers.
const WRONG_WIDTH: usize = 14;
const LOST_WIDTH: usize = 10;

/// Splits the player's blackjack winnings into expectation, mistakes and luck, each with a bar.
pub fn blackjack_breakdown(breakdown: Breakdown, width: u16) -> Vec<Line<'static>> {
    let Breakdown {
        expected,
        mistakes,
        side_bets,
        luck,
        net,
    } = breakdown;
    let largest = [expected, mistakes, side_bets, luck, net]
        .iter()
        .map(|amount| amount.as_chips().abs())
        .fold(1.0, f64::max);
    // A space comes between an amount and its bar.
    let bar_width = usize::from(width) - (BREAKDOWN_TEXT_WIDTH + 1);

    let row = |name: &str, amount: Money| {
        let chips = amount.as_chips();
        let bar = bars::horizontal(chips.abs() / largest, bar_width);
        let style = if amount < Money::ZERO {
            theme::BAD
        } else {
            theme::GOOD
        };
        Line::from(vec![
            Span::raw(format!("{name:NAME_WIDTH$}")),
            Span::styled(format!("{chips:>+AMOUNT_WIDTH$.2} {bar}"), style),
        ])
    };
    let mut lines = vec![
        Line::styled("Where your chips went", theme::STRONG),
        row("Expected", expected),
        row("Your mistakes", mistakes),
    ];
    if side_bets != Money::ZERO {
        lines.push(row("Side bets", side_bets));
    }
    lines.extend([
        row("Luck", luck),
        Line::styled("─".repeat(BREAKDOWN_TEXT_WIDTH), theme::MUTED),
        row("In all", net).style(theme::STRONG),
    ]);
    lines
}

/// The player's answers in the spots of one poker lesson.
struct LessonTally {
    lesson: PokerLesson,
    answers: u32,
    lapses: u32,
    /// What the mistakes cost, in big blinds.
    ev_lost: f64,
}

impl LessonTally {
    /// Adds up a lesson's items, apart from those that were missed in imported hands.
    fn new(lesson: PokerLesson, record: &PlayerRecord) -> Self {
        let mut tally = Self {
            lesson,
            answers: 0,
            lapses: 0,
            ev_lost: 0.0,
        };
        for (item, history) in record.items() {
            if let Item::Preflop(spot, ..) = item
                && PokerLesson::for_spot(spot) == lesson
                && !record.history_of(&item).is_from_real_hand
            {
                tally.answers += history.answers;
                tally.lapses += history.lapses;
                tally.ev_lost += history.ev_lost;
            }
        }
        tally
    }
}

/// Lists the mistakes and the loss in each poker lesson, with a bar for its share of the total.
pub fn by_poker_lesson(record: &PlayerRecord, width: u16) -> Vec<Line<'static>> {
    let tallies: Vec<LessonTally> = PokerLesson::all()
        .map(|lesson| LessonTally::new(lesson, record))
        .collect();
    let total_lost: f64 = tallies.iter().map(|tally| tally.ev_lost).sum();

    let header = format!(
        "{:NAME_WIDTH$}{:>WRONG_WIDTH$}{:>LOST_WIDTH$}",
        "Where you lost EV", "wrong", "bb lost"
    );
    let mut lines = vec![Line::styled(header, theme::STRONG)];

    for tally in tallies {
        let name = capitalised(tally.lesson.word());
        let wrong = format!("{} of {}", tally.lapses, tally.answers);
        let ev_lost = tally.ev_lost;
        let text = format!("{name:NAME_WIDTH$}{wrong:>WRONG_WIDTH$}{ev_lost:>LOST_WIDTH$.2} ");

        let share = ev_lost / total_lost.max(f64::MIN_POSITIVE);
        let bar = bars::horizontal(share, usize::from(width) - text.len());
        lines.push(Line::from(vec![
            Span::raw(text),
            Span::styled(bar, theme::BAD),
        ]));
    }
    lines
}
