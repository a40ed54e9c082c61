//! The solver's panel: the value of each action, over the whole range.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::range::Grid;
use super::{lines, take_last_rows, take_rows};
use crate::poker::Action;
use crate::setting::Choice;
use crate::text::{capitalised, joined, percent};
use crate::training::{Judge, Panel, Quiz};
use crate::tui::theme;

pub fn title(quiz: &Quiz) -> &'static str {
    if quiz.game().is_exact() { "Solver · exact" } else { "Solver · a model's estimate" }
}

/// Gives the room between the values and the range.
pub fn draw(quiz: &Quiz, panel: Panel<'_>, mut area: Rect, buffer: &mut Buffer) -> Rect {
    if let Some(cards) = quiz.cards {
        let range = Grid::judges(quiz, panel).compact(cards.class(), area);
        let place = take_last_rows(&mut area, range.len() as u16);
        lines(range, place, buffer);
    }
    let figures = values(quiz, panel);
    let height = figures.len() as u16;
    lines(figures, take_rows(&mut area, height), buffer);
    area
}

pub fn values(quiz: &Quiz, panel: Panel<'_>) -> Vec<Line<'static>> {
    let Some((question, strategy)) = quiz.question().zip(panel.strategy) else { return Vec::new() };
    let play = &strategy[question.cards.class()];
    let row = |(place, (action, value)): (usize, (Action, f64))| {
        let (mark, style) = if place == 0 { ('▸', theme::GOOD.bold()) } else { (' ', theme::PLAIN) };
        let (name, value) = (capitalised(quiz.word_for(action)), (value * 100.0).round() / 100.0 + 0.0);
        Line::styled(format!("{mark} {name:8}{value:>+9.2}{:>11}", percent(play.frequency(action), 0)), style)
    };
    let mut rows = vec![Line::styled(format!("{:>19}{:>11}", "value, bb", "how often"), theme::MUTED)];
    rows.extend(play.ranked().into_iter().enumerate().map(row));
    let opponent = question.spot.versus().map_or_else(|| "any two cards".into(), |versus| format!("{versus}'s range"));
    rows.push(Line::raw(format!("Equity {} v {opponent}", percent(play.equity, 1))));
    if quiz.judge == Judge::Own {
        let used = Action::all().zip(panel.own_frequencies(question)).filter(|&(_, frequency)| frequency > 0.0);
        let shown = |(action, frequency)| {
            if frequency < 1.0 {
                format!("{} {}", quiz.word_for(action), percent(frequency, 0))
            } else {
                quiz.word_for(action).into()
            }
        };
        rows.push(Line::styled(format!("Yours: {}", joined(used.map(shown), ", ")), theme::ACCENT));
    }
    rows
}
