//! The page that shows what each rule is worth to the player, and how the dealer finishes from each
//! up-card.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::{Line, Span};

use super::state::ChartsScreen;
use crate::blackjack::exact::{DealerOdds, RuleChange, UnplayableError, rule_changes};
use crate::blackjack::{CardCounts, DealerFinish, Rules};
use crate::sorting::SharedSort;
use crate::text::signed_percent;
use crate::training::Engines;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::jobs::{DealerOddsFor, work};
use crate::tui::style::theme;
use crate::tui::widgets::{
    bars, draw_lines, draw_spaced, draw_wrapped, result_or_draw_status, take_last_rows, take_rows,
};

const MAX_PAGE_HEIGHT: u16 = 40;
const HEADING_HEIGHT: u16 = 2;

const RULE_WIDTH: usize = 25;
const GAIN_WIDTH: usize = 8;
const UP_CARD_WIDTH: usize = 4;
const FINISH_WIDTH: usize = 5;
/// The widths of the two tables without their bars.
const RULES_TABLE_WIDTH: u16 = (RULE_WIDTH + GAIN_WIDTH) as u16;
const DEALER_TABLE_WIDTH: u16 = 39;
/// The columns around and between the tables. Any more width is shared between their bars.
const MARGINS_WIDTH: u16 = 10;

/// The dealer's table has a row for each up-card, and one for all of them together.
const DEALER_ROWS: u16 = 11;
/// From this height up, a blank line follows each of the dealer's rows.
const MIN_HEIGHT_FOR_SPACING: u16 = 26;
/// The chance of a bust that fills its bar.
const FULL_BAR_BUST_CHANCE: f64 = 0.5;

work!(
    /// Computes how the player's edge changes if any one rule does.
    Slow RuleChanges(rules: Rules) -> Result<Vec<RuleChange>, UnplayableError> {
        rule_changes(&rules)
    }
);

pub fn draw(screen: &ChartsScreen, cx: &Context, area: Rect, canvas: &mut Canvas) {
    let width_without_bars = RULES_TABLE_WIDTH + DEALER_TABLE_WIDTH + MARGINS_WIDTH;
    let bar_width = area.width.saturating_sub(width_without_bars) / 2;
    let widths = [
        Constraint::Length(RULES_TABLE_WIDTH + bar_width),
        Constraint::Length(DEALER_TABLE_WIDTH + bar_width),
    ];
    let page = area.centered_vertically(Constraint::Max(MAX_PAGE_HEIGHT));
    let [left, right] = Layout::horizontal(widths)
        .flex(Flex::SpaceAround)
        .areas(page);

    let rules = screen.rules(cx);
    let bar_width = usize::from(bar_width);
    draw_rule_changes(rules, cx, bar_width, left, canvas);
    draw_dealer_odds(rules, screen.shoe(cx), cx, bar_width, right, canvas);
}

fn draw_rule_changes(
    rules: Rules,
    cx: &Context,
    bar_width: usize,
    mut area: Rect,
    canvas: &mut Canvas,
) {
    let edge = match cx.results.edge(rules, rules.full_shoe()) {
        Some(Ok(edge)) => signed_percent(edge, 3),
        Some(Err(_)) | None => String::new(),
    };
    let title = format!(
        "{:RULE_WIDTH$}{edge:>GAIN_WIDTH$}",
        "Your edge in a full shoe"
    );
    let heading = [
        Line::styled(title, theme::STRONG),
        Line::styled("If one rule were changed:", theme::MUTED),
    ];
    draw_lines(heading, take_rows(&mut area, HEADING_HEIGHT), canvas);

    let Some(changes) = result_or_draw_status(cx.results.get(&RuleChanges(rules)), area, canvas)
    else {
        return;
    };
    let sizes = changes.iter().map(|change| change.gain.abs());
    let largest = sizes.fold(0.0, f64::max);

    let mut shown: Vec<&RuleChange> = changes.iter().collect();
    if shown.len() > area.height.into() {
        let note_area = take_last_rows(&mut area, 1);
        shown.order_by(|a, b| {
            let by_size = b.gain.abs().total_cmp(&a.gain.abs());
            a.is_rare.cmp(&b.is_rare).then(by_size)
        });
        shown.truncate(area.height.into());
        shown.order_by(|a, b| b.gain.total_cmp(&a.gain));

        let note = format!("{} more need a taller window.", changes.len() - shown.len());
        draw_lines([Line::styled(note, theme::MUTED)], note_area, canvas);
    }

    let mut lines = Vec::new();
    for change in shown {
        let bar = bars::horizontal(change.gain.abs() / largest, bar_width);
        lines.push(rule_change_line(change, &bar));
    }
    draw_spaced(lines, area, canvas);
}

fn rule_change_line(change: &RuleChange, bar: &str) -> Line<'static> {
    let gain = signed_percent(change.gain, 3);
    let style = if change.gain < 0.0 {
        theme::BAD
    } else {
        theme::GOOD
    };
    Line::from(vec![
        Span::raw(format!("{:RULE_WIDTH$}", change.description)),
        Span::styled(format!("{gain:>GAIN_WIDTH$} {bar}"), style),
    ])
}

fn draw_dealer_odds(
    rules: Rules,
    shoe: CardCounts,
    cx: &Context,
    bar_width: usize,
    mut area: Rect,
    canvas: &mut Canvas,
) {
    let finish_names: String = DealerOdds::default()
        .finishes()
        .map(|(finish, _)| format!("{:>FINISH_WIDTH$}", finish.short_name()))
        .collect();
    let heading = [
        Line::styled("How the dealer ends, in percent", theme::STRONG),
        Line::styled(format!("Card{finish_names}"), theme::MUTED),
    ];
    draw_lines(heading, take_rows(&mut area, HEADING_HEIGHT), canvas);

    let Some(table) =
        result_or_draw_status(cx.results.get(&DealerOddsFor(rules, shoe)), area, canvas)
    else {
        return;
    };
    let mut lines = Vec::new();
    for (up_card, odds) in &table.by_up_card {
        lines.push(dealer_line(&up_card.face(), odds, bar_width));
    }
    lines.push(dealer_line("all", &table.overall, bar_width));

    let row_height = if area.height >= MIN_HEIGHT_FOR_SPACING {
        2
    } else {
        1
    };
    let height_with_gap = row_height * DEALER_ROWS + 1;
    draw_spaced(lines, take_rows(&mut area, height_with_gap), canvas);

    if rules.peeks() {
        let note = "These are the odds after the dealer has peeked and has no blackjack.";
        draw_wrapped(Line::styled(note, theme::MUTED), area, canvas);
    }
}

/// The chance of each finish in percent, and a bar for the chance of a bust.
fn dealer_line(label: &str, odds: &DealerOdds, bar_width: usize) -> Line<'static> {
    let label = format!("{label:>UP_CARD_WIDTH$}");
    let mut line = Line::from(Span::styled(label, theme::STRONG));

    for (finish, chance) in odds.finishes() {
        let text = if chance == 0.0 {
            format!("{:>FINISH_WIDTH$}", "·")
        } else {
            format!("{:FINISH_WIDTH$.1}", 100.0 * chance)
        };
        let style = if finish == DealerFinish::Bust {
            theme::GOOD.bold()
        } else {
            theme::PLAIN
        };
        line.push_span(Span::styled(text, style));
    }

    let bar = bars::horizontal(odds.bust_chance() / FULL_BAR_BUST_CHANCE, bar_width);
    line.push_span(Span::styled(format!(" {bar}"), theme::GOOD));
    line
}
