//! The counting systems side by side, and the indices that the player uses.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::state::ChartsScreen;
use crate::blackjack::counting::{Index, SYSTEMS, System};
use crate::blackjack::exact::{Unplayable, removal_effects};
use crate::blackjack::{Rules, Value};
use crate::text::padded;
use crate::training::Help;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::jobs::work;
use crate::tui::style::theme;
use crate::tui::widgets::{draw_lines, draw_prose, draw_spaced, ready, take_rows};

work!(Slow RemovalEffects(rules: Rules) -> Result<Vec<(Value, f64)>, Unplayable> {
    removal_effects(&rules, rules.full_shoe())
});

pub fn draw(screen: &ChartsScreen, cx: &Context, area: Rect, canvas: &mut Canvas) {
    let mut area = area.centered(Constraint::Max(84), Constraint::Max(42));
    let (rules, settings) = (screen.subject(cx).0, &cx.session().settings.counting);
    let systems: Vec<&System> = SYSTEMS
        .iter()
        .map(|(.., system)| system)
        .chain(&settings.own_system)
        .collect();
    let row_height = 1 + u16::from(area.height >= 36);
    let table = take_rows(&mut area, row_height * (systems.len() as u16 + 1) + 1);
    if let Some(effects) = ready(cx.results.get(&RemovalEffects(rules)), table, canvas) {
        let cards: String = Value::ALL.iter().map(|card| format!("{card:>4}")).collect();
        let header = Line::styled(
            format!(
                "{:15}{cards}{:>10}{:>11}",
                "Correlation of", "betting", "insurance"
            ),
            theme::MUTED,
        );
        let row = |system: &System| {
            let (mark, style) = if *system == settings.counter.system {
                ('▸', theme::ACCENT)
            } else {
                (' ', theme::PLAIN)
            };
            let tags: String = Value::ALL
                .iter()
                .map(|&card| format!("{:>4}", system.tag(card).to_string().replace("0.", ".")))
                .collect();
            let fit = system.correlations(effects);
            Line::styled(
                format!(
                    "{mark} {}{tags}{:>10.2}{:>11.2}",
                    padded(system.name(), 13),
                    fit.betting,
                    fit.insurance
                ),
                style,
            )
        };
        draw_spaced(
            [header].into_iter().chain(systems.into_iter().map(row)),
            table,
            canvas,
        );
    }

    let Some(indices) = cx.indices(rules) else {
        return draw_prose(
            Line::styled("Computing the indices…", theme::MUTED),
            area,
            canvas,
        );
    };
    canvas.help.push(Help::Chart);
    let room = 2 * usize::from(area.height.saturating_sub(1));
    let cut = if indices.len() > room {
        format!(", {room} of {} shown", indices.len())
    } else {
        String::new()
    };
    let heading = format!(
        "Your indices ({}){cut}: the play from this {} up",
        settings.index_set,
        settings.counter.by.name()
    );
    draw_lines(
        [Line::styled(heading, theme::STRONG)],
        take_rows(&mut area, 1),
        canvas,
    );
    let columns: [Rect; 2] = Layout::horizontal([Constraint::Fill(1); 2]).areas(area);
    let line = |index: &Index| {
        Line::from(vec![
            Span::raw(format!("{:14}", index.subject)),
            Span::styled(format!("{:>+3} ", index.count), theme::COOL),
            Span::raw(index.at_or_above.word()),
        ])
    };
    for (indices, column) in indices.chunks(area.height.max(1).into()).zip(columns) {
        draw_lines(indices.iter().map(line), column, canvas);
    }
}
