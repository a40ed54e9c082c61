//! The list of spots where the player's own ranges lose most against the solver.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use crate::poker::{Loss, audit};
use crate::text::counted;
use crate::training::Help;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme;
use crate::tui::widgets::{self, take_rows};

/// The summary, and a blank line under it.
const SUMMARY_HEIGHT: u16 = 2;
const HEADER_HEIGHT: u16 = 1;
const COST_WIDTH: u16 = 9;
const HANDS_WIDTH: u16 = 35;
/// How many of a spot's costliest hands are named.
const HANDS_LISTED: usize = 3;

/// What the player's own ranges lose in each spot that they cover, the costliest first. The list is
/// empty until the game is solved.
pub fn own_range_losses(cx: &Context) -> Vec<Loss> {
    let session = cx.session();
    match cx.solved_table(&session.chosen_poker_game()) {
        Some(table) => audit(&session.settings.quiz.own_ranges, &table.equilibrium),
        None => Vec::new(),
    }
}

pub fn draw(cx: &Context, selected: usize, mut area: Rect, canvas: &mut Canvas) {
    let losses = own_range_losses(cx);
    if losses.is_empty() {
        let note = "You have no ranges for this game. \
            Press o and then +, to load a file or a folder of them.";
        widgets::draw_note(note, area, canvas);
        return;
    }

    widgets::draw_lines(
        [summary(&losses)],
        take_rows(&mut area, SUMMARY_HEIGHT),
        canvas,
    );

    let selected = selected.min(losses.len() - 1);
    let visible = widgets::draw_choices(
        table(&losses),
        (selected, losses.len()),
        HEADER_HEIGHT,
        area,
        canvas,
    );

    // A row gives away the right action for each hand that it names.
    for loss in &losses[visible] {
        for &(hand, ..) in loss.hands.iter().take(HANDS_LISTED) {
            canvas.help.push(Help::Action(loss.spot.sequence(), hand));
        }
    }
}

fn summary(losses: &[Loss]) -> Line<'static> {
    let spots = counted(losses.len() as u64, "spot");
    let cost: f64 = losses.iter().map(|loss| loss.cost).sum();
    let text =
        format!("Your ranges for {spots} give up {cost:.2} bb in 100 hands, against the solver.");
    Line::styled(text, theme::STRONG)
}

fn table(losses: &[Loss]) -> Table<'static> {
    let header = Row::new([
        Line::raw("Spot"),
        Line::raw("bb  ").right_aligned(),
        Line::raw("Costliest hands"),
    ]);
    let widths = [
        Constraint::Fill(1),
        Constraint::Length(COST_WIDTH),
        Constraint::Length(HANDS_WIDTH),
    ];

    Table::new(losses.iter().map(row), widths)
        .header(header.style(theme::MUTED))
        .row_highlight_style(theme::SELECTED)
}

fn row(loss: &Loss) -> Row<'static> {
    Row::new([
        Line::raw(loss.spot.to_string()),
        Line::raw(format!("{:.3}  ", loss.cost)).right_aligned(),
        Line::raw(loss.describe_worst(HANDS_LISTED)),
    ])
}
