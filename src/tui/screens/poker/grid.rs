//! The system's advice for all 169 hands from the player's seat.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::poker::Action;
use crate::setting::Choice;
use crate::text::percent;
use crate::training::Question;
use crate::tui::app::App;
use crate::tui::theme;
use crate::tui::widgets::{self, clipped, lines};

/// The mark that tells the action without colour, and the colour.
fn appearance(action: Option<Action>) -> (char, Style) {
    match action {
        Some(Action::Fold) => (' ', theme::MUTED),
        Some(action @ Action::Play) => ('•', theme::poker_action(action)),
        Some(action @ Action::Raise) => ('▲', theme::poker_action(action)),
        None => ('?', theme::BAD),
    }
}

pub fn draw(app: &App, area: Rect, buffer: &mut Buffer) {
    let Question { cards, seat } = app.session.quiz.question;
    let grid = app.advisor.grid(seat);
    let inner = widgets::panel(
        &format!("Every hand · {} of {} · {}", seat.full_name(), seat.players(), clipped(app.advisor.name(), 20)),
        area,
        buffer,
    );
    let (width, height) = if inner.width >= 96 && inner.height >= 32 { (7, 2) } else { (5, 1) };

    let mut rows = vec![
        Line::styled(
            format!("It plays {} of all hands from this seat.", percent(grid.share_played(), 1)),
            theme::STRONG,
        ),
        Line::default(),
    ];
    for hands in grid.0.chunks(13) {
        for part in 0..height {
            let cell = |&(hand, action): &(crate::poker::HandClass, Option<Action>)| {
                let (mark, style) = appearance(action);
                let is_dealt = hand == cards.class();
                let text = if part == 0 {
                    format!("{}{hand:3}{mark}", if is_dealt { '▸' } else { ' ' })
                } else {
                    String::new()
                };
                Span::styled(format!("{text:^width$}"), if is_dealt { style.patch(theme::SELECTED) } else { style })
            };
            rows.push(hands.iter().map(cell).collect());
        }
    }
    let advised = Action::all().rev().map(Some).chain((grid.share(None) > 0.0).then_some(None));
    let key = advised.flat_map(|action| {
        let (mark, style) = appearance(action);
        let name = action.map_or("no advice", Action::word);
        [Span::styled(format!(" {name}{mark} "), style), Span::raw(format!(" {}  ", percent(grid.share(action), 1)))]
    });
    rows.extend([
        Line::default(),
        key.collect(),
        Line::styled("Suited hands are above the diagonal. ▸ marks yours.", theme::MUTED),
    ]);
    let area = inner.centered(Constraint::Length(13 * width as u16), Constraint::Length(rows.len() as u16));
    lines(rows, area, buffer);
}
