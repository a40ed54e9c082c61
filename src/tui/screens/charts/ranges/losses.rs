//! Where the player's own ranges lose most against the solver.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use crate::poker::{Loss, audit};
use crate::text::counted;
use crate::training::{Engines, Help};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme;
use crate::tui::widgets::{self, take_rows};

pub fn of(cx: &Context) -> Vec<Loss> {
    let solution = cx.results.solution(&cx.session().chosen_poker_game());
    solution
        .map(|solution| audit(&cx.session().settings.quiz.own_ranges, solution))
        .unwrap_or_default()
}

pub fn draw(cx: &Context, chosen: usize, mut area: Rect, canvas: &mut Canvas) {
    let losses = of(cx);
    if losses.is_empty() {
        let note = "You have no ranges for this game. Press o and then +, to load a file or a folder of them.";
        return widgets::draw_note(note, area, canvas);
    }
    let (spots, cost) = (
        counted(losses.len() as u64, "spot"),
        losses.iter().map(|loss| loss.cost).sum::<f64>(),
    );
    let heading =
        format!("Your ranges for {spots} give up {cost:.2} bb in 100 hands, against the solver.");
    widgets::draw_lines(
        [Line::styled(heading, theme::STRONG)],
        take_rows(&mut area, 2),
        canvas,
    );

    let row = |loss: &Loss| {
        Row::new([
            Line::raw(loss.spot.to_string()),
            Line::raw(format!("{:.3}  ", loss.cost)).right_aligned(),
            Line::raw(loss.worst(3)),
        ])
    };
    let header = Row::new([
        Line::raw("Spot"),
        Line::raw("bb  ").right_aligned(),
        Line::raw("Costliest hands"),
    ]);
    let table = Table::new(
        losses.iter().map(row),
        [
            Constraint::Fill(1),
            Constraint::Length(9),
            Constraint::Length(35),
        ],
    );
    let table = table
        .header(header.style(theme::MUTED))
        .row_highlight_style(theme::SELECTED);
    let shown = widgets::draw_choices(
        table,
        (chosen.min(losses.len() - 1), losses.len()),
        1,
        area,
        canvas,
    );
    canvas.help.extend(losses[shown].iter().flat_map(|loss| {
        loss.hands
            .iter()
            .take(3)
            .map(|&(hand, ..)| Help::Action(loss.spot.sequence(), hand))
    }));
}
