//! Basic strategy, with what the shoe or the count changes in it.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::detail;
use super::overlay::Overlay;
use super::state::ChartsScreen;
use crate::blackjack::chart::{Chart, Row};
use crate::blackjack::counting::Index;
use crate::blackjack::{Action, Value};
use crate::text::signed_percent;
use crate::training::Help;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::jobs::SolveChart;
use crate::tui::style::theme;
use crate::tui::widgets::{chart, draw_lines, ready, take_last_rows};

pub fn draw(screen: &ChartsScreen, cx: &Context, mut area: Rect, canvas: &mut Canvas) {
    let (rules, shoe) = screen.subject(cx);
    let Some(basic) = ready(cx.results.get(&SolveChart::basic(rules)), area, canvas) else {
        return;
    };
    let Some(shown) = ready(cx.results.get(&SolveChart(rules, shoe)), area, canvas) else {
        return;
    };
    canvas.help.push(Help::Chart);
    let indices = if screen.overlay.is_on() {
        cx.indices(rules)
    } else {
        None
    };
    let charts = Charts {
        indices: indices.as_deref(),
        basic,
        shown,
        screen,
    };

    draw_lines(
        [charts.key(area.width)],
        take_last_rows(&mut area, 1),
        canvas,
    );
    let below = chart::draw(
        |row, up| charts.cell(row, up),
        Some((screen.row, screen.up)),
        area,
        canvas,
    );
    detail::draw(
        screen.row,
        screen.up,
        shown,
        basic,
        indices.as_deref().unwrap_or_default(),
        below,
        canvas,
    );
}

struct Charts<'a> {
    basic: &'a Chart,
    shown: &'a Chart,
    screen: &'a ChartsScreen,
    /// The player's indices, or none unless they are shown and computed.
    indices: Option<&'a [Index]>,
}

impl Charts<'_> {
    fn cell(&self, row: Row, up: Value) -> (String, Style) {
        let Some(cell) = self.shown.cell(row, up) else {
            return ("·".into(), theme::MUTED);
        };
        let (letters, mut style) = chart::entry(row, cell);
        let index = self
            .indices
            .and_then(|indices| self.screen.overlay.index(indices, row, up, cell));
        // An index for surrender has the colour of surrender, and no other index has.
        if let Some(question) = index.and_then(|index| index.question())
            && (question == Action::Surrender || cell.play() == Action::Surrender)
        {
            style = theme::blackjack_action(question);
        }
        let special = match index.map(|index| index.count) {
            Some(..=-10) => "--".into(),
            Some(10..) => "++".into(),
            Some(count) => format!("{count:+}"),
            None if self
                .basic
                .cell(row, up)
                .is_some_and(|usual| usual.letters(row) != cell.letters(row)) =>
            {
                format!("*{}", cell.play().letter())
            }
            None => return (letters, style),
        };
        (special, style.bold().underlined())
    }

    fn key(&self, width: u16) -> Line<'static> {
        let edge = signed_percent(self.shown.value, 2);
        let insurance = self
            .indices
            .and_then(Index::for_insurance)
            .map(|index| format!(" · insure from {:+}", index.count));
        let note = match self.indices {
            Some(_) if self.screen.overlay == Overlay::NoSurrender => {
                Span::styled("+3 index without surrender", theme::ACCENT)
            }
            Some(_) => Span::styled(
                format!("+3 index{}", insurance.unwrap_or_default()),
                theme::ACCENT,
            ),
            None if self.screen.overlay.is_on() => {
                Span::styled("computing indices…", theme::ACCENT)
            }
            None if self.screen.is_live => {
                Span::styled(format!("* changed · edge {edge}"), theme::MUTED)
            }
            None => Span::styled(
                format!("{} · edge {edge}", chart::fallback_key(width)),
                theme::MUTED,
            ),
        };
        chart::key().chain([note]).collect()
    }
}
